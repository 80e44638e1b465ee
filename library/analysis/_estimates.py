"""Numerical estimates of limits. Nothing here is rigorous, and nothing here can refute.

An estimate is given only where the values have clearly converged: the steps shrink steadily, and
two extrapolations from different values agree. `1 / log n` and `π n / (n / log n)` get none.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from fractions import Fraction
from itertools import pairwise
from typing import Any

from .. import _flint as flint
from ..values import Undecided
from ..work import Work
from ._exact import Real, guessed_ball, terms_of
from .formulas.nodes import Formula, Op, parts

SECONDS = 0.7
"""The work that may go into the values behind one estimate."""

FIRST_TERMS = 24
"""So many neighbours are tried first: a recurrence may converge, or outgrow memory, within them."""
LAST_TERM = 4096
"""The furthest term that is computed."""

NEIGHBOURS = 256
"""So many terms show whether the last is typical: enough to meet a square, or a rare remainder."""
MAX_BITS = 12_000
"""Arithmetic on larger fractions is slow, and each step of a recurrence may double them."""
MAX_RATIO = 0.76
"""A sequence is settling if each step is at most this share of the one before. An error like `1 /
√n` gives 0.71 when `n` doubles."""

SAFETY = 4
"""The error of an estimate is taken to be this many times its disagreement with earlier ones."""


def estimate(value: Callable[[int], Real | Any]) -> Any:
    """A ball for the limit of a sequence, whose values are reals or balls."""
    near: list[Any] = []
    far: list[Any] = []
    beside: list[Any] = []

    def gather() -> None:
        with suppress(Undecided):
            near.extend(_balls(value, range(1, FIRST_TERMS + 1)))
            if len(near) == FIRST_TERMS:
                far.extend(near[n - 1] for n in (4, 8, 16))
                for n in (1 << k for k in range(5, LAST_TERM.bit_length())):
                    if len(pair := list(_balls(value, (n - 1, n)))) < 2 or _has_stopped(far):
                        break
                    beside[:] = pair[:1]
                    far.append(pair[1])

    def gather_neighbours() -> None:
        last = 2 << len(far)
        with suppress(Undecided):
            beside.extend(_balls(value, range(last - 2, last - min(NEIGHBOURS, last // 4), -1)))

    Work.of_seconds(SECONDS).attempt(gather)
    if len(far) < 6 and not _has_stopped(far):
        return _extrapolated(near[-12:], False)
    found = _extrapolated(far, True)
    # Powers of two are even, smooth and never prime: neighbours show whether they are typical.
    Work.of_seconds(SECONDS / 3).attempt(gather_neighbours)
    room = 8 * abs(far[-1] - far[-2]) + abs(far[-1]) * 2.0**-40
    if any(abs(each - far[-1]) > room for each in beside):
        raise Undecided("a sequence does not settle")
    return found


def _balls(value: Callable[[int], Any], places: Any) -> Iterator[Any]:
    for n in places:
        found = value(n)
        ball = found if isinstance(found, flint.arb) else guessed_ball(found)
        if not ball.is_finite():
            return
        yield ball
        if ball is not found and is_unwieldy(found):
            return


def is_unwieldy(value: Real) -> bool:
    weights = terms_of(value).values()
    return any(w.numerator.bit_length() + w.denominator.bit_length() > MAX_BITS for w in weights)


def _has_stopped(values: list[Any]) -> bool:
    return len(values) > 4 and abs(values[-1] - values[-2]) < abs(values[-1]) * 2.0**-64


def _extrapolated(values: list[Any], doubling: bool) -> Any:
    if len(values) < 5:
        raise Undecided("too few terms of a sequence could be computed")
    noise = max(value.rad() for value in values[-4:]) + abs(values[-1]).upper() * 2.0**-100
    points = [value.mid() for value in values]
    steps = [abs(b - a).mid() for a, b in pairwise(points)]
    settling = all(b <= a * MAX_RATIO + noise for a, b in pairwise(steps[-4:]))
    if not settling or not max(steps) > noise:
        raise Undecided("a sequence does not clearly converge")
    found = [(4 * steps[-1], points[-1])]
    for column in (*_wynn(points), *(_richardson(points) if doubling else ())):
        if len(column) > 2 and all(entry.is_finite() for entry in column[-3:]):
            spread = max(abs(column[-1] - entry).upper() for entry in column[-3:-1])
            found.append((spread, column[-1]))
    spread, best = min(found, key=lambda pair: pair[0])
    return flint.arb(best.mid(), (SAFETY * (spread + noise)).upper())


def _wynn(points: list[Any]) -> Iterator[list[Any]]:
    """Each column removes one more geometric term from the error."""
    before, column = [flint.arb(0)] * len(points), points
    for depth in range(1, len(points)):
        steps = zip(before[1:], pairwise(column), strict=False)
        before, column = column, [(c + 1 / (b - a)).mid() for c, (a, b) in steps]
        if depth % 2 == 0:
            yield column


def _richardson(points: list[Any]) -> Iterator[list[Any]]:
    """Each column removes one more power of `1 / n`, where `n` doubles."""
    for depth in range(1, len(points)):
        points = [((b * 2**depth - a) / (2**depth - 1)).mid() for a, b in pairwise(points)]
        yield points


def need_tame(f: Formula) -> None:
    """Raises `Undecided` for a formula that may do what the points of an estimate never show.

    One that mentions a million may change there. A test of a real that can only be called, such as
    `Irrational x`, may change between any two points.
    """
    for part in parts(f):
        if part.op is Op.OPAQUE and part.data.within and not all(a.integer for a in part.args):
            raise Undecided("a formula has a condition that may fail between the points tried")
        numbers = [part.data] if part.is_constant else part.data if part.op is Op.TOTAL else ()
        for number in numbers:
            if number != 0 and not Fraction(4, LAST_TERM) < abs(number) < LAST_TERM // 4:
                raise Undecided("a formula has a scale beyond the terms that can be computed")
