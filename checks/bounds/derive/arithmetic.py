"""Arithmetic terms as polynomials, as rising functions, and as trees for interval reasoning."""

from __future__ import annotations

import operator
from collections.abc import Collection, Sequence
from fractions import Fraction
from itertools import zip_longest
from typing import Any, TypeAlias

from ....spec.terms import NAT, App, Binder, Const, Lam, Num, Term, Var, apply, head
from ...logic.symbols import Python, python
from ..regions.intervals import ALL, INFINITY, NOT_NEGATIVE, Interval
from ..regions.propagation import Condition, Node, System
from .conditions import LINEAR_ORDERS, Atom, Reader

MAX_DEGREE = 12
MAX_UNFOLDINGS = 30

INTEGERS = ("Nat", "Int", "PNat", "Fin")
"""Types whose values are Python's integers, in the same order."""
_FIELDS = ("Rat", "Real")
_RINGS = ("Nat", "Int", *_FIELDS)
_RISING = {"Nat.factorial", "Nat.fib", "Nat.sqrt", "Nat.succ", "Nat.centralBinom", "primorial"}
_OPERATIONS = {"Add.add": "add", "Sub.sub": "sub", "Mul.mul": "mul", "Div.div": "div"}
_OPERATIONS |= {"Neg.neg": "neg", "abs": "abs", "Max.max": "max", "Min.min": "min"}

Coefficient: TypeAlias = int | Fraction | Term
Polynomial: TypeAlias = list[Coefficient]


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
            case "Nat.cast" | "Int.cast" as name, (target, value) if head(target) in _RINGS:
                return self.uncast(value, Const(name[:3]))
            case "Fin.val", (size, value):
                return value, apply("Fin", size)
            case "PNat.val", (value,):
                return value, Const("PNat")
        return term, type

    def polynomial(self, term: Term, type: Term) -> Polynomial | None:
        """The coefficients, the constant first, of a term in the one unknown that it has."""
        if head(type) not in LINEAR_ORDERS:
            return None
        term, type = self.uncast(term, type)
        if isinstance(term, Num) and head(type) in _RINGS:
            return [term.value]
        if self.is_known(term):
            return [term]
        if isinstance(term, Var):
            return [0, 1]
        if head(type) not in _RINGS:
            return None
        match self.spine(term):
            case "Add.add" | "Sub.sub" | "Mul.mul" as name, (_, a, b):
                p, q = self.polynomial(a, type), self.polynomial(b, type)
                if p is None or q is None or (name == "Sub.sub" and type == NAT):
                    return None
                return _product(p, q) if name == "Mul.mul" else total(p, q, name == "Add.add")
            case "Neg.neg", (_, a) if p := self.polynomial(a, type):
                return total([0], p, False)
            case "Div.div", (_, a, b) if head(type) in _FIELDS and self.is_known(b):
                p = self.polynomial(a, type)
                return p and _product(p, [apply("Inv.inv", type, b)])
            case "HPow.hPow", (_, Const("Nat"), a, Num(int(degree))) if degree <= MAX_DEGREE:
                p = self.polynomial(a, type)
                power: Polynomial | None = p and [1]
                for _ in range(degree):
                    power = p and power and _product(power, p)
                return power
        return None

    def is_rising(self, term: Term) -> bool:
        """Whether a natural number never falls as its one unknown, a natural number, grows."""
        if self.is_known(term) or isinstance(term, Var):
            return True
        match self.spine(term):
            case "Add.add" | "Mul.mul" | "Max.max" | "Min.min", (_, a, b):
                return self.is_rising(a) and self.is_rising(b)
            case ("Sub.sub" | "Div.div", (_, a, b)) | ("Nat.choose", (a, b)):
                return self.is_rising(a) and self.is_known(b)
            case "HPow.hPow", (_, Const("Nat"), a, b):
                growing_base = isinstance(a, Num) and a.value >= 1
                return self.is_rising(b) if growing_base else self.is_rising(a) and self.is_known(b)
            case "Nat.nth", (Lam(binder, body), a):
                return body == apply("Nat.Prime", Var(binder.name)) and self.is_rising(a)
            case ("Nat.log" | "Nat.clog", (base, a)) | (
                "List.length",
                (_, App(Const("Nat.digits"), (base, a))),
            ):
                return self.is_known(base) and self.is_rising(a)
            case name, (a,) if name in _RISING:
                return self.is_rising(a)
        return False

    def system(
        self, variables: Sequence[Binder], atoms: Sequence[Atom]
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
        integral = head(type) in INTEGERS
        if self._arithmetic.is_known(term):
            return Node("known", (), self._known(term), integral)
        if isinstance(term, Var) and term.name in self._names:
            return Node("unknown", (), self._names.index(term.name))
        found = self._operation(term, type, integral) if head(type) in _RINGS else None
        natural = head(type) in ("Nat", "PNat", "Fin")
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
            case str(name), (value,) if name in _RISING:
                function = Lam(Binder("n", NAT), apply(name, Var("n")))
                return Node("rising", (self.node(value, NAT),), self._known(function))
        return None


def _keeps_value(source: Term, target: Term) -> bool:
    return head(source) in LINEAR_ORDERS and head(target) in _RINGS


def _start(type: Term) -> Interval:
    return {"Int": ALL, "PNat": (1, INFINITY)}.get(str(head(type)), NOT_NEGATIVE)


def _combine(operation: Any, a: Coefficient, b: Coefficient) -> Coefficient:
    if not isinstance(a, Term) and not isinstance(b, Term):
        return operation(a, b)
    unit = 1 if operation is operator.mul else 0
    if b == unit:
        return a
    if a == unit and operation is not operator.sub:
        return b
    if operation is operator.mul and 0 in (a, b):
        return 0
    return python(operation, number(a), number(b))


def total(p: Polynomial, q: Polynomial, adding: bool) -> Polynomial:
    operation = operator.add if adding else operator.sub
    return [_combine(operation, a, b) for a, b in zip_longest(p, q, fillvalue=0)]


def _product(p: Polynomial, q: Polynomial) -> Polynomial | None:
    if len(p) + len(q) - 2 > MAX_DEGREE or _weight(p) * _weight(q) > 60:
        return None
    found: Polynomial = []
    for shift, a in enumerate(p):
        row: Polynomial = [0] * shift
        found = total(found, row + [_combine(operator.mul, a, b) for b in q], True)
    return found


def _weight(p: Sequence[Coefficient]) -> int:
    """Symbolic coefficients are trees, which products make grow quickly."""
    trees = (c for c in p if isinstance(c, Term))
    return 1 + sum(
        _weight(c.args) if isinstance(c, App) and isinstance(c.function, Python) else 1
        for c in trees
    )
