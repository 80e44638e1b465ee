"""Finite fields, and a spread of finite rings: local, with idempotents, not commutative."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product

from .. import _flint as flint
from ..algebra._coefficients import as_text, trimmed
from ..base import LeanType
from ..core.types import ProdType
from ..numbers._factoring import factor
from ..numbers.modular import ZModType
from ..values import Value
from .equipped import Equipped
from .tabulated import of_tables, tables_of, tabulated

LARGEST_FIELD = 128
"""The most elements in a field that is not prime. Its tables take a tenth of a second to build."""

LARGEST_RING = 16
"""Beyond this order, only the field and `ZMod n` are offered."""

RING = "zero one add mul neg"

Vector = tuple[int, ...]


def _algebra(n: int, rank: int, one: Vector, mul: Value) -> tuple[list[Vector], dict[str, Value]]:
    """The tables of a multiplication on vectors over `ZMod n`."""
    points = [point[::-1] for point in product(range(n), repeat=rank)]
    operations = {
        "zero": lambda: points[0],
        "one": lambda: one,
        "add": lambda a, b: tuple([(x + y) % n for x, y in zip(a, b, strict=True)]),
        "mul": lambda a, b: tuple([x % n for x in mul(a, b)]),
        "neg": lambda a: tuple([-x % n for x in a]),
    }
    return points, tables_of(points, operations)


def adjoin_root(n: int, lower: Sequence[int], name: str | None = None) -> Equipped:
    """`(ZMod n)[X]` modulo the monic polynomial that has these lower coefficients."""
    degree, base = len(lower), ZModType(n)

    def mul(a: Vector, b: Vector) -> list[int]:
        result = [0] * degree
        for x in reversed(a):
            top = result[-1]
            shifted = zip([0, *result], lower, b, strict=False)
            result = [kept - top * c + x * y for kept, c, y in shifted]
        return result

    def text(coefficients: Sequence[int]) -> str:
        return as_text(base, reversed(list(enumerate(trimmed(base, coefficients)))))

    points, tables = _algebra(n, degree, (1, *[0] * (degree - 1)), mul)
    quotient = f"(ZMod {n})[X] ⧸ Ideal.span {{{text([*lower, 1])}}}"
    if name is not None:
        tables["inv"] = [row.index(1) if 1 in row else 0 for row in tables["mul"]]
    kind, name = ("CommRing", quotient) if name is None else ("Field", f"{name}, as {quotient}")
    return of_tables(len(points), tables, [kind], name, lambda i: text(points[i]))


@cache
def galois_field(p: int, degree: int) -> LeanType:
    if degree == 1:
        return ZModType(p)
    monic = (lower[::-1] for lower in product(range(p), repeat=degree))
    lower = next(f for f in monic if [e for _, e in flint.nmod_poly([*f, 1], p).factor()[1]] == [1])
    return adjoin_root(p, lower, f"GaloisField {p} {degree}")


def fields(order: int) -> list[LeanType]:
    factors = factor(order)
    if len(factors) != 1 or (factors[0][1] > 1 and order > LARGEST_FIELD):
        return []
    return [galois_field(*factors[0])]


def _matrices(*, triangular: bool) -> Equipped:
    """2 × 2 over `ZMod 2`, by rows. A triangular one leaves out its lower left entry."""

    def full(a: Vector) -> Vector:
        return (a[0], a[1], 0, a[2]) if triangular else a

    def mul(left: Vector, right: Vector) -> Vector:
        (a, b, c, d), (e, f, g, h) = full(left), full(right)
        lower = () if triangular else (c * e + d * g,)
        return a * e + b * g, a * f + b * h, *lower, c * f + d * h

    points, tables = _algebra(2, 4 - triangular, (1, 0, 1) if triangular else (1, 0, 0, 1), mul)
    name = "the upper triangular part of " * triangular + "Matrix (Fin 2) (Fin 2) (ZMod 2)"
    return of_tables(
        len(points), tables, ["Ring"], name, lambda i: "!![{}, {}; {}, {}]".format(*full(points[i]))
    )


def _square_zero() -> Equipped:
    """The smallest ring with an ideal that is not principal."""
    points, tables = _algebra(
        2, 3, (1, 0, 0), lambda a, b: (a[0] * b[0], *(a[0] * b[i] + a[i] * b[0] for i in (1, 2)))
    )

    def show(i: int) -> str:
        return " + ".join(name for name, x in zip("1XY", points[i], strict=True) if x) or "0"

    return of_tables(8, tables, ["CommRing"], "(ZMod 2)[X, Y] ⧸ Ideal.span {X, Y} ^ 2", show)


def _local(order: int) -> Iterator[LeanType]:
    """Commutative rings that are no product of two others."""
    if len(factor(order)) != 1:
        return
    ((p, degree),) = factor(order)
    yield ZModType(order)
    if degree > 1:
        yield galois_field(p, degree)
        yield adjoin_root(p, [0] * degree)
    if order == 8:
        yield _square_zero()
    if order == 16:
        yield adjoin_root(4, [1, 1])


@cache
def rings(order: int) -> tuple[LeanType, ...]:
    if order > LARGEST_RING:
        return tuple(dict.fromkeys([*fields(order), ZModType(order)]))
    found = list(_local(order)) or [ZModType(order)]
    if order in (8, 16):
        found.append(_matrices(triangular=order == 8))
    for p in (2, 3):
        if order % (p * p) == 0:
            pairs = (ProdType(ZModType(p), R) for R in rings(order // p)[: 4 if order < 12 else 1])
            found += [tabulated(pair, RING, "CommRing") for pair in pairs]
    return tuple(found)
