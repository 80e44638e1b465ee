"""Mixins that derive a type's other operations from a few basic ones."""

from __future__ import annotations

from collections.abc import Callable

from ...base import LeanType
from ...values import Unsupported, Value
from ...work import spend


class Preordered(LeanType):
    """Needs `le`."""

    def lt(self, a: Value, b: Value) -> bool:
        return self.le(a, b) and not self.le(b, a)


class Ordered(Preordered):
    """Needs `le`. The `max`, `min` and `compare` given here are right only for a linear order."""

    def max(self, a: Value, b: Value) -> Value:
        return b if self.le(a, b) else a

    def min(self, a: Value, b: Value) -> Value:
        return a if self.le(a, b) else b

    def compare(self, a: Value, b: Value) -> int:
        return -1 if self.lt(a, b) else int(a != b)


class Linear(Ordered):
    """A type whose order is Python's."""

    def le(self, a: Value, b: Value) -> bool:
        return a <= b

    def lt(self, a: Value, b: Value) -> bool:
        return a < b


class Algebraic(LeanType):
    """Needs whichever of `of_nat`, `add`, `neg`, `mul` and `inv` the type has."""

    def sub(self, a: Value, b: Value) -> Value:
        return self.add(a, self.neg(b))

    def div(self, a: Value, b: Value) -> Value:
        return self.mul(a, self.inv(b))

    def abs(self, a: Value) -> Value:
        return self.max(a, self.neg(a))

    def dvd(self, a: Value, b: Value) -> bool:
        return any(self.mul(a, factor) == b for factor in self.values)

    def pow(self, base: Value, exponent: Value, exponent_type: LeanType) -> Value:
        if not exponent_type.traits.euclidean:
            raise Unsupported(f"a power of {self} with an exponent in {exponent_type}")
        power = repeat(self.mul, self.of_nat(1), base, abs(exponent))
        return self.inv(power) if exponent < 0 else power

    def scale(self, scalar: Value, value: Value, scalar_type: LeanType) -> Value:
        if scalar_type.scalars.traits.euclidean:
            multiple = repeat(self.add, self.of_nat(0), value, abs(scalar))
            return self.neg(multiple) if scalar < 0 else multiple
        return self.mul(self.cast(scalar, scalar_type.scalars), value)

    def vadd(self, scalar: Value, value: Value, scalar_type: LeanType) -> Value:
        if self not in (scalar_type, scalar_type.scalars):
            raise Unsupported(f"an additive action of {scalar_type} on {self}")
        return self.add(scalar, value)

    def cast(self, value: Value, source_type: LeanType) -> Value:
        if not source_type.traits.rational:
            raise Unsupported(f"a cast from {source_type} to {self}")
        size = self.of_nat(abs(value.numerator))
        signed = self.neg(size) if value < 0 else size
        if value.denominator == 1:
            return signed
        return self.div(signed, self.of_nat(value.denominator))


def repeat(combine: Callable[[Value, Value], Value], unit: Value, value: Value, n: int) -> Value:
    """`n` copies of a value under an associative operation, by repeated doubling."""
    spend(10 * n.bit_length())
    result = unit
    while n:
        if n & 1:
            result = combine(result, value)
        n >>= 1
        if n:
            value = combine(value, value)
    return result


def embed(source: LeanType, target: LeanType, value: Value) -> Value:
    """`algebraMap`."""
    return value if target in (source, source.scalars) else target.cast(value, source.scalars)
