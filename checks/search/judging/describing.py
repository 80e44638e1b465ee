"""From the record of a claim's search, which holds live values, to a tally of plain data.

A record whose first suspect is `Open(n = 2, NoWitness)` becomes a tally with the example
`{"n": "2"}` and the reason "a search among the values of ℕ found nothing".
"""

from __future__ import annotations

from collections.abc import Iterator

from ....library.analysis.numerics import Unsettled
from ....library.models.tabulated import without_tables
from ....library.values import Unsupported
from ....spec.document import Declaration
from ....spec.terms import TYPE
from ...predicates import NoWitness
from ...results import Kind, Point, Row, Stop
from ..cases import Case, apart
from ..events import Open
from ..problem import Problem
from ..record import Record
from ..refuting.confirming import confirm
from .obstacles import obstacle, what_is_lacking, why_undecided, why_unsupported
from .tally import Example, Tally
from .thinness import expects_few, weakness

TABLE_SHARE = 0.04
"""Of the claim's work, for the table of both sides: it evaluates the first cases once more."""
WORDING_SECONDS = 2.0
"""Beside the budget, to put what was seen into words. It takes a millisecond as a rule."""


def describe(problem: Problem, statement: Declaration, replay: bool) -> tuple[Tally, Case | None]:
    """The tally, and the case that it shows: the one that failed, or else a suspect."""
    record = problem.record
    tally = Tally(record.cases, record.samples, record.undecided, digits=record.digits)
    tally.stopped = record.stopped or Stop.ENOUGH
    tally.last_pass, tally.findings = (
        list(record.last_pass),
        [finding for kind, finding in record.findings.items() if kind != Kind.THIN],
    )
    tally.basis, tally.models = _basis(record), _models(problem)
    if record.covered:
        tally.size, tally.complete, tally.exhaustive = record.covered
    has_range = tally.complete or tally.size is not None
    if problem.plan.reduced.witnesses and not (has_range or tally.basis):
        tally.basis = "on the witnesses found"
    if record.obstacles and not record.cases:
        tally.obstacle_step = max(record.obstacles)
        tally.obstacle = obstacle(problem.plan, record)
    if replay and record.cases and not record.failure:
        tally.weakness = apart(lambda: weakness(problem), WORDING_SECONDS) or ""
        tally.expects_few = expects_few(problem.plan.reduced.conclusion)
    if replay and problem.plan.variables:
        seconds = problem.work.seconds * TABLE_SHARE
        apart(lambda: tally.table.extend(_rows(record)), seconds)
    if record.failure:
        return tally, confirm(record.failure, tally, problem.options.budget, replay)
    if record.no_case and not record.cases:
        tally.no_case, tally.basis = record.no_case
        tally.stopped = Stop.EXHAUSTED
        return tally, None
    if record.objection and (case := record.objection.suspect):
        tally.candidate = Example([], case.shown(), record.objection.finding.message)
        return tally, case
    first = record.suspect
    if first and isinstance(first.error, Unsupported) and not record.cases:
        tally.unsupported = why_unsupported(first.error, statement)
        tally.lacking = what_is_lacking(first.error)
    if first:
        tally.suspect, tally.before_suspect = _example(first), record.before_suspect
    elif record.unknown and not record.cases:
        first = record.unknown
        tally.unknown = _example(first)
    return tally, first and first.case


def _rows(record: Record) -> Iterator[Row]:
    for case in record.rows:
        if (row := case.row(None)) is None:
            return
        yield row


def _example(event: Open) -> Example:
    no_witness = isinstance(event.error, NoWitness)
    reason = why_undecided(event)
    example = Example(list(event.order), event.case.shown(), reason, no_witness=no_witness)
    if isinstance(event.error, Unsettled) and event.error.rows and event.step is None:
        example.trend = [Point(*row) for row in apart(event.error.rows, WORDING_SECONDS) or ()]
    return example


def _basis(record: Record) -> str:
    """What the variables that were only sampled took: `on 14 small groups`."""
    phrases = []
    for noun in dict.fromkeys(filter(None, record.sampled.values())):
        names = [name for name, own in record.sampled.items() if own == noun]
        count = len({case.label(name) for case in record.passed for name in names})
        phrases.append(f"{count or ''} {noun}".lstrip() + "s" * (count != 1))
    if not phrases and record.sampled:
        *first, last = record.sampled
        phrases = ["chosen values of " + (f"{', '.join(first)} and {last}" if first else last)]
    return "on " + " and ".join(phrases) if phrases else ""


def _models(problem: Problem) -> dict[str, list[str]]:
    """The models that each type variable took. One that is only a table is not written out."""
    plan, found = problem.plan, {}
    for slot, variable in enumerate(plan.variables):
        if variable.type == TYPE:
            types = (case.chosen[slot] for case in problem.record.passed if case.plan is plan)
            names = (str(type) for type in {id(type): type for type in types}.values())
            found[variable.name] = list(dict.fromkeys(map(without_tables, names)))
    return {name: models for name, models in found.items() if models}
