"""Orders of growth: `x ^ 2 * log x`, `exp (-x)`, `exp (x * log x)`. Any two can be compared.

An order is a product of powers of `x`, `log x`, `log (log x)` and so on, times the exponential of a
weighted sum of other orders that grow. So its logarithm is such a sum too, and the largest term of
the difference of two logarithms says which order wins.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cached_property, cmp_to_key
from itertools import zip_longest
from typing import Any, TypeAlias

from ... import _flint as flint
from ...values import Undecided
from ...work import spend
from .._exact import Real, ball_of, key_of, sign
from ..formulas.nodes import is_zero

UNITS_PER_ORDER = 60
"""Work for making or comparing two plain orders."""

Weighted: TypeAlias = "list[tuple[Order, Real]]"


class Order:
    def __init__(self, powers: Sequence[Real] = (), exponent: Weighted | tuple[()] = ()) -> None:
        spend(UNITS_PER_ORDER)
        kept = list(powers)
        while kept and is_zero(kept[-1]):
            kept.pop()
        self.powers = tuple(kept)
        self.exponent = collect(exponent)
        inner = frozenset((order, key_of(weight)) for order, weight in self.exponent)
        self._key = tuple(map(key_of, kept)), inner
        self._hash = hash(self._key)

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: Any) -> bool:
        return self._hash == other._hash and self._key == other._key

    def __mul__(self, other: Order) -> Order:
        if self is STEADY or other is STEADY:
            return self if other is STEADY else other
        powers: list[Any] = [a + b for a, b in zip_longest(self.powers, other.powers, fillvalue=0)]
        return Order(powers, self.exponent + other.exponent)

    def __pow__(self, times: Real | int) -> Order:
        return Order([p * times for p in self.powers], [(o, w * times) for o, w in self.exponent])

    def __truediv__(self, other: Order) -> Order:
        return self * other**-1

    @cached_property
    def logarithm(self) -> Weighted:
        own = ((iterated_log(depth + 1), power) for depth, power in enumerate(self.powers))
        return collect([*own, *self.exponent])

    @cached_property
    def rate(self) -> Weighted:
        """The derivative of its logarithm."""
        own = [(Order([Fraction(-1)] * (k + 1)), power) for k, power in enumerate(self.powers)]
        inner = [(o * r, w * v) for o, w in self.exponent for r, v in o.rate]
        return collect(own + inner)

    def at(self, x: int) -> Any:
        """A ball. Raises `Undecided` unless each logarithm in it is positive from `x` on."""
        spend(UNITS_PER_ORDER * (1 + len(self.powers)))
        value, level = flint.arb(1), flint.arb(x)
        for power in self.powers:
            if not level > 0:
                raise Undecided("a logarithm is not yet positive")
            value, level = value * level ** ball_of(power), level.log()
        for order, weight in self.exponent:
            value *= (ball_of(weight) * order.at(x)).exp()
        return value


def collect(parts: Iterable[tuple[Order, Real]]) -> Weighted:
    """Like terms added up, and the fastest growing first."""
    weights: dict[Order, Any] = {}
    for order, weight in parts:
        weights[order] = weights[order] + weight if order in weights else weight
    kept = [pair for pair in weights.items() if not is_zero(pair[1])]
    return sorted(kept, key=cmp_to_key(lambda a, b: compare(b[0], a[0])))


def compare(a: Order, b: Order) -> int:
    """The sign of the limit of `log (a / b)`."""
    spend(UNITS_PER_ORDER // 3)
    if a.exponent or b.exponent:
        difference = collect([*a.logarithm, *((order, -w) for order, w in b.logarithm)])
        return sign(difference[0][1]) if difference else 0
    for p, q in zip_longest(a.powers, b.powers, fillvalue=0):
        if p != q:
            return 1 if p > q else -1
    return 0


def largest(orders: Iterable[Order]) -> Order:
    return max(orders, key=cmp_to_key(compare))


def iterated_log(depth: int) -> Order:
    return Order([Fraction(0)] * depth + [Fraction(1)])


def exponential(growing: Weighted) -> Order:
    """`exp` of a sum of orders that grow. `exp (2 * log x)` is `x ^ 2`."""
    powers: dict[int, Real] = {}
    others = []
    for order, weight in growing:
        depth = len(order.powers) - 1
        if depth > 0 and order == iterated_log(depth):
            powers[depth - 1] = weight
        else:
            others.append((order, weight))
    return Order([powers.get(k, Fraction(0)) for k in range(max(powers, default=-1) + 1)], others)


def is_integrable(order: Order) -> bool:
    """Whether it is integrable at infinity, which is also whether it is summable."""
    divergent = [Fraction(-1)] * (len(order.powers) + 1)
    if compare(order, Order(divergent)) >= 0:
        return False
    if compare(order, Order([*divergent[1:], Fraction(-2)])) <= 0:
        return True
    raise Undecided("a function is too near the border of integrability")


STEADY = Order()
X = iterated_log(0)
