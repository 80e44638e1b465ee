"""What each hypothesis does: found by searching again without it, or against it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from ...spec.document import Finding
from ...spec.terms import NAT, PROOF, TRUE, Binder, Num, Term, Var, apply
from ...spec.traverse import free_variables, subterms
from ..logic.guards import numeral_floor
from ..results import Cause, Kind, Result
from ..search import Claim, Shape
from ..search.judging.verdicts import PRECEDENCE
from ..wording import listed, so_many
from .subject import Subject

NECESSITY_SHARE, CORE_SHARE = 0.5, 0.15
"""Of the budget, for each search."""
MAX_HYPOTHESES = 10
"""Each costs a search of its own."""
MAX_DESCENT = 6
"""How many values below a bound are tried one by one."""


def necessity(subject: Subject, shape: Shape) -> list[Finding]:
    """A finding for each hypothesis, that all the claims share, of which something can be said."""
    first, *others = shape.claims
    shared = [h for h in _removable(first) if all(h in _removable(claim) for claim in others)]
    found = (_role(subject, shape, hypothesis) for hypothesis in shared[:MAX_HYPOTHESES])
    return [finding for finding in found if finding]


def _removable(claim: Claim) -> list[Binder]:
    """The hypotheses on which no later term can rest, as `l[i]` does on `i < l.length`."""
    return [
        binder
        for index, binder in enumerate(claim.binders)
        if binder.role == "proof"
        and PROOF not in subterms(Claim(claim.binders[index + 1 :], claim.conclusion).term())
    ]


def _role(subject: Subject, shape: Shape, hypothesis: Binder) -> Finding | None:
    name = subject.quote(hypothesis.type)
    without = _with_instead(subject, shape, hypothesis, apply("Not", hypothesis.type))
    if without.verdict == "confirmed":
        count = so_many(without.cases, "case")
        message = f"{name} was never needed: the statement holds in the {count} tried that fail it"
        return Finding(Kind.UNUSED_HYPOTHESIS, message, minor=True)
    if _has_no_case(without):
        tried = "" if without.verdict == "vacuous" else " tried"
        message = (
            f"{name} was never needed: every case{tried} that meets the other hypotheses meets it"
        )
        return Finding(Kind.UNUSED_HYPOTHESIS, message, minor=True)
    if without.verdict != "refuted":
        return None
    bound = numeral_floor(hypothesis.type)
    if bound and (finding := _descend(subject, shape, hypothesis, *bound)):
        return finding
    case = listed(without.counterexample or {})
    message = f"{name} is needed: without it the statement fails" + (f" at {case}" * bool(case))
    return Finding(Kind.NEEDED_HYPOTHESIS, message, minor=True)


def _has_no_case(result: Result) -> bool:
    is_unreached = any(finding.kind == Kind.UNREACHED for finding in result.findings)
    return not result.cases and (result.verdict == "vacuous" or is_unreached)


def _descend(
    subject: Subject, shape: Shape, hypothesis: Binder, variable: str, least: int
) -> Finding | None:
    """Tries the values below a bound, from the top, until one fails."""
    name = subject.quote(hypothesis.type)
    lowest, failure = least, ""
    for value in range(least - 1, max(least - 1 - MAX_DESCENT, -1), -1):
        pinned = apply("Eq", NAT, Var(variable), Num(value, NAT))
        found = _with_instead(subject, shape, hypothesis, pinned)
        verdict = found.verdict
        if verdict == "confirmed":
            lowest = value
        elif not _has_no_case(found):
            failure = f"fails at {variable} = {value}" if verdict == "refuted" else ""
            break
    if lowest < least:
        message = f"{name} could be lower: the statement holds from {variable} = {lowest}"
        return Finding(Kind.LOOSE_BOUND, message + (f", and {failure}" * bool(failure)), minor=True)
    if failure:
        return Finding(Kind.NEEDED_HYPOTHESIS, f"{name} is needed: the statement {failure}", True)
    return None


def _with_instead(subject: Subject, shape: Shape, hypothesis: Binder, other: Term) -> Result:
    """The worst result among the claims, with one hypothesis exchanged."""
    results = []
    for claim in shape.claims:
        binders = [replace(b, type=other) if b == hypothesis else b for b in claim.binders]
        try:
            share = NECESSITY_SHARE / len(shape.claims)
            results.append(subject.variant(binders, claim.conclusion, share).finish().result)
        except (ArithmeticError, LookupError, ValueError):  # a type was only sound with it
            return Result("", verdict="inconclusive")
    return min(results, key=lambda result: PRECEDENCE.index(result.verdict or "error"))


def vacuous_core(subject: Subject, shape: Shape) -> list[Cause]:
    """Hypotheses that no case meets together, and of which none can be left out."""
    for claim in shape.claims:
        core = list(claim.binders)
        proofs = [binder for binder in core if binder.role == "proof"]
        if len(proofs) < 2 or (len(shape.claims) > 1 and not _is_vacuous(subject, core)):
            continue
        for hypothesis in _removable(Claim(claim.binders, TRUE))[::-1][:MAX_HYPOTHESES]:
            fewer = [binder for binder in core if binder is not hypothesis]
            if _is_vacuous(subject, fewer):
                core = fewer
        terms = [binder.type for binder in core if binder.role == "proof"]
        if not terms or len(terms) == len(proofs) == 2:  # the verdict's reason names both
            return []
        quotes = " and ".join(map(subject.quote, terms))
        company = "together" if len(terms) > 1 else "even on its own"
        rest = "; the other hypotheses play no part" * (1 < len(terms) < len(proofs))
        return [subject.cause("vacuity", f"no case meets {quotes} {company}{rest}", terms[-1])]
    return []


def _is_vacuous(subject: Subject, binders: Sequence[Binder]) -> bool:
    needed: set[str] = set()
    kept = []
    for binder in reversed(binders):
        if binder.role in ("proof", "instance") or binder.name in needed:
            needed |= free_variables(binder.type)
            kept.append(binder)

    try:
        search = subject.variant(kept[::-1], TRUE, CORE_SHARE)
        return next(search.cases(), None) is None and search.outcome().result.verdict == "vacuous"
    except (ArithmeticError, LookupError, ValueError):
        return False
