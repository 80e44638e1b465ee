"""Free groups. An element is its reduced word, in which `(a, false)` is the inverse of `a`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from random import Random
from typing import TypeAlias

from ..base import LeanType
from ..classes import instance
from ..core.types import BOOL, ListType, ProdType
from ..core.types.algebra import Algebraic
from ..core.types.tiers import atom, has_values, is_empty
from ..registry import define, inline
from ..traits import Size, Traits, declare_type
from ..values import Value, check_items

Word: TypeAlias = tuple[tuple[Value, bool], ...]


@define("FreeGroup.mk {α : Type} (L : List (α × Bool)) : FreeGroup α")
def reduced(L: Word) -> Word:
    check_items(len(L))
    kept: list[tuple[Value, bool]] = []
    for letter, sign in L:
        if kept and kept[-1] == (letter, not sign):
            kept.pop()
        else:
            kept.append((letter, sign))
    return tuple(kept)


class FreeGroupType(Algebraic):
    head = "FreeGroup"

    def __init__(self, α: LeanType) -> None:
        self.letters = α
        self.args = (α,)
        self._words = ListType(ProdType(α, BOOL))

    @property
    def finite(self) -> bool:
        return is_empty(self.letters)

    @property
    def infinite(self) -> bool:
        return has_values(self.letters)

    @property
    def listable(self) -> bool:
        return self.letters.listable

    def tier(self, size: int) -> Iterable[Value]:
        return (word for word in self._words.tier(size) if len(reduced(word)) == len(word))

    def elements(self) -> Iterator[Value]:
        return iter([()]) if self.finite else super().elements()

    def sample(self, random: Random, size: int) -> Value:
        return reduced(self._words.sample(random, size))

    def shrink(self, value: Word) -> Iterable[Value]:
        return map(reduced, self._words.shrink(value))

    def show(self, value: Word) -> str:
        letters = ((f"FreeGroup.of {atom(self.letters.show(a))}", sign) for a, sign in value)
        return " * ".join(text if sign else f"({text})⁻¹" for text, sign in letters) or "1"

    def of_nat(self, n: int) -> Word:
        return () if n == 1 else self._lacks("of_nat")

    def default(self) -> Word:
        return ()

    def mul(self, a: Word, b: Word) -> Word:
        return reduced(a + b)

    def inv(self, a: Word) -> Word:
        check_items(len(a))
        return tuple((letter, not sign) for letter, sign in reversed(a))

    def unit_inverse(self, a: Word) -> tuple[Word]:
        return (self.inv(a),)


declare_type("FreeGroup (α : Type)", FreeGroupType, traits=Traits(Size.UNKNOWN, inhabited=True))
instance("FreeGroup α", "Group")

inline("FreeGroup.of {α : Type} (x : α) : FreeGroup α", "(({x}, True),)")
inline("FreeGroup.toWord {α : Type} (x : FreeGroup α) : List (α × Bool)", "{x}")
inline("FreeGroup.norm {α : Type} (x : FreeGroup α) : ℕ", "len({x})")
