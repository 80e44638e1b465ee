"""One graph of each shape, where the claim cannot tell isomorphic graphs apart.

There are 2,097,152 graphs on `Fin 7`, and 1,044 shapes. If nothing in the claim orders, adds or
names the vertices, renumbering them turns any case into one whose graph is among these, with the
other variables renumbered to match.
"""

from __future__ import annotations

from random import Random

from ....library.combinatorics.graph_shapes import MAX_VERTICES, edges, shapes
from ....library.combinatorics.graph_type import Graph
from ....library.traits import is_finite
from ....library.values import Value
from ....library.work import spend
from ....spec.terms import BOOL, Var, head, spine
from ....spec.traverse import substitute, subterms
from ...logic.symmetry import ignores_labels
from .domains import WHOLE_TYPE, Domain
from .protocol import NOTHING, Place, Request

LEAST_VERTICES = 5
"""On fewer there are at most 64 graphs, and all are tried, so that the first to fail is shown."""
PAIR_UNITS = 8
"""For each pair of vertices: the work of building a graph, and of its first look at each edge."""


class GraphShapes:
    covers, noun = True, ""

    @staticmethod
    def planned(request: Request) -> GraphShapes | None:
        reduced = request.plan.reduced
        graphs = (each for each in reduced.variables if head(each.type) == "SimpleGraph")
        if next(graphs, None) != request.variable:
            return None
        vertices = spine(request.variable.type)[1][0]
        # Renumbering would change the size of a list of vertices, and so the range that is covered.
        small = {vertices.name: BOOL} if isinstance(vertices, Var) else {}
        for other in reduced.variables:
            if vertices in subterms(other.type) and not is_finite(substitute(other.type, small)):
                return None
        claim = request.plan.claim
        terms = [*(binder.type for binder in claim.binders), claim.conclusion]
        return GraphShapes() if ignores_labels(vertices, terms, request.plan.unfolder) else None

    def enumerate(self, place: Place) -> Domain | None:
        vertices = place.type.args[0]
        if place.is_listed or not vertices.finite:
            return None
        size = vertices.cardinality()
        if not LEAST_VERTICES <= size <= MAX_VERTICES:
            return None
        names, masks = vertices.values, sorted(shapes(size), key=int.bit_count)
        is_flat = place.whole or len(masks) <= WHOLE_TYPE

        def graph(mask: int) -> Graph:
            spend(PAIR_UNITS * size * size)
            return Graph.of_edges(
                vertices, (frozenset((names[u], names[v])) for u, v in edges(mask, size))
            )

        return Domain(((0 if is_flat else mask.bit_count(), graph(mask)) for mask in masks), False)

    def sample(self, place: Place, random: Random, size: int) -> Value:
        return NOTHING
