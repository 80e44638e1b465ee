"""Samples with a fixed share of the budget, for a claim about measures.

With `{Ω} [MeasurableSpace Ω] (μ : Measure Ω) (X Y Z : Ω → ℝ)`, listing the cases uses any budget on
spaces of one or two points, where most random variables are constant. But three of them that are
independent in pairs, and not together, need four points. A sample can start there.
"""

from __future__ import annotations

from ....library.work import Work
from ..generators.independent import has_measure
from ..problem import Problem
from .sampling import Sampling

MOST_SAMPLES = 1500
"""Enough for each pair of small types to meet a few dozen measures."""


class MeasureSampling(Sampling):
    def applies(self, problem: Problem) -> bool:
        return any(has_measure(variable) for variable in problem.plan.variables)

    def allowance(self, problem: Problem, work: Work) -> tuple[int, float]:
        return MOST_SAMPLES, work.left
