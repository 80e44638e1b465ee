"""The exact zeros of an analytic formula in an open interval. An end is None if there is none."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction
from math import floor
from typing import Any

from ... import _flint as flint
from ...values import Undecided
from ...work import spend
from .. import _elementary as elementary
from .._elementary import HALF, PI
from .._exact import WORKING_BITS, Real, Sum, ball_of, sign
from .._roots import real_roots
from ..formulas import nodes
from ..formulas.algebra import coefficients, linear, over_one_line
from ..formulas.balls import Enclosure, hull
from ..formulas.nodes import Formula, Op, is_zero
from ..growth.ends import End, toward
from ..growth.expander import Expander, from_some_start

MAX_ZEROS = 64
"""The most periods of `sin` or `cos` whose zeros are listed. Each zero makes another piece."""

MAX_HALVINGS = 400
"""Balls that are tried in showing that there is no zero: about 20 ms."""
UNITS_PER_COEFFICIENT = 3_000
"""Work for factoring a small polynomial."""


def zeros(f: Formula, x: Formula, low: Real | None, high: Real | None) -> list[Real]:
    """Some points at which to cut the interval, in order. None are given only if it has no zero."""
    try:
        candidates = list(_solutions(f, x, low, high))
    except Undecided:
        candidates = [p for p in map(Fraction, (0, 1, -1)) if _inside(p, low, high)]
        candidates = [p for p in candidates if is_zero(nodes.value_at(f, x, p))]
        if not candidates:
            _show_none(f, x, low, high)
    found = sorted(point for point in candidates if _inside(point, low, high))
    return [point for i, point in enumerate(found) if i == 0 or point != found[i - 1]]


def _inside(point: Real, low: Real | None, high: Real | None) -> bool:
    return (low is None or low < point) and (high is None or point < high)


def _solutions(f: Formula, x: Formula, low: Real | None, high: Real | None) -> Iterator[Real]:
    """Every zero, and perhaps other points."""
    if nodes.plain_sign(f):
        return
    inner, rest = nodes.terms(f)
    if len(inner) == 1:
        term, weight = inner[0]
        equations = _unwrapped(term, elementary.divide(-rest, weight), x, low, high)
        if equations is not None:
            for side, value in equations:
                yield from [value] if side is x else _solutions(side - value, x, low, high)
            return
    top = nodes.multiplied_out(over_one_line(f)[0])
    if weights := coefficients(top, x):
        yield from _roots(weights)
        return
    summands = [dict(nodes.factors(term)) for term, _ in nodes.summands(top)]
    shared = [g for g in summands[0] if all(s.get(g, 0) > 0 for s in summands)] if summands else []
    if not shared and (top is f or len(summands) > 2):
        raise Undecided("the zeros of a function are not known")
    common = nodes.product((g, min(s[g] for s in summands)) for g in shared)
    other = nodes.total((term * common**-1, weight) for term, weight in nodes.summands(top))
    if f in (common, other):
        raise Undecided("the zeros of a function are not known")
    yield from _solutions(common, x, low, high)
    yield from _solutions(other, x, low, high)


def _unwrapped(
    f: Formula, value: Real, x: Formula, low: Real | None, high: Real | None
) -> list[tuple[Formula, Real]] | None:
    """Simpler equations, one of which holds wherever `f = value` does."""
    if f is x:
        return [(x, value)]
    inner = f.args[0]
    if f.op is Op.PRODUCT and is_zero(value):
        return [(g, value) for g, exponent in nodes.factors(f) if exponent > 0]
    if f.op is Op.PRODUCT and len(f.args) == 1:
        root = elementary.rpow(abs(value), Fraction(1, f.data[0]))
        return [(inner, root * sign(value))] + [(inner, -root)] * (f.data[0] % 2 == 0 and value > 0)
    if f.positive and value <= 0:
        return []
    if f.op is Op.POWER and f.args[1].is_constant:
        return [(inner, elementary.rpow(value, elementary.inverse(f.args[1].data)))]
    if f.op is Op.POWER and inner.is_constant and inner.data != 1:
        return [(f.args[1], elementary.divide(elementary.log(value), elementary.log(inner.data)))]
    match f.data if f.op is Op.FUNCTION else None:
        case "exp":
            return [(inner, elementary.log(value))]
        case "log":
            return [(inner, elementary.exp(value))]
        case "atan":
            return [(inner, elementary.divide(elementary.sin(value), elementary.cos(value)))]
        case "sin" | "cos" if abs(value) > 1:
            return []
        case "sin" | "cos" if low is not None and high is not None and (line := linear(inner, x)):
            ends = [_nearest(nodes.turns(line[0] * end + line[1])) for end in (low, high)]
            turns = range(min(ends) - 2, max(ends) + 3)
            if turns[MAX_ZEROS:]:
                return None
            angle, shift = elementary.arcsin(value), PI * HALF * (f.data == "cos")
            return [(inner, a - shift + PI * (2 * k)) for k in turns for a in (angle, PI - angle)]
    return None


def _nearest(value: Real) -> int:
    """A whole number within 1 of it. The shift keeps clear of ties that could not be decided."""
    return floor(value + Fraction(1, 97))


def _roots(weights: list[Real]) -> list[Real]:
    spend(UNITS_PER_COEFFICIENT * len(weights))
    if is_zero(weights[0]):
        return [Fraction(0), *_roots(weights[1:])]
    if sign(weights[-1]) and len(weights) <= 2:
        return [elementary.divide(-weights[0], slope) for slope in weights[1:]]
    rational = [weight for weight in weights if not isinstance(weight, Sum)]
    if len(rational) == len(weights):
        with flint.ctx.workprec(WORKING_BITS):
            if (found := real_roots(rational)) is not None:
                return found
    if len(weights) != 3:
        raise Undecided("the roots of a polynomial are not known")
    c, b, a = weights
    root = elementary.sqrt(b * b - a * c * 4)
    return [elementary.divide(-b + offset, a * 2) for offset in (root, -root)]


def _show_none(f: Formula, x: Formula, low: Real | None, high: Real | None) -> None:
    """Near an end the sign comes from an expansion, and between the ends from balls."""
    with flint.ctx.workprec(WORKING_BITS):
        values = Enclosure(f, x)
        first = _clear_from(values, f, x, End(low, -1 if low is None else 1))
        last = _clear_from(values, f, x, End(high, 1 if high is None else -1))
        stack = [] if first > last else [(first.lower(), last.upper())]
        for _ in range(MAX_HALVINGS):
            if not stack:
                return
            a, b = stack.pop()
            spend(values.cost)
            if values.on(hull(a, b)).contains(0):
                spend(2 * values.cost)
                if values.on(a) * values.on(b) < 0:
                    break
                middle = ((a + b) / 2).mid()
                stack += [(a, middle), (middle, b)]
    raise Undecided("the zeros of a function are not known")


def _clear_from(values: Enclosure, f: Formula, x: Formula, end: End) -> Any:
    """A point such that there is no zero between it and the end."""
    if end.point is not None and values.at(end.point) != 0:
        return ball_of(end.point)
    t, (moved,) = toward(end, x, f)

    def start(expander: Expander) -> Any:
        if not expander.sign_of(moved) or expander.start is None:
            raise Undecided("the zeros of a function are not known")
        return ball_of(nodes.value_at(end.position(t), t, expander.start))

    return from_some_start(t, (4, 32, 4096), 4, start)
