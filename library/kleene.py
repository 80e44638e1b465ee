"""Kleene's connectives. An operand is a function, and raises `Undecided` for the third value."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from .values import Function, Undecided, Value

Operand = Callable[[], bool]

UNGUARDED = (Undecided, ArithmeticError, LookupError, TypeError, ValueError, StopIteration)
"""How a term can fail where the hypothesis that it relies on has not been established."""


def both(first: Operand, second: Operand) -> bool:
    try:
        if not first():
            return False
    except Undecided:
        if _surely(second, False):
            return False
        raise
    return second()


def either(first: Operand, second: Operand) -> bool:
    try:
        if first():
            return True
    except Undecided:
        if _surely(second, True):
            return True
        raise
    return second()


def _surely(operand: Operand, value: bool) -> bool:
    try:
        return bool(operand()) == value
    except UNGUARDED:
        return False


def exactly_one(values: Iterable[Value], holds: Function) -> bool:
    """`∃!` over distinct values that include every solution."""
    found = 0
    unknown = None
    for value in values:
        try:
            found += bool(holds(value))
        except Undecided as error:
            unknown = unknown or error
        if found == 2:
            return False
    if unknown:
        raise unknown
    return found == 1


def no_arm_matches() -> Value:
    raise Undecided("a `match` has no arm for its value")
