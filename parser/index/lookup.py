"""The index of one checkout. Each table is read from the cache when it is first asked for."""

from __future__ import annotations

import json
from collections.abc import Iterable
from functools import cache, cached_property
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from ...spec.cache import Cache, default_folder
from .checkout import Checkout
from .indexing import shard_of, tables
from .scanning import derived_from


class Name(NamedTuple):
    """Where a name is declared. One that `to_additive` or `to_dual` makes has that as its kind."""

    kind: str
    module: int
    line: int
    source: str = ""


class Index:
    """Nothing is read until something is asked. A table that is missing or damaged is made anew."""

    def __init__(self, checkout: Checkout) -> None:
        self.checkout = checkout
        self._cache = Cache(default_folder() / "index")
        self._tables: dict[str, Any] = {}
        self._reaches: dict[tuple[int, bool], int] = {}

    @cached_property
    def _listing(self) -> list[tuple[str, int, int]]:
        return self.checkout.listing()

    @cached_property
    def stamp(self) -> str:
        """Changes with any file of the checkout, and with the code in this folder."""
        return sha256(json.dumps([_own_code(), self._listing]).encode()).hexdigest()

    @cached_property
    def modules(self) -> list[str]:
        return [module for module, _, _ in self._listing]

    @cached_property
    def numbers(self) -> dict[str, int]:
        return {module: number for number, module in enumerate(self.modules)}

    def table(self, label: str) -> Any:
        if label not in self._tables:
            self._tables[label] = self._cache.get(self._key(label))
        if self._tables[label] is None:
            self._tables = tables(self.checkout, self.modules)
            for each, table in self._tables.items():
                self._cache.put(self._key(each), table)
        return self._tables[label]

    def _key(self, label: str) -> str:
        return sha256(f"{self.stamp} {label}".encode()).hexdigest()

    def declared(self, full_name: str) -> list[Name]:
        return [Name(*row) for row in self.table(shard_of(full_name)).get(full_name, ())]

    def declares(self, full_name: str) -> bool:
        """Also true of the lemmas that Lean derives from a definition, such as `f_apply`."""
        makers = (row for stem in derived_from(full_name) for row in self.declared(stem))
        return bool(self.declared(full_name)) or any(row.kind == "maker" for row in makers)

    def reach(self, imported: Iterable[int], only_public: bool) -> int:
        """A bit for each of these modules, and for each that they pass on."""
        bits = 0
        for module in imported:
            key = (module, only_public)
            if key not in self._reaches:
                self._reaches[key] = 0  # ends a cycle, which Lean would not allow
                public, private = self.table("imports")[module]
                passed = public if only_public else public + private
                self._reaches[key] = 1 << module | self.reach(passed, only_public)
            bits |= self._reaches[key]
        return bits


@cache
def _own_code() -> str:
    files = sorted(Path(__file__).parent.glob("*.py"))
    return sha256(b"".join(file.read_bytes() for file in files)).hexdigest()
