"""Symmetric and definite matrices over ℤ, ℚ and ℝ."""

from __future__ import annotations

from itertools import combinations

from ..base import LeanType
from ..core.types import FinType
from ..registry import define
from ..values import Undecided, Value
from .matrices import build, determinant, rows_of

MAX_MINORS = 8
"""A matrix has a principal minor for each set of rows."""

_MATRIX = "{n R : Type} [Ring R] (A : Matrix n n R) : Prop"


@define(f"Matrix.IsHermitian {_MATRIX}", undecidable=True)
def is_hermitian(n: LeanType, R: LeanType, A: Value) -> bool:
    if not (R.traits.signed and R.traits.ordered):
        raise Undecided(f"the adjoint of a matrix over {R}")
    return all(A(i)(j) == A(j)(i) for i, j in combinations(n.values, 2))


def _minor(R: LeanType, rows: Value, chosen: tuple[int, ...]) -> Value:
    size = FinType(len(chosen))
    return determinant(size, R, build(size, size, lambda i, j: rows[chosen[i]][chosen[j]]))


@define(f"Matrix.PosSemidef {_MATRIX}", undecidable=True)
def is_semidefinite(n: LeanType, R: LeanType, A: Value) -> bool:
    """A real symmetric matrix is so just when no principal minor is negative."""
    if not is_hermitian(n, R, A):
        return False
    rows, zero = rows_of(n, n, A), R.of_nat(0)
    for size in range(1, len(rows) + 1):
        if size > 2 and len(rows) > MAX_MINORS:
            raise Undecided(f"the minors of a matrix with more than {MAX_MINORS} rows")
        if any(R.lt(_minor(R, rows, each), zero) for each in combinations(range(len(rows)), size)):
            return False
    return True


@define(f"Matrix.PosDef {_MATRIX}", undecidable=True)
def is_definite(n: LeanType, R: LeanType, A: Value) -> bool:
    rows = rows_of(n, n, A)
    leading = (_minor(R, rows, (*range(size + 1),)) for size in range(len(rows)))
    return is_hermitian(n, R, A) and all(R.lt(R.of_nat(0), minor) for minor in leading)
