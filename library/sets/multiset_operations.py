"""Operations on multisets."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from functools import reduce
from itertools import chain, combinations, permutations, product
from math import comb

from ..base import LeanType
from ..registry import alias, define, inline
from ..values import Function, Value, check_items, for_all
from ..work import counted, spend
from . import big_operators
from .finset_type import only_member
from .finsets import sort_by
from .multisets import Bag

inline("Multiset.card {α : Type} (s : Multiset α) : ℕ", "len({s})")
inline("Multiset.count {α : Type} (a : α) (s : Multiset α) : ℕ", "{s}.counts[{a}]")
inline("Multiset.toFinset {α : Type} (s : Multiset α) : Finset α", "frozenset({s}.counts)")
inline(
    "Finset.mk {α : Type} (val : Multiset α) (nodup : Multiset.Nodup val) : Finset α",
    "frozenset({val}.counts)",
)
inline("Multiset.attach {α : Type} (s : Multiset α) : Multiset {x : α // x ∈ s}", "{s}")
alias("Multiset.Icc {α : Type} [Preorder α] (a b : α) : Multiset α", "Finset.val (Finset.Icc a b)")
alias("Multiset.Ico {α : Type} [Preorder α] (a b : α) : Multiset α", "Finset.val (Finset.Ico a b)")
alias("Multiset.range (n : ℕ) : Multiset ℕ", "Finset.val (Finset.range n)")


@define("Finset.val {α : Type} (self : Finset α) : Multiset α")
@define("Multiset.ofList {α : Type} (self : List α) : Multiset α")
def of_items(self: Iterable[Value]) -> Bag:
    return Bag(self)


@define("Multiset.erase {α : Type} (s : Multiset α) (a : α) : Multiset α")
def erase(s: Bag, a: Value) -> Bag:
    return Bag(s.counts - Counter((a,)))


@define("Multiset.replicate {α : Type} (n : ℕ) (a : α) : Multiset α")
def replicate(n: int, a: Value) -> Bag:
    return Bag([a] * check_items(n))


@define("Multiset.dedup {α : Type} (s : Multiset α) : Multiset α")
def dedup(s: Bag) -> Bag:
    return Bag(s.counts.keys())


@define("Multiset.Nodup {α : Type} (s : Multiset α) : Prop")
def has_no_repeats(s: Bag) -> bool:
    return len(s) == len(s.counts)


@define("Multiset.map {α β : Type} (f : α → β) (s : Multiset α) : Multiset β")
def map_items(f: Function, s: Bag) -> Bag:
    return Bag(map(f, s))


@define("Multiset.filter {α : Type} (p : α → Prop) (s : Multiset α) : Multiset α")
def filter_items(p: Function, s: Bag) -> Bag:
    return Bag(filter(p, s))


@define("Multiset.filterMap {α β : Type} (f : α → Option β) (s : Multiset α) : Multiset β")
def filter_map(f: Function, s: Bag) -> Bag:
    return Bag(found[0] for found in map(f, s) if found)


@define("Multiset.countP {α : Type} (p : α → Prop) (s : Multiset α) : ℕ")
def count_where(p: Function, s: Bag) -> int:
    return sum(times for item, times in s.counts.items() if p(item))


@define("Multiset.bind {α β : Type} (s : Multiset α) (f : α → Multiset β) : Multiset β")
def bind(s: Bag, f: Function) -> Bag:
    parts = [f(item) for item in s]
    check_items(sum(map(len, parts)))
    return Bag(chain.from_iterable(parts))


@define("Multiset.join {α : Type} (s : Multiset (Multiset α)) : Multiset α")
def join(s: Bag) -> Bag:
    return bind(s, lambda part: part)


@define("Multiset.product {α β : Type} (s : Multiset α) (t : Multiset β) : Multiset (α × β)")
def pairs(s: Bag, t: Bag) -> Bag:
    check_items(len(s) * len(t))
    return Bag(product(s, t))


@define("Multiset.powersetCard {α : Type} (n : ℕ) (s : Multiset α) : Multiset (Multiset α)")
def parts_of_size(n: int, s: Bag) -> Bag:
    if n > len(s):
        return Bag()
    check_items((8 + n) * comb(len(s), n))
    return Bag(map(Bag, combinations(s, n)))


@define("Multiset.powerset {α : Type} (s : Multiset α) : Multiset (Multiset α)")
def all_parts(s: Bag) -> Bag:
    check_items(8 << min(len(s), 64))
    return bind(Bag(range(len(s) + 1)), lambda n: parts_of_size(n, s))


@define("Multiset.sum {α : Type} [AddCommMonoid α] (s : Multiset α) : α")
def total(α: LeanType, s: Bag) -> Value:
    return big_operators.total(α, s)


@define("Multiset.prod {α : Type} [CommMonoid α] (s : Multiset α) : α")
def multiply(α: LeanType, s: Bag) -> Value:
    return big_operators.product(α, s)


@define("Multiset.sup {α : Type} [Max α] [Bot α] (s : Multiset α) : α")
def supremum(α: LeanType, s: Bag) -> Value:
    return reduce(α.max, s, α.bot())


@define("Multiset.inf {α : Type} [Min α] [Top α] (s : Multiset α) : α")
def infimum(α: LeanType, s: Bag) -> Value:
    return reduce(α.min, s, α.top())


@define("Multiset.fold {α : Type} (op : α → α → α) (b : α) (s : Multiset α) : α")
def fold(op: Function, b: Value, s: Bag) -> Value:
    return reduce(lambda result, item: op(item)(result), s, b)


@define("Multiset.foldr {α β : Type} (f : α → β → β) (b : β) (s : Multiset α) : β")
def fold_right(f: Function, b: Value, s: Bag) -> Value:
    return fold(f, b, s)


@define("Multiset.sort {α : Type} (s : Multiset α) (r : α → α → Prop := fun a b => a ≤ b) : List α")
def sort(s: Bag, r: Function) -> tuple[Value, ...]:
    return sort_by(r, s)


@define("Multiset.toList {α : Type} (s : Multiset α) : List α", undecidable=True)
def to_list(s: Bag) -> tuple[Value, ...]:
    kinds = frozenset(s.counts)
    return (only_member(kinds, "the order of `Multiset.toList`"),) * len(s) if kinds else ()


@define("Multiset.Pairwise {α : Type} (r : α → α → Prop) (m : Multiset α) : Prop")
def pairwise(r: Function, m: Bag) -> bool:
    """Whether some order of the items has each related to all that follow it."""
    rest = list(m)
    while rest:
        spend(4)
        for index, item in counted(enumerate(rest), 4):
            if for_all(rest[:index] + rest[index + 1 :], r(item)):
                del rest[index]
                break
        else:
            return False
    return True


@define("Multiset.Rel {α β : Type} (r : α → β → Prop) (s : Multiset α) (t : Multiset β) : Prop")
def related(r: Function, s: Bag, t: Bag) -> bool:
    return len(s) == len(t) and any(
        all(r(x)(y) for x, y in counted(zip(s, order, strict=True), 8)) for order in permutations(t)
    )


@define("Multiset.esymm {R : Type} [CommSemiring R] (s : Multiset R) (n : ℕ) : R")
def elementary_symmetric(R: LeanType, s: Bag, n: int) -> Value:
    sums = [R.of_nat(1)]
    for item in s:
        pairs = zip([*sums, R.of_nat(0)], [R.of_nat(0), *sums], strict=True)
        sums = [R.add(without, R.mul(item, rest)) for without, rest in counted(pairs, 8)]
    return sums[n] if n < len(sums) else R.of_nat(0)
