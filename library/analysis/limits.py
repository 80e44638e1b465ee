"""`Tendsto`, `∀ᶠ`, `limsup` and their kin."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from functools import cache, partial
from typing import NoReturn

from .. import _flint as flint
from ..base import LeanType
from ..kleene import both
from ..registry import alias, export
from ..sources import symbolic
from ..values import Function, Undecided, Value, for_all, for_some
from ._estimates import estimate, need_tame
from ._exact import Real, Sum, enclosed
from ._trends import comparison_sides, trend
from .complexes import COMPLEX
from .filters import Filter, need_standard_topology
from .formulas import functions as fn
from .formulas.nodes import Formula, constant, value_at
from .growth import ends
from .growth.ends import End, along, eventually, limit_of, nears, toward
from .growth.expander import Expander
from .growth.expansions import grows
from .numerics import Unsettled
from .reading import condition_of, formula_of, indicator, parts_of, variable_of

_MAP = "{α β : Type} (f : α → β)"


def coordinates(type: LeanType, value: Value) -> list[Real]:
    if not isinstance(value, tuple if type.head == "Complex" else int | Fraction | Sum):
        raise Undecided(f"limits in {type} are not analysed")
    return list(value) if isinstance(value, tuple) else [constant(value).data]


@symbolic(f"Filter.Tendsto {_MAP} (l₁ : Filter α) (l₂ : Filter β) : Prop")
def tends_to(α: LeanType, β: LeanType, f: Function, l1: Filter, l2: Filter) -> bool:
    parts = cache(lambda: parts_of(f, α, β))

    def at(end: End) -> bool:
        x = variable_of(α)
        if l2.center:
            targets = zip(parts(), coordinates(β, l2.center[0]), strict=True)
            return for_all(targets, lambda p: along(end, x, p[:1], partial(nears, target=p[1])))
        if l2.region is not None:
            return eventually(indicator(l2.region, formula_of(f, α, β)), x, end)
        return along(end, x, (formula_of(f, α, β),), partial(_runs_into, target=l2))

    def sides() -> Iterator[tuple[Real, Real]]:
        for end in l1.ends if l2.center else ():
            values = (_estimated_limit(part, variable_of(α), end) for part in parts())
            yield from zip(values, coordinates(β, *l2.center or ()), strict=True)

    if not l1.as_source().ends:
        return l1.every_point(lambda x: l2.has_point(f(x)))
    if not l1.every_point(lambda x: l2.has_point(f(x))):
        return False
    try:
        return for_all(l1.ends, at)
    except Undecided as error:
        rows = partial(trend, α, l1.ends[0], f, l2.center and (lambda _: l2.points[0]))
        raise Unsettled(str(error), "Filter.Tendsto", sides, rows) from None


def _runs_into(expander: Expander, f: Formula, target: Filter) -> bool:
    is_far = not target.points and all(end.point is None for end in target.ends)
    if is_far and not grows(expander(f)):
        return False
    found = limit_of(expander, f)
    if found.point is None:
        return for_some(target.ends, found.same)
    points = [*target.points, *(end.point for end in target.ends if end.point is not None)]
    if not for_some(points, lambda point: point == found.point):
        return False
    side = expander.sign_of(f - found.point)
    return (
        for_some(target.ends, End(found.point, side).same)
        if side
        else target.has_point(found.point)
    )


def _estimated_limit(f: Formula, x: Formula, end: End) -> Real:
    with suppress(Undecided):
        found = ends.limit(f, x, end)
        if found is not None and found.point is not None:
            return found.point
    t, (moved,) = toward(end, x, f)
    # A real variable keeps off the integers, where a function may be special.
    step = 1 if t.integer else Fraction(8, 7)

    def guess() -> Value:
        need_tame(f)
        return estimate(lambda n: value_at(moved, t, n * step))

    return enclosed(object(), flint.arb.nan, guess)


def unique_limit(α: LeanType, β: LeanType, f: Function, l: Filter) -> tuple[Value] | None:
    """The finite limit along a proper filter with no point, or None if there is none."""
    if l.points or l.region is not None or not l.ends or β.head not in ("Real", "Complex"):
        raise Undecided("only limits of real functions at an end are analysed")
    values = []
    for part in parts_of(f, α, β):
        first, *others = (ends.limit(part, variable_of(α), end) for end in l.ends)
        if first is None or first.point is None:
            return None
        if not for_all(others, lambda end, first=first: end is not None and end.same(first)):
            return None
        values.append(first.point)
    return (tuple(values) if β == COMPLEX else values[0],)


@symbolic(
    "Filter.limUnder {α X : Type} [Operations X] [standard : StandardTopology X]"
    " (f : Filter α) (g : α → X) : X"
)
def limit_under(α: LeanType, X: LeanType, standard: bool, f: Filter, g: Function) -> Value:
    need_standard_topology(X, standard)
    if found := unique_limit(α, X, g, f):
        return found[0]
    raise Undecided("`limUnder` of a function with no limit is chosen arbitrarily")


class _Image:
    """`Filter.map f l`. Nothing can be asked of it but its limit."""

    def __init__(self, source: LeanType, f: Function, l: Filter) -> None:
        self.parts = source, f, l

    def __getattr__(self, name: str) -> NoReturn:
        raise Undecided("the image of a filter is not analysed")

    def __eq__(self, other: object) -> bool:
        raise Undecided("the image of a filter is not analysed")

    def __hash__(self) -> int:
        return 0


symbolic("Filter.map {α β : Type} (m : α → β) (f : Filter α) : Filter β")(
    lambda α, m, f: _Image(α, m, f)
)


@symbolic("Filter.lim {X : Type} [Operations X] [standard : StandardTopology X] (f : Filter X) : X")
def limit_of_filter(X: LeanType, standard: bool, f: Filter | _Image) -> Value:
    if not isinstance(f, _Image):
        raise Undecided("`lim` is analysed only for the image of a filter")
    source, function, along = f.parts
    return limit_under(source, X, standard, along, function)


export("Filter.limUnder", "limUnder")
export("Filter.lim", "lim")


def _eventually(name: str, holds: bool, α: LeanType, p: Function, l: Filter) -> bool:
    def at(end: End) -> bool:
        condition = condition_of(p, α)
        return eventually(condition if holds else fn.negation(condition), variable_of(α), end)

    try:
        points = l.as_source().every_point
        return both(lambda: points(lambda x: bool(p(x)) == holds), lambda: for_all(l.ends, at))
    except Undecided as error:
        sides = comparison_sides(p) if l.ends else None
        raise Unsettled(
            str(error), name, None, sides and partial(trend, α, l.ends[0], *sides)
        ) from None


@symbolic("protected Filter.Eventually {α : Type} (p : α → Prop) (f : Filter α) : Prop")
def is_eventual(α: LeanType, p: Function, f: Filter) -> bool:
    return _eventually("Filter.Eventually", True, α, p, f)


@symbolic("protected Filter.Frequently {α : Type} (p : α → Prop) (f : Filter α) : Prop")
def is_frequent(α: LeanType, p: Function, f: Filter) -> bool:
    return not _eventually("Filter.Frequently", False, α, p, f)


alias(
    "Filter.EventuallyEq {α β : Type} (l : Filter α) (f g : α → β) : Prop",
    "Filter.Eventually (fun x => f x = g x) l",
)
alias(
    "Filter.EventuallyLE {α β : Type} [LE β] (l : Filter α) (f g : α → β) : Prop",
    "Filter.Eventually (fun x => f x ≤ g x) l",
)


def _extreme_limit(side: int, α: LeanType, β: LeanType, u: Function, f: Filter) -> Real:
    """In ℝ, the infimum of no bounds and that of all numbers are both 0."""
    if α.head != "Real" or f.region is not None or not f.ends:
        raise Undecided("only `limsup` and `liminf` of real functions are analysed")
    formula = formula_of(u, β, α)
    found = [each for end in f.ends for each in ends.limits(formula, variable_of(β), end)]
    finite = [*map(u, f.points), *(end.point for end in found if end.point is not None)]
    if not finite or any(end.side == side for end in found):
        return Fraction(0)
    return (max if side > 0 else min)(finite)


_EXTREME = "{α β : Type} [Operations α] (u : β → α) (f : Filter β) : α"
symbolic(f"Filter.limsup {_EXTREME}")(lambda α, β, u, f: _extreme_limit(1, α, β, u, f))
symbolic(f"Filter.liminf {_EXTREME}")(lambda α, β, u, f: _extreme_limit(-1, α, β, u, f))
