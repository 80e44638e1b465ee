"""The notation that Mathlib declares and the operator table lacks, taken from the index."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from typing import NamedTuple

from ..elaborator.names import has_own_reading
from ..index import Index
from ..syntax.notation import extensions
from ..syntax.operators import BUILT_IN, MEASURE, NAMES, OPERATORS, Operator, Quantifier, Table
from ..syntax.outline import outline
from .environment import Effect, Place
from .modules import Module

_TAKEN_TOKENS = BUILT_IN | NAMES | {operator.tokens[0] for operator in (*OPERATORS, MEASURE)}


class Row(NamedTuple):
    """One command. `scope` is the namespace that must be open, if any."""

    module: int
    line: int
    scope: str
    token: str
    text: str


class Notations:
    """`place_at` gives the place of a command by its file and line, and reads that file."""

    def __init__(self, index: Index, place_at: Callable[[int, int], Place]) -> None:
        self._place_at = place_at
        self._all = [
            Row(module, line, scope, tokens[0], text)
            for module, line, scope, tokens, text in index.table("notations")
            if tokens
        ]
        self._mentioned: dict[Module, list[Row]] = {}
        self._effects: dict[Row, list[Effect]] = {}

    def mentioned_in(self, module: Module) -> list[Row]:
        """The commands whose first token is new, and occurs in a module's text."""
        if module not in self._mentioned:
            characters = set(module.text)
            self._mentioned[module] = [
                row
                for row in self._all
                if characters.issuperset(row.token) and row.token in module.text
                if row.token not in _TAKEN_TOKENS and not has_own_reading(row.token, row.scope)
            ]
        return self._mentioned[module]

    def effects(self, row: Row) -> list[Effect]:
        """What a command adds to the table. Its file is read only when the notation is used."""
        if row not in self._effects:
            home = _DistantHome(partial(self._place_at, row.module, row.line))
            found = [each for item in outline(row.text)[:1] for each in extensions(item, home, "")]
            self._effects[row] = [
                Effect("notation", each, row.scope, f"{place} {row.module} {row.text}")
                for place, each in enumerate(found)
                if isinstance(each, Operator | Quantifier)
            ]
        return self._effects[row]

    def spellings(self, name: str) -> set[str]:
        """The last component of a constant's name, and each token for it, such as `ℍ`."""
        last = name.rpartition(".")[2]
        heads = ((row, row.text.rpartition("=>")[2].split()[:1]) for row in self._all)
        return {last, *(r.token for r, head in heads if f".{''.join(head)}".endswith(f".{last}"))}


@dataclass
class _DistantHome:
    find: Callable[[], Place]

    @cached_property
    def _place(self) -> Place:
        return self.find()

    def table(self) -> Table:
        return self._place.table()

    def qualified(self, name: str) -> str:
        return self._place.qualified(name)
