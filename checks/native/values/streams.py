"""Lists, multisets and finite sets, as loops that are emitted where they are consumed."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial, reduce
from typing import Any, TypeAlias

from ..code import lanes, memory
from ..code import words as w
from ..code.ir import Flag, NotLowered, Word
from .base import Type, Value, apply

Visit: TypeAlias = Callable[[Value], None]
Test: TypeAlias = Callable[[Value], Flag]


class Stream:
    """A collection. `each` emits a loop over it; the other parts are shortcuts, where known."""

    cheap = False
    """Whether running it again costs no more than reading a stored copy."""

    def __init__(
        self,
        element: Type,
        each: Callable[[Visit], None],
        *,
        size: Callable[[], Word] | None = None,
        contains: Test | None = None,
    ) -> None:
        self.element = element
        self.b = element.b
        self.each = each
        self.known_size = size
        self.known_contains = contains

    def __call__(self, value: Value) -> Flag:
        """As a set, a collection is its membership test."""
        if self.known_contains:
            return self.known_contains(value)
        return self.any(lambda member: self.element.equal(member, value))

    def size(self) -> Word:
        if self.known_size:
            return self.known_size()
        b = self.b
        count = b.cell(0)
        with memory.scratch(b):
            self.each(lambda _: b.set(count, b.op("add", b.get(count), 1)))
        return b.get(count, 0)

    def test(self, holds: Test, value: Value) -> Flag:
        with memory.scratch(self.b):
            return w.flag(apply(holds, value))

    def any(self, holds: Test) -> Flag:
        b = self.b
        if (mask := self.mask_where(holds)) is not None:
            return w.negate(b, w.equal(b, mask, 0))
        found = b.cell(True)
        with memory.scratch(b), b.block() as end:
            self.each(lambda value: b.jump_if(self.test(holds, value), end))
            b.set(found, False)
        return b.get(found)

    def all(self, holds: Test) -> Flag:
        return w.negate(self.b, self.any(lambda value: w.negate(self.b, apply(holds, value))))

    def mask_where(self, holds: Test) -> Word | None:
        """The members of a set of `Fin n` that pass a test, if all can be tested side by side."""
        return None

    def filter(self, holds: Test) -> Stream:
        b = self.b
        if (mask := self.mask_where(holds)) is not None:
            return Bits(Interval(self.element, 0, lanes.COUNT), mask)

        def each(visit: Visit) -> None:
            def visit_if(value: Value) -> None:
                with b.when(self.test(holds, value)):
                    visit(value)

            self.each(visit_if)

        def contains(value: Value) -> Flag:
            return w.and_then(b, self(value), lambda: apply(holds, value))

        return Stream(self.element, each, contains=contains)

    def map(self, element: Type, change: Callable[[Value], Value]) -> Stream:
        def each(visit: Visit) -> None:
            self.each(lambda value: visit(apply(change, value)))

        return Stream(element, each, size=self.known_size)

    def flat_map(self, element: Type, inner: Callable[[Value], Stream]) -> Stream:
        return Stream(element, lambda visit: self.each(lambda value: inner(value).each(visit)))

    def indexed(self) -> Indexed:
        return stored(self.element, self)


class Indexed(Stream):
    """A collection whose members can be reached by number."""

    cheap = True

    def __init__(self, element: Type, count: Word, at: Callable[[Word], Value]) -> None:
        super().__init__(element, self._each, size=lambda: count)
        self.count = count
        self._at = at

    def _each(self, visit: Visit) -> None:
        with w.counting(self.b, 0, self.count) as index:
            visit(self._at(index))

    def at(self, index: Word) -> Value:
        self.b.require(self.b.test("ult", w.word(index), self.count))
        return self._at(index)

    def position(self, value: Value) -> Word:
        """The number of the first member equal to this one, or a number that none has."""
        b = self.b
        found = b.cell(-1)
        with b.block() as end:
            with w.counting(b, 0, self.count) as index:
                b.set(found, index)
                b.jump_if(self.element.equal(self._at(index), value), end)
            b.set(found, -1)
        return b.get(found)

    def slice(self, start: Word, count: Word) -> Indexed:
        return Indexed(self.element, count, lambda i: self.at(w.add(self.b, start, i)))

    def indexed(self) -> Indexed:
        return self


class Interval(Indexed):
    """The numbers from `start` up to but not including `stop`."""

    def __init__(self, element: Type, start: Word, stop: Word) -> None:
        b = element.b
        super().__init__(element, w.monus(b, stop, start), lambda i: self._number(i))
        self.start, self.stop = w.word(start), w.word(stop)
        self.known_contains = lambda x: w.conjoin(
            b, w.less_or_equal(b, start, x), w.less(b, x, stop)
        )

    def _number(self, index: Word) -> Word:
        number = index if self.start == 0 else self.b.op("add", self.start, index)
        return w.within(number, w.low(self.start), max(w.high(self.stop) - 1, w.low(self.start)))

    def _each(self, visit: Visit) -> None:
        with w.counting(self.b, self.start, self.stop) as number:
            visit(number)

    def position(self, value: Value) -> Word:
        return w.subtract(self.b, w.word(value), self.start)

    def mask(self, limit: int) -> Word:
        b = self.b
        below = w.bits_below(b, w.at_most(b, self.stop, limit))
        if self.start == 0:
            return below
        skipped = w.bits_below(b, w.minimum(b, self.start, limit))
        return w.bitwise(b, "and", below, b.op("xor", skipped, -1))

    def mask_where(self, holds: Test) -> Word | None:
        return _mask_where(self.element, lambda: self.mask(lanes.COUNT), holds)


class Bits(Stream):
    """Some of the first 63 members of `base`, chosen by a mask."""

    cheap = True

    def __init__(self, base: Indexed, mask: Word) -> None:
        b = base.b
        super().__init__(
            base.element, self._each, size=lambda: w.count_bits(b, mask), contains=self._contains
        )
        self.base, self.mask = base, mask

    @property
    def direct(self) -> bool:
        """Whether bit `i` stands for the value `i` of a `Fin n`."""
        return isinstance(self.base, Interval) and self.base.start == 0 and is_fin(self.element)

    def _each(self, visit: Visit) -> None:
        with w.each_bit(self.b, self.mask) as index:
            visit(index if self.direct else self.base.at(index))

    def _contains(self, value: Value) -> Flag:
        b = self.b
        if self.direct:
            if b.in_lanes:
                _narrowed(self.element)
            return w.has_bit(b, self.mask, value)
        position = w.word(self.base.position(value))
        return w.conjoin(b, b.test("ult", position, 63), w.has_bit(b, self.mask, position))

    def mask_where(self, holds: Test) -> Word | None:
        return _mask_where(self.element, lambda: self.mask, holds) if self.direct else None


def is_fin(type: Type) -> bool:
    return hasattr(type, "narrowed")


def _narrowed(fin: Any) -> None:
    fin.narrowed(lanes.COUNT)


def _mask_where(element: Type, members: Callable[[], Word], holds: Test) -> Word | None:
    if not is_fin(element):
        return None
    b = element.b

    def emit() -> Word:
        _narrowed(element)
        passing = lanes.to_mask(b, w.flag(apply(holds, lanes.INDICES)))
        return w.bitwise(b, "and", passing, members())

    return lanes.side_by_side(b, emit)


def mask_of(stream: Stream, limit: int) -> Word:
    """The bit mask of a set of `Fin n`, where `n` is within the limit."""
    b = stream.b
    if isinstance(stream, Bits) and stream.direct:
        return stream.mask
    if isinstance(stream, Interval):
        return stream.mask(limit)
    mask = b.cell(0)
    stream.each(lambda value: b.set(mask, b.op("or", b.get(mask), w.bit(b, value))))
    return b.get(mask, 0)


class Array(Indexed):
    """Packed rows in the arena. With an `index`, they are distinct and quick to find."""

    def __init__(self, element: Type, rows: Word, count: Word, index: Word | None = None) -> None:
        super().__init__(element, count, self._row)
        self.rows, self.index = rows, index
        self.width = memory.row_words(element.parts)
        if index is not None:
            self.known_contains = lambda value: w.less(self.b, -1, self.position(value))

    def _row(self, number: Word) -> Value:
        b = self.b
        start = b.op("mul", number, self.width)
        return self.element.unpack(iter(memory.load_row(b, self.rows, start, self.element.parts)))

    def position(self, value: Value) -> Word:
        if self.index is None:
            return super().position(value)
        return memory.find_row(self.b, self.index, self.rows, self.element.pack(value))

    def slice(self, start: Word, count: Word) -> Indexed:
        b = self.b
        b.require(b.test("ule", start, self.count))
        b.require(b.test("ule", count, b.op("sub", self.count, start)))
        rows = b.op("add", self.rows, b.op("mul", start, 8 * self.width))
        return Array(self.element, rows, count)


def collect(element: Type, *streams: Stream) -> Array:
    """A fresh array of the members of these streams, one after another."""
    b = element.b
    streams = _flattened(streams)
    capacity = None
    if all(stream.cheap for stream in streams):
        capacity = reduce(partial(w.add, b), (stream.size() for stream in streams), 0)
    rows = memory.Rows(b, memory.row_words(element.parts), capacity)
    for stream in streams:
        stream.each(lambda value: rows.add(element.pack(value)))
    return Array(element, *rows.done())


def stored(element: Type, stream: Stream) -> Array:
    if isinstance(stream, Array) and stream.element.shape == element.shape:
        return stream
    return collect(element, stream)


def distinct(element: Type, *streams: Stream) -> Stream:
    """The members of these streams, without repeats."""
    b = element.b
    if element.in_arena:
        raise NotLowered("a set of values that are not of one size")
    array = collect(element, *streams)
    count, index = memory.index_rows(b, array.rows, array.count, array.width)
    return Array(element, array.rows, count, index)


def single(element: Type, value: Value) -> Stream:
    stream = Stream(element, lambda visit: visit(value), size=lambda: 1)
    stream.known_contains = lambda other: element.equal(other, value)
    stream.cheap = True
    return stream


def empty(element: Type) -> Stream:
    stream = Stream(element, lambda _: None, size=lambda: 0, contains=lambda _: False)
    stream.cheap = True
    return stream


class Chain(Stream):
    """One stream after another. Its consumer is emitted once, over a stored copy."""

    def __init__(self, element: Type, *streams: Stream) -> None:
        super().__init__(element, lambda visit: self.indexed().each(visit), contains=self._contains)
        self.streams = _flattened(streams)

    def _contains(self, value: Value) -> Flag:
        found: Flag = False
        for stream in self.streams:
            found = w.or_else(self.b, found, partial(stream, value))
        return found


def _flattened(streams: tuple[Stream, ...]) -> tuple[Stream, ...]:
    return tuple(part for s in streams for part in (s.streams if isinstance(s, Chain) else (s,)))
