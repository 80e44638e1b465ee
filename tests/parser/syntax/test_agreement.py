"""Random terms, with few brackets and odd line breaks, must group as Lean's own parser groups them.

Run this file as a script to store Lean's answers anew; with a number, to compare that many terms.
"""

import json
import random
import subprocess
import sys
import tempfile
from pathlib import Path

from preproof.parser.syntax import tree
from preproof.parser.syntax.operators import Table
from preproof.parser.syntax.parsing import parse_term
from preproof.parser.syntax.walking import walk

HERE = Path(__file__).parent
STORED = HERE / "groupings.json"
TABLE = Table(frozenset(["Nat", "Finset"]))

INFIXES = (
    "↔ → → ∨ ∧ ∧ × || && = = ≠ < ≤ ∣ ⊆ ∈ ∉ == ||| &&& + + - - ++ ∪ :: ⊔ * * / % ∩ \\ • <<< ^ ×ˢ ∘"
)
FORMS = [
    *(f"@ {infix} @" for infix in INFIXES.split()),
    *["f @", "f @", "g @ @", "f <| @", "@ |> f", "(@)", "(@)", "(@ : @)", "(@, @)", "[@, @]"],
    *[
        "-@",
        "¬@",
        "↑@",
        "√@",
        "#@",
        "@⁻¹",
        "@ᶜ",
        "(@ !)",
        "@ ! * @",
        "(@).1",
        "l[@]",
        "l[@]?",
        "f^[@]",
    ],
    *["|(@)|", "|a - @ * b|", "⌊@⌋₊", "@ ≡ @ [MOD @]", "{x | p ∧ (@)}", "⟨@, @⟩", "(x : @) → @"],
    *["∀ x, @", "∃ x : @, @", "∀ x ∈ @, @", "∑ x ∈ @, @", "⋃ x, @", "fun x => @"],
    *["if @ then @ else @", "if h : @ then @ else @", "let x := @; @", "show @ from @"],
    *["let x := @~@", "have x := @~@", "let x := @~@", "f~@", "@~- @", "@ +~@"],
    *["match @ with~| 0 => @~| _ => @", "match @ with | 0 => @~| _ => @"],
    *["match a with~| 0 | 1 => @", "f fun~| 0 => @~| _ => @"],
]


def random_term(rng, depth):
    if depth == 0 or rng.random() < 0.15:
        return rng.choice(["a", "b", "c", "n.succ", "_"])
    text = ""
    for char in rng.choice(FORMS):
        if char == "@":
            text += random_term(rng, depth - 1)
        else:
            text += "\n" + " " * rng.choice([0, 0, 2, 2, 4, 12]) if char == "~" else char
    return text.replace("--", "- -")


def random_terms(seed, count):
    rng = random.Random(seed)
    return [random_term(rng, rng.choice([2, 2, 3, 3, 4])) for _ in range(count)]


def ask_lean(lean, terms):
    """For each term, the ranges of the nodes of its tree, in characters; or None."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "terms.json").write_text(json.dumps(terms, ensure_ascii=False), "utf-8")
        subprocess.run([lean, HERE.resolve() / "groupings.lean"], cwd=folder, check=True)
        answers = json.loads(Path(folder, "answers.json").read_text("utf-8"))
    return {
        term: ranges and sorted({tuple(len(term.encode()[:n].decode()) for n in r) for r in ranges})
        for term, ranges in zip(terms, answers, strict=True)
    }


def our_ranges(term):
    try:
        nodes = walk(parse_term(term, TABLE))
    except tree.SyntaxProblem:
        return None
    made_up = tree.Alternative | tree.Binder
    return {node.span for node in nodes if node.span and not isinstance(node, made_up)}


def disagreements(answers):
    """The terms that we group otherwise, that only Lean accepts, and that only we accept."""
    misread, refused, lenient = [], [], []
    for term, ranges in answers.items():
        ours = our_ranges(term)
        if ranges is None:
            lenient += [] if ours is None else [term]
        elif ours is None:
            refused.append(term)
        elif not ours <= set(map(tuple, ranges)):
            misread.append(term)
    return misread, refused, lenient


def check(answers):
    misread, refused, lenient = disagreements(answers)
    assert sum(ranges is not None for ranges in answers.values()) > len(answers) / 2
    assert misread == []
    # Lean lets an operator that does not chain end a `match`, and then applies it to the whole.
    assert [term for term in refused if "|" not in term] == []
    assert len(refused) < len(answers) / 200
    assert len(lenient) < len(answers) / 25


def test_stored_answers():
    check(json.loads(STORED.read_text("utf-8")))


def test_live_lean(lean):
    check(ask_lean(lean, random_terms(seed=2, count=3000)))


def test_a_wrong_grouping_is_noticed():
    right_to_left = [(0, 1), (4, 5), (8, 9), (4, 9), (0, 9)]
    assert disagreements({"a - b - c": right_to_left}) == (["a - b - c"], [], [])


if __name__ == "__main__":
    if len(sys.argv) > 1:
        found = ask_lean("lean", random_terms(seed=3, count=int(sys.argv[1])))
        print(len(found), "terms,", sum(r is not None for r in found.values()), "that Lean accepts")
        for title, terms in zip(
            ["misread", "refused", "lenient"], disagreements(found), strict=True
        ):
            print(title, len(terms), *sorted(terms, key=len)[:12], sep="\n--\n")
    else:
        found = ask_lean("lean", random_terms(seed=1, count=500))
        lines = (
            json.dumps({t: r}, ensure_ascii=False, separators=(",", ":")) for t, r in found.items()
        )
        STORED.write_text("{\n" + ",\n".join(line[1:-1] for line in lines) + "\n}\n", "utf-8")
