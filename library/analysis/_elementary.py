"""Division, powers, logarithms and trigonometry on exact reals, with Mathlib's junk values.

Each function applies the identities that give an exact result, and otherwise makes an atom.
"""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from math import factorial, floor
from typing import Any

from .. import _flint as flint
from ..core.types import INT, RAT
from ..core.types.algebra import repeat
from ..numbers._factoring import valuation
from ..values import check_bits
from ..work import spend, uncounted
from ._exact import (
    MAX_DEPTH,
    ONE,
    Atom,
    Real,
    Sum,
    as_ball,
    ball_of,
    exact_text,
    key_of,
    product,
    sign,
    terms_of,
    total,
)

TRIAL_BOUND = 1000
"""Factors are sought up to here. What is left stays whole, which loses identities, never truth."""

ZERO, HALF, UNIT = Fraction(0), Fraction(1, 2), Fraction(1)


_PI = Atom("π", "Real.pi", lambda: flint.arb.pi(), positive=True, independent=True)
_PI_ALONE = frozenset({(_PI, UNIT)})
PI = _PI.power()


def applied(name: str, x: Real, enclose: Callable[[Any], Any], **facts: Any) -> Atom:
    """The atom `Real.name x`, where `enclose` is the function on balls."""
    if isinstance(x, Sum) and x.depth >= MAX_DEPTH:
        x = as_ball(x)
    inner = exact_text(x)
    text = inner and (inner if inner.isdigit() else f"({inner})")
    text = text and (f"Real.{name} {text}" if name else text)
    return Atom((name, key_of(x)), text, lambda: enclose(ball_of(x)), argument=x, **facts)


def _base(x: Real) -> Atom:
    """A positive number as an atom, so that it can take any rational power."""
    prime = isinstance(x, Fraction) and x < TRIAL_BOUND**2
    return applied("", x, lambda ball: ball, positive=True, independent=prime, rule=(1, x))


@lru_cache(maxsize=4096)
@uncounted()
def _factors(n: int) -> tuple[tuple[Atom, int], ...]:
    found, rest = [], n
    for divisor in (2, *range(3, TRIAL_BOUND, 2)):
        if divisor * divisor > rest:
            break
        if times := valuation(divisor, rest):
            rest //= divisor**times
            found.append((divisor, times))
    times = 1
    for degree in range(2, 32) if rest > 1 and flint.fmpz(rest).is_perfect_power() else ():
        while (root := flint.fmpz(rest).root(degree)) ** degree == rest:
            rest, times = int(root), times * degree
    found += [(int(rest), times)] * (rest > 1)
    return tuple((_base(Fraction(factor)), times) for factor, times in found)


def _as_powers(x: Real) -> dict[Atom, Fraction]:
    """A positive number as a product of powers of positive atoms."""
    (factors, weight), *others = terms_of(x).items()
    if others or not all(atom.positive for atom, _ in factors):
        return {_base(x): UNIT}
    powers = dict(factors)
    for part, direction in ((weight.numerator, 1), (weight.denominator, -1)):
        spend(2 * TRIAL_BOUND + 4 * part.bit_length() if part > TRIAL_BOUND**2 else 0)
        for atom, times in _factors(part):
            powers[atom] = powers.get(atom, ZERO) + direction * times
    return powers


def inverse(x: Real) -> Real:
    if not isinstance(x, Sum):
        return 1 / Fraction(x) if x else ZERO
    direction = sign(x)
    if len(x.terms) == 1:
        ((factors, weight),) = x.terms.items()
        return product(1 / weight, {atom: -exponent for atom, exponent in factors})
    roots = {factor for factors in x.terms for factor in factors}
    if len(roots) <= 3 and all(_is_square_root_of_prime(*root) for root in roots):
        root = min(roots, key=lambda root: root[0].argument)
        conjugate = Sum({f: -w if root in f else w for f, w in x.terms.items()})
        return conjugate * inverse(x * conjugate)
    return _base(x * direction).power(-1) * direction


def _is_square_root_of_prime(atom: Atom, exponent: Fraction) -> bool:
    return atom.independent and atom.rule is not None and exponent == HALF


def divide(x: Real, y: Real) -> Real:
    if isinstance(x, Sum) and isinstance(y, Sum) and x.terms.keys() == y.terms.keys():
        ratios = {weight / y.terms[factors] for factors, weight in x.terms.items()}
        if len(ratios) == 1 and sign(y):
            return ratios.pop()
    return x * inverse(y)


def integer_power(x: Real, n: int) -> Real:
    if not isinstance(x, Sum):
        return RAT.pow(Fraction(x), n, INT)
    return repeat(lambda a, b: a * b, UNIT, inverse(x) if n < 0 else x, abs(n))


def rpow(x: Real, y: Real) -> Real:
    if not isinstance(y, Sum) and y.denominator == 1:
        return integer_power(x, y.numerator)
    direction = sign(x)
    if direction == 0:
        return ZERO if sign(y) else UNIT
    if direction < 0:
        return rpow(-x, y) * cos(PI * y)
    if isinstance(y, Sum):
        return exp(log(x) * y)
    return product(UNIT, {atom: exponent * y for atom, exponent in _as_powers(x).items()})


def sqrt(x: Real) -> Real:
    return rpow(x, HALF) if sign(x) > 0 else ZERO


def log(x: Real) -> Real:
    direction = sign(x)
    if direction == 0:
        return ZERO
    powers = _as_powers(x * direction)
    return total(_log_of_atom(atom) * exponent for atom, exponent in powers.items())


def _log_of_atom(atom: Atom) -> Real:
    if atom.key[0] == "exp":
        return atom.argument
    value = atom.argument if atom.key[0] == "" else atom.power()
    return applied("log", value, lambda ball: ball.log()).power()


def exp(x: Real) -> Real:
    result: Real = UNIT
    for factors, weight in terms_of(x).items():
        (atom, exponent), *others = factors or [(_PI, ZERO)]
        if not others and exponent == 1 and atom.key[0] == "log":
            result = result * rpow(atom.argument, weight)
        else:
            unit = UNIT if factors == ONE else Sum({factors: UNIT})
            power = applied("exp", unit, lambda ball: ball.exp(), positive=True).power(weight)
            result = result * power
    return result


def _cos_of_twelfths(k: int) -> Real:
    """`cos (k π / 12)` for `k` from 0 to 6."""
    two, three, six = (sqrt(Fraction(n)) for n in (2, 3, 6))
    quarter = HALF * HALF
    return (
        UNIT,
        (six + two) * quarter,
        three * HALF,
        two * HALF,
        HALF,
        (six - two) * quarter,
        ZERO,
    )[k]


def cos(x: Real) -> Real:
    turns = terms_of(x).get(_PI_ALONE, ZERO)
    quarters = floor(2 * turns)
    rest, turns = x - PI * Fraction(quarters, 2), turns - Fraction(quarters, 2)
    direction = -1 if quarters % 4 in (1, 2) else 1
    if key_of(rest) == key_of(PI * turns):  # a rational multiple of π, now in [0, π/2)
        turns = HALF - turns if quarters % 2 else turns
        if (12 * turns).denominator == 1:
            return _cos_of_twelfths(int(12 * turns)) * direction
        if turns > HALF * HALF:
            return _sine(PI * (HALF - turns)) * direction
        return _cosine(PI * turns) * direction
    leading = max(terms_of(rest).values(), key=abs)
    if leading < 0 and not turns:
        rest, direction = -rest, -direction if quarters % 2 else direction
    return (_sine if quarters % 2 else _cosine)(rest) * direction


def _cosine(x: Real) -> Real:
    if isinstance(x, Sum) and len(x.terms) == 1:
        ((factors, weight),) = x.terms.items()
        (atom, exponent), *others = factors
        if not others and weight == exponent == 1 and atom.key[0] == "arcsin":
            return sqrt(1 - atom.argument * atom.argument)
    return applied("cos", x, lambda ball: ball.cos()).power()


def _sine(x: Real) -> Real:
    cosine = _cosine(x)
    for atom in x.atoms() if isinstance(x, Sum) else ():
        if atom.key[0] == "arcsin" and key_of(x) == key_of(atom.power()):
            return atom.argument
    return applied("sin", x, lambda ball: ball.sin(), rule=(2, 1 - cosine * cosine)).power()


def sin(x: Real) -> Real:
    return cos(x - PI * HALF)


def arcsin(x: Real) -> Real:
    if sign(x) < 0:
        return -arcsin(-x)
    if x >= 1:
        return PI * HALF
    for k in range(6):
        if key_of(x) == key_of(_cos_of_twelfths(6 - k)):
            return PI * Fraction(k, 12)
    return applied("arcsin", x, lambda ball: ball.asin(), positive=True).power()


def arctan(x: Real) -> Real:
    return arcsin(divide(x, sqrt(1 + x * x)))


def gamma(x: Real) -> Real:
    """Exact at integers and halves."""
    if isinstance(x, Sum) or x.denominator > 2:
        return applied("Gamma", x, lambda ball: ball.gamma()).power()
    size = abs(x.numerator)
    check_bits(size * size.bit_length() * 8)
    if x.denominator == 1:
        return Fraction(factorial(size - 1)) if x > 0 else ZERO
    n = abs(floor(x))
    ratio = Fraction(factorial(2 * n), 4**n * factorial(n))
    return sqrt(PI) * (ratio if x > 0 else (-1) ** n / ratio)
