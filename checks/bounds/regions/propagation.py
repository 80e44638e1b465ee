"""Bounds on one of several unknowns, by passing intervals up and down arithmetic conditions.

From `a ^ 2 + b ^ 2 = 50` over ℤ: each square is at least 0, so at most 50, so `-8 ≤ a ≤ 8`.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from ....library.values import Value
from ....library.work import spend
from ...logic.comparisons import Relation
from . import intervals
from .intervals import ALL, INFINITY, NOT_NEGATIVE, Interval, is_infinite, minus, overlap, plus
from .region import NOTHING, Region
from .solving import preimage

PASSES = 4
"""Each pass carries a bound across one more condition. Further ones rarely gain anything."""
CHEAP_POINT = 1_000
"""A rising function, which may be a factorial, is evaluated for a bound only this far."""


class Node(NamedTuple):
    """An arithmetic expression. `slot` numbers an unknown, or an argument of the `System`."""

    operation: str
    operands: tuple[Node, ...] = ()
    slot: int = 0
    integral: bool = True


class Condition(NamedTuple):
    relation: Relation
    """One of `=`, `≤`, `<` and `∣`."""
    left: Node
    right: Node


class _Measured(NamedTuple):
    node: Node
    interval: Interval
    operands: list[_Measured]


class _Impossible(Exception):
    """The conditions have no solution."""


class System:
    """Conditions on unknowns. Called with the values of their known parts, it bounds unknown 0."""

    def __init__(self, conditions: Sequence[Condition], starts: Sequence[Interval]) -> None:
        self._conditions = conditions
        self._starts = starts

    def __call__(self, *known: Value) -> Region:
        narrowing = _Narrowing(list(self._starts), known)
        try:
            for _ in range(PASSES):
                before = list(narrowing.unknowns)
                for condition in self._conditions:
                    narrowing.impose(condition)
                if narrowing.unknowns == before:
                    break
        except _Impossible:
            return NOTHING
        low, high = map(_end, intervals.integers_in(narrowing.unknowns[0]))
        return Region(low, high)


def _end(end: Any) -> int | None:
    return None if is_infinite(end) else end


class _Narrowing:
    def __init__(self, unknowns: list[Interval], known: Sequence[Value]) -> None:
        self.unknowns = unknowns
        self.known = known

    def impose(self, condition: Condition) -> None:
        left, right = self.measure(condition.left), self.measure(condition.right)
        if condition.relation is Relation.EQUAL:
            self.narrow(left, right.interval)
            self.narrow(right, left.interval)
        elif condition.relation is Relation.DIVIDES:
            if not intervals.has_zero(right.interval):
                size = intervals.magnitude(right.interval)[1]
                self.narrow(left, (1 if left.interval[0] >= 0 else -size, size))
        else:
            gap = int(
                condition.relation is Relation.LESS and left.node.integral and right.node.integral
            )
            self.narrow(left, minus(right.interval, (gap, INFINITY)))
            self.narrow(right, plus(left.interval, (gap, INFINITY)))

    def measure(self, node: Node) -> _Measured:
        spend(25)
        operands = [self.measure(operand) for operand in node.operands]
        return _Measured(node, self._forward(node, [o.interval for o in operands]), operands)

    def _forward(self, node: Node, operands: list[Interval]) -> Interval:
        match node.operation, *operands:
            case ("unknown",):
                return self.unknowns[node.slot]
            case ("known",):
                return intervals.around(self.known[node.slot])
            case ("natural",):
                return NOT_NEGATIVE
            case "rising", (low, high):
                rising = self.known[node.slot]
                return rising(min(low, CHEAP_POINT)), INFINITY if high > CHEAP_POINT else rising(
                    high
                )
            case "add", a, b:
                return plus(a, b)
            case "sub", a, b:
                return minus(a, b)
            case "neg", a:
                return intervals.opposite(a)
            case "mul", a, b:
                return intervals.times(a, b)
            case "div", a, b if node.integral:
                return intervals.floor_over(a, b)
            case "div", a, b if not intervals.has_zero(b):
                return intervals.over(a, b)
            case "mod", a, b if b[0] >= 1:
                return 0, b[1] - 1
            case "mod", a, _ if a[0] >= 0:
                return 0, a[1]
            case "pow", a, b:
                return intervals.power(a, b)
            case "abs", a:
                return intervals.magnitude(a)
            case "max", a, b:
                return max(a[0], b[0]), max(a[1], b[1])
            case "min", a, b:
                return min(a[0], b[0]), min(a[1], b[1])
        return ALL

    def narrow(self, measured: _Measured, target: Interval) -> None:
        spend(30)
        node = measured.node
        target = overlap(target, measured.interval)
        if node.operation == "unknown":
            target = overlap(target, self.unknowns[node.slot])
        if node.integral:
            target = intervals.integers_in(target)
        if target[0] > target[1]:
            raise _Impossible
        if node.operation == "unknown":
            self.unknowns[node.slot] = target
        elif measured.operands:
            wanted = self._backward(measured, target)
            for operand, interval in zip(measured.operands, wanted, strict=False):
                self.narrow(operand, interval)

    def _backward(self, measured: _Measured, target: Interval) -> Sequence[Interval]:
        """Where the leading operands must lie, for the result to lie in `target`."""
        node, _, operands = measured
        low, high = target
        match node.operation, *(operand.interval for operand in operands):
            case "rising", _:
                found = preimage(self.known[node.slot], _end(low), _end(high))
                return [(found.low, INFINITY if found.high is None else found.high)]
            case "add", a, b:
                return minus(target, b), minus(target, a)
            case "sub", a, b:
                return plus(target, b), minus(a, target)
            case "neg", _:
                return [intervals.opposite(target)]
            case "mul", _, _:
                return _factor(target, *operands), _factor(target, *reversed(operands))
            case "div", _, b if node.integral and b[0] >= 1:
                return [intervals.times((low, plus(target, (1, 1))[1]), b)]
            case "div", a, b if not node.integral:
                return _quotient_parts(target, a, b)
            case "pow", a, b:
                exponents = overlap(b, _exponent(target, operands[0]))
                return _base(target, a, exponents), exponents
            case "abs", a:
                return [_signed(target, a)]
            case "max", a, b:
                return [(low if other[1] < low else -INFINITY, high) for other in (b, a)]
            case "min", a, b:
                return [(low, high if other[0] > high else INFINITY) for other in (b, a)]
        return ()


def _signed(sizes: Interval, current: Interval) -> Interval:
    """Where a number of `current` lies, if its absolute value lies in `sizes`."""
    if current[0] >= 0:
        return sizes
    return intervals.opposite(sizes) if current[1] <= 0 else (-sizes[1], sizes[1])


def _factor(product: Interval, factor: _Measured, other: _Measured) -> Interval:
    if not intervals.has_zero(other.interval):
        return intervals.over(product, other.interval)
    if intervals.has_zero(product) or not other.node.integral:
        return ALL
    least = 1 if factor.node.integral else 0
    return _signed((least, intervals.magnitude(product)[1]), factor.interval)


def _quotient_parts(quotient: Interval, top: Interval, bottom: Interval) -> Sequence[Interval]:
    if not intervals.has_zero(quotient):
        return intervals.times(quotient, bottom), intervals.over(top, quotient)
    return () if intervals.has_zero(bottom) else [intervals.times(quotient, bottom)]


def _base(power: Interval, base: Interval, exponent: Interval) -> Interval:
    least, most = exponent
    if least < 1:
        return ALL
    if least == most and least % 2:
        return intervals.root(power, least)
    if least == most:
        return _signed(intervals.root(power, least), base)
    size = max(1, intervals.root(intervals.magnitude(power), least)[1])
    return -size, size


def _exponent(power: Interval, base: _Measured) -> Interval:
    least = 0 if power[0] <= 1 <= power[1] else 1
    smallest, sizes = intervals.magnitude(base.interval)[0], intervals.magnitude(power)
    if base.node.integral and sizes[0] > 1:
        smallest = max(smallest, 2)  # no power of 0, 1 or -1 is that large
    return least, INFINITY if smallest < 2 else intervals.logarithm_above(sizes[1], smallest)
