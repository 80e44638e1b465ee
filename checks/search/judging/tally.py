"""What the search of one claim saw, as plain data from which the verdict follows.

Two parts of a split search that reach `n ≤ 40` and `n ≤ 37` with 20 and 19 cases are `joined` into
one tally of 39 cases, complete for `n ≤ 37`.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from ....spec.document import Finding, Obstacle
from ...results import Point, Row, Stop


@dataclass
class Example:
    """A case worth showing."""

    order: list[int]
    case: dict[str, str]
    reason: str = ""
    sides: Row | None = None
    no_witness: bool = False
    is_internal: bool = False
    """Whether the replay found the opposite of what the search did."""
    rests_on: list[str] = field(default_factory=list)
    terms: dict[str, str] = field(default_factory=dict)
    trend: list[Point] = field(default_factory=list)


@dataclass
class Tally:
    cases: int = 0
    samples: int = 0
    undecided: int = 0
    complete: dict[str, int] = field(default_factory=dict)
    size: int | None = None
    exhaustive: bool = False
    stopped: Stop = Stop.NOT_RUN
    basis: str = ""
    """What some variable was sampled on, if any was; or the proof behind `no_case`."""
    models: dict[str, list[str]] = field(default_factory=dict)
    """By type variable, the names of the models at which a case passed."""
    digits: int | None = None
    no_case: str = ""
    """Why the hypotheses cannot be met, if that was proved."""
    failure: Example | None = None
    """The smallest counterexample, after its replay."""
    candidate: Example | None = None
    """A case that failed, but not beyond doubt."""
    suspect: Example | None = None
    """The smallest enumerated case at which the claim may be false."""
    before_suspect: int = 0
    """How many cases passed before it."""
    unknown: Example | None = None
    """The first of the other undecided cases: those that end no range."""
    last_pass: list[int] = field(default_factory=list)
    """The place of the largest enumerated case that passed."""
    obstacle: str = ""
    """Names what the cases that came furthest could not get past."""
    obstacle_step: int = -1
    weakness: str = ""
    """Why its cases show little, however many they are."""
    expects_few: bool = False
    """Whether the conclusion names the only answers."""
    findings: list[Finding] = field(default_factory=list)
    unsupported: str = ""
    lacking: Obstacle | None = None
    """The root of `unsupported`."""
    table: list[Row] = field(default_factory=list)


def stop_reason(tallies: Sequence[Tally]) -> Stop:
    """When several searches end differently, the reason that `Stop` lists first speaks for all."""
    return min((tally.stopped for tally in tallies), key=[*Stop].index)


def all_models(tallies: Sequence[Tally]) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for name, models in (each for tally in tallies for each in tally.models.items()):
        found[name] = list(dict.fromkeys([*found.get(name, ()), *models]))
    return found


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

    def earliest(name: str) -> Example | None:
        found = (example for part in parts if (example := getattr(part, name)))
        return min(found, key=lambda example: example.order, default=None)

    furthest = max(parts, key=lambda part: part.obstacle_step)
    return replace(
        furthest,
        cases=sum(part.cases for part in parts),
        samples=sum(part.samples for part in parts),
        undecided=sum(part.undecided for part in parts),
        complete=common_range(parts),
        size=common_size(parts),
        exhaustive=all(part.exhaustive for part in parts),
        stopped=Stop.EXHAUSTED if parts[0].no_case else stop_reason(parts),
        failure=earliest("failure"),
        candidate=earliest("candidate"),
        suspect=earliest("suspect"),
        before_suspect=len(parts) * min((p.before_suspect for p in parts if p.suspect), default=0),
        basis=parts[0].basis,
        models=all_models(parts),
        digits=min((part.digits for part in parts if part.digits), default=None),
        weakness=parts[0].weakness,
        no_case=parts[0].no_case,
        findings=parts[0].findings,
        unknown=earliest("unknown"),
        last_pass=max(part.last_pass for part in parts),
        unsupported=max(part.unsupported for part in parts),
        lacking=max(parts, key=lambda part: part.unsupported).lacking,
        table=max((part.table for part in parts), key=len),
    )
