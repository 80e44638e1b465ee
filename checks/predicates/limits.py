"""Time limits that interrupt running Python code, on any thread.

    try:
        with time_limit(1.5):
            predicate(n)
    except OutOfTime:
        ...

Limits nest, and the earliest deadline wins. An expired limit keeps interrupting until its block is
left, so code that catches `OutOfTime` for an inner limit cannot outlast an outer one.
"""

from __future__ import annotations

import math
import signal
import sys
import threading
from collections.abc import Callable
from time import monotonic
from types import FrameType
from typing import Any

REPEAT = 0.02
"""Seconds between interruptions after a deadline: time enough for a handler to tidy up."""
LONGEST_WAIT = 1e6
"""The system's timers refuse much longer waits."""


class OutOfTime(BaseException):
    """A deadline has passed. It is no `Exception`, so nothing on the way up swallows it."""


class _ThreadState(threading.local):
    def __init__(self) -> None:
        self.deadlines: list[float] = []
        self.alarm: _SignalAlarm | _ThreadAlarm | None = None


_state = _ThreadState()


def remaining() -> float:
    """Seconds until this thread's earliest deadline; infinite if it has none."""
    return _state.deadlines[-1] - monotonic() if _state.deadlines else math.inf


def check_time() -> None:
    """Raises `OutOfTime` if a deadline has passed."""
    if remaining() <= 0:
        raise OutOfTime


class time_limit:
    """Raises `OutOfTime` in its block after so many seconds. `None` sets no limit."""

    def __init__(self, seconds: float | None) -> None:
        self._seconds = math.inf if seconds is None else seconds
        self._deadline = math.inf
        self._depth = 0

    @property
    def expired(self) -> bool:
        """Whether this limit has run out, rather than only one around it."""
        return monotonic() >= self._deadline

    def __enter__(self) -> time_limit:
        deadlines = _state.deadlines
        self._deadline = monotonic() + self._seconds
        self._depth = len(deadlines)
        deadlines.append(min([self._deadline, *deadlines[-1:]]))
        _set_alarm()
        return self

    def __exit__(self, *_: object) -> None:
        del _state.deadlines[self._depth :]
        _set_alarm()


def _set_alarm() -> None:
    deadline = _state.deadlines[-1] if _state.deadlines else math.inf
    if deadline < math.inf:
        if _state.alarm is None:
            if not isinstance(sys.unraisablehook, _Quiet):
                sys.unraisablehook = _Quiet(sys.unraisablehook)
            on_main = threading.current_thread() is threading.main_thread()
            has_timer = on_main and hasattr(signal, "setitimer")
            _state.alarm = _SignalAlarm() if has_timer else _ThreadAlarm()
        _state.alarm.set(deadline)
    elif _state.alarm is not None:
        _state.alarm.close()
        _state.alarm = None


class _Quiet:
    """An interruption that lands in a callback of the garbage collector is lost, but repeats."""

    def __init__(self, report: Callable[[Any], object]) -> None:
        self._report = report

    def __call__(self, unraisable: Any) -> None:
        if not isinstance(unraisable.exc_value, OutOfTime):
            self._report(unraisable)


def _interruptible(frame: FrameType | None) -> bool:
    """False in this module, in a finaliser and in an import, which would be left half done."""
    while frame is not None:
        filename = frame.f_code.co_filename
        if filename == __file__ or filename.startswith("<frozen importlib"):
            return False
        if frame.f_code.co_name == "__del__":
            return False
        if frame.f_code.co_name == "<module>":
            break
        frame = frame.f_back
    caller = frame.f_back if frame else None
    return caller is None or not caller.f_code.co_filename.startswith("<frozen importlib")


class _SignalAlarm:
    """The interval timer. Python runs signal handlers on the main thread only."""

    def __init__(self) -> None:
        self._handler: Any = signal.signal(signal.SIGALRM, self._ring)

    def set(self, deadline: float) -> None:
        wait = min(max(deadline - monotonic(), 1e-4), LONGEST_WAIT)
        signal.setitimer(signal.ITIMER_REAL, wait, REPEAT)

    def close(self) -> None:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, self._handler or signal.SIG_IGN)

    @staticmethod
    def _ring(_: int, frame: FrameType | None) -> None:
        if _interruptible(frame):
            check_time()


class _ThreadAlarm:
    """A watchdog thread, which asks the interpreter to raise in the thread that made it."""

    def __init__(self) -> None:
        import ctypes

        self._target = threading.get_ident()
        self._arguments = (ctypes.c_ulong(self._target), ctypes.py_object(OutOfTime))
        self._raise_in_thread = ctypes.pythonapi.PyThreadState_SetAsyncExc
        self._changed = threading.Condition(threading.Lock())
        self._deadline: float | None = math.inf
        threading.Thread(target=self._watch, name="preproof time limit", daemon=True).start()

    def set(self, deadline: float | None) -> None:
        with self._changed:
            self._deadline = deadline
            self._changed.notify()

    def close(self) -> None:
        self.set(None)

    def _watch(self) -> None:
        with self._changed:
            while self._deadline is not None:
                wait = self._deadline - monotonic()
                if wait <= 0 and _interruptible(sys._current_frames().get(self._target)):
                    self._raise_in_thread(*self._arguments)
                self._changed.wait(min(wait, LONGEST_WAIT) if wait > 0 else REPEAT)
