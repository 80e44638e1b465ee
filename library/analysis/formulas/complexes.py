"""Complex functions of a real variable, as pairs of real formulas."""

from __future__ import annotations

from dataclasses import dataclass

from .._elementary import PI
from . import functions as fn
from .nodes import ONE, ZERO, Formula, cases, constant

MAX_MULTIPLIED = 8
"""A higher power is taken in polar form, which is shorter but has branches."""


@dataclass(frozen=True)
class Pair:
    re: Formula
    im: Formula = ZERO
    size: Formula | None = None
    """Its norm, where that is simpler than the root of two squares: `‖z ^ n‖` is `‖z‖ ^ n`."""

    @property
    def norm(self) -> Formula:
        if self.im is ZERO or self.re is ZERO:
            return fn.absolute(self.re + self.im)
        return self.size or fn.sqrt(self.re**2 + self.im**2)

    def __add__(self, other: Pair) -> Pair:
        return Pair(self.re + other.re, self.im + other.im)

    def __neg__(self) -> Pair:
        return Pair(-self.re, -self.im, self.size)

    def __sub__(self, other: Pair) -> Pair:
        return self + -other

    def __mul__(self, other: Pair) -> Pair:
        re, im = self.re * other.re - self.im * other.im, self.re * other.im + self.im * other.re
        return Pair(re, im, None if im is ZERO else self.norm * other.norm)

    def inverse(self) -> Pair:
        if self.im is ZERO:
            return Pair(fn.inverse(self.re))
        scale = fn.inverse(self.size) ** 2 if self.size else fn.inverse(self.re**2 + self.im**2)
        return Pair(self.re * scale, -self.im * scale, fn.inverse(self.norm))

    def exp(self) -> Pair:
        return _polar(fn.exp(self.re), self.im)

    def arg(self) -> Formula:
        behind = cases(self.im, -ONE, ONE, ONE) * constant(PI)
        angle = fn.arctan(fn.divide(self.im, self.re))
        return cases(self.re, angle + behind, fn.RIGHT_ANGLE * fn.signum(self.im), angle)

    def log(self) -> Pair:
        return Pair(fn.log(self.norm), self.arg())

    def whole_power(self, n: Formula) -> Pair:
        if self.im is ZERO:
            return Pair(fn.raised(self.re, n))
        if n.is_constant and 0 <= n.data <= MAX_MULTIPLIED:
            return Pair(ONE) if n is ZERO else self * self.whole_power(n - 1)
        return _polar(fn.raised(self.norm, n), self.arg() * n)

    def power(self, exponent: Pair) -> Pair:
        if exponent.im is ZERO and exponent.re.integer:
            return self.whole_power(exponent.re)
        norm = self.norm
        angle = ZERO if self.im is ZERO and self.re.nonnegative else self.arg()
        size = fn.raised(norm, exponent.re) * fn.exp(-angle * exponent.im)
        size = cases(norm, size, fn.equal(exponent.norm, ZERO), size)
        return _polar(size, angle * exponent.re + fn.log(norm) * exponent.im)


def _polar(size: Formula, angle: Formula) -> Pair:
    return Pair(size * fn.cos(angle), size * fn.sin(angle), size)
