"""Subgraphs and matchings. A value is its vertices and its edges."""

from __future__ import annotations

from collections.abc import Iterator

from ..base import LeanType
from ..classes import instance
from ..core.types.algebra import Preordered
from ..registry import define, inline
from ..sets.finset_type import FinsetType, in_order, subsets
from ..sets.set_values import LeanSet
from ..sets.unordered_pairs import Sym2Type
from ..traits import Size, Traits, declare_type
from ..values import Value
from ..work import spend
from .graph_constructions import members_type
from .graph_type import Edge, Graph, OnFiniteGraphs
from .walks import Walk, of_walk, walk_edges

Subgraph = tuple[frozenset[Value], frozenset[Edge]]


class SubgraphType(OnFiniteGraphs, Preordered):
    head = "SimpleGraph.Subgraph"

    def __init__(self, V: LeanType, graph: Graph) -> None:
        self.args = (V, graph)
        self.graphs = (graph,)

    def elements(self) -> Iterator[Subgraph]:
        V, graph = self.args
        edges = in_order(Sym2Type(V), graph.edges())
        for vertices in subsets(V.values):
            spend(len(edges))
            inside = [edge for edge in edges if edge <= vertices]
            yield from ((vertices, chosen) for chosen in subsets(inside))

    def matchings(self, *, perfect: bool) -> Iterator[Subgraph]:
        """The first free vertex is paired with a later one, or, unless `perfect`, left out."""
        V, graph = self.args
        pending: list[tuple[tuple[Value, ...], tuple[Edge, ...]]] = [(V.values, ())]
        while pending:
            free, edges = pending.pop()
            spend(20 + 10 * len(free))
            if not free:
                yield frozenset().union(*edges), frozenset(edges)
                continue
            first, rest = free[0], free[1:]
            for at, other in enumerate(rest):
                if graph.adjacent(first, other):
                    pending.append(
                        (rest[:at] + rest[at + 1 :], (*edges, frozenset((first, other))))
                    )
            pending += [] if perfect else [(rest, edges)]

    def show(self, value: Subgraph) -> str:
        V = self.args[0]
        vertices, edges = FinsetType(V).show(value[0]), FinsetType(Sym2Type(V)).show(value[1])
        return f"(the subgraph on {vertices} with edges {edges})"

    def bot(self) -> Subgraph:
        return frozenset(), frozenset()

    def top(self) -> Subgraph:
        return frozenset(self.args[0].values), self.args[1].edges()

    def max(self, a: Subgraph, b: Subgraph) -> Subgraph:
        return a[0] | b[0], a[1] | b[1]

    def min(self, a: Subgraph, b: Subgraph) -> Subgraph:
        return a[0] & b[0], a[1] & b[1]

    def le(self, a: Subgraph, b: Subgraph) -> bool:
        return a[0] <= b[0] and a[1] <= b[1]


declare_type(
    "SimpleGraph.Subgraph {V : Type} (G : SimpleGraph V)",
    SubgraphType,
    traits=Traits(Size.WITHIN_PARTS, inhabited=True),
)
instance("SimpleGraph.Subgraph V G", "DistribLattice BoundedOrder")


def _of_subgraph(name: str, rest: str) -> str:
    implicit = "{V : Type} {G : SimpleGraph V}"
    return f"SimpleGraph.Subgraph.{name} {implicit} (H : SimpleGraph.Subgraph G) {rest}"


inline(_of_subgraph("Adj", "(u v : V) : Prop"), "(frozenset(({u}, {v})) in {H}[1])")


@define("protected " + of_walk("toSubgraph", ": SimpleGraph.Subgraph G"))
def subgraph_of_walk(p: Walk) -> Subgraph:
    return frozenset(p), frozenset(walk_edges(p))


@define(_of_subgraph("degree", "(v : V) : ℕ"))
def degree_in_subgraph(H: Subgraph, v: Value) -> int:
    return sum(v in edge for edge in H[1])


@define(_of_subgraph("verts", ": Set V"))
def subgraph_vertices(V: LeanType, H: Subgraph) -> LeanSet:
    return LeanSet.of(V, H[0])


@define(_of_subgraph("edgeSet", ": Set (Sym2 V)"))
def subgraph_edges(V: LeanType, H: Subgraph) -> LeanSet:
    return LeanSet.of(Sym2Type(V), H[1])


@define("protected " + _of_subgraph("spanningCoe", ": SimpleGraph V"))
def on_all_vertices(V: LeanType, H: Subgraph) -> Graph:
    return Graph.of_edges(V, H[1])


@define(
    "protected " + _of_subgraph("coe", ": SimpleGraph {v : V // v ∈ SimpleGraph.Subgraph.verts H}")
)
def on_own_vertices(V: LeanType, H: Subgraph) -> Graph:
    return Graph.of_edges(members_type(subgraph_vertices(V, H)), H[1])


@define(_of_subgraph("deleteEdges", "(s : Set (Sym2 V)) : SimpleGraph.Subgraph G"))
def subgraph_without(H: Subgraph, s: LeanSet) -> Subgraph:
    return H[0], frozenset(edge for edge in H[1] if not s.contains(edge))


@define(_of_subgraph("induce", "(s : Set V) : SimpleGraph.Subgraph G"))
def subgraph_on(H: Subgraph, s: LeanSet) -> Subgraph:
    return s.members(), frozenset(edge for edge in H[1] if edge <= s.members())


@define(_of_subgraph("IsMatching", ": Prop"))
def is_matching(H: Subgraph) -> bool:
    return 2 * len(H[1]) == len(H[0]) == len(frozenset().union(*H[1]))
