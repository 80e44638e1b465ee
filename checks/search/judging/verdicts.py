"""From what was seen to the verdict. `docs/verdicts.md` states these rules in words.

A tally with 500 cases, no failure and the bounds `n ≤ 999` is `confirmed`, with evidence `range`.
Had a variable been a real number, its evidence would be `sample`, and it would have no range.
"""

from __future__ import annotations

from collections.abc import Sequence

from ....spec.document import Finding
from ...results import Kind, Result, Stop, Verdict
from ...wording import listed, so_many
from .tally import Example, Tally, all_models, common_range, common_size, stop_reason
from .thinness import thinness

PRECEDENCE: tuple[Verdict, ...] = (
    "refuted",
    "error",
    "unsupported",
    "inconclusive",
    "confirmed",
    "vacuous",
)
"""The verdict of a conjunction is the first of these that one of its claims has."""


def judge(result: Result, tallies: Sequence[Tally], open_answer: bool) -> int:
    """Fills in a result from the tallies of its claims. Returns which of them decided it."""
    judged = [_judge_claim(tally) for tally in tallies]
    # A claim that no case reached takes nothing from those that were confirmed, but it is named.
    ranks = [
        PRECEDENCE.index("confirmed") + 0.5 if _is_unreached(tally) else PRECEDENCE.index(each[0])
        for each, tally in zip(judged, tallies, strict=True)
    ]
    deciding = ranks.index(min(ranks))
    (verdict, reason, example), tally = judged[deciding], tallies[deciding]
    result.verdict, result.reason = verdict, reason
    if verdict in ("unsupported", "inconclusive"):
        result.reason += _what_held([each[0] for each in judged], tallies)
    if verdict == "unsupported":
        result.obstacle = tally.lacking
        return deciding
    counted = [tally] if verdict == "refuted" else tallies
    result.cases = sum(each.cases for each in tallies)
    result.samples = sum(each.samples for each in tallies)
    result.undecided = sum(each.undecided for each in tallies)
    result.exhaustive = verdict != "refuted" and all(
        each.exhaustive or (each.no_case and verdict == "confirmed") for each in tallies
    )
    # A claim that is proved to have no case leaves nothing out.
    counted = [each for each in counted if not each.no_case] or counted
    if result.exhaustive or not any(each.basis for each in counted):
        result.complete, result.size = common_range(counted), common_size(counted)
    result.stopped = stop_reason(tallies)
    result.table = tally.table
    if example is not None:
        result.sides, result.internal = example.sides, example.is_internal
        result.trend = example.trend
        if verdict == "refuted":
            result.counterexample, result.rests_on = example.case, example.rests_on
            result.witness = example.terms
        else:
            result.suspect = example.case or None
    if open_answer:
        _leave_open(result)
    elif verdict != "refuted":
        ends = (each.suspect for each in tallies)
        result.findings += [_no_witness(end) for end in ends if end and end.no_witness and end.case]
        result.findings += {f.kind: f for each in tallies for f in each.findings}.values()
        missed = [
            Finding(Kind.UNREACHED, _unreached(each)) for each in tallies if _is_unreached(each)
        ]
        result.findings += missed[:1] + (thinness(tallies) if verdict == "confirmed" else [])
        _weigh(result, tallies)
    return deciding


def _what_held(verdicts: Sequence[Verdict], tallies: Sequence[Tally]) -> str:
    held = [index for index, verdict in enumerate(verdicts) if verdict == "confirmed"]
    if not held:
        return ""
    cases = sum(tallies[index].cases for index in held)
    which = "part" + "s" * (len(held) > 1) + " " + ", ".join(str(index + 1) for index in held)
    return f"; {which} of {len(verdicts)} held in {so_many(cases, 'case')}"


def _weigh(result: Result, tallies: Sequence[Tally]) -> None:
    """Gives a confirmed or vacuous result the weakest kind of evidence that applies."""
    open_claims = [each for each in tallies if not each.no_case]
    bases = [each.basis for each in open_claims if each.basis]
    if result.verdict == "vacuous":
        proofs = [each.basis for each in tallies if each.no_case]
        result.evidence, result.basis = ("proof", proofs[0]) if proofs else ("exhaustive", "")
    elif result.verdict != "confirmed":
        return
    elif digits := [each.digits for each in tallies if each.digits]:
        result.evidence, result.basis = "numeric", f"to {min(digits)} digits"
        result.complete, result.size, result.exhaustive = {}, None, False
    elif result.exhaustive:
        result.evidence = "exhaustive"
    elif result.cases > result.samples and (result.complete or result.size is not None):
        result.evidence = "range"
    else:
        result.evidence, result.basis = "sample", bases[0] if bases else "on the cases reached"
        result.models = all_models(open_claims)
        result.complete, result.size = {}, None


def _judge_claim(tally: Tally) -> tuple[Verdict, str, Example | None]:
    if tally.failure:
        return "refuted", tally.failure.reason, tally.failure
    if tally.unsupported:
        return "unsupported", tally.unsupported, None
    if tally.candidate:
        verdict = "error" if tally.candidate.is_internal else "inconclusive"
        return verdict, tally.candidate.reason, tally.candidate
    if tally.no_case:
        return "vacuous", tally.no_case, None
    undecided = tally.suspect
    # A witness that is out of reach only ends the range, or more budget could undo a confirmation.
    is_excused = undecided and undecided.no_witness and tally.before_suspect
    if undecided and tally.last_pass > undecided.order and not is_excused:
        return "inconclusive", f"{undecided.reason}, though a larger case holds", undecided
    if is_excused or tally.cases > (tally.samples if undecided else 0):
        return "confirmed", "", None
    if example := undecided or tally.unknown:
        return "inconclusive", example.reason, example
    if not tally.obstacle:
        return "inconclusive", "no case was reached", None
    if tally.exhaustive:
        return "vacuous", f"no case meets {tally.obstacle}", None
    return "inconclusive", _unreached(tally), None


def _is_unreached(tally: Tally) -> bool:
    """Whether every case that was tried was turned away, with no proof that all must be."""
    is_told = tally.cases or tally.suspect or tally.unknown or tally.candidate or tally.unsupported
    return bool(tally.obstacle) and not (is_told or tally.exhaustive or tally.no_case)


def _unreached(tally: Tally) -> str:
    if tally.basis:
        return f"none of the cases tried, {tally.basis}, meets {tally.obstacle}"
    if tally.complete:
        return f"no case found up to {listed(tally.complete)} meets {tally.obstacle}"
    if tally.size is not None:
        return f"no case found up to size {tally.size} meets {tally.obstacle}"
    return f"none of the cases tried meets {tally.obstacle}"


def _no_witness(example: Example) -> Finding:
    return Finding(Kind.NO_WITNESS, f"The range ends at {listed(example.case)}: {example.reason}.")


def _leave_open(result: Result) -> None:
    """`answer(sorry) ↔ p` asserts neither `p` nor its negation. What was seen of `p` is a hint."""
    seen = ""
    if result.verdict == "refuted":
        where = f" at {listed(result.counterexample)}" if result.counterexample else ""
        seen = f"; the proposition in question is false{where}"
    elif result.verdict == "confirmed":
        seen = f"; the proposition in question holds in {so_many(result.cases, 'case')}"
    result.verdict, result.reason = "inconclusive", f"the answer is not given{seen}"
    result.cases = result.samples = 0
    result.complete, result.size, result.exhaustive = {}, None, False
    result.counterexample = result.suspect = result.sides = None
    result.stopped, result.table = Stop.UNDECIDED, []
    result.rests_on, result.witness, result.internal = [], {}, False
