"""The parts of a claim that must each hold, as terms."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice

from ....spec.terms import Forall, Term, Var
from .conditions import Reader
from .memberships import defined_membership

MAX_CONJUNCTS = 30
MAX_STEPS = 200


def conjuncts(reader: Reader, subject: Var, claim: Term) -> list[Term]:
    """Consequences of a claim that mention the subject, read through definitions."""
    return [*islice(_conjuncts(reader, subject, claim), MAX_CONJUNCTS)]


def _conjuncts(reader: Reader, subject: Var, whole: Term) -> Iterator[Term]:
    stack = [(whole, True)]
    for _ in range(MAX_STEPS):
        if not stack:
            return
        claim, holds = stack.pop()
        if subject.name in reader.facts(claim).free:
            parts = _parts(reader, claim, holds)
            stack += reversed(parts)
            if holds and not parts:
                yield claim


def _parts(reader: Reader, claim: Term, holds: bool) -> list[tuple[Term, bool]]:
    match claim, reader.symbols.spine(claim):
        case Forall(binder, body), _:
            return (
                [(binder.type, True), (body, False)] if binder.role == "proof" and not holds else []
            )
        case _, ("Not", (inner,)):
            return [(inner, not holds)]
        case _, ("And", (a, b)) if holds:
            return [(a, True), (b, True)]
        case _, ("Membership.mem", (element, container, whole, item)):
            meaning = defined_membership(reader, element, container, whole, item)
            return [] if meaning is None else [(meaning, holds)]
        case _, (None, _) if unfolded := reader.simplify.unfold(claim):
            return [(unfolded, holds)]
    return []
