"""The run-time type of each kind of homomorphism.

Between finite types they are all listed. Otherwise only some are: linear maps by their matrices,
maps out of ℕ and ℤ by the image of 1, and the trivial map and the identity.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import partial, reduce
from itertools import islice
from random import Random
from typing import NamedTuple

from ..base import LeanType
from ..classes import holds
from ..core.types import INT, NAT
from ..core.types.algebra import Algebraic, embed
from ..core.types.tiers import doubling_tier, has_values, product_tier
from ..sets.bundled import MapType
from ..sets.equivs import Bijection, identity, invert
from ..values import Fn, Function, Undecided, Value
from ..work import spend
from . import _theories as theories
from ._coordinates import echelon, over_field
from ._theories import Theory

MAX_SAMPLED_FROM = 64
"""A random map is drawn from the first so many, since there may be millions."""

UNITS_PER_COLUMN = 100


class Kind(NamedTuple):
    name: str
    theory: Theory
    weaker: str = ""
    """The kinds that it also is."""
    has_scalars: bool = False

    @property
    def is_bijective(self) -> bool:
        return self.name.endswith("Equiv")

    def at(self, source: str, target: str) -> str:
        return f"{self.name} {'R ' * self.has_scalars}{source} {target}"


KINDS = {
    kind.name: kind
    for kind in (
        Kind("MulHom", theories.MAGMA),
        Kind("AddHom", theories.ADD_MAGMA),
        Kind("MonoidHom", theories.MONOID, "MulHom"),
        Kind("AddMonoidHom", theories.ADD_MONOID, "AddHom"),
        Kind("MonoidWithZeroHom", theories.MONOID_WITH_ZERO, "MonoidHom"),
        Kind("RingHom", theories.SEMIRING, "MonoidHom AddMonoidHom MonoidWithZeroHom"),
        Kind("LinearMap", theories.ADD_MONOID, "AddMonoidHom", has_scalars=True),
        Kind("AlgHom", theories.SEMIRING, "RingHom LinearMap", has_scalars=True),
        Kind("MulEquiv", theories.MAGMA, "MonoidHom MulHom"),
        Kind("AddEquiv", theories.ADD_MAGMA, "AddMonoidHom AddHom"),
        Kind("RingEquiv", theories.RING_OPERATIONS, "RingHom MulEquiv AddEquiv"),
        Kind("LinearEquiv", theories.ADD_MONOID, "LinearMap AddEquiv", has_scalars=True),
        Kind("AlgEquiv", theories.SEMIRING, "AlgHom RingEquiv LinearEquiv LinearMap", True),
    )
}


class HomType(MapType, Algebraic):
    def __init__(self, kind: Kind, *types: LeanType) -> None:
        """The types are the scalars, if the kind has any, the source and the target."""
        super().__init__(*types[-2:])
        self.kind, self.head, self.args = kind, kind.name, types
        self.theory = kind.theory.over(types[0]) if kind.has_scalars else kind.theory
        self._is_pointwise = kind.name in ("MonoidHom", "MulHom")
        """Whether `*` multiplies the values. Otherwise it composes."""

    @property
    def finite(self) -> bool:
        R, (source, target) = self.theory.scalars, self.args[-2:]
        if self.kind.is_bijective and (
            (source.finite and target.infinite) or (source.infinite and target.finite)
        ):
            return True
        return source.finite and target.finite and (R is None or R.finite or R.traits.euclidean)

    def listing(self) -> Iterator[Value]:
        source, target, is_bijective = self.source, self.target, self.kind.is_bijective
        if source.finite != target.finite or (
            is_bijective and source.cardinality() != target.cardinality()
        ):
            return
        for found in theories.homomorphisms(
            source, target, self._simplest_theory(), injective=is_bijective
        ):
            yield (
                Bijection.of_table(source, map(found.get, source.values))
                if is_bijective
                else Fn.of_table(source, map(found.get, source.values))
            )

    def _simplest_theory(self) -> Theory:
        """Between groups, a map that respects products is found from those with generators."""
        theory = self.theory
        for group, name in ((theories.GROUP, "Group"), (theories.ADD_GROUP, "AddGroup")):
            is_alike = theory.binary == group.binary and theory.constants in ((), group.constants)
            if is_alike and not theory.scalars and all(holds(name, T) for T in self.args):
                return group
        return theory

    def tier(self, size: int) -> Iterable[Value]:
        if self.finite:
            return doubling_tier(self.listing(), size)
        source, target, theory, K = self.source, self.target, self.theory, self.theory.scalars
        if theory.binary == ("add",) and theory.constants:
            frame = over_field(K, source)
            if K is not None and frame and (not self.kind.is_bijective or over_field(K, target)):
                images = product_tier([target] * frame.dimension, size)
                return (self._linear(K, each) for each in images if self._is_onto(K, each))
            is_free = source.traits.euclidean and K in (None, source) and not self.kind.is_bijective
            if is_free and (source.traits.natural or holds("AddGroup", target)):
                return (Fn(source, partial(_times, target, y, source)) for y in target.tier(size))
        return islice(self._evident(), size, size + 1)

    def _evident(self) -> Iterator[Value]:
        source, target, theory = self.source, self.target, self.theory
        if source == target:
            yield identity(source)
        elif (
            self.head == "RingHom" and source.traits.euclidean and holds("Algebra", source, target)
        ):
            yield embedding(source, target)
        is_distinct = source != target or has_values(source, 2)
        if len(theory.constants) == 1 and is_distinct and not self.kind.is_bijective:
            yield self._constant(target.of_nat(*theory.constants))

    def elements(self) -> Iterator[Value]:
        if self.finite:
            yield from self.listing()
            return
        for size in range(MAX_SAMPLED_FROM):
            yield from self.tier(size)
        raise Undecided(f"only some values of {self} are known")

    def _linear(self, K: LeanType, images: tuple[Value, ...]) -> Value:
        frame, V = over_field(K, self.source), self.target
        assert frame is not None

        def apply(x: Value) -> Value:
            spend(UNITS_PER_COLUMN * len(images))
            terms = (V.smul(r, y, K) for r, y in zip(frame.of(x), images, strict=True))
            return reduce(V.add, terms, V.of_nat(0))

        made = (Fn if self.kind.is_bijective else Linear)(self.source, apply)
        made.images = images
        return made

    def _is_onto(self, K: LeanType, images: tuple[Value, ...]) -> bool:
        frame = over_field(K, self.target) if self.kind.is_bijective else None
        return not frame or len(images) == frame.dimension == len(echelon(K, map(frame.of, images)))

    def sample(self, random: Random, size: int) -> Value:
        found = (
            list(islice(self.listing(), MAX_SAMPLED_FROM))
            if self.finite
            else list(islice(self.tier(random.randint(0, min(size, 4))), MAX_SAMPLED_FROM))
        )
        if not found:
            raise Undecided(f"no value of {self} was found")
        return random.choice(found)

    def show(self, value: Value) -> str:
        """By the images of generators, where those are known."""
        frame, K = over_field(self.theory.scalars, self.source), self.theory.scalars
        if self.source.finite and self.finite:
            points = theories.generators(self.source, self.theory, self.source.values)
        elif frame and K:
            points = frame.basis(K)
        else:
            return super().show(value)
        pairs = ", ".join(f"{self.source.show(x)} ↦ {self.target.show(value(x))}" for x in points)
        return f"the map with {pairs}" if pairs else "the only map"

    def map(self, function: Function) -> Value:
        """A finite map is stored, so that a power does not compute its factors again."""
        if self.source.finite:
            spend(3 * len(self.source.values))
            return Fn.of_table(self.source, map(function, self.source.values))
        K = self.theory.scalars
        if K and self.head == "LinearMap" and (frame := over_field(K, self.source)):
            return self._linear(K, tuple(map(function, frame.basis(K))))
        return Fn(self.source, function)

    def as_function(self, value: Value) -> Value:
        return Fn(self.source, value) if isinstance(value, Linear) else value

    def _constant(self, value: Value) -> Value:
        return self.map(lambda _: value)

    def of_nat(self, n: int) -> Value:
        if self._is_pointwise or n == 0:
            return self._constant(self.target.of_nat(n))
        return self.map(lambda x: x if n == 1 else self.target.smul(n, x, NAT))

    def add(self, a: Function, b: Function) -> Value:
        return self.map(lambda x: self.target.add(a(x), b(x)))

    def neg(self, a: Function) -> Value:
        return self.map(lambda x: self.target.neg(a(x)))

    def mul(self, a: Function, b: Function) -> Value:
        if self._is_pointwise:
            return self.map(lambda x: self.target.mul(a(x), b(x)))
        return self.map(lambda x: a(b(x)))

    def inv(self, a: Function) -> Value:
        if self._is_pointwise:
            return self.map(lambda x: self.target.inv(a(x)))
        return invert(self.source, self.target, a)

    def scale(self, scalar: Value, value: Function, scalar_type: LeanType) -> Value:
        return self.map(lambda x: self.target.smul(scalar, value(x), scalar_type))

    def cast(self, value: Value, source_type: LeanType) -> Value:
        if source_type.traits.callable:
            is_kept = self.source.finite or self.kind.is_bijective
            return value if is_kept else self.map(value)
        return self.smul(value, self.of_nat(1), source_type)

    def applies_to(self, type: LeanType) -> bool:
        return not self._is_pointwise and self.source == self.target == type


class Linear(Fn):
    """A linear map on an infinite space with a basis, whose images tell it from any other."""

    images: tuple[Value, ...]

    def __eq__(self, other: Value) -> bool:
        return self.images == other.images if isinstance(other, Linear) else super().__eq__(other)

    def __hash__(self) -> int:
        return hash(self.images)


def _times(target: LeanType, y: Value, integers: LeanType, n: int) -> Value:
    return target.smul(n, y, NAT if integers.traits.natural else INT)


def embedding(source: LeanType, target: LeanType) -> Fn:
    return Fn(source, lambda value: embed(source, target, value))
