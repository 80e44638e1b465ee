"""Casts and numerals."""

from __future__ import annotations

from fractions import Fraction

from ..base import LeanType
from ..classes import computed_class
from ..registry import alias, define, inline
from ..values import Value
from .types import INT, RAT


@define("Coe.coe {α β : Type} (a : α) : β")
def coerce(α: LeanType, β: LeanType, a: Value) -> Value:
    if α.head in ("Subtype", "Units") and α.args[0] == β:
        return a
    if β.head == "Pi" and not α.traits.rational:
        return α.as_function(a)
    return β.cast(a, α)


@define("protected Nat.cast {R : Type} [NatCast R] (n : ℕ) : R")
def cast_natural(R: LeanType, n: int) -> Value:
    return R.of_nat(n)


@define("protected Int.cast {R : Type} [IntCast R] (n : ℤ) : R")
def cast_integer(R: LeanType, n: int) -> Value:
    return R.cast(n, INT)


@define("protected Rat.cast {K : Type} [RatCast K] (q : ℚ) : K")
def cast_rational(K: LeanType, q: Fraction) -> Value:
    return K.cast(q, RAT)


inline("OfNat.ofNat {α : Type} (n : ℕ) [Numerals α] : α", "{α}.of_nat({n})")
alias("protected NatCast.natCast {R : Type} [NatCast R] (n : ℕ) : R", "Nat.cast n")
alias("protected IntCast.intCast {R : Type} [IntCast R] (n : ℤ) : R", "Int.cast n")


@computed_class("NeZero {α : Type} [Operations α] (n : α) : Prop")
def _is_not_zero(α: LeanType, n: Value) -> bool:
    return n != α.of_nat(0)
