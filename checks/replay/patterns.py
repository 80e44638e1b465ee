"""Matching a value against a pattern."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cache

from ... import library
from ...library.sources import Evaluator
from ...library.values import Unsupported, Value
from ...spec.terms import Bind, Construct, Equal, Named, Offset, Pattern


def matches(
    evaluator: Evaluator,
    pattern: Pattern,
    value: Value,
    values: Mapping[str, Value],
    bound: dict[str, Value],
) -> bool:
    """Whether the value fits. What the pattern names is added to `bound`."""
    match pattern:
        case Bind(name):
            bound[name] = value
            return True
        case Named(name, inner):
            bound[name] = value
            return matches(evaluator, inner, value, values, bound)
        case Equal(literal):
            return value == evaluator.value(literal, values)
        case Offset(inner, amount):
            return value >= amount and matches(evaluator, inner, value - amount, values, bound)
        case Construct(name, inners):
            if evaluator.is_library(name):
                fields = _library_fields(name)(value)
            else:
                fields = value.fields if value.constructor == name else None
            return fields is not None and all(
                matches(evaluator, inner, field, values, bound)
                for inner, field in zip(inners, fields, strict=False)
            )


@cache
def _library_fields(name: str) -> Callable[[Value], list[Value] | None]:
    """From a value to its fields, if this constructor made it."""
    constant = library.constants().get(name)
    if constant is None or constant.matcher is None:
        raise Unsupported(f"`{name}` cannot be matched")
    text = f"[{', '.join(constant.matcher.fields)}] if ({constant.matcher.test}) else None"
    return eval(f"lambda value: {text.format('value')}", {})
