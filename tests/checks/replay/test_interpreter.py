"""The reference interpreter, against answers that Lean gave and against its own limits."""

import csv

import pytest
from preproof import parser
from preproof.checks.replay import Interpreter
from preproof.library.values import Undecided
from preproof.library.work import Work

DEFINITIONS = """
inductive Tree | leaf | node : Tree → ℕ → Tree → Tree
def Tree.sum : Tree → ℕ | .leaf => 0 | .node l a r => l.sum + a + r.sum
structure Pair where
  low : Fin 3
  high : Fin 3
  ordered : low < high
def fib : ℕ → ℕ | 0 => 0 | 1 => 1 | n + 2 => fib (n + 1) + fib n
inductive Loops : ℕ → Prop | again (n : ℕ) : Loops n → Loops n
"""
DEFINITE = {
    "fib 80": "23416728348467685",
    "([.leaf, .node .leaf 5 .leaf].map (Tree.node (.node .leaf 1 .leaf) 2)).map Tree.sum": "[3, 8]",
    "Nat.card Pair": "3",
    "[4, 9].map (Nat.gcd 6)": "[2, 3]",
    "∀ k : ℤ, -2 ≤ k → k < 3 → k * k ≤ 4": "true",
    "∀ k : ℤ, -3 ≤ k → k < 3 → k * k ≤ 4": "false",
    "∃ k : ℕ, 7 > k ∧ k * k = 49": "false",
    "∃! k : ℕ, k ≤ 7 ∧ k * k = 49": "true",
    "∃! k : ℕ, k % 2 = 0": "false",
    "∀ x ∈ [3, 5], ∀ y ∈ Set.Icc 1 x, y ≤ 5": "true",
    "∃ x : ℝ, x = 2 ∧ 3 < x": "false",
    "{n : ℕ | n < 10 ∧ n % 3 = 0}.ncard": "4",
    "Nat.card {n : ℕ+ // n ≤ 4}": "4",
    "∀ n : ℕ, ∀ n : Fin 2, n < 1 → n = 1": "false",
    "(∀ n : ℕ, 0 ≤ n) ∧ False": "false",
    "Nat.factorial (10 ^ 9) = 0 ∨ True": "true",
    "∀ (α : Type) (a b : α), a = b": "false",
}
UNKNOWN = [
    "∀ n : ℕ, n < 1000",
    "∃ k : ℕ, 1 = 2 * k",
    "∀ k : ℤ, k < 0 → k * k < 1000",
    "∀ k : ℕ, k < k + 1 → k < 1000",
    "∀ k m : ℕ, k < m → k < 1000",
    "∀ (α : Type) (a : α), a = a",
    "Loops 1",
]


def values_of(expressions, definitions=""):
    lines = (f"noncomputable def asked{i} := {text}" for i, text in enumerate(expressions))
    spec = parser.read_text("\n".join([definitions, *lines]))
    interpreter, found = Interpreter(spec), {}
    for index, text in enumerate(expressions):
        asked = spec.by_key[f"asked{index}"]
        assert asked.problem is None, text
        try:
            value = interpreter.value(asked.value, {})
            found[text] = interpreter.type(asked.type, {}).show(value)
        except Undecided:
            found[text] = None
    return found


@pytest.fixture(scope="module")
def answers():
    return values_of([*DEFINITE, *UNKNOWN], f"import Mathlib\n{DEFINITIONS}")


@pytest.mark.parametrize("text", DEFINITE)
def test_a_definite_value(text, answers):
    assert answers[text] == DEFINITE[text]


@pytest.mark.parametrize("text", UNKNOWN)
def test_a_search_that_ends_early_is_unknown(text, answers):
    assert answers[text] is None


def test_the_values_that_lean_gave(root):
    with (root / "tests/data/semantics.tsv").open(encoding="utf-8") as file:
        rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        expected = {row["expression"]: row["value"] for row in rows if row["value"] != "none"}
    assert values_of(list(expected)) == expected


def test_it_stops_when_the_work_runs_out():
    spec = parser.read_text("def slow := ∀ n < 10 ^ 12, n ≠ n + 1")
    value = spec.by_key["slow"].value
    assert Work.of_seconds(0.01).attempt(lambda: Interpreter(spec).value(value, {})) is None
