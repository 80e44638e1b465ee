"""The convex hull of finitely many points.

By Carathéodory's theorem, a point of the hull lies in a simplex whose corners are among them.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import combinations

from ..algebra._coordinates import echelon
from ..analysis.reals import REAL
from ..base import LeanType
from ..kleene import either
from ..registry import define
from ..sets.set_values import LeanSet
from ..values import Undecided, Value, for_all, for_some
from .euclidean import coordinates

Point = Sequence[Value]


@define("convexHull (k : Type) {E : Type} (s : Set E) : Set E", undecidable=True)
def convex_hull(k: LeanType, E: LeanType, s: LeanSet) -> LeanSet:
    if k != REAL:
        raise Undecided(f"a convex hull over {k} is not analysed")

    def is_between(x: Value) -> bool:
        point, corners = coordinates(E, x), [coordinates(E, y) for y in s.members()]
        return for_some(_simplices(corners, len(point)), lambda each: _is_in(each, point))

    if s.listed and len(s.members()) < 2:
        return s
    return LeanSet(E, lambda x: either(lambda: s.contains(x), lambda: is_between(x)))


def _simplices(corners: Sequence[Point], dimension: int) -> Iterator[Sequence[Point]]:
    for size in range(2, dimension + 2):
        yield from combinations(corners, size)


def _is_in(corners: Sequence[Point], point: Point) -> bool:
    """Solves for the corners' weights. False if the corners are not independent."""
    zero, one = REAL.of_nat(0), REAL.of_nat(1)
    rows = echelon(REAL, [[one] * (len(corners) + 1), *zip(*corners, point, strict=True)])
    is_solved = len(rows) == len(corners) and rows[-1][-2] != zero
    return is_solved and for_all(rows, lambda row: REAL.le(zero, row[-1]))
