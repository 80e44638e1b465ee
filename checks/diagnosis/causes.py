"""Why a counterexample fails: the false part, its values, and the junk values on the way."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from itertools import islice

from ...spec.terms import PROP, App, Pi, Term, spine
from ...spec.traverse import free_variables, subterms
from ..logic.arguments import parameters_at
from ..logic.claims import sides
from ..logic.connectives import Signed
from ..predicates import Program
from ..predicates.tracing import Junk
from ..results import Cause
from ..search import Case
from ..search.cases import attempt
from ..search.refuting.reasons import Point, deciding_part, despite, point_of
from ..wording import listed
from .subject import Subject

SHARE = 0.3
"""Of the budget, for each of the three kinds of cause."""
MAX_JUNK, MAX_CALLS = 3, 3
"""More than so many lines of a kind hide the one that matters."""


def causes(subject: Subject, case: Case) -> list[Cause]:
    seconds = subject.options.budget * SHARE
    is_whole = len(case.names) == len(case.claim.variables)
    point = attempt(lambda: point_of(case), seconds) if is_whole else None
    if point is None:
        return []
    whole = Signed(case.claim.conclusion, False)
    (part, holds), point = attempt(partial(deciding_part, whole, point), seconds) or (whole, point)
    found: list[Cause] = []
    # Two sides say little of a claim that a definition brought in, unless it is shown with them.
    is_inner = part is not whole.term or not subject.locate(part) and sides(part) is not None
    attempt(lambda: found.extend(_values(subject, Signed(part, holds), point, is_inner)), seconds)
    if found and found[0].kind == "false-part":
        found[0].message += despite(case.claim, subject.spec)
    terms = [part, *(each.type for each in case.claim.hypotheses if each.role == "proof")]
    return _junk(subject, terms, point, seconds) + found


def _values(subject: Subject, signed: Signed, point: Point, is_inner: bool) -> Iterator[Cause]:
    part, both = signed.term, sides(signed.term)
    if is_inner:
        where = listed(point.shown)
        message = f"this part is {str(signed.holds).lower()}" + (f" at {where}" if where else "")
        texts = [point.text(both[0], side) for side in both[1:]] if both else [None]
        if all(texts):
            message += ": left side {}, right side {}".format(*texts)
        yield subject.cause("false-part", message, part)
    yield from islice(_calls(subject, part, point, both[1:] if both else ()), MAX_CALLS)


def _calls(subject: Subject, part: Term, point: Point, known: tuple[Term, ...]) -> Iterator[Cause]:
    """The values of the user's own definitions within the part, other than its two sides."""
    for call in dict.fromkeys(subterms(part)):
        name, args = spine(call)
        definition = subject.spec.by_key.get(name or "")
        if not (definition and args and definition.kind == "definition") or call in (part, *known):
            continue
        assert isinstance(call, App)
        _, type = parameters_at(call, point.unfolder, point.types)
        if type is None or type == PROP or isinstance(type, Pi) or definition.origin == "library":
            continue
        if free_variables(call) <= point.types.keys() and (text := point.text(type, call)):
            yield subject.cause("value", f"{subject.quote(call)} is {text}", call)


def _junk(subject: Subject, terms: list[Term], point: Point, seconds: float) -> list[Cause]:
    met: dict[object, Junk] = {}

    def note(junk: Junk) -> None:
        met.setdefault((junk.declaration, junk.span, junk.kind), junk)

    traced = Program(subject.spec, "python", subject.program.replaced, note)
    for term in terms:
        attempt(lambda term=term: point.evaluate(term, traced), seconds / len(terms))
    located = [
        (place[0] is not subject.declaration, junk)
        for junk in met.values()
        if (place := subject.locate(junk.term, junk.declaration))
    ]
    # Inside a definition, rounding is nearly always meant: digits, halving, a quotient.
    telling = [
        (far, junk) for far, junk in located if not (far and junk.kind == "rounded-division")
    ]
    telling.sort(key=lambda pair: pair[0])
    return [subject.cause(j.kind, j.message, j.term, j.declaration) for _, j in telling[:MAX_JUNK]]
