"""Edits that add a hypothesis, or raise one, so as to leave the counterexample out."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ...checks import Result
from ...checks.logic.guards import numeral_floor
from ...parser.syntax.headers import NotLean, header
from ...spec.display import show_term
from ...spec.document import Declaration
from ...spec.notation import read_term
from ...spec.terms import NAT, App, Binder, Const, Forall, Num, Term, spine
from ...spec.traverse import free_variables, fresh_name, subterms
from .edits import Edit, Kind, has_proofs, span_of, spliced, text_of

_EMPTY = {"List.nil": "[]", "EmptyCollection.emptyCollection": "∅", "Option.none": "none"}


def value_of(result: Result, name: str) -> Term | None:
    """A variable's value in a counterexample."""
    return spine(read_term(result.witness[name]))[1][1] if name in result.witness else None


def _edge(value: Term | None) -> str | None:
    """The text of a value at which statements tend to fail for want of a hypothesis."""
    match value:
        case Num(0 | 1) | App(Const("Neg.neg"), (_, Num(1))):
            return show_term(value)
        case _:
            return value and _EMPTY.get(spine(value)[0] or "")


def variables(statement: Declaration) -> list[Binder]:
    return [binder for binder in _opened(statement)[0] if binder.role == "data"]


def raised(statement: Declaration, name: str, least: int) -> str | None:
    """The text with that lower bound on a natural number, in the old bound's place if any."""
    for binder in _opened(statement)[0]:
        bound = numeral_floor(binder.type)
        if binder.role == "proof" and bound and bound[0] == name and not has_proofs(statement):
            old = next(arg for arg in spine(binder.type)[1] if isinstance(arg, Num))
            if old.span:
                return spliced(statement.text, old.span, str(old.value + least - bound[1]))
    return _guarded(statement, f"{least} ≤ {name}", {name})


def against_junk(statement: Declaration, result: Result) -> Iterator[Edit]:
    """The condition under which an operation that met a junk value has its usual meaning."""
    assert statement.type is not None
    places = {(cause.line, cause.column, cause.kind) for cause in result.causes}
    for term in subterms(statement.type):
        (name, args), span = spine(term), span_of(term)
        if span is None or name not in ("Div.div", "Mod.mod", "Sub.sub") or len(args) != 3:
            continue
        left, right = (text_of(statement, side) for side in args[1:])
        for kind, guard in (
            ("division-by-zero", f"{right} ≠ 0"),
            ("truncated-subtraction", f"{right} ≤ {left}"),
        ):
            met = (*statement.position(span[0]), kind) in places and left and right
            if met and (text := _guarded(statement, guard, free_variables(term))):
                yield Edit(f"assume `{guard}`", text, Kind.GUARD)


def exclusions(statement: Declaration, result: Result) -> Iterator[Edit]:
    for variable in variables(statement):
        value = value_of(result, variable.name)
        guard = f"{variable.name} ≠ {(edge := _edge(value))}"
        is_new = edge and value != Num(0, NAT)  # a raised bound says that better
        if is_new and (text := _guarded(statement, guard, {variable.name})):
            yield Edit(f"exclude the edge case: assume `{guard}`", text, Kind.GUARD)


def _opened(statement: Declaration) -> tuple[list[Binder], Term]:
    binders: list[Binder] = []
    body = statement.type
    while isinstance(body, Forall):
        binders.append(body.binder)
        body = body.body
    assert body is not None
    return binders, body


def _guarded(statement: Declaration, guard: str, names: set[str]) -> str | None:
    """As a hypothesis of the header where the names are in scope there, else as an implication."""
    binders, conclusion = _opened(statement)
    text = statement.text
    try:
        colon = header(text).colon
    except NotLean:
        return None
    if not names <= {binder.name for binder in binders}:
        return None
    if all(b.span is None or b.span[0] < colon for b in binders if b.name in names):
        label = fresh_name(f"h{min(names, default='')}", set(re.findall(r"[\w']+", text)))
        end = len(text[:colon].rstrip())
        return spliced(text, (end, end), f" ({label} : {guard})")
    span = span_of(conclusion)
    if span is None:
        return None
    written = text[slice(*span)]
    body = f"({written})" if spine(conclusion)[0] == "Iff" else written
    return spliced(text, span, f"{guard} → {body}")
