"""Making and inverting units. A unit is represented by its value in the monoid."""

from __future__ import annotations

from ..base import LeanType
from ..numbers.modular import UnitsType, unit_inverse
from ..registry import define, inline
from ..values import Value

inline("Units.mk0 {G : Type} [Zero G] (a : G) (ha : a ≠ 0) : Units G", "{a}")
inline("Units.mkOfMulEqOne {α : Type} [Monoid α] (a b : α) (hab : a * b = 1) : Units α", "{a}")


@define("Units.inv {α : Type} [Monoid α] (self : Units α) : α", undecidable=True)
def inverse_of_unit(α: LeanType, self: Value) -> Value:
    return UnitsType(α).inv(self)


@define("Ring.inverse {M : Type} [MonoidWithZero M] (x : M) : M", undecidable=True)
def inverse_or_zero(M: LeanType, x: Value) -> Value:
    found = unit_inverse(M, x)
    return M.of_nat(0) if found is None else found[0]
