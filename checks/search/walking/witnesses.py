"""Variables that stand for the witness of an `∃` in a hypothesis.

In `(n : ℕ) (h : ∃ m, m.totient = n) : p n` the plan has `m` as a variable. `n = 2` passes with
`m` = 3, 4 and 6, and counts once. No `m` comes up for `n = 14`: if `p 14` is true that does not
matter, and otherwise the range ends at 13, since a larger `m` might still do.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping

from ....library.work import spend
from ....spec.terms import Var
from ....spec.traverse import free_variables
from ...logic.connectives import uses_proof
from ...logic.monotonicity import is_at_least
from ..cases import UNKNOWN, attempt
from ..events import Covered
from ..generators.pointwise import Chosen, Env
from ..planning.steps import Assign
from ..problem import Problem
from .ranges import Branch
from .seen import Seen

IDENTITY_UNITS = 15
"""The work of telling one case from the others."""


class Witnesses:
    def __init__(self, problem: Problem) -> None:
        self._problem = problem
        plan, reduced = problem.plan, problem.plan.reduced
        self.steps = {
            at
            for at, step in enumerate(plan.steps)
            if isinstance(step, Assign) and step.variable.name in reduced.witnesses
        }
        self.exist = bool(reduced.witnesses)
        hidden = [variable.name in reduced.witnesses for variable in plan.variables]
        terms = [reduced.conclusion, *(value for _, value in reduced.defined.values())]
        is_apart = all(free_variables(term).isdisjoint(reduced.witnesses) for term in terms)
        self.come_last = any(hidden) and hidden == sorted(hidden) and is_apart
        """Whether the claim's own variables come first, and the witnesses decide nothing else."""
        self._own = hidden.index(True) if self.come_last else None
        self.case_width = len(hidden) if self._own is None else self._own
        """How many of the plan's variables make a case: all but the witnesses that come last."""
        self._passed = Seen()

    def identity(self, env: Env) -> object | None:
        """What tells this case from others, whatever its witnesses; None if that cannot be said."""
        spend(IDENTITY_UNITS)
        slots = self._problem.plan.slots
        try:
            key = tuple(
                frozenset(value.choices.table.items()) if type(value) is Chosen else value
                for value in env[: self._own]
            )
            if self.exist and not self.come_last:
                spend(6 * IDENTITY_UNITS)
                case = self._problem.case(env)
                defined = (case.value(name) for name in case.names if name not in slots)
                own = (value for value, name in zip(key, slots, strict=False) if name in case.names)
                key = (*own, *(value for value in defined if not callable(value)))
            hash(key)
        except (*UNKNOWN, TypeError):
            return None
        return key

    def is_repeat(self, env: Env) -> bool:
        """Whether the case has passed before. From now on it has."""
        return not self._passed.add(self.identity(env))

    def is_sought_by(self, branch: Branch) -> bool:
        """Whether the branch has values for all the claim's own variables, and lacks a witness."""
        return self._own is not None and len(branch.env) >= self._own and branch.request is None

    def unsettled(self, branches: list[Branch]) -> list[Branch]:
        """The branches, less those whose case has passed already with some other witness."""
        if self._own is None:
            return branches
        return [
            branch
            for branch in branches
            if len(branch.env) < self._own or self.identity(branch.env) not in self._passed
        ]

    def first_in_doubt(self, branches: Iterable[Branch]) -> float:
        """The least size at which a case lacks a witness and might fail if it had one."""
        least = math.inf
        for branch in branches:
            if branch.born < least and self.is_sought_by(branch):
                if branch.is_harmless is None:
                    branch.is_harmless = self._holds_anyway(branch.env[: self._own])
                least = least if branch.is_harmless else branch.born
        return least

    def _holds_anyway(self, own: Env) -> bool:
        conclusion = self._problem.plan.reduced.conclusion
        if self.identity(own) in self._passed:
            return True
        evaluate = self._problem.evaluator.evaluate
        return not uses_proof(conclusion) and bool(attempt(lambda: evaluate(conclusion, own), None))

    def own_range(self, covered: Covered | None) -> Covered | None:
        """What a range of the plan's variables, witnesses among them, says of the claim's own."""
        if covered is None or not self.exist:
            return covered
        size, bounds, exhaustive = covered
        own = self._in_own_variables(bounds, exhaustive)
        return Covered(size if exhaustive else None, own, exhaustive) if own or exhaustive else None

    def _in_own_variables(self, bounds: Mapping[str, int], exhaustive: bool) -> dict[str, int]:
        """Bounds that name no witness. With `n = 2 * k + 1`, every `n ≤ 9` has its `k ≤ 9`."""
        reduced = self._problem.plan.reduced
        own = {name: bound for name, bound in bounds.items() if name not in reduced.witnesses}
        for witness in () if exhaustive else reduced.witnesses & bounds.keys():
            above = [
                name
                for name, (_, value) in reduced.defined.items()
                if name in own and is_at_least(value, Var(witness))
            ]
            if not above:
                return {}
            own[above[0]] = min(own[above[0]], bounds[witness])
        return own
