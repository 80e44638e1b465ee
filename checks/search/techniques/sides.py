"""An `↔` whose sides were true in every case, or in none, has been tested in one direction only.

Both sides of `(A - A).card < (A + A).card ↔ 100 < A.card` are false for every small set. So each
side in turn is assumed, which lets it generate: a set of 101 numbers refutes the claim. Where that
finds no case either, the confirmation is thin.
"""

from __future__ import annotations

from collections.abc import Iterator

from ....library.work import Work, spend
from ....spec.document import Finding
from ....spec.terms import FALSE, TRUE, Binder, Term, spine
from ....spec.traverse import subterms
from ...logic.claims import Claim
from ...logic.connectives import negation
from ...results import Kind
from ..cases import attempt
from ..events import Event, Failed, Noted, Passed
from ..planning.plan import Plan
from ..problem import Problem
from .subsearches import search_plainly

LOOKING_SHARE = 0.4
"""Of the work, to evaluate one side again. It stops as soon as it has seen both truth values."""
ENOUGH_SEEN = 100
"""If that work runs out, so many cases with one truth value are cause to assume the other."""
SCALE = 0.1
"""Each assumed side gets this share of the cases that are enough for a claim."""
CASE_UNITS = 20
"""The work of taking up a case again."""


class Sides:
    covers = False

    def applies(self, problem: Problem) -> bool:
        name, sides = spine(problem.claim.conclusion)
        is_open = name == "Iff" and TRUE not in sides and FALSE not in sides
        return is_open and bool(problem.record.passed and problem.plan.variables)

    def run(self, problem: Problem, work: Work) -> Iterator[Event]:
        seen: list[bool] = []
        attempt(lambda: seen.extend(_truth_values(problem)), work.seconds * LOOKING_SHARE)
        is_all = len(seen) == len(problem.record.passed)
        if len(set(seen)) != 1 or not (is_all or len(seen) >= ENOUGH_SEEN):
            return
        always = seen[0]
        claim, share, is_met = problem.claim, work.left // 2, False
        for side in () if problem.is_thorough else spine(claim.conclusion)[1]:
            assumed = Binder("_", negation(side) if always else side, "proof")
            if plan := problem.plan_for(Claim((*claim.binders, assumed), claim.conclusion)):
                for event in search_plainly(problem.narrowed(plan, Work(share), SCALE)):
                    if type(event) is Failed or (type(event) is Passed and not is_met):
                        is_met = True
                        yield type(event)(event.case)
        if not is_met:
            truth = "true" if always else "false"
            where = "every case" if is_all else f"all the {len(seen):,} cases looked at"
            yield Noted(Finding(Kind.THIN, f"both sides of the `↔` were {truth} in {where}"))


def _truth_values(problem: Problem) -> Iterator[bool]:
    """The truth value of the sides in each case that passed, until both have come up."""
    seen: set[bool] = set()
    simpler: dict[Plan, Term] = {}
    passed = problem.record.passed
    # The last case is among the largest, and so the likeliest to differ from the first.
    for case in [*passed[-1:], *passed[:-1]]:
        if case.plan not in simpler:
            name, sides = spine(case.plan.reduced.conclusion)
            if name != "Iff":
                return
            simpler[case.plan] = min(sides, key=lambda side: sum(1 for _ in subterms(side)))
        spend(CASE_UNITS)
        yield (truth := bool(case.evaluate(simpler[case.plan])))
        seen.add(truth)
        if len(seen) == 2:
            return
