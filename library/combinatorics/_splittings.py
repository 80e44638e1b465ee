"""Every way to split a number into summands, or a set into blocks."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ..values import Value
from ..work import counted


def partitions(n: int, largest: int | None = None) -> Iterator[tuple[int, ...]]:
    """The ways to write `n` as a sum of positive parts, each in decreasing order."""
    if n == 0:
        yield ()
    for first in range(n if largest is None else min(n, largest), 0, -1):
        if first == 1:
            yield (1,) * n
        else:
            yield from ((first, *rest) for rest in counted(partitions(n - first, first), 10))


def set_partitions(points: Sequence[Value]) -> Iterator[list[list[Value]]]:
    """Every partition as a list of blocks, that into single points first."""
    if not points:
        yield []
        return
    for rest in set_partitions(points[:-1]):
        yield [*rest, [points[-1]]]
        for place in range(len(rest)):
            yield [*rest[:place], [*rest[place], points[-1]], *rest[place + 1 :]]
