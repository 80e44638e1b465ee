"""Filters `Fintype.piFinset` without listing it.

Of the 9⁹ words `w : Fin 9 → ℕ` with letters from 1 to 9, only 4,862 start with 1 and never rise by
more than 1. A letter is chosen when the test first reads it, so one evaluation that fails at
`1, 3` rejects every word that starts so.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import count, product
from math import prod

from ....library.core.types import FunctionType
from ....library.values import Fn, Function, Value, check_items
from ....library.work import spend
from ...bounds.regions.demands import EVALUATION_UNITS, MAX_READS, Demands, Point
from ...native.trials import in_python

TRIAL = 500
"""Fewer words are simply listed. So are all, if so many evaluations each answered for only one."""

Pattern = list[Sequence[Value]]
"""A set of words, as the letters that each place may have."""


def candidate_words(type: FunctionType, letters_at: Function, holds: Function) -> Iterator[Value]:
    """The members of `Fintype.piFinset letters_at`, less some or all of those that fail."""
    letters: dict[Point, Sequence[Value]] = {
        (place,): sorted(letters_at(place), key=type.codomain.show) for place in type.domain.values
    }
    everything = list(letters.values())
    is_worth_pruning = _size(everything) > TRIAL and len(letters) <= MAX_READS
    passing = _passing(type, letters, holds) if is_worth_pruning else None
    patterns = [everything] if passing is None else passing
    check_items(4 * sum(map(_size, patterns)))
    return (Fn.of_table(type.domain, word) for each in patterns for word in product(*each))


def _size(pattern: Pattern) -> int:
    return prod(map(len, pattern))


def _passing(
    type: FunctionType, letters: dict[Point, Sequence[Value]], holds: Function
) -> list[Pattern] | None:
    """None if the test seems to read every letter of every word."""
    demands, found, answered = Demands(letters.__getitem__, {}), list[Pattern](), 0
    for evaluations in count():
        if evaluations == TRIAL == answered:
            break
        spend(EVALUATION_UNITS + 4 * len(letters))
        # Machine code would read the whole word before it started.
        with in_python():
            passes = holds(demands.function(type))
        pattern = [demands.left_open(point) for point in letters]
        answered += _size(pattern)
        found += [pattern] if passes else []
        if (demands := demands.following()) is None:
            return found
    return None
