"""The values below are Lean's, for `(List.range 8).map f` and each `f` of do_blocks.lean."""

import subprocess
from pathlib import Path

import pytest
from preproof.checks.predicates import evaluate
from preproof.parser import read_expression, read_text

SOURCE = Path(__file__).with_name("do_blocks.lean")
VALUES = {
    "sumTo": "[0, 0, 1, 3, 6, 10, 15, 21]",
    "fibLoop": "[0, 1, 1, 2, 3, 5, 8, 13]",
    "firstDivisor": "[none, none, none, none, some 2, none, some 2, none]",
    "keepsItsType": "[-12, -10, -8, -1, -4, -2, 0, 2]",
    "collatz": "[0, 0, 1, 7, 2, 5, 8, 16]",
    "(List.sum ∘ jumps)": "[3, 3, 10, 10, 19, 19, 30, 30]",
    "shadows": "[11, 11, 12, 77, 14, 14, 14, 14]",
    "danglingElse": "[2, 12, 10, 10, 11, 11, 11, 11]",
    "cases": "[(1, 3), (1, 3), (0, 3), (0, 5), (100, 7), (100, 9), (100, 11), (200, 13)]",
}


@pytest.mark.parametrize("function", VALUES)
def test_value(function):
    spec, expression = read_expression(f"(List.range 8).map {function}", SOURCE)
    assert evaluate(spec, expression, "python", None) == VALUES[function]


def test_lean_gives_these_values(lean):
    queries = "".join(f"#eval (List.range 8).map {function}\n" for function in VALUES)
    text = SOURCE.read_text("utf-8") + queries
    done = subprocess.run([lean, "--stdin"], input=text, capture_output=True, encoding="utf-8")
    assert done.stdout.splitlines() == list(VALUES.values())


@pytest.mark.parametrize(
    "value",
    ["do return 1", "Id.run do\n  let x := (← f)\n  x", "Id.run do\n  repeat\n    break\n  1"],
)
def test_other_blocks_are_declined(value):
    (definition,) = read_text(f"def f : Nat := {value}").declarations
    assert definition.problem.kind == "unsupported"
    assert "`do` block" in definition.problem.message


def test_a_block_that_is_not_read_is_not_cut_short_at_an_assignment():
    text = "theorem t : 1 = Id.run do\n  let mut s := 0\n  s : Nat := 1\n  return s := rfl"
    (statement,) = read_text(text).declarations
    assert statement.problem.kind == "unsupported"
