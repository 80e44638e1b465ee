"""From a case that seems to fail to a refutation, or to the reason why it is none.

The enumeration finds `n = 3` for `n * n ≤ 2 * n + 1`. The reference interpreter evaluates the claim
as written at that value, agrees, and the tally gets its `failure`: left side 9, right side 7.
"""

from __future__ import annotations

from ....library.work import Work, uncounted
from ...logic.connectives import Signed
from ...replay import Disagreement, Refutation, Unfinished, decide
from ...results import Row, Stop
from ..cases import Case, apart
from ..events import BEYOND, Failed
from ..judging.tally import Example, Tally
from .candidates import candidate_of
from .reasons import despite, point_of, quoted, why
from .shrinking import shrunk

REPLAY_SECONDS = 2.0
"""Beside the budget. What the interpreter cannot finish in this rests on the compiled code."""
SIDES_SECONDS = 1.0
"""Plus the budget, in which the case was found: to show the values of both sides."""


def confirm(failed: Failed, tally: Tally, budget: float, replay: bool) -> Case:
    """Puts the outcome into the tally. Without `replay` the search is taken at its word."""
    case = shrunk(failed.case) if failed.order == BEYOND else failed.case
    with uncounted():
        row = case.row(SIDES_SECONDS + budget)
        example = Example(list(failed.order), case.shown(), _reason(case, row, budget), row)
        decision = _decision(case, budget) if replay else Refutation([])
    tally.exhaustive = False
    if isinstance(decision, Refutation):
        example.rests_on, example.terms = decision.rests_on, decision.terms
        tally.failure, tally.stopped = example, Stop.REFUTED
        return case
    example.reason, example.is_internal = decision.reason, isinstance(decision, Disagreement)
    tally.candidate, tally.stopped = example, Stop.UNDECIDED
    tally.cases -= 1
    tally.samples = min(tally.samples, tally.cases)
    return case


def _reason(case: Case, row: Row | None, budget: float) -> str:
    if row:
        return f"left side {row.left}, right side {row.right}"
    conclusion, spec = case.claim.conclusion, case.plan.program.spec
    explained = apart(
        lambda: why(Signed(conclusion, False), point_of(case)), SIDES_SECONDS + budget
    )
    return (explained or f"{quoted(spec, conclusion)} is false") + despite(case.claim, spec)


def _decision(case: Case, budget: float) -> Refutation | Disagreement | Unfinished:
    candidate = apart(lambda: candidate_of(case), SIDES_SECONDS + budget)
    if candidate is None:
        return Unfinished("a case seems to fail, but not all of its values could be computed")
    return decide(case.plan.program.spec, candidate, Work.of_seconds(REPLAY_SECONDS))
