"""Whether run-time types have a class."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ...spec.terms import Term, Var, spine
from ..base import LeanType
from ..traits import type_head
from ..values import Undecided, Unsupported
from .patterns import MEMBERS, type_args
from .tables import DECIDERS, LAWS, Answer, Rule, rules_for


def holds(name: str, *types: Any) -> bool:
    """Whether run-time types are known to have a class."""
    if decide := DECIDERS.get(name):
        try:
            return decide(*types[: decide.__code__.co_argcount])
        except (Undecided, Unsupported):
            return False
    if not all(isinstance(found, LeanType) for found in types):
        return False
    return is_declared(name, *types) or by_laws(name, *types) is True


def is_declared(name: str, *types: LeanType) -> bool:
    """Whether the tables or the types themselves say so. It tests no law, and so is cheap."""
    found = rules_for(name, types[0].head)
    return types[-1].declares(name, *types[:-1]) or any(_applies(each, types) for each in found)


def by_laws(name: str, *types: LeanType) -> Answer:
    """Whether types that the tables do not know have a class, as far as its laws show."""
    decide = LAWS.get(name)
    return decide(*types) if decide else None


def _applies(found: Rule, types: Sequence[LeanType]) -> bool:
    bound: dict[str, Any] = {}
    if not all(_match_type(*pair, bound) for pair in zip(found.patterns, types, strict=True)):
        return False
    for name, args in map(spine, found.given):
        if not holds(str(name), *(_run_time_type(arg, bound) for arg in args)):
            return False
    return found.when is None or found.when(*types)


def _match_type(pattern: Term, value: Any, bound: dict[str, Any]) -> bool:
    if isinstance(pattern, Var):
        return bound.setdefault(pattern.name, value) == value
    if type_head(pattern) == MEMBERS and isinstance(value, LeanType):
        return _match_type(type_args(pattern)[0], value.owners, bound)
    if not isinstance(value, LeanType) or value.head != type_head(pattern):
        return False
    return all(
        _match_type(*pair, bound) for pair in zip(type_args(pattern), value.args, strict=False)
    )


def _run_time_type(pattern: Term, bound: dict[str, Any]) -> Any:
    if isinstance(pattern, Var):
        return bound[pattern.name]
    described = LeanType()
    described.head = str(type_head(pattern))
    described.args = tuple(_run_time_type(arg, bound) for arg in type_args(pattern))
    return described
