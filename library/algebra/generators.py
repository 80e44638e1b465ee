"""How many elements it takes to generate a finite group."""

from __future__ import annotations

from functools import partial

from ..base import LeanType
from ..registry import define
from ..values import Value
from ._group import Group
from ._theories import ADD_GROUP, GROUP, Theory


def rank(theory: Theory, G: LeanType) -> int:
    """Goes through the subgroups that one element generates, then two, and so on."""
    group, size = Group(G, theory), len(G.values)
    level: dict[frozenset[Value], tuple[Value, ...]] = {group.span([]).members(): ()}
    while len(next(iter(level))) < size:
        wider: dict[frozenset[Value], tuple[Value, ...]] = {}
        for members, used in level.items():
            for g in (g for g in G.values if g not in members):
                found = group.span([*used, g]).members()
                if len(found) == size:
                    return len(used) + 1
                wider.setdefault(found, (*used, g))
        level = wider
    return 0


for _name, _theory in (("Group", GROUP), ("AddGroup", ADD_GROUP)):
    define(f"{_name}.rank (G : Type) [{_name} G] : ℕ", undecidable=True, positional=True)(
        partial(rank, _theory)
    )
