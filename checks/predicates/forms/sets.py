"""Set-builders and subtypes, with the bounds that their conditions imply."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ....spec.terms import Lam, Term
from ...bounds.derive.periods import one_period
from .. import quoting
from ..runtime.sets import described_set, described_subtype
from .collections import is_worth_bounding
from .functions import closure
from .table import form

if TYPE_CHECKING:
    from ..emitter import Emitter


def _region(emitter: Emitter, predicate: Lam, holds: bool) -> str:
    """Code for a function that gives the region where the predicate holds, or fails."""
    bound = emitter.linker.bound(predicate.binder, predicate.body, holds)
    if bound is None or not (holds or bound.finite):
        return "None"
    return closure(emitter, [], bound.term)


def _test(emitter: Emitter, predicate: Lam) -> str:
    call = closure(emitter, [predicate.binder], predicate.body)
    return quoting.predicate(emitter, predicate, call)


@form("setOf")
def set_of(emitter: Emitter, element: Term, predicate: Lam) -> str:
    arguments = [emitter.type(element), _test(emitter, predicate)]
    if is_worth_bounding(emitter, element):
        arguments += [_region(emitter, predicate, holds) for holds in (True, False)]
        if period := one_period(emitter.linker.reader(), predicate.binder, predicate.body):
            arguments.append(closure(emitter, [], period))
    return emitter.call(described_set, *arguments)


@form("Nat.find")
def find(emitter: Emitter, predicate: Term, _: Term) -> str | None:
    if not isinstance(predicate, Lam):
        return None
    bound = emitter.linker.bound(predicate.binder, predicate.body, True)
    if bound is None:
        return None
    test = closure(emitter, [predicate.binder], predicate.body)
    search = emitter.refer(emitter.linker.searcher, "search")
    return f"{search}.least({test}, {emitter.expression(bound.term)})"


@form("Subtype")
def subtype(emitter: Emitter, carrier: Term, predicate: Lam) -> str:
    arguments = [emitter.type(carrier), _test(emitter, predicate)]
    if is_worth_bounding(emitter, carrier):
        arguments.append(_region(emitter, predicate, True))
    return emitter.call(described_subtype, *arguments)
