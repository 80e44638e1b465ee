"""Centres, normality, commutators, index and conjugacy.

Each notion is written once, for a `Group`, which is a type seen through `*` or through `+`.
`_twins` declares it under Mathlib's multiplicative name and its additive one.
"""

from __future__ import annotations

import re
from collections.abc import Callable

from ..base import LeanType
from ..classes import computed_class, declare_class, instance, rule
from ..registry import alias, define, export
from ..sets.set_algebra import everything
from ..values import Value
from ..work import spend
from ._group import UNITS_PER_PRODUCT, Group
from ._subobject_types import MembersType, SubobjectType
from ._theories import ADD_GROUP, GROUP, Theory

_ADDITIVE = {
    "Group": "AddGroup",
    "Subgroup": "AddSubgroup",
    "Monoid": "AddMonoid",
    "IsCyclic": "IsAddCyclic",
    "IsSimpleGroup": "IsSimpleAddGroup",
    "zpowers": "zmultiples",
    "subgroupOf": "addSubgroupOf",
}


def _twins(declaration: str, meaning: Callable[..., Value], *, is_class: bool = False) -> None:
    """`meaning` takes the `Group`, and then the other arguments. The type comes first."""
    additive = re.sub(r"\w+", lambda word: _ADDITIVE.get(word[0], word[0]), declaration)
    for text, theory in ((declaration, GROUP), (additive, ADD_GROUP)):

        def call(G: LeanType, *args: Value, theory: Theory = theory) -> Value:
            return meaning(Group(G, theory), *args)

        if is_class:
            computed_class(text, positional=True)(call)
        else:
            define(text, undecidable=True, positional=True)(call)


_G, _OF_G = "{G : Type} [Group G]", "(G : Type) [Group G]"

_twins(f"Subgroup.center {_OF_G} : Subgroup G", Group.center)
_twins(f"Subgroup.centralizer {_G} (s : Set G) : Subgroup G", Group.centralizer)
_twins(f"Subgroup.normalizer {_G} (S : Set G) : Subgroup G", Group.normalizer)
_twins(f"Subgroup.normalClosure {_G} (s : Set G) : Subgroup G", Group.normal_closure)
_twins(f"Subgroup.normalCore {_G} (H : Subgroup G) : Subgroup G", Group.normal_core)
_twins(f"Subgroup.zpowers {_G} (g : G) : Subgroup G", lambda G, g: G.span([g]))
_twins(f"Subgroup.index {_G} (H : Subgroup G) : ℕ", Group.index)
_twins(f"Subgroup.relIndex {_G} (H K : Subgroup G) : ℕ", Group.relative_index)
_twins(
    f"Subgroup.subgroupOf {_G} (H K : Subgroup G) : Subgroup K",
    lambda G, H, K: Group(MembersType(G.type, G.subgroups, K), G.theory).where(H.contains),
)
_twins("Monoid.exponent (G : Type) [Monoid G] : ℕ", Group.exponent)
_twins(f"Subgroup.Normal {_G} (H : Subgroup G) : Prop", Group.is_normal, is_class=True)
_twins(
    f"Subgroup.Characteristic {_G} (H : Subgroup G) : Prop", Group.is_characteristic, is_class=True
)
_twins(
    f"Subgroup.FiniteIndex {_G} (H : Subgroup G) : Prop", lambda G, H: G.index(H) > 0, is_class=True
)
_twins("IsCyclic (G : Type) [Operations G] : Prop", Group.is_cyclic, is_class=True)
_twins(f"IsSimpleGroup {_OF_G} : Prop", Group.is_simple, is_class=True)
export("Subgroup.relIndex", "Subgroup.relindex")
export("AddSubgroup.relIndex", "AddSubgroup.relindex")


@define("Bracket.bracket {G : Type} [Bracket G] (a b : G) : G", undecidable=True)
def bracket(G: LeanType, a: Value, b: Value) -> Value:
    if isinstance(G, SubobjectType):
        return Group(G.element).commutator(a, b)
    return Group(G).bracket(a, b)


declare_class("Bracket")
rule("Bracket G", given="Group G")
instance("Subgroup G", "Bracket")
alias(f"commutator {_OF_G} : Subgroup G", "derivedSeries G 1")
define(f"derivedSeries {_OF_G} (n : ℕ) : Subgroup G", undecidable=True)(
    lambda G, n: Group(G).derived(n)
)


@computed_class(f"IsSolvable {_OF_G} : Prop")
def is_solvable(G: LeanType) -> bool:
    return Group(G).is_commutative or len(Group(G).derived().members()) == 1


@computed_class(f"Group.IsNilpotent {_OF_G} : Prop")
def is_nilpotent(G: LeanType) -> bool:
    return Group(G).is_commutative or len(Group(G).lower_central().members()) == 1


@define(f"IsPGroup (p : ℕ) {_OF_G} : Prop", undecidable=True)
def is_p_group(p: int, G: LeanType) -> bool:
    return everything(G).every(lambda g: Group(G).is_p_element(p, g))


@define("IsConj {α : Type} [Monoid α] (a b : α) : Prop", undecidable=True)
def is_conjugate(α: LeanType, a: Value, b: Value) -> bool:
    if a == b or Group(α).is_commutative:
        return a == b
    spend(2 * UNITS_PER_PRODUCT * (α.cardinality() if α.finite else 1))
    return everything(α).some(lambda c: α.mul(c, a) == α.mul(b, c) and bool(α.unit_inverse(c)))
