"""Parts inside a statement that do nothing, or take a junk value, in every case that was tried.

In `∃ f, ∀ i : Fin 4, i + 1 < 0 → f i < f (i + 1)` the guard never holds. That shows in the search
of a small claim of its own, `∀ i : Fin 4, i + 1 < 0 → True`, which has no case.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice

from ...library.traits import traits_of
from ...spec.document import Finding
from ...spec.terms import (
    FALSE,
    TRUE,
    Binder,
    Forall,
    Lam,
    Let,
    Match,
    Num,
    Pi,
    Term,
    apply,
    spine,
)
from ...spec.traverse import children, free_variables, substitute
from ..logic.connectives import PREMISES, conjunction, uses_proof
from ..wording import listed
from .subject import Subject

MAX_PARTS = 4
"""Of each kind, in one statement. Each costs a search."""
SHARE = 0.05
"""Of the budget, for each. A guard that can hold mostly does so within the first few cases."""
LEAST_SIZE = 3
"""A search that got no further has seen too little to say `never`."""
LARGE = (101, 102, 103, 210, 1009, 1024)
"""Primes, evens, odds and a power: a set with all of these is unlikely to have a greatest."""
USUAL = 3
"""What is so in this many of the first cases is no accident of 0 or 1."""

Context = tuple[Binder, ...]


def _places(term: Term, context: Context = ()) -> Iterator[tuple[Context, Term]]:
    """Each part, with the variables and the premises under which it stands."""
    yield context, term
    if isinstance(term, Forall | Lam):
        yield from _places(term.binder.type, context)
        yield from _places(term.body, (*context, term.binder))
    elif isinstance(term, Let):
        yield from _places(substitute(term.body, {term.binder.name: term.value}), context)
    elif not isinstance(term, Match | Pi | Num):
        for child in children(term):
            yield from _places(child, context)


def _needed(context: Context, term: Term) -> list[Binder]:
    """The variables that a term depends on, and the premises that speak of no others."""
    names = free_variables(term)
    for binder in reversed(context):
        if binder.role not in PREMISES and binder.name in names:
            names |= free_variables(binder.type)
    return [
        binder
        for binder in context
        if (
            free_variables(binder.type) <= names
            if binder.role in PREMISES
            else binder.name in names
        )
    ]


def idle_guards(subject: Subject, statement: Term) -> Iterator[Finding]:
    leading, rest = set[int](), statement
    while isinstance(rest, Forall):
        leading.add(id(rest))
        rest = rest.body
    guards = (
        (context, term.binder)
        for context, term in _places(statement)
        if isinstance(term, Forall) and id(term) not in leading and _is_guard(context, term)
    )
    for context, guard in islice(guards, MAX_PARTS):
        binders = _needed(context, guard.type)
        if _has_no_case(subject, [*binders, guard]) and _first_case(subject, binders, TRUE):
            message = (
                f"the guard {subject.quote(guard.type)} held in no case that was tried,"
                " so what it guards is never required"
            )
            yield subject.finding("idle-guard", message, guard.type)
            return


def _is_guard(context: Context, term: Forall) -> bool:
    """A premise about the variable just bound. Before `False` it is meant not to hold."""
    variable = next((b for b in reversed(context) if b.role not in PREMISES), None)
    if term.binder.role != "proof" or term.body == FALSE or uses_proof(term.binder.type):
        return False
    return variable is not None and variable.name in free_variables(term.binder.type)


def _has_no_case(subject: Subject, binders: Sequence[Binder]) -> bool:
    search = subject.variant(binders, TRUE, SHARE)
    if next(search.cases(), None):
        return False
    result = search.outcome().result
    is_covered = not result.undecided and (result.size or 0) >= LEAST_SIZE
    return result.verdict == "vacuous" or (result.verdict == "inconclusive" and is_covered)


def _first_case(subject: Subject, binders: Sequence[Binder], premise: Term) -> str | None:
    """The first values at which a premise holds, in words that can follow a clause."""
    search = subject.variant([*binders, Binder("_", premise, "proof")], TRUE, SHARE)
    if (case := next(search.cases(), None)) is None:
        return None
    values = listed(case.shown())
    return f", at {values}" if values else " "


def unbounded_suprema(subject: Subject, whole: Term) -> Iterator[Finding]:
    """`sSup s`, where `s` seems to have no upper bound. In ℕ, ℤ and ℝ that is 0."""
    suprema = (
        (context, term, *spine(term)[1])
        for context, term in _places(whole)
        if spine(term)[0] == "SupSet.sSup" and len(spine(term)[1]) == 2
        if traits_of(spine(term)[1][0]).faithful and not uses_proof(term)
    )
    for context, term, kind, members in islice(suprema, MAX_PARTS):
        sets = apply("Set", kind)
        holds_all = [apply("Membership.mem", kind, sets, members, Num(n, kind)) for n in LARGE]
        binders = _needed(context, members)
        if where := _first_case(subject, binders, conjunction(holds_all)):
            message = (
                f"the set in {subject.quote(term)} holds every large value tried{where.rstrip()};"
                " Lean takes the supremum of an unbounded set to be 0"
            )
            # With variables, it is often so only at a degenerate value that nothing asks about.
            first = subject.variant(binders, conjunction(holds_all), SHARE).cases()
            is_usual = not binders or len(list(islice(first, USUAL))) == USUAL
            yield subject.finding("unbounded-sup", message, term, minor=not is_usual)
            return
