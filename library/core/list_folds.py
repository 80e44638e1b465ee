"""Lists: maps, folds, sums and extremes."""

from __future__ import annotations

from functools import reduce
from itertools import accumulate

from ..base import LeanType
from ..registry import define, export, inline
from ..values import Function, Value, check_items, for_all, for_some
from ._proofs import filled
from .lists import Items

inline("List.map {α β : Type} (f : α → β) (l : List α) : List β", "tuple(map({f}, {l}))")


@define("List.mapIdx {α β : Type} (f : ℕ → α → β) (l : List α) : List β")
def map_indexed(f: Function, l: Items) -> Items:
    return tuple(f(index)(item) for index, item in enumerate(l))


@define(
    "List.mapFinIdx {α β : Type} (l : List α) (f : (i : ℕ) → α → i < List.length l → β) : List β"
)
def map_indexed_with_proof(l: Items, f: Function) -> Items:
    return tuple(f(index)(item)(None) for index, item in enumerate(l))


@define(
    "List.pmap {α β : Type} {P : α → Prop} (f : (a : α) → P a → β) (l : List α) "
    "(H : ∀ a : α, a ∈ l → P a) : List β"
)
def map_with_proof(f: Function, l: Items) -> Items:
    return tuple(f(item)(None) for item in l)


@define("List.filterMap {α β : Type} (f : α → Option β) (l : List α) : List β")
def filter_map(f: Function, l: Items) -> Items:
    return tuple(found[0] for found in map(f, l) if found)


@define("List.reduceOption {α : Type} (l : List (Option α)) : List α")
def present(l: Items) -> Items:
    return tuple(found[0] for found in l if found)


@define("List.flatMap {α β : Type} (b : α → List β) (l : List α) : List β")
def flat_map(b: Function, l: Items) -> Items:
    items: list[Value] = []
    for item in l:
        items += b(item)
        check_items(len(items))
    return tuple(items)


@define("List.foldl {α β : Type} (f : α → β → α) (init : α) (l : List β) : α")
def fold_left(f: Function, init: Value, l: Items) -> Value:
    for item in l:
        init = f(init)(item)
    return init


@define("List.foldr {α β : Type} (f : α → β → β) (init : β) (l : List α) : β")
def fold_right(f: Function, init: Value, l: Items) -> Value:
    for item in reversed(l):
        init = f(item)(init)
    return init


@define("List.scanl {β α : Type} (f : β → α → β) (init : β) (l : List α) : List β")
def scan_left(f: Function, init: Value, l: Items) -> Items:
    return tuple(accumulate((init, *l), lambda total, item: f(total)(item)))


@define("List.scanr {α β : Type} (f : α → β → β) (init : β) (l : List α) : List β")
def scan_right(f: Function, init: Value, l: Items) -> Items:
    return tuple(accumulate((init, *reversed(l)), lambda total, item: f(item)(total)))[::-1]


@define("List.all {α : Type} (l : List α) (p : α → Bool) : Bool")
def all_items(l: Items, p: Function) -> bool:
    return for_all(l, p)


@define("List.any {α : Type} (l : List α) (p : α → Bool) : Bool")
def any_item(l: Items, p: Function) -> bool:
    return for_some(l, p)


define("List.Forall {α : Type} (p : α → Prop) (l : List α) : Prop")(all_items)
inline("List.and (bs : List Bool) : Bool", "all({bs})")
inline("List.or (bs : List Bool) : Bool", "any({bs})")
inline("List.TFAE (l : List Prop) : Prop", "(len(set({l})) < 2)")


@define("List.sum {α : Type} [Add α] [Zero α] (l : List α) : α")
def total(α: LeanType, l: Items) -> Value:
    if α.traits.euclidean:
        return sum(l)
    return reduce(lambda rest, item: α.add(item, rest), reversed(l), α.of_nat(0))


@define("List.prod {α : Type} [Mul α] [One α] (l : List α) : α")
def product(α: LeanType, l: Items) -> Value:
    return reduce(lambda rest, item: α.mul(item, rest), reversed(l), α.of_nat(1))


@define("List.alternatingSum {G : Type} [Zero G] [Add G] [Neg G] (l : List G) : G")
def alternating_sum(G: LeanType, l: Items) -> Value:
    """`a + -b + (c + -d + e)`. The brackets matter, as the addition need obey no law."""
    pairs = [G.add(a, G.neg(b)) for a, b in zip(l[::2], l[1::2], strict=False)]
    last = l[-1] if len(l) % 2 else G.of_nat(0)
    return reduce(lambda rest, pair: G.add(pair, rest), reversed(pairs), last)


@define("protected List.min {α : Type} [Min α] (l : List α) (h : l ≠ []) : α")
def least(α: LeanType, l: Items) -> Value:
    return reduce(α.min, filled(l))


@define("protected List.max {α : Type} [Max α] (l : List α) (h : l ≠ []) : α")
def greatest(α: LeanType, l: Items) -> Value:
    return reduce(α.max, filled(l))


@define("List.min? {α : Type} [Min α] (l : List α) : Option α")
def least_if_any(α: LeanType, l: Items) -> Value:
    return (least(α, l),) if l else None


@define("List.max? {α : Type} [Max α] (l : List α) : Option α")
def greatest_if_any(α: LeanType, l: Items) -> Value:
    return (greatest(α, l),) if l else None


export("List.min?", "List.minimum?")
export("List.max?", "List.maximum?")


def _define_extremes(name: str, lowest: bool) -> None:
    """`minOn`, `maxOn` and their kin. Among equals the first wins."""

    def index(β: LeanType, f: Function, l: Items) -> int:
        keys = [f(item) for item in filled(l)]
        best = 0
        for other, key in enumerate(keys):
            if not (β.le(keys[best], key) if lowest else β.le(key, keys[best])):
                best = other
        return best

    by = "{β α : Type} [LE β] [DecidableLE β] (f : α → β)"
    define(f"{name}On {by} (x y : α) : α")(lambda β, f, x, y: (x, y)[index(β, f, (x, y))])
    define(f"List.{name}IdxOn {by} (l : List α) (h : l ≠ []) : ℕ")(index)
    define(f"List.{name}IdxOn? {by} (l : List α) : Option ℕ")(
        lambda β, f, l: (index(β, f, l),) if l else None
    )
    define(f"protected List.{name}On {by} (l : List α) (h : l ≠ []) : α")(
        lambda β, f, l: l[index(β, f, l)]
    )
    define(f"protected List.{name}On? {by} (l : List α) : Option α")(
        lambda β, f, l: (l[index(β, f, l)],) if l else None
    )


_define_extremes("min", lowest=True)
_define_extremes("max", lowest=False)


@define("List.argmax {α β : Type} [Preorder β] (f : α → β) (l : List α) : Option α")
def argmax(β: LeanType, f: Function, l: Items) -> Value:
    return (reduce(lambda a, b: b if β.lt(f(a), f(b)) else a, l),) if l else None


@define("List.argmin {α β : Type} [Preorder β] (f : α → β) (l : List α) : Option α")
def argmin(β: LeanType, f: Function, l: Items) -> Value:
    return (reduce(lambda a, b: b if β.lt(f(b), f(a)) else a, l),) if l else None
