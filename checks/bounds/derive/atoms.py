"""The solutions of one comparison, divisibility or membership, in one unknown.

`x * x + x = n` gives the term `integer_roots(-n, 1, 1)`, `x ∣ n` gives `dividing(n)`, and
`2 ^ x ≤ n` gives a bisection. Each computes a region once `n` has a value.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import reduce
from typing import NamedTuple

from ....library.traits import traits_of
from ....spec.terms import NAT, RAT, REAL, Binder, Lam, Num, Term, Var, apply, head, spine
from ...logic.comparisons import Comparison, Relation
from ...logic.polynomials import summands
from ...logic.symbols import python
from ..regions import region, solving
from .arithmetic import Arithmetic, number
from .conditions import is_number

_SIZES = ("DyckWord.semilength", "YoungDiagram.card", "SimpleGraph.Walk.length")
"""Measures by which their types list their values."""
_ROUNDINGS = ("Int.floor", "Int.ceil", "Nat.floor", "Nat.ceil", "round")
_ROOTS: dict[Term, object] = {RAT: solving.rational_roots, REAL: solving.real_roots}
SIDES = {(Relation.LESS, 0): region.below, (Relation.AT_MOST, 0): region.at_most}
SIDES |= {(Relation.LESS, 1): region.above, (Relation.AT_MOST, 1): region.at_least}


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


def meet(parts: Sequence[Bound]) -> Bound:
    if len(parts) == 1:
        return parts[0]
    flags = (any(part[index] for part in parts) for index in (1, 2, 3))
    return Bound(python(region.meet, *(part.term for part in parts)), *flags)


def relaxed(
    free: Callable[[Term], frozenset[str]],
    variable: Binder,
    atom: Comparison,
    unknowns: frozenset[str],
) -> Comparison | None:
    """In ℕ, `f x + g y = n` gives `f x ≤ n`, which has no other unknown."""
    others = unknowns - {variable.name}
    if atom.type != NAT or not atom.relation.limits:
        return None
    for this, other in atom.ordered_pairs():
        kept = [part for part in summands(this) if others.isdisjoint(free(part))]
        if unknowns.isdisjoint(free(other)) and any(variable.name in free(part) for part in kept):
            return Comparison(
                Relation.AT_MOST, NAT, reduce(lambda a, b: apply("Add.add", NAT, a, b), kept), other
            )
    return None


def solve(arithmetic: Arithmetic, variable: Binder, atom: Comparison) -> Bound | None:
    """The solutions of an atom whose only unknown is the variable."""
    relation, type, left, right = atom
    own = Var(variable.name)
    if relation in (Relation.PATH, Relation.TRAIL) and left == own:
        return solved(region.trails, variable.type, number(relation is Relation.TRAIL))
    if relation is Relation.MEMBER:
        if left != own or not arithmetic.is_known(right):
            return None
        if head(type) == "Set":
            return solved(region.in_set, right)
        return solved(region.listed, right) if traits_of(type).iterable else None
    for side, (this, other) in enumerate(atom.both_ways()):
        if arithmetic.is_known(other):
            if relation is Relation.EQUAL and this == own:
                return solved(region.only, other)
            if relation is Relation.EQUAL and _is_any_nth(arithmetic, this, own):
                return Bound(python(solving.places_of, other), True, True)
            if relation is Relation.EQUAL and head(this) in _SIZES and spine(this)[1][-1] == own:
                return solved(region.of_size, variable.type, other)
            if traits_of(variable.type).integral and traits_of(type).integral:
                found = _isolated(arithmetic, variable, atom, side)
                if found:
                    return found
    if relation.limits and is_number(variable.type):
        return (
            _polynomial(arithmetic, variable, atom)
            or _rising(arithmetic, variable, atom)
            or _rounded(arithmetic, variable, atom)
        )
    return None


def _is_any_nth(arithmetic: Arithmetic, term: Term, index: Term) -> bool:
    """`Nat.nth p index`, for a `p` that may have few members, so that the term may fall to 0."""
    name, args = arithmetic.spine(term)
    return name == "Nat.nth" and args[1:] == (index,) and not arithmetic.is_rising(term)


def _isolated(
    arithmetic: Arithmetic, variable: Binder, atom: Comparison, side: int
) -> Bound | None:
    """A relation between a known integer and the variable, which is on the given side."""
    relation, type, (this, other) = atom.relation, atom.type, atom.both_ways()[side]
    own = Var(variable.name)
    if arithmetic.uncast(this, type)[0] == own:
        if relation.is_order:
            return Bound(python(SIDES[relation, side], other), side == 1, side == 0)
        if relation is Relation.DIVIDES and side == 0:
            return solved(region.dividing, other)
        if relation is Relation.DIVIDES:
            return Bound(python(region.congruent, number(0), other), sharp=True)
    if (
        relation is Relation.DIVIDES
        and side == 0
        and (divisor := arithmetic.coefficients(type, this))
    ):
        return solved(solving.dividing_values, other, *map(number, divisor))
    match relation, spine(this):
        case Relation.EQUAL, ("Mod.mod", (kind, value, modulus)) if traits_of(kind).euclidean:
            if arithmetic.uncast(value, type)[0] == own and arithmetic.is_known(modulus):
                return Bound(python(region.congruent, other, modulus), sharp=True)
    return None


def _polynomial(arithmetic: Arithmetic, variable: Binder, atom: Comparison) -> Bound | None:
    difference = arithmetic.coefficients(atom.type, atom.left, atom.right)
    if difference is None:
        return None
    coefficients = map(number, difference)
    if atom.relation is Relation.EQUAL:
        return solved(_ROOTS.get(variable.type, solving.integer_roots), *coefficients)
    if not traits_of(variable.type).integral:
        return None
    if len(difference) > 3 and (exact := _rising(arithmetic, variable, atom)):
        return exact
    if isinstance(difference[-1], Term):
        # The sign is not known yet. The side that has the highest power is likely the one to grow.
        high = len(arithmetic.coefficients(atom.type, atom.left) or ()) >= len(difference)
    else:
        high = difference[-1] > 0
    low = high == (len(difference) % 2 == 1)
    function = solving.negative if atom.relation is Relation.LESS else solving.not_positive
    return Bound(python(function, *coefficients), low, high, len(difference) > 2)


def _rising(arithmetic: Arithmetic, variable: Binder, atom: Comparison) -> Bound | None:
    relation = atom.relation
    if atom.type != NAT or variable.type != NAT:
        return None
    for side, (this, other) in enumerate(atom.both_ways()):
        if arithmetic.is_known(other) and arithmetic.is_rising(this):
            low = other if relation is Relation.EQUAL or side == 1 else number(None)
            high = other if relation is Relation.EQUAL or side == 0 else number(None)
            term = python(solving.preimage, Lam(variable, this), low, high)
            return Bound(term, True, high is other, True)
    return None


def _rounded(arithmetic: Arithmetic, variable: Binder, atom: Comparison) -> Bound | None:
    """`⌊n * α⌋ = t` gives `t - 1 < n * α < t + 1`: rounding moves a number by less than 1."""
    for side, (this, other) in enumerate(atom.both_ways()):
        name, args = arithmetic.spine(arithmetic.uncast(this, atom.type)[0])
        if name not in _ROUNDINGS or not is_number(args[0]) or not arithmetic.is_known(other):
            continue
        inner, known = _as_real(args[1], args[0]), _as_real(other, atom.type)
        pairs = []
        if atom.relation is Relation.EQUAL or side == 0:
            pairs.append((inner, known))
        # `⌊x⌋₊` is 0 however far below that `x` lies.
        if (atom.relation is Relation.EQUAL or side == 1) and not name.startswith("Nat."):
            pairs.append((known, inner))
        near = (
            Comparison(Relation.LESS, REAL, low, apply("Add.add", REAL, high, Num(1, REAL)))
            for low, high in pairs
        )
        parts = [found for each in near if (found := _polynomial(arithmetic, variable, each))]
        return meet(parts) if parts else None
    return None


def _as_real(term: Term, type: Term) -> Term:
    return term if type == REAL else apply("Coe.coe", type, REAL, term)
