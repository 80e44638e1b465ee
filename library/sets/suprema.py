"""Infima and suprema, with Mathlib's values where there is none."""

from __future__ import annotations

from functools import reduce

from ..base import LeanType
from ..classes import holds
from ..core.types import NAT
from ..core.types.scalars import as_type
from ..junk import empty_extremum
from ..registry import define, export
from ..values import Function, Unsupported, Value
from .set_algebra import complement, image, union
from .set_operations import (
    intersection_of_all,
    intersection_over,
    set_range,
    union_of_all,
    union_over,
)
from .set_values import LeanSet

_ZERO_IF_EMPTY = ("Nat", "Int", "Real", "NNReal")
_COMPLETE = ("Prop", "Bool", "Fin", "ENNReal", "EReal", "SimpleGraph")


def _is_extended_nat(α: LeanType) -> bool:
    return α.head == "WithTop" and α.args[0] == NAT


def _of_reals(s: LeanSet, side: int) -> Value:
    from ..analysis.quantifiers import extreme  # analysis is built on sets

    return extreme(s, side)


def _is_complete(α: LeanType) -> bool:
    """A finite model of a conditionally complete lattice is given the extrema of a complete one."""
    return holds("CompleteLattice", α) or (α.finite and holds("ConditionallyCompleteLattice", α))


def _of_empty(α: LeanType, end: str) -> Value:
    if α.head in _ZERO_IF_EMPTY:
        return α.of_nat(0)
    if α.head in _COMPLETE or _is_extended_nat(α) or _is_complete(α):
        return getattr(α, end)()
    raise Unsupported(f"the infimum or supremum of the empty set of {α}")


@define(
    "InfSet.sInf {α : Type} [InfSet α] (s : Set α) : α",
    undecidable=True,
    junk=empty_extremum("sInf"),
)
def infimum(α: LeanType, s: LeanSet) -> Value:
    if α.head == "Set":
        return intersection_of_all(α.args[0], s)
    if α.head in ("Nat", "Int"):
        return next(filter(s.contains, s.rising()), 0)
    if _is_extended_nat(α) and s.candidates() is None:
        finite_part = LeanSet(NAT, lambda n: s.contains((n,)))
        return (infimum(NAT, finite_part),)
    if α.head == "Real" and s.candidates() is None:
        return _of_reals(s, -1)
    members = s.members()
    return reduce(α.min, members) if members else _of_empty(α, "top")


@define(
    "SupSet.sSup {α : Type} [SupSet α] (s : Set α) : α",
    undecidable=True,
    junk=empty_extremum("sSup"),
)
def supremum(α: LeanType, s: LeanSet) -> Value:
    if α.head == "Set":
        return union_of_all(α.args[0], s)
    found = s.candidates()
    if found is None and α.head == "Real":
        return _of_reals(s, 1)
    if found is None and α.head == "Nat" and s.infinite:
        return 0
    if found is None and _is_extended_nat(α) and (s.infinite or s.contains(None)):
        return None
    if found is not None and α.head in ("Nat", "Int"):
        ordered = found if isinstance(found, range) and found.step > 0 else sorted(found)
        return next(filter(s.contains, reversed(ordered)), 0)
    members = s.members()
    return reduce(α.max, members) if members else _of_empty(α, "bot")


@define("iInf {α : Type} {ι : Sort*} [InfSet α] (s : ι → α) : α", undecidable=True)
def indexed_infimum(α: LeanType, ι: LeanType | bool, s: Function) -> Value:
    values = set_range(α, ι, s)
    has_floor = α.head == "Nat" or _is_extended_nat(α)
    if has_floor and not as_type(ι).finite and values.contains(α.bot()):
        return α.bot()
    return infimum(α, values)


@define("iSup {α : Type} {ι : Sort*} [SupSet α] (s : ι → α) : α", undecidable=True)
def indexed_supremum(α: LeanType, ι: LeanType | bool, s: Function) -> Value:
    return supremum(α, set_range(α, ι, s))


def _guarded_values(α: LeanType, indices: LeanSet, f: Function, end: str) -> LeanSet:
    """An index outside the set still counts, with the value of an empty infimum or supremum."""
    inside = image(α, f, indices)
    outside = complement(indices).nonempty()
    return union(inside, LeanSet.of(α, [_of_empty(α, end)])) if outside else inside


def guarded_infimum(α: LeanType, indices: LeanSet, f: Function) -> Value:
    """`⨅ i ∈ indices, f i`. In ℕ it is 0 as soon as one index is left out."""
    if α.head == "Set":
        return intersection_over(α.args[0], indices, f)
    if α.head == "Nat" and complement(indices).nonempty():
        return 0
    values = _guarded_values(α, indices, f, "top")
    return 0 if α.head == "Nat" and values.contains(0) else infimum(α, values)


def infimum_of_rising(α: LeanType, indices: LeanSet, cast: Function) -> Value:
    """`⨅ n ∈ indices, ↑n` for `n : ℕ`. In `ℕ∞` and its like, the least index settles it."""
    if not (_is_extended_nat(α) or α.head in ("ENNReal", "EReal")):
        return guarded_infimum(α, indices, cast)
    return next(map(cast, filter(indices.contains, indices.rising())), α.top())


def guarded_supremum(α: LeanType, indices: LeanSet, f: Function) -> Value:
    """`⨆ i ∈ indices, f i`."""
    if α.head == "Set":
        return union_over(α.args[0], indices, f)
    return supremum(α, _guarded_values(α, indices, f, "bot"))


export("InfSet.sInf", "sInf")
export("SupSet.sSup", "sSup")
