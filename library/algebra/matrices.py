"""Matrices. As in Lean, one is a function from rows to functions from columns."""

from __future__ import annotations

from collections.abc import Callable

from ..base import LeanType
from ..classes import coercion, function_coercion, inherit, instance, rule, small_type
from ..core.types import NAT, FinType, FunctionType
from ..core.types.algebra import Algebraic, embed
from ..core.types.sizes import Carried
from ..numbers.modular import ZModType
from ..registry import define, internal
from ..sets.big_operators import dot_product, total
from ..traits import Size, Traits, declare_type
from ..values import Fn, Function, Undecided, Value, check_items
from ..work import spend
from ._determinants import determinant_of, eliminated, expanded, in_integers


def build(m: LeanType, n: LeanType, entry: Callable[[Value, Value], Value]) -> Value:
    """A matrix is stored if it is finite, so that a power does not recompute its factors."""
    if not (m.finite and n.finite):
        return Fn(m, lambda i: Fn(n, lambda j: entry(i, j)))
    check_items(entries := m.cardinality() * n.cardinality())
    spend(6 * entries)
    return Fn.of_table(m, (Fn.of_table(n, (entry(i, j) for j in n.values)) for i in m.values))


def rows_of(m: LeanType, n: LeanType, matrix: Function) -> list[list[Value]]:
    check_items(m.cardinality() * n.cardinality())
    return [list(map(matrix(i), n.values)) for i in m.values]


class MatrixType(Carried, Algebraic):
    head = "Matrix"

    def __init__(self, m: LeanType, n: LeanType, entry: LeanType) -> None:
        self.m, self.n, self.entry = self.args = (m, n, entry)
        self.carrier = FunctionType(m, FunctionType(n, entry))

    def show(self, value: Value) -> str:
        if self.m.head == self.n.head == "Fin" and self.m.values and self.n.values:
            rows = (", ".join(map(self.entry.show, row)) for row in rows_of(self.m, self.n, value))
            return f"!![{'; '.join(rows)}]"
        return f"Matrix.of ({self.carrier.show(value)})"

    def _scalar(self, value: Value) -> Value:
        zero = self.entry.of_nat(0)
        return build(self.m, self.n, lambda i, j: value if i == j else zero)

    def of_nat(self, n: int) -> Value:
        return self._scalar(self.entry.of_nat(n))

    def cast(self, value: Value, source_type: LeanType) -> Value:
        if source_type.head == "Pi" and source_type != self.entry:
            return Fn(self.m, lambda i: Fn(self.n, value(i)))
        return self._scalar(embed(source_type, self.entry, value))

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


@define("Matrix.mulVec {m n α : Type} [Operations α] (M : Matrix m n α) (v : n → α) (i : m) : α")
def times_vector(n: LeanType, α: LeanType, M: Value, v: Function, i: Value) -> Value:
    return dot_product(n, α, M(i), v)


@define("Matrix.vecMul {m n α : Type} [Operations α] (v : m → α) (M : Matrix m n α) (j : n) : α")
def vector_times(m: LeanType, α: LeanType, v: Function, M: Value, j: Value) -> Value:
    return dot_product(m, α, v, lambda i: M(i)(j))


@define("Matrix.trace {n R : Type} [AddCommMonoid R] (A : Matrix n n R) : R")
def trace(n: LeanType, R: LeanType, A: Value) -> Value:
    return total(R, (A(i)(i) for i in n.values))


@define("Matrix.IsSymm {n α : Type} (A : Matrix n n α) : Prop")
def is_symmetric(n: LeanType, A: Value) -> bool:
    return transpose(n, n, A) == A


@define("Matrix.det {n R : Type} [CommRing R] (M : Matrix n n R) : R")
def determinant(n: LeanType, R: LeanType, M: Value) -> Value:
    return determinant_of(R, rows_of(n, n, M))


@define("Matrix.permanent {n R : Type} [CommSemiring R] (M : Matrix n n R) : R")
def permanent(n: LeanType, R: LeanType, M: Value) -> Value:
    return expanded(R, rows_of(n, n, M), signed=False)


@define("Matrix.adjugate {n α : Type} [CommRing α] (A : Matrix n n α) : Matrix n n α")
def adjugate(n: LeanType, α: LeanType, A: Value) -> Value:
    rows = rows_of(n, n, A)

    def cofactor(column: Value, row: Value) -> Value:
        i, j = n.values.index(row), n.values.index(column)
        minor = determinant_of(α, [line[:j] + line[j + 1 :] for line in rows[:i] + rows[i + 1 :]])
        return α.neg(minor) if (i + j) % 2 else minor

    return build(n, n, cofactor)


@define("Matrix.rank {m n R : Type} [CommRing R] (A : Matrix m n R) : ℕ", undecidable=True)
def rank(m: LeanType, n: LeanType, R: LeanType, A: Value) -> int:
    cleared = R.traits.signed and R.traits.ordered and in_integers(rows_of(m, n, A))
    if not cleared:
        raise Undecided(f"the rank of a matrix over {R}")
    return eliminated(cleared[0])[0]


internal("Matrix.hMul")
