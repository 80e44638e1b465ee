"""Function variables whose values are chosen point by point, as evaluation asks for them.

Such a function never changes. Asked for a new point it raises `Unchosen`, and the search goes on
with one extended copy for each value at that point. A case therefore stands for every total
function that agrees with it where it was read. For `f 0 ≤ f 1` the cases are
`{0 ↦ 0, 1 ↦ 0}`, `{0 ↦ 0, 1 ↦ 1}`, `{0 ↦ 1, 1 ↦ 0}` and so on.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import Any, TypeAlias

from ....library.base import LeanType
from ....library.core.types import DependentFunctionType, FunctionType
from ....library.core.types.tiers import atom
from ....library.values import Fn, Undecided, Unsupported, Value
from ....library.work import arithmetic, spend

Path: TypeAlias = tuple[Value, ...]
Env: TypeAlias = tuple[Value, ...]
Predicate: TypeAlias = Callable[..., Any]

MAX_POINTS = 48
"""How many points of one function are chosen in one case. The others then take a default."""
MAX_NESTING = 40
"""A recurrence that goes deeper is evaluated from its lower points up, to spare the stack."""
MAX_RULED_POINTS = 200_000
"""A recurrence that goes deeper than this most likely never ends."""
RULED_POINTS_SHOWN = 6
"""Enough for a reader to recognise the sequence."""
DEFAULT_TRIES = 500
"""Values tried for one that meets a function's limits, such as `100 < f n`."""
POINT_UNITS, RULE_UNITS = 20, 30
"""The work of reading a point for the first time, and of applying the rules at one."""
_ABSENT = object()


class Unchosen(BaseException):
    """A function was read at a point that has no value yet. Only the search may catch this."""

    def __init__(self, choices: Choices, path: Path, codomain: LeanType) -> None:
        self.choices = choices
        self.path = path
        self.codomain = codomain


class _TooDeep(BaseException):
    def __init__(self, choices: Choices, path: Path) -> None:
        self.choices = choices
        self.path = path


@dataclass(frozen=True)
class Recipe:
    """A compiled scheme. Each predicate takes the first `width` variables, and then its own."""

    slot: int
    width: int
    arity: int = 0
    rules: Sequence[tuple[Predicate, Predicate]] = ()
    limits: Sequence[tuple[Predicate, Predicate]] = ()
    gradual: bool = True
    """Whether larger values at a point count towards the size of a case."""


class Chosen(Fn):
    choices: Choices


class _Points(dict[Value, Value]):
    """The values read so far at one level of a curried function."""

    __slots__ = ("choices", "path", "type")
    choices: Choices
    path: Path
    type: Any

    def __missing__(self, point: Value) -> Value:
        if isinstance(point, LeanType):  # `Fin 2` and `ZMod 2` would count as two points
            raise Unsupported("a variable that is a function of types")
        spend(POINT_UNITS)
        value = self.choices.value((*self.path, point), self.type.codomain_at(point))
        self[point] = value
        return value


class Choices:
    """One function variable's values so far. With `total`, every other point has a default."""

    def __init__(self, recipe: Recipe, type: LeanType) -> None:
        self.recipe = recipe
        self.type = type
        self.table: Mapping[Path, Value] = {}
        self.spent = 0
        """The size of the values in the table."""
        self.total = False
        self.fallback: Value = _ABSENT
        self.env: Env = ()
        """The variables that the rules read, this one among them; `bind` sets it."""
        self.ruled: dict[Path, Value] = {}
        self._nesting = 0

    def function(self, path: Path = (), type: LeanType | None = None) -> Chosen:
        points = _Points()
        points.choices, points.path = self, path
        points.type = self.type if type is None else type
        function = Chosen(points.type.domain, points.__getitem__)
        function.choices = self
        return function

    def value(self, path: Path, codomain: LeanType) -> Value:
        recipe = self.recipe
        found = self.table.get(path, _ABSENT)
        if found is not _ABSENT:
            return found
        if recipe.rules and len(path) == recipe.arity:
            found = self._by_rule(path)
            if found is not _ABSENT:
                return found
        if len(path) < recipe.arity or (is_open_ended(codomain) and not recipe.limits):
            return self.function(path, codomain)
        if not self.total:
            raise Unchosen(self, path, codomain)
        return self.default(codomain)

    def allows(self, path: Path, value: Value) -> bool:
        env = self.env
        return all(
            holds(*env, value) or not guard(*env, *path) for guard, holds in self.recipe.limits
        )

    def default(self, codomain: LeanType) -> Value:
        if self.meets_limits:
            return self.fallback
        for value in islice(codomain.elements(), 1):
            return value
        raise Undecided(f"{codomain} has no values")

    @property
    def meets_limits(self) -> bool:
        """Whether one value is known to meet all the limits, so that it can serve at any point."""
        return self.fallback is not _ABSENT

    def find_fallback(self) -> None:
        leaves: Any = self.type
        for _ in range(self.recipe.arity):
            if not isinstance(leaves, FunctionType):
                return  # the type of the values depends on the point
            leaves = leaves.codomain
        for value in islice(leaves.elements(), DEFAULT_TRIES):
            with suppress(Undecided):
                if all(holds(*self.env, value) for _, holds in self.recipe.limits):
                    self.fallback = value
                    return

    def copy(self) -> Choices:
        """The same choices, with nothing remembered of the rules."""
        other = Choices(self.recipe, self.type)
        other.table, other.spent = self.table, self.spent
        other.total, other.fallback = self.total, self.fallback
        return other

    def _by_rule(self, path: Path) -> Value:
        if path in self.ruled:
            return self.ruled[path]
        if self._nesting >= MAX_NESTING:
            raise _TooDeep(self, path)
        if self._nesting:
            return self._apply_rules(path)
        pending = [path]
        while True:
            try:
                found = self._apply_rules(pending[-1])
            except _TooDeep as lower:
                if lower.choices is not self:
                    raise
                if len(pending) * MAX_NESTING > MAX_RULED_POINTS:
                    raise Undecided("a recurrence goes too deep") from None
                pending.append(lower.path)
            else:
                pending.pop()
                if not pending:
                    return found

    def _apply_rules(self, path: Path) -> Value:
        spend(RULE_UNITS)
        arguments = (*self.env, *path)
        self._nesting += 1
        try:
            applicable = (value for guard, value in self.recipe.rules if guard(*arguments))
            value = next(applicable, None)
            found = _ABSENT if value is None else value(*arguments)
        finally:
            self._nesting -= 1
        if found is not _ABSENT and not self.allows(path, found):
            # A starting value that breaks a limit is left to be chosen, and then fails its test.
            found = _ABSENT
        spend(arithmetic(found) >> 2)
        self.ruled[path] = found
        return found

    def show(self) -> str:
        """Lean text for the total function. Of the points that rules decide, the first few."""
        ruled = [(path, value) for path, value in self.ruled.items() if value is not _ABSENT]
        with suppress(TypeError, Undecided):
            ruled.sort(key=lambda entry: sum(map(abs, entry[0])))
        known = {**self.table, **dict(ruled[:RULED_POINTS_SHOWN])}
        return self._show(self.type, (), known)

    def _show(self, type: Any, path: Path, known: Mapping[Path, Value]) -> str:
        if known and path in known:
            return type.show(known[path])
        curried = is_open_ended(type) and not self.recipe.limits
        if path and len(path) >= self.recipe.arity and not curried:
            return type.show(self.default(type))
        if type.domain.finite:
            return type.show(self.function(path, type))
        points = dict.fromkeys(p[len(path)] for p in known if p[: len(path)] == path)
        ordered = sorted(points) if all(isinstance(p, int) for p in points) else list(points)
        arms = [
            (type.domain.show(x), self._show(type.codomain_at(x), (*path, x), known))
            for x in ordered
        ]
        if self.recipe.rules or not isinstance(type, FunctionType):
            return " ".join(["fun", *(f"| {x} => {_closed(y)}" for x, y in arms), "| _ => …"])
        otherwise = self._show(type.codomain, (*path, _ABSENT), {})
        name = f"x{len(path)}" if path else "x"
        tests = [f"if {name} = {x} then {_closed(y)} else " for x, y in arms if y != otherwise]
        return f"fun {name if tests else '_'} => {''.join(tests)}{otherwise}"


def _closed(text: str) -> str:
    return atom(text) if text.startswith("fun") else text


def is_open_ended(type: LeanType) -> bool:
    """Whether this is a type of functions on a domain that is not known to be finite."""
    return isinstance(type, DependentFunctionType) and not type.domain.finite


def meets_limits(function: Value) -> bool:
    """Whether it meets its limits by construction. One that a technique made itself may not."""
    return type(function) is Chosen and function.choices.meets_limits


def chosen_in(env: Env) -> Iterator[Choices]:
    for slot, value in enumerate(env):
        if type(value) is Chosen and value.choices.recipe.slot == slot:
            yield value.choices


def bind(env: Env, states: Sequence[Choices]) -> Env:
    """The variables with these functions in their slots, and with their rules able to see them."""
    values = list(env)
    for state in states:
        values[state.recipe.slot] = state.function()
    bound = tuple(values)
    for state in states:
        state.env = bound[: state.recipe.width]
    return bound


def extended(env: Env, request: Unchosen, value: Value, size: int) -> Env:
    """The variables after one more choice. Every function is made anew, as rules may link them."""
    states = []
    for old in chosen_in(env):
        states.append(new := old.copy())
        if old is request.choices:
            new.table, new.spent = {**old.table, request.path: value}, size
    return bind(env, states)


def completed(env: Env) -> Env:
    """The variables with every function made total."""
    states = [old.copy() for old in chosen_in(env)]
    for state in states:
        state.total = True
    return bind(env, states) if states else env
