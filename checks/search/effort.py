"""When a search has done enough. The figures are for the default budget, and grow with it."""

from __future__ import annotations

import math
from time import monotonic

from ..options import DEFAULT_BUDGET

PLENTY_OF_CASES = 10_000
UNFINISHED = 2.5
"""A size that is under way is finished, up to this many times what would be plenty."""
SOME_CASES = 1_000
QUICK_SHARE = 0.07
"""Some cases are enough once this share of the budget is gone."""
DEPTH = 4
"""A statement about one integer gets this many times the cases, and the time."""
FEW_CASES = 20
PLENTY_OF_STEPS = 150_000
"""Values tried, where few meet the hypotheses: all triples of numbers up to 50."""
PLENTY_OF_SIZES = 100
SLOW_SHARE = 0.55
UNDECIDED_CASES = 40
"""How far to look past an undecided case, for a counterexample or for a case that holds."""
DOUBTFUL_CASES = 200
PROBE_STEPS = 500
PROBE_DOUBTS = 3
SAMPLES = 400
SAMPLING_SHARE = 0.1


class Effort:
    """A thorough search, as under `--max-size`, is ended only by the budget."""

    retries = 2
    """How often an undecided case may be given more fuel in vain."""

    def __init__(
        self,
        budget: float,
        *,
        share: float = 1.0,
        portion: float = 1.0,
        deep: bool = False,
        thorough: bool = False,
    ) -> None:
        self.seconds = budget * share
        self.thorough = thorough
        self._start = monotonic()
        self._patience = max(1.0, min(budget / DEFAULT_BUDGET, 1e6))
        # Faster than the budget, so that a generous one is used up rather than left over.
        self._scale = portion * self._patience**2
        self._portion = portion
        self._depth = DEPTH if deep else 1

    def used(self) -> float:
        """The share of the budget that is gone."""
        return (monotonic() - self._start) / self.seconds if self.seconds else math.inf

    def left(self) -> float:
        return self.seconds - (monotonic() - self._start)

    def _past(self, share: float) -> bool:
        return self.used() >= share * self._patience

    def enough(self, cases: int, steps: int, size: int | None) -> bool:
        """`size` is the size that was just finished, and None in the middle of one."""
        if self.thorough:
            return False
        plenty = cases / (PLENTY_OF_CASES * self._depth), steps / PLENTY_OF_STEPS
        if size is None:
            return max(plenty) >= UNFINISHED * self._scale
        return (
            max(plenty) >= self._scale
            or (cases >= SOME_CASES * self._portion and self._past(QUICK_SHARE * self._depth))
            or (size >= PLENTY_OF_SIZES and self._past(SLOW_SHARE))
        )

    def gives_up(self, undecided: int, doubtful: int, cases: int) -> bool:
        """Whether so much has been left undecided that going on is of no use."""
        scale = 1 if self.thorough else self._patience
        if undecided >= UNDECIDED_CASES * scale or doubtful >= DOUBTFUL_CASES * scale + 20 * cases:
            return True
        return not self.thorough and (undecided > 3 or not cases) and self._past(0.35)

    def samples(self, cases: int) -> tuple[int, float]:
        """How many samples to draw, and the seconds for them. More, if cases are scarce."""
        boost = 1 if cases >= FEW_CASES else 3
        seconds = min(self.left(), self.seconds * SAMPLING_SHARE * boost)
        return int(SAMPLES * boost**2 * self._patience * self._portion), seconds


class Probe(Effort):
    """Only finds out whether cases can be had. It ends by counting, so that it repeats exactly."""

    retries = 0

    def enough(self, cases: int, steps: int, size: int | None) -> bool:
        return cases > 0 or steps >= PROBE_STEPS

    def gives_up(self, undecided: int, doubtful: int, cases: int) -> bool:
        return undecided + doubtful >= PROBE_DOUBTS
