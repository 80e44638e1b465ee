"""`MeasurableSpace`, its instances, and what is measurable."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from random import Random

from ..analysis.reals import REAL
from ..base import LeanType
from ..choices import declare_choice, provide
from ..classes import instance
from ..combinatorics._splittings import set_partitions
from ..core.types import FunctionType, ProdType
from ..core.types.algebra import Ordered
from ..registry import alias, define, internal
from ..sets.set_values import LeanSet
from ..traits import Equality, Size, Traits
from ..values import Function, Undecided, Value
from ..work import counted
from ._spaces import UNITS_PER_POINT, Space, product_space

_DISCRETE_SHARE = 0.85
"""The share of samples that are discrete. On a coarser σ-algebra few functions are measurable, so
most cases would be lost."""

_MAX_POINTS = 6
"""All the σ-algebras are listed up to this many points, on which there are 203."""


class SpaceType(Ordered):
    head = "MeasurableSpace"

    def __init__(self, carrier: LeanType) -> None:
        self.carrier = carrier
        self.args = (carrier,)

    @property
    def finite(self) -> bool:
        return self.carrier.finite and self.carrier.cardinality() <= _MAX_POINTS

    def elements(self) -> Iterator[Value]:
        if not self.finite:
            return iter([self.top()])
        listing = counted(set_partitions(self.carrier.values), UNITS_PER_POINT * _MAX_POINTS)
        return (Space.of_atoms(self.carrier, atoms) for atoms in listing)

    def tier(self, size: int) -> Iterable[Value]:
        if self.finite:
            return [m for m in self.values if len(m.atoms) == len(self.carrier.values) - size]
        return [self.top()] if size == 0 else [self.bot()] * (size == 2 and self.carrier.finite)

    def sample(self, random: Random, size: int) -> Value:
        if not self.carrier.finite or random.random() < _DISCRETE_SHARE:
            return self.top()
        points = self.carrier.values
        return Space(self.carrier, {x: random.randrange(len(points)) for x in points}.__getitem__)

    def shrink(self, value: Space) -> Iterable[Value]:
        return [] if value.separates else [self.top()]

    def show(self, value: Space) -> str:
        if value.separates:
            return "⊤" if value.whole else "inferInstance"
        if len(value.atoms) == 1:
            return "⊥"
        sets = ("{" + ", ".join(map(self.carrier.show, atom)) + "}" for atom in value.atoms)
        return "MeasurableSpace.generateFrom {" + ", ".join(sets) + "}"

    def top(self) -> Space:
        return Space(self.carrier, whole=True)

    def bot(self) -> Space:
        return Space(self.carrier, lambda _: 0, whole=True)

    def le(self, a: Space, b: Space) -> bool:
        return a.within(b)

    def max(self, a: Space, b: Space) -> Space:
        return Space(self.carrier, lambda x: (a.label(x), b.label(x)))

    def min(self, a: Space, b: Space) -> Space:
        atoms = [set(atom) for atom in a.atoms]
        for other in b.atoms:
            met = [atom for atom in atoms if not atom.isdisjoint(other)]
            atoms = [*(atom for atom in atoms if atom not in met), set[Value]().union(*met)]
        return Space.of_atoms(self.carrier, [list(atom) for atom in atoms])


declare_choice(
    "MeasurableSpace (α : Type)",
    SpaceType,
    traits=Traits(Size.UNKNOWN, inhabited=True, equality=Equality.INEXACT),
)
instance("MeasurableSpace α", "Lattice BoundedOrder")

BOREL = Space(REAL)
"""The Borel sets of ℝ."""


def _discrete(carrier: str, parameters: str = "") -> None:
    name = f"{carrier.split()[0]}.instMeasurableSpace"
    alias(f"{name} {parameters} : MeasurableSpace ({carrier})", "⊤")
    provide("MeasurableSpace", name)


for _carrier in ("Empty", "Unit", "Bool", "Prop", "Nat", "Int", "Rat", "ENat"):
    _discrete(_carrier)
_discrete("Fin n", "(n : ℕ)")
_discrete("ZMod n", "(n : ℕ)")

define("MeasurableSpace.borelOf (α : Type) : MeasurableSpace α")(lambda α: Space(α))
internal("MeasurableSpace.borelOf")
for _carrier in ("NNReal", "ENNReal", "EReal", "Complex"):
    alias(f"{_carrier}.measurableSpace : MeasurableSpace {_carrier}", "MeasurableSpace.borelOf _")
    provide("MeasurableSpace", f"{_carrier}.measurableSpace")


@define(
    "Prod.instMeasurableSpace {α β : Type} [m₁ : MeasurableSpace α] [m₂ : MeasurableSpace β]"
    " : MeasurableSpace (α × β)",
    undecidable=True,
)
def pair_space(m1: Space, m2: Space) -> Space:
    return product_space(ProdType(m1.carrier, m2.carrier), (m1, m2), tuple)


@define(
    "MeasurableSpace.pi {δ X : Type} [m : δ → MeasurableSpace X] : MeasurableSpace (δ → X)",
    undecidable=True,
)
def function_space(δ: LeanType, X: LeanType, m: Function) -> Space:
    factors = [m(i) for i in δ.values]
    return product_space(FunctionType(δ, X), factors, lambda f: map(f, δ.values))


provide("MeasurableSpace", "Prod.instMeasurableSpace MeasurableSpace.pi")


@define(
    "protected MeasurableSpace.comap {α β : Type} (f : α → β) (m : MeasurableSpace β)"
    " : MeasurableSpace α"
)
def comap(α: LeanType, f: Function, m: Space) -> Space:
    return Space(α, lambda x: m.label(f(x)))


@define(
    "MeasurableSpace.generateFrom {α : Type} (s : Set (Set α)) : MeasurableSpace α",
    undecidable=True,
)
def _generated(α: LeanType, s: LeanSet) -> Space:
    sets = list(s.members())
    return Space(α, lambda x: tuple(each.contains(x) for each in sets))


@define("MeasurableSet {α : Type} [m : MeasurableSpace α] (s : Set α) : Prop", undecidable=True)
def _is_measurable_set(m: Space, s: LeanSet) -> bool:
    return m.holds(s)


@define(
    "Measurable {α β : Type} [mα : MeasurableSpace α] [mβ : MeasurableSpace β] (f : α → β) : Prop",
    undecidable=True,
)
def is_measurable(mα: Space, mβ: Space, f: Function) -> bool:
    return mα.respects(lambda x: mβ.label(f(x)))


_OF_A_SPACE = "(α : Type) [m : MeasurableSpace α] : Prop"

define(f"MeasurableSingletonClass {_OF_A_SPACE}", undecidable=True)(lambda m: m.separates)


@define(f"DiscreteMeasurableSpace {_OF_A_SPACE}", undecidable=True)
def _is_discrete(m: Space) -> bool:
    return m.separates and m.respects(lambda x: x)


@define(f"StandardBorelSpace {_OF_A_SPACE}", undecidable=True)
def _is_standard(α: LeanType, m: Space) -> bool:
    if m.separates and not (α.listable or m is BOREL):
        raise Undecided(f"it is not known whether this σ-algebra on {α} is a standard one")
    return m.separates
