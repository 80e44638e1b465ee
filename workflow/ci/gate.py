"""The gate: which verdicts and findings fail a run, and the exit status that follows."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import islice

from ...checks.results import Results
from ...reports.alerts import DEFAULT_FAIL_ON, KINDS, Alert, failures_under
from ...reports.baseline import Baseline, baseline_of
from ...reports.escaping import clip, printable
from ...reports.wording import count, position
from ...spec.errors import InputError
from .baseline import Comparison, compare

MAX_MESSAGES = 20
"""Lines per list on standard error. The report itself has every statement."""
MAX_MESSAGE_LENGTH = 240

_NAMES: dict[str, frozenset[str]] = {
    **{kind: frozenset({kind}) for kind in KINDS},
    "default": DEFAULT_FAIL_ON,
    "none": frozenset(),
}


@dataclass
class Decision:
    failures: list[Alert] = field(default_factory=list[Alert])
    comparison: Comparison | None = None
    """How the run differs from the baseline, if there is one."""

    @property
    def status(self) -> int:
        return 1 if self.failures else 0

    def messages(self) -> list[str]:
        """Lines for standard error: what changed since the baseline, then what fails the run."""
        lines: list[str] = []
        if self.comparison:
            lines += _listed("Fixed since the baseline", self.comparison.fixed)
            lines += _listed("No longer checked", self.comparison.unchecked)
            if old := self.comparison.old:
                lines.append(f"{count(len(old), 'failure')} already in the baseline.")
        failures = [
            " ".join(filter(None, [f"{a.kind}:", a.name, position(a.file, a.line)]))
            for a in self.failures
        ]
        return lines + _listed("New failures" if self.comparison else "Failures", failures)


def parse_fail_on(values: Iterable[str]) -> frozenset[str]:
    """The kinds that comma-separated `values` name, or the default kinds if they name nothing."""
    names = [name.strip() for value in values for name in value.split(",") if name.strip()]
    for name in names:
        if name not in _NAMES:
            raise InputError(f"cannot fail on {name!r}: choose from {', '.join(_NAMES)}")
    return frozenset(kind for name in names or ["default"] for kind in _NAMES[name])


def decide(
    results: Results,
    fail_on: frozenset[str] = DEFAULT_FAIL_ON,
    baseline: Baseline | Results | None = None,
    *,
    partial: bool = False,
) -> Decision:
    """What fails this run. In a `partial` run, a statement's absence is not worth a message."""
    failures = failures_under(results, fail_on)
    if baseline is None:
        return Decision(failures)
    if isinstance(baseline, Results):
        baseline = baseline_of(baseline)
    comparison = compare(results, baseline, failures, fail_on, partial or results.interrupted)
    return Decision(comparison.new, comparison)


def missing_shards(results: Results, fail_on: frozenset[str]) -> str:
    """Why merged results fail for want of a shard, which could hold any failure; or else empty."""
    held, total = results.selection.shards, results.selection.of
    absent = list(islice((str(n) for n in range(1, total + 1) if n not in held), MAX_MESSAGES))
    if not absent or not fail_on:
        return ""
    return f"the results lack shard{'s' * (len(absent) > 1)} {', '.join(absent)} of {total}"


def _listed(heading: str, entries: list[str]) -> list[str]:
    if not entries:
        return []
    lines = [
        f"  - {clip(printable(entry), MAX_MESSAGE_LENGTH)}" for entry in entries[:MAX_MESSAGES]
    ]
    if len(entries) > MAX_MESSAGES:
        lines.append(f"  - and {len(entries) - MAX_MESSAGES:,} more")
    return [f"{heading} ({len(entries):,}):", *lines]
