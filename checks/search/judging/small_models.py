"""What small models make trivial.

`[TopologicalSpace X] [T2Space X] : IsOpen s` passes on every finite space, since there the
hypothesis leaves only the discrete topology. And `IsCompact s` passes on any finite space at all.
"""

from __future__ import annotations

from ....library import constants
from ....library.finiteness import DULL, TRUE_WHEN_FINITE
from ....spec.terms import TYPE, Term, Var, head, spine
from ....spec.traverse import free_variables, subterms
from ...logic.claims import Claim
from ...logic.connectives import conjuncts
from ..problem import Problem

CASES = 2_000
"""How many passing cases are looked at, spread over them all."""


def triviality(problem: Problem) -> str:
    """Why the cases that passed could hardly have failed; or nothing."""
    plan = problem.plan
    cases = [case for case in problem.record.passed if case.plan is plan]
    types = [slot for slot, variable in enumerate(plan.variables) if variable.type == TYPE]
    if not (cases and types):
        return ""
    if name := _compared_lawlessly(plan.claim):
        return f"`==` on `{name}` was tried only as equality, though `LawfulBEq` is not assumed"
    conclusion = plan.reduced.conclusion
    cases = cases[:: len(cases) // CASES + 1]
    names = {head(part) for part in conjuncts(conclusion)}
    if names <= TRUE_WHEN_FINITE and all(case.env[slot].finite for case in cases for slot in types):
        return f"every model was finite, and there `{min(map(str, names))}` always holds"
    for instance, name in _choices(problem, conclusion):
        is_dull, adjective = DULL[name]
        if all(is_dull(problem.evaluator.evaluate(instance, case.env)) for case in cases):
            return f"only {adjective} met the hypotheses"
    return ""


def _compared_lawlessly(claim: Claim) -> str | None:
    """A type variable whose `BEq` instance may be any function, if there is one."""
    classes = [spine(binder.type) for binder in claim.binders if binder.role == "instance"]
    for name, args in classes:
        if name == "BEq" and isinstance(args[0], Var) and ("LawfulBEq", args) not in classes:
            return args[0].name
    return None


def _choices(problem: Problem, conclusion: Term) -> list[tuple[Term, str]]:
    """The instances in a conclusion that depend on the case, each with its class."""
    types = {variable.name: variable.type for variable in problem.plan.variables}
    found: dict[Term, str | None] = {}
    for part in subterms(conclusion):
        if isinstance(part, Var) and part.name in types:
            found[part] = head(types[part.name])
        elif (constant := constants().get(head(part) or "")) and free_variables(part):
            is_whole = len(getattr(part, "args", ())) == len(constant.parameters)
            if is_whole and free_variables(part) <= types.keys():
                found[part] = head(constant.result)
    return [(part, name) for part, name in found.items() if name in DULL]
