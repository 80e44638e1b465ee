"""Successors and disjointness. `orders.lean` has monotone functions, bounds and extremes."""

from __future__ import annotations

from ..base import LeanType
from ..registry import define
from ..values import Unsupported, Value


@define("Order.succ {α : Type} [Preorder α] [SuccOrder α] (a : α) : α")
def successor(α: LeanType, a: Value) -> Value:
    return _integers(α).add(a, 1)


@define("Order.pred {α : Type} [Preorder α] [PredOrder α] (a : α) : α")
def predecessor(α: LeanType, a: Value) -> Value:
    return _integers(α).sub(a, 1)


def _integers(α: LeanType) -> LeanType:
    if not α.traits.euclidean:
        raise Unsupported(f"successors in {α}")
    return α


@define("Disjoint {α : Type} [PartialOrder α] [Bot α] (a b : α) : Prop", undecidable=True)
def disjoint(α: LeanType, a: Value, b: Value) -> bool:
    return α.disjoint(a, b)


@define("symmDiff {α : Type} [Max α] [SDiff α] (a b : α) : α")
def symmetric_difference(α: LeanType, a: Value, b: Value) -> Value:
    return α.max(α.sdiff(a, b), α.sdiff(b, a))
