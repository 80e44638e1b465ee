"""Runs a layout as a kernel, over one shell of sizes at a time."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any, TypeAlias

from ....library.combinatorics.graph_type import Graph
from ....library.core import types
from ....library.sets.equivs import Bijection
from ....library.values import Fn
from ....library.work import spend
from ....spec.document import Spec
from ....spec.terms import INT, Binder
from ..code import words as w
from ..code.ir import NotLowered, TooWide
from ..kernel import WIDTHS, GaveUp, Kernel, NeedsWider
from ..trials import COMPILING, LOWERING
from ..values.base import Scope, Type, Value, expect
from ..values.collections import ListType
from ..values.functions import FunctionType, SetType
from ..values.graphs import GraphType
from ..values.numbers import BoolType, FinType, NatType
from ..values.permutations import EquivType
from .layout import Layout
from .nest import Case, Nest

if TYPE_CHECKING:
    from ..lowering import Lowering

REPORT_EVERY = 1 << 16
"""The count of cases is handed over this often, so that little is lost if the work runs out."""
MAX_SIZE = 1 << 40
"""No search gets this far, and knowing it spares the loops some checks for overflow."""
LEAST_FUEL, FUEL_PER_SIZE = 10_000, 64
"""How far to look for a witness that has no bound. Most lie within a multiple of the variables."""

_ENDS = (Binder("#done", INT), Binder("#reach", INT))

Rebuild: TypeAlias = Callable[[Any], Any]


@dataclass
class Shell:
    """What one run has met so far."""

    cases: int = 0
    """Those that meet the hypotheses and hold."""
    is_last: bool = False
    """Whether no case has a larger size."""
    failure: dict[str, Any] | None = None
    size: int = 0
    """That of the failure."""


class _Failed(Exception):
    """Ends the kernel at a failing case."""


class Sweep:
    """Making one writes the IR, and raises `NotLowered` if it cannot."""

    def __init__(self, spec: Spec, layout: Layout, replaced: Collection[str] = ()) -> None:
        self._make = partial(Kernel, spec, self._emit, _ENDS, replaced=replaced)
        self._layout = layout
        self._widths = list(WIDTHS)
        self._kernel = self._widened()
        self.shell = Shell()
        """Of the latest run, even if that was cut short."""

    def _widened(self) -> Kernel:
        while self._widths:
            spend(LOWERING)
            try:
                return self._make(self._widths.pop(0))
            except TooWide:
                continue
        raise NotLowered("a type that is too large to pack")

    def load(self) -> None:
        if not self._kernel.loaded:
            spend(COMPILING)
            self._kernel.load()

    def run(self, done: int, reach: int) -> Shell:
        """Tries the cases with a size above `done`, up to `reach`. Raises `GaveUp` on overflow."""
        while True:
            self.load()
            self.shell = Shell()
            try:
                self._kernel((done, reach), LEAST_FUEL + FUEL_PER_SIZE * reach)
            except _Failed:
                pass
            except NeedsWider:
                try:
                    self._kernel = self._widened()
                except NotLowered:
                    raise GaveUp from None
                continue
            return self.shell

    def _emit(self, lowering: Lowering, scope: Scope) -> bool:
        b, layout, fetch = lowering.b, self._layout, lowering.requests.fetch
        done, reach = (scope[binder.name] for binder in _ENDS)
        nest = Nest(lowering, layout, w.within(done, -1, MAX_SIZE), w.within(reach, 0, MAX_SIZE))
        naturals, flags, count = NatType(b), BoolType(b), b.cell(0)

        def conclude(case: Case) -> None:
            b.outermost = b.depth
            with b.when(w.negate(b, nest.holds(layout.conclusion, case.scope))), b.metered():
                exports = [
                    _exported(lowering.type(variable.type, case.scope), case.scope[variable.name])
                    for variable in layout.variables
                ]
                report = partial(self._fail, [rebuild for _, _, rebuild in exports])
                values = [(type, value) for type, value, _ in exports]
                fetch(report, [(naturals, b.get(count)), (naturals, case.size), *values], flags)
            total = b.op("add", b.get(count), 1)
            b.set(count, total)
            with b.when(b.test("eq", b.op("and", total, REPORT_EVERY - 1), 0)):
                fetch(self._report, [(naturals, total), (flags, True)], flags)

        nest.each(conclude)
        fetch(self._report, [(naturals, b.get(count)), (flags, b.get(nest.clipped))], flags)
        return True

    def _report(self, _: object, cases: int, has_more: bool) -> bool:
        self.shell.cases, self.shell.is_last = cases, not has_more
        return True

    def _fail(
        self, rebuilds: Sequence[Rebuild], _: object, cases: int, size: int, *sent: Any
    ) -> bool:
        parts = zip(self._layout.variables, rebuilds, sent, strict=True)
        values = {variable.name: rebuild(value) for variable, rebuild, value in parts}
        self.shell = Shell(cases, False, values, size)
        raise _Failed


def _exported(type: Type, value: Value) -> tuple[Type, Value, Rebuild]:
    """A value in a form that Python can be sent, and how to make the value of that again.

    A graph, a permutation or a function on `Fin n` goes as the list of its rows or its outputs.
    """
    match type:
        case GraphType():
            points, entry, at, rebuild = type.vertices, type.sets, value.neighbours, _graph
        case EquivType():
            points, entry, at, rebuild = type.source, type.target, value, _table(Bijection)
        case FunctionType() if not isinstance(type, SetType):
            points, entry, at, rebuild = type.domain, type.codomain, value, _table(Fn)
        case _:
            return type, value, lambda sent: sent
    return ListType(type.b, entry), expect(points, FinType).elements().map(entry, at), rebuild


def _table(kind: type[Fn]) -> Rebuild:
    return lambda outputs: kind.of_table(types.FinType(len(outputs)), outputs)


def _graph(rows: Sequence[frozenset[int]]) -> Graph:
    edges = (frozenset((u, v)) for u, row in enumerate(rows) for v in row)
    return Graph.of_edges(types.FinType(len(rows)), edges)
