"""Small searches that a technique runs for its own ends, each with a record of its own.

To try `f := fun x => 2 * x`, a technique makes a plan with that equation, and reads the events of
`search_plainly(problem.narrowed(plan, work, 0.1))`. It passes on only those that it wants.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

from ....library.values import Unsupported
from ....library.work import Work
from ..events import Event
from ..problem import Problem
from ..stopping import Probe
from .enumeration import Enumeration
from .protocol import recorded
from .sampling import Sampling

PROBE_SHARE = 0.15
"""Of the work, to learn whether tables of values can meet the hypotheses after all."""


def search_plainly(problem: Problem) -> Iterator[Event]:
    """Enumerates and then samples a narrowed problem, within its own work."""
    left = problem.work.units
    with suppress(Unsupported):
        for technique in (Enumeration(), Sampling()):
            if left > 0 and not problem.record.is_settled and technique.applies(problem):
                work = Work(left)
                yield from recorded(technique, problem, work)
                left = work.left


def points_will_do(problem: Problem, work: Work) -> bool:
    """Whether functions that are chosen point by point give a case, with no formula for them."""
    trial = problem.narrowed(problem.plan, work, 1.0)
    for _ in recorded(Enumeration(Probe), trial, work):
        pass
    return bool(trial.record.cases) or trial.record.is_settled
