"""Exact roots of polynomials, and the irrational values that a real variable takes."""

from fractions import Fraction
from itertools import combinations
from random import Random

import pytest
from preproof.library.algebra.polynomials import evaluate
from preproof.library.analysis._exact import Sum
from preproof.library.analysis._roots import complex_roots, rational_roots, real_roots
from preproof.library.analysis.complexes import COMPLEX
from preproof.library.analysis.reals import NNREAL, REAL


@pytest.mark.parametrize(
    ("coefficients", "count"),
    [
        ([5], 0),
        ([-2, 0, 1], 2),
        ([2, 0, 1], 0),
        ([-1, -1, 1], 2),
        ([0, -2, 0, 1], 3),
        ([2, 0, 0, 1], 1),
        ([-3, 0, 0, 0, 2], 2),
        ([3, 0, 0, 0, 1], 0),
        ([1, -3, 0, 1], 3),
        ([-1, -1, 0, 0, 0, 1], 1),
        ([1, 0, -10, 0, 1], 4),
        ([4, 0, -4, 0, 1], 2),
        ([Fraction(1, 2), -3, 0, 7], 3),
    ],
)
def test_real_roots_are_all_found_and_cancel_exactly(coefficients, count):
    roots = real_roots(coefficients)
    assert len(roots) == count
    assert all(a != b for a, b in combinations(roots, 2))
    assert all(evaluate(REAL, root, tuple(map(Fraction, coefficients))) == 0 for root in roots)


def test_a_root_with_no_formula_has_the_right_value():
    (plastic,) = real_roots([-1, -1, 0, 1])
    assert Fraction("1.3247179572") < plastic < Fraction("1.3247179573")


@pytest.mark.parametrize("coefficients", [[-1, 0, 0, 1], [5, 2, 1], [2, 0, 0, 1], [1, 0, -1, 0, 1]])
def test_complex_roots_cancel_exactly(coefficients):
    roots = complex_roots(coefficients)
    assert len(roots) == len(coefficients) - 1
    assert all(a != b for a, b in combinations(roots, 2))
    polynomial = tuple(map(COMPLEX.of_nat, coefficients))
    assert all(evaluate(COMPLEX, root, polynomial) == (0, 0) for root in roots)


def test_a_partial_list_of_roots_is_never_given():
    assert complex_roots([-1, -1, 0, 1]) is None
    assert real_roots([-1, -1, *[0] * 40, 1]) is None
    assert rational_roots([2, -4, -1, 2]) == [Fraction(1, 2)]


def test_real_variables_take_irrational_values_too():
    listed = [value for size in range(13) for value in REAL.tier(size)]
    assert len(set(listed)) == len(listed)
    assert any(value * value == 2 for value in listed)
    random = Random(0)
    samples = [NNREAL.sample(random, 5) for _ in range(200)]
    assert any(isinstance(value, Sum) for value in samples)
    assert all(value >= 0 for value in samples)
