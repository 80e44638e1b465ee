"""How generated code spends work: in batches, so that counting costs little beside the work.

for i in charged(range(n), 1.5):            # pays for all n rounds first
for i in batched(range(n), 1.5):            # may `break`, so it pays as it goes
lambda x: tick() or x * x < n               # every 32nd call pays for 32
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable, Iterator, Sized
from fractions import Fraction
from functools import partial
from itertools import chain, cycle, islice

from ....library.values import Value
from ....library.work import counted, spend

LONGEST_BATCH = 32
BATCH_UNITS = 200
"""Paying takes about one unit, so it is put off until this many are owed."""
SHORT_LOOP = 16
"""A loop of no more rounds is not worth batches. It pays for half, as it may end early."""
LOOP_START = 4
LISTING = 4
"""What a value costs that a generator has to make, beside the round that uses it."""

_SIZED = (range, tuple, frozenset, list)


def ticker(units: int) -> Callable[[], object]:
    """A function to call on each entry to code of that price. Its result is always false."""
    batch = max(1, min(LONGEST_BATCH, BATCH_UNITS // units))
    # Made of builtins alone, a call takes less than half the time of a Python function's.
    turns = cycle([*[bool] * (batch - 1), partial(spend, units * batch)])
    return map(operator.call, turns).__next__


def charged(items: Iterable[Value], units: float) -> Iterable[Value]:
    """The items of a loop that takes them all."""
    if not isinstance(items, _SIZED):
        return counted(items, int(units) + LISTING)
    spend(int(_length(items) * units) + LOOP_START)
    return items


def batched(items: Iterable[Value], units: float) -> Iterable[Value]:
    """The items of a loop that may end early."""
    if not isinstance(items, _SIZED):
        return counted(items, int(units) + LISTING)
    length = _length(items)
    if length > SHORT_LOOP:
        return chain.from_iterable(_batches(iter(items), length, units))
    spend(int(length * units / 2) + LOOP_START)
    return items


def _batches(items: Iterator[Value], length: int, units: float) -> Iterator[Iterable[Value]]:
    batch = SHORT_LOOP
    while length > 0:
        spend(int(min(batch, length) * units) + LOOP_START)
        yield islice(items, batch)
        length, batch = length - batch, batch + batch // 2


def _length(items: Sized) -> int:
    try:
        return len(items)
    except OverflowError:  # a range of more than a machine word's numbers
        return 1 << 62


def sized(collection: Value) -> Value:
    """An argument that a library function goes through, mostly at the speed of C."""
    spend(len(collection) >> 1)
    return collection


def weighed(so_far: Fraction, term: Fraction) -> Fraction:
    """The next term of a sum or product of fractions. A step costs the product of the lengths."""
    length = so_far.numerator.bit_length() + so_far.denominator.bit_length()
    spend(length * (term.numerator.bit_length() + term.denominator.bit_length() + 512) >> 17)
    return term


def multiplied(product: int, factor: int) -> int:
    """A step of a running product of integers, which costs the product of their lengths."""
    spend(product.bit_length() * (factor.bit_length() + 32) >> 16)
    return product * factor
