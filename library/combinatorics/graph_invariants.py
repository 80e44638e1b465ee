"""Degrees, distances, cliques and colourings of a finite graph."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import count, islice
from typing import TypeAlias

from ..algebra.matrices import build
from ..base import LeanType
from ..registry import define, inline
from ..sets.set_values import LeanSet
from ..values import MAX_ITEMS, Undecided, Value, check_items
from ..work import counted
from . import _graph_algorithms as algorithms
from .graph_type import Graph

Extended: TypeAlias = tuple[int] | None


def _of_graph(name: str, rest: str) -> str:
    return f"SimpleGraph.{name} {{V : Type}} (G : SimpleGraph V) {rest}"


def _extended(n: int | None) -> Extended:
    return None if n is None else (n,)


inline(_of_graph("edgeFinset", ": Finset (Sym2 V)"), "{G}.edges()")


@define(_of_graph("neighborSet", "(v : V) : Set V"))
def neighbour_set(V: LeanType, G: Graph, v: Value) -> LeanSet:
    def ends() -> Iterable[Value] | None:
        edges = G.listed_edges
        return None if edges is None else (u for edge in edges if v in edge for u in edge)

    return LeanSet(V, lambda u: G.adjacent(v, u), ends)


@define(_of_graph("neighborFinset", "(v : V) : Finset V"))
def neighbours(V: LeanType, G: Graph, v: Value) -> frozenset[Value]:
    return neighbour_set(V, G, v).members()


@define(_of_graph("incidenceFinset", "(v : V) : Finset (Sym2 V)"))
def incident_edges(V: LeanType, G: Graph, v: Value) -> frozenset[Value]:
    return frozenset(frozenset((u, v)) for u in neighbours(V, G, v))


@define(_of_graph("degree", "(v : V) : ℕ"))
def degree(V: LeanType, G: Graph, v: Value) -> int:
    return len(neighbours(V, G, v))


@define(_of_graph("minDegree", ": ℕ"))
def least_degree(G: Graph) -> int:
    return min(map(int.bit_count, G.masks), default=0)


@define(_of_graph("maxDegree", ": ℕ"))
def greatest_degree(G: Graph) -> int:
    return max(map(int.bit_count, G.masks), default=0)


@define(_of_graph("edist", "(u v : V) : ENat"))
def extended_distance(G: Graph, u: Value, v: Value) -> Extended:
    return _extended(algorithms.distance(G.masks, G.index[u], G.index[v]))


@define(_of_graph("dist", "(u v : V) : ℕ"))
def distance(G: Graph, u: Value, v: Value) -> int:
    return (extended_distance(G, u, v) or (0,))[0]


@define(_of_graph("Reachable", "(u v : V) : Prop"))
def reachable(G: Graph, u: Value, v: Value) -> bool:
    return u == v or extended_distance(G, u, v) is not None


@define(_of_graph("Preconnected", ": Prop"))
def preconnected(G: Graph) -> bool:
    return len(algorithms.components(G.masks)) <= 1


@define(_of_graph("Connected", ": Prop"))
def connected(G: Graph) -> bool:
    return len(algorithms.components(G.masks)) == 1


@define(_of_graph("IsAcyclic", ": Prop"))
def acyclic(G: Graph) -> bool:
    return len(G.edges()) + len(algorithms.components(G.masks)) == len(G.masks)


@define(_of_graph("IsTree", ": Prop"))
def is_tree(G: Graph) -> bool:
    return connected(G) and acyclic(G)


@define(_of_graph("IsBridge", "(e : Sym2 V) : Prop"), undecidable=True)
def is_bridge(G: Graph, e: frozenset[Value]) -> bool:
    if len(e) == 1:
        return False
    u, v = map(G.index.__getitem__, e)
    separates = algorithms.distance(algorithms.without_edge(G.masks, u, v), u, v) is None
    if separates and e not in G.edges():
        raise Undecided("whether a non-edge can be a bridge depends on the version of Mathlib")
    return separates


@define(_of_graph("eccent", "(u : V) : ENat"))
def eccentricity(G: Graph, u: Value) -> Extended:
    return _extended(algorithms.eccentricity(G.masks, G.index[u]))


def _eccentricities(G: Graph) -> list[int] | None:
    found = [algorithms.eccentricity(G.masks, v) for v in counted(range(len(G.masks)), 10)]
    return None if None in found else [n for n in counted(found, 10) if n is not None]


@define(_of_graph("ediam", ": ENat"))
def extended_diameter(G: Graph) -> Extended:
    found = _eccentricities(G)
    return None if found is None else (max(found, default=0),)


@define(_of_graph("diam", ": ℕ"))
def diameter(G: Graph) -> int:
    return (extended_diameter(G) or (0,))[0]


@define(_of_graph("radius", ": ENat"))
def radius(G: Graph) -> Extended:
    return _extended(min(_eccentricities(G) or (), default=None))


@define(_of_graph("egirth", ": ENat"))
def extended_girth(G: Graph) -> Extended:
    return _extended(algorithms.girth(G.masks))


@define(_of_graph("girth", ": ℕ"))
def girth(G: Graph) -> int:
    return algorithms.girth(G.masks) or 0


@define(_of_graph("CliqueFree", "(n : ℕ) : Prop"))
def clique_free(G: Graph, n: int) -> bool:
    return not algorithms.has_clique(G.masks, n)


@define(_of_graph("cliqueFinset", "(n : ℕ) : Finset (Finset V)"))
def cliques(G: Graph, n: int) -> frozenset[Value]:
    found = list(islice(algorithms.cliques(G.masks, n, algorithms.all_of(G.masks)), MAX_ITEMS))
    check_items(4 * len(found))
    return frozenset(map(G.vertices_in, found))


@define(_of_graph("cliqueNum", ": ℕ"))
def clique_number(G: Graph) -> int:
    return algorithms.clique_number(G.masks)


@define(_of_graph("indepNum", ": ℕ"))
def independence_number(G: Graph) -> int:
    return algorithms.clique_number(algorithms.complement(G.masks))


@define(_of_graph("vertexCoverNum", ": ENat"))
def vertex_cover_number(G: Graph) -> Extended:
    return (len(G.masks) - independence_number(G),)


@define(_of_graph("Colorable", "(n : ℕ) : Prop"))
def colourable(G: Graph, n: int) -> bool:
    return algorithms.colourable(G.masks, n)


@define(_of_graph("IsBipartite", ": Prop"))
def bipartite(G: Graph) -> bool:
    return colourable(G, 2)


@define(_of_graph("chromaticNumber", ": ENat"))
def chromatic_number(G: Graph) -> Extended:
    return (next(n for n in counted(count(clique_number(G)), 10) if colourable(G, n)),)


@define(_of_graph("IsHamiltonian", ": Prop"))
def hamiltonian(G: Graph) -> bool:
    return len(G.masks) == 1 or algorithms.has_hamiltonian_cycle(G.masks)


@define("SimpleGraph.IsContained {V W : Type} (A : SimpleGraph V) (B : SimpleGraph W) : Prop")
def is_contained(A: Graph, B: Graph) -> bool:
    return next(algorithms.homomorphisms(A.masks, B.masks, injective=True), None) is not None


@define("SimpleGraph.IsIndContained {V W : Type} (A : SimpleGraph V) (B : SimpleGraph W) : Prop")
def is_induced_in(A: Graph, B: Graph) -> bool:
    copies = algorithms.homomorphisms(A.masks, B.masks, injective=True, induced=True)
    return next(copies, None) is not None


@define(
    "SimpleGraph.adjMatrix (α : Type) {V : Type} (G : SimpleGraph V) [Zero α] [One α]"
    " : Matrix V V α"
)
def adjacency_matrix(α: LeanType, V: LeanType, G: Graph) -> Value:
    return build(V, V, lambda u, v: α.of_nat(int(G.adjacent(u, v))))
