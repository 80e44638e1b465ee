"""Operations on finite sets."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cmp_to_key, lru_cache, reduce
from itertools import combinations, permutations, product
from math import comb, prod

from ..base import LeanType
from ..registry import alias, define, export, inline
from ..values import Data, Fn, Function, Undecided, Value, check_items
from .finset_type import only_member, subsets, universe

Finset = frozenset[Value]

inline("Finset.card {α : Type} (s : Finset α) : ℕ", "len({s})")
inline("protected Finset.Nonempty {α : Type} (s : Finset α) : Prop", "(len({s}) > 0)")
inline("protected Finset.Nontrivial {α : Type} (s : Finset α) : Prop", "(len({s}) > 1)")
inline("protected Finset.empty {α : Type} : Finset α", "frozenset()")
inline("Finset.erase {α : Type} (s : Finset α) (a : α) : Finset α", "{s}.difference(({a},))")
inline("Finset.cons {α : Type} (a : α) (s : Finset α) (h : a ∉ s) : Finset α", "{s}.union(({a},))")
inline("Finset.disjUnion {α : Type} (s t : Finset α) (h : Disjoint s t) : Finset α", "({s} | {t})")
inline(
    "Finset.filter {α : Type} (p : α → Prop) (s : Finset α) : Finset α",
    "frozenset(filter({p}, {s}))",
)
inline(
    "Finset.image {α β : Type} (f : α → β) (s : Finset α) : Finset β", "frozenset(map({f}, {s}))"
)
inline(
    "Finset.map {α β : Type} (f : Function.Embedding α β) (s : Finset α) : Finset β",
    "frozenset(map({f}, {s}))",
)
inline("Finset.attach {α : Type} (s : Finset α) : Finset {x : α // x ∈ s}", "{s}")
inline(
    "Finset.attachFin (s : Finset ℕ) {n : ℕ} (h : ∀ m ∈ s, m < n) : Finset (Fin n)",
    "{s}",
)
inline(
    "protected Finset.subtype {α : Type} (p : α → Prop) (s : Finset α) : Finset (Subtype p)",
    "frozenset(filter({p}, {s}))",
)
inline("List.toFinset {α : Type} (l : List α) : Finset α", "frozenset({l})")
alias("Finset.toSet {α : Type} (s : Finset α) : Set α", "(s : Set α)")


@define("Finset.univ {α : Type} [Fintype α] : Finset α")
def univ(α: LeanType) -> Finset:
    return universe(α)


@lru_cache(maxsize=256)
def _short_range(n: int) -> Finset:
    return frozenset(range(n))


@define("Finset.range (n : ℕ) : Finset ℕ")
def below(n: int) -> Finset:
    return _short_range(n) if n < 256 else frozenset(range(check_items(n)))


@define("protected Finset.biUnion {α β : Type} (s : Finset α) (t : α → Finset β) : Finset β")
@define(
    "Finset.disjiUnion {α β : Type} (s : Finset α) (t : α → Finset β)"
    " (hf : Set.PairwiseDisjoint (s : Set α) t) : Finset β"
)
def union_over(s: Finset, t: Function) -> Finset:
    found: set[Value] = set()
    for item in s:
        found |= t(item)
        check_items(len(found))
    return frozenset(found)


@define("Finset.image₂ {α β γ : Type} (f : α → β → γ) (s : Finset α) (t : Finset β) : Finset γ")
def image_of_pairs(f: Function, s: Finset, t: Finset) -> Finset:
    return frozenset(f(x)(y) for x, y in pairs(s, t))


@define(
    "Finset.filterMap {α β : Type} (f : α → Option β) (s : Finset α)"
    " (f_inj : ∀ a a' b, b ∈ f a → b ∈ f a' → a = a') : Finset β"
)
def filter_map(f: Function, s: Finset) -> Finset:
    return frozenset(found[0] for found in map(f, s) if found)


@define("Finset.powerset {α : Type} (s : Finset α) : Finset (Finset α)")
def powerset(s: Finset) -> Finset:
    check_items(4 << min(len(s), 64))  # a frozenset takes the room of several numbers
    return frozenset(subsets(tuple(s)))


@define("Finset.ssubsets {α : Type} (s : Finset α) : Finset (Finset α)")
def proper_subsets(s: Finset) -> Finset:
    return powerset(s) - {s}


@define("Finset.powersetCard {α : Type} (n : ℕ) (s : Finset α) : Finset (Finset α)")
def subsets_of_size(n: int, s: Finset) -> Finset:
    if n > len(s):
        return frozenset()
    check_items(comb(len(s), n) * (4 + n // 4))
    return frozenset(map(frozenset, combinations(s, n)))


@define("protected Finset.product {α β : Type} (s : Finset α) (t : Finset β) : Finset (α × β)")
def pairs(s: Finset, t: Finset) -> Finset:
    check_items(len(s) * len(t))
    return frozenset(product(s, t))


@define("Finset.diag {α : Type} (s : Finset α) : Finset (α × α)")
def diagonal(s: Finset) -> Finset:
    return frozenset(zip(s, s, strict=True))


@define("Finset.offDiag {α : Type} (s : Finset α) : Finset (α × α)")
def off_diagonal(s: Finset) -> Finset:
    check_items(len(s) ** 2)
    return frozenset(permutations(s, 2))


@define(
    "protected Finset.sigma {ι : Type} {α : ι → Type} (s : Finset ι) (t : (i : ι) → Finset (α i))"
    " : Finset (Sigma α)"
)
def dependent_pairs(s: Finset, t: Function) -> Finset:
    return union_over(s, lambda index: {(index, item) for item in t(index)})


@define("Finset.disjSum {α β : Type} (s : Finset α) (t : Finset β) : Finset (Sum α β)")
def disjoint_sum(s: Finset, t: Finset) -> Finset:
    sides = {"Sum.inl": s, "Sum.inr": t}
    return frozenset(Data(tag, (item,)) for tag, side in sides.items() for item in side)


@define("Fintype.piFinset {α β : Type} (t : α → Finset β) : Finset (α → β)")
def choice_functions(α: LeanType, t: Function) -> Finset:
    choices = [t(point) for point in α.values]
    check_items(4 * prod(map(len, choices)))
    return frozenset(Fn.of_table(α, table) for table in product(*choices))


@define("Finset.HasAntidiagonal.antidiagonal (n : ℕ) : Finset (ℕ × ℕ)")
def antidiagonal(n: int) -> Finset:
    return frozenset((k, n - k) for k in range(check_items(n + 1)))


export("Finset.HasAntidiagonal.antidiagonal", "Finset.antidiagonal")


@define("Finset.piecewise {ι β : Type} (s : Finset ι) (f g : ι → β) (i : ι) : β")
def piecewise(s: Finset, f: Function, g: Function, i: Value) -> Value:
    return f(i) if i in s else g(i)


@define(
    "Finset.preimage {α β : Type} (s : Finset β) (f : α → β)"
    " (hf : Set.InjOn f (Set.preimage f (s : Set β))) : Finset α"
)
def preimage(α: LeanType, s: Finset, f: Function) -> Finset:
    return frozenset(point for point in α.values if f(point) in s)


def sort_by(relation: Function, items: Iterable[Value]) -> tuple[Value, ...]:
    """Sorts by a total order, given as Lean's curried `≤`."""
    return tuple(sorted(items, key=cmp_to_key(lambda a, b: 0 if relation(b)(a) else -1)))


def increasing(α: LeanType, items: Iterable[Value]) -> tuple[Value, ...]:
    if α.traits.integral or α.traits.rational:
        return tuple(sorted(items))
    return tuple(sorted(items, key=cmp_to_key(lambda a, b: -1 if α.lt(a, b) else 0)))


@define("Finset.sort {α : Type} (s : Finset α) (r : α → α → Prop := fun a b => a ≤ b) : List α")
def sort(s: Finset, r: Function) -> tuple[Value, ...]:
    return sort_by(r, s)


@define("Finset.toList {α : Type} (s : Finset α) : List α", undecidable=True)
def to_list(s: Finset) -> tuple[Value, ...]:
    return (only_member(s, "the order of `Finset.toList`"),) if s else ()


def _nonempty(s: Finset) -> Finset:
    if not s:
        raise Undecided("an extremum of the empty set, said to be non-empty")
    return s


@define("Finset.max' {α : Type} [LinearOrder α] (s : Finset α) (H : Finset.Nonempty s) : α")
def greatest(α: LeanType, s: Finset) -> Value:
    return reduce(α.max, _nonempty(s))


@define("Finset.min' {α : Type} [LinearOrder α] (s : Finset α) (H : Finset.Nonempty s) : α")
def least(α: LeanType, s: Finset) -> Value:
    return reduce(α.min, _nonempty(s))


@define("protected Finset.max {α : Type} [LinearOrder α] (s : Finset α) : WithBot α")
def greatest_or_bottom(α: LeanType, s: Finset) -> tuple[Value] | None:
    return (greatest(α, s),) if s else None


@define("protected Finset.min {α : Type} [LinearOrder α] (s : Finset α) : WithTop α")
def least_or_top(α: LeanType, s: Finset) -> tuple[Value] | None:
    return (least(α, s),) if s else None


@define("Finset.sup {α β : Type} [Max α] [Bot α] (s : Finset β) (f : β → α) : α")
def supremum(α: LeanType, s: Finset, f: Function) -> Value:
    return reduce(α.max, map(f, s), α.bot())


@define("Finset.inf {α β : Type} [Min α] [Top α] (s : Finset β) (f : β → α) : α")
def infimum(α: LeanType, s: Finset, f: Function) -> Value:
    return reduce(α.min, map(f, s), α.top())


@define("Finset.sup' {α β : Type} [Max α] (s : Finset β) (H : Finset.Nonempty s) (f : β → α) : α")
def nonempty_supremum(α: LeanType, s: Finset, f: Function) -> Value:
    return reduce(α.max, map(f, _nonempty(s)))


@define("Finset.inf' {α β : Type} [Min α] (s : Finset β) (H : Finset.Nonempty s) (f : β → α) : α")
def nonempty_infimum(α: LeanType, s: Finset, f: Function) -> Value:
    return reduce(α.min, map(f, _nonempty(s)))


@define("Finset.fold {α β : Type} (op : β → β → β) (b : β) (f : α → β) (s : Finset α) : β")
def fold(op: Function, b: Value, f: Function, s: Finset) -> Value:
    return reduce(lambda total, item: op(f(item))(total), s, b)
