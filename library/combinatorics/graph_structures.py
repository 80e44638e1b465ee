"""What lives on a graph: walks, subgraphs, components, colourings and maps to other graphs."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import pairwise

from ..base import LeanType
from ..classes import container, function_coercion, instance
from ..core.types import FunctionType, ListType
from ..core.types.tiers import Enumerated
from ..registry import alias, define, inline
from ..sets.finset_type import FinsetType, in_order, subsets
from ..sets.set_values import LeanSet
from ..sets.unordered_pairs import Sym2Type
from ..traits import Size, Traits, declare_type
from ..values import Fn, Value
from ..work import counted, spend
from . import _graph_algorithms as algorithms
from .graph_invariants import reachable
from .graph_type import Edge, Graph, members_type

Walk = tuple[Value, ...]
"""The vertices that it visits, in order."""
Subgraph = tuple[frozenset[Value], frozenset[Edge]]


class WalkType(LeanType):
    head = "SimpleGraph.Walk"

    def __init__(self, V: LeanType, graph: Graph, start: Value, end: Value) -> None:
        self.args = (V, graph, start, end)
        self.graph, self.start, self.end = graph, start, end

    @property
    def infinite(self) -> bool:
        graph = self.graph
        if not graph.vertices.finite:
            return False
        return reachable(graph, self.start, self.end) and graph.masks[graph.index[self.start]] > 0

    @property
    def finite(self) -> bool:
        return self.graph.vertices.finite and not self.infinite

    @property
    def listable(self) -> bool:
        return self.graph.vertices.finite

    def tier(self, size: int) -> Iterable[Value]:
        return self._continuing((self.start,), size)

    def _continuing(self, walk: Walk, steps: int) -> Iterator[Walk]:
        graph = self.graph
        left = algorithms.distance(graph.masks, graph.index[walk[-1]], graph.index[self.end])
        if left is None or left > steps:
            return
        if steps == 0:
            yield walk
            return
        for index in counted(algorithms.indices(graph.masks[graph.index[walk[-1]]]), 15):
            yield from self._continuing((*walk, graph.vertices.values[index]), steps - 1)

    def trails(self, *, revisiting: bool = True) -> Iterator[Walk]:
        """The walks that repeat no edge. Without `revisiting`, only the paths and the cycles."""
        graph = self.graph
        pending: list[Walk] = [(self.start,)]
        while pending:
            spend(15)
            walk = pending.pop()
            if walk[-1] == self.end:
                yield walk
            if revisiting or is_path(walk):
                steps = algorithms.indices(graph.masks[graph.index[walk[-1]]])
                longer = ((*walk, graph.vertices.values[index]) for index in counted(steps, 15))
                pending.extend(filter(is_trail, longer))

    def elements(self) -> Iterator[Value]:
        return iter(self.tier(0)) if self.finite else super().elements()

    def show(self, value: Walk) -> str:
        return f"(the walk {ListType(self.graph.vertices).show(value)})"


declare_type(
    "SimpleGraph.Walk {V : Type} (G : SimpleGraph V) (u v : V)",
    WalkType,
    traits=Traits(Size.INFINITE),
)


def _of_walk(name: str, rest: str) -> str:
    implicit = "{V : Type} {G : SimpleGraph V} {u v : V}"
    return f"SimpleGraph.Walk.{name} {implicit} (p : SimpleGraph.Walk G u v) {rest}"


inline(_of_walk("length", ": ℕ"), "(len({p}) - 1)")
inline(_of_walk("support", ": List V"), "{p}")
inline(_of_walk("Nil", ": Prop"), "(len({p}) == 1)")
inline(_of_walk("getVert", "(i : ℕ) : V"), "{p}[: {i} + 1][-1]")
inline(_of_walk("snd", ": V"), "{p}[:2][-1]")
inline(_of_walk("penultimate", ": V"), "{p}[-2:][0]")
inline(_of_walk("take", "(n : ℕ) : SimpleGraph.Walk G u (p.getVert n)"), "{p}[: {n} + 1]")
inline(_of_walk("drop", "(n : ℕ) : SimpleGraph.Walk G (p.getVert n) v"), "({p}[{n} :] or {p}[-1:])")
inline(_of_walk("tail", ": SimpleGraph.Walk G p.snd v"), "({p}[1:] or {p})")
inline(_of_walk("dropLast", ": SimpleGraph.Walk G u p.penultimate"), "({p}[:-1] or {p})")
inline(_of_walk("concat", "{w : V} (h : G.Adj v w) : SimpleGraph.Walk G u w"), "(*{p}, {w})")
inline(
    "protected " + _of_walk("copy", "{x y : V} (hu : u = x) (hv : v = y) : SimpleGraph.Walk G x y"),
    "{p}",
)
inline(_of_walk("reverse", ": SimpleGraph.Walk G v u"), "{p}[::-1]")
inline(
    _of_walk("append", "{w : V} (q : SimpleGraph.Walk G v w) : SimpleGraph.Walk G u w"),
    "({p} + {q}[1:])",
)
inline(
    "SimpleGraph.Walk.nil {V : Type} {G : SimpleGraph V} {u : V} : SimpleGraph.Walk G u u", "({u},)"
)
inline(
    "SimpleGraph.Walk.cons {V : Type} {G : SimpleGraph V} {u v w : V} (h : SimpleGraph.Adj G u v)"
    " (p : SimpleGraph.Walk G v w) : SimpleGraph.Walk G u w",
    "({u}, *{p})",
)


def _distinct(items: tuple[Value, ...]) -> bool:
    return len(set(items)) == len(items)


@define(_of_walk("edges", ": List (Sym2 V)"))
def walk_edges(p: Walk) -> tuple[Edge, ...]:
    return tuple(map(frozenset, pairwise(p)))


@define(_of_walk("IsTrail", ": Prop"))
def is_trail(p: Walk) -> bool:
    return _distinct(walk_edges(p))


@define(_of_walk("IsPath", ": Prop"))
def is_path(p: Walk) -> bool:
    return _distinct(p)


@define(_of_walk("IsCircuit", ": Prop"))
def is_circuit(p: Walk) -> bool:
    return len(p) > 1 and is_trail(p)


@define(_of_walk("IsCycle", ": Prop"))
def is_cycle(p: Walk) -> bool:
    return is_circuit(p) and _distinct(p[1:])


@define(_of_walk("IsHamiltonian", ": Prop"))
def is_hamiltonian(V: LeanType, p: Walk) -> bool:
    return is_path(p) and len(p) == V.cardinality()


@define(_of_walk("IsHamiltonianCycle", ": Prop"))
def is_hamiltonian_cycle(V: LeanType, p: Walk) -> bool:
    return is_cycle(p) and len(p) == V.cardinality() + 1


@define(_of_walk("IsEulerian", ": Prop"))
def is_eulerian(G: Graph, p: Walk) -> bool:
    return is_trail(p) and len(p) == len(G.edges()) + 1


class _OnFiniteGraphs(Enumerated):
    graphs: tuple[Graph, ...]

    @property
    def finite(self) -> bool:
        return all(graph.vertices.finite for graph in self.graphs)


class SubgraphType(_OnFiniteGraphs):
    head = "SimpleGraph.Subgraph"

    def __init__(self, V: LeanType, graph: Graph) -> None:
        self.args = (V, graph)
        self.graphs = (graph,)

    def elements(self) -> Iterator[Subgraph]:
        V, graph = self.args
        edges = in_order(Sym2Type(V), graph.edges())
        for vertices in subsets(V.values):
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

    def lt(self, a: Subgraph, b: Subgraph) -> bool:
        return a != b and self.le(a, b)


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


@define("protected " + _of_walk("toSubgraph", ": SimpleGraph.Subgraph G"))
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


class ComponentType(_OnFiniteGraphs):
    """A value is the set of its vertices."""

    head = "SimpleGraph.ConnectedComponent"

    def __init__(self, V: LeanType, graph: Graph) -> None:
        self.args = (V, graph)
        self.graphs = (graph,)

    def elements(self) -> Iterator[Value]:
        graph = self.graphs[0]
        return map(graph.vertices_in, algorithms.components(graph.masks))

    def show(self, value: Value) -> str:
        return FinsetType(self.args[0]).show(value)

    def mem(self, container: Value, item: Value) -> bool:
        return item in container


declare_type(
    "SimpleGraph.ConnectedComponent {V : Type} (G : SimpleGraph V)",
    ComponentType,
    traits=Traits(Size.WITHIN_PARTS),
)
container("SimpleGraph.ConnectedComponent V G", "V")


@define(
    "SimpleGraph.connectedComponentMk {V : Type} (G : SimpleGraph V) (v : V)"
    " : SimpleGraph.ConnectedComponent G"
)
def component_of(G: Graph, v: Value) -> frozenset[Value]:
    return G.vertices_in(sum(algorithms.layers(G.masks, G.index[v])))


@define(
    "SimpleGraph.ConnectedComponent.supp {V : Type} {G : SimpleGraph V}"
    " (C : SimpleGraph.ConnectedComponent G) : Set V"
)
def component_vertices(V: LeanType, C: frozenset[Value]) -> LeanSet:
    return LeanSet.of(V, C)


class GraphMapType(_OnFiniteGraphs):
    """Homomorphisms, embeddings or isomorphisms, according to `kind`."""

    def __init__(self, kind: str, source: Graph, target: Graph) -> None:
        self.head = f"SimpleGraph.{kind}"
        self.kind = kind
        self.graphs = (source, target)
        self.args = (source.vertices, target.vertices, source, target)

    def elements(self) -> Iterator[Value]:
        source, target = self.graphs
        if self.kind == "Iso" and len(source.masks) != len(target.masks):
            return
        strict = self.kind != "Hom"
        tables = algorithms.homomorphisms(
            source.masks, target.masks, injective=strict, induced=strict
        )
        for table in tables:
            yield Fn.of_table(source.vertices, (target.vertices.values[i] for i in table))

    def show(self, value: Value) -> str:
        return FunctionType(*self.args[:2]).show(value)


def _declare_maps(kind: str) -> None:
    name = f"SimpleGraph.{kind}"
    define(f"{name} {{V W : Type}} (G : SimpleGraph V) (H : SimpleGraph W) : Type")(
        lambda G, H: GraphMapType(kind, G, H)
    )
    function_coercion(f"{name} V W G H", "V → W")


for _kind in ("Hom", "Embedding", "Iso"):
    _declare_maps(_kind)
alias(
    "SimpleGraph.Coloring {V : Type} (G : SimpleGraph V) (α : Type) : Type",
    "SimpleGraph.Hom G (⊤ : SimpleGraph α)",
)
