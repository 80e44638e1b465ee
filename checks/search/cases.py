"""One case: its values, and how they are shown.

For `(a b : ℕ) (h : b = a + 1)` the plan has the one variable `a`. At `env = (4,)`, `values` is
`{"a": 4, "b": 5}`: the claim's own variables, whichever of them the plan kept.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import TypeVar

from ...library.base import LeanType
from ...library.core.types.scalars import as_type
from ...library.values import Undecided, Unsupported, Value
from ...library.work import Work, uncounted
from ...spec.display import show_term
from ...spec.terms import TYPE, Lam, Term, spine
from ...spec.traverse import free_variables
from ..logic.claims import Claim, sides
from ..results import Row
from .generators.pointwise import Chosen, Env, Predicate, Unchosen, completed
from .planning.plan import Plan

Answer = TypeVar("Answer")

SHOW_SECONDS = 1.0
"""For one value. A set or a function may have to be computed in order to be shown."""
UNKNOWN = (Undecided, Unsupported, RecursionError)
"""What an evaluation raises when it has no answer."""


def attempt(compute: Callable[[], Answer], seconds: float | None) -> Answer | None:
    """The answer, or None if it cannot be had within so many seconds of work."""
    try:
        return Work.of_seconds(seconds).attempt(compute)
    except (*UNKNOWN, Unchosen, MemoryError):
        return None


def apart(compute: Callable[[], Answer], seconds: float) -> Answer | None:
    """As `attempt`, but on an allowance of its own, whatever is left of the work around it."""
    with uncounted():
        return attempt(compute, seconds)


class Evaluator:
    """Evaluates terms at the cases of one plan, compiling each term once."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self._compiled: dict[tuple[int, int], tuple[Term, Predicate]] = {}

    def evaluate(self, term: Term, env: Env) -> Value:
        key = id(term), len(env)
        if key not in self._compiled:
            variables = self.plan.variables[: len(env)]
            self._compiled[key] = term, self.plan.program.compile(term, variables).function
        return self._compiled[key][1](*env)

    @cached_property
    def sides(self) -> tuple[Term, Term, Term] | None:
        return sides(self.plan.reduced.conclusion)


class Case:
    """Values for a claim's variables. An undecided case may have only the first of them."""

    def __init__(self, evaluator: Evaluator, env: Env) -> None:
        self._evaluator = evaluator
        self.plan = evaluator.plan
        self.chosen = env
        """The values of the plan's variables. A function has only the points that were read."""

    def with_values(self, env: Env) -> Case:
        return Case(self._evaluator, env)

    @property
    def claim(self) -> Claim:
        return self.plan.claim

    @cached_property
    def env(self) -> Env:
        """The values of the plan's variables, with every function made total."""
        return completed(self.chosen)

    @cached_property
    def names(self) -> list[str]:
        """The claim's variables that have a value."""
        placed = {variable.name for variable in self.plan.variables[: len(self.env)]}
        defined = self.plan.reduced.defined
        return [
            name
            for name in (variable.name for variable in self.claim.variables)
            if name in placed
            or (name in defined and all(free_variables(t) <= placed for t in defined[name]))
        ]

    @cached_property
    def values(self) -> dict[str, Value]:
        """By the names in `claim.variables`, in that order. May raise `Undecided`."""
        return {name: self.value(name) for name in self.names}

    def value(self, name: str) -> Value:
        if name in self.plan.slots:
            return self.env[self.plan.slots[name]]
        return self._evaluator.evaluate(self.plan.reduced.defined[name][1], self.env)

    def evaluate(self, term: Term) -> Value:
        """The value here of a term in the plan's variables."""
        return self._evaluator.evaluate(term, self.env)

    def label(self, name: str) -> object:
        """What tells the type or the formula that a variable has here from its others."""
        if name in self.plan.slots:
            return id(self.chosen[self.plan.slots[name]])
        return id(self.plan.reduced.defined.get(name))

    def type(self, name: str) -> LeanType:
        return as_type(self._evaluator.evaluate(self._type_term(name), self.env))

    def _type_term(self, name: str) -> Term:
        if name in self.plan.slots:
            return self.plan.variables[self.plan.slots[name]].type
        return self.plan.reduced.defined[name][0]

    def shown(self) -> dict[str, str]:
        """The values as Lean text."""
        return {name: self._text(name) for name in self.names}

    def _text(self, name: str) -> str:
        _, formula = self.plan.reduced.defined.get(name, (None, None))
        if formula is not None and (isinstance(formula, Lam) or spine(formula)[0] == "setOf"):
            return show_term(formula)
        text = attempt(lambda: self._show(name), SHOW_SECONDS)
        return text or ("?" if formula is None else show_term(formula))

    def _show(self, name: str) -> str:
        value = self.value(name)
        if self._type_term(name) == TYPE:
            return str(value)
        if type(value) is Chosen and name in self.plan.slots:
            return value.choices.show()
        return self.type(name).show(value)

    def row(self, seconds: float | None) -> Row | None:
        """Both sides of the conclusion, if it is a relation and they can be had in time."""
        if self._evaluator.sides is None:
            return None
        kind, *both = self._evaluator.sides

        def texts() -> list[str]:
            shown = as_type(self._evaluator.evaluate(kind, self.env)).show
            return [shown(self._evaluator.evaluate(side, self.env)) for side in both]

        found = attempt(texts, seconds)
        return Row(self.shown(), *found) if found else None
