"""The classes that relate the actions of two rings, or say that an action has no torsion."""

from __future__ import annotations

from ..base import LeanType
from ..classes import computed_class, holds
from ..probing import always
from ..values import Value


def _acts_alike(M: LeanType, *scalars: LeanType) -> bool:
    """Whether these are one commutative ring, or ℕ or ℤ, acting on a module in the usual way."""
    others = {R for R in scalars if not R.traits.euclidean}
    is_plain = not M.finite and all(holds("Module", R, M) for R in scalars)
    return is_plain and len(others) <= 1 and all(holds("CommSemiring", R) for R in others)


@computed_class("IsScalarTower (R S M : Type) [SMul R S] [SMul S M] [SMul R M] : Prop")
def is_tower(R: LeanType, S: LeanType, M: LeanType) -> bool:
    def law(r: Value, s: Value, x: Value) -> bool:
        return M.smul(S.smul(r, s, R), x, S) == M.smul(r, M.smul(s, x, S), R)

    return (_acts_alike(M, R, S) and holds("Algebra", R, S)) or always(law, R, S, M)


@computed_class("SMulCommClass (R S M : Type) [SMul R M] [SMul S M] : Prop")
def actions_commute(R: LeanType, S: LeanType, M: LeanType) -> bool:
    def law(r: Value, s: Value, x: Value) -> bool:
        return M.smul(r, M.smul(s, x, S), R) == M.smul(s, M.smul(r, x, R), S)

    return _acts_alike(M, R, S) or always(law, R, S, M)


@computed_class("NoZeroSMulDivisors (R M : Type) [SMul R M] : Prop")
def has_no_torsion(R: LeanType, M: LeanType) -> bool:
    def law(r: Value, x: Value) -> bool:
        return r == R.of_nat(0) or x == M.of_nat(0) or M.smul(r, x, R) != M.of_nat(0)

    return (holds("Field", R) and holds("Module", R, M)) or always(law, R, M)
