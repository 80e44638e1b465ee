"""What checking produces. Reports read these types and nothing else of `checks`."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Literal, TypeAlias

from ..spec.document import Finding, Node, Obstacle

Verdict: TypeAlias = Literal[
    "refuted", "vacuous", "error", "inconclusive", "unsupported", "confirmed"
]
VERDICTS: tuple[Verdict, ...] = (
    "refuted",
    "vacuous",
    "error",
    "inconclusive",
    "unsupported",
    "confirmed",
)
"""Most urgent first."""

Evidence: TypeAlias = Literal["exhaustive", "proof", "range", "sample", "numeric"]

_PROVED = ("proved", "conditional", "mathlib")


class Kind(StrEnum):
    """The kinds of finding that checking makes. Reading the input makes others."""

    ASSUMED = "assumed"
    CONSTANT_DEFINITION = "constant-definition"
    DEGENERATE = "degenerate"
    EMPTY_SEARCH = "empty-search"
    ENGINE_MISMATCH = "engine-mismatch"
    FORMULAS_ONLY = "formulas-only"
    LOOSE_BOUND = "loose-bound"
    NEEDED_HYPOTHESIS = "needed-hypothesis"
    NO_WITNESS = "no-witness"
    PROOF_CONFLICT = "proof-conflict"
    PROSE_MISMATCH = "prose-mismatch"
    THIN = "thin"
    TRIVIAL = "trivial"
    UNFINISHED = "unfinished"
    UNREACHED = "unreached"
    UNUSED_HYPOTHESIS = "unused-hypothesis"


class Stop(StrEnum):
    """Why a search ended. Where several end differently, the first of these speaks for all."""

    KILLED = "killed"
    """Its worker was lost, or never answered."""
    WATCHDOG = "watchdog"
    """It took far more CPU time than its counted work, and was cut short."""
    REFUTED = "refuted"
    MEMORY = "memory"
    UNDECIDED = "undecided"
    BUDGET = "budget"
    ENOUGH = "enough"
    MAX_SIZE = "max-size"
    EXHAUSTED = "exhausted"
    NOT_RUN = ""

    @property
    def is_by_clock(self) -> bool:
        """Whether another machine might have come to another result."""
        return self in (Stop.KILLED, Stop.WATCHDOG)


@dataclass
class Row:
    """Values at one case, all as Lean text: both sides of a statement, or a definition's value."""

    case: dict[str, str]
    left: str
    right: str | None = None


@dataclass
class Point:
    """Both sides of an asymptotic claim at one place. A limit of `∞` has no right side."""

    place: float
    left: float
    right: float | None = None

    @property
    def ratio(self) -> float | None:
        return self.left / self.right if self.right else None


@dataclass
class EnginePass:
    """How far a statement was run with an engine in place of its definitions."""

    name: str
    cases: int = 0
    complete: dict[str, int] = field(default_factory=dict)


@dataclass
class Cause:
    """A part of the source that bears on a counterexample, such as a truncated subtraction."""

    kind: str
    message: str
    source: str = ""
    file: str = ""
    line: int = 0
    column: int = 0


@dataclass
class Repair:
    """An edit under which the statement was checked again and confirmed."""

    description: str
    diff: str
    cases: int = 0


@dataclass
class Result:
    """The outcome for one statement, or the entry for one definition, whose verdict is None."""

    name: str
    kind: Literal["theorem", "definition"] = "theorem"
    status: str = "proved"
    file: str = ""
    line: int = 0
    verdict: Verdict | None = None
    reason: str = ""
    cases: int = 0
    """The cases that definitely met every hypothesis, samples included."""
    complete: dict[str, int] = field(default_factory=dict)
    exhaustive: bool = False
    counterexample: dict[str, str] | None = None
    engine: EnginePass | None = None
    findings: list[Finding] = field(default_factory=list)
    key: str = ""
    size: int | None = None
    """Every case up to this size was decided. It is the range where `complete` can give none."""
    samples: int = 0
    """How many of `cases` were sampled beyond the enumerated range."""
    undecided: int = 0
    stopped: Stop = Stop.NOT_RUN
    sides: Row | None = None
    """Both sides at the counterexample, where the conclusion is a relation."""
    suspect: dict[str, str] | None = None
    """The smallest case that could not be decided."""
    table: list[Row] = field(default_factory=list)
    causes: list[Cause] = field(default_factory=list)
    repairs: list[Repair] = field(default_factory=list)
    internal: bool = False
    """Whether an `error` is a fault of preproof's own."""
    known: bool = False
    title: str = ""
    prose: str = ""
    sources: list[str] = field(default_factory=list)
    attributes: list[str] = field(default_factory=list)
    text: str = ""
    uses: list[str] = field(default_factory=list)
    depends_on: list[str] = field(default_factory=list)
    evidence: Evidence | None = None
    """For `confirmed` and `vacuous`: the weakest kind of evidence that applies."""
    basis: str = ""
    """What a `sample`, `numeric` or `proof` was, in a few words: `on 14 small groups`."""
    rests_on: list[str] = field(default_factory=list)
    """For `refuted`: the methods that were trusted beyond the reference interpreter."""
    witness: dict[str, str] = field(default_factory=dict)
    """For `refuted`: the counterexample's values as core terms, where they can be written."""
    row: str | int | None = None
    """For JSON Lines input: the row's `name` or `id`, or else its line number."""
    column: int = 0
    obstacle: Obstacle | None = None
    """For `unsupported`: what stands in the way, for reports to count."""
    lean_status: str = ""
    """The status that the Lean source gives it, where the blueprint gives another."""
    trend: list[Point] = field(default_factory=list)
    """For an asymptotic claim that stays open. It is information, and bears on no verdict."""
    models: dict[str, list[str]] = field(default_factory=dict)
    """For a confirmation, the models at which each type variable had a case that passed."""

    @property
    def unproved(self) -> bool:
        """Whether it is a statement that Lean has no finished proof of."""
        return self.kind == "theorem" and (self.lean_status or self.status) not in _PROVED

    @property
    def thin(self) -> bool:
        """Whether it is confirmed, but with little behind that."""
        return self.verdict == "confirmed" and any(f.kind == Kind.THIN for f in self.findings)


@dataclass
class Part(Result):
    """The result of one part of a statement's search."""

    tally: Any = None
    """JSON data with which the parts are merged."""


def without_tally(result: Result) -> Result:
    return Result(**{name: value for name, value in vars(result).items() if name != "tally"})


@dataclass
class Selection:
    """Which of the input's statements a run was asked to check."""

    only: list[str] = field(default_factory=list)
    status: str = "all"
    changed_since: str | None = None
    shards: list[int] = field(default_factory=lambda: [1])
    """The shards that it holds, from 1 to `of`. Merged results hold several."""
    of: int = 1
    left_out: int = 0
    """Statements that `only`, `status` or `changed_since` left out, in all the shards together."""


@dataclass
class Results:
    """One run, in source order."""

    results: list[Result] = field(default_factory=list)
    title: str = ""
    nodes: list[Node] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    interrupted: bool = False
    selection: Selection = field(default_factory=Selection)

    def statements(self) -> list[Result]:
        return [result for result in self.results if result.kind == "theorem"]
