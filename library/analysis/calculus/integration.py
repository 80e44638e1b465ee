"""Lebesgue integrals of a formula over intervals.

The interval is cut where the formula changes branch. On each piece it is analytic, so it is
integrable if it is so at both ends, which their expansions tell. Only then is a value sought: from
an antiderivative, or else from FLINT's rigorous quadrature with the two ends enclosed as tails.
"""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cached_property
from typing import Any

from ... import _flint as flint
from ...values import Undecided, for_all
from .._exact import WORKING_BITS, Real, enclosed, total
from ..formulas import nodes
from ..formulas.balls import Enclosure
from ..formulas.nodes import ONE, Formula
from ..growth.ends import LARGE, End, limit
from ..growth.tails import converges_absolutely
from . import quadrature
from .derivatives import is_plainly_continuous
from .pieces import Piece, pieces
from .primitives import primitive


class Integral:
    """The integral of `f` over some open intervals, whose own formulas are ignored."""

    def __init__(self, f: Formula, x: Formula, intervals: Sequence[Piece]) -> None:
        self._f, self._x, self._intervals = f, x, intervals

    @cached_property
    def _parts(self) -> list[_Part]:
        found = []
        for low, high, _ in self._intervals:
            try:
                found += [
                    _Part(piece, self._x, True) for piece in pieces(self._f, self._x, low, high)
                ]
            except Undecided:
                found.append(_Part(Piece(low, high, self._f), self._x, False))
        return found

    def is_integrable(self) -> bool:
        return for_all(self._parts, _Part.is_integrable)

    def value(self) -> Real:
        """Lean's value, which is 0 unless the function is integrable."""
        try:
            if not self.is_integrable():
                return Fraction(0)
        except Undecided:
            return enclosed(object(), flint.arb.nan, self._guess)
        return total(part.value() for part in self._parts)

    def _guess(self) -> Any:
        return sum(quadrature.guess(part.piece, self._x) for part in self._parts)


class _Part:
    def __init__(self, piece: Piece, x: Formula, is_analytic: bool) -> None:
        self.piece, self._x, self._is_analytic = piece, x, is_analytic

    def _is_regular(self, end: End) -> bool:
        """Whether the formula is bounded near a finite end."""
        if end.point is None:
            return False
        with flint.ctx.workprec(WORKING_BITS):
            return quadrature.is_bounded_near(Enclosure(self.piece.formula, self._x), end.point)

    @cached_property
    def _improper(self) -> list[End]:
        return [end for end in self.piece.ends() if not self._is_regular(end)]

    def is_integrable(self) -> bool:
        tails = (quadrature.as_tail(self.piece.formula, self._x, end) for end in self._improper)
        if not for_all(tails, lambda tail: converges_absolutely(tail, LARGE)):
            return False
        if self._is_analytic or is_plainly_continuous(self.piece.formula):
            return True
        with flint.ctx.workprec(WORKING_BITS):
            if self._ball.is_finite():
                return True
        raise Undecided("a function is not known to be integrable")

    @cached_property
    def _ball(self) -> Any:
        return quadrature.enclose(self.piece, self._x, self._improper)

    def value(self) -> Real:
        low, high, f = self.piece
        with suppress(Undecided):
            if self._is_analytic and (found := primitive(f, self._x)):
                first, last = (self._at_end(found, end) for end in self.piece.ends())
                return last - first
        key = (
            "integral",
            f,
            self._x,
            *(None if e is None else nodes.constant(e) for e in (low, high)),
        )
        return enclosed(key, lambda: self._ball)

    def _at_end(self, f: Formula, end: End) -> Real:
        if end.point is not None:
            with flint.ctx.workprec(WORKING_BITS):
                if quadrature.is_bounded_near(Enclosure(f, self._x), end.point):
                    return nodes.value_at(f, self._x, end.point)
        found = limit(f, self._x, end)
        if found is None or found.point is None:
            raise Undecided("an antiderivative has no limit")
        return found.point


def between(f: Formula, x: Formula, low: Real, high: Real) -> Real:
    """`∫ x in low..high, f x`."""
    if low == high:
        return Fraction(0)
    if high < low:
        return -between(f, x, high, low)
    return Integral(f, x, [Piece(low, high, ONE)]).value()
