"""Arithmetic in unknowns: as coefficients, as a rising function, and as a tree for intervals.

With `x` unknown, `(x + n) * x` has the coefficients `0`, `n` and `1`, each a term that can be
evaluated before `x` has a value. `logic/` does the algebra; this sees through definitions for it.
"""

from __future__ import annotations

import operator
from collections.abc import Collection, Sequence
from fractions import Fraction
from functools import reduce
from typing import TypeAlias

from ....library.traits import traits_of
from ....spec.terms import INT, NAT, Binder, Const, Lam, Num, Term, Var, apply
from ...logic import polynomials as poly
from ...logic.comparisons import Comparison
from ...logic.monotonicity import Monotonicity, rising_position
from ...logic.symbols import Python, python
from ..regions.intervals import ALL, INFINITY, Interval
from ..regions.propagation import Condition, Node, System
from .conditions import Reader, is_number

MAX_DEGREE = 12
"""The roots are found anew for each case, which is slow for a higher degree."""
MAX_MONOMIALS = 60
"""Longer coefficients cost more to compute than the values that they would spare."""
MAX_UNFOLDINGS = 30
"""Definitions that each use the last one twice would double the work with every step."""

_OPERATIONS = {"Add.add": "add", "Sub.sub": "sub", "Mul.mul": "mul", "Div.div": "div"}
_OPERATIONS |= {"Neg.neg": "neg", "abs": "abs", "Max.max": "max", "Min.min": "min"}

Coefficient: TypeAlias = int | Fraction | Term


def number(value: Coefficient | None) -> Term:
    return (
        value
        if isinstance(value, Term)
        else Python(value, "number", ("number", type(value), value))
    )


class Arithmetic:
    def __init__(self, reader: Reader, unknowns: Collection[str]) -> None:
        self._reader = reader
        self._unknowns = frozenset(unknowns)
        self._unfoldings = MAX_UNFOLDINGS

    def is_known(self, term: Term) -> bool:
        return self._unknowns.isdisjoint(self._reader.facts(term).free)

    def spine(self, term: Term) -> tuple[str | None, tuple[Term, ...]]:
        """The head and arguments, seen through definitions."""
        while self._unfoldings and (unfolded := self._reader.simplify.unfold(term)):
            self._unfoldings -= 1
            term = unfolded
        return self._reader.symbols.spine(term)

    def uncast(self, term: Term, type: Term) -> tuple[Term, Term]:
        """A number and its type, without the casts that keep its value."""
        match self._reader.symbols.spine(term):
            case "Coe.coe", (source, target, value) if _keeps_value(source, target):
                return self.uncast(value, source)
            case "Nat.cast" | "Int.cast" as name, (target, value) if _is_ring(target):
                return self.uncast(value, NAT if name == "Nat.cast" else INT)
            case "Fin.val", (size, value):
                return value, apply("Fin", size)
            case "PNat.val", (value,):
                return value, Const("PNat")
        return term, type

    def coefficients(
        self, type: Term, left: Term, right: Term | None = None
    ) -> list[Coefficient] | None:
        """Those of `left - right` in its one unknown, the constant first."""
        if not is_number(type):
            return None
        try:
            whole = self._difference(type, left, right) if right else self._expand(left, type)
        except poly.TooLong:
            return None
        unknown = {atom for atom in poly.atoms(whole) if not self.is_known(atom.term)}
        if len(whole) > MAX_MONOMIALS or not all(
            isinstance(self.uncast(*a)[0], Var) for a in unknown
        ):
            return None
        found = poly.by_powers(whole, unknown.__contains__)
        return [*map(_coefficient, found)] if len(found) <= MAX_DEGREE + 1 else None

    def multiple(self, variable: Binder, equation: Comparison) -> Coefficient | None:
        """`n` or `-n`, for integers with `x * (…) = n`. The other factor may have unknowns."""
        own = poly.variable(variable)
        try:
            whole = self._difference(equation.type, equation.left, equation.right)
        except poly.TooLong:
            return None
        rest = poly.by_powers(whole, own.__eq__)[0]
        is_known = all(self.is_known(atom.term) for atom in poly.atoms(rest))
        return _coefficient(rest) if rest and rest != whole and is_known else None

    def least_difference(
        self, variable: Binder, type: Term, left: Term, right: Term
    ) -> list[Coefficient] | None:
        """The coefficients of a parabola in the variable that is never above `left - right`.

        For `x` in `x ^ 2 + x * y + y ^ 2 - n` it is `3 / 4 * x ^ 2 - n`, whatever `y` is.
        """
        own = poly.variable(variable)
        try:
            whole = self._difference(type, left, right)
            others = (a for a in poly.atoms(whole) if a != own and not self.is_known(a.term))
            for other in sorted(others, key=repr):
                if other in poly.atoms(whole):
                    if (least := poly.least_over(whole, other)) is None:
                        return None
                    whole = least
        except poly.TooLong:
            return None
        found = poly.by_powers(whole, own.__eq__)
        is_upward = len(found) == 3 and (poly.as_constant(found[2]) or 0) > 0
        return [*map(_coefficient, found)] if is_upward else None

    def _difference(self, type: Term, left: Term, right: Term) -> poly.Polynomial:
        return poly.add(self._expand(left, type), self._expand(right, type), -1)

    def _expand(self, term: Term, type: Term) -> poly.Polynomial:
        term, type = self.uncast(term, type)
        if not poly.is_arithmetic(type):
            return {poly.monomial(poly.Atom(term, type)): poly.UNIT}
        return poly.expand(term, type, self._view)

    def _view(self, term: Term) -> tuple[str | None, tuple[Term, ...]]:
        """What is known stays whole, but for `-3`, and a divisor in a field becomes a factor."""
        if self.is_known(term):
            name, args = self._reader.symbols.spine(term)
            return (name, args) if name == "Neg.neg" and isinstance(args[-1], Num) else (None, ())
        match found := self.spine(term):
            case "Div.div", (kind, a, b) if traits_of(kind).field and not isinstance(b, Num):
                return "Mul.mul", (kind, a, apply("Inv.inv", kind, b))
        return found

    def is_rising(self, term: Term) -> bool:
        """Whether a natural number never falls as its one unknown, a natural number, grows."""
        trend = Monotonicity(self._unknowns, self.spine, lambda part: self._reader.facts(part).free)
        return trend.never_falls(term)

    def system(
        self, variables: Sequence[Binder], atoms: Sequence[Comparison]
    ) -> tuple[System, list[Term]]:
        """The conditions on integer variables, and the terms whose values they need."""
        trees = _Trees(self, [variable.name for variable in variables])
        conditions = [
            Condition(a.relation, trees.node(a.left, a.type), trees.node(a.right, a.type))
            for a in atoms
        ]
        return System(conditions, [_start(variable.type) for variable in variables]), trees.known


class _Trees:
    def __init__(self, arithmetic: Arithmetic, names: list[str]) -> None:
        self._arithmetic = arithmetic
        self._names = names
        self.known: list[Term] = []

    def _known(self, term: Term) -> int:
        if term not in self.known:
            self.known.append(term)
        return self.known.index(term)

    def node(self, term: Term, type: Term) -> Node:
        term, type = self._arithmetic.uncast(term, type)
        integral = traits_of(type).integral
        if self._arithmetic.is_known(term):
            return Node("known", (), self._known(term), integral)
        if isinstance(term, Var) and term.name in self._names:
            return Node("unknown", (), self._names.index(term.name))
        found = self._operation(term, type, integral) if _is_ring(type) else None
        natural = traits_of(type).least is not None
        return found or Node("natural" if natural else "any", (), 0, integral)

    def _operation(self, term: Term, type: Term, integral: bool) -> Node | None:
        match self._arithmetic.spine(term):
            case "Mul.mul", (_, a, b) if a == b:
                return Node("pow", (self.node(a, type), self.node(Num(2, NAT), NAT)), 0, integral)
            case name, (_, *operands) if name in _OPERATIONS or (name == "Mod.mod" and integral):
                parts = tuple(self.node(operand, type) for operand in operands)
                found = Node(_OPERATIONS.get(name, "mod"), parts, 0, integral)
                truncated = name == "Sub.sub" and type == NAT
                return Node("max", (found, self.node(Num(0, NAT), NAT))) if truncated else found
            case "HPow.hPow", (_, Const("Nat"), base, exponent):
                return Node("pow", (self.node(base, type), self.node(exponent, NAT)), 0, integral)
            case "Int.natAbs", (value,):
                return Node("abs", (self.node(value, Const("Int")),))
            case str(name), (value,) if rising_position(name) == 0:
                function = Lam(Binder("n", NAT), apply(name, Var("n")))
                return Node("rising", (self.node(value, NAT),), self._known(function))
        return None


def _is_ring(type: Term) -> bool:
    return is_number(type) and poly.is_ring(type)


def _keeps_value(source: Term, target: Term) -> bool:
    return is_number(source) and _is_ring(target)


def _start(type: Term) -> Interval:
    least = traits_of(type).least
    return ALL if least is None else (least, INFINITY)


def _coefficient(polynomial: poly.Polynomial) -> Coefficient:
    """A number, or a term that computes it with Python's operators, which need no casts."""
    if (value := poly.as_constant(polynomial)) is not None:
        return _exact(value)
    products = []
    for powers, value in polynomial.items():
        factors = [atom.term for atom, times in sorted(powers, key=repr) for _ in range(times)]
        scale = [number(_exact(value))] if value != 1 or not factors else []
        products.append(reduce(lambda a, b: python(operator.mul, a, b), scale + factors))
    return reduce(lambda a, b: python(operator.add, a, b), products)


def _exact(value: Fraction) -> int | Fraction:
    return value.numerator if value.denominator == 1 else value
