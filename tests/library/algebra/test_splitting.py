"""Each expected value comes from factoring by hand."""

import pytest
from preproof.checks.predicates import Program
from preproof.library.values import Undecided
from preproof.parser import read_text


def splits(polynomial):
    spec = read_text(f"open Polynomial\ndef it := Polynomial.Splits ({polynomial})")
    return Program(spec, "python").compile(spec.by_key["it"].value).function()


@pytest.mark.parametrize(
    ("polynomial", "expected"),
    [
        ("0 : ℝ[X]", True),
        ("3 : ℤ[X]", True),
        ("X ^ 2 - 2 : ℝ[X]", True),
        ("X ^ 2 - 2 : ℚ[X]", False),
        ("X ^ 2 + 1 : ℝ[X]", False),
        ("X ^ 2 + 1 : ℂ[X]", True),
        ("(X - 1) ^ 3 * (X ^ 3 - 3 * X + 1) : ℝ[X]", True),
        ("X ^ 3 - 2 : ℝ[X]", False),
        ("2 * X + 1 : ℚ[X]", True),
        ("2 * X + 1 : ℤ[X]", False),
        ("2 * X + 4 : ℤ[X]", True),
    ],
)
def test_splits(polynomial, expected):
    assert splits(polynomial) is expected


def test_roots_are_not_counted_among_zero_divisors():
    with pytest.raises(Undecided):
        splits("X ^ 2 : (ZMod 4)[X]")
