"""Exact reals against MPFR, with Mathlib's junk values written out a second time."""

import math
from fractions import Fraction

import gmpy2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from preproof.library.analysis import _elementary as exact
from preproof.library.analysis._exact import Sum, ball_at, sign
from preproof.library.values import Imprecise, TooLarge

BITS = 1200
TINY = gmpy2.mpfr("1e-100")


def snapped(x):
    """MPFR gives 1e-360 for sin π, where a junk value needs to see 0."""
    whole = gmpy2.rint(x)
    return whole if abs(x - whole) < TINY else x


def mpfr_rpow(x, y):
    if x == 0:
        return gmpy2.mpfr(y == 0)
    return gmpy2.exp(gmpy2.log(abs(x)) * y) * (1 if x > 0 else gmpy2.cos(gmpy2.const_pi() * y))


OPERATIONS = {
    "add": (lambda x, y: x + y, lambda x, y: x + y),
    "sub": (lambda x, y: x - y, lambda x, y: x - y),
    "mul": (lambda x, y: x * y, lambda x, y: x * y),
    "div": (exact.divide, lambda x, y: x / y if y else y),
    "rpow": (exact.rpow, mpfr_rpow),
    "sqrt": (exact.sqrt, lambda x: gmpy2.sqrt(max(x, 0))),
    "log": (exact.log, lambda x: gmpy2.log(abs(x)) if x else x),
    "exp": (exact.exp, gmpy2.exp),
    "sin": (exact.sin, gmpy2.sin),
    "cos": (exact.cos, gmpy2.cos),
    "arcsin": (exact.arcsin, lambda x: gmpy2.asin(max(-1, min(1, x)))),
    "arctan": (exact.arctan, gmpy2.atan),
}
BINARY = ["add", "sub", "mul", "div", "rpow"]
UNARY = [name for name in OPERATIONS if name not in BINARY]

rationals = st.fractions(-6, 6, max_denominator=12)
trees = st.recursive(
    rationals | st.tuples(st.just("mul"), st.just("π"), rationals),
    lambda inner: (
        st.tuples(st.sampled_from(UNARY), inner) | st.tuples(st.sampled_from(BINARY), inner, inner)
    ),
    max_leaves=6,
)


def both(tree):
    if tree == "π":
        return exact.PI, gmpy2.const_pi()
    if isinstance(tree, Fraction):
        return tree, gmpy2.mpfr(tree.numerator) / tree.denominator
    ours, theirs = OPERATIONS[tree[0]]
    values, approximations = zip(*map(both, tree[1:]), strict=True)
    if any(abs(x) > 40 or 0 < abs(x) < 0.02 for x in approximations):
        return values[0], approximations[0]
    value, approximation = ours(*values), snapped(theirs(*approximations))
    return value, approximation


@settings(max_examples=1500)
@given(trees)
def test_values_and_signs_agree_with_mpfr(tree):
    with gmpy2.context(precision=BITS):
        try:
            value, expected = both(tree)
            found = sign(value)
        except Imprecise:
            return
        assert found == gmpy2.sign(expected)
        middle = gmpy2.mpfr(ball_at(value, BITS).mid().str(60, radius=False))
        assert abs(middle - expected) <= 1e-25 * max(1, abs(expected))


def root(n):
    return exact.sqrt(Fraction(n))


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        (root(Fraction(49, 4)), Fraction(7, 2)),
        (root(2) * root(2), 2),
        (root(8) - 2 * root(2), 0),
        (root(1009**2 * 1013**2), 1009 * 1013),
        (exact.rpow(Fraction(27), Fraction(2, 3)), 9),
        (exact.rpow(Fraction(-8), Fraction(1, 3)), 1),  # Mathlib: 2 · cos (π / 3)
        (exact.log(Fraction(1)), 0),
        (exact.exp(Fraction(0)), 1),
        (exact.divide(exact.log(Fraction(216)), exact.log(Fraction(6))), 3),
        (exact.sin(exact.PI), 0),
        (exact.cos(exact.PI * Fraction(-5, 3)), Fraction(1, 2)),
    ],
)
def test_a_rational_result_is_a_fraction(value, expected):
    assert isinstance(value, Fraction)
    assert value == expected


def test_binets_formula_is_exact():
    golden, conjugate = (1 + root(5)) * Fraction(1, 2), (1 - root(5)) * Fraction(1, 2)
    difference = exact.integer_power(golden, 300) - exact.integer_power(conjugate, 300)
    assert exact.divide(difference, root(5)) == int(gmpy2.fib(300))


def test_equal_numbers_that_do_not_cancel_are_neither_equal_nor_different():
    left, right = exact.sqrt(3 + 2 * root(2)), 1 + root(2)
    assert isinstance(left - right, Sum)
    for compare in (left.__eq__, left.__ne__, left.__lt__, left.__le__):
        with pytest.raises(Imprecise):
            compare(right)
    with pytest.raises(Imprecise):
        math.floor(left - root(2))
    with pytest.raises(Imprecise):
        hash(left)


def test_floor_takes_the_precision_that_it_needs():
    assert math.floor(root(2) * 10**500) == math.isqrt(2 * 10**1000)
    with gmpy2.context(precision=4000):
        assert math.floor(exact.exp(Fraction(2000))) == int(gmpy2.floor(gmpy2.exp(2000)))
    with pytest.raises(TooLarge):
        math.floor(exact.exp(Fraction(10**9)))


def test_a_long_sum_is_still_enclosed():
    total = sum(exact.log(Fraction(n)) for n in range(1, 2000))
    assert math.floor(total) == math.floor(math.lgamma(2000))
