"""`α ⊕ β`. A value is a `Data` with one field."""

from __future__ import annotations

from ..registry import Matcher, define, inline
from ..values import Data, Function, Value


@define(
    "Sum.inl {α β : Type} (val : α) : Sum α β",
    matcher=Matcher("{0}[0] == 'Sum.inl'", ("{0}[1][0]",)),
)
def left(val: Value) -> Data:
    return Data("Sum.inl", (val,))


@define(
    "Sum.inr {α β : Type} (val : β) : Sum α β",
    matcher=Matcher("{0}[0] == 'Sum.inr'", ("{0}[1][0]",)),
)
def right(val: Value) -> Data:
    return Data("Sum.inr", (val,))


@define("Sum.isLeft {α β : Type} (x : Sum α β) : Bool")
def is_left(x: Data) -> bool:
    return x.constructor == "Sum.inl"


define("Sum.isRight {α β : Type} (x : Sum α β) : Bool")(lambda x: not is_left(x))
define("Sum.getLeft? {α β : Type} (x : Sum α β) : Option α")(lambda x: x[1] if is_left(x) else None)
define("Sum.getRight? {α β : Type} (x : Sum α β) : Option β")(
    lambda x: None if is_left(x) else x[1]
)
inline("Sum.getLeft {α β : Type} (ab : Sum α β) (h : Sum.isLeft ab = true) : α", "{ab}[1][0]")
inline("Sum.getRight {α β : Type} (ab : Sum α β) (h : Sum.isRight ab = true) : β", "{ab}[1][0]")


@define("protected Sum.elim {α β γ : Type} (f : α → γ) (g : β → γ) (x : Sum α β) : γ")
def either(f: Function, g: Function, x: Data) -> Value:
    return (f if is_left(x) else g)(x.fields[0])


@define("protected Sum.map {α α' β β' : Type} (f : α → α') (g : β → β') (x : Sum α β) : Sum α' β'")
def map_sum(f: Function, g: Function, x: Data) -> Data:
    return Data(x.constructor, (either(f, g, x),))


@define("Sum.swap {α β : Type} (x : Sum α β) : Sum β α")
def swap_sides(x: Data) -> Data:
    return either(right, left, x)


@define(
    "Sum.LiftRel {α γ β δ : Type} (r : α → γ → Prop) (s : β → δ → Prop) (x : Sum α β) "
    "(y : Sum γ δ) : Prop"
)
def sums_related(r: Function, s: Function, x: Data, y: Data) -> bool:
    return x.constructor == y.constructor and either(r, s, x)(y.fields[0])


@define("Sum.Lex {α β : Type} (r : α → α → Prop) (s : β → β → Prop) (x y : Sum α β) : Prop")
def sum_below(r: Function, s: Function, x: Data, y: Data) -> bool:
    return sums_related(r, s, x, y) if x.constructor == y.constructor else is_left(x)
