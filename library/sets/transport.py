"""Bijections that are built from other bijections."""

from __future__ import annotations

from ..base import LeanType
from ..core.types import FinType, ProdType, SubtypeType, SumType
from ..registry import alias, define
from ..values import Data, Function, Value
from .equivs import Bijection, EquivType, compose, invert, swap


@define(
    "Equiv.equivCongr {α β γ δ : Type} (ab : Equiv α β) (cd : Equiv γ δ)"
    " : Equiv (Equiv α γ) (Equiv β δ)"
)
def conjugation(α: LeanType, β: LeanType, γ: LeanType, δ: LeanType, ab: Value, cd: Value) -> Value:
    def forward(e: Value) -> Value:
        return compose(β, γ, δ, compose(β, α, γ, invert(α, β, ab), e), cd)

    def backward(e: Value) -> Value:
        return compose(α, δ, γ, compose(α, β, δ, ab, e), invert(γ, δ, cd))

    return Bijection.between(EquivType(α, γ), EquivType(β, δ), forward, backward)


alias(
    "Equiv.permCongr {α β : Type} (e : Equiv α β) : Equiv (Equiv.Perm α) (Equiv.Perm β)",
    "Equiv.equivCongr e e",
)


@define("Equiv.prodCongr {α β γ δ : Type} (e : Equiv α β) (f : Equiv γ δ) : Equiv (α × γ) (β × δ)")
def on_pairs(α: LeanType, β: LeanType, γ: LeanType, δ: LeanType, e: Value, f: Value) -> Value:
    return Bijection.between(
        ProdType(α, γ),
        ProdType(β, δ),
        lambda pair: (e(pair[0]), f(pair[1])),
        lambda pair: (invert(α, β, e)(pair[0]), invert(γ, δ, f)(pair[1])),
    )


@define(
    "Equiv.sumCongr {α β γ δ : Type} (e : Equiv α β) (f : Equiv γ δ) : Equiv (Sum α γ) (Sum β δ)"
)
def on_sums(α: LeanType, γ: LeanType, e: Function, f: Function) -> Value:
    def forward(x: Data) -> Data:
        return Data(x.constructor, ((e if x.constructor == "Sum.inl" else f)(*x.fields),))

    return Bijection(SumType(α, γ), forward)


alias(
    "Equiv.Perm.sumCongr {α β : Type} (e : Equiv.Perm α) (f : Equiv.Perm β) : Equiv.Perm (Sum α β)",
    "Equiv.sumCongr e f",
)


@define(
    "Equiv.Perm.subtypePerm {α : Type} {p : α → Prop} (f : Equiv.Perm α)"
    " (h : ∀ x, p (f x) ↔ p x) : Equiv.Perm (Subtype p)"
)
def restrict(α: LeanType, p: Function, f: Function) -> Value:
    return Bijection(SubtypeType(α, p), f)


@define(
    "Equiv.Perm.ofSubtype {α : Type} {p : α → Prop} (f : Equiv.Perm (Subtype p)) : Equiv.Perm α"
)
def extend(α: LeanType, p: Function, f: Function) -> Value:
    return Bijection(α, lambda x: f(x) if p(x) else x)


@define(
    "Equiv.Perm.decomposeFin {n : ℕ}"
    " : Equiv (Equiv.Perm (Fin (n + 1))) (Fin (n + 1) × Equiv.Perm (Fin n))"
)
def split_first_image(n: int) -> Value:
    small, large = FinType(n), FinType(n + 1)

    def forward(σ: Function) -> Value:
        back = swap(large, 0, σ(0))
        return σ(0), Bijection.of_table(small, (back(σ(x + 1)) - 1 for x in range(n)))

    def backward(pair: Value) -> Value:
        first, rest = pair
        shifted = (0, *(rest(x) + 1 for x in range(n)))
        return Bijection.of_table(large, map(swap(large, 0, first), shifted))

    pairs = ProdType(large, EquivType(small, small))
    return Bijection.between(EquivType(large, large), pairs, forward, backward)
