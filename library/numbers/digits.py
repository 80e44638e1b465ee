"""Digits and bits."""

from __future__ import annotations

from ..base import LeanType
from ..registry import define, inline
from ..values import Value, check_items
from ..work import spend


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
