"""Options. `none` is None and `some a` is `(a,)`, so only `some` is truthy."""

from __future__ import annotations

from ..base import LeanType
from ..registry import Matcher, define, export, inline
from ..values import Function, Value
from ._proofs import filled

inline("Option.none {α : Type} : Option α", "None", matcher=Matcher("{0} is None", ()))
inline(
    "Option.some {α : Type} (val : α) : Option α",
    "({val},)",
    matcher=Matcher("{0} is not None", ("{0}[0]",)),
)
export("Option.none", "none")
export("Option.some", "some")

inline("Option.isSome {α : Type} (o : Option α) : Bool", "({o} is not None)")
inline("Option.isNone {α : Type} (o : Option α) : Bool", "({o} is None)")
inline("Option.isEqSome {α : Type} [BEq α] (o : Option α) (a : α) : Bool", "({o} == ({a},))")
define("Option.get {α : Type} (o : Option α) (h : Option.isSome o = true) : α")(
    lambda o: filled(o)[0]
)
inline("Option.getD {α : Type} (opt : Option α) (dflt : α) : α", "({opt} or ({dflt},))[0]")
inline("Option.or {α : Type} (a b : Option α) : Option α", "({a} or {b})")
inline(
    "protected Option.orElse {α : Type} (a : Option α) (b : Unit → Option α) : Option α",
    "({a} or {b}(()))",
)
inline("Option.toList {α : Type} (o : Option α) : List α", "({o} or ())")
inline("Option.toArray {α : Type} (o : Option α) : Array α", "({o} or ())")
inline("Option.attach {α : Type} (xs : Option α) : Option {x : α // xs = some x}", "{xs}")
inline(
    "Option.attachWith {α : Type} (xs : Option α) (P : α → Prop) "
    "(H : ∀ x : α, xs = some x → P x) : Option {x : α // P x}",
    "{xs}",
)
inline("Option.unattach {α : Type} {p : α → Prop} (o : Option {x : α // p x}) : Option α", "{o}")
define("Option.join {α : Type} (x : Option (Option α)) : Option α")(lambda x: x and x[0])


@define("Option.get! {α : Type} [Inhabited α] (o : Option α) : α")
def get_or_default(α: LeanType, o: Value) -> Value:
    return o[0] if o else α.default()


define("Option.iget {α : Type} [Inhabited α] (o : Option α) : α")(get_or_default)


@define("protected Option.map {α β : Type} (f : α → β) (o : Option α) : Option β")
def map_option(f: Function, o: Value) -> Value:
    return o and (f(o[0]),)


@define("Option.map₂ {α β γ : Type} (f : α → β → γ) (a : Option α) (b : Option β) : Option γ")
def map_both(f: Function, a: Value, b: Value) -> Value:
    return a and b and (f(a[0])(b[0]),)


@define("protected Option.bind {α β : Type} (o : Option α) (f : α → Option β) : Option β")
def bind(o: Value, f: Function) -> Value:
    return o and f(o[0])


@define("protected Option.elim {α β : Type} (o : Option α) (b : β) (f : α → β) : β")
def eliminate(o: Value, b: Value, f: Function) -> Value:
    return f(o[0]) if o else b


@define("protected Option.filter {α : Type} (p : α → Bool) (o : Option α) : Option α")
def keep_if(p: Function, o: Value) -> Value:
    return o if o and p(o[0]) else None


@define("protected Option.all {α : Type} (p : α → Bool) (o : Option α) : Bool")
def holds_if_some(p: Function, o: Value) -> bool:
    return o is None or p(o[0])


@define("protected Option.any {α : Type} (p : α → Bool) (o : Option α) : Bool")
def is_some_and(p: Function, o: Value) -> bool:
    return o is not None and p(o[0])


@define("Option.guard {α : Type} (p : α → Bool) (a : α) : Option α")
def guard(p: Function, a: Value) -> Value:
    return (a,) if p(a) else None


@define("Option.merge {α : Type} (fn : α → α → α) (a b : Option α) : Option α")
def merge(fn: Function, a: Value, b: Value) -> Value:
    return (fn(a[0])(b[0]),) if a and b else a or b


@define("Option.pbind {α β : Type} (o : Option α) (f : (a : α) → o = some a → Option β) : Option β")
def bind_with_proof(o: Value, f: Function) -> Value:
    return o and f(o[0])(None)


@define("Option.pelim {α β : Type} (o : Option α) (b : β) (f : (a : α) → o = some a → β) : β")
def eliminate_with_proof(o: Value, b: Value, f: Function) -> Value:
    return f(o[0])(None) if o else b


@define("Option.pfilter {α : Type} (o : Option α) (p : (a : α) → o = some a → Bool) : Option α")
def keep_with_proof(o: Value, p: Function) -> Value:
    return o if o and p(o[0])(None) else None


@define(
    "Option.pmap {α β : Type} {p : α → Prop} (f : (a : α) → p a → β) (o : Option α) "
    "(H : ∀ a : α, o = some a → p a) : Option β"
)
def map_with_proof(f: Function, o: Value) -> Value:
    return o and (f(o[0])(None),)


@define("Option.Rel {α β : Type} (r : α → β → Prop) (a : Option α) (b : Option β) : Prop")
def options_related(r: Function, a: Value, b: Value) -> bool:
    return r(a[0])(b[0]) if a and b else a is b


@define("protected Option.lt {α β : Type} (r : α → β → Prop) (a : Option α) (b : Option β) : Prop")
def option_below(r: Function, a: Value, b: Value) -> bool:
    return r(a[0])(b[0]) if a and b else b is not None
