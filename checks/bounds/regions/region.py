"""Regions: at run time, where the values that satisfy a condition can lie.

For `x < 20 ∧ x % 3 = 1`, `meet(below(20), congruent(1, 3))` is every third integer up to 19.
A region never misses such a value, and may hold others, so the condition is still tested.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from heapq import merge
from itertools import combinations, count, islice
from math import comb, gcd
from typing import Any

from ....library import constants
from ....library.base import LeanType
from ....library.kleene import UNGUARDED
from ....library.values import Undecided, Value
from ....library.work import counted, spend

MAX_LISTED = 200_000
"""The most values that are listed to describe a region. Past it, the region says less."""
SHORT_RANGE = 48
"""Scanning this many numbers costs about as much as solving for them."""


@dataclass(slots=True)
class Region:
    """The listed `items`, or else the integers from `low` to `high` that are `residue` mod `step`.

    Both ends are inclusive, and None where there is no bound. On a type that is not made of
    integers, a region without `items` says nothing and must not be iterated.
    """

    low: int | None = None
    high: int | None = None
    items: Collection[Value] | None = None
    step: int = 1
    residue: int = 0
    stream: Callable[[], Iterator[Value]] | None = field(default=None, compare=False)
    """Where the rest says nothing: finitely many values that miss none, but may not fit."""
    hints: tuple[Value, ...] = field(default=(), compare=False)
    """Values worth trying first, in a search that has no end."""

    @property
    def finite(self) -> bool:
        return self.items is not None or (self.low is not None and self.high is not None)

    @property
    def size(self) -> int | None:
        """The number of values, or None if they never end."""
        if self.items is not None:
            return len(self.items)
        if self.low is None or self.high is None:
            return None
        return max(0, (self.high - self._first_from(self.low)) // self.step + 1)

    def __contains__(self, value: Value) -> bool:
        if self.items is not None:
            return value in self.items
        return (
            (self.low is None or self.low <= value)
            and (self.high is None or value <= self.high)
            and (self.step == 1 or value % self.step == self.residue)
        )

    def __iter__(self) -> Iterator[Value]:
        """Integers come in order of absolute value: 0, 1, -1, 2, …"""
        if self.items is not None:
            return iter(_smallest_first(self.items))
        first = self._first_from(max(self.low or 0, 0))
        up = _run(first, self.high, self.step)
        if self.low is not None and self.low >= 0:
            return up
        top = -1 if self.high is None else min(self.high, -1)
        down = _run(self._first_from(top + 1) - self.step, self.low, -self.step)
        return merge(up, down, key=abs)

    def _first_from(self, start: int) -> int:
        return start + (self.residue - start) % self.step


EVERYTHING = Region()
NOTHING = Region(items=())


def _run(first: int, last: int | None, step: int) -> Iterator[int]:
    if last is None:
        return count(first, step)
    return iter(range(first, last + (1 if step > 0 else -1), step))


def _smallest_first(items: Collection[Value]) -> Iterable[Value]:
    spend(len(items))
    if len(items) > 1 and type(next(iter(items))) is int:
        spend(2 * len(items))
        return sorted(sorted(items, reverse=True), key=abs)
    return items


def at_least(low: int) -> Region:
    return Region(low)


def at_most(high: int) -> Region:
    return Region(None, high)


def above(start: int) -> Region:
    return Region(start + 1)


def below(end: int) -> Region:
    return Region(None, end - 1)


def only(value: Value) -> Region:
    return Region(items=(value,))


def listed(items: Collection[Value] | None) -> Region:
    """The region of a collection's items. None stands for a collection that cannot be listed."""
    if items is None:
        return EVERYTHING
    if isinstance(items, range) and items.step == 1:
        return Region(items.start, items.stop - 1)
    return Region(items=items if isinstance(items, frozenset) else tuple(dict.fromkeys(items)))


def in_set(members: Any) -> Region:
    return listed(members.candidates())


def in_type(lean_type: LeanType) -> Region:
    try:
        small = lean_type.finite and lean_type.cardinality() <= MAX_LISTED
        return Region(items=lean_type.values) if small else EVERYTHING
    except Undecided:
        return EVERYTHING


def trails(walks: Value, revisiting: bool) -> Region:
    """The walks that repeat no edge; without `revisiting`, the paths and cycles."""
    return at_hand(Region(stream=lambda: walks.trails(revisiting=revisiting)))


def matchings(subgraphs: Any, perfect: bool) -> Region:
    return at_hand(Region(stream=lambda: subgraphs.matchings(perfect=perfect)))


def of_size(lean_type: LeanType, size: int) -> Region:
    return at_hand(Region(stream=lambda: iter(lean_type.tier(size))))


def congruent(residue: int, modulus: int) -> Region:
    return Region(step=abs(modulus), residue=residue % abs(modulus)) if modulus else EVERYTHING


def dividing(number: int) -> Region:
    """The divisors of either sign. Everything divides 0."""
    size = abs(number)
    if size <= SHORT_RANGE:
        return Region(-size, size) if size else EVERYTHING
    divisors = constants()["Nat.divisors"].meaning
    assert divisors is not None
    return Region(items=[sign * divisor for divisor in divisors(size) for sign in (1, -1)])


def subsets(whole: Region, size: int | None) -> Region:
    """The finite sets within a region, or those of them with so many members."""
    available = whole.size
    if available is None or available > MAX_LISTED:
        return EVERYTHING
    if (how_many := 1 << available if size is None else comb(available, size)) > MAX_LISTED:
        return EVERYTHING
    spend(4 * how_many)
    sizes = range(available + 1) if size is None else [size]
    members = tuple(whole)
    return Region(items=[frozenset(c) for k in sizes for c in combinations(members, k)])


def paired(first: Value, seconds: Region) -> Region:
    seconds = at_hand(seconds)
    size = seconds.size
    if size is None or size > MAX_LISTED:
        return EVERYTHING
    return Region(items=[(first, second) for second in seconds])


def attempt(compute: Callable[[], Region]) -> Region:
    """A bound is computed ahead of the conditions that guard it, so it may fail."""
    try:
        return compute()
    except UNGUARDED:
        return EVERYTHING


def first_finite(compute: Callable[[], Region], otherwise: Region = EVERYTHING) -> Region:
    region = attempt(compute)
    return region if region.finite else otherwise


def first_bounded(*computations: Callable[[], Region]) -> Region:
    regions = map(attempt, computations)
    return next((region for region in regions if region.finite or region.stream), EVERYTHING)


def meet(*regions: Region) -> Region:
    """A region that holds whatever lies in all of these."""
    span = Region()
    items = None
    for region in regions:
        if region.items is not None and (items is None or len(region.items) < len(items)):
            items = region.items
        if region.low is not None and (span.low is None or region.low > span.low):
            span.low = region.low
        if region.high is not None and (span.high is None or region.high < span.high):
            span.high = region.high
        if region.step > 1 and not _add_congruence(span, region.step, region.residue):
            return NOTHING
    if items is None:
        return span
    spend(0 if span == EVERYTHING else 2 * len(items))
    return Region(items=items if span == EVERYTHING else [item for item in items if item in span])


def _add_congruence(span: Region, step: int, residue: int) -> bool:
    """The Chinese remainder theorem. Returns False if the two classes do not meet."""
    common = gcd(span.step, step)
    gap, excess = divmod(residue - span.residue, common)
    if excess:
        return False
    factor = step // common
    span.residue += span.step * (gap * pow(span.step // common, -1, factor) % factor)
    span.step *= factor
    return True


def near(*limits: Value) -> Region:
    """Says nothing, but suggests the rationals or reals at, beside and between some limits."""
    between = ((a + b) * Fraction(1, 2) for a, b in combinations(limits, 2))
    beside = (limit + Fraction(step) for limit in limits for step in (0, 1, -1))
    return Region(hints=(*between, *beside))


def join(*regions: Region) -> Region:
    """A region that holds whatever lies in one of these."""
    return _union(regions)


def through(others: Region, given: Callable[[Value], Region]) -> Region:
    """Whatever lies in `given(other)` for some value of another variable."""
    others = at_hand(others)
    size = others.size
    return EVERYTHING if size is None or size > MAX_LISTED else _union(map(given, others))


def _union(regions: Iterable[Region]) -> Region:
    regions = counted(regions, 15)
    items: dict[Value, None] = {}
    spans = []
    for region in regions:
        size = region.size
        if region.items is not None or (size is not None and len(items) + size <= MAX_LISTED):
            items.update(dict.fromkeys(region))
        else:
            spans.append(region)
        if region == EVERYTHING or len(items) > 2 * MAX_LISTED:
            return EVERYTHING
    if not spans:
        return Region(items=tuple(items))
    if any(type(item) is not int for item in items):
        return EVERYTHING
    lows = [*items, *(span.low for span in spans)]
    highs = [*items, *(span.high for span in spans)]
    return Region(_extreme(min, lows), _extreme(max, highs))


def _extreme(choose: Callable[[list[Any]], int], ends: list[Any]) -> int | None:
    return None if None in ends else choose(ends)


def narrowed(numbers: range, solve: Callable[[], Region]) -> Iterable[int]:
    """The numbers of a range that may be solutions. A short range is not worth solving for."""
    if numbers.stop - numbers.start <= SHORT_RANGE:
        return numbers
    return meet(listed(numbers), solve())


def finite_values(region: Region) -> Iterable[Value] | None:
    """A region as the candidates of a set: None unless it is finite."""
    if region.items is None and region.low is not None and region.high is not None:
        first = region.low + (region.residue - region.low) % region.step
        return range(first, region.high + 1, region.step)
    if region.stream:
        return region.stream()
    return tuple(region) if region.finite else None


def at_hand(region: Region, most: int = MAX_LISTED) -> Region:
    """The region with its stream listed, if that is short enough."""
    if region.stream is None:
        return region
    items = tuple(islice(region.stream(), most + 1))
    return Region(items=items) if len(items) <= most else EVERYTHING
