"""Which variables a statement gets. The expected names are those that Lean's `#check` shows."""

import re
import subprocess

import pytest
from preproof.parser import read_text
from preproof.spec.terms import Forall

SECTION = """
variable {α : Type} [DecidableEq α] [Inhabited α] (l : List α) (n : Nat) (hn : 0 < n) (i : Fin n)
"""

CASES = [
    ("theorem t : n = n", ["n"]),
    ("theorem t : i = i", ["n", "i"]),
    ("include hn in\ntheorem t : True", ["n", "hn"]),
    ("variable (hn : i = i)\ninclude hn\ntheorem t : True", ["n", "hn"]),
    ("theorem t : (⟨0, hn⟩ : Fin n).val = 0", ["n", "hn"]),
    ("theorem t (n : Int) : n = n", ["n"]),
    ("theorem t : l = l", ["α", "DecidableEq", "Inhabited", "l"]),
    ("omit [Inhabited α] in\ntheorem t : l = l", ["α", "DecidableEq", "l"]),
    (
        "omit [Inhabited α]\nvariable [Inhabited α]\ntheorem t : l = l",
        ["α", "DecidableEq", "l", "Inhabited"],
    ),
    ("theorem t (v : List β) : v.length = k + n", ["n", "β", "k", "v"]),
]


def statement(text):
    return read_text(f"{SECTION}{text} := sorry").statements()[0]


def variables(declaration):
    names, type = [], declaration.type
    while isinstance(type, Forall):
        binder, type = type.binder, type.body
        names.append(binder.type.function.name if binder.role == "instance" else binder.name)
    return names


@pytest.mark.parametrize(("text", "names"), CASES)
def test_variables_are_included_by_leans_rules(text, names):
    assert variables(statement(text)) == names


def test_lean_includes_the_same(lean, tmp_path):
    source = tmp_path / "Headers.lean"
    blocks = (
        f"namespace N{row}\n{text} := sorry\n#check t\nend N{row}\n"
        for row, (text, _) in enumerate(CASES)
    )
    source.write_text("set_option format.width 500\n" + SECTION + "".join(blocks))
    output = subprocess.run([lean, source], capture_output=True, text=True, check=False).stdout
    headers = re.findall(r"^N\d+\.t\S*((?: [({\[].*?[)}\]])*) :\s", output, re.MULTILINE)
    found = [re.findall(r"[({](\S+) :|\[(\w+)", header) for header in headers]
    assert [["".join(pair) for pair in pairs] for pairs in found] == [names for _, names in CASES]


def test_an_example_may_use_any_hypothesis():
    assert variables(statement("example : n ≠ 0")) == ["n", "hn"]


def test_an_example_may_use_any_instance_that_is_linked_to_its_variables():
    """Lean accepts the example. A theorem that says the same gets only `a`, and is false."""
    section = """
class Hits (a b : Nat) : Prop where
  eq : a = b
class Small (b : Nat) : Prop where
  lt : b < 3
variable (a b c : Nat) [hits : Hits a b] [small : Small b]
example : a < 3 := hits.eq ▸ small.lt
theorem t : a < 3 := sorry
"""
    example, theorem = read_text(section).statements()
    assert variables(example) == ["a", "b", "hits", "small"]
    assert variables(theorem) == ["a"]


def test_an_example_gets_a_linked_variable_that_its_proof_names():
    """Lean accepts both examples, and the first is false without `i`."""
    section = """
variable (n : Nat) (i j : Fin n)
example : 0 < n := i.pos
example (i : Nat) : n ≤ n + i := Nat.le_add_right n i
"""
    named, shadowed = read_text(section).statements()
    assert variables(named) == ["n", "i"]
    assert variables(shadowed) == ["n", "i"]


def test_a_tactic_that_could_bring_in_a_hypothesis_is_declined():
    problem = statement("theorem t : (⟨0, by omega⟩ : Fin n).val = 0").problem
    assert problem.kind == "unsupported"
    assert "`hn`" in problem.message


def test_an_auto_bound_name_is_reported():
    findings = statement("theorem t : k + n = n + k").findings
    (finding,) = (each for each in findings if each.kind == "auto-bound")
    assert "`k`" in finding.message


def test_a_variable_that_cannot_be_read_costs_only_its_users():
    text = "variable (w : Widget) (n : Nat)\ntheorem a : n = n := rfl\ntheorem b : w = w := rfl"
    first, second = read_text(text).statements()
    assert first.problem is None
    assert "`Widget`" in second.problem.message
