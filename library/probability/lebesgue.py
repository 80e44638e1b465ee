"""`volume` on ℝ."""

from __future__ import annotations

from ..choices import provide
from ..sets.set_type import intersection
from ..sets.set_values import LeanSet
from ._measure import Measure
from .measures import declare, measure_space
from .spaces import BOREL


class Lebesgue(Measure):
    """Lebesgue measure, restricted to the set `within` if there is one."""

    space = BOREL

    def __init__(self, within: LeanSet | None = None) -> None:
        self.within = within

    def restrict(self, s: LeanSet) -> Lebesgue:
        return Lebesgue(s if self.within is None else intersection(self.within, s))


declare("Real.measureSpace : MeasureSpace ℝ")(lambda: measure_space(Lebesgue()))
provide("MeasureTheory.MeasureSpace", "Real.measureSpace")
