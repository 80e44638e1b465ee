"""Antiderivatives of simple analytic formulas. Each holds wherever its formula does."""

from __future__ import annotations

from fractions import Fraction

from .. import _elementary as elementary
from .._exact import sign
from ..formulas import functions as fn
from ..formulas import nodes
from ..formulas.algebra import linear, polynomial, slope
from ..formulas.nodes import ONE, ZERO, Formula, Op
from .fractions import Part, partial_fractions
from .waves import as_sum_of_waves

MAX_BY_PARTS = 12
"""The highest power of `x` that is removed by parts."""


def primitive(f: Formula, x: Formula) -> Formula | None:
    if found := _by_terms(f, x):
        return found
    if (expanded := nodes.multiplied_out(f)) is not f:
        found = _by_terms(expanded, x)
    if found is None and (waves := as_sum_of_waves(expanded, x)) is not expanded:
        found = _by_terms(waves, x)
    return found or _rational(f, x)


def _by_terms(f: Formula, x: Formula) -> Formula | None:
    found = ZERO
    for term, weight in nodes.summands(f):
        part = x if term is ONE else _of_product(term, x)
        if part is None:
            return None
        found = found + part * weight
    return found


def _of_product(f: Formula, x: Formula) -> Formula | None:
    for factor, times in nodes.factors(f):
        if found := _by_substitution(factor, times, f * factor**-times, x):
            return found
    powers = dict(nodes.factors(f))
    degree = powers.pop(x, 0)
    if [*powers.values()] != [1] or not 0 <= degree <= MAX_BY_PARTS:
        return None
    (other,) = powers
    if other.op not in (Op.FUNCTION, Op.POWER) or other.data == "gamma":
        return None
    if other.data in ("log", "atan"):
        whole = x ** (degree + 1) * Fraction(1, degree + 1)
        rest = _rational(whole * slope(other, x), x)
        return rest and whole * other - rest
    inner = _by_substitution(other, 1, ONE, x) if degree else None
    rest = inner and _by_terms(inner * x ** (degree - 1) * degree, x)
    return inner and rest and inner * x**degree - rest


def _by_substitution(factor: Formula, times: int, rest: Formula, x: Formula) -> Formula | None:
    """A primitive of `factor ^ times * rest`, if the rest is a multiple of an inner derivative."""
    options: list[tuple[Formula, Formula]] = []
    if factor.op is Op.POWER and factor.args[1].is_constant:
        base, exponent = factor.args[0], factor.args[1].data * times + 1
        if sign(exponent):
            options.append(
                (base, nodes.power(base, nodes.constant(exponent)) * nodes.constant(exponent) ** -1)
            )
    elif factor.op is Op.POWER and factor.args[0].is_constant:
        scale = elementary.log(factor.args[0].data) * times
        if sign(scale):
            options.append((factor.args[1], factor**times * elementary.inverse(scale)))
    elif factor.op is Op.FUNCTION and factor.data == "exp":
        options.append((factor.args[0], factor**times * Fraction(1, times)))
    elif factor.op is Op.FUNCTION and factor.data in ("sin", "cos") and times in (1, 2):
        u, direction = factor.args[0], 1 if factor.data == "cos" else -1
        once = fn.sin(u) if factor.data == "cos" else -fn.cos(u)
        options.append(
            (u, once if times == 1 else (u + fn.sin(u) * fn.cos(u) * direction) * fn.HALF)
        )
    own = fn.log(factor) if times == -1 else factor ** (times + 1) * Fraction(1, times + 1)
    for inner, outer in [*options, (factor, own)]:
        if not any(part.data == "gamma" for part in nodes.parts(inner) if part.op is Op.FUNCTION):
            rate = slope(inner, x)
            if rate is not ZERO and (ratio := rest * rate**-1).is_constant:
                return outer * ratio
    return None


def _rational(f: Formula, x: Formula) -> Formula | None:
    found = partial_fractions(f, x)
    if found is None:
        return None
    whole = [weight * Fraction(1, degree) for degree, weight in enumerate(found[0], 1)]
    result = polynomial([Fraction(0), *whole], x)
    for part in found[1]:
        if (piece := _of_fraction(part, x)) is None:
            return None
        result = result + piece
    return result


def _of_fraction(part: Part, x: Formula) -> Formula | None:
    bottom = polynomial(part.bottom, x)
    if linear(bottom, x):
        if part.exponent == 1:
            return fn.log(bottom) * part.top[0]
        return bottom ** (1 - part.exponent) * (part.top[0] * Fraction(1, 1 - part.exponent))
    half = part.bottom[1] * Fraction(1, 2)
    if len(part.bottom) > 3 or part.exponent > 1 or part.bottom[0] < half * half:
        return None
    offset, rate = (*part.top, Fraction(0))[:2]
    scale = elementary.inverse(elementary.sqrt(part.bottom[0] - half * half))
    angle = fn.arctan((x + half) * scale) * ((offset - rate * half) * scale)
    return nodes.function("log", bottom) * (rate * Fraction(1, 2)) + angle
