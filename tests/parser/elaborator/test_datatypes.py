"""Predicates that are declared as types."""

import pytest
from preproof.checks.predicates import evaluate
from preproof.parser import read_expression

SOURCE = """
inductive Ev : Nat → Prop
  | zero : Ev 0
  | step {n} : Ev n → Ev (n + 2)

inductive Above (a : Nat) : Nat → Prop
  | same : Above a a
  | next (n) (h : Above a n) : Above a (n + 1)

structure Between (a b c : Nat) : Prop where
  low : a < b
  high : b < c

structure Middle (a b c : Nat) : Prop extends Between a b c where
  even : a + c = 2 * b
"""


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("Ev 6", "true"),
        ("Ev 7", "false"),
        ("Above 2 5", "true"),
        ("Above 2 1", "false"),
        ("Between 1 2 4", "true"),
        ("Between 1 4 2", "false"),
        ("Middle 1 2 3", "true"),
        ("Middle 1 2 4", "false"),
        ("Middle 3 2 1", "false"),
    ],
)
def test_a_predicate_holds_when_it_has_a_proof(tmp_path, expression, value):
    source = tmp_path / "Predicates.lean"
    source.write_text(SOURCE)
    assert evaluate(*read_expression(expression, source), "python", None) == value
