"""The run-time type of each kind of subobject, and the type of one subobject's members."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from itertools import islice
from random import Random
from typing import NamedTuple

from ..base import LeanType
from ..classes import holds
from ..core.types import SubtypeType
from ..core.types.tiers import doubling_tier
from ..sets.bundled import SetLikeType
from ..sets.finset_type import FinsetType, in_order, show_members
from ..sets.set_algebra import image
from ..sets.set_values import LeanSet
from ..values import Function, Undecided, Value
from ..work import counted, spend
from . import _spans as spans
from . import _theories as theories
from ._spans import Closed
from ._theories import Theory

SPANNED_SIZES, SPANS_PER_SIZE = 8, 2
"""The subobjects tried in an infinite type are the spans of 2 finite sets of each size below 8."""

MAX_SHOWN_BY_GENERATORS = 200
"""Finding few generators takes a closure for each member."""
UNITS_PER_SPAN = 300


class Kind(NamedTuple):
    name: str
    theory: Theory
    needs: str
    """The instances of the type, which is called `M`. Any scalars are called `R`."""
    hom: str
    """The maps along which it has images and preimages."""
    inherits: str
    """The classes that pass from the type to the members."""
    weaker: str = ""
    """The kinds that it also is."""
    closure: str = "closure"

    @property
    def has_scalars(self) -> bool:
        return " R M" in self.needs

    def at(self, type: str, name: str | None = None) -> str:
        return f"{name or self.name} {'R ' * self.has_scalars}{type}"


_MONOID = "CommMonoid CancelCommMonoid"
_ADD_MONOID = "AddCommMonoid AddCancelCommMonoid"
_RING = "CommRing IsDomain CharZero"
_MODULE = theories.ADD_MONOID

KINDS = {
    kind.name: kind
    for kind in (
        Kind("Subsemigroup", theories.MAGMA, "[Mul M]", "MulHom", "CommSemigroup"),
        Kind("Submonoid", theories.MONOID, "[MulOneClass M]", "MonoidHom", _MONOID, "Subsemigroup"),
        Kind("Subgroup", theories.GROUP, "[Group M]", "MonoidHom", "CommGroup", "Submonoid"),
        Kind("AddSubsemigroup", theories.ADD_MAGMA, "[Add M]", "AddHom", "AddCommSemigroup"),
        Kind(
            "AddSubmonoid",
            theories.ADD_MONOID,
            "[AddZeroClass M]",
            "AddMonoidHom",
            _ADD_MONOID,
            "AddSubsemigroup",
        ),
        Kind(
            "AddSubgroup",
            theories.ADD_GROUP,
            "[AddGroup M]",
            "AddMonoidHom",
            "AddCommGroup",
            "AddSubmonoid",
        ),
        Kind(
            "Subsemiring",
            theories.SEMIRING,
            "[NonAssocSemiring M]",
            "RingHom",
            "CommSemiring",
            "Submonoid AddSubmonoid",
        ),
        Kind(
            "Subring",
            theories.RING,
            "[NonAssocRing M]",
            "RingHom",
            _RING,
            "Subsemiring Submonoid AddSubgroup",
        ),
        Kind(
            "Subfield",
            theories.FIELD,
            "[DivisionRing M]",
            "RingHom",
            "Field",
            "Subring AddSubgroup",
        ),
        Kind(
            "Submodule",
            _MODULE,
            "[Module R M]",
            "LinearMap",
            "AddCommGroup",
            "AddSubmonoid AddSubgroup",
            "span",
        ),
        Kind(
            "Subalgebra",
            theories.SEMIRING,
            "[Algebra R M]",
            "AlgHom",
            _RING,
            "Subsemiring Subring Submodule",
            "adjoin",
        ),
        Kind(
            "IntermediateField",
            theories.FIELD,
            "[Algebra R M]",
            "AlgHom",
            "Field",
            "Subalgebra Subfield",
            "adjoin",
        ),
    )
}


class SubobjectType(SetLikeType):
    def __init__(self, kind: Kind, element: LeanType, scalars: LeanType | None = None) -> None:
        super().__init__(element)
        self.kind, self.head = kind, kind.name
        self.theory = kind.theory if scalars is None else kind.theory.over(scalars)
        self.args = (element,) if scalars is None else (scalars, element)

    def of(self, s: LeanSet) -> Closed:
        return spans.closed(self.theory, s)

    def span(self, points: Iterable[Value]) -> Closed:
        return spans.span(self.element, self.theory, points)

    @property
    def finite(self) -> bool:
        scalars = self.theory.scalars
        return self.element.finite and (
            scalars is None or scalars.finite or scalars.traits.euclidean
        )

    def listing(self) -> Iterable[Value]:
        found = theories.closed_sets(self.element, self.theory)
        spend(40 * len(found))
        return (self.of(LeanSet.of(self.element, members)) for members in found)

    @cached_property
    def _some(self) -> list[Closed]:
        return self.known()

    def known(self) -> list[Closed]:
        """A few subobjects of an infinite type, which can be told apart."""
        finsets = FinsetType(self.element)
        tiers = (islice(finsets.tier(size), SPANS_PER_SIZE) for size in range(1, SPANNED_SIZES))
        found = [self.bot()]
        for each in (self.top(), *(self.span(points) for tier in tiers for points in tier)):
            with suppress(Undecided):
                if not each.is_partial and all(each != earlier for earlier in found):
                    found.append(each)
        return found

    def elements(self) -> Iterator[Value]:
        yield from self.listing() if self.finite else self._some
        if not self.finite:
            raise Undecided(f"only some values of {self} are known")

    def tier(self, size: int) -> Iterable[Value]:
        return doubling_tier(self.values if self.finite else self._some, size)

    def sample(self, random: Random, size: int) -> Value:
        return random.choice(self.values if self.finite else self._some)

    def show(self, value: Value) -> str:
        found = self.of(value)
        points = found.generators
        if found.listed and len(found.members()) <= MAX_SHOWN_BY_GENERATORS:
            with suppress(Undecided):
                members = in_order(self.element, found.members())
                points = theories.generators(self.element, self.theory, members)
        if points is not None and not points:
            return "⊥"
        with suppress(Undecided):
            if self.top().subset(found):
                return "⊤"
        if points is None:
            return self.plain.show(found)
        return f"{self.kind.closure} {show_members(self.element, points)}"

    def cast(self, value: Value, source_type: LeanType) -> Value:
        return self.of_nat(value) if source_type.traits.natural else self.of(value)

    def top(self) -> Closed:
        return spans.whole(self.element, self.theory)

    def bot(self) -> Closed:
        return self.span(())

    def max(self, a: Closed, b: Closed) -> Closed:
        return spans.join(a, b)

    def min(self, a: Closed, b: Closed) -> Closed:
        return spans.meet(a, b)

    # Submodules add by `⊔`, and those of an algebra multiply.

    def of_nat(self, n: int) -> Closed:
        return self.span([self.element.of_nat(1)] if n else [])

    def add(self, a: Closed, b: Closed) -> Closed:
        return spans.join(a, b)

    def mul(self, a: Closed, b: Closed) -> Closed:
        return self.scale(a, b, self)

    def pow(self, base: Closed, exponent: int, exponent_type: LeanType) -> Closed:
        power = self.of_nat(1)
        for _ in counted(range(exponent), UNITS_PER_SPAN):
            power = self.mul(power, base)
        return power

    def dvd(self, a: Closed, b: Closed) -> bool:
        return any(self.mul(a, factor) == b for factor in self.values)

    def scale(self, scalar: Value, value: Closed, scalar_type: LeanType) -> Closed:
        M = self.element
        if scalar_type.traits.natural:
            return value if scalar else self.bot()
        if scalar_type.head != "Submodule":
            return self.image(lambda x: M.smul(scalar, x, scalar_type), value)
        ring = scalar_type.args[1]
        if not holds("CommSemiring", ring):  # products of generators may then be too few
            left, right = scalar.members(), value.members()
        elif (left := scalar.spanning()) is None or (right := value.spanning()) is None:
            raise Undecided("a product of submodules whose generators are not known")
        return self.span(M.smul(r, x, ring) for r in left for x in right)

    def image(self, f: Function, s: Closed) -> Closed:
        """The image under a homomorphism of a subobject of this kind, in any type."""
        if not s.listed and s.generators is not None:
            return self.span(map(f, s.generators))
        return self.of(image(self.element, f, s))

    default = bot


class MembersType(SubtypeType):
    """`↥s` for a value of a `set_like` type. Unlike a subtype by a predicate, it knows `s`."""

    def __init__(self, element: LeanType, kind: LeanType, s: Value) -> None:
        members = kind.as_set(s)
        listed = in_order(element, members.members()) if members.listed else None
        super().__init__(element, members.contains, listed)
        self.owner, self.owners = s, kind
        self.args = (element, members)

    @property
    def infinite(self) -> bool:
        return self.args[1].infinite
