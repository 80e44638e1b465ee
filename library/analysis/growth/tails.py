"""Whether the tail of a sum or an integral converges absolutely, and a ball that holds it."""

from __future__ import annotations

from fractions import Fraction
from math import factorial
from typing import Any

from ... import _flint as flint
from ...values import Undecided
from .. import _elementary as elementary
from .._exact import Sum, ball_of
from ..formulas import nodes
from ..formulas.algebra import linear
from ..formulas.balls import hull, times
from ..formulas.nodes import ZERO, Formula, Op
from .expander import Expander, in_the_limit
from .expansions import TooShort
from .orders import Order, is_integrable

MAX_LOG_POWER = 6
"""FLINT's power series stop at ten terms."""


def converges_absolutely(f: Formula, t: Formula) -> bool:
    """Whether `|f|` has a finite tail as `t` grows. Split a sequence by `remainders` first."""

    def test(expander: Expander) -> bool:
        found = expander(f)
        if found.order is None or is_integrable(found.order):
            return True
        try:
            return not expander.sign(found)
        except TooShort:
            if _swings_too_widely(expander, expander.settled(f)):
                return False
            raise

    return in_the_limit(t, test)


def _swings_too_widely(expander: Expander, f: Formula) -> bool:
    """`sin x / x` is not integrable: the wave is far from 0 for a fixed share of the time."""
    inner, rest = nodes.terms(f)
    if len(inner) != 1 or nodes.constant(rest) is not ZERO or inner[0][1] == 0:
        return False
    factors = nodes.factors(inner[0][0])
    waves = [(g, e) for g, e in factors if e > 0 and _is_wave(g, expander.x)]
    if len(waves) != 1 and (expander.x.integer or not waves):
        return False
    height = expander(nodes.product(pair for pair in factors if pair not in waves))
    return bool(height.order and expander.sign(height) and not is_integrable(height.order))


def _is_wave(f: Formula, t: Formula) -> bool:
    if f.op is Op.CASES and f.args[3] is f.args[0] and f.args[1] is -f.args[0]:
        f = f.args[0]
    line = f.op is Op.FUNCTION and f.data in ("sin", "cos") and linear(f.args[0], t)
    return bool(line and (elementary.sin(line[0]) if t.integer else line[0]) != 0)


def tail(expander: Expander, f: Formula) -> Any:
    """The sum or the integral from the expander's start on, as its variable is whole or not."""
    found = expander(f)
    pieces = [(order, ball_of(weight)) for order, weight in found.terms]
    pieces += [found.rest] if found.rest else []
    return sum((times(ball, _tail_of(expander, order)) for order, ball in pieces), flint.arb(0))


def _tail_of(expander: Expander, order: Order) -> Any:
    start, is_sum = expander.start, expander.x.integer
    assert start is not None
    first = order.at(start)
    if not order.exponent and 1 <= len(order.powers) <= 2 and order.powers[0] < -1:
        s, logs = -ball_of(order.powers[0]), (*order.powers, Fraction(0))[1]
        if not is_sum and isinstance(logs, Fraction) and logs == 0:
            return first * start / (s - 1)
        if not is_sum:
            shape = ball_of(logs) + 1
            return ((s - 1) * flint.arb(start).log()).gamma_upper(shape) / (s - 1) ** shape
        if not isinstance(logs, Sum) and logs in range(MAX_LOG_POWER + 1):
            k = int(logs)
            series = flint.arb_series([s, 1], prec=k + 1).zeta(start)
            return series[k] * ((-1) ** k * factorial(k))
    bound = expander.tail_bound(order) + (first if is_sum else 0)
    if not bound.is_finite():
        raise Undecided("the tail of a sum or an integral has no bound")
    return hull(0, bound)
