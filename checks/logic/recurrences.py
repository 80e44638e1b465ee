"""Whether a recurrence only ever looks at smaller points, and so has a solution.

In `f (2 * n + 2) = ∑ i ∈ range n, f (i + n / 2)` the argument is at most `(n - 1) + n / 2`, which
stays below the point `2 * n + 2`. Points and ceilings are polynomials in the one atom `N`.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from ...spec.terms import NAT, App, Forall, Lam, Let, Match, Num, Term, Var, head, spine
from ...spec.traverse import children, free_variables, substitute
from . import polynomials as poly
from .polynomials import Atom, Polynomial

N = Atom(Var("n"), NAT)
"""Stands for the recurrence's variable."""

Bounds = Mapping[str, Polynomial]
"""A ceiling for each variable in ℕ or `Fin` that has one."""

_GAPS = {
    **dict.fromkeys(("Fin", "Finset.range", "Finset.Ico", "Finset.Ioo"), 1),
    **dict.fromkeys(("Finset.Icc", "Finset.Ioc"), 0),
}
"""How far below its last argument the members of a range stay."""


def line(slope: Fraction | int, offset: Fraction | int) -> Polynomial:
    return poly.add(poly.constant(offset), {poly.monomial(N): poly.UNIT}, slope)


class Call(NamedTuple):
    function: str
    args: tuple[Term, ...]
    bounds: Bounds


def descends(
    call: Call, position: int, point: Polynomial, least: int, *, strictly: bool = True
) -> bool:
    """Whether an argument is below the point that is being defined, for every `n ≥ least`."""
    if position >= len(call.args):
        return False
    bound = ceiling(call.args[position], call.bounds, least)
    room = None if bound is None else _lowest(poly.add(point, bound, -1), least)
    return room is not None and (room > 0 if strictly else room >= 0)


def _lowest(polynomial: Polynomial, least: int) -> Fraction | None:
    """The least value from `least` on, of a line that never falls."""
    found = poly.as_line(polynomial, N)
    return found[0] * least + found[1] if found and found[0] >= 0 else None


def ceiling(term: Term, bounds: Bounds, least: int) -> Polynomial | None:
    """A polynomial that a term of type ℕ never exceeds while `n ≥ least`.

    No coefficient in ℕ is negative, so each atom may be replaced by a ceiling of its own.
    """
    total: Polynomial = {}
    try:
        for powers, coefficient in poly.expand(term, NAT).items():
            product = poly.constant(coefficient)
            for atom, exponent in powers:
                if (top := _of_atom(atom.term, bounds, least)) is None:
                    return None
                product = poly.multiply(product, poly.power(top, exponent))
            total = poly.add(total, product)
    except poly.TooLong:
        return None
    return total


def _of_atom(term: Term, bounds: Bounds, least: int) -> Polynomial | None:
    if isinstance(term, Var):
        return bounds.get(term.name)
    match spine(term):
        case "Fin.val" | "Coe.coe", (*_, Var(name)):
            return bounds.get(name)
        case "Sub.sub" | "Div.div" | "Mod.mod" as name, (kind, left, right) if kind == NAT:
            top = ceiling(left, bounds, least)
            amount = Fraction(right.value if isinstance(right, Num) else 0)
            if top is None or name == "Mod.mod" or not amount:
                return top
            if name == "Div.div":
                return poly.add({}, top, 1 / amount)
            surely_taken = min(amount, max(_lowest(top, least) or 0, 0))
            return poly.add(top, poly.constant(surely_taken), -1)
        case _:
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
            is_fin = head(binder.type) == "Fin"
            top = _largest_member(binder.type if is_fin else over, bounds, least)
            top = top if is_fin or binder.type == NAT else None
            below = (
                {**bounds, binder.name: top} if top is not None else _without(bounds, [binder.name])
            )
            yield from calls(body, functions, below, least)
            inner = (over,)
        case _:
            pass
    for part in inner:
        yield from calls(part, functions, bounds, least)


def _without(bounds: Bounds, names: Collection[str]) -> Bounds:
    return {name: top for name, top in bounds.items() if name not in names}


def _largest_member(finset: Term, bounds: Bounds, least: int) -> Polynomial | None:
    name, args = spine(finset)
    if name not in _GAPS or not args or (end := ceiling(args[-1], bounds, least)) is None:
        return None
    return poly.add(end, poly.constant(_GAPS[name]), -1)
