"""A definition applied to a variable for each of its parameters."""

from __future__ import annotations

from dataclasses import replace

from ...spec.document import Declaration
from ...spec.terms import PROOF, Binder, Lam, Pi, Term, Var, apply, spine
from ...spec.traverse import fresh_name, substitute


def general_call(definition: Declaration, tables: bool = False) -> tuple[list[Binder], Term, Term]:
    """The variables, all with names of their own; the call; and its type.

    With `tables`, a result such as `Fin n → ℕ` stays one value.
    """
    binders: list[Binder] = []
    type, value = definition.type, definition.value
    while isinstance(type, Pi) and not (tables and _is_table(type)):
        names = (type.binder.name, value.binder.name if isinstance(value, Lam) else "", "x")
        written = next(name for name in names if name.strip("_") and "✝" not in name)
        name = fresh_name(written, {binder.name for binder in binders})
        binders.append(replace(type.binder, name=name, span=None))
        type = substitute(type.body, {type.binder.name: Var(name)})
        value = value.body if isinstance(value, Lam) else None
    assert type is not None
    args = [PROOF if b.role == "proof" else Var(b.name) for b in binders if b.role != "instance"]
    return binders, apply(definition.key, *args), type


def _is_table(type: Pi) -> bool:
    unnamed = type.binder.name == "_"
    return unnamed and spine(type.binder.type)[0] == "Fin" and not isinstance(type.body, Pi)
