"""Tables of values for a function on ℕ that must obey a law at infinitely many points.

No formula that is tried meets `Monotone f` and refutes `f 2 ≤ 2 * f 1 + 2`, but a table that starts
0, 0, 3 and then stays level does. The table's entries are chosen point by point, like the values of
any function. `generators/lawful_tables.py` has the ways to make a table lawful.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from ....library.work import Work
from ....spec.document import Finding
from ....spec.terms import NAT, Binder, Num, Term, Var, apply
from ....spec.traverse import free_variables, fresh_name
from ...logic.claims import Claim
from ...logic.connectives import necessary, quantified
from ...logic.guards import look_bounded
from ...logic.polynomials import numeral
from ...replay import Method
from ...results import Kind, Stop
from ..cases import Case
from ..events import Ended, Event, Failed, Noted, Passed, Sampled
from ..generators.lawful_tables import Entry, Family, entries_of, families, outputs, table_type
from ..planning.plan import Plan
from ..problem import Problem
from .subsearches import PROBE_SHARE, points_will_do, search_plainly

MAX_FAMILIES = 2
"""A second tail shows what is peculiar to the first. More would share the work too thinly."""
SCALE = 0.2
"""Each family gets this share of the cases that are enough for a claim."""


@dataclass(frozen=True)
class _Subject:
    function: Binder
    result: Term
    laws: Sequence[Term]
    rest: Sequence[Binder]
    """The claim's binders without those laws."""


class Tables:
    covers = False

    def applies(self, problem: Problem) -> bool:
        return _subject(problem) is not None

    def run(self, problem: Problem, work: Work) -> Iterator[Event]:
        if not problem.record.cases and points_will_do(problem, Work(work.units * PROBE_SHARE)):
            return
        subject, variables = _subject(problem), problem.claim.variables
        assert subject is not None
        name = fresh_name("table", {"x", "p", *problem.plan.reduced.names()})
        table = Binder(name, table_type(subject.result))
        others = [variable for variable in variables if variable is not subject.function]
        found = families(
            subject.function, subject.result, subject.laws, table, others, problem.plan.unfolder
        )
        useful = 0
        for family in found:
            plan = _plan(problem, subject, family, lambda at: apply(Var(name), at), table)
            part = Work(work.left // (MAX_FAMILIES + 1 - useful))
            cases = 0
            for event in search_plainly(problem.narrowed(plan, part, SCALE)) if plan else ():
                if type(event) is Passed:
                    yield from () if cases else _announced(subject)
                    cases += 1
                    yield event
                elif type(event) is Failed:
                    yield from _written_out(problem, subject, family, event.case, table)
            if (useful := useful + bool(cases)) == MAX_FAMILIES:
                return


def _subject(problem: Problem) -> _Subject | None:
    """The one function that the claim's unbounded hypotheses speak of."""
    plan, claim = problem.plan, problem.claim
    constrained = {
        n for law in plan.reduced.unbounded(plan.unfolder) for n in free_variables(law.term)
    }
    typed = ((v, outputs(v.type, plan.unfolder)) for v in claim.variables if v.name in constrained)
    found = [(variable, result) for variable, result in typed if result is not None]
    if len(found) != 1:
        return None
    ((function, result),) = found
    laws: list[Term] = []
    rest: list[Binder] = []
    for binder in claim.binders:
        is_about = binder.role == "proof" and function.name in free_variables(binder.type)
        parts = (
            necessary(binder.type, True, lambda p: plan.unfolder.call(p.term)) if is_about else ()
        )
        terms = [part.proposition() for part in parts]
        own = [t for t in terms if function.name in free_variables(t) and _is_unbounded(t)]
        laws += own
        rest += [replace(binder, type=t) for t in terms if t not in own] if own else [binder]
    return _Subject(function, result, laws, rest) if laws else None


def _is_unbounded(term: Term) -> bool:
    return not look_bounded(quantified(term, free_variables(term))[0])


def _plan(
    problem: Problem, subject: _Subject, family: Family, table: Entry, *extra: Binder
) -> Plan | None:
    function = subject.function
    formula = family.formula(entries_of(table, subject.result))
    premises = (apply("Eq", function.type, Var(function.name), formula), *family.tests)
    binders = (*extra, *subject.rest, *(Binder("_", term, "proof") for term in premises))
    plan = problem.plan_for(Claim(binders, problem.claim.conclusion))
    if plan is not None:
        method = Method.SMT if family.is_proved else Method.CONSTRUCTION
        changed = (each for each in problem.claim.hypotheses if each not in subject.rest)
        plan.reduced.granted += [(hypothesis, method) for hypothesis in changed]
    return plan


def _announced(subject: _Subject) -> Iterator[Event]:
    message = (
        "A hypothesis on a function could be established only for simple formulas, "
        "and for functions that are built from a short table."
    )
    yield Sampled(subject.function.name)
    yield Noted(Finding(Kind.FORMULAS_ONLY, message, minor=True))
    yield Ended(Stop.ENOUGH)


def _written_out(
    problem: Problem, subject: _Subject, family: Family, case: Case, table: Binder
) -> Iterator[Failed]:
    """The same case with numerals for the table, so that the function can be shown and replayed."""
    function, kind = case.value(table.name), table_type(subject.result).body
    values = {point: value for (point,), value in function.choices.table.items() if value != 0}

    def entry(at: Term) -> Term:
        if isinstance(at, Num):
            return numeral(values.get(at.value, 0), kind)
        found: Term = Num(0, kind)
        for point, value in sorted(values.items(), reverse=True):
            is_here = apply("Eq", NAT, at, Num(point, NAT))
            found = apply("ite", kind, is_here, numeral(value, kind), found)
        return found

    if plan := _plan(problem, subject, family, entry):
        events = search_plainly(problem.narrowed(plan, Work(problem.work.units), 1.0))
        yield from islice((Failed(each.case) for each in events if type(each) is Failed), 1)
