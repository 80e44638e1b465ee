"""From what was seen to the verdict. `docs/verdicts.md` states these rules in words."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ...spec.document import Finding
from ..results import Result, Verdict
from .tally import Event, Tally, common_range, common_size, stop_reason

LEAST_VACUOUS_SIZE = 3
"""A search that the budget ends sooner has seen too little to speak of vacuity."""

_PRECEDENCE: tuple[Verdict, ...] = (
    "refuted",
    "unsupported",
    "inconclusive",
    "confirmed",
    "vacuous",
)
"""The verdict of a conjunction is the first of these that one of its claims has."""


def judge(result: Result, tallies: Sequence[Tally], open_answer: bool) -> None:
    """Fills in a result from the tallies of its claims."""
    judged = [(*_judge_claim(tally), tally) for tally in tallies]
    verdict, reason, event, tally = min(judged, key=lambda entry: _PRECEDENCE.index(entry[0]))
    result.verdict, result.reason = verdict, reason
    if verdict == "unsupported":
        return
    counted = [tally] if verdict == "refuted" else tallies
    result.cases = sum(each.cases for each in tallies)
    result.samples = sum(each.samples for each in tallies)
    result.undecided = sum(each.undecided for each in tallies)
    result.exhaustive = all(each.exhaustive for each in tallies) and verdict != "refuted"
    result.complete, result.size = common_range(counted), common_size(counted)
    result.stopped = stop_reason(tallies)
    result.table = tally.table
    if event is not None:
        result.sides = event.sides
        if verdict == "refuted":
            result.counterexample = event.case
        else:
            result.suspect = event.case or None
    if open_answer:
        _leave_open(result)
    elif verdict != "refuted":
        ends = (each.first_undecided for each in tallies)
        result.findings += [_no_witness(end) for end in ends if end and end.no_witness and end.case]
        if formulas := max(each.formulas for each in tallies):
            tried = f"{formulas} simple formula" + "s" * (formulas > 1)
            message = f"A hypothesis on a function could be established only for {tried}."
            result.findings.append(Finding("formulas-only", message, minor=formulas > 1))


def _judge_claim(tally: Tally) -> tuple[Verdict, str, Event | None]:
    if tally.failure:
        return "refuted", tally.failure.reason, tally.failure
    if tally.unsupported:
        return "unsupported", tally.unsupported, None
    if tally.candidate:
        return "inconclusive", tally.candidate.reason, tally.candidate
    undecided = tally.first_undecided
    if undecided and tally.last_pass > undecided.order:
        return "inconclusive", f"{undecided.reason}, though a larger case holds", undecided
    if tally.cases > (tally.samples if undecided else 0):
        return "confirmed", "", None
    if event := undecided or tally.first_doubt:
        return "inconclusive", event.reason, event
    if not tally.obstacle:
        return "inconclusive", "no case was reached", None
    if tally.exhaustive:
        return "vacuous", f"no case meets {tally.obstacle}", None
    if tally.stopped == "budget" and (tally.size or 0) < LEAST_VACUOUS_SIZE:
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


def _no_witness(event: Event) -> Finding:
    return Finding("no-witness", f"The range ends at {_listed(event.case)}: {event.reason}.")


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
    result.stopped, result.table = "undecided", []
