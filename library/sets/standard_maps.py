"""Mathlib's named bijections and embeddings: between sizes of `Fin`, and translations."""

from __future__ import annotations

from ..base import LeanType
from ..core.types import FinType, ProdType, SumType
from ..registry import define
from ..values import Fn, Undecided, Value
from .equivs import Bijection, identity


@define("finCongr {n m : ℕ} (eq : n = m) : Equiv (Fin n) (Fin m)")
def retype(n: int, m: int) -> Value:
    if n != m:
        raise Undecided(f"{n} is said to equal {m}")
    return identity(FinType(n))


@define("Fin.valEmbedding {n : ℕ} : Function.Embedding (Fin n) ℕ")
@define("Fin.castSuccEmb {n : ℕ} : Function.Embedding (Fin n) (Fin (n + 1))")
@define("Fin.castLEEmb {n m : ℕ} (h : n ≤ m) : Function.Embedding (Fin n) (Fin m)")
def inclusion(n: int) -> Value:
    return Fn(FinType(n), lambda i: i)


@define("Fin.succEmb (n : ℕ) : Function.Embedding (Fin n) (Fin (n + 1))")
def successor_embedding(n: int) -> Value:
    return Fn(FinType(n), lambda i: i + 1)


@define("finSuccEquiv (n : ℕ) : Equiv (Fin (n + 1)) (Option (Fin n))")
def split_off_zero(n: int) -> Value:
    return Bijection.of_table(FinType(n + 1), (None, *((i,) for i in range(n))))


@define("finProdFinEquiv {m n : ℕ} : Equiv (Fin m × Fin n) (Fin (m * n))")
def flatten_pair(m: int, n: int) -> Value:
    return Bijection(ProdType(FinType(m), FinType(n)), lambda pair: pair[1] + n * pair[0])


@define("Equiv.prodComm (α β : Type) : Equiv (α × β) (β × α)")
def swap_components(α: LeanType, β: LeanType) -> Value:
    return Bijection.between(ProdType(α, β), ProdType(β, α), lambda p: p[::-1], lambda p: p[::-1])


@define("protected Equiv.addLeft {G : Type} [AddGroup G] (a : G) : Equiv.Perm G")
def add_left(G: LeanType, a: Value) -> Value:
    return Bijection.between(G, G, lambda x: G.add(a, x), lambda x: G.add(G.neg(a), x))


@define("protected Equiv.addRight {G : Type} [AddGroup G] (a : G) : Equiv.Perm G")
def add_right(G: LeanType, a: Value) -> Value:
    return Bijection.between(G, G, lambda x: G.add(x, a), lambda x: G.sub(x, a))


@define("protected Equiv.subRight {G : Type} [AddGroup G] (a : G) : Equiv.Perm G")
def subtract(G: LeanType, a: Value) -> Value:
    return add_right(G, G.neg(a))


@define("protected Equiv.subLeft {G : Type} [AddGroup G] (a : G) : Equiv.Perm G")
def subtract_from(G: LeanType, a: Value) -> Value:
    return Bijection.between(G, G, lambda x: G.sub(a, x), lambda x: G.add(G.neg(x), a))


@define("protected Equiv.neg (G : Type) [InvolutiveNeg G] : Equiv.Perm G")
def negation(G: LeanType) -> Value:
    return Bijection.between(G, G, G.neg, G.neg)


@define("addLeftEmbedding {G : Type} [Add G] (g : G) : Function.Embedding G G")
def add_left_embedding(G: LeanType, g: Value) -> Value:
    return Fn(G, lambda x: G.add(g, x))


@define("addRightEmbedding {G : Type} [Add G] (g : G) : Function.Embedding G G")
def add_right_embedding(G: LeanType, g: Value) -> Value:
    return Fn(G, lambda x: G.add(x, g))


@define("finSumFinEquiv {m n : ℕ} : Equiv (Sum (Fin m) (Fin n)) (Fin (m + n))")
def side_by_side(m: int, n: int) -> Value:
    return Bijection.of_table(SumType(FinType(m), FinType(n)), range(m + n))


@define("protected Equiv.mulLeft {G : Type} [Group G] (a : G) : Equiv.Perm G")
@define("protected Equiv.mulLeft₀ {G : Type} [GroupWithZero G] (a : G) (ha : a ≠ 0) : Equiv.Perm G")
def multiply_left(G: LeanType, a: Value) -> Value:
    return Bijection.between(G, G, lambda x: G.mul(a, x), lambda x: G.mul(G.inv(a), x))


@define("Fintype.equivFin (α : Type) : Equiv α (Fin (Fintype.card α))", undecidable=True)
def numbering(α: LeanType) -> Value:
    if α.cardinality() > 1:
        raise Undecided("`Fintype.equivFin` is an arbitrary choice")
    return Bijection.of_table(α, range(α.cardinality()))
