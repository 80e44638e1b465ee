"""The types of bijections and embeddings. A value is a function, so it can be applied as it is."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations, islice, permutations
from random import Random
from typing import Any

from ..base import LeanType
from ..classes import coercion, function_coercion, instance, small_type
from ..combinatorics.counting import choose, descending_factorial
from ..core.types import FinType, FunctionType
from ..core.types.algebra import Algebraic
from ..core.types.tiers import doubling_tier
from ..registry import alias, define
from ..traits import Size, Traits, declare_type
from ..values import Fn, Function, Undecided, Unsupported, Value
from ..work import spend

MAX_SAMPLED_POINTS = 10
"""How many points of an infinite type a random permutation may move."""


class Bijection(Fn):
    """The value of `α ≃ β`. `inverse` is filled in when first needed, if `α` is finite."""

    inverse: Any = None
    moved: Mapping[Value, Value] | None = None
    """On an infinite type: all the points that it moves, if they are known and finitely many."""

    @classmethod
    def between(cls, α: LeanType, β: LeanType, forward: Function, backward: Function) -> Any:
        self, other = cls(α, forward), cls(β, backward)
        self.inverse, other.inverse = other, self
        return self

    @classmethod
    def moving(cls, α: LeanType, images: Mapping[Value, Value]) -> Any:
        """The permutation that fixes every point but these."""
        if α.finite and α.cardinality() < 1000:
            return cls.of_table(α, [images.get(x, x) for x in α.values])
        spend(40 + 25 * len(images))
        forward = {x: y for x, y in images.items() if x != y}
        backward = {y: x for x, y in forward.items()}
        self = cls.between(α, α, lambda x: forward.get(x, x), lambda y: backward.get(y, y))
        self.moved, self.inverse.moved = forward, backward
        return self

    def __eq__(self, other: Any) -> bool:
        if self.moved is not None and getattr(other, "moved", None) is not None:
            return self.moved == other.moved
        return super().__eq__(other)

    __hash__ = Fn.__hash__


def invert(α: LeanType, β: LeanType, e: Any) -> Any:
    inverse = getattr(e, "inverse", None)
    if inverse is None:
        sources = dict(zip(map(e, α.values), α.values, strict=True))
        if β.head == "Fin":
            inverse = Bijection.of_table(β, map(sources.__getitem__, range(len(sources))))
        else:
            inverse = Bijection(β, sources.__getitem__)
        if isinstance(e, Bijection):
            e.inverse = inverse
    return inverse


def compose(α: LeanType, β: LeanType, γ: LeanType, first: Any, second: Any) -> Any:
    if α.finite:
        return Bijection.of_table(α, map(second, map(first, α.values)))
    moved = [getattr(e, "moved", None) for e in (first, second)]
    if moved[0] is not None and moved[1] is not None:
        return Bijection.moving(α, {x: second(first(x)) for x in (*moved[0], *moved[1])})
    return Bijection.between(
        α, γ, lambda x: second(first(x)), lambda z: invert(α, β, first)(invert(β, γ, second)(z))
    )


class _Injections(LeanType):
    """Functions of some kind from one type to another, listed when both are finite."""

    def __init__(self, source: LeanType, target: LeanType) -> None:
        self.source, self.target = source, target
        self.args = (source, target)

    def _tables(self) -> Iterable[Sequence[Value]]:
        return permutations(self.target.values, self.source.cardinality())

    def _count(self) -> int:
        return descending_factorial(self.target.cardinality(), self.source.cardinality())

    def _impossible(self) -> bool:
        if not self.target.finite:
            return False
        return self.source.infinite or (
            self.source.finite and self.source.cardinality() > self.target.cardinality()
        )

    @property
    def finite(self) -> bool:
        return (self.source.finite and self.target.finite) or self._impossible()

    def elements(self) -> Iterator[Value]:
        if not self.finite:
            return super().elements()
        tables = () if self._impossible() else self._tables()
        return (Bijection.of_table(self.source, table) for table in tables)

    def cardinality(self) -> int:
        if not self.finite:
            return super().cardinality()
        return 0 if self._impossible() else self._count()

    def tier(self, size: int) -> Iterable[Value]:
        if not self.finite:
            return self._endless_tier(size)
        return doubling_tier(self.elements(), size) if 1 << size <= 2 * self.cardinality() else ()

    def _endless_tier(self, size: int) -> Iterable[Value]:
        if not self.source.finite:
            return super().tier(size)
        functions = FunctionType(self.source, self.target).tier(size)
        return (f for f in functions if self._admits(f.table()))

    def _admits(self, table: Sequence[Value]) -> bool:
        return len(set(table)) == len(table)

    def sample(self, random: Random, size: int) -> Value:
        if self._impossible() or not self.source.finite:
            raise Undecided(f"no value of {self} was found")
        needed = self.source.cardinality()
        pool = self.target.elements()
        points = list(pool if self.target.finite else islice(pool, needed + size))
        return Bijection.of_table(self.source, self._arranged(random.sample(points, needed)))

    def cast(self, value: Value, source_type: LeanType) -> Value:
        return value

    def _arranged(self, points: list[Value]) -> Sequence[Value]:
        return points

    def show(self, value: Value) -> str:
        return FunctionType(self.source, self.target).show(value)


class EmbeddingType(_Injections):
    head = "Function.Embedding"


class OrderEmbeddingType(_Injections):
    """Listed only between linear orders, where it is an increasing choice of points."""

    head = "OrderEmbedding"

    def __init__(self, source: LeanType, target: LeanType) -> None:
        super().__init__(source, target)
        self._linear = source.head == "Fin" and target.head in ("Fin", "Nat", "Int", "Rat")

    def _check_linear(self) -> None:
        if not self._linear:
            raise Unsupported(f"values of type {self} cannot be listed")

    def _tables(self) -> Iterable[Sequence[Value]]:
        self._check_linear()
        return combinations(self.target.values, self.source.cardinality())

    def _count(self) -> int:
        self._check_linear()
        return choose(self.target.cardinality(), self.source.cardinality())

    def _admits(self, table: Sequence[Value]) -> bool:
        self._check_linear()
        return list(table) == sorted(set(table))

    def _arranged(self, points: list[Value]) -> Sequence[Value]:
        self._check_linear()
        return sorted(points)


class _Onto(_Injections):
    def _impossible(self) -> bool:
        source, target = self.args
        if source.finite and target.finite:
            return source.cardinality() != target.cardinality()
        return (source.finite and target.infinite) or (source.infinite and target.finite)

    def _endless_tier(self, size: int) -> Iterable[Value]:
        raise Unsupported(f"values of type {self} cannot be listed")

    def sample(self, random: Random, size: int) -> Value:
        if not self.finite:
            raise Undecided(f"no value of {self} was found")
        return super().sample(random, size)


class OrderIsoType(_Onto, OrderEmbeddingType):
    head = "OrderIso"


class EquivType(_Onto, Algebraic):
    """`α ≃ β`; where the two are one type, the group `Equiv.Perm α`."""

    head = "Equiv"

    @property
    def infinite(self) -> bool:
        return self.source.infinite and self.source == self.target

    def _endless_tier(self, size: int) -> Iterable[Value]:
        """The permutations whose last moved point is number `size`."""
        if not self.infinite:
            return super()._endless_tier(size)
        points = list(islice(self.source.elements(), size + 1))
        orders = (order for order in permutations(points) if size == 0 or order[-1] != points[-1])
        return (self._moving(points, order) for order in orders)

    def _moving(self, points: Sequence[Value], images: Sequence[Value]) -> Value:
        return Bijection.moving(self.source, dict(zip(points, images, strict=True)))

    def sample(self, random: Random, size: int) -> Value:
        if not self.infinite:
            return super().sample(random, size)
        points = list(islice(self.source.elements(), min(size, MAX_SAMPLED_POINTS)))
        return self._moving(points, random.sample(points, len(points)))

    def shrink(self, value: Value) -> Iterable[Value]:
        """The permutations with one more fixed point."""
        if self.source.finite and self.source == self.target:
            for x in self.source.values:
                if value(x) != x:
                    yield self.mul(swap(self.source, x, value(x)), value)

    def show(self, value: Value) -> str:
        moved = getattr(value, "moved", None)
        if moved is None:
            return super().show(value)
        arms = (f"| {self.source.show(x)} => {self.source.show(y)}" for x, y in moved.items())
        return f"fun {' '.join(arms)} | x => x" if moved else "1"

    def of_nat(self, n: int) -> Value:
        if n != 1:
            raise Unsupported(f"a numeral in {self}")
        return identity(self.source)

    def default(self) -> Value:
        return self.of_nat(1)

    def mul(self, a: Value, b: Value) -> Value:
        return compose(self.source, self.source, self.source, b, a)

    def inv(self, a: Value) -> Value:
        return invert(self.source, self.target, a)

    def applies_to(self, type: LeanType) -> bool:
        return self.source == self.target == type

    def unit_inverse(self, a: Value) -> tuple[Value]:
        return (self.inv(a),)

    def __str__(self) -> str:
        if self.source != self.target:
            return super().__str__()
        name = str(self.source)
        return f"Equiv.Perm ({name})" if " " in name else f"Equiv.Perm {name}"


declare_type("Equiv (α β : Type)", EquivType, traits=Traits(Size.LIKE_PARTS, callable=True))
declare_type(
    "Function.Embedding (α β : Type)",
    EmbeddingType,
    traits=Traits(Size.WITHIN_PARTS, callable=True),
)
declare_type(
    "OrderIso (α β : Type) [Operations α] [Operations β]",
    OrderIsoType,
    traits=Traits(Size.WITHIN_PARTS, callable=True),
)
declare_type(
    "OrderEmbedding (α β : Type) [Operations α] [Operations β]",
    OrderEmbeddingType,
    traits=Traits(Size.WITHIN_PARTS, callable=True),
)
alias("Equiv.Perm (α : Type) : Type", "Equiv α α")

for _name in ("Equiv", "Function.Embedding", "OrderIso", "OrderEmbedding"):
    function_coercion(f"{_name} α β", "α → β")
coercion("OrderIso α β", "Equiv α β")
coercion("Equiv α β", "Function.Embedding α β")
instance("Equiv α α", "Group")
small_type(lambda: EquivType(FinType(3), FinType(3)), rank=40, needing="Mul")


@define("protected Equiv.refl (α : Type) : Equiv α α")
@define("protected Function.Embedding.refl (α : Type) : Function.Embedding α α")
def identity(α: LeanType) -> Value:
    return Bijection.moving(α, {})


@define("Equiv.swap {α : Type} (a b : α) : Equiv.Perm α")
def swap(α: LeanType, a: Value, b: Value) -> Value:
    return Bijection.moving(α, {a: b, b: a})
