"""Small proofs of universal hypotheses, which no number of evaluations could establish.

Arithmetic is reduced to linear inequalities between monomials, and those are refuted by
Fourier-Motzkin elimination. A failed proof says nothing.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import lcm
from typing import NamedTuple

from ...spec.terms import FALSE, TRUE, Binder, Forall, Num, Term, Var, apply, head, spine
from ...spec.traverse import free_variables, substitute
from . import polynomials as poly
from .connectives import conjuncts, implies, negation, open_binder, open_exists
from .polynomials import Monomial, Polynomial
from .unfolding import Unfolder

MAX_GOALS = 60
MAX_INEQUALITIES = 150

_ORDERS = {"LT.lt": (True, 1), "LE.le": (False, 1), "GT.gt": (True, -1), "GE.ge": (False, -1)}
_FORMS = ("∀", "And", "Or", "Iff", "Not", "Exists", "Eq", "Ne", "Dvd.dvd", "True", *_ORDERS)
_INTEGRAL = ("Nat", "Int", "PNat")


class _Below(NamedTuple):
    """`polynomial ≤ 0`, or `< 0` if strict."""

    polynomial: Polynomial
    strict: bool = False


def proves(proposition: Term, unfolder: Unfolder) -> bool:
    """Whether the proposition is shown to hold, whatever its free variables are."""
    return _Prover(unfolder, free_variables(proposition)).proves(proposition, [], [])


class _Prover:
    def __init__(self, unfolder: Unfolder, taken: set[str]) -> None:
        self._unfolder = unfolder
        self._taken = taken
        self._goals = 0

    def _form(self, term: Term) -> Term:
        return _as_remainder(self._unfolder.to(term, *_FORMS) or term)

    def _facts(self, term: Term) -> list[Term]:
        form = self._form(term)
        if head(form) == "And":
            return [fact for part in conjuncts(form) for fact in self._facts(part)]
        return [negation(self._form(negation(form))) if head(form) == "Not" else form]

    def proves(self, goal: Term, facts: list[Term], scope: list[Binder]) -> bool:
        self._goals += 1
        form = self._form(goal)
        if form == TRUE or form in facts:
            return True
        if self._goals > MAX_GOALS:
            return False
        if isinstance(form, Forall):
            if form.binder.role in ("proof", "instance"):
                return self.proves(form.body, facts + self._facts(form.binder.type), scope)
            binder, body = open_binder(form.binder, form.body, self._taken)
            self._taken.add(binder.name)
            return self.proves(body, facts, [*scope, binder])
        return self._by_form(form, facts, scope) or _contradictory(facts)

    def _by_form(self, form: Term, facts: list[Term], scope: list[Binder]) -> bool:
        def holds(goal: Term) -> bool:
            return self.proves(goal, facts, scope)

        match spine(form):
            case "And", parts:
                return all(map(holds, parts))
            case "Or", parts:
                return any(map(holds, parts))
            case "Iff", (left, right):
                return holds(implies(left, right)) and holds(implies(right, left))
            case "Not", (inner,):
                return holds(implies(inner, FALSE))
            case "Ne", args:
                return holds(implies(apply("Eq", *args), FALSE))
            case "Exists", _:
                binder, body = open_exists(form, self._taken)
                tries = _witnesses(binder, scope) if binder.role == "data" else ()
                return any(holds(substitute(body, {binder.name: value})) for value in tries)
            case "Dvd.dvd", (kind, left, right) if poly.is_arithmetic(kind):
                return left == right or poly.difference(kind, left, right) == {}
            case "Eq", (kind, left, right):
                if left == right or poly.difference(kind, left, right) == {}:
                    return True
                apart = (apply("LT.lt", kind, a, b) for a, b in ((left, right), (right, left)))
                return _is_ordered(kind) and all(_contradictory([*facts, f]) for f in apart)
            case name, _ if name in _ORDERS:
                return _contradictory([*facts, negation(form)])
            case _:
                return False


def _witnesses(binder: Binder, scope: Sequence[Binder]) -> Iterator[Term]:
    alike = [Var(other.name) for other in scope if other.type == binder.type]
    yield from alike
    if poly.is_arithmetic(binder.type):
        one = Num(1, binder.type)
        yield one
        yield from (apply("Add.add", binder.type, variable, one) for variable in alike)


def _as_remainder(term: Term) -> Term:
    """Parity as an equation, so that `Even n` and `Odd n` contradict each other."""
    match spine(term):
        case "Even" | "Odd" as name, (kind, value) if head(kind) in ("Nat", "Int"):
            remainder = apply("Mod.mod", kind, value, Num(2, kind))
            return apply("Eq", kind, remainder, Num(int(name == "Odd"), kind))
        case _:
            return term


def _is_ordered(kind: Term) -> bool:
    return poly.is_arithmetic(kind) and head(kind) != "Complex"


def _contradictory(facts: Sequence[Term]) -> bool:
    if any(negation(fact) in facts for fact in facts):
        return True
    system = [found for fact in facts for found in _inequalities(fact)]
    if not system:
        return False
    system += _signs(system)
    if _infeasible(system):
        return True
    for fact in facts:
        name, args = spine(fact)
        if name == "Not" and head(args[0]) == "Eq":
            name, args = "Ne", spine(args[0])[1]
        if name == "Ne" and _is_ordered(args[0]):
            sides = [[*_inequalities(apply(order, *args))] for order in ("LT.lt", "GT.gt")]
            if all(side and _infeasible(system + side + _signs(side)) for side in sides):
                return True
    return False


def _inequalities(fact: Term) -> Iterator[_Below]:
    denied = head(fact) == "Not"
    name, args = spine(negation(fact) if denied else fact)
    if name not in ("Eq", *_ORDERS) or len(args) != 3 or not _is_ordered(args[0]):
        return
    difference = poly.difference(*args)
    if difference is None:
        return
    if name in _ORDERS:
        strict, sign = _ORDERS[name]
        signed = poly.add({}, difference, -sign if denied else sign)
        yield _tightened(_Below(signed, strict != denied))
    elif not denied:
        yield from (_Below(poly.add({}, difference, sign)) for sign in (1, -1))


def _tightened(below: _Below) -> _Below:
    """Between integers, `a < b` is `a + 1 ≤ b`."""
    polynomial = below.polynomial
    if not below.strict or any(head(atom.type) not in _INTEGRAL for atom in poly.atoms(polynomial)):
        return below
    scale = lcm(*(coefficient.denominator for coefficient in polynomial.values()))
    return _Below(poly.add(poly.constant(1), polynomial, scale))


def _signs(system: Sequence[_Below]) -> list[_Below]:
    """What is known of the monomials: that a square is not negative, and the like."""
    found: list[_Below] = []
    for powers in _monomials(system):
        kinds = [(head(atom.type), exponent) for atom, exponent in powers]
        negated = poly.add({}, {powers: poly.UNIT}, -1)
        if all(kind == "PNat" for kind, _ in kinds):
            found.append(_Below(poly.add(negated, poly.constant(1))))
        elif all(kind in ("Nat", "PNat") or exponent % 2 == 0 for kind, exponent in kinds):
            found.append(_Below(negated))
    return found


def _monomials(system: Sequence[_Below]) -> list[Monomial]:
    return [*dict.fromkeys(m for below in system for m in below.polynomial if m != poly.ONE)]


def _infeasible(system: Sequence[_Below]) -> bool:
    for powers in _monomials(system):
        above = [b for b in system if b.polynomial.get(powers, 0) > 0]
        under = [b for b in system if b.polynomial.get(powers, 0) < 0]
        if len(above) * len(under) > MAX_INEQUALITIES:
            return False
        system = [b for b in system if powers not in b.polynomial]
        for a in above:
            for b in under:
                factor = a.polynomial[powers] / -b.polynomial[powers]
                system.append(
                    _Below(poly.add(a.polynomial, b.polynomial, factor), a.strict or b.strict)
                )
    values = ((below.polynomial.get(poly.ONE, 0), below.strict) for below in system)
    return any(value > 0 or (strict and value == 0) for value, strict in values)
