"""Angles, midpoints and collinear points. `geometry.lean` has segments."""

from __future__ import annotations

from collections.abc import Sequence

from ..analysis import _elementary as elementary
from ..analysis.norms import norm
from ..analysis.reals import REAL
from ..base import LeanType
from ..kleene import both
from ..registry import define, internal
from ..sets.set_values import LeanSet
from ..values import Function, Undecided, Value
from ..work import spend
from .euclidean import UNITS_PER_PRODUCT, coordinates, dot, inner


def _over_reals(k: LeanType) -> None:
    if k != REAL:
        raise Undecided(f"geometry over {k} is not analysed")


@define("InnerProductGeometry.angle {V : Type} [Norm V] (x y : V) : ℝ", undecidable=True)
def angle(V: LeanType, x: Value, y: Value) -> Value:
    cosine = elementary.divide(inner(REAL, V, x, y), norm(V, x) * norm(V, y))
    return elementary.PI * elementary.HALF - elementary.arcsin(cosine)


@define("EuclideanGeometry.angle {P : Type} [MetricSpace P] (p₁ p₂ p₃ : P) : ℝ", undecidable=True)
def angle_at(P: LeanType, p1: Value, p2: Value, p3: Value) -> Value:
    return angle(P, P.sub(p1, p2), P.sub(p3, p2))


@define("midpoint (R : Type) {P : Type} [Operations P] (x y : P) : P", undecidable=True)
def midpoint(R: LeanType, P: LeanType, x: Value, y: Value) -> Value:
    if not R.traits.field:
        raise Undecided(f"a midpoint over {R}")
    return P.smul(R.inv(R.of_nat(2)), P.add(x, y), R)


def _rank(P: LeanType, points: Sequence[Value]) -> int:
    """The dimension of the affine span, by elimination without division."""
    rows = [coordinates(P, P.sub(point, points[0])) for point in points[1:]]
    rank = 0
    while rows:
        row = rows.pop()
        column = next((index for index, entry in enumerate(row) if entry != 0), None)
        if column is not None:
            spend(UNITS_PER_PRODUCT * 2 * len(rows) * len(row))
            rank, pivot = rank + 1, row[column]
            rows = [[pivot * a - r[column] * b for a, b in zip(r, row, strict=True)] for r in rows]
    return rank


@define("Collinear (k : Type) {P : Type} [Operations P] (s : Set P) : Prop", undecidable=True)
def is_collinear(k: LeanType, P: LeanType, s: LeanSet) -> bool:
    _over_reals(k)
    return _rank(P, list(s.members())) <= 1


@define("Coplanar (k : Type) {P : Type} [Operations P] (s : Set P) : Prop", undecidable=True)
def is_coplanar(k: LeanType, P: LeanType, s: LeanSet) -> bool:
    _over_reals(k)
    return _rank(P, list(s.members())) <= 2


@define(
    "AffineIndependent (k : Type) {P ι : Type} [Operations P] (p : ι → P) : Prop", undecidable=True
)
def is_independent(k: LeanType, P: LeanType, ι: LeanType, p: Function) -> bool:
    _over_reals(k)
    return not ι.values or _rank(P, [p(i) for i in ι.values]) == len(ι.values) - 1


@define("Wbtw (R : Type) {P : Type} [Operations P] (x y z : P) : Prop", undecidable=True)
def is_between(R: LeanType, P: LeanType, x: Value, y: Value, z: Value) -> bool:
    _over_reals(R)
    back, on = (coordinates(P, P.sub(end, y)) for end in (x, z))
    return both(lambda: dot(back, on) <= 0, lambda: _rank(P, [x, y, z]) <= 1)


@define("InOpenSegment (R : Type) {P : Type} [Operations P] (x y z : P) : Prop", undecidable=True)
def is_inside(R: LeanType, P: LeanType, x: Value, y: Value, z: Value) -> bool:
    """Over other scalars an end may belong, as it does where `1 + 1 = 1`."""
    return is_between(R, P, x, y, z) and (x == z or y not in (x, z))


internal("InOpenSegment")
