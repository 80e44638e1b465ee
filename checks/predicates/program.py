"""A spec's definitions as Python functions, and the terms compiled against them."""

from __future__ import annotations

import re
import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from ...library.values import TooLarge, Value
from ...library.work import Work
from ...spec.depth import FRAMES, deep_recursion
from ...spec.document import Declaration, Spec
from ...spec.terms import NAT, Binder, Term, spine
from ..bounds.derive.arithmetic import number
from ..bounds.derive.atoms import Bound
from ..bounds.derive.containers import lengths_of, member_type, members_of
from ..bounds.derive.derivation import Derivation
from ..bounds.regions.region import Region, at_hand
from ..logic import guards
from ..logic.connectives import conjunction
from ..logic.symbols import python
from ..native import Accelerator
from .errors import CannotEvaluate
from .linker import Linker
from .tidying import tidy
from .tracing import Trace

MAX_CANDIDATES = 5_000
"""Lists and sets are all made before the first is tried, so many would delay the search."""
EVALUATION_FUEL = 200_000
"""One expression can afford longer searches than each of a statement's many cases."""


class Compiled:
    """A term as a Python function of its variables."""

    def __init__(self, function: Callable[..., Any], text: Callable[[], str]) -> None:
        self.function = function
        self._text = text

    @cached_property
    def source(self) -> str:
        """The function's source, followed by that of all the definitions that it uses."""
        return self._text()


@dataclass(frozen=True)
class Candidates:
    """Where a variable must lie for some hypotheses to hold."""

    function: Callable[..., Region]
    """Takes the values of all the known variables."""
    uses: frozenset[str]
    """The known variables on which the region depends."""
    finite: bool
    """Whether the region is expected to be finite. Only the region itself knows."""
    value: Term | None
    """`e`, if a hypothesis says that the variable equals `e`."""


class Program:
    """Compiles terms against one spec. It remembers values, and belongs to one thread.

    `replaced` gives Python functions, of all their arguments at once, to stand in for definitions.
    `trace` is called with each junk value that an evaluation meets.
    """

    def __init__(
        self,
        spec: Spec,
        backend: str = "auto",
        replaced: Mapping[str, Callable[..., Any]] | None = None,
        trace: Trace | None = None,
    ) -> None:
        self.spec = spec
        self.backend = backend
        self.replaced = dict(replaced or {})
        self._linker = Linker(spec, self.replaced, trace)
        if backend != "python" and trace is None:
            self._linker.native = Accelerator(spec, backend, self.replaced, lambda: self.fuel)

    @property
    def fuel(self) -> int:
        """How many values an unbounded search tries."""
        return self._linker.searcher.fuel

    @fuel.setter
    def fuel(self, amount: int) -> None:
        self._linker.searcher.fuel = amount

    def compile(self, term: Term, variables: Sequence[Binder] = ()) -> Compiled:
        """The function takes a value for each variable that is no proof and no instance.

        Raises `CannotEvaluate` if the term, or a definition that it uses, has no meaning.
        """
        return self._compile(term, variables, False)

    def compile_type(self, term: Term, variables: Sequence[Binder] = ()) -> Compiled:
        """As `compile`, but a proposition gives the type of its proofs."""
        return self._compile(term, variables, True)

    def helpers(self, term: Term, variables: Sequence[Binder] = ()) -> list[Any]:
        """The Python objects that the code of a term calls, or that of a definition in it."""
        unit = self._linker.entry(term, _with_values(variables), "predicate", False)
        self._linker.link(unit)
        names = {name for used in unit.closure() for name in re.findall(r"\w+", used.text)}
        return [value for name, value in self._linker.namespace.values.items() if name in names]

    @deep_recursion()
    def _compile(self, term: Term, variables: Sequence[Binder], is_type: bool) -> Compiled:
        unit = self._linker.entry(term, _with_values(variables), "predicate", is_type)
        function = _protected(self._linker.link(unit))

        def text() -> str:
            if self._linker.counts:
                plain = Program(self.spec, "python", self.replaced, self._linker.trace)
                plain._linker.counts = False
                return plain._compile(term, variables, is_type).source
            return "\n\n".join(tidy(used.text) for used in unit.closure() if used.text)

        return Compiled(function, text)

    @deep_recursion()
    def candidates(
        self,
        variable: Binder,
        conjuncts: Sequence[Term],
        known: Sequence[Binder],
        later: Sequence[Binder] = (),
    ) -> Candidates | None:
        """The values of a variable that may meet the conjuncts, for some values of `later`."""
        linker = self._linker
        own, *others = (
            Binder(binder.name, linker.simplify(binder.type), binder.role)
            for binder in (variable, *_with_values(later))
        )
        parts = [linker.simplify(conjunct) for conjunct in conjuncts]
        claim = conjunction(parts)
        found = self._candidates(own.type, lambda: linker.bound(own, claim, True, others), known)
        unknown = {binder.name for binder in others}
        values = filter(None, (guards.value(own.name, part) for part in parts))
        value = next((v for v in values if unknown.isdisjoint(linker.facts(v).free)), None)
        return found and replace(found, value=value)

    def contents(
        self, variable: Binder, conjuncts: Sequence[Term], known: Sequence[Binder]
    ) -> tuple[Candidates | None, Candidates | None]:
        """For a list or a finite set that meets the conjuncts: its lengths, and its members."""
        linker = self._linker
        own = Binder(variable.name, linker.simplify(variable.type))
        claim = conjunction([linker.simplify(conjunct) for conjunct in conjuncts])
        element = spine(own.type)[1][0]
        return (
            self._candidates(
                NAT, lambda: lengths_of(Derivation(linker.reader()), own, claim), known
            ),
            self._candidates(
                element, lambda: members_of(Derivation(linker.reader()), own, element, claim), known
            ),
        )

    def _candidates(
        self, type: Term, derive: Callable[[], Bound | None], known: Sequence[Binder]
    ) -> Candidates | None:
        try:
            if (bound := derive()) is None:
                return None
            listed = python(at_hand, bound.term, number(MAX_CANDIDATES))
            is_streamed = member_type(self._linker.symbols, type) is not None
            function = self.compile(listed if is_streamed else bound.term, known).function
        except (CannotEvaluate, RecursionError):
            return None
        return Candidates(function, self._linker.facts(bound.term).free, bound.finite, None)


@deep_recursion()
def evaluate(
    spec: Spec,
    declaration: Declaration,
    backend: str = "auto",
    budget: float | None = None,
    replaced: Mapping[str, Callable[..., Any]] | None = None,
) -> str:
    """The value, as Lean text, of a definition with no parameters. May raise `OutOfWork`."""
    if declaration.problem or declaration.type is None or declaration.value is None:
        reason = declaration.problem.message if declaration.problem else "it has no value"
        raise CannotEvaluate(reason, None, declaration)
    program = Program(spec, backend, replaced)
    program.fuel = EVALUATION_FUEL
    value = program.compile(declaration.value).function
    type = program.compile_type(declaration.type).function
    with Work.of_seconds(budget):
        return _protected(lambda: type().show(value()))()


def _with_values(binders: Sequence[Binder]) -> list[Binder]:
    return [binder for binder in binders if binder.role in ("data", "type")]


def _protected(function: Callable[..., Any]) -> Callable[..., Any]:
    def call(*values: Value) -> Value:
        try:
            return function(*values)
        except RecursionError:
            if sys.getrecursionlimit() < FRAMES:
                with deep_recursion():
                    return call(*values)
            raise TooLarge("functions that are nested too deeply") from None
        except (MemoryError, OverflowError):
            raise TooLarge("a value that does not fit in memory") from None

    return call
