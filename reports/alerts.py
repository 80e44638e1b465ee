"""Alerts: the verdicts and findings that deserve attention, under the names that a gate uses."""

from __future__ import annotations

from dataclasses import dataclass, field

from ..checks.results import Result, Results
from ..spec.document import Finding, Node
from ..spec.kinds import FINDING_KINDS
from .blocks import blocks, plain_lines
from .dependencies import Dependencies
from .wording import headline

VERDICT_KINDS = {
    "refuted": "One case meets every hypothesis and makes the conclusion false.",
    "vacuous": "The hypotheses were shown to have no case.",
    "error": "The statement is not readable as Lean, or preproof failed on it.",
    "internal": "preproof itself failed on the statement.",
    "inconclusive": "Cases ran but could not be decided, or none was found.",
    "unsupported": "The statement uses something that preproof cannot evaluate.",
}
KINDS = VERDICT_KINDS | FINDING_KINDS
DEFAULT_FAIL_ON = frozenset({"refuted", "engine-mismatch", "internal"})


@dataclass(frozen=True)
class Alert:
    """One verdict or finding at one place. One that is `minor` is shown on request."""

    kind: str
    name: str
    file: str
    line: int
    message: str
    minor: bool = False
    result: Result | None = field(default=None, compare=False, repr=False)
    column: int = 0
    """From 1, where a finding is about certain words; otherwise 0."""

    @property
    def known(self) -> bool:
        return self.result is not None and self.result.known

    def full_text(self, dependencies: Dependencies | None = None) -> str:
        """The name and the message, then the rest of a verdict's blocks, as plain lines."""
        about = self.result if self.kind in VERDICT_KINDS else None
        more = [b for b in blocks(about, dependencies) if not (b.minor or b.tag)] if about else []
        return "\n".join([f"{self.name}: {self.message}", *plain_lines(more, dependencies)])

    def named_by(self, names: frozenset[str]) -> bool:
        return is_named(self.kind, names)


def is_named(kind: str, names: frozenset[str]) -> bool:
    """Whether `--fail-on` with these names takes in a kind. `error` covers preproof's own too."""
    return kind in names or (kind == "internal" and "error" in names)


def result_alerts(result: Result) -> list[Alert]:
    """The verdict, unless it is `confirmed`, and then each finding."""
    found = list(result.findings)
    if result.verdict not in (None, "confirmed"):
        kind = "internal" if result.verdict == "error" and result.internal else result.verdict
        found.insert(0, Finding(kind, headline(result), kind in ("inconclusive", "unsupported")))
    return [
        Alert(
            each.kind,
            result.name,
            result.file,
            each.line or result.line,
            each.message,
            each.minor,
            result,
            each.column,
        )
        for each in found
    ]


def node_alerts(node: Node) -> list[Alert]:
    found = [("missing-declaration", f"{name} was not found", False) for name in node.missing]
    found += [(finding.kind, finding.message, finding.minor) for finding in node.findings]
    return [
        Alert(kind, node.label, node.file, node.line, text, minor) for kind, text, minor in found
    ]


def run_alerts(results: Results) -> list[Alert]:
    alerts = [alert for result in results.results for alert in result_alerts(result)]
    return alerts + [alert for node in results.nodes for alert in node_alerts(node)]


def failures_under(results: Results, fail_on: frozenset[str]) -> list[Alert]:
    return [alert for alert in run_alerts(results) if alert.named_by(fail_on) and not alert.known]


def default_failures(results: Results) -> list[Alert]:
    return failures_under(results, DEFAULT_FAIL_ON)
