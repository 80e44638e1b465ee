"""Looks for a counterexample among special cases of a claim, which are quicker to reach.

To refute `a ^ 3 + b ^ 3 ≠ 1729`, it assumes `a ^ 3 + b ^ 3 = 1729`, from which `b` is solved. For
a conclusion about all of a function, such as `¬ StrictMono f`, it tries `f := fun x => x`.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice

from ....library.work import Work
from ....spec.document import Finding
from ....spec.terms import FALSE, Binder, Forall, Term, head
from ...logic.claims import Claim, denial
from ...logic.connectives import necessary, negation, witness
from ...replay import Method
from ...results import Kind
from ...wording import listed
from ..events import Event, Failed, Noted
from ..generators.fitted import fitted
from ..generators.formulas import has_unbounded_quantifier, variants
from ..planning.plan import Plan
from ..problem import Problem
from ..record import Record
from .subsearches import search_plainly

FORMULAS = 7
"""The identity, two constants, a shift, doubling, squaring and negation: one of each shape."""
FITTED, FITTING_SHARE = 2, 0.4
"""So many more are picked by trial for a law that is denied, with this share of the work."""
SCALE = 0.15
"""All the special cases together get this share of the cases that are enough for a claim."""


class SpecialCases:
    covers = False

    def applies(self, problem: Problem) -> bool:
        is_by_formulas = problem.record.cases and not problem.record.is_enumerated
        return not (problem.is_thorough or is_by_formulas) and bool(_special_cases(problem))

    def run(self, problem: Problem, work: Work) -> Iterator[Event]:
        plans = list(_lawful_plans(problem, work))
        plans += filter(None, map(problem.plan_for, _special_cases(problem)))
        share = work.left // max(len(plans), 1)
        for plan in plans:
            narrowed = problem.narrowed(plan, Work(share), SCALE / len(plans))
            events = search_plainly(narrowed)
            yield from (Failed(event.case) for event in events if type(event) is Failed)
            if note := _never_passed(problem, narrowed.record):
                yield note


def _lawful_plans(problem: Problem, work: Work) -> Iterator[Plan]:
    """Plans for the formulas that are proved to obey a law which the conclusion denies.

    No evaluation shows that a formula is injective, but as a hypothesis it can be proved.
    """
    plan, claim = problem.plan, problem.claim
    if not (_is_about_whole_functions(plan) and (denied := _denied_law(claim.conclusion))):
        return
    assumed = Claim((*claim.binders, Binder("_", denied, "proof")), FALSE)
    claims = list(islice(variants(assumed, [plan.reduced.conclusion], plan.unfolder), FORMULAS))
    laws = [part.proposition() for part in necessary(denied)]
    others = islice(fitted(assumed, laws, plan.program), FITTED)
    Work(work.units * FITTING_SHARE).attempt(lambda: claims.extend(others))
    for each in dict.fromkeys(claims):
        if lawful := problem.plan_for(each, settled=True):
            lawful.reduced.granted.append((Binder("_", claim.conclusion), Method.SMT))
            yield lawful


def _denied_law(conclusion: Term) -> Term | None:
    """What the conclusion rules out. `∃ n, f n ≠ n` rules out `∀ n, f n = n`."""
    found = witness(conclusion, True) if head(conclusion) == "Exists" else None
    if found is None or found[0].role != "data":
        return denial(conclusion)
    binder, body = found
    return Forall(binder, _denied_law(body) or negation(body))


def _never_passed(problem: Problem, special: Record) -> Noted | None:
    """Tables can pass by a few points while a whole branch of functions is never decided."""
    stuck = special.suspect
    if not (problem.plan.recipes and stuck) or special.cases or stuck.step is not None:
        return None
    if not problem.record.cases or Kind.THIN in problem.record.findings:
        return None
    where = listed(stuck.case.shown())
    return Noted(Finding(Kind.THIN, f"the conclusion could not be established at {where}"))


def _is_about_whole_functions(plan: Plan) -> bool:
    return bool(plan.recipes) and has_unbounded_quantifier(plan.reduced.conclusion, plan.unfolder)


def _special_cases(problem: Problem) -> list[Claim]:
    plan, claim = problem.plan, problem.claim
    if _is_about_whole_functions(plan):
        return list(islice(variants(claim, [plan.reduced.conclusion], plan.unfolder), FORMULAS))
    if plan.variables and (denied := denial(claim.conclusion)):
        return [Claim((*claim.binders, Binder("_", denied, "proof")), claim.conclusion)]
    return []
