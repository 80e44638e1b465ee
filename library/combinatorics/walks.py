"""Walks in a graph: trails, paths and cycles."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import pairwise

from ..base import LeanType
from ..core.types import ListType
from ..registry import define, inline
from ..traits import Size, Traits, declare_type
from ..values import Value
from ..work import counted, spend
from . import _graph_algorithms as algorithms
from .graph_invariants import reachable
from .graph_type import Edge, Graph

Walk = tuple[Value, ...]
"""The vertices that it visits, in order."""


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


def of_walk(name: str, rest: str) -> str:
    """The declaration of a constant whose first explicit argument is a walk `p`."""
    implicit = "{V : Type} {G : SimpleGraph V} {u v : V}"
    return f"SimpleGraph.Walk.{name} {implicit} (p : SimpleGraph.Walk G u v) {rest}"


inline(of_walk("length", ": ℕ"), "(len({p}) - 1)")
inline(of_walk("support", ": List V"), "{p}")
inline(of_walk("Nil", ": Prop"), "(len({p}) == 1)")
inline(of_walk("getVert", "(i : ℕ) : V"), "{p}[: {i} + 1][-1]")
inline(of_walk("snd", ": V"), "{p}[:2][-1]")
inline(of_walk("penultimate", ": V"), "{p}[-2:][0]")
inline(of_walk("take", "(n : ℕ) : SimpleGraph.Walk G u (p.getVert n)"), "{p}[: {n} + 1]")
inline(of_walk("drop", "(n : ℕ) : SimpleGraph.Walk G (p.getVert n) v"), "({p}[{n} :] or {p}[-1:])")
inline(of_walk("tail", ": SimpleGraph.Walk G p.snd v"), "({p}[1:] or {p})")
inline(of_walk("dropLast", ": SimpleGraph.Walk G u p.penultimate"), "({p}[:-1] or {p})")
inline(of_walk("concat", "{w : V} (h : G.Adj v w) : SimpleGraph.Walk G u w"), "(*{p}, {w})")
inline(
    "protected " + of_walk("copy", "{x y : V} (hu : u = x) (hv : v = y) : SimpleGraph.Walk G x y"),
    "{p}",
)
inline(of_walk("reverse", ": SimpleGraph.Walk G v u"), "{p}[::-1]")
inline(
    of_walk("append", "{w : V} (q : SimpleGraph.Walk G v w) : SimpleGraph.Walk G u w"),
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


@define(of_walk("edges", ": List (Sym2 V)"))
def walk_edges(p: Walk) -> tuple[Edge, ...]:
    return tuple(map(frozenset, pairwise(p)))


@define(of_walk("IsTrail", ": Prop"))
def is_trail(p: Walk) -> bool:
    return _distinct(walk_edges(p))


@define(of_walk("IsPath", ": Prop"))
def is_path(p: Walk) -> bool:
    return _distinct(p)


@define(of_walk("IsCircuit", ": Prop"))
def is_circuit(p: Walk) -> bool:
    return len(p) > 1 and is_trail(p)


@define(of_walk("IsCycle", ": Prop"))
def is_cycle(p: Walk) -> bool:
    return is_circuit(p) and _distinct(p[1:])


@define(of_walk("IsHamiltonian", ": Prop"))
def is_hamiltonian(V: LeanType, p: Walk) -> bool:
    return is_path(p) and len(p) == V.cardinality()


@define(of_walk("IsHamiltonianCycle", ": Prop"))
def is_hamiltonian_cycle(V: LeanType, p: Walk) -> bool:
    return is_cycle(p) and len(p) == V.cardinality() + 1


@define(of_walk("IsEulerian", ": Prop"))
def is_eulerian(G: Graph, p: Walk) -> bool:
    return is_trail(p) and len(p) == len(G.edges()) + 1
