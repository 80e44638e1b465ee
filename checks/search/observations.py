"""What becomes of each case that reaches the conclusion, or cannot be decided on the way."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from ...library.values import Imprecise, TooLarge, Undecided, Unsupported
from ...spec.terms import TYPE
from ...spec.traverse import free_variables
from ..predicates import OutOfTime, time_limit
from ..predicates.runtime.searching import NoWitness
from .cases import Case, Viewer
from .effort import Effort
from .generators.pointwise import Chosen, Env, Unchosen
from .planning.plan import Conclude, Plan, Test
from .tally import Order, Tally

Doubts: TypeAlias = tuple[tuple[int, BaseException], ...]
"""The tests that could not be decided: the number of each step, and why."""

Observer: TypeAlias = Callable[[Case], None]

FUEL_FACTORS = (16, 256)
"""A search that found nothing is repeated with this many times the fuel."""
RETRY_SHARE = 0.2
TABLE_ROWS = 8
REMEMBERED_CASES = 100_000
_UNKNOWN = (Undecided, Unsupported, RecursionError)


class Stop(BaseException):
    """Ends the enumeration. The argument is the reason, as in `Result.stopped`."""


@dataclass
class Sighting:
    env: Env
    order: Order
    error: BaseException | None = None
    step: int | None = None
    """The test that was undecided, if it was not the conclusion."""


class Observations:
    def __init__(self, plan: Plan, effort: Effort, observer: Observer | None) -> None:
        self.tally = Tally()
        self.viewer = Viewer(plan)
        self.obstacles: set[int] = set()
        """The steps at which cases were turned away."""
        self.unlisted: set[str] = set()
        """The variables most of whose values no search ever reaches, such as sets of numbers."""
        self.failure: Sighting | None = None
        self.first_undecided: Sighting | None = None
        self.first_doubt: Sighting | None = None
        self.passed: list[Env] = []
        self.rows: list[Env] = []
        """The first case of each size."""
        self.all_decided = True
        self._plan = plan
        self._effort = effort
        self._observer = observer
        last = plan.steps[-1]
        assert isinstance(last, Conclude)
        self._conclusion = last.holds
        self._undecided = self._doubtful = self._vain_retries = 0
        self._row_size = -1
        reduced = plan.reduced
        self._has_witnesses = bool(reduced.witnesses)
        self._settled: set[object] = set()
        names = [variable.name for variable in plan.variables]
        hidden = [name in reduced.witnesses for name in names]
        used = set().union(*(free_variables(value) for _, value in reduced.defined.values()))
        trailing = any(hidden) and hidden == sorted(hidden) and used.isdisjoint(reduced.witnesses)
        self._visible = hidden.index(True) if trailing else None
        """How many variables come before the witnesses, if those decide nothing else."""

    def conclude(self, env: Env, doubts: Doubts, order: Order) -> None:
        """Takes an enumerated case that fails no hypothesis."""
        if not doubts:
            try:
                holds = self._conclusion(*env)
            except _UNKNOWN as error:
                self._reconsider(env, ((len(self._plan.steps) - 1, error),), order)
            else:
                self._decided(env, holds, order)
            return
        try:
            holds = self._conclusion(*env)
        except Exception as error:  # noqa: BLE001 - it may rest on the hypothesis that is in doubt
            unknown = error if isinstance(error, _UNKNOWN) else doubts[0][1]
            self._reconsider(env, (*doubts, (len(self._plan.steps) - 1, unknown)), order)
            return
        if holds:
            self._doubt(Sighting(env, order, doubts[0][1], doubts[0][0]))
        else:
            self._reconsider(env, doubts, order)

    def _decided(self, env: Env, holds: bool, order: Order) -> None:
        if not holds:
            self.failure = Sighting(env, order)
            self.tally.cases += 1
            raise Stop("refuted")
        if self._has_witnesses and self._is_repeat(env):
            return
        self.tally.last_pass = order
        if order[0] > self._row_size and len(self.rows) < TABLE_ROWS:
            self._row_size = order[0]
            self.rows.append(env)
        self.count(env)

    def count(self, env: Env) -> None:
        """Takes a case that passed."""
        self.tally.cases += 1
        if len(self.passed) < REMEMBERED_CASES:
            self.passed.append(env)
        if self._observer:
            self._observer(Case(self.viewer, env))

    def _reconsider(self, env: Env, doubts: Doubts, order: Order) -> None:
        """Gives more fuel to a case at which the claim may be false."""
        if all(isinstance(error, NoWitness) for _, error in doubts):
            answer = self._with_more_fuel(env, doubts)
            if answer is not None:
                if answer[0]:
                    self._decided(env, answer[1], order)
                return
        at, error = doubts[0]
        self.undecided(env, error, order, at if at < len(self._plan.steps) - 1 else None)

    def _with_more_fuel(self, env: Env, doubts: Doubts) -> tuple[bool, bool] | None:
        """Whether the hypotheses hold, and whether the conclusion does; None if still unknown."""
        if self._vain_retries >= self._effort.retries:
            return None
        steps = (self._plan.steps[at] for at, _ in doubts)
        tests = [step for step in steps if isinstance(step, Test)]
        program, effort = self._plan.program, self._effort
        fuel = program.fuel
        limit = time_limit(None if effort.thorough else effort.seconds * RETRY_SHARE)
        try:
            with limit:
                for factor in FUEL_FACTORS:
                    program.fuel = fuel * factor
                    try:
                        met = all(test.holds(*env[: test.width]) for test in tests)
                        return met, met and self._conclusion(*env)
                    except NoWitness:
                        continue
        except (*_UNKNOWN, Unchosen):
            pass
        except OutOfTime:
            if not limit.expired:
                raise
            self._vain_retries += 1
        finally:
            program.fuel = fuel
        self._vain_retries += 1
        return None

    def undecided(
        self, env: Env, error: BaseException, order: Order, step: int | None = None
    ) -> None:
        """Takes an enumerated case at which the claim may be false."""
        sighting = Sighting(env, order, error, step)
        if self._is_a_sample(env, error):
            self.all_decided = False
            self._doubt(sighting)
            return
        if isinstance(error, Unsupported) and not self.tally.cases and not self._plan.has_types:
            raise error
        self.all_decided = False
        self.tally.undecided += 1
        self._undecided += 1
        self.first_undecided = self.first_undecided or sighting
        if isinstance(error, TooLarge | RecursionError) and self.tally.cases:
            raise Stop("memory")
        self._consider_giving_up()

    def _is_a_sample(self, env: Env, error: BaseException) -> bool:
        """Whether the case is undecided only for a real or a type that the search itself picked."""
        if isinstance(error, Imprecise) and self._plan.has_reals:
            return True
        if self._plan.has_types and len(env) < len(self._plan.variables):
            return True
        return (
            bool(self.passed)
            and self._has_finite_types(self.passed[0])
            and not self._has_finite_types(env)
        )

    def _has_finite_types(self, env: Env) -> bool:
        pairs = zip(self._plan.variables, env, strict=False)
        return all(value.finite for variable, value in pairs if variable.type == TYPE)

    def _doubt(self, sighting: Sighting) -> None:
        """Takes a case that is no evidence for the claim, and no cause for suspicion either."""
        self.tally.undecided += 1
        self._doubtful += 1
        self.first_doubt = self.first_doubt or sighting
        self._consider_giving_up()

    def _consider_giving_up(self) -> None:
        if self._effort.gives_up(self._undecided, self._doubtful, self.tally.cases):
            raise Stop("undecided")

    def identity(self, env: Env) -> object | None:
        """What tells this case from others, whatever its witnesses; None if that cannot be said."""
        try:
            visible = env[: self._visible]
            key = tuple(
                frozenset(v.choices.table.items()) if type(v) is Chosen else v for v in visible
            )
            if self._has_witnesses and self._visible is None:
                case = Case(self.viewer, env)
                defined = (case.value(n) for n in case.names if n not in self._plan.slots)
                own = (
                    v for v, name in zip(key, self._plan.slots, strict=False) if name in case.names
                )
                key = (*own, *(value for value in defined if not callable(value)))
            hash(key)
        except (*_UNKNOWN, TypeError):
            return None
        return key

    def _is_repeat(self, env: Env) -> bool:
        key = self.identity(env)
        if key in self._settled:
            return True
        if key is not None:
            self._settled.add(key)
        return False

    def is_settled(self, env: Env) -> bool:
        """Whether this partial case has passed already, with some other witness."""
        if self._visible is None or len(env) < self._visible:
            return False
        return self.identity(env) in self._settled
