"""The characteristic of a ring."""

from __future__ import annotations

from ..base import LeanType
from ..classes import computed_class, holds
from ..numbers._factoring import is_prime
from ..registry import define
from ..values import Undecided
from ..work import counted


@computed_class("CharP (R : Type) [Operations R] (p : ℕ) : Prop")
def has_characteristic(R: LeanType, p: int) -> bool:
    return characteristic(R) == p


@define("ringChar (R : Type) [NonAssocSemiring R] : ℕ", undecidable=True)
def characteristic(R: LeanType) -> int:
    if R.head == "ZMod":
        return R.args[0]
    if holds("CharZero", R):
        return 0
    if not holds("Ring", R):
        raise Undecided(f"the characteristic of {R} is not known")
    return next(n for n in counted(range(1, R.cardinality() + 1), 6) if R.of_nat(n) == R.of_nat(0))


@computed_class("ExpChar (R : Type) [Operations R] (q : ℕ) : Prop")
def has_exponential_characteristic(R: LeanType, q: int) -> bool:
    found = characteristic(R)
    return q == 1 if found == 0 else q == found and is_prime(q)
