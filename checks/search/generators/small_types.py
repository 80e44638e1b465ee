"""The types that a type variable is tried at.

`{G : Type} [Group G]` takes each small type that the library knows to be a group. They are a
sample of all groups, so the result reads "on 14 small groups", and has no range.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from ....library import classes
from ....library.base import LeanType
from ....library.core.types import FinType
from ....library.values import Unsupported, Value
from ....spec.terms import TYPE, Var, spine
from .domains import Domain
from .protocol import Place, Request

LARGEST_FINITE_TYPE = 64
"""A claim about finite types may count their elements, so it gets `Fin n` up to this."""
SAMPLED_TYPES = 12
"""Samples are for large values, which are cheap only in the first, small types."""
_NOUNS = ("Field", "Semiring", "Ring", "Group", "Monoid", "Lattice", "Order")
"""The first of these that a class has in its name says what its models are called."""


@dataclass
class SmallTypes:
    types: list[LeanType]
    noun: str
    covers = False

    @staticmethod
    def planned(request: Request) -> SmallTypes | None:
        name = request.variable.name
        if request.variable.type != TYPE:
            return None
        applied = (spine(c.term) for c in request.conditions if c.source.role == "instance")
        class_names = [str(head) for head, args in applied if args == (Var(name),)]
        types = small_types(class_names)
        if not types:
            raise Unsupported(f"no small type has the classes that `{name}` needs")
        noun = next((noun for noun in _NOUNS if any(noun in each for each in class_names)), "type")
        return SmallTypes(types, f"small {noun.lower()}")

    def enumerate(self, place: Place) -> Domain:
        return Domain(enumerate(self.types), False)

    def sample(self, place: Place, random: Random, size: int) -> Value:
        return random.choice(self.types[:SAMPLED_TYPES])


def small_types(class_names: Sequence[str]) -> list[LeanType]:
    """The types to try for a type variable. One that must be finite gets larger sizes too."""
    found = classes.small_types(class_names)
    if "Fintype" in class_names or "Finite" in class_names:
        larger = (FinType(n) for n in range(LARGEST_FINITE_TYPE + 1))
        known = [name for name in class_names if name in classes.CLASSES]
        fitting = (t for t in larger if all(classes.holds(name, t) for name in known))
        found += [type for type in fitting if type not in found]
    return found
