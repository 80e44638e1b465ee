"""Alerts: the verdicts and findings that deserve attention, under the names that a gate uses."""

from __future__ import annotations

from dataclasses import dataclass, field

from ..checks.results import Result, Results
from ..spec.document import Node
from .wording import details, headline

VERDICT_KINDS = {
    "refuted": "One case meets every hypothesis and makes the conclusion false.",
    "vacuous": "Every case tried fails a hypothesis.",
    "error": "The statement is not readable as Lean, or preproof failed on it.",
    "internal": "preproof itself failed on the statement.",
    "inconclusive": "Cases ran but could not be decided.",
    "unsupported": "The statement uses something that preproof cannot evaluate.",
}
FINDING_KINDS = {
    "assumed": "A definition is missing from the input, and the engine's stands in for it.",
    "from-source": "A definition was read from Mathlib's source, since the library lacks it.",
    "auto-bound": "A name is not declared, so Lean binds it as a variable.",
    "constant-definition": "A definition has the same value on every input tried.",
    "degenerate": "Only degenerate cases meet the hypotheses.",
    "engine-mismatch": "A Lean definition disagrees with the engine's independent model.",
    "exists-implies": "The statement has the form ∃ x, P → Q, which any x that fails P satisfies.",
    "formulas-only": "A function variable was tried only at a few simple formulas.",
    "loose-bound": "The statement also holds below the bound that a hypothesis sets.",
    "missing-declaration": "A blueprint entry names a declaration that was not found.",
    "needed-hypothesis": "The statement fails without one of its hypotheses.",
    "no-witness": "The range ends at a case for which no witness was found.",
    "proof-conflict": "A statement that is marked proved is refuted.",
    "status-conflict": "The blueprint's status contradicts the Lean source.",
    "trivial": "The conclusion is true for a trivial reason.",
    "unfinished": "preproof failed in work that follows the verdict, such as the engine pass.",
    "unused-hypothesis": "No case needed one of the hypotheses.",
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

    @property
    def known(self) -> bool:
        return self.result is not None and self.result.known

    def full_text(self) -> str:
        """The name and the message, then a verdict's causes and repairs, as plain lines."""
        more = details(self.result) if self.result and self.kind in VERDICT_KINDS else []
        return "\n".join([f"{self.name}: {self.message}", *more])

    def named_by(self, names: frozenset[str]) -> bool:
        return self.kind in names or (self.kind == "internal" and "error" in names)


def result_alerts(result: Result) -> list[Alert]:
    """The verdict, unless it is `confirmed`, and then each finding."""
    found = [(finding.kind, finding.message, finding.minor) for finding in result.findings]
    if result.verdict not in (None, "confirmed"):
        kind = "internal" if result.verdict == "error" and result.internal else result.verdict
        found.insert(0, (kind, headline(result), kind in ("inconclusive", "unsupported")))
    return [
        Alert(kind, result.name, result.file, result.line, message, minor, result)
        for kind, message, minor in found
    ]


def node_alerts(node: Node) -> list[Alert]:
    return [
        Alert("missing-declaration", node.label, node.file, node.line, f"{name} was not found")
        for name in node.missing
    ]


def run_alerts(results: Results) -> list[Alert]:
    alerts = [alert for result in results.results for alert in result_alerts(result)]
    return alerts + [alert for node in results.nodes for alert in node_alerts(node)]


def failures_under(results: Results, fail_on: frozenset[str]) -> list[Alert]:
    return [alert for alert in run_alerts(results) if alert.named_by(fail_on) and not alert.known]


def default_failures(results: Results) -> list[Alert]:
    return failures_under(results, DEFAULT_FAIL_ON)
