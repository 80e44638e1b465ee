"""The walk through all the cases of a plan, by size.

A case's size is the largest size of any of its values. The walk keeps a `Branch` for each partial
case that has values left, and resumes it when its next size comes up, so nothing is done twice.
For `(a b : ℕ)`, after size 1 there are three: `a` from 2 on, and `b` from 2 on for `a` = 0 and 1.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import cycle
from typing import Any

from ....library.values import Undecided
from ....library.work import spend
from ...results import Stop
from ..cases import UNKNOWN
from ..events import Ended, Event, Sampled, TurnedAway
from ..generators.domains import GAP, Domain, domain
from ..generators.function_values import created, is_chosen, point_values
from ..generators.pointwise import MAX_POINTS, Env, Unchosen, chosen_in, completed, extended
from ..generators.protocol import Place
from ..planning.steps import Assign, Conclude, Define, Test
from ..problem import Problem
from ..stopping import Rules
from .concluding import Concluder, Unknowns
from .ranges import FRESH, Branch, Ranges

MAX_BRANCHES = 400_000
"""About 300 MB."""
REVIEW_EVERY = 256
"""Steps between looks at the rules for stopping, which take as long as ten steps."""
STEP_UNITS, BRANCH_UNITS, POINT_UNITS, SIZE_UNITS = 10, 60, 100, 70
"""The walk's own work: for a value, a new branch, a function's point, and the end of a size."""
WAITING_UNITS = 4
"""And at the end of a size, for each branch that is kept."""


class Walk:
    def __init__(self, problem: Problem, rules: Rules, concluder: Concluder) -> None:
        self._problem = problem
        self._steps: list[Any] = problem.plan.steps
        self._rules = rules
        self._concluder = concluder
        self._ranges = Ranges(problem, concluder.witnesses)
        self._max_size = problem.options.max_size
        self._part, self._parts = problem.part
        self._size = 0
        self._numbered = 0
        """Cases are numbered as they come up, and again when they have their witnesses."""
        self._turns = cycle(range(self._parts))
        self._case_width = concluder.witnesses.case_width
        """A case with so many values goes to the next part of a split search. Up to there all the
        parts walk alike. Past it they do not: each drops the witnesses of cases that it passed."""
        self._tried = 0
        self._open: list[Branch] = []
        self._endless = False
        self._obstacles: set[int] = set()
        self._sampled: set[str] = set()
        self._news: list[Event] = []
        self.current: Env = ()
        """The case in hand, to be named if it never ends."""
        self.has_concluded = False
        """Whether any case has come as far as the conclusion."""

    def events(self) -> Iterator[Event]:
        """The last is `Ended`, unless the reader stops first."""
        first = self._advance(0, (), (), 0)
        waiting = [first] if isinstance(first, Branch) else []
        yield from self._taken_news()
        if first is not None and not isinstance(first, Branch):
            yield first
        while not (stop := (yield from self._resume(waiting))):
            spend(SIZE_UNITS + WAITING_UNITS * len(self._open))
            waiting, self._open = self._concluder.witnesses.unsettled(self._open), []
            size = min([branch.size for branch in waiting], default=None)
            is_last = size is not None and self._max_size is not None and size > self._max_size
            finished = (self._max_size or 0) if is_last else self._size
            if self._concluder.all_decided and (covered := self._ranges.covered(finished, waiting)):
                yield covered
            if size is None or is_last:
                stop = Stop.MAX_SIZE if is_last else self._why_none_is_left()
                break
            if stop := self._review(finished, len(waiting)):
                break
            self._size = size
            waiting.sort(key=_turn)
            waiting.reverse()
        yield Ended(stop)

    def _why_none_is_left(self) -> Stop:
        if self._ranges.parked:
            return Stop.MAX_SIZE
        if self._ranges.is_partial:
            return Stop.ENOUGH
        return Stop.EXHAUSTED if self._concluder.all_decided else Stop.UNDECIDED

    def _review(self, finished: int | None, branches: int) -> Stop | None:
        if branches > MAX_BRANCHES:
            return Stop.MEMORY
        cases = self._problem.record.cases * self._parts
        if self._endless and self._rules.enough(cases, self._tried, finished):
            return Stop.ENOUGH
        # One that has tried few values has few, costly cases, and needs all its budget for them.
        if self._tried >= REVIEW_EVERY and self._rules.yields_to_samples():
            return Stop.BUDGET
        return None

    def _taken_news(self) -> list[Event]:
        news, self._news = self._news, []
        return news

    def _resume(self, stack: list[Branch]) -> Any:
        """Gives the branches their values up to the present size, last first and depth first.

        A generator of events, which returns a reason if the walk is to stop.
        """
        limit, advance = self._size, self._advance
        while stack:
            branch, found = stack[-1], None
            try:
                if branch.is_taken and not branch.move_on():
                    self._ranges.note_end(stack.pop())
                    continue
                if branch.size > limit:
                    self._open.append(stack.pop())
                    continue
                spend(STEP_UNITS)
                self._tried += 1
                if not self._tried % REVIEW_EVERY and (stop := self._review(None, len(self._open))):
                    return stop
                value, branch.is_taken = branch.value, True
                if value is FRESH:
                    pass
                elif value is GAP:
                    self._turn_away(branch.at)
                elif branch.request is not None:
                    spend(POINT_UNITS)
                    env = extended(branch.env, branch.request, value, branch.size)
                    found = advance(branch.at, env, branch.unknowns, branch.number)
                elif branch.ceiling is not None and abs(value) > branch.ceiling:
                    self._ranges.park(stack.pop())
                else:
                    found = advance(branch.at + 1, (*branch.env, value), branch.unknowns, 0)
            except (*UNKNOWN, Unchosen) as error:
                found = self._undecided(stack.pop().env, error, branch.number)
            if self._news:
                yield from self._taken_news()
            if type(found) is Branch:
                stack.append(found)
            elif found is not None:
                yield found
        return None

    def _advance(self, at: int, env: Env, unknowns: Unknowns, number: int) -> Event | Branch | None:
        """Takes a partial case as far as it goes without a choice."""
        steps = self._steps
        self.current = env
        try:
            step = steps[at]
            while type(step) is Test:
                try:
                    if not step.holds(*env):
                        return None if at in self._obstacles else self._turn_away(at)
                except UNKNOWN as error:
                    unknowns = (*unknowns, (at, error))
                at += 1
                step = steps[at]
            is_case, is_last = len(env) == self._case_width, type(step) is Conclude
            if not number and (is_case or is_last):
                number = self._numbered = self._numbered + 1
                if is_case and next(self._turns) != self._part:
                    return None
            if not is_last:
                return self._branch(at, step, env, unknowns)
            self.has_concluded = True
            return self._concluder.conclude(env, unknowns, (self._size, number))
        except Unchosen as request:
            return self._point_branch(at, env, unknowns, request, number)
        except UNKNOWN as error:
            return self._undecided(env, error, 0)

    def _undecided(self, env: Env, error: BaseException, number: int) -> Event:
        return self._concluder.undecided(env, error, (self._size, number or self._numbered))

    def _turn_away(self, at: int) -> None:
        if at not in self._obstacles:
            self._obstacles.add(at)
            self._news.append(TurnedAway(at))

    def _note_sample(self, variable: str, noun: str = "") -> None:
        if variable not in self._sampled:
            self._sampled.add(variable)
            self._news.append(Sampled(variable, noun))

    def _branch(
        self, at: int, step: Assign | Define, env: Env, unknowns: Unknowns
    ) -> Event | Branch | None:
        spend(BRANCH_UNITS)
        if isinstance(step, Define):
            return self._with_functions(at, step.functions, env, unknowns)
        place = step.place(env)
        found = self._generated(step, place)
        if found is None:
            if not place.is_listed and is_chosen(step, place.type):
                return self._with_functions(at, [step], env, unknowns)
            found = domain(place.type, place.region, whole=step.whole)
        self._endless |= found.endless
        if found.endless and not place.type.listable:
            self._note_sample(step.variable.name)
        branch = Branch(at, env, unknowns, found.stream, self._size)
        if not branch.move_on():
            return self._turn_away(at)
        if found.counting and self._max_size is not None:
            beyond = step.fixed_region and abs(branch.value) > self._max_size
            branch.ceiling = None if beyond else self._max_size
        return branch

    def _generated(self, step: Assign, place: Place) -> Domain | None:
        for generator in step.generators:
            if (found := generator.enumerate(place)) is not None:
                if not generator.covers:
                    self._ranges.is_partial = self._endless = True
                    self._note_sample(step.variable.name, generator.noun)
                return found
        return None

    def _with_functions(
        self, at: int, steps: list[Assign], env: Env, unknowns: Unknowns
    ) -> Event | Branch | None:
        longer = created(steps, env)
        return self._turn_away(at) if longer is None else self._advance(at + 1, longer, unknowns, 0)

    def _point_branch(
        self, at: int, env: Env, unknowns: Unknowns, request: Unchosen, number: int
    ) -> Event | Branch | None:
        spend(BRANCH_UNITS + POINT_UNITS)
        choices = request.choices
        name = self._problem.plan.variables[choices.recipe.slot].name
        request.__traceback__ = None
        try:
            if choices not in chosen_in(env):
                raise Undecided("a value depends on a function that is chosen point by point")
            if len(choices.table) >= MAX_POINTS:
                self._ranges.is_partial, self._concluder.all_decided = True, False
                return self._advance(at, completed(env), unknowns, number)
            found = point_values(self._steps[at], env, request)
        except UNKNOWN as error:
            return self._undecided(env, error, number)
        self._endless |= found.endless or not choices.type.finite
        if found.endless and not request.codomain.listable:
            self._note_sample(name)
        return Branch(at, env, unknowns, found.stream, self._size, request, number)


def _turn(branch: Branch) -> tuple[bool, int]:
    """Cases that already have a number go first, so that each size goes in order of numbers."""
    return not branch.number, branch.number
