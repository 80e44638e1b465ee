"""The values that one variable takes, each with its size, smallest first.

ℤ gives `(0, 0), (1, 1), (1, -1), (2, 2), …`, and ℕ with `150 ≤ n` gives `(0, 150), (1, 151), …`.
`Fin 5` gives all its values at size 0.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import count
from random import Random
from typing import NamedTuple

from ....library.base import LeanType
from ....library.values import TooLarge, Value
from ....library.work import counted, spend
from ...predicates import Region

GAP = object()
"""Stands in a stream for a size that has no values, so that looking for the next never hangs."""

WHOLE_TYPE = 1024
"""A finite type with no more values is gone through at once, and adds nothing to a case's size."""
WHOLE_LIST = 8
"""The same for the solutions of a hypothesis."""
EDGE_CHANCE = 0.3
"""How often a sample of a finite region is taken from anywhere in it, or from one of its ends."""
LISTING_UNITS = 12
"""The work of listing a value of a type that is no run of integers, beside its size."""


class Domain(NamedTuple):
    stream: Iterator[tuple[int, Value]]
    endless: bool
    counting: bool = False
    """Whether the values are integers in order of absolute value, and sized by their rank."""


def clipped(type: LeanType, region: Region | None) -> Region | None:
    """The part of a region that lies in the type, or None if that is all of it."""
    if region is not None and region.items is not None:
        return Region(items=[item for item in region if is_member(type, item)])
    low, high = _ends(type)
    if region is None or (not type.traits.integral):
        return Region(low) if type.traits.whole else None
    if region.low is not None:
        low = region.low if low is None else max(low, region.low)
    if region.high is not None:
        high = region.high if high is None else min(high, region.high)
    return Region(low, high, None, region.step, region.residue)


def _ends(type: LeanType) -> tuple[int | None, int | None]:
    traits = type.traits
    if not traits.integral:
        return None, None
    return traits.least, type.args[0] - 1 if traits.modular else None


def is_member(type: LeanType, value: Value) -> bool:
    """Whether a value of the right Python kind belongs to the type."""
    if type.head == "Subtype":
        return is_member(type.carrier, value) and type.holds(value)  # type: ignore[arg-type]
    low, high = _ends(type)
    return (low is None or low <= value) and (high is None or value <= high)


def domain(type: LeanType, region: Region | None, *, whole: bool) -> Domain:
    """With `whole`, a finite type adds nothing to the size, however large it is."""
    region = clipped(type, region)
    if region is None:
        return _of_type(type, whole)
    size = region.size
    if size is not None and (size <= 1 or (region.items is not None and size <= WHOLE_LIST)):
        return Domain(_flat(region), False)
    if size is not None and type.finite and (whole or size <= WHOLE_TYPE):
        return Domain(_flat(region), False)
    both_signs = region.items is None and (region.low is None or region.low < 0)
    if both_signs and (region.high is None or region.high > 0):
        return Domain((((i + 1) // 2, v) for i, v in enumerate(region)), size is None, True)
    return Domain(enumerate(region), size is None, type.traits.whole)


def _flat(values: Iterable[Value]) -> Iterator[tuple[int, Value]]:
    return ((0, value) for value in values)


def _of_type(type: LeanType, whole: bool) -> Domain:
    if not type.finite:
        return Domain(_tiers(type, None), True)
    total = None
    with suppress(TooLarge):
        total = None if whole else type.cardinality()
    if whole or (total is not None and total <= WHOLE_TYPE):
        return Domain(_flat(counted(type.elements(), LISTING_UNITS)), False)
    return Domain(_tiers(type, total), False)


def _tiers(type: LeanType, total: int | None) -> Iterator[tuple[int, Value]]:
    seen = 0
    for size in count():
        before = seen
        units = LISTING_UNITS + min(size, LISTING_UNITS)
        spend(units + size)
        for value in type.tier(size):
            spend(units)
            seen += 1
            yield size, value
        if seen == total:
            return
        if seen == before:
            yield size, GAP


def gradual(type: LeanType) -> Domain:
    """The values by their own sizes, however few they are."""
    total = type.cardinality() if type.finite else None
    return Domain(_tiers(type, total), total is None)


def random_member(region: Region, random: Random, size: int) -> Value:
    """A value of a region that has one, about `size` steps from its smallest."""
    if region.items is not None:
        return random.choice(list(region))
    first, step = next(iter(region)), region.step
    down = size if region.low is None else (first - region.low) // step
    up = size if region.high is None else (region.high - first) // step
    if region.finite and random.random() < EDGE_CHANCE:
        return first + step * random.choice((-down, up, random.randint(-down, up)))
    return first + step * random.randint(-min(down, size), min(up, size))
