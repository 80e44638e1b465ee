"""Finite preorders, posets and lattices, up to isomorphism.

An order is the tuple of its points' down-sets, each a bit mask. Every poset comes from a smaller
one by adding a maximal point above some down-closed set, and every preorder from a poset by
doubling points. A model has whichever of `⊔`, `⊓`, `⊤`, `⊥`, `ᶜ` and `\\` its order fixes.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import chain, permutations, product
from typing import Any

from .equipped import Equipped
from .tabulated import of_tables

Order = tuple[int, ...]

LARGEST_POSET = 5
"""There are 63 on five points, and 318 on six."""
LARGEST_LATTICE = LARGEST_POSET + 2
"""A lattice is a poset with a new top and bottom. There are 53 on seven points."""


def _members(mask: int) -> list[int]:
    return [point for point in range(mask.bit_length()) if mask >> point & 1]


def relabelled(order: Order, names: Sequence[int]) -> Order:
    """The order in which point `names[i]` plays the part of point `i`."""
    result = [0] * len(order)
    for point, below in enumerate(order):
        result[names[point]] = sum(1 << names[other] for other in _members(below))
    return tuple(result)


def _canonical(order: Order) -> Order:
    """The least relabelling among those that sort the points by how much lies below and above."""
    levels: dict[tuple[int, int], list[int]] = {}
    for point, below in enumerate(order):
        above = sum(mask >> point & 1 for mask in order)
        levels.setdefault((below.bit_count(), -above), []).append(point)
    arrangements = product(*(permutations(levels[key]) for key in sorted(levels)))
    lines = ([*chain(*each)] for each in arrangements)
    return min(relabelled(order, [*map(line.index, range(len(order)))]) for line in lines)


def _distinct(orders: Iterable[Order]) -> tuple[Order, ...]:
    return tuple(sorted(set(map(_canonical, orders)), reverse=True))


@cache
def posets(size: int) -> tuple[Order, ...]:
    if size == 0:
        return ((),)
    top = 1 << size - 1
    return _distinct(
        (*order, below | top)
        for order in posets(size - 1)
        for below in range(top)
        if all(order[point] | below == below for point in _members(below))
    )


def _doubled(order: Order, point: int) -> Order:
    new = 1 << len(order)
    widened = tuple(below | new if below >> point & 1 else below for below in order)
    return (*widened, widened[point])


@cache
def preorders(size: int) -> tuple[Order, ...]:
    smaller = preorders(size - 1) if size > 1 else ()
    doubled = (_doubled(order, point) for order in smaller for point in range(size - 1))
    return (*posets(size), *_distinct(doubled))


@cache
def lattices(size: int) -> tuple[Order, ...]:
    if size <= 2:
        return posets(size)[:1]
    everything = (1 << size) - 1
    bounded = ((1, *(below << 1 | 1 for below in order), everything) for order in posets(size - 2))
    return tuple(order for order in bounded if "min" in tables(order))


def line(size: int) -> Order:
    return tuple((2 << point) - 1 for point in range(size))


def subsets(size: int) -> Order:
    """The Boolean algebra with `size` points, which must be a power of two."""
    return tuple(sum(1 << b for b in range(size) if a & b == b) for a in range(size))


def tables(order: Order) -> dict[str, Any]:
    points = range(len(order))
    everything = (1 << len(order)) - 1
    ups = tuple(sum(1 << b for b in points if order[b] >> a & 1) for a in points)
    found: dict[str, Any] = {"le": [[bool(order[b] >> a & 1) for b in points] for a in points]}
    for masks, bound, end in ((order, "min", "top"), (ups, "max", "bot")):
        if everything in masks:
            found[end] = masks.index(everything)
        if all(a & b in masks for a in masks for b in masks):
            found[bound] = [[masks.index(a & b) for b in masks] for a in masks]
    if found.keys() >= {"min", "max", "top", "bot"}:
        meet, join, ends = found["min"], found["max"], (found["bot"], found["top"])
        opposite = [[b for b in points if (meet[a][b], join[a][b]) == ends] for a in points]
        if all(len(each) == 1 for each in opposite):
            found["compl"] = [each[0] for each in opposite]
            found["sdiff"] = [[meet[a][opposite[b][0]] for b in points] for a in points]
    return found


def _steps(order: Order) -> Iterator[tuple[int, str, int]]:
    """Pairs that generate the order: covers, and points that are below each other."""
    for b, below in enumerate(order):
        strictly = [a for a in _members(below) if order[a] != below]
        for a in _members(below):
            if a != b and order[a] == below:
                yield a, "≤", b
            elif a != b and not any(order[c] >> a & 1 and order[c] != order[a] for c in strictly):
                yield a, "<", b


def describe(order: Order, show: Any = str) -> str:
    steps = ", ".join(f"{show(a)} {sign} {show(b)}" for a, sign, b in _steps(order))
    return f"ordered by {steps}" if steps else "with no two points comparable"


def kind(order: Order) -> str:
    return "PartialOrder" if len(set(order)) == len(order) else "Preorder"


@cache
def ordered(order: Order) -> Equipped:
    return of_tables(
        len(order), tables(order), [kind(order)], f"Fin {len(order)} {describe(order)}"
    )


def orders(size: int, classes: frozenset[str]) -> Sequence[Order]:
    """The orders of one size that could have these classes."""
    if "LinearOrder" in classes:
        return [line(size)]
    if "GeneralizedBooleanAlgebra" in classes:
        return [subsets(size)] if size.bit_count() == 1 and size <= 16 else []
    if "Lattice" in classes:
        return lattices(size) if size <= LARGEST_LATTICE else []
    if size > LARGEST_POSET:
        return []
    return posets(size) if "PartialOrder" in classes or size == LARGEST_POSET else preorders(size)
