"""Simple graphs: the value, its type, and the ways to build one."""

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
from ..core.types import FinType, ProdType, SigmaType, SubtypeType, SumType
from ..registry import alias, define, inline
from ..sets.finset_type import FinsetType, binary_subsets, in_order, subsets, values_by_size
from ..sets.set_values import LeanSet
from ..sets.unordered_pairs import Sym2Type
from ..traits import Size, Traits, declare_type
from ..values import PROBES, Function, Undecided, Value, check_bits, check_items, for_all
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
            check_items(comb(self.vertices.cardinality(), 2))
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
        return for_all(((self, other), (other, self)), lambda pair: pair[0].within(pair[1]))

    def __hash__(self) -> int:
        return hash(self.edges()) if self.vertices.finite else 0


def possible_edges(vertices: Iterable[Value]) -> Iterator[Edge]:
    """The edges among the first two vertices, then among the first three, and so on."""
    earlier: list[Value] = []
    for vertex in vertices:
        yield from (frozenset((other, vertex)) for other in earlier)
        earlier.append(vertex)


class GraphType(LeanType):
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

    def lt(self, a: Graph, b: Graph) -> bool:
        return a.within(b) and not b.within(a)

    default = bot


declare_type("SimpleGraph (V : Type)", GraphType, traits=Traits(Size.LIKE_PARTS, inhabited=True))
instance("SimpleGraph V", "CompleteBooleanAlgebra")

inline(
    "SimpleGraph.Adj {V : Type} (self : SimpleGraph V) (u v : V) : Prop",
    "{self}.adjacent({u}, {v})",
)
alias("SimpleGraph.completeGraph (V : Type) : SimpleGraph V", "(⊤ : SimpleGraph V)")
alias("SimpleGraph.emptyGraph (V : Type) : SimpleGraph V", "(⊥ : SimpleGraph V)")


@define(
    "SimpleGraph.mk {V : Type} (Adj : V → V → Prop) (symm : ∀ u v, Adj u v → Adj v u := by aesop)"
    " (loopless : ∀ u, ¬ Adj u u := by aesop) : SimpleGraph V"
)
def make_graph(V: LeanType, Adj: Function) -> Graph:
    return Graph(V, lambda u, v: Adj(u)(v))


@define("SimpleGraph.fromRel {V : Type} (r : V → V → Prop) : SimpleGraph V")
def from_relation(V: LeanType, r: Function) -> Graph:
    return Graph(V, lambda u, v: u != v and (r(u)(v) or r(v)(u)))


@define("SimpleGraph.fromEdgeSet {V : Type} (s : Set (Sym2 V)) : SimpleGraph V")
def from_edge_set(V: LeanType, s: LeanSet) -> Graph:
    if s.listed:
        return Graph.of_edges(V, (edge for edge in s.members() if len(edge) == 2))
    return Graph(V, lambda u, v: u != v and s.contains(frozenset((u, v))))


@define("SimpleGraph.edge {V : Type} (s t : V) : SimpleGraph V")
def single_edge(V: LeanType, s: Value, t: Value) -> Graph:
    return Graph.of_edges(V, [frozenset((s, t))] if s != t else [])


@define("SimpleGraph.deleteEdges {V : Type} (G : SimpleGraph V) (s : Set (Sym2 V)) : SimpleGraph V")
def delete_edges(V: LeanType, G: Graph, s: LeanSet) -> Graph:
    return GraphType(V).sdiff(G, from_edge_set(V, s))


def members_type(s: LeanSet) -> LeanType:
    """A set as a type. Its members keep the order that they have in a finite carrier."""
    within = (
        None if s.element.finite or s.candidates() is None else in_order(s.element, s.members())
    )
    return SubtypeType(s.element, s.contains, within)


@define(
    "SimpleGraph.induce {V : Type} (s : Set V) (G : SimpleGraph V) : SimpleGraph {v : V // v ∈ s}"
)
def induce(s: LeanSet, G: Graph) -> Graph:
    return Graph(members_type(s), G.adjacent)


@define("protected SimpleGraph.comap {V W : Type} (f : V → W) (G : SimpleGraph W) : SimpleGraph V")
def pull_back(V: LeanType, f: Function, G: Graph) -> Graph:
    return Graph(V, lambda u, v: G.adjacent(f(u), f(v)))


@define("protected SimpleGraph.map {V W : Type} (f : V → W) (G : SimpleGraph V) : SimpleGraph W")
def push_forward(W: LeanType, f: Function, G: Graph) -> Graph:
    images = (frozenset(map(f, edge)) for edge in G.edges())
    return Graph.of_edges(W, (edge for edge in images if len(edge) == 2))


@define(
    "SimpleGraph.spanningCoe {V : Type} {s : Set V} (G : SimpleGraph {v : V // v ∈ s})"
    " : SimpleGraph V"
)
def on_whole_type(V: LeanType, G: Graph) -> Graph:
    return Graph.of_edges(V, G.edges())


@define("SimpleGraph.completeMultipartiteGraph {ι : Type} (V : ι → Type) : SimpleGraph (Sigma V)")
def complete_multipartite_graph(ι: LeanType, V: Function) -> Graph:
    return Graph(SigmaType(ι, V), lambda u, v: u[0] != v[0])


@define("SimpleGraph.cycleGraph (n : ℕ) : SimpleGraph (Fin n)")
def cycle_graph(n: int) -> Graph:
    return Graph(FinType(n), lambda u, v: u != v and 1 in ((u - v) % n, (v - u) % n))


@define("SimpleGraph.pathGraph (n : ℕ) : SimpleGraph (Fin n)")
def path_graph(n: int) -> Graph:
    return Graph(FinType(n), lambda u, v: abs(u - v) == 1)


@define("SimpleGraph.starGraph {V : Type} (r : V) : SimpleGraph V")
def star_graph(V: LeanType, r: Value) -> Graph:
    return Graph(V, lambda u, v: u != v and r in (u, v))


@define("SimpleGraph.turanGraph (n r : ℕ) : SimpleGraph (Fin n)")
def turan_graph(n: int, r: int) -> Graph:
    return Graph(FinType(n), lambda u, v: (u - v) % r != 0 if r else u != v)


@define("completeBipartiteGraph (V W : Type) : SimpleGraph (Sum V W)")
def complete_bipartite_graph(V: LeanType, W: LeanType) -> Graph:
    return Graph(SumType(V, W), lambda u, v: u.constructor != v.constructor)


@define(
    "SimpleGraph.boxProd {α β : Type} (G : SimpleGraph α) (H : SimpleGraph β) : SimpleGraph (α × β)"
)
def box_product(α: LeanType, β: LeanType, G: Graph, H: Graph) -> Graph:
    def adjacent(x: Value, y: Value) -> bool:
        return G.adjacent(x[0], y[0]) if x[1] == y[1] else x[0] == y[0] and H.adjacent(x[1], y[1])

    return Graph(ProdType(α, β), adjacent)


@define(
    "protected SimpleGraph.sum {V W : Type} (G : SimpleGraph V) (H : SimpleGraph W)"
    " : SimpleGraph (Sum V W)"
)
def disjoint_sum(V: LeanType, W: LeanType, G: Graph, H: Graph) -> Graph:
    def adjacent(x: Value, y: Value) -> bool:
        side = G if x.constructor == "Sum.inl" else H
        return x.constructor == y.constructor and side.adjacent(*x.fields, *y.fields)

    return Graph(SumType(V, W), adjacent)


@define("SimpleGraph.edgeSet {V : Type} (G : SimpleGraph V) : Set (Sym2 V)")
def edge_set(V: LeanType, G: Graph) -> LeanSet:
    return LeanSet(Sym2Type(V), lambda edge: len(edge) == 2 and G.adjacent(*edge), G.edges)


@define(
    "SimpleGraph.lineGraph {V : Type} (G : SimpleGraph V)"
    " : SimpleGraph {e : Sym2 V // e ∈ SimpleGraph.edgeSet G}"
)
def line_graph(V: LeanType, G: Graph) -> Graph:
    return Graph(members_type(edge_set(V, G)), lambda e, f: len(e & f) == 1)


alias(
    "SimpleGraph.EdgeLabeling {V : Type} (G : SimpleGraph V) (K : Type) : Type",
    "{e : Sym2 V // e ∈ SimpleGraph.edgeSet G} → K",
)
alias(
    "SimpleGraph.TopEdgeLabeling (V K : Type) : Type",
    "SimpleGraph.EdgeLabeling (⊤ : SimpleGraph V) K",
)


@define(
    "SimpleGraph.EdgeLabeling.labelGraph {V K : Type} {G : SimpleGraph V}"
    " (C : SimpleGraph.EdgeLabeling G K) (k : K) : SimpleGraph V"
)
def label_graph(V: LeanType, G: Graph, C: Function, k: Value) -> Graph:
    return Graph(V, lambda u, v: G.adjacent(u, v) and C(frozenset((u, v))) == k)
