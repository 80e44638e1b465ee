"""Facts about a type that are worked out once in a process, such as a group's subgroups."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from .base import LeanType
from .work import uncounted

Rest = ParamSpec("Rest")
Result = TypeVar("Result")

MAX_REMEMBERED = 4096
"""Room for every pair of the models that one statement meets."""


def is_lasting(value: object) -> bool:
    """Whether a type equals itself when it is made again. One that holds a predicate does not."""
    if isinstance(value, LeanType):
        return value.lasts and all(map(is_lasting, value.args))
    return all(map(is_lasting, value)) if isinstance(value, tuple) else not callable(value)


def remembered(
    compute: Callable[Concatenate[LeanType, Rest], Result],
) -> Callable[Concatenate[LeanType, Rest], Result]:
    """Caches a function of types. It must bound its own cost, since that is not counted.

    Otherwise a verdict would depend on what the process had met before. For a type that does not
    last, the work is counted, and kept only as long as that object.
    """
    cached: Any = lru_cache(maxsize=MAX_REMEMBERED)(compute)

    @wraps(compute)
    def recall(type: LeanType, /, *rest: Rest.args, **named: Rest.kwargs) -> Result:
        if not is_lasting((type, *rest)):
            known, key = vars(type).setdefault("_remembered", {}), (compute, *rest)
            if is_lasting(type) or not is_lasting(rest):
                return compute(type, *rest, **named)
            if key not in known:
                known[key] = compute(type, *rest, **named)
            return known[key]
        with uncounted():
            return cached(type, *rest, **named)

    return recall
