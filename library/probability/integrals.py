"""`∫`, `∫⁻` and integrability. Each kind of measure computes its own."""

from __future__ import annotations

from ..base import LeanType
from ..junk import Found, JunkRule
from ..registry import alias
from ..sources import symbolic
from ..values import Function, Value
from ._abbreviations import declare, signature
from ._measure import Measure


def not_integrable(E: LeanType, μ: Measure, f: Function) -> Found:
    why = "the function is not integrable, so `∫` is 0"
    return None if μ.integrable(f, E) else ("no-limit", why)


@symbolic(
    signature(
        "MeasureTheory.integral {α E : Type} [Operations E] {mα : MeasurableSpace α}"
        " (μ : Measure α) (f : α → E) : E"
    ),
    JunkRule(not_integrable),
)
def _integral(E: LeanType, μ: Measure, f: Function) -> Value:
    return μ.integral(f, E)


@declare("MeasureTheory.lintegral ⟪α⟫ (μ : Measure α) (f : α → ENNReal) : ENNReal")
def _lintegral(μ: Measure, f: Function) -> Value:
    return μ.lintegral(f)


@symbolic(
    signature("MeasureTheory.Integrable {E : Type} [Operations E] ⟪α⟫ (f : α → E) ⟪μ⟫ : Prop")
)
def _is_integrable(E: LeanType, f: Function, μ: Measure) -> bool:
    return μ.integrable(f, E)


alias(
    signature("MeasureTheory.IntegrableOn {E : Type} ⟪α⟫ (f : α → E) (s : Set α) ⟪μ⟫ : Prop"),
    "MeasureTheory.Integrable f (MeasureTheory.Measure.restrict μ s)",
)
