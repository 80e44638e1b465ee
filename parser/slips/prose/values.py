"""The value of a closed formula, from the prose or from Lean, at given values of its variables.

This is the arithmetic that a reader has in mind, in floating point where it must be. It serves to
tell two formulas apart, and no verdict rests on it.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Any

from ...syntax.tree import (
    Apply,
    Ascribe,
    Field,
    Ident,
    Infix,
    Notation,
    Number,
    Paren,
    Postfix,
    Prefix,
    Syntax,
    Unsupported,
)

Real = Fraction | float
Point = Mapping[str, Real]

UNKNOWN = "?"
"""The variable that stands for the part of a formula which is not arithmetic."""
MAX_SIZE = 4000
"""Bits of a power, and the largest factorial: enough for `n ^ n` at every point that is tried."""
TOLERANCE = 1e-9
"""Far above rounding error, and far below what a slip changes."""

ARITHMETIC = frozenset("+-*/^")
_BRACKETS = {"||": "abs", "⌊⌋": "floor", "⌊⌋₊": "floor", "⌈⌉": "ceil", "⌈⌉₊": "ceil"}
_CONSTANTS = {"π": math.pi, "Real.pi": math.pi, "e": math.e}


def _natural(value: Real) -> int:
    if value != int(value) or not 0 <= value <= MAX_SIZE:
        raise ArithmeticError
    return int(value)


_FUNCTIONS: dict[str, tuple[int, Callable[..., Any]]] = {
    "choose": (2, lambda n, k: Fraction(math.comb(_natural(n), _natural(k)))),
    "factorial": (1, lambda n: Fraction(math.factorial(_natural(n)))),
    "floor": (1, lambda x: Fraction(math.floor(x + TOLERANCE))),
    "ceil": (1, lambda x: Fraction(math.ceil(x - TOLERANCE))),
    "abs": (1, abs),
    **{name: (1, getattr(math, name)) for name in ("sqrt", "log", "exp", "sin", "cos")},
}


def normal(node: Syntax, variables: Mapping[str, object], words: Callable[[Syntax], str]) -> Syntax:
    """A formula in few kinds of node, without casts. Each other part is an `Unsupported` leaf."""

    def visit(node: Syntax) -> Syntax:
        match node:
            case Paren(inner) | Ascribe(inner, _) | Prefix("↑", inner):
                return visit(inner)
            case Number() | Unsupported():
                return node
            case Ident(name) if name in variables or name in _CONSTANTS:
                return node
            case Infix(op, left, right) if op in ARITHMETIC:
                return Infix(op, visit(left), visit(right), span=node.span)
            case Prefix("-", operand):
                return Infix("-", Number(0), visit(operand), span=node.span)
        name, args = _as_call(node, variables)
        if name and name in _FUNCTIONS and _FUNCTIONS[name][0] == len(args):
            return Apply(Ident(name), tuple(map(visit, args)), span=node.span)
        return Unsupported(words(node), span=node.span)

    return visit(node)


def _as_call(
    node: Syntax, variables: Mapping[str, object]
) -> tuple[str | None, tuple[Syntax, ...]]:
    match node:
        case Prefix("√", operand):
            return "sqrt", (operand,)
        case Postfix("!", operand):
            return "factorial", (operand,)
        case Notation(op, args):
            return _BRACKETS.get(op), args
        case Apply(function, args):
            name, receiver = _as_call(function, variables)
            return name, (*receiver, *args)
        case Field(value, name):
            return str(name), (value,)
        case Ident(name):
            first, _, last = name.rpartition(".")
            if first in variables:
                return last, (Ident(first),)
            is_rounded = name in ("Nat.sqrt", "Nat.log")
            return (last if first in ("", "Nat", "Real", "Int") and not is_rounded else None), ()
    return None, ()


def value(node: Syntax, point: Point, rounded: bool = False) -> Real | None:
    """None where it has no value. With `rounded`, `/` and `-` are those of ℕ."""
    return computed(lambda: _value(node, point, rounded))


def computed(compute: Callable[[], Real]) -> Real | None:
    """None where the arithmetic fails, as when a float meets a number too large for one."""
    try:
        result = compute()
        return result if isinstance(result, Fraction) or math.isfinite(result) else None
    except (ArithmeticError, ValueError, TypeError):
        return None


def _value(node: Syntax, point: Point, rounded: bool) -> Any:
    match node:
        case Number(number):
            return Fraction(number)
        case Ident(name):
            return point[name] if name in point else _CONSTANTS[name]
        case Apply(Ident(name), args):
            return _FUNCTIONS[name][1](*(_value(arg, point, rounded) for arg in args))
        case Infix(op, left, right):
            return _operation(
                op, _value(left, point, rounded), _value(right, point, rounded), rounded
            )
    return point[UNKNOWN]


def _operation(op: str, a: Any, b: Any, rounded: bool) -> Any:
    if op == "+":
        return a + b
    if op == "-":
        return max(a - b, Fraction(0)) if rounded else a - b
    if op == "*":
        return a * b
    if op == "/":
        return Fraction(a // b) if rounded else a / b
    if (
        isinstance(a, Fraction)
        and abs(b) * max(a.numerator, a.denominator, key=abs).bit_length() > MAX_SIZE
    ):
        raise OverflowError
    return a**b


def agree(a: Real, b: Real) -> bool:
    if isinstance(a, Fraction) and isinstance(b, Fraction):
        return a == b
    return abs(Fraction(a) - Fraction(b)) <= Fraction(TOLERANCE) * max(abs(Fraction(a)), 1)
