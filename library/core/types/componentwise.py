"""Operations that act on each component: those of pairs and of functions."""

from __future__ import annotations

from collections.abc import Callable

from ...base import LeanType
from ...values import Value
from .algebra import Preordered, embed

COMPONENTWISE_CLASSES = """CommRing CommGroup AddCommGroup Sub Div Inv BooleanAlgebra
    IsOrderedCancelAddMonoid IsOrderedMonoid"""
"""The classes whose laws pass from the components to the whole."""


def _lifted(name: str) -> Callable[..., Value]:
    def operation(self: Componentwise, *values: Value) -> Value:
        return self.each(lambda part, *items: getattr(part, name)(*items), *values)

    return operation


class Componentwise(Preordered):
    """Needs `le` and `each`."""

    def each(self, operation: Callable[..., Value], *values: Value) -> Value:
        """The value whose components are `operation(type, *components)`."""
        raise NotImplementedError

    add = _lifted("add")
    sub = _lifted("sub")
    mul = _lifted("mul")
    div = _lifted("div")
    neg = _lifted("neg")
    inv = _lifted("inv")
    abs = _lifted("abs")
    max = _lifted("max")
    min = _lifted("min")
    top = _lifted("top")
    bot = _lifted("bot")
    compl = _lifted("compl")
    sdiff = _lifted("sdiff")
    default = _lifted("default")

    def of_nat(self, n: int) -> Value:
        return self.each(lambda part: part.of_nat(n))

    def cast(self, value: Value, source_type: LeanType) -> Value:
        return self.each(lambda part: embed(source_type, part, value))

    def pow(self, base: Value, exponent: Value, exponent_type: LeanType) -> Value:
        return self.each(lambda part, item: part.pow(item, exponent, exponent_type), base)

    def scale(self, scalar: Value, value: Value, scalar_type: LeanType) -> Value:
        return self.each(lambda part, item: part.smul(scalar, item, scalar_type), value)

    def vadd(self, scalar: Value, value: Value, scalar_type: LeanType) -> Value:
        if self in (scalar_type, scalar_type.scalars):
            return self.add(scalar, value)
        return self.each(lambda part, item: part.vadd(scalar, item, scalar_type), value)
