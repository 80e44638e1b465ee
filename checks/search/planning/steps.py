"""The steps of a plan.

`∀ a b, a < 9 → p a b` is `Assign(a)`, `Test(a < 9)`, `Assign(b)`, `Conclude(p a b)`. A step's
predicates take the variables that have values by then, in the plan's order.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from ....spec.terms import Binder
from ..generators.pointwise import Env, Predicate, Recipe
from ..generators.protocol import Generator, Place
from .rewriting import Condition


@dataclass
class Assign:
    """Gives the next variable each of its values."""

    variable: Binder
    type: Predicate
    region: Predicate | None = None
    generators: Sequence[Generator] = ()
    recipe: Recipe | None = None
    """For a function variable, in case it has to be chosen point by point."""
    inhabited: bool = False
    leaf: Predicate | None = None
    """The type of a function's results, if it is the same at all arguments."""
    whole: bool = False
    """Whether the type depends on an earlier value. `i : Fin n` then has the size of `n`."""
    fixed_region: bool = False
    """Whether the region is the same in every case."""
    conditions: list[Condition] = field(default_factory=list)
    """Those that bear on the region."""

    def place(self, env: Env) -> Place:
        return Place(env, self.type(*env), self.region(*env) if self.region else None, self.whole)


@dataclass
class Define:
    """Creates function variables that have rules. Those that use each other come together."""

    functions: list[Assign]


@dataclass
class Test:
    condition: Condition
    holds: Predicate
    width: int
    """How many variables `holds` takes."""
    sides: tuple[Predicate, Predicate] | None = None
    """Of an equation between numbers that reads a function variable."""


@dataclass
class Conclude:
    holds: Predicate


Step: TypeAlias = Assign | Define | Test | Conclude
