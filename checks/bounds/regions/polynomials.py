"""At run time, the points and the coefficients that equations between polynomials allow.

A polynomial is the tuple of its coefficients, the constant first. `where_equal(ℝ, (0, 0, 1), 2)`
holds `√2` and `-√2`.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from fractions import Fraction
from typing import Any

from ....library.algebra.roots import root_list
from ....library.base import LeanType
from ....library.core.types import RAT
from ....library.values import Fn, Value
from ....library.work import spend
from .region import EVERYTHING, NOTHING, Region, only


def where_equal(
    ring: LeanType, polynomial: Sequence[Value], value: Value
) -> Sequence[Value] | None:
    """The points at which a polynomial has a value, or None if it has it everywhere."""
    constant = ring.sub(polynomial[0], value) if polynomial else ring.neg(value)
    if len(polynomial) <= 1:
        return None if constant == ring.of_nat(0) else ()
    return root_list(ring, (constant, *polynomial[1:]))


def combination(
    functions: Any,
    target: Sequence[Value],
    indices: Collection[Value],
    basis: Callable[[Value], Sequence[Value]],
) -> Region:
    """A function `w` with `target = ∑ k ∈ indices, w k * basis k`, if those values are unique."""
    from flint import fmpq, fmpq_mat

    columns = [*map(basis, indices), target]
    height, width = max(map(len, columns)), len(indices)
    entries = [
        column[row] if row < len(column) else 0 for row in range(height) for column in columns
    ]
    if not all(isinstance(entry, int | Fraction) for entry in entries):
        return EVERYTHING
    spend(len(entries) * (width + 10))
    exact = [fmpq(entry.numerator, entry.denominator) for entry in entries]
    reduced, rank = fmpq_mat(height, width + 1, exact).rref()
    if rank and not any(reduced[rank - 1, column] for column in range(width)):
        return NOTHING
    if rank < width:
        return EVERYTHING
    values = [Fraction(int(x.p), int(x.q)) for x in (reduced[row, width] for row in range(width))]
    type = functions.codomain
    least, whole = type.traits.least, type.traits.whole
    if any((least is not None and x < least) or (whole and x.denominator != 1) for x in values):
        return NOTHING
    table = {
        k: int(x) if whole else type.cast(x, RAT) for k, x in zip(indices, values, strict=True)
    }
    return only(Fn(functions.domain, lambda k: table.get(k, type.of_nat(1))))
