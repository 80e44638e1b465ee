"""A job: one declaration with all that checking it needs, as JSON data that can go anywhere."""

from __future__ import annotations

import json
from dataclasses import dataclass, field, replace
from typing import Any, Protocol

from ...spec.cache import digest
from ...spec.document import Declaration, Spec
from ...spec.number_lists import listed_in
from ...spec.records import to_plain
from ...spec.storage import declaration_to_data
from ..engines.binding import Bindings
from ..options import Options
from ..results import Result, Stop

BUDGETS = {"none": 7, "default": 8, "full": 40}
"""The CPU time that a job may take, by its diagnosis: its work, with every technique that is
paid on top of the budget, on a machine half as fast."""
GRACE = 12.0
"""Seconds beside that, for what is not paid out of the budget: planning and the replay."""
STALLED = 8
"""A worker that gives no answer in this many times its CPU time is asleep, or has been stopped."""

MAX_LISTED_DEPTH = 60
"""A definition's values are listed if it rests on at most so many others. Each listing compiles
them all, so without a limit a long chain would cost the square of its length."""


@dataclass(frozen=True)
class Job:
    declarations: list[str]
    """As JSON text: the one to check, then all that it uses."""
    places: list[list[Any]]
    """Each declaration's file, line and column, which are no part of its meaning."""
    options: Options
    bound: dict[str, str] = field(default_factory=dict)
    """The name of the engine that models a definition, by the definition's key."""
    share: float = 1.0
    """How much of the budget the search may use."""
    part: int = 0
    parts: int = 1

    @property
    def cpu_seconds(self) -> float:
        """After so much CPU time the watchdog cuts it short."""
        return self.options.budget * BUDGETS[self.options.diagnose] + GRACE

    @property
    def patience(self) -> float:
        """Seconds after which its worker counts as hung."""
        return min(self.cpu_seconds * STALLED, 1e6)

    def to_line(self) -> bytes:
        """For a runner that sends jobs down a stream."""
        return json.dumps(to_plain(self)).encode() + b"\n"


class Runner(Protocol):
    """Somewhere to run jobs. `run` blocks, and is called from up to `slots` threads at once."""

    slots: int

    def run(self, job: Job) -> Result: ...

    def close(self) -> None: ...


def lost(reason: str) -> Result:
    """The result of a job whose worker gave no answer."""
    return Result("", verdict="inconclusive", reason=reason, stopped=Stop.KILLED)


class JobMaker:
    """Makes the jobs of one spec, writing out each declaration once."""

    def __init__(self, spec: Spec, options: Options, bindings: Bindings) -> None:
        self._spec = spec
        self._options = options
        self._bindings = bindings
        self._texts: dict[str, str] = {}

    def job(self, declaration: Declaration) -> Job:
        options, closure = self._options, self._closure(declaration)
        if closure is None:
            options, closure = replace(options, diagnose="none"), [declaration]
        budget = self._options.budget_for(declaration.budget)
        engines = self._bindings.engine_names
        return Job(
            [self._text(each) for each in closure],
            [[each.file, each.line, each.column] for each in closure],
            replace(options, budget=budget, max_budget=None),
            {each.key: engines[each.key] for each in closure if each.key in engines},
        )

    def _closure(self, declaration: Declaration) -> list[Declaration] | None:
        """None for a definition that rests on too much to have its values listed by the way."""
        is_wanted = declaration.kind == "theorem" or self._options.diagnose == "full"
        if is_wanted or declaration.key in self._bindings.engine_names:
            return self._spec.closure([declaration.key])
        closure = self._spec.closure([declaration.key], MAX_LISTED_DEPTH + 2)
        return closure if len(closure) <= MAX_LISTED_DEPTH + 1 else None

    def cache_key(self, job: Job) -> str:
        sources = self._bindings.source_digest if job.bound else ""
        return digest("result", job.declarations, to_plain(job.options), job.bound, sources)

    def _text(self, declaration: Declaration) -> str:
        if declaration.key not in self._texts:
            bare = replace(declaration, file="", line=0, column=1, findings=(), depends_on=())
            # Of the prose, only the values that it lists for a definition bear on a result.
            prose = listed_in(declaration.prose) if declaration.kind == "definition" else ""
            bare = replace(bare, title="", prose=prose, sources=(), status="proved", known=False)
            bare = replace(bare, lean_status="", row_line=0)
            self._texts[declaration.key] = json.dumps(declaration_to_data(bare))
        return self._texts[declaration.key]
