"""The types of functions, sets and permutations.

A function from a small `Fin n` to a small `Fin m` or to `Bool` packs into one vector. Any other
function on `Fin n` packs into the arena, and the rest have no packed form.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import permutations
from math import factorial

from ..code import lanes, memory
from ..code import words as w
from ..code.ir import LANES, WORD, Builder, Flag, NotLowered, Reg, TooWide, Word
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


_BLOCK = 5
"""The last five entries of a permutation run through their orders by table."""


def _block_orders() -> list[int]:
    return [lanes.as_word(order) for order in permutations(range(_BLOCK))]


class EquivType(Type):
    """Equivalences. Only those from a small `Fin n` to itself can be packed or listed."""

    def __init__(self, b: Builder, source: Type, target: Type) -> None:
        super().__init__(b)
        self.source, self.target = expect(source, Type), expect(target, Type)
        self.forward = FunctionType(b, lambda: source, lambda _: target)

    def size(self) -> Word:
        if not isinstance(self.source, FinType) or not isinstance(self.target, FinType):
            raise self._lacks("the layout")
        if not self.forward.is_table:
            raise TooWide("a permutation of more than 16 points")
        size, other = self.forward.narrowed_sizes()
        self.b.require(w.equal(self.b, size, other))
        return size

    @property
    def parts(self) -> tuple[str, ...]:
        if not (self.forward.is_table and isinstance(self.target, FinType)):
            raise self._lacks("the layout")
        return (LANES, LANES)

    @property
    def finite(self) -> bool:
        return self.source.finite

    def pack(self, value: Bijection) -> list[Word]:
        self.size()
        both = expect(value, Bijection).forward, value.backward
        return [part for function in both for part in self.forward.pack(function)]

    def unpack(self, parts: Iterator[Word]) -> Bijection:
        return Bijection(self.forward.unpack(parts), self.forward.unpack(parts))

    def equal(self, x: Bijection, y: Bijection) -> Flag:
        return self.forward.equal(x, y)

    def numeral(self, value: int) -> Bijection:
        if value != 1:
            raise self._lacks("a numeral")
        return IDENTITY

    def inv(self, x: Bijection) -> Bijection:
        return Bijection(expect(x, Bijection).backward, x.forward)

    def mul(self, x: Bijection, y: Bijection) -> Bijection:
        return composed(y, x)

    def elements(self) -> Stream:
        return Stream(
            self, self._each, size=lambda: w.factorial(self.b, self.size()), contains=lambda _: True
        )

    def _each(self, visit: Visit) -> None:
        """In lexicographic order: one shuffle a step, and a scalar step between blocks."""
        b, size = self.b, self.size()
        offset = lanes.low_bytes(b, b.op("sub", size, _BLOCK))
        in_block = b.test("sge", lanes.INDICES, offset)
        places = b.op("sub", lanes.INDICES, offset)
        count = b.constant_table(
            "factorials", lambda: [factorial(n) for n in range(8)], _at_most_block(b, size)
        )
        first = b.cell(lanes.INDICES)
        with b.loop(cost=factorial(_BLOCK)) as done:
            start, number = b.get(first), b.cell(0)
            with b.loop(cost=0) as block_done:
                index = b.get(number)
                order = lanes.from_halves(b, b.constant_table("orders", _block_orders, index), 0)
                moved = b.op("add", lanes.look_up(b, order, places), offset)
                vector = lanes.look_up(b, start, lanes.blend(b, in_block, moved, lanes.INDICES))
                backward = Closure(lambda i: Table(b, lanes.inverse(b, vector, size))(i))
                visit(Bijection(Table(b, vector), backward))
                b.set(number, b.op("add", index, 1))
                b.set(first, vector)
                b.jump_if(b.test("uge", b.op("add", index, 1), count), block_done)
            b.set(first, _successor(b, b.get(first), size, done))


def _at_most_block(b: Builder, size: Word) -> Word:
    return b.intrinsic("umin.i64", WORD, size, _BLOCK)


def _successor(b: Builder, vector: Reg, size: Word, exhausted: str) -> Reg:
    """The next permutation in lexicographic order. Jumps to the label after the last."""
    following = lanes.look_up(b, vector, lanes.literal([*range(1, lanes.COUNT), 0]))
    used = w.bits_below(b, size)
    rising = lanes.to_mask(b, b.test("ult", vector, following))
    rising = b.op("and", rising, b.op("lshr", used, 1))
    b.jump_if(w.equal(b, rising, 0), exhausted)
    pivot = b.op("sub", w.bit_length(b, rising), 1)
    entry = lanes.look_up(b, vector, pivot)
    larger = b.op("and", lanes.to_mask(b, b.test("ugt", vector, lanes.low_bytes(b, entry))), used)
    partner = b.op("sub", w.bit_length(b, larger), 1)
    swapped = lanes.with_entry(b, vector, pivot, lanes.look_up(b, vector, partner))
    swapped = lanes.with_entry(b, swapped, partner, entry)
    mirrored = b.op("sub", lanes.low_bytes(b, b.op("add", size, pivot)), lanes.INDICES)
    after = b.test("ugt", lanes.INDICES, lanes.low_bytes(b, pivot))
    return lanes.look_up(b, swapped, lanes.blend(b, after, mirrored, lanes.INDICES))


IDENTITY = Bijection(lambda x: x, lambda x: x)


def composed(first: Bijection, second: Bijection) -> Bijection:
    return Bijection(
        Closure(lambda x: second(first(x))), Closure(lambda x: first.backward(second.backward(x)))
    )
