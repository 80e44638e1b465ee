"""Base classes for types whose values are sets or functions with a property.

    class OpensType(SetLikeType):
        head = "Opens"

        def admits(self, s): ...

    set_like("Opens X t", "X")

Listing by `admits` goes through every set or function, so a type with a better way overrides
`listing`.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from random import Random

from ..base import LeanType
from ..core.types import FunctionType
from ..core.types.tiers import doubling_tier
from ..values import Function, Undecided, Value
from ..work import counted
from .set_type import SetType
from .set_values import LeanSet

SAMPLE_TRIES = 50
"""Random sets or functions of an infinite type rarely have the property, so few are tried."""
UNITS_PER_TEST = 100


class _Restriction(LeanType):
    """Those values of the type `plain` that `admits` accepts."""

    plain: LeanType

    def admits(self, value: Value, /) -> bool:
        raise NotImplementedError

    def listing(self) -> Iterable[Value]:
        """Every value, if the type is finite."""
        return filter(self.admits, counted(self.plain.elements(), UNITS_PER_TEST))

    @property
    def finite(self) -> bool:
        return self.plain.finite

    def elements(self) -> Iterator[Value]:
        return iter(self.listing()) if self.finite else super().elements()

    def tier(self, size: int) -> Iterable[Value]:
        if self.finite:
            return doubling_tier(self.values, size)
        return filter(self._surely_admits, counted(self.plain.tier(size), UNITS_PER_TEST))

    def _surely_admits(self, value: Value) -> bool:
        try:
            return self.admits(value)
        except Undecided:
            return False

    def sample(self, random: Random, size: int) -> Value:
        if self.finite and self.values:
            return random.choice(self.values)
        for _ in range(0 if self.finite else SAMPLE_TRIES):
            if self._surely_admits(value := self.plain.sample(random, size)):
                return value
        raise Undecided(f"no value of {self} was found")

    def show(self, value: Value) -> str:
        return self.plain.show(value)

    def cast(self, value: Value, source_type: LeanType) -> Value:
        """From a type with a stronger property."""
        return value


class SetLikeType(_Restriction):
    """Sets of `element`, ordered by inclusion. Each value is a `LeanSet`."""

    def __init__(self, element: LeanType) -> None:
        self.element = element
        self.args = (element,)
        self.plain = SetType(element)

    def as_set(self, value: LeanSet) -> LeanSet:
        return value

    def mem(self, container: LeanSet, item: Value) -> bool:
        return container.contains(item)

    def le(self, a: LeanSet, b: LeanSet) -> bool:
        return a.subset(b)

    def lt(self, a: LeanSet, b: LeanSet) -> bool:
        return self.plain.lt(a, b)


class MapType(_Restriction):
    """Functions from `source` to `target`. Each value is an `Fn`."""

    def __init__(self, source: LeanType, target: LeanType) -> None:
        self.source, self.target = source, target
        self.args = (source, target)
        self.plain = FunctionType(source, target)

    def admits(self, f: Function, /) -> bool:
        raise NotImplementedError
