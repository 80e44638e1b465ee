"""A failing case as a candidate for the interpreter, with all that its search took for granted."""

from __future__ import annotations

from collections.abc import Iterator

from ..replay import Candidate, Lemma, Method
from .cases import Case
from .planning.plan import Plan


def candidate_of(case: Case) -> Candidate:
    """May raise `Undecided`, for a variable that is defined by a term with no value."""
    plan = case.plan
    values = dict(zip(plan.slots, case.env, strict=True)) | case.values
    # A compiled function or set carries compiled bounds, so the interpreter makes its own.
    formulas = {
        name: formula
        for name, (_, formula) in plan.reduced.defined.items()
        if callable(values.get(name))
    }
    return Candidate(case.claim, values, tuple(_lemmas(plan)), formulas)


def _lemmas(plan: Plan) -> Iterator[Lemma]:
    reduced = plan.reduced
    yield from (Lemma(variable.type, Method.COMPILED) for variable in plan.claim.variables)
    yield from (Lemma(source.type, method) for source, method in reduced.granted)
    yield from (Lemma(limit.source.type, Method.CONSTRUCTION) for limit in reduced.limits)
    yield from (Lemma(each.source.type, Method.COMPILED) for each in reduced.conditions)
    yield Lemma(plan.claim.conclusion, Method.COMPILED)
