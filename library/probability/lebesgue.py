"""`volume` on ℝ, and integrals against it. That of a function which is not integrable is 0."""

from __future__ import annotations

from fractions import Fraction

from ..analysis._exact import Real
from ..analysis.calculus.integration import Integral
from ..analysis.calculus.pieces import Piece, region
from ..analysis.formulas.nodes import ONE
from ..analysis.reading import POINT, indicator, parts_of
from ..analysis.reals import REAL
from ..base import LeanType
from ..choices import provide
from ..junk import JunkRule
from ..sets.intervals import Interval
from ..sets.set_algebra import everything, intersection
from ..sets.set_values import LeanSet
from ..sources import symbolic
from ..values import Function, Undecided, Value, for_all
from ._abbreviations import declare, signature
from ._measure import Measure
from .extended_reals import TOP
from .integrals import not_integrable
from .measure_spaces import measure_space
from .spaces import BOREL


class Lebesgue(Measure):
    """Lebesgue measure, restricted to the set `within` if there is one."""

    space = BOREL

    def __init__(self, within: LeanSet | None = None) -> None:
        self.within = within
        self.is_length = within is None

    def restrict(self, s: LeanSet) -> Lebesgue:
        return Lebesgue(s if self.within is None else intersection(self.within, s))

    def _intervals(self) -> list[Piece]:
        """They make up the set, but for finitely many points."""
        match self.within and self.within.shape:
            case None:
                return [Piece(None, None, ONE)]
            case ("interval", Interval(_, Fraction() as low, Fraction() as high)):
                return [Piece(low, high, ONE)] * (low < high)
        return region(indicator(self.within or everything(REAL)), POINT).intervals

    def mass(self, s: LeanSet) -> Value:
        length: Real = Fraction(0)
        for low, high, _ in self.restrict(s)._intervals():
            if low is None or high is None:
                return TOP
            length = length + high - low
        return length

    def total(self) -> Value:
        return self.mass(everything(REAL))

    def _parts(self, f: Function, E: LeanType) -> list[Integral]:
        if E.head not in ("Real", "Complex"):
            raise Undecided(f"an integral with values in {E}")
        intervals = self._intervals()
        return [Integral(part, POINT, intervals) for part in parts_of(f, REAL, E)]

    def integrable(self, f: Function, E: LeanType) -> bool:
        return for_all(self._parts(f, E), Integral.is_integrable)

    def integral(self, f: Function, E: LeanType) -> Value:
        parts = self._parts(f, E)
        if len(parts) == 1:
            return parts[0].value()
        is_integrable = for_all(parts, Integral.is_integrable)
        return tuple(part.value() if is_integrable else Fraction(0) for part in parts)


declare("Real.measureSpace : MeasureSpace ℝ")(lambda: measure_space(Lebesgue()))
provide("MeasureTheory.MeasureSpace", "Real.measureSpace")


_ON_THE_LINE = "{E : Type} [Operations E] {m : MeasurableSpace ℝ} (f : ℝ → E)"
"""The σ-algebra is left open, or it would fix the `MeasureSpace` that `volume` is taken from."""


def _between(μ: Measure, a: Real, b: Real) -> Measure:
    return μ.restrict(Interval(REAL, min(a, b), max(a, b), has_low=False).as_set())


@symbolic(
    signature(f"intervalIntegral {_ON_THE_LINE} (a b : ℝ) (μ : Measure ℝ) : E"),
    JunkRule(lambda E, f, a, b, μ: not_integrable(E, _between(μ, a, b), f)),
)
def interval_integral(E: LeanType, f: Function, a: Real, b: Real, μ: Measure) -> Value:
    found = _between(μ, a, b).integral(f, E)
    return E.neg(found) if b < a else found


@symbolic(signature(f"IntervalIntegrable {_ON_THE_LINE} (μ : Measure ℝ) (a b : ℝ) : Prop"))
def is_interval_integrable(E: LeanType, f: Function, μ: Measure, a: Real, b: Real) -> bool:
    return _between(μ, a, b).integrable(f, E)
