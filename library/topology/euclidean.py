"""`EuclideanSpace` and inner products."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from functools import partial, reduce

from ..analysis import _elementary as elementary
from ..analysis.norms import components
from ..analysis.reals import REAL
from ..base import LeanType
from ..classes import declare_class, function_coercion, instance, rule, small_type
from ..core.types import FinType, FunctionType
from ..core.types.algebra import Algebraic
from ..core.types.sizes import Carried
from ..registry import alias, define, export
from ..traits import Equality, Size, Traits, declare_type
from ..values import Fn, Function, Undecided, Unsupported, Value
from ..work import spend
from . import metrics  # noqa: F401 - its classes are extended here

UNITS_PER_PRODUCT = 30
"""The work of one product of exact reals."""


class EuclideanType(Carried, Algebraic):
    head = "EuclideanSpace"

    def __init__(self, k: LeanType, n: LeanType) -> None:
        self.field, self.index = self.args = (k, n)
        self.carrier = FunctionType(n, k)

    def show(self, value: Value) -> str:
        text = self.carrier.show(value)
        return f"!₂{text[1:]}" if self.index.head == "Fin" else f"WithLp.toLp 2 ({text})"

    def _stored(self, point: Function) -> Fn:
        return Fn.of_table(self.index, map(point, self.index.values))

    def of_nat(self, n: int) -> Value:
        return self._stored(self.carrier.of_nat(0)) if n == 0 else self._lacks("of_nat")

    def add(self, a: Value, b: Value) -> Value:
        return self._stored(self.carrier.add(a, b))

    def sub(self, a: Value, b: Value) -> Value:
        return self._stored(self.carrier.sub(a, b))

    def neg(self, a: Value) -> Value:
        return self._stored(self.carrier.neg(a))

    def scale(self, scalar: Value, value: Value, scalar_type: LeanType) -> Value:
        return self._stored(lambda i: self.field.smul(scalar, value(i), scalar_type))

    def norm(self, a: Value) -> Value:
        parts = coordinates(self, a)
        return elementary.sqrt(dot(parts, parts))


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
    parts = components(E.carrier if isinstance(E, EuclideanType) else E, x)
    if parts is None:
        raise Undecided(f"{E} has no real coordinates")
    return [each for part in parts for each in coordinates(*part)]


def dot(a: Sequence[Value], b: Sequence[Value]) -> Value:
    spend(UNITS_PER_PRODUCT * len(a))
    return sum((x * y for x, y in zip(a, b, strict=True)), Fraction(0))


@define("Inner.inner (k : Type) {E : Type} [Inner k E] (x y : E) : k", undecidable=True)
def inner(k: LeanType, E: LeanType, x: Value, y: Value) -> Value:
    if k == REAL:
        return dot(coordinates(E, x), coordinates(E, y))
    pairs = [(x(i), y(i)) for i in E.index.values] if isinstance(E, EuclideanType) else [(x, y)]
    return reduce(k.add, (k.mul((a[0], -a[1]), b) for a, b in pairs), k.of_nat(0))


export("Inner.inner", "inner")
