"""What a technique is, and how one is run. A new one is a file here and a row in `schedule.py`.

    class Zeros:
        covers = False

        def applies(self, problem):
            return all(variable.type == NAT for variable in problem.plan.variables)

        def run(self, problem, work):
            if event := problem.try_case((0,) * len(problem.plan.variables)):
                yield event

`run` need not watch its allowance: all that it spends is charged to `work`, and `OutOfWork` ends
it. It may set limits of its own inside that, but must not yield inside their `with`.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Protocol

from ....library.work import OutOfWork, Work
from ...results import Stop
from ..events import Event, Failed
from ..problem import Problem

LONGEST_BURST = 128
"""Entering an allowance takes as long as an easy case, so events are taken this many at a time."""


class Technique(Protocol):
    covers: bool
    """Whether it goes through every case in turn. If not, its cases count as samples."""

    def applies(self, problem: Problem) -> bool:
        """A quick look at the plan and the record. It is asked again when its turn comes."""
        ...

    def run(self, problem: Problem, work: Work) -> Iterator[Event]: ...


def recorded(technique: Technique, problem: Problem, work: Work) -> Iterator[Event]:
    """The technique's events, until its work runs out or a case fails. Each is in the record.

    What the reader of this iterator spends is not charged to `work`.
    """
    record, covers = problem.record, technique.covers
    record.is_enumerated |= covers
    events, length, is_over = technique.run(problem, work), 1, False
    while not is_over:
        burst: list[Event] = []
        is_over = True
        try:
            with work:
                for event in events:
                    record.add(event, covers)
                    burst.append(event)
                    if type(event) is Failed:
                        break
                    if len(burst) == length:
                        is_over = False
                        break
        except (OutOfWork, MemoryError) as error:
            if isinstance(error, OutOfWork) and not work.exhausted:
                raise
            if covers:
                record.stopped = Stop.BUDGET if isinstance(error, OutOfWork) else Stop.MEMORY
        yield from burst
        # Bursts start short, so that a reader who wants only the first case pays for few more.
        length = min(length + 1 + length // 8, LONGEST_BURST)
