"""The type `Measure α`, and the measures that are tried for a variable."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import combinations_with_replacement, islice, product
from math import gcd, log, prod
from random import Random

from ..base import LeanType
from ..classes import function_coercion, instance, rule
from ..core.types.algebra import Ordered
from ..core.types.tiers import atom
from ..traits import Equality, Size, Traits, declare_type
from ..values import Unsupported, Value, for_all
from ._measure import Counting, Measure, Weighted
from ._spaces import Space
from .extended_reals import ENNREAL, TOP, ZERO

_FIRST_POINTS = 4
"""On an infinite type, measures are tried on this many points."""
_FACTORS = (Fraction(2), Fraction(1, 2), TOP)
"""Measures of another total mass are these multiples of those of mass 1."""
_OTHER_MASS_SHARE = 0.15
"""The share of samples whose total mass is not 1. Most statements ask for a probability measure."""

_PRODUCT_SHARE = 0.5
"""The share of samples that are product measures, on a space whose size is a power of 2 or of 3."""


def digits_of(points: int) -> tuple[int, int]:
    """The base, and the number of digits, in which so many points are numbered with no gap."""
    for base in (2, 3):
        count = round(log(points, base)) if points else 0
        if base**count == points:
            return base, count
    return max(points, 1), 1


class MeasureType(Ordered):
    """A probability measure has the size of its weights' common denominator, less one."""

    head = "MeasureTheory.Measure"

    def __init__(self, carrier: LeanType, space: Space) -> None:
        self.carrier, self.space = carrier, space
        self.args = (carrier, space)

    def _points(self) -> Sequence[Value]:
        if self.carrier.finite:
            return [points[0] for points in self.space.atoms]
        return list(islice(self.carrier.elements(), _FIRST_POINTS))

    @property
    def finite(self) -> bool:
        return self.carrier.finite and not self.carrier.values

    def elements(self) -> Iterator[Value]:
        return iter([self.of_nat(0)]) if self.finite else super().elements()

    def probabilities(self, denominator: int) -> Iterator[Weighted]:
        points = self._points()
        for picks in combinations_with_replacement(range(len(points)), max(denominator, 0)):
            if gcd(*map(picks.count, picks)) == 1:
                yield Weighted(self.space, ((points[n], Fraction(1, denominator)) for n in picks))

    def tier(self, size: int) -> Iterable[Value]:
        yield from [self.of_nat(0)] * (size == 0)
        yield from self.probabilities(size + 1)
        for delay, factor in enumerate(_FACTORS):
            if factor is not TOP or size == delay + 1:
                yield from (each.scaled(factor) for each in self.probabilities(size - delay))
        if size > 2:  # so that no size is empty, even on a single point
            yield from (each.scaled(Fraction(size)) for each in self.probabilities(1))

    def sample(self, random: Random, size: int) -> Value:
        """Often uniform, or a product over digits, so that independence is no rare accident."""
        points = self._points()
        base, count = digits_of(len(points))
        if count > 1 and random.random() < _PRODUCT_SHARE:
            factors = [[random.randint(1, 3) for _ in range(base)] for _ in range(count)]
            masses = (Fraction(prod(each)) for each in product(*factors))
            return Weighted(self.space, zip(points, masses, strict=True)).normalized()
        weights = random.choice([(1,), (1,), (0, 1, 1), (1, 2), range(size + 2)])
        found = Weighted(self.space, ((x, Fraction(random.choice(weights))) for x in points))
        if random.random() >= _OTHER_MASS_SHARE:
            return found.normalized()
        if points and random.random() < _OTHER_MASS_SHARE:
            return self.add(found, Weighted(self.space, [(random.choice(points), TOP)]))
        return found.scaled(Fraction(1, random.randint(1, size + 1)))

    def show(self, value: Measure) -> str:
        if not isinstance(value, Weighted):
            return "Measure.count" if isinstance(value, Counting) else "volume"
        terms = (
            (f"({ENNREAL.show(mass)} : ℝ≥0∞) • " if mass != 1 else "")
            + f"Measure.dirac {atom(self.carrier.show(x))}"
            for x, mass in value.weights.items()
        )
        return " + ".join(terms) or "0"

    def of_nat(self, n: int) -> Weighted:
        if n:
            raise Unsupported("a measure that is a numeral other than 0")
        return Weighted(self.space)

    def bot(self) -> Weighted:
        return Weighted(self.space)

    def add(self, a: Measure, b: Measure) -> Weighted:
        return Weighted(self.space, (*a.weighted().weights.items(), *b.weighted().weights.items()))

    def scale(self, scalar: Value, value: Measure, scalar_type: LeanType) -> Weighted:
        return value.weighted().scaled(ENNREAL.cast(scalar, scalar_type))

    def max(self, a: Measure, b: Measure) -> Weighted:
        return self._pointwise(ENNREAL.max, a.weighted(), b.weighted())

    def min(self, a: Measure, b: Measure) -> Weighted:
        return self._pointwise(ENNREAL.min, a.weighted(), b.weighted())

    def _pointwise(self, pick: Callable[..., Value], a: Weighted, b: Weighted) -> Weighted:
        pairs = ((x, a.weights.get(x, ZERO), b.weights.get(x, ZERO)) for x in a.weights | b.weights)
        return Weighted(self.space, ((x, pick(first, second)) for x, first, second in pairs))

    def le(self, a: Measure, b: Measure) -> bool:
        other = b.weighted().weights
        return for_all(
            a.weighted().weights.items(), lambda p: ENNREAL.le(p[1], other.get(p[0], ZERO))
        )

    def __str__(self) -> str:
        return f"Measure {atom(str(self.carrier))}"


declare_type(
    "MeasureTheory.Measure (α : Type) [m : MeasurableSpace α]",
    MeasureType,
    traits=Traits(Size.INFINITE, inhabited=True, equality=Equality.INEXACT),
)

_MEASURE = "MeasureTheory.Measure α m"
function_coercion(_MEASURE, "Set α → ENNReal")
instance(_MEASURE, "AddCommMonoid Lattice OrderBot")
rule(f"Module ENNReal ({_MEASURE})")
rule(f"Module NNReal ({_MEASURE})")
