"""The words for why a case was turned away, or could not be decided.

If every case of `(n : ℕ) (h : Odd (n * (n + 1)))` ended at the test of `h`, the obstacle is
"`h : Odd (n * (n + 1))`", and the verdict's reason is built around that.
"""

from __future__ import annotations

from collections.abc import Sequence

from ....library.values import Unsupported
from ....library.work import OutOfWork
from ....spec.document import Declaration, Obstacle
from ....spec.terms import Binder
from ....spec.traverse import free_variables
from ...logic.written import as_text
from ...predicates.errors import NoMeaning
from ...wording import cut_short
from ..events import Open
from ..generators.pointwise import Unchosen
from ..planning.plan import Plan
from ..planning.rewriting import Condition
from ..planning.steps import Assign, Define, Test
from ..record import Record

MAX_QUOTE, MAX_NAMED = 120, 3
"""A reason is read at a glance: so many characters of a hypothesis, and so many hypotheses."""


def name_of(plan: Plan, hypothesis: Binder) -> str:
    text = cut_short(as_text(plan.program.spec, hypothesis.type), MAX_QUOTE)
    return f"`{text}`" if hypothesis.name == "_" else f"`{hypothesis.name} : {text}`"


def obstacle(plan: Plan, record: Record) -> str:
    """What turned cases away."""
    conditions: list[Condition] = []
    for at in sorted(record.obstacles, reverse=True):
        step = plan.steps[at]
        step = step.functions[0] if isinstance(step, Define) else step
        if isinstance(step, Test):
            conditions.append(step.condition)
        elif (
            isinstance(step, Assign)
            and step.conditions
            and (step.region or any(generator.covers for generator in step.generators))
        ):
            conditions += _decisive(plan, step)
        elif isinstance(step, Assign) and not conditions:
            return name_of(plan, step.variable)
    conditions = [c for c in conditions if c.source.role == "proof"] or conditions
    names = list(dict.fromkeys(name_of(plan, condition.source) for condition in conditions))
    names = names[:MAX_NAMED]
    others = sum(h.role == "proof" for h in plan.claim.hypotheses) > len(names)
    company = " along with the other hypotheses" if others else " together" * (len(names) > 1)
    return " and ".join(names) + company


def _decisive(plan: Plan, step: Assign) -> Sequence[Condition]:
    """The conditions that left a variable no values: those on it and earlier variables, if any."""
    known = {variable.name for variable in plan.variables[: plan.slots[step.variable.name] + 1]}
    return [c for c in step.conditions if free_variables(c.term) <= known] or step.conditions


def why_undecided(event: Open) -> str:
    error = event.error
    if isinstance(error, OutOfWork):
        return "the budget ran out before a case was decided"
    if isinstance(error, RecursionError | MemoryError):
        return "the evaluation ran out of memory"
    if isinstance(error, Unchosen):
        return "the values of a variable depend on a function that is chosen point by point"
    step = None if event.step is None else event.case.plan.steps[event.step]
    if isinstance(step, Test):
        return f"{name_of(event.case.plan, step.condition.source)} could not be decided: {error}"
    return str(error)


def what_is_lacking(error: Unsupported) -> Obstacle:
    if isinstance(error, NoMeaning):
        return Obstacle("uncomputable", error.constant)
    return Obstacle("other", str(error))


def why_unsupported(error: Unsupported, statement: Declaration) -> str:
    """The message with its position, which is the statement's own if none is known."""
    place: Declaration = getattr(error, "declaration", None) or statement
    span = getattr(error, "span", None)
    line, column = place.position(span[0] if span else 0)
    if place.problem:
        line, column = place.problem.line or line, place.problem.column or column
    return f"{error}{located(place, statement, line, column)}"


def located(place: Declaration, statement: Declaration, line: int, column: int) -> str:
    inside = "" if place is statement else f"in {place.name}, "
    file = f"{place.file}:" if place.file and place.file != statement.file else ""
    position = f"{file}{line}:{column}" if file else f"line {line}, column {column}"
    return f" ({inside}{position})"
