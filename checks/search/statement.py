"""The search of a whole statement: its claims share the budget, and their tallies one verdict.

`(∀ n, p n) ∧ ∀ l, q l` is two claims. The first gets half of the work, and the second what is left.
A counterexample to the first ends the search.

    search(spec, statement, options).result                   # the whole search
    next(Search(spec, statement, options).cases(), None)      # only the first case that passes
"""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ...library.values import Unsupported
from ...library.work import Work, uncounted
from ...spec.document import Declaration, Finding, Spec
from ...spec.notation import write_term
from ...spec.records import to_plain
from ...spec.traverse import constants
from ..logic.claims import Claim, Shape, by_members, read_shape
from ..logic.connectives import conjuncts
from ..options import Options
from ..predicates import Program
from ..results import Kind, Part, Result, Stop
from . import schedule
from .cases import Case
from .events import Passed
from .judging.assuming import assumptions, conditional, without
from .judging.describing import describe
from .judging.obstacles import located, what_is_lacking, why_unsupported
from .judging.parts import Tallies
from .judging.tally import Example, Tally
from .judging.verdicts import judge
from .planning.plan import Plan
from .problem import PLANNING_SECONDS, Problem

OPEN_ANSWER_SHARE = 0.1
"""Of the budget, for a statement that no case can decide."""
LEAST_SHARE = 0.05
"""Each claim gets this much, even if those before it went over their shares."""


@dataclass(frozen=True)
class Outcome:
    result: Result
    case: Case | None = None
    """The counterexample, or else the case that `result.suspect` shows."""
    shape: Shape | None = None
    """None if the statement could not be read."""
    problems: Sequence[Problem] = ()
    """Each claim that was searched, with its record."""


class Search:
    """A search within `options.budget`, which goes only as far as `cases` is read.

    With `part=(i, n)` only every n-th case is concluded, and the result is a `Part` for `merge`.
    Without `replay` a failing case is taken on the word of `program`.
    """

    def __init__(
        self,
        spec: Spec,
        statement: Declaration,
        options: Options,
        *,
        program: Program | None = None,
        part: tuple[int, int] = (0, 1),
        replay: bool = True,
    ) -> None:
        self._statement = statement
        self._options = options
        self._program = program or Program(spec, options.backend)
        self._part = part
        self._replay = replay
        self._searched: list[Problem | Tally] = []
        """By claim: its problem, or the tally of one that could not be searched."""
        self._is_hollow = False
        """Whether the claim has cases only as it was written. See `Claim.folded`."""
        self._shape = None
        # A statement with a problem has a type if some of its parts could be read.
        is_sound = not any(place.problem for place in spec.closure(statement.uses))
        if is_sound and statement.type is not None:
            self._shape = read_shape(spec, statement.type, self._program.replaced)

    def cases(self) -> Iterator[Case]:
        """The cases that pass, as they are found."""
        if self._shape is None:
            return
        claims, share = [*self._shape.claims], OPEN_ANSWER_SHARE if self._shape.open_answer else 1
        total = Work.of_seconds(self._options.budget * share)

        def allowance(claims_left: int) -> Work:
            return Work(max(total.left / claims_left, LEAST_SHARE * total.units))

        for index, claim in enumerate(claims):
            # Two sets that cannot be compared whole are compared member by member.
            finer = by_members(self._program.spec, claim)
            yield from self._search(claim, allowance(len(claims) - index + bool(finer)), total)
            if finer and _decided_nothing(self._searched[-1]):
                self._searched.pop()
                yield from self._search(finer, allowance(len(claims) - index), total)
            is_whole = claim is claims[-1] and all(each.folded == claim.folded for each in claims)
            if claim.folded and is_whole and all(map(_has_no_case, self._searched)):
                yield from self._search_as_written(claim.folded, allowance(1), total)
            if isinstance(last := self._searched[-1], Problem) and last.record.failure:
                return
            if isinstance(last, Problem) and (last.record.cases or last.record.is_settled):
                continue
            # With no case, a part of the claim may still be decided: a conjunct, or the conclusion
            # without a hypothesis that cannot be evaluated.
            if len(parts := conjuncts(claim.conclusion)) > 1 and _fails_to_conclude(last):
                self._searched.pop()
                claims[index + 1 : index + 1] = [Claim(claim.binders, part) for part in parts]
            else:
                self._search_the_rest(claim, allowance(len(claims) - index), total)

    def _search_as_written(self, claim: Claim, work: Work, total: Work) -> Iterator[Case]:
        """Takes the place of the last search, if it finds a case."""
        yield from self._search(claim, work, total)
        whole = self._searched.pop()
        if isinstance(whole, Problem) and whole.record.cases:
            self._searched[-1], self._is_hollow = whole, True

    def _search_the_rest(self, claim: Claim, work: Work, total: Work) -> None:
        """Leaves out the closed hypotheses that cannot be evaluated, if there are any."""
        if not self._replay or not (assumed := assumptions(claim, self._program)):
            return
        deque(self._search(without(claim, assumed), work, total), maxlen=0)
        rest = self._searched.pop()
        if isinstance(rest, Problem) and (tally := conditional(rest, assumed, self._statement)):
            self._searched[-1] = tally

    def _search(self, claim: Claim, work: Work, total: Work) -> Iterator[Case]:
        index = len(self._searched)
        if (gap := self._statement.problem) and "unreadablePart" in constants(claim.term()):
            why = _its_problem(self._statement, self._statement)
            self._searched.append(Tally(unsupported=why, lacking=gap.obstacle))
            return
        too_large = Example([], {}, "the statement is too large to be compiled")
        self._searched.append(Tally(stopped=Stop.BUDGET, unknown=too_large))
        try:
            with uncounted():
                planning = Work.of_seconds(PLANNING_SECONDS + self._options.budget)
                plan = planning.attempt(lambda: Plan(claim, self._program))
            if plan is not None:
                problem = self._searched[index] = Problem(plan, self._options, work, self._part)
                yield from (each.case for each in schedule.events(problem) if type(each) is Passed)
        except Unsupported as error:
            why = why_unsupported(error, self._statement)
            self._searched[index] = Tally(unsupported=why, lacking=what_is_lacking(error))
        total.charge(work.used)

    def _texts(self) -> list[str]:
        claims = (each.claim if isinstance(each, Problem) else None for each in self._searched)
        return [write_term(claim.term(), []) if claim else "" for claim in claims]

    def finish(self) -> Outcome:
        """Searches from the start to the end."""
        deque(self.cases(), maxlen=0)
        return self.outcome()

    def outcome(self) -> Outcome:
        """The verdict on what has been seen. At least one claim must have been begun."""
        statement, shape = self._statement, self._shape
        kind = Result if self._part[1] == 1 else Part
        result = kind(statement.name, "theorem", statement.status, statement.file, statement.line)
        result.key = statement.key
        if shape is None:
            _give_its_problem(self._program.spec, statement, result)
            return Outcome(result)
        found = [
            describe(each, statement, self._replay) if isinstance(each, Problem) else (each, None)
            for each in self._searched
        ]
        tallies = [tally for tally, _ in found]
        deciding = judge(result, tallies, shape.open_answer)
        if self._is_hollow and result.verdict == "confirmed" and not result.thin:
            why = "it holds because the hypotheses inside its definition have no case"
            result.findings.append(Finding(Kind.THIN, why))
        if result.stopped is Stop.BUDGET and not result.cases and _lacks_answer(shape):
            result.reason = f"the answer is not given, and {result.reason}"
        if isinstance(result, Part):
            result.tally = to_plain(Tallies(tallies, self._texts(), shape.open_answer))
        is_shown = result.counterexample is not None or result.suspect is not None
        problems = [each for each in self._searched if isinstance(each, Problem)]
        if not problems and _unreadable_part(self._program.spec, statement):
            return Outcome(result)
        return Outcome(result, found[deciding][1] if is_shown else None, shape, problems)


def search(
    spec: Spec,
    statement: Declaration,
    options: Options,
    *,
    program: Program | None = None,
    part: tuple[int, int] = (0, 1),
    replay: bool = True,
) -> Outcome:
    """Runs a `Search` to its end."""
    return Search(spec, statement, options, program=program, part=part, replay=replay).finish()


def _lacks_answer(shape: Shape) -> bool:
    """As in `f 10 = answer(sorry)`, where a larger budget is no cure."""
    return all("unknownAnswer" in constants(claim.conclusion) for claim in shape.claims)


def _decided_nothing(searched: Problem | Tally) -> bool:
    record = searched.record if isinstance(searched, Problem) else None
    return bool(record and record.undecided and not record.cases)


def _has_no_case(searched: Problem | Tally) -> bool:
    record = searched.record if isinstance(searched, Problem) else None
    return bool(record and record.is_settled and not (record.cases or record.failure))


def _fails_to_conclude(searched: Problem | Tally) -> bool:
    """Whether the conclusion may be what stood in the way, so that a part of it could do better."""
    if isinstance(searched, Tally):
        return bool(searched.unsupported)
    return searched.record.suspect is not None and searched.record.suspect.step is None


def _unreadable_part(spec: Spec, statement: Declaration) -> Declaration | None:
    """The statement, or something that it uses, if that has a problem."""
    places = (statement, *spec.closure(statement.uses))
    return next((place for place in places if place.problem), None)


def _give_its_problem(spec: Spec, statement: Declaration, result: Result) -> None:
    place = _unreadable_part(spec, statement)
    assert place is not None and place.problem is not None
    problem = place.problem
    result.verdict, result.internal = problem.kind, problem.internal
    result.reason, result.obstacle = _its_problem(place, statement), problem.obstacle


def _its_problem(place: Declaration, statement: Declaration) -> str:
    problem = place.problem
    assert problem is not None
    where = located(place, statement, problem.line or place.line, problem.column or 1)
    return problem.message + where
