"""Maps of ℕ to itself, for a claim about a function on any type.

`(f : α → α) (h : Injective f) : Surjective f` holds on every finite type, and no table of values
can show that a function on ℕ is injective. But with `α = ℕ` and `f = fun x => x + 1` the hypothesis
can be proved, and the conclusion fails. This only looks for a counterexample.
"""

from __future__ import annotations

from collections.abc import Iterator

from ....library.work import Work
from ....spec.terms import NAT, TYPE, Binder, Lam, Num, Pi, Term, Var, apply
from ....spec.traverse import free_variables
from ...logic.claims import Claim
from ..events import Event, Failed
from ..problem import Problem
from .subsearches import search_plainly

SCALE = 0.02
"""Each map gets this share of the cases that are enough for a claim."""

_MAPS = tuple(
    Lam(Binder("x", NAT), apply(operation, NAT, Var("x"), Num(amount, NAT)))
    for operation, amount in (("Add.add", 1), ("Sub.sub", 1))
)
"""One that is injective and not onto, and one that is onto and not injective."""


class InfiniteMaps:
    covers = False

    def applies(self, problem: Problem) -> bool:
        return _function(problem.claim) is not None

    def run(self, problem: Problem, work: Work) -> Iterator[Event]:
        claim, found = problem.claim, _function(problem.claim)
        if found is None:
            return
        function, types = found
        at_naturals = [_equation(TYPE, name, NAT) for name in types]
        for formula in _MAPS:
            fixed = _equation(Pi(Binder("_", NAT), NAT), function.name, formula)
            special = Claim((*claim.binders, *at_naturals, fixed), claim.conclusion)
            if plan := problem.plan_for(special, settled=True):
                narrowed = problem.narrowed(plan, Work(work.units / len(_MAPS)), SCALE)
                yield from (event for event in search_plainly(narrowed) if type(event) is Failed)


def _equation(type: Term, name: str, value: Term) -> Binder:
    return Binder("_", apply("Eq", type, Var(name), value), "proof")


def _function(claim: Claim) -> tuple[Binder, list[str]] | None:
    """The first function between types with no classes that a hypothesis speaks of, and those."""
    classed = set[str]().union(
        *(free_variables(b.type) for b in claim.binders if b.brackets == "instance")
    )
    bare = {
        Var(each.name) for each in claim.variables if each.type == TYPE and each.name not in classed
    }
    assumed = set[str]().union(*(free_variables(each.type) for each in claim.hypotheses))
    for variable in claim.variables:
        type = variable.type
        if (
            isinstance(type, Pi)
            and {type.binder.type, type.body} <= bare
            and variable.name in assumed
        ):
            return variable, sorted(free_variables(type))
    return None
