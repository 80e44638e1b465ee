"""Arrays. An array is a tuple, as a list is, so most functions are those of lists renamed."""

from __future__ import annotations

import re
from dataclasses import replace
from itertools import combinations, groupby

from ..registry import CONSTANTS, Matcher, alias, define, export, inline, internal
from ..values import Function, Undecided, Value
from ..work import counted
from . import (
    list_arrangements,
    list_folds,
    list_relations,  # noqa: F401 - its constants are renamed here
    list_search,
    lists,
)
from ._proofs import filled
from .lists import Items

_AS_FOR_LISTS = """
attach attachWith contains count countP elem extract find? findIdx
findIdx? findRev? findSome? flatMap flatten getD getElem getElem! getElem? isEmpty isEqv isPrefixOf
leftpad map mapIdx modify ofFn partition pmap prod range range' replace replicate reverse
rightpad singleton sum takeWhile unattach unzip zip zipIdx zipWith zipWithAll append idxOf
"""
_RENAMED = {
    "size": "length",
    "push": "concat",
    "pop": "dropLast",
    "back?": "getLast?",
    "back!": "getLast!",
    "setIfInBounds": "set",
    "set!": "set",
    "eraseIdxIfInBounds": "eraseIdx",
    "insertIdxIfInBounds": "insertIdx",
    "popWhile": "rdropWhile",
}


def _for_arrays(text: str) -> str:
    return re.sub(r"\bList\b", "Array", text.replace("List.length", "Array.size"))


for _name, _original in ({n: n for n in _AS_FOR_LISTS.split()} | _RENAMED).items():
    _constant = CONSTANTS[f"List.{_original}"]
    CONSTANTS[f"Array.{_name}"] = replace(
        _constant, name=f"Array.{_name}", signature=_for_arrays(_constant.signature)
    )

inline(
    "Array.mk {α : Type} (toList : List α) : Array α", "{toList}", matcher=Matcher("True", ("{0}",))
)
inline("List.toArray {α : Type} (xs : List α) : Array α", "{xs}", matcher=Matcher("True", ("{0}",)))
inline("Array.toList {α : Type} (self : Array α) : List α", "{self}")
inline("Array.empty {α : Type} : Array α", "()")
inline("Array.take {α : Type} (xs : Array α) (i : ℕ) : Array α", "{xs}[:{i}]")
inline("Array.drop {α : Type} (xs : Array α) (i : ℕ) : Array α", "{xs}[{i}:]")
define("Array.back {α : Type} (xs : Array α) (h : 0 < Array.size xs := by get_elem_tactic) : α")(
    lambda xs: filled(xs)[-1]
)
export("Array.replicate", "Array.mkArray", "mkArray")
define("Array.idxOf? {α : Type} [BEq α] (l : Array α) (a : α) : Option ℕ")(list_search.index_if_any)

define("Array.erase {α : Type} [BEq α] (l : Array α) (a : α) : Array α")(list_search.erase)
define("Array.eraseP {α : Type} (l : Array α) (p : α → Bool) : Array α")(list_search.erase_first)
define("protected Array.finRange (n : ℕ) : Array (Fin n)")(lists.first_numbers)

_IN_BOUNDS = "(h : i < Array.size xs := by get_elem_tactic)"
alias(
    f"Array.set {{α : Type}} (xs : Array α) (i : ℕ) (v : α) {_IN_BOUNDS} : Array α",
    "Array.setIfInBounds xs i v",
)
alias(
    f"Array.eraseIdx {{α : Type}} (xs : Array α) (i : ℕ) {_IN_BOUNDS} : Array α",
    "Array.eraseIdxIfInBounds xs i",
)


@define(
    f"Array.swap {{α : Type}} (xs : Array α) (i j : ℕ) {_IN_BOUNDS} "
    "(hj : j < Array.size xs := by get_elem_tactic) : Array α"
)
def swap(xs: Items, i: int, j: int) -> Items:
    if max(i, j) >= len(xs):
        return xs
    return lists.set_item(lists.set_item(xs, i, xs[j]), j, xs[i])


define("Array.swapIfInBounds {α : Type} (xs : Array α) (i j : ℕ) : Array α")(swap)

_SLICE = "(start : ℕ := 0) (stop : ℕ := Array.size xs)"


@define(f"Array.filter {{α : Type}} (p : α → Bool) (xs : Array α) {_SLICE} : Array α")
def keep(p: Function, xs: Items, start: int, stop: int) -> Items:
    return tuple(filter(p, xs[start:stop]))


@define(f"Array.filterMap {{α β : Type}} (f : α → Option β) (xs : Array α) {_SLICE} : Array β")
def filter_map(f: Function, xs: Items, start: int, stop: int) -> Items:
    return list_folds.filter_map(f, xs[start:stop])


@define(f"Array.all {{α : Type}} (xs : Array α) (p : α → Bool) {_SLICE} : Bool")
def all_items(xs: Items, p: Function, start: int, stop: int) -> bool:
    return list_folds.all_items(xs[start:stop], p)


@define(f"Array.any {{α : Type}} (xs : Array α) (p : α → Bool) {_SLICE} : Bool")
def any_item(xs: Items, p: Function, start: int, stop: int) -> bool:
    return list_folds.any_item(xs[start:stop], p)


@define(f"Array.foldl {{α β : Type}} (f : β → α → β) (init : β) (xs : Array α) {_SLICE} : β")
def fold_left(f: Function, init: Value, xs: Items, start: int, stop: int) -> Value:
    return list_folds.fold_left(f, init, xs[start:stop])


@define(
    "Array.foldr {α β : Type} (f : α → β → β) (init : β) (xs : Array α) "
    "(start : ℕ := Array.size xs) (stop : ℕ := 0) : β"
)
def fold_right(f: Function, init: Value, xs: Items, start: int, stop: int) -> Value:
    return list_folds.fold_right(f, init, xs[stop:start])


@define(
    "Array.qsort {α : Type} (xs : Array α) (lt : α → α → Bool := fun a b => decide (a < b)) "
    "(lo : ℕ := 0) (hi : ℕ := Array.size xs - 1) : Array α",
    undecidable=True,
)
def quick_sort(xs: Items, lt: Function, lo: int, hi: int) -> Items:
    """Lean's is not stable, so the result is given only where just one order is sorted."""
    part = list_arrangements.merge_sort(xs[lo : hi + 1], lt)
    distinct = [item for item, _ in counted(groupby(part), 4)]
    ties = any(lt(b)(a) or not lt(a)(b) for a, b in counted(combinations(distinct, 2), 4))
    if ties or any(lt(item)(item) for item in counted(distinct, 4)):
        raise Undecided("`Array.qsort` was given no strict linear order")
    return xs[:lo] + part + xs[max(lo, hi + 1) :]


internal("Array.getElem", "Array.getElem?", "Array.getElem!")
