"""Rigorous values of a formula on balls, at FLINT's current precision."""

from __future__ import annotations

from contextlib import suppress
from fractions import Fraction
from functools import reduce
from typing import Any

from ... import _flint as flint
from ...values import Undecided
from ...work import spend
from .._exact import Real, Sum, ball_of, whole_power
from .nodes import Formula, Op, parts, value_at

UNITS_PER_STEP = 40
"""Work for one operation on balls, with its share of the walk."""
MAX_EXACT_BITS = 2048
"""A rational stays exact up to this size, so that `n % 3` or `⌊n / 3⌋` is never in doubt."""


def number(value: Real | int) -> Any:
    """An exact rational, or a ball."""
    if isinstance(value, Sum):
        return ball_of(value)
    return flint.fmpq(value.numerator, value.denominator)


def hull(*balls: Any) -> Any:
    return reduce(flint.arb.union, map(flint.arb, balls))


def times(a: Any, b: Any) -> Any:
    """Tighter than FLINT's product for wide balls: `[1, 3] * [1, 3]` stays clear of 0."""
    if a.is_exact() or b.is_exact() or not (a.is_finite() and b.is_finite()):
        return a * b
    return hull(*(x * y for x in (a.lower(), a.upper()) for y in (b.lower(), b.upper())))


def fraction_of(ball: Any) -> Fraction:
    """The midpoint."""
    mantissa, exponent = ball.mid().man_exp()
    return int(mantissa) * Fraction(2) ** int(exponent)


class Enclosure:
    """A formula as a function of its one variable. A result that is not finite says nothing."""

    def __init__(self, f: Formula, x: Formula) -> None:
        self._f, self._x = f, x
        found = list(parts(f))
        self.cost = UNITS_PER_STEP * len(found)
        self._constants = {part: number(part.data) for part in found if part.is_constant}
        self._weights = {p: [*map(number, p.data)] for p in found if p.op is Op.TOTAL}
        self._values: dict[Formula, Any] = {}
        self._complex = False

    def at(self, point: Real | int) -> Any:
        spend(self.cost)
        return self.on(number(point))

    def on(self, ball: Any) -> Any:
        """Holds every value that the function takes on a real ball. The caller spends `cost`."""
        self._values, self._complex = {**self._constants, self._x: ball}, False
        return flint.arb(self._value(self._f))

    def continued(self, box: Any) -> Any:
        """On a complex box. It is finite only if one analytic function gives all the values."""
        self._values, self._complex = {**self._constants, self._x: box}, True
        return flint.acb(self._value(self._f))

    def _value(self, f: Formula) -> Any:
        if f not in self._values:
            self._values[f] = self._computed(f)
        return self._values[f]

    def _computed(self, f: Formula) -> Any:
        if f.op is Op.CASES:
            return self._branch(f)
        if f.op in (Op.OPAQUE, Op.BINDER):
            return self._called(f)
        args = [*map(self._value, f.args)]
        match f.op:
            case Op.TOTAL:
                weights = self._weights[f]
                return sum((w * a for w, a in zip(weights, args, strict=False)), weights[-1])
            case Op.PRODUCT:
                return reduce(lambda a, b: a * b, map(_whole_power, args, f.data))
            case Op.POWER:
                return self._power(*args)
            case Op.FLOOR:
                return _floor(args[0])
        return _function(f.data, _inexact(args[0]))

    def _branch(self, f: Formula) -> Any:
        guard, (below, at, above) = self._value(f.args[0]), f.args[1:]
        if guard == 0:
            return self._value(at)
        real = guard.real if isinstance(guard, flint.acb) else guard
        if real > 0 or real < 0 or (below is above and guard != 0):
            return self._value(below if real < 0 else above)
        if self._complex:
            return flint.arb.nan()
        found = hull(*map(self._value, f.args[2:] if f.args[0].nonnegative else f.args[1:]))
        return found.nonnegative_part() if f.nonnegative and found.is_finite() else found

    def _called(self, f: Formula) -> Any:
        point = self._values[self._x]
        if f.op is Op.OPAQUE and not self._complex:
            args = [*map(self._value, f.args)]
            if all(isinstance(arg, flint.fmpq) for arg in args):
                with suppress(Undecided):
                    return number(f.data.call(*(flint.to_fraction(a) for a in args)))
        if not isinstance(point, flint.fmpq):
            return flint.arb.nan()
        try:
            return number(value_at(f, self._x, flint.to_fraction(point)))
        except Undecided:
            return flint.arb.nan()

    def _power(self, base: Any, exponent: Any) -> Any:
        if isinstance(exponent, flint.fmpq) and exponent.q == 1:
            return _whole_power(base, int(exponent.p))
        base, exponent = _inexact(base), _inexact(exponent)
        if self._complex:
            return (flint.acb(base).log(analytic=True) * exponent).exp()
        if base > 0:
            return base**exponent
        if exponent > 0 and base.is_finite():  # only the positive part of the base is reached
            return hull(0, base.upper() ** exponent if base.upper() > 0 else 0)
        return flint.arb.nan()


def _inexact(value: Any) -> Any:
    return flint.arb(value) if isinstance(value, flint.fmpq) else value


def _whole_power(base: Any, exponent: int) -> Any:
    if exponent == 1:
        return base
    if isinstance(base, flint.fmpq):
        if base != 0 and base.height_bits() * abs(exponent) <= MAX_EXACT_BITS:
            return base**exponent
        base = flint.arb(base)
    if isinstance(base, flint.arb) and exponent > 0 and base.is_finite() and base.contains(0):
        return hull(0, *(whole_power(end, exponent) for end in (base.lower(), base.upper())))
    return whole_power(base, exponent)


def _floor(x: Any) -> Any:
    if isinstance(x, flint.fmpq):
        return flint.fmpq(x.floor())
    is_complex = isinstance(x, flint.acb)
    found = x.real.floor() if is_complex else x.floor()
    whole = found.unique_fmpz() if found.is_exact() else None
    if is_complex and (whole is None or x.real.contains(whole)):
        return flint.arb.nan()
    return found if whole is None else flint.fmpq(whole)


def _function(name: str, x: Any) -> Any:
    if isinstance(x, flint.acb):
        if name == "log":
            return x.log(analytic=True)
        if name == "atan" and x.real.contains(0) and not abs(x.imag) < 1:
            return flint.arb.nan()
    return getattr(x, name)()
