"""The types of functions and of sets.

A function from a small `Fin n` to a small `Fin m` or to `Bool` packs into one vector. Any other
function on `Fin n` packs into the arena, and the rest have no packed form.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from functools import cached_property

from ..code import lanes, memory
from ..code import words as w
from ..code.ir import LANES, WORD, Builder, Flag, NotLowered, Reg, Word
from .base import Bijection, Closure, Type, Value, apply, expect
from .numbers import BoolType, FinType
from .streams import Array, Stream, Visit, collect


@dataclass(eq=False)
class Table:
    """A function whose values are the bytes of a vector."""

    b: Builder
    vector: Reg
    gives_flags: bool = False

    def __call__(self, index: Word) -> Value:
        entry = lanes.look_up(self.b, self.vector, index)
        return w.negate(self.b, w.equal(self.b, entry, 0)) if self.gives_flags else entry


class FunctionType(Type):
    """`(x : domain) → family x`. Its parts are worked out only if they are needed."""

    def __init__(
        self,
        b: Builder,
        domain: Callable[[], Type],
        family: Callable[[Value], Type],
        dependent: bool = False,
    ) -> None:
        super().__init__(b)
        self._domain, self._family, self.dependent = domain, family, dependent

    @property
    def domain(self) -> Type:
        return expect(self._domain(), Type)

    def at(self, argument: Value) -> Type:
        return expect(self._family(argument), Type)

    @property
    def codomain(self) -> Type:
        if self.dependent:
            raise NotLowered("a dependent function as a value")
        return self.at(None)

    @cached_property
    def is_table(self) -> bool:
        if self.b.width != lanes.COUNT or self.dependent:
            return False
        try:
            return isinstance(self.domain, FinType) and isinstance(
                self.codomain, FinType | BoolType
            )
        except NotLowered:
            return False

    @property
    def parts(self) -> tuple[str, ...]:
        if self.is_table:
            return (LANES,)
        expect(self.domain, FinType)
        self.codomain.parts  # noqa: B018 - raises if the values have no layout
        return (WORD, WORD)

    @property
    def shape(self) -> Hashable:
        return FunctionType, self.is_table, self.codomain.shape

    @property
    def in_arena(self) -> bool:
        return not self.is_table

    @property
    def finite(self) -> bool:
        return not self.dependent and self.domain.finite and self.codomain.finite

    def narrowed_sizes(self) -> tuple[Word, Word]:
        """The sizes of a table's domain and codomain."""
        codomain = self.codomain
        size = expect(self.domain, FinType).narrowed(lanes.COUNT)
        return size, codomain.narrowed(lanes.COUNT) if isinstance(codomain, FinType) else 2

    def _table(self, vector: Word) -> Table:
        return Table(self.b, expect(vector, Reg), isinstance(self.codomain, BoolType))

    def _byte(self, function: Value, index: Word) -> Word:
        value = apply(function, index)
        return w.from_flag(self.b, value) if isinstance(self.codomain, BoolType) else value

    def _side_by_side(self, function: Value) -> Reg | None:
        b = self.b
        if isinstance(function, Bijection):
            function = function.forward
        if isinstance(function, Table):
            return function.vector

        def emit() -> Reg:
            self.narrowed_sizes()
            return lanes.low_bytes(b, self._byte(function, lanes.INDICES))

        return lanes.side_by_side(b, emit)

    def vector(self, function: Value) -> Reg:
        b = self.b
        size, _ = self.narrowed_sizes()
        if (found := self._side_by_side(function)) is not None:
            return found
        table = b.cell(lanes.low_bytes(b, 0))
        with w.counting(b, 0, size) as index:
            entry = w.word(self._byte(function, index))
            b.set(table, lanes.with_entry(b, b.get(table), index, entry))
        return b.get(table)

    def pack(self, value: Value) -> list[Word]:
        b = self.b
        if self.is_table:
            used = lanes.below(b, self.narrowed_sizes()[0])
            return [lanes.blend(b, used, self.vector(value), lanes.low_bytes(b, 0))]
        points = expect(self.domain, FinType).elements()
        outputs = points.map(self.codomain, value)
        outputs.cheap = True
        array = collect(self.codomain, outputs)
        return [array.rows, array.count]

    def unpack(self, parts: Iterator[Word]) -> Value:
        if self.is_table:
            self.narrowed_sizes()
            return self._table(next(parts))
        return Closure(Array(self.codomain, next(parts), next(parts)).at)

    def settle(self, value: Value) -> Value:
        if isinstance(value, Closure) and self.is_table:
            vector = self._side_by_side(value)
            return value if vector is None else self._table(vector)
        return value

    def equal(self, x: Value, y: Value) -> Flag:
        return self.domain.elements().all(lambda i: self.at(i).equal(apply(x, i), apply(y, i)))

    def choose(self, flag: Flag, then: Callable[[], Value], other: Callable[[], Value]) -> Value:
        if isinstance(flag, bool) or (self.is_table and not self.b.in_lanes):
            return super().choose(flag, then, other)
        return Closure(
            lambda x: self.at(x).choose(flag, lambda: apply(then(), x), lambda: apply(other(), x))
        )

    def elements(self) -> Stream:
        each = self._each_table if self.is_table else self._each_function

        def size() -> Word:
            return w.power(self.b, self.codomain.elements().size(), self.domain.elements().size())

        return Stream(self, each, size=size, contains=lambda _: True)

    def _each_table(self, visit: Visit) -> None:
        b = self.b
        size, base = self.narrowed_sizes()
        with b.when(w.disjoin(b, w.equal(b, size, 0), w.less(b, 0, base))):
            current, top = b.cell(lanes.low_bytes(b, 0)), lanes.low_bytes(b, b.op("sub", base, 1))
            with b.loop() as done:
                vector = b.get(current)
                visit(self._table(vector))
                room = lanes.to_mask(b, b.test("ne", vector, top))
                room = b.op("and", room, w.bits_below(b, size))
                b.jump_if(w.equal(b, room, 0), done)
                last = lanes.low_bytes(b, b.op("sub", w.bit_length(b, room), 1))
                raised = b.op(
                    "sub", vector, b.convert("sext", b.test("eq", lanes.INDICES, last), LANES)
                )
                kept = b.test("ule", lanes.INDICES, last)
                b.set(current, lanes.blend(b, kept, raised, lanes.low_bytes(b, 0)))

    def _each_function(self, visit: Visit) -> None:
        """An odometer, whose digits are the numbers of the codomain's values."""
        b = self.b
        points, outputs = self.domain.elements().indexed(), self.codomain.elements().indexed()
        digits = memory.zeroed(b, points.count)

        def value_at(point: Value) -> Value:
            position = w.word(points.position(point))
            b.require(b.test("ult", position, points.count))
            return outputs.at(b.load(digits, position))

        exists = w.disjoin(b, w.equal(b, points.count, 0), w.less(b, 0, outputs.count))
        with b.when(exists), b.loop() as done:
            visit(Closure(value_at))
            with b.block() as advanced:
                with w.counting(b, 0, points.count) as back:
                    position = b.op("sub", b.op("sub", points.count, 1), back)
                    digit = b.op("add", b.load(digits, position), 1)
                    b.store(digits, position, digit)
                    b.jump_if(w.less(b, digit, outputs.count), advanced)
                    b.store(digits, position, 0)
                b.jump(done)


class SetType(FunctionType):
    def __init__(self, b: Builder, element: Type) -> None:
        super().__init__(b, lambda: element, lambda _: BoolType(b))

    def settle(self, value: Value) -> Value:
        return value

    def empty(self) -> Value:
        return Closure(lambda _: False)

    def singleton(self, item: Value) -> Value:
        return Closure(lambda x: self.domain.equal(x, item))

    def insert(self, item: Value, rest: Value) -> Value:
        return self.union(self.singleton(item), rest)

    def union(self, s: Value, t: Value) -> Value:
        return Closure(lambda x: w.or_else(self.b, apply(s, x), lambda: apply(t, x)))

    def inter(self, s: Value, t: Value) -> Value:
        if isinstance(s, Stream) or isinstance(t, Stream):
            return s.filter(t) if isinstance(s, Stream) else t.filter(s)
        return Closure(lambda x: w.and_then(self.b, apply(s, x), lambda: apply(t, x)))

    def compl(self, s: Value) -> Value:
        return Closure(lambda x: w.negate(self.b, apply(s, x)))

    def sdiff(self, s: Value, t: Value) -> Value:
        return self.inter(s, self.compl(t))


class Applicable(Type):
    """Bundled functions, such as embeddings, whose values can only be applied."""
