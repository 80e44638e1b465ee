"""The transitive closure of a relation. `relations.lean` has its other properties."""

from __future__ import annotations

from itertools import islice

from ..base import LeanType
from ..registry import define
from ..values import Function, Undecided, Value
from ..work import counted

PATH_POINTS = 48
"""How many values of an infinite type a path may go through."""


@define("Relation.ReflTransGen {α : Type} (r : α → α → Prop) (a b : α) : Prop", undecidable=True)
def reaches(α: LeanType, r: Function, a: Value, b: Value) -> bool:
    return a == b or reaches_in_steps(α, r, a, b)


@define("Relation.TransGen {α : Type} (r : α → α → Prop) (a b : α) : Prop", undecidable=True)
def reaches_in_steps(α: LeanType, r: Function, a: Value, b: Value) -> bool:
    """On an infinite type only paths through its first values are found."""
    unseen = list(α.values if α.finite else islice(α.elements(), PATH_POINTS))
    if b not in unseen:
        unseen.append(b)
    unknown = None if α.finite else Undecided(f"no path was found among the first values of {α}")
    reached = [a]
    for source in reached:
        rest = []
        for target in counted(unseen, 8):
            try:
                related = r(source)(target)
            except Undecided as error:
                unknown, related = error, False
            if related and target == b:
                return True
            (reached if related else rest).append(target)
        unseen = rest
    if unknown:
        raise unknown
    return False
