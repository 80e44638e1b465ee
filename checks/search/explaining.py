"""The words for why a case was turned away, or could not be decided."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from ...library.values import Unsupported
from ...spec.display import show_term
from ...spec.document import Declaration
from ...spec.terms import Binder, Term, spine
from ...spec.traverse import free_variables, subterms
from ..predicates import OutOfTime
from .functions import Unchosen
from .observations import Sighting
from .plan import CONTINUA, Assign, Define, Plan, Test
from .reduction import Condition

MAX_QUOTE = 120
MAX_NAMED = 3


def name_of(hypothesis: Binder) -> str:
    text = show_term(hypothesis.type)
    text = text if len(text) <= MAX_QUOTE else text[: MAX_QUOTE - 1] + "…"
    return f"`{text}`" if hypothesis.name == "_" else f"`{hypothesis.name} : {text}`"


def obstacle(plan: Plan, steps: Collection[int]) -> tuple[str, bool]:
    """What turned cases away at these steps, and whether values never tried might get past it."""
    conditions: list[Condition] = []
    for at in sorted(steps, reverse=True):
        step = plan.steps[at]
        step = step.functions[0] if isinstance(step, Define) else step
        if isinstance(step, Test):
            conditions.append(step.condition)
        elif (
            isinstance(step, Assign)
            and step.conditions
            and (step.region or step.growth or step.span)
        ):
            conditions += _decisive(plan, step)
        elif isinstance(step, Assign) and not conditions:
            return name_of(step.variable), spine(step.variable.type)[0] not in ("Fin", None)
    conditions = [c for c in conditions if c.source.role == "proof"] or conditions
    names = list(dict.fromkeys(name_of(condition.source) for condition in conditions))
    names = names[:MAX_NAMED]
    others = sum(h.role == "proof" for h in plan.claim.hypotheses) > len(names)
    company = " along with the other hypotheses" if others else " together" * (len(names) > 1)
    functions = {plan.variables[slot].name for slot in plan.recipes}
    laws = [c for c in plan.reduced.unbounded(plan.unfolder) if free_variables(c.term) & functions]
    luck = any(c in laws or plan.is_about_types(c) or _needs_luck(plan, c.term) for c in conditions)
    return " and ".join(names) + company, luck


def _decisive(plan: Plan, step: Assign) -> Sequence[Condition]:
    """The conditions that left a variable no values: those on it and earlier variables, if any."""
    known = {variable.name for variable in plan.variables[: plan.slots[step.variable.name] + 1]}
    return [c for c in step.conditions if free_variables(c.term) <= known] or step.conditions


def _needs_luck(plan: Plan, condition: Term) -> bool:
    """Whether a condition may hold only at irrational points, or only of infinite sets."""
    used = free_variables(condition)
    types = [part for v in plan.variables if v.name in used for part in subterms(v.type)]
    heads = {spine(part)[0] for part in types}
    if heads.intersection(CONTINUA):
        relations = (spine(part) for part in subterms(condition))
        if any(name == "Eq" and spine(args[0])[0] in CONTINUA for name, args in relations if args):
            return True
        return spine(condition)[0] not in ("LT.lt", "LE.le", "GT.gt", "GE.ge", "Ne")
    return any(name == "Set" and spine(args[0])[0] != "Fin" for name, args in map(spine, types))


def why_undecided(plan: Plan, sighting: Sighting) -> str:
    error = sighting.error
    if isinstance(error, OutOfTime):
        return "the budget ran out before a case was decided"
    if isinstance(error, RecursionError | MemoryError):
        return "the evaluation ran out of memory"
    if isinstance(error, Unchosen):
        return "the values of a variable depend on a function that is chosen point by point"
    step = None if sighting.step is None else plan.steps[sighting.step]
    if isinstance(step, Test):
        return f"{name_of(step.condition.source)} could not be decided: {error}"
    return str(error)


def why_unsupported(error: Unsupported, statement: Declaration) -> str:
    """The message with its position, which is the statement's own if none is known."""
    place: Declaration = getattr(error, "declaration", None) or statement
    span = getattr(error, "span", None)
    before = place.text[: span[0]] if span else ""
    line = place.line + before.count("\n")
    column = len(before) - before.rfind("\n") if "\n" in before else place.column + len(before)
    if place.problem:
        line, column = place.problem.line or line, place.problem.column or column
    return f"{error}{located(place, statement, line, column)}"


def located(place: Declaration, statement: Declaration, line: int, column: int) -> str:
    inside = "" if place is statement else f"in {place.name}, "
    file = f"{place.file}:" if place.file and place.file != statement.file else ""
    position = f"{file}{line}:{column}" if file else f"line {line}, column {column}"
    return f" ({inside}{position})"
