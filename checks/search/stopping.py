"""When a search has done enough. The figures are for the default budget, and grow with it.

`a + b = b + a` over ℕ stops at the end of size 99, when 10,000 cases have passed. With twice the
budget it goes on to 40,000. A search that can be exhaustive is ended only by the budget.
"""

from __future__ import annotations

import math
from typing import NamedTuple

from ...library.traits import is_finite
from ...library.work import Work
from ..native.trials import COMPILING, LOWERING
from ..options import DEFAULT_BUDGET
from .problem import Problem

PLENTY_OF_CASES = 10_000
"""Few faults show only later, and easy cases this many take a twentieth of a second."""
UNFINISHED = 2.5
"""A size that is under way is finished, up to this many times what would be plenty."""
SOME_CASES, QUICK_SHARE = 1_000, 0.07
"""Slow cases: so many are enough once this share of the budget is gone."""
DEPTH = 4
"""A statement about one integer gets this many times the cases and the work: only depth counts.
So does one about a group or the like, whose larger models come only after many cases."""
FEW_CASES = 20
"""With fewer, the enumeration has shown little, and sampling tries harder."""
PLENTY_OF_STEPS = 150_000
"""Values tried, where few meet the hypotheses: all triples of numbers up to 50."""
PLENTY_OF_SIZES, SLOW_SHARE = 100, 0.55
"""Very slow cases: so many sizes are enough once this share of the budget is gone."""
UNDECIDED_CASES = 40
"""How far to look past a suspect case, for a counterexample or for a case that holds."""
UNKNOWN_CASES, UNKNOWN_PER_CASE = 200, 20
"""Other undecided cases are harmless, and are put up with while one in twenty is decided."""
FEW_SUSPECTS, FRUITLESS_SHARE = 3, 0.35
"""A search with more suspects, or with no case, is seldom saved after this share of the budget."""
PROBE_STEPS, PROBE_UNDECIDED = 500, 3
"""Where tables of values can meet the hypotheses at all, they do so within the first few."""
SWEPT_CASES = 128
"""Machine code passes this many times the cases in the work that is plenty for the enumeration."""
LAST_SHELL = 1.5
"""A shell of sizes costs about half of all those before it, and counts only if it is finished."""
HANDOVER_CASES, HANDOVER_STEPS = 400, 2_000
"""Enough for the table of values and the diagnosis, before machine code takes over."""

SAMPLES = 400
"""They reach sizes up to a million, in steps small enough to hit any wide region."""
SAMPLING_SHARE = 0.1
"""Samples are a long shot, and so get little of the budget."""
SCARCITY = 3
"""Where cases are few, samples get this many times the work, and its square times the draws."""


def patience(problem: Problem) -> float:
    """How many times the default the budget is, and at least 1."""
    return max(1.0, min(problem.options.budget / DEFAULT_BUDGET, 1e6))


def samples(problem: Problem) -> tuple[int, float]:
    """How many samples to draw, and the units of work for them."""
    boost = 1 if problem.record.cases >= FEW_CASES else SCARCITY
    count = int(SAMPLES * boost**2 * patience(problem) * problem.scale)
    return count, problem.work.units * SAMPLING_SHARE * boost


class SweepLimits(NamedTuple):
    cases: float
    work: float
    """No further shell is begun after so many cases, or units of work."""
    most_work: float


def sweep_limits(problem: Problem) -> SweepLimits:
    """A sweep gets the work that slow cases get in an enumeration. A finite one may take all."""
    plan, scale = problem.plan, patience(problem)
    if problem.is_thorough or all(is_finite(variable.type) for variable in plan.variables):
        return SweepLimits(math.inf, math.inf, math.inf)
    depth = DEPTH if plan.is_one_dimensional else 1
    work = problem.work.units * QUICK_SHARE * depth * scale
    cases = SWEPT_CASES * PLENTY_OF_CASES * depth * scale**2
    return SweepLimits(cases, work / LAST_SHELL, LOWERING + COMPILING + work * LAST_SHELL)


class Rules:
    """For an enumeration. A thorough one, as under `--max-size`, never has enough."""

    retries = 2
    """How often an undecided case may be given more fuel in vain."""

    def __init__(self, problem: Problem, work: Work) -> None:
        self._work = work
        self._thorough = problem.is_thorough
        self._patience = patience(problem)
        self._scale = problem.scale
        # Faster than the budget, so that a generous one is used up rather than left over.
        self._plenty = problem.scale * self._patience**2
        self._depth = DEPTH if problem.plan.is_one_dimensional or problem.plan.has_models else 1
        self._samples = problem.plan.is_worth_sampling and not self._thorough

    def _used(self) -> float:
        return self._work.used / self._work.units if self._work.units else math.inf

    def _past(self, share: float) -> bool:
        return self._used() >= share * self._patience

    def enough(self, cases: int, steps: int, size: int | None) -> bool:
        """`size` is the size that was just finished, and None in the middle of one."""
        if self._thorough:
            return False
        plenty = max(cases / (PLENTY_OF_CASES * self._depth), steps / PLENTY_OF_STEPS)
        if size is None:
            return plenty >= UNFINISHED * self._plenty
        return (
            plenty >= self._plenty
            or (cases >= SOME_CASES * self._scale and self._past(QUICK_SHARE * self._depth))
            or (size >= PLENTY_OF_SIZES and self._past(SLOW_SHARE))
        )

    def yields_to_samples(self) -> bool:
        """Whether the rest of the budget is better spent on samples."""
        return self._samples and self._used() > 1 - SAMPLING_SHARE

    def gives_up(self, suspects: int, unknown: int, cases: int) -> bool:
        """Whether so much has been left undecided that going on is of no use."""
        scale = 1 if self._thorough else self._patience
        if suspects >= UNDECIDED_CASES * scale:
            return True
        if unknown >= UNKNOWN_CASES * scale + UNKNOWN_PER_CASE * cases:
            return True
        is_fruitless = suspects > FEW_SUSPECTS or not cases
        return not self._thorough and is_fruitless and self._past(FRUITLESS_SHARE)


class Probe(Rules):
    """Only finds out whether cases can be had."""

    retries = 0

    def enough(self, cases: int, steps: int, size: int | None) -> bool:
        return cases > 0 or steps >= PROBE_STEPS

    def yields_to_samples(self) -> bool:
        return False

    def gives_up(self, suspects: int, unknown: int, cases: int) -> bool:
        return suspects + unknown >= PROBE_UNDECIDED


class Handover(Probe):
    """Takes the first cases, until a sweep in machine code would be quicker."""

    def enough(self, cases: int, steps: int, size: int | None) -> bool:
        return cases >= HANDOVER_CASES or steps >= HANDOVER_STEPS

    def gives_up(self, suspects: int, unknown: int, cases: int) -> bool:
        return True
