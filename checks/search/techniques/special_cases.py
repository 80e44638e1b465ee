"""Looks for a counterexample among special cases of a claim, which are quicker to reach.

To refute `a ^ 3 + b ^ 3 ≠ 1729`, it assumes `a ^ 3 + b ^ 3 = 1729`, from which `b` is solved. For
a conclusion about all of a function, such as `¬ StrictMono f`, it tries `f := fun x => x`.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice

from ....library.work import Work
from ....spec.document import Finding
from ....spec.terms import FALSE, Binder
from ...logic.claims import Claim, denial
from ...replay import Method
from ...results import Kind
from ...wording import listed
from ..events import Event, Failed, Noted
from ..generators.formulas import has_unbounded_quantifier, variants
from ..problem import Problem
from ..record import Record
from .subsearches import search_plainly

FORMULAS = 7
"""The identity, two constants, a shift, doubling, squaring and negation: one of each shape."""
SCALE = 0.15
"""All the special cases together get this share of the cases that are enough for a claim."""


class SpecialCases:
    covers = False

    def applies(self, problem: Problem) -> bool:
        is_by_formulas = problem.record.cases and not problem.record.is_enumerated
        return not (problem.is_thorough or is_by_formulas) and bool(_special_cases(problem))

    def run(self, problem: Problem, work: Work) -> Iterator[Event]:
        claims = _special_cases(problem)
        for claim in claims:
            if plan := problem.plan_for(claim, settled=claim.conclusion == FALSE):
                if claim.conclusion == FALSE:
                    plan.reduced.granted.append((Binder("_", plan.claim.conclusion), Method.SMT))
                part = Work(work.units // len(claims))
                narrowed = problem.narrowed(plan, part, SCALE / len(claims))
                events = search_plainly(narrowed)
                yield from (Failed(event.case) for event in events if type(event) is Failed)
                if note := _never_passed(problem, narrowed.record):
                    yield note


def _never_passed(problem: Problem, special: Record) -> Noted | None:
    """Tables can pass by a few points while a whole branch of functions is never decided."""
    stuck = special.suspect
    if not (problem.plan.recipes and stuck) or special.cases or stuck.step is not None:
        return None
    if not problem.record.cases or Kind.THIN in problem.record.findings:
        return None
    where = listed(stuck.case.shown())
    return Noted(Finding(Kind.THIN, f"the conclusion could not be established at {where}"))


def _special_cases(problem: Problem) -> list[Claim]:
    plan, claim = problem.plan, problem.claim
    if plan.recipes and has_unbounded_quantifier(plan.reduced.conclusion, plan.unfolder):
        if denied := denial(claim.conclusion):
            # No evaluation shows that a formula is injective, but as a hypothesis it can be proved.
            proved = Claim((*claim.binders, Binder("_", denied, "proof")), FALSE)
            first = list(islice(variants(proved, [plan.reduced.conclusion], plan.unfolder), 1))
        else:
            first = []
        return [
            *first,
            *islice(variants(claim, [plan.reduced.conclusion], plan.unfolder), FORMULAS),
        ]
    if plan.variables and (denied := denial(claim.conclusion)):
        return [Claim((*claim.binders, Binder("_", denied, "proof")), claim.conclusion)]
    return []
