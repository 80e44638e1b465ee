"""Random propositions with few type hints. Where Lean accepts one, its operators must be ours.

Run this file as a program, with a seed and a count, for a longer search.
"""

import random
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from preproof.parser import read_text
from preproof.spec.terms import App, spine
from preproof.spec.traverse import subterms

PREAMBLE = """set_option autoImplicit false
set_option linter.unusedVariables false
def total {α β : Type} [Add β] [Zero β] (s : List α) (f : α → β) : β := (s.map f).sum
def feed {α β : Type} (a : α) (f : α → β) : β := f a
def size {α : Type} [Max α] [Neg α] (a : α) : α := max a (-a)
"""
CONTEXT = (
    "(n m : Nat) (z : Int) (q : Rat) (i : Fin 3) (f : Nat → Nat) (g : Int → Int) (l : List Nat)"
    " (w : List Int) (s : {k : Nat // k ≠ 0})"
)

# In a form, E is a number, P a proposition and T a type; `k` is bound in what follows it.
NUMBERS = [
    *["(E - E)", "(E / E)", "(E + E)", "(E * E)", "(E % E)"] * 2,
    *["(E : T)", "(↑E)", "(-E)", "(E ^ E)", "(E ^ 2)", "(E • E)", "(f E)", "(g E)", "(id E)"],
    *["(max E E)", "(size E)", "(if P then E else E)", "(E, E).1", "[E, E].sum", "l[E]!"],
    *["(total l fun k => E)", "(total w fun k => E)", "(l.map fun k => E).sum"],
    *["(l.foldl (fun a k => a + E) E)", "(l.filter fun k => P).length", "(E).natAbs", "(E).log2"],
    *["(match E with | 0 => E | k + 1 => E)", "(feed E fun k => E)", "((some E).getD E)"],
    "(let j := E; j - E)",
]
PROPOSITIONS = [
    *["E = E", "E < E", "E ≤ E"] * 2,
    *["(E ∣ E)", "E ∈ l", "E ∈ [E, E]", "[E, E] = w", "(E, E) = (E, E)", "some E = some E"],
]
STATEMENTS = ["P", "P", "∀ k, P ∧ P", "∃ k, P", "∀ k < E, P", "∀ k ∈ l, P", "let j := E; j = E"]
ATOMS = ["n", "n", "m", "z", "q", "i", "s", "1", "2", "3", "2"]

PRINTING = ["explicit true", "instances false", "fullNames true", "deepTerms true"]
INDEX_BOUND = re.compile(r"fun [ax]s i =>\s+@LT.lt")

OPERATORS = {
    "HAdd.hAdd": "Add.add",
    "HSub.hSub": "Sub.sub",
    "HMul.hMul": "Mul.mul",
    "HDiv.hDiv": "Div.div",
    "HMod.hMod": "Mod.mod",
    **{name: name for name in ("Neg.neg", "HPow.hPow", "Max.max")},
    **{name: name for name in ("Eq", "LT.lt", "LE.le", "Dvd.dvd")},
}


def expand(generator, form, depth, has_k=False):
    def part(found):
        bound = has_k or re.search(r"\bk\b", form[: found.start()]) is not None
        if found[0] == "T":
            return generator.choice(["Nat", "Int", "Rat"])
        if found[0] == "P":
            return expand(generator, generator.choice(PROPOSITIONS), depth, bound)
        if depth <= 0 or generator.random() < 0.25:
            return generator.choice(ATOMS + ["k"] * 6 * bound)
        return expand(generator, generator.choice(NUMBERS), depth - 1, bound)

    return re.sub(r"\b[EPT]\b", part, form)


def leans_operators(lean, definitions):
    """Each accepted definition's operators with their types, by its number."""
    prints = "".join(f"{text}\n#print d{row}\n" for row, text in enumerate(definitions))
    options = "".join(f"set_option pp.{option}\n" for option in PRINTING)
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "Generated.lean")
        source.write_text(PREAMBLE + options + prints)
        command = [lean, "-DmaxErrors=0", source]
        output = subprocess.run(command, capture_output=True, text=True, check=False).stdout
    first = (PREAMBLE + options).count("\n") + 1
    rejected = {(int(line) - first) // 2 for line in re.findall(r":(\d+):\d+: error", output)}
    operator = re.compile(rf"@({'|'.join(OPERATORS)})\s+\(?@?(\w+)")
    found = {}
    for row, body in re.findall(r"^def d(\d+) .*?:=(.*?)(?=^def |^/|\Z)", output, re.M | re.S):
        if int(row) not in rejected:
            pairs = operator.findall(INDEX_BOUND.sub("", body))
            found[int(row)] = [(OPERATORS[name], type) for name, type in pairs]
    return found


def our_operators(declaration):
    applications = (spine(term) for term in subterms(declaration.value) if isinstance(term, App))
    return [(name, spine(args[0])[0]) for name, args in applications if name in OPERATORS.values()]


def compare(lean, seed, count):
    """How many were accepted by Lean, those that we decline, and those that we read otherwise."""
    generator = random.Random(seed)
    texts = [expand(generator, generator.choice(STATEMENTS), 1 + row % 3) for row in range(count)]
    definitions = [f"def d{row} {CONTEXT} : Prop := {text}" for row, text in enumerate(texts)]
    expected = leans_operators(lean, definitions)
    ours = read_text(PREAMBLE + "\n".join(definitions)).by_key
    declined, misread = [], []
    for row, operators in expected.items():
        declaration = ours[f"d{row}"]
        if declaration.problem:
            declined.append((texts[row], declaration.problem.message))
        elif our_operators(declaration) != operators:
            misread.append((texts[row], (our_operators(declaration), operators)))
    return len(expected), declined, misread


def test_generated_propositions_are_read_as_lean_reads_them(lean):
    accepted, declined, misread = compare(lean, seed=0, count=200)
    assert accepted > 50
    assert misread == []
    assert len(declined) <= accepted // 50


if __name__ == "__main__":
    accepted, declined, misread = compare("lean", *map(int, sys.argv[1:]))
    for text, detail in sorted(declined + misread, key=lambda pair: len(pair[0])):
        print(text, detail, sep="\n    ")
    print(f"{accepted} accepted by Lean, {len(declined)} declined, {len(misread)} misread")
