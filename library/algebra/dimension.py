"""Dimension, linear independence, minimal polynomials and definite matrices."""

from __future__ import annotations

from itertools import combinations, product

from ..base import LeanType
from ..classes import computed_class, holds
from ..core.types import FinType
from ..registry import alias, define, export
from ..values import Function, Undecided, Value, check_items
from ..work import spend
from . import _theories as theories
from ._coefficients import Coefficients, trimmed
from ._coordinates import coordinates, echelon, over_field, vanishing
from ._hom_types import HomType
from ._subobject_types import MembersType
from .cosets import CosetType
from .matrices import build, determinant, rows_of

MAX_MINORS = 8
"""A matrix has a principal minor for each set of rows."""


@define("Module.finrank (R M : Type) [Semiring R] [Module R M] : ℕ", undecidable=True)
def finite_rank(R: LeanType, M: LeanType) -> int:
    if R.finite and M.finite and holds("Field", R):
        size, base = M.cardinality(), R.cardinality()
        return next(rank for rank in range(size) if base**rank == size)
    if holds("Field", R):
        if (
            isinstance(M, MembersType)
            and M.owner.theory.scalars == R
            and M.owner.theory.binary == ("add",)
        ):
            frame, points = over_field(R, M.carrier), M.owner.spanning()
            if frame and points is not None:
                return len(echelon(R, map(frame.of, points)))
        if isinstance(M, CosetType) and over_field(R, M.carrier):
            return finite_rank(R, M.carrier) - finite_rank(R, MembersType(*M.args))
        if isinstance(M, HomType) and M.head == "LinearMap" and M.args[0] == R:
            return finite_rank(R, M.source) * finite_rank(R, M.target)
    frame = coordinates(R, M)
    if frame is None or not holds("CommRing", R) or R.of_nat(0) == R.of_nat(1):
        raise Undecided(f"the rank of {M} over {R} is not known")
    return frame.dimension


export("Module.finrank", "FiniteDimensional.finrank")


def _is_finitely_generated(R: LeanType, M: LeanType) -> bool:
    if M.finite or coordinates(R, M):
        return True
    if M.infinite and R.finite:
        return False
    return finite_rank(R, M) >= 0


computed_class("protected Module.Finite (R M : Type) [Module R M] : Prop")(_is_finitely_generated)
computed_class("FiniteDimensional (R M : Type) [Module R M] : Prop")(_is_finitely_generated)


@computed_class("protected Module.Free (R M : Type) [Module R M] : Prop")
def is_free(R: LeanType, M: LeanType) -> bool:
    if holds("Field", R) or coordinates(R, M) or M.cardinality() == 1:
        return True
    points = theories.generators(M, theories.ADD_MONOID.over(R), M.values)
    if R.cardinality() ** len(points) == M.cardinality():
        return True
    if all(R.cardinality() ** rank != M.cardinality() for rank in range(M.cardinality())):
        return False
    raise Undecided(f"whether {M} is free is not known")


@define(
    "LinearIndependent {ι : Type} (R : Type) {M : Type} [Semiring R] [Module R M] (v : ι → M)"
    " : Prop",
    undecidable=True,
)
def is_independent(ι: LeanType, R: LeanType, M: LeanType, v: Function) -> bool:
    if ι.infinite and M.finite and R.of_nat(0) != R.of_nat(1):
        return False
    vectors = list(map(v, ι.values))
    if not R.finite and (frame := over_field(R, M)):
        return len(echelon(R, map(frame.of, vectors))) == len(vectors)
    sums = {M.of_nat(0)}
    for vector in vectors:
        before = len(sums)
        spend(check_items(before * R.cardinality()))
        sums = {M.add(total, M.smul(r, vector, R)) for total in sums for r in R.values}
        if len(sums) < before * R.cardinality():
            return False
    return True


@define("minpoly (K : Type) {A : Type} [Algebra K A] (x : A) : Polynomial K", undecidable=True)
def minimal_polynomial(K: LeanType, A: LeanType, x: Value) -> Coefficients:
    """Over a ring that is no field, Mathlib chooses among the monic ones of least degree."""
    if not holds("Field", K):
        raise Undecided(f"a minimal polynomial over {K}")
    zero, one = K.of_nat(0), K.of_nat(1)
    power = A.of_nat(1)
    if not K.finite and (frame := over_field(K, A)):
        powers = []
        while True:
            powers.append(frame.of(power))
            units = [
                [one if i == j else zero for j in range(len(powers))] for i in range(len(powers))
            ]
            for found in vanishing(K, zip(powers, units, strict=True)):
                return tuple(K.div(each, found[-1]) for each in found)
            power = A.mul(power, x)
    if not A.finite:
        raise Undecided(f"a minimal polynomial in {A}")
    lower: dict[Value, Coefficients] = {A.of_nat(0): ()}
    while power not in lower:
        spend(10 * len(lower) * K.cardinality())
        steps = [(r, A.smul(r, power, K)) for r in K.values]
        lower = {A.add(y, z): (*lower[y], r) for y, (r, z) in product(lower, steps)}
        power = A.mul(power, x)
    return trimmed(K, (*map(K.neg, lower[power]), one))


@define("IsIntegral (R : Type) {A : Type} [Algebra R A] (x : A) : Prop", undecidable=True)
def is_integral(R: LeanType, A: LeanType, x: Value) -> bool:
    """In a finite ring two powers agree, and so `X ^ m - X ^ n` will do."""
    return A.finite or bool(minimal_polynomial(R, A, x))


@define("IsAlgebraic (R : Type) {A : Type} [Algebra R A] (x : A) : Prop", undecidable=True)
def is_algebraic(R: LeanType, A: LeanType, x: Value) -> bool:
    return R.of_nat(0) != R.of_nat(1) and is_integral(R, A, x)


alias("Transcendental (R : Type) {A : Type} [Algebra R A] (x : A) : Prop", "¬ IsAlgebraic R x")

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
