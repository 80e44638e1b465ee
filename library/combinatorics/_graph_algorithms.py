"""Exact algorithms on a small graph, given as each vertex's neighbours in a bit mask."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import reduce
from operator import or_

from ..work import counted, spend

Masks = Sequence[int]


def indices(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def all_of(graph: Masks) -> int:
    return (1 << len(graph)) - 1


def complement(graph: Masks) -> list[int]:
    return [all_of(graph) & ~mask & ~(1 << v) for v, mask in enumerate(graph)]


def layers(graph: Masks, start: int) -> list[int]:
    """The vertices at distance 0, 1, 2 and so on."""
    found, seen, frontier = [], 0, 1 << start
    while frontier:
        spend(8)
        found.append(frontier)
        seen |= frontier
        frontier = reduce(or_, (graph[v] for v in counted(indices(frontier), 8))) & ~seen
    return found


def distance(graph: Masks, start: int, end: int) -> int | None:
    return next((d for d, layer in enumerate(layers(graph, start)) if layer >> end & 1), None)


def eccentricity(graph: Masks, vertex: int) -> int | None:
    found = layers(graph, vertex)
    return len(found) - 1 if sum(found) == all_of(graph) else None


def components(graph: Masks) -> list[int]:
    found, rest = [], all_of(graph)
    while rest:
        spend(6)
        found.append(sum(layers(graph, next(indices(rest)))))
        rest &= ~found[-1]
    return found


def without_edge(graph: Masks, u: int, v: int) -> list[int]:
    rest = list(graph)
    rest[u] &= ~(1 << v)
    rest[v] &= ~(1 << u)
    return rest


def girth(graph: Masks) -> int | None:
    edges = ((u, v) for u, mask in enumerate(graph) for v in counted(indices(mask), 15) if u < v)
    detours = (distance(without_edge(graph, u, v), u, v) for u, v in counted(edges, 15))
    return min((length + 1 for length in counted(detours, 15) if length is not None), default=None)


def cliques(graph: Masks, size: int, among: int) -> Iterator[int]:
    """The cliques of this size within a set of vertices."""
    if size == 0:
        yield 0
        return
    while among.bit_count() >= size:
        spend(8)
        v = next(indices(among))
        among ^= 1 << v
        yield from (
            rest | 1 << v for rest in counted(cliques(graph, size - 1, among & graph[v]), 8)
        )


def has_clique(graph: Masks, size: int) -> bool:
    return next(cliques(graph, size, all_of(graph)), None) is not None


def clique_number(graph: Masks) -> int:
    size = 0
    while has_clique(graph, size + 1):
        spend(8)
        size += 1
    return size


def colourable(graph: Masks, colours: int) -> bool:
    def extend(classes: list[int], rest: int) -> bool:
        if not rest:
            return True
        # The vertex with the fewest colours left fails soonest.
        v = max(
            indices(rest),
            key=lambda v: sum(1 for members in counted(classes, 8) if members & graph[v]),
        )
        options = [*classes, 0] if len(classes) < colours else classes
        return any(
            extend([*classes[:index], members | 1 << v, *classes[index + 1 :]], rest ^ 1 << v)
            for index, members in counted(enumerate(options), 8)
            if not members & graph[v]
        )

    return extend([], all_of(graph))


def has_hamiltonian_cycle(graph: Masks) -> bool:
    failed: set[tuple[int, int]] = set()

    def extend(last: int, rest: int) -> bool:
        if not rest:
            return bool(graph[last] & 1)
        if (last, rest) in failed:
            return False
        failed.add((last, rest))
        return any(extend(v, rest ^ 1 << v) for v in counted(indices(graph[last] & rest), 8))

    return len(graph) >= 3 and extend(0, all_of(graph) ^ 1)


def homomorphisms(
    source: Masks, target: Masks, *, injective: bool = False, induced: bool = False
) -> Iterator[tuple[int, ...]]:
    """The maps that keep edges, and with `induced` non-edges too, as tables."""

    def extend(images: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
        if len(images) == len(source):
            yield images
            return
        allowed = all_of(target)
        for earlier, image in counted(enumerate(images), 8):
            if source[len(images)] >> earlier & 1:
                allowed &= target[image]
            elif induced:
                allowed &= ~target[image]
            if injective:
                allowed &= ~(1 << image)
        for image in counted(indices(allowed), 8):
            yield from extend((*images, image))

    return extend(())
