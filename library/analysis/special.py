"""Zeta, Gamma and their kin on ℂ, as balls from FLINT."""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction
from typing import Any

from .. import _flint as flint
from ..registry import define
from ..values import TooLarge, Undecided
from ..work import spend
from . import _elementary as elementary
from ._exact import Atom, ball_of, key_of
from ._zeta import zeta
from .complexes import Complex
from .formulas.nodes import is_whole, is_zero

MAX_HEIGHT = 10**6
"""The cost of a value of zeta grows with the root of the argument, and cannot be interrupted."""
MAX_BITS = 400
"""These functions are slow, so a comparison that asks for more precision does not get it."""

UNITS_PER_VALUE = 2_000


def _applied(name: str, s: Complex, function: Callable[[Any], Any]) -> Complex:
    if max(map(abs, s)) > MAX_HEIGHT:
        raise TooLarge(f"`{name}` of a number beyond {MAX_HEIGHT:,}")
    values: dict[int, Any] = {}

    def value() -> Any:
        bits = min(flint.ctx.prec, MAX_BITS)
        if bits not in values:
            spend(UNITS_PER_VALUE + int(abs(s[1]).__floor__() ** 0.5) * bits)
            with flint.ctx.workprec(bits):
                values[bits] = function(flint.acb(*map(ball_of, s)))
        return values[bits]

    key = name, *map(key_of, s)
    re = Atom((*key, "re"), None, lambda: value().real).power()
    return re, Fraction(0) if is_zero(s[1]) else Atom(
        (*key, "im"), None, lambda: value().imag
    ).power()


@define("riemannZeta (s : ℂ) : ℂ", undecidable=True)
def riemann_zeta(s: Complex) -> Complex:
    if s[1] == 0 and abs(s[0]) < MAX_HEIGHT:
        return zeta(s[0]), Fraction(0)
    return _applied("riemannZeta", s, lambda z: z.zeta())


@define("Complex.Gamma (s : ℂ) : ℂ", undecidable=True)
def gamma(s: Complex) -> Complex:
    if s[1] == 0:
        return elementary.gamma(s[0]), Fraction(0)
    return _applied("Complex.Gamma", s, lambda z: z.gamma())


@define("Complex.digamma (s : ℂ) : ℂ", undecidable=True)
def digamma(s: Complex) -> Complex:
    """At a pole, Gamma is 0 and so is the quotient."""
    if s[1] == 0 and is_whole(s[0]) and s[0] <= 0:
        return Fraction(0), Fraction(0)
    return _applied("Complex.digamma", s, lambda z: z.digamma())


@define("RiemannHypothesis : Prop", undecidable=True)
def riemann_hypothesis() -> bool:
    raise Undecided("the Riemann hypothesis is open")
