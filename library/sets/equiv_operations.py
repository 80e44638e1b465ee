"""Making, inverting and composing bijections and embeddings."""

from __future__ import annotations

from ..base import LeanType
from ..core.types import FinType, SubtypeType
from ..registry import define, inline
from ..values import Fn, Function, Undecided, Value
from .equivs import Bijection, compose, invert
from .finsets import increasing

for _same in (
    "protected Equiv.toFun {α β : Type} (self : Equiv α β) : α → β",
    "protected Equiv.toEmbedding {α β : Type} (self : Equiv α β) : Function.Embedding α β",
    "Function.Embedding.toFun {α β : Type} (self : Function.Embedding α β) : α → β",
    "OrderIso.toEquiv {α β : Type} (self : OrderIso α β) : Equiv α β",
    "OrderIso.toOrderEmbedding {α β : Type} (self : OrderIso α β) : OrderEmbedding α β",
    "OrderEmbedding.toEmbedding {α β : Type} (self : OrderEmbedding α β) : Function.Embedding α β",
):
    inline(_same, "{self}")


@define(
    "Equiv.mk {α β : Type} (toFun : α → β) (invFun : β → α)"
    " (left_inv : ∀ x, invFun (toFun x) = x) (right_inv : ∀ y, toFun (invFun y) = y) : Equiv α β"
)
def make_equiv(α: LeanType, β: LeanType, toFun: Function, invFun: Function) -> Value:
    return Bijection.between(α, β, toFun, invFun)


@define(
    "Function.Embedding.mk {α β : Type} (toFun : α → β) (inj' : Function.Injective toFun)"
    " : Function.Embedding α β"
)
def make_embedding(α: LeanType, toFun: Function) -> Value:
    return Fn(α, toFun)


@define(
    "OrderEmbedding.ofStrictMono {α β : Type} [LinearOrder α] [Preorder β] (f : α → β)"
    " (h : StrictMono f) : OrderEmbedding α β"
)
@define("Equiv.ofBijective {α β : Type} (f : α → β) (hf : Function.Bijective f) : Equiv α β")
def bundle(α: LeanType, f: Function) -> Value:
    return Bijection(α, f)


@define("Fintype.bijInv {α β : Type} {f : α → β} (f_bij : Function.Bijective f) (b : β) : α")
def preimage_of(α: LeanType, f: Function, b: Value) -> Value:
    for a in α.values:
        if f(a) == b:
            return a
    raise Undecided("a function that misses a value is said to be bijective")


@define("protected Equiv.symm {α β : Type} (e : Equiv α β) : Equiv β α")
@define("protected Equiv.invFun {α β : Type} (e : Equiv α β) : β → α")
@define("OrderIso.symm {α β : Type} (e : OrderIso α β) : OrderIso β α")
def symm(α: LeanType, β: LeanType, e: Value) -> Value:
    return invert(α, β, e)


@define("protected Equiv.trans {α β γ : Type} (e₁ : Equiv α β) (e₂ : Equiv β γ) : Equiv α γ")
def trans(α: LeanType, β: LeanType, γ: LeanType, e1: Value, e2: Value) -> Value:
    return compose(α, β, γ, e1, e2)


@define(
    "protected Function.Embedding.trans {α β γ : Type} (f : Function.Embedding α β)"
    " (g : Function.Embedding β γ) : Function.Embedding α γ"
)
def chain_embeddings(α: LeanType, f: Function, g: Function) -> Value:
    return Fn(α, lambda x: g(f(x)))


@define("Function.Embedding.subtype {α : Type} (p : α → Prop) : Function.Embedding (Subtype p) α")
def subtype_embedding(α: LeanType, p: Function) -> Value:
    return Fn(SubtypeType(α, p), lambda x: x)


@define(
    "Finset.orderIsoOfFin {α : Type} [LinearOrder α] (s : Finset α) {k : ℕ} (h : Finset.card s = k)"
    " : OrderIso (Fin k) {x : α // x ∈ s}"
)
@define(
    "Finset.orderEmbOfFin {α : Type} [LinearOrder α] (s : Finset α) {k : ℕ} (h : Finset.card s = k)"
    " : OrderEmbedding (Fin k) α"
)
def enumerate_in_order(α: LeanType, s: frozenset[Value], k: int) -> Value:
    if k != len(s):
        raise Undecided(f"a set of {len(s)} members is said to have {k}")
    members = increasing(α, s)
    listing = Bijection.of_table(FinType(k), members)
    listing.inverse = Bijection(SubtypeType(α, s.__contains__, members), members.index)
    return listing
