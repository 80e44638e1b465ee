"""Derivatives and continuity, at a point and on a set."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import partial

from ...values import Undecided, for_all
from .._exact import Real
from ..formulas import functions as fn
from ..formulas import nodes
from ..formulas.algebra import derivative, slope
from ..formulas.nodes import ONE, Formula, Op, Unknown, substituted, value_at
from ..growth.ends import End, along, eventually, is_dominated, limit
from .pieces import Piece, cuts, pieces, region

BOTH_SIDES = (-1, 1)
WINDOW = Fraction(8)
"""A function with endless pieces, such as `tan`, is searched for a fault this far from 0."""
MAX_CHECKED_ORDER = 4
"""At a cut, this many derivatives are tried for one that fails, when all must exist."""

Test = Callable[[Formula, Formula, Real, Sequence[int]], bool]


def is_smooth_at(f: Formula, x: Formula, point: Real) -> bool:
    """True only if it is analytic there."""
    with suppress(Undecided):
        return value_at(derivative(f, x)[1], x, point) == 1
    return False


def derivative_at(
    f: Formula, x: Formula, point: Real, sides: Sequence[int] = BOTH_SIDES
) -> Real | None:
    """The derivative within these sides, or None if there is none. `sides` must not be empty."""
    if is_smooth_at(f, x, point):
        return value_at(derivative(f, x)[0], x, point)
    quotient = (f - value_at(f, x, point)) * (x - point) ** -1
    found: list[Real] = []

    def agrees(side: int) -> bool:
        end = limit(quotient, x, End(point, side))
        if end is None or end.point is None:
            return False
        found.append(end.point)
        return found[0] == found[-1]

    return found[0] if for_all(sides, agrees) else None


def derived(f: Formula, x: Formula) -> Formula:
    """Lean's `deriv f`, which is 0 where there is no derivative."""
    rate, smooth = derivative(f, x)
    others = [name for name in f.free if name is not x]

    def elsewhere(point: Real, *values: Real) -> Real:
        found = derivative_at(substituted(f, dict(zip(others, values, strict=True))), x, point)
        return Fraction(0) if found is None else found

    return fn.choice(smooth, rate, nodes.opaque(Unknown(elsewhere), [x, *others]))


def is_continuous_at(f: Formula, x: Formula, point: Real, sides: Sequence[int]) -> bool:
    if is_plainly_continuous(f) or is_smooth_at(f, x, point):
        return True
    value = End(value_at(f, x, point), 0)

    def agrees(side: int) -> bool:
        end = limit(f, x, End(point, side))
        return end is not None and end.same(value)

    return for_all(sides, agrees)


def is_differentiable_at(f: Formula, x: Formula, point: Real, sides: Sequence[int]) -> bool:
    return not sides or derivative_at(f, x, point, sides) is not None


def is_plainly_continuous(f: Formula) -> bool:
    """Whether it is built only from operations that are continuous everywhere."""
    return all(map(_keeps_continuity, nodes.parts(f)))


def _keeps_continuity(f: Formula) -> bool:
    # An operation that needs a guard is inside a `CASES` that is not joined, unless the guard is
    # plainly never 0.
    if f.op is Op.BINDER:
        return f.data.keeps_continuity
    return f.data if f.op is Op.CASES else f.op not in (Op.OPAQUE, Op.FLOOR)


def sides_within(inside: Formula, x: Formula, point: Real) -> list[int]:
    """The sides from which a set, given by a condition, comes up to a point."""

    def is_near(side: int) -> bool:
        end = End(point, side)
        if eventually(inside, x, end):
            return True
        if eventually(fn.negation(inside), x, end):
            return False
        raise Undecided("a set has infinitely many pieces near a point")

    return [side for side in BOTH_SIDES if inside is ONE or is_near(side)]


def holds_on(f: Formula, x: Formula, inside: Formula, test: Test) -> bool:
    """Whether a test that every analytic function passes is passed at each point of a set."""
    where = region(inside, x)

    def on(interval: Piece) -> bool:
        try:
            found = cuts(pieces(f, x, interval.low, interval.high))
        except Undecided:
            if not for_all(_early_cuts(f, x, interval), lambda p: test(f, x, p, BOTH_SIDES)):
                return False
            raise
        return for_all(found, lambda point: test(f, x, point, BOTH_SIDES))

    def check(part: Piece | Real) -> bool:
        if isinstance(part, Piece):
            return on(part)
        return test(f, x, part, sides_within(inside, x, part))

    return for_all([*where.points, *where.intervals], check)


def _early_cuts(f: Formula, x: Formula, interval: Piece) -> Iterator[Real]:
    middle = interval.inside()
    low = middle - WINDOW if interval.low is None else max(interval.low, middle - WINDOW)
    high = middle + WINDOW if interval.high is None else min(interval.high, middle + WINDOW)
    yield from cuts(pieces(f, x, low, high))


def is_continuous_on(f: Formula, x: Formula, inside: Formula) -> bool:
    return is_plainly_continuous(f) or holds_on(f, x, inside, is_continuous_at)


def is_uniformly_continuous_on(f: Formula, x: Formula, inside: Formula) -> bool:
    """A continuous function is so if it extends to the set's closure, and is tame far out."""
    if not is_continuous_on(f, x, inside):
        return False

    def is_tame(end: End) -> bool:
        if end.point is None:
            return _is_uniform_toward(f, x, end)
        sides = sides_within(inside, x, end.point)
        first, *others = (limit(f, x, End(end.point, side)) for side in sides)
        if first is None or first.point is None:
            return False
        return all(other is not None and other.same(first) for other in others)

    return for_all((end for part in region(inside, x).intervals for end in part.ends()), is_tame)


def _is_uniform_toward(f: Formula, x: Formula, end: End) -> bool:
    """At an infinite end, a finite limit or a bounded slope shows it, and a growing slope not."""
    with suppress(Undecided):
        if (found := limit(f, x, end)) is not None and found.point is not None:
            return True
    rate, smooth = derivative(f, x)
    if not eventually(smooth, x, end):
        raise Undecided("a function may have corners without end")
    with suppress(Undecided):
        if along(end, x, (rate, ONE), partial(is_dominated, strictly=False)):
            return True
    if (found := limit(rate, x, end)) is not None and found.point is None:
        return False
    raise Undecided("the slope of a function is neither known to be bounded nor to grow")


def is_differentiable_on(f: Formula, x: Formula, inside: Formula) -> bool:
    return derivative(f, x)[1] is ONE or holds_on(f, x, inside, is_differentiable_at)


def smoothness(order: int | None) -> Test:
    """The test for having so many continuous derivatives near a point. None asks for all."""

    def test(f: Formula, x: Formula, point: Real, sides: Sequence[int]) -> bool:
        if not sides or is_smooth_at(f, x, point):
            return True
        if not is_continuous_at(f, x, point, sides):
            return False
        # Between the cuts it is analytic, so it is enough that each derivative's limits agree.
        near = pieces(f, x, point - 1, point + 1)
        left = [piece.formula for piece in near if piece.low is not None and piece.low < point]
        right = [piece.formula for piece in near if piece.high is not None and piece.high > point]
        branches = {side: left[-1] if side < 0 else right[0] for side in sides}
        for _ in range(min(MAX_CHECKED_ORDER, MAX_CHECKED_ORDER if order is None else order)):
            branches = {side: slope(branch, x) for side, branch in branches.items()}
            first, *others = (limit(g, x, End(point, side)) for side, g in branches.items())
            if first is None or first.point is None:
                return False
            if not all(other is not None and other.same(first) for other in others):
                return False
        if order is None or order > MAX_CHECKED_ORDER:
            raise Undecided("only the first derivatives of a function were looked at")
        return True

    return test
