"""A spec's definitions as Python functions, and the terms compiled against them."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from typing import Any

from ...library.values import TooLarge, Value
from ...spec.document import Declaration, Spec
from ...spec.terms import TRUE, Binder, Term, Var, apply
from ..bounds.derive.arithmetic import number
from ..bounds.derive.containers import member_type
from ..bounds.regions.region import Region, at_hand
from ..logic.symbols import python
from ..native import Accelerator
from .errors import CannotEvaluate
from .limits import time_limit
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
        claim = reduce(lambda rest, first: apply("And", first, rest), reversed(parts), TRUE)
        try:
            bound = linker.bound(own, claim, True, others)
            if bound is None:
                return None
            listed = python(at_hand, bound.term, number(MAX_CANDIDATES))
            is_streamed = member_type(linker.symbols, own.type) is not None
            function = self.compile(listed if is_streamed else bound.term, known).function
        except (CannotEvaluate, RecursionError):
            return None
        unknown = {binder.name for binder in (own, *others)}
        values = (side for part in parts for side in self._equal_to(own.name, part))
        value = next((v for v in values if unknown.isdisjoint(linker.facts(v).free)), None)
        return Candidates(function, linker.facts(bound.term).free, bound.finite, value)

    def _equal_to(self, name: str, claim: Term) -> list[Term]:
        relation, args = self._linker.symbols.spine(claim)
        pairs = [args[1:], args[:0:-1]] if relation == "Eq" else []
        return [other for this, other in pairs if this == Var(name)]


def evaluate(
    spec: Spec,
    declaration: Declaration,
    backend: str = "auto",
    budget: float | None = None,
    replaced: Mapping[str, Callable[..., Any]] | None = None,
) -> str:
    """The value, as Lean text, of a definition with no parameters."""
    if declaration.problem or declaration.type is None or declaration.value is None:
        reason = declaration.problem.message if declaration.problem else "it has no value"
        raise CannotEvaluate(reason, None, declaration)
    program = Program(spec, backend, replaced)
    program.fuel = EVALUATION_FUEL
    value = program.compile(declaration.value).function
    type = program.compile_type(declaration.type).function
    with time_limit(budget):
        return _protected(lambda: _as_printed(type(), value()))()


def _as_printed(type: Any, value: Value) -> str:
    """Lean's `#eval` prints the added end of `WithTop` and `WithBot` as the `none` that it is."""
    return "none" if value is None and type.head in ("WithTop", "WithBot") else type.show(value)


def _with_values(binders: Sequence[Binder]) -> list[Binder]:
    return [binder for binder in binders if binder.role in ("data", "type")]


def _protected(function: Callable[..., Any]) -> Callable[..., Any]:
    def call(*values: Value) -> Value:
        try:
            return function(*values)
        except RecursionError:
            raise TooLarge("functions that are nested too deeply") from None
        except (MemoryError, OverflowError):
            raise TooLarge("a value that does not fit in memory") from None

    return call
