"""Runs the Python form of a term for a limited time, to learn whether it is quick."""

from __future__ import annotations

import math
import threading
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

UNFINISHED = object()


class _Trial(threading.local):
    end = 0.0
    """Until this time, a site around the one being called is on trial."""


trial = _Trial()


def can_interrupt(value: Any) -> bool:
    """Whether using a value runs none of its maker's code, which may keep a state of its own."""
    if isinstance(value, tuple | frozenset):
        return all(map(can_interrupt, value))
    return not callable(value) or getattr(value, "_table", None) is not None


def run_briefly(function: Callable[..., Any], arguments: Sequence[Any], seconds: float) -> Any:
    """The function's value, or `UNFINISHED`. Sites within it stay as they are meanwhile."""
    limits, outer = _limits(), trial.end
    limit = limits.time_limit(seconds)
    try:
        trial.end = math.inf
        with limit:
            return function(*arguments)
    except limits.OutOfTime:
        if not limit.expired or limits.remaining() <= 0:
            raise
    finally:
        trial.end = outer
    return UNFINISHED


@cache
def _limits() -> Any:
    """Imported late, because the compiler of predicates imports this package."""
    from ..predicates import limits

    return limits
