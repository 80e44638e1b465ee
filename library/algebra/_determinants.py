"""Determinants and ranks of lists of rows: by elimination for rationals, and else by minors."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from math import lcm, prod

from ..base import LeanType
from ..core.types import INT, RAT
from ..values import TooLarge, Value
from ..work import counted, spend

MAX_EXPANDED = 20
"""Expanding by minors takes a step for each subset of the columns."""

Rows = Sequence[Sequence[Value]]


def expanded(R: LeanType, rows: Rows, signed: bool) -> Value:
    """The determinant or the permanent, without division. Minors are keyed by their columns."""
    if len(rows) > MAX_EXPANDED:
        raise TooLarge(f"the expansion of a matrix with more than {MAX_EXPANDED} rows")
    minors = {0: R.of_nat(1)}
    for row in rows:
        larger: dict[int, Value] = {}
        for used, minor in minors.items():
            for column, entry in counted(enumerate(row), 15):
                if not used >> column & 1:
                    term = R.mul(minor, entry)
                    if signed and (used >> column).bit_count() % 2:
                        term = R.neg(term)
                    key = used | 1 << column
                    larger[key] = R.add(larger[key], term) if key in larger else term
        minors = larger
    return next(iter(minors.values()))


def eliminated(rows: Rows) -> tuple[int, int]:
    """Bareiss's elimination: the rank, and the last pivot with the sign of the row swaps."""
    rest, rank, pivot, sign = [list(row) for row in counted(rows, 15)], 0, 1, 1
    while rest and rest[0]:
        spend(15)
        index = next((i for i, row in counted(enumerate(rest), 15) if row[0]), None)
        if index is None:
            rest = [row[1:] for row in counted(rest, 15)]
            continue
        lead, *top = rest.pop(index)
        rest = [
            [(lead * x - first * y) // pivot for x, y in counted(zip(row, top, strict=True), 15)]
            for first, *row in rest
        ]
        rank, pivot, sign = rank + 1, lead, -sign if index % 2 else sign
    return rank, sign * pivot


def in_integers(rows: Rows) -> tuple[Rows, int] | None:
    """Rational rows scaled to integers, and the product of the scales."""
    if not all(isinstance(entry, int | Fraction) for row in rows for entry in row):
        return None
    scales = [lcm(*(entry.denominator for entry in row)) for row in rows]
    return [[int(x * s) for x in row] for row, s in zip(rows, scales, strict=True)], prod(scales)


def determinant_of(R: LeanType, rows: Rows) -> Value:
    if R.head in ("Int", "Rat", "Real", "ZMod") and (cleared := in_integers(rows)):
        rank, pivot = eliminated(cleared[0])
        value = Fraction(pivot if rank == len(rows) else 0, cleared[1])
        return R.cast(value, RAT) if R.traits.ordered_field else R.cast(int(value), INT)
    return expanded(R, rows, signed=True)
