"""Sets and subtypes that know the region in which their members lie."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from ....library.base import LeanType
from ....library.core.types import SubtypeType
from ....library.sets.set_values import LeanSet
from ....library.values import MAX_ITEMS, Function, Value, for_some
from ...bounds.regions.region import EVERYTHING, Region, at_hand, attempt, finite_values

Where = Callable[[], Region] | None


class _Once:
    """A region that is worked out when it is first asked for."""

    def __init__(self, compute: Callable[[], Region]) -> None:
        self._compute = compute
        self._region: Region | None = None

    def __call__(self) -> Region:
        if self._region is None:
            self._region = self._compute()
        return self._region


def described_set(
    element: LeanType,
    contains: Function,
    inside: Where = None,
    outside: Where = None,
    period: Where = None,
) -> LeanSet:
    def infinite() -> bool:
        """A member that lies past the first period comes back in every later one."""
        length = attempt(period).size if period else None
        return length is not None and for_some(range(length, 2 * length), contains)

    cofinite = outside and (lambda: finite_values(outside()))
    if inside is None:
        return LeanSet(element, contains, cofinite=cofinite, infinite=infinite)
    region = _Once(inside)
    natural = element.traits.natural

    def stream() -> Iterable[Value]:
        return element.elements() if region() == EVERYTHING else region()

    return LeanSet(
        element,
        contains,
        lambda: finite_values(region()),
        cofinite=cofinite,
        infinite=infinite,
        lower=lambda: region().low,
        stream=stream if natural or element.head == "Int" else None,
        ascending=natural,
    )


def described_subtype(carrier: LeanType, holds: Function, inside: Where = None) -> LeanType:
    region = at_hand(inside()) if inside else EVERYTHING
    listable = region.size is not None and region.size <= MAX_ITEMS
    return SubtypeType(carrier, holds, finite_values(region) if listable else None)


def restricted(type: LeanType, inside: Callable[[], Region]) -> LeanType:
    """The type of a field, cut down to the values that the later fields allow, if they are few."""
    if type.finite:
        return type
    part = described_subtype(type, lambda _: True, inside)
    return part if part.finite else type
