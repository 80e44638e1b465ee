"""Subgroups, subrings, submodules and their kin: the types, their lattices, images and preimages.

Each kind is a row of `KINDS`, and a value is the set of its members. What is particular to groups,
rings or modules is in the preludes beside this file.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from ..base import LeanType
from ..classes import inherit_members, instance, rule, set_like
from ..core.types import ProdType
from ..registry import alias, define, internal
from ..sets.set_values import LeanSet
from ..traits import Equality, Size, Traits, declare_type
from ..values import Fn, Undecided, Value
from . import _spans as spans
from ._spans import Closed
from ._subobject_types import KINDS, Kind, MembersType, SubobjectType

declare_type("SetLike.Members {α S : Type} (s : S)", MembersType, traits=Traits(Size.WITHIN_PARTS))


def _declare(kind: Kind) -> None:
    name, here, there = kind.name, kind.at("M"), kind.at("N")
    ring = "{R : Type} " * kind.has_scalars
    one = f"{ring}{{M : Type}} {kind.needs}"
    two = f"{ring}{{M N : Type}} {kind.needs}"

    def type_of(M: LeanType, R: LeanType | None = None) -> SubobjectType:
        return SubobjectType(kind, M, R)

    def meaning(declaration: str, function: Callable[..., Value]) -> None:
        """`function` takes the scalars or None, and then every other argument."""
        whole = function if kind.has_scalars else partial(function, None)
        define(declaration, positional=True, undecidable=True)(lambda *args: whole(*args))

    declare_type(
        f"{name} ({'R ' * kind.has_scalars}M : Type) {kind.needs}",
        lambda *args: type_of(*reversed(args)),
        traits=Traits(Size.WITHIN_PARTS, inhabited=True, equality=Equality.INEXACT),
    )
    set_like(here, "M")
    instance(here, "CompleteLattice")
    inherit_members(here, kind.inherits, source="M")
    meaning(
        f"{name}.mk {one} (carrier : Set M) (closed : True) : {here}",
        lambda R, M, carrier, _: type_of(M, R).of(carrier),
    )
    meaning(
        f"{name}.copy {one} (S : {here}) (s : Set M) (hs : True) : {here}",
        lambda R, M, S, s, _: S,
    )
    alias(f"{name}.carrier {one} (S : {here}) : Set M", "(S : Set M)")
    adjoin = "Algebra" if name == "Subalgebra" else name
    meaning(
        f"{adjoin}.{kind.closure} {'(R : Type) ' * kind.has_scalars}{{M : Type}} {kind.needs}"
        f" (s : Set M) : {here}",
        lambda R, M, s: spans.span_of_set(type_of(M, R).theory, s),
    )
    hom = kind.at("M N", kind.hom)
    meaning(
        f"{name}.map {two} (f : {hom}) (S : {here}) : {there}",
        lambda R, M, N, f, S: type_of(N, R).image(f, S),
    )
    meaning(
        f"{name}.comap {two} (f : {hom}) (S : {there}) : {here}",
        lambda R, M, N, f, S: spans.preimage(M, N, f, S),
    )
    meaning(
        f"{name}.prod {two} (S : {here}) (T : {there}) : {kind.at('(M × N)')}",
        lambda R, M, N, S, T: type_of(ProdType(M, N), R).of(_pairs(M, N, S, T)),
    )
    meaning(
        f"protected {name}.{'val' if kind.closure == 'adjoin' else 'subtype'} {one} (S : {here})"
        f" : {kind.at('S M', kind.hom)}",
        lambda R, M, S: Fn(MembersType(M, type_of(M, R), S), lambda x: x),
    )
    meaning(
        f"{name}.inclusion {one} {{S T : {here}}} (h : S ≤ T) : {kind.at('S T', kind.hom)}",
        lambda R, M, S, T, _: Fn(MembersType(M, type_of(M, R), S), lambda x: x),
    )
    meaning(f"{name}.FG {one} (S : {here}) : Prop", lambda R, M, S: _is_finitely_generated(S))
    for weaker in map(KINDS.__getitem__, kind.weaker.split()):
        alias(
            f"{name}.to{weaker.name} {one} (S : {here}) : {weaker.at('M')}",
            f"{weaker.name}.mk (S : Set M) trivial",
        )


def _pairs(M: LeanType, N: LeanType, S: LeanSet, T: LeanSet) -> LeanSet:
    return LeanSet(ProdType(M, N), lambda pair: S.contains(pair[0]) and T.contains(pair[1]))


def _is_finitely_generated(S: Closed) -> bool:
    if S.spanning() is None:
        raise Undecided("no finite set of generators is known")
    return True


for _kind in KINDS.values():
    _declare(_kind)

instance("Submodule R M", "AddCommMonoid")
instance("Submodule R A", "Semiring", given="Algebra R A")
instance("Submodule R A", "CommSemiring", given="Algebra R A, CommSemiring A")
instance("Submodule R R", "Mul One NatPow")
rule("SMul (Submodule R R) (Submodule R M)")
rule("Module R (Members (Submodule R M))")
rule("Algebra R (Members (Subalgebra R A))")
rule("Algebra R (Members (IntermediateField R A))")
rule("SMul (MulEquiv G G) (Subgroup G)")
for _name in ("Submonoid M", "Subgroup M", "Subsemiring M", "Subring M", "Subfield M"):
    for _action in ("SMul", "MulAction", "DistribMulAction"):
        rule(f"{_action} (Members ({_name})) X", given=f"{_action} M X")
for _name in (
    "Subsemiring M",
    "Subring M",
    "Subfield M",
    "Subalgebra R M",
    "IntermediateField R M",
):
    rule(f"Module (Members ({_name})) X", given="Module M X")
    rule(f"Algebra (Members ({_name})) X", given="Algebra M X")
for _name in ("AddSubmonoid M", "AddSubgroup M"):
    rule(f"AddAction (Members ({_name})) X", given="AddAction M X")
internal("SetLike.Members")
