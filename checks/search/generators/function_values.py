"""What enumeration and sampling share: function variables, and the values at their points.

When `f 3 = 2 * f 2 + 1` reads `f 3`, with `f 2 = 4` chosen before, the values tried for that point
are 9, which solves the equation, and then 0, 1, 2 and so on.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from fractions import Fraction

from ....library.base import LeanType
from ....library.core.types import DependentFunctionType
from ....library.core.types.tiers import has_values
from ....library.values import TooLarge, Undecided, Value
from ....library.work import spend
from ..planning.steps import Assign, Step, Test
from .domains import GAP, Domain, domain, gradual
from .inhabited import has_function
from .pointwise import DEFAULT_TRIES, MAX_POINTS, Choices, Env, Unchosen, bind, extended

LARGEST_TABULATED = 5_000
"""A larger finite function type is chosen point by point, so that hypotheses can prune it."""
SOLVING_UNITS = 200
"""The work of two trial copies of the function, and of the line through their values."""


def is_chosen(step: Assign, type: LeanType) -> bool:
    """Whether the variable is a function that is best chosen point by point."""
    if step.recipe is None or not isinstance(type, DependentFunctionType):
        return False
    if not type.domain.finite:
        return True
    try:
        if type.domain.cardinality() > MAX_POINTS:
            return False
        if not type.finite:
            return bool(step.conditions) and type.domain.cardinality() > 2
        return bool(step.conditions) and type.cardinality() > LARGEST_TABULATED
    except TooLarge:
        return False


def created(steps: Sequence[Assign], env: Env) -> Env | None:
    """The variables with these functions added, nothing chosen yet; None if a type is empty."""
    states = []
    for step in steps:
        assert step.recipe is not None
        type = step.type(*env)
        surely = step.inhabited or bool(step.leaf and has_values(step.leaf(*env)))
        if not has_function(type, surely):
            return None
        states.append(Choices(step.recipe, type))
    longer = bind((*env, *[None] * len(states)), states)
    for state in states:
        if state.recipe.limits:
            state.find_fallback()
    return longer


def point_values(step: Step, env: Env, request: Unchosen) -> Domain:
    """The values for a point that this step read, with the size that each gives the function."""
    choices = request.choices
    if choices.recipe.gradual or not request.codomain.finite:
        found = gradual(request.codomain)
    else:
        found = domain(request.codomain, None, whole=True)
    root = solution(step, env, request)
    return found._replace(stream=_allowed(found.stream, request, root))


def _allowed(
    stream: Iterator[tuple[int, Value]], request: Unchosen, root: Value
) -> Iterator[tuple[int, Value]]:
    """Sizes count from the first value that the function's limits allow."""
    choices, path = request.choices, request.path
    if root is not None and choices.allows(path, root):
        yield choices.spent, root
    start = None
    for index, (size, value) in enumerate(stream):
        allowed = value is not GAP and choices.allows(path, value)
        if start is None and (allowed or value is GAP or index == DEFAULT_TRIES):
            start = size
        is_new = allowed and (root is None or value != root)
        yield choices.spent + (0 if start is None else size - start), value if is_new else GAP


def solution(step: Step, env: Env, request: Unchosen) -> Value:
    """The value that meets the step's equation, if that is linear in this last unknown point."""
    kind, traits = request.codomain, request.codomain.traits
    if (
        not isinstance(step, Test)
        or not step.sides
        or not (traits.euclidean or traits.ordered_field)
    ):
        return None
    left, right = step.sides
    spend(SOLVING_UNITS)
    try:
        tried = [extended(env, request, kind.of_nat(n), 0) for n in (1, 2)]
        values = [side(*each) for each in tried for side in (left, right)]
    except (Undecided, Unchosen):
        return None
    if not all(isinstance(value, int | Fraction) for value in values):
        return None
    at_one, at_two = values[0] - values[1], values[2] - values[3]
    if at_one == at_two:
        return None
    root = 1 - Fraction(at_one, at_two - at_one)
    if traits.ordered_field:
        return root
    return int(root) if root.denominator == 1 and (root >= 0 or traits.signed) else None
