"""Centres, normality, commutators, index, conjugacy and Sylow subgroups.

Each notion is written once, for a `Group`, which is a type seen through `*` or through `+`.
`_twins` declares it under Mathlib's multiplicative name and its additive one.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from math import lcm

from ..base import LeanType
from ..classes import (
    coercion,
    computed_class,
    declare_class,
    inherit_members,
    instance,
    is_declared,
    rule,
    set_like,
)
from ..core.hierarchy import has_at_least
from ..numbers._factoring import is_prime
from ..registry import alias, define, export
from ..sets.set_type import everything
from ..sets.set_values import LeanSet
from ..traits import Size, Traits, declare_type
from ..values import Function, Undecided, Value
from ..work import spend
from . import _spans as spans
from . import _theories as theories
from ._spans import Closed
from ._theories import ADD_GROUP, GROUP, Theory
from .cosets import cosets
from .element_orders import additive_order_of, order_of
from .subobjects import KINDS, MembersType, SubobjectType

UNITS_PER_PRODUCT = 4


class Group:
    def __init__(self, type: LeanType, theory: Theory = GROUP) -> None:
        self.type, self.theory = type, theory
        self.is_additive = theory.binary == ("add",)
        self.mul = type.add if self.is_additive else type.mul
        self.inv = type.neg if self.is_additive else type.inv

    @property
    def is_commutative(self) -> bool:
        """As far as is known without a search."""
        return is_declared("AddCommMagma" if self.is_additive else "CommMagma", self.type)

    @property
    def subgroups(self) -> SubobjectType:
        return SubobjectType(KINDS["AddSubgroup" if self.is_additive else "Subgroup"], self.type)

    def order(self, g: Value) -> int:
        return (additive_order_of if self.is_additive else order_of)(self.type, g)

    def conjugate(self, g: Value, x: Value) -> Value:
        spend(2 * UNITS_PER_PRODUCT)
        return self.mul(self.mul(g, x), self.inv(g))

    def every(self, holds: Function) -> bool:
        """For a property whose holders form a subgroup, so that generators are enough."""
        if self.type.finite:
            return all(map(holds, theories.generators_of_all(self.type, self.theory)))
        return everything(self.type).every(holds)

    def where(self, holds: Function) -> Closed:
        return spans.closed(self.theory, LeanSet(self.type, holds))

    def span(self, points: Iterable[Value]) -> Closed:
        return spans.span(self.type, self.theory, points)

    def whole(self) -> Closed:
        return spans.whole(self.type, self.theory)

    def center(self) -> Closed:
        if self.is_commutative:
            return self.whole()
        return self.where(lambda z: self.every(lambda g: self.conjugate(g, z) == z))

    def centralizer(self, s: LeanSet) -> Closed:
        if self.is_commutative:
            return self.whole()
        return self.where(lambda g: s.every(lambda x: self.conjugate(g, x) == x))

    def _keeps(self, g: Value, s: LeanSet) -> bool:
        return s.every(lambda x: s.contains(self.conjugate(g, x)))

    def normalizer(self, s: LeanSet) -> Closed:
        if self.is_commutative:
            return self.whole()
        return self.where(lambda g: self._keeps(g, s) and (s.listed or self._keeps(self.inv(g), s)))

    def is_normal(self, H: Closed) -> bool:
        return self.is_commutative or self.every(lambda g: self._keeps(g, H))

    def is_characteristic(self, H: Closed) -> bool:
        T = self.type
        orders = [self.order(x) for x in H.members()]
        # A subgroup that holds every element of the orders that it has is kept by any automorphism.
        if sum(self.order(x) in orders for x in T.values) == len(orders):
            return True
        maps = theories.homomorphisms(T, T, self.theory, injective=True)
        return all(H.contains(f[x]) for f in maps for x in H.members())

    def conjugates(self, points: Iterable[Value]) -> set[Value]:
        if self.is_commutative:
            return set(points)
        found = set(points)
        queue = list(found)
        for x in queue:
            for g in theories.generators_of_all(self.type, self.theory):
                if (other := self.conjugate(g, x)) not in found:
                    found.add(other)
                    queue.append(other)
        return found

    def normal_closure(self, s: LeanSet) -> Closed:
        if self.is_commutative:
            return spans.span_of_set(self.theory, s)
        return self.span(self.conjugates(s.members()))

    def normal_core(self, H: Closed) -> Closed:
        return (
            H if self.is_commutative else self.where(lambda x: self.conjugates([x]) <= H.members())
        )

    def bracket(self, a: Value, b: Value) -> Value:
        return self.mul(self.conjugate(a, b), self.inv(b))

    def commutator(self, H: Closed, K: Closed) -> Closed:
        if self.is_commutative:
            return self.span([])
        return self.span({self.bracket(a, b) for a in H.members() for b in K.members()})

    def series(self, start: Closed, step: Function, steps: int | None = None) -> Closed:
        """The term after so many steps, or the one at which the series stays."""
        taken = 0
        while taken != steps and (following := step(start)) != start:
            start, taken = following, taken + 1
        return start

    def derived(self, steps: int | None = None) -> Closed:
        return self.series(self.whole(), lambda H: self.commutator(H, H), steps)

    def lower_central(self, steps: int | None = None) -> Closed:
        return self.series(self.whole(), lambda H: self.commutator(H, self.whole()), steps)

    def index(self, H: Closed) -> int:
        if self.type.finite:
            return self.type.cardinality() // len(H.members())
        classes = cosets(self.type, self.subgroups, H)
        if H.exceptions() == () or classes.infinite:
            return int(not classes.infinite)
        return classes.cardinality()

    def relative_index(self, H: Closed, K: Closed) -> int:
        return len(K.members()) // sum(map(H.contains, K.members()))

    def is_cyclic(self) -> bool:
        if self.is_additive and self.type.traits.whole:
            return True
        if self.type.head == "Multiplicative" and self.type.args[0].traits.whole:
            return True
        return any(self.order(g) == len(self.type.values) for g in self.type.values)

    def is_simple(self) -> bool:
        size, seen = len(self.type.values), set(self.span([]).members())
        if self.is_commutative:
            return is_prime(size)
        for x in self.type.values:
            if x not in seen:
                seen |= (alike := self.conjugates([x]))
                if len(self.span(alike).members()) < size:
                    return False
        return has_at_least(self.type, 2)

    def exponent(self) -> int:
        return lcm(*map(self.order, self.type.values))

    def is_p_element(self, p: int, g: Value) -> bool:
        """Whether `g ^ p ^ k = 1` for some `k`. Here `p` need not be a prime."""
        order = self.order(g)
        return pow(p, order.bit_length(), order) == 0 if order else p == 0

    def sylow(self, p: int) -> Iterator[frozenset[Value]]:
        points = {g: None for g in self.type.values if self.is_p_element(p, g)}
        if not is_prime(p):
            groups = [H for H in theories.closed_sets(self.type, self.theory) if points.keys() >= H]
            yield from (H for H in groups if not any(H < K for K in groups))
            return
        # A p-subgroup that is not maximal is normalised by a p-element outside it.
        P, used = self.span([]), []
        while more := [*islice((g for g in points if not P.contains(g) and self._keeps(g, P)), 1)]:
            P = self.span(used := used + more)
        found = [P.members()]
        for each in found:
            yield each
            for g in theories.generators_of_all(self.type, self.theory):
                if (other := frozenset(self.conjugate(g, x) for x in each)) not in found:
                    found.append(other)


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
_twins("IsCyclic (G : Type) : Prop", Group.is_cyclic, is_class=True)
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

    def smul(self, scalar: Value, value: Closed, scalar_type: LeanType) -> Closed:
        return self.image(lambda x: Group(self.element).conjugate(scalar, x), value)


declare_type(f"Sylow (p : ℕ) {_OF_G}", SylowType, traits=Traits(Size.WITHIN_PARTS))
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


@define("IsConj {α : Type} [Monoid α] (a b : α) : Prop", undecidable=True)
def is_conjugate(α: LeanType, a: Value, b: Value) -> bool:
    if a == b or Group(α).is_commutative:
        return a == b
    spend(2 * UNITS_PER_PRODUCT * (α.cardinality() if α.finite else 1))
    return everything(α).some(lambda c: α.mul(c, a) == α.mul(b, c) and bool(α.unit_inverse(c)))
