"""Alerts: the verdicts and findings that deserve attention, under the names that a gate uses."""

from __future__ import annotations

from dataclasses import dataclass, field

from ..checks.results import Result, Results
from ..spec.document import Finding, Node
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
FINDING_KINDS = {
    "answer-in-comment": "The answer that the statement names was read from a comment.",
    "assumed": "A definition is missing from the input, and the engine's stands in for it.",
    "from-source": "A definition was read from Mathlib's source, since the library lacks it.",
    "auto-bound": "A name is not declared, so Lean binds it as a variable.",
    "constant-definition": "A definition has the same value on every input tried.",
    "cycle": "Blueprint entries rest on each other in a circle.",
    "default-type": "A variable is an integer only because nothing but numerals gives it a type.",
    "degenerate": "Only degenerate cases meet the hypotheses.",
    "empty-search": "A case fails if a set that was searched in vain is empty.",
    "engine-mismatch": "A Lean definition disagrees with the engine's independent model.",
    "exists-implies": "The statement has the form ∃ x, P → Q, which any x that fails P satisfies.",
    "field-gcd": "A gcd or lcm is taken in a field, where it is 1 or 0.",
    "fin-wrap": "A numeral is too large for its Fin type, and wraps around.",
    "formulas-only": "A function variable was tried only at a few simple formulas.",
    "function-order": "Two functions are compared with <, which does not mean at every point.",
    "idle-guard": "A guard inside the statement held in no case that was tried.",
    "lone-variable": "Only the conclusion names a variable, while one like it is constrained.",
    "lean-version": "The refutation may turn on the Lean version, which is not known.",
    "loose-bound": "The statement also holds below the bound that a hypothesis sets.",
    "missing-declaration": "A blueprint entry names a declaration that was not found.",
    "needed-hypothesis": "The statement fails without one of its hypotheses.",
    "negated-power": "-1 ^ k is -(1 ^ k).",
    "no-witness": "The range ends at a case for which no witness was found.",
    "numeric-mismatch": "A converged numerical value disagrees with the statement.",
    "proof-conflict": "A statement that is marked proved is refuted.",
    "prose-mismatch": "The prose gives a bound, a formula or a value that the Lean does not.",
    "real-index": "An infinite sum or product ranges over the reals.",
    "same-operand": "An operator has the same operand twice.",
    "status-conflict": "The blueprint's status contradicts the Lean source.",
    "stray-conjunct": "A conjunct stands under a ∀ that it does not depend on.",
    "thin": "The statement is confirmed, but with little behind that.",
    "trivial": "The conclusion is true for a trivial reason.",
    "unbounded-sup": "A supremum is taken of a set that seems unbounded, and so is 0.",
    "unfinished": "preproof failed in work that follows the verdict, such as the engine pass.",
    "unreached": "No case was found that meets the hypotheses.",
    "unused-hypothesis": "No case needed one of the hypotheses.",
    "zero-quotient": "A quotient such as 1 / 3 is computed among integers, and rounded.",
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
