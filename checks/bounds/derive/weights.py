"""Lists and multisets that are bounded by a total weight, as in `(l.map Prod.fst).sum = n`."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from ....library.base import LeanType
from ....library.sets.multisets import Bag
from ....library.values import Value
from ....spec.terms import Const, Term, Var
from ...logic.symbols import Symbols
from ..regions.region import EVERYTHING, MAX_LISTED, Region, at_hand
from .containers import MAX_LENGTH


def weighings(symbols: Symbols, own: Var, claims: Sequence[Term]) -> Iterator[tuple[Term, Term]]:
    """Each function into ℕ whose sum over the container has an upper limit, with that limit."""
    for claim in claims:
        match symbols.spine(claim):
            case "Eq", (Const("Nat"), a, b):
                sides = [(a, b), (b, a)]
            case "LE.le" | "LT.lt", (Const("Nat"), a, b):
                sides = [(a, b)]
            case _:
                continue
        for total, limit in sides:
            name, args = symbols.spine(total)
            if name in ("List.sum", "Multiset.sum"):
                match symbols.spine(args[-1]):
                    case "List.map" | "Multiset.map", (_, _, weight, whole) if whole == own:
                        yield weight, limit


def weighing_at_most(
    type: LeanType, members: Region, weight: Callable[[Value], int], limit: int
) -> Region:
    """A member with no weight could be repeated without end, and then nothing is known."""
    members = at_hand(members)
    if members.size is None or members.size > MAX_LISTED:
        return EVERYTHING
    pool = sorted(((weight(member), member) for member in members), key=lambda pair: pair[0])
    if pool and (pool[0][0] == 0 or limit // pool[0][0] > MAX_LENGTH):
        return EVERYTHING
    ordered = type.head == "List"
    found: list[tuple[tuple[Value, ...], int, int]] = [((), 0, limit)]
    for items, start, left in found:
        for index in range(start, len(pool)):
            cost, member = pool[index]
            if cost > left:
                break
            found.append(((*items, member), 0 if ordered else index, left - cost))
        if len(found) > MAX_LISTED:
            return EVERYTHING
    return Region(items=[items if ordered else Bag(items) for items, _, _ in found])
