"""One statement, searched for its verdict.

`shape` reads its variables and hypotheses, `reduction` and `rules` turn hypotheses into
definitions, and `plan` orders what is left. `walk` enumerates the cases and `sampling` goes beyond
them. `verdicts` judges the `tally` of what they saw.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from time import monotonic

from ...spec.document import Declaration, Spec
from ...spec.records import from_plain, to_plain
from ..logic.claims import Claim, Shape, by_members, read_shape
from ..options import Options
from ..predicates import Program
from ..results import Part, Result
from .cases import Case
from .explaining import located
from .observations import Observer
from .schedule import ClaimSearch, Searched
from .tally import Tally, joined
from .verdicts import judge

__all__ = ["Case", "Claim", "Observer", "Outcome", "Shape", "merge", "read_shape", "search"]

OPEN_ANSWER_SHARE = 0.1
"""Of the budget, for a statement that no case can decide."""
LEAST_SHARE = 0.05


@dataclass
class Outcome:
    result: Result
    case: Case | None = None
    """The counterexample, or else the case that `result.suspect` shows."""
    shape: Shape | None = None
    """None if the statement could not be read."""


@dataclass
class _Tallies:
    claims: list[Tally]
    open_answer: bool


def search(
    spec: Spec,
    statement: Declaration,
    options: Options,
    *,
    program: Program | None = None,
    part: tuple[int, int] = (0, 1),
    observer: Observer | None = None,
    replay: bool = True,
) -> Outcome:
    """Searches within `options.budget`. The observer is given each case that passes.

    With `part=(i, n)` only every n-th case is concluded, and the result is a `Part` for `merge`.
    Without `replay` a failing case is taken on the word of `program`.
    """
    kind = Result if part[1] == 1 else Part
    result = kind(statement.name, "theorem", statement.status, statement.file, statement.line)
    result.key = statement.key
    if _cannot_be_read(spec, statement, result):
        return Outcome(result)
    assert statement.type is not None
    program = program or Program(spec, options.backend)
    shape = read_shape(spec, statement.type, program.replaced)
    searcher = ClaimSearch(statement, options, program, part, observer, replay)
    found = _search_claims(searcher, shape)
    tallies = [tally for tally, _ in found]
    judge(result, tallies, shape.open_answer)
    if isinstance(result, Part):
        result.tally = to_plain(_Tallies(tallies, shape.open_answer))
    shown = result.counterexample if result.verdict == "refuted" else result.suspect
    cases = (case for tally, case in found[::-1] if _shows(tally, shown))
    return Outcome(result, next(cases, None), shape)


def merge(results: Sequence[Result]) -> Result:
    """The result of a statement, from those of all the parts of its search."""
    first = results[0]
    merged = Result(first.name, first.kind, first.status, first.file, first.line, key=first.key)
    for result in results:
        if not isinstance(result, Part) or result.tally is None:
            return Result(**{k: v for k, v in vars(result).items() if k != "tally"})
    parts = [from_plain(_Tallies, r.tally) for r in results if isinstance(r, Part)]
    # A part that found a counterexample has no tally for the claims after it.
    claims = [joined(each) for each in zip(*(part.claims for part in parts), strict=False)]
    judge(merged, claims, parts[0].open_answer)
    return merged


def _search_claims(searcher: ClaimSearch, shape: Shape) -> list[Searched]:
    budget = searcher.options.budget
    total = OPEN_ANSWER_SHARE if shape.open_answer else 1.0
    start = monotonic()

    def share(claims_left: int) -> float:
        left = total - (monotonic() - start) / budget if budget else 0.0
        return max(left / claims_left, LEAST_SHARE * total)

    found = []
    for index, claim in enumerate(shape.claims):
        left = len(shape.claims) - index
        finer = by_members(searcher.program.spec, claim)
        tally, case = searcher.run(claim, share(left + bool(finer)))
        if finer and not (tally.cases or tally.failure) and tally.undecided:
            tally, case = searcher.run(finer, share(left))
        found.append((tally, case))
        if tally.failure:
            break
    return found


def _shows(tally: Tally, shown: dict[str, str] | None) -> bool:
    events = (tally.failure, tally.candidate, tally.first_undecided, tally.first_doubt)
    return any(event and event.case is shown for event in events)


def _cannot_be_read(spec: Spec, statement: Declaration, result: Result) -> bool:
    """Gives the result its verdict if the statement, or something that it uses, has a problem."""
    for place in (statement, *spec.closure(statement.uses)):
        if problem := place.problem:
            result.verdict, result.internal = problem.kind, problem.internal
            where = located(place, statement, problem.line or place.line, problem.column or 1)
            result.reason = problem.message + where
            return True
    return False
