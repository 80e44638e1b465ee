"""Definitions marked `@[match_pattern]`, which Lean unfolds where they stand in a pattern.

With `@[match_pattern] def next (n : ℕ) := (n + 1, true)`, the pattern `next k` is `(k + 1, true)`.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from ...spec.terms import PROOF, Lam, Num, Term, Text, Var, spine
from ..syntax import tree
from .failures import unsupported
from .holes import given_parameters, head_normal
from .known import Known
from .state import State


@dataclass(slots=True)
class Constructed(tree.Syntax):
    """A constructor that is already resolved, with a pattern for each explicit field."""

    constructor: Known
    args: tuple[tree.Syntax, ...]


def unfolded(state: State, known: Known, args: Sequence[tree.Syntax]) -> tree.Syntax:
    """The pattern for which a definition, applied to these patterns, stands."""
    value, left = known.value, list(args)
    given: dict[str, tree.Syntax] = {}
    while isinstance(value, Lam):
        if value.binder.brackets == "explicit" and left:
            given[value.binder.name] = left.pop(0)
        value = head_normal(value.body)
    pattern = None if value is None else _as_pattern(state, value, given, left)
    if pattern is None or given:
        raise unsupported(f"`{known.name}` as a pattern")
    return pattern


def _as_pattern(
    state: State, term: Term, given: dict[str, tree.Syntax], more: Sequence[tree.Syntax] = ()
) -> tree.Syntax | None:
    """Takes each of `given` out as it is used. `more` are further arguments of a constructor."""
    term = head_normal(term)
    name, args = spine(term)
    known = state.world.known(name) if name else None
    if known is not None and known.field_count is not None:
        binders = given_parameters(known.type)
        fields = list(zip(binders, args, strict=False))[len(binders) - known.field_count :]
        parts = [_as_pattern(state, arg, given) for b, arg in fields if b.brackets == "explicit"]
        complete = [part for part in parts if part is not None]
        return Constructed(known, (*complete, *more)) if len(complete) == len(parts) else None
    if more:
        return None
    match term, name, args:
        case Var(name=variable), _, _:
            return given.pop(variable, None)
        case Num(value=value), _, _:
            return tree.Number(value)
        case Text(value=value, is_char=is_char), _, _:
            return tree.Text(value, is_char)
        case _, "Neg.neg", (_, Num(value=value)):
            return tree.Prefix("-", tree.Number(value))
        case _, "Add.add", (_, base, Num(value=amount)):
            inner = _as_pattern(state, base, given)
            return inner and tree.Infix("+", inner, tree.Number(amount))
        case _, "Nat.succ", (base,):
            inner = _as_pattern(state, base, given)
            return inner and tree.Infix("+", inner, tree.Number(1))
        case _, "Nat.zero", _:
            return tree.Number(0)
    if term is PROOF:
        return tree.Hole()
    step = state.unfold(term) if known is not None and known.entry is not None else None
    return step and _as_pattern(state, step, given)
