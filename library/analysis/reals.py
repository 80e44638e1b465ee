"""The types ℝ and ℝ≥0. Variables are mostly rational; results are exact."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import chain
from math import floor
from random import Random

from ..base import LeanType
from ..classes import coercion, instance, rule
from ..core.types import RAT
from ..core.types.algebra import Algebraic, Linear
from ..traits import Equality, Number, Size, System, Traits, declare_type
from ..values import Unsupported, Value
from . import _elementary as elementary
from ._elementary import HALF, PI, ZERO
from ._exact import Real, Sum, show

IRRATIONAL_SHARE = 0.125
"""The share of samples that are irrational. Multiples of π reach the zeros and poles of
trigonometry, which no rational does."""


def _irrationals(size: int) -> Iterator[Real]:
    """A few are listed too, late enough not to slow a search over many variables."""
    if size in (7, 10):
        root = elementary.sqrt(Fraction(2 if size == 7 else 3))
        yield from (root, -root)
    for multiple in {8: (1, HALF), 9: (-1, -HALF, 2), 11: (HALF / 2, Fraction(1, 3))}.get(size, ()):
        yield PI * multiple


class RealType(Linear, Algebraic):
    head = "Real"

    @property
    def infinite(self) -> bool:
        return True

    def tier(self, size: int) -> Iterable[Value]:
        return chain(RAT.tier(size), _irrationals(size))

    def sample(self, random: Random, size: int) -> Value:
        if random.random() >= IRRATIONAL_SHARE:
            return RAT.sample(random, size)
        reach = min(size, 4) + 1
        multiple = random.choice((1, -1)) * random.randint(1, reach)
        if random.random() < 0.5:
            return PI * Fraction(multiple, random.choice((1, 2, 2, 3, 4, 6)))
        root = elementary.sqrt(Fraction(random.choice((2, 2, 3, 5))))
        return root * Fraction(multiple, random.randint(1, reach))

    def shrink(self, value: Real) -> Iterable[Value]:
        if not isinstance(value, Sum):
            return RAT.shrink(value)
        if not value.irrational:
            return ()
        (factors, weight), *others = value.terms.items()
        weights = () if others else RAT.shrink(weight)
        return (Fraction(floor(value)), *(Sum({factors: w}) for w in weights if w))

    def show(self, value: Real) -> str:
        return show(value)

    def of_nat(self, n: int) -> Real:
        return Fraction(n)

    def default(self) -> Real:
        return ZERO

    def cast(self, value: Value, source_type: LeanType) -> Real:
        if not isinstance(value, int | Fraction | Sum):
            raise Unsupported(f"a cast from {source_type} to {self}")
        return value if isinstance(value, Sum) else Fraction(value)

    def add(self, a: Real, b: Real) -> Real:
        return a + b

    def sub(self, a: Real, b: Real) -> Real:
        return a - b

    def mul(self, a: Real, b: Real) -> Real:
        return a * b

    def neg(self, a: Real) -> Real:
        return -a

    def inv(self, a: Real) -> Real:
        return elementary.inverse(a)

    def div(self, a: Real, b: Real) -> Real:
        return elementary.divide(a, b)

    def mod(self, a: Real, b: Real) -> Real:
        return ZERO if b else a

    def dvd(self, a: Real, b: Real) -> bool:
        return a != 0 or b == 0

    def pow(self, base: Real, exponent: Value, exponent_type: LeanType) -> Real:
        return elementary.rpow(base, exponent)

    def scale(self, scalar: Value, value: Real, scalar_type: LeanType) -> Real:
        return self.cast(scalar, scalar_type) * value

    def __str__(self) -> str:
        return "ℝ"


class NonNegativeRealType(RealType):
    head = "NNReal"

    def tier(self, size: int) -> Iterable[Value]:
        return (value for value in super().tier(size) if value >= 0)

    def sample(self, random: Random, size: int) -> Value:
        return abs(super().sample(random, size))

    def sub(self, a: Real, b: Real) -> Real:
        return self.max(a - b, ZERO)

    def bot(self) -> Real:
        return ZERO

    def __str__(self) -> str:
        return "ℝ≥0"


REAL = RealType()
NNREAL = NonNegativeRealType()

declare_type(
    "Real",
    REAL,
    traits=Traits(
        Size.INFINITE,
        inhabited=True,
        equality=Equality.INEXACT,
        number=Number(System.REALS),
        degenerate=(0, "0"),
    ),
)
declare_type(
    "NNReal",
    NNREAL,
    traits=Traits(
        Size.INFINITE,
        inhabited=True,
        equality=Equality.INEXACT,
        number=Number(System.REALS, least=0),
    ),
)

_ORDERED = "IsStrictOrderedRing Archimedean DenselyOrdered OrderedSub ExistsAddOfLE"
instance(
    "Real",
    f"{_ORDERED} LinearOrderedField NoMinOrder FloorRing ConditionallyCompleteLinearOrder",
)
instance(
    "NNReal",
    f"""{_ORDERED} Semifield LinearOrderedSemiring Sub OfScientific FloorSemiring
    CanonicallyOrderedAdd ConditionallyCompleteLinearOrderBot""",
)
rule("Pow Real Real")
rule("Pow NNReal Real")
rule("Algebra Rat Real")
coercion("NNReal", "Real")
