"""Infima and suprema, with Mathlib's values where there is none, and searches through ℕ."""

from __future__ import annotations

from functools import reduce
from itertools import count
from types import FunctionType
from typing import Any

from ..base import LeanType
from ..classes import holds
from ..core.types import NAT
from ..junk import empty_extremum
from ..numbers._factoring import nth_prime
from ..numbers.primes import count_primes_below, nat_prime
from ..registry import define, export, recognise
from ..values import Function, Undecided, Unsupported, Value
from .big_operators import index_type
from .set_operations import (
    intersection_of_all,
    intersection_over,
    set_of,
    set_range,
    union_of_all,
    union_over,
)
from .set_type import complement, image, union
from .set_values import LeanSet

FIND_FUEL = 20_000_000
"""`Nat.find` comes with a proof that its search ends, so it goes much further than others."""
MAX_REMEMBERED = 64
"""For how many predicates `Nat.nth` keeps the members that it has found."""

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
    if has_floor and not index_type(ι).finite and values.contains(α.bot()):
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
    values = _guarded_values(α, indices, f, "top")
    return 0 if α.head == "Nat" and values.contains(0) else infimum(α, values)


def guarded_supremum(α: LeanType, indices: LeanSet, f: Function) -> Value:
    """`⨆ i ∈ indices, f i`."""
    if α.head == "Set":
        return union_over(α.args[0], indices, f)
    return supremum(α, _guarded_values(α, indices, f, "bot"))


export("InfSet.sInf", "sInf")
export("SupSet.sSup", "sSup")


@define("protected Nat.find {p : ℕ → Prop} (H : ∃ n, p n) : ℕ", undecidable=True)
def find(p: Function) -> int:
    for found in filter(p, range(FIND_FUEL)):
        return found
    raise Undecided(f"`Nat.find` found nothing below {FIND_FUEL:,}")


# `Nat.find` takes its predicate from the statement of the lemma that it is given.
for _lemma in (
    "Nat.exists_infinite_primes (n : ℕ) : ∃ p : ℕ, n ≤ p ∧ Nat.Prime p",
    "exists_nat_gt {R : Type} [Semiring R] [PartialOrder R] (x : R) : ∃ n : ℕ, x < (n : R)",
    "exists_nat_ge {R : Type} [Semiring R] [PartialOrder R] (x : R) : ∃ n : ℕ, x ≤ (n : R)",
    "Infinite.exists_notMem_finset {α : Type} (s : Finset α) : ∃ x : α, x ∉ s",
):
    recognise(_lemma)


@define("Nat.findGreatest (P : ℕ → Prop) (n : ℕ) : ℕ")
def find_greatest(P: Function, n: int) -> int:
    return next(filter(P, range(n, 0, -1)), 0)


def _bare(p: Any) -> Any:
    """The Python function inside a predicate, however it was wrapped."""
    p = p.contains if isinstance(p, LeanSet) else p
    return getattr(p, "func", p)


@define("Nat.count (p : ℕ → Prop) (n : ℕ) : ℕ")
def count_below(p: Function, n: int) -> int:
    if _bare(p) is nat_prime:
        return count_primes_below(n)
    return sum(1 for _ in filter(p, range(n)))


_remembered: dict[Any, tuple[Any, list[int]]] = {}


def _members_so_far(p: Function) -> list[int]:
    """A list that lasts between calls if the predicate is a function with no free variables."""
    function = _bare(p)
    if not isinstance(function, FunctionType) or function.__closure__ or function.__defaults__:
        return []
    if len(_remembered) > MAX_REMEMBERED:
        _remembered.clear()
    key = (id(function.__code__), id(function.__globals__))
    return _remembered.setdefault(key, (function, []))[1]  # the function keeps both ids in use


@define("Nat.nth (p : ℕ → Prop) (n : ℕ) : ℕ", undecidable=True)
def nth(p: Function, n: int) -> int:
    if _bare(p) is nat_prime:
        return nth_prime(n)
    s = set_of(NAT, p)
    if s.candidates() is not None:
        members = enumerate(filter(s.contains, s.rising()))
        return next((member for index, member in members if index == n), 0)
    found = _members_so_far(p)
    while len(found) <= n:
        start = found[-1] + 1 if found else 0
        later = LeanSet(NAT, s.contains, stream=lambda start=start: count(start), ascending=True)
        found.append(infimum(NAT, later))
    return found[n]
