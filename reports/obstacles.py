"""The commonest reasons for `unsupported`, each with what would lift it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from ..checks.results import Result
from ..spec.document import Obstacle
from .escaping import clip
from .wording import some

MAX_REASONS = 5
MAX_SUBJECTS = 6
"""Named in one reason, which then still fits two lines of a terminal."""
MAX_SUBJECT_LENGTH = 100

_KINDS = {
    "constant": (
        "a constant that preproof does not know",
        "Give its source: `--mathlib PATH` for Mathlib's, `--with FILE` for your own.",
    ),
    "notation": (
        "notation that preproof does not read",
        "Write the function that it stands for.",
    ),
    "instance": (
        "an instance that preproof does not have",
        "State a copy for a type that has it, or declare the instance in the input.",
    ),
    "uncomputable": (
        "a constant with no value to compute",
        "State a copy in terms of a definition that computes.",
    ),
}
_OTHERWISE = "This is a limit of preproof: check a copy that is stated without it."


@dataclass(frozen=True)
class Reason:
    statements: int
    text: str
    remedy: str


def commonest(results: Iterable[Result]) -> list[Reason]:
    counts = Counter(
        result.obstacle or Obstacle("other", result.reason)
        for result in results
        if result.verdict == "unsupported"
    )
    reasons = [
        Reason(number, clip(obstacle.subject, 2 * MAX_SUBJECT_LENGTH), _OTHERWISE)
        for obstacle, number in counts.items()
        if obstacle.kind == "other"
    ]
    for kind, (words, remedy) in _KINDS.items():
        if found := [(each.subject, n) for each, n in counts.most_common() if each.kind == kind]:
            named = [f"`{clip(subject, MAX_SUBJECT_LENGTH)}` ({n:,})" for subject, n in found]
            total = sum(number for _, number in found)
            reasons.append(Reason(total, f"{words}: {some(named, MAX_SUBJECTS)}", remedy))
    return sorted(reasons, key=lambda reason: -reason.statements)[:MAX_REASONS]


def lines(results: Iterable[Result]) -> list[str]:
    """For the formats that hold only plain text."""
    return [f"{r.statements:,} unsupported: {r.text}. {r.remedy}" for r in commonest(results)]
