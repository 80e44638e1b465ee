"""The value of `TopologicalSpace X`.

On a finite type, a topology is the least open set around each point. Sierpiński's space, with the
open sets ∅, {1} and {0, 1}, is `{0: {0, 1}, 1: {1}}`. A point is in the closure of a set if its
least open set meets that set, and everything else follows from closures.

Of the topologies on an infinite type, the discrete one and that of ℝ are understood.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from enum import Enum, auto
from functools import cached_property

from ..base import LeanType
from ..sets.set_values import LeanSet
from ..values import Undecided, Value
from ..work import spend

Near = Mapping[Value, frozenset[Value]]

UNITS_PER_POINT = 6
"""The work of one comparison of two small sets."""


class Kind(Enum):
    FINITE = auto()
    DISCRETE = auto()
    """On an infinite type."""
    STANDARD = auto()
    """The one that Mathlib gives to an infinite type such as ℝ or ℂ."""
    OTHER = auto()


class Topology:
    def __init__(self, carrier: LeanType, kind: Kind, near: Near | None = None) -> None:
        self.carrier = carrier
        self.kind = kind
        self._near = near

    @staticmethod
    def by_points(
        carrier: LeanType, is_near: Callable[[Value, Value], bool], otherwise: Kind = Kind.OTHER
    ) -> Topology:
        """`is_near(x, y)` says that every open set around `x` holds `y`."""
        if not carrier.finite:
            return Topology(carrier, otherwise)
        points = carrier.values
        spend(UNITS_PER_POINT * len(points) ** 2)
        near = {x: frozenset(y for y in points if is_near(x, y)) for x in points}
        return Topology(carrier, Kind.FINITE, near)

    @staticmethod
    def discrete(carrier: LeanType) -> Topology:
        return Topology.by_points(carrier, lambda x, y: x == y, Kind.DISCRETE)

    @property
    def near(self) -> Near:
        if self._near is None:
            raise Undecided(f"this topology on {self.carrier} is not analysed")
        spend(UNITS_PER_POINT * len(self._near))
        return self._near

    @cached_property
    def is_discrete(self) -> bool:
        """True only if it is known to be."""
        if self._near is None:
            return self.kind is Kind.DISCRETE
        return all(len(around) == 1 for around in self._near.values())

    @property
    def is_real(self) -> bool:
        return self.kind is Kind.STANDARD and self.carrier.head == "Real"

    def around(self, x: Value) -> frozenset[Value]:
        """The least open set that holds a point."""
        return frozenset([x]) if self.kind is Kind.DISCRETE else self.near[x]

    def open_sets(self) -> list[frozenset[Value]]:
        found = {frozenset[Value](): None}
        for around in self.near.values():
            spend(UNITS_PER_POINT * len(found))
            found |= dict.fromkeys(each | around for each in list(found))
        return sorted(found, key=len)

    def components(self, points: Iterable[Value]) -> list[frozenset[Value]]:
        """The connected parts of a finite set."""
        inside = frozenset(points)
        found: list[frozenset[Value]] = []
        for x in inside:
            spend(UNITS_PER_POINT * (len(found) + 1))
            around = self.around(x) & inside
            met = [part for part in found if not part.isdisjoint(around)]
            found = [*(part for part in found if part not in met), around.union(*met)]
        return found

    def is_finer(self, other: Topology) -> bool:
        if self.is_discrete or self is other:
            return True
        theirs = other.near
        return all(around <= theirs[x] for x, around in self.near.items())

    def __eq__(self, other: Value) -> bool:
        if self.kind is other.kind and self.kind in (Kind.DISCRETE, Kind.STANDARD):
            return True
        return self.is_finer(other) and other.is_finer(self)

    def __hash__(self) -> int:
        return hash(frozenset(self._near.items())) if self._near else 0


def generated(carrier: LeanType, sets: Sequence[LeanSet]) -> Topology:
    """The coarsest topology in which these sets are open."""

    def is_near(x: Value, y: Value) -> bool:
        return all(each.contains(y) for each in sets if each.contains(x))

    return Topology.by_points(carrier, is_near)


def all_topologies(points: Sequence[Value]) -> Iterator[Near]:
    """Each on a finite set once: they are its preorders, built a point at a time.

    The new point needs an open set below it and a closed set above it, with all of the one near all
    of the other.
    """
    if not points:
        yield {}
        return
    *earlier, new = points
    for near in all_topologies(earlier):
        opens = Topology(LeanType(), Kind.FINITE, near).open_sets()
        for below in opens:
            spend(UNITS_PER_POINT * len(opens) * len(points))
            for above in (frozenset(earlier) - each for each in reversed(opens)):
                if all(below <= near[x] for x in above):
                    grown = {x: near[x] | {new} if x in above else near[x] for x in earlier}
                    yield grown | {new: below | {new}}
