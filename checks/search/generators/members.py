"""A finite set whose members a hypothesis describes.

With `h : ∀ x, x ∈ s ↔ x ^ 2 < 10`, the only value of `s : Finset ℕ` is `{0, 1, 2, 3}`.
"""

from __future__ import annotations

from dataclasses import dataclass
from random import Random

from ....library.values import Value
from .domains import Domain
from .pointwise import Predicate
from .protocol import Place, Request


@dataclass
class Members:
    described: Predicate
    """Gives the `Set`. Listing its members is undecided unless it is seen to be finite."""
    covers = True
    noun = ""

    @staticmethod
    def planned(request: Request) -> Members | None:
        described = request.plan.reduced.members.get(request.variable.name)
        return None if described is None else Members(request.plan.compile(described))

    def enumerate(self, place: Place) -> Domain:
        return Domain(iter([(0, self.described(*place.env).members())]), False)

    def sample(self, place: Place, random: Random, size: int) -> Value:
        return self.described(*place.env).members()
