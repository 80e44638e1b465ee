"""`Finpartition`, the partitions of a finite set."""

from __future__ import annotations

from collections.abc import Iterator

from ..base import LeanType
from ..core.types.tiers import Enumerated
from ..registry import define, inline
from ..sets.finset_type import FinsetType, in_order
from ..traits import declare_type
from ..values import Unsupported, Value
from ..work import counted
from ._splittings import set_partitions
from .counting import bell


class FinpartitionType(Enumerated):
    """Only a `Finset` is partitioned. A value is the finite set of its parts."""

    head = "Finpartition"

    def __init__(self, lattice: LeanType, whole: Value) -> None:
        if lattice.head != "Finset":
            raise Unsupported(f"`Finpartition` in {lattice}")
        self.lattice, self.whole = self.args = (lattice, whole)

    def elements(self) -> Iterator[Value]:
        found = set_partitions(in_order(self.lattice.args[0], self.whole))
        return (frozenset(map(frozenset, blocks)) for blocks in counted(found, 50))

    def cardinality(self) -> int:
        return bell(len(self.whole))

    def show(self, value: Value) -> str:
        return f"{{ parts := {FinsetType(self.lattice).show(value)} }}"


declare_type("Finpartition {α : Type} (a : α)", FinpartitionType)
inline("Finpartition.parts {α : Type} {a : α} (self : Finpartition a) : Finset α", "{self}")


@define("Finpartition.part {α : Type} {s : Finset α} (P : Finpartition s) (a : α) : Finset α")
def part_of(P: frozenset[frozenset[Value]], a: Value) -> frozenset[Value]:
    return next((part for part in P if a in part), frozenset())
