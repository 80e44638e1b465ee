"""What the elaborator remembers about a constant."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Protocol

from ...spec.terms import Term
from ..syntax.entries import Entry, Meaning


@dataclass
class Known:
    """A constant's type, with its instance parameters, and a value if it may be unfolded."""

    key: str
    name: str
    type: Term
    value: Term | None = None
    reducible: bool = False
    """Whether instance search sees through it, as it does through an `abbrev`."""
    inlined: bool = False
    """Whether finished terms hold its value in its place."""
    field_count: int | None = None
    """For a constructor, how many of its last arguments are fields."""
    constructors: list[Known] = field(default_factory=list)
    is_proof: bool = False
    is_class: bool = False
    parents: tuple[str, ...] = ()
    """The fields that hold the structures which this one extends."""
    entry: Entry | None = None


class World(Protocol):
    """All the constants, each elaborated when it is first asked for. Raises `Failure`."""

    def known(self, key: str) -> Known:
        """The constant that a `Const` names."""
        ...

    def meaning(self, meaning: Meaning) -> Known: ...

    def builtin(self, name: str) -> Known | None:
        """The library's constant of this name, whatever the input declares."""
        ...

    def assumed(self, name: str) -> Known | None: ...

    def instance_type(self, entry: Entry) -> Term | None:
        """The type of a user's instance, or None if it cannot be read."""
        ...
