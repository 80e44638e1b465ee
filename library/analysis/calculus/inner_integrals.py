"""Integrals inside a formula: those whose ends or whose integrand depend on its variable.

In the limit, an end that moves is sent to infinity. There the terms of the integrand that are not
integrable get antiderivatives, and the rest converges. So the halves of a principal value, which
grow like `log ε` and `-log ε`, cancel exactly.
"""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction
from functools import cmp_to_key
from itertools import pairwise

from ...values import Undecided
from .._elementary import inverse
from .._exact import Real
from ..formulas import functions as fn
from ..formulas import nodes
from ..formulas.algebra import collected, derivative
from ..formulas.nodes import ONE, ZERO, Binder, Formula, Op, rebuilt, substituted, value_at
from ..growth.ends import LARGE, End, limit_of
from ..growth.expander import Expander
from ..growth.expansions import Expansion, constant, scaled
from ..growth.orders import is_integrable
from .integration import Integral, between
from .pieces import Piece, pieces
from .primitives import primitive
from .series import converging_to, growing_primitive

_UNKNOWN = "the growth of an integral is not known"


class PartialIntegral(Binder):
    """`∫ t in low..high`."""

    keeps_continuity = True

    def value(self, body: Formula, low: Real, high: Real) -> Real:
        return between(body, self.variable, low, high)

    def over(self, body: Formula, low: Formula, high: Formula) -> Formula:
        weights = collected(body, self.variable)
        if weights is None:
            return super().over(body, low, high)
        powers = enumerate(weights, 1)
        return nodes.total((w * (high**k - low**k), Fraction(1, k)) for k, w in powers)

    def derivative(
        self, f: Formula, x: Formula, of: Callable[[Formula], tuple[Formula, Formula]]
    ) -> tuple[Formula, Formula]:
        """By the fundamental theorem. Its second result promises analyticity, so the body is."""
        body, low, high = f.args
        if x in body.free or derivative(body, self.variable)[1] is not ONE:
            return ZERO, ZERO
        first, last = (substituted(body, {self.variable: end}) * of(end)[0] for end in (low, high))
        return last - first, fn.both(of(low)[1], of(high)[1])

    def expansion(self, f: Formula, expander: Expander) -> Expansion:
        body, low, high = f.args
        if expander.sign_of(high - low) < 0:
            return scaled(_segment(expander, body, self.variable, high, low), Fraction(-1))
        return _segment(expander, body, self.variable, low, high)


class WholeIntegral(Binder):
    """An integral over all of ℝ, of a body that is 0 outside the set meant. It has no ends."""

    keeps_continuity = False

    def value(self, body: Formula, low: Real, high: Real) -> Real:
        return Integral(body, self.variable, [Piece(None, None, ONE)]).value()

    def derivative(self, *_: object) -> tuple[Formula, Formula]:
        return ZERO, ZERO

    def expansion(self, f: Formula, expander: Expander) -> Expansion:
        body, t = f.args[0], self.variable
        guards = (part.args[0] for part in nodes.parts(body) if part.op is Op.CASES)
        cuts: dict[Formula, Formula] = {}
        for guard in guards:
            line = collected(guard, t) or []
            if len(line) == 2 and line[1].is_constant:
                cuts[guard] = -line[0] * line[1] ** -1
        ordered = sorted(
            dict.fromkeys(cuts.values()), key=cmp_to_key(lambda a, b: expander.sign_of(a - b))
        )
        found = []
        for low, high in pairwise([None, *ordered, None]):
            inside = _inside(low, high)
            signs = {g: expander.sign_of(substituted(g, {t: inside})) for g in cuts}
            if (part := _with_signs(body, signs)) is not ZERO:
                found.append(_segment(expander, part, t, low, high))
        return expander.add(*found)


def _inside(low: Formula | None, high: Formula | None) -> Formula:
    if low is None:
        return ZERO if high is None else high - 1
    return low + 1 if high is None else (low + high) * fn.HALF


def _with_signs(f: Formula, signs: dict[Formula, int]) -> Formula:
    done: dict[Formula, Formula] = {}

    def change(g: Formula) -> Formula:
        if g not in done:
            is_known = g.op is Op.CASES and g.args[0] in signs
            done[g] = change(g.args[signs[g.args[0]] + 2]) if is_known else rebuilt(g, change)
        return done[g]

    return change(f)


def _segment(
    expander: Expander, body: Formula, t: Formula, low: Formula | None, high: Formula | None
) -> Expansion:
    """Raises `Undecided` unless the body is integrable between the ends, wherever they are."""
    if expander.start or body.free - {t}:
        raise Undecided(_UNKNOWN)
    limits = [
        End(None, side) if end is None else limit_of(expander, end)
        for end, side in ((low, -1), (high, 1))
    ]
    whole = Piece(limits[0].point, limits[1].point, body)
    if limits[0].side > 0 or limits[1].side < 0 or limits[0].same(limits[1]):
        raise Undecided(_UNKNOWN)
    halves = zip(whole.ends(), (low, high), strict=True)
    return expander.add(*(_half(expander, body, t, whole.inside(), *half) for half in halves))


def _half(
    expander: Expander, body: Formula, t: Formula, middle: Real, end: End, bound: Formula | None
) -> Expansion:
    """The integral from the middle out to a bound that tends to the end."""
    gap = None if bound is None or end.point is None else (bound - end.point) * end.side
    side = 1 if gap is None else expander.sign_of(gap)
    is_upper = (end.side > 0) == (end.point is None)

    def up_to(far: Real | None) -> Integral:
        return Integral(body, t, [Piece(middle, far, ONE) if is_upper else Piece(far, middle, ONE)])

    whole = up_to(end.point)
    # A bound that comes from outside takes in a little more.
    if (whole if side >= 0 or end.point is None else up_to(end.point - end.side)).is_integrable():
        found = whole.value()
        return converging_to(found) if bound is not None and side else constant(found)
    if bound is None or side <= 0:
        raise Undecided(_UNKNOWN)
    # Not `LARGE`, which is taken to be positive.
    u = nodes.variable()
    moved = substituted(body, {t: end.position(u)})
    if end.point is None or gap is None:
        return _divergent(expander, moved, u, middle * end.side, bound * end.side)
    start = inverse((middle - end.point) * end.side)
    return _divergent(expander, moved * u**-2, u, start, gap**-1)


def _divergent(
    expander: Expander, f: Formula, u: Formula, start: Real, bound: Formula
) -> Expansion:
    """The integral from `start` up to a bound that grows."""
    last = pieces(f, u, start, None)[-1]
    middle = max(last.inside(), Fraction(2))
    head = Integral(f, u, [Piece(start, middle, ONE)])
    if not head.is_integrable():
        raise Undecided(_UNKNOWN)
    inner, large = Expander(LARGE, expander.length), substituted(last.formula, {u: LARGE})
    exact, rest = primitive(last.formula, u), Expansion([])
    if exact is None:
        powers = [
            (nodes.power(u, nodes.constant((*order.powers, 0)[0])), weight)
            for order, weight in inner(large).terms
            if len(order.powers) <= 1 and not order.exponent and not is_integrable(order)
        ]
        remainder = Integral(last.formula - nodes.total(powers), u, [Piece(middle, None, ONE)])
        exact = primitive(nodes.total(powers), u)
        if exact is None or not remainder.is_integrable():
            main, _ = growing_primitive(inner, large, bound)
            return expander.multiply(expander(main), converging_to(Fraction(1)))
        rest = converging_to(remainder.value())
    grown = substituted(exact, {u: bound}) - value_at(exact, u, middle) + head.value()
    return expander.add(expander(grown), rest)
