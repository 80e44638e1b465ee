"""Hypotheses that only degenerate cases meet, such as `n = 0` or the empty list."""

from __future__ import annotations

from collections.abc import Sequence

from ...library.traits import traits_of
from ...spec.document import Finding
from ...spec.terms import Num, Term, Var, spine
from ...spec.traverse import subterms
from ..logic.comparisons import inequality
from ..results import Kind
from ..search import Case, Outcome, Shape
from ..search.cases import attempt
from ..search.problem import Problem
from ..wording import listed

MIN_REACH = 2
"""A search that got no further than this says nothing about larger cases."""
SECONDS = 0.2
"""For one variable. Most leave their degenerate value within the first few cases."""


def degeneracy(outcome: Outcome, shape: Shape) -> list[Finding]:
    """Minor where the statement itself says that the variable is so small."""
    covered = [problem.record.covered for problem in outcome.problems]
    reach = max((max(c.size or 0, *c.bounds.values(), 0) for c in covered if c), default=0)
    stuck = _stuck(outcome.problems)
    if not stuck or (reach < MIN_REACH and not outcome.result.exhaustive):
        return []
    terms = [t for c in shape.claims for t in (c.conclusion, *(h.type for h in c.hypotheses))]
    conclusions = [part for claim in shape.claims for part in subterms(claim.conclusion)]
    meant = all(
        any(_pins(term, name) for term in terms)
        or any(_equates(part, name) for part in conclusions)
        for name in stuck
    )
    values = listed(stuck)
    message = f"the only cases found that meet the hypotheses have {values}"
    is_thin = not (meant or outcome.result.thin)
    thin = [Finding(Kind.THIN, f"all its cases are degenerate: {values}")] * is_thin
    return [Finding(Kind.DEGENERATE, message, minor=meant), *thin]


def _stuck(problems: Sequence[Problem]) -> dict[str, str]:
    """The variables that have their degenerate value in every case that passed, with its text."""
    found: dict[str, str] = {}
    varied: set[str] = set()
    for problem in problems:
        cases = problem.record.passed
        for variable in problem.claim.variables if cases else ():
            degenerate = traits_of(variable.type).degenerate
            if degenerate and _is_always(cases, variable.name, degenerate[0]):
                found[variable.name] = degenerate[1]
            else:
                varied.add(variable.name)
    return {name: text for name, text in found.items() if name not in varied}


def _is_always(cases: Sequence[Case], name: str, value: object) -> bool:
    return bool(attempt(lambda: all(case.value(name) == value for case in cases), SECONDS))


def _equates(term: Term, name: str) -> bool:
    relation, args = spine(term)
    return relation == "Eq" and Var(name) in args[1:]


def _pins(term: Term, name: str) -> bool:
    """Whether the term gives the variable a value, or a numeral as an upper bound."""
    if found := inequality(term):
        return found.left == Var(name) and isinstance(found.right, Num)
    return _equates(term, name)
