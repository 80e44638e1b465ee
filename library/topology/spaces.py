"""`TopologicalSpace`: its values, its lattice, and the instances that Mathlib gives."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from random import Random

from ..base import LeanType
from ..choices import declare_choice, provide
from ..classes import holds, instance
from ..core.types import BOOL, FunctionType, ProdType
from ..core.types.algebra import Ordered
from ..finiteness import dull
from ..registry import alias, define, internal
from ..sets.set_values import LeanSet
from ..traits import Equality, Size, Traits
from ..values import Function, Undecided, Value
from ._topology import Kind, Topology, all_topologies, generated
from .metrics import distance

MAX_LISTED = 5
"""Every topology is listed on this many points, where there are 6,942. Beyond, they are sampled."""


class TopologyType(Ordered):
    """On an infinite type only Mathlib's own topology is tried: limits and sums there assume it."""

    head = "TopologicalSpace"

    def __init__(self, carrier: LeanType) -> None:
        self.carrier = carrier
        self.args = (carrier,)

    @property
    def finite(self) -> bool:
        return self.carrier.finite and self.carrier.cardinality() <= MAX_LISTED

    def elements(self) -> Iterator[Value]:
        if not self.finite:
            return iter([*self.tier(0), *self.tier(1)])
        listing = all_topologies(self.carrier.values)
        return (Topology(self.carrier, Kind.FINITE, near) for near in listing)

    def tier(self, size: int) -> Iterable[Value]:
        """The discrete topology, then the indiscrete one, then by how far from discrete."""
        if size == 0 and not self.carrier.finite:
            is_metric = holds("PseudoMetricSpace", self.carrier)
            return [of_metric(self.carrier) if is_metric else self.bot()]
        if size < 2:
            is_new = size == 0 or (self.carrier.finite and self.carrier.cardinality() > 1)
            return [self.top() if size else self.bot()] * is_new
        if not self.finite:
            return ()
        count = self.carrier.cardinality()
        pairs = ((each, sum(map(len, each.near.values()))) for each in self.values)
        return [t for t, near in pairs if near < count**2 and (near - count + 3) // 2 == size]

    def sample(self, random: Random, size: int) -> Value:
        if not self.carrier.finite:
            return next(iter(self.tier(0)))
        points = self.carrier.values
        count = random.randint(1, len(points) + 1)
        sets = ([x for x in points if random.random() < 0.5] for _ in range(count))
        return generated(self.carrier, [LeanSet.of(self.carrier, each) for each in sets])

    def shrink(self, value: Topology) -> Iterable[Value]:
        return [] if value.is_discrete or not self.carrier.finite else [self.bot()]

    def show(self, value: Topology) -> str:
        if value.is_discrete:
            return "⊥"
        if value.kind is not Kind.FINITE:
            return "inferInstance" if value.kind is Kind.STANDARD else "…"
        points = self.carrier.values
        proper = (each for each in value.near.values() if len(each) < len(points))
        listed = ([self.carrier.show(x) for x in points if x in each] for each in proper)
        sets = dict.fromkeys("{" + ", ".join(each) + "}" for each in listed)
        return "TopologicalSpace.generateFrom {" + ", ".join(sets) + "}" if sets else "⊤"

    def bot(self) -> Topology:
        return Topology.discrete(self.carrier)

    def top(self) -> Topology:
        return Topology.by_points(self.carrier, lambda x, y: True)

    def le(self, a: Topology, b: Topology) -> bool:
        return a.is_finer(b)

    def min(self, a: Topology, b: Topology) -> Topology:
        return Topology.by_points(self.carrier, lambda x, y: y in a.around(x) & b.around(x))

    def max(self, a: Topology, b: Topology) -> Topology:
        shared = set(a.open_sets()) & set(b.open_sets())
        return generated(self.carrier, [LeanSet.of(self.carrier, each) for each in shared])


declare_choice(
    "TopologicalSpace (X : Type)",
    TopologyType,
    traits=Traits(Size.UNKNOWN, inhabited=True, equality=Equality.INEXACT),
)
instance("TopologicalSpace X", "Lattice BoundedOrder")
dull("TopologicalSpace", lambda topology: topology.is_discrete, "discrete topologies")


@define(
    "PseudoMetricSpace.toTopologicalSpace {X : Type} [PseudoMetricSpace X] : TopologicalSpace X"
)
def of_metric(X: LeanType) -> Topology:
    return Topology.by_points(X, lambda x, y: distance(X, x, y) == 0, _standard_kind(X))


def _standard_kind(X: LeanType) -> Kind:
    return Kind.DISCRETE if X.traits.whole else Kind.STANDARD


def _is_standard(t: Topology) -> bool:
    """Whether it is the topology that Mathlib gives to its infinite type."""
    return t.kind is _standard_kind(t.carrier)


provide("TopologicalSpace", "PseudoMetricSpace.toTopologicalSpace")
for _type in ("Empty", "Unit", "Bool", "PNat", "Fin n", "ZMod n"):
    _name = f"{_type.split()[0]}.instTopologicalSpace"
    alias(f"{_name} {'(n : ℕ)' * _type.endswith(' n')} : TopologicalSpace ({_type})", "⊥")
    provide("TopologicalSpace", _name)


def _built_from(*parts: Topology) -> Kind:
    """What is known of a product or a subspace of these, if it is infinite."""
    if all(part.is_discrete for part in parts):
        return Kind.DISCRETE
    return Kind.STANDARD if all(map(_is_standard, parts)) else Kind.OTHER


@define(
    "protected TopologicalSpace.induced {X Y : Type} (f : X → Y) (t : TopologicalSpace Y)"
    " : TopologicalSpace X",
    undecidable=True,
)
def induced(X: LeanType, f: Function, t: Topology) -> Topology:
    if t.kind is Kind.STANDARD:  # the points of a metric space are far from each other
        return Topology.by_points(X, lambda x, y: distance(t.carrier, f(x), f(y)) == 0)
    return Topology.by_points(X, lambda x, y: f(y) in t.around(f(x)))


@define(
    "protected TopologicalSpace.coinduced {X Y : Type} (f : X → Y) (t : TopologicalSpace X)"
    " : TopologicalSpace Y",
    undecidable=True,
)
def coinduced(Y: LeanType, f: Function, t: Topology) -> Topology:
    steps = {y: {y} for y in Y.values}
    for x, around in t.near.items():
        steps[f(x)].update(map(f, around))
    for middle in Y.values:
        for reached in steps.values():
            reached |= steps[middle] if middle in reached else set()
    return Topology.by_points(Y, lambda x, y: y in steps[x])


@define(
    "TopologicalSpace.generateFrom {X : Type} (g : Set (Set X)) : TopologicalSpace X",
    undecidable=True,
)
def generate_from(X: LeanType, g: LeanSet) -> Topology:
    return generated(X, list(g.members())) if X.finite else Topology(X, Kind.OTHER)


@define(
    "instTopologicalSpaceProd {X Y : Type} [s : TopologicalSpace X] [t : TopologicalSpace Y]"
    " : TopologicalSpace (X × Y)",
    undecidable=True,
)
def of_pairs(s: Topology, t: Topology) -> Topology:
    def is_near(a: Value, b: Value) -> bool:
        return b[0] in s.around(a[0]) and b[1] in t.around(a[1])

    return Topology.by_points(ProdType(s.carrier, t.carrier), is_near, _built_from(s, t))


@define(
    "Pi.topologicalSpace {ι Y : Type} [t : ι → TopologicalSpace Y] : TopologicalSpace (ι → Y)",
    undecidable=True,
)
def of_functions(ι: LeanType, Y: LeanType, t: Function) -> Topology:
    if not ι.finite:
        return Topology(FunctionType(ι, Y), Kind.OTHER)
    factors = {i: t(i) for i in ι.values}

    def is_near(f: Function, g: Function) -> bool:
        return all(g(i) in factor.around(f(i)) for i, factor in factors.items())

    return Topology.by_points(FunctionType(ι, Y), is_near, _built_from(*factors.values()))


alias(
    "instTopologicalSpaceSubtype {X : Type} {p : X → Prop} [t : TopologicalSpace X]"
    " : TopologicalSpace (Subtype p)",
    "TopologicalSpace.induced (fun x : Subtype p => x.val) t",
)
provide(
    "TopologicalSpace", "instTopologicalSpaceProd Pi.topologicalSpace instTopologicalSpaceSubtype"
)


def need_standard(*topologies: Topology) -> None:
    """Limits and derivatives know only the topology that Mathlib gives to a type."""
    for each in topologies:
        if not _is_standard(each):
            raise Undecided(f"this topology on {each.carrier} is not analysed")


# Sums and limits take `[standard : StandardTopology X]`, a class of our own whose value says
# whether the topology in force is Mathlib's. Unlike `TopologicalSpace X`, it is found even for a
# type such as ℝ≥0∞, whose topology the library does not hold.
declare_choice("StandardTopology (X : Type)", lambda _: BOOL)
define("StandardTopology.assumed {X : Type} : StandardTopology X")(lambda: True)
define("StandardTopology.of {X : Type} [t : TopologicalSpace X] : StandardTopology X")(_is_standard)
provide("StandardTopology", "StandardTopology.assumed StandardTopology.of")
internal("StandardTopology", "StandardTopology.assumed", "StandardTopology.of")
