"""`PMF`: probability mass functions with finite support."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from random import Random

from ..base import LeanType
from ..classes import function_coercion
from ..registry import alias
from ..sets.set_values import LeanSet
from ..traits import Equality, Size, Traits, declare_type
from ..values import Function, Undecided, Value
from ._abbreviations import declare
from ._measure import Measure, Weighted
from ._spaces import Space
from .constructions import bind
from .extended_reals import ONE, ZERO
from .measures import MeasureType


class Masses(Weighted):
    """A measure on the discrete σ-algebra, applied to points in place of sets."""

    def __init__(self, carrier: LeanType, masses: Iterable[tuple[Value, Value]]) -> None:
        super().__init__(Space(carrier, whole=True), masses)

    def __call__(self, s: Value) -> Value:
        return self.weights.get(s, ZERO)


def _of(measure: Weighted) -> Masses:
    return Masses(measure.space.carrier, measure.normalized().weights.items())


class MassFunctionType(LeanType):
    head = "PMF"

    def __init__(self, carrier: LeanType) -> None:
        self.carrier = carrier
        self.args = (carrier,)
        self._measures = MeasureType(carrier, Space(carrier, whole=True))

    @property
    def finite(self) -> bool:
        return self.carrier.finite and self.carrier.cardinality() <= 1

    def elements(self) -> Iterator[Value]:
        return iter(self.tier(0)) if self.finite else super().elements()

    def tier(self, size: int) -> Iterable[Value]:
        return map(_of, self._measures.probabilities(size + 1))

    def sample(self, random: Random, size: int) -> Value:
        found = _of(self._measures.sample(random, size))
        if not found.weights:
            raise Undecided(f"no value of {self} was found")
        return found

    def show(self, value: Masses) -> str:
        return f"Measure.toPMF ({self._measures.show(value)})"


declare_type(
    "PMF (α : Type)", MassFunctionType, traits=Traits(Size.UNKNOWN, equality=Equality.INEXACT)
)
function_coercion("PMF α", "α → ENNReal")

declare("PMF.pure {α : Type} (a : α) : PMF α")(lambda α, a: Masses(α, [(a, ONE)]))
declare("PMF.support {α : Type} (p : PMF α) : Set α")(lambda α, p: LeanSet.of(α, p.weights))
declare("PMF.toMeasure {α : Type} [m : MeasurableSpace α] (p : PMF α) : Measure α")(
    lambda m, p: Weighted(m, p.weights.items())
)


@declare("MeasureTheory.Measure.toPMF {α : Type} [MeasurableSpace α] (μ : Measure α) : PMF α")
def _of_measure(μ: Measure) -> Masses:
    return _of(μ.weighted())


@declare("PMF.bind {α β : Type} (p : PMF α) (f : α → PMF β) : PMF β")
def _bind(β: LeanType, p: Masses, f: Function) -> Masses:
    return _of(bind(Space(β, whole=True), p, f))


@declare(
    "PMF.ofFinset {α : Type} (f : α → ENNReal) (s : Finset α) (h : ∑ a ∈ s, f a = 1)"
    " (h' : ∀ a, a ∉ s → f a = 0) : PMF α"
)
def _of_finset(α: LeanType, f: Function, s: Iterable[Value]) -> Masses:
    return Masses(α, ((a, f(a)) for a in s))


@declare("PMF.uniformOfFinset {α : Type} (s : Finset α) (hs : s.Nonempty) : PMF α")
def _uniform(α: LeanType, s: Iterable[Value]) -> Masses:
    return _of(Masses(α, ((a, ONE) for a in s)))


alias("PMF.map {α β : Type} (f : α → β) (p : PMF α) : PMF β", "PMF.bind p fun a => PMF.pure (f a)")
alias(
    "PMF.ofFintype {α : Type} [Fintype α] (f : α → ENNReal) (h : ∑ a, f a = 1) : PMF α",
    "PMF.ofFinset f Finset.univ h sorry",
)
alias(
    "PMF.uniformOfFintype (α : Type) [Fintype α] [Nonempty α] : PMF α",
    "PMF.uniformOfFinset Finset.univ sorry",
)
