"""Formulas as polynomials and as quotients, and their derivatives where they are analytic."""

from __future__ import annotations

from fractions import Fraction
from functools import reduce

from ...values import Undecided
from .._exact import Real
from . import functions as fn
from .nodes import (
    ONE,
    ZERO,
    Formula,
    Op,
    constant,
    factors,
    function,
    multiplied_out,
    product,
    summands,
    terms,
    total,
)

MAX_DEGREE = 200
"""A polynomial is kept as a list, so `x ^ 1992` is better left as a power."""


def collected(f: Formula, x: Formula) -> list[Formula] | None:
    """The coefficients of a polynomial in `x`, the constant first. They may hold variables."""
    found: dict[int, Formula] = {}
    for term, weight in summands(multiplied_out(f)):
        powers = dict(factors(term))
        degree = powers.pop(x, 0)
        if not 0 <= degree <= MAX_DEGREE or any(x in factor.free for factor in powers):
            return None
        found[degree] = found.get(degree, ZERO) + product(powers.items()) * weight
    return [found.get(degree, ZERO) for degree in range(max(found, default=-1) + 1)]


def coefficients(f: Formula, x: Formula) -> list[Real] | None:
    found = collected(f, x) if f.free <= {x} else None
    return None if found is None else [part.data for part in found]


def linear(f: Formula, x: Formula) -> tuple[Real, Real] | None:
    """The slope and the constant, if it is of degree 1."""
    found = coefficients(f, x)
    return (found[1], found[0]) if found and len(found) == 2 else None


def polynomial(weights: list[Real], x: Formula) -> Formula:
    return total((x**degree, weight) for degree, weight in enumerate(weights))


def over_one_line(f: Formula) -> tuple[Formula, Formula]:
    """A numerator and a denominator, neither of which divides."""
    if f.op is Op.PRODUCT:
        pairs = [(over_one_line(g), e) for g, e in factors(f)]
        top, bottom = (product((p[(e < 0) ^ s], abs(e)) for p, e in pairs) for s in (0, 1))
        return top, bottom
    if f.op is not Op.TOTAL:
        return f, ONE
    inner = [(over_one_line(term), weight) for term, weight in summands(f)]
    common: dict[Formula, int] = {}
    for (_, bottom), _ in inner:
        for term, _ in terms(bottom)[0] if len(summands(bottom)) == 1 else [(bottom, 1)]:
            for factor, exponent in factors(term):
                common[factor] = max(common.get(factor, 0), exponent)
    whole = product(common.items())
    return total((top * (whole * bottom**-1), w) for (top, bottom), w in inner), whole


def vanishes(f: Formula) -> bool:
    """True only if it is 0 as a rational function of its parts."""
    return multiplied_out(over_one_line(f)[0]) is ZERO


def derivative(f: Formula, x: Formula) -> tuple[Formula, Formula]:
    """The derivative by the usual rules, and the condition under which those apply."""
    done: dict[Formula, tuple[Formula, Formula]] = {}

    def of(g: Formula) -> tuple[Formula, Formula]:
        if g not in done:
            done[g] = (ONE, ONE) if g is x else rule(g) if x in g.free else (ZERO, ONE)
        return done[g]

    def rule(g: Formula) -> tuple[Formula, Formula]:
        if g.op is Op.CASES:
            return _of_cases(g, *map(of, g.args))
        if g.op is Op.BINDER:
            return g.data.derivative(g, x, of)
        if g.op is Op.OPAQUE or (g.op is Op.FUNCTION and g.data == "gamma"):
            return ZERO, ZERO
        slopes, conditions = zip(*map(of, g.args), strict=True)
        smooth = reduce(fn.both, dict.fromkeys(conditions))
        if g.op is Op.FLOOR:
            return ZERO, fn.both(smooth, fn.less(g, g.args[0]))
        return _chained(g, slopes), smooth

    return of(f)


def slope(f: Formula, x: Formula) -> Formula:
    """The derivative of an analytic formula."""
    found, smooth = derivative(f, x)
    if smooth is not ONE:
        raise Undecided("a function has no formula for its derivative")
    return found


def _of_cases(f: Formula, *found: tuple[Formula, Formula]) -> tuple[Formula, Formula]:
    guard = f.args[0]
    (guard_slope, smooth), below, at, above = found
    # A guard that is constant near the point may be 0 without being a boundary.
    inside = fn.cases(guard, below[1], at[1] if guard_slope is ZERO else ZERO, above[1])
    return fn.cases(guard, below[0], at[0], above[0]), fn.both(smooth, inside)


def _chained(f: Formula, slopes: tuple[Formula, ...]) -> Formula:
    if f.op is Op.TOTAL:
        return total(zip(slopes, f.data, strict=False))
    if f.op is Op.PRODUCT:
        pairs = zip(factors(f), slopes, strict=True)
        return total((product([(f, 1), (g, -1), (d, 1)]), e) for (g, e), d in pairs)
    u = f.args[0]
    if f.op is Op.POWER:
        exponent = f.args[1]
        by_base = exponent * fn.power(u, exponent - 1) * slopes[0]
        return by_base + f * function("log", u) * slopes[1]
    match f.data:
        case "exp":
            return f * slopes[0]
        case "log":
            return u**-1 * slopes[0]
        case "sin":
            return fn.cos(u) * slopes[0]
        case "cos":
            return -fn.sin(u) * slopes[0]
    return (u * u + constant(Fraction(1))) ** -1 * slopes[0]
