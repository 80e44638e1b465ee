"""Recursion along a well-founded relation."""

from __future__ import annotations

from ..registry import alias, define
from ..values import Function, Value
from ..work import spend

_STEP_UNITS = 10


@define(
    "WellFounded.fix {α C : Type} {r : α → α → Prop} (hwf : WellFounded r)"
    " (F : ∀ x : α, (∀ y : α, r y x → C) → C) (x : α) : C"
)
@define(
    "protected Nat.strongRecOn {motive : Type} (x : ℕ)"
    " (F : ∀ n : ℕ, (∀ m < n, motive) → motive) : motive"
)
@define(
    "protected Nat.strongRec {motive : Type} (F : ∀ n : ℕ, (∀ m < n, motive) → motive)"
    " (x : ℕ) : motive"
)
def fixed_point(F: Function, x: Value) -> Value:
    """The results all have one type. Each is computed once, however often the step asks for it."""
    known: dict[Value, Value] = {}

    def at(point: Value) -> Value:
        spend(_STEP_UNITS)
        if point not in known:
            known[point] = F(point)(lambda smaller: lambda _: at(smaller))
        return known[point]

    return at(x)


alias("InvImage {α β : Type} (r : β → β → Prop) (f : α → β) (a b : α) : Prop", "r (f a) (f b)")
