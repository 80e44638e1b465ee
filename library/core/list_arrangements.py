"""Lists: sorting, and the lists of all parts or arrangements, each in Lean's order."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations, permutations, product
from math import comb, factorial, prod

from ..registry import define
from ..values import MAX_ITEMS, Function, Value, check_items
from ..work import counted
from .lists import Items, rotate

ITEMS_PER_CELL = 8
"""An item of an inner list costs a pointer: about an eighth of what `MAX_ITEMS` allows for."""

_BY_ORDER = "(le : α → α → Bool := fun a b => decide (a ≤ b))"


def _check_table(rows: int, width: int) -> None:
    check_items(rows * (1 + width // ITEMS_PER_CELL))


def _capped(length: int) -> int:
    """Past this length, 2ⁿ and n! are too large anyway."""
    return min(length, MAX_ITEMS.bit_length())


@define(f"List.merge {{α : Type}} (xs ys : List α) {_BY_ORDER} : List α")
def merge(xs: Items, ys: Items, le: Function) -> Items:
    merged = []
    i = j = 0
    while i < len(xs) and j < len(ys):
        if le(xs[i])(ys[j]):
            merged.append(xs[i])
            i += 1
        else:
            merged.append(ys[j])
            j += 1
    return (*merged, *xs[i:], *ys[j:])


@define(f"List.mergeSort {{α : Type}} (xs : List α) {_BY_ORDER} : List α")
def merge_sort(xs: Items, le: Function) -> Items:
    """Lean's own splits, since `le` need not be an order."""
    if len(xs) < 2:
        return xs
    half = (len(xs) + 1) // 2
    return merge(merge_sort(xs[:half], le), merge_sort(xs[half:], le), le)


@define(
    "List.orderedInsert {α : Type} (r : α → α → Prop) [DecidableRel r] (a : α) (l : List α) "
    ": List α"
)
def ordered_insert(r: Function, a: Value, l: Items) -> Items:
    return merge((a,), l, r)


@define("List.insertionSort {α : Type} (r : α → α → Prop) [DecidableRel r] (l : List α) : List α")
def insertion_sort(r: Function, l: Items) -> Items:
    result: Items = ()
    for item in reversed(l):
        result = ordered_insert(r, item, result)
    return result


@define("List.inits {α : Type} (l : List α) : List (List α)")
def prefixes(l: Items) -> Items:
    _check_table(len(l), len(l))
    return tuple(l[:end] for end in counted(range(len(l) + 1), 3))


@define("List.tails {α : Type} (l : List α) : List (List α)")
def suffixes(l: Items) -> Items:
    _check_table(len(l), len(l))
    return tuple(l[start:] for start in counted(range(len(l) + 1), 3))


@define("List.cyclicPermutations {α : Type} (l : List α) : List (List α)")
def rotations(l: Items) -> Items:
    _check_table(len(l), len(l))
    return tuple(rotate(l, places) for places in counted(range(len(l) or 1), 4))


@define("List.sublists {α : Type} (l : List α) : List (List α)")
def sublists(l: Items) -> Items:
    _check_table(1 << _capped(len(l)), len(l))
    found: list[Items] = [()]
    for item in l:
        found += [(*start, item) for start in found]
    return tuple(found)


@define("List.sublists' {α : Type} (l : List α) : List (List α)")
def sublists_from_end(l: Items) -> Items:
    return tuple(part[::-1] for part in sublists(l[::-1]))


@define("List.sublistsLen {α : Type} (n : ℕ) (l : List α) : List (List α)")
def sublists_of_length(n: int, l: Items) -> Items:
    if n > len(l):
        return ()
    _check_table(comb(len(l), _capped(min(n, len(l) - n))), n)
    return tuple(combinations(l, n))[::-1]


@define("List.permutations {α : Type} (l : List α) : List (List α)")
def arrangements(l: Items) -> Items:
    _check_table(factorial(_capped(len(l))), len(l))
    return (l, *_other_arrangements(l))


def _other_arrangements(l: Items) -> Iterator[Items]:
    """Each item in turn goes before the end of every arrangement of those that precede it."""
    for index in range(1, len(l)):
        moved = l[index : index + 1]
        for start in arrangements(l[:index][::-1]):
            for place in counted(range(index), 8):
                yield start[:place] + moved + start[place:] + l[index + 1 :]


@define("List.permutations' {α : Type} (l : List α) : List (List α)")
def arrangements_by_insertion(l: Items) -> Items:
    _check_table(factorial(_capped(len(l))), len(l))
    found: list[Items] = [()]
    for item in reversed(l):
        found = [(*rest[:at], item, *rest[at:]) for rest in found for at in range(len(rest) + 1)]
    return tuple(found)


@define("List.product {α β : Type} (l₁ : List α) (l₂ : List β) : List (α × β)")
def all_pairs(l1: Items, l2: Items) -> Items:
    check_items(len(l1) * len(l2))
    return tuple(product(l1, l2))


@define("List.offDiag {α : Type} (l : List α) : List (α × α)")
def distinct_pairs(l: Items) -> Items:
    check_items(len(l) ** 2)
    return tuple(permutations(l, 2))


@define("List.sections {α : Type} (L : List (List α)) : List (List α)")
def choices(L: Items) -> Items:
    _check_table(prod(map(len, L)), len(L))
    return tuple(choice[::-1] for choice in counted(product(*L[::-1]), 4))


@define("List.transpose {α : Type} (L : List (List α)) : List (List α)")
def columns(L: Items) -> Items:
    """A short row is left out of the columns that it does not reach."""
    width = max(map(len, L), default=0)
    return tuple(tuple(row[index] for row in L if index < len(row)) for index in range(width))
