"""Greatest common divisors and least common multiples, and Bézout's coefficients."""

from __future__ import annotations

from collections.abc import Iterable
from functools import reduce
from math import gcd, lcm

from ..base import LeanType
from ..classes import instance
from ..registry import define, export
from ..values import Function, Value, check_bits
from ..work import counted, spend
from .divisibility import need_integers


@define("GCDMonoid.gcd {α : Type} [GCDMonoid α] (a b : α) : α")
def greatest_common_divisor(α: LeanType, a: int, b: int) -> int:
    if α.traits.divisible:  # every other number is a unit, and is normalized to 1
        return α.of_nat(int(a != α.of_nat(0) or b != α.of_nat(0)))
    need_integers(α, "`gcd`")
    return gcd(a, b)


@define("GCDMonoid.lcm {α : Type} [GCDMonoid α] (a b : α) : α")
def least_common_multiple(α: LeanType, a: int, b: int) -> int:
    if α.traits.divisible:
        return α.of_nat(int(a != α.of_nat(0) and b != α.of_nat(0)))
    need_integers(α, "`lcm`")
    check_bits(8 * (a.bit_length() + b.bit_length()))
    return lcm(a, b)


for _field in ("Rat", "Real", "Complex", "NNReal"):
    instance(_field, "NormalizedGCDMonoid")

export("GCDMonoid.gcd", "gcd")
export("GCDMonoid.lcm", "lcm")


@define("Multiset.gcd {α : Type} [GCDMonoid α] (s : Multiset α) : α")
def gcd_of_all(α: LeanType, s: Iterable[int]) -> int:
    return reduce(lambda a, b: greatest_common_divisor(α, a, b), s, α.of_nat(0))


@define("Multiset.lcm {α : Type} [GCDMonoid α] (s : Multiset α) : α")
def lcm_of_all(α: LeanType, s: Iterable[int]) -> int:
    return reduce(lambda a, b: least_common_multiple(α, a, b), s, α.of_nat(1))


@define("Finset.gcd {α β : Type} [GCDMonoid α] (s : Finset β) (f : β → α) : α")
def gcd_over(α: LeanType, s: Iterable[Value], f: Function) -> int:
    return gcd_of_all(α, map(f, s))


@define("Finset.lcm {α β : Type} [GCDMonoid α] (s : Finset β) (f : β → α) : α")
def lcm_over(α: LeanType, s: Iterable[Value], f: Function) -> int:
    return lcm_of_all(α, map(f, s))


@define("Nat.xgcd (x y : ℕ) : ℤ × ℤ")
def bezout(x: int, y: int) -> tuple[int, int]:
    row, other = (x, 1, 0), (y, 0, 1)
    while row[0]:
        spend(4)
        quotient = other[0] // row[0]
        row, other = (
            tuple(b - quotient * a for a, b in counted(zip(row, other, strict=True), 4)),
            row,
        )
    return other[1], other[2]
