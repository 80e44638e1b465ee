"""Whether a recurrence only ever looks at smaller points, and so has a solution."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from ...spec.terms import NAT, App, Forall, Lam, Let, Match, Num, Term, Var, spine
from ...spec.traverse import children, free_variables, substitute


class Line(NamedTuple):
    """`slope * n + offset`, for the recurrence's variable `n`. The slope is never negative."""

    slope: Fraction
    offset: Fraction

    def at(self, n: int) -> Fraction:
        return self.slope * n + self.offset


Bounds = Mapping[str, Line]
"""An upper bound for each variable in ℕ or `Fin` that has one."""


class Call(NamedTuple):
    function: str
    args: tuple[Term, ...]
    bounds: Bounds


def descends(call: Call, position: int, point: Line, least: int, *, strictly: bool = True) -> bool:
    """Whether an argument is below the point that is being defined, for every `n ≥ least`."""
    if position >= len(call.args):
        return False
    bound = upper_bound(call.args[position], call.bounds, least)
    if bound is None or bound.slope > point.slope:
        return False
    return bound.at(least) < point.at(least) if strictly else bound.at(least) <= point.at(least)


def upper_bound(term: Term, bounds: Bounds, least: int) -> Line | None:
    """A line that a term of type ℕ never exceeds while `n ≥ least`."""
    if isinstance(term, Num):
        return Line(Fraction(0), Fraction(term.value))
    if isinstance(term, Var):
        return bounds.get(term.name)
    name, args = spine(term)
    if name in ("Fin.val", "Coe.coe") and args and isinstance(args[-1], Var):
        return bounds.get(args[-1].name)
    if name == "Nat.succ":
        name, args = "Add.add", (NAT, *args, Num(1, NAT))
    if len(args) != 3 or args[0] != NAT:
        return None
    left, right = (upper_bound(arg, bounds, least) for arg in args[1:])
    if left is None:
        return None
    amount = Fraction(args[2].value if isinstance(args[2], Num) else 0)
    match name:
        case "Add.add" if right:
            return Line(left.slope + right.slope, left.offset + right.offset)
        case "Mul.mul" if right and not (left.slope and right.slope):
            slope = left.slope * right.offset + left.offset * right.slope
            return Line(slope, left.offset * right.offset)
        case "Sub.sub":
            return Line(left.slope, left.offset - min(amount, max(left.at(least), Fraction(0))))
        case "Div.div" if amount:
            return Line(left.slope / amount, left.offset / amount)
        case "Div.div" | "Mod.mod":
            return left
    return None


def calls(term: Term, functions: Collection[str], bounds: Bounds, least: int) -> Iterator[Call]:
    """Every use of these functions in the term. One that is not applied has no arguments."""
    if free_variables(term).isdisjoint(functions):
        return
    if isinstance(term, Var):
        yield Call(term.name, (), bounds)
        return
    if isinstance(term, Let):
        body = substitute(term.body, {term.binder.name: term.value})
        yield from calls(body, functions, bounds, least)
        return
    inner: Sequence[Term] = children(term)
    if isinstance(term, App) and isinstance(term.function, Var) and term.function.name in functions:
        yield Call(term.function.name, term.args, bounds)
        inner = term.args
    elif isinstance(term, Lam | Forall):
        bounds = _without(bounds, [term.binder.name])
    elif isinstance(term, Match):
        bounds = _without(bounds, [b.name for arm in term.arms for b in arm.binders])
    match spine(term):
        case "Finset.sum" | "Finset.prod", (*_, over, Lam(binder, body)):
            is_fin = spine(binder.type)[0] == "Fin"
            top = _largest_member(binder.type if is_fin else over, bounds, least)
            top = top if is_fin or binder.type == NAT else None
            below = {**bounds, binder.name: top} if top else _without(bounds, [binder.name])
            yield from calls(body, functions, below, least)
            inner = (over,)
    for part in inner:
        yield from calls(part, functions, bounds, least)


def _without(bounds: Bounds, names: Collection[str]) -> Bounds:
    return {name: line for name, line in bounds.items() if name not in names}


def _largest_member(finset: Term, bounds: Bounds, least: int) -> Line | None:
    name, args = spine(finset)
    gaps = {
        "Fin": 1,
        "Finset.range": 1,
        "Finset.Ico": 1,
        "Finset.Ioo": 1,
        "Finset.Icc": 0,
        "Finset.Ioc": 0,
    }
    end = upper_bound(args[-1], bounds, least) if name in gaps and args else None
    return end and Line(end.slope, end.offset - gaps[str(name)])
