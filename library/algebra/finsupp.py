"""Finitely supported functions, `α →₀ M`."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from itertools import islice
from random import Random
from typing import Any

from ..base import LeanType
from ..classes import function_coercion, inherit, instance
from ..core.types import FunctionType, ListType
from ..core.types.algebra import Algebraic, Preordered
from ..registry import define, inline
from ..sets import big_operators
from ..sets.finset_type import in_order
from ..sets.multisets import Bag
from ..traits import Traits, declare_type
from ..values import Fn, Function, Unsupported, Value


class Sparse(Fn):
    """A function that is zero outside the keys of `entries`, and nowhere else."""

    entries: dict[Value, Value]

    @classmethod
    def of(cls, domain: LeanType, zero: Value, entries: Mapping[Value, Value]) -> Any:
        kept = {x: y for x, y in entries.items() if y != zero}
        self = cls(domain, lambda x: kept.get(x, zero))
        self.entries = kept
        return self

    def __eq__(self, other: Any) -> bool:
        return self.entries == other.entries if isinstance(other, Sparse) else super().__eq__(other)

    __hash__ = Fn.__hash__


class FinsuppType(Preordered, Algebraic):
    head = "Finsupp"

    def __init__(self, domain: LeanType, codomain: LeanType) -> None:
        self.domain, self.codomain = domain, codomain
        self.args = (domain, codomain)

    def of(self, entries: Mapping[Value, Value]) -> Sparse:
        return Sparse.of(self.domain, self.codomain.of_nat(0), entries)

    def _starting_with(self, outputs: Iterable[Value]) -> Sparse:
        return self.of({x: y for y, x in zip(outputs, self.domain.elements(), strict=False)})

    def tier(self, size: int) -> Iterable[Value]:
        if self.domain.finite:
            functions = FunctionType(self.domain, self.codomain).tier(size)
            return (self._starting_with(f.table()) for f in functions)
        if not self.domain.infinite:
            return super().tier(size)
        zero = self.codomain.of_nat(0)
        tables = ListType(self.codomain).tier(size)
        return (self._starting_with(table) for table in tables if not table or table[-1] != zero)

    def sample(self, random: Random, size: int) -> Value:
        points = islice(self.domain.elements(), random.randint(0, min(size, 8)))
        return self.of({x: self.codomain.sample(random, min(size, 8)) for x in points})

    def show(self, value: Sparse) -> str:
        points = in_order(self.domain, value.entries)
        arms = [f"| {self.domain.show(x)} => {self.codomain.show(value(x))}" for x in points]
        return " ".join(["fun₀", *arms]) if arms else "0"

    def _pointwise(self, operation: Callable[..., Value], *operands: Sparse) -> Sparse:
        points = {x for operand in operands for x in operand.entries}
        return self.of({x: operation(*(operand(x) for operand in operands)) for x in points})

    def of_nat(self, n: int) -> Value:
        if n:
            raise Unsupported(f"a numeral in {self}")
        return self.of({})

    def bot(self) -> Value:
        return self.of({})

    def add(self, a: Sparse, b: Sparse) -> Value:
        return self._pointwise(self.codomain.add, a, b)

    def sub(self, a: Sparse, b: Sparse) -> Value:
        return self._pointwise(self.codomain.sub, a, b)

    def neg(self, a: Sparse) -> Value:
        return self._pointwise(self.codomain.neg, a)

    def max(self, a: Sparse, b: Sparse) -> Value:
        return self._pointwise(self.codomain.max, a, b)

    def min(self, a: Sparse, b: Sparse) -> Value:
        return self._pointwise(self.codomain.min, a, b)

    def le(self, a: Sparse, b: Sparse) -> bool:
        listed = {**a.entries, **b.entries}
        if not all(self.codomain.le(a(x), b(x)) for x in listed):
            return False
        # At any other point both are 0, and a bare `LE` need not be reflexive.
        zero = self.codomain.of_nat(0)
        return self.codomain.le(zero, zero) or all(x in listed for x in self.domain.elements())

    default = bot


declare_type(
    "Finsupp (α M : Type) [Operations M]", FinsuppType, traits=Traits(inhabited=True, callable=True)
)
function_coercion("Finsupp α M", "α → M")
inherit("Finsupp α M", "AddCommGroup Lattice", source="M")
instance("Finsupp α Nat", "OrderBot")

inline("Finsupp.support {α M : Type} (self : Finsupp α M) : Finset α", "frozenset({self}.entries)")


@define("Finsupp.single {α M : Type} [Zero M] (a : α) (b : M) : Finsupp α M")
def single(α: LeanType, M: LeanType, a: Value, b: Value) -> Sparse:
    return Sparse.of(α, M.of_nat(0), {a: b})


@define(
    "Finsupp.mk {α M : Type} [Zero M] (support : Finset α) (toFun : α → M)"
    " (mem_support_toFun : ∀ a, a ∈ support ↔ toFun a ≠ 0) : Finsupp α M"
)
@define(
    "Finsupp.onFinset {α M : Type} [Zero M] (support : Finset α) (toFun : α → M)"
    " (hf : ∀ a, toFun a ≠ 0 → a ∈ support) : Finsupp α M"
)
def restricted(α: LeanType, M: LeanType, support: Iterable[Value], toFun: Value) -> Sparse:
    return Sparse.of(α, M.of_nat(0), {a: toFun(a) for a in support})


@define("Finsupp.update {α M : Type} [Zero M] (f : Finsupp α M) (a : α) (b : M) : Finsupp α M")
def update(α: LeanType, M: LeanType, f: Sparse, a: Value, b: Value) -> Sparse:
    return Sparse.of(α, M.of_nat(0), {**f.entries, a: b})


@define("Finsupp.erase {α M : Type} [Zero M] (a : α) (f : Finsupp α M) : Finsupp α M")
def erase(α: LeanType, M: LeanType, a: Value, f: Sparse) -> Sparse:
    return update(α, M, f, a, M.of_nat(0))


@define("Finsupp.sum {α M N : Type} [AddCommMonoid N] (f : Finsupp α M) (g : α → M → N) : N")
def sum_over_support(N: LeanType, f: Sparse, g: Function) -> Value:
    return big_operators.total(N, (g(x)(y) for x, y in f.entries.items()))


@define("Finsupp.prod {α M N : Type} [CommMonoid N] (f : Finsupp α M) (g : α → M → N) : N")
def product_over_support(N: LeanType, f: Sparse, g: Function) -> Value:
    return big_operators.product(N, (g(x)(y) for x, y in f.entries.items()))


@define("Finsupp.degree {α M : Type} [AddCommMonoid M] (f : Finsupp α M) : M")
def degree(M: LeanType, f: Sparse) -> Value:
    return big_operators.total(M, f.entries.values())


@define("Finsupp.toMultiset {α : Type} (f : Finsupp α ℕ) : Multiset α")
def to_multiset(f: Sparse) -> Bag:
    return Bag(f.entries)
