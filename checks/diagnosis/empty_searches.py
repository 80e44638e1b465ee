"""A case that is undecided because a search did not end, and that fails if it never would.

With `a n = sInf {k | P n k}` and no `k` found for `n = 5`, the case is unknown. But if there is
none, `a 5` is 0, and `0 < a n` is false. So the case is run again with each such set cut off.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from ...spec.document import Finding, Spec
from ...spec.terms import NAT, Binder, Lam, Num, Term, Var, apply, spine
from ...spec.traverse import free_variables, fresh_name, map_children
from ..logic.connectives import conjunction, negation
from ..predicates import Program
from ..results import Kind
from ..search import Case
from ..search.cases import attempt
from ..wording import listed
from .subject import Subject

REACH = 200
"""Where each set is cut off. The search that did not end went at least this far."""
SHARE = 0.2
"""Of the budget. It is one case, whose searches now end early."""


def failure_if_empty(subject: Subject, case: Case) -> Iterator[Finding]:
    claim = case.claim
    fails = conjunction([*(each.type for each in claim.hypotheses), negation(claim.conclusion)])
    used = subject.spec.declarations
    cut = [replace(each, value=_cut_off(each.value)) if each.value else each for each in used]
    if _cut_off(fails) == fails and all(a.value == b.value for a, b in zip(cut, used, strict=True)):
        return

    def fails_at_the_case() -> bool:
        if len(case.names) < len(claim.variables):
            return False
        program = Program(Spec(cut), "python", subject.program.replaced)
        return program.compile(_cut_off(fails), claim.variables).function(*case.values.values())

    if attempt(fails_at_the_case, subject.options.budget * SHARE):
        values = listed(case.shown())
        message = (
            f"{f'at {values}, ' * bool(values)}no member was found of a set under `sInf`;"
            " if it has none, Lean takes its infimum to be 0, and the statement is false"
        )
        yield Finding(Kind.EMPTY_SEARCH, message)


def _cut_off(term: Term) -> Term:
    term = map_children(term, _cut_off)
    match spine(term):
        case "InfSet.sInf", (kind, members) if kind == NAT:
            item = Binder(fresh_name("k", free_variables(members)), NAT)
            is_small = apply("LT.lt", NAT, Var(item.name), Num(REACH, NAT))
            is_member = apply("Membership.mem", NAT, apply("Set", NAT), members, Var(item.name))
            small = apply("setOf", NAT, Lam(item, apply("And", is_small, is_member)))
            return apply("InfSet.sInf", NAT, small)
        case _:
            return term
