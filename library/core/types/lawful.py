"""The values of a structure of finite tables and laws, such as a user's class.

`mix : α → α → α` on four points has 4¹⁶ tables. Filling them cell by cell, and dropping a partial
table as soon as a law fails on it, reaches the few lawful ones without meeting the rest.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import islice, product
from typing import Any

from ...base import LeanType
from ...kleene import UNGUARDED
from ...models.tables import Table, Unfilled, fillings
from ...values import Fn, Value
from ...work import counted
from .functions import FunctionType

MAX_CELLS = 400
"""The search goes one call deeper for each."""

Shape = tuple[list[LeanType], LeanType]
"""The types of a field's arguments, and of its result."""


class Lawful:
    """A structure's fields, each a table or a law. `is_tabular` is false if they are not."""

    def __init__(self, fields: Sequence[Callable[..., LeanType | bool]]) -> None:
        """Each field is a function from the earlier ones to its type, or to whether it holds."""
        self._fields = fields
        self._shapes: list[Shape | None] = []
        self._cells: list[tuple[Any, ...]] = []
        self.is_tabular = all(map(self._add, fields)) and None in self._shapes
        self.is_tabular &= any(shape and shape[0] for shape in self._shapes)

    def _add(self, field: Callable[..., LeanType | bool]) -> bool:
        # A law is told from a type at a full table. A type must not depend on the table at all.
        first = {cell: next(iter(self._options(cell))) for cell in self._cells}
        type = field(*self._values(first))
        if not isinstance(type, LeanType):
            self._shapes.append(None)
            return True
        domains: list[LeanType] = []
        while isinstance(type, FunctionType):
            domains.append(type.domain)
            type = type.codomain
        if not all(_is_small(part) for part in (*domains, type)):
            return False
        if not type.values or not self._is_fixed(field):
            return False
        for point in product(*(domain.values for domain in domains)):
            self._cells.append((len(self._shapes), *point))
            if len(self._cells) > MAX_CELLS:
                return False
        self._shapes.append((domains, type))
        return True

    def _is_fixed(self, field: Callable[..., Any]) -> bool:
        try:
            type = field(*[_Unknown()] * len(self._shapes))
        except (Unfilled, TypeError, AttributeError):
            return False
        while isinstance(type, FunctionType) and _is_closed(type.domain):
            type = type.codomain
        return _is_closed(type)

    def _options(self, cell: tuple[Any, ...]) -> Sequence[Value]:
        shape = self._shapes[cell[0]]
        return shape[1].values if shape else ()

    def _values(self, table: Mapping[Any, Value], count: int | None = None) -> list[Value]:
        def read(cell: tuple[Any, ...], domains: Sequence[LeanType]) -> Value:
            if not domains:
                return table[cell]
            return Fn(domains[0], lambda x: read((*cell, x), domains[1:]))

        shapes = enumerate(self._shapes[:count])
        return [shape and read((index,), shape[0]) for index, shape in shapes]

    def __iter__(self) -> Iterator[tuple[Value, ...]]:
        table = Table()

        def holds(index: int) -> bool:
            try:
                return bool(self._fields[index](*self._values(table, index)))
            except UNGUARDED:  # a law may make sense only where the earlier ones hold
                if all(holds(earlier) for earlier in indices if earlier < index):
                    raise
                return False

        indices = [index for index, shape in enumerate(self._shapes) if not shape]
        laws = [partial(holds, index) for index in indices]
        for filled in fillings(table, self._cells, self._options, laws):
            yield tuple(self._values(filled))


def _is_small(type: LeanType) -> bool:
    """It counts no further than it must: the type may be a structure around `Fin (2 ^ 64)`."""
    if not type.finite:
        return False
    return sum(1 for _ in counted(islice(type.elements(), MAX_CELLS + 1), 10)) <= MAX_CELLS


class _Unknown:
    """Stands for an earlier field, and stops whatever looks at it."""

    def _stop(self, *_: object) -> Any:
        raise Unfilled(None)

    __call__ = __eq__ = __ne__ = __bool__ = __hash__ = _stop  # type: ignore[assignment]


def _is_closed(type: object) -> bool:
    """Whether a type is made of numbers and such types alone, and so holds no earlier field."""
    if isinstance(type, LeanType):
        return type.head == "Equipped" or all(map(_is_closed, type.args))
    return isinstance(type, int)
