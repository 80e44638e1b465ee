"""The separation axioms, and the properties that every small space has."""

from __future__ import annotations

from collections.abc import Callable
from itertools import product

from ..classes import computed_class
from ..finiteness import true_when_finite
from ..values import Undecided
from ._topology import Kind, Near, Topology


def _space(name: str, on_finite: Callable[[Near], bool], *, of_reals: bool = True) -> None:
    """A class that a discrete space has. Of other infinite spaces only ℝ is known."""

    def decide(X: object, t: Topology) -> bool:
        if t.is_discrete or t.is_real:
            return t.is_discrete or of_reals
        return on_finite(t.near)

    computed_class(f"{name} (X : Type) [t : TopologicalSpace X] : Prop")(decide)


def _is_t0(near: Near) -> bool:
    return len(set(near.values())) == len(near)


def _is_partition(near: Near) -> bool:
    """Whether every open set is closed."""
    return all(near[y] == around for around in near.values() for y in around)


def _is_normal(near: Near) -> bool:
    """Two points with a common point near them both must both be near some point."""
    return all(
        near[x].isdisjoint(near[y]) or any({x, y} <= around for around in near.values())
        for x, y in product(near, repeat=2)
    )


_space("DiscreteTopology", lambda _: False, of_reals=False)
_space("T0Space", _is_t0)
# A finite space in which points are closed is discrete.
for _name in ("T1Space", "T2Space", "T3Space", "T4Space", "TopologicalSpace.MetrizableSpace"):
    _space(_name, lambda _: False)
for _name in ("R0Space", "R1Space", "RegularSpace", "CompletelyRegularSpace"):
    _space(_name, _is_partition)
_space("NormalSpace", _is_normal)
for _name in ("LocallyCompactSpace", "LocallyConnectedSpace", "FirstCountableTopology"):
    true_when_finite(_name)
    _space(_name, lambda _: True)


def _is_countable(X: object, t: Topology) -> bool:
    if t.kind is Kind.FINITE or t.is_real or (t.is_discrete and t.carrier.listable):
        return True
    raise Undecided(f"it is not known whether {t.carrier} has a countable base")


for _name in ("SecondCountableTopology", "TopologicalSpace.SeparableSpace", "SigmaCompactSpace"):
    true_when_finite(_name)
    computed_class(f"{_name} (X : Type) [t : TopologicalSpace X] : Prop")(_is_countable)
