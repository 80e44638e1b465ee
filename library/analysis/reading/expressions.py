"""What a name stands for while a formula is being read.

In `fun x => let c := 2 * a; c * x`, the name `a` is `Known`, `x` is `Bound` to a formula, and `c`
is `Pending`. Whatever depends on nothing bound is left to the evaluator, so the reader needs rules
only for what lies between the root of a term and its variable.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import Any

from ....spec.terms import Const, Num, Term, Var
from ....spec.traverse import free_variables
from ...base import LeanType
from ...sources import Evaluator, Source
from ...values import Value
from ...work import spend
from ..formulas.complexes import Pair
from ..formulas.nodes import Formula

UNITS_PER_STEP = 40

INTEGERS = ("Nat", "Int", "PNat", "Fin")
TRUTHS = ("Prop", "Bool")
NUMBERS = (*INTEGERS, "Rat", "Real", "NNReal", "ENNReal")
"""The types whose values are read as real numbers. In ℝ≥0∞, only plainly finite terms are."""


class Unreadable(Exception):
    """There is no rule for a term. The nearest number around it becomes a call."""


class Expression:
    read: Any = None
    """Its formula, once it has been read."""

    @property
    def bounds(self) -> tuple[Bound, ...]:
        """What it depends on."""
        return ()

    def value(self, given: Mapping[Bound, Value]) -> Value:
        raise NotImplementedError

    def applied(self, *args: Expression) -> Expression:
        return Call(self, args) if args else self

    def fixed(self) -> Value:
        """Its value, where a rule needs one."""
        if self.bounds:
            raise Unreadable
        return self.value({})


@dataclass(eq=False)
class Known(Expression):
    held: Value

    def value(self, given: Mapping[Bound, Value]) -> Value:
        return self.held


@dataclass(eq=False)
class Bound(Expression):
    formula: Formula
    type: LeanType

    @property
    def bounds(self) -> tuple[Bound, ...]:
        return (self,)

    def value(self, given: Mapping[Bound, Value]) -> Value:
        return int(given[self]) if carrier(self.type).head in INTEGERS else given[self]


class BoundPair(Expression):
    """A complex variable, as two real ones."""

    def __init__(self, re: Formula, im: Formula, real: LeanType) -> None:
        self.read = Pair(re, im)
        self._parts = Bound(re, real), Bound(im, real)

    @property
    def bounds(self) -> tuple[Bound, ...]:
        return self._parts

    def value(self, given: Mapping[Bound, Value]) -> Value:
        return tuple(given[part] for part in self._parts)


@dataclass(eq=False)
class Call(Expression):
    function: Expression
    args: tuple[Expression, ...]

    @cached_property
    def bounds(self) -> tuple[Bound, ...]:  # pyright: ignore[reportIncompatibleMethodOverride]
        return _bounds_of([self.function, *self.args])

    def value(self, given: Mapping[Bound, Value]) -> Value:
        found = self.function.value(given)
        for arg in self.args:
            found = found(arg.value(given))
        return found


@dataclass(frozen=True)
class Scope:
    evaluator: Evaluator
    names: Mapping[str, Expression] = field(default_factory=dict)
    calls: frozenset[str] = frozenset()
    """The definitions that are being unfolded."""
    barred: frozenset[str] = frozenset()
    """Those of them that have since branched on the variable, and so might never end."""

    def binding(self, names: Mapping[str, Expression]) -> Scope:
        return replace(self, names={**self.names, **names})

    def entering(self, name: str) -> Scope:
        return replace(self, names={}, calls=self.calls | {name})

    def branching(self) -> Scope:
        return replace(self, barred=self.calls)

    def __call__(self, term: Term) -> Expression:
        spend(UNITS_PER_STEP)
        return self.names[term.name] if isinstance(term, Var) else Pending(term, self)


@dataclass(eq=False)
class Pending(Expression):
    term: Term
    scope: Scope

    @cached_property
    def _used(self) -> dict[str, Expression]:
        return {name: self.scope.names[name] for name in _free(_Same(self.term))}

    @cached_property
    def bounds(self) -> tuple[Bound, ...]:  # pyright: ignore[reportIncompatibleMethodOverride]
        return _bounds_of([*self._used.values()])

    @cached_property
    def _constant(self) -> Value:
        if isinstance(self.term, Num) and self.term.type == Const("Real"):
            return Fraction(self.term.value)
        return self._evaluated({})

    def _evaluated(self, given: Mapping[Bound, Value]) -> Value:
        values = {name: meaning.value(given) for name, meaning in self._used.items()}
        return self.scope.evaluator.value(self.term, values)

    def value(self, given: Mapping[Bound, Value]) -> Value:
        return self._evaluated(given) if self.bounds else self._constant


def of_source(source: Source) -> Expression:
    names = {name: Known(source.values[name]) for name in _free(_Same(source.term))}
    return Scope(source.evaluator, names)(source.term)


def carrier(type: LeanType) -> LeanType:
    return carrier(type.args[0]) if type.head == "Subtype" else type


def _bounds_of(parts: list[Expression]) -> tuple[Bound, ...]:
    return tuple(dict.fromkeys(bound for part in parts for bound in part.bounds))


class _Same:
    """A term as a key that is quick to compare."""

    def __init__(self, term: Term) -> None:
        self.term = term

    def __hash__(self) -> int:
        return id(self.term)

    def __eq__(self, other: Any) -> bool:
        return self.term is other.term


@lru_cache(maxsize=4096)
def _free(key: _Same) -> list[str]:
    return sorted(free_variables(key.term))
