"""Parts of a known list: its prefixes, suffixes and factors, and the places worth reading.

`u ++ a :: v = l` makes `u` a prefix of `l` and `v` a suffix. In `∃ i, l.take i = u` nothing changes
once `i` has passed the length of `l`, so the search for `i` ends there.
"""

from __future__ import annotations

from collections.abc import Iterator

from ....spec.terms import Binder, Term, Var, head
from ....spec.traverse import bound_names, children, free_variables
from ...logic.symbols import Symbols, python
from ..regions.collections import up_to_the_end

ANCHORS = {
    "List.IsPrefix": (True, False),
    "List.IsSuffix": (False, True),
    "List.IsInfix": (False, False),
}
"""Whether the first list starts the second, and whether it ends it."""


def pieces(
    symbols: Symbols, term: Term, starts: bool = True, ends: bool = True
) -> Iterator[tuple[Term, bool, bool]]:
    """The variables that a list is put together from, and whether each starts it and ends it."""
    match symbols.spine(term):
        case "Append.append", (_, first, second):
            yield from pieces(symbols, first, starts, False)
            yield from pieces(symbols, second, False, ends)
        case "List.cons", (_, _, rest):
            yield from pieces(symbols, rest, False, ends)
        case _ if isinstance(term, Var) and not (starts and ends):
            yield term, starts, ends


def telling_places(symbols: Symbols, binder: Binder, body: Term) -> Term | None:
    """For a number that only cuts or indexes lists, a region past which nothing changes."""
    if head(binder.type) != "Nat":
        return None
    own, lists = Var(binder.name), []

    def is_only_a_place(term: Term) -> bool:
        match symbols.spine(term):
            case ("List.take" | "List.drop", (_, place, items, *rest)) | (
                "List.getD" | "List.getElem?" | "List.getElem!",
                (_, items, place, *rest),
            ) if place == own:
                lists.append(items)
                return all(map(is_only_a_place, rest))
        return term != own and all(map(is_only_a_place, children(term)))

    if not (is_only_a_place(body) and lists):
        return None
    local = bound_names(body) | {binder.name}
    if any(not local.isdisjoint(free_variables(items)) for items in lists):
        return None
    return python(up_to_the_end, *lists)
