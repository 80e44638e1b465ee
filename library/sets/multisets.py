"""The type `Multiset α`, and its values."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain
from random import Random
from typing import Any

from ..base import LeanType
from ..classes import coercion, container, inherit, instance
from ..combinatorics._splittings import partitions
from ..core.types import ListType
from ..core.types.algebra import Algebraic
from ..core.types.tiers import has_values, is_empty
from ..registry import define
from ..traits import Collection, Equality, Size, Traits, declare_type
from ..values import Unsupported, Value, check_items, for_all
from .finset_type import in_order, show_members, values_by_size


class Bag:
    """A multiset. Iteration gives each item as often as it occurs. A dict gives the counts."""

    __slots__ = ("counts",)

    def __init__(self, items: Iterable[Value] = ()) -> None:
        self.counts: Counter[Value] = +Counter(items) if type(items) is dict else Counter(items)

    def __iter__(self) -> Iterator[Value]:
        return self.counts.elements()

    def __len__(self) -> int:
        return self.counts.total()

    def __contains__(self, item: Value) -> bool:
        return item in self.counts

    def __eq__(self, other: Any) -> bool:
        return isinstance(other, Bag) and dict.__eq__(self.counts, other.counts)

    def __hash__(self) -> int:
        return hash(frozenset(self.counts.items()))

    def __repr__(self) -> str:
        return f"Bag({list(self)})"


class MultisetType(Algebraic):
    head = "Multiset"

    def __init__(self, element: LeanType) -> None:
        self.element = element
        self.args = (element,)
        self._lists = ListType(element)

    @property
    def finite(self) -> bool:
        return is_empty(self.element)

    @property
    def infinite(self) -> bool:
        return has_values(self.element)

    @property
    def listable(self) -> bool:
        return self.element.finite or (self.element.infinite and self.element.listable)

    def tier(self, size: int) -> Iterable[Value]:
        """The k-th value of the type costs k, so these are the partitions of the size."""
        first = [x for _, x in zip(range(size), values_by_size(self.element, size), strict=False)]
        return (Bag(first[part - 1] for part in parts) for parts in partitions(size, len(first)))

    def elements(self) -> Iterator[Value]:
        return iter([Bag()]) if self.finite else super().elements()

    def sample(self, random: Random, size: int) -> Value:
        return Bag(self._lists.sample(random, min(size, 12)))

    def shrink(self, value: Bag) -> Iterable[Value]:
        return map(Bag, self._lists.shrink(tuple(in_order(self.element, value))))

    def show(self, value: Bag) -> str:
        return show_members(self.element, value, empty="0")

    def cast(self, value: Value, source_type: LeanType) -> Value:
        return Bag(value)

    def of_nat(self, n: int) -> Value:
        if n:
            raise Unsupported(f"a numeral in {self}")
        return Bag()

    def empty(self) -> Value:
        return Bag()

    def mem(self, container: Bag, item: Value) -> bool:
        return item in container

    def singleton(self, item: Value) -> Value:
        return Bag((item,))

    def insert(self, item: Value, container: Bag) -> Value:
        return cons(item, container)

    def add(self, a: Bag, b: Bag) -> Value:
        check_items(len(a) + len(b))
        return Bag(a.counts + b.counts)

    def sub(self, a: Bag, b: Bag) -> Value:
        return Bag(a.counts - b.counts)

    def union(self, a: Bag, b: Bag) -> Value:
        return Bag(a.counts | b.counts)

    def inter(self, a: Bag, b: Bag) -> Value:
        return Bag(a.counts & b.counts)

    def disjoint(self, a: Bag, b: Bag) -> bool:
        return for_all(a, lambda item: item not in b)

    def subset(self, a: Bag, b: Bag) -> bool:
        return a.counts.keys() <= b.counts.keys()

    def le(self, a: Bag, b: Bag) -> bool:
        return a.counts <= b.counts

    def lt(self, a: Bag, b: Bag) -> bool:
        return a.counts < b.counts

    default = bot = empty
    max = union
    min = inter


declare_type(
    "Multiset (α : Type)",
    MultisetType,
    traits=Traits(
        Size.INFINITE, inhabited=True, equality=Equality.PLAIN, collection=Collection(repeats=True)
    ),
)
instance(
    "Multiset α",
    """AddCancelCommMonoid Sub DistribLattice OrderBot EmptyCollection Union Inter HasSubset
    HasSSubset IsOrderedCancelAddMonoid CanonicallyOrderedAdd OrderedSub WellFoundedLT""",
)
inherit("Multiset α", "Countable", source="α")
container("Multiset α", "α")
coercion("List α", "Multiset α")


@define("Multiset.cons {α : Type} (a : α) (s : Multiset α) : Multiset α")
def cons(a: Value, s: Bag) -> Bag:
    return Bag(chain((a,), s))
