"""Measures at run time. `Weighted` is a finite sum of point masses, and is computed exactly.

On a σ-algebra with the atoms `{0, 1}` and `{2}`, the weights `{0: 1/3, 2: 2/3}` give `{0, 1}` the
mass 1/3. So they do to `{1}`, which is not measurable: Mathlib takes the outer measure there.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from typing import NoReturn

from ..analysis.reals import REAL
from ..base import LeanType
from ..core.types import FunctionType
from ..sets.set_values import LeanSet
from ..values import Function, Undecided, Value, for_all, for_some
from ..work import spend
from ._spaces import UNITS_PER_POINT, Space
from .extended_reals import ENNREAL, ONE, TOP, ZERO


class Measure:
    """What a subclass does not override is unknown."""

    space: Space
    is_length = False
    """Whether it is `volume` on all of ℝ."""

    def _unknown(self, what: str) -> NoReturn:
        raise Undecided(f"{what} is not known for this measure on {self.space.carrier}")

    def __call__(self, s: LeanSet) -> Value:
        return self.mass(s)

    def mass(self, s: LeanSet, /) -> Value:
        """A value of ℝ≥0∞."""
        self._unknown("the mass of a set")

    def total(self) -> Value:
        return self.mass(LeanSet(self.space.carrier, lambda _: True, cofinite=tuple))

    def restrict(self, s: LeanSet, /) -> Measure:
        self._unknown("a restriction")

    def integral(self, f: Function, E: LeanType, /) -> Value:
        self._unknown("an integral")

    def lintegral(self, f: Function, /) -> Value:
        self._unknown("an integral")

    def integrable(self, f: Function, E: LeanType, /) -> bool:
        self._unknown("integrability")

    def weighted(self) -> Weighted:
        """Itself, if it is a finite sum of point masses."""
        self._unknown("a finite support")

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Measure):
            return NotImplemented
        return self is other or self.weighted().weights == other.weighted().weights

    def __hash__(self) -> int:
        return 0


class Weighted(Measure):
    """`weights` has, for the first point of each atom that is not null, a value of ℝ≥0∞."""

    def __init__(self, space: Space, masses: Iterable[tuple[Value, Value]] = ()) -> None:
        self.space = space
        self.weights: dict[Value, Value] = {}
        for point, mass in masses:
            spend(3 * UNITS_PER_POINT)
            if mass != 0:
                first = space.first(point)
                earlier = self.weights.get(first)
                self.weights[first] = mass if earlier is None else ENNREAL.add(earlier, mass)

    def weighted(self) -> Weighted:
        return self

    def atoms(self) -> Iterator[tuple[Sequence[Value], Value]]:
        """Each atom that is not null, with its mass."""
        spend(2 * UNITS_PER_POINT * len(self.weights))
        return ((self.space.atom(point), mass) for point, mass in self.weights.items())

    def _meeting(self, s: Function) -> Iterator[tuple[Value, Value]]:
        return ((atom[0], mass) for atom, mass in self.atoms() if for_some(atom, s))

    def mass(self, s: Function) -> Value:
        return total(mass for _, mass in self._meeting(s))

    def total(self) -> Value:
        return total(mass for _, mass in self.atoms())

    def restrict(self, s: Function) -> Weighted:
        return Weighted(self.space, self._meeting(s))

    def scaled(self, factor: Value) -> Weighted:
        return Weighted(self.space, ((x, ENNREAL.mul(factor, m)) for x, m in self.weights.items()))

    def normalized(self) -> Weighted:
        return self.scaled(ENNREAL.inv(self.total()))

    def almost_respects(self, f: Function) -> bool:
        """Whether `f` is constant on each atom that is not null."""
        return for_all(self.atoms(), lambda pair: self.space.is_constant(f, pair[0]))

    def image(self, f: Function, target: Space) -> Weighted:
        """As in Mathlib, it is 0 under a function that is not almost everywhere measurable."""
        if not self.almost_respects(lambda x: target.label(f(x))):
            return Weighted(target)
        return Weighted(target, ((f(x), mass) for x, mass in self.weights.items()))

    def integrable(self, f: Function, E: LeanType) -> bool:
        _need_plain_norm(E)
        heavy = (x for x, mass in self.weights.items() if mass is TOP)
        return self.almost_respects(f) and for_all(heavy, lambda x: f(x) == E.of_nat(0))

    def integral(self, f: Function, E: LeanType) -> Value:
        if not self.integrable(f, E):
            return E.of_nat(0)
        terms = (E.smul(mass, f(x), REAL) for x, mass in self.weights.items() if mass is not TOP)
        return reduce(E.add, terms, E.of_nat(0))

    def lintegral(self, f: Function) -> Value:
        lowest = ((reduce(ENNREAL.min, map(f, atom)), mass) for atom, mass in self.atoms())
        return total(ENNREAL.mul(*pair) for pair in lowest)


class Counting(Measure):
    """The counting measure on an infinite type whose points are measurable."""

    def __init__(self, space: Space) -> None:
        self.space = space

    def mass(self, s: LeanSet) -> Value:
        return TOP if s.infinite else ENNREAL.of_nat(len(s.members()))

    def restrict(self, s: LeanSet) -> Weighted:
        return Weighted(self.space, ((point, ONE) for point in s.members()))


def total(masses: Iterable[Value]) -> Value:
    return reduce(ENNREAL.add, masses, ZERO)


def _need_plain_norm(E: LeanType) -> None:
    """In these spaces a norm tells any two values apart, and limits exist."""
    if E.head == "Prod" or isinstance(E, FunctionType):
        for part in [E.codomain] if isinstance(E, FunctionType) else E.args:
            _need_plain_norm(part)
    elif E.head not in ("Real", "Complex"):
        raise Undecided(f"an integral with values in {E}")
