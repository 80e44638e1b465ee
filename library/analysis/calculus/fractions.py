"""Partial fractions of a quotient of polynomials with rational coefficients."""

from __future__ import annotations

from typing import Any, NamedTuple

from ... import _flint as flint
from ...work import spend
from .._exact import Real, Sum
from ..formulas.algebra import coefficients, over_one_line
from ..formulas.nodes import Formula

MAX_DEGREE = 40
"""Factoring cannot be interrupted."""
UNITS_PER_COEFFICIENT = 1_000


class Part(NamedTuple):
    """`top / bottom ^ exponent`, by coefficients. The bottom is monic and has no factor."""

    top: list[Real]
    bottom: list[Real]
    exponent: int


def partial_fractions(f: Formula, x: Formula) -> tuple[list[Real], list[Part]] | None:
    """The polynomial part and the others, if it is such a quotient."""
    sides = [coefficients(side, x) for side in over_one_line(f)]
    polynomials = []
    for side in sides:
        if not side or len(side) > MAX_DEGREE or any(isinstance(c, Sum) for c in side):
            return None
        spend(UNITS_PER_COEFFICIENT * len(side))
        weights: list[Any] = side
        polynomials.append(flint.rational_polynomial(weights))
    top, bottom = polynomials
    parts = []
    for factor, times in bottom.factor()[1]:
        factor = factor / factor.leading_coefficient()
        whole = factor**times
        unit, inverse, _ = (bottom // whole).xgcd(whole)
        share = top * inverse // unit % whole
        for exponent in range(times, 0, -1):
            share, digit = divmod(share, factor)
            parts += [Part(_listed(digit), _listed(factor), exponent)] * (digit != 0)
    return _listed(top // bottom), parts


def _listed(polynomial: Any) -> list[Real]:
    return [flint.to_fraction(c) for c in polynomial.coeffs()]
