"""The laws of relations and operations that Lean states as classes, such as `IsTrans α r`."""

from __future__ import annotations

from collections.abc import Callable
from itertools import product

from ..base import LeanType
from ..classes import computed_class
from ..probing import always
from ..values import Function, Value, for_all


def _law(α: LeanType, holds: Callable[..., bool]) -> bool:
    """Whether a law holds for all values of its variables."""
    return always(holds, *[α] * holds.__code__.co_argcount)


_RELATION_LAWS: dict[str, Callable[[Function], Callable[..., bool]]] = {
    "Refl": lambda r: lambda a: r(a)(a),
    "Irrefl": lambda r: lambda a: not r(a)(a),
    "Symm": lambda r: lambda a, b: r(b)(a) or not r(a)(b),
    "Asymm": lambda r: lambda a, b: not (r(a)(b) and r(b)(a)),
    "Antisymm": lambda r: lambda a, b: a == b or not (r(a)(b) and r(b)(a)),
    "Total": lambda r: lambda a, b: r(a)(b) or r(b)(a),
    "Trichotomous": lambda r: lambda a, b: a == b or r(a)(b) or r(b)(a),
    "Trans": lambda r: lambda a, b, c: not (r(a)(b) and r(b)(c)) or r(a)(c),
}
_OPERATION_LAWS: dict[str, Callable[[Function], Callable[..., bool]]] = {
    "Associative": lambda op: lambda a, b, c: op(op(a)(b))(c) == op(a)(op(b)(c)),
    "Commutative": lambda op: lambda a, b: op(a)(b) == op(b)(a),
    "IdempotentOp": lambda op: lambda a: op(a)(a) == a,
}


def _declare_relation_law(name: str) -> None:
    def decide(α: LeanType, r: Function) -> bool:
        return _law(α, _RELATION_LAWS[name](r))

    computed_class(f"Is{name} (α : Type) (r : α → α → Prop) : Prop")(decide)
    if name != "Trans":
        computed_class(f"Std.{name} {{α : Type}} (r : α → α → Prop) : Prop")(decide)


def _declare_order(name: str, laws: str) -> None:
    @computed_class(f"{name} (α : Type) (r : α → α → Prop) : Prop")
    def decide(α: LeanType, r: Function) -> bool:
        return for_all(laws.split(), lambda law: _law(α, _RELATION_LAWS[law](r)))


def _declare_operation_law(name: str) -> None:
    @computed_class(f"Std.{name} {{α : Type}} (op : α → α → α) : Prop")
    def decide(α: LeanType, op: Function) -> bool:
        return _law(α, _OPERATION_LAWS[name](op))


for _name in _RELATION_LAWS:
    _declare_relation_law(_name)
for _name in _OPERATION_LAWS:
    _declare_operation_law(_name)
for _name, _laws in {
    "IsPreorder": "Refl Trans",
    "IsEquiv": "Refl Trans Symm",
    "IsPartialOrder": "Refl Trans Antisymm",
    "IsLinearOrder": "Refl Trans Antisymm Total",
    "IsStrictOrder": "Irrefl Trans",
    "IsStrictTotalOrder": "Irrefl Trans Trichotomous",
}.items():
    _declare_order(_name, _laws)


@computed_class("Std.LawfulLeftIdentity {α β : Type} (op : α → β → β) (o : α) : Prop")
def is_left_identity(β: LeanType, op: Function, o: Value) -> bool:
    return _law(β, lambda a: op(o)(a) == a)


@computed_class("Std.LawfulRightIdentity {α β : Type} (op : α → β → α) (o : β) : Prop")
def is_right_identity(α: LeanType, op: Function, o: Value) -> bool:
    return _law(α, lambda a: op(a)(o) == a)


@computed_class("Std.LawfulIdentity {α : Type} (op : α → α → α) (o : α) : Prop")
def is_identity(α: LeanType, op: Function, o: Value) -> bool:
    return _law(α, lambda a: op(o)(a) == a == op(a)(o))


@computed_class(
    "Trans {α β γ : Type} (r : α → β → Prop) (s : β → γ → Prop) (t : α → γ → Prop) : Type"
)
def composes(α: LeanType, β: LeanType, γ: LeanType, r: Function, s: Function, t: Function) -> bool:
    def holds(case: Value) -> bool:
        a, b, c = case
        return not (r(a)(b) and s(b)(c)) or t(a)(c)

    return for_all(product(α.values, β.values, γ.values), holds)
