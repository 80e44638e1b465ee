"""`Sym α n`, the multisets of a fixed size."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import combinations_with_replacement, islice

from ..base import LeanType
from ..classes import coercion, container
from ..combinatorics.counting import multichoose
from ..registry import define, inline, internal
from ..traits import Collection, Size, Traits, declare_type
from ..values import Value, check_items
from .finset_type import values_by_size
from .multisets import Bag, MultisetType


class SymType(LeanType):
    head = "Sym"

    def __init__(self, element: LeanType, n: int) -> None:
        self.element, self.n = self.args = (element, n)

    @property
    def finite(self) -> bool:
        return self.element.finite or self.n == 0

    def tier(self, size: int) -> Iterable[Value]:
        """Those whose last member is value number `size` of the type."""
        if self.n == 0:
            return [Bag()] if size == 0 else []
        first = list(islice(values_by_size(self.element, size), size + 1))
        rests = combinations_with_replacement(first, self.n - 1) if len(first) > size else ()
        return (Bag((*rest, first[-1])) for rest in rests)

    def elements(self) -> Iterator[Value]:
        if not self.finite:
            return super().elements()
        return map(
            Bag, combinations_with_replacement(self.element.values if self.n else (), self.n)
        )

    def cardinality(self) -> int:
        return multichoose(self.element.cardinality(), self.n) if self.n else 1

    def show(self, value: Value) -> str:
        return MultisetType(self.element).show(value)

    def mem(self, container: Bag, item: Value) -> bool:
        return item in container


declare_type(
    "Sym (α : Type) (n : ℕ)",
    SymType,
    traits=Traits(Size.WITHIN_PARTS, collection=Collection(repeats=True, any_size=False)),
)
container("Sym α n", "α")
coercion("Sym α n", "Multiset α")
inline("Sym.toMultiset {α : Type} {n : ℕ} (s : Sym α n) : Multiset α", "{s}")
inline(
    "Sym.mk {α : Type} {n : ℕ} (val : Multiset α) (property : Multiset.card val = n) : Sym α n",
    "{val}",
)
inline("Sym.val {α : Type} {n : ℕ} (self : Sym α n) : Multiset α", "{self}")


@define("protected Finset.sym {α : Type} (s : Finset α) (n : ℕ) : Finset (Sym α n)")
def multisets_within(s: frozenset[Value], n: int) -> frozenset[Bag]:
    check_items((8 + n) * multichoose(len(s), n))
    return frozenset(map(Bag, combinations_with_replacement(s, n)))


internal("Sym.val", after_a_dot=True)
