"""The numerical value of an integral over one piece: a rigorous ball, or else a guess."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import pairwise
from typing import Any

from ... import _flint as flint
from ...values import Undecided
from ...work import Work, spend, uncounted, units_left
from .._estimates import SECONDS, need_tame
from .._exact import Real, ball_of, guessed_ball
from ..formulas.balls import Enclosure, fraction_of, hull
from ..formulas.nodes import Formula, substituted, value_at
from ..growth.ends import LARGE, End
from ..growth.expander import Expander
from ..growth.tails import tail
from .pieces import Piece

GOOD_BITS = 52
"""The accuracy that is aimed at, relative to the size of the integrand."""
MAX_EVALUATIONS = 4_000
"""How often one call of FLINT may evaluate the integrand: about a fifth of a second."""

TAILS = ((16, 3), (256, 7), (1 << 16, 4), (1 << 36, 3))
"""How near an improper end its tail starts, and the length of the expansion there."""
NEAR = 2.0**-80
"""An integrand is proper at an end if it is bounded within this distance of it."""

GAUSS_NODES = (10, 16, 24)
"""A guess applies Gauss's rule with each of these numbers of points, and compares the results."""


def is_bounded_near(values: Enclosure, point: Real) -> bool:
    """A bounded formula with no branch is continuous there too, as it divides by nothing near 0."""
    spend(values.cost)
    return values.on(ball_of(point) + flint.arb(0, NEAR)).is_finite()


def as_tail(f: Formula, x: Formula, end: End) -> Formula:
    """The integrand after the change of variable that sends the end to infinity."""
    moved = substituted(f, {x: end.position(LARGE)})
    return moved if end.point is None else moved * LARGE**-2


def enclose(piece: Piece, x: Formula, improper: Sequence[End]) -> Any:
    """Not finite unless the function is integrable."""
    values = Enclosure(piece.formula, x)
    middle = piece.inside()
    tolerance = _scale(values, piece) * 2.0**-GOOD_BITS
    total, stops = flint.arb(0), []
    for end in piece.ends():
        if end.point is not None and not any(end.same(other) for other in improper):
            stops.append(end.point)
            continue
        stop, rest = _tail(piece.formula, x, end, middle, tolerance)
        stops.append(stop)
        total += rest
    for a, b in pairwise([stops[0], middle, stops[1]] if improper else stops):
        total += _between(values, ball_of(a), ball_of(b), tolerance)
    return total


def _between(values: Enclosure, a: Any, b: Any, tolerance: Any) -> Any:
    """FLINT's integral. No exception may pass through its C code, so one waits until it returns."""
    allowance = Work(units_left())
    raised: list[BaseException] = []

    def integrand(z: Any, analytic: bool) -> Any:
        if not raised:
            try:
                with allowance:
                    spend(values.cost)
                    is_real = not analytic and z.imag == 0
                    return flint.acb(values.on(z.real)) if is_real else values.continued(z)
            except BaseException as error:
                raised.append(error)
        return flint.acb(0)  # the quickest way to the end

    with uncounted():  # so that the watchdog strikes only inside the `try`
        found = flint.acb.integral(
            integrand,
            a,
            b,
            rel_tol=2.0**-GOOD_BITS,
            abs_tol=tolerance.upper(),
            eval_limit=MAX_EVALUATIONS,
            use_heap=True,
        )
    spend(allowance.used)
    if raised:
        raise raised[0]
    return found.real


def _scale(values: Enclosure, piece: Piece) -> Any:
    """The rough size of the integral of the absolute value. It only sets the accuracy sought."""
    low, high = piece.low, piece.high
    if low is not None and high is not None:
        width = ball_of(high - low)
        points = [low + (high - low) * Fraction(k, 11) for k in range(1, 11)]
    else:
        width = flint.arb(1)
        start = next((end for end in (low, high) if end is not None), Fraction(0))
        points = [start + Fraction(2) ** k * (1 if high is None else -1) for k in range(-3, 7)]
    sizes = [size.upper() for size in map(abs, map(values.at, points)) if size.is_finite()]
    return width * (max(sizes) if sizes and max(sizes) > 0 else 1)


def _tail(f: Formula, x: Formula, end: End, middle: Real, tolerance: Any) -> tuple[Real, Any]:
    """A point between the middle and the end, and the integral beyond it."""
    moved = as_tail(f, x, end)
    best = None
    for start, length in TAILS:
        stop = value_at(end.position(LARGE), LARGE, start)
        beyond = (stop - middle) * (end.side if end.point is None else -end.side)
        with suppress(Undecided):
            if beyond > 0:
                rest = tail(Expander(LARGE, length, start), moved)
                # Quadrature cannot follow a wave for long, so only a far better tail is worth it.
                if best is None or rest.rad() * start < best[1].rad() * 256:
                    best = stop, rest
                if rest.rad() < tolerance * 16:
                    break
    if best is None:
        raise Undecided("the tail of an integral has no bound")
    return best


def guess(piece: Piece, x: Formula) -> Any:
    """By Gauss's rule, for a function that can only be called. It must look smooth and bounded."""
    low, high, f = piece
    need_tame(f)
    if low is None or high is None:
        raise Undecided("an improper integral of a function with no formula")
    first, width = fraction_of(ball_of(low)), fraction_of(ball_of(high - low))
    found: list[Any] = []

    def gather() -> None:
        for count in GAUSS_NODES:
            sums = [flint.arb(0), flint.arb(0)]
            for k in range(count):
                node, weight = flint.arb.legendre_p_root(count, k, weight=True)
                point = first + width * (1 + Fraction(float(node))) / 2
                value = guessed_ball(value_at(f, x, point)) * weight * ball_of(width) / 2
                sums = [sums[0] + value, sums[1] + abs(value)]
            found.append(sums)

    Work.of_seconds(SECONDS).attempt(gather)
    # The halves of a pole cancel, but the integral of the absolute value does not settle.
    if len(found) < 2 or not abs(found[-1][1] - found[-2][1]) < found[-1][1] / 50:
        raise Undecided("an integral does not clearly converge")
    error = abs(found[-1][0] - found[-2][0]) * 8 + found[-1][1] * 2.0**-48
    return found[-1][0] + hull(-error, error)
