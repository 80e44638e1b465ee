"""Models found by filling in operation tables under laws, for classes that have no catalogue.

For `[Mul G]` with the hypothesis `∀ x y z, (x * y) * (y * z) = y`, the laws are that equation at
each `x`, `y` and `z`. No table of size 2 or 3 survives them, and one of size 4 does, out of 4¹⁶.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import islice, permutations, product
from random import Random
from typing import Any

from ..base import LeanType
from ..core.hierarchy import PROPOSITIONS
from ..core.types import FinType
from ..kleene import UNGUARDED
from ..values import Unsupported, Value
from ..work import Work, spend
from .equipped import RELATIONS, Equipped
from .laws import AXIOMS, OPERATIONS, instances_of
from .tables import Law, Table, fillings
from .tabulated import arity, of_tables, tables_of

Laws = Callable[[LeanType], Iterable[Law]]
"""Gives the instances of some laws at a type whose tables are being filled."""

LARGEST = 6
"""The most elements. With more, a search under associativity seldom finishes one table."""

MODELS = {0: 1, 1: 4, 2: 32, 3: 40, 4: 24, 5: 12, 6: 6}
"""How many are kept of each size: every semigroup on three points, and then a spread."""
UNITS_PER_SIZE = 2_500_000
"""A quarter of a second, which reaches the loops of order 5. Most sizes need far less."""
MAX_RELABELLED = 5
"""Isomorphic tables are found by trying every relabelling: beyond this, too many."""

_DERIVED = {"sub": "SubNegMonoid", "div": "DivInvMonoid", "lt": "Preorder"}
"""Operations that have no table of their own where the class determines them."""


def free_operations(classes: frozenset[str]) -> list[str]:
    names = (OPERATIONS[name][0] for name in OPERATIONS if name in classes)
    return [name for name in names if _DERIVED.get(name) not in classes]


def harmless(law: Law) -> Law:
    """A law that cannot be evaluated rules nothing out. Each model is tested again anyway."""

    def holds() -> bool:
        try:
            return law()
        except (Unsupported, *UNGUARDED):
            return True

    return holds


class _Search:
    def __init__(self, size: int, classes: frozenset[str], laws: Laws) -> None:
        self._size, self._classes, self._laws = size, classes, laws
        self._names = free_operations(classes)
        cells = [(name, *at) for name in self._names for at in self._points(name)]
        # Going out from the corner keeps many elements unnamed, and so interchangeable.
        self._cells = sorted(cells, key=lambda cell: (max(cell[1:], default=-1), len(cell)))
        self._seen: set[Any] = set()

    def _points(self, name: str) -> Iterable[tuple[int, ...]]:
        return product(range(self._size), repeat=arity(name))

    def _reading(self, table: dict[Any, Value]) -> dict[str, Callable[..., Value]]:
        return {name: lambda *at, name=name: table[name, *at] for name in self._names}

    def solutions(self, random: Random | None) -> Iterator[dict[Any, Value]]:
        table = Table()
        operations = self._reading(table)
        partly = Equipped(
            FinType(self._size),
            operations,
            name="a partial table",
            classes=self._classes,
            parameters=(operations.get,),  # so that it equals no other type
        )

        def options(cell: tuple[Any, ...]) -> Sequence[Value]:
            found: list[Value] = [False, True]
            if cell[0] not in RELATIONS:
                named = {*cell[1:], *(x for at in table for x in at[1:])}
                named |= {x for at, x in table.items() if at[0] not in RELATIONS}
                found = [*sorted(named), *[x for x in range(self._size) if x not in named][:1]]
            return random.sample(found, len(found)) if random else found

        axioms = [axiom for name in sorted(self._classes) for axiom in AXIOMS.get(name, ())]
        laws = [*instances_of(partly, axioms), *map(harmless, self._laws(partly))]
        return fillings(table, self._cells, options, laws)

    def is_new(self, table: dict[Any, Value]) -> bool:
        def relabelled(names: Sequence[int]) -> tuple[Value, ...]:
            spend(5 * len(table))
            moved = {
                (name, *[names[x] for x in at]): value if name in RELATIONS else names[value]
                for (name, *at), value in table.items()
            }
            return tuple(map(moved.get, self._cells))

        points = range(self._size)
        if relabelled(points) in self._seen:
            return False
        alike = permutations(points) if self._size <= MAX_RELABELLED else [points]
        self._seen.update(map(relabelled, alike))
        return True

    def tables(self) -> Iterator[dict[Any, Value]]:
        """In order at first. If there is no end to them, the rest come from random restarts."""
        wanted = MODELS[self._size]
        in_order = (
            wanted if self._size <= 2 else wanted * 2 // 3 if self._size == 3 else wanted // 2
        )
        found = filter(self.is_new, self.solutions(None))
        yield from islice(found, in_order)
        if (following := next(found, None)) is None:
            return
        yield following
        random = Random(self._size)
        for _ in range(wanted - in_order - 1):
            yield from filter(self.is_new, islice(self.solutions(random), 1))

    def model(self, table: dict[Any, Value]) -> Equipped:
        tables = tables_of(range(self._size), self._reading(table))
        # A law such as `IsPrincipalIdealRing` may have been judged by an earlier table's ideals.
        return of_tables(self._size, tables, self._classes - PROPOSITIONS)


def searched(size: int, classes: frozenset[str], laws: Laws | None = None) -> Iterator[Equipped]:
    """Some models of one size. `classes` hold all that they extend, and have their laws written."""
    if size > LARGEST or (size == 0 and 0 in map(arity, free_operations(classes))):
        return
    search = _Search(size, classes, laws or (lambda _: ()))
    tables, left = search.tables(), UNITS_PER_SIZE
    while left > 0:
        work = Work(left)
        if (table := work.attempt(partial(next, tables, None))) is None:
            return
        left -= work.used
        yield search.model(table)
