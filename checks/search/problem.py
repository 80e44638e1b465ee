"""One claim as a technique sees it: its plan, the settings, and what has been seen so far.

For `(a b : ℕ) (h : a < b) : p a b`:

    problem.plan.variables        # a and b, in the order in which they get values
    problem.try_case((3, 4))      # Passed, Failed or Open; None for (4, 3), which fails `h`
    problem.record.cases          # how many cases have passed
"""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import cached_property

from ...library.work import Work
from ..logic.claims import Claim
from ..options import Options
from .cases import UNKNOWN, Case, Evaluator, apart
from .events import Failed, Open, Passed
from .generators.pointwise import Env
from .planning.plan import Plan
from .planning.steps import Conclude, Test
from .record import Record

PLANNING_SECONDS = 5.0
"""Beside the budget, so that a small one is not used up before the first case. Most plans take a
hundredth of a second; this ends one whose terms grow without bound."""


@dataclass(frozen=True)
class Problem:
    plan: Plan
    options: Options
    work: Work
    """The allowance of the whole claim, of which each technique gets a part."""
    part: tuple[int, int] = (0, 1)
    """With `(i, n)`, the enumeration concludes only every n-th case."""
    scale: float = 1.0
    """How many cases are enough, as a share of those for a whole claim."""
    record: Record = field(default_factory=Record)

    @property
    def claim(self) -> Claim:
        return self.plan.claim

    @property
    def is_thorough(self) -> bool:
        """Under `--max-size` the user asked for a range, and for nothing beyond it."""
        return self.options.max_size is not None

    @cached_property
    def evaluator(self) -> Evaluator:
        return Evaluator(self.plan)

    def case(self, env: Env) -> Case:
        """`env` has a value for each of `plan.variables`."""
        return Case(self.evaluator, env)

    def try_case(self, env: Env) -> Passed | Failed | Open | None:
        """Tests values that a technique found by its own means, such as a solver's."""
        try:
            for step in self.plan.steps:
                if isinstance(step, Test) and not step.holds(*env[: step.width]):
                    break
                if isinstance(step, Conclude):
                    return (Passed if step.holds(*env) else Failed)(self.case(env))
        except UNKNOWN as error:
            return Open(self.case(env), error)
        return None

    def plan_for(self, special: Claim, *, settled: bool = False) -> Plan | None:
        """A plan for this claim with more hypotheses, whose cases are then this claim's too."""
        plan = apart(lambda: Plan(special, self.plan.program, settled=settled), PLANNING_SECONDS)
        if plan is not None:
            plan.claim = self.claim
        return plan

    def narrowed(self, plan: Plan, work: Work, scale: float) -> Problem:
        """A problem of its own, with nothing seen yet."""
        return replace(self, plan=plan, work=work, part=(0, 1), scale=scale, record=Record())
