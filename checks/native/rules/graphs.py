"""Simple graphs: adjacency, degrees, cliques and connectedness."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..code import words as w
from ..code.ir import Flag, Word
from ..values.base import Type, Value, apply, expect
from ..values.collections import FinsetType
from ..values.data import TupleType
from ..values.graphs import Graph, GraphType
from ..values.numbers import FinType, NatType
from ..values.streams import Interval, Stream, Visit
from .finsets import reduce
from .table import rule, rules

if TYPE_CHECKING:
    from ..lowering import Lowering

MAX_CLIQUE = 8
"""A clique of a known size up to this is looked for by that many nested loops."""


class Edges(Type):
    """`Sym2`, whose values can only be counted."""


@rule("SimpleGraph.fromRel")
def from_relation(lo: Lowering, V: Type, related: Value) -> Graph:
    b = lo.b

    def adjacent(u: Value, v: Value) -> Flag:
        return w.and_then(
            b,
            w.negate(b, V.equal(u, v)),
            lambda: w.or_else(b, apply(related, u, v), lambda: apply(related, v, u)),
        )

    return GraphType(b, V).of_relation(adjacent)


@rule("SimpleGraph.edgeFinset")
def edges(lo: Lowering, V: Type, G: Graph) -> Stream:
    """Each edge is a pair in increasing order."""
    b, pair = lo.b, TupleType(lo.b, [V, V], is_product=False)

    def later(u: Word) -> Stream:
        return G.neighbours(u).filter(lambda v: w.less(b, u, v)).map(pair, lambda v: (u, v))

    def count() -> Word:
        return w.divide(b, _over_degrees(lo, V, G, "add", 0), 2)

    return Stream(pair, expect(V, FinType).elements().flat_map(pair, later).each, size=count)


def _over_degrees(lo: Lowering, V: Type, G: Graph, name: str, start: Word) -> Word:
    return reduce(NatType(lo.b), name, start, V.elements(), lambda v: G.neighbours(v).size())


@rule("SimpleGraph.cliqueFinset")
def cliques(lo: Lowering, V: Type, G: Graph, size: Word) -> Stream:
    b, sets = lo.b, FinsetType(lo.b, expect(V, FinType))
    if not sets.masked or not isinstance(size, int) or size > MAX_CLIQUE:
        return sets.subsets_of_size(size, V.elements()).filter(
            lambda s: s.all(
                lambda u: s.all(lambda v: w.disjoin(b, V.equal(u, v), G.adjacent(u, v)))
            )
        )

    def extend(visit: Visit, chosen: Word, available: Word, missing: int) -> None:
        if missing == 0:
            visit(sets.of_mask(chosen))
            return
        with w.each_bit(b, available) as v:
            earlier = w.bitwise(b, "and", available, w.bits_below(b, v))
            common = w.bitwise(b, "and", earlier, sets.mask(G.neighbours(v)))
            extend(visit, b.op("or", chosen, w.bit(b, v)), common, missing - 1)

    return Stream(sets, lambda visit: extend(visit, 0, sets.mask(V.elements()), size))


def _component(lo: Lowering, V: Type, G: Graph, start: Word) -> Word:
    """The mask of the vertices that can be reached from one."""
    b, sets = lo.b, FinsetType(lo.b, expect(V, FinType))
    reached, visited = b.cell(w.bit(b, start)), b.cell(0)
    with b.loop() as done:
        waiting = b.op("xor", b.get(reached), b.get(visited))
        b.jump_if(w.equal(b, waiting, 0), done)
        v = w.lowest_bit(b, waiting)
        b.set(visited, b.op("or", b.get(visited), w.bit(b, v)))
        b.set(reached, b.op("or", b.get(reached), sets.mask(G.neighbours(v))))
    return b.get(reached, 0)


@rule("SimpleGraph.Connected")
def is_connected(lo: Lowering, V: Type, G: Graph) -> Flag:
    b, size = lo.b, expect(V, FinType).size()
    return w.and_then(
        b, w.less(b, 0, size), lambda: w.equal(b, w.count_bits(b, _component(lo, V, G, 0)), size)
    )


@rule("SimpleGraph.IsAcyclic")
def is_acyclic(lo: Lowering, V: Type, G: Graph) -> Flag:
    """A forest has one edge for each vertex that is not the first of its component."""
    b = lo.b
    later = Interval(NatType(b), 0, expect(V, FinType).size()).filter(
        lambda v: w.less(b, w.lowest_bit(b, _component(lo, V, G, v)), v)
    )
    return w.equal(b, edges(lo, V, G).size(), later.size())


@rule("SimpleGraph.IsTree")
def is_tree(lo: Lowering, V: Type, G: Graph) -> Flag:
    b = lo.b
    sparse = w.equal(b, w.add(b, edges(lo, V, G).size(), 1), expect(V, FinType).size())
    return w.and_then(b, sparse, lambda: is_connected(lo, V, G))


rules(
    {
        "SimpleGraph": lambda lo, V: GraphType(lo.b, V),
        "Sym2": lambda lo, V: Edges(lo.b),
        "SimpleGraph.mk": lambda lo, V, related, symm, loopless: GraphType(lo.b, V).of_relation(
            lambda u, v: apply(related, u, v)
        ),
        "SimpleGraph.Adj": lambda lo, V, G, u, v: expect(G, Graph).adjacent(u, v),
        "SimpleGraph.neighborFinset SimpleGraph.neighborSet": lambda lo, V, G, v: G.neighbours(v),
        "SimpleGraph.degree": lambda lo, V, G, v: G.neighbours(v).size(),
        "SimpleGraph.maxDegree": lambda lo, V, G: _over_degrees(lo, V, G, "max", 0),
        "SimpleGraph.minDegree": lambda lo, V, G: _over_degrees(
            lo, V, G, "min", expect(V, FinType).size()
        ),
        "SimpleGraph.CliqueFree": lambda lo, V, G, n: cliques(lo, V, G, n).all(lambda _: False),
        "SimpleGraph.Reachable": lambda lo, V, G, u, v: w.has_bit(
            lo.b, _component(lo, V, G, w.word(u)), v
        ),
        "SimpleGraph.Preconnected": lambda lo, V, G: w.disjoin(
            lo.b, w.equal(lo.b, expect(V, FinType).size(), 0), is_connected(lo, V, G)
        ),
    }
)
