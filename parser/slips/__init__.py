"""Slips that show in a declaration's text. They are sought whether or not it can be evaluated.

Each check takes a `Subject` and yields findings. A warning that cries wolf is worse than none, so
`benchmarks/text_warnings.py` counts each kind on proved theorems.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace

from ...library.work import Work
from ...spec.document import Declaration, Finding
from ..elaborator import Elaborator
from ..elaborator.partial import PartialState, PartialTypes, partial_types
from ..elaborator.world import BASE_WORK
from ..syntax.entries import Entry
from ..syntax.foreign import parse_loosely
from ..syntax.operators import BUILT_IN, Table
from ..syntax.outline import Item
from ..syntax.tree import Definition, SyntaxProblem
from . import operands, quantifiers, types, variables
from .prose import with_prose_findings
from .subject import Subject, unfinished

MAX_OF_A_KIND = 3
"""Findings of one kind on one declaration. More would repeat the lesson."""

_CHECKS: tuple[Callable[[Subject], Iterator[Finding]], ...] = (
    variables.undeclared_names,
    variables.lone_variables,
    variables.defaulted_types,
    quantifiers.implied_witnesses,
    quantifiers.stray_conjuncts,
    operands.same_operands,
    operands.negated_powers,
    types.function_orders,
    types.sums_over_reals,
    types.divisors_in_fields,
    types.zero_quotients,
    types.wrapped_numerals,
)


def with_slips(
    declaration: Declaration, entry: Entry, item: Item, table: Table, elaborator: Elaborator
) -> Declaration:
    """The declaration with a finding for each slip in its text."""
    is_wanted = entry.kind != "type" and entry.keyword != "instance"
    node = readable_tree(entry, item, table) if is_wanted else None
    if node is None:
        return declaration

    def guess() -> PartialTypes:
        if any(token in item.text for token in table.refused if token in BUILT_IN or not token):
            return PartialTypes()  # the user has given an operator a meaning that we cannot follow
        state = PartialState(elaborator, entry.environment)
        return Work(BASE_WORK).attempt(lambda: partial_types(state, node)) or PartialTypes()

    subject = Subject(declaration, node, entry.environment, guess)
    found = [variables.placed(subject, finding) for finding in declaration.findings]
    for check in _CHECKS:
        try:
            found += _first_few(check(subject))
        except RecursionError:
            break  # the declaration's own problem says that it is nested too deeply
        except Exception as error:
            found.append(unfinished("the search for slips in the text", error))
    warned = replace(declaration, findings=tuple(found)) if found else declaration
    return with_prose_findings(warned, node)


def _first_few(findings: Iterator[Finding]) -> list[Finding]:
    distinct: dict[str, Finding] = {}
    for finding in findings:
        distinct.setdefault(finding.message, finding)
    return list(distinct.values())[:MAX_OF_A_KIND]


def readable_tree(entry: Entry, item: Item, table: Table) -> Definition | None:
    """The grammar's tree, or else a guess."""
    try:
        node = entry.tree()
    except SyntaxProblem:
        return parse_loosely(item.text, table, item.rest, item.column)
    return node if isinstance(node, Definition) else None
