"""Room on Python's stack for deep terms, for as long as it is needed.

The command line and the workers raise the limit once, and then this does nothing. A program that
imports preproof gets its own limit back when the last such call returns.
"""

from __future__ import annotations

import sys
import threading
from collections.abc import Generator
from contextlib import contextmanager

FRAMES = 12_000
"""Enough for a list literal of a few thousand items, which is as deep as it is long. With C calls
between them, many more could overflow the machine's stack."""

_lock = threading.Lock()
_limits: list[int] = []
"""For each block that is open, the limit that it found."""


@contextmanager
def deep_recursion() -> Generator[None]:
    with _lock:
        _limits.append(sys.getrecursionlimit())
        sys.setrecursionlimit(max(_limits[-1], FRAMES))
    try:
        yield
    finally:
        with _lock:
            before = _limits.pop()
            if not _limits and sys.getrecursionlimit() == FRAMES:
                sys.setrecursionlimit(before)
