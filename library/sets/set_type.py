"""The type `Set α`: its operations, and the sets that are tried for a variable."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from itertools import count
from random import Random

from .. import kleene
from ..base import LeanType
from ..classes import SET_LIKE, coercion, container, function_coercion, instance
from ..traits import Collection, Equality, Size, Traits, declare_type
from ..values import Fn, Function, Undecided, Value, for_some
from ..work import counted
from .finset_type import FinsetType, Pointwise, declare_pointwise, show_members
from .intervals import intervals_of_size
from .set_algebra import both, complement, everything, image, image2, intersection, union
from .set_values import LeanSet, Pattern

MEMBERS_SHOWN = 8
"""How much is printed of a set that cannot be listed."""


class SetType(Pointwise):
    head = "Set"

    def __init__(self, element: LeanType) -> None:
        super().__init__(element)
        self._finsets = FinsetType(element)

    @property
    def listable(self) -> bool:
        return self.finite

    def _of(self, members: Iterable[Value]) -> LeanSet:
        return LeanSet.of(self.element, members)

    def tier(self, size: int) -> Iterable[Value]:
        """The finite sets; in an infinite type also their complements, residues and intervals."""
        yield from map(self._of, self._finsets.tier(size))
        if self.infinite and size:
            yield from map(self._all_but, self._finsets.tier(size - 1))
            if self.element.head in ("Nat", "Int") and size > 1:
                yield from (self._residue_class(size, residue) for residue in range(size))
            if self.element.traits.ordered_field:
                yield from intervals_of_size(self.element, size)

    def _all_but(self, missing: frozenset[Value]) -> LeanSet:
        if not missing:
            return everything(self.element)
        rest = complement(self._of(missing))
        rest.text = f"{self._finsets.show(missing)}ᶜ"
        return rest

    def _residue_class(self, modulus: int, residue: int) -> LeanSet:
        found = LeanSet.periodic(
            self.element, lambda x: x % modulus == residue, Pattern(1, modulus)
        )
        found.text = f"{{x | x % {modulus} = {residue}}}"
        return found

    def elements(self) -> Iterator[Value]:
        return map(self._of, self._finsets.elements()) if self.finite else super().elements()

    def cardinality(self) -> int:
        return self._finsets.cardinality()

    def sample(self, random: Random, size: int) -> Value:
        members = self._finsets.sample(random, size)
        return (
            self._all_but(members) if self.infinite and random.random() < 0.2 else self._of(members)
        )

    def shrink(self, value: LeanSet) -> Iterable[Value]:
        return map(self._of, self._finsets.shrink(value.members())) if value.listed else ()

    def show(self, value: LeanSet) -> str:
        if value.text and not self.finite:
            return value.text
        try:
            return show_members(self.element, value.members())
        except Undecided:
            first = map(self.element.show, value.first_members(MEMBERS_SHOWN))
            return f"{{{', '.join([*first, '…'])}}}"

    def cast(self, value: Value, source_type: LeanType) -> Value:
        if source_type.head in SET_LIKE:
            return source_type.as_set(value)
        return LeanSet(self.element, value) if source_type.head == "Pi" else self._of(value)

    def as_function(self, value: LeanSet) -> Value:
        return Fn(self.element, value.contains)

    def empty(self) -> Value:
        return self._of(())

    def top(self) -> Value:
        return everything(self.element)

    def mem(self, container: LeanSet, item: Value) -> bool:
        return container.contains(item)

    def singleton(self, item: Value) -> Value:
        try:
            return self._of((item,))
        except Undecided:  # the item cannot be hashed, but may still be told from others
            point = LeanSet(self.element, lambda x: x == item, stream=lambda: (item,))
            return point.shaped("point", item)

    def insert(self, item: Value, container: LeanSet) -> Value:
        return union(self.singleton(item), container)

    def union(self, a: LeanSet, b: LeanSet) -> Value:
        return union(a, b)

    def inter(self, a: LeanSet, b: LeanSet) -> Value:
        return intersection(a, b)

    def sdiff(self, a: LeanSet, b: LeanSet) -> Value:
        return intersection(a, complement(b))

    def compl(self, a: LeanSet) -> Value:
        return complement(a)

    def disjoint(self, a: LeanSet, b: LeanSet) -> bool:
        return not intersection(a, b).nonempty()

    def subset(self, a: LeanSet, b: LeanSet) -> bool:
        return a.subset(b)

    def lt(self, a: LeanSet, b: LeanSet) -> bool:
        return kleene.both(lambda: a.subset(b), lambda: not b.subset(a))

    def image(self, function: Function, a: LeanSet) -> Value:
        return image(self.element, function, a)

    def image2(self, function: Callable[..., Value], a: LeanSet, b: LeanSet) -> Value:
        return image2(self.element, function, a, b)

    def add(self, a: LeanSet, b: LeanSet) -> Value:
        sums = super().add(a, b)
        if self.element.head != "Nat" or sums.candidates() is not None:
            return sums

        def contains(n: int) -> bool:
            splits = counted(range(n + 1), 8)
            return for_some(splits, both(a.contains, lambda k: b.contains(n - k)))

        return LeanSet(self.element, contains, stream=count, ascending=True)

    def neg(self, a: LeanSet) -> Value:
        return self._preimage(self.element.neg, a)

    def inv(self, a: LeanSet) -> Value:
        return self._preimage(self.element.inv, a)

    def _preimage(self, involution: Function, a: LeanSet) -> Value:
        """Mathlib defines `-s` and `s⁻¹` as preimages."""
        if not (self.element.traits.signed and self.element.traits.ordered):
            return LeanSet(self.element, lambda x: a.contains(involution(x)))
        mirrored = image(self.element, involution, a)
        return LeanSet(self.element, lambda x: a.contains(involution(x)), mirrored.candidates)

    default = bot = empty
    le = subset
    max = union
    min = inter


declare_type(
    "Set (α : Type)",
    SetType,
    traits=Traits(
        Size.LIKE_PARTS,
        inhabited=True,
        equality=Equality.INEXACT,
        collection=Collection(iterable=False),
    ),
)

instance("Set α", "CompleteBooleanAlgebra EmptyCollection Union Inter HasSubset HasSSubset")
container("Set α", "α")
function_coercion("Set α", "α → Prop")
coercion("α → Prop", "Set α")
declare_pointwise("Set")
