"""Open sets, closures, compactness and connectedness. `properties.lean` builds on these."""

from __future__ import annotations

from ..analysis.asymptotics import has_bounded_range
from ..analysis.calculus.derivatives import BOTH_SIDES, holds_on, sides_within
from ..analysis.formulas import functions as fn
from ..analysis.formulas.nodes import ONE, Formula
from ..analysis.growth.ends import BOTTOM, TOP, eventually
from ..analysis.reading import POINT, indicator
from ..base import LeanType
from ..finiteness import true_when_finite
from ..kleene import both
from ..registry import alias, define
from ..sets.set_values import LeanSet
from ..sources import symbolic
from ..values import Undecided, Value, for_all, for_some
from ._topology import Kind, Topology

_SET = "{X : Type} [t : TopologicalSpace X] (s : Set X)"


def _is_finite(s: LeanSet) -> bool:
    """True only if it is known to be."""
    return s.candidates() is not None


def _is_open_in_reals(inside: Formula) -> bool:
    return holds_on(ONE, POINT, inside, lambda _, __, ___, sides: len(sides) == len(BOTH_SIDES))


@symbolic(f"IsOpen {_SET} : Prop")
def is_open(t: Topology, s: LeanSet) -> bool:
    if t.is_discrete:
        return True
    if t.is_real:
        return _is_open_in_reals(indicator(s))
    near = t.near
    return all(near[x] <= s.members() for x in s.members())


alias(
    "protected TopologicalSpace.IsOpen {X : Type} [self : TopologicalSpace X] (s : Set X) : Prop",
    "@IsOpen X self s",
)


@symbolic(f"IsClosed {_SET} : Prop")
def is_closed(t: Topology, s: LeanSet) -> bool:
    if t.is_discrete:
        return True
    if t.is_real:
        return _is_open_in_reals(fn.negation(indicator(s)))
    return all(x in s.members() or around.isdisjoint(s.members()) for x, around in t.near.items())


def _is_approached(t: Topology, s: LeanSet, x: Value) -> bool:
    """Whether every open set around `x` holds another point of `s`."""
    if t.is_real:
        return bool(sides_within(indicator(s), POINT, x))
    return for_some(t.around(x) - {x}, s.contains)


@symbolic(f"derivedSet {_SET} : Set X")
def limit_points(X: LeanType, t: Topology, s: LeanSet) -> LeanSet:
    return LeanSet(X, lambda x: _is_approached(t, s, x))


@symbolic(f"closure {_SET} : Set X")
def closure(X: LeanType, t: Topology, s: LeanSet) -> LeanSet:
    if t.is_discrete or (t.is_real and _is_finite(s)):
        return s
    return LeanSet(X, lambda x: s.contains(x) or _is_approached(t, s, x))


@symbolic(f"interior {_SET} : Set X")
def interior(X: LeanType, t: Topology, s: LeanSet) -> LeanSet:
    def is_inside(x: Value) -> bool:
        if t.is_real:
            return s.contains(x) and not sides_within(fn.negation(indicator(s)), POINT, x)
        return for_all(t.around(x), s.contains)

    return s if t.is_discrete else LeanSet(X, is_inside)


@symbolic("Bornology.IsBounded {X : Type} [PseudoMetricSpace X] (s : Set X) : Prop")
def is_bounded(X: LeanType, s: LeanSet) -> bool:
    if _is_finite(s):
        return True
    if X.traits.whole:
        return s.is_finite()
    if X.head != "Real":
        raise Undecided(f"it is not known whether a set of {X} is bounded")
    if s.shape[:1] == ("range",):
        return has_bounded_range(*s.shape[1:])
    outside = fn.negation(indicator(s))
    return for_all((TOP, BOTTOM), lambda end: eventually(outside, POINT, end))


@symbolic(f"IsCompact {_SET} : Prop")
def is_compact(X: LeanType, t: Topology, s: LeanSet) -> bool:
    if _is_finite(s) or t.kind is Kind.DISCRETE:
        return s.is_finite()
    if not t.is_real:
        raise Undecided(f"compact sets of {X} are not analysed")
    return both(lambda: is_closed(t, s), lambda: is_bounded(X, s))


true_when_finite("IsCompact CompactSpace Bornology.IsBounded")


@symbolic(f"IsPreconnected {_SET} : Prop")
def is_preconnected(X: LeanType, t: Topology, s: LeanSet) -> bool:
    if t.kind is Kind.FINITE:
        return len(t.components(s.members())) < 2
    if t.is_discrete or (t.is_real and _is_finite(s)):
        return len(s.first_members(2)) < 2 and len(s.members()) < 2
    raise Undecided(f"connected sets of {X} are not analysed")


@define("connectedComponent {X : Type} [t : TopologicalSpace X] (x : X) : Set X", undecidable=True)
def component(X: LeanType, t: Topology, x: Value) -> LeanSet:
    if t.is_discrete:
        return LeanSet.of(X, [x])
    return LeanSet.of(X, next(part for part in t.components(t.near) if x in part))


@define("Specializes {X : Type} [t : TopologicalSpace X] (x y : X) : Prop", undecidable=True)
def specializes(t: Topology, x: Value, y: Value) -> bool:
    return x == y if t.is_real else x in t.around(y)
