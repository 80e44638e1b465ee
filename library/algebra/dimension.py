"""Dimension and linear independence."""

from __future__ import annotations

from ..base import LeanType
from ..classes import computed_class, holds
from ..registry import define, export
from ..values import Function, Undecided, check_items
from ..work import spend
from . import _theories as theories
from ._coordinates import coordinates, echelon, over_field
from ._hom_types import HomType
from ._subobject_types import MembersType
from .cosets import CosetType


@define("Module.finrank (R M : Type) [Semiring R] [Module R M] : ℕ", undecidable=True)
def finite_rank(R: LeanType, M: LeanType) -> int:
    if R.finite and M.finite and holds("Field", R):
        size, base = M.cardinality(), R.cardinality()
        return next(rank for rank in range(size) if base**rank == size)
    if holds("Field", R):
        if (
            isinstance(M, MembersType)
            and M.owner.theory.scalars == R
            and M.owner.theory.binary == ("add",)
        ):
            frame, points = over_field(R, M.carrier), M.owner.spanning()
            if frame and points is not None:
                return len(echelon(R, map(frame.of, points)))
        if isinstance(M, CosetType) and over_field(R, M.carrier):
            return finite_rank(R, M.carrier) - finite_rank(R, MembersType(*M.args))
        if isinstance(M, HomType) and M.head == "LinearMap" and M.args[0] == R:
            return finite_rank(R, M.source) * finite_rank(R, M.target)
    frame = coordinates(R, M)
    if frame is None or not holds("CommRing", R) or R.of_nat(0) == R.of_nat(1):
        raise Undecided(f"the rank of {M} over {R} is not known")
    return frame.dimension


export("Module.finrank", "FiniteDimensional.finrank")


def _is_finitely_generated(R: LeanType, M: LeanType) -> bool:
    if M.finite or coordinates(R, M):
        return True
    if M.infinite and R.finite:
        return False
    return finite_rank(R, M) >= 0


computed_class("protected Module.Finite (R M : Type) [Module R M] : Prop")(_is_finitely_generated)
computed_class("FiniteDimensional (R M : Type) [Module R M] : Prop")(_is_finitely_generated)


@computed_class("protected Module.Free (R M : Type) [Module R M] : Prop")
def is_free(R: LeanType, M: LeanType) -> bool:
    if holds("Field", R) or coordinates(R, M) or M.cardinality() == 1:
        return True
    points = theories.generators(M, theories.ADD_MONOID.over(R), M.values)
    if R.cardinality() ** len(points) == M.cardinality():
        return True
    if all(R.cardinality() ** rank != M.cardinality() for rank in range(M.cardinality())):
        return False
    raise Undecided(f"whether {M} is free is not known")


@define(
    "LinearIndependent {ι : Type} (R : Type) {M : Type} [Semiring R] [Module R M] (v : ι → M)"
    " : Prop",
    undecidable=True,
)
def is_independent(ι: LeanType, R: LeanType, M: LeanType, v: Function) -> bool:
    if ι.infinite and M.finite and R.of_nat(0) != R.of_nat(1):
        return False
    vectors = list(map(v, ι.values))
    if not R.finite and (frame := over_field(R, M)):
        return len(echelon(R, map(frame.of, vectors))) == len(vectors)
    sums = {M.of_nat(0)}
    for vector in vectors:
        before = len(sums)
        spend(check_items(before * R.cardinality()))
        sums = {M.add(total, M.smul(r, vector, R)) for total in sums for r in R.values}
        if len(sums) < before * R.cardinality():
            return False
    return True
