"""σ-algebras, each given by its atoms: the classes of points that no measurable set tells apart.

On a finite type that is all of it: the measurable sets are the unions of atoms. On ℝ each point is
an atom and only some unions are measurable, so there most questions are `Undecided`.
"""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from functools import cached_property

from ..base import LeanType
from ..sets.set_values import LeanSet
from ..values import Function, Undecided, Value, for_all
from ..work import spend

UNITS_PER_POINT = 40
"""The work of one step on one point or one weight."""


class Space:
    """`label` is equal on two points exactly if they lie in one atom; None where each is its own.

    `whole` says that every union of atoms is measurable, which a finite carrier implies.
    """

    def __init__(
        self, carrier: LeanType, label: Function | None = None, whole: bool = False
    ) -> None:
        self.carrier = carrier
        self._label = label
        self.whole = whole or carrier.finite

    @staticmethod
    def of_atoms(carrier: LeanType, atoms: Sequence[Sequence[Value]]) -> Space:
        if all(len(atom) == 1 for atom in atoms):
            return Space(carrier)
        return Space(carrier, {x: n for n, atom in enumerate(atoms) for x in atom}.__getitem__)

    def label(self, point: Value) -> Hashable:
        return point if self._label is None else self._label(point)

    @cached_property
    def _atoms(self) -> dict[Hashable, list[Value]]:
        found: dict[Hashable, list[Value]] = {}
        for point in self.carrier.values:
            found.setdefault(self.label(point), []).append(point)
        return found

    @property
    def atoms(self) -> list[list[Value]]:
        """Every atom. The carrier must be finite."""
        spend(UNITS_PER_POINT * self.carrier.cardinality())
        return list(self._atoms.values())

    def atom(self, point: Value) -> Sequence[Value]:
        return (point,) if self._label is None else self._atoms[self._label(point)]

    def first(self, point: Value) -> Value:
        """The point that stands for this one's atom."""
        return point if self._label is None else self.atom(point)[0]

    @property
    def separates(self) -> bool:
        """Whether each point is an atom."""
        return self._label is None or len(self.atoms) == self.carrier.cardinality()

    def is_constant(self, f: Function, points: Sequence[Value]) -> bool:
        return len(points) == 1 or for_all(points[1:], lambda x: f(x) == f(points[0]))

    def respects(self, f: Function) -> bool:
        """Whether each set on which `f` takes given values is measurable."""
        if self._label is None and self.whole:
            return True
        if not self.carrier.finite:
            raise Undecided(f"it is not known what is measurable in {self.carrier}")
        return for_all(self.atoms, lambda atom: self.is_constant(f, atom))

    def holds(self, s: LeanSet) -> bool:
        """Whether a set is measurable."""
        is_small = self._label is None and not self.whole and s.candidates() is not None
        return is_small or self.respects(s.contains)

    def within(self, other: Space) -> bool:
        """Whether each of its measurable sets is one of the other's."""
        return self is other or other.respects(self.label)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Space):
            return NotImplemented
        if self._label is other._label is None and self.whole == other.whole:
            return True
        return self.within(other) and other.within(self)

    def __hash__(self) -> int:
        return 0


def product_space(carrier: LeanType, factors: Sequence[Space], parts: Function) -> Space:
    """The σ-algebra of a type whose points have `parts`, one in each factor."""
    whole = all(each.whole and each.carrier.listable for each in factors)
    if all(each.separates for each in factors):
        return Space(carrier, None, whole)
    return Space(carrier, lambda x: tuple(map(Space.label, factors, parts(x))), whole)
