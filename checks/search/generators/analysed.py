"""Formulas for a function whose limit, sum, derivative or integral is spoken of.

No table of values can be shown to meet `Continuous f`, so `f : ℝ → ℝ` takes `fun x => 0`,
`fun x => x`, `fun x => |x|` and so on. With `∀ x > 0, f x = 1 / x` it takes only
`fun x => if x > 0 then 1 / x else 0`. A recurrence has no formula, and is left to `pointwise.py`.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random
from typing import TYPE_CHECKING

from ....library.traits import traits_of
from ....library.values import Value
from ....spec.terms import REAL, Binder, Lam, Num, Term, Var, apply
from ....spec.traverse import free_variables, fresh_name, substitute
from ...logic.analysis import is_analytic
from ...logic.unfolding import Unfolder
from .domains import Domain
from .pointwise import Predicate
from .protocol import Place, Request
from .real_models import models

if TYPE_CHECKING:
    from ..planning.function_rules import Scheme
    from ..planning.rewriting import Reduced


def formulas_for(
    reduced: Reduced, schemes: Mapping[str, Scheme], unfolder: Unfolder
) -> dict[str, list[Term]]:
    arrows = {v.name: arrow for v in reduced.variables if (arrow := unfolder.arrow(v.type))}
    if not arrows:
        return {}
    terms = (reduced.conclusion, *(condition.term for condition in reduced.conditions))
    analysed = [term for term in terms if is_analytic(term, unfolder.spec)]
    found: dict[str, list[Term]] = {}
    for name in sorted(arrows.keys() & set().union(*map(free_variables, analysed))):
        scheme, arrow = schemes.get(name), arrows[name]
        if scheme and any(rule.binders for rule in scheme.rules):
            options = _from_rules(scheme, {*schemes})
        else:
            options = models(arrow.binder.type, arrow.body)
        if options:
            found[name] = options
    return found


def _from_rules(scheme: Scheme, ruled: set[str]) -> list[Term]:
    kind = scheme.output.type
    if not ruled.isdisjoint(scheme.needs()) or traits_of(kind).number is None:
        return []
    formula: Term = Num(1 if traits_of(kind).least else 0, kind)
    for rule in reversed(scheme.rules):
        formula = apply("ite", kind, rule.guard, rule.value, formula)
    for point in reversed(scheme.points):
        name = fresh_name("x" if point.type == REAL else "n", free_variables(formula))
        formula = Lam(Binder(name, point.type), substitute(formula, {point.name: Var(name)}))
    return [formula]


@dataclass
class Analysed:
    formulas: list[Term]
    request: Request
    known: list[Binder]
    """The variables before it."""
    _compiled: dict[int, Predicate] = field(default_factory=dict)
    covers = False
    noun = "formula"

    @staticmethod
    def planned(request: Request) -> Analysed | None:
        formulas = request.plan.reduced.formulas.get(request.variable.name)
        return Analysed(formulas, request, [*request.plan.variables]) if formulas else None

    def _value(self, index: int, place: Place) -> Value:
        if index not in self._compiled:
            program = self.request.plan.program
            self._compiled[index] = program.compile(self.formulas[index], self.known).function
        return self._compiled[index](*place.env)

    def enumerate(self, place: Place) -> Domain:
        # Three to a size, so that the last is reached while the numbers beside it are still small.
        indices = range(len(self.formulas))
        return Domain((((index + 2) // 3, self._value(index, place)) for index in indices), False)

    def sample(self, place: Place, random: Random, size: int) -> Value:
        return self._value(random.randrange(len(self.formulas)), place)
