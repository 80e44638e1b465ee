"""What the elaborator remembers about a constant."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Protocol

from ...spec.terms import PROP, Term
from ..syntax.entries import Entry, Meaning
from .holes import result_of

SYMBOLS = {
    "ℕ": "Nat",
    "ℤ": "Int",
    "ℚ": "Rat",
    "ℝ": "Real",
    "ℂ": "Complex",
    "ℕ+": "PNat",
    "ℕ∞": "ENat",
    "ℝ≥0": "NNReal",
    "ℚ≥0": "NNRat",
    "ℝ≥0∞": "ENNReal",
    "d⁄dX": "PowerSeries.derivative",
}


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
    is_choice: bool = False
    """Whether it is a class whose instances are passed as values."""
    implied: tuple[Term, ...] = ()
    """The classes of the tables that such a class extends, each as a `fun` of its parameters."""
    parents: tuple[str, ...] = ()
    """The fields that hold the structures which this one extends."""
    entry: Entry | None = None

    @property
    def is_law(self) -> bool:
        """Whether it gives a proposition, once it has all its arguments."""
        return result_of(self.type) == PROP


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
        """The type of the operation that a user's instance defines, if it can be read."""
        ...
