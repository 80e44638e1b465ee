"""The limits of a process that evaluates Lean terms."""

from __future__ import annotations

import gc
import sys
from contextlib import suppress

MEMORY_LIMIT = 1900 << 20
"""Bytes for one worker. Past it an allocation fails, which ends one statement's search."""
RECURSION_LIMIT = 20_000
"""Frames. The deepest term that the parser accepts needs several for each level."""


def limit_memory() -> None:
    """Has no effect where the system offers no such limit, or has set a lower one."""
    with suppress(ImportError, ValueError, OSError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
        if soft == resource.RLIM_INFINITY or soft > MEMORY_LIMIT:
            resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_LIMIT, hard))


def is_bloated() -> bool:
    """Whether the process has used so much memory that the next job deserves a fresh one."""
    try:
        with open("/proc/self/statm", "rb") as file:
            import resource

            return int(file.read().split()[1]) * resource.getpagesize() > MEMORY_LIMIT // 4
    except (OSError, ImportError):
        return False


def collect_seldom() -> None:
    """A search keeps most of what it makes, so frequent collections only cost time."""
    gc.freeze()
    gc.set_threshold(50_000, 20, 20)


def allow_large_terms() -> None:
    sys.set_int_max_str_digits(0)
    sys.setrecursionlimit(max(sys.getrecursionlimit(), RECURSION_LIMIT))
