"""Continuous maps, neighbourhoods and cluster points. Real functions are handed to `analysis/`."""

from __future__ import annotations

from collections.abc import Callable

from ..analysis import continuity as real
from ..analysis import filters
from ..analysis.filters import Filter
from ..base import LeanType
from ..registry import define
from ..sets.set_values import LeanSet
from ..sources import symbolic
from ..values import Function, Value, for_all
from ._topology import Kind, Topology
from .metrics import distance
from .open_sets import closure, limit_points
from .spaces import need_standard

_MAP = "{X Y : Type} [a : TopologicalSpace X] [b : TopologicalSpace Y] (f : X → Y)"


def _at(a: Topology, b: Topology, f: Function, x: Value, s: LeanSet | None = None) -> bool:
    if a.is_discrete:
        return True
    if a.kind is not Kind.FINITE:
        need_standard(a, b)
        return real.continuous_at(a.carrier, b.carrier, f, x, s)

    def stays_near(y: Value) -> bool:
        if s is not None and not s.contains(y):
            return True
        if b.kind is Kind.STANDARD:
            return distance(b.carrier, f(x), f(y)) == 0
        return f(y) in b.around(f(x))

    return for_all(a.around(x), stays_near)


def _on(a: Topology, b: Topology, f: Function, s: LeanSet | None = None) -> bool:
    if a.is_discrete:
        return True
    if a.kind is not Kind.FINITE:
        need_standard(a, b)
        return real.continuous_on(a.carrier, b.carrier, f, s)
    return for_all(a.near if s is None else s.members(), lambda x: _at(a, b, f, x, s))


symbolic(f"Continuous {_MAP} : Prop")(lambda a, b, f: _on(a, b, f))
symbolic(f"ContinuousOn {_MAP} (s : Set X) : Prop")(lambda a, b, f, s: _on(a, b, f, s))
symbolic(f"ContinuousAt {_MAP} (x : X) : Prop")(lambda a, b, f, x: _at(a, b, f, x))
symbolic(f"ContinuousWithinAt {_MAP} (s : Set X) (x : X) : Prop")(
    lambda a, b, f, s, x: _at(a, b, f, x, s)
)


@define("nhds {X : Type} [t : TopologicalSpace X] (x : X) : Filter X", undecidable=True)
def neighbourhoods(X: LeanType, t: Topology, x: Value) -> Filter:
    if t.kind is Kind.FINITE:
        return Filter(X, f"nhds {X.show(x)}", tuple(y for y in X.values if y in t.around(x)))
    need_standard(t)
    return filters.neighbourhoods(X, x)


@symbolic("nhdsWithin {X : Type} [t : TopologicalSpace X] (x : X) (s : Set X) : Filter X")
def neighbourhoods_within(X: LeanType, t: Topology, x: Value, s: LeanSet) -> Filter:
    if t.kind is Kind.FINITE:
        return Filter(X, "nhdsWithin …", tuple(filter(s.contains, neighbourhoods(X, t, x).points)))
    need_standard(t)
    return filters.neighbourhoods_within(X, x, s)


def _clusters(near: Callable[..., LeanSet], t: Topology, x: Value, F: Filter) -> bool:
    """`near` gives the closure of a set, or its limit points."""
    X = t.carrier
    if F.region is not None:
        return near(X, t, F.region).contains(x)
    if F.center or F.ends:
        need_standard(t)
    centers = [*(F.center or ()), *(end.point for end in F.ends if end.point is not None)]
    return x in centers or (not F.center and near(X, t, LeanSet.of(X, F.points)).contains(x))


_POINT = "{X : Type} [t : TopologicalSpace X] (x : X) (F : Filter X) : Prop"
symbolic(f"ClusterPt {_POINT}")(lambda t, x, F: _clusters(closure, t, x, F))
symbolic(f"AccPt {_POINT}")(lambda t, x, F: _clusters(limit_points, t, x, F))
