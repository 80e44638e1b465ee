"""Congruences, and the symbols of Legendre and Jacobi."""

from __future__ import annotations

from ..registry import define
from ..work import spend


@define("Nat.ModEq (n a b : ℕ) : Prop")
@define("Int.ModEq (n a b : ℤ) : Prop")
def congruent(n: int, a: int, b: int) -> bool:
    return (a - b) % n == 0 if n else a == b


@define("jacobiSym (a : ℤ) (b : ℕ) : ℤ")
def jacobi_symbol(a: int, b: int) -> int:
    """Mathlib's product of quadratic characters, in which that of 2 is 1 on odd numbers."""
    if b == 0:
        return 1
    if b % 2 == 0 and a % 2 == 0:
        return 0
    b //= b & -b
    sign, a = 1, a % b
    while a:
        spend(3)
        while a % 2 == 0:
            spend(3)
            a //= 2
            sign = -sign if b % 8 in (3, 5) else sign
        sign = -sign if a % 4 == b % 4 == 3 else sign
        a, b = b % a, a
    return sign if b == 1 else 0


@define("legendreSym (p : ℕ) (a : ℤ) : ℤ")
def legendre_symbol(p: int, a: int) -> int:
    return jacobi_symbol(a, p)
