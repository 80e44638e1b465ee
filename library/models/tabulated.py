"""Finite models as tables on `0, …, n - 1`, which are fast whatever the elements stand for."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import product
from typing import Any

from ..base import LeanType
from ..classes import implied
from ..core.types import FinType
from ..values import Value
from .equipped import CONSTANTS, RELATIONS, UNARY, Equipped, Operation
from .laws import operation

Tables = Mapping[str, Any]
"""By operation: an element, a row of them, or a list of rows."""


def arity(name: str) -> int:
    return 0 if name in CONSTANTS else 1 if name in UNARY else 2


def _lookup(name: str, table: Any) -> Operation:
    return (lambda: table, lambda a: table[a], lambda a, b: table[a][b])[arity(name)]


def of_tables(
    size: int,
    tables: Tables,
    classes: Iterable[str],
    name: str | None = None,
    show: Callable[[int], str] | None = None,
) -> Equipped:
    """With no name, the model is called by its tables."""
    operations = {key: _lookup(key, table) for key, table in tables.items()}
    name = name or f"Fin {size} with {describe(tables)}"
    return Equipped(FinType(size), operations, name=name, classes=implied(classes), show=show)


def describe(tables: Tables) -> str:
    """`mul := !![0, 1; 1, 0], one := 0`, where row `a` holds the products `a * b`."""

    def row(items: Sequence[Any]) -> str:
        return ", ".join(str(item).lower() for item in items)

    def text(name: str, table: Any) -> str:
        if arity(name) == 2:
            return f"!![{'; '.join(map(row, table))}]"
        return f"![{row(table)}]" if arity(name) else str(table)

    return ", ".join(f"{name} := {text(name, table)}" for name, table in tables.items())


def without_tables(name: str) -> str:
    """A model's name, cut short where its tables or its order begin: `Fin 4 with …`."""
    return re.sub(r"( with| ordered by) (?:\w+ := |\S+ [<≤] ).*", r"\1 …", name)


def tables_of(points: Sequence[Value], operations: Mapping[str, Operation]) -> dict[str, Any]:
    """Operations on some points as tables on their positions."""
    index = {point: position for position, point in enumerate(points)}
    tables = {}
    for name, function in operations.items():
        results = [function(*case) for case in product(points, repeat=arity(name))]
        flat = results if name in RELATIONS else [index[result] for result in results]
        rows = [flat[at : at + len(points)] for at in range(0, len(flat), len(points) or 1)]
        tables[name] = rows if arity(name) == 2 else flat if arity(name) else flat[0]
    return tables


def tabulated(T: LeanType, names: str, classes: str, name: str | None = None) -> Equipped:
    """A copy of a finite type that has just these operations, and prints as it does."""
    points = T.values
    tables = tables_of(points, {key: operation(T, key) for key in names.split()})
    return of_tables(
        len(points), tables, classes.split(), name or str(T), lambda i: T.show(points[i])
    )
