"""Lists: building, indexing, slicing and editing. A list is a tuple."""

from __future__ import annotations

from itertools import chain, zip_longest

from .. import junk
from ..base import LeanType
from ..registry import Matcher, alias, define, export, inline, internal
from ..values import Function, Value, check_items
from ._proofs import false_proof, filled

Items = tuple[Value, ...]

inline("List.nil {α : Type} : List α", "()", matcher=Matcher("not {0}", ()))
inline(
    "List.cons {α : Type} (head : α) (tail : List α) : List α",
    "(({head},) + {tail})",
    matcher=Matcher("len({0}) > 0", ("{0}[0]", "{0}[1:]")),
)
inline("protected List.singleton {α : Type} (a : α) : List α", "({a},)")
inline("List.concat {α : Type} (l : List α) (a : α) : List α", "({l} + ({a},))")
alias("protected List.append {α : Type} (xs ys : List α) : List α", "xs ++ ys")
inline("List.length {α : Type} (l : List α) : ℕ", "len({l})")
inline("List.isEmpty {α : Type} (l : List α) : Bool", "(not {l})")
inline("List.reverse {α : Type} (l : List α) : List α", "{l}[::-1]")
alias("List.reverseAux {α : Type} (l r : List α) : List α", "List.reverse l ++ r")


@define("List.range (n : ℕ) : List ℕ")
def first_numbers(n: int) -> Items:
    return tuple(range(check_items(n)))


define("List.finRange (n : ℕ) : List (Fin n)")(first_numbers)


@define("List.range' (start n : ℕ) (step : ℕ := 1) : List ℕ")
def progression(start: int, n: int, step: int) -> Items:
    return tuple(start + step * i for i in range(check_items(n)))


alias("List.Ico (n m : ℕ) : List ℕ", "List.range' n (m - n) 1")


@define("List.replicate {α : Type} (n : ℕ) (a : α) : List α")
def replicate(n: int, a: Value) -> Items:
    return (a,) * check_items(n)


@define("List.ofFn {α : Type} {n : ℕ} (f : Fin n → α) : List α")
def tabulate(n: int, f: Function) -> Items:
    return tuple(map(f, range(check_items(n))))


@define("List.iterate {α : Type} (f : α → α) (a : α) (n : ℕ) : List α")
def orbit(f: Function, a: Value, n: int) -> Items:
    items = [a]
    for _ in range(check_items(n) - 1):
        items.append(f(items[-1]))
    return tuple(items[:n])


@define("List.Nat.antidiagonal (n : ℕ) : List (ℕ × ℕ)")
def antidiagonal(n: int) -> Items:
    return tuple((i, n - i) for i in range(check_items(n + 1)))


@define("List.getElem? {α : Type} (l : List α) (i : ℕ) : Option α")
def item_at(l: Items, i: int) -> Value:
    return l[i : i + 1] or None


@define("List.getElem! {α : Type} [Inhabited α] (l : List α) (i : ℕ) : α", junk=junk.INDEX)
def item_or_default(α: LeanType, l: Items, i: int) -> Value:
    return l[i] if i < len(l) else α.default()


@define("List.getD {α : Type} (l : List α) (i : ℕ) (fallback : α) : α", junk=junk.INDEX)
def item_or(l: Items, i: int, fallback: Value) -> Value:
    return l[i] if i < len(l) else fallback


@define("List.head! {α : Type} [Inhabited α] (l : List α) : α", junk=junk.END)
def first_or_default(α: LeanType, l: Items) -> Value:
    return l[0] if l else α.default()


@define("List.getLast! {α : Type} [Inhabited α] (l : List α) : α", junk=junk.END)
def last_or_default(α: LeanType, l: Items) -> Value:
    return l[-1] if l else α.default()


@define("List.getElem {α : Type} (l : List α) (i : ℕ) (h : i < List.length l) : α")
def item_in_range(l: Items, i: int) -> Value:
    if i < len(l):
        return l[i]
    raise false_proof()


inline("List.get {α : Type} (l : List α) (i : Fin (List.length l)) : α", "{l}[{i}]")
define("List.head {α : Type} (l : List α) (h : l ≠ []) : α")(lambda l: filled(l)[0])
inline("List.head? {α : Type} (l : List α) : Option α", "({l}[:1] or None)")
inline(
    "List.headD {α : Type} (l : List α) (fallback : α) : α",
    "({l} or ({fallback},))[0]",
    junk=junk.END,
)
define("List.getLast {α : Type} (l : List α) (h : l ≠ []) : α")(lambda l: filled(l)[-1])
inline("List.getLast? {α : Type} (l : List α) : Option α", "({l}[-1:] or None)")
inline(
    "List.getLastD {α : Type} (l : List α) (fallback : α) : α",
    "({l} or ({fallback},))[-1]",
    junk=junk.END,
)
export("List.getElem?", "List.get?")
export("List.getElem!", "List.get!", "List.getI")
export("List.head!", "List.headI")
export("List.getLast!", "List.getLastI")

inline("List.tail {α : Type} (l : List α) : List α", "{l}[1:]")
inline("List.tail! {α : Type} (l : List α) : List α", "{l}[1:]")
inline("List.dropLast {α : Type} (l : List α) : List α", "{l}[:-1]")
inline("List.take {α : Type} (n : ℕ) (xs : List α) : List α", "{xs}[:{n}]")
inline("List.drop {α : Type} (n : ℕ) (xs : List α) : List α", "{xs}[{n}:]")
inline(
    "List.extract {α : Type} (l : List α) (start : ℕ := 0) (stop : ℕ := List.length l) : List α",
    "{l}[{start}:{stop}]",
)
define("List.tail? {α : Type} (l : List α) : Option (List α)")(lambda l: (l[1:],) if l else None)
define("List.tailD {α : Type} (l d : List α) : List α")(lambda l, d: l[1:] if l else d)
define("List.rtake {α : Type} (l : List α) (n : ℕ) : List α")(lambda l, n: l[max(len(l) - n, 0) :])
define("List.rdrop {α : Type} (l : List α) (n : ℕ) : List α")(lambda l, n: l[: max(len(l) - n, 0)])


@define("List.splitAt {α : Type} (n : ℕ) (l : List α) : List α × List α")
def split_at(n: int, l: Items) -> Items:
    return l[:n], l[n:]


@define("List.leftpad {α : Type} (n : ℕ) (a : α) (l : List α) : List α")
def pad_left(n: int, a: Value, l: Items) -> Items:
    return replicate(n - len(l), a) + l


@define("List.rightpad {α : Type} (n : ℕ) (a : α) (l : List α) : List α")
def pad_right(n: int, a: Value, l: Items) -> Items:
    return l + replicate(n - len(l), a)


@define("List.takeD {α : Type} (n : ℕ) (l : List α) (a : α) : List α")
def take_or_pad(n: int, l: Items, a: Value) -> Items:
    return pad_right(n, a, l[:n])


@define("List.set {α : Type} (l : List α) (n : ℕ) (a : α) : List α")
def set_item(l: Items, n: int, a: Value) -> Items:
    return (*l[:n], a, *l[n + 1 :]) if n < len(l) else l


@define("List.modify {α : Type} (l : List α) (i : ℕ) (f : α → α) : List α")
def modify(l: Items, i: int, f: Function) -> Items:
    return set_item(l, i, f(l[i])) if i < len(l) else l


@define("List.modifyHead {α : Type} (f : α → α) (l : List α) : List α")
def modify_first(f: Function, l: Items) -> Items:
    return modify(l, 0, f)


@define("List.modifyLast {α : Type} (f : α → α) (l : List α) : List α")
def modify_last(f: Function, l: Items) -> Items:
    return l and modify(l, len(l) - 1, f)


@define("List.modifyTailIdx {α : Type} (l : List α) (i : ℕ) (f : List α → List α) : List α")
def modify_rest(l: Items, i: int, f: Function) -> Items:
    return l[:i] + f(l[i:]) if i <= len(l) else l


@define("List.insertIdx {α : Type} (xs : List α) (i : ℕ) (a : α) : List α")
def insert_at(xs: Items, i: int, a: Value) -> Items:
    return (*xs[:i], a, *xs[i:]) if i <= len(xs) else xs


@define("List.eraseIdx {α : Type} (l : List α) (i : ℕ) : List α")
def erase_at(l: Items, i: int) -> Items:
    return l[:i] + l[i + 1 :]


@define("List.rotateLeft {α : Type} (xs : List α) (i : ℕ := 1) : List α")
def rotate(xs: Items, i: int) -> Items:
    cut = i % (len(xs) or 1)
    return xs[cut:] + xs[:cut]


define("List.rotate {α : Type} (xs : List α) (i : ℕ) : List α")(rotate)
define("List.rotateRight {α : Type} (xs : List α) (i : ℕ := 1) : List α")(
    lambda xs, i: rotate(xs, -i)
)


@define("List.flatten {α : Type} (L : List (List α)) : List α")
def flatten(L: Items) -> Items:
    check_items(sum(map(len, L)))
    return tuple(chain.from_iterable(L))


export("List.flatten", "List.join")


@define("List.intersperse {α : Type} (sep : α) (l : List α) : List α")
def intersperse(sep: Value, l: Items) -> Items:
    return flatten(tuple((sep, item) for item in l))[1:]


@define("List.intercalate {α : Type} (sep : List α) (xs : List (List α)) : List α")
def intercalate(sep: Items, xs: Items) -> Items:
    return flatten(intersperse(sep, xs))


inline("List.zip {α β : Type} (xs : List α) (ys : List β) : List (α × β)", "tuple(zip({xs}, {ys}))")


@define("List.unzip {α β : Type} (l : List (α × β)) : List α × List β")
def unzip(l: Items) -> Items:
    return tuple(zip(*l, strict=True)) or ((), ())


@define("List.zipIdx {α : Type} (l : List α) (n : ℕ := 0) : List (α × ℕ)")
def with_indices(l: Items, n: int) -> Items:
    return tuple((item, n + index) for index, item in enumerate(l))


inline("List.enum {α : Type} (l : List α) : List (ℕ × α)", "tuple(enumerate({l}))")
alias("List.consecutivePairs {α : Type} (l : List α) : List (α × α)", "List.zip l (List.tail l)")


@define("List.zipWith {α β γ : Type} (f : α → β → γ) (xs : List α) (ys : List β) : List γ")
def zip_with(f: Function, xs: Items, ys: Items) -> Items:
    return tuple(f(x)(y) for x, y in zip(xs, ys, strict=False))


@define(
    "List.zipWithAll {α β γ : Type} (f : Option α → Option β → γ) (xs : List α) (ys : List β) "
    ": List γ"
)
def zip_with_all(f: Function, xs: Items, ys: Items) -> Items:
    return tuple(f(x)(y) for x, y in zip_longest([(x,) for x in xs], [(y,) for y in ys]))


inline("List.attach {α : Type} (l : List α) : List {x : α // x ∈ l}", "{l}")
inline(
    "List.attachWith {α : Type} (l : List α) (P : α → Prop) (H : ∀ x : α, x ∈ l → P x) "
    ": List {x : α // P x}",
    "{l}",
)
inline("List.unattach {α : Type} {p : α → Prop} (l : List {x : α // p x}) : List α", "{l}")

internal("List.getElem", "List.getElem?", "List.getElem!")
