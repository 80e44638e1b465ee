"""Runs the Python form of a term for a limited amount of work, to learn whether it is quick."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from ...library.work import UNLIMITED, OutOfWork, Work, units_left

UNFINISHED = object()

LOWERING = 150_000
"""About what it takes to write a kernel's IR, in units of work."""
COMPILING = 400_000
"""About what LLVM takes to compile it, with a part of what LLVM takes to load."""


class _Trial(threading.local):
    end = 0
    """Until the thread has spent this much, a site around the one being called is on trial."""


trial = _Trial()


def can_interrupt(value: Any) -> bool:
    """Whether using a value runs none of its maker's code, which may keep a state of its own."""
    if isinstance(value, tuple | frozenset):
        return all(map(can_interrupt, value))
    return not callable(value) or getattr(value, "_table", None) is not None


@contextmanager
def in_python() -> Iterator[None]:
    """A block in which no site moves on to machine code."""
    outer, trial.end = trial.end, UNLIMITED
    try:
        yield
    finally:
        trial.end = outer


def run_briefly(function: Callable[..., Any], arguments: Sequence[Any], units: int) -> Any:
    """The function's value, or `UNFINISHED`. Sites within it stay as they are meanwhile."""
    work = Work(units)
    try:
        with in_python(), work:
            return function(*arguments)
    except OutOfWork:
        if not work.exhausted or not units_left():
            raise
    return UNFINISHED
