"""Pairs, sums, dependent pairs and subtypes."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from random import Random

from ...base import LeanType
from ...classes import coercion, inherit, instance, rule, small_type
from ...traits import Equality, Size, Traits, declare_type
from ...values import Data, Function, Undecided, Unsupported, Value
from .algebra import Ordered
from .componentwise import COMPONENTWISE_CLASSES, Componentwise
from .numbers import FinType
from .scalars import as_type
from .tiers import (
    all_tuples,
    atom,
    cached_tier,
    doubling_tier,
    has_values,
    is_empty,
    product_tier,
    shrink_tuple,
)

MAX_MISSES = 100_000
"""A subtype of an infinite type is given up after this many non-members in a row."""
SAMPLE_TRIES = 50
"""How many random values of the carrier are drawn in the hope of a member."""


class ProdType(Componentwise):
    head = "Prod"

    def __init__(self, first: LeanType, second: LeanType) -> None:
        self.args = (first, second)

    @property
    def finite(self) -> bool:
        return all(part.finite for part in self.args) or any(map(is_empty, self.args))

    @property
    def infinite(self) -> bool:
        return any(part.infinite for part in self.args) and all(map(has_values, self.args))

    @property
    def listable(self) -> bool:
        return all(part.listable for part in self.args) or self.finite

    def tier(self, size: int) -> Iterable[Value]:
        return product_tier(self.args, size)

    def elements(self) -> Iterator[Value]:
        return all_tuples(self.args) if self.finite else super().elements()

    def cardinality(self) -> int:
        first, second = self.args
        return 0 if any(map(is_empty, self.args)) else first.cardinality() * second.cardinality()

    def sample(self, random: Random, size: int) -> Value:
        return tuple(part.sample(random, size) for part in self.args)

    def shrink(self, value: Value) -> Iterable[Value]:
        return shrink_tuple(self.args, value)

    def show(self, value: Value) -> str:
        first, second = self.args
        rest = second.show(value[1])
        return f"({first.show(value[0])}, {rest[1:-1] if second.head == 'Prod' else rest})"

    def each(self, operation: Callable[..., Value], *values: Value) -> Value:
        return tuple(map(operation, self.args, *values))

    def le(self, a: Value, b: Value) -> bool:
        return self.args[0].le(a[0], b[0]) and self.args[1].le(a[1], b[1])

    def disjoint(self, a: Value, b: Value) -> bool:
        return self.args[0].disjoint(a[0], b[0]) and self.args[1].disjoint(a[1], b[1])

    def dvd(self, a: Value, b: Value) -> bool:
        return self.args[0].dvd(a[0], b[0]) and self.args[1].dvd(a[1], b[1])

    def __str__(self) -> str:
        return " × ".join(atom(str(part)) for part in self.args)


class SumType(LeanType):
    head = "Sum"

    def __init__(self, left: LeanType, right: LeanType) -> None:
        self.args = (left, right)
        self._sides = {"Sum.inl": left, "Sum.inr": right}

    @property
    def finite(self) -> bool:
        return all(side.finite for side in self.args)

    @property
    def infinite(self) -> bool:
        return any(side.infinite for side in self.args)

    @property
    def listable(self) -> bool:
        return all(side.listable for side in self.args)

    def tier(self, size: int) -> Iterable[Value]:
        return self._tagged(lambda side: cached_tier(side, size))

    def elements(self) -> Iterator[Value]:
        return self._tagged(lambda side: side.elements()) if self.finite else super().elements()

    def _tagged(self, values: Callable[[LeanType], Iterable[Value]]) -> Iterator[Value]:
        return (Data(tag, (x,)) for tag, side in self._sides.items() for x in values(side))

    def cardinality(self) -> int:
        return sum(side.cardinality() for side in self.args)

    def sample(self, random: Random, size: int) -> Value:
        tag, side = random.choice(list(self._sides.items()))
        return Data(tag, (side.sample(random, size),))

    def shrink(self, value: Data) -> Iterable[Value]:
        tag, (inner,) = value
        return (Data(tag, (smaller,)) for smaller in self._sides[tag].shrink(inner))

    def show(self, value: Data) -> str:
        tag, (inner,) = value
        return f"{tag} {atom(self._sides[tag].show(inner))}"


class SigmaType(LeanType):
    head = "Sigma"

    def __init__(self, base: LeanType, family: Callable[[Value], LeanType]) -> None:
        self.base = as_type(base)
        self.family = lambda value: as_type(family(value))
        self.args = (base, family)

    @property
    def finite(self) -> bool:
        return self.base.finite and all(self.family(x).finite for x in self.base.values)

    def tier(self, size: int) -> Iterable[Value]:
        for share in range(size + 1):
            for x in cached_tier(self.base, share):
                yield from ((x, y) for y in cached_tier(self.family(x), size - share))

    def elements(self) -> Iterator[Value]:
        if self.finite:
            return ((x, y) for x in self.base.elements() for y in self.family(x).elements())
        return super().elements()

    def sample(self, random: Random, size: int) -> Value:
        first = self.base.sample(random, size)
        return first, self.family(first).sample(random, size)

    def show(self, value: Value) -> str:
        return f"⟨{self.base.show(value[0])}, {self.family(value[0]).show(value[1])}⟩"


class SubtypeType(Ordered):
    """The values of `carrier` that satisfy `holds`.

    `within`, if given, is a finite collection of distinct values that includes them all.
    """

    head = "Subtype"
    checks_laws = True

    def __init__(
        self, carrier: LeanType, holds: Function, within: Iterable[Value] | None = None
    ) -> None:
        self.carrier = carrier
        self.holds = holds
        self.args = (carrier, holds)
        self._within = None if within is None else tuple(within)

    @property
    def finite(self) -> bool:
        return self._within is not None or self.carrier.finite

    @property
    def listable(self) -> bool:
        return self._within is not None or self.carrier.listable

    def tier(self, size: int) -> Iterable[Value]:
        if self._within is not None:
            return doubling_tier(self.values, size)
        return filter(self.holds, cached_tier(self.carrier, size))

    def elements(self) -> Iterator[Value]:
        misses = 0
        for value in self.carrier.elements() if self._within is None else self._within:
            if self.holds(value):
                misses = 0
                yield value
            elif (misses := misses + 1) == MAX_MISSES and not self.finite:
                raise Undecided(f"no further value of a subtype of {self.carrier} was found")

    def sample(self, random: Random, size: int) -> Value:
        if self._within is not None:
            return super().sample(random, size)
        for _ in range(SAMPLE_TRIES):
            if self.holds(value := self.carrier.sample(random, size)):
                return value
        raise Undecided(f"no value of a subtype of {self.carrier} was found")

    def shrink(self, value: Value) -> Iterable[Value]:
        return filter(self.holds, self.carrier.shrink(value))

    def show(self, value: Value) -> str:
        return self.carrier.show(value)

    def le(self, a: Value, b: Value) -> bool:
        return self.carrier.le(a, b)

    def lt(self, a: Value, b: Value) -> bool:
        return self.carrier.lt(a, b)

    # Mathlib gives subgroups, the positive numbers and their like the operations of the carrier.

    @property
    def scalars(self) -> LeanType:
        return self.carrier.scalars

    def sub(self, a: Value, b: Value) -> Value:
        return self._member(self.carrier.sub(a, b))

    def neg(self, a: Value) -> Value:
        return self._member(self.carrier.neg(a))

    def scale(self, scalar: Value, value: Value, scalar_type: LeanType) -> Value:
        return self._member(self.carrier.smul(scalar, value, scalar_type))

    def vadd(self, scalar: Value, value: Value, scalar_type: LeanType) -> Value:
        return self._member(self.carrier.vadd(scalar, value, scalar_type))

    def cast(self, value: Value, source_type: LeanType) -> Value:
        is_inside = source_type.scalars == self.scalars
        return self._member(value if is_inside else self.carrier.cast(value, source_type.scalars))

    def dvd(self, a: Value, b: Value) -> bool:
        return any(self.mul(a, factor) == b for factor in self.values)

    def of_nat(self, n: int) -> Value:
        return self._member(self.carrier.of_nat(n))

    def add(self, a: Value, b: Value) -> Value:
        return self._member(self.carrier.add(a, b))

    def mul(self, a: Value, b: Value) -> Value:
        return self._member(self.carrier.mul(a, b))

    def div(self, a: Value, b: Value) -> Value:
        return self._member(self.carrier.div(a, b))

    def inv(self, a: Value) -> Value:
        return self._member(self.carrier.inv(a))

    def pow(self, base: Value, exponent: Value, exponent_type: LeanType) -> Value:
        return self._member(self.carrier.pow(base, exponent, exponent_type))

    def _member(self, value: Value) -> Value:
        if not self.holds(value):
            raise Unsupported(f"arithmetic that leaves a subtype of {self.carrier}")
        return value


declare_type(
    "Prod (α β : Type)",
    lambda α, β: ProdType(as_type(α), as_type(β)),
    traits=Traits(Size.LIKE_PARTS, equality=Equality.PLAIN),
)
declare_type(
    "Sum (α β : Type)",
    lambda α, β: SumType(as_type(α), as_type(β)),
    traits=Traits(Size.LIKE_PARTS, equality=Equality.PLAIN),
)
declare_type("Sigma {α : Type} (β : α → Type)", SigmaType)
declare_type(
    "Subtype {α : Type} (p : α → Prop)",
    lambda α, p: SubtypeType(as_type(α), p),
    traits=Traits(Size.WITHIN_PARTS, equality=Equality.PLAIN),
)

inherit("Prod α β", f"{COMPONENTWISE_CLASSES} Countable LocallyFiniteOrder", source="α β")
rule("SMul γ (Prod α β)", given="SMul γ α, SMul γ β")
inherit("Sum α β", "Countable", source="α β")
inherit("Subtype α p", "PartialOrder Countable Zero One Add Mul Inv NatPow", source="α")
instance("Subtype α p", "Div", given="Inv α")
instance("Subtype α p", "LinearOrder", given="LinearOrder α")
coercion("Subtype α p", "α")

# The smallest order that is not linear.
small_type(lambda: ProdType(FinType(2), FinType(2)), rank=15, needing="LE LT")
