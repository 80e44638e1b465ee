"""Small line charts of an asymptotic claim: one of both sides, and one of their ratio.

The places grow, or near their limit, by a constant factor, so even spacing is a logarithmic axis.
"""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ...checks.results import Point

WIDTH, HEIGHT = 320, 130
LEFT, TOP, BOTTOM = 62, 8, 110
"""The edges of the area that the lines fill. The labels of the axes stand outside it."""
RIGHT = WIDTH - 8
LOGARITHMIC_FROM = 100
"""Positive values that span this factor would lie flat on an even axis."""


@dataclass(frozen=True)
class Chart:
    lines: dict[str, str]
    """Each series by its name, as the `points` of an SVG polyline."""
    lowest: str
    highest: str
    first: str
    last: str
    is_logarithmic: bool


def charts(trend: Sequence[Point]) -> list[Chart]:
    sides = {"left side": [p.left for p in trend], "right side": [p.right for p in trend]}
    drawn = (_chart(trend, series) for series in (sides, {"ratio": [p.ratio for p in trend]}))
    return [chart for chart in drawn if chart]


def _chart(trend: Sequence[Point], series: Mapping[str, Sequence[float | None]]) -> Chart | None:
    known = {
        name: [
            (n, value)
            for n, value in enumerate(values)
            if value is not None and math.isfinite(value)
        ]
        for name, values in series.items()
    }
    values = [value for points in known.values() for _, value in points]
    if len(trend) < 2 or not values:
        return None
    low, high = min(values), max(values)
    is_logarithmic = low > 0 and high >= LOGARITHMIC_FROM * low

    def scaled(value: float) -> float:
        return math.log(value) if is_logarithmic else value

    def point(index: int, value: float) -> str:
        span = scaled(high) - scaled(low)
        share = (scaled(value) - scaled(low)) / span if span else 0.5
        x = LEFT + (RIGHT - LEFT) * index / (len(trend) - 1)
        return f"{x:.1f},{BOTTOM - share * (BOTTOM - TOP):.1f}"

    lines = {
        name: " ".join(point(*each) for each in found) for name, found in known.items() if found
    }
    places = f"{trend[0].place:,.7g}", f"{trend[-1].place:,.7g}"
    return Chart(lines, f"{low:.4g}", f"{high:.4g}", *places, is_logarithmic)
