"""Runs a site in machine code, and falls back on wider kernels and then on Python.

A count over `Finset (Fin n)` starts with a kernel for `n ≤ 16`. At `n = 17` that one gives way to a
kernel for `n ≤ 62`. A call that overflows is done again by Python.
"""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from ...library.values import Undecided, Unsupported
from ...library.work import UNLIMITED, spend, units_spent
from ...spec.terms import Binder, Term
from .code.ir import NotLowered, TooWide
from .kernel import WIDTHS, GaveUp, Kernel, NeedsWider
from .trials import COMPILING, LOWERING, UNFINISHED, can_interrupt, run_briefly

if TYPE_CHECKING:
    from .sites import Accelerator

MAX_PAUSE = 1024
"""The most calls that go straight to Python after kernels have given up again and again."""
FIRST_RACE = 200_000
"""Units of work in machine code before Python first gets a turn."""
LEAST_TURN = 2_000
"""In less work, Python would not get started."""
TURN_SHARE = 40
"""Python gets one part in so many of what the machine code has had."""


class _Overtaken(Exception):
    """Python has finished first, with this value."""


class Kernels:
    """Making this writes the first kernel's IR. Each is compiled when it is first run."""

    def __init__(
        self,
        owner: Accelerator,
        term: Term,
        variables: Sequence[Binder],
        python: Callable[..., Any],
    ) -> None:
        self.refusal: str | None = None
        """Why no more kernels can be made."""
        self.answered = 0
        self.given_up = 0
        self._owner, self._term, self._variables, self._python = owner, term, variables, python
        self._widths = list(WIDTHS)
        self._kernels: list[Kernel] = []
        self._pause = self._next_pause = 0
        self._spent = self._started = 0
        self._next_race = UNLIMITED if owner.eager else FIRST_RACE
        self._widen()

    def _widen(self) -> None:
        """Adds the next kernel, if there is one."""
        owner = self._owner
        while self._widths and self.refusal is None:
            spend(LOWERING)
            try:
                kernel = Kernel(
                    owner.spec, self._term, self._variables, self._widths[0], owner.replaced
                )
            except TooWide:
                del self._widths[0]
            except Exception as error:
                self._refuse(error)
            else:
                del self._widths[0]
                self._kernels.append(kernel)
                return
        self.refusal = self.refusal or "a type that is too large to pack"

    def _refuse(self, error: Exception) -> None:
        """Python gives the right answer whatever went wrong here, even a fault of our own."""
        expected = NotLowered | RecursionError | ImportError | OSError
        if not isinstance(error, expected) and os.getenv("PREPROOF_DEBUG"):
            raise error
        self.refusal = str(error) or type(error).__name__

    def _is_loaded(self, kernel: Kernel) -> bool:
        spend(COMPILING)
        try:
            kernel.load()
        except Exception as error:
            self._refuse(error)
            self._kernels.remove(kernel)
        return kernel.loaded

    def run(self, *arguments: Any) -> Any:
        if self._pause:
            self._pause -= 1
            return self._python(*arguments)
        for kernel in self._kernels:
            if not kernel.loaded and not self._is_loaded(kernel):
                break
            try:
                value = self._counted(kernel, arguments)
            except _Overtaken as overtaken:
                self._hold_back()
                return overtaken.args[0]
            except NeedsWider:
                if kernel is self._kernels[-1]:
                    self._widen()
            except (GaveUp, Undecided, Unsupported, RecursionError):
                break
            except Exception as error:
                self._refuse(error)
                break
            else:
                self._next_pause = 0
                self.answered += 1
                return value
        self._hold_back()
        return self._python(*arguments)

    def _hold_back(self) -> None:
        self.given_up += 1
        if not self._owner.eager:
            self._pause = self._next_pause
            self._next_pause = min(2 * self._pause + 1, MAX_PAUSE)

    def _counted(self, kernel: Kernel, arguments: Sequence[Any]) -> Any:
        self._started = units_spent()
        value = kernel(arguments, self._owner.fuel(), self._race)
        self._spent += units_spent() - self._started
        return value

    def _race(self, arguments: Sequence[Any]) -> None:
        """Gives Python a brief turn during a long run: it may know a shortcut, such as a sieve.

        The turns get longer and rarer, so that they take a small share of the time.
        """
        running = units_spent() - self._started
        spent = self._spent + running
        if spent < self._next_race or running < LEAST_TURN or not can_interrupt(arguments):
            return
        try:
            value = run_briefly(self._python, arguments, min(running, spent // TURN_SHARE))
        except (Undecided, Unsupported, RecursionError):
            value = UNFINISHED
        if value is not UNFINISHED:
            raise _Overtaken(value)
        self._next_race = 3 * spent
