"""One path through a plan: each variable gets a single value, and each test is run on the way.

For `(a b : ℕ) (h : a < b)` and a `pick` that gives 7 for `a`, the region of `b` starts at 8, and
`pick` is asked for a value in that. Sampling picks at random, and shrinking from an earlier case.
"""

from __future__ import annotations

from collections.abc import Callable
from random import Random
from typing import TypeAlias

from ....library.base import LeanType
from ....library.values import Undecided, Value
from ....library.work import spend
from ....spec.terms import TYPE
from ...predicates import Region
from ..generators.domains import clipped
from ..generators.function_values import created, is_chosen, solution
from ..generators.pointwise import MAX_POINTS, Chosen, Env, Unchosen, chosen_in, completed, extended
from ..generators.protocol import NOTHING
from ..planning.plan import Plan
from ..planning.steps import Assign, Conclude, Define, Step, Test

Pick: TypeAlias = Callable[[int, LeanType, Region | None], Value]
"""Gives the variable in a slot a value of its type, within a region; or `NOTHING`."""

POINT_TRIES = 20
"""Draws for one point of a function, before its limits count as too tight for chance."""
LARGEST_POINT = 20
"""The size of a function's values. Many are read in one case, so each is kept small."""
VALUE_UNITS = 90
"""The work of drawing one value."""


class Path:
    """With `start`, types and chosen functions are taken from that case."""

    def __init__(self, plan: Plan, pick: Pick, random: Random, size: int, start: Env = ()) -> None:
        self._plan = plan
        self._pick = pick
        self._random = random
        self._size = size
        self._start = start

    def follow(self) -> tuple[Env, bool] | None:
        """A case, and whether the conclusion holds; None unless it meets every hypothesis."""
        env: Env | None = ()
        for step in self._plan.steps:
            while env is not None:
                try:
                    if isinstance(step, Conclude):
                        return env, bool(step.holds(*env))
                    if isinstance(step, Test):
                        env = env if step.holds(*env) else None
                    else:
                        env = self._assign(step, env)
                    break
                except Unchosen as request:
                    env = self._choose(step, env or (), request)
        return None

    def _assign(self, step: Assign | Define, env: Env) -> Env | None:
        spend(VALUE_UNITS)
        slot, start = len(env), self._start
        if start and type(start[slot]) is Chosen and not (isinstance(step, Assign) and step.region):
            width = len(step.functions) if isinstance(step, Define) else 1
            return completed((*env, *start[slot : slot + width]))
        if isinstance(step, Define):
            return created(step.functions, env)
        if start and step.variable.type == TYPE:
            return (*env, start[slot])
        place = step.place(env)
        if not start or step.variable.name in self._plan.reduced.members:
            for generator in step.generators:
                if (value := generator.sample(place, self._random, self._size)) is not NOTHING:
                    return (*env, value)
        region = clipped(place.type, place.region)
        if region is None and not start and is_chosen(step, place.type):
            return created([step], env)
        is_empty = region is not None and region.size == 0
        value = NOTHING if is_empty else self._pick(slot, place.type, region)
        return None if value is NOTHING else (*env, value)

    def _choose(self, step: Step, env: Env, request: Unchosen) -> Env:
        spend(2 * VALUE_UNITS)
        if request.choices not in chosen_in(env):
            raise Undecided("a value depends on a function that is chosen point by point")
        if len(request.choices.table) >= MAX_POINTS:
            return completed(env)
        root, size = solution(step, env, request), min(self._size, LARGEST_POINT)
        for turn in range(POINT_TRIES):
            value = request.codomain.sample(self._random, size) if turn or root is None else root
            if request.choices.allows(request.path, value):
                return extended(env, request, value, 0)
        raise Undecided("no value was found for a function variable")
