"""The vocabulary of limits. It is read, so that a statement can say what it cannot be run for."""

from __future__ import annotations

from ..registry import recognise

for _declaration in (
    "Filter (α : Type) : Type",
    "Filter.atTop {α : Type} [Preorder α] : Filter α",
    "Filter.atBot {α : Type} [Preorder α] : Filter α",
    "Filter.cofinite {α : Type} : Filter α",
    "Filter.Tendsto {α β : Type} (f : α → β) (l₁ : Filter α) (l₂ : Filter β) : Prop",
    "protected Filter.Eventually {α : Type} (p : α → Prop) (f : Filter α) : Prop",
    "protected Filter.Frequently {α : Type} (p : α → Prop) (f : Filter α) : Prop",
    "Filter.limsup {α β : Type} (u : β → α) (f : Filter β) : α",
    "Filter.liminf {α β : Type} (u : β → α) (f : Filter β) : α",
    "nhds {X : Type} (x : X) : Filter X",
    "Summable {α β : Type} [AddCommMonoid α] (f : β → α) : Prop",
    "HasSum {α β : Type} [AddCommMonoid α] (f : β → α) (a : α) : Prop",
):
    recognise(_declaration)
