"""Decides when a loop is worth compiling, and falls back to Python when its kernel gives up.

A site is one costly term. Under `auto` it runs in Python until it has cost about what compiling
would. While it is on trial in this way, the sites within it stay in Python too, so that the
outermost loop is the one compiled. If that cannot be lowered, they get their turn.
"""

from __future__ import annotations

import os
import sys
import threading
from collections.abc import Callable, Collection, Sequence
from time import perf_counter
from typing import TYPE_CHECKING, Any

from ...library.values import Undecided, Unsupported
from ...spec.document import Spec
from ...spec.terms import Binder, Term, spine
from .loops import LOOPS, Loops, is_quantifier

if TYPE_CHECKING:
    from .kernel import Kernel

COMPILE_SECONDS = 0.03
"""About what a kernel takes to write and compile."""
LOAD_SECONDS = 0.08
"""About what LLVM takes to load, once in a process."""
SHORT_CALL = 12e-6
"""A Python call shorter than this gains nothing from a kernel."""
MAX_PAUSE = 4096
"""The most calls that skip a kernel after it has given up again and again."""

_COMPARISONS = ("Eq", "Ne")


class _Trial(threading.local):
    running = False


_trial = _Trial()


class Accelerator:
    """The sites of one program. `fuel` gives the reach of a search without bounds."""

    def __init__(
        self, spec: Spec, backend: str, replaced: Collection[str], fuel: Callable[[], int]
    ) -> None:
        self.spec, self.replaced, self.fuel = spec, frozenset(replaced), fuel
        self.eager = backend == "native"
        self.sites: list[Site] = []
        self._loops = Loops(spec)

    def wants(self, term: Term, inside: str | None = None) -> bool:
        """Whether a term should be a site. `inside` is the definition that it is part of."""
        head, args = spine(term)
        declaration = self.spec.by_key.get(head or "")
        if declaration is not None and head is not None:
            recurs = inside is not None and self._loops.reaches(head, inside)
            return not recurs and head not in self.replaced and self._loops.in_definition(head)
        if head in _COMPARISONS and args:
            return spine(args[0])[0] in ("Finset", "List")
        return head in LOOPS or is_quantifier(term)

    def site(
        self, term: Term, variables: Sequence[Binder], python: Callable[..., Any]
    ) -> Callable[..., Any]:
        """A function of the variables that gives what `python` does, faster where it can."""
        self.sites.append(Site(self, term, variables, python))
        return self.sites[-1].call


class Site:
    def __init__(
        self,
        owner: Accelerator,
        term: Term,
        variables: Sequence[Binder],
        python: Callable[..., Any],
    ) -> None:
        self.term = term
        self.refusal: str | None = None
        """Why the term cannot be lowered, once that is known."""
        self.native_calls = 0
        self._owner, self._variables, self._python = owner, variables, python
        self._kernels: list[Kernel | None] = []
        self._hot = owner.eager
        self._spent = 0.0
        self._short_calls = 0
        self._pause = self._next_pause = 0

    def call(self, *arguments: Any) -> Any:
        if self.refusal is not None:
            return self._python(*arguments)
        if self._hot:
            return self._run(arguments)
        if _trial.running:
            return self._python(*arguments)
        return self._try_in_python(arguments)

    def _allowance(self) -> float:
        loaded = "llvmlite.binding" in sys.modules
        return COMPILE_SECONDS + (0 if loaded else LOAD_SECONDS) - self._spent

    def _try_in_python(self, arguments: Sequence[Any]) -> Any:
        from ..predicates.limits import OutOfTime, remaining, time_limit  # it imports this package

        allowance = self._allowance()
        if allowance <= 0:
            self._hot = True
            return self._run(arguments)
        # A timer is not worth setting for calls that have all been short. Nor is it safe while
        # the caller's own function runs, as that may keep a state of its own.
        timed = self._short_calls < 64 and all(map(_is_plain, arguments))
        limit = time_limit(allowance) if timed else None
        _trial.running = True
        start = perf_counter()
        try:
            if limit is None:
                return self._python(*arguments)
            with limit:
                return self._python(*arguments)
        except OutOfTime:
            if limit is None or not limit.expired or remaining() <= 0:
                raise
        finally:
            _trial.running = False
            self._record(perf_counter() - start)
        self._hot = True
        return self._run(arguments)

    def _record(self, seconds: float) -> None:
        if seconds < SHORT_CALL * (1 if self._short_calls >= 64 else 3):
            self._short_calls += 1
        else:
            self._spent += seconds
            self._short_calls = 0

    def _run(self, arguments: Sequence[Any]) -> Any:
        if self._pause:
            self._pause -= 1
            return self._python(*arguments)
        from .kernel import WIDTHS, GaveUp, NeedsWider

        for level in range(len(WIDTHS)):
            kernel = self._kernels[level] if level < len(self._kernels) else self._build(level)
            if self.refusal is not None:
                break
            if kernel is None:
                continue
            try:
                value = kernel(arguments, self._owner.fuel())
            except NeedsWider:
                continue
            except (GaveUp, Undecided, Unsupported, RecursionError):
                break
            self._next_pause = 0
            self.native_calls += 1
            return value
        if not self._owner.eager:
            self._pause, self._next_pause = (
                self._next_pause,
                min(2 * self._next_pause + 1, MAX_PAUSE),
            )
        return self._python(*arguments)

    def _build(self, level: int) -> Kernel | None:
        """The kernel of one width, or None if only another width can do."""
        from .code.ir import NotLowered, TooWide
        from .kernel import WIDTHS, Kernel

        owner, kernel = self._owner, None
        try:
            kernel = Kernel(owner.spec, self.term, self._variables, WIDTHS[level], owner.replaced)
            kernel.load()
        except Exception as error:
            # Python gives the right answer whatever went wrong here, even a fault of our own.
            if not isinstance(error, NotLowered | RecursionError) and os.getenv("PREPROOF_DEBUG"):
                raise
            kernel = None
            if not isinstance(error, TooWide) and not any(self._kernels):
                self.refusal = str(error) or type(error).__name__
        self._kernels.append(kernel)
        return kernel


def _is_plain(value: Any) -> bool:
    """Whether using a value runs none of its maker's code."""
    if isinstance(value, tuple | frozenset):
        return all(map(_is_plain, value))
    return not callable(value) or getattr(value, "_table", None) is not None
