"""Matrices. As in Lean, one is a function from rows to functions from columns."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from math import lcm, prod
from random import Random

from ..base import LeanType
from ..classes import coercion, function_coercion, inherit, instance, rule, small_type
from ..core.types import INT, NAT, RAT, FinType, FunctionType
from ..core.types.algebra import Algebraic
from ..numbers.modular import ZModType
from ..registry import define
from ..sets.big_operators import dot_product, total
from ..traits import Size, Traits, declare_type
from ..values import Fn, Function, TooLarge, Undecided, Value, check_items
from ..work import counted, spend

MAX_EXPANDED = 20
"""Expanding by minors takes a step for each subset of the columns."""

Rows = Sequence[Sequence[Value]]


def build(m: LeanType, n: LeanType, entry: Callable[[Value, Value], Value]) -> Value:
    """A matrix is stored if it is finite, so that a power does not recompute its factors."""
    if not (m.finite and n.finite):
        return Fn(m, lambda i: Fn(n, lambda j: entry(i, j)))
    check_items(m.cardinality() * n.cardinality())
    return Fn.of_table(m, (Fn.of_table(n, (entry(i, j) for j in n.values)) for i in m.values))


def rows_of(m: LeanType, n: LeanType, matrix: Function) -> list[list[Value]]:
    check_items(m.cardinality() * n.cardinality())
    return [list(map(matrix(i), n.values)) for i in m.values]


class MatrixType(Algebraic):
    head = "Matrix"

    def __init__(self, m: LeanType, n: LeanType, entry: LeanType) -> None:
        self.m, self.n, self.entry = self.args = (m, n, entry)
        self._functions = FunctionType(m, FunctionType(n, entry))

    @property
    def finite(self) -> bool:
        return self._functions.finite

    @property
    def infinite(self) -> bool:
        return self._functions.infinite

    @property
    def listable(self) -> bool:
        return self._functions.listable

    def tier(self, size: int) -> Iterable[Value]:
        return self._functions.tier(size)

    def elements(self) -> Iterator[Value]:
        return self._functions.elements()

    def cardinality(self) -> int:
        return self._functions.cardinality()

    def sample(self, random: Random, size: int) -> Value:
        return self._functions.sample(random, size)

    def shrink(self, value: Value) -> Iterable[Value]:
        return self._functions.shrink(value)

    def show(self, value: Value) -> str:
        if self.m.head == self.n.head == "Fin" and self.m.values and self.n.values:
            rows = (", ".join(map(self.entry.show, row)) for row in rows_of(self.m, self.n, value))
            return f"!![{'; '.join(rows)}]"
        return f"Matrix.of ({self._functions.show(value)})"

    def _scalar(self, value: Value) -> Value:
        zero = self.entry.of_nat(0)
        return build(self.m, self.n, lambda i, j: value if i == j else zero)

    def of_nat(self, n: int) -> Value:
        return self._scalar(self.entry.of_nat(n))

    def cast(self, value: Value, source_type: LeanType) -> Value:
        if source_type.head == "Pi":
            return Fn(self.m, lambda i: Fn(self.n, value(i)))
        return self._scalar(self.entry.cast(value, source_type))

    def add(self, a: Value, b: Value) -> Value:
        return build(self.m, self.n, lambda i, j: self.entry.add(a(i)(j), b(i)(j)))

    def sub(self, a: Value, b: Value) -> Value:
        return build(self.m, self.n, lambda i, j: self.entry.sub(a(i)(j), b(i)(j)))

    def neg(self, a: Value) -> Value:
        return build(self.m, self.n, lambda i, j: self.entry.neg(a(i)(j)))

    def mul(self, a: Value, b: Value) -> Value:
        return multiply(self.m, self.n, self.n, self.entry, a, b)

    def scale(self, scalar: Value, value: Value, scalar_type: LeanType) -> Value:
        return build(self.m, self.n, lambda i, j: self.entry.smul(scalar, value(i)(j), scalar_type))

    def inv(self, a: Value) -> Value:
        """Zero, where the determinant is no unit."""
        scale = self.entry.unit_inverse(determinant(self.n, self.entry, a))
        if scale is None:
            return self.of_nat(0)
        return self.smul(scale[0], adjugate(self.n, self.entry, a), self.entry)

    def pow(self, base: Value, exponent: Value, exponent_type: LeanType) -> Value:
        return super().pow(self.inv(base) if exponent < 0 else base, abs(exponent), exponent_type)


declare_type("Matrix (m n α : Type)", MatrixType, traits=Traits(Size.LIKE_PARTS))
function_coercion("Matrix m n α", "m → n → α")
coercion("m → n → α", "Matrix m n α")
inherit("Matrix m n α", "AddCommGroup Sub Countable", source="α")
instance("Matrix n n α", "Semiring", given="Semiring α")
instance("Matrix n n α", "Ring", given="Ring α")
instance("Matrix n n α", "DivInvMonoid", given="CommRing α")
rule("SMul γ (Matrix m n α)", given="SMul γ α")
small_type(lambda: MatrixType(FinType(2), FinType(2), ZModType(2)), rank=45, needing="Distrib")


@define("Matrix.of {m n α : Type} (f : m → n → α) : Matrix m n α")
def of_function(m: LeanType, n: LeanType, f: Function) -> Value:
    return Fn(m, lambda i: Fn(n, f(i)))


@define(
    "Matrix.hMul {l m n α : Type} [Mul α] [AddCommMonoid α] (M : Matrix l m α) (N : Matrix m n α)"
    " : Matrix l n α"
)
def multiply(l: LeanType, m: LeanType, n: LeanType, α: LeanType, M: Value, N: Value) -> Value:
    return build(l, n, lambda i, k: dot_product(m, α, M(i), lambda j: N(j)(k)))


@define("Matrix.transpose {m n α : Type} (M : Matrix m n α) : Matrix n m α")
def transpose(m: LeanType, n: LeanType, M: Value) -> Value:
    return build(n, m, lambda j, i: M(i)(j))


@define("Matrix.diagonal {n α : Type} [Zero α] (d : n → α) : Matrix n n α")
def diagonal(n: LeanType, α: LeanType, d: Function) -> Value:
    return build(n, n, lambda i, j: d(i) if i == j else α.of_nat(0))


@define("Matrix.diag {n α : Type} (A : Matrix n n α) (i : n) : α")
def diagonal_entry(A: Value, i: Value) -> Value:
    return A(i)(i)


@define("Matrix.single {m n α : Type} [Zero α] (i : m) (j : n) (a : α) : Matrix m n α")
def single(m: LeanType, n: LeanType, α: LeanType, i: Value, j: Value, a: Value) -> Value:
    return build(m, n, lambda *place: a if place == (i, j) else α.of_nat(0))


@define("Matrix.map {m n α β : Type} (M : Matrix m n α) (f : α → β) : Matrix m n β")
def map_entries(m: LeanType, n: LeanType, M: Value, f: Function) -> Value:
    return build(m, n, lambda i, j: f(M(i)(j)))


@define(
    "Matrix.submatrix {l m n o α : Type} (A : Matrix m n α) (r : l → m) (c : o → n) : Matrix l o α"
)
def submatrix(l: LeanType, o: LeanType, A: Value, r: Function, c: Function) -> Value:
    return build(l, o, lambda i, j: A(r(i))(c(j)))


@define(
    "Matrix.vandermonde {R : Type} [CommRing R] {n : ℕ} (v : Fin n → R) : Matrix (Fin n) (Fin n) R"
)
def vandermonde(R: LeanType, n: int, v: Function) -> Value:
    return build(FinType(n), FinType(n), lambda i, j: R.pow(v(i), j, NAT))


@define("Matrix.circulant {n α : Type} [Sub n] (v : n → α) : Matrix n n α")
def circulant(n: LeanType, v: Function) -> Value:
    return build(n, n, lambda i, j: v(n.sub(i, j)))


@define("Matrix.mulVec {m n α : Type} (M : Matrix m n α) (v : n → α) (i : m) : α")
def times_vector(n: LeanType, α: LeanType, M: Value, v: Function, i: Value) -> Value:
    return dot_product(n, α, M(i), v)


@define("Matrix.vecMul {m n α : Type} (v : m → α) (M : Matrix m n α) (j : n) : α")
def vector_times(m: LeanType, α: LeanType, v: Function, M: Value, j: Value) -> Value:
    return dot_product(m, α, v, lambda i: M(i)(j))


@define("Matrix.trace {n R : Type} [AddCommMonoid R] (A : Matrix n n R) : R")
def trace(n: LeanType, R: LeanType, A: Value) -> Value:
    return total(R, (A(i)(i) for i in n.values))


@define("Matrix.IsSymm {n α : Type} (A : Matrix n n α) : Prop")
def is_symmetric(n: LeanType, A: Value) -> bool:
    return transpose(n, n, A) == A


def _expand(R: LeanType, rows: Rows, signed: bool) -> Value:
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


def _eliminate(rows: Rows) -> tuple[int, int]:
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


def _cleared(rows: Rows) -> tuple[Rows, int] | None:
    """Rational rows scaled to integers, and the product of the scales."""
    if not all(isinstance(entry, int | Fraction) for row in rows for entry in row):
        return None
    scales = [lcm(*(entry.denominator for entry in row)) for row in rows]
    return [[int(x * s) for x in row] for row, s in zip(rows, scales, strict=True)], prod(scales)


def _determinant(R: LeanType, rows: Rows) -> Value:
    if R.head in ("Int", "Rat", "Real", "ZMod") and (cleared := _cleared(rows)):
        rank, pivot = _eliminate(cleared[0])
        value = Fraction(pivot if rank == len(rows) else 0, cleared[1])
        return R.cast(value, RAT) if R.traits.ordered_field else R.cast(int(value), INT)
    return _expand(R, rows, signed=True)


@define("Matrix.det {n R : Type} [CommRing R] (M : Matrix n n R) : R")
def determinant(n: LeanType, R: LeanType, M: Value) -> Value:
    return _determinant(R, rows_of(n, n, M))


@define("Matrix.permanent {n R : Type} [CommSemiring R] (M : Matrix n n R) : R")
def permanent(n: LeanType, R: LeanType, M: Value) -> Value:
    return _expand(R, rows_of(n, n, M), signed=False)


@define("Matrix.adjugate {n α : Type} [CommRing α] (A : Matrix n n α) : Matrix n n α")
def adjugate(n: LeanType, α: LeanType, A: Value) -> Value:
    rows = rows_of(n, n, A)

    def cofactor(column: Value, row: Value) -> Value:
        i, j = n.values.index(row), n.values.index(column)
        minor = _determinant(α, [line[:j] + line[j + 1 :] for line in rows[:i] + rows[i + 1 :]])
        return α.neg(minor) if (i + j) % 2 else minor

    return build(n, n, cofactor)


@define("Matrix.rank {m n R : Type} [CommRing R] (A : Matrix m n R) : ℕ", undecidable=True)
def rank(m: LeanType, n: LeanType, R: LeanType, A: Value) -> int:
    cleared = R.traits.signed and R.traits.ordered and _cleared(rows_of(m, n, A))
    if not cleared:
        raise Undecided(f"the rank of a matrix over {R}")
    return _eliminate(cleared[0])[0]
