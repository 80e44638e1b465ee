"""Filters on the number types: those that are a few points and a few ways of running off."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import count

from ..base import LeanType
from ..classes import container, instance
from ..core.types.tiers import atom, has_values
from ..kleene import both
from ..registry import define
from ..sets.set_algebra import everything
from ..sets.set_values import LeanSet
from ..traits import Equality, Traits, declare_type
from ..values import Function, Undecided, Value, for_all, for_some
from ..work import counted
from .calculus.derivatives import sides_within
from .growth.ends import BOTTOM, TOP, End, eventually
from .reading import POINT, indicator, variable_of

MAX_SIZE = 8
"""Of the points whose `pure` filters are listed, in a finite type."""


@dataclass(frozen=True, eq=False)
class Filter:
    """The supremum of `pure` points and ends, or else the principal filter of `region`."""

    element: LeanType
    text: str
    points: tuple[Value, ...] = ()
    ends: tuple[End, ...] = ()
    region: LeanSet | None = None
    center: tuple[Value] | None = None
    """The point of which it is the neighbourhoods, outside ℕ and ℤ."""

    def as_source(self) -> Filter:
        """Itself, if its points and ends are all of it. Those of `𝓝 z` in ℂ are not listed."""
        if self.center and self.element.head != "Real":
            raise Undecided(f"limits at a point of {self.element} are not analysed")
        return self

    def every_point(self, holds: Function) -> bool:
        return for_all(self.points, holds) if self.region is None else self.region.every(holds)

    def has_point(self, value: Value) -> bool:
        """Whether every set of the filter holds it."""
        if self.region is not None:
            return self.region.contains(value)
        return for_some(self.points, lambda point: point == value)

    def le(self, other: Filter) -> bool:
        if self.center and other.center:
            return self.center == other.center

        def is_inside(end: End) -> bool:
            if other.region is None:
                return for_some(other.as_source().ends, end.same)
            return eventually(indicator(other.region), variable_of(self.element), end)

        points = self.as_source().every_point
        return both(lambda: points(other.has_point), lambda: for_all(self.ends, is_inside))

    def __eq__(self, other: Value) -> bool:
        return self is other or both(lambda: self.le(other), lambda: other.le(self))

    def __hash__(self) -> int:
        return 0


class FilterType(LeanType):
    head = "Filter"

    def __init__(self, element: LeanType) -> None:
        self.element = element
        self.args = (element,)

    def tier(self, size: int) -> Iterable[Value]:
        element = self.element
        if size == 0:
            yield self.bot()
            yield from [at_top(element)] if element.head in ("Nat", "Int", "Real") else []
        if size == 1:
            # With fewer than two points, `⊤` is `⊥` or a `pure` filter.
            yield from [self.top()] if has_values(element, 2) else []
            yield from [at_bottom(element)] if element.head in ("Int", "Real") else []
        for value in element.tier(size - 1) if size else ():
            yield self.pure(value)
            if element.head == "Real":
                yield neighbourhoods(element, value)
                text = (
                    f"nhdsWithin {atom(element.show(value))} (Set.Ioi {atom(element.show(value))})"
                )
                yield Filter(element, text, ends=(End(value, 1),))

    def elements(self) -> Iterator[Value]:
        sizes = range(MAX_SIZE) if self.element.finite else count()
        return (found for size in counted(sizes) for found in self.tier(size))

    def show(self, value: Filter) -> str:
        return value.text

    def pure(self, value: Value) -> Filter:
        return Filter(self.element, f"pure {atom(self.element.show(value))}", (value,))

    def bot(self) -> Filter:
        return Filter(self.element, "⊥")

    def top(self) -> Filter:
        return Filter(self.element, "⊤", region=everything(self.element))

    def le(self, a: Filter, b: Filter) -> bool:
        return a.le(b)

    def mem(self, container: Filter, item: LeanSet) -> bool:
        return container.le(principal(self.element, item))


declare_type(
    "Filter (α : Type)", FilterType, traits=Traits(inhabited=True, equality=Equality.INEXACT)
)
instance("Filter α", "LE Bot Top")
container("Filter α", "Set α")


@define("Filter.atTop {α : Type} [Preorder α] : Filter α", undecidable=True)
def at_top(α: LeanType) -> Filter:
    if not (α.traits.ordered and α.traits.faithful):
        raise Undecided(f"`atTop` in {α} is not analysed")
    return Filter(α, "Filter.atTop", ends=(TOP,))


@define("Filter.atBot {α : Type} [Preorder α] : Filter α", undecidable=True)
def at_bottom(α: LeanType) -> Filter:
    if not (α.traits.ordered and α.traits.signed):
        raise Undecided(f"`atBot` in {α} is not analysed")
    return Filter(α, "Filter.atBot", ends=(BOTTOM,))


@define("Filter.cofinite {α : Type} : Filter α", undecidable=True)
def cofinite(α: LeanType) -> Filter:
    if not α.finite and not α.traits.whole:
        raise Undecided(f"`cofinite` in {α} is not analysed")
    ends = () if α.finite else (TOP, BOTTOM) if α.traits.signed else (TOP,)
    return Filter(α, "Filter.cofinite", ends=ends)


def need_standard_topology(X: LeanType, standard: bool) -> None:
    """`standard` is the value of a constant's argument `[standard : StandardTopology X]`."""
    if X.finite or not standard:
        raise Undecided(f"limits in {X} are not analysed in this topology")


@define(
    "Filter.cocompact (X : Type) [Operations X] [standard : StandardTopology X] : Filter X",
    undecidable=True,
)
def cocompact(X: LeanType, standard: bool) -> Filter:
    need_standard_topology(X, standard)
    if X.head != "Real" and not X.traits.whole:
        raise Undecided(f"`cocompact` in {X} is not analysed")
    return (
        Filter(X, f"Filter.cocompact {X}", ends=(TOP, BOTTOM)) if X.head == "Real" else cofinite(X)
    )


@define("Filter.principal {α : Type} (s : Set α) : Filter α")
def principal(α: LeanType, s: LeanSet) -> Filter:
    return Filter(α, "Filter.principal …", region=s)


def neighbourhoods(X: LeanType, x: Value) -> Filter:
    if X.traits.whole:
        return Filter(X, f"nhds {atom(X.show(x))}", (x,))
    if X.head not in ("Real", "Rat", "NNReal", "Complex"):
        raise Undecided(f"the topology of {X} is not known")
    ends = (End(x, -1), End(x, 1)) if X.head == "Real" else ()
    text = f"nhds {atom(X.show(x))}" if isinstance(x, Fraction) else "nhds …"
    return Filter(X, text, (x,), ends, center=(x,))


def neighbourhoods_within(X: LeanType, x: Value, s: LeanSet) -> Filter:
    sides = sides_within(indicator(s), POINT, x) if X.head == "Real" else []
    neighbourhoods(X, x).as_source()
    ends = tuple(End(x, side) for side in sides)
    return Filter(X, "nhdsWithin …", (x,) * s.contains(x), ends)


@define("Filter.NeBot {α : Type} (f : Filter α) : Prop", undecidable=True)
def is_proper(f: Filter) -> bool:
    return bool(f.points or f.ends) if f.region is None else f.region.nonempty()
