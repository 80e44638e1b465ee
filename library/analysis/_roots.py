"""The exact real and complex roots of a polynomial with rational coefficients."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from math import gcd, isqrt, lcm
from typing import Any

from .. import _flint as flint
from ..work import spend
from . import _elementary as elementary
from ._elementary import PI, ZERO
from ._exact import Atom, Real, total

MAX_DEGREE = 200
"""Factoring cannot be interrupted, and stays well under a second up to here."""
MAX_ISOLATED_DEGREE = 24
"""The largest irreducible factor whose roots FLINT isolates. That cannot be interrupted either."""

Monic = tuple[Fraction, ...]
"""The coefficients of an irreducible factor, the constant first, without the leading 1."""


def rational_roots(coefficients: Sequence[Fraction | int]) -> list[Fraction] | None:
    """The distinct rational roots of a polynomial that is not zero; None if out of reach."""
    if len(coefficients) > MAX_DEGREE:
        return None
    if (few := _of_low_degree(coefficients)) is not None:
        return few
    return sorted(-factor[0] for factor in _factors(coefficients) if len(factor) == 1)


def real_roots(coefficients: Sequence[Fraction | int]) -> list[Real] | None:
    """The distinct real roots of a polynomial that is not zero; None if out of reach."""
    if len(coefficients) > MAX_DEGREE:
        return None
    if few := _of_low_degree(coefficients):
        return list(few)
    factors = list(_factors(coefficients))
    if any(len(factor) > MAX_ISOLATED_DEGREE for factor in factors):
        return None
    return [root for factor in factors for root in _real_roots_of(factor)]


def complex_roots(coefficients: Sequence[Fraction | int]) -> list[tuple[Real, Real]] | None:
    """All the distinct roots, if each is real, quadratic, or a root of `x ^ n = c` or of unity."""
    if len(coefficients) > MAX_DEGREE:
        return None
    roots: list[tuple[Real, Real]] = []
    for factor in _factors(coefficients):
        found = _complex_roots_of(factor) if len(factor) <= MAX_ISOLATED_DEGREE else None
        if found is None:
            return None
        roots += found
    return roots


def _of_low_degree(coefficients: Sequence[Fraction | int]) -> list[Fraction] | None:
    """The rational roots up to degree 2, by formula. A search asks for them in every case."""
    spend(40)
    match coefficients:
        case [_]:
            return []
        case [b, a] if a:
            return [Fraction(-b, a)]
        case [c, b, a] if a:
            scale = lcm(c.denominator, b.denominator, a.denominator)
            c, b, a = int(c * scale), int(b * scale), int(a * scale)
            discriminant = b * b - 4 * a * c
            root = isqrt(max(discriminant, 0))
            if root * root != discriminant:
                return []
            return sorted({Fraction(-b + root, 2 * a), Fraction(-b - root, 2 * a)})
    return None


def _factors(coefficients: Sequence[Fraction | int]) -> Iterator[Monic]:
    spend(150 * len(coefficients) + len(coefficients) ** 3)
    for factor, _ in sorted(
        flint.rational_polynomial(coefficients).factor()[1], key=lambda f: f[0].degree()
    ):
        *lower, top = (flint.to_fraction(c) for c in factor.coeffs())
        yield tuple(c / top for c in lower)


@lru_cache(maxsize=1024)
def _real_roots_of(factor: Monic) -> tuple[Real, ...]:
    spend(300 * len(factor))
    constant, *others = factor
    if not others:
        return (-constant,)
    if len(others) == 1:
        middle = -others[0] / 2
        offset = elementary.sqrt(middle * middle - constant)
        return (middle + offset, middle - offset) if middle * middle > constant else ()
    if not any(others):
        size = elementary.rpow(abs(constant), Fraction(1, len(factor)))
        if len(factor) % 2:
            return (size if constant < 0 else -size,)
        return (size, -size) if constant < 0 else ()
    return tuple(_numbered_root(factor, index) for index in range(len(_enclosures(factor))))


def _enclosures(factor: Monic) -> list[Any]:
    """Flint lists the real roots in ascending order, with imaginary parts that are exactly 0."""
    roots = flint.rational_polynomial((*factor, 1)).complex_roots()
    return [root.real for root, _ in roots if root.imag.is_zero()]


def _numbered_root(factor: Monic, index: int) -> Real:
    """An atom whose powers reduce by its polynomial, so that the polynomial cancels exactly."""
    atom = Atom(("root", factor, index), None, lambda: _enclosures(factor)[index])
    atom.rule = (len(factor), total(atom.power(n) * -c for n, c in enumerate(factor)))
    return atom.power()


def _complex_roots_of(factor: Monic) -> list[tuple[Real, Real]] | None:
    degree, real = len(factor), _real_roots_of(factor)
    if len(real) == degree:
        return [(root, ZERO) for root in real]
    if degree == 2:
        middle = -factor[1] / 2
        offset = elementary.sqrt(factor[0] - middle * middle)
        return [(middle, offset), (middle, -offset)]
    if not any(factor[1:]):
        size = elementary.rpow(abs(factor[0]), Fraction(1, degree))
        return [_polar(size, Fraction(2 * k + (factor[0] > 0), degree)) for k in range(degree)]
    whole = all(c.denominator == 1 for c in factor)
    order = int(flint.rational_polynomial((*factor, 1)).numer().is_cyclotomic()) if whole else 0
    turns = (Fraction(2 * k, order) for k in range(order) if gcd(k, order) == 1)
    return [_polar(Fraction(1), turn) for turn in turns] or None


def _polar(size: Real, half_turns: Fraction) -> tuple[Real, Real]:
    return size * elementary.cos(PI * half_turns), size * elementary.sin(PI * half_turns)
