"""The type `SimpleGraph V`, and its values."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from itertools import combinations, islice
from math import comb
from random import Random
from typing import Any

from ..base import LeanType
from ..classes import instance
from ..core.types.algebra import Preordered
from ..core.types.tiers import Enumerated
from ..kleene import both
from ..registry import inline
from ..sets.finset_type import FinsetType, binary_subsets, in_order, subsets, values_by_size
from ..sets.unordered_pairs import Sym2Type
from ..traits import Size, Traits, declare_type
from ..values import PROBES, Undecided, Value, check_bits, check_items, for_all
from ..work import spend
from . import _graph_algorithms as algorithms

MAX_SAMPLED_VERTICES = 10
"""How many vertices of an infinite type a random graph may touch."""

Edge = frozenset[Value]


class Graph:
    """`adjacent` is symmetric and irreflexive. `edges`, if given, are all of them."""

    def __init__(
        self,
        vertices: LeanType,
        adjacent: Callable[[Value, Value], bool],
        edges: frozenset[Edge] | None = None,
    ) -> None:
        self.vertices = vertices
        self.adjacent = adjacent
        self.listed_edges = edges

    @classmethod
    def of_edges(cls, vertices: LeanType, edges: Iterable[Edge]) -> Graph:
        listed = frozenset(edges)
        return cls(vertices, lambda u, v: frozenset((u, v)) in listed, listed)

    def edges(self) -> frozenset[Edge]:
        if self.listed_edges is None:
            spend(8 * check_items(comb(self.vertices.cardinality(), 2)))
            pairs = combinations(self.vertices.values, 2)
            self.listed_edges = frozenset(frozenset(p) for p in pairs if self.adjacent(*p))
        return self.listed_edges

    @cached_property
    def index(self) -> dict[Value, int]:
        return {vertex: position for position, vertex in enumerate(self.vertices.values)}

    @cached_property
    def masks(self) -> list[int]:
        masks = [0] * len(self.index)
        for edge in self.edges():
            u, v = map(self.index.__getitem__, edge)
            masks[u] |= 1 << v
            masks[v] |= 1 << u
        return masks

    def vertices_in(self, mask: int) -> frozenset[Value]:
        return frozenset(self.vertices.values[index] for index in algorithms.indices(mask))

    def within(self, other: Graph) -> bool:
        if self.listed_edges is not None or self.vertices.finite:
            return for_all(self.edges(), lambda edge: other.adjacent(*edge))
        pairs = combinations(islice(self.vertices.elements(), PROBES), 2)
        if for_all(pairs, lambda pair: not self.adjacent(*pair) or other.adjacent(*pair)):
            raise Undecided("two infinite graphs were compared on a few vertices")
        return False

    def __eq__(self, other: Any) -> bool:
        return both(lambda: self.within(other), lambda: other.within(self))

    def __hash__(self) -> int:
        return hash(self.edges()) if self.vertices.finite else 0


def possible_edges(vertices: Iterable[Value]) -> Iterator[Edge]:
    """The edges among the first two vertices, then among the first three, and so on."""
    earlier: list[Value] = []
    for vertex in vertices:
        yield from (frozenset((other, vertex)) for other in earlier)
        earlier.append(vertex)


class GraphType(Preordered):
    head = "SimpleGraph"

    def __init__(self, vertices: LeanType) -> None:
        self.vertices = vertices
        self.args = (vertices,)

    @property
    def finite(self) -> bool:
        return self.vertices.finite

    @property
    def infinite(self) -> bool:
        return self.vertices.infinite

    def _of(self, edges: Iterable[Edge]) -> Graph:
        return Graph.of_edges(self.vertices, edges)

    def tier(self, size: int) -> Iterable[Value]:
        edges = possible_edges(values_by_size(self.vertices, size))
        return map(self._of, binary_subsets(edges, size))

    def elements(self) -> Iterator[Value]:
        if not self.finite:
            return super().elements()
        check_items(4 * comb(self.vertices.cardinality(), 2))
        return map(self._of, subsets(list(possible_edges(self.vertices.values))))

    def cardinality(self) -> int:
        pairs = comb(self.vertices.cardinality(), 2)
        check_bits(pairs)
        return 1 << pairs

    def sample(self, random: Random, size: int) -> Value:
        if self.finite:
            check_items(4 * comb(self.vertices.cardinality(), 2))
        touched = None if self.finite else min(size, MAX_SAMPLED_VERTICES)
        edges = possible_edges(islice(self.vertices.elements(), touched))
        density = random.random()
        return self._of(edge for edge in edges if random.random() < density)

    def shrink(self, value: Graph) -> Iterable[Value]:
        edges = value.listed_edges or frozenset()
        return (self._of(edges - {edge}) for edge in in_order(Sym2Type(self.vertices), edges))

    def show(self, value: Graph) -> str:
        with suppress(Undecided):
            edges = FinsetType(Sym2Type(self.vertices)).show(value.edges())
            return f"SimpleGraph.fromEdgeSet {edges}" if value.edges() else "⊥"
        return "(an infinite graph)"

    def bot(self) -> Graph:
        return self._of(())

    def top(self) -> Graph:
        return Graph(self.vertices, lambda u, v: u != v)

    def max(self, a: Graph, b: Graph) -> Graph:
        return Graph(self.vertices, lambda u, v: a.adjacent(u, v) or b.adjacent(u, v))

    def min(self, a: Graph, b: Graph) -> Graph:
        return Graph(self.vertices, lambda u, v: a.adjacent(u, v) and b.adjacent(u, v))

    def compl(self, a: Graph) -> Graph:
        return Graph(self.vertices, lambda u, v: u != v and not a.adjacent(u, v))

    def sdiff(self, a: Graph, b: Graph) -> Graph:
        return self.min(a, self.compl(b))

    def le(self, a: Graph, b: Graph) -> bool:
        return a.within(b)

    default = bot


declare_type("SimpleGraph (V : Type)", GraphType, traits=Traits(Size.LIKE_PARTS, inhabited=True))
instance("SimpleGraph V", "CompleteBooleanAlgebra")

inline(
    "SimpleGraph.Adj {V : Type} (self : SimpleGraph V) (u v : V) : Prop",
    "{self}.adjacent({u}, {v})",
)


class OnFiniteGraphs(Enumerated):
    """A type that depends on some graphs, and is finite if they are."""

    graphs: tuple[Graph, ...]

    @property
    def finite(self) -> bool:
        return all(graph.vertices.finite for graph in self.graphs)
