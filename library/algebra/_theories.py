"""What subobjects and homomorphisms have in common: a list of operations to respect.

A subgroup is a set closed under `GROUP`, and a ring homomorphism a function that commutes with
`SEMIRING`. So one closure, one listing of closed sets and one listing of maps serve them all:

    closure(S₃, GROUP, [swap])             # {1, swap}
    homomorphisms(ZMod 4, ZMod 2, ADD_MONOID)   # x ↦ 0, and x ↦ x mod 2
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from ..base import LeanType
from ..remembering import remembered
from ..values import TooLarge, Undecided, Value
from ..work import spend

MAX_STEPS = 4_000_000
"""Operations for one listing: a second or two. The subgroups of S₅ take a third of it."""
MAX_UNBOUNDED = 120
"""A closure in an infinite type is taken to be endless once it has this many members."""
MAX_RANKED = 128
"""Choosing the best generators takes a closure for each element."""
MAX_REMEMBERED = 24
"""Up to this order, listing the closed sets is quick enough to go uncounted."""
UNITS_PER_STEP = 3


@dataclass(frozen=True)
class Theory:
    constants: tuple[int, ...] = ()
    """0, 1 or both."""
    unary: tuple[str, ...] = ()
    binary: tuple[str, ...] = ()
    is_group: bool = False
    """Its one binary operation is associative, so products need be taken with generators only."""
    scalars: LeanType | None = None

    def over(self, scalars: LeanType) -> Theory:
        return replace(self, scalars=scalars)

    def maps(self, T: LeanType) -> list[Callable[[Value], Value]]:
        """The operations of one argument, with one for each scalar."""
        found = [getattr(T, name) for name in self.unary]
        if (R := self.scalars) is not None:
            found += [partial(_scaled, T, R, r) for r in _generating_scalars(R)]
        return found


def _scaled(T: LeanType, R: LeanType, r: Value, x: Value) -> Value:
    return T.smul(r, x, R)


def _generating_scalars(R: LeanType) -> Iterable[Value]:
    """Enough scalars: what respects them, 0 and `+` respects all."""
    if R.traits.euclidean:
        return (-1,) if R.traits.signed else ()
    return R.values


MAGMA = Theory(binary=("mul",))
MONOID = replace(MAGMA, constants=(1,))
GROUP = replace(MONOID, unary=("inv",), is_group=True)
ADD_MAGMA = Theory(binary=("add",))
ADD_MONOID = replace(ADD_MAGMA, constants=(0,))
ADD_GROUP = replace(ADD_MONOID, unary=("neg",), is_group=True)
MONOID_WITH_ZERO = replace(MAGMA, constants=(0, 1))
RING_OPERATIONS = Theory(binary=("add", "mul"))
SEMIRING = replace(RING_OPERATIONS, constants=(0, 1))
RING = replace(SEMIRING, unary=("neg",))
FIELD = replace(SEMIRING, unary=("neg", "inv"))


class Endless(Undecided):
    """A closure did not end. `members` are those found."""

    def __init__(self, T: LeanType, members: Iterable[Value]) -> None:
        super().__init__(f"a closure in {T} may be infinite")
        self.members = frozenset(members)


def closure(T: LeanType, theory: Theory, generators: Iterable[Value]) -> frozenset[Value]:
    """The least closed set that holds the generators."""
    return frozenset(_Graph(T, theory).saturated([(x,) for x in generators]) or ())


class _Graph:
    """Closes a set of tuples in one type, or in two side by side, keyed by their first parts.

    A map is a homomorphism just when its graph is closed, so closing a few pairs either extends
    them to one or gives some point two images.
    """

    def __init__(self, T: LeanType, theory: Theory, target: LeanType | None = None) -> None:
        self._types = types = [T] if target is None else [T, target]
        self._theory = theory
        self._constants = [tuple(t.of_nat(n) for t in types) for n in theory.constants]
        self._unary = list(zip(*map(theory.maps, types), strict=True))
        self._binary = [[getattr(t, name) for t in types] for name in theory.binary]
        self._limit = None if T.finite else MAX_UNBOUNDED
        self.steps = 0

    def saturated(self, given: list[tuple[Value, ...]]) -> dict[Value, Value] | None:
        """Each first part with its last, or None if one has two."""
        found: dict[Value, Value] = {}
        order: list[Value] = []
        if self._theory.is_group and self._limit is not None:
            given = given + [
                tuple(f(x) for f, x in zip(fs, row, strict=True))
                for fs in self._unary
                for row in given
            ]
        for row in (*self._constants, *given):
            if row[0] not in found:
                order.append(row[0])
            if found.setdefault(row[0], row[-1]) != row[-1]:
                return None
        generators = list(order)
        is_map = len(self._types) == 2
        for index, x in enumerate(order):
            if self._limit is not None and len(order) > self._limit:
                raise Endless(self._types[0], order)
            others = generators if self._theory.is_group else order[: index + 1]
            self._count(len(self._unary) + 2 * len(others) * len(self._binary))
            sources = self._products(0, x, others)
            images = sources
            if is_map:
                images = self._products(1, found[x], [found[y] for y in others])
            for source, image in zip(sources, images, strict=True):
                if source not in found:
                    found[source] = image
                    order.append(source)
                elif is_map and found[source] != image:
                    return None
        return found

    def _products(self, side: int, x: Value, others: list[Value]) -> list[Value]:
        if self._theory.is_group:
            times = self._binary[0][side]
            return [times(x, y) for y in others]
        results = [each[side](x) for each in self._unary]
        for each in self._binary:
            times = each[side]
            results += [times(x, y) for y in others]
            results += [times(y, x) for y in others]
        return results

    def _count(self, steps: int) -> None:
        spend(UNITS_PER_STEP * steps + 20)
        self.steps += steps
        if self.steps > MAX_STEPS:
            raise TooLarge(f"the subobjects or maps of {self._types[0]} are too many to list")


def generators(T: LeanType, theory: Theory, members: Iterable[Value]) -> list[Value]:
    """A few members whose closure holds them all. Those that generate most come first."""
    graph = _Graph(T, theory)
    chosen: list[Value] = []
    reached = graph.saturated([]) or {}
    members = list(members)
    if len(members) <= MAX_RANKED:
        members.sort(key=lambda x: -len(graph.saturated([(x,)]) or ()))
    for x in members:
        if x not in reached:
            chosen.append(x)
            reached = graph.saturated([(y,) for y in chosen]) or {}
    return chosen


def closed_sets(T: LeanType, theory: Theory) -> tuple[frozenset[Value], ...]:
    """All the closed subsets of a finite type, smallest first."""
    is_small = T.cardinality() <= MAX_REMEMBERED
    return (_remembered_closed_sets if is_small else _closed_sets)(T, theory)


def _closed_sets(T: LeanType, theory: Theory) -> tuple[frozenset[Value], ...]:
    graph = _Graph(T, theory)

    def close(points: Iterable[Value]) -> frozenset[Value]:
        return frozenset(graph.saturated([(x,) for x in points]) or ())

    cyclic: dict[frozenset[Value], Value] = {}
    for x in T.values:
        cyclic.setdefault(close([x]), x)
    generated: dict[frozenset[Value], tuple[Value, ...]] = {close([]): ()}
    queue = list(generated)
    for found in queue:
        for x in cyclic.values():
            if x not in found and (larger := close((*generated[found], x))) not in generated:
                generated[larger] = (*generated[found], x)
                queue.append(larger)
    return tuple(sorted(queue, key=len))


_remembered_closed_sets = remembered(_closed_sets)


@remembered
def generators_of_all(T: LeanType, theory: Theory) -> list[Value]:
    return generators(T, theory, T.values)


def homomorphisms(
    source: LeanType, target: LeanType, theory: Theory, *, injective: bool = False
) -> Iterator[dict[Value, Value]]:
    """Every map between finite types that commutes with the operations."""
    graph = _Graph(source, theory, target)
    points = generators_of_all(source, theory)

    def extend(pairs: list[tuple[Value, ...]]) -> Iterator[dict[Value, Value]]:
        found = graph.saturated(pairs)
        if found is None or (injective and len(set(found.values())) < len(found)):
            return
        if len(pairs) == len(points):
            yield found
            return
        for image in target.values:
            yield from extend([*pairs, (points[len(pairs)], image)])

    return extend([])
