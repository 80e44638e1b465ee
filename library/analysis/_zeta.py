"""Riemann's zeta function at real numbers. It is exact at even and at negative integers."""

from __future__ import annotations

from math import factorial

from .. import _flint as flint
from ..combinatorics.counting import bernoulli
from . import _elementary as elementary
from ._elementary import HALF, PI
from ._exact import Atom, Real, Sum, ball_of, key_of

MAX_EXACT = 200
"""Bernoulli numbers beyond this are slow to make, and no statement needs them exactly."""

EULER = Atom("γ", "Real.eulerMascheroniConstant", lambda: flint.arb.const_euler(), positive=True)


def zeta(s: Real) -> Real:
    if s == 1:  # Mathlib's value at the pole
        return (EULER.power() - elementary.log(PI * 4)) * HALF
    if not isinstance(s, Sum) and s.denominator == 1 and abs(n := s.numerator) <= MAX_EXACT:
        if n <= 0:
            return bernoulli(1 - n) / (n - 1) if n else -HALF
        if n % 2 == 0:
            return elementary.integer_power(PI * 2, n) * (abs(bernoulli(n)) / (2 * factorial(n)))
    return Atom(("zeta", key_of(s)), None, lambda: ball_of(s).zeta(), argument=s).power()
