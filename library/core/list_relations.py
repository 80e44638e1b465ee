"""Lists: properties of one list, and relations between two."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from itertools import pairwise

from ..base import LeanType
from ..registry import alias, define, export, inline
from ..values import Function, Value, for_all, for_some
from ..work import counted
from .lists import Items, rotate


def _all_related(R: Function, pairs: Iterable[tuple[Value, Value]]) -> bool:
    return for_all(pairs, lambda pair: R(pair[0])(pair[1]))


@define("List.Nodup {α : Type} (l : List α) : Prop")
def has_no_repeats(l: Items) -> bool:
    return len(set(l)) == len(l)


@define("List.Pairwise {α : Type} (R : α → α → Prop) (l : List α) : Prop")
def is_pairwise(R: Function, l: Items) -> bool:
    return _all_related(
        R, ((a, b) for index, a in enumerate(l) for b in counted(l[index + 1 :], 2))
    )


@define("List.IsChain {α : Type} (R : α → α → Prop) (l : List α) : Prop")
def is_chain(R: Function, l: Items) -> bool:
    return _all_related(R, pairwise(l))


export("List.Pairwise", "List.Sorted")
export("List.IsChain", "List.Chain'")
alias(
    "List.Chain {α : Type} (R : α → α → Prop) (a : α) (l : List α) : Prop",
    "List.IsChain R (a :: l)",
)


def _define_sorted(suffix: str, comparison: str, step: int) -> None:
    @define(f"List.Sorted{suffix} {{α : Type}} [Preorder α] (l : List α) : Prop")
    def is_sorted(α: LeanType, l: Items) -> bool:
        return all(map(getattr(α, comparison), l[::step], l[::step][1:]))


_define_sorted("LE", "le", 1)
_define_sorted("LT", "lt", 1)
_define_sorted("GE", "le", -1)
_define_sorted("GT", "lt", -1)

define("List.Palindrome {α : Type} (l : List α) : Prop")(lambda l: l == l[::-1])
inline("List.Duplicate {α : Type} (x : α) (l : List α) : Prop", "({l}.count({x}) > 1)")
inline("List.Disjoint {α : Type} (l₁ l₂ : List α) : Prop", "set({l₁}).isdisjoint({l₂})")
alias("protected List.Subset {α : Type} (l₁ l₂ : List α) : Prop", "l₁ ⊆ l₂")
inline("protected List.beq {α : Type} [BEq α] (l₁ l₂ : List α) : Bool", "({l₁} == {l₂})")


@define("List.IsPrefix {α : Type} (l₁ l₂ : List α) : Prop")
def is_prefix(l1: Items, l2: Items) -> bool:
    return l1 == l2[: len(l1)]


@define("List.IsSuffix {α : Type} (l₁ l₂ : List α) : Prop")
def is_suffix(l1: Items, l2: Items) -> bool:
    return len(l1) <= len(l2) and l1 == l2[len(l2) - len(l1) :]


@define("List.IsInfix {α : Type} (l₁ l₂ : List α) : Prop")
def is_infix(l1: Items, l2: Items) -> bool:
    return any(l1 == l2[start : start + len(l1)] for start in range(len(l2) - len(l1) + 1))


@define("List.Sublist {α : Type} (l₁ l₂ : List α) : Prop")
def is_sublist(l1: Items, l2: Items) -> bool:
    rest = iter(l2)
    return all(item in rest for item in l1)


@define("List.Perm {α : Type} (l₁ l₂ : List α) : Prop")
def is_permutation(l1: Items, l2: Items) -> bool:
    return len(l1) == len(l2) and Counter(l1) == Counter(l2)


@define("List.Subperm {α : Type} (l₁ l₂ : List α) : Prop")
def is_part(l1: Items, l2: Items) -> bool:
    return Counter(l1) <= Counter(l2)


@define("List.IsRotated {α : Type} (l₁ l₂ : List α) : Prop")
def is_rotation(l1: Items, l2: Items) -> bool:
    return for_some(range(len(l1) or 1), lambda places: rotate(l1, places) == l2)


for _name, _test in {
    "isPrefixOf": is_prefix,
    "isSuffixOf": is_suffix,
    "isSublist": is_sublist,
    "isPerm": is_permutation,
}.items():
    define(f"List.{_name} {{α : Type}} [BEq α] (l₁ l₂ : List α) : Bool")(_test)


@define("List.Forall₂ {α β : Type} (R : α → β → Prop) (l₁ : List α) (l₂ : List β) : Prop")
def are_related(R: Function, l1: Items, l2: Items) -> bool:
    return len(l1) == len(l2) and _all_related(R, zip(l1, l2, strict=True))


define("List.isEqv {α : Type} (l₁ l₂ : List α) (R : α → α → Bool) : Bool")(are_related)


@define("List.Lex {α : Type} (r : α → α → Prop) (l₁ l₂ : List α) : Prop")
def precedes(r: Function, l1: Items, l2: Items) -> bool:
    for a, b in zip(l1, l2, strict=False):
        if r(a)(b):
            return True
        if a != b:
            return False
    return len(l1) < len(l2)


define(
    "List.lex {α : Type} [BEq α] (l₁ l₂ : List α) "
    "(r : α → α → Bool := fun a b => decide (a < b)) : Bool"
)(precedes)
