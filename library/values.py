"""Run-time values that Python lacks, and the exceptions that end an evaluation.

One rule holds for every value: `==` and `hash` follow Lean's equality, or raise `Undecided`. So
any value can go into a tuple, a frozenset or a dict.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from .work import multiplication, spend

if TYPE_CHECKING:
    from .base import LeanType

Value: TypeAlias = Any
Function: TypeAlias = Callable[[Value], Value]

MAX_ITEMS = 2_000_000
"""The longest list, set or table that is built: about 150 MB of small numbers."""
MAX_BITS = 1 << 24
"""The largest number that is built. One operation on it cannot be interrupted, so it is short."""
PROBES = 40
"""How many points of an infinite domain are tried to tell two functions or sets apart."""


class Undecided(Exception):
    """The value is unknown: the third truth value. The message says why."""


class TooLarge(Undecided):
    """A value would pass `MAX_ITEMS` or `MAX_BITS`."""


class Imprecise(Undecided):
    """Two real numbers are too close for ball arithmetic to tell apart."""


class Unsupported(Exception):
    """preproof has no meaning for something. The message names it."""


def check_items(count: int) -> int:
    """Returns `count` if a collection of that many items may be built, and pays for them."""
    if count > MAX_ITEMS:
        raise TooLarge(f"a collection of more than {MAX_ITEMS:,} items")
    spend(max(count, 0))
    return count


def check_bits(bits: int) -> None:
    """Call with an estimate before building a number that may be huge. It pays for that."""
    if bits > MAX_BITS:
        raise TooLarge(f"a number of more than {MAX_BITS:,} bits")
    if bits > 450:
        spend(multiplication(bits))


def for_all(values: Iterable[Value], holds: Function) -> bool:
    """Three-valued `all`: one definite failure outweighs any number of unknowns."""
    unknown = None
    for value in values:
        try:
            if not holds(value):
                return False
        except Undecided as error:
            unknown = unknown or error
    if unknown:
        raise unknown
    return True


def for_some(values: Iterable[Value], holds: Function) -> bool:
    """Three-valued `any`."""
    return not for_all(values, lambda value: not holds(value))


class Fn(partial):  # a subclass of `partial` is called at the speed of C
    """A function of one argument that knows its domain, and so can be compared and hashed."""

    domain: LeanType
    _table: tuple[Value, ...] | None = None

    def __new__(cls, domain: LeanType, call: Function) -> Any:
        # `partial` would unwrap another `Fn`, and lose a subclass's own `__call__`.
        self = partial.__new__(cls, call.__call__ if isinstance(call, partial) else call)
        self.domain = domain
        return self

    @classmethod
    def of_table(cls, domain: LeanType, outputs: Iterable[Value]) -> Any:
        """The function on a finite domain with these values, in the order of `domain.values`."""
        table = tuple(outputs)
        spend(10 + len(table))
        lookup: Mapping[Value, Value] | tuple[Value, ...] = (
            table if domain.head == "Fin" else dict(zip(domain.values, table, strict=True))
        )
        self = cls(domain, lookup.__getitem__)
        self._table = table
        return self

    def table(self) -> tuple[Value, ...]:
        """The values on a finite domain, in the order of `domain.values`."""
        if self._table is None:
            self._table = tuple(map(self, self.domain.values))
        return self._table

    def __eq__(self, other: Any) -> bool:
        if self is other:
            return True
        if not callable(other):
            return NotImplemented
        if self.domain.finite:
            return self.table() == tuple(map(other, self.domain.values))
        spend(10 * PROBES)
        if for_some(islice(self.domain.elements(), PROBES), lambda x: self(x) != other(x)):
            return False
        raise Undecided("two functions on an infinite domain agree wherever they were compared")

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(self.table()) if self.domain.finite else 0


class Data(NamedTuple):
    """A value built by a constructor that has no Python counterpart. Proof fields are None."""

    constructor: str
    fields: tuple[Value, ...] = ()
