"""The one view of `=`, `≠`, `<`, `≤`, `>` and `≥`.

`a > b` is read as `b < a`. Where the order is linear, that it fails is read as `a ≤ b`.
"""

from __future__ import annotations

from enum import Enum
from typing import NamedTuple

from ...library.traits import traits_of
from ...spec.terms import (
    NAT,
    PROP,
    Term,
    apply,
    spine,
)


class Relation(Enum):
    EQUAL = "Eq"
    UNEQUAL = "Ne"
    LESS = "LT.lt"
    AT_MOST = "LE.le"
    DIVIDES = "Dvd.dvd"
    MEMBER = "Membership.mem"
    SUBSET = "HasSubset.Subset"
    # The rest speak of one value, which stands on both sides.
    DISTINCT = "List.Nodup"
    PATH = "SimpleGraph.Walk.IsPath"
    TRAIL = "SimpleGraph.Walk.IsTrail"
    MATCHING = "SimpleGraph.Subgraph.IsMatching"
    SPANNING = "SimpleGraph.Subgraph.IsSpanning"

    @property
    def is_order(self) -> bool:
        return self in (Relation.LESS, Relation.AT_MOST)

    @property
    def limits(self) -> bool:
        """Whether the left side is at most the right."""
        return self.is_order or self is Relation.EQUAL


class Comparison(NamedTuple):
    relation: Relation
    type: Term
    """The type of the right side."""
    left: Term
    right: Term

    @property
    def strict(self) -> bool:
        return self.relation is Relation.LESS

    def both_ways(self) -> tuple[tuple[Term, Term], tuple[Term, Term]]:
        """Each side with the other, the left first."""
        return (self.left, self.right), (self.right, self.left)

    def ordered_pairs(self) -> tuple[tuple[Term, Term], ...]:
        """The pairs of sides in which the first is at most the second."""
        if self.relation is Relation.EQUAL:
            return self.both_ways()
        return self.both_ways()[: self.relation.is_order]

    def term(self) -> Term:
        """The proposition, for one that `comparison` has read."""
        return apply(self.relation.value, self.type, self.left, self.right)


_SPELLINGS = {
    "Eq": (Relation.EQUAL, False),
    "BEq.beq": (Relation.EQUAL, False),
    "Ne": (Relation.UNEQUAL, False),
    "bne": (Relation.UNEQUAL, False),
    "LT.lt": (Relation.LESS, False),
    "LE.le": (Relation.AT_MOST, False),
    "GT.gt": (Relation.LESS, True),
    "GE.ge": (Relation.AT_MOST, True),
}
"""Each constant's relation, and whether it takes the sides the other way round."""

_DENIALS = {
    Relation.EQUAL: Relation.UNEQUAL,
    Relation.UNEQUAL: Relation.EQUAL,
    Relation.LESS: Relation.AT_MOST,
    Relation.AT_MOST: Relation.LESS,
}

COMPARISONS = frozenset(_SPELLINGS)
"""The constants that `comparison` reads."""


_ENDS = {"c": "LE.le", "o": "LT.lt"}
"""By the letters in `Icc`, `Ioi` and the like: closed or open. `i` is no end."""
_INTERVALS = {
    f"{kind}.I{low}{high}": (_ENDS.get(low), _ENDS.get(high))
    for kind in ("Set", "Finset")
    for low in "coi"
    for high in "coi"
}


def comparison(term: Term, holds: bool = True) -> Comparison | None:
    """What it says that a comparison holds, or fails."""
    name, args = spine(term)
    if name not in _SPELLINGS or len(args) != 3:
        return None
    relation, turned = _SPELLINGS[name]
    type, left, right = args
    if not holds:
        if relation.is_order and not traits_of(type).ordered:
            return None
        relation, turned = _DENIALS[relation], turned != relation.is_order
    return Comparison(relation, type, *((right, left) if turned else (left, right)))


def inequality(term: Term, holds: bool = True) -> Comparison | None:
    """The comparison, if it is `<` or `≤`."""
    found = comparison(term, holds)
    return found if found and found.relation.is_order else None


def equation(term: Term) -> tuple[Term, Term, Term] | None:
    """The type and both sides of `=`, or of `↔`, which is equality of propositions."""
    match spine(term):
        case "Eq", (kind, left, right):
            return kind, left, right
        case "Iff", (left, right):
            return PROP, left, right
        case _:
            return None


def interval(name: str | None, args: tuple[Term, ...], item: Term) -> list[Term] | None:
    """The comparisons that put an item in an interval, if the set is one."""
    if name == "Finset.range":
        return [apply("LT.lt", NAT, item, args[0])]
    if name not in _INTERVALS:
        return None
    low, high = _INTERVALS[name]
    below = [apply(low, args[0], args[1], item)] if low else []
    return below + ([apply(high, args[0], item, args[-1])] if high else [])
