"""Exact sums: of polynomials, and of the tails of geometric, exponential and rational series."""

from __future__ import annotations

from fractions import Fraction
from itertools import pairwise
from math import ceil, factorial
from typing import Any

from ... import _flint as flint
from .. import _elementary as elementary
from .._elementary import HALF, PI, UNIT
from .._exact import Real, total
from .._zeta import zeta
from ..formulas import nodes
from ..formulas.algebra import collected, linear, polynomial
from ..formulas.nodes import ZERO, Formula, Op, is_whole, is_zero, value_at
from .fractions import partial_fractions

MAX_SHIFT = 2_000
"""How many terms are added one by one to bring a series to its standard start."""
MAX_DEGREE = 24
"""The highest power of the index for which a closed form is worked out."""


def polynomial_sum(body: Formula, i: Formula, low: Formula, high: Formula) -> Formula | None:
    """The sum over `low ≤ i < high`, for `low ≤ high`, if the body is a polynomial in `i`."""
    weights = collected(body, i)
    if weights is None or len(weights) > MAX_DEGREE:
        return None
    found = ZERO
    for degree, weight in enumerate(weights, 1):
        listed = flint.fmpq_poly.bernoulli_poly(degree).coeffs()
        rule: list[Real] = [flint.to_fraction(c) / degree for c in listed]
        found = found + weight * (polynomial(rule, high) - polynomial(rule, low))
    return found


def closed_tail(f: Formula, n: Formula, start: int) -> Real | None:
    """The sum from `start` on of a convergent series whose term is analytic there."""
    if f is ZERO:
        return Fraction(0)
    found = _rational(f, n, start)
    if found is not None:
        return found
    parts = [_geometric(term, n, start) for term, _ in nodes.summands(nodes.multiplied_out(f))]
    weights = [weight for _, weight in nodes.summands(nodes.multiplied_out(f))]
    known = [part for part in parts if part is not None]
    return total(map(lambda a, b: a * b, known, weights)) if len(known) == len(parts) else None


def _geometric(f: Formula, n: Formula, start: int) -> Real | None:
    """The tail of the series of `n ^ k * q ^ n`, or of that over a factorial."""
    ratio: Real = UNIT
    scale: Real = UNIT
    degree, offset = 0, None
    for factor, times in nodes.factors(f):
        if factor is n and 0 < times <= MAX_DEGREE:
            degree = times
        elif _is_geometric(factor, n):
            first, second = value_at(factor, n, 0), value_at(factor, n, 1)
            scale = scale * elementary.integer_power(first, times)
            ratio = ratio * elementary.integer_power(elementary.divide(second, first), times)
        elif factor.data == "gamma" and times == -1 and offset is None:
            shift = factor.args[0] - n - 1
            if not (shift.is_constant and shift.integer and abs(shift.data) < MAX_SHIFT):
                return None
            offset = int(shift.data)
        else:
            return None
    if offset is not None:
        return scale * _exponential(degree, ratio, offset, start)
    if abs(ratio) >= 1:
        return None
    step = elementary.divide(ratio, 1 - ratio)
    terms = (elementary.integer_power(step, k) * d for k, d in enumerate(_newton(degree, start)))
    return (
        scale * elementary.divide(elementary.integer_power(ratio, start), 1 - ratio) * total(terms)
    )


def _is_geometric(f: Formula, n: Formula) -> bool:
    if f.op is Op.POWER:
        return f.args[0].is_constant and linear(f.args[1], n) is not None
    line = f.op is Op.FUNCTION and f.data in ("exp", "cos") and linear(f.args[0], n)
    if not line:
        return False
    return f.data == "exp" or all(is_whole(elementary.divide(part, PI)) for part in line)


def _newton(degree: int, start: int) -> list[int]:
    """The forward differences of `n ^ degree` at `start`."""
    row, found = [(start + k) ** degree for k in range(degree + 1)], []
    while row:
        found.append(row[0])
        row = [b - a for a, b in pairwise(row)]
    return found


def _exponential(degree: int, ratio: Real, offset: int, start: int) -> Real:
    """The tail of `n ^ degree * ratio ^ n / (n + offset)!`: the whole series, less its head."""

    def weighted(k: int, weight: int) -> Real:
        return elementary.integer_power(ratio, k) * Fraction(weight, factorial(k))

    whole = total(weighted(k, d) for k, d in enumerate(_newton(degree, -offset)))
    head = total(weighted(k, (k - offset) ** degree) for k in range(start + offset))
    return (whole * elementary.exp(ratio) - head) * elementary.integer_power(ratio, -offset)


def _rational(f: Formula, n: Formula, start: int) -> Real | None:
    """Each `1 / (n + a) ^ j` is moved until `0 < a ≤ 1`, where telescoping terms cancel."""
    inner, rest = nodes.terms(f)
    scale = inner[0][1] if len(inner) == 1 and is_zero(rest) else UNIT
    found = partial_fractions(f * elementary.inverse(scale), n)
    if found is None or any(len(part.bottom) > 2 for part in found[1]):
        return None
    weights: dict[tuple[int, Fraction], Any] = {}
    values: list[Real] = []
    for (weight,), (shift, _), exponent in found[1]:
        first: Any = shift + start
        steps = ceil(first) - 1
        if not 0 <= steps <= MAX_SHIFT:
            return None
        key = exponent, first - steps
        weights[key] = weights.get(key, 0) + weight
        values.append(-weight * sum(1 / (key[1] + k) ** exponent for k in range(steps)))
    for (exponent, shift), weight in weights.items():
        value = _hurwitz(exponent, shift) if weight else UNIT
        if value is None:
            return None
        values.append(value * weight)
    return total(values) * scale


def _hurwitz(exponent: int, shift: Fraction) -> Real | None:
    """`∑ 1 / (n + shift) ^ exponent`. For the exponent 1, less the same sum at the shift 1."""
    if exponent > 1:
        factor = {UNIT: 1, HALF: 2**exponent - 1}.get(shift)
        return factor and zeta(Fraction(exponent)) * factor
    parts = shift.denominator
    if parts == 1 or parts > 6:
        return Fraction(0) if parts == 1 else None
    # Gauss's formula for the digamma function.
    found = PI * HALF * elementary.divide(elementary.cos(PI * shift), elementary.sin(PI * shift))
    for k in range(1, (parts + 1) // 2):
        height = elementary.log(elementary.sin(PI * Fraction(k, parts)))
        found = found - elementary.cos(PI * (2 * k * shift)) * height * 2
    return found + elementary.log(Fraction(2 * parts))
