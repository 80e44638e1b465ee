"""Well-founded relations, and recursion along one."""

from __future__ import annotations

from ..base import LeanType
from ..registry import alias, define, export, recognise
from ..values import Function, Value, for_all
from ..work import spend
from .relations import reaches_in_steps

UNITS_PER_STEP = 10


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
        spend(UNITS_PER_STEP)
        if point not in known:
            known[point] = F(point)(lambda smaller: lambda _: at(smaller))
        return known[point]

    return at(x)


alias("InvImage {α β : Type} (r : β → β → Prop) (f : α → β) (a b : α) : Prop", "r (f a) (f b)")

recognise("SizeOf.sizeOf {α : Type} (a : α) : ℕ")
export("SizeOf.sizeOf", "sizeOf")


@define("WellFounded {α : Type} (r : α → α → Prop) : Prop", undecidable=True)
def is_well_founded(α: LeanType, r: Function) -> bool:
    return for_all(α.values, lambda a: not reaches_in_steps(α, r, a, a))
