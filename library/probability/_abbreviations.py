"""Short forms for the signatures in this folder, nearly all of which start alike."""

from __future__ import annotations

from ..registry import define
from ..values import Function


def signature(text: str) -> str:
    """Spells out what the signatures here abbreviate, as `open MeasureTheory` would."""
    for short, full in (
        ("⟪α⟫", "{α : Type} {mα : MeasurableSpace α}"),
        ("⟪β⟫", "{β : Type} {mβ : MeasurableSpace β}"),
        ("⟪γ⟫", "{γ : Type} {mγ : MeasurableSpace γ}"),
        ("⟪μ⟫", "(μ : Measure α := by volume_tac)"),
        (" Measure ", " MeasureTheory.Measure "),
        (" MeasureSpace ", " MeasureTheory.MeasureSpace "),
        (" Kernel ", " ProbabilityTheory.Kernel "),
    ):
        text = text.replace(short, full)
    return text


def declare(text: str) -> Function:
    """Like `define`, for a signature with those abbreviations."""
    return define(signature(text), undecidable=True)
