"""One case: its values, how they are shown, and its replay."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import TypeVar

from ...library.base import LeanType
from ...library.core.types.scalars import as_type
from ...library.values import Undecided, Unsupported, Value
from ...spec.display import show_term
from ...spec.terms import TYPE, Lam, Term, spine
from ...spec.traverse import free_variables
from ..logic.claims import Claim, sides
from ..predicates import OutOfTime, Program, time_limit
from ..results import Row
from .generators.pointwise import Chosen, Env, Predicate, Unchosen, completed
from .planning.plan import Plan

Answer = TypeVar("Answer")

SHOW_SECONDS = 1.0
UNKNOWN = "?"


def attempt(compute: Callable[[], Answer], seconds: float | None) -> Answer | None:
    """The answer, or None if it cannot be had within that time."""
    limit = time_limit(seconds)
    try:
        with limit:
            return compute()
    except (Undecided, Unsupported, Unchosen, RecursionError, MemoryError):
        return None
    except OutOfTime:
        if not limit.expired:
            raise
        return None


class Viewer:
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

    def __init__(self, viewer: Viewer, env: Env) -> None:
        self._viewer = viewer
        self._plan = viewer.plan
        self._chosen = env

    @property
    def claim(self) -> Claim:
        return self._plan.claim

    @cached_property
    def env(self) -> Env:
        """The values of the plan's variables, with every function made total."""
        return completed(self._chosen)

    @cached_property
    def names(self) -> list[str]:
        """The claim's variables that have a value."""
        placed = {variable.name for variable in self._plan.variables[: len(self.env)]}
        defined = self._plan.reduced.defined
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
        if name in self._plan.slots:
            return self.env[self._plan.slots[name]]
        return self._viewer.evaluate(self._plan.reduced.defined[name][1], self.env)

    def type(self, name: str) -> LeanType:
        return as_type(self._viewer.evaluate(self._type_term(name), self.env))

    def _type_term(self, name: str) -> Term:
        if name in self._plan.slots:
            return self._plan.variables[self._plan.slots[name]].type
        return self._plan.reduced.defined[name][0]

    def shown(self) -> dict[str, str]:
        """The values as Lean text."""
        return {name: self._text(name) for name in self.names}

    def _text(self, name: str) -> str:
        _, formula = self._plan.reduced.defined.get(name, (None, None))
        if formula is not None and (isinstance(formula, Lam) or spine(formula)[0] == "setOf"):
            return show_term(formula)
        text = attempt(lambda: self._show(name), SHOW_SECONDS)
        return text or (UNKNOWN if formula is None else show_term(formula))

    def _show(self, name: str) -> str:
        value = self.value(name)
        if self._type_term(name) == TYPE:
            return str(value)
        if type(value) is Chosen and name in self._plan.slots:
            return value.choices.show()
        return self.type(name).show(value)

    def row(self, seconds: float | None) -> Row | None:
        """Both sides of the conclusion, if it is a relation and they can be had in time."""
        if self._viewer.sides is None:
            return None
        kind, *both = self._viewer.sides

        def texts() -> list[str]:
            shown = as_type(self._viewer.evaluate(kind, self.env)).show
            return [shown(self._viewer.evaluate(side, self.env)) for side in both]

        found = attempt(texts, seconds)
        return Row(self.shown(), *found) if found else None

    def replay(self, program: Program) -> bool:
        """Whether another program, too, finds the hypotheses true and the conclusion false."""
        (*tests, conclusion), recipes = self._plan.replay_steps(program)
        env = completed(self._chosen, recipes)
        return all(test(*env) for test in tests) and not conclusion(*env)

    def belies_rewriting(self, program: Program) -> bool:
        """Whether the claim as written plainly holds here, though its rewritten form fails."""
        claim, reduced = self.claim, self._plan.reduced
        if not (reduced.defined or reduced.members or self._plan.recipes):
            return False

        def truth(term: Term) -> bool | None:
            def evaluate() -> bool:
                return program.compile(term, claim.variables).function(*self.values.values())

            return attempt(evaluate, SHOW_SECONDS)

        return any(truth(h.type) is False for h in claim.hypotheses) or bool(
            truth(claim.conclusion)
        )
