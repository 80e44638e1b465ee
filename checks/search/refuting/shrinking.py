"""A smaller case that still fails, for one that was not found smallest first.

`n = 7340` fails `n % 1000 < 300`. The type offers 0, 3670, …; 3670 fails too, and takes its place,
and so on until no smaller value that is offered fails.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from random import Random

from ....library.base import LeanType
from ....library.values import Value
from ....spec.terms import TYPE
from ...predicates import Region
from ..cases import Case, apart, attempt
from ..generators.pointwise import Chosen, Env
from ..generators.protocol import NOTHING
from ..planning.plan import Plan
from ..planning.steps import Assign
from ..walking.path import Path, Pick

SECONDS = 0.5
"""Beside the budget. A smaller case is only easier to read, so it is not worth a long wait."""
OPTIONS = 200
"""Smaller values tried for one variable in one round: the boldest come first."""


def shrunk(case: Case) -> Case:
    plan, best = case.plan, [case.chosen]

    def improve() -> bool:
        for slot, smaller in _smaller(plan, best[-1]):
            path = Path(plan, _keeping(best[-1], slot, smaller), Random(0), 1, best[-1])
            found = attempt(path.follow, None)
            if found and not found[1] and found[0][slot] == smaller:
                best.append(found[0])
                return True
        return False

    apart(lambda: list(iter(improve, False)), SECONDS)
    return case.with_values(best[-1])


def _smaller(plan: Plan, env: Env) -> Iterator[tuple[int, Value]]:
    """Only later variables shrink, as a type or a function's rules rest on the earlier."""
    ruled = (r.width - 1 for r in plan.recipes.values() if r.rules or r.limits)
    fixed = max([*plan.indices, *ruled], default=-1)
    for step in plan.steps:
        if not isinstance(step, Assign) or step.variable.type == TYPE:
            continue
        slot = plan.slots[step.variable.name]
        is_free = step.variable.name not in plan.reduced.members and type(env[slot]) is not Chosen
        if slot > fixed and is_free:
            yield from ((slot, smaller) for smaller in _options(step, env, slot))


def _options(step: Assign, env: Env, slot: int) -> list[Value]:
    def listed() -> list[Value]:
        return list(islice(step.type(*env[:slot]).shrink(env[slot]), OPTIONS))

    return attempt(listed, None) or []


def _keeping(env: Env, target: int, smaller: Value) -> Pick:
    """Keeps the other values, except those that the hypotheses now solve differently."""

    def pick(slot: int, _: LeanType, region: Region | None) -> Value:
        value = smaller if slot == target else env[slot]
        if region is None or value in region:
            return value
        return NOTHING if slot == target or region.items is None else next(iter(region), NOTHING)

    return pick
