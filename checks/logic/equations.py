"""Equations among the hypotheses: solved for a variable, or combined to lose one."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from math import lcm

from ...library.traits import traits_of
from ...spec.terms import INT, App, Binder, Num, Term, Var, apply, spine
from ...spec.traverse import bound_names, free_variables, fresh_name, map_children
from . import polynomials as poly
from .comparisons import equation
from .polynomials import Polynomial

MAX_REARRANGED = 16
"""The most monomials in an equation that may be a recurrence in disguise."""


def solved_for(variable: Binder, condition: Term) -> Term | None:
    """The variable's value, if it lies in a field and the condition is a linear equation in it.

    An equation in its inverse serves as well: `1 / p + 1 / q = 1` gives `(1 - 1 / p)⁻¹` for `q`.
    As `0⁻¹` is 0, every number is the inverse of exactly one.
    """
    if value := _isolated(variable, condition):
        return value
    taken = free_variables(condition) | bound_names(condition)
    inverse = Binder(fresh_name(variable.name, taken), variable.type)
    inverted = _with_inverse(condition, Var(variable.name), Var(inverse.name))
    value = None if variable.name in free_variables(inverted) else _isolated(inverse, inverted)
    return value and apply("Inv.inv", variable.type, value)


def _isolated(variable: Binder, condition: Term) -> Term | None:
    found = equation(condition)
    if not found or found[0] != variable.type or not traits_of(variable.type).field:
        return None
    polynomial = poly.difference(*found)
    value = None if polynomial is None else poly.isolate(polynomial, variable)
    return None if value is None else poly.to_term(value, variable.type)


def _with_inverse(term: Term, variable: Var, inverse: Var) -> Term:
    """The term with a name for `x⁻¹`, so that `a / x` becomes a product."""
    match spine(term := map_children(term, lambda part: _with_inverse(part, variable, inverse))):
        case "Inv.inv", (_, inverted) if inverted == variable:
            return inverse
        case "Div.div", (kind, dividend, divisor) if divisor == variable:
            return apply("Mul.mul", kind, dividend, inverse)
        case _:
            return term


def solved_for_calls(
    kind: Term, left: Term, right: Term, is_not_zero: Callable[[Term], bool]
) -> Iterator[tuple[Term, Term]]:
    """The equation as `f x = e`, in each way that it can be put so."""
    yield left, right
    yield right, left
    polynomial = poly.difference(kind, left, right)
    if not polynomial or not traits_of(kind).signed or len(polynomial) > MAX_REARRANGED:
        return
    for atom in sorted(poly.atoms(polynomial), key=repr):
        is_call = isinstance(atom.term, App) and isinstance(atom.term.function, Var)
        rest = {powers: c for powers, c in polynomial.items() if atom not in dict(powers)}
        factor = {p - poly.monomial(atom): c for p, c in polynomial.items() if p not in rest}
        if not is_call or atom.type != kind or atom in poly.atoms(factor):
            continue
        number, in_field = poly.as_constant(factor), traits_of(kind).field
        if number and (in_field or abs(number) == 1):
            yield atom.term, poly.to_term(poly.add({}, rest, -1 / number), kind)
        elif in_field and is_not_zero(divisor := poly.to_term(factor, kind)):
            dividend = poly.to_term(poly.add({}, rest, -1), kind)
            yield atom.term, apply("Div.div", kind, dividend, divisor)


def equal_coefficients(binders: Sequence[Binder], body: Term) -> list[Term] | None:
    """What `∀ binders, body` comes to, if it is an identity between polynomials in the binders."""
    found = equation(body)
    bound = {poly.variable(b) for b in binders}
    if not found or not all(b.role == "data" and poly.is_arithmetic(b.type) for b in binders):
        return None
    polynomial = poly.difference(*found) if poly.is_ring(found[0]) else None
    if polynomial is None:
        return None
    names = {binder.name for binder in binders}
    if any(free_variables(atom.term) & names for atom in poly.atoms(polynomial) - bound):
        return None
    coefficients: dict[poly.Monomial, Polynomial] = {}
    for powers, coefficient in polynomial.items():
        own = frozenset(pair for pair in powers if pair[0] in bound)
        coefficients.setdefault(own, {})[powers - own] = coefficient
    kind = INT if _is_integer(found[0]) else found[0]
    return [apply("Eq", kind, poly.to_term(p, kind), Num(0, kind)) for p in coefficients.values()]


def consequences(variables: Sequence[Binder], conditions: Sequence[Term]) -> list[Term]:
    """Integer equations that follow from the conditions and lack their later variables.

    From `x + y = 25` and `2 * x = 3 * y` comes `5 * x - 75 = 0`, which fixes `x` before `y` exists.
    """
    expanded = (poly.difference(*found) for found in map(equation, conditions) if found)
    system = [p for p in expanded if p and all(_is_integer(atom.type) for atom in poly.atoms(p))]
    derived: list[Polynomial] = []
    for variable in reversed(variables):
        solutions = ((p, poly.isolate(p, variable)) for p in system)
        pivot, value = next(((p, v) for p, v in solutions if v is not None), (None, None))
        if pivot is None or value is None:
            continue
        atom = poly.variable(variable)
        rest = [p for p in system if p is not pivot]
        try:
            fresh = [poly.replace_atom(p, atom, value) for p in rest if atom in poly.atoms(p)]
        except poly.TooLong:
            break
        system = [p for p in rest if atom not in poly.atoms(p)] + fresh
        derived += fresh
    return [apply("Eq", INT, _whole(p), Num(0, INT)) for p in derived if poly.atoms(p)]


def solvable_last(variables: Sequence[Binder], conditions: Sequence[Term]) -> list[Binder]:
    """The variables, with one that an equation is linear in put after those that it is not.

    In `n ^ k = d ^ k + q * n` the values of `q` dwarf the others, so `q` is solved for, not tried.
    """
    order = list(variables)
    for found in filter(None, map(equation, conditions)):
        polynomial = poly.difference(*found) if _is_integer(found[0]) else None
        atoms = poly.atoms(polynomial or {})
        buried = {n for a in atoms if not isinstance(a.term, Var) for n in free_variables(a.term)}
        inside = [v for v in order if v.name in buried or poly.variable(v) in atoms]
        if polynomial is None or not inside or inside[-1].name not in buried:
            continue
        for variable in reversed(inside):
            own = poly.variable(variable)
            is_linear = len(poly.by_powers(polynomial, own.__eq__)) == 2
            if is_linear and variable.name not in buried and _is_integer(inside[-1].type):
                order.remove(variable)
                order.insert(order.index(inside[-1]) + 1, variable)
                break
    return order


def _is_integer(kind: Term) -> bool:
    return traits_of(kind).euclidean


def _whole(polynomial: Polynomial) -> Term:
    scale = lcm(*(coefficient.denominator for coefficient in polynomial.values()))
    return poly.to_term(poly.add({}, polynomial, scale), INT)
