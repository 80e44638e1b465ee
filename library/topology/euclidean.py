"""`EuclideanSpace`, inner products, and the geometry of points."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from functools import partial, reduce
from random import Random

from ..analysis import _elementary as elementary
from ..analysis.reals import REAL, components, norm
from ..base import LeanType
from ..classes import declare_class, function_coercion, instance, rule, small_type
from ..core.types import FinType, FunctionType
from ..core.types.algebra import Algebraic
from ..registry import alias, define, export
from ..sets.set_values import LeanSet
from ..traits import Equality, Size, Traits, declare_type
from ..values import Fn, Function, Undecided, Unsupported, Value, for_all
from ..work import spend
from . import metrics  # noqa: F401 - its classes are extended here

PRODUCT_UNITS = 30
"""The work of one product of exact reals."""


class EuclideanType(Algebraic):
    head = "EuclideanSpace"

    def __init__(self, k: LeanType, n: LeanType) -> None:
        self.field, self.index = self.args = (k, n)
        self.plain = FunctionType(n, k)

    @property
    def finite(self) -> bool:
        return self.plain.finite

    @property
    def infinite(self) -> bool:
        return self.plain.infinite

    def tier(self, size: int) -> Iterable[Value]:
        return self.plain.tier(size)

    def elements(self) -> Iterator[Value]:
        return self.plain.elements()

    def sample(self, random: Random, size: int) -> Value:
        return self.plain.sample(random, size)

    def shrink(self, value: Value) -> Iterable[Value]:
        return self.plain.shrink(value)

    def show(self, value: Value) -> str:
        text = self.plain.show(value)
        return f"!₂{text[1:]}" if self.index.head == "Fin" else f"WithLp.toLp 2 ({text})"

    def _stored(self, point: Function) -> Fn:
        return Fn.of_table(self.index, map(point, self.index.values))

    def of_nat(self, n: int) -> Value:
        return self._stored(self.plain.of_nat(0)) if n == 0 else self._lacks("of_nat")

    def add(self, a: Value, b: Value) -> Value:
        return self._stored(self.plain.add(a, b))

    def sub(self, a: Value, b: Value) -> Value:
        return self._stored(self.plain.sub(a, b))

    def neg(self, a: Value) -> Value:
        return self._stored(self.plain.neg(a))

    def scale(self, scalar: Value, value: Value, scalar_type: LeanType) -> Value:
        return self._stored(lambda i: self.field.smul(scalar, value(i), scalar_type))

    def norm(self, a: Value) -> Value:
        parts = coordinates(self, a)
        return elementary.sqrt(_dot(parts, parts))


declare_type(
    "EuclideanSpace (k n : Type)",
    EuclideanType,
    traits=Traits(Size.UNKNOWN, inhabited=True, equality=Equality.INEXACT, callable=True),
)
function_coercion("EuclideanSpace k n", "n → k")
instance("EuclideanSpace k n", "NormedAddCommGroup CompleteSpace ProperSpace", given="RCLike k")
declare_class("Inner", arity=2)
declare_class("InnerProductSpace", "NormedSpace Inner", arity=2)
declare_class("AddTorsor", arity=2)
declare_class("NormedAddTorsor", "AddTorsor", arity=2)
rule("InnerProductSpace k (EuclideanSpace k n)", given="RCLike k")
rule("InnerProductSpace k k", given="RCLike k")
rule("InnerProductSpace Real Complex")
rule("NormedAddTorsor α α", given="SeminormedAddCommGroup α")
for _place, _dimension in ((-5, 2), (42, 3)):
    small_type(partial(EuclideanType, REAL, FinType(_dimension)), rank=_place, needing="Dist Norm")


@define("WithLp.ofLp {k n : Type} (x : EuclideanSpace k n) : n → k")
def _of_point(x: Value) -> Value:
    return x


alias("EuclideanSpace.ofLp {k n : Type} (x : EuclideanSpace k n) : n → k", "WithLp.ofLp x")


@define("WithLp.toLp {k n : Type} (p : ℕ) (x : n → k) : EuclideanSpace k n")
def _to_point(n: LeanType, p: int, x: Function) -> Value:
    if p != 2:
        raise Unsupported(f"the norm of `WithLp {p}`")
    return Fn.of_table(n, map(x, n.values))


alias(
    "EuclideanSpace.single {n k : Type} [RCLike k] (i : n) (a : k) : EuclideanSpace k n",
    "WithLp.toLp 2 (fun j : n => if j = i then a else 0)",
)


def coordinates(E: LeanType, x: Value) -> list[Value]:
    """A vector's coordinates over ℝ."""
    if E.head in ("Real", "Complex"):
        return [x] if E == REAL else list(x)
    parts = components(E.plain if isinstance(E, EuclideanType) else E, x)
    if parts is None:
        raise Undecided(f"{E} has no real coordinates")
    return [each for part in parts for each in coordinates(*part)]


def _dot(a: Sequence[Value], b: Sequence[Value]) -> Value:
    spend(PRODUCT_UNITS * len(a))
    return sum((x * y for x, y in zip(a, b, strict=True)), Fraction(0))


def _over_reals(k: LeanType) -> None:
    if k != REAL:
        raise Undecided(f"geometry over {k} is not analysed")


@define("Inner.inner (k : Type) {E : Type} [Inner k E] (x y : E) : k", undecidable=True)
def inner(k: LeanType, E: LeanType, x: Value, y: Value) -> Value:
    if k == REAL:
        return _dot(coordinates(E, x), coordinates(E, y))
    pairs = [(x(i), y(i)) for i in E.index.values] if isinstance(E, EuclideanType) else [(x, y)]
    return reduce(k.add, (k.mul((a[0], -a[1]), b) for a, b in pairs), k.of_nat(0))


export("Inner.inner", "inner")


@define("InnerProductGeometry.angle {V : Type} [Norm V] (x y : V) : ℝ", undecidable=True)
def angle(V: LeanType, x: Value, y: Value) -> Value:
    cosine = elementary.divide(inner(REAL, V, x, y), norm(V, x) * norm(V, y))
    return elementary.PI * elementary.HALF - elementary.arcsin(cosine)


@define("EuclideanGeometry.angle {P : Type} [MetricSpace P] (p₁ p₂ p₃ : P) : ℝ", undecidable=True)
def angle_at(P: LeanType, p1: Value, p2: Value, p3: Value) -> Value:
    return angle(P, P.sub(p1, p2), P.sub(p3, p2))


@define("midpoint (R : Type) {P : Type} (x y : P) : P", undecidable=True)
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
            spend(PRODUCT_UNITS * 2 * len(rows) * len(row))
            rank, pivot = rank + 1, row[column]
            rows = [[pivot * a - r[column] * b for a, b in zip(r, row, strict=True)] for r in rows]
    return rank


@define("Collinear (k : Type) {P : Type} (s : Set P) : Prop", undecidable=True)
def is_collinear(k: LeanType, P: LeanType, s: LeanSet) -> bool:
    _over_reals(k)
    return _rank(P, list(s.members())) <= 1


@define("Coplanar (k : Type) {P : Type} (s : Set P) : Prop", undecidable=True)
def is_coplanar(k: LeanType, P: LeanType, s: LeanSet) -> bool:
    _over_reals(k)
    return _rank(P, list(s.members())) <= 2


@define("AffineIndependent (k : Type) {P ι : Type} (p : ι → P) : Prop", undecidable=True)
def is_independent(k: LeanType, P: LeanType, ι: LeanType, p: Function) -> bool:
    _over_reals(k)
    return not ι.values or _rank(P, [p(i) for i in ι.values]) == len(ι.values) - 1


@define("Wbtw (R : Type) {P : Type} (x y z : P) : Prop", undecidable=True)
def is_between(R: LeanType, P: LeanType, x: Value, y: Value, z: Value) -> bool:
    _over_reals(R)
    back, on = (coordinates(P, P.sub(end, y)) for end in (x, z))
    return for_all((lambda: _dot(back, on) <= 0, lambda: _rank(P, [x, y, z]) <= 1), lambda f: f())
