"""`∀` and `∃` over all reals or integers, and sets of reals, decided from a formula."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from typing import Any

from ...spec.terms import Lam, Var, head, spine
from ...spec.traverse import free_variables
from ..base import LeanType
from ..sets.set_values import LeanSet
from ..sources import Quoted, Source
from ..values import Function, Undecided, for_all
from ._epsilons import written_limit
from ._exact import Real
from ._monotone import is_proved_monotone
from .calculus.pieces import region
from .calculus.series import threshold
from .formulas import functions as fn
from .formulas.nodes import ONE, ZERO, Formula, substituted, value_at
from .growth.ends import COUNT, TOP, eventually
from .limits import unique_limit
from .reading import POINT, condition_of, indicator, variable_of
from .sums import is_summable, tsum


def has_witness(type: LeanType, p: Function, wanted: bool) -> bool | None:
    """Whether `p` is ever `wanted`, as far as its source shows. It tries no search."""
    source: Source | None = getattr(p, "source", None)
    if source is None:
        return None
    with suppress(Undecided):
        if wanted and (limit := _only_candidate(type, source)) is not NotImplemented:
            return limit is not None and p(limit[0])
        if (known := written_limit(type, source, wanted)) is not None:
            return known
        if not wanted and is_proved_monotone(type, source, _holds_everywhere):
            return False
        x = variable_of(type)
        condition = condition_of(p, type)
        return not _holds_everywhere(fn.negation(condition) if wanted else condition, x)
    return None


def _only_candidate(type: LeanType, source: Source) -> Any:
    """In `∃ L, Tendsto f l (𝓝 L) ∧ …`, the limit if there is one. Likewise for `HasSum f L`."""
    if not isinstance(source.term, Lam):
        return NotImplemented
    own, claim = Var(source.term.binder.name), source.term.body
    while head(claim) == "And":
        claim = spine(claim)[1][0]
    name, args = spine(claim)
    is_limit = name == "Filter.Tendsto" and head(args[4]) == "nhds" and spine(args[4])[1][-1] == own
    if not (is_limit or (name == "HasSum" and args[4] == own)):
        return NotImplemented
    if any(own.name in free_variables(arg) for arg in args[:-1]):
        return NotImplemented
    given = [source.evaluator.value(arg, source.values) for arg in args[:-1]]
    if is_limit:
        domain, _, f, along = given
        found = unique_limit(domain, type, Quoted(domain, f, replace(source, term=args[2])), along)
        # `𝓝` is undecided in any topology but the one in which that limit was sought.
        source.evaluator.value(args[4], {**source.values, own.name: type.of_nat(0)})
        return found
    _, index, standard, f = given
    family = type, index, standard, Quoted(index, f, replace(source, term=args[3]))
    return (tsum(*family),) if is_summable(*family) else None


def _holds_everywhere(condition: Formula, x: Formula) -> bool:
    if condition is ONE or condition is ZERO:
        return condition is ONE
    if x is POINT:
        return region(fn.negation(condition), x).is_empty
    if x is not COUNT:
        halves = (substituted(condition, {x: half}) for half in (COUNT, -COUNT))
        return for_all(halves, lambda half: _holds_everywhere(half, COUNT))
    if not eventually(condition, x, TOP):
        return False
    return for_all(range(threshold(condition)), lambda n: value_at(condition, x, n) == 1)


def is_subset(s: LeanSet, t: LeanSet) -> bool:
    return _holds_everywhere(fn.choice(indicator(s), indicator(t), ONE), variable_of(s.element))


def extreme(s: LeanSet, side: int) -> Real:
    """The supremum or the infimum of a set of reals, which is 0 if there is none."""
    where = region(indicator(s), POINT)
    ends = [piece.high if side > 0 else piece.low for piece in where.intervals]
    finite = [end for end in (*ends, *where.points) if end is not None]
    if not finite or any(end is None for end in ends):
        return Fraction(0)
    return (max if side > 0 else min)(finite)
