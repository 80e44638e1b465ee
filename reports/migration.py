"""Brings results of an earlier format up to date. Nothing that they hold is changed or lost."""

from __future__ import annotations

import re

from ..checks.results import Result, Results
from ..spec.document import Obstacle

_WAY_THERE = re.compile(
    r"^(?:in (?:a `variable`|`[^`]*`): )+| \((?:in \S+, )?line \d+, column \d+\)$"
)


def from_format_1(results: Results) -> None:
    """Format 1 had the evidence only as a range, and an obstacle only as words."""
    for result in results.results:
        _note_evidence(result)
        if result.verdict == "unsupported":
            result.obstacle = _obstacle(_WAY_THERE.sub("", result.reason))


def _note_evidence(result: Result) -> None:
    """A `vacuous` that was not exhaustive was not shown, so it gets no evidence."""
    if result.exhaustive and result.verdict in ("confirmed", "vacuous"):
        result.evidence = "exhaustive"
    elif result.verdict == "confirmed":
        result.evidence = "range" if result.complete or result.size is not None else "sample"


def _obstacle(reason: str) -> Obstacle:
    match reason.split("`"):
        case ["unknown constant ", name, ""]:
            return Obstacle("constant", name)
        case ["notation " | "the notation ", symbol, ""]:
            return Obstacle("notation", symbol)
        case ["no instance of ", goal, " is known"]:
            return Obstacle("instance", goal.partition(" ")[0])
        case ["", name, " cannot be evaluated"]:
            return Obstacle("uncomputable", name)
        case _:
            return Obstacle("other", reason)
