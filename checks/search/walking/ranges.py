"""The range that a walk has covered, read off the branches that it has yet to finish.

If the only branches left are `a` from 3 on, and `b` from 3 on for each earlier `a`, then every case
with `a ≤ 2` and `b ≤ 2` is decided. If a list still has values left, no bound on a number says
anything, and only the size is given.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from ....library.values import Value
from ..events import Covered
from ..generators.pointwise import Env, Unchosen
from ..planning.steps import Assign
from ..problem import Problem

if TYPE_CHECKING:
    from .concluding import Unknowns
    from .witnesses import Witnesses

LONGEST_BOUND = 10**30
"""A larger bound tells a reader less than the size does."""
FRESH = object()
"""The value of a branch that has not yet been asked for its first."""


class Branch:
    """A partial case, and the values that its next variable, or function point, has yet to take."""

    __slots__ = (
        *("at", "born", "ceiling", "env", "is_harmless", "is_taken"),
        *("number", "request", "size", "stream", "unknowns", "value"),
    )

    def __init__(
        self,
        at: int,
        env: Env,
        unknowns: Unknowns,
        stream: Iterator[tuple[int, Value]],
        born: int,
        request: Unchosen | None = None,
        number: int = 0,
    ) -> None:
        self.at = at
        self.env = env
        self.unknowns = unknowns
        self.stream = stream
        self.born = born
        """The size of the partial case."""
        self.request = request
        self.number = number
        self.ceiling: int | None = None
        self.size = 0
        self.value: Value = FRESH
        self.is_taken = False
        """Whether `value` has been tried."""
        self.is_harmless: bool | None = None
        """While it waits for a witness: whether the conclusion holds whatever that is."""

    def move_on(self) -> bool:
        """Takes up the next value, if there is one."""
        following = next(self.stream, None)
        if following is None:
            return False
        (self.size, self.value), self.is_taken = following, False
        return True


class Ranges:
    def __init__(self, problem: Problem, witnesses: Witnesses) -> None:
        plan = problem.plan
        self._names = plan.natural_names
        self._witnesses = witnesses
        self._naturals = {
            at: step.variable.name
            for at, step in enumerate(plan.steps)
            if isinstance(step, Assign) and plan.is_natural(step.variable)
        }
        self._largest: dict[int, int] = {}
        self._held: list[Covered] = []
        """Ranges that wait for a witness, smallest first."""
        self._parked_witnesses: list[Branch] = []
        self.parked: dict[int, int] = {}
        """By step, the least value that `--max-size` kept out."""
        self.is_partial = False
        """Whether some cases are left out at every size, as most types are."""

    def park(self, branch: Branch) -> None:
        self.parked[branch.at] = min(branch.value, self.parked.get(branch.at, branch.value))
        if self._witnesses.is_sought_by(branch):
            self._parked_witnesses.append(branch)

    def note_end(self, branch: Branch) -> None:
        if branch.request is None and branch.at in self._naturals:
            self._largest[branch.at] = max(branch.value, self._largest.get(branch.at, 0))

    def covered(self, size: int, left: Sequence[Branch]) -> Covered | None:
        """What is covered now that a size is finished, if that is news.

        A case whose witness has not come up yet is unknown, so the range stops short of it.
        """
        witnesses = self._witnesses
        exhaustive = not (left or self.parked or self.is_partial)
        if not witnesses.come_last:
            return witnesses.own_range(Covered(size, self._bounds(left, self.parked), exhaustive))
        own = [branch for branch in left if not witnesses.is_sought_by(branch)]
        parked = {at: value for at, value in self.parked.items() if at not in witnesses.steps}
        self._held.append(Covered(size, self._bounds(own, parked), exhaustive))
        doubtful = witnesses.first_in_doubt([*left, *self._parked_witnesses])
        ready = 0
        while ready < len(self._held) and (self._held[ready].size or 0) < doubtful:
            ready += 1
        found = self._held[ready - 1] if ready else None
        del self._held[:ready]
        return found

    def _bounds(self, left: Sequence[Branch], parked: dict[int, int]) -> dict[str, int]:
        """Bounds on the ℕ variables that no branch lies within, if there are such."""
        untried = dict(parked)
        for branch in left:
            if branch.request is not None or branch.at not in self._naturals:
                return {}
            if branch.value < untried.get(branch.at, branch.value + 1):
                untried[branch.at] = branch.value
        if self.is_partial or not untried.keys() <= self._naturals.keys():
            return {}
        bounds = {self._naturals[at]: value - 1 for at, value in untried.items()}
        # A variable with no values left is complete up to any bound.
        widest = max(bounds.values(), default=None)
        if widest is not None and widest > LONGEST_BOUND:
            return {}
        tops = ((at, top) for at, top in self._largest.items() if top <= LONGEST_BOUND)
        found = {self._naturals[at]: max(widest or 0, top) for at, top in tops}
        own = {name: found.get(name, widest) for name in self._names}
        return {name: bound for name, bound in own.items() if bound is not None} | bounds
