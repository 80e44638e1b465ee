"""Logarithms and roots, rounded to whole numbers."""

from __future__ import annotations

from fractions import Fraction
from math import isqrt

from .. import _flint as flint
from ..core.naturals import square_root
from ..registry import define


@define("Nat.log (b n : ℕ) : ℕ", rising="n")
def floor_log(b: int, n: int) -> int:
    if b < 2 or n < b:
        return 0
    exponent = 2 * floor_log(b * b, n)
    return exponent + (b ** (exponent + 1) <= n)


@define("Nat.clog (b n : ℕ) : ℕ", rising="n")
def ceiling_log(b: int, n: int) -> int:
    return floor_log(b, n - 1) + 1 if b > 1 and n > 1 else 0


@define("Nat.nthRoot (n a : ℕ) : ℕ")
def integer_root(n: int, a: int) -> int:
    if n == 0 or a < 2 or n >= a.bit_length():
        return 1 if n == 0 else min(a, 1)
    if n == 2:
        return square_root(a)
    return int(flint.fmpz(a).root(n))


@define("Int.sqrt (z : ℤ) : ℤ")
def integer_sqrt(z: int) -> int:
    return isqrt(max(z, 0))


@define("Rat.sqrt (q : ℚ) : ℚ")
def rational_sqrt(q: Fraction) -> Fraction:
    return Fraction(integer_sqrt(q.numerator), isqrt(q.denominator))
