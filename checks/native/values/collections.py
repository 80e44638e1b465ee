"""The types of lists, multisets and finite sets."""

from __future__ import annotations

from collections.abc import Hashable, Iterator

from ..code import words as w
from ..code.ir import WORD, Builder, Flag, Word
from .base import Type, Value, expect
from .numbers import FinType
from .streams import (
    Array,
    Bits,
    Chain,
    Indexed,
    Interval,
    Stream,
    Visit,
    distinct,
    empty,
    mask_of,
    single,
    stored,
)

MASK_BITS = 62
"""The largest set whose subsets are masks. Two to this power is still a word."""


class MultisetType(Type):
    def __init__(self, b: Builder, element: Type) -> None:
        super().__init__(b)
        self.element: Type = expect(element, Type)

    @property
    def parts(self) -> tuple[str, ...]:
        self.element.parts  # noqa: B018 - raises if the members have no layout
        return (WORD, WORD)

    @property
    def shape(self) -> Hashable:
        return type(self), self.element.shape

    @property
    def in_arena(self) -> bool:
        return True

    def pack(self, value: Stream) -> list[Word]:
        array = stored(self.element, expect(value, Stream))
        return [array.rows, array.count]

    def unpack(self, parts: Iterator[Word]) -> Stream:
        return Array(self.element, next(parts), w.within(next(parts), 0))

    def settle(self, value: Stream) -> Stream:
        if expect(value, Stream).cheap or self.b.in_lanes or not self.packable:
            return value
        return self.unpack(iter(self.pack(value)))

    def empty(self) -> Stream:
        return empty(self.element)

    def singleton(self, value: Value) -> Stream:
        return single(self.element, value)

    def insert(self, value: Value, rest: Stream) -> Stream:
        return Chain(self.element, self.singleton(value), rest)


class ListType(MultisetType):
    def equal(self, x: Stream, y: Stream) -> Flag:
        b, left, right = self.b, x.indexed(), y.indexed()
        positions = Interval(Type(b), 0, left.count)
        return w.and_then(
            b,
            w.equal(b, left.count, right.count),
            lambda: positions.all(lambda i: self.element.equal(left.at(i), right.at(i))),
        )

    def append(self, x: Stream, y: Stream) -> Stream:
        return Chain(self.element, x, y)

    def insert(self, value: Value, rest: Stream) -> Stream:
        raise self._lacks("insert")


class FinsetType(MultisetType):
    """A mask if its members are of a small `Fin n`; otherwise rows, with an index if they can."""

    @property
    def masked(self) -> bool:
        return isinstance(self.element, FinType) and self.b.width <= MASK_BITS

    @property
    def parts(self) -> tuple[str, ...]:
        if self.masked:
            return (WORD,)
        return super().parts if self.element.in_arena else (*super().parts, WORD)

    @property
    def in_arena(self) -> bool:
        return not self.masked

    @property
    def finite(self) -> bool:
        return self.element.finite

    def _universe(self) -> Interval:
        limit = min(self.b.width, MASK_BITS)
        return Interval(self.element, 0, expect(self.element, FinType).narrowed(limit))

    def mask(self, value: Stream) -> Word:
        self._universe()
        return mask_of(expect(value, Stream), min(self.b.width, MASK_BITS))

    def of_mask(self, mask: Word) -> Stream:
        return Bits(self._universe(), w.within(mask, 0))

    def pack(self, value: Stream) -> list[Word]:
        if self.masked:
            return [self.mask(value)]
        if self.element.in_arena:
            return super().pack(value)
        array = value
        if not (
            isinstance(array, Array)
            and array.index is not None
            and array.element.shape == self.element.shape
        ):
            array = expect(distinct(self.element, expect(value, Stream)), Array)
        return [array.rows, array.count, expect(array.index, Word)]

    def unpack(self, parts: Iterator[Word]) -> Stream:
        if self.masked:
            return self.of_mask(next(parts))
        if self.element.in_arena:
            return super().unpack(parts)
        return Array(self.element, next(parts), w.within(next(parts), 0), next(parts))

    def of_members(self, *streams: Stream) -> Stream:
        """The set of all that these streams hold."""
        if not self.masked:
            return distinct(self.element, *streams)
        mask: Word = 0
        for stream in streams:
            mask = w.bitwise(self.b, "or", mask, self.mask(stream))
        return self.of_mask(mask)

    def _complement(self, value: Stream) -> Word:
        return self.b.op("xor", self.mask(value), -1)

    def equal(self, x: Stream, y: Stream) -> Flag:
        b = self.b
        if self.masked:
            return w.equal(b, self.mask(x), self.mask(y))
        return w.and_then(b, w.equal(b, x.size(), y.size()), lambda: self.subset(x, y))

    def subset(self, x: Stream, y: Stream) -> Flag:
        if self.masked:
            return w.equal(self.b, self.mask(self.sdiff(x, y)), 0)
        return x.all(self._searchable(y))

    le = subset

    def _searchable(self, value: Stream) -> Stream:
        return value if value.known_contains else self.settle(value)

    def insert(self, value: Value, rest: Stream) -> Stream:
        return self.union(self.singleton(value), rest)

    def union(self, x: Stream, y: Stream) -> Stream:
        return self.of_members(x, y)

    def inter(self, x: Stream, y: Stream) -> Stream:
        if self.masked:
            return self.of_mask(w.bitwise(self.b, "and", self.mask(x), self.mask(y)))
        return x.filter(self._searchable(y))

    def sdiff(self, x: Stream, y: Stream) -> Stream:
        if self.masked:
            return self.of_mask(w.bitwise(self.b, "and", self.mask(x), self._complement(y)))
        removed = self._searchable(y)
        return x.filter(lambda value: w.negate(self.b, removed(value)))

    def compl(self, x: Stream) -> Stream:
        return self.sdiff(self.element.elements(), x)

    def elements(self) -> Stream:
        return self.subsets(self.element.elements())

    def _selection(self, whole: Stream) -> tuple[Indexed, Word]:
        """Members by number, and the mask of those that are in the set."""
        if self.masked:
            return self._universe(), self.mask(whole)
        base = whole.indexed()
        self.b.require(w.less_or_equal(self.b, base.count, MASK_BITS))
        return base, w.bits_below(self.b, base.count)

    def subsets(self, whole: Stream) -> Stream:
        b = self.b

        def each(visit: Visit) -> None:
            base, available = self._selection(whole)
            current = b.cell(0)
            with b.loop() as done:
                mask = b.get(current, 0, w.high(available))
                visit(Bits(base, mask))
                b.jump_if(w.equal(b, mask, available), done)
                b.set(current, b.op("and", b.op("sub", mask, available), available))

        return Stream(
            self,
            each,
            size=lambda: w.power(b, 2, whole.size()),
            contains=lambda value: self.subset(value, whole),
        )

    def subsets_of_size(self, size: Word, whole: Stream) -> Stream:
        b = self.b

        def each(visit: Visit) -> None:
            base = whole.indexed()
            b.require(w.less_or_equal(b, base.count, MASK_BITS))
            with b.when(w.less_or_equal(b, size, base.count)):
                current, end = b.cell(w.bits_below(b, size)), w.bit(b, base.count)
                with b.loop() as done:
                    mask = b.get(current, 0)
                    b.jump_unless(w.less(b, mask, end), done)
                    visit(Bits(base, mask))
                    b.jump_if(w.equal(b, mask, 0), done)
                    b.set(current, _next_of_equal_weight(b, mask))

        def contains(value: Stream) -> Flag:
            return w.conjoin(b, w.equal(b, value.size(), size), self.subset(value, whole))

        return Stream(self, each, size=lambda: w.choose(b, whole.size(), size), contains=contains)


def _next_of_equal_weight(b: Builder, mask: Word) -> Word:
    """The next larger mask with as many bits set."""
    carried = b.op("add", mask, b.op("and", mask, b.op("sub", 0, mask)))
    moved = b.op("lshr", b.op("xor", mask, carried), 2)
    return b.op("or", carried, w.shift_right(b, moved, w.lowest_bit(b, mask)))
