"""`Sym2 α`. A value is the frozenset of its two members, or of its one member if they are equal."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import combinations_with_replacement, islice
from random import Random

from ..classes import container, inherit
from ..core.types.sizes import Collections
from ..registry import define, inline
from ..traits import Collection, Size, Traits, declare_type
from ..values import Function, Value, check_items
from .finset_type import in_order, values_by_size


def unordered_pairs(items: Iterable[Value]) -> Iterator[frozenset[Value]]:
    return map(frozenset, combinations_with_replacement(items, 2))


class Sym2Type(Collections):
    head = "Sym2"

    def tier(self, size: int) -> Iterable[Value]:
        first = list(islice(values_by_size(self.element, size), size + 1))
        return [frozenset((x, first[-1])) for x in first] if len(first) > size else ()

    def elements(self) -> Iterator[Value]:
        return unordered_pairs(self.element.values) if self.finite else super().elements()

    def sample(self, random: Random, size: int) -> Value:
        return frozenset(self.element.sample(random, size) for _ in range(2))

    def show(self, value: Value) -> str:
        shown = [self.element.show(x) for x in in_order(self.element, value)]
        return f"s({shown[0]}, {shown[-1]})"

    def mem(self, container: Value, item: Value) -> bool:
        return item in container


declare_type(
    "Sym2 (α : Type)",
    Sym2Type,
    traits=Traits(Size.LIKE_PARTS, collection=Collection(repeats=True, any_size=False)),
)
container("Sym2 α", "α")
inherit("Sym2 α", "Countable", source="α")

inline("protected Sym2.mk {α : Type} (a b : α) : Sym2 α", "frozenset(({a}, {b}))")
inline("Sym2.diag {α : Type} (a : α) : Sym2 α", "frozenset(({a},))")
inline("Sym2.IsDiag {α : Type} (z : Sym2 α) : Prop", "(len({z}) == 1)")
inline("Sym2.toFinset {α : Type} (z : Sym2 α) : Finset α", "{z}")
inline("Sym2.map {α β : Type} (f : α → β) (z : Sym2 α) : Sym2 β", "frozenset(map({f}, {z}))")


@define("protected Finset.sym2 {α : Type} (s : Finset α) : Finset (Sym2 α)")
def pairs_within(s: frozenset[Value]) -> frozenset[Value]:
    check_items(2 * len(s) ** 2)
    return frozenset(unordered_pairs(s))


@define("Sym2.lift {α β : Type} (f : {g : α → α → β // ∀ a b, g a b = g b a}) (z : Sym2 α) : β")
def lift(f: Function, z: frozenset[Value]) -> Value:
    ends = tuple(z)
    return f(ends[0])(ends[-1])
