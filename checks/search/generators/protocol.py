"""What a generator is: a way to give one variable its values. A new one is a file here and a row in
`table.py`.

    class PowersOfTwo:
        covers, noun = False, "power"

        @staticmethod
        def planned(request):
            return PowersOfTwo() if request.variable.type == NAT else None

        def enumerate(self, place):
            return Domain(((k, 2**k) for k in count()), endless=True)

        def sample(self, place, random, size):
            return 2 ** random.randrange(size + 1)

The hypotheses are tested whatever it gives, so it may give too much. If it may give too little, it
must say that it does not cover: the result then has no range, and its evidence is `sample`.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING, NamedTuple, Protocol

from ....library.base import LeanType
from ....library.values import Value
from ....spec.terms import Binder, Term
from ...predicates import Region
from .domains import Domain
from .pointwise import Env

if TYPE_CHECKING:
    from ..planning.plan import Plan
    from ..planning.rewriting import Condition

NOTHING = object()
"""What `sample` gives to leave the draw to the next generator, or to the type."""
LARGEST_SAMPLE = 40
"""The size of a sampled list, set or function: larger ones are slow, and show nothing new."""


@dataclass(frozen=True)
class Request:
    """A variable that is about to be placed. `plan.compile` takes the variables before it."""

    variable: Binder
    plan: Plan
    conditions: Sequence[Condition]
    """All that speak of the variable."""
    terms: Sequence[Term]
    """Those of them that can be evaluated as soon as it has a value."""


class Place(NamedTuple):
    """A variable in one partial case."""

    env: Env
    """The values of the variables before it."""
    type: LeanType
    region: Region | None
    """Where the hypotheses say that it lies."""
    whole: bool
    """Whether its values, if finitely many, should all have size 0."""

    @property
    def is_listed(self) -> bool:
        """Whether the hypotheses give its values one by one, which no generator can better."""
        return self.region is not None and self.region.items is not None


class Generator(Protocol):
    covers: bool
    """Whether, in the end, it gives every value that meets the hypotheses."""
    noun: str
    """If it does not cover, what one of its values is called in a report: `small group`."""

    def enumerate(self, place: Place) -> Domain | None:
        """The values, smallest first; or None to leave them to the next generator."""
        ...

    def sample(self, place: Place, random: Random, size: int) -> Value: ...
