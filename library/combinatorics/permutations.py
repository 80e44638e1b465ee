"""Permutations: cycles, signs, and the rotations of `Fin n`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import lru_cache, reduce
from itertools import pairwise

from ..base import LeanType
from ..core.types import FinType
from ..registry import define
from ..sets.equivs import Bijection, EquivType, identity, swap
from ..sets.multisets import Bag
from ..sets.set_values import LeanSet
from ..values import Function, Value
from ..work import counted, spend


def _moved(α: LeanType, f: Function) -> list[Value]:
    known = getattr(f, "moved", None)
    return [x for x in counted(α.values, 3) if f(x) != x] if known is None else list(known)


def _orbit(f: Function, start: Value) -> list[Value]:
    points = [start]
    while (following := f(points[-1])) != start:
        spend(3)
        points.append(following)
    return points


def cycles(α: LeanType, f: Function) -> Iterator[list[Value]]:
    """The orbits of more than one point."""
    seen: set[Value] = set()
    for start in _moved(α, f):
        if start not in seen:
            seen.update(orbit := _orbit(f, start))
            yield orbit


def _cycle_through(α: LeanType, f: Function, x: Value) -> list[Value]:
    return next((orbit for orbit in cycles(α, f) if x in orbit), [x])


def _restricted(α: LeanType, f: Function, points: Iterable[Value]) -> Value:
    return Bijection.moving(α, {x: f(x) for x in points})


@define("Equiv.Perm.support {α : Type} (f : Equiv.Perm α) : Finset α")
def support(α: LeanType, f: Function) -> frozenset[Value]:
    return frozenset(_moved(α, f))


@define("Equiv.Perm.IsCycle {α : Type} (f : Equiv.Perm α) : Prop")
def is_cycle(α: LeanType, f: Function) -> bool:
    return len(cycle_type(α, f)) == 1


@define("Equiv.Perm.IsSwap {α : Type} (f : Equiv.Perm α) : Prop")
def is_swap(α: LeanType, f: Function) -> bool:
    return len(_moved(α, f)) == 2


@define("Equiv.Perm.IsThreeCycle {α : Type} (f : Equiv.Perm α) : Prop")
def is_three_cycle(α: LeanType, f: Function) -> bool:
    return len(_moved(α, f)) == 3


@define("Equiv.Perm.SameCycle {α : Type} (f : Equiv.Perm α) (x y : α) : Prop")
def same_cycle(α: LeanType, f: Function, x: Value, y: Value) -> bool:
    return y in _cycle_through(α, f, x)


@define("Equiv.Perm.Disjoint {α : Type} (f g : Equiv.Perm α) : Prop")
def disjoint(α: LeanType, f: Function, g: Function) -> bool:
    return all(g(x) == x for x in _moved(α, f))


@define("Equiv.Perm.cycleOf {α : Type} (f : Equiv.Perm α) (x : α) : Equiv.Perm α")
def cycle_of(α: LeanType, f: Function, x: Value) -> Value:
    return _restricted(α, f, _cycle_through(α, f, x))


@define("Equiv.Perm.cycleFactorsFinset {α : Type} (f : Equiv.Perm α) : Finset (Equiv.Perm α)")
def cycle_factors(α: LeanType, f: Function) -> frozenset[Value]:
    return frozenset(_restricted(α, f, orbit) for orbit in cycles(α, f))


@define("Equiv.Perm.cycleType {α : Type} (f : Equiv.Perm α) : Multiset ℕ")
def cycle_type(α: LeanType, f: Function) -> Bag:
    return Bag(map(len, cycles(α, f)))


@define("Equiv.Perm.toList {α : Type} (p : Equiv.Perm α) (x : α) : List α")
def to_list(p: Function, x: Value) -> tuple[Value, ...]:
    return () if p(x) == x else tuple(_orbit(p, x))


@define("Equiv.Perm.sign {α : Type} (f : Equiv.Perm α) : Units ℤ")
def sign(α: LeanType, f: Function) -> int:
    return -1 if sum(len(orbit) - 1 for orbit in cycles(α, f)) % 2 else 1


@define("derangements (α : Type) : Set (Equiv.Perm α)")
def derangements(α: LeanType) -> LeanSet:
    return LeanSet(EquivType(α, α), lambda f: len(_moved(α, f)) == α.cardinality())


@define("List.formPerm {α : Type} (l : List α) : Equiv.Perm α")
def form_permutation(α: LeanType, l: tuple[Value, ...]) -> Value:
    swaps = (swap(α, a, b) for a, b in pairwise(l))
    return reduce(EquivType(α, α).mul, swaps, identity(α))


def _on_fin(n: int, function: Function) -> Value:
    return Bijection.of_table(FinType(n), map(function, FinType(n).values))


@lru_cache(maxsize=64)
def _rotation(n: int) -> Value:
    return _on_fin(n, lambda i: (i + 1) % n)


@define("finRotate (n : ℕ) : Equiv.Perm (Fin n)")
def rotation(n: int) -> Value:
    return _rotation(n)


@define("Fin.revPerm {n : ℕ} : Equiv.Perm (Fin n)")
def reversal(n: int) -> Value:
    return _on_fin(n, lambda i: n - 1 - i)


@define("Fin.cycleRange {n : ℕ} (i : Fin n) : Equiv.Perm (Fin n)")
def cycle_range(n: int, i: int) -> Value:
    return _on_fin(n, lambda j: (j + 1) % (i + 1) if j <= i else j)
