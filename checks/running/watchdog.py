"""The one clock: a safety net for work that is not counted, such as one huge division.

    with Watchdog(20) as watchdog:
        result = run_job(job)
    if watchdog.has_barked:
        ...     # say so, and do not keep the result

It reads the process's CPU time, so a busy machine does not set it off. When the time is up it ends
the work in hand as if that had run out, and then each later piece of work in turn, so that what was
seen is still reported. It sets signals, so only an entry point may use it, on the main thread.
"""

from __future__ import annotations

import signal
from types import FrameType
from typing import Any

from ...library import work

REPEAT = 0.05
"""Seconds between interruptions once the time is up: enough for each stage to write its part."""
LAST_CHANCE = 15.0
"""Seconds after that until the system ends a process that is stuck in a library's C code."""
LONGEST = 1e6
"""The system's timers refuse much longer waits."""


class Watchdog:
    """With `fatal`, a process that cannot be interrupted is killed by `SIGVTALRM`."""

    def __init__(self, seconds: float, *, fatal: bool = False) -> None:
        self.seconds = min(seconds, LONGEST)
        self.has_barked = False
        self._fatal = fatal
        self._handler: Any = None

    def __enter__(self) -> Watchdog:
        if hasattr(signal, "setitimer"):
            self._handler = signal.signal(signal.SIGPROF, self._bark)
            signal.setitimer(signal.ITIMER_PROF, self.seconds, REPEAT)
            if self._fatal:
                signal.setitimer(signal.ITIMER_VIRTUAL, self.seconds + LAST_CHANCE)
        return self

    def __exit__(self, *_: object) -> None:
        if hasattr(signal, "setitimer"):
            signal.setitimer(signal.ITIMER_PROF, 0)
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
            signal.signal(signal.SIGPROF, self._handler or signal.SIG_IGN)

    def _bark(self, _: int, frame: FrameType | None) -> None:
        if work.units_left() < work.UNLIMITED // 2 and _is_interruptible(frame):
            self.has_barked = True
            work.spend(work.UNLIMITED)


def _is_interruptible(frame: FrameType | None) -> bool:
    """False in `work`'s bookkeeping, a finaliser, LLVM or an import: they would be half done."""
    if frame is not None and frame.f_code.co_filename == work.__file__:
        return False
    while frame is not None:
        name = frame.f_code.co_filename
        if "llvmlite" in name or name.startswith("<frozen importlib"):
            return False
        if frame.f_code.co_name == "__del__":
            return False
        frame = frame.f_back
    return True
