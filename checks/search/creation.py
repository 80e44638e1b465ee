"""What enumeration and sampling share: the creation of function variables."""

from __future__ import annotations

from collections.abc import Sequence

from ...library.base import LeanType
from ...library.core.types import DependentFunctionType
from ...library.values import TooLarge
from .functions import Choices, Env, bind, has_function
from .plan import Assign

LARGEST_TABULATED = 5_000
"""A larger finite function type is chosen point by point, so that hypotheses can prune it."""


def is_chosen(step: Assign, type: LeanType) -> bool:
    """Whether the variable is a function that is best chosen point by point."""
    if step.recipe is None or not isinstance(type, DependentFunctionType):
        return False
    if not type.domain.finite:
        return True
    try:
        return bool(step.conditions) and type.finite and type.cardinality() > LARGEST_TABULATED
    except TooLarge:
        return True


def created(steps: Sequence[Assign], env: Env) -> Env | None:
    """The variables with these functions added, nothing chosen yet; None if a type is empty."""
    states = []
    for step in steps:
        assert step.recipe is not None
        type = step.type(*env)
        if not has_function(type, step.inhabited):
            return None
        states.append(Choices(step.recipe, type, {}))
    longer = bind((*env, *[None] * len(states)), states)
    for state in states:
        if state.recipe.limits:
            state.default(state.leaf_type)
    return longer
