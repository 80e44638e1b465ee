"""Lists: finding, counting, removing and splitting by a test."""

from __future__ import annotations

from itertools import dropwhile, filterfalse, takewhile

from ..registry import alias, define, export, inline
from ..values import Function, Value
from .lists import Items, erase_at, set_item
from .types.sequences import difference

inline("List.elem {α : Type} [BEq α] (a : α) (l : List α) : Bool", "({a} in {l})")
inline("List.contains {α : Type} [BEq α] (l : List α) (a : α) : Bool", "({a} in {l})")
alias("List.Mem {α : Type} (a : α) (l : List α) : Prop", "a ∈ l")
inline("List.count {α : Type} [BEq α] (a : α) (l : List α) : ℕ", "{l}.count({a})")
inline("List.countP {α : Type} (p : α → Bool) (l : List α) : ℕ", "sum(map({p}, {l}))")
inline("List.filter {α : Type} (p : α → Bool) (l : List α) : List α", "tuple(filter({p}, {l}))")


@define("List.partition {α : Type} (p : α → Bool) (l : List α) : List α × List α")
def partition(p: Function, l: Items) -> Items:
    return tuple(filter(p, l)), tuple(filterfalse(p, l))


@define("List.takeWhile {α : Type} (p : α → Bool) (l : List α) : List α")
def take_while(p: Function, l: Items) -> Items:
    return tuple(takewhile(p, l))


@define("List.dropWhile {α : Type} (p : α → Bool) (l : List α) : List α")
def drop_while(p: Function, l: Items) -> Items:
    return tuple(dropwhile(p, l))


@define("List.rtakeWhile {α : Type} (p : α → Bool) (l : List α) : List α")
def take_last_while(p: Function, l: Items) -> Items:
    return take_while(p, l[::-1])[::-1]


@define("List.rdropWhile {α : Type} (p : α → Bool) (l : List α) : List α")
def drop_last_while(p: Function, l: Items) -> Items:
    return drop_while(p, l[::-1])[::-1]


@define("List.span {α : Type} (p : α → Bool) (l : List α) : List α × List α")
def span(p: Function, l: Items) -> Items:
    start = take_while(p, l)
    return start, l[len(start) :]


@define("List.find? {α : Type} (p : α → Bool) (l : List α) : Option α")
def find(p: Function, l: Items) -> Value:
    return next(((item,) for item in l if p(item)), None)


@define("List.findSome? {α β : Type} (f : α → Option β) (l : List α) : Option β")
def find_some(f: Function, l: Items) -> Value:
    return next(filter(None, map(f, l)), None)


@define("List.findRev? {α : Type} (p : α → Bool) (l : List α) : Option α")
def find_last(p: Function, l: Items) -> Value:
    return find(p, l[::-1])


@define("List.findSomeRev? {α β : Type} (f : α → Option β) (l : List α) : Option β")
def find_some_last(f: Function, l: Items) -> Value:
    return find_some(f, l[::-1])


@define("List.findIdx {α : Type} (p : α → Bool) (l : List α) : ℕ")
def find_index(p: Function, l: Items) -> int:
    return next((index for index, item in enumerate(l) if p(item)), len(l))


@define("List.findIdx? {α : Type} (p : α → Bool) (l : List α) : Option ℕ")
def find_index_if_any(p: Function, l: Items) -> Value:
    return next(((index,) for index, item in enumerate(l) if p(item)), None)


@define("List.findIdxs {α : Type} (p : α → Bool) (l : List α) (start : ℕ := 0) : List ℕ")
def find_indices(p: Function, l: Items, start: int) -> Items:
    return tuple(start + index for index, item in enumerate(l) if p(item))


@define("List.idxOf {α : Type} [BEq α] (a : α) (l : List α) : ℕ")
def index_of(a: Value, l: Items) -> int:
    return l.index(a) if a in l else len(l)


@define("List.idxOf? {α : Type} [BEq α] (a : α) (l : List α) : Option ℕ")
def index_if_any(a: Value, l: Items) -> Value:
    return (l.index(a),) if a in l else None


define("List.findFinIdx? {α : Type} (p : α → Bool) (l : List α) : Option (Fin (List.length l))")(
    find_index_if_any
)
define("List.finIdxOf? {α : Type} [BEq α] (a : α) (l : List α) : Option (Fin (List.length l))")(
    index_if_any
)
export("List.idxOf", "List.indexOf")


@define("List.lookup {α β : Type} [BEq α] (a : α) (l : List (α × β)) : Option β")
def lookup(a: Value, l: Items) -> Value:
    return next(((value,) for key, value in l if key == a), None)


@define("protected List.insert {α : Type} [BEq α] (a : α) (l : List α) : List α")
def insert(a: Value, l: Items) -> Items:
    return l if a in l else (a, *l)


@define("protected List.erase {α : Type} [BEq α] (l : List α) (a : α) : List α")
def erase(l: Items, a: Value) -> Items:
    return erase_at(l, index_of(a, l))


@define("List.eraseP {α : Type} (p : α → Bool) (l : List α) : List α")
def erase_first(p: Function, l: Items) -> Items:
    return erase_at(l, find_index(p, l))


@define("List.replace {α : Type} [BEq α] (l : List α) (a b : α) : List α")
def replace(l: Items, a: Value, b: Value) -> Items:
    return set_item(l, index_of(a, l), b)


@define("List.removeAll {α : Type} [BEq α] (xs ys : List α) : List α")
def remove_all(xs: Items, ys: Items) -> Items:
    return tuple(item for item in xs if item not in ys)


define("protected List.diff {α : Type} [BEq α] (a b : List α) : List α")(difference)
alias("protected List.union {α : Type} [BEq α] (l₁ l₂ : List α) : List α", "l₁ ∪ l₂")
alias("protected List.inter {α : Type} [BEq α] (l₁ l₂ : List α) : List α", "l₁ ∩ l₂")
inline("List.eraseDups {α : Type} [BEq α] (l : List α) : List α", "tuple(dict.fromkeys({l}))")
inline(
    "List.dedup {α : Type} [DecidableEq α] (l : List α) : List α",
    "tuple(dict.fromkeys({l}[::-1]))[::-1]",
)


@define("List.eraseDupsBy {α : Type} (r : α → α → Bool) (l : List α) : List α")
def erase_related(r: Function, l: Items) -> Items:
    kept: list[Value] = []
    for item in l:
        if not any(map(r(item), kept)):
            kept.append(item)
    return tuple(kept)


@define("List.pwFilter {α : Type} (R : α → α → Prop) [DecidableRel R] (l : List α) : List α")
def keep_pairwise(R: Function, l: Items) -> Items:
    kept: list[Value] = []
    for item in reversed(l):
        if all(map(R(item), kept)):
            kept.append(item)
    return tuple(reversed(kept))


@define("List.destutter {α : Type} (R : α → α → Prop) [DecidableRel R] (l : List α) : List α")
def keep_chain(R: Function, l: Items) -> Items:
    kept = list(l[:1])
    for item in l[1:]:
        if R(kept[-1])(item):
            kept.append(item)
    return tuple(kept)


@define("List.eraseReps {α : Type} [BEq α] (l : List α) : List α")
def erase_repeats(l: Items) -> Items:
    return keep_chain(lambda a: lambda b: a != b, l)


@define("List.splitOnP {α : Type} (p : α → Bool) (l : List α) : List (List α)")
def split_where(p: Function, l: Items) -> Items:
    cuts = find_indices(p, l, 0)
    return tuple(l[a + 1 : b] for a, b in zip((-1, *cuts), (*cuts, len(l)), strict=True))


@define("List.splitOnPPrepend {α : Type} (p : α → Bool) (l acc : List α) : List (List α)")
def split_after(p: Function, l: Items, acc: Items) -> Items:
    first, *rest = split_where(p, l)
    return (acc[::-1] + first, *rest)


@define("List.splitOn {α : Type} [BEq α] (a : α) (l : List α) : List (List α)")
def split_on(a: Value, l: Items) -> Items:
    return split_where(lambda item: item == a, l)


@define("List.splitBy {α : Type} (R : α → α → Bool) (l : List α) : List (List α)")
def runs(R: Function, l: Items) -> Items:
    cuts = [index for index in range(1, len(l)) if not R(l[index - 1])(l[index])]
    return l and tuple(l[a:b] for a, b in zip((0, *cuts), (*cuts, len(l)), strict=True))


@define("List.toChunks {α : Type} (n : ℕ) (l : List α) : List (List α)")
def chunks(n: int, l: Items) -> Items:
    return l and tuple(l[start : start + (n or len(l))] for start in range(0, len(l), n or len(l)))
