"""Lists, finite sets, graphs and permutations, grown an item at a time and pruned on the way.

For `l : List ℕ` with `l.Nodup` and `l.sum = 9`, the prefix `[1, 1]` is dropped with all that would
extend it, and so is `[5, 6]`. `planning/pruning.py` says what every prefix must meet.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import count, islice, permutations
from random import Random
from typing import Any

from ....library.base import LeanType
from ....library.combinatorics.graph_type import Graph, possible_edges
from ....library.core.types import NAT
from ....library.sets.equivs import Bijection
from ....library.traits import traits_of
from ....library.values import TooLarge, Undecided, Value
from ....library.work import spend
from ....spec.terms import spine
from ...predicates import Region
from ..planning.pruning import Pruning
from .domains import GAP, WHOLE_TYPE, Domain, clipped, domain, random_member
from .pointwise import Env, Predicate
from .protocol import LARGEST_SAMPLE, NOTHING, Place, Request

MAX_PARTIAL = 1_000_000
"""Partial values that wait their turn: about 200 MB."""
UNTESTED_POINTS = 3
"""The last points of a permutation have too few arrangements for pruning to pay."""
SAMPLE_TRIES = 8
"""Draws for each item of a sample, since some are turned down."""
MAX_SAMPLED_LENGTH = 30
"""Beyond the least length. Each item is tested with all those before it."""
PARTIAL_UNITS = 35
"""The work of making and keeping one partial value."""


@dataclass
class Growth:
    """The predicates take the earlier variables; `viable` takes a partial value as well."""

    viable: Sequence[Predicate]
    lengths: Predicate | None = None
    items: Predicate | None = None
    covers = True
    noun = ""

    @staticmethod
    def planned(request: Request) -> Growth | None:
        variable, plan, conditions = request.variable, request.plan, request.terms
        kind = spine(variable.type)[0]
        if kind == "Equiv" and conditions:
            return Growth([plan.compile(term, variable) for term in conditions])
        if kind not in ("List", "Finset", "SimpleGraph"):
            return None
        pruning, lengths, items = Pruning(variable), None, None
        if conditions and traits_of(variable.type).iterable:
            lengths, items = plan.program.contents(variable, conditions, plan.variables)
        of_parts = (pruning.of_parts(term) for term in conditions)
        viable = [plan.compile(found, variable) for found in of_parts if found]
        if not (viable or lengths or items):
            return None
        return Growth(viable, lengths and lengths.function, items and items.function)

    def enumerate(self, place: Place) -> Domain | None:
        """The values that may meet the hypotheses, or None if the type is best listed whole."""
        env, type, _, whole = place
        if place.is_listed or _is_small(type):
            return None
        if type.head == "Equiv":
            if not type.finite or type.args[0] != type.args[1]:
                return None
            found = enumerate(self._permutations(type.args[0], env))
            return Domain(((0 if whole else at.bit_length(), σ) for at, σ in found), False)
        if type.head == "SimpleGraph" and not type.finite:
            return None
        lengths = self._lengths(env)
        pool = self._pool(type, env)
        stream = self._collections(type, env, _Pool(pool.stream), lengths)
        if type.finite and whole:
            return Domain(((0, value) for _, value in stream), False)
        return Domain(stream, pool.endless or not (lengths.finite or type.head != "List"))

    def _lengths(self, env: Env) -> Region:
        return clipped(NAT, self.lengths(*env) if self.lengths else None) or Region(0)

    def _pool(self, type: LeanType, env: Env) -> Domain:
        if type.head == "SimpleGraph":
            return Domain(((0, edge) for edge in possible_edges(type.args[0].values)), False)
        return domain(type.args[0], self.items(*env) if self.items else None, whole=False)

    def _is_viable(self, env: Env, partial: Value) -> bool:
        spend(PARTIAL_UNITS)
        try:
            return all(test(*env, partial) for test in self.viable)
        except Undecided:
            return True

    def _collections(
        self, type: LeanType, env: Env, pool: _Pool, lengths: Region
    ) -> Iterator[tuple[int, Value]]:
        """An item costs its own size in a list, and the items passed over in a set.

        Each item beyond the least length costs one more.
        """
        build, is_list = _builder(type), type.head == "List"
        least = next(iter(lengths), None)
        most = max(lengths.items or [0]) if lengths.items is not None else lengths.high
        if least is None:
            return
        if least == 0:
            yield 0, build(())
        newest_first = count(0, -1)
        waiting: list[tuple[int, int, int, tuple[Value, ...], int, int]] = []

        def offer(spent: int, items: tuple[Value, ...], first: int, index: int) -> None:
            if (entry := pool.at(index)) is not None:
                cost = entry[0] if is_list else index - first
                heappush(waiting, (spent + cost, next(newest_first), spent, items, first, index))

        if most != 0:
            offer(int(least == 0), (), 0, 0)
        while waiting:
            size, _, spent, items, first, index = heappop(waiting)
            offer(spent, items, first, index + 1)
            item = pool.known[index][1]
            longer = (*items, item)
            if item is GAP or not self._is_viable(env, value := build(longer)):
                yield size, GAP
                continue
            yield size, value if len(longer) in lengths else GAP
            if most is None or len(longer) < most:
                start = 0 if is_list else index + 1
                offer(size + (len(longer) >= least), longer, start, start)
            if len(waiting) > MAX_PARTIAL:
                raise TooLarge("too many partial values")

    def _permutations(
        self, points: LeanType, env: Env, images: tuple[Value, ...] = ()
    ) -> Iterator[Value]:
        free = [value for value in points.values if value not in images]
        if len(free) <= UNTESTED_POINTS:
            for rest in permutations(free):
                spend(PARTIAL_UNITS)
                yield Bijection.of_table(points, images + rest)
            return
        for image in free:
            known = _Partial(zip(points.values, (*images, image), strict=False))
            if self._is_viable(env, Bijection(points, known.__getitem__)):
                yield from self._permutations(points, env, (*images, image))
            else:
                yield GAP

    def sample(self, place: Place, random: Random, size: int) -> Value:
        """A random value whose parts are viable. It may fall short of the length."""
        env, type, size = place.env, place.type, min(size, LARGEST_SAMPLE)
        if place.is_listed or type.head not in ("List", "Finset") or _is_small(type):
            return NOTHING
        lengths, element, build = self._lengths(env), type.args[0], _builder(type)
        region = clipped(element, self.items(*env) if self.items else None)
        items: tuple[Value, ...] = ()
        if lengths.size == 0 or (region is not None and region.size == 0):
            return build(items)
        length = random_member(lengths, random, min(size, MAX_SAMPLED_LENGTH))
        for _ in range(min(length, 100 * MAX_SAMPLED_LENGTH) * SAMPLE_TRIES):
            spend(PARTIAL_UNITS)
            item = random_member(region, random, size) if region else element.sample(random, size)
            if (type.head == "List" or item not in items) and len(items) < length:
                longer = (*items, item)
                items = longer if self._is_viable(env, build(longer)) else items
        return build(items)


class _Partial(dict[Value, Value]):
    def __missing__(self, _: Value) -> Value:
        raise Undecided("the permutation is not complete")


class _Pool:
    """A stream of sized items that can be read again and again."""

    def __init__(self, stream: Iterator[tuple[int, Value]]) -> None:
        self._stream = stream
        self.known: list[tuple[int, Value]] = []

    def at(self, index: int) -> tuple[int, Value] | None:
        if index >= len(self.known):
            self.known += islice(self._stream, index + 1 - len(self.known))
        return self.known[index] if index < len(self.known) else None


def _is_small(type: LeanType) -> bool:
    try:
        return type.finite and type.cardinality() <= WHOLE_TYPE
    except TooLarge:
        return False


def _builder(type: LeanType) -> Callable[[tuple[Value, ...]], Any]:
    if type.head == "SimpleGraph":
        return lambda edges: Graph.of_edges(type.args[0], edges)
    return tuple if type.head == "List" else frozenset
