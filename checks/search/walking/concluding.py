"""What becomes of a case that reaches the conclusion, or cannot be decided on the way.

For `(n : ℕ) : ∃ k, digitSum k = n`, the case `n = 5` passes. At `n = 30` the first 2,000 values of
`k` give no witness, but a second try with more fuel finds 3999. At `n = 500` none helps, and the
case is a suspect.

| Hypotheses | Conclusion | Event |
|---|---|---|
| true | true, false | `Passed`, `Failed` |
| unknown | true | `Open`, harmless: the claim holds there either way |
| true or unknown | false or unknown | Tried again with more fuel, then `Open` and a suspect |
"""

from __future__ import annotations

from typing import TypeAlias

from ....library.analysis.numerics import Unsettled
from ....library.models.equipped import Equipped
from ....library.values import Imprecise, TooLarge, Unsupported
from ....library.work import Work, spend
from ....spec.terms import TYPE
from ...predicates import NoWitness
from ..cases import UNKNOWN, Case
from ..events import Failed, Mismatch, Open, Order, Passed
from ..generators.pointwise import Env, Unchosen
from ..planning.steps import Conclude, Test
from ..problem import Problem
from .estimating import Estimator
from .witnesses import Witnesses

Unknowns: TypeAlias = tuple[tuple[int, BaseException], ...]
"""The tests that could not be decided: the number of each step, and why."""

FUEL_FACTORS = (16, 256)
"""A search that found nothing is repeated with this many times the fuel: up to half a million."""
RETRY_SHARE = 0.2
"""Of the work, for each case that is tried again, so that a hopeless one leaves most of it."""
CASE_UNITS = 22
"""The work of making the event for a case, and of folding it into the record."""


class Concluder:
    def __init__(self, problem: Problem, work: Work, retries: int) -> None:
        self.witnesses = Witnesses(problem)
        self.all_decided = True
        self._problem = problem
        self._plan = problem.plan
        self._evaluator = problem.evaluator
        self._retry_units = work.units * RETRY_SHARE
        self._retries = retries
        self._estimator = Estimator(problem.evaluator)
        last = self._plan.steps[-1]
        assert isinstance(last, Conclude)
        self._conclusion = last.holds
        self._last = len(self._plan.steps) - 1

    def conclude(self, env: Env, unknowns: Unknowns, order: Order) -> Passed | Failed | Open | None:
        """Takes a case that fails no hypothesis."""
        spend(CASE_UNITS)
        if not unknowns:
            try:
                holds = self._conclusion(*env)
            except UNKNOWN as error:
                found = self._estimated(env, order) if self._estimator.applies else None
                return found or self._reconsider(env, ((self._last, error),), order)
            return self._decided(env, holds, order)
        try:
            holds = self._conclusion(*env)
        except Exception as error:  # noqa: BLE001 - it may rest on the hypothesis that is unknown
            why = error if isinstance(error, UNKNOWN) else unknowns[0][1]
            return self._reconsider(env, (*unknowns, (self._last, why)), order)
        if holds:
            return Open(Case(self._evaluator, env), unknowns[0][1], order, unknowns[0][0])
        return self._reconsider(env, unknowns, order)

    def _estimated(self, env: Env, order: Order) -> Passed | Open | None:
        try:
            digits = self._estimator.digits(env)
        except Mismatch as mismatch:
            return self.undecided(env, mismatch, order)
        return None if digits is None else Passed(Case(self._evaluator, env), order, digits)

    def _decided(self, env: Env, holds: bool, order: Order) -> Passed | Failed | None:
        if not holds:
            return Failed(Case(self._evaluator, env), order)
        if self.witnesses.exist and self.witnesses.is_repeat(env):
            return None
        return Passed(Case(self._evaluator, env), order)

    def _reconsider(
        self, env: Env, unknowns: Unknowns, order: Order
    ) -> Passed | Failed | Open | None:
        """Gives more fuel to a case at which the claim may be false."""
        if self._retries and all(isinstance(error, NoWitness) for _, error in unknowns):
            work = Work(self._retry_units)
            answer = work.attempt(lambda: self._with_more_fuel(env, unknowns))
            if answer is not None:
                return self._decided(env, answer[1], order) if answer[0] else None
            self._retries = 0 if work.exhausted else self._retries - 1
        at, error = unknowns[0]
        return self.undecided(env, error, order, at if at < self._last else None)

    def _with_more_fuel(self, env: Env, unknowns: Unknowns) -> tuple[bool, bool] | None:
        """Whether the hypotheses hold, and whether the conclusion does; None if still unknown."""
        steps = (self._plan.steps[at] for at, _ in unknowns)
        tests = [step for step in steps if isinstance(step, Test)]
        program = self._plan.program
        fuel = program.fuel
        try:
            for factor in FUEL_FACTORS:
                program.fuel = fuel * factor
                try:
                    met = all(test.holds(*env[: test.width]) for test in tests)
                    return met, met and self._conclusion(*env)
                except NoWitness:
                    continue
        except (*UNKNOWN, Unchosen):
            pass
        finally:
            program.fuel = fuel
        return None

    def undecided(
        self, env: Env, error: BaseException, order: Order, step: int | None = None
    ) -> Open:
        """Takes a case at which the claim may be false. Raises `Unsupported` if none can run."""
        suspect = not self._is_a_sample(env, error)
        is_first = not self._problem.record.cases and not self._plan.has_types
        if suspect and is_first and isinstance(error, Unsupported):
            raise error
        self.all_decided = False
        return Open(Case(self._evaluator, env), error, order, step, suspect)

    def _is_a_sample(self, env: Env, error: BaseException) -> bool:
        """Whether the case is undecided only for a real or a type that the search itself picked."""
        if isinstance(error, Imprecise | Unsettled | TooLarge) and self._plan.has_reals:
            return True
        if self._plan.has_types and len(env) < len(self._plan.variables):
            return True
        passed = self._problem.record.passed
        # The library may lack a meaning on a model of its own making. That casts no doubt.
        is_made_up = any(isinstance(value, Equipped) for value in env)
        if passed and is_made_up and not isinstance(error, NoWitness):
            return True
        return (
            bool(passed)
            and self._has_finite_types(passed[0].chosen)
            and not self._has_finite_types(env)
        )

    def _has_finite_types(self, env: Env) -> bool:
        pairs = zip(self._plan.variables, env, strict=False)
        return all(value.finite for variable, value in pairs if variable.type == TYPE)
