"""The table of library constants that have a native form."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar

from ..code.ir import NotLowered
from ..values.base import Type, Value

Rule: TypeAlias = Callable[..., Value]
Decorated = TypeVar("Decorated", bound=Rule)

RULES: dict[str, tuple[int, Rule]] = {}
"""By name: the number of core arguments, and a function of the lowering and their values."""
FORMS: dict[str, tuple[int, Rule]] = {}
"""The same for a function of the lowering, the scope and the arguments as terms."""


def _add(table: dict[str, tuple[int, Rule]], names: tuple[str, ...], arity: int, new: Rule) -> None:
    for name in names:
        if name in table:
            raise ValueError(f"{name} has two native rules")
        table[name] = arity, new


def rule(*names: str) -> Callable[[Decorated], Decorated]:
    def register(function: Decorated) -> Decorated:
        _add(RULES, names, function.__code__.co_argcount - 1, function)
        return function

    return register


def rules(table: dict[str, Rule]) -> None:
    """Adds short rules. A key may hold several names."""
    for names, function in table.items():
        rule(*names.split())(function)


def form(*names: str) -> Callable[[Decorated], Decorated]:
    def register(function: Decorated) -> Decorated:
        _add(FORMS, names, function.__code__.co_argcount - 2, function)
        return function

    return register


def operation(type: Type, name: str) -> Callable[..., Any]:
    """A class operation of a type, by the name of Lean's field."""
    method = getattr(type, name, None) if isinstance(type, Type) else None
    if method is None:
        raise NotLowered(f"`{name}` on {type.__class__.__name__}")
    return method
