"""Closed intervals of rationals. An end is exact, or infinite; every result rounds outwards.

`times((1, 3), (-2, INFINITY))` is `(-6, INFINITY)`, and `root((0, 50), 2)` is `(0, 8)`.
"""

from __future__ import annotations

import math
from fractions import Fraction
from typing import Any, TypeAlias

from ....library.numbers.logarithms import integer_root
from ....library.values import Value

Interval: TypeAlias = tuple[Any, Any]

INFINITY = math.inf
ALL: Interval = (-INFINITY, INFINITY)
NOT_NEGATIVE: Interval = (0, INFINITY)

MAX_END_BITS = 20_000
"""A power with more bits is of no use as a bound, and is not computed."""


def is_infinite(end: Any) -> bool:
    return type(end) is float


def around(value: Value) -> Interval:
    """An interval that holds a number, which may be an inexact real."""
    if isinstance(value, int | Fraction):
        return value, value
    whole = math.floor(value)
    return whole, whole + 1


def overlap(a: Interval, b: Interval) -> Interval:
    return max(a[0], b[0]), min(a[1], b[1])


def integers_in(a: Interval) -> Interval:
    low, high = a
    return low if is_infinite(low) else math.ceil(low), _floor(high)


def _floor(end: Any) -> Any:
    return end if is_infinite(end) else math.floor(end)


def _sum(x: Any, y: Any) -> Any:
    return x if is_infinite(x) else y if is_infinite(y) else x + y


def _product(x: Any, y: Any) -> Any:
    if is_infinite(x) or is_infinite(y):
        return 0 if x == 0 or y == 0 else INFINITY if (x > 0) == (y > 0) else -INFINITY
    return x * y


def plus(a: Interval, b: Interval) -> Interval:
    return _sum(a[0], b[0]), _sum(a[1], b[1])


def opposite(a: Interval) -> Interval:
    return -a[1], -a[0]


def minus(a: Interval, b: Interval) -> Interval:
    return plus(a, opposite(b))


def times(a: Interval, b: Interval) -> Interval:
    products = [_product(x, y) for x in a for y in b]
    return min(products), max(products)


def has_zero(a: Interval) -> bool:
    return a[0] <= 0 <= a[1]


def over(a: Interval, b: Interval) -> Interval:
    """The exact quotients, by an interval without 0."""
    low, high = (0 if is_infinite(end) else Fraction(1, end) for end in reversed(b))
    return times(a, (low, high))


def floor_over(a: Interval, b: Interval) -> Interval:
    """The rounded quotients of integers, as Lean divides."""
    if b[0] >= 1:
        low, high = over(a, b)
        return _floor(low), _floor(high)
    return (0, a[1]) if a[0] >= 0 and b[0] >= 0 else ALL


def magnitude(a: Interval) -> Interval:
    return max(0, a[0], -a[1]), max(a[1], -a[0])


def power(base: Interval, exponent: Interval) -> Interval:
    """Powers with natural exponents."""
    least, most = exponent
    if least == most and least % 2 == 0:
        base = magnitude(base)
    if base[0] >= 0 and least == most:
        return _power(base[0], least)[0], _power(base[1], least)[1]
    if base[0] >= 1:
        return _power(base[0], least)[0], _power(base[1], most)[1]
    if base[0] >= 0:
        return NOT_NEGATIVE
    if least == most:
        high = _power(base[1], least)[1] if base[1] >= 0 else -_power(-base[1], least)[0]
        return -_power(-base[0], least)[1], high
    return ALL


def _power(base: Any, exponent: Any) -> Interval:
    """An interval that holds one power of a number that is not negative."""
    if exponent == 0 or base == 1:
        return 1, 1
    if not (is_infinite(base) or is_infinite(exponent)):
        bits = max(base.numerator.bit_length(), base.denominator.bit_length())
        if bits * exponent <= MAX_END_BITS:
            return (base**exponent,) * 2
    return (base if base > 1 and not is_infinite(base) else 0), INFINITY


def root(a: Interval, degree: int) -> Interval:
    """The roots of an odd degree, or those of an even degree that are not negative."""
    return -_root_above(-a[0], degree), _root_above(a[1], degree)


def _root_above(end: Any, degree: int) -> Any:
    if is_infinite(end):
        return end
    if end < 0:
        return -integer_root(degree, math.floor(-end))
    whole = integer_root(degree, math.ceil(end))
    return whole if whole**degree >= end else whole + 1


def logarithm_above(end: Any, base: Any) -> Any:
    """No exponent past this keeps a power of `base`, which is at least 2, within `end`."""
    if is_infinite(end):
        return end
    return math.ceil(max(end, 1)).bit_length() // (math.floor(base).bit_length() - 1)
