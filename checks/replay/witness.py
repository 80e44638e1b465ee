"""A counterexample's values as closed core terms.

A function on an infinite domain is written as far as the interpreter read it. If the claim looked
at `f 0 = 1`, `f 1 = 0` and `f 2 = 0`, then `fun x => if x = 0 then 1 else 0` refutes it too.
"""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from ...library.core.types import DependentFunctionType
from ...library.quoting import Quoter, Unquotable
from ...library.values import Fn, Function, Undecided, Unsupported, Value
from ...spec.document import Spec
from ...spec.terms import PROOF, Binder, Term, apply
from ...spec.traverse import free_variables, substitute
from .interpreter import Interpreter, identity


class Watched(Fn):
    """A function that notes the points at which it is read."""

    seen: dict[Hashable, tuple[Value, Value]]

    def __new__(cls, type: DependentFunctionType, function: Function) -> Any:
        def at(point: Value) -> Value:
            if (key := identity(point)) not in seen:
                seen[key] = point, watched(type.codomain_at(point), function(point))
            return seen[key][1]

        seen: dict[Hashable, tuple[Value, Value]] = {}
        self = super().__new__(cls, type.domain, at)
        self.seen = seen
        return self


def watched(type: Any, value: Value) -> Value:
    return Watched(type, value) if isinstance(type, DependentFunctionType) else value


class SpecQuoter(Quoter):
    """Also writes the user's own types, and functions that were watched."""

    def __init__(self, spec: Spec, interpreter: Interpreter, values: Mapping[str, Value]) -> None:
        super().__init__(interpreter, values)
        self._spec = spec

    def declared(self, name: str, args: Sequence[Term], value: Value) -> Term:
        owner = self._spec.by_key[name]
        made = (c for c in owner.constructors if c.name == getattr(value, "constructor", None))
        if (constructor := next(made, None)) is None:
            return super().declared(name, args, value)
        known = {binder.name: arg for binder, arg in zip(owner.parameters, args, strict=False)}
        fields: list[Term] = []
        for binder, field in zip(constructor.fields, value.fields, strict=True):
            is_proof = binder.role == "proof"
            fields.append(PROOF if is_proof else self.term(substitute(binder.type, known), field))
            known[binder.name] = fields[-1]
        return apply(constructor.name, *args, *fields)

    def points(self, domain: Any, function: Function) -> list[Value]:
        if not isinstance(function, Watched) or domain.finite:
            return super().points(domain, function)
        return [point for point, _ in function.seen.values()] or [next(iter(domain.elements()))]


def closed_terms(
    quoter: Quoter,
    variables: Sequence[Binder],
    values: Mapping[str, Value],
    formulas: Mapping[str, Term],
) -> dict[str, Term]:
    """`id type value`, which is Lean's `(value : type)`, for each variable that can be written."""
    found: dict[str, Term] = {}
    for variable in variables:
        name = variable.name
        with suppress(Unquotable, Undecided, Unsupported):
            found[name] = formulas.get(name) or quoter.term(variable.type, values[name])
    for _ in variables:  # a formula may mention a later variable, whose type mentions an earlier
        closed = {name: term for name, term in found.items() if not free_variables(term)}
        found = {name: substitute(term, closed) for name, term in found.items()}
    typed = {
        v.name: apply("id", substitute(v.type, found), found[v.name])
        for v in variables
        if v.name in found
    }
    return {name: term for name, term in typed.items() if not free_variables(term)}
