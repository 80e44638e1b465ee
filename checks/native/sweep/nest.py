"""Emits a layout's nest of loops, for the cases whose size is above `done` and at most `reach`.

The size of a case is the furthest that a variable lies from its origin. With `done = 3` and
`reach = 5`, two variables run over a square of 6 by 6 without its corner of 4 by 4: where the first
is at most 3, the second starts at 4.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, nullcontext
from functools import partial, reduce
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from ....library.combinatorics.graph_shapes import MAX_VERTICES, shapes
from ....spec.terms import Binder, Lam, Term
from .. import quantifiers
from ..code import memory, number_theory
from ..code import words as w
from ..code.ir import Flag, NotLowered, Word
from ..values.base import Scope, Value, expect
from ..values.collections import MASK_BITS, FinsetType, ListType
from ..values.graphs import GraphType
from ..values.numbers import NatType
from ..values.streams import Bits, Interval, Stream
from .layout import Layout
from .levels import Joined, Level, Listed, Masked, Ranged, Searched, Solved

if TYPE_CHECKING:
    from ..lowering import Lowering


class Case(NamedTuple):
    """The variables that have values so far."""

    scope: Scope
    size: Word


Then: TypeAlias = Callable[[Case], None]
Give: TypeAlias = Callable[[Value, Word], None]
"""Goes on with a variable's value, and the size that this adds."""


class Nest:
    def __init__(self, lowering: Lowering, layout: Layout, done: Word, reach: Word) -> None:
        self._lowering, self._b = lowering, lowering.b
        self._layout, self._done, self._reach = layout, done, reach
        self.clipped = self._b.cell(False)
        """Whether some loop was stopped by `reach`, and so has values left."""
        sized = [level for level in layout.levels if level.is_sized]
        self._last = sized[-1].source if sized else None
        self._tables: dict[int, memory.Buckets] = {}

    def each(self, then: Then) -> None:
        """Runs `then` for each case in the shell that meets the conditions."""
        b = self._b

        def if_new(case: Case) -> None:
            has_skipped = self._last is None or isinstance(self._last, Ranged | Masked)
            with b.when(has_skipped or w.less(b, self._done, case.size)):
                then(case)

        for level in self._layout.levels:
            if isinstance(level.source, Joined):
                self._tables[id(level.source)] = self._table(level.source)
        with self._passing(self._layout.tests, {}):
            self._descend(self._layout.levels, Case({}, 0), if_new)

    @contextmanager
    def _passing(self, tests: Sequence[Term], scope: Scope) -> Iterator[None]:
        with ExitStack() as passed:
            for test in tests:
                passed.enter_context(self._b.when(self.holds(test, scope)))
                passed.enter_context(self._b.metered())
            yield

    def holds(self, term: Term, scope: Scope) -> Flag:
        with memory.scratch(self._b):
            return w.flag(self._lowering.value(term, scope))

    def _descend(self, levels: Sequence[Level], case: Case, then: Then, frees: bool = True) -> None:
        """With `frees`, what a case puts in the arena goes with it. A table has to stay."""
        if not levels:
            then(case)
            return
        source = levels[0].source

        def go_on(inner: Case) -> None:
            arena = memory.scratch(self._b) if frees else nullcontext()
            with arena, self._passing(levels[0].tests, inner.scope):
                self._descend(levels[1:], inner, then, frees)

        if isinstance(source, Joined):
            self._look_up(source, case, go_on)
            return

        def give(value: Value, size: Word) -> None:
            scope = self._lowering.bind(case.scope, source.variable, value)
            go_on(Case(scope, w.maximum(self._b, case.size, size)))

        match source:
            case Ranged():
                self._ranged(source, case, give)
            case Solved():
                self._solved(source, case, give)
            case Masked():
                self._masked(source, case, give)
            case Searched() | Listed():
                self._listed(source, case.scope).each(lambda value: give(value, 0))

    def _word(self, term: Term, scope: Scope) -> Word:
        return w.word(self._lowering.value(term, scope))

    def _skipped(self, source: object, case: Case) -> Word:
        """The size up to which this level's values would only repeat earlier shells, or -1."""
        if source is not self._last:
            return -1
        is_old = w.less_or_equal(self._b, case.size, self._done)
        return w.select(self._b, is_old, self._done, -1)

    def _clip(self, flag: Flag) -> None:
        self._b.set(self.clipped, w.disjoin(self._b, self._b.get(self.clipped), flag))

    def _ranged(self, source: Ranged, case: Case, give: Give) -> None:
        b, variable, origin = self._b, source.variable, source.origin
        type = self._lowering.type(variable.type, case.scope)
        conditions = quantifiers.Conditions(
            self._lowering, variable.name, case.scope, source.guards
        )
        natural = isinstance(type, NatType)
        lows, highs = conditions.bounds(False) + [0] * natural, conditions.bounds(True)
        greatest, least = (
            partial(reduce, partial(w.maximum, b)),
            partial(reduce, partial(w.minimum, b)),
        )
        if origin is not None:
            top = w.add(b, origin, self._reach)
            self._clip(w.less(b, top, least(highs)) if highs else True)
            highs.append(top)
            if natural:
                lows.append(w.add(b, origin + 1, self._skipped(source, case)))
            else:
                bottom = w.subtract(b, origin, self._reach)
                self._clip(w.less(b, greatest(lows), bottom) if lows else True)
                lows.append(bottom)
        start, stop = greatest(lows), w.add(b, least(highs), 1)

        def visit(value: Word) -> None:
            give(value, 0 if origin is None else w.absolute(b, w.subtract(b, value, origin)))

        if natural and conditions.guards.multiple() is not None:
            expect(conditions.range(type, Interval(type, start, stop)), Stream).each(visit)
        elif natural or origin is None or source is not self._last:
            self._stepping(start, stop, source.step, case.scope, visit)
        else:
            skipped = self._skipped(source, case)
            above = w.maximum(b, start, w.add(b, origin + 1, skipped))
            below = w.minimum(b, stop, w.subtract(b, origin, w.maximum(b, skipped, 0)))
            with w.counting(b, 0, 2) as side:
                is_up = w.equal(b, side, 0)
                ends = w.select(b, is_up, above, start), w.select(b, is_up, stop, below)
                self._stepping(*ends, source.step, case.scope, visit)

    def _stepping(
        self,
        start: Word,
        stop: Word,
        step: Term | None,
        scope: Scope,
        visit: Callable[[Word], None],
    ) -> None:
        """The numbers of a range, or only its multiples of a number that is not 0."""
        b = self._b
        stride = 1 if step is None else w.maximum(b, w.absolute(b, self._word(step, scope)), 1)
        first, end = (
            w.divide(b, w.add(b, x, w.subtract(b, stride, 1)), stride) for x in (start, stop)
        )
        with w.counting(b, first, end) as index:
            visit(w.within(w.multiply(b, index, stride), w.low(start)))

    def _solved(self, source: Solved, case: Case, give: Give) -> None:
        b, origin = self._b, source.origin
        natural = isinstance(self._lowering.type(source.variable.type, case.scope), NatType)
        constant, slope, *square = (self._word(term, case.scope) for term in source.coefficients)

        def quotient(top: Word, bottom: Word, size: Word = 0) -> None:
            root = w.divide(b, top, bottom)
            with b.block() as end:
                b.jump_unless(w.equal(b, w.multiply(b, root, bottom), top), end)
                b.jump_if(natural and w.less(b, root, 0), end)
                with b.metered():
                    give(w.within(root, 0) if natural else root, size)

        if square:
            product = w.multiply(b, w.multiply(b, 4, square[0]), constant)
            discriminant = w.subtract(b, w.multiply(b, slope, slope), product)
            root, is_square = number_theory.exact_root(b, discriminant)
            with b.when(is_square), b.metered():  # noqa: SIM117
                with w.counting(b, 0, w.select(b, w.equal(b, root, 0), 1, 2)) as side:
                    signed = w.select(b, w.equal(b, side, 0), root, w.subtract(b, 0, root))
                    quotient(w.subtract(b, signed, slope), w.multiply(b, 2, square[0]))
        elif origin is None:
            quotient(w.subtract(b, 0, constant), slope)
        else:
            # Where the line vanishes, the one root gives way to a loop over all values.
            is_flat = w.equal(b, slope, 0)
            is_free = w.conjoin(b, is_flat, w.equal(b, constant, 0))
            self._clip(is_free)
            start = w.select(b, is_free, 0 if natural else w.subtract(b, 0, self._reach), 0)
            stop = w.select(b, is_free, w.add(b, self._reach, 1), w.select(b, is_flat, 0, 1))
            with w.counting(b, start, stop) as offset:
                top = w.select(b, is_flat, w.add(b, origin, offset), w.subtract(b, 0, constant))
                quotient(top, w.select(b, is_flat, 1, slope), w.absolute(b, offset))

    def _masked(self, source: Masked, case: Case, give: Give) -> None:
        b = self._b
        b.require(w.less(b, self._reach, MASK_BITS))
        self._clip(True)
        members = Interval(NatType(b), 0, MASK_BITS)
        skipped = self._skipped(source, case)
        start = w.select(b, w.less(b, skipped, 0), 0, w.bit(b, w.add(b, skipped, 1)))
        with w.counting(b, w.within(start, 0), w.bit(b, w.add(b, self._reach, 1))) as mask:
            give(Bits(members, mask), w.monus(b, w.bit_length(b, mask), 1))

    def _listed(self, source: Listed | Searched, scope: Scope) -> Stream:
        lowering, variable = self._lowering, source.variable
        type = lowering.type(variable.type, scope)
        if isinstance(source, Listed) and isinstance(type, FinsetType):
            within = source.subset_of
            whole = type.element.elements() if within is None else lowering.value(within, scope)
            if source.card is None:
                return type.subsets(expect(whole, Stream))
            return type.subsets_of_size(self._word(source.card, scope), expect(whole, Stream))
        if isinstance(source, Listed) and source.by_shape:
            return self._shapes(expect(type, GraphType))
        found = quantifiers.candidates(lowering, type, Lam(variable, source.guards), scope)
        if found is None:
            raise NotLowered(f"the values of `{variable.name}`")
        return found

    def _shapes(self, type: GraphType) -> Stream:
        """Each shape on the first vertices, with every choice of edges to the others."""
        b, naturals = self._b, NatType(self._b)
        first = w.minimum(b, type.size(), MAX_VERTICES)
        fetch = self._lowering.requests.fetch
        masks = fetch(lambda _, n: shapes(n), [(naturals, first)], ListType(b, naturals))
        return masks.flat_map(type, lambda mask: type.extensions(mask, first))

    def _table(self, source: Joined) -> memory.Buckets:
        variables = _variables(source)
        rows = memory.Rows(self._b, memory.Buckets.width(1 + len(variables)), None)

        def keep(case: Case) -> None:
            values = [case.scope[variable.name] for variable in variables]
            rows.add([self._word(source.key, case.scope), 0, case.size, *values])

        self._descend(source.levels, Case({}, 0), keep, frees=False)
        return memory.Buckets(self._b, *rows.done(), 1 + len(variables))

    def _look_up(self, source: Joined, case: Case, then: Then) -> None:
        table, lowering = self._tables[id(source)], self._lowering
        with (
            table.matches(self._word(source.probe, case.scope)) as (size, *words),
            self._b.metered(),
        ):
            scope = case.scope
            for variable, word in zip(_variables(source), words, strict=True):
                value = lowering.type(variable.type, scope).unpack(iter([word]))
                scope = lowering.bind(scope, variable, value)
            then(Case(scope, w.maximum(self._b, case.size, size)))


def _variables(source: Joined) -> list[Binder]:
    return Level(source).variables
