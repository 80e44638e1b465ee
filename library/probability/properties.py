"""The classes of measures, and relations between measures and maps."""

from __future__ import annotations

from ..values import Function
from ._abbreviations import declare
from ._measure import Measure
from ._spaces import Space
from .extended_reals import TOP


@declare("MeasureTheory.Measure.AbsolutelyContinuous ⟪α⟫ (μ ν : Measure α) : Prop")
def _is_absolutely_continuous(μ: Measure, ν: Measure) -> bool:
    return μ.weighted().weights.keys() <= ν.weighted().weights.keys()


@declare("MeasureTheory.Measure.MutuallySingular ⟪α⟫ (μ ν : Measure α) : Prop")
def _are_singular(μ: Measure, ν: Measure) -> bool:
    return μ.weighted().weights.keys().isdisjoint(ν.weighted().weights)


for _name, _test in {
    "IsProbabilityMeasure": lambda μ: μ.total() == 1,
    "IsZeroOrProbabilityMeasure": lambda μ: μ.total() in (0, 1),
    "IsFiniteMeasure": lambda μ: μ.total() is not TOP,
    "SigmaFinite": lambda μ: μ.weighted().total() is not TOP,
    "SFinite": lambda μ: μ.weighted() is μ,
}.items():
    declare(f"MeasureTheory.{_name} ⟪α⟫ (μ : Measure α) : Prop")(_test)


@declare(
    "AEMeasurable {α β : Type} [mβ : MeasurableSpace β] {mα : MeasurableSpace α}"
    " (f : α → β) ⟪μ⟫ : Prop"
)
def is_almost_measurable(mβ: Space, f: Function, μ: Measure) -> bool:
    return μ.weighted().almost_respects(lambda x: mβ.label(f(x)))


@declare(
    "MeasureTheory.MeasurePreserving ⟪α⟫ ⟪β⟫ (f : α → β) ⟪μ⟫"
    " (ν : Measure β := by volume_tac) : Prop"
)
def _preserves(mα: Space, mβ: Space, f: Function, μ: Measure, ν: Measure) -> bool:
    return mα.respects(lambda x: mβ.label(f(x))) and μ.weighted().image(f, mβ) == ν
