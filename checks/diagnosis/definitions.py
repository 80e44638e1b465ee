"""A definition's first values, to be compared with the paper or the OEIS."""

from __future__ import annotations

from contextlib import suppress

from ...library.values import Undecided, Unsupported
from ...spec.document import Finding
from ...spec.terms import BOOL, PROP, TRUE, TYPE, Pi, apply
from ..logic.calls import general_call
from ..results import Kind, Result, Row
from ..search.cases import attempt
from ..wording import cut_short
from .inner import unbounded_suprema
from .listed_values import mismatched_values
from .subject import Subject

SHARES = {"default": 0.05, "full": 0.7}
"""Of the budget. A project has thousands of definitions, and `explain` looks at a few."""
ROWS = 12
"""Enough terms to look a sequence up."""
MIN_CONSTANT, MAX_CONSTANT = 12, 500
"""How many inputs must give one value before that is worth saying, and how many are tried."""
MAX_TEXT = 200
"""Characters of one value: two lines of a terminal."""


def describe_definition(subject: Subject, result: Result) -> None:
    binders, call, type = general_call(subject.declaration, tables=True)
    if type == TYPE or any(each.problem for each in subject.spec.declarations):
        return
    result.findings += mismatched_values(subject)
    if subject.declaration.value is not None:
        result.findings += unbounded_suprema(subject, subject.declaration.value)
    variables = [binder for binder in binders if binder.role in ("data", "type")]
    # A function argument gets only the points that the conclusion asks for.
    has_function = any(isinstance(variable.type, Pi) for variable in variables)
    conclusion = apply("Eq", type, call, call) if has_function else TRUE
    values: list[str] = []
    share = SHARES[subject.options.diagnose]

    def record() -> None:
        for case in subject.variant(binders, conclusion, 1.0).cases():
            try:
                arguments = [case.values[variable.name] for variable in variables]
                text = type_of(*arguments).show(value_of(*arguments))
            except (Undecided, Unsupported):
                if not values or len(values) >= ROWS:
                    return
                continue
            values.append(text)
            if len(values) <= ROWS:
                result.table.append(Row(case.shown(), cut_short(text, MAX_TEXT)))
            if len(values) >= (MAX_CONSTANT if len(set(values)) == 1 else ROWS):
                return

    with suppress(Unsupported, RecursionError):
        value_of = subject.program.compile(call, variables).function
        type_of = subject.program.compile(type, variables).function
        attempt(record, subject.options.budget * share)
    if len(values) >= MIN_CONSTANT and len(set(values)) == 1:
        message = f"it is {result.table[0].left} on all the {len(values)} inputs tried"
        # A rare property is false on all small inputs, and a conjectured one true.
        result.findings.append(
            Finding(Kind.CONSTANT_DEFINITION, message, minor=type in (PROP, BOOL))
        )
