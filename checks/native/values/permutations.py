"""Equivalences. A permutation of a small `Fin n` packs into two vectors: itself and its inverse."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import permutations
from math import factorial

from ..code import lanes
from ..code import words as w
from ..code.ir import LANES, WORD, Builder, Flag, Reg, TooWide, Word
from .base import Bijection, Closure, Type, expect
from .functions import FunctionType, Table
from .numbers import FinType
from .streams import Stream, Visit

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
