"""Searches through endlessly many functions, of which a condition reads only a few values.

`∀ χ : ℕ → Fin 2, ∃ x ∈ Icc 1 4, χ x = χ (x + 1)` reads `χ` from 1 to 5. Each value is chosen when
it is first read, so one evaluation answers for every function that agrees with those choices. Then
the last choice that has another value left moves on, as in a depth-first search.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache

from ....library.core.types import FunctionType
from ....library.core.types.tiers import has_values
from ....library.sets.set_values import LeanSet
from ....library.values import Fn, Function, Undecided, Value
from ....library.work import spend

MAX_EVALUATIONS = 50_000
"""Enough to go through the 2-colourings with no progression of length 4, which end at 35."""
MAX_READS = 400
"""A condition that reads more values than this is most likely searching without end."""
EVALUATION_UNITS, READ_UNITS = 30, 8

Point = tuple[Value, ...]
"""The arguments of a curried function."""


class Demands:
    """The choices of one evaluation. It starts with those of the last, and then takes the first."""

    def __init__(self, options: Callable[[Point], Sequence[Value]], made: dict[Point, int]) -> None:
        self._options = options
        self._made = made

    def function(self, type: FunctionType, arguments: Point = ()) -> Value:
        inner = type.codomain
        if isinstance(inner, FunctionType) and not inner.finite:
            return Fn(type.domain, lambda x: self.function(inner, (*arguments, x)))
        return Fn(type.domain, lambda x: self._read((*arguments, x)))

    def _read(self, point: Point) -> Value:
        spend(READ_UNITS)
        values = self._options(point)
        if len(self._made) > MAX_READS:
            raise Undecided(f"a function was read at more than {MAX_READS} points")
        return values[self._made.setdefault(point, 0)]

    def left_open(self, point: Point) -> Sequence[Value]:
        """The values at a point for which this evaluation answers: all, unless it was read."""
        values, index = self._options(point), self._made.get(point)
        return values if index is None else [values[index]]

    def following(self) -> Demands | None:
        made = dict(self._made)
        while made:
            point, index = made.popitem()
            if index + 1 < len(self._options(point)):
                return Demands(self._options, made | {point: index + 1})
        return None


def by_demand(
    type: FunctionType,
    universal: bool,
    body: Function,
    allowed: Callable[[Value], LeanSet] | None,
    is_possible: Callable[[], bool],
    otherwise: Callable[[], bool],
) -> bool:
    """`∀` or `∃` over the functions whose value at each point is `allowed`.

    A witness is a table of only some points, so it counts once `is_possible` shows that the others
    have values too. `otherwise` is another search, for when this one cannot tell.
    """
    with suppress(Undecided):
        if not _has_witness(type, body, not universal, allowed):
            return universal
        if is_possible():
            return not universal
    return otherwise()


def _has_witness(
    type: FunctionType, body: Function, wanted: bool, allowed: Callable[[Value], LeanSet] | None
) -> bool:
    result = type.codomain
    while isinstance(result, FunctionType) and not result.finite:
        result = result.codomain
    if not has_values(result):
        raise Undecided(f"{result} may have no values")
    is_impossible = False

    @cache
    def options(point: Point) -> Sequence[Value]:
        nonlocal is_impossible
        values = result.values if allowed is None else _in_order(allowed(point[0]))
        if not values:
            is_impossible = True
            raise Undecided("a function was read where it may take no value")
        return values

    choices: Demands | None = Demands(options, {})
    for _ in range(MAX_EVALUATIONS):
        if choices is None:
            return False
        spend(EVALUATION_UNITS)
        try:
            if bool(body(choices.function(type))) == wanted:
                return not is_impossible
        except Undecided:
            if is_impossible:
                return False
            raise
        choices = choices.following()
    raise Undecided(f"a search among the values of {type} did not end")


def _in_order(values: LeanSet) -> Sequence[Value]:
    """The members, in an order that is the same on every run."""
    return sorted(values.members(), key=values.element.show)
