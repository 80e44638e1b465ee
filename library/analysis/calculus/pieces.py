"""Cuts an interval at the points where a formula changes branch.

`|x| / x` on the whole line is `-1` on `(-∞, 0)` and `1` on `(0, ∞)`. On each open piece the formula
is analytic, so only the cuts are left to look at.
"""

from __future__ import annotations

from fractions import Fraction
from itertools import pairwise
from math import floor
from typing import NamedTuple

from ...values import Undecided
from .._exact import Real, sign
from ..formulas import nodes
from ..formulas.algebra import vanishes
from ..formulas.nodes import ONE, Formula, Op, rebuilt, value_at
from ..growth.ends import End
from .zeros import zeros

MAX_PIECES = 130
"""Enough for a hundred steps of a floor."""


class Piece(NamedTuple):
    """An open interval. None stands for an infinite end."""

    low: Real | None
    high: Real | None
    formula: Formula

    def inside(self) -> Real:
        if self.low is not None:
            return self.low + 1 if self.high is None else (self.low + self.high) * Fraction(1, 2)
        return Fraction(0) if self.high is None else self.high - 1

    def ends(self) -> tuple[End, End]:
        """The two ends, each as it is approached from inside."""
        low, high = self.low, self.high
        return End(low, -1 if low is None else 1), End(high, 1 if high is None else -1)


class _Cut(Exception):
    def __init__(self, points: list[Real]) -> None:
        self.points = points


def pieces(
    f: Formula, x: Formula, low: Real | None = None, high: Real | None = None
) -> list[Piece]:
    """From left to right. The interval must not be empty."""
    found: list[Piece] = []
    waiting = [Piece(low, high, f)]
    while waiting:
        piece = waiting.pop()
        try:
            found.append(piece._replace(formula=_analytic(piece, x)))
        except _Cut as cut:
            parts = pairwise([piece.low, *cut.points, piece.high])
            waiting += reversed([Piece(a, b, f) for a, b in parts])
        if len(found) + len(waiting) > MAX_PIECES:
            raise Undecided("a function has too many pieces")
    return found


def cuts(found: list[Piece]) -> list[Real]:
    return [piece.low for piece in found[1:] if piece.low is not None]


def _analytic(piece: Piece, x: Formula) -> Formula:
    done: dict[Formula, Formula] = {}

    def side(guard: Formula) -> int:
        if (known := nodes.plain_sign(guard)) is not None:
            return known
        if vanishes(guard):
            return 0
        if points := zeros(guard, x, piece.low, piece.high):
            raise _Cut(points)
        return sign(value_at(guard, x, piece.inside()))

    def settle(f: Formula) -> Formula:
        if f.op is Op.CASES:
            return settled(f.args[side(settled(f.args[0])) + 2])
        if f.op is Op.FLOOR:
            inner = settled(f.args[0])
            if not inner.is_constant and (piece.low is None or piece.high is None):
                raise Undecided("a function may have infinitely many steps")
            whole = floor(value_at(inner, x, piece.inside()))
            side(inner - whole)
            side(inner - (whole + 1))
            return nodes.constant(whole)
        if f.op in (Op.OPAQUE, Op.BINDER):
            raise Undecided("a function has no formula from which its pieces can be read")
        return rebuilt(f, settled)

    def settled(f: Formula) -> Formula:
        if f not in done:
            done[f] = settle(f) if f.args else f
        return done[f]

    return settled(piece.formula)


class Region(NamedTuple):
    """A set of reals, as open intervals that do not meet and the points that are left."""

    intervals: list[Piece]
    points: list[Real]

    @property
    def is_empty(self) -> bool:
        return not (self.intervals or self.points)


def region(condition: Formula, x: Formula) -> Region:
    """Where a condition holds."""
    found = pieces(condition, x)
    points = [point for point in cuts(found) if value_at(condition, x, point) == 1]
    return Region([piece for piece in found if piece.formula is ONE], points)
