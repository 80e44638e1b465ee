"""What the search of one claim saw, as plain data from which the verdict follows."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from ..results import Row

Order = list[int]
"""A case's place in the search, which is the same however the search is split."""


@dataclass
class Event:
    """A case worth showing."""

    order: Order
    case: dict[str, str]
    reason: str = ""
    sides: Row | None = None
    no_witness: bool = False


@dataclass
class Tally:
    cases: int = 0
    samples: int = 0
    undecided: int = 0
    complete: dict[str, int] = field(default_factory=dict)
    size: int | None = None
    exhaustive: bool = False
    stopped: str = ""
    failure: Event | None = None
    """The smallest counterexample, after its replay."""
    candidate: Event | None = None
    """A case that failed, but not beyond doubt."""
    first_undecided: Event | None = None
    """The smallest enumerated case at which the claim may be false."""
    first_doubt: Event | None = None
    """The first of the other undecided cases: those that end no range."""
    last_pass: Order = field(default_factory=list)
    """The place of the largest enumerated case that passed."""
    obstacle: str = ""
    """Names what the cases that came furthest could not get past."""
    obstacle_step: int = -1
    sampled_obstacle: bool = False
    """Whether that may hold only at values which the search can never reach."""
    formulas: int = 0
    """If all cases came from formulas for a function variable, how many of those were tried."""
    unsupported: str = ""
    table: list[Row] = field(default_factory=list)


_STOPS = ("refuted", "memory", "undecided", "budget", "enough", "max-size", "exhausted", "")
"""When several searches end differently, the earliest of these speaks for all."""


def stop_reason(tallies: Sequence[Tally]) -> str:
    return min((tally.stopped for tally in tallies), key=_STOPS.index)


def common_size(tallies: Sequence[Tally]) -> int | None:
    sizes = [tally.size for tally in tallies if not tally.exhaustive]
    return None if None in sizes else min((size or 0 for size in sizes), default=None)


def common_range(tallies: Sequence[Tally]) -> dict[str, int]:
    """The bounds within which every one of the searches decided every case."""
    partial = [tally for tally in tallies if not tally.exhaustive]
    if not all(tally.complete for tally in partial):
        return {}
    names = dict.fromkeys(name for tally in tallies for name in tally.complete)
    bounds = {}
    for name in names:
        limiting = [tally.complete[name] for tally in partial if name in tally.complete]
        bounds[name] = min(limiting or [max(t.complete.get(name, 0) for t in tallies)])
    return bounds


def joined(parts: Sequence[Tally]) -> Tally:
    """The tally of a search, from those of its parts."""

    def earliest(name: str) -> Event | None:
        events = (event for part in parts if (event := getattr(part, name)))
        return min(events, key=lambda event: event.order, default=None)

    furthest = max(parts, key=lambda part: part.obstacle_step)
    return replace(
        furthest,
        cases=sum(part.cases for part in parts),
        samples=sum(part.samples for part in parts),
        undecided=sum(part.undecided for part in parts),
        complete=common_range(parts),
        size=common_size(parts),
        exhaustive=all(part.exhaustive for part in parts),
        stopped=stop_reason(parts),
        failure=earliest("failure"),
        candidate=earliest("candidate"),
        first_undecided=earliest("first_undecided"),
        first_doubt=earliest("first_doubt"),
        last_pass=max(part.last_pass for part in parts),
        unsupported=max(part.unsupported for part in parts),
        table=max((part.table for part in parts), key=len),
    )
