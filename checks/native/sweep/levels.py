"""The levels of a nest of loops. Each gives one or more variables their values."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TypeAlias

from ....spec.terms import Binder, Term


@dataclass
class Ranged:
    """An integer that runs between the ends that its guards give it."""

    variable: Binder
    guards: Term
    """The conditions on it, with the later variables under an `∃`."""
    origin: int | None
    """It stays within the size of this value. With None, an earlier variable bounds it."""
    step: Term | None = None
    """A known number that divides it."""


@dataclass
class Solved:
    """An integer root of a line or a parabola. A line may vanish, and then any value will do."""

    variable: Binder
    coefficients: list[Term]
    """In ℤ, the constant first."""
    origin: int | None
    """For a line that may vanish, as in `Ranged`."""


@dataclass
class Searched:
    """A natural number that the guards pin down: a divisor, or found by bisection."""

    variable: Binder
    guards: Term


@dataclass
class Listed:
    """Each value of a finite type, or each member or subset of a known set."""

    variable: Binder
    guards: Term
    subset_of: Term | None = None
    card: Term | None = None
    by_shape: bool = False
    """For a graph: one of each shape is enough."""


@dataclass
class Masked:
    """A finite set of natural numbers, none of which is beyond the size."""

    variable: Binder


@dataclass
class Joined:
    """Variables that meet in the middle: a table of them by `key` is looked up at `probe`."""

    levels: list[Level]
    key: Term
    probe: Term


@dataclass
class Level:
    source: Ranged | Solved | Searched | Listed | Masked | Joined
    tests: list[Term] = field(default_factory=list[Term])
    """The conditions that can be tested once it has given its values."""

    @property
    def variables(self) -> list[Binder]:
        if isinstance(self.source, Joined):
            return [variable for level in self.source.levels for variable in level.variables]
        return [self.source.variable]

    @property
    def is_sized(self) -> bool:
        """Whether its values can add to the size of a case."""
        if isinstance(self.source, Ranged | Solved):
            return self.source.origin is not None
        return isinstance(self.source, Masked | Joined)


Origins: TypeAlias = dict[str, int]
"""For each integer variable, the value nearest to 0 that the hypotheses allow."""
