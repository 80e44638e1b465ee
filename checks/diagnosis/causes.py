"""Why a counterexample fails: the false part, its values, and the junk values on the way."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from ...library.values import Value
from ...spec.terms import PROP, Binder, Forall, Pi, Term, spine
from ...spec.traverse import free_variables, substitute, subterms
from ..logic.claims import sides
from ..logic.connectives import open_binder
from ..logic.unfolding import Unfolder
from ..predicates import Program
from ..predicates.tracing import Junk
from ..results import Cause
from ..search import Case
from ..search.cases import attempt
from .subject import Subject

SHARE = 0.3
"""Of the budget, for each of the three kinds of cause."""
WITNESSES = 2000
MAX_JUNK = 3
MAX_CALLS = 3


@dataclass
class _Point:
    """Values for the variables of a term."""

    program: Program
    values: dict[Binder, Value]
    shown: dict[str, str] = field(default_factory=dict)
    """Those that the counterexample itself does not give."""

    def evaluate(self, term: Term, program: Program | None = None) -> Any:
        function = (program or self.program).compile(term, [*self.values]).function
        return function(*self.values.values())

    def is_false(self, term: Term) -> bool:
        return attempt(lambda: self.evaluate(term), None) is False

    def text(self, type: Term, term: Term) -> str | None:
        return attempt(lambda: self.evaluate(type).show(self.evaluate(term)), None)

    def names(self) -> set[str]:
        return {binder.name for binder in self.values}


def causes(subject: Subject, case: Case) -> list[Cause]:
    seconds = subject.options.budget * SHARE
    values = attempt(lambda: case.values, seconds)
    if values is None or len(values) < len(case.claim.variables):
        return []
    point = _Point(subject.program, {each: values[each.name] for each in case.claim.variables})
    whole = case.claim.conclusion
    part, point = attempt(lambda: _false_part(subject, whole, point), seconds) or (whole, point)
    found: list[Cause] = []
    attempt(lambda: found.extend(_values(subject, part, point, part is not whole)), seconds)
    terms = [part, *(each.type for each in case.claim.hypotheses if each.role == "proof")]
    return _junk(subject, terms, point, seconds) + found


def _false_part(subject: Subject, term: Term, point: _Point) -> tuple[Term, _Point]:
    """Follows `∧`, `∀` and `→`, through definitions, to the smallest part that is false."""
    form = Unfolder(subject.spec, subject.program.replaced).to(term, "And", "∀")
    if isinstance(form, Forall) and form.binder.role == "data":
        binder, body = open_binder(form.binder, form.body, point.names())
        type = point.evaluate(binder.type)
        holds = point.program.compile(body, [*point.values, binder]).function
        for value in islice(type.elements(), WITNESSES):
            if attempt(lambda value=value: holds(*point.values.values(), value), None) is False:
                shown = point.shown | {binder.name: type.show(value)}
                inner = _Point(point.program, point.values | {binder: value}, shown)
                return _false_part(subject, body, inner)
    elif form is not None:
        parts = (form.body,) if isinstance(form, Forall) else spine(form)[1]
        for part in filter(point.is_false, parts):
            return _false_part(subject, part, point)
    return term, point


def _values(subject: Subject, part: Term, point: _Point, is_inner: bool) -> Iterator[Cause]:
    both = sides(part)
    if is_inner:
        where = ", ".join(f"{name} = {value}" for name, value in point.shown.items())
        message = "this part is false" + (f" at {where}" if where else "")
        texts = [point.text(both[0], side) for side in both[1:]] if both else [None]
        if all(texts):
            message += ": left side {}, right side {}".format(*texts)
        yield subject.cause("false-part", message, part)
    yield from islice(_calls(subject, part, point, both[1:] if both else ()), MAX_CALLS)


def _calls(subject: Subject, part: Term, point: _Point, known: tuple[Term, ...]) -> Iterator[Cause]:
    """The values of the user's own definitions within the part, other than its two sides."""
    for call in dict.fromkeys(subterms(part)):
        name, args = spine(call)
        definition = subject.spec.by_key.get(name or "")
        if not (definition and args and definition.kind == "definition") or call in (part, *known):
            continue
        type = definition.type
        for argument in args:
            type = (
                substitute(type.body, {type.binder.name: argument})
                if isinstance(type, Pi)
                else None
            )
        if type is None or type == PROP or isinstance(type, Pi) or definition.origin == "library":
            continue
        if free_variables(call) <= point.names() and (text := point.text(type, call)):
            yield subject.cause("value", f"{subject.quote(call)} is {text}", call)


def _junk(subject: Subject, terms: list[Term], point: _Point, seconds: float) -> list[Cause]:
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
