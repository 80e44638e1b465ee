"""The ways in which a variable can run off, and what a formula does on the way.

`x → 0⁺` is `x = 1 / t` as `t` grows. A sequence such as `(-1) ^ n / n` is split by the remainder of
`n` into sequences that do not swing. A real function that swings, such as `sin x`, is also tried on
a few sequences of points, which can show that a claim fails but never that it holds.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from math import lcm
from typing import TypeAlias

from ...values import Undecided, for_all
from .. import _elementary as elementary
from .._exact import Real
from ..formulas import nodes
from ..formulas.algebra import coefficients, linear, vanishes
from ..formulas.nodes import ONE, ZERO, Formula, Op, substituted
from .expander import Expander, in_the_limit
from .expansions import TooShort, grows, split
from .orders import STEADY, compare

MAX_PERIOD = 60
"""Each remainder is a separate problem."""

COUNT = nodes.variable(integer=True, nonnegative=True)
LARGE = nodes.variable(positive=True)

Formulas: TypeAlias = tuple[Formula, ...]


@dataclass(frozen=True, eq=False)
class End:
    """Just above or below a point, or with no point, `+∞` or `-∞`. A limit has the side 0."""

    point: Real | None
    side: int

    def same(self, other: End) -> bool:
        if self.side != other.side or (self.point is None) != (other.point is None):
            return False
        return self.point is None or self.point == other.point

    def position(self, t: Formula) -> Formula:
        return t * self.side if self.point is None else t**-1 * self.side + self.point


TOP, BOTTOM = End(None, 1), End(None, -1)


def toward(end: End, x: Formula, *formulas: Formula) -> tuple[Formula, Formulas]:
    """A variable that grows, and the formulas in terms of it."""
    t = COUNT if x.integer else LARGE
    return t, tuple(substituted(f, {x: end.position(t)}) for f in formulas)


def remainders(*formulas: Formula) -> list[Formulas]:
    """For a period `p`, the formulas at `p * COUNT + r` for each `r < p`."""
    period, found = 1, [formulas]
    while (more := lcm(*(_period(f) for each in found for f in each))) > 1:
        if (period := period * more) > MAX_PERIOD:
            break
        shifts = ({COUNT: COUNT * period + r} for r in range(period))
        found = [tuple(substituted(f, shift) for f in formulas) for shift in shifts]
    return found


def _swings(f: Formula, t: Formula) -> Iterator[tuple[Formula, Real]]:
    """The arguments of the periodic functions that stay in a formula, each with the period."""

    def periodic(g: Formula) -> Iterator[tuple[Formula, Real]]:
        for part in nodes.parts(g):
            if part.op is Op.FLOOR:
                yield part.args[0], Fraction(1)
            elif part.op is Op.FUNCTION and part.data in ("sin", "cos"):
                yield part.args[0], elementary.PI * 2

    if any(periodic(f)):
        yield from periodic(in_the_limit(t, lambda expander: expander.settled(f)))


def _period(f: Formula) -> int:
    found = 1
    for argument, period in _swings(f, COUNT):
        weights = (coefficients(argument, COUNT) or [])[1:]
        shares = [elementary.divide(weight, period) for weight in weights]
        found = lcm(found, *(share.denominator for share in shares if isinstance(share, Fraction)))
    return found


def _probes(t: Formula, formulas: Formulas) -> Iterator[Formulas]:
    swings = (swing for f in formulas for swing in _swings(f, t)) if t is LARGE else ()
    for argument, period in swings:
        if line := linear(argument, t):
            step = elementary.divide(period, abs(line[0]))
            for quarter in range(4, 8):
                point = (COUNT + Fraction(quarter, 4)) * step
                yield from remainders(*(substituted(f, {t: point}) for f in formulas))
            return


def _strands(t: Formula, formulas: Formulas) -> list[Formulas]:
    return remainders(*formulas) if t is COUNT else [formulas]


def along(end: End, x: Formula, formulas: Formulas, test: Callable[..., bool]) -> bool:
    """Decides a claim that holds of every subsequence if it holds at all.

    `test` takes an `Expander` and the formulas.
    """

    def holds(t: Formula, strand: Formulas) -> bool:
        return in_the_limit(t, lambda expander: test(expander, *strand))

    t, moved = toward(end, x, *formulas)
    try:
        return for_all(_strands(t, moved), lambda strand: holds(t, strand))
    except Undecided:
        for probe in _probes(t, moved):
            with suppress(Undecided):
                if not holds(COUNT, probe):
                    return False
        raise


def is_true(expander: Expander, condition: Formula) -> bool:
    settled = expander.settled(condition)
    if settled is not ONE and settled is not ZERO:
        raise Undecided("it is not known whether a condition holds in the limit")
    return settled is ONE


def eventually(condition: Formula, x: Formula, end: End) -> bool:
    return along(end, x, (condition,), is_true)


def limit_of(expander: Expander, f: Formula) -> End:
    found = expander(f)
    if grows(found):
        return End(None, expander.sign(found))
    _, middle, small = split(found)
    if not expander.values(small).is_zero():
        raise TooShort("a function is bounded, but its limit is not known")
    return End(middle, 0)


def limits(f: Formula, x: Formula, end: End) -> list[End]:
    """All of its limit points."""
    t, moved = toward(end, x, f)
    return [_limit(t, g) for (g,) in _strands(t, moved)]


def _limit(t: Formula, f: Formula) -> End:
    return in_the_limit(t, lambda expander: limit_of(expander, f))


def limit(f: Formula, x: Formula, end: End) -> End | None:
    """None if it has no limit, not even an infinite one."""
    try:
        first, *others = limits(f, x, end)
    except Undecided:
        seen: list[End] = []
        for (probe,) in _probes(*toward(end, x, f)):
            with suppress(Undecided):
                seen.append(_limit(COUNT, probe))
                if not seen[0].same(seen[-1]):
                    return None
        raise
    return first if for_all(others, first.same) else None


def is_dominated(expander: Expander, f: Formula, g: Formula, strictly: bool) -> bool:
    """`f =O g`, or strictly, `f =o g`."""
    top = expander(f)
    if top.order is None or vanishes(expander.settled(f)):
        return True
    bottom = expander(g)
    if bottom.order is None:
        return not expander.sign(top)
    side = compare(top.order, bottom.order)
    if side < 0 or (side == 0 and (not strictly or expander.size(top).is_zero())):
        return bool(expander.sign(bottom))
    return not expander.sign(top)


def stays_away(expander: Expander, f: Formula, target: Real) -> bool:
    """True only if it keeps some distance from the target."""
    with suppress(Undecided):
        gap = expander(f - target)
        return gap.order is not None and compare(gap.order, STEADY) >= 0 and expander.sign(gap) != 0
    return False


def nears(expander: Expander, f: Formula, target: Real) -> bool:
    try:
        return limit_of(expander, f).same(End(target, 0))
    except Undecided:
        if stays_away(expander, f, target):
            return False
        raise
