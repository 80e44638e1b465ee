"""What several run-time types here share: how their size is known."""

from __future__ import annotations

from ...base import LeanType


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
