"""Dyck words."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import accumulate

from ..classes import instance
from ..core.types import ListType
from ..core.types.sizes import Countable
from ..core.types.tiers import Enumerated
from ..registry import Matcher, define, inline
from ..traits import Equality, Size, Traits, declare_type

Word = tuple[int, ...]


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
