"""The algorithms of group theory, on a type seen through `*` or through `+`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import islice
from math import lcm

from ..base import LeanType
from ..classes import is_declared
from ..core.cardinality import has_at_least
from ..numbers._factoring import is_prime
from ..sets.set_algebra import everything
from ..sets.set_values import LeanSet
from ..values import Function, Value
from ..work import spend
from . import _spans as spans
from . import _theories as theories
from ._spans import Closed
from ._subobject_types import KINDS, SubobjectType
from ._theories import GROUP, Theory
from .cosets import cosets
from .element_orders import additive_order_of, order_of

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
