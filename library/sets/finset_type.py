"""The type `Finset α`, whose values are frozensets."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, combinations, islice
from random import Random

from ..base import LeanType
from ..classes import coercion, container, inherit, instance, rule, small_type
from ..core.types import INT, NAT, FinType
from ..core.types.algebra import Algebraic
from ..core.types.sizes import Collections
from ..core.types.tiers import cached_tier
from ..traits import Collection, Equality, Size, Traits, declare_type
from ..values import Undecided, Unsupported, Value, check_bits, check_items

MAX_SAMPLED_MEMBERS = 12
"""Larger sets show little that these do not, and have too many subsets."""


def in_order(element: LeanType, items: Iterable[Value]) -> list[Value]:
    """The items in an order that is the same on every run: numerical, or else by their text."""
    items = list(items)
    if all(isinstance(item, int) for item in items) or element.traits.rational:
        return sorted(items)
    return sorted(items, key=lambda item: (len(text := element.show(item)), text))


def show_members(element: LeanType, items: Iterable[Value], empty: str = "∅") -> str:
    text = ", ".join(map(element.show, in_order(element, items)))
    return f"{{{text}}}" if text else empty


def subsets(items: Sequence[Value]) -> Iterator[frozenset[Value]]:
    """Every subset, the smallest first."""
    sizes = range(len(items) + 1)
    return map(frozenset, chain.from_iterable(combinations(items, size) for size in sizes))


def binary_subsets(items: Iterable[Value], size: int) -> Iterator[frozenset[Value]]:
    """The subsets whose last member is item number `size`, counting from 1; ∅ for size 0."""
    first = list(islice(items, size))
    if size == 0:
        yield frozenset()
    elif len(first) == size:
        last = frozenset(first[-1:])
        yield from (last | earlier for earlier in subsets(first[:-1]))


def values_by_size(element: LeanType, sizes: int) -> Iterator[Value]:
    """The values of a type, smallest first. Unlike `elements`, it never searches without end."""
    if element.finite or element.infinite:
        return element.elements()
    return chain.from_iterable(cached_tier(element, size) for size in range(4 * sizes + 4))


class Pointwise(Collections, Algebraic):
    """Arithmetic on sets, as under `open Pointwise`. Needs `singleton`, `image` and `image2`."""

    def image(self, function: Callable[[Value], Value], a: Value) -> Value:
        raise NotImplementedError

    def image2(self, function: Callable[[Value, Value], Value], a: Value, b: Value) -> Value:
        raise NotImplementedError

    def of_nat(self, n: int) -> Value:
        if n > 1:
            raise Unsupported(f"a numeral in {self}")
        return self.singleton(self.element.of_nat(n))

    def add(self, a: Value, b: Value) -> Value:
        return self.image2(self.element.add, a, b)

    def sub(self, a: Value, b: Value) -> Value:
        return self.image2(self.element.sub, a, b)

    def mul(self, a: Value, b: Value) -> Value:
        return self.image2(self.element.mul, a, b)

    def div(self, a: Value, b: Value) -> Value:
        return self.image2(self.element.div, a, b)

    def neg(self, a: Value) -> Value:
        return self.image(self.element.neg, a)

    def inv(self, a: Value) -> Value:
        return self.image(self.element.inv, a)

    def scale(self, scalar: Value, value: Value, scalar_type: LeanType) -> Value:
        """Mathlib prefers repeated addition to scaling: `2 • s` is `s + s`.

        That is so for the constants ℕ and ℤ. A type variable at ℕ is a copy of it, and scales.
        """
        if scalar_type is NAT or scalar_type is INT:
            return super().scale(scalar, value, scalar_type)
        return self.image(lambda item: self.element.smul(scalar, item, scalar_type), value)

    def vadd(self, scalar: Value, value: Value, scalar_type: LeanType) -> Value:
        if scalar_type == self:
            return self.add(scalar, value)
        return self.image(lambda item: self.element.vadd(scalar, item, scalar_type), value)


class FinsetType(Pointwise):
    head = "Finset"

    def tier(self, size: int) -> Iterable[Value]:
        return binary_subsets(values_by_size(self.element, size), size)

    def elements(self) -> Iterator[Value]:
        return subsets(self.element.values) if self.finite else super().elements()

    def cardinality(self) -> int:
        check_bits(self.element.cardinality())
        return 1 << self.element.cardinality()

    def sample(self, random: Random, size: int) -> Value:
        if self.finite and self.element.cardinality() <= 4 * MAX_SAMPLED_MEMBERS:
            density = random.random()
            return frozenset(item for item in self.element.values if random.random() < density)
        wanted = random.randint(0, min(size, MAX_SAMPLED_MEMBERS))
        return frozenset(self.element.sample(random, size) for _ in range(wanted))

    def shrink(self, value: Value) -> Iterable[Value]:
        items = in_order(self.element, value)
        yield from (value - {item} for item in items)
        for item in items:
            yield from (value - {item} | {smaller} for smaller in self.element.shrink(item))

    def show(self, value: Value) -> str:
        return show_members(self.element, value)

    def empty(self) -> Value:
        return frozenset()

    def top(self) -> Value:
        return universe(self.element)

    def mem(self, container: Value, item: Value) -> bool:
        return item in container

    def insert(self, item: Value, container: Value) -> Value:
        return container | {item}

    def singleton(self, item: Value) -> Value:
        return frozenset((item,))

    def union(self, a: Value, b: Value) -> Value:
        return a | b

    def inter(self, a: Value, b: Value) -> Value:
        return a & b

    def sdiff(self, a: Value, b: Value) -> Value:
        return a - b

    def compl(self, a: Value) -> Value:
        return self.top() - a

    def disjoint(self, a: Value, b: Value) -> bool:
        return a.isdisjoint(b)

    def subset(self, a: Value, b: Value) -> bool:
        return a <= b

    def lt(self, a: Value, b: Value) -> bool:
        return a < b

    def image(self, function: Callable[[Value], Value], a: Value) -> Value:
        return frozenset(map(function, a))

    def image2(self, function: Callable[[Value, Value], Value], a: Value, b: Value) -> Value:
        check_items(len(a) * len(b))
        return frozenset(function(x, y) for x in a for y in b)

    default = bot = empty
    le = subset
    max = union
    min = inter


def universe(type: LeanType) -> frozenset[Value]:
    """`Finset.univ`, built once for each type."""
    known = vars(type)
    if "_universe" not in known:
        known["_universe"] = frozenset(type.values)
    return known["_universe"]


def only_member(items: frozenset[Value], what: str) -> Value:
    """For a choice that Lean leaves open, unless there is nothing to choose from."""
    if len(items) != 1:
        raise Undecided(f"{what} is an arbitrary choice")
    return next(iter(items))


def declare_pointwise(name: str) -> None:
    shape = f"{name} α"
    inherit(shape, "Zero One Add Sub Mul Div Neg Inv", source="α")
    for monoid in ("AddMonoid", "AddCommMonoid", "Monoid", "CommMonoid"):
        instance(shape, monoid, given=f"{monoid} α")
    rule(f"SMul γ ({shape})", given="SMul γ α")
    rule(f"MulAction γ ({shape})", given="MulAction γ α")
    rule(f"VAdd γ ({shape})", given="VAdd γ α")


declare_type(
    "Finset (α : Type)",
    FinsetType,
    traits=Traits(
        Size.LIKE_PARTS,
        inhabited=True,
        equality=Equality.PLAIN,
        collection=Collection(),
        degenerate=(frozenset(), "∅"),
    ),
)

instance(
    "Finset α",
    "GeneralizedBooleanAlgebra EmptyCollection Union Inter HasSubset HasSSubset LocallyFiniteOrder"
    " LocallyFiniteOrderBot WellFoundedLT",
)
instance("Finset α", "BooleanAlgebra LocallyFiniteOrderTop", when=lambda finsets: finsets.finite)
inherit("Finset α", "Countable", source="α")
container("Finset α", "α")
coercion("Finset α", "Set α")
declare_pointwise("Finset")
small_type(lambda: FinsetType(FinType(2)), rank=26, needing="SDiff Compl")
