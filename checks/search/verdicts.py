"""From what was seen to the verdict. `docs/verdicts.md` states these rules in words.

A tally with 500 cases, no failure and the bounds `n ≤ 999` is `confirmed`, with evidence `range`.
Had a variable been a real number, its evidence would be `sample`, and it would have no range.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ...spec.document import Finding
from ..results import Result, Stop, Verdict
from .tally import Example, Tally, common_range, common_size, stop_reason

LEAST_VACUOUS_SIZE = 3
"""A search that the budget ends sooner has seen too little to speak of vacuity."""

_PRECEDENCE: tuple[Verdict, ...] = (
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
    deciding = min(range(len(judged)), key=lambda index: _PRECEDENCE.index(judged[index][0]))
    (verdict, reason, example), tally = judged[deciding], tallies[deciding]
    result.verdict, result.reason = verdict, reason
    if verdict == "unsupported":
        result.obstacle = tally.lacking
        return deciding
    counted = [tally] if verdict == "refuted" else tallies
    result.cases = sum(each.cases for each in tallies)
    result.samples = sum(each.samples for each in tallies)
    result.undecided = sum(each.undecided for each in tallies)
    result.exhaustive = all(each.exhaustive for each in tallies) and verdict != "refuted"
    if result.exhaustive or not any(each.basis for each in counted):
        result.complete, result.size = common_range(counted), common_size(counted)
    result.stopped = stop_reason(tallies)
    result.table = tally.table
    if example is not None:
        result.sides, result.internal = example.sides, example.is_internal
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
        _weigh(result, tallies)
    return deciding


def _weigh(result: Result, tallies: Sequence[Tally]) -> None:
    """Gives a confirmed or vacuous result the weakest kind of evidence that applies."""
    bases = [each.basis for each in tallies if each.basis]
    if result.verdict == "vacuous":
        proofs = [each.basis for each in tallies if each.no_case]
        result.evidence, result.basis = ("proof", proofs[0]) if proofs else ("exhaustive", "")
        if not proofs and not result.exhaustive:
            result.evidence = "range"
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
    if undecided and tally.last_pass > undecided.order:
        return "inconclusive", f"{undecided.reason}, though a larger case holds", undecided
    if tally.cases > (tally.samples if undecided else 0):
        return "confirmed", "", None
    if example := undecided or tally.unknown:
        return "inconclusive", example.reason, example
    if not tally.obstacle:
        return "inconclusive", "no case was reached", None
    if tally.exhaustive:
        return "vacuous", f"no case meets {tally.obstacle}", None
    if tally.stopped is Stop.BUDGET and (tally.size or 0) < LEAST_VACUOUS_SIZE:
        return "inconclusive", f"the budget ran out before a case met {tally.obstacle}", None
    if tally.sampled_obstacle:
        return "inconclusive", f"none of the values tried meets {tally.obstacle}", None
    return "vacuous", f"no case found {_reach(tally)} meets {tally.obstacle}", None


def _reach(tally: Tally) -> str:
    if tally.complete:
        return f"up to {_listed(tally.complete)}"
    return f"up to size {tally.size or 0}"


def _listed(case: Mapping[str, object]) -> str:
    return ", ".join(f"{name} = {value}" for name, value in case.items())


def _no_witness(example: Example) -> Finding:
    return Finding("no-witness", f"The range ends at {_listed(example.case)}: {example.reason}.")


def _leave_open(result: Result) -> None:
    """`answer(sorry) ↔ p` asserts neither `p` nor its negation. What was seen of `p` is a hint."""
    seen = ""
    if result.verdict == "refuted":
        where = f" at {_listed(result.counterexample)}" if result.counterexample else ""
        seen = f"; the proposition in question is false{where}"
    elif result.verdict == "confirmed":
        count = f"{result.cases:,} case" + "s" * (result.cases != 1)
        seen = f"; the proposition in question holds in {count}"
    result.verdict, result.reason = "inconclusive", f"the answer is not given{seen}"
    result.cases = result.samples = 0
    result.complete, result.size, result.exhaustive = {}, None, False
    result.counterexample = result.suspect = result.sides = None
    result.stopped, result.table = Stop.UNDECIDED, []
    result.rests_on, result.witness, result.internal = [], {}, False
