"""Every case of a plan, smallest first.

A case's size is the largest size of any of its values. The walk keeps a `Branch` for each partial
case that has values left, and resumes it when its next size comes up, so nothing is done twice.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any

from ....library.values import Undecided, Unsupported, Value
from ..effort import SAMPLING_SHARE, Effort
from ..generators.domains import GAP, domain
from ..generators.function_values import created, is_chosen, point_values
from ..generators.pointwise import MAX_POINTS, Env, Unchosen, chosen_in, completed, extended
from ..observations import Doubts, Observations, Stop
from ..planning.plan import Assign, Conclude, Define, Plan, Test

MAX_BRANCHES = 400_000
"""About 300 MB."""
REVIEW_EVERY = 256
_START = object()
UNKNOWN = (Undecided, Unsupported, RecursionError)


class Branch:
    """A partial case, and the values that its next variable, or function point, has yet to take."""

    __slots__ = ("at", "ceiling", "doubts", "env", "request", "size", "stream", "ticket", "value")

    def __init__(
        self,
        at: int,
        env: Env,
        doubts: Doubts,
        stream: Iterator[tuple[int, Value]],
        request: Unchosen | None = None,
        ticket: int = 0,
    ) -> None:
        self.at = at
        self.env = env
        self.doubts = doubts
        self.stream = stream
        self.request = request
        self.ticket = ticket
        self.ceiling: int | None = None
        self.size = 0
        self.value: Value = _START


class Walk:
    def __init__(
        self,
        plan: Plan,
        seen: Observations,
        effort: Effort,
        max_size: int | None,
        part: tuple[int, int],
    ) -> None:
        self._plan = plan
        self._steps: list[Any] = plan.steps
        self._seen = seen
        self._effort = effort
        self._max_size = max_size
        self._part, self._parts = part
        self._size = 0
        self._tickets = 0
        """Cases are numbered as they reach the conclusion, and dealt out to the parts in turn."""
        self._tried = 0
        self._open: list[Branch] = []
        self._parked: dict[int, int] = {}
        """By step, the least value that `--max-size` kept out."""
        self._largest: dict[int, int] = {}
        self._endless = False
        self._partial = False
        """Whether some cases are left out at every size, as most types are."""
        self._naturals = {
            at: step.variable.name
            for at, step in enumerate(plan.steps)
            if isinstance(step, Assign) and plan.is_natural(step.variable)
        }
        self.current: Env = ()
        """The case in hand, to be named if it never ends."""
        self.is_concluding = False
        """Whether any case has come as far as the conclusion."""

    def run(self) -> str:
        """Goes on until a `Stop`, or until no case is left. Returns the reason."""
        self._advance(0, (), (), 0)
        while True:
            self._open = [b for b in self._open if not self._seen.is_settled(b.env)]
            self._record_range()
            if not self._open:
                return "max-size" if self._parked else "enough" if self._partial else "exhausted"
            size = min(branch.size for branch in self._open)
            if self._max_size is not None and size > self._max_size:
                self._size = self._max_size
                self._record_range()
                return "max-size"
            self._review(self._size)
            waiting, self._open, self._size = self._open, [], size
            waiting.sort(key=_turn)
            for branch in waiting:
                self._resume(branch)

    def _advance(self, at: int, env: Env, doubts: Doubts, ticket: int) -> None:
        """Takes a partial case as far as it goes at the present size."""
        steps, seen = self._steps, self._seen
        self.current = env
        try:
            step = steps[at]
            while type(step) is Test:
                try:
                    if not step.holds(*env):
                        seen.obstacles.add(at)
                        return
                except UNKNOWN as error:
                    doubts = (*doubts, (at, error))
                at += 1
                step = steps[at]
            if type(step) is Conclude:
                if not ticket:
                    ticket = self._tickets = self._tickets + 1
                    if ticket % self._parts != self._part:
                        return
                self.is_concluding = True
                seen.conclude(env, doubts, [self._size, ticket])
                return
            branch = self._branch(at, step, env, doubts)
        except Unchosen as request:
            branch = self._point_branch(at, env, doubts, request, ticket)
        except UNKNOWN as error:
            seen.undecided(env, error, [self._size, self._tickets])
            return
        if branch is not None:
            self._resume(branch)

    def _branch(self, at: int, step: Assign | Define, env: Env, doubts: Doubts) -> Branch | None:
        if isinstance(step, Define):
            return self._with_functions(at, step.functions, env, doubts)
        if step.types is not None:
            self._partial = self._endless = True
            return Branch(at, env, doubts, enumerate(step.types))
        if step.members is not None:
            return Branch(at, env, doubts, iter([(0, step.members(*env).members())]))
        type = step.type(*env)
        region = step.region(*env) if step.region else None
        found = None
        if region is None or region.items is None:
            if is_chosen(step, type):
                return self._with_functions(at, [step], env, doubts)
            found = step.growth and step.growth.domain(type, env, whole=step.whole)
            found = found or (step.span and step.span.domain(env))
        found = found or domain(type, region, whole=step.whole)
        self._endless |= found.endless
        if found.endless and not type.listable:
            self._seen.unlisted.add(step.variable.name)
        branch = Branch(at, env, doubts, found.stream)
        if not self._peek(branch):
            self._seen.obstacles.add(at)
            return None
        if found.counting and self._max_size is not None:
            beyond = step.fixed_region and abs(branch.value) > self._max_size
            branch.ceiling = None if beyond else self._max_size
        return branch

    def _with_functions(self, at: int, steps: list[Assign], env: Env, doubts: Doubts) -> None:
        longer = created(steps, env)
        if longer is None:
            self._seen.obstacles.add(at)
        else:
            self._advance(at + 1, longer, doubts, 0)

    def _point_branch(
        self, at: int, env: Env, doubts: Doubts, request: Unchosen, ticket: int
    ) -> Branch | None:
        choices = request.choices
        request.__traceback__ = None
        try:
            if choices not in chosen_in(env):
                raise Undecided("a value depends on a function that is chosen point by point")
            if len(choices.table) >= MAX_POINTS:
                self._partial, self._seen.all_decided = True, False
                self._advance(at, completed(env), doubts, ticket)
                return None
            found = point_values(self._steps[at], env, request)
        except UNKNOWN as error:
            self._seen.undecided(env, error, [self._size, ticket or self._tickets])
            return None
        self._endless |= found.endless or not choices.type.finite
        return Branch(at, env, doubts, found.stream, request, ticket)

    @staticmethod
    def _peek(branch: Branch) -> bool:
        first = next(branch.stream, None)
        if first is not None:
            branch.size, branch.value = first
        return first is not None

    def _resume(self, branch: Branch) -> None:
        """Gives a branch its values up to the present size, and keeps it if it has more."""
        at, env, doubts, request = branch.at, branch.env, branch.doubts, branch.request
        size, value, limit, ceiling = branch.size, branch.value, self._size, branch.ceiling
        advance: Callable[..., None] = self._advance
        while size <= limit:
            self._tried += 1
            if not self._tried % REVIEW_EVERY:
                self._review(None)
            try:
                if value is _START:
                    pass
                elif value is GAP:
                    self._seen.obstacles.add(at)
                elif request is None:
                    if ceiling is not None and abs(value) > ceiling:
                        self._parked[at] = min(value, self._parked.get(at, value))
                        return
                    advance(at + 1, (*env, value), doubts, 0)
                else:
                    advance(at, extended(env, request, value, size), doubts, branch.ticket)
                following = next(branch.stream, None)
            except (*UNKNOWN, Unchosen) as error:
                self._seen.undecided(env, error, [limit, branch.ticket or self._tickets])
                return
            if following is None:
                if request is None and at in self._naturals:
                    self._largest[at] = max(value, self._largest.get(at, 0))
                return
            size, value = following
        branch.size, branch.value = size, value
        self._open.append(branch)

    def _review(self, finished: int | None) -> None:
        if len(self._open) > MAX_BRANCHES:
            raise Stop("memory")
        cases = self._seen.tally.cases * self._parts
        if self._endless and self._effort.enough(cases, self._tried, finished):
            raise Stop("enough")
        worth_sampling = self._tried >= REVIEW_EVERY and self._plan.is_worth_sampling
        if (
            worth_sampling
            and not self._effort.thorough
            and self._effort.used() > 1 - SAMPLING_SHARE
        ):
            raise Stop("budget")

    def _record_range(self) -> None:
        """Notes what is covered now that a size is finished, unless a case was left undecided."""
        if self._seen.all_decided:
            tally = self._seen.tally
            tally.complete = self._bounds()
            tally.size = self._size
            tally.exhaustive = not (self._open or self._parked or self._partial)

    def _bounds(self) -> dict[str, int]:
        """Bounds on the ℕ variables that no open branch lies within, if there are such."""
        untried = dict(self._parked)
        for branch in self._open:
            if branch.request is not None or branch.at not in self._naturals:
                return {}
            if branch.value < untried.get(branch.at, branch.value + 1):
                untried[branch.at] = branch.value
        if self._partial or not untried.keys() <= self._naturals.keys():
            return {}
        bounds = {self._naturals[at]: value - 1 for at, value in untried.items()}
        # A variable with no values left is complete up to any bound.
        widest = max(bounds.values(), default=None)
        found = {self._naturals[at]: max(widest or 0, top) for at, top in self._largest.items()}
        own = {name: found.get(name, widest) for name in self._plan.natural_names}
        return {name: bound for name, bound in own.items() if bound is not None} | bounds


def _turn(branch: Branch) -> tuple[bool, int]:
    """Cases that already have a ticket go first, so that each size goes in order of tickets."""
    return not branch.ticket, branch.ticket
