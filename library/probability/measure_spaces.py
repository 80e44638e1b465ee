"""`MeasureSpace`, the class that gives a type its `volume`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from random import Random

from ..base import LeanType
from ..choices import declare_choice, provide
from ..registry import export
from ..traits import TRAITS
from ..values import Value
from ._abbreviations import declare
from ._measure import Measure
from .measures import MeasureType
from .spaces import SpaceType


class MeasureSpaceType(LeanType):
    """A value is the measure `volume`, which knows its σ-algebra."""

    head = "MeasureTheory.MeasureSpace"

    def __init__(self, carrier: LeanType) -> None:
        self.carrier = carrier
        self.args = (carrier,)
        self._spaces = SpaceType(carrier)

    @property
    def finite(self) -> bool:
        return self.carrier.finite and not self.carrier.values

    def elements(self) -> Iterator[Value]:
        return iter(self.tier(0)) if self.finite else super().elements()

    def tier(self, size: int) -> Iterable[Value]:
        for part in range(size + 1):
            for space in self._spaces.tier(part):
                yield from map(_Volume, MeasureType(self.carrier, space).tier(size - part))

    def sample(self, random: Random, size: int) -> Value:
        return _Volume(
            MeasureType(self.carrier, self._spaces.sample(random, size)).sample(random, size)
        )

    def show(self, value: _Volume) -> str:
        space = value.measure.space
        volume = MeasureType(self.carrier, space).show(value.measure)
        return f"{{ toMeasurableSpace := {self._spaces.show(space)}, volume := {volume} }}"


class _Volume:
    def __init__(self, measure: Measure) -> None:
        self.measure = measure

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, _Volume):
            return NotImplemented
        return self.measure.space == other.measure.space and self.measure == other.measure

    def __hash__(self) -> int:
        return 0


declare_choice(
    "MeasureTheory.MeasureSpace (α : Type)",
    MeasureSpaceType,
    traits=TRAITS["MeasureTheory.Measure"],
)


_SPACE = "MeasureTheory.MeasureSpace"
declare(f"{_SPACE}.toMeasurableSpace {{α : Type}} [self : MeasureSpace α] : MeasurableSpace α")(
    lambda self: self.measure.space
)
declare(f"{_SPACE}.volume {{α : Type}} [self : MeasureSpace α] : Measure α")(
    lambda self: self.measure
)
declare(
    f"{_SPACE}.mk {{α : Type}} [toMeasurableSpace : MeasurableSpace α] (volume : Measure α)"
    " : MeasureSpace α"
)(lambda volume: measure_space(volume))
export(f"{_SPACE}.volume", "MeasureTheory.volume")
provide("MeasurableSpace", f"{_SPACE}.toMeasurableSpace")


def measure_space(volume: Measure) -> Value:
    """The value of `MeasureSpace α` that has this measure."""
    return _Volume(volume)
