"""A failing case as a candidate for the interpreter, with all that its search took for granted.

For `(a b : ℕ) (h : b = a + 1) : p a b`, failing at `a = 4`, the values are `a = 4` and `b = 5`. If
the interpreter cannot finish `p 4 5`, the refutation rests on the word of the compiled code.
"""

from __future__ import annotations

from collections.abc import Iterator

from ...bounds import regions
from ...bounds.regions import solving
from ...replay import Candidate, Lemma, Method
from ..cases import Case
from ..planning.plan import Plan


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
    sources = {name: getattr(values[name], "source", None) for name in plan.reduced.formulas}
    formulas |= {name: source.term for name, source in sources.items() if source}
    return Candidate(case.claim, values, tuple(_lemmas(plan)), formulas)


def _lemmas(plan: Plan) -> Iterator[Lemma]:
    reduced = plan.reduced
    yield from (Lemma(variable.type, Method.COMPILED) for variable in plan.claim.variables)
    yield from (Lemma(source.type, method) for source, method in reduced.granted)
    yield from (Lemma(limit.source.type, Method.CONSTRUCTION) for limit in reduced.limits)
    tested = [(each.source.type, each.term) for each in reduced.conditions]
    for part, rewritten in (*tested, (plan.claim.conclusion, reduced.conclusion)):
        yield Lemma(part, Method.COMPILED)
        for helper in plan.program.helpers(rewritten, plan.variables):
            if helper is solving.one_period:
                yield Lemma(part, Method.PERIOD)
            elif str(getattr(helper, "__module__", "")).startswith(regions.__name__):
                yield Lemma(part, Method.BOUNDS)
