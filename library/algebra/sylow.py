"""Sylow subgroups."""

from __future__ import annotations

from collections.abc import Iterable

from ..base import LeanType
from ..classes import coercion, inherit_members, rule, set_like
from ..registry import alias
from ..sets.set_values import LeanSet
from ..traits import Size, Traits, declare_type
from ..values import Undecided, Value
from ._group import Group
from ._spans import Closed
from ._subobject_types import KINDS, SubobjectType


class SylowType(SubobjectType):
    def __init__(self, p: int, G: LeanType) -> None:
        super().__init__(KINDS["Subgroup"], G)
        self.head, self.args = "Sylow", (p, G)

    def listing(self) -> Iterable[Value]:
        found = Group(self.element).sylow(self.args[0])
        return (self.of(LeanSet.of(self.element, members)) for members in found)

    def known(self) -> list[Closed]:
        raise Undecided(f"the Sylow subgroups of {self.element} are not known")

    def default(self) -> Value:
        raise Undecided("the default Sylow subgroup is an arbitrary choice")

    def scale(self, scalar: Value, value: Closed, scalar_type: LeanType) -> Closed:
        return self.image(lambda x: Group(self.element).conjugate(scalar, x), value)


declare_type("Sylow (p : ℕ) (G : Type) [Group G]", SylowType, traits=Traits(Size.WITHIN_PARTS))
set_like("Sylow p G", "G")
coercion("Sylow p G", "Subgroup G")
inherit_members("Sylow p G", "CommGroup", source="G")
rule("MulAction G (Sylow p G)")
_P = "{p : ℕ} {G : Type} (P : Sylow p G)"
alias(f"Sylow.toSubgroup {_P} : Subgroup G", "(P : Subgroup G)")
# Lean finds these through the parent structure.
for _name, _type in {
    "Normal": "Prop",
    "Characteristic": "Prop",
    "index": "ℕ",
    "normalizer": "Subgroup G",
    "carrier": "Set G",
}.items():
    alias(f"protected Sylow.{_name} {_P} : {_type}", f"P.toSubgroup.{_name}")
alias(f"protected Sylow.subgroupOf {_P} (K : Subgroup G) : Subgroup K", "P.toSubgroup.subgroupOf K")
