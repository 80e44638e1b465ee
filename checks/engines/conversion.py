"""Lean's values as the plain Python that a model takes, and a model's answers as Lean's values."""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction
from typing import Any

from ...library.base import LeanType
from ...library.sets.equivs import Bijection
from ...library.values import Fn, Value

Convert = Callable[[Value], Any]


class WrongType(ValueError):
    """A model's answer is no value of the definition's type."""


def to_python(type: Any) -> Convert:
    match type.head:
        case "List" | "Finset":
            item, make = to_python(type.args[0]), tuple if type.head == "List" else frozenset
            return lambda items: make(map(item, items))
        case "Option":
            item = to_python(type.args[0])
            return lambda option: None if option is None else item(option[0])
        case "Prod":
            first, second = map(to_python, type.args)
            if type.args[1].head == "Prod":
                return lambda pair: (first(pair[0]), *second(pair[1]))
            return lambda pair: (first(pair[0]), second(pair[1]))
        case "Equiv":
            points = type.args[0].values
            return lambda permutation: tuple(map(permutation, points))
        case "Pi" if type.domain.head == "Fin":
            outputs = [to_python(type.codomain_at(x)) for x in type.domain.values]
            return lambda function: tuple(out(function(x)) for x, out in enumerate(outputs))
        case "Pi":
            return lambda function: _python_function(type, function)
        case "Int" | "Nat":
            return int
    return lambda value: value


def _python_function(type: Any, function: Value) -> Convert:
    def call(argument: Any) -> Any:
        point = from_python(type.domain, argument)
        return to_python(type.codomain_at(point))(function(point))

    return call


def from_python(type: Any, value: Any) -> Value:
    try:
        return _from_python(type, value)
    except (TypeError, ValueError) as error:
        if isinstance(error, WrongType):
            raise
        raise _wrong(type, value) from None


def _from_python(type: Any, value: Any) -> Value:
    match type.head:
        case "Int" if _is_whole(value):
            return int(value)
        case "Nat" if _is_whole(value) and int(value) >= 0:
            return int(value)
        case "Fin" if _is_whole(value) and 0 <= int(value) < type.args[0]:
            return int(value)
        case "ZMod" if _is_whole(value):
            return int(value) % type.args[0] if type.args[0] else int(value)
        case "Rat" if _is_whole(value) or isinstance(value, Fraction):
            return Fraction(value)
        case "Bool" | "Prop" if value in (True, False):
            return bool(value)
        case "String" if isinstance(value, str):
            return value
        case "List" | "Finset":
            make = tuple if type.head == "List" else frozenset
            return make(from_python(type.args[0], item) for item in value)
        case "Option":
            return None if value is None else (from_python(type.args[0], value),)
        case "Prod":
            first, *rest = value
            (second,) = [rest] if type.args[1].head == "Prod" else rest
            return from_python(type.args[0], first), from_python(type.args[1], second)
        case "Equiv" if sorted(value) == list(type.args[0].values):
            return Bijection.of_table(type.args[0], map(int, value))
        case "Pi" if type.domain.head == "Fin":
            pairs = zip(type.domain.values, value, strict=True)
            return Fn.of_table(type.domain, [from_python(type.codomain_at(x), y) for x, y in pairs])
        case "Pi" if callable(value):
            point = to_python(type.domain)
            return Fn(type.domain, lambda x: from_python(type.codomain_at(x), value(point(x))))
    raise _wrong(type, value)


def _is_whole(value: Any) -> bool:
    """True of the integers of NumPy and gmpy2 too."""
    return hasattr(value, "__index__")


def _wrong(type: LeanType, value: Any) -> WrongType:
    return WrongType(f"{value!r:.80} is no value of {type}")
