"""Linear algebra in spaces whose values show their coordinates: `K`, `Fin n → K`, `K × K`."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from ..base import LeanType
from ..classes import holds
from ..core.types import FunctionType, ProdType
from ..values import Fn, Value
from ..work import spend

Row = list[Value]


class Coordinates(NamedTuple):
    dimension: int
    of: Callable[[Value], Row]
    vector: Callable[[Sequence[Value]], Value]

    def basis(self, K: LeanType) -> list[Value]:
        places = range(self.dimension)
        return [self.vector([K.of_nat(int(i == j)) for j in places]) for i in places]


def coordinates(K: LeanType, V: LeanType) -> Coordinates | None:
    """Coordinates for a free module `V` over `K`, if it is built so that they can be read off."""
    if V == K:
        return Coordinates(1, lambda x: [x], lambda row: row[0])
    if V.head == "Complex" and K.head == "Real":
        return Coordinates(2, list, tuple)
    if V.head == "Matrix":
        V = FunctionType(V.args[0], FunctionType(*V.args[1:]))
    if isinstance(V, ProdType):
        return _joined([coordinates(K, part) for part in V.args], lambda x: x, tuple)
    if isinstance(V, FunctionType) and (domain := V.domain).finite:
        parts = [coordinates(K, V.codomain)] * len(domain.values)
        return _joined(parts, lambda f: map(f, domain.values), lambda xs: Fn.of_table(domain, xs))
    return None


def _joined(
    parts: Sequence[Coordinates | None], split: Callable[..., Value], join: Callable[..., Value]
) -> Coordinates | None:
    known = [part for part in parts if part is not None]
    if len(known) < len(parts):
        return None

    def of(value: Value) -> Row:
        return [x for part, each in zip(known, split(value), strict=True) for x in part.of(each)]

    def vector(row: Sequence[Value]) -> Value:
        rest = iter(row)
        return join([part.vector(list(islice(rest, part.dimension))) for part in known])

    return Coordinates(sum(part.dimension for part in known), of, vector)


def over_field(K: LeanType | None, V: LeanType) -> Coordinates | None:
    return coordinates(K, V) if K is not None and holds("Field", K) else None


def echelon(K: LeanType, rows: Iterable[Sequence[Value]]) -> list[Row]:
    """A basis of the rows' span. Each starts with a 1, in a column where the others have 0."""
    zero = K.of_nat(0)
    basis: dict[int, Row] = {}

    def less(row: Sequence[Value], factor: Value, other: Row) -> Row:
        spend(60 * len(row))
        return [K.sub(x, K.mul(factor, y)) for x, y in zip(row, other, strict=True)]

    for row in rows:
        for column, known in basis.items():
            row = less(row, row[column], known)
        lead = next((column for column, x in enumerate(row) if x != zero), None)
        if lead is not None:
            row = [K.div(x, row[lead]) for x in row]
            basis = {column: less(known, known[lead], row) for column, known in basis.items()}
            basis[lead] = row
    return [basis[column] for column in sorted(basis)]


def vanishing(K: LeanType, pairs: Iterable[tuple[Row, Row]]) -> list[Row]:
    """A basis of the second parts of those combinations of the pairs whose first part is zero."""
    listed = list(pairs)
    width, zero = len(listed[0][0]) if listed else 0, K.of_nat(0)
    rows = echelon(K, (first + second for first, second in listed))
    return [row[width:] for row in rows if all(x == zero for x in row[:width])]
