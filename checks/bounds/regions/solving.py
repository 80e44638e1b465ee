"""At run time, the regions that solve a condition on one variable.

A polynomial comes as its coefficients, the constant first: `integer_roots(-6, 1, 1)` solves
`x * x + x = 6` and holds 2 and -3, while `not_positive(-6, 1, 1)` runs from -3 to 2.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from fractions import Fraction

from ....library.analysis import _roots as algebraic
from ....library.analysis.reals import REAL
from ....library.numbers.logarithms import integer_root
from ....library.numbers.primes import totient
from ....library.values import Undecided, Value
from ....library.work import spend
from .region import EVERYTHING, NOTHING, Region, dividing, through

MAX_PERIOD = 200_000
"""The longest period that is scanned in full. A longer one is left to the search for a witness."""


def integer_roots(*coefficients: Value) -> Region:
    if len(coefficients) == 2 and (root := _inexact_root(*coefficients)) is not None:
        nearest = math.floor(root + Fraction(1, 2))
        return Region(items=(nearest,))
    roots = _rational_roots(coefficients)
    if roots is None:
        return EVERYTHING
    return Region(items=[root.numerator for root in roots if root.denominator == 1])


def rational_roots(*coefficients: Value) -> Region:
    return Region(items=_rational_roots(coefficients))


def real_roots(*coefficients: Value) -> Region:
    if len(coefficients) == 2 and (root := _inexact_root(*coefficients)) is not None:
        return Region(items=(root,))
    whole = _whole(coefficients)
    return Region(items=algebraic.real_roots(whole)) if whole else EVERYTHING


def dividing_values(number: int, *coefficients: int) -> Region:
    """The integers at which a polynomial divides a number."""
    constant, *rest = coefficients
    return through(dividing(number), lambda divisor: integer_roots(constant - divisor, *rest))


def places_of(member: int) -> Region:
    """Where a number can stand in a rising list of natural numbers that goes on with zeros."""
    return Region(0, member if member else None)


def _inexact_root(constant: Value, slope: Value) -> Value:
    """The root of a linear polynomial with an irrational coefficient, and None for any other."""
    if all(isinstance(c, int | Fraction) for c in (constant, slope)) or slope == 0:
        return None
    return REAL.div(REAL.cast(-constant, REAL), REAL.cast(slope, REAL))


def _whole(coefficients: Sequence[Value]) -> list[int]:
    """A positive multiple with integer coefficients. One that is inexact leaves nothing known."""
    spend(8 * len(coefficients))
    if all(type(c) is int for c in coefficients):
        whole = list(coefficients)
    elif all(isinstance(c, int | Fraction) for c in coefficients):
        scale = math.lcm(*(c.denominator for c in coefficients))
        whole = [int(c * scale) for c in coefficients]
    else:
        raise ArithmeticError("a coefficient is not rational")
    while whole and not whole[-1]:
        whole.pop()
    return whole


def _rounded_down(coefficients: Sequence[Value]) -> list[int]:
    """As `_whole`, but the constant may be irrational, and so may the slope of a line.

    The result is nowhere above a positive multiple of the polynomial.
    """
    constant, *rest = coefficients
    if len(rest) == 1 and (root := _inexact_root(constant, rest[0])) is not None:
        return [math.floor(-root), 1] if rest[0] > 0 else [math.floor(root), -1]
    if isinstance(constant, int | Fraction):
        return _whole(coefficients)
    scale, *whole = _whole([1, *rest])
    return _whole([math.floor(constant * scale), *whole])


def _rational_roots(coefficients: Sequence[Value]) -> list[Fraction] | None:
    """None for the zero polynomial, of which everything is a root."""
    whole = _whole(coefficients)
    return algebraic.rational_roots(whole) if whole else None


def negative(*coefficients: Value) -> Region:
    """The integers at which a polynomial may be below zero."""
    constant, *rest = _rounded_down(coefficients) or [0]
    return not_positive(constant + 1, *rest)


def not_positive(*coefficients: Value) -> Region:
    """The integers at which a polynomial may be zero or less."""
    spend(30 * len(coefficients))
    whole = _rounded_down(coefficients)
    if len(whole) <= 1:
        return NOTHING if whole and whole[0] > 0 else EVERYTHING
    *lower, leading = whole
    degree = len(lower)
    if degree == 1:
        return Region(None, -lower[0] // leading) if leading > 0 else Region(-(lower[0] // leading))
    if degree == 2 and leading > 0:
        constant, linear = lower
        discriminant = linear * linear - 4 * leading * constant
        if discriminant < 0:
            return NOTHING
        root = math.isqrt(discriminant)
        return Region(-((linear + root) // (2 * leading)), (root - linear) // (2 * leading))
    # Fujiwara's bound: no root is further from 0, so beyond it the leading term sets the sign.
    reach = 2 * max(
        integer_root(degree - power, abs(c) // abs(leading)) + 1 for power, c in enumerate(lower)
    )
    positive_on_left = (leading > 0) == (degree % 2 == 0)
    return Region(-reach if positive_on_left else None, reach if leading > 0 else None)


def preimage(rising: Callable[[int], int], low: int | None, high: int | None) -> Region:
    """The natural numbers that a non-decreasing function may send from `low` to `high`."""
    first = 0 if low is None else _first_above(rising, low - 1, 0)
    if first is None:
        return Region(0)
    end = None if high is None else _first_above(rising, high, first)
    return Region(first, None if end is None else end - 1)


def _first_above(rising: Callable[[int], int], target: int, start: int) -> int | None:
    """The first point from `start` with a value above `target`, or None if it is out of sight."""
    spend(20 + 6 * target.bit_length())
    sight = 2 * target.bit_length() + 64
    left, right = start - 1, start
    while rising(right) <= target:
        if right.bit_length() > sight:
            return None
        left, right = right, 2 * right - start + 1
    while right - left > 1:
        middle = (left + right) // 2
        if rising(middle) <= target:
            left = middle
        else:
            right = middle
    return right


def short_of_top(extended: tuple[int] | None) -> int:
    """A member of `ℕ∞` as a natural number, to serve as a bound."""
    if extended is None:
        raise Undecided("⊤ bounds nothing")
    return extended[0]


def one_period(exponential: bool, count: int, *numbers: int) -> Region:
    """Enough numbers from 0 on to meet every value of a condition that depends on residues.

    `numbers` holds `count` moduli, and then thresholds. The condition repeats with the moduli once
    the variable has passed the thresholds. If the variable is in an exponent, it repeats with their
    totients too, after as many steps as they have bits.
    """
    period = math.lcm(*numbers[:count])
    if not 0 < period <= MAX_PERIOD:
        return EVERYTHING
    lead = max(numbers[count:], default=-1) + 1
    if exponential:
        lead = max(lead, period.bit_length())
        period = math.lcm(period, totient(period))
    return Region(0, lead + period - 1) if lead + period <= MAX_PERIOD else EVERYTHING
