"""Decides when a loop is worth compiling.

A site is one costly term. Under `auto` it runs in Python until it has cost about what compiling
would. While it is on trial in this way, the sites within it stay in Python too, so that the
outermost loop is the one compiled. If that cannot be lowered, they get their turn.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from typing import TYPE_CHECKING, Any

from ...library.traits import traits_of
from ...library.work import spend, units_left, units_spent
from ...spec.document import Spec
from ...spec.terms import Binder, Term, spine
from .code.tags import start_program
from .loops import BUILT_SETS, LOOPS, Loops, is_quantifier
from .trials import COMPILING, LOWERING, UNFINISHED, can_interrupt, run_briefly, trial

if TYPE_CHECKING:
    from .fallback import Kernels

SHORT_CALL = 100
"""A Python call of fewer units gains nothing from a kernel."""
CALL_UNITS = 8
"""What a site on trial adds to each call."""
SHORT_CALLS = 64
"""After so many in a row, the next call is taken to be short too."""

_COMPARISONS = ("Eq", "Ne")


class Accelerator:
    """The sites of one program. `fuel` gives the reach of a search without bounds."""

    def __init__(
        self, spec: Spec, backend: str, replaced: Collection[str], fuel: Callable[[], int]
    ) -> None:
        self.spec, self.replaced, self.fuel = spec, frozenset(replaced), fuel
        self.eager = backend == "native"
        self.sites: list[Site] = []
        self._loops = Loops(spec)
        start_program()

    def wants(self, term: Term, inside: str | None = None) -> bool:
        """Whether a term should be a site. `inside` is the definition that it is part of."""
        head, args = spine(term)
        declaration = self.spec.by_key.get(head or "")
        if declaration is not None and head is not None:
            recurs = inside is not None and self._loops.reaches(head, inside)
            return not recurs and head not in self.replaced and self._loops.in_definition(head)
        if head in _COMPARISONS and args:
            return traits_of(args[0]).iterable
        return head in LOOPS or head in BUILT_SETS or is_quantifier(term)

    def site(
        self, term: Term, variables: Sequence[Binder], python: Callable[..., Any]
    ) -> Callable[..., Any]:
        """A function of the variables that gives what `python` does, faster where it can."""
        self.sites.append(Site(self, term, variables, python))
        return self.sites[-1].call


class Site:
    """`refusal` says why the term cannot be lowered, once that is known."""

    def __init__(
        self,
        owner: Accelerator,
        term: Term,
        variables: Sequence[Binder],
        python: Callable[..., Any],
    ) -> None:
        self.term = term
        self.refusal: str | None = None
        self.kernels: Kernels | None = None
        self._owner, self._variables, self._python = owner, variables, python
        self._run: Callable[..., Any] = self._promote if owner.eager else self._try_in_python
        self._spent = 0
        self._short_calls = 0

    def call(self, *arguments: Any) -> Any:
        return self._run(*arguments)

    def _allowance(self) -> int:
        """How much more work to do in Python before the next step towards machine code."""
        return LOWERING + (0 if self.kernels is None else COMPILING) - self._spent

    def _try_in_python(self, *arguments: Any) -> Any:
        spend(CALL_UNITS)
        start, outer, allowance = units_spent(), trial.end, self._allowance()
        if start < outer:
            return self._python(*arguments)
        # Machine code that the work in hand cannot pay for would only end it.
        if units_left() < max(allowance, 0) + COMPILING + LOWERING * (self.kernels is None):
            return self._python(*arguments)
        if allowance <= 0:
            return self._promote(*arguments)
        # A limit is not worth setting for calls that have all been short.
        limited = self._short_calls < SHORT_CALLS and can_interrupt(arguments)
        try:
            trial.end = start + allowance
            python = self._python
            value = run_briefly(python, arguments, allowance) if limited else python(*arguments)
        finally:
            trial.end = outer
            units = units_spent() - start
            if units < SHORT_CALL:
                self._short_calls += 1
            else:
                self._spent, self._short_calls = self._spent + units, 0
        return self._promote(*arguments) if value is UNFINISHED else value

    def _promote(self, *arguments: Any) -> Any:
        """Writes the IR, which shows if the term can be lowered; or, the next time, runs it."""
        owner, written = self._owner, self.kernels is not None
        if self.kernels is None:
            from .fallback import Kernels

            self.kernels = Kernels(owner, self.term, self._variables, self._python)
            self.refusal = self.kernels.refusal
        if self.refusal is not None:
            self._run = self._python
        elif written or owner.eager:
            self._run = self.kernels.run
        return self._run(*arguments)
