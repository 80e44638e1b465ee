"""Whether an edited statement has enough behind it to be offered.

`0 < log x * (1 - log x)` on `1 ≤ x ≤ e` fails at 1, and at `e`, which no sample of the reals hits.
With `x ≠ 1` assumed it would be confirmed, and still be false. So a sample counts for little here.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ...checks import Result
from ...checks.logic.claims import read_shape
from ...checks.logic.comparisons import equation
from ...checks.logic.unfolding import Unfolder
from ...checks.smt.proving import proves
from ...spec.document import Declaration, Spec
from ...spec.terms import PROP
from .edits import Kind

MIN_CASES = 3
"""An edit that leaves fewer cases than this has only emptied the statement."""
_WEAK = ("thin", "degenerate", "trivial", "no-witness", "formulas-only")
"""The findings that say that a confirmation has little behind it."""


class Trial(NamedTuple):
    """An edited statement, checked with the options of the original."""

    spec: Spec
    statement: Declaration
    result: Result


def is_worth_offering(trial: Trial, kind: Kind, refuted: Sequence[Result]) -> bool:
    """`refuted` are the results of the statement, and of the edits that led to this one."""
    spec, statement, result = trial
    if result.verdict != "confirmed" or any(each.kind in _WEAK for each in result.findings):
        return False
    is_closed = result.exhaustive and not result.complete and not result.table
    if not is_closed and result.cases < MIN_CASES:
        return False
    # A fault that a sample or the solver found lay outside the range, and so may its like.
    was_far = any(each.samples for each in refuted)
    if result.evidence == "exhaustive" or (result.evidence == "range" and not was_far):
        return True
    assert statement.type is not None
    # An identity that is worded wrongly fails nearly everywhere, so a sample would have shown it.
    sides = [equation(claim.conclusion) for claim in read_shape(spec, statement.type).claims]
    is_identity = all(found and found[0] != PROP for found in sides)
    is_reworded = kind is not Kind.GUARD and is_identity and result.evidence == "sample"
    return (is_reworded and not was_far) or proves(statement.type, Unfolder(spec))
