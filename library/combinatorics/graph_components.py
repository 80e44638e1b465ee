"""The connected components of a graph."""

from __future__ import annotations

from collections.abc import Iterator

from ..base import LeanType
from ..classes import container
from ..registry import define
from ..sets.finset_type import FinsetType
from ..sets.set_values import LeanSet
from ..traits import Size, Traits, declare_type
from ..values import Value
from . import _graph_algorithms as algorithms
from .graph_type import Graph, OnFiniteGraphs


class ComponentType(OnFiniteGraphs):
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
