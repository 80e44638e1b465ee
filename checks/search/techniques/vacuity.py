"""When no case was found, tries to prove that there is none.

No search of ℤ could show that nothing meets `6 * a + 10 * b = 2025`. Residues modulo 2 do.
"""

from __future__ import annotations

from collections.abc import Iterator

from ....library.work import UNITS_PER_SECOND, Work
from ...vacuity import why_empty
from ..events import Event, NoCase
from ..judging.obstacles import name_of
from ..problem import Problem

MAX_UNITS = UNITS_PER_SECOND
"""However large the budget. A proof that Z3 does not find in a second, it seldom finds at all."""


class Vacuity:
    covers = False

    def applies(self, problem: Problem) -> bool:
        return bool(problem.claim.binders) and not problem.record.has_met_hypotheses

    def run(self, problem: Problem, work: Work) -> Iterator[Event]:
        claim = problem.claim
        if found := why_empty(claim, problem.plan.unfolder, Work(min(work.left, MAX_UNITS))):
            needed = [each for each in found.hypotheses if each.role == "proof"] or found.hypotheses
            names = " and ".join(name_of(problem.plan, each) for each in needed)
            names += " together" * (len(needed) > 1)
            reason = f"no case meets {names}" if needed else "a variable's type has no values"
            yield NoCase(reason, found.basis)
