"""Homomorphisms, embeddings and isomorphisms of graphs, and colourings."""

from __future__ import annotations

from collections.abc import Iterator

from ..classes import function_coercion
from ..core.types import FunctionType
from ..registry import alias, define
from ..values import Fn, Value
from . import _graph_algorithms as algorithms
from .graph_type import Graph, OnFiniteGraphs


class GraphMapType(OnFiniteGraphs):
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
