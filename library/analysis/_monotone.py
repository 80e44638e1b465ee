"""Shows that a function is monotone, which as a claim about all pairs no search can.

`∀ a b, a < b → f a < f b` is recognised by its form, whatever definition it came from.
"""

from __future__ import annotations

from collections.abc import Callable

from ...spec.terms import Forall, Lam, Term, Var, spine
from ...spec.traverse import free_variables
from ..base import LeanType
from ..sources import Source
from ..values import Undecided, for_all
from ._exact import Real
from .calculus.pieces import Piece, cuts, pieces, region
from .formulas import functions as fn
from .formulas.algebra import slope, vanishes
from .formulas.nodes import ONE, ZERO, Formula, substituted, value_at
from .growth.ends import End, limit
from .reading import variable_of
from .reading.expressions import Bound, Known, Scope, Unreadable
from .reading.reader import real, truth

_ORDERS = ("LE.le", "LT.lt")


def is_proved_monotone(type: LeanType, source: Source, everywhere: Callable[..., bool]) -> bool:
    """Whether `∀ a, p a` is such a claim, and true. `everywhere` decides a condition on `x`."""
    names, guards, claim = _opened(source.term)
    if not guards:
        return False
    order, relation = spine(guards[-1]), spine(claim)
    if len(set(names)) != 2 or order[0] not in _ORDERS or relation[0] not in _ORDERS:
        return False
    if order[1][1:] != tuple(map(Var, names)) or not source.evaluator.is_library(relation[0]):
        return False
    uses = [[name for name in names if name in free_variables(side)] for side in relation[1][1:]]
    if sorted(uses) != sorted([name] for name in names):
        return False
    is_strict, x = relation[0] == "LT.lt", variable_of(type)
    if is_strict and order[0] == "LE.le":
        return False
    known = {name: Known(value) for name, value in source.values.items()}
    scope = Scope(source.evaluator, {**known, **dict.fromkeys(names, Bound(x, type))})
    try:
        left, right = (real(scope(side), scope(relation[1][0]).fixed()) for side in relation[1][1:])
        own = [g for g in guards[:-1] if len(free_variables(g) & {*names}) == 1]
        sets = {truth(scope(guard)) for guard in own}
    except Unreadable:
        return False
    if left is not right:
        return False
    f = left if uses[0] == names[:1] else -left
    if x.integer:
        return everywhere((fn.less if is_strict else fn.at_most)(f, substituted(f, {x: x + 1})), x)
    is_confined = len(sets) == 1 and all(any(n in free_variables(g) for g in own) for n in names)
    return _rises(f, x, sets.pop() if is_confined else ONE, is_strict)


def _opened(term: Term) -> tuple[list[str], list[Term], Term]:
    """The variables, which must have one type, the guards and the conclusion."""
    if not isinstance(term, Lam):
        return [], [], term
    first, names, guards, body = term.binder, [term.binder.name], [], term.body
    while isinstance(body, Forall):
        if body.binder.role == "proof":
            guards.append(body.binder.type)
        elif body.binder.type == first.type and all(
            body.binder.name not in free_variables(guard) for guard in guards
        ):
            names.append(body.binder.name)
        else:
            return [], [], term
        body = body.body
    return names if len(names) == 2 else [], guards, body


def _rises(f: Formula, x: Formula, inside: Formula, is_strict: bool) -> bool:
    """True only if `f` is seen to rise on the least interval that holds the set."""
    where = region(inside, x)
    if not where.intervals:
        return len(where.points) < 2
    low, high = where.intervals[0].low, where.intervals[-1].high
    if any((low is not None and p < low) or (high is not None and p > high) for p in where.points):
        return False
    found = pieces(f, x, low, high)

    def on(piece: Piece) -> bool:
        rate = slope(piece.formula, x)
        signs = pieces(fn.less(ZERO, rate), x, piece.low, piece.high)
        is_rising = all(part.formula is ONE for part in signs)
        return is_rising or (not is_strict and vanishes(rate))

    def across(point: Real) -> bool:
        for side in [s for s, end in ((-1, low), (1, high)) if end is None or end != point]:
            near = limit(f, x, End(point, side))
            if near is None or near.point is None:
                raise Undecided("a function has no finite limit at a cut")
            if (near.point - value_at(f, x, point)) * side < 0:
                return False
        return True

    return for_all(found, on) and for_all([*cuts(found), *where.points], across)
