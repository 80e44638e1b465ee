"""At run time, the lists, sets and tuples whose members and measures lie in given regions.

With members from 1 to 5 and a sum of 5, no list is longer than five. They are filled from the left,
and a start such as `[3, 3]`, which can no longer keep to the sum, is dropped with all that follows.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from math import prod

from ....library.base import LeanType
from ....library.sets.multisets import Bag
from ....library.sets.set_values import LeanSet
from ....library.values import Fn, Value, check_items
from ....library.work import spend
from .region import EVERYTHING, MAX_LISTED, Region, at_hand, at_most, attempt, in_set, only, subsets

MAX_LENGTH = 500
"""Filling recurses once for each member, and no search gets through all the longer lists."""

_BUILDERS: dict[str, Callable[[Sequence[Value]], Value]] = {
    "List": tuple,
    "Finset": frozenset,
    "Multiset": Bag,
}


def containers(
    type: LeanType,
    members: Region,
    lengths: Region,
    sums: Region,
    products: Region,
    distinct: bool,
    weight: Callable[[Value], int] | None = None,
) -> Region:
    """The containers of a type whose members and measures lie in these regions, shortest first.

    The sum and the product are those of the members' weights, or else of the members.
    """
    members = at_hand(members)
    if members.size is None or members.size > MAX_LISTED:
        return EVERYTHING
    pool = sorted(members, key=weight) if weight else list(members)
    weights = [*map(weight, pool)] if weight else pool
    domains = _domains(type)
    if domains:
        lengths = only(prod(domain.cardinality() for domain in domains))
    kind = type.traits.collection
    # A list may use any member next, a multiset only a later or equal one, and a set a later one.
    step = None if kind is None or kind.ordered else int(not kind.repeats)
    longest = _longest(distinct or step == 1, weights, lengths, _highest(sums), _highest(products))
    if longest is None or longest > MAX_LENGTH:
        return EVERYTHING

    def stream() -> Iterator[Value]:
        filler = _Filler(pool, weights, step, sums, _highest(products))
        for length in range(longest + 1):
            if length in lengths:
                for items in filler.fill(length, 0, 0, 1):
                    yield _table(domains, items) if domains else _BUILDERS[type.head](items)

    return Region(stream=stream)


def is_buildable(head: str | None) -> bool:
    """Whether `containers` can make values of the collection with this head."""
    return head in _BUILDERS


def weighing_at_most(
    type: LeanType, members: Region, weight: Callable[[Value], int], limit: int
) -> Region:
    """A member with no weight could be repeated without end, and then nothing is known."""
    return containers(type, members, EVERYTHING, at_most(limit), EVERYTHING, False, weight)


def sets_within(type: LeanType, whole: LeanSet) -> Region:
    """The subsets of a set that is known to be finite."""
    found = subsets(in_set(whole), None).items
    return (
        EVERYTHING if found is None else Region(items=[LeanSet.of(type.args[0], s) for s in found])
    )


def _domains(type: LeanType) -> list[LeanType]:
    if type.head == "Matrix":
        return [*type.args[:2]]
    return [type.args[0], *_domains(type.args[1])] if type.head == "Pi" else []


def _table(domains: Sequence[LeanType], items: Sequence[Value]) -> Value:
    if len(domains) == 1:
        return Fn.of_table(domains[0], items)
    height, width = (domain.cardinality() for domain in domains)
    rows = (items[row * width : (row + 1) * width] for row in range(height))
    return Fn.of_table(domains[0], (Fn.of_table(domains[1], row) for row in rows))


def _highest(region: Region) -> int | None:
    return region.high if region.items is None else max(region.items, default=-1)


def _longest(
    distinct: bool,
    weights: Sequence[Value],
    lengths: Region,
    total: int | None,
    product: int | None,
) -> int | None:
    limits = [_highest(lengths)]
    if distinct or not weights:
        limits.append(len(weights))
    if weights and total is not None and weights[0] > 0:
        limits.append(total // weights[0])
    if weights and product is not None and weights[0] > 1:
        limits.append(max(product, 0).bit_length())
    return min((limit for limit in limits if limit is not None), default=None)


class _Filler:
    """Lists tuples from a pool, whose weights ascend if there is a sum or a product to keep to."""

    def __init__(
        self,
        pool: list[Value],
        weights: list[Value],
        step: int | None,
        sums: Region,
        product: int | None,
    ) -> None:
        self._pool = pool
        self._weights = weights
        self._step = step
        self._most = _highest(sums)
        self._least = sums.low if sums.items is None else min(sums.items, default=0)
        self._product = product if product is not None and weights and weights[0] > 0 else None

    def fill(self, left: int, start: int, total: int, product: int) -> Iterator[tuple[Value, ...]]:
        spend(8)
        if not left:
            yield ()
            return
        weights, most = self._weights, self._most
        spend(2 * (len(weights) - start))
        for index in range(start, len(weights) - (left - 1) * (self._step or 0)):
            item = weights[index]
            following = 0 if self._step is None else index + self._step
            if most is not None:
                if total + item + (left - 1) * weights[min(following, index)] > most:
                    return
                if total + item + (left - 1) * weights[-1] < (self._least or 0):
                    continue
            if self._product is not None and product * item > self._product:
                return
            sum_after = total if most is None else total + item
            product_after = product if self._product is None else product * item
            for rest in self.fill(left - 1, following, sum_after, product_after):
                yield self._pool[index], *rest


def provided(region: Callable[[], Region], *guards: Callable[[], bool]) -> Region:
    return attempt(lambda: region() if all(guard() for guard in guards) else EVERYTHING)


def words(lengths: Region, following: Callable[[int], Callable[[Value], Region]]) -> Region:
    """The lists of these lengths in which each letter lies in `following(length)(prefix)`."""
    if lengths.size is None or lengths.size > MAX_LENGTH:
        return EVERYTHING
    found: list[tuple[Value, ...]] = []
    room = MAX_LISTED
    for length in lengths:
        if length > MAX_LENGTH:
            return EVERYTHING
        letters_after = following(length)
        prefixes: list[tuple[Value, ...]] = [()]
        for _ in range(length):
            longer = []
            for prefix in prefixes:
                letters = letters_after(prefix)
                if letters.size is None or (room := room - letters.size) < 0:
                    return EVERYTHING
                longer += [(*prefix, letter) for letter in letters]
            prefixes = longer
        found += prefixes
    return Region(items=found)


def factors(items: Sequence[Value], starts: bool, ends: bool) -> tuple[Value, ...]:
    size = len(items)
    check_items((size + 1) ** (3 - starts - ends))
    firsts = [0] if starts else range(size + 1)
    return tuple(items[i:j] for i in firsts for j in ([size] if ends else range(i, size + 1)))


def up_to_the_end(*lists: Sequence[Value]) -> Region:
    return Region(0, max(map(len, lists)))
