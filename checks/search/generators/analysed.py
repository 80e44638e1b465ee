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

from ....library.core.types import FunctionType
from ....library.traits import traits_of
from ....library.values import Value
from ....spec.terms import REAL, Binder, Const, Lam, Num, Term, Var, apply
from ....spec.traverse import free_variables, fresh_name, substitute
from ...logic.analysis import is_analytic
from ...logic.unfolding import Unfolder
from ...predicates import Program
from .domains import Domain
from .pointwise import Predicate
from .protocol import NOTHING, Place, Request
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
        is_generic = not scheme and any(isinstance(t, Var) for t in (arrow.binder.type, arrow.body))
        if options or is_generic:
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
    """Empty if they depend on a type variable."""
    program: Program
    known: list[Binder]
    """The variables before it."""
    _compiled: dict[int, Predicate] = field(default_factory=dict[int, Predicate])
    covers = False
    noun = "formula"

    @staticmethod
    def planned(request: Request) -> Analysed | None:
        plan = request.plan
        formulas = plan.reduced.formulas.get(request.variable.name)
        return None if formulas is None else Analysed(formulas, plan.program, [*plan.variables])

    def _formulas(self, place: Place) -> list[Term]:
        if self.formulas or not isinstance(place.type, FunctionType):
            return self.formulas
        source, target = (Const(side.head) for side in place.type.args)
        return models(source, target)

    def _value(self, formula: Term, place: Place) -> Value:
        if id(formula) not in self._compiled:
            self._compiled[id(formula)] = self.program.compile(formula, self.known).function
        return self._compiled[id(formula)](*place.env)

    def enumerate(self, place: Place) -> Domain | None:
        formulas = self._formulas(place)
        # Three to a size, so that the last is reached while the numbers beside it are still small.
        sized = (((k + 2) // 3, self._value(formula, place)) for k, formula in enumerate(formulas))
        return Domain(sized, False) if formulas else None

    def sample(self, place: Place, random: Random, size: int) -> Value:
        formulas = self._formulas(place)
        return self._value(random.choice(formulas), place) if formulas else NOTHING
