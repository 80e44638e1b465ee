"""Limits that are written out, as `∃ N, ∀ n ≥ N, p n` or with `ε` and `δ`.

Two unbounded quantifiers defeat any search, but these forms only say that something holds
eventually, or tends to 0.
"""

from __future__ import annotations

from fractions import Fraction
from functools import partial, reduce
from typing import NamedTuple

from ...spec.terms import REAL as REAL_TERM
from ...spec.terms import Forall, Lam, Num, Term, Var, spine
from ...spec.traverse import free_variables
from ..base import LeanType
from ..sources import Source
from ..values import for_all
from ._elementary import divide
from .formulas import functions as fn
from .formulas.algebra import linear
from .formulas.nodes import ONE, ZERO, Formula, Op, substituted
from .growth.ends import TOP, End, along, eventually, nears
from .reading import variable_of
from .reading.expressions import Bound, Known, Scope, Unreadable
from .reading.reader import real, truth
from .reals import REAL

_SIDES = {"LT.lt": (1, 2), "LE.le": (1, 2), "GT.gt": (2, 1), "GE.ge": (2, 1)}


class _Near(NamedTuple):
    """`∃ N, ∀ x, …` as: `claim` holds wherever `guard` does, toward the ends and at the point."""

    x: Formula
    ends: list[End]
    guard: Formula
    claim: Term
    scope: Scope

    def at_point(self, f: Formula) -> Formula:
        point = self.ends[0].point
        return ZERO if point is None else substituted(f, {self.x: point})


def written_limit(type: LeanType, source: Source, wanted: bool) -> bool | None:
    """Whether the predicate is ever `wanted`, if it has one of the forms."""
    known = {name: Known(value) for name, value in source.values.items()}
    term, scope = source.term, Scope(source.evaluator, known)
    try:
        if wanted:
            return _holds_eventually(near) if (near := _near(term, scope, set())) else None
        found = _tends_to_zero(term, scope) if type == REAL else None
    except Unreadable:
        return None
    return None if found is None else not found


def _smaller_and_larger(term: Term) -> tuple[Term, Term] | None:
    name, args = spine(term)
    return (args[_SIDES[name][0]], args[_SIDES[name][1]]) if name in _SIDES else None


def _is_positive(term: Term, name: str) -> bool:
    is_strict = spine(term)[0] in ("LT.lt", "GT.gt")
    return is_strict and _smaller_and_larger(term) == (Num(0, REAL_TERM), Var(name))


def _premises(term: Term) -> tuple[list[Term], Term]:
    found: list[Term] = []
    while isinstance(term, Forall) and term.binder.role == "proof":
        waiting, term = [term.binder.type], term.body
        for premise in waiting:
            name, args = spine(premise)
            (waiting if name == "And" else found).extend(args if name == "And" else [premise])
    return found, term


def _near(predicate: Term, scope: Scope, hidden: set[str]) -> _Near | None:
    """Reads `fun N => ∀ x ≥ N, …`, or `fun δ => 0 < δ ∧ ∀ x, |x - a| < δ → …`."""
    if not isinstance(predicate, Lam):
        return None
    own, body = predicate.binder.name, predicate.body
    name, args = spine(body)
    is_positive = name == "And" and _is_positive(args[0], own)
    body = args[1] if is_positive else body
    if not isinstance(body, Forall) or body.binder.role != "data":
        return None
    variable, (premises, claim) = body.binder.name, _premises(body.body)
    limiting = [premise for premise in premises if own in free_variables(premise)]
    sides = _smaller_and_larger(limiting[0]) if len(limiting) == 1 else None
    names = {own, variable, *hidden}
    if not sides or own in free_variables(claim) or len(names) < 2 + len(hidden):
        return None
    if any(not hidden.isdisjoint(free_variables(premise)) for premise in premises):
        return None
    type = scope(body.binder.type).fixed()
    x = variable_of(type)
    scope = scope.binding({variable: Bound(x, type)})
    if sides == (Var(own), Var(variable)):
        ends = [TOP]
    elif (
        is_positive
        and type == REAL
        and sides[1] == Var(own)
        and own not in free_variables(sides[0])
    ):
        gap = real(scope(sides[0]), REAL)
        line = gap.op is Op.CASES and gap is fn.absolute(gap.args[0]) and linear(gap.args[0], x)
        if not line:
            return None
        point = -divide(line[1], line[0]) if line[0] != 0 else None
        ends = [End(point, -1), End(point, 1)] if point is not None else []
    else:
        return None
    guard = reduce(fn.both, (truth(scope(p)) for p in premises if p is not limiting[0]), ONE)
    return _Near(x, ends, guard, claim, scope) if ends else None


def _holds_eventually(near: _Near) -> bool:
    fails = fn.both(near.guard, fn.negation(truth(near.scope(near.claim))))
    holds = fn.negation(fails)
    return near.at_point(fails) is ZERO and for_all(
        near.ends, lambda e: eventually(holds, near.x, e)
    )


def _tends_to_zero(predicate: Term, scope: Scope) -> bool | None:
    """Reads `fun ε => 0 < ε → ∃ N, ∀ x ≥ N, gap < ε`."""
    if not isinstance(predicate, Lam):
        return None
    own, (premises, rest) = predicate.binder.name, _premises(predicate.body)
    name, args = spine(rest)
    if len(premises) != 1 or not _is_positive(premises[0], own) or name != "Exists":
        return None
    near = _near(args[1], scope, {own})
    sides = near and _smaller_and_larger(near.claim)
    if not near or not sides or sides[1] != Var(own) or own in free_variables(sides[0]):
        return None
    gap = fn.choice(near.guard, fn.positive_part(real(near.scope(sides[0]), REAL)), ZERO)
    is_small = partial(nears, target=Fraction(0))
    is_zero_there = near.at_point(gap).data == 0
    return is_zero_there and for_all(near.ends, lambda end: along(end, near.x, (gap,), is_small))
