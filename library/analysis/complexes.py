"""ℂ, as pairs of exact reals."""

from __future__ import annotations

from collections.abc import Iterable
from fractions import Fraction
from math import gcd
from random import Random
from typing import TypeAlias

from ..base import LeanType
from ..classes import coercion, instance, rule
from ..core.types import INT
from ..core.types.algebra import Algebraic
from ..core.types.tiers import atom, product_tier, shrink_tuple
from ..registry import alias, define, inline
from ..traits import Equality, Number, Size, System, Traits, declare_type
from ..values import Value
from ..work import arithmetic, spend
from . import _elementary as elementary
from ._elementary import HALF, PI, UNIT, ZERO
from ._exact import Real, Sum, key_of, sign
from .reals import REAL

Complex: TypeAlias = tuple[Real, Real]

ROOTS_OF_UNITY = {4: 3, 5: 6, 6: 8}
"""By size, the order of the primitive roots that are listed too. None has rational parts."""


class ComplexType(Algebraic):
    head = "Complex"

    @property
    def infinite(self) -> bool:
        return True

    def tier(self, size: int) -> Iterable[Value]:
        yield from (pair[::-1] for pair in product_tier((REAL, REAL), size))
        if order := ROOTS_OF_UNITY.get(size):
            turns = (Fraction(2 * k, order) for k in range(order) if gcd(k, order) == 1)
            yield from (exp((ZERO, PI * turn)) for turn in turns)

    def sample(self, random: Random, size: int) -> Value:
        return REAL.sample(random, size), REAL.sample(random, size)

    def shrink(self, value: Complex) -> Iterable[Value]:
        return shrink_tuple((REAL, REAL), value)

    def show(self, value: Complex) -> str:
        re, im = value
        if key_of(im) == 0:
            return REAL.show(re)
        imaginary = "Complex.I" if key_of(im) == 1 else f"{atom(REAL.show(im))} * Complex.I"
        return imaginary if key_of(re) == 0 else f"{REAL.show(re)} + {imaginary}"

    def of_nat(self, n: int) -> Complex:
        return Fraction(n), ZERO

    def default(self) -> Complex:
        return ZERO, ZERO

    def cast(self, value: Value, source_type: LeanType) -> Complex:
        return REAL.cast(value, source_type), ZERO

    def add(self, a: Complex, b: Complex) -> Complex:
        return a[0] + b[0], a[1] + b[1]

    def neg(self, a: Complex) -> Complex:
        return -a[0], -a[1]

    def mul(self, a: Complex, b: Complex) -> Complex:
        spend(25 + 4 * sum(map(arithmetic, (*a, *b))))
        return a[0] * b[0] - a[1] * b[1], a[0] * b[1] + a[1] * b[0]

    def inv(self, a: Complex) -> Complex:
        scale = elementary.inverse(norm_squared(a))
        return a[0] * scale, -a[1] * scale

    def dvd(self, a: Complex, b: Complex) -> bool:
        return a != (0, 0) or b == (0, 0)

    def norm(self, a: Complex) -> Real:
        return elementary.sqrt(norm_squared(a))

    def pow(self, base: Complex, exponent: Value, exponent_type: LeanType) -> Complex:
        if exponent_type != self:
            return super().pow(base, exponent, exponent_type)
        if base == (0, 0):
            return self.of_nat(exponent == (0, 0))
        re, im = exponent
        if not isinstance(re, Sum) and re.denominator == 1 and key_of(im) == 0:
            return super().pow(base, re.numerator, INT)
        return exp(self.mul(log(base), exponent))

    def __str__(self) -> str:
        return "ℂ"


COMPLEX = ComplexType()

declare_type(
    "Complex",
    COMPLEX,
    traits=Traits(
        Size.INFINITE,
        inhabited=True,
        equality=Equality.INEXACT,
        number=Number(System.COMPLEXES, ordered=False),
    ),
)
instance("Complex", "Field CharZero Norm Dist")
rule("Pow Complex Complex")
rule("Algebra Real Complex")
coercion("Real", "Complex")

define("Complex.I : ℂ")(lambda: (ZERO, UNIT))
define("Complex.ofReal (r : ℝ) : ℂ")(lambda r: (r, ZERO))
inline("Complex.mk (re im : ℝ) : ℂ", "({re}, {im})")
inline("Complex.re (self : ℂ) : ℝ", "{self}[0]")
inline("Complex.im (self : ℂ) : ℝ", "{self}[1]")


@define("Complex.normSq (z : ℂ) : ℝ")
def norm_squared(z: Complex) -> Real:
    return z[0] * z[0] + z[1] * z[1]


@define("Complex.exp (z : ℂ) : ℂ", undecidable=True)
def exp(z: Complex) -> Complex:
    size = elementary.exp(z[0])
    return size * elementary.cos(z[1]), size * elementary.sin(z[1])


@define("Complex.arg (z : ℂ) : ℝ", undecidable=True)
def arg(z: Complex) -> Real:
    """In (-π, π], and 0 at 0."""
    angle = elementary.arcsin(elementary.divide(z[1], COMPLEX.norm(z)))
    if sign(z[0]) >= 0:
        return angle
    return (PI if sign(z[1]) >= 0 else -PI) - angle


@define("Complex.log (z : ℂ) : ℂ", undecidable=True)
def log(z: Complex) -> Complex:
    return elementary.log(norm_squared(z)) * HALF, arg(z)


alias("Complex.sinh (z : ℂ) : ℂ", "(Complex.exp z - Complex.exp (-z)) / 2")
alias("Complex.cosh (z : ℂ) : ℂ", "(Complex.exp z + Complex.exp (-z)) / 2")
alias("Complex.tanh (z : ℂ) : ℂ", "Complex.sinh z / Complex.cosh z")
alias("Complex.sin (z : ℂ) : ℂ", "-Complex.sinh (z * Complex.I) * Complex.I")
alias("Complex.cos (z : ℂ) : ℂ", "Complex.cosh (z * Complex.I)")
alias("Complex.tan (z : ℂ) : ℂ", "Complex.sin z / Complex.cos z")
