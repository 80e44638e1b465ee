"""Counted work. It stands in for a clock, so that a result is the same on any machine.

    work = Work.of_seconds(1.5)
    try:
        with work:                              # the thread's current work, inside the block
            with work.part(0.1) as trial:       # a tenth of it at most, and charged to it
                predicate(n)                    # calls `spend` as it goes
    except OutOfWork:
        ...                                     # `trial.exhausted` says whose limit it was

Code that loops calls `spend(units)` with what the loop is about to cost, judged by the size of its
arguments. It spends the same whether or not a cache has the answer, unless that cache is made anew
for each statement. Outside any `Work`, spending is free.
"""

from __future__ import annotations

import math
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from fractions import Fraction
from typing import TypeVar

T = TypeVar("T")

UNITS_PER_SECOND = 10_000_000
"""A unit is a tenth of a microsecond: about one call of a small Python function."""
UNLIMITED = 1 << 59
"""Two thousand years of work, and still a machine word."""


class OutOfWork(BaseException):
    """A limit has been reached. It is no `Exception`, so nothing on the way up swallows it."""


class Meter:
    """One thread's count: it has spent `limit - left` in all."""

    __slots__ = ("left", "limit", "under_limits")

    def __init__(self) -> None:
        self.left = self.limit = UNLIMITED
        self.under_limits = 0
        """What was spent inside any allowance. It is kept only to measure the rate."""

    @property
    def spent(self) -> int:
        return self.limit - self.left

    def move_limit(self, limit: int) -> None:
        self.left += limit - self.limit
        self.limit = limit


class _Thread(threading.local):
    def __init__(self) -> None:
        self.meter = Meter()


_thread = _Thread()


def spend(units: int) -> None:
    """Charges the thread's current work. Call it before the work is done, not after."""
    meter = _thread.meter
    meter.left -= units
    if meter.left < 0:
        # What was refused was never done, so the work around this one does not pay for it.
        meter.left = -1
        raise OutOfWork


def units_left() -> int:
    """What may be spent before the nearest limit: for a solver that keeps its own count."""
    return max(_thread.meter.left, 0)


def units_spent() -> int:
    """The thread's running count. The difference of two readings is what was spent between."""
    meter = _thread.meter
    return meter.limit - meter.left


def units_in_all() -> int:
    """What the thread has spent inside allowances that are over, those beside a budget too."""
    return _thread.meter.under_limits


def multiplication(bits: int) -> int:
    """The price of building a number of that size by multiplying, which is Karatsuba's method."""
    return int((bits / 450) ** 1.585)


def arithmetic(value: object) -> int:
    """The price of computing with a number, beyond that of a small one. Anything else is free."""
    if type(value) is int:
        return multiplication(value.bit_length())
    if type(value) is Fraction:  # each step takes a gcd, which is quadratic
        return ((value.numerator.bit_length() + value.denominator.bit_length()) // 350) ** 2
    return 0


def counted(items: Iterable[T], units: int = 1) -> Iterator[T]:
    """The items of a loop whose length is not known beforehand, each at that price."""
    for item in items:
        spend(units)
        yield item


@contextmanager
def uncounted() -> Iterator[None]:
    """A block that is free and cannot run out: for filling a cache that outlives a statement,
    or around a `Work` that is not to be charged to the one around it.
    """
    meter = _thread.meter
    left, limit = meter.left, meter.limit
    meter.move_limit(UNLIMITED)
    try:
        yield
    finally:
        meter.left, meter.limit = left, limit


class Work:
    """An allowance of units. Inside `with work:`, all that the thread spends is charged to it.

    Allowances nest: each pays for what is spent inside it, and the nearest limit wins. One may be
    entered again, and goes on where it stopped. A generator must not yield inside the block.
    """

    def __init__(self, units: float = UNLIMITED) -> None:
        self.units = int(min(max(units, 0), UNLIMITED))
        self._used = 0
        self._depth = 0
        self._meter = _thread.meter
        self._spent_before = 0
        self._outer_limit = UNLIMITED

    @classmethod
    def of_seconds(cls, seconds: float | None) -> Work:
        """About so many seconds on an idle core. `None` sets no limit."""
        return cls(math.inf if seconds is None else seconds * UNITS_PER_SECOND)

    @property
    def used(self) -> int:
        return self._used + (self._meter.spent - self._spent_before if self._depth else 0)

    @property
    def seconds(self) -> float:
        return self.units / UNITS_PER_SECOND

    @property
    def left(self) -> int:
        return max(self.units - self.used, 0)

    @property
    def exhausted(self) -> bool:
        """Whether this allowance ran out, rather than only one around it."""
        return self.used > self.units

    def spend(self, units: int) -> None:
        with self:
            spend(units)

    def charge(self, units: int) -> None:
        """Counts what was spent outside its block. It never raises."""
        self._used += units

    @contextmanager
    def part(self, share: Fraction | float) -> Iterator[Work]:
        """A block that may use that share of the whole allowance, or what is left of it."""
        with self, Work(min(self.units * float(share), self.left)) as part:
            yield part

    def attempt(self, compute: Callable[[], T]) -> T | None:
        """The answer, or None if this allowance runs out first. An outer limit still raises."""
        try:
            with self:
                return compute()
        except OutOfWork:
            if not self.exhausted:
                raise
            return None

    def __enter__(self) -> Work:
        self._depth += 1
        if self._depth == 1:
            meter = self._meter = _thread.meter
            self._spent_before, self._outer_limit = meter.spent, meter.limit
            meter.move_limit(min(meter.limit, meter.spent + self.units - self._used))
        return self

    def __exit__(self, *_: object) -> None:
        if self._depth == 1:
            before, self._used = self._used, self.used
            if self._outer_limit == UNLIMITED and self.units < UNLIMITED:
                self._meter.under_limits += self._used - before
            self._meter.move_limit(self._outer_limit)
        self._depth -= 1
