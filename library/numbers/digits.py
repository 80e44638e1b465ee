"""Digits, bits, integer logarithms and roots, and p-adic valuations."""

from __future__ import annotations

from fractions import Fraction
from math import isqrt

from ..base import LeanType
from ..core.naturals import square_root
from ..registry import define, inline
from ..values import Value, check_items
from ..work import spend
from ._factoring import valuation


@define("Nat.digits (b n : ℕ) : List ℕ")
def digits(b: int, n: int) -> tuple[int, ...]:
    if b < 2:
        return (1,) * check_items(n) if b else (n,) if n else ()
    bits = n.bit_length()
    spend(bits // b.bit_length() * (1 + bits // 600))
    found = []
    while n:
        n, digit = divmod(n, b)
        found.append(digit)
    return tuple(found)


@define("Nat.ofDigits {α : Type} [Semiring α] (b : α) (l : List ℕ) : α")
def of_digits(α: LeanType, b: Value, l: tuple[int, ...]) -> Value:
    total = α.of_nat(0)
    for digit in reversed(l):
        total = α.add(α.of_nat(digit), α.mul(b, total))
    return total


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
    from flint import fmpz

    return int(fmpz(a).root(n))


@define("Int.sqrt (z : ℤ) : ℤ")
def integer_sqrt(z: int) -> int:
    return isqrt(max(z, 0))


@define("Rat.sqrt (q : ℚ) : ℚ")
def rational_sqrt(q: Fraction) -> Fraction:
    return Fraction(integer_sqrt(q.numerator), isqrt(q.denominator))


inline("Nat.size (n : ℕ) : ℕ", "({n}).bit_length()")
inline("Nat.bodd (n : ℕ) : Bool", "({n} % 2 == 1)")
inline("Nat.div2 (n : ℕ) : ℕ", "({n} // 2)")
inline("Nat.bit (b : Bool) (n : ℕ) : ℕ", "(2 * {n} + {b})")
inline("Nat.ldiff (m n : ℕ) : ℕ", "({m} & ~{n})")


@define("Nat.bits (n : ℕ) : List Bool")
def bits(n: int) -> tuple[bool, ...]:
    return tuple(map(bool, digits(2, n)))


@define("Nat.bitIndices (n : ℕ) : List ℕ")
def bit_indices(n: int) -> tuple[int, ...]:
    return tuple(index for index, bit in enumerate(bits(n)) if bit)


@define("Nat.pair (a b : ℕ) : ℕ")
def pair(a: int, b: int) -> int:
    return b * b + a if a < b else a * a + a + b


@define("Nat.unpair (n : ℕ) : ℕ × ℕ")
def unpair(n: int) -> tuple[int, int]:
    root = isqrt(n)
    rest = n - root * root
    return (rest, root) if rest < root else (root, rest - root)


@define("padicValNat (p n : ℕ) : ℕ")
@define("padicValInt (p : ℕ) (n : ℤ) : ℕ")
def padic_valuation(p: int, n: int) -> int:
    return valuation(p, abs(n)) if p > 1 and n else 0


@define("padicValRat (p : ℕ) (q : ℚ) : ℤ")
def rational_valuation(p: int, q: Fraction) -> int:
    return padic_valuation(p, q.numerator) - padic_valuation(p, q.denominator)


@define("padicNorm (p : ℕ) (q : ℚ) : ℚ")
def padic_norm(p: int, q: Fraction) -> Fraction:
    return Fraction(p) ** -rational_valuation(p, q) if q else q


@define("CeilDiv.ceilDiv (b a : ℕ) : ℕ")
def divide_rounding_up(b: int, a: int) -> int:
    return -(-b // a) if a else 0
