"""Functions that the solver does not have. Each is unknown, but for some facts about its value.

Of `Real.exp x` it is told that it is positive and at least `x + 1`. A constant has its digits.
"""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction
from functools import reduce

from ...spec.terms import NAT, PROP, REAL, Num, Term, apply
from .numbers import literal, remainder
from .syntax import Expr, call, choice, equal, every, negated, some
from .translation import Translation, rule

MAX_EXPONENT = 24
"""A higher power is an unknown function: the solver would not get through its polynomial."""
DIGITS = 10**12
"""An irrational constant is known to lie between two fractions with this denominator."""


@rule("HPow.hPow")
def _power(
    t: Translation, type: Term, kind: Term, base: Term, exponent: Term
) -> Expr | Term | None:
    times = t.known(exponent) if t.traits(kind).ordered else None
    is_product = t.is_number(type) or (type in t.monoids and kind == NAT)
    if is_product and isinstance(times, int | Fraction) and times in range(MAX_EXPONENT + 1):
        factors = [base] * int(times) or [Num(1, type)]
        return reduce(lambda a, b: apply("Mul.mul", type, a, b), factors)
    whole = apply("HPow.hPow", type, kind, base, exponent)
    if not (t.traits(type).ordered and t.traits(type).faithful and t.is_ground(whole)):
        return None
    power, a = _constant(t, whole, type), t.value(base, type)
    zero, one = literal(t, type, 0), literal(t, type, 1)
    t.require(some([call("<=", a, zero), call("<", zero, power)]))
    if kind == NAT:
        t.require(
            choice(
                equal(t.value(exponent, NAT), 0),
                equal(power, one),
                some([call("<", a, one), call("<=", a, power)]),
            )
        )
    return power


def _constant(t: Translation, term: Term, type: Term) -> Expr:
    """An unknown value, and the digits of it that evaluation gives."""
    value = t.unknown(term, type)
    if type == REAL:
        scaled = apply("Mul.mul", REAL, term, Num(DIGITS, REAL))
        if (low := t.known(apply("Int.floor", REAL, scaled))) is not None:
            t.require(call("<=", Fraction(low, DIGITS), value, Fraction(low + 1, DIGITS)))
    return value


def _with_facts(name: str, source: Term, type: Term, facts: Callable[..., list[Expr]]) -> None:
    @rule(name)
    def translated(t: Translation, *args: Term) -> Expr | None:  # pyright: ignore[reportUnusedFunction]
        if not t.is_ground(whole := apply(name, *args)):
            return None
        value = _constant(t, whole, type)
        t.require(every(facts(value, *(t.value(arg, source) for arg in args))))
        return value


_ZERO, _ONE = Fraction(0), Fraction(1)
_with_facts("Real.pi", REAL, REAL, lambda y: [])
_with_facts("Real.sin", REAL, REAL, lambda y, x: [call("<=", -_ONE, y, _ONE)])
_with_facts("Real.cos", REAL, REAL, lambda y, x: [call("<=", -_ONE, y, _ONE)])
_with_facts(
    "Real.exp", REAL, REAL, lambda y, x: [call("<", _ZERO, y), call("<=", call("+", x, _ONE), y)]
)
_with_facts(
    "Real.log",
    REAL,
    REAL,
    lambda y, x: [
        some([call("<=", x, _ZERO), call("<=", y, call("-", x, _ONE))]),
        some([call("<=", x, _ONE), call("<", _ZERO, y)]),
    ],
)
_with_facts("Nat.factorial", NAT, NAT, lambda y, n: [call("<=", 1, y), call("<=", n, y)])
_with_facts("Nat.gcd", NAT, NAT, lambda y, *both: [equal(remainder(each, y), 0) for each in both])
_with_facts(
    "Nat.Prime",
    NAT,
    PROP,
    lambda is_prime, p: [
        some([negated(is_prime), call("<=", 2, p)]),
        *(
            some([negated(is_prime), equal(p, q), negated(equal(remainder(p, q), 0))])
            for q in (2, 3, 5, 7)
        ),
    ],
)


@rule("Real.sqrt")
def _square_root(t: Translation, x: Term) -> Expr | None:
    if not t.is_ground(x):
        return None
    inner = t.value(x, REAL)
    root = t.named(("√", inner), "(declare-const {} Real)")
    t.require(
        every(
            [call("<=", _ZERO, root), equal(call("*", root, root), call("maxReal", inner, _ZERO))]
        )
    )
    return root
