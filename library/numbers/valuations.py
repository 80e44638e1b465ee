"""How often one number divides another: `multiplicity` and the p-adic valuations."""

from __future__ import annotations

from fractions import Fraction

from ..base import LeanType
from ..registry import define, internal
from ..values import Undecided
from ._factoring import valuation
from .divisibility import need_integers


@define("emultiplicity {α : Type} [Monoid α] (a b : α) : ENat")
def extended_multiplicity(α: LeanType, a: int, b: int) -> tuple[int] | None:
    need_integers(α, "a multiplicity")
    if b == 0 or abs(a) == 1:
        return None
    return (valuation(abs(a), abs(b)) if a else 0,)


@define("multiplicity {α : Type} [Monoid α] (a b : α) : ℕ")
def multiplicity(α: LeanType, a: int, b: int) -> int:
    return (extended_multiplicity(α, a, b) or (1,))[0]


@define("multiplicity? {α : Type} [Monoid α] (a b : α) : ℕ", undecidable=True)
def multiplicity_in_any_release(α: LeanType, a: int, b: int) -> int:
    found = extended_multiplicity(α, a, b)
    if found is None:
        raise Undecided("an infinite `multiplicity` is 1 up to Lean 4.33, and 0 from 4.35")
    return found[0]


@define("FiniteMultiplicity {α : Type} [Monoid α] (a b : α) : Prop")
def finite_multiplicity(α: LeanType, a: int, b: int) -> bool:
    return extended_multiplicity(α, a, b) is not None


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


internal("multiplicity?")
