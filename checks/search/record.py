"""The events of one claim's search, folded as they come. Later techniques read it.

After `Passed(n = 1)`, `Passed(n = 3)` and `Covered(3, {"n": 3})`, `cases` is 2 and `covered.size`
is 3, so the sampler starts at size 4. `judging/` turns the finished record into words.
"""

from __future__ import annotations

from dataclasses import dataclass, field

from ...spec.document import Finding
from ..results import Stop
from .cases import Case
from .events import (
    Counted,
    Covered,
    Ended,
    Event,
    Failed,
    Mismatch,
    NoCase,
    Noted,
    Open,
    Order,
    Passed,
    Sampled,
    TurnedAway,
)

TABLE_ROWS = 8
"""As many as a reader compares by eye."""
REMEMBERED_CASES = 100_000
"""About 30 MB. A default search passes fewer."""


@dataclass
class Record:
    cases: int = 0
    samples: int = 0
    """How many of `cases` came from a technique that does not cover."""
    undecided: int = 0
    passed: list[Case] = field(default_factory=list)
    rows: list[Case] = field(default_factory=list)
    """The first case of each size."""
    last_pass: Order = ()
    """The place of the largest enumerated case that passed."""
    digits: int | None = None
    covered: Covered | None = None
    is_enumerated: bool = False
    """Whether a technique that covers has had its turn."""
    sampled: dict[str, str] = field(default_factory=dict)
    """The noun of each variable that takes only chosen values."""
    obstacles: set[int] = field(default_factory=set)
    failure: Failed | None = None
    suspect: Open | None = None
    """The first undecided case at which the claim may be false."""
    before_suspect: int = 0
    """How many cases had passed by then."""
    unknown: Open | None = None
    """The first of the other undecided cases."""
    no_case: NoCase | None = None
    findings: dict[str, Finding] = field(default_factory=dict)
    objection: Noted | None = None
    stopped: Stop = Stop.NOT_RUN

    @property
    def is_settled(self) -> bool:
        """Whether no technique could change the verdict."""
        return bool(self.failure or self.no_case or (self.covered and self.covered.exhaustive))

    @property
    def has_met_hypotheses(self) -> bool:
        """Whether some case got as far as the conclusion, even if that was left undecided."""
        opened = (each for each in (self.suspect, self.unknown) if each and each.step is None)
        whole = (len(each.case.chosen) == len(each.case.plan.variables) for each in opened)
        return bool(self.cases) or any(whole)

    def add(self, event: Event, covers: bool) -> None:
        """`covers` is that of the technique. One that does not cover cannot give a range."""
        if type(event) is Passed:
            self._pass(event, covers)
            return
        match event:
            case Covered() if covers:
                self.covered = event
            case Counted(cases):
                self.cases += cases
            case Failed():
                self.failure = event
                self.cases, self.samples = self.cases + 1, self.samples + (not covers)
            case Open():
                self.undecided += 1
                if isinstance(event.error, Mismatch) and not self.objection:
                    finding = Finding("numeric-mismatch", str(event.error))
                    self.add(Noted(finding, event.case), covers)
                if not event.suspect:
                    self.unknown = self.unknown or event
                elif self.suspect is None:
                    self.suspect, self.before_suspect = event, self.cases
            case TurnedAway(step):
                self.obstacles.add(step)
            case Sampled(variable, noun):
                self.sampled[variable] = noun or self.sampled.get(variable, "")
            case NoCase():
                self.no_case = event
            case Noted(finding, suspect):
                self.findings[finding.kind] = finding
                self.objection = self.objection or (event if suspect else None)
            case Ended(stop):
                self.stopped = stop
            case _:
                pass

    def _pass(self, event: Passed, covers: bool) -> None:
        case, order, digits = event
        self.cases += 1
        if len(self.passed) < REMEMBERED_CASES:
            self.passed.append(case)
        if digits is not None:
            self.digits = min(digits, self.digits or digits)
        if not covers:
            self.samples += 1
            return
        if len(self.rows) < TABLE_ROWS and order[:1] > self.last_pass[:1]:
            self.rows.append(case)
        self.last_pass = order
