"""What can still be said of a claim that is undecided. None of it is ever a truth value."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from math import log10
from typing import Any, TypeAlias

from .. import _flint as flint
from ..values import Undecided, for_all
from ._exact import WORKING_BITS, Real, guessed_ball

MIN_DIGITS = 5
"""Fewer would not tell a value from one that is slightly off."""
MAX_DIGITS = 30
"""No more digits of agreement are reported."""

MISMATCH_MARGIN = 50
"""Two values differ only if their gap is this many times their estimated errors."""
MIN_MISMATCH = 1e-4
"""The gap must also be this share of their size: an error that falls like `1 / log n` can fool an
estimate."""

Row: TypeAlias = tuple[float, float, float | None]


class Unsettled(Undecided):
    """A claim of analysis was not decided. `constant` names it.

    If it says that numbers are equal, `sides` gives them in pairs. If it is about large values,
    `rows` gives some places with the value of each side there.
    """

    def __init__(
        self,
        message: str,
        constant: str,
        sides: Callable[[], Iterable[tuple[Real, Real]]] | None = None,
        rows: Callable[[], list[Row]] | None = None,
    ) -> None:
        super().__init__(message)
        self.constant, self.sides, self.rows = constant, sides, rows


def all_equal(constant: str, found: list[Real], stated: list[Real]) -> bool:
    """The end of a claim such as `HasSum`, which comes down to equations."""
    pairs = list(zip(found, stated, strict=True))
    try:
        return for_all(pairs, lambda pair: pair[0] == pair[1])
    except Undecided as error:
        raise Unsettled(str(error), constant, lambda: pairs) from None


@dataclass(frozen=True)
class Comparison:
    sign: int
    """Of the difference, or 0 if the two agree."""
    digits: int
    left: str
    right: str


def compare(left: Real, right: Real) -> Comparison | None:
    """How two numbers seem to compare. None unless both have clearly converged."""
    with flint.ctx.workprec(WORKING_BITS):
        a, b = guessed_ball(left), guessed_ball(right)
        if not (a.is_finite() and b.is_finite()):
            return None
        # Against 0 there is no size to be relative to.
        size = flint.arb(1) if a.is_zero() or b.is_zero() else abs(a).max(abs(b)).lower()
        gap, error = a - b, a.rad() + b.rad()
        if not size > 0:
            return None
        if gap.contains(0):
            sign, digits = 0, _digits(gap.abs_upper() / size)
        elif abs(gap) > error * MISMATCH_MARGIN and abs(gap) > size * MIN_MISMATCH:
            sign, digits = 1 if gap > 0 else -1, _digits(error / abs(a).max(abs(b)))
        else:
            return None
        if digits < MIN_DIGITS:
            return None
        shown = (ball.mid().str(min(digits, 12), radius=False) for ball in (a, b))
        return Comparison(sign, digits, *shown)


def _digits(share: Any) -> int:
    return int(-log10(max(float(share.upper()), 10.0**-MAX_DIGITS)))
