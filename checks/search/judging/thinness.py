"""Why a confirmation has little behind it.

`(n : ℕ) : count (12 * n) = 232 ^ n` passes at `n = 0`, and the next case is out of reach. That is
`confirmed`, with the finding "only 1 case met the hypotheses and could be decided". A technique
that sees a weakness of its own kind notes it itself, as `techniques/sides.py` does.
"""

from __future__ import annotations

from collections.abc import Sequence

from ....library.base import LeanType
from ....library.core.types.tiers import has_values
from ....spec.document import Finding
from ....spec.terms import TYPE, Term, spine
from ....spec.traverse import free_variables
from ...logic.comparisons import equation
from ...results import Kind, Stop
from ...wording import listed, so_many
from ..problem import Problem
from .endless_laws import bound_by_a_law
from .small_models import triviality
from .tally import Tally

HANDFUL = 4
"""Fewer cases than this agree with many a wrong formula: any three values lie on a parabola."""
EARLY = 8
"""A range that a missing witness ends within so many cases has hardly begun."""


def thinness(tallies: Sequence[Tally]) -> list[Finding]:
    """At most one finding, for the first claim that is thin."""
    reasons = (_why_thin(tally) for tally in tallies if tally.cases and not tally.exhaustive)
    return [Finding(Kind.THIN, reason) for reason in reasons if reason][:1]


def _why_thin(tally: Tally) -> str:
    suspect = tally.suspect
    if suspect and suspect.no_witness and suspect.case:
        if tally.last_pass > suspect.order:
            return f"no witness was found at {listed(suspect.case)}, though larger cases have one"
        if tally.before_suspect < EARLY:
            return f"the range ends at once, for want of a witness at {listed(suspect.case)}"
    if tally.weakness:
        return tally.weakness
    has_searched_far = tally.stopped in (Stop.ENOUGH, Stop.MAX_SIZE) or (tally.size or 0) >= EARLY
    if tally.cases < HANDFUL and not (tally.expects_few and has_searched_far):
        return f"only {so_many(tally.cases, 'case')} met the hypotheses and could be decided"
    return ""


def expects_few(conclusion: Term) -> bool:
    """Whether it names the answers, as `x = 2 ∨ x = 3` does: few cases are then its point."""
    name, args = spine(conclusion)
    if name in ("And", "Or"):
        return all(map(expects_few, args))
    if name == "Membership.mem":
        return not free_variables(args[2])
    found = equation(conclusion)
    return found is not None and not all(map(free_variables, found[1:]))


def weakness(problem: Problem) -> str:
    """What the record shows to be lacking in the cases that passed, whatever their number."""
    record, plan = problem.record, problem.plan
    if noted := record.findings.get(Kind.THIN):
        return noted.message
    if Kind.FORMULAS_ONLY in record.findings:
        return "a hypothesis on a function was met only by a few formulas"
    for slot, variable in enumerate(plan.variables):
        types = (case.chosen[slot] for case in record.passed if case.plan is plan)
        if variable.type == TYPE and record.is_enumerated and all(map(_is_trivial, types)):
            return f"every case has a type `{variable.name}` of at most one element"
    suspect = record.suspect
    if suspect and suspect.case.plan is plan and record.before_suspect < EARLY:
        return f"the range ends at once, at {listed(suspect.case.shown())}, which is undecided"
    if any(case.plan is plan for case in record.passed) and (function := bound_by_a_law(plan)):
        return (
            f"only infinitely many values of `{function}` could refute it, and a case fixes a few"
        )
    return triviality(problem)


def _is_trivial(type: LeanType) -> bool:
    return type.finite and not has_values(type, 2)
