"""Lean's total functions as formulas, each with its junk values, and the connectives."""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction

from .._elementary import PI
from .nodes import ONE, ZERO, Formula, Op, cases, constant, floor, function, power, product, terms

HALF = constant(Fraction(1, 2))
RIGHT_ANGLE = constant(PI) * HALF


def inverse(x: Formula) -> Formula:
    inner, rest = terms(x)
    if len(inner) == 1 and (x.op is Op.PRODUCT or inner[0][0] is not x) and constant(rest) is ZERO:
        # Guarding each factor alone keeps the guards simple enough to be solved.
        term, weight = inner[0]
        if term.op is Op.PRODUCT:
            powers = zip(term.args, term.data, strict=True)
            found = product((inverse(g), e) if e > 0 else (g, -e) for g, e in powers)
        else:
            found = inverse(term)
        return found * constant(weight) ** -1
    return cases(x, x**-1, ZERO, x**-1)


def divide(x: Formula, y: Formula) -> Formula:
    return x * inverse(y)


def absolute(x: Formula) -> Formula:
    return x if x.nonnegative else cases(x, -x, ZERO, x, joined=True)


def signum(x: Formula) -> Formula:
    return cases(x, -ONE, ZERO, ONE)


def maximum(a: Formula, b: Formula) -> Formula:
    return cases(a - b, b, b, a, joined=True)


def minimum(a: Formula, b: Formula) -> Formula:
    return cases(a - b, a, b, b, joined=True)


def positive_part(x: Formula) -> Formula:
    return x if x.nonnegative else cases(x, ZERO, ZERO, x, joined=True)


def sqrt(x: Formula) -> Formula:
    return cases(x, ZERO, ZERO, power(x, HALF), joined=True)


def exp(x: Formula) -> Formula:
    return function("exp", x)


def log(x: Formula) -> Formula:
    return cases(x, function("log", -x), ZERO, function("log", x))


def sin(x: Formula) -> Formula:
    return function("sin", x)


def cos(x: Formula) -> Formula:
    return function("cos", x)


def arctan(x: Formula) -> Formula:
    return function("atan", x)


def arcsin(x: Formula) -> Formula:
    room, end = ONE - x * x, RIGHT_ANGLE * signum(x)
    if room.is_constant and not room.positive:
        return end
    return cases(room, end, end, arctan(x * power(room, -HALF)))


def sinh(x: Formula) -> Formula:
    return (exp(x) - exp(-x)) * HALF


def cosh(x: Formula) -> Formula:
    return (exp(x) + exp(-x)) * HALF


def gamma(x: Formula) -> Formula:
    value = function("gamma", x)
    return cases(x, cases(x - floor(x), value, ZERO, value), ZERO, value)


def factorial(n: Formula) -> Formula:
    return function("gamma", n + 1)


def choose(n: Formula, k: Formula) -> Formula:
    if k.is_constant and k.data < 20:  # as a polynomial, which is 0 below `k` by itself
        return product((n - i, 1) for i in range(int(k.data))) * factorial(k) ** -1
    value = factorial(n) * factorial(k) ** -1 * factorial(n - k) ** -1
    return cases(n - k, ZERO, ONE, value)


def raised(base: Formula, exponent: Formula) -> Formula:
    """`Real.rpow`, which agrees with the powers by ℕ and by ℤ."""
    if exponent.is_constant and exponent.integer:
        times = int(exponent.data)
        return base**times if times >= 0 else inverse(base) ** -times
    at_zero = cases(exponent, ZERO, ONE, ZERO)
    if base is ZERO:
        return at_zero
    if base.positive:
        return power(base, exponent)
    mirrored = power(-base, exponent) * cos(exponent * PI)
    if base.is_constant:
        return cases(base, mirrored, at_zero, at_zero)
    joined = exponent.is_constant and exponent.positive
    return cases(base, mirrored, at_zero, power(base, exponent), joined)


def ceiling(x: Formula) -> Formula:
    return -floor(-x)


def quotient(a: Formula, b: Formula) -> Formula:
    """`a / b` in ℕ and ℤ, which leaves a remainder that is never negative."""
    return signum(b) * floor(divide(a, absolute(b)))


def remainder(a: Formula, b: Formula) -> Formula:
    return a - b * quotient(a, b)


def less(a: Formula, b: Formula) -> Formula:
    return cases(b - a, ZERO, ZERO, ONE)


def at_most(a: Formula, b: Formula) -> Formula:
    return ONE if (b - a).nonnegative else cases(b - a, ZERO, ONE, ONE)


def equal(a: Formula, b: Formula) -> Formula:
    return cases(b - a, ZERO, ONE, ZERO)


def choice(condition: Formula, then: Formula, otherwise: Formula) -> Formula:
    return cases(condition, otherwise, otherwise, then)


def negation(p: Formula) -> Formula:
    return choice(p, ZERO, ONE)


def both(p: Formula, q: Formula) -> Formula:
    return p if q is ONE else choice(p, q, ZERO)


def either(p: Formula, q: Formula) -> Formula:
    return p if q is ZERO else choice(p, ONE, q)


REAL_FUNCTIONS: dict[str, Callable[..., Formula]] = {
    "Real.sqrt": sqrt,
    "NNReal.sqrt": sqrt,
    "Real.exp": exp,
    "Real.log": log,
    "Real.sin": sin,
    "Real.cos": cos,
    "Real.tan": lambda x: divide(sin(x), cos(x)),
    "Real.cot": lambda x: divide(cos(x), sin(x)),
    "Real.arcsin": arcsin,
    "Real.arccos": lambda x: RIGHT_ANGLE - arcsin(x),
    "Real.arctan": arctan,
    "Real.sinh": sinh,
    "Real.cosh": cosh,
    "Real.tanh": lambda x: divide(sinh(x), cosh(x)),
    "Real.Gamma": gamma,
    "Real.sign": signum,
    "Real.negMulLog": lambda x: -x * log(x),
    "Real.rpow": raised,
    "Real.toNNReal": positive_part,
    "NNReal.toReal": lambda x: x,
    "Nat.succ": lambda n: n + 1,
    "Nat.pred": lambda n: positive_part(n - 1),
    "Nat.factorial": factorial,
    "Nat.choose": choose,
    "Nat.centralBinom": lambda n: choose(n * 2, n),
    "Nat.sqrt": lambda n: floor(sqrt(n)),
    "Nat.ModEq": lambda n, a, b: equal(remainder(a - b, n), ZERO),
    "Int.ModEq": lambda n, a, b: equal(remainder(a - b, n), ZERO),
    "Int.natAbs": absolute,
    "Int.toNat": positive_part,
    "Int.ofNat": lambda n: n,
    "PNat.val": lambda n: n,
    "Not": negation,
    "And": both,
    "Or": either,
    "Iff": equal,
}
"""The constants all of whose arguments are real numbers, integers or propositions."""
