"""The solutions of one comparison, divisibility or membership, in one unknown."""

from __future__ import annotations

from collections.abc import Callable
from functools import reduce
from typing import NamedTuple

from ....spec.terms import NAT, Binder, Const, Lam, Term, Var, apply, head, spine
from ...logic.symbols import python
from ..regions import region, solving
from .arithmetic import INTEGERS, Arithmetic, number, total
from .conditions import LINEAR_ORDERS, Atom

ITERABLE = ("Finset", "List", "Array", "Multiset", "Sym2", "Sym")
"""Containers whose values are Python collections of their members."""

_SIZES = ("DyckWord.semilength", "YoungDiagram.card", "SimpleGraph.Walk.length")
"""Measures by which their types list their values."""
_ROOTS = {"Rat": solving.rational_roots, "Real": solving.real_roots}
SIDES = {("<", 0): region.below, ("≤", 0): region.at_most}
SIDES |= {("<", 1): region.above, ("≤", 1): region.at_least}


class Bound(NamedTuple):
    """A term for a region, and what to expect of it. Only the region itself is to be trusted."""

    term: Term
    low: bool = False
    high: bool = False
    sharp: bool = False
    """Whether it solves something, so that it may be far smaller than the range of the variable."""

    @property
    def finite(self) -> bool:
        return self.low and self.high


def solved(function: object, *args: Term) -> Bound:
    return Bound(python(function, *args), True, True, True)


def relaxed(
    free: Callable[[Term], frozenset[str]], variable: Binder, atom: Atom, unknowns: frozenset[str]
) -> Atom | None:
    """In ℕ, `f x + g y = n` gives `f x ≤ n`, which has no other unknown."""
    others = unknowns - {variable.name}
    if atom.type != NAT or atom.relation not in "=<≤":
        return None
    sides = [(atom.left, atom.right), (atom.right, atom.left)]
    for this, other in sides if atom.relation == "=" else sides[:1]:
        kept = [part for part in _summands(this) if others.isdisjoint(free(part))]
        if unknowns.isdisjoint(free(other)) and any(variable.name in free(part) for part in kept):
            return Atom("≤", NAT, reduce(lambda a, b: apply("Add.add", NAT, a, b), kept), other)
    return None


def _summands(term: Term) -> list[Term]:
    name, args = spine(term)
    return [*_summands(args[1]), *_summands(args[2])] if name == "Add.add" else [term]


def solve(arithmetic: Arithmetic, variable: Binder, atom: Atom) -> Bound | None:
    """The solutions of an atom whose only unknown is the variable."""
    relation, type, left, right = atom
    own = Var(variable.name)
    if relation in ("path", "trail") and left == own:
        return solved(region.trails, variable.type, number(relation == "trail"))
    if relation == "∈":
        if left != own or not arithmetic.is_known(right):
            return None
        if head(type) == "Set":
            return solved(region.in_set, right)
        return solved(region.listed, right) if head(type) in ITERABLE else None
    for side, (this, other) in enumerate([(left, right), (right, left)]):
        if arithmetic.is_known(other):
            if relation == "=" and this == own:
                return solved(region.only, other)
            if relation == "=" and head(this) in _SIZES and spine(this)[1][-1] == own:
                return solved(region.of_size, variable.type, other)
            if head(variable.type) in INTEGERS and head(type) in INTEGERS:
                found = _isolated(arithmetic, variable, relation, side, Atom("", type, this, other))
                if found:
                    return found
    if relation in "=<≤" and head(variable.type) in LINEAR_ORDERS:
        return _polynomial(arithmetic, variable, atom) or _rising(arithmetic, variable, atom)
    return None


def _isolated(
    arithmetic: Arithmetic, variable: Binder, relation: str, side: int, sides: Atom
) -> Bound | None:
    """A relation between a known integer and the variable, which is on the given side."""
    _, type, this, other = sides
    own = Var(variable.name)
    if arithmetic.uncast(this, type)[0] == own:
        if relation in "<≤":
            return Bound(python(SIDES[relation, side], other), side == 1, side == 0)
        if relation == "∣" and side == 0:
            return solved(region.dividing, other)
        if relation == "∣":
            return Bound(python(region.congruent, number(0), other), sharp=True)
    if relation == "∣" and side == 0 and (divisor := arithmetic.polynomial(this, type)):
        return solved(solving.dividing_values, other, *map(number, divisor))
    match relation, spine(this):
        case "=", ("Mod.mod", (Const("Nat" | "Int"), value, modulus)):
            if arithmetic.uncast(value, type)[0] == own and arithmetic.is_known(modulus):
                return Bound(python(region.congruent, other, modulus), sharp=True)
    return None


def _polynomial(arithmetic: Arithmetic, variable: Binder, atom: Atom) -> Bound | None:
    left, right = (arithmetic.polynomial(side, atom.type) for side in (atom.left, atom.right))
    if left is None or right is None:
        return None
    difference = total(left, right, False)
    coefficients = map(number, difference)
    kind = str(head(variable.type))
    if atom.relation == "=":
        return solved(_ROOTS.get(kind, solving.integer_roots), *coefficients)
    if kind not in INTEGERS:
        return None
    if len(difference) > 3 and (exact := _rising(arithmetic, variable, atom)):
        return exact
    high = len(left) >= len(right) if isinstance(difference[-1], Term) else difference[-1] > 0
    low = high == (len(difference) % 2 == 1)
    function = solving.negative if atom.relation == "<" else solving.not_positive
    return Bound(python(function, *coefficients), low, high, len(difference) > 2)


def _rising(arithmetic: Arithmetic, variable: Binder, atom: Atom) -> Bound | None:
    relation, type, left, right = atom
    if type != NAT or variable.type != NAT:
        return None
    for side, (this, other) in enumerate([(left, right), (right, left)]):
        if arithmetic.is_known(other) and arithmetic.is_rising(this):
            low = other if relation == "=" or side == 1 else number(None)
            high = other if relation == "=" or side == 0 else number(None)
            term = python(solving.preimage, Lam(variable, this), low, high)
            return Bound(term, True, high is other, True)
    return None
