"""Base classes that say how many values a type has, and whether they can all be listed."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from random import Random

from ...base import LeanType
from ...values import Value


class Countable(LeanType):
    """An infinite type whose tiers reach every value."""

    @property
    def infinite(self) -> bool:
        return True

    @property
    def listable(self) -> bool:
        return True


class Collections(LeanType):
    """A type of collections of values of `element`, which is finite just when that is."""

    def __init__(self, element: LeanType) -> None:
        self.element = element
        self.args = (element,)

    @property
    def finite(self) -> bool:
        return self.element.finite

    @property
    def infinite(self) -> bool:
        return self.element.infinite

    @property
    def listable(self) -> bool:
        return self.finite or (self.infinite and self.element.listable)


class Carried(LeanType):
    """A type with the values of `carrier`, and none of its operations."""

    carrier: LeanType

    @property
    def finite(self) -> bool:
        return self.carrier.finite

    @property
    def infinite(self) -> bool:
        return self.carrier.infinite

    @property
    def listable(self) -> bool:
        return self.carrier.listable

    def tier(self, size: int) -> Iterable[Value]:
        return self.carrier.tier(size)

    def elements(self) -> Iterator[Value]:
        return self.carrier.elements()

    def cardinality(self) -> int:
        return self.carrier.cardinality()

    def sample(self, random: Random, size: int) -> Value:
        return self.carrier.sample(random, size)

    def shrink(self, value: Value) -> Iterable[Value]:
        return self.carrier.shrink(value)
