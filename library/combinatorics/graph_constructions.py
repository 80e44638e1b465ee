"""The named graphs, and the ways to build a graph from a relation or from other graphs."""

from __future__ import annotations

from ..base import LeanType
from ..core.types import FinType, ProdType, SigmaType, SubtypeType, SumType
from ..registry import alias, define
from ..sets.finset_type import in_order
from ..sets.set_values import LeanSet
from ..sets.unordered_pairs import Sym2Type
from ..values import Function, Value
from .graph_type import Graph, GraphType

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
