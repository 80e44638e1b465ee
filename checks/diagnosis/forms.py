"""Findings that the form of a statement shows, with no case run."""

from __future__ import annotations

from ...spec.document import Finding
from ...spec.terms import NAT, TRUE, Num, Term, spine
from ..results import Kind
from ..search import Claim, Shape
from .subject import Subject


def triviality(subject: Subject, shape: Shape) -> list[Finding]:
    reasons = [_why_trivial(claim, claim.conclusion) for claim in shape.claims]
    if not all(reasons):
        return []
    conclusion = subject.quote(shape.claims[0].conclusion)
    return [Finding(Kind.TRIVIAL, f"the conclusion {conclusion} {reasons[0]}")]


def _why_trivial(claim: Claim, term: Term) -> str | None:
    if term == TRUE:
        return "says nothing"
    if any(term == hypothesis.type for hypothesis in claim.hypotheses):
        return "is one of the hypotheses"
    match spine(term):
        case "Iff", (left, right) if left == right:
            return "has the same term on both sides"
        case "Eq" | "LE.le" | "GE.ge" | "Dvd.dvd", (_, left, right) if left == right:
            return "has the same term on both sides"
        case ("LE.le", (_, zero, _)) | ("GE.ge", (_, _, zero)) if zero == Num(0, NAT):
            return "is true of every natural number"
        case "Or", parts if any(_why_trivial(claim, part) for part in parts):
            return "has an alternative that is true whatever the values"
    return None
