"""What a verdict leaves unsaid: why a statement fails, and what is weak in one that holds."""

from __future__ import annotations

from ..search import Outcome
from .causes import causes
from .definitions import describe_definition
from .degeneracy import degeneracy
from .empty_searches import failure_if_empty
from .forms import triviality
from .hypotheses import necessity, vacuous_core
from .inner import idle_guards, unbounded_suprema
from .subject import Subject

__all__ = ["Subject", "describe_definition", "diagnose"]


def diagnose(subject: Subject, outcome: Outcome) -> None:
    """Adds causes and findings to the result."""
    result, shape = outcome.result, outcome.shape
    if shape is None:
        return
    statement = subject.declaration.type
    if statement and result.verdict in ("confirmed", "refuted", "inconclusive"):
        result.findings += unbounded_suprema(subject, statement)
        undecided = (p.record.suspect or p.record.unknown for p in outcome.problems)
        if result.verdict != "refuted" and (first := next(filter(None, undecided), None)):
            result.findings += failure_if_empty(subject, first.case)
        if result.cases:
            result.findings += idle_guards(subject, statement)
    if result.verdict == "refuted" and outcome.case:
        result.causes += causes(subject, outcome.case)
    elif result.verdict == "vacuous" and result.evidence != "proof":  # a proof names its own
        result.causes += vacuous_core(subject, shape)
    elif result.verdict == "confirmed":
        result.findings += triviality(subject, shape) + degeneracy(outcome, shape)
        if subject.options.diagnose == "full":
            result.findings += necessity(subject, shape)
