"""Python source under construction: names, blocks of statements, and the functions made of them.

Text from the input reaches source in only two ways: as an identifier made by `identifier`, and as
a string literal made by `repr`.
"""

from __future__ import annotations

import builtins
import keyword
import re
import unicodedata
from collections.abc import Container
from dataclasses import dataclass, field
from typing import Any

from ...spec.terms import Binder
from .errors import CannotEvaluate

MAX_NAME_LENGTH = 60

_ALLOWED = """abs all any bin bool chr dict divmod enumerate filter frozenset hex int isinstance
    iter len list map max min next ord pow range reversed set slice sorted str sum tuple zip"""
BUILTINS = {name: getattr(builtins, name) for name in _ALLOWED.split()}
"""All that generated code can see of Python's own functions."""

_RESERVED = frozenset({*BUILTINS, *keyword.kwlist})


def identifier(name: str, *taken: Container[str]) -> str:
    """A Python name that is like a Lean name, is not taken, and does not start with `_`."""
    spelt = unicodedata.normalize("NFKC", name[-MAX_NAME_LENGTH:])
    stem = "".join(char if char.isalnum() and f"x{char}".isidentifier() else "_" for char in spelt)
    stem = re.sub("_+", "_", unicodedata.normalize("NFKC", stem)).lstrip("_")
    if not stem.isidentifier():
        stem = f"x{stem}" if f"x{stem}".isidentifier() else "x"
    found, number = stem, 1
    while found in _RESERVED or any(found in names for names in taken):
        number += 1
        found = f"{stem.rstrip('_')}_{number}"
    return found


def is_atom(code: str) -> bool:
    """Whether an expression costs nothing to repeat."""
    return code.isidentifier() or code.isdecimal()


def tuple_of(items: list[str]) -> str:
    return f"({', '.join(items)}{',' * (len(items) == 1)})"


def negated(code: str) -> str:
    return {"True": "False", "False": "True"}.get(code) or f"(not {code})"


class Namespace:
    """The global names of one program's generated code."""

    def __init__(self) -> None:
        self.values: dict[str, Any] = {"__builtins__": BUILTINS}
        self.locals: set[str] = set()
        """Every local name so far. A new global avoids them, so that none of them hides it."""
        self._names: dict[int, str] = {}

    def reserve(self, hint: str) -> str:
        name = identifier(hint, self.values, self.locals)
        self.values[name] = None
        return name

    def refer(self, value: Any, hint: str | None = None) -> str:
        """The name under which generated code finds an object."""
        if id(value) not in self._names:
            name = self._names[id(value)] = self.reserve(hint or value.__name__)
            self.values[name] = value
        return self._names[id(value)]


@dataclass(eq=False)
class Block:
    """Statements at one indentation."""

    outer: Block | None = None
    depth: int = 0
    repeats: int = 0
    """How many loops and closures enclose it: a term is worth hoisting to where there are fewer."""
    units: float = 0
    """The price of going through it once, apart from the loops and closures in it."""
    lines: list[str] = field(default_factory=list)
    cells: dict[Any, str] = field(default_factory=dict)
    """The names of the lists, each empty until first needed, that hold shared terms' values."""

    known: dict[Any, str] = field(default_factory=dict)
    """Code for the shared terms that the statements so far have certainly evaluated."""

    def look_up(self, key: Any) -> str | None:
        return self.known.get(key) or (self.outer.look_up(key) if self.outer else None)

    def add(self, line: str) -> None:
        self.lines.append(line)

    def nest(self, header: str, body: Block) -> None:
        self.lines.append(header)
        self.lines.extend(f"    {line}" for line in body.lines or ["pass"])


@dataclass(eq=False)
class Local:
    """A variable in scope: its Python expression, its binder, and the block that binds it."""

    code: str
    binder: Binder
    block: Block
    outer: dict[str, Local]
    """The scope in which it was bound, and in which its type is read."""
    position: int
    """Later variables have greater positions."""
    is_parameter: bool = False


@dataclass(eq=False)
class Unit:
    """One top-level Python function."""

    name: str
    text: str = ""
    uses: dict[Unit, None] = field(default_factory=dict)
    failure: CannotEvaluate | None = None

    def closure(self) -> list[Unit]:
        """This function and all that it can call, nearest first."""
        found: list[Unit] = [self]
        seen = set(found)
        for unit in found:
            found.extend(used for used in unit.uses if used not in seen)
            seen.update(unit.uses)
        return found
