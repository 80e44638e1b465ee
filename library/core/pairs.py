"""`Unit`, pairs, dependent pairs and subtypes. A value of a subtype is its underlying value."""

from __future__ import annotations

from ..registry import Matcher, define, export, inline
from ..values import Function, Value

inline("Unit.unit : Unit", "()", matcher=Matcher("True", ()))
export("Unit.unit", "PUnit.unit")

inline(
    "Prod.mk {α β : Type} (fst : α) (snd : β) : α × β",
    "({fst}, {snd})",
    matcher=Matcher("True", ("{0}[0]", "{0}[1]")),
)
inline("Prod.fst {α β : Type} (self : α × β) : α", "{self}[0]")
inline("Prod.snd {α β : Type} (self : α × β) : β", "{self}[1]")
inline("Prod.swap {α β : Type} (p : α × β) : β × α", "{p}[::-1]")

inline(
    "Sigma.mk {α : Type} {β : α → Type} (fst : α) (snd : β fst) : Sigma β",
    "({fst}, {snd})",
    matcher=Matcher("True", ("{0}[0]", "{0}[1]")),
)
inline("Sigma.fst {α : Type} {β : α → Type} (self : Sigma β) : α", "{self}[0]")
inline("Sigma.snd {α : Type} {β : α → Type} (self : Sigma β) : β (Sigma.fst self)", "{self}[1]")

inline(
    "Subtype.mk {α : Type} {p : α → Prop} (val : α) (property : p val) : Subtype p",
    "{val}",
    matcher=Matcher("True", ("{0}", "None")),
)
inline("Subtype.val {α : Type} {p : α → Prop} (self : Subtype p) : α", "{self}")
inline(
    "Subtype.property {α : Type} {p : α → Prop} (self : Subtype p) : p (Subtype.val self)", "None"
)
export("Subtype.property", "Subtype.prop")


@define("Prod.map {α₁ α₂ β₁ β₂ : Type} (f : α₁ → α₂) (g : β₁ → β₂) (p : α₁ × β₁) : α₂ × β₂")
def map_pair(f: Function, g: Function, p: Value) -> Value:
    return f(p[0]), g(p[1])


@define(
    "protected Prod.Lex {α β : Type} (ra : α → α → Prop) (rb : β → β → Prop) (x y : α × β) : Prop"
)
def pair_below(ra: Function, rb: Function, x: Value, y: Value) -> bool:
    return ra(x[0])(y[0]) or (x[0] == y[0] and rb(x[1])(y[1]))
