"""Partitions and compositions of a number."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement, pairwise

from .. import _flint as flint
from ..algebra.finsupp import Sparse
from ..base import LeanType
from ..core.types import NAT, FinType, ListType
from ..core.types.tiers import Enumerated
from ..registry import define, inline
from ..sets.finset_type import subsets
from ..sets.multisets import Bag, MultisetType
from ..traits import Size, Traits, declare_type
from ..values import Fn, Function, TooLarge, Value, check_bits, check_items
from ._splittings import partitions
from .counting import multichoose
from .permutations import cycle_type

MAX_PARTITIONED = 10**8
"""FLINT counts the partitions of this number in a fraction of a second."""


class PartitionType(Enumerated):
    """A value is the multiset of its parts."""

    head = "Nat.Partition"

    def __init__(self, n: int) -> None:
        self.n = n
        self.args = (n,)

    def elements(self) -> Iterator[Value]:
        return map(Bag, partitions(self.n))

    def cardinality(self) -> int:
        if self.n > MAX_PARTITIONED:
            raise TooLarge(f"the partitions of a number above {MAX_PARTITIONED:,}")
        return int(flint.fmpz(self.n).partitions_p())

    def show(self, value: Value) -> str:
        return f"{{ parts := {MultisetType(NAT).show(value)} }}"

    def default(self) -> Value:
        return indiscrete(self.n)


declare_type("Nat.Partition (n : ℕ)", PartitionType, traits=Traits(Size.FINITE, inhabited=True))
inline("Nat.Partition.parts {n : ℕ} (self : Nat.Partition n) : Multiset ℕ", "{self}")
inline(
    "Nat.Partition.mk {n : ℕ} (parts : Multiset ℕ) (parts_pos : ∀ i ∈ parts, 0 < i)"
    " (parts_sum : Multiset.sum parts = n) : Nat.Partition n",
    "{parts}",
)


@define("Nat.Partition.indiscrete (n : ℕ) : Nat.Partition n")
def indiscrete(n: int) -> Bag:
    return Bag([n] if n else [])


@define("Nat.Partition.ofSums (n : ℕ) (l : Multiset ℕ) (hl : Multiset.sum l = n) : Nat.Partition n")
def without_zeros(l: Bag) -> Bag:
    return Bag(part for part in l if part)


@define("Equiv.Perm.partition {α : Type} (σ : Equiv.Perm α) : Nat.Partition (Fintype.card α)")
def orbit_sizes(α: LeanType, σ: Function) -> Bag:
    lengths = cycle_type(α, σ)
    return Bag([*lengths, *[1] * (α.cardinality() - sum(lengths))])


def _partitions_where(n: int, keep: Function) -> frozenset[Bag]:
    check_items(8 * PartitionType(n).cardinality())
    return frozenset(Bag(parts) for parts in partitions(n) if keep(parts))


@define("Nat.Partition.restricted (n : ℕ) (p : ℕ → Prop) : Finset (Nat.Partition n)")
def restricted(n: int, p: Function) -> frozenset[Bag]:
    return _partitions_where(n, lambda parts: all(map(p, set(parts))))


@define("Nat.Partition.countRestricted (n m : ℕ) : Finset (Nat.Partition n)")
def count_restricted(n: int, m: int) -> frozenset[Bag]:
    return _partitions_where(n, lambda parts: all(times < m for times in Counter(parts).values()))


@define("Nat.Partition.odds (n : ℕ) : Finset (Nat.Partition n)")
def into_odd_parts(n: int) -> frozenset[Bag]:
    return restricted(n, lambda part: part % 2)


@define("Nat.Partition.distincts (n : ℕ) : Finset (Nat.Partition n)")
def into_distinct_parts(n: int) -> frozenset[Bag]:
    return count_restricted(n, 2)


@define("Nat.Partition.oddDistincts (n : ℕ) : Finset (Nat.Partition n)")
def into_distinct_odd_parts(n: int) -> frozenset[Bag]:
    return into_odd_parts(n) & into_distinct_parts(n)


def _gaps(cuts: Sequence[int], end: int) -> tuple[int, ...]:
    return tuple(after - before for before, after in pairwise((0, *cuts, end)))


class CompositionType(Enumerated):
    """A value is the list of its blocks."""

    head = "Composition"

    def __init__(self, n: int) -> None:
        self.n = n
        self.args = (n,)

    def elements(self) -> Iterator[Value]:
        if self.n == 0:
            return iter([()])
        return (_gaps(sorted(cuts), self.n) for cuts in subsets(range(1, self.n)))

    def cardinality(self) -> int:
        check_bits(self.n)
        return 1 << max(self.n - 1, 0)

    def show(self, value: Value) -> str:
        return f"{{ blocks := {ListType(NAT).show(value)} }}"


declare_type("Composition (n : ℕ)", CompositionType, traits=Traits(Size.FINITE, inhabited=True))
inline("Composition.blocks {n : ℕ} (self : Composition n) : List ℕ", "{self}")
inline(
    "Composition.mk {n : ℕ} (blocks : List ℕ) (blocks_pos : ∀ i ∈ blocks, 0 < i)"
    " (blocks_sum : List.sum blocks = n) : Composition n",
    "{blocks}",
)
inline("Composition.length {n : ℕ} (c : Composition n) : ℕ", "len({c})")
inline("Composition.sizeUpTo {n : ℕ} (c : Composition n) (i : ℕ) : ℕ", "sum({c}[:{i}])")
inline(
    "Composition.blocksFun {n : ℕ} (c : Composition n) (i : Fin (Composition.length c)) : ℕ",
    "{c}[{i}]",
)
define("Composition.ones (n : ℕ) : Composition n")(lambda n: (1,) * check_items(n))


@define("Finset.Nat.antidiagonalTuple (k n : ℕ) : Finset (Fin k → ℕ)")
def tuples_with_sum(k: int, n: int) -> frozenset[Value]:
    check_items(4 * multichoose(k, n))
    if k == 0:
        return frozenset([Fn.of_table(FinType(0), ())] if n == 0 else [])
    cuts = combinations_with_replacement(range(n + 1), k - 1)
    return frozenset(Fn.of_table(FinType(k), _gaps(cut, n)) for cut in cuts)


@define("Finset.piAntidiag {ι : Type} (s : Finset ι) (n : ℕ) : Finset (ι → ℕ)")
def functions_with_sum(ι: LeanType, s: frozenset[Value], n: int) -> frozenset[Value]:
    def spread(parts: Fn) -> Value:
        shares = dict(zip(s, parts.table(), strict=True))
        return Sparse.of(ι, 0, shares)

    return frozenset(map(spread, tuples_with_sum(len(s), n)))
