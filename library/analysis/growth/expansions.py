"""Asymptotic expansions whose error is enclosed, in the limit or from a given point on.

As `x` grows, `1 / (x + 1)` is `1 / x - 1 / x ^ 2 + θ x / x ^ 3`: two terms and a rest. The rest has
an order and a ball. With no `start`, the ball holds every value that `θ` comes back near for ever,
here just 1. That settles limits. With `start = 100` it holds `θ x` for all `x ≥ 100`, here
`[0.96, 1.04]`. That bounds the tail of a sum or an integral. The two differ only in `_reach`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from math import factorial
from typing import Any, TypeAlias

from ... import _flint as flint
from ...values import Undecided
from ...work import spend
from .. import _elementary as elementary
from .._exact import Real, ball_of, sign
from ..formulas.balls import fraction_of, hull, times
from .orders import STEADY, Order, Weighted, X, collect, compare, exponential, largest

UNITS_PER_PRODUCT = 120
"""Work for one product of two terms."""

Rest: TypeAlias = tuple[Order, Any]


class TooShort(Undecided):
    """The terms cancelled, or the rest outweighs them. More terms, or a later start, may help."""


@dataclass(frozen=True)
class Expansion:
    terms: Weighted
    """The largest first. None is of a smaller order than the rest."""
    rest: Rest | None = None

    @property
    def order(self) -> Order | None:
        """An upper bound. None only for 0."""
        return self.terms[0][0] if self.terms else self.rest and self.rest[0]


class Arithmetic:
    """Operations on expansions of at most `length` terms."""

    def __init__(self, length: int, start: int | None = None) -> None:
        self.length, self.start = length, start
        self._reaches: dict[Order, Any] = {}

    def _reach(self, order: Order) -> Any:
        """The values of an order that does not grow."""
        if order == STEADY or self.start is None:
            return flint.arb(int(order == STEADY))
        if order not in self._reaches:
            if self.sign(Expansion(order.rate)) >= 0:
                raise TooShort("an order of growth does not yet fall")
            self._reaches[order] = hull(0, order.at(self.start))
        return self._reaches[order]

    def _folded(self, rests: Iterable[Rest], order: Order) -> Any:
        ball: Any = sum((times(b, self._reach(o / order)) for o, b in rests), flint.arb(0))
        if not ball.is_finite():
            raise Undecided("a coefficient of an expansion could not be enclosed")
        return ball

    def size(self, a: Expansion, order: Order | None = None) -> Any:
        """The values of `a / order`, for an order no less than its own."""
        rests = [(o, ball_of(w)) for o, w in a.terms] + ([a.rest] if a.rest else [])
        return self._folded(rests, order or a.order or STEADY)

    def values(self, a: Expansion) -> Any:
        """The values of an expansion that does not grow."""
        if grows(a):
            raise TooShort("a function has no bound")
        return self.size(a, STEADY)

    def sign(self, a: Expansion) -> int:
        """The sign that it keeps. If not 0, its size is at least a constant times its order."""
        if a.order is None:
            return 0
        if self.start is None and a.terms and (not a.rest or a.rest[0] != a.order):
            return sign(a.terms[0][1])
        self._is_defined(a.order)
        ball = self.size(a)
        if ball > 0 or ball < 0:
            return 1 if ball > 0 else -1
        raise TooShort("the sign of a function is not known in the limit")

    def _is_defined(self, order: Order) -> None:
        if self.start is not None:
            order.at(self.start)

    def made(self, terms: Iterable[tuple[Order, Real]], rests: list[Rest]) -> Expansion:
        found = collect(terms)
        floor = largest(order for order, _ in rests) if rests else None
        count = sum(floor is None or compare(o, floor) >= 0 for o, _ in found[: self.length])
        rests = rests + [(order, ball_of(weight)) for order, weight in found[count:]]
        if not rests:
            return Expansion(found)
        floor = largest(order for order, _ in rests)
        return Expansion(found[:count], (floor, self._folded(rests, floor)))

    def add(self, *parts: Expansion) -> Expansion:
        spend(UNITS_PER_PRODUCT * len(parts))
        return self.made((t for a in parts for t in a.terms), [a.rest for a in parts if a.rest])

    def multiply(self, a: Expansion, b: Expansion) -> Expansion:
        if a.order is None or b.order is None:
            return Expansion([])
        spend(UNITS_PER_PRODUCT * (len(a.terms) + 1) * (len(b.terms) + 1))
        rests = []
        if a.rest:
            rests.append((a.rest[0] * b.order, times(a.rest[1], self.size(b))))
        if b.rest and a.terms:
            rests.append((b.rest[0] * a.order, times(b.rest[1], self.size(Expansion(a.terms)))))
        return self.made(((o * p, v * w) for o, v in a.terms for p, w in b.terms), rests)

    def _taylor(
        self, small: Expansion, weight: Callable[[int], Real], ball: Callable[[int, Any], Any]
    ) -> Expansion:
        """A function of a bounded argument, from its Taylor coefficients at 0 and on a ball."""
        if small.order is None:
            return constant(weight(0))
        reach = self.values(small)
        if small.order == STEADY and not reach.is_zero():
            return self.made([], [(STEADY, ball(0, reach))])
        # Powers that the argument's own rest drowns would be wasted.
        count = self.length if small.terms else 1
        result = self.made([], [(STEADY, ball(count, hull(0, reach)))])
        for k in reversed(range(count)):
            result = self.add(self.multiply(result, small), constant(weight(k)))
        return result

    def _factored(self, a: Expansion) -> tuple[Real, Order, Expansion]:
        """`c`, `m` and `ε` such that it is `c * m * (1 + ε)`, with `1 + ε` positive."""
        if not self.sign(a) or a.order is None:
            raise Undecided("a function that must not vanish does")
        is_plain = a.terms and (not a.rest or a.rest[0] != a.order or a.rest[1].is_zero())
        lead = a.terms[0][1] if is_plain else fraction_of(self.size(a))
        if sign(lead) != self.sign(a):
            raise TooShort("the first term of an expansion does not yet lead")
        unit = Expansion([(a.order**-1, elementary.inverse(lead))])
        others = Expansion(a.terms[1:], a.rest) if is_plain else self.add(a, term(a.order, -lead))
        return lead, a.order, self.multiply(others, unit)

    def power(self, a: Expansion, exponent: Real) -> Expansion:
        """Unless the exponent is whole, the base is positive."""
        if isinstance(exponent, Fraction) and exponent in (1, 2, 3):
            return a if exponent == 1 else self.multiply(a, self.power(a, exponent - 1))
        is_whole = isinstance(exponent, Fraction) and exponent.denominator == 1
        try:
            lead, order, small = self._factored(a)
        except TooShort:
            if a.order is None or sign(exponent) <= 0:
                raise
            top = self.size(a).abs_upper() ** ball_of(exponent)
            return self.made([], [(a.order**exponent, hull(-top if is_whole else 0, top))])
        if not is_whole and sign(lead) < 0:
            raise Undecided("a fractional power of a negative function")
        binomials: list[Real] = [Fraction(1)]
        for k in range(self.length):
            binomials.append(binomials[-1] * (exponent - k) * Fraction(1, k + 1))

        def ball(k: int, reach: Any) -> Any:
            ends = (_positive(1 + end) ** ball_of(exponent - k) for end in _ends(reach))
            return times(ball_of(binomials[k]), hull(*ends))

        factor = term(order**exponent, elementary.rpow(lead, exponent))
        return self.multiply(factor, self._taylor(small, binomials.__getitem__, ball))

    def exp(self, a: Expansion) -> Expansion:
        if a.rest and compare(a.rest[0], STEADY) > 0:
            return self._falling_exp(a)
        large, middle, small = split(a)

        def ball(k: int, reach: Any) -> Any:
            return hull(*(end.exp() / factorial(k) for end in _ends(reach)))

        series = self._taylor(small, lambda k: Fraction(1, factorial(k)), ball)
        return self.multiply(term(exponential(large), elementary.exp(middle)), series)

    def _falling_exp(self, a: Expansion) -> Expansion:
        """Only a bound, for an exponent that falls but is not known to within a constant."""
        if self.sign(a) > 0 or a.order is None:
            raise TooShort("an exponent is not known to within a constant")
        slope = fraction_of(self.size(a).upper()) * Fraction(15, 16)
        return Expansion([], (exponential([(a.order, slope)]), hull(0, int(bool(self.start)))))

    def log(self, a: Expansion) -> Expansion:
        lead, order, small = self._factored(a)
        if sign(lead) < 0:
            raise Undecided("the logarithm of a negative function")

        def weight(k: int) -> Real:
            return Fraction(-((-1) ** k), k) if k else elementary.log(lead)

        def ball(k: int, reach: Any) -> Any:
            ends = [_positive(1 + end) for end in _ends(reach)]
            if k == 0:
                return hull(*(end.log() for end in ends)) + ball_of(weight(0))
            return hull(*(ball_of(weight(k)) / end**k for end in ends))

        for part, _ in order.logarithm:
            self._is_defined(part)
        return self.add(Expansion(order.logarithm), self._taylor(small, weight, ball))

    def cos(self, a: Expansion, quarters: int = 0) -> Expansion:
        """The cosine of the argument plus so many right angles."""
        if grows(a):
            return Expansion([], (STEADY, flint.arb(0, 1)))
        _, middle, small = split(a)

        def angle(k: int) -> Real:
            return middle + elementary.PI * Fraction(quarters + k, 2)

        return self._taylor(
            small,
            lambda k: elementary.cos(angle(k)) * Fraction(1, factorial(k)),
            lambda k, reach: (ball_of(angle(k)) + reach).cos() / factorial(k),
        )

    def atan(self, a: Expansion) -> Expansion:
        if grows(a):
            try:
                end = constant(elementary.PI * Fraction(self.sign(a), 2))
            except TooShort:
                return Expansion([], (STEADY, flint.arb(0, 2)))
            return self.add(end, scaled(self.atan(self.power(a, Fraction(-1))), Fraction(-1)))
        _, middle, small = split(a)
        below = self.add(constant(Fraction(1)), scaled(a, middle))
        if self.sign(below) <= 0:
            raise TooShort("an argument of `arctan` is still far from its limit")

        def weight(k: int) -> Real:
            return Fraction((-1) ** (k // 2), k) if k % 2 else Fraction(0)

        def ball(k: int, reach: Any) -> Any:
            if k == 0:
                return reach.atan()
            turned = flint.acb(reach, -1) ** -k
            return turned.imag * (-1) ** (k - 1) / k

        series = self._taylor(self.multiply(small, self.power(below, Fraction(-1))), weight, ball)
        return self.add(constant(elementary.arctan(middle)), series)

    def gamma(self, a: Expansion) -> Expansion:
        if not grows(a):
            _, middle, small = split(a)
            slope = ball_of(middle) + hull(0, self.values(small))
            change = self.made([], [(STEADY, slope.gamma() * slope.digamma())])
            return self.add(constant(elementary.gamma(middle)), self.multiply(change, small))
        # Stirling's series. For a positive argument its error is less than the first term left out.
        step = self.power(a, Fraction(-1))
        square = self.multiply(step, step)
        weights = [Fraction(1, 12), Fraction(-1, 360), Fraction(1, 1260), Fraction(-1, 1680)]
        *kept, last = weights[: self.length // 2 + 1]
        tail = Expansion([], (STEADY, hull(0, ball_of(last))))
        for weight in reversed(kept):
            tail = self.add(self.multiply(tail, square), constant(weight))
        main = self.multiply(self.add(a, constant(Fraction(-1, 2))), self.log(a))
        whole = self.add(main, scaled(a, Fraction(-1)), self.multiply(tail, step))
        return scaled(self.exp(whole), elementary.sqrt(elementary.PI * 2))

    def tail_bound(self, order: Order) -> Any:
        """At least the integral of an order from `start` on, which also falls from there."""
        assert self.start is not None
        steepness = Expansion([(o * X, -w) for o, w in order.rate])
        if self.sign(steepness) <= 0 or steepness.order is None:
            raise TooShort("an order of growth does not yet fall")
        least = self.size(steepness).lower() / self._reach(steepness.order**-1).upper()
        if not least > 1:
            raise TooShort("an order of growth does not yet fall fast enough")
        return (self.start * order.at(self.start) / (least - 1)).upper()


def term(order: Order, weight: Real) -> Expansion:
    return Expansion(collect([(order, weight)]))


def constant(value: Real) -> Expansion:
    return term(STEADY, value)


def scaled(a: Expansion, factor: Real) -> Expansion:
    rest = a.rest and (a.rest[0], times(a.rest[1], ball_of(factor)))
    return Expansion(collect((order, weight * factor) for order, weight in a.terms), rest)


def grows(a: Expansion) -> bool:
    return a.order is not None and compare(a.order, STEADY) > 0


def split(a: Expansion) -> tuple[Weighted, Real, Expansion]:
    """The terms that grow, the constant term, and all the rest."""
    sides = [(compare(order, STEADY), order, weight) for order, weight in a.terms]
    middle = next((weight for side, _, weight in sides if side == 0), Fraction(0))
    small = Expansion([(order, weight) for side, order, weight in sides if side < 0], a.rest)
    return [(order, weight) for side, order, weight in sides if side > 0], middle, small


def _ends(ball: Any) -> tuple[Any, Any]:
    return ball.lower(), ball.upper()


def _positive(ball: Any) -> Any:
    if not ball > 0:
        raise TooShort("the first term of an expansion does not yet lead")
    return ball
