"""Searches for a witness, where there may be no end to the places to look.

Finding one is definite. Finding none is definite only in a finite region.

Nested searches are fair to one another. The outermost goes in rounds, each of which reaches twice
as far as the last, and those inside it stop at the same reach: `∃ a b, …` covers a growing square.

In `∃ c, ∀ n, f n ≤ c * n`, a value of `c` that no `n` refutes stays unknown, however far `n` goes.
A search that has spent much on such dead ends is given up.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice

from ....library.analysis.quantifiers import has_witness
from ....library.base import LeanType
from ....library.kleene import exactly_one
from ....library.values import Function, Undecided, Value, for_some
from ....library.work import counted, spend, units_spent
from ...bounds.regions.region import EVERYTHING, Region

DEFAULT_FUEL = 2_000
"""Every case may use all of it, so it is small. The search gives a doubtful case more."""
MAX_FIND_STEPS = 20_000_000
"""More than a default budget pays for: it only ends an evaluation that has none."""
FIRST_REACH = 4
"""Most witnesses are among the first few values, and nested searches multiply."""
SEARCH_UNITS, LISTING_UNITS = 25, 8
"""The work of starting a search, and of listing one value of a type that is no run of integers."""
NESTED_STEPS = 4
"""Nested searches may take this many times the fuel between them."""
DEAD_END_UNITS, FEW_DEAD_ENDS = 250, 4
"""For each step of fuel, the work that dead ends may take, once there are more than so many."""


class NoWitness(Undecided):
    """An unbounded search ran out of fuel. More fuel might decide it."""

    def __init__(self, message: str, is_universal: bool = False) -> None:
        super().__init__(message)
        self.is_universal = is_universal


class Searcher:
    """The fuel of one program's searches."""

    def __init__(self) -> None:
        self.fuel = DEFAULT_FUEL
        self._reach: int | None = None
        self._steps = 0
        self._dead_ends = self._lost_units = 0

    def exists(self, type: LeanType, holds: Function, region: Region = EVERYTHING) -> bool:
        return self._finds(type, holds, holds, region)

    def _finds(self, type: LeanType, body: Function, holds: Function, region: Region) -> bool:
        """`holds` is the body of the quantifier, or its negation."""
        values, finite = places(type, region)
        is_universal = body is not holds
        if finite:
            return for_some(values, holds)
        if hasattr(body, "source"):
            with suppress(Undecided):
                if for_some(islice(places(type, region)[0], FIRST_REACH), holds):
                    return True
            if (known := has_witness(type, body, not is_universal)) is not None:
                return known
        if self._reach is not None:
            found = self._scan(islice(values, self._reach), holds, is_universal, [])
        else:
            try:
                found = self._in_rounds(iter(values), holds, is_universal)
            finally:
                self._reach = None
        if not found:
            raise NoWitness(f"a search among the values of {type} found nothing", is_universal)
        return True

    def always(self, type: LeanType, holds: Function, region: Region = EVERYTHING) -> bool:
        """`∀`, given the region outside which it cannot fail."""
        return not self._finds(type, holds, lambda value: not holds(value), region)

    def exists_unique(self, type: LeanType, holds: Function, region: Region = EVERYTHING) -> bool:
        values, finite = places(type, region)
        if finite:
            return exactly_one(values, holds)
        found = 0
        for value in islice(values, self._reach or self.fuel):
            with suppress(Undecided):
                found += bool(holds(value))
            if found == 2:
                return False
        raise NoWitness(f"uniqueness cannot be established among the values of {type}")

    def least(self, holds: Function, region: Region) -> int:
        """`Nat.find`. Lean has a proof that there is a solution, so the search goes far."""
        for value in islice(region, MAX_FIND_STEPS):
            if holds(value):
                return value
        raise Undecided("`Nat.find` found nothing")

    def _in_rounds(self, values: Iterator[Value], holds: Function, is_universal: bool) -> bool:
        self._steps = self.fuel * NESTED_STEPS
        self._dead_ends = self._lost_units = 0
        again: list[Value] = []
        seen, reach = 0, min(FIRST_REACH, self.fuel)
        while seen < self.fuel and self._steps > 0:
            self._reach = reach
            earlier, again = again, []
            if self._scan(earlier, holds, is_universal, again):
                return True
            if self._scan(islice(values, reach - seen), holds, is_universal, again):
                return True
            seen, reach = reach, min(2 * reach, self.fuel)
        return False

    def _scan(
        self, values: Iterable[Value], holds: Function, is_universal: bool, again: list[Value]
    ) -> bool:
        """Whether one of the values is a witness. Those worth another try are put in `again`."""
        for value in values:
            if self._steps <= 0:
                break
            self._steps -= 1
            start, lost = units_spent(), self._lost_units
            try:
                if holds(value):
                    return True
            except Undecided as error:
                if isinstance(error, NoWitness):
                    again.append(value)
                if not isinstance(error, NoWitness) or error.is_universal != is_universal:
                    self._note_dead_end(lost + units_spent() - start)
        return False

    def _note_dead_end(self, lost_in_all: int) -> None:
        self._dead_ends, self._lost_units = self._dead_ends + 1, lost_in_all
        if self._dead_ends > FEW_DEAD_ENDS and lost_in_all > self.fuel * DEAD_END_UNITS:
            self._steps = 0


def out_of_reach() -> bool:
    raise Undecided("no finite number of cases can settle `∃` and `∀` that are both unbounded")


def places(type: LeanType, region: Region) -> tuple[Iterable[Value], bool]:
    """The values of a type that lie in a region, smallest first, and whether they end."""
    spend(SEARCH_UNITS)
    if region.finite:
        return region, True
    if region.stream:
        return counted(region.stream(), LISTING_UNITS), True
    if type.finite:
        return counted(type.elements(), LISTING_UNITS), True
    if type.traits.whole and region != EVERYTHING:
        return region, False
    return chain(region.hints, counted(type.elements(), LISTING_UNITS)), False
