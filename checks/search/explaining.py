"""The words for why a case was turned away, or could not be decided.

If every case of `(n : ℕ) (h : Odd (n * (n + 1)))` ended at the test of `h`, the obstacle is
"`h : Odd (n * (n + 1))`", and the verdict's reason is built around that.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence

from ...library.values import Unsupported
from ...library.work import OutOfWork
from ...spec.display import show_term
from ...spec.document import Declaration, Obstacle
from ...spec.terms import Binder, Forall, Num, head, spine
from ...spec.traverse import constants, free_variables, subterms
from ..logic.polynomials import is_arithmetic
from .events import Open
from .generators.pointwise import Unchosen
from .planning.plan import CONTINUA, Assign, Define, Plan, Test
from .planning.rewriting import Condition
from .record import Record

MAX_QUOTE, MAX_NAMED = 120, 3
"""A reason is read at a glance: so many characters of a hypothesis, and so many hypotheses."""
_INEQUALITIES = ("LT.lt", "LE.le", "GT.gt", "GE.ge", "Ne")
_SET_ALGEBRA = {
    *("Nat", "Int", "Set", "Eq", "Ne", "Not", "And", "Or", "Membership.mem", "Set.Nonempty"),
    *("HasSubset.Subset", "HasSSubset.SSubset", "Union.union", "Inter.inter", "SDiff.sdiff"),
    *("EmptyCollection.emptyCollection", "Disjoint"),
}
"""Conditions made of these hold of some finite sets if they hold at all."""


def name_of(hypothesis: Binder) -> str:
    text = show_term(hypothesis.type)
    for key in sorted(constants(hypothesis.type), key=len, reverse=True):
        text = text.replace(key, key.partition("@")[0])
    text = text if len(text) <= MAX_QUOTE else text[: MAX_QUOTE - 1] + "…"
    return f"`{text}`" if hypothesis.name == "_" else f"`{hypothesis.name} : {text}`"


def obstacle(plan: Plan, record: Record) -> tuple[str, bool]:
    """What turned cases away, and whether values never tried might get past it."""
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
            return name_of(step.variable), spine(step.variable.type)[0] not in ("Fin", None)
    conditions = [c for c in conditions if c.source.role == "proof"] or conditions
    names = list(dict.fromkeys(name_of(condition.source) for condition in conditions))
    names = names[:MAX_NAMED]
    others = sum(h.role == "proof" for h in plan.claim.hypotheses) > len(names)
    company = " along with the other hypotheses" if others else " together" * (len(names) > 1)
    luck = any(_needs_luck(plan, condition, record.sampled) for condition in conditions)
    luck = luck or _has_opposite_bounds(conditions)
    far = _is_out_of_reach(plan, conditions, (record.covered and record.covered.size) or 0)
    return " and ".join(names) + company, luck or far


def _decisive(plan: Plan, step: Assign) -> Sequence[Condition]:
    """The conditions that left a variable no values: those on it and earlier variables, if any."""
    known = {variable.name for variable in plan.variables[: plan.slots[step.variable.name] + 1]}
    return [c for c in step.conditions if free_variables(c.term) <= known] or step.conditions


def _needs_luck(plan: Plan, condition: Condition, unlisted: Collection[str]) -> bool:
    """Whether a condition may hold only at irrational points, of infinite sets, and the like."""
    term = condition.term
    used = free_variables(term)
    functions = {plan.variables[slot].name for slot in plan.recipes}
    is_law = not used.isdisjoint(functions) and condition in plan.reduced.unbounded(plan.unfolder)
    if is_law or plan.is_about_types(condition):
        return True
    types = [variable.type for variable in plan.variables if variable.name in used]
    if any(not constants(kind).isdisjoint(CONTINUA) for kind in types):
        applications = (spine(part) for part in subterms(term))
        equated = (head(args[0]) for name, args in applications if name == "Eq" and args)
        return head(term) not in _INEQUALITIES or any(kind in CONTINUA for kind in equated)
    written = condition.source.type
    is_plain = constants(written) <= _SET_ALGEBRA and not isinstance(written, Forall)
    return not used.isdisjoint(unlisted) and not is_plain


def _has_opposite_bounds(conditions: Sequence[Condition]) -> bool:
    """Whether `a ≤ b` and `b ≤ a` over ℝ make an equation between them."""
    pairs = set()
    for name, args in (spine(condition.term) for condition in conditions):
        if name in ("LE.le", "GE.ge") and head(args[0]) in CONTINUA:
            pairs.add(args[1:] if name == "LE.le" else args[:0:-1])
    return any(pair[::-1] in pairs for pair in pairs)


def _is_out_of_reach(plan: Plan, conditions: Sequence[Condition], size: int) -> bool:
    """Whether the hypotheses ask of a collection more than its size could reach: 100 vertices."""
    used = set().union(*(free_variables(condition.term) for condition in conditions))
    types = [variable.type for variable in plan.variables if variable.name in used]
    if all(is_arithmetic(kind) for kind in types):
        return False
    parts = (part for term in (*types, *(c.term for c in conditions)) for part in subterms(term))
    return any(isinstance(part, Num) and part.value > size for part in parts)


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
        return f"{name_of(step.condition.source)} could not be decided: {error}"
    return str(error)


def what_is_lacking(error: Unsupported) -> Obstacle:
    constant: str = getattr(error, "constant", "")
    return Obstacle("uncomputable", constant) if constant else Obstacle("other", str(error))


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
