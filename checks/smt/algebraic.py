"""The irrational numbers of one model, in a form in which their equations cancel exactly.

The solver gives each number as a root of its own polynomial. Three roots that add up to 3 would
be three atoms for the library, whose sum it could only approximate. So each is written as a
polynomial in one generator, such as `a = θ`, `b = θ² - 2`. Lattice reduction finds the coefficients
from the digits. A wrong guess does no harm: the values are only a candidate.
"""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from importlib import import_module
from math import floor
from typing import Any, NamedTuple

from ...library.analysis._roots import real_roots
from ...library.values import Undecided, Value
from ...library.work import spend

MAX_DEGREE = 12
"""Of the generator. Its powers are multiplied out in every evaluation."""
BITS_PER_NUMBER = 96
"""The digits that are read, for each number in a relation. A coefficient may use half of them."""
LATTICE_UNITS = 300
"""For each cell of a lattice and each of its rows."""


class Root(NamedTuple):
    """A real root of an integer polynomial, by its place among them in ascending order, from 0."""

    coefficients: tuple[int, ...]
    place: int


def in_one_field(roots: Sequence[Root]) -> dict[Root, Value] | None:
    """None if a number is out of reach."""
    try:
        alone = {root: sorted(real_roots(root.coefficients) or ())[root.place] for root in roots}
        if len(alone) < 2 or all(len(root.coefficients) <= 3 for root in alone):
            return alone  # the library multiplies square roots out by itself
        numbers = list(alone.values())
        mixed = sum((weight * number for weight, number in enumerate(numbers, 1)), Fraction(0))
        for near in (*numbers, mixed):
            powers = _powers_of(near)
            written = [_in_terms_of(powers, number) for number in numbers] if powers else [None]
            if all(each is not None for each in written):
                return dict(zip(alone, written, strict=True))
    except (IndexError, Undecided):
        return None
    return alone


def _powers_of(number: Value) -> list[Value] | None:
    """A basis of the field that the number generates, with the number as one exact root."""
    powers: list[Value] = [Fraction(1)]
    while len(powers) <= MAX_DEGREE:
        powers.append(powers[-1] * number)
        if polynomial := _relation(powers):
            scale = 1 << BITS_PER_NUMBER
            digits = floor(number * scale)
            root = min(
                real_roots(polynomial) or [number], key=lambda r: abs(floor(r * scale) - digits)
            )
            basis: list[Value] = [Fraction(1)]
            while len(basis) < len(powers) - 1:
                basis.append(basis[-1] * root)
            return basis
    return None


def _in_terms_of(basis: Sequence[Value], number: Value) -> Value | None:
    *weights, own = _relation([*basis, number]) or [0]
    parts = (Fraction(-weight, own) * power for weight, power in zip(weights, basis, strict=True))
    return sum(parts, Fraction(0)) if own else None


def _relation(numbers: Sequence[Value]) -> list[int] | None:
    """Small integers with which the numbers seem to add up to 0."""
    flint: Any = import_module("flint")
    size = len(numbers)
    spend(LATTICE_UNITS * size**3)
    scale = 1 << BITS_PER_NUMBER * size
    rows = [[*(int(i == j) for j in range(size)), floor(x * scale)] for i, x in enumerate(numbers)]
    *weights, _ = map(int, flint.fmpz_mat(rows).lll().tolist()[0])
    return weights if all(w.bit_length() <= BITS_PER_NUMBER // 2 for w in weights) else None
