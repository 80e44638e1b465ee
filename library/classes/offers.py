"""The library's own types that are tried for a type variable."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from ..base import LeanType
from .run_time import holds
from .tables import CLASSES, implied

_SMALL_TYPES: list[tuple[int, Callable[[], LeanType], frozenset[str]]] = []


def small_type(make: Callable[[], LeanType], *, rank: int, needing: str = "") -> None:
    """Offers a type for type variables, lowest rank first.

    With `needing`, it is offered only to a variable that has one of those classes, so that a
    non-commutative group is not tried where nothing is multiplied.
    """
    _SMALL_TYPES.append((rank, make, frozenset(needing.split())))


def small_types(classes: Iterable[str] = ()) -> list[LeanType]:
    """The types to try for a variable with these one-parameter classes, simplest first.

    Nothing is known to satisfy an unknown class, so one leaves no type to try.
    """
    names = list(classes)
    if not all(name in CLASSES for name in names):
        return []
    inherited = implied(names)
    offers = sorted(_SMALL_TYPES, key=lambda offer: offer[0])
    types = (make() for _, make, needing in offers if not needing or needing & inherited)
    return [found for found in types if all(holds(name, found) for name in names)]
