"""Every case of a plan, smallest first, until the rules for stopping say that it is enough.

`(a b : ℕ)` gives (0, 0), then (0, 1), (1, 0), (1, 1), then the five pairs whose larger number is 2,
and so on. After each size it reports the range that is covered.
"""

from __future__ import annotations

from collections.abc import Iterator

from ....library.values import TooLarge
from ....library.work import OutOfWork, Work
from ...results import Stop
from ..events import Ended, Event, Open
from ..problem import Problem
from ..stopping import Rules
from ..walking.concluding import Concluder
from ..walking.walk import Walk


class Enumeration:
    covers = True

    def __init__(self, rules: type[Rules] = Rules) -> None:
        self._rules = rules

    def applies(self, problem: Problem) -> bool:
        """Not once formulas have given the cases that it could not, or a sweep has run."""
        return not (problem.record.cases or problem.record.covered)

    def run(self, problem: Problem, work: Work) -> Iterator[Event]:
        record, rules = problem.record, self._rules(problem, work)
        walk = Walk(problem, rules, Concluder(problem, work, rules.retries))
        suspects = unknown = 0
        try:
            for event in walk.events():
                yield event
                if type(event) is not Open:
                    continue
                suspects, unknown = suspects + event.suspect, unknown + (not event.suspect)
                is_too_large = event.suspect and isinstance(event.error, TooLarge | RecursionError)
                if is_too_large and record.cases:
                    yield Ended(Stop.MEMORY)
                    return
                if rules.gives_up(suspects, unknown, record.cases):
                    yield Ended(Stop.UNDECIDED)
                    return
        except (OutOfWork, MemoryError) as error:
            if not record.cases and (walk.has_concluded or not record.obstacles):
                yield Open(problem.case(walk.current), error)
            raise
