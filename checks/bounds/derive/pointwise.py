"""What the guards of a quantified function allow it at each point.

In `∀ a : ℕ → ℕ, (∀ i ∈ s, a i < 3) → p a`, the value at `i` lies in `{y | y < 3}` if `i ∈ s`. If
the values are chosen so, only `p a` is left to test.
"""

from __future__ import annotations

from typing import NamedTuple

from ....spec.terms import TRUE, App, Binder, Forall, Lam, Pi, Term, Var, apply
from ....spec.traverse import bound_names, free_variables, fresh_name, map_children
from ...logic.connectives import conjunction, first_guard, implies, uses_proof
from ...logic.symbols import Symbols


class Pointwise(NamedTuple):
    rest: Term
    """The body of the quantifier without those guards."""
    allowed: Lam | None = None
    """From a point to the set of the values there. None where any value will do."""
    possible: Term = TRUE
    """If this holds, the set is empty at no point."""


def pointwise(symbols: Symbols, binder: Binder, body: Term, universal: bool) -> Pointwise | None:
    """None unless the variable is a function that may have only finitely many values at a point."""
    arrow = binder.type
    if not isinstance(arrow, Pi) or (result := _result(symbols, arrow)) is None:
        return None
    taken = free_variables(body) | bound_names(body) | free_variables(arrow)
    point = Binder(fresh_name("point", taken), arrow.binder.type)
    value = Binder(fresh_name("value", taken), arrow.body)
    conditions: list[Term] = []
    while result is arrow.body and (parts := first_guard(body, universal)):
        if (condition := _at_one_point(parts[0], binder.name, point, value)) is None:
            break
        conditions.append(condition)
        body = parts[1]
    if not conditions:
        return Pointwise(body) if symbols.is_finite(result) else None
    premises, demands = zip(*(_split(each, value) for each in conditions), strict=True)
    if len({*premises}) > 1:
        premises, demands = ((),), conditions
    demand = Lam(value, conjunction(demands))
    allowed, possible = apply("setOf", value.type, demand), apply("Exists", value.type, demand)
    if premises[0]:
        premise, sets = conjunction(premises[0]), apply("Set", value.type)
        allowed = apply("ite", sets, premise, allowed, apply("Set.univ", value.type))
    if point.name in free_variables(demand):
        for premise in reversed(premises[0]):
            possible = implies(premise, possible)
        possible = Forall(point, possible)
    return Pointwise(body, Lam(point, allowed), possible)


def _result(symbols: Symbols, type: Term) -> Term | None:
    """What is left of a function type once it is finite, or no function. None if it depends."""
    while isinstance(type, Pi) and not symbols.is_finite(type):
        if type.binder.role != "data" or type.binder.name in free_variables(type.body):
            return None
        type = type.body
    return type


def _at_one_point(guard: Term, function: str, point: Binder, value: Binder) -> Term | None:
    """For `∀ i, q i (f i)`, the condition `q point value`."""
    if not (isinstance(guard, Forall) and guard.binder.type == point.type):
        return None
    index = Var(guard.binder.name)
    if {function, index.name} & bound_names(guard.body) or uses_proof(guard.body):
        return None

    def replaced(term: Term) -> Term:
        if term == App(Var(function), (index,)):
            return Var(value.name)
        return Var(point.name) if term == index else map_children(term, replaced)

    condition = replaced(guard.body)
    free = free_variables(condition)
    return condition if value.name in free and function not in free else None


def _split(condition: Term, value: Binder) -> tuple[tuple[Term, ...], Term]:
    """The leading premises that speak only of the point, and what is then asked of the value."""
    premises: list[Term] = []
    while (parts := first_guard(condition, True)) and value.name not in free_variables(parts[0]):
        premises.append(parts[0])
        condition = parts[1]
    return tuple(premises), condition
