"""Homomorphisms and isomorphisms of every kind, and linear maps. A value is a function."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from ..classes import coercion, fun_like, instance, rule
from ..core.types import INT, NAT, RAT
from ..registry import alias, define, export
from ..sets.equivs import Bijection, compose, identity, invert
from ..traits import Size, Traits, declare_type
from ..values import Value
from ._hom_types import KINDS, HomType, Kind, embedding


def _declare(kind: Kind) -> None:
    name, here = kind.name, kind.at("M", "N")
    ring = "{R : Type} " * kind.has_scalars
    two = f"{ring}{{M N : Type}}"

    def meaning(declaration: str, function: Callable[..., Value]) -> None:
        """`function` takes a maker of such types from a source and a target, and the arguments."""

        def call(*args: Value) -> Value:
            scalars = args[: kind.has_scalars]
            return function(partial(HomType, kind, *scalars), *args[len(scalars) :])

        define(declaration, positional=True)(call)

    declare_type(
        f"{name} ({'R ' * kind.has_scalars}M N : Type) [Operations M] [Operations N]",
        lambda *types: HomType(kind, *types),
        traits=Traits(Size.WITHIN_PARTS, callable=True),
    )
    weaker = {each: KINDS[each].at("M", "N") for each in kind.weaker.split()}
    weaker |= {"Equiv": "Equiv M N"} if kind.is_bijective else {}
    fun_like(here, "M → N", weakens=", ".join(weaker.values()))
    for each, type in {**weaker, "Fun": "M → N"}.items():
        alias(f"{name}.to{each} {two} (f : {here}) : {type}", f"(f : {type})")
    three = f"{ring}{{M N P : Type}}"
    first, second, both = kind.at("M", "N"), kind.at("N", "P"), kind.at("M", "P")
    # Lean writes `LinearMap.id` and `AlgEquiv.refl`, but `MonoidHom.id M` and `AlgHom.id R M`.
    types = "R M" if kind.has_scalars else "M"
    types = f"{{{types} : Type}}" if name in ("LinearMap", "AlgEquiv") else f"({types} : Type)"
    same = f"{name}.{'refl' if kind.is_bijective else 'id'} {types} : {kind.at('M', 'M')}"
    same = f"protected {same}" if name == "AlgHom" else same
    if not kind.is_bijective:
        meaning(same, lambda make, M: make(M, M).map(lambda x: x))
        meaning(
            f"{name}.mk {two} (toFun : M → N) (laws : True) : {here}",
            lambda make, M, N, toFun, _: make(M, N).map(toFun),
        )
        meaning(
            f"{name}.comp {three} (g : {second}) (f : {first}) : {both}",
            lambda make, M, N, P, g, f: make(M, P).map(lambda x: g(f(x))),
        )
        return
    meaning(same, lambda make, M: identity(M))
    meaning(
        f"{name}.mk {two} (toFun : M → N) (invFun : N → M) (laws : True) : {here}",
        lambda make, M, N, toFun, invFun, _: Bijection.between(M, N, toFun, invFun),
    )
    meaning(
        f"{name}.symm {two} (e : {here}) : {kind.at('N', 'M')}",
        lambda make, M, N, e: invert(M, N, e),
    )
    meaning(f"{name}.invFun {two} (e : {here}) : N → M", lambda make, M, N, e: invert(M, N, e))
    meaning(
        f"{name}.trans {three} (f : {first}) (g : {second}) : {both}",
        lambda make, M, N, P, f, g: compose(M, N, P, f, g),
    )


for _kind in KINDS.values():
    _declare(_kind)

# Mathlib bundles maps such as `Polynomial.C`, which are plain functions here.
coercion("α → β", "RingHom α β")

instance("MonoidHom M N", "One")
instance("AddMonoidHom M N", "Zero")
for _class in ("CommMonoid", "CommGroup"):
    instance("MonoidHom M N", _class, given=f"{_class} N")
    instance("AddMonoidHom M N", f"Add{_class}", given=f"Add{_class} N")
    instance("LinearMap R M N", f"Add{_class}", given=f"Add{_class} N")
instance("LinearMap R M M", "Semiring")
instance("LinearMap R M M", "Ring", given="AddCommGroup M")
rule("Module S (LinearMap R M N)", given="Module S N")
rule("Algebra R (LinearMap R M M)", given="CommSemiring R")
for _maps in ("RingHom M M", "AlgHom R M M"):
    instance(_maps, "Monoid")
for _maps in ("MulEquiv M M", "RingEquiv M M", "LinearEquiv R M M", "AlgEquiv R M M"):
    instance(_maps, "Group")
for _maps in ("Equiv M M", "MulEquiv M M", "RingEquiv M M", "LinearEquiv R M M", "AlgEquiv R M M"):
    rule(f"MulAction ({_maps}) M")

rule("Algebra Nat α", given="Semiring α")
rule("Algebra Int α", given="Ring α")
rule("Algebra Rat α", given="DivisionRing α, CharZero α")
rule("Algebra R (Prod A B)", given="Algebra R A, Algebra R B")
rule("Algebra R (ι → A)", given="Algebra R A")
rule("Algebra R (Matrix n n A)", given="Algebra R A")
for _class in ("MulAction", "DistribMulAction", "Module"):
    rule(f"{_class} R (Prod M N)", given=f"{_class} R M, {_class} R N")
    for _type in ("ι → M", "Matrix m n M", "Polynomial M"):
        rule(f"{_class} R ({_type})", given=f"{_class} R M")

define("Nat.castRingHom (α : Type) [Semiring α] : RingHom ℕ α")(lambda α: embedding(NAT, α))
define("Int.castRingHom (α : Type) [Ring α] : RingHom ℤ α")(lambda α: embedding(INT, α))
define("Rat.castHom (α : Type) [DivisionRing α] : RingHom ℚ α")(lambda α: embedding(RAT, α))
define("Algebra.algebraMap (R A : Type) [Algebra R A] : RingHom R A")(lambda R, A: embedding(R, A))
export("Algebra.algebraMap", "algebraMap")
