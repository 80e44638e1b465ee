"""Metrics and norms. As with `+`, a type has one distance: a small metric space is a type."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction
from functools import partial, reduce
from itertools import combinations

from ..algebra import stars  # noqa: F401 - `RCLike` extends its class
from ..analysis.complexes import COMPLEX
from ..analysis.norms import components
from ..analysis.reals import REAL
from ..base import LeanType
from ..classes import declare_class, inherit, instance, rule, small_type
from ..core.types import ProdType
from ..core.types.tiers import Enumerated
from ..finiteness import true_when_finite
from ..registry import define, export
from ..sets.set_values import LeanSet
from ..values import Value
from ..work import spend

UNITS_PER_DISTANCE = 40
"""The work of one distance between exact reals."""

for _name in ("CompleteSpace", "ProperSpace"):
    declare_class(_name, sort="Prop")
    true_when_finite(_name)
for _name, _parents in {
    "PseudoMetricSpace": "Dist",
    "MetricSpace": "PseudoMetricSpace",
    "SeminormedAddCommGroup": "AddCommGroup Norm PseudoMetricSpace",
    "NormedAddCommGroup": "SeminormedAddCommGroup MetricSpace",
    "SeminormedRing": "Ring SeminormedAddCommGroup",
    "NormedRing": "SeminormedRing NormedAddCommGroup",
    "NormedCommRing": "NormedRing CommRing",
    "NormedDivisionRing": "NormedRing DivisionRing",
    "NormedField": "NormedDivisionRing NormedCommRing Field",
    "NontriviallyNormedField": "NormedField",
    "RCLike": "NontriviallyNormedField CompleteSpace CharZero StarRing",
}.items():
    declare_class(_name, _parents)
declare_class("NormedSpace", "Module", arity=2)

for _type in ("Real", "Complex"):
    instance(_type, "RCLike ProperSpace")
instance("Rat", "NontriviallyNormedField")
instance("Int", "NormedCommRing ProperSpace CompleteSpace")
for _type in ("Nat", "NNReal"):
    instance(_type, "MetricSpace ProperSpace CompleteSpace")
inherit("Prod α β", "NormedAddCommGroup CompleteSpace ProperSpace", source="α β")
for _class in ("Dist", "PseudoMetricSpace", "MetricSpace"):
    instance("Subtype α p", _class, given=f"{_class} α")
for _class in ("PseudoMetricSpace", "MetricSpace", "SeminormedAddCommGroup", "NormedAddCommGroup"):
    instance("Fin n → α", _class, given=f"{_class} α")
rule("NormedSpace α α", given="NormedField α")
rule("NormedSpace Real Complex")
rule("NormedSpace γ (Prod α β)", given="NormedSpace γ α, NormedSpace γ β")
rule("NormedSpace γ (Fin n → α)", given="NormedSpace γ α")


class SmallMetricSpace(Enumerated):
    """The points 0, 1, 2, … with the distances of the pairs 01, 02, 12, 03, … in that order."""

    head = "SmallMetricSpace"

    def __init__(self, count: int, *distances: int | Fraction) -> None:
        self.args = (count, distances)
        self.members = range(count)
        pairs = sorted(combinations(self.members, 2), key=lambda pair: pair[::-1])
        self._distances = dict(zip(pairs, map(Fraction, distances), strict=True))

    def elements(self) -> Iterator[Value]:
        return iter(self.members)

    def dist(self, a: int, b: int) -> Fraction:
        return self._distances.get((min(a, b), max(a, b)), Fraction(0))

    def __str__(self) -> str:
        pairs = ", ".join(f"dist {a} {b} = {d}" for (a, b), d in self._distances.items())
        return f"Fin {len(self.members)}" + f" with {pairs}" * bool(pairs)


instance("SmallMetricSpace", "PseudoMetricSpace CompleteSpace ProperSpace Countable")
instance("SmallMetricSpace", "MetricSpace", when=lambda space: 0 not in space.args[1])

_HALF = Fraction(1, 2)
_SMALL_SPACES = (
    (1,),
    (2, 1),
    (2, 0),
    (3, 1, 2, 1),  # a line
    (0,),
    (3, 1, 1, 1),
    (3, _HALF, 2, 2),  # an ultrametric
    (3, 0, 1, 1),
    (4, 1, 2, 1, 1, 2, 1),  # a square, along its sides
    (4, 1, 1, 2, 1, 2, 2),  # a tripod
)
for _rank, _space in enumerate(_SMALL_SPACES):
    _after = 2 * (_rank > 3)  # ℝ and the plane come after the first four
    small_type(partial(SmallMetricSpace, *_space), rank=-10 + _rank + _after, needing="Dist")
small_type(lambda: REAL, rank=-6, needing="Dist Norm")
small_type(lambda: COMPLEX, rank=40, needing="Norm")
small_type(lambda: ProdType(REAL, REAL), rank=-6, needing="Dist Norm")


@define("Dist.dist {α : Type} [Dist α] (x y : α) : ℝ", undecidable=True)
def distance(α: LeanType, x: Value, y: Value) -> Value:
    if α.traits.ordered:
        return abs(REAL.cast(x, α) - REAL.cast(y, α))
    if α.head == "Subtype":
        return distance(α.args[0], x, y)
    if (parts := components(α, x, y)) is not None:
        return reduce(REAL.max, (distance(*part) for part in parts), Fraction(0))
    return α.dist(x, y) if isinstance(α, SmallMetricSpace) else α.norm(α.sub(x, y))


export("Dist.dist", "dist")


@define("Metric.diam {α : Type} [PseudoMetricSpace α] (s : Set α) : ℝ", undecidable=True)
def diameter(α: LeanType, s: LeanSet) -> Value:
    points = s.members()
    spend(UNITS_PER_DISTANCE * len(points) ** 2)
    return reduce(REAL.max, (distance(α, *pair) for pair in combinations(points, 2)), Fraction(0))


@define("Metric.infDist {α : Type} [PseudoMetricSpace α] (x : α) (s : Set α) : ℝ", undecidable=True)
def least_distance(α: LeanType, x: Value, s: LeanSet) -> Value:
    points = s.members()
    spend(UNITS_PER_DISTANCE * len(points))
    return reduce(REAL.min, (distance(α, x, y) for y in points)) if points else Fraction(0)
