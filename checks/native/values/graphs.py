"""Simple graphs. One on up to 16 vertices packs into two vectors, the halves of its rows."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from ..code import lanes
from ..code import words as w
from ..code.ir import LANES, Builder, Flag, Reg, TooWide, Word, type_of
from .base import Type, Value, expect
from .collections import FinsetType
from .numbers import FinType
from .streams import Stream, Visit

MAX_LISTED_VERTICES = 11
"""The graphs on this many vertices can still be counted in a word."""


@dataclass(eq=False)
class Graph:
    adjacent: Callable[[Value, Value], Flag]
    neighbours: Callable[[Value], Stream]


def _edge_ends() -> list[int]:
    return [lanes.as_word([u, v]) for v in range(MAX_LISTED_VERTICES + 1) for u in range(v)]


class GraphType(Type):
    def __init__(self, b: Builder, vertices: Type) -> None:
        super().__init__(b)
        self.vertices: Type = expect(vertices, Type)
        self.sets = FinsetType(b, vertices)

    @property
    def parts(self) -> tuple[str, ...]:
        if not isinstance(self.vertices, FinType) or self.b.width != lanes.COUNT:
            raise self._lacks("the layout")
        return (LANES, LANES)

    @property
    def finite(self) -> bool:
        return self.vertices.finite

    def size(self) -> Word:
        if self.b.width != lanes.COUNT:
            raise TooWide("a graph on more than 16 vertices")
        return expect(self.vertices, FinType).narrowed(lanes.COUNT)

    def of_relation(self, adjacent: Callable[[Value, Value], Flag]) -> Graph:
        """The relation has to be symmetric and irreflexive."""
        return Graph(adjacent, lambda u: self.vertices.elements().filter(lambda v: adjacent(u, v)))

    def _of_rows(self, low: Reg, high: Reg) -> Graph:
        b = self.b

        def row(u: Word) -> Word:
            upper = b.op("shl", lanes.look_up(b, high, w.word(u)), 8)
            return b.op("or", lanes.look_up(b, low, u), upper, 0, 0xFFFF)

        def adjacent(u: Word, v: Word) -> Flag:
            return w.has_bit(b, row(v), u) if type_of(u) == LANES else w.has_bit(b, row(u), v)

        return Graph(adjacent, lambda u: self.sets.of_mask(row(u)))

    def pack(self, value: Graph) -> list[Word]:
        b = self.b
        halves = [b.cell(lanes.low_bytes(b, 0)) for _ in range(2)]
        with w.counting(b, 0, self.size()) as u:
            row = self.sets.mask(expect(value, Graph).neighbours(u))
            for half, byte in zip(halves, (row, b.op("lshr", row, 8)), strict=True):
                b.set(half, lanes.with_entry(b, b.get(half), u, byte))
        return [b.get(half) for half in halves]

    def unpack(self, parts: Iterator[Word]) -> Graph:
        self.size()
        return self._of_rows(expect(next(parts), Reg), expect(next(parts), Reg))

    def le(self, x: Graph, y: Graph) -> Flag:
        return self.vertices.elements().all(
            lambda u: x.neighbours(u).all(lambda v: y.adjacent(u, v))
        )

    def equal(self, x: Graph, y: Graph) -> Flag:
        return w.and_then(self.b, self.le(x, y), lambda: self.le(y, x))

    def bot(self) -> Graph:
        return self.of_relation(lambda u, v: False)

    def top(self) -> Graph:
        return self.compl(self.bot())

    def compl(self, x: Graph) -> Graph:
        b, same = self.b, self.vertices.equal
        return self.of_relation(
            lambda u, v: w.negate(b, w.disjoin(b, same(u, v), x.adjacent(u, v)))
        )

    def elements(self) -> Stream:
        each = self.extensions(0, 0).each
        return Stream(self, each, size=lambda: self._count(0), contains=lambda _: True)

    def _pairs(self, size: Word) -> Word:
        return w.divide(self.b, w.multiply(self.b, size, w.monus(self.b, size, 1)), 2)

    def _count(self, first: Word) -> Word:
        return w.power(self.b, 2, w.monus(self.b, self._pairs(self.size()), self._pairs(first)))

    def extensions(self, mask: Word, first: Word) -> Stream:
        """The graphs that have the edges of a mask among their first so many vertices."""
        b = self.b

        def each(visit: Visit) -> None:
            size, zeros = self.size(), lanes.low_bytes(b, 0)
            b.require(b.test("ule", size, MAX_LISTED_VERTICES))
            halves = [b.cell(zeros), b.cell(zeros)]

            def toggle(edge: Word) -> None:
                ends = b.constant_table("ends", _edge_ends, edge)
                u, v = b.op("and", ends, 255), b.op("lshr", ends, 8)
                for shift, half in zip((0, 8), halves, strict=True):
                    change = lanes.with_entry(b, zeros, u, b.op("lshr", w.bit(b, v), shift))
                    change = lanes.with_entry(b, change, v, b.op("lshr", w.bit(b, u), shift))
                    b.set(half, b.op("xor", b.get(half), change))

            if mask != 0:
                with w.each_bit(b, mask) as edge:
                    toggle(edge)
            # In the order of a Gray code, so that each step changes one edge.
            with w.counting(b, 0, self._count(first)) as number:
                visit(self._of_rows(*map(b.get, halves)))
                toggle(b.op("add", self._pairs(first), w.lowest_bit(b, b.op("add", number, 1))))

        return Stream(self, each)
