"""Young diagrams."""

from __future__ import annotations

from collections.abc import Iterable

from ..classes import container, instance
from ..core.types import NAT, ListType
from ..core.types.algebra import Preordered
from ..core.types.sizes import Countable
from ..registry import define, inline
from ..traits import Size, Traits, declare_type
from ..values import check_items
from ._splittings import partitions

Rows = tuple[int, ...]
"""The lengths of the rows of a Young diagram: positive, and never increasing."""


class _YoungDiagramType(Countable, Preordered):
    head = "YoungDiagram"

    def tier(self, size: int) -> Iterable[Rows]:
        return partitions(size)

    def show(self, value: Rows) -> str:
        return f"YoungDiagram.ofRowLens {ListType(NAT).show(value)} (by decide)"

    def bot(self) -> Rows:
        return ()

    def mem(self, container: Rows, item: tuple[int, int]) -> bool:
        return item[1] < row_length(container, item[0])

    def le(self, a: Rows, b: Rows) -> bool:
        return all(length <= row_length(b, row) for row, length in enumerate(a))


YOUNG_DIAGRAM = _YoungDiagramType()
declare_type("YoungDiagram", YOUNG_DIAGRAM, traits=Traits(Size.INFINITE, inhabited=True))
instance("YoungDiagram", "PartialOrder OrderBot Countable")
container("YoungDiagram", "Prod Nat Nat")

inline("YoungDiagram.rowLens (μ : YoungDiagram) : List ℕ", "{μ}")
inline("protected YoungDiagram.card (μ : YoungDiagram) : ℕ", "sum({μ})")
inline(
    "YoungDiagram.ofRowLens (w : List ℕ) (hw : List.Pairwise (fun a b : ℕ => a ≥ b) w)"
    " : YoungDiagram",
    "tuple(filter(None, {w}))",
)


@define("YoungDiagram.rowLen (μ : YoungDiagram) (i : ℕ) : ℕ")
def row_length(μ: Rows, i: int) -> int:
    return μ[i] if i < len(μ) else 0


@define("YoungDiagram.colLen (μ : YoungDiagram) (j : ℕ) : ℕ")
def column_length(μ: Rows, j: int) -> int:
    return sum(length > j for length in μ)


@define("YoungDiagram.transpose (μ : YoungDiagram) : YoungDiagram")
def conjugate(μ: Rows) -> Rows:
    return tuple(column_length(μ, j) for j in range(check_items(row_length(μ, 0))))


@define("YoungDiagram.cells (μ : YoungDiagram) : Finset (ℕ × ℕ)")
def cells(μ: Rows) -> frozenset[tuple[int, int]]:
    check_items(sum(μ))
    return frozenset((i, j) for i, length in enumerate(μ) for j in range(length))
