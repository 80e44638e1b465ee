"""Every way to fill in tables so that some laws hold, without going through all the tables.

A law is a function that reads cells. When it reads an empty one it stops, and waits there. So for
`∀ a b, f a b = f b a` on three points, with `f 0 1 = 2` filled in, the law for `a = 0, b = 1` waits
at `f 1 0`, and rejects two of that cell's three values at once.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from ..values import Value
from ..work import spend

Cell = tuple[Any, ...]
Law = Callable[[], bool]

UNITS_PER_LAW = 25
"""One call of a law that reads a few cells, and may end in an exception."""


class Unfilled(BaseException):
    """A law read an empty cell. It is no `Exception`, so that three-valued logic lets it pass."""


class Table(dict[Cell, Value]):
    def __missing__(self, cell: Cell) -> Value:
        raise Unfilled(cell)


def fillings(
    table: Table,
    cells: Sequence[Cell],
    options: Callable[[Any], Iterable[Value]],
    laws: Iterable[Law],
) -> Iterator[dict[Cell, Value]]:
    """Each assignment to `cells` under which every law holds. The laws read `table`.

    Of the cells at which a law waits, the earliest in `cells` is filled next.
    """
    waiting: dict[Cell, list[Law]] = {cell: [] for cell in cells}

    def consistent(woken: Iterable[Law], moved: list[Cell]) -> bool:
        for law in woken:
            spend(UNITS_PER_LAW)
            try:
                if not law():
                    return False
            except Unfilled as stop:
                waiting[stop.args[0]].append(law)
                moved.append(stop.args[0])
        return True

    def extend() -> Iterator[dict[Cell, Value]]:
        spend(len(cells))
        empty = [cell for cell in cells if cell not in table]
        if not empty:
            yield dict(table)
            return
        cell = next((cell for cell in empty if waiting[cell]), empty[0])
        for value in tuple(options(cell)):
            table[cell] = value
            moved: list[Cell] = []
            if consistent(waiting[cell], moved):
                yield from extend()
            for other in moved:
                waiting[other].pop()
        table.pop(cell, None)

    if consistent(laws, []):
        yield from extend()
