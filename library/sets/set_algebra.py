"""Unions, intersections, complements and images, which pass on what is known of their operands.

The union of two finite sets is known to be finite, and that of two periodic ones to be periodic.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache
from itertools import chain, islice

from ..base import LeanType
from ..core.types.functions import Patched
from ..values import Function, Undecided, Value, check_items, for_all, for_some
from ..work import counted, spend
from .set_values import WITNESS_FUEL, LeanSet, shared_pattern

PAIRED_MEMBERS = 40
"""How many members of each of two unbounded sets are combined in a search for a witness."""


def _either(first: Function, second: Function) -> Function:
    return lambda x: for_some((first, second), lambda test: test(x))


def both(first: Function, second: Function) -> Function:
    return lambda x: for_all((first, second), lambda test: test(x))


def _joined(*parts: Iterable[Value] | None) -> Iterable[Value] | None:
    known = [part for part in parts if part is not None]
    return chain(*known) if len(known) == len(parts) else None


def _shorter(*parts: Value) -> Iterable[Value] | None:
    def length(part: Value) -> int:
        return part.stop - part.start if isinstance(part, range) else len(part)

    return min((part for part in parts if part is not None), key=length, default=None)


def interleave(*streams: Iterable[Value]) -> Iterator[Value]:
    running = [iter(stream) for stream in counted(streams, 6)]
    while running:
        spend(6)
        for stream in counted(tuple(running), 6):
            if step := tuple(islice(stream, 1)):
                yield step[0]
            else:
                running.remove(stream)


def union(a: LeanSet, b: LeanSet) -> LeanSet:
    return _union(a, b).shaped("union", a, b)


def _union(a: LeanSet, b: LeanSet) -> LeanSet:
    if a.listed and b.listed:
        return LeanSet.of(a.element, a.members() | b.members())
    if pattern := shared_pattern(a, b):
        return LeanSet.periodic(a.element, lambda x: a.contains(x) or b.contains(x), pattern)
    return LeanSet(
        a.element,
        _either(a.contains, b.contains),
        lambda: _joined(a.candidates(), b.candidates()),
        stream=lambda: interleave(a.probes(), b.probes()),
        infinite=lambda: a.infinite or b.infinite,
        cofinite=lambda: _shorter(a.exceptions(), b.exceptions()),
    )


def intersection(a: LeanSet, b: LeanSet) -> LeanSet:
    return _intersection(a, b).shaped("intersection", a, b)


def _intersection(a: LeanSet, b: LeanSet) -> LeanSet:
    if a.listed and b.listed:
        return LeanSet.of(a.element, a.members() & b.members())
    if pattern := shared_pattern(a, b):
        return LeanSet.periodic(a.element, lambda x: a.contains(x) and b.contains(x), pattern)

    def infinite() -> bool:
        return any(x.infinite and y.exceptions() is not None for x, y in ((a, b), (b, a)))

    return LeanSet(
        a.element,
        both(a.contains, b.contains),
        lambda: _shorter(a.candidates(), b.candidates()),
        stream=lambda: interleave(a.probes(), b.probes()),
        infinite=infinite,
        cofinite=lambda: _joined(a.exceptions(), b.exceptions()),
        lower=a.lower or b.lower,
    )


def complement(a: LeanSet) -> LeanSet:
    return _complement(a).shaped("complement", a)


def _complement(a: LeanSet) -> LeanSet:
    if pattern := shared_pattern(a):
        return LeanSet.periodic(a.element, lambda x: not a.contains(x), pattern)
    return LeanSet(a.element, lambda x: not a.contains(x), a.exceptions, cofinite=a.candidates)


def everything(element: LeanType) -> LeanSet:
    whole = complement(LeanSet.of(element, ()))
    whole.text = "Set.univ"
    return whole


def produced(
    element: LeanType,
    outputs: Callable[[], Iterable[Value] | None],
    some_outputs: Callable[[], Iterable[Value]],
) -> LeanSet:
    """A set given by its members: all of them if they can be listed, or else some."""

    @cache
    def listed() -> frozenset[Value] | None:
        with suppress(Undecided):
            found = outputs()
            return None if found is None else frozenset(found)
        return None

    seen: set[Value] = set()
    unseen = islice(chain.from_iterable(make() for make in (some_outputs,)), WITNESS_FUEL)

    def contains(x: Value) -> bool:
        if (found := listed()) is not None:
            return x in found
        while x not in seen:
            spend(6)
            if not (more := tuple(islice(unseen, 1))):
                raise Undecided(f"{element.show(x)} was not found in an image that has no bound")
            seen.update(more)
        return True

    return LeanSet(element, contains, listed, stream=some_outputs)


def bounded_members(s: LeanSet) -> frozenset[Value] | None:
    return None if s.candidates() is None else s.members()


def image(target: LeanType, function: Function, s: LeanSet) -> LeanSet:
    def outputs() -> Iterable[Value] | None:
        members = bounded_members(s)
        if members is None and isinstance(function, Patched) and s.infinite:
            return [function.otherwise, *(y for x, y in function.first.items() if x in s)]
        return None if members is None else map(function, members)

    return produced(target, outputs, lambda: map(function, s.known_members()))


def image2(target: LeanType, combine: Callable[..., Value], s: LeanSet, t: LeanSet) -> LeanSet:
    def outputs() -> Iterable[Value] | None:
        left, right = bounded_members(s), bounded_members(t)
        if left is None or right is None:
            return () if frozenset() in (left, right) else None
        check_items(len(left) * len(right))
        return (combine(x, y) for x in left for y in right)

    def some_outputs() -> Iterable[Value]:
        left, right = s.first_members(PAIRED_MEMBERS), t.first_members(PAIRED_MEMBERS)
        return (combine(x, y) for x in left for y in right)

    return produced(target, outputs, some_outputs)
