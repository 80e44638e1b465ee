"""Formulas for a function that must obey a law at infinitely many points.

No table of values can be shown to meet `∀ x y, f (x + y) = f x + f y`. But for `fun x => 2 * x` the
law can be proved, and the rest of the claim is then searched with that in the place of `f`.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain, islice

from ....library.work import Work
from ....spec.document import Finding
from ...logic.claims import Claim
from ...results import Kind, Stop
from ...wording import so_many
from ..cases import apart
from ..events import Ended, Event, Failed, Noted, Open, Passed, Sampled
from ..generators.fitted import fitted
from ..generators.formulas import variants
from ..planning.plan import Plan
from ..problem import Problem
from .subsearches import PROBE_SHARE, points_will_do, search_plainly

MAX_FORMULAS = 12
"""Each needs a plan and a search of its own."""
MAX_FITTED = 8
"""Where many formulas pass a few points, most of those are among the simple ones already."""
FITTING_SHARE = 0.45
"""To pick formulas by trial. The rest is for the cases, without which no formula is of use."""
SCALE = 0.1
"""Each formula gets this share of the cases that are enough for a claim."""
CLOSED_TESTS_SECONDS = 1.0
"""For the hypotheses that have no variable left once the formula is in. Most take no time."""


class Formulas:
    covers = False

    def applies(self, problem: Problem) -> bool:
        return next(_with_formulas(problem), None) is not None

    def run(self, problem: Problem, work: Work) -> Iterator[Event]:
        if points_will_do(problem, Work(work.units * PROBE_SHARE)):
            return
        plans = list(islice(_lawful_plans(problem, Work(work.units * FITTING_SHARE)), MAX_FORMULAS))
        share, useful = work.left // max(len(plans), 1), 0
        for plan in plans:
            is_first = True
            for event in search_plainly(problem.narrowed(plan, Work(share), SCALE)):
                if is_first and type(event) in (Passed, Failed):
                    useful, is_first = useful + 1, False
                    yield from _announced(problem, plan, useful)
                if type(event) in (Passed, Failed) or (useful and type(event) is Open):
                    yield event


def _announced(problem: Problem, plan: Plan, count: int) -> Iterator[Event]:
    for name in plan.reduced.defined:
        if problem.plan.slots.get(name) in problem.plan.recipes:
            yield Sampled(name, "formula")
    tried = so_many(count, "simple formula")
    message = f"A hypothesis on a function could be established only for {tried}."
    yield Noted(Finding(Kind.FORMULAS_ONLY, message, minor=count > 1))
    yield Ended(Stop.ENOUGH)


def _with_formulas(problem: Problem) -> Iterator[Claim]:
    plan = problem.plan
    laws = [condition.term for condition in plan.reduced.unbounded(plan.unfolder)]
    return variants(plan.claim, laws, plan.unfolder)


def _lawful_plans(problem: Problem, fitting: Work) -> Iterator[Plan]:
    """Plans for those formulas that are proved to meet the hypotheses on their functions."""
    conditions = [condition.term for condition in problem.plan.reduced.conditions]
    simple = list(_with_formulas(problem))
    others: list[Claim] = []
    found = islice(fitted(problem.claim, conditions, problem.plan.program), MAX_FITTED)
    fitting.attempt(lambda: others.extend(found))
    for claim in chain(simple, (claim for claim in others if claim not in simple)):
        plan = problem.plan_for(claim, settled=True)
        if plan and apart(plan.is_plainly_empty, CLOSED_TESTS_SECONDS) is False:
            yield plan
