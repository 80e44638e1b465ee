"""Fair enumeration: the size of a compound value is the sum of the sizes of its parts."""

from __future__ import annotations

import sys
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, product
from random import Random

from ...base import LISTED, LeanType
from ...values import Undecided, Value
from ...work import spend

MAX_CACHED_TIER = 4096
"""A longer tier is listed afresh each time, so that memory stays flat."""


class Enumerated(LeanType):
    """A finite type that gives `elements`. Its tiers are slices of them that double in length."""

    @property
    def finite(self) -> bool:
        return True

    def tier(self, size: int) -> Iterable[Value]:
        return doubling_tier(self.elements(), size) if 1 << size <= 2 * self.cardinality() else ()

    def sample(self, random: Random, size: int) -> Value:
        if not self.values:
            raise Undecided(f"{self} has no values")
        return random.choice(self.values)

    def shrink(self, value: Value) -> Iterable[Value]:
        for earlier in islice(self.elements(), 8):
            if earlier == value:
                return
            yield earlier


def doubling_tier(values: Iterable[Value], size: int) -> Iterable[Value]:
    """One tier of a finite listing: the first value, the second, the next two, the next four…"""
    return islice(values, (1 << size) >> 1, 1 << size) if 1 << size < sys.maxsize else ()


def is_empty(type: LeanType) -> bool:
    """Whether the type is known to have no value."""
    return type.finite and not _leading(type, 1)


def has_values(type: LeanType, count: int = 1) -> bool:
    """Whether the type is known to have at least that many values."""
    return type.infinite or (type.finite and _leading(type, count) == count)


def _leading(type: LeanType, count: int) -> int:
    return sum(1 for _ in islice(type.elements(), count))


def cached_tier(type: LeanType, size: int) -> Iterable[Value]:
    """`type.tier(size)`, remembered if it is short."""
    known = vars(type).setdefault("_tiers", {})
    if size not in known:
        LISTED[id(type)] = type
        start = tuple(islice(type.tier(size), MAX_CACHED_TIER + 1))
        known[size] = start if len(start) <= MAX_CACHED_TIER else None
    return type.tier(size) if known[size] is None else known[size]


def product_tier(types: Sequence[LeanType], size: int) -> Iterator[tuple[Value, ...]]:
    """The tuples, with a value of each type, whose sizes add up to `size`."""
    spend(6)
    if not types:
        if size == 0:
            yield ()
    elif len(types) == 1:
        for value in cached_tier(types[0], size):
            yield (value,)
    else:
        # Halving keeps the recursion shallow for a function with thousands of points.
        half = len(types) // 2
        for share in range(size + 1):
            if next(product_tier(types[half:], size - share), None) is None:
                continue
            for left in product_tier(types[:half], share):
                for right in product_tier(types[half:], size - share):
                    yield left + right


def list_tier(type: LeanType, size: int) -> Iterator[tuple[Value, ...]]:
    """The lists of this size, shortest first. Each item costs one more than its own size."""
    for length in range(size + 1):
        yield from product_tier([type] * length, size - length)


def all_tuples(types: Sequence[LeanType]) -> Iterator[tuple[Value, ...]]:
    """Every tuple over finite types, in lexicographic order."""
    if any(is_empty(type) for type in types):
        return iter(())
    return product(*(type.values for type in types))


def shrink_tuple(types: Sequence[LeanType], values: Sequence[Value]) -> Iterator[tuple[Value, ...]]:
    """The tuples in which one part has shrunk."""
    for index, (type, value) in enumerate(zip(types, values, strict=True)):
        for smaller in type.shrink(value):
            yield (*values[:index], smaller, *values[index + 1 :])


def atom(text: str) -> str:
    """Lean text, in brackets unless it can already stand as an argument."""
    depth = 0
    for char in text:
        depth += (char in "([{⟨") - (char in ")]}⟩")
        if depth == 0 and char in " /-" and text[0] not in "\"'":
            return f"({text})"
    return text
