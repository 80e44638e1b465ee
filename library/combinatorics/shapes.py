"""Dyck words, Young diagrams and multisets of a fixed size."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import accumulate, combinations_with_replacement, islice

from ..base import LeanType
from ..classes import coercion, container, instance
from ..core.types import NAT, ListType
from ..core.types.sizes import Countable
from ..core.types.tiers import Enumerated
from ..registry import Matcher, define, inline
from ..sets.finset_type import values_by_size
from ..sets.multisets import Bag, MultisetType, partitions
from ..traits import Collection, Equality, Size, Traits, declare_type
from ..values import Value, check_items
from .counting import multichoose

Word = tuple[int, ...]
Rows = tuple[int, ...]
"""The lengths of the rows of a Young diagram: positive, and never increasing."""


class _StepType(Enumerated):
    """A step is the change in height."""

    head = "DyckStep"

    def elements(self) -> Iterator[int]:
        return iter((1, -1))

    def show(self, value: int) -> str:
        return "DyckStep.U" if value == 1 else "DyckStep.D"

    def default(self) -> int:
        return 1


class _DyckWordType(Countable):
    head = "DyckWord"

    def tier(self, size: int) -> Iterable[Word]:
        if size == 0:
            yield ()
        for inner in range(size):
            for inside in self.tier(inner):
                yield from ((1, *inside, -1, *rest) for rest in self.tier(size - 1 - inner))

    def show(self, value: Word) -> str:
        return f"{{ toList := {ListType(STEP).show(value)} }}"

    def of_nat(self, n: int) -> Word:
        return ()

    def add(self, a: Word, b: Word) -> Word:
        return ListType(STEP).append(a, b)


STEP = _StepType()
DYCK_WORD = _DyckWordType()
declare_type("DyckStep", STEP, traits=Traits(Size.FINITE, inhabited=True, equality=Equality.PLAIN))
declare_type("DyckWord", DYCK_WORD, traits=Traits(Size.INFINITE, inhabited=True))
instance("DyckWord", "AddCancelMonoid Countable")

inline("DyckStep.U : DyckStep", "1", matcher=Matcher("{0} == 1", ()))
inline("DyckStep.D : DyckStep", "(-1)", matcher=Matcher("{0} == -1", ()))
inline(
    "DyckWord.mk (toList : List DyckStep)"
    " (count_U_eq_count_D : toList.count DyckStep.U = toList.count DyckStep.D)"
    " (count_D_le_count_U :"
    " ∀ i, (toList.take i).count DyckStep.D ≤ (toList.take i).count DyckStep.U)"
    " : DyckWord",
    "{toList}",
)
inline("DyckWord.toList (self : DyckWord) : List DyckStep", "{self}")
inline("DyckWord.semilength (p : DyckWord) : ℕ", "(len({p}) // 2)")
inline("DyckWord.nest (p : DyckWord) : DyckWord", "(1, *{p}, -1)")


@define("DyckWord.firstReturn (p : DyckWord) : ℕ")
def first_return(p: Word) -> int:
    return list(accumulate(p)).index(0) if p else 0


@define("DyckWord.insidePart (p : DyckWord) : DyckWord")
def inside_part(p: Word) -> Word:
    return p[1 : first_return(p)]


@define("DyckWord.outsidePart (p : DyckWord) : DyckWord")
def outside_part(p: Word) -> Word:
    return p[first_return(p) + 1 :]


class _YoungDiagramType(Countable):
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

    def lt(self, a: Rows, b: Rows) -> bool:
        return a != b and self.le(a, b)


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


class SymType(LeanType):
    head = "Sym"

    def __init__(self, element: LeanType, n: int) -> None:
        self.element, self.n = self.args = (element, n)

    @property
    def finite(self) -> bool:
        return self.element.finite or self.n == 0

    def tier(self, size: int) -> Iterable[Value]:
        """Those whose last member is value number `size` of the type."""
        if self.n == 0:
            return [Bag()] if size == 0 else []
        first = list(islice(values_by_size(self.element, size), size + 1))
        rests = combinations_with_replacement(first, self.n - 1) if len(first) > size else ()
        return (Bag((*rest, first[-1])) for rest in rests)

    def elements(self) -> Iterator[Value]:
        if not self.finite:
            return super().elements()
        return map(
            Bag, combinations_with_replacement(self.element.values if self.n else (), self.n)
        )

    def cardinality(self) -> int:
        return multichoose(self.element.cardinality(), self.n) if self.n else 1

    def show(self, value: Value) -> str:
        return MultisetType(self.element).show(value)

    def mem(self, container: Bag, item: Value) -> bool:
        return item in container


declare_type(
    "Sym (α : Type) (n : ℕ)",
    SymType,
    traits=Traits(Size.WITHIN_PARTS, collection=Collection(repeats=True, any_size=False)),
)
container("Sym α n", "α")
coercion("Sym α n", "Multiset α")
inline("Sym.toMultiset {α : Type} {n : ℕ} (s : Sym α n) : Multiset α", "{s}")
inline(
    "Sym.mk {α : Type} {n : ℕ} (val : Multiset α) (property : Multiset.card val = n) : Sym α n",
    "{val}",
)
inline("Sym.val {α : Type} {n : ℕ} (self : Sym α n) : Multiset α", "{self}")


@define("protected Finset.sym {α : Type} (s : Finset α) (n : ℕ) : Finset (Sym α n)")
def multisets_within(s: frozenset[Value], n: int) -> frozenset[Bag]:
    check_items((8 + n) * multichoose(len(s), n))
    return frozenset(map(Bag, combinations_with_replacement(s, n)))
