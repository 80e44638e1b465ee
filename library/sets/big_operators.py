"""Sums and products over finite sets, and over types."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import reduce
from operator import mul

from ..base import LeanType
from ..core.types.scalars import as_type
from ..registry import define
from ..values import Function, Value, check_bits
from ..work import arithmetic, spend


def total(type: LeanType, terms: Iterable[Value]) -> Value:
    if type.traits.euclidean:
        return sum(terms)
    if type.head in ("Rat", "Real"):
        terms = list(terms)
        if all(isinstance(term, int | Fraction) for term in terms):
            return _balanced(_added, terms, Fraction(0))
    return reduce(type.add, terms, type.of_nat(0))


def _added(first: Fraction, second: Fraction) -> Fraction:
    spend(arithmetic(second))
    return first + second


def product(type: LeanType, factors: Iterable[Value]) -> Value:
    if not type.traits.euclidean:
        return reduce(type.mul, factors, type.of_nat(1))
    numbers = list(factors)
    if 0 in numbers:
        return 0
    check_bits(sum(map(int.bit_length, numbers)))
    return _balanced(mul, numbers, 1)


def _balanced(combine: Callable[[Value, Value], Value], items: list[Value], unit: Value) -> Value:
    """Combines neighbours first, so that most of the operands stay small."""
    while len(items) > 16:
        spend(6)
        items = [*map(combine, items[::2], items[1::2]), *items[len(items) & ~1 :]]
    return reduce(combine, items, unit)


@define("protected Finset.sum {ι M : Type} [AddCommMonoid M] (s : Finset ι) (f : ι → M) : M")
def finset_sum(M: LeanType, s: Iterable[Value], f: Function) -> Value:
    return total(M, map(f, s))


@define("protected Finset.prod {ι M : Type} [CommMonoid M] (s : Finset ι) (f : ι → M) : M")
def finset_product(M: LeanType, s: Iterable[Value], f: Function) -> Value:
    return product(M, map(f, s))


@define("finsum {M : Type} {α : Sort*} [AddCommMonoid M] (f : α → M) : M", undecidable=True)
def sum_over_type(M: LeanType, α: LeanType | bool, f: Function) -> Value:
    return total(M, map(f, as_type(α).values))


@define("finprod {M : Type} {α : Sort*} [CommMonoid M] (f : α → M) : M", undecidable=True)
def product_over_type(M: LeanType, α: LeanType | bool, f: Function) -> Value:
    return product(M, map(f, as_type(α).values))


@define("dotProduct {m α : Type} [Mul α] [AddCommMonoid α] (v w : m → α) : α")
def dot_product(m: LeanType, α: LeanType, v: Function, w: Function) -> Value:
    spend(len(m.values) * (30 if α.traits.divisible else 8))
    return total(α, (α.mul(v(index), w(index)) for index in m.values))
