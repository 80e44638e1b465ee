"""Remembered calls, in bounded memory, and recursion that is deeper than Python's stack.

A call that is nested too deeply is put off: the stack unwinds to the outermost call of the same
definition, which evaluates the deep call first and then starts again, now finding its value stored.

A call that leads back to itself is undecided. For an inductive predicate, `derivations.py` then
takes over.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import islice
from sys import getsizeof
from typing import Any

from ....library.values import Function, TooLarge, Undecided, Value
from ....library.work import arithmetic, spend
from .searching import NoWitness

MAX_BYTES = 200_000_000
"""What one program's tables may hold, by a rough estimate. Past it the older half is dropped."""
ENTRY_BYTES = 160
"""A slot in a table and the tuple of its key."""
OPAQUE_BYTES = 800
"""The guess for a function or set that an entry keeps alive."""
FEW_ENTRIES = 100
"""More are dropped when the functions passed in change: old closures slow the garbage collector."""
STRETCH = 60
"""Nested calls between unwindings. Each may take several frames of the C stack."""
MAX_PUT_OFF = 200_000
"""So recursion ends at a depth of twelve million."""
MAX_POINTS = 50_000
"""Of one function that remembers its values, outside the program's tables."""
STORING = 25
"""Units of work to store one call. A large entry costs one more for each `BYTES_PER_UNIT`."""
BYTES_PER_UNIT = 200

Arguments = tuple[Value, ...]
Body = Callable[..., Value]

_MISSING = object()
_BY_VALUE = (int, Fraction, str)


class Circular(Undecided):
    def __init__(self) -> None:
        super().__init__("a recursion comes back to the same call")


class _TooDeep(BaseException):
    def __init__(self, owner: _Memoised, key: Any, arguments: Arguments) -> None:
        self.owner = owner
        self.key = key
        self.arguments = arguments


class Memory:
    """The tables of one program."""

    def __init__(self) -> None:
        self._tables: list[dict[Any, Any]] = []
        self.bytes = 0

    def make_room(self) -> None:
        for table in self._tables:
            newer = list(islice(table.items(), len(table) // 2, None))
            table.clear()
            table.update(newer)
        self.bytes //= 2

    def memoised(self, *opaque: int) -> Callable[[Body], Body]:
        """A decorator. The arguments at the `opaque` positions are told apart by identity.

        Comparing two functions would evaluate them, and might never end.
        """

        def decorate(body: Body) -> Body:
            function = _Memoised(self, body, opaque)
            self._tables.append(function.table)
            return function.by_identity if opaque else function.by_value

        return decorate


class _Memoised:
    def __init__(self, memory: Memory, body: Body, opaque: Sequence[int]) -> None:
        self.table: dict[Any, Any] = {}
        self._memory = memory
        self._body = body
        self._opaque = opaque
        self._plain = [index for index in range(body.__code__.co_argcount) if index not in opaque]
        self._overhead = ENTRY_BYTES + OPAQUE_BYTES * len(opaque)
        self._largest = 0
        self._outermost: Arguments = ()
        self._running: set[Any] = set()
        self._failed: dict[Any, tuple[Undecided, Arguments]] = {}
        """Only until the outermost call ends: it may have a value all the same."""

    def by_value(self, *arguments: Value) -> Value:
        value = self.table.get(arguments, _MISSING)
        return self._call(arguments, arguments) if value is _MISSING else value

    def by_identity(self, *arguments: Value) -> Value:
        parts = list(arguments)
        for index in self._opaque:
            if type(parts[index]) not in _BY_VALUE:
                parts[index] = (id(parts[index]),)
        key = tuple(parts)
        entry = self.table.get(key)
        return self._call(key, arguments) if entry is None else entry[0]

    def _call(self, key: Any, arguments: Arguments) -> Value:
        running = self._running
        if not running:
            return self._outermost_call(key, arguments)
        if key in running:
            raise Circular()
        if self._failed and key in self._failed:
            raise self._failed[key][0].with_traceback(None)
        if len(running) >= STRETCH and self._recurs(arguments):
            raise _TooDeep(self, key, arguments)
        try:
            return self._compute(key, arguments)
        except Undecided as error:
            # A search around this call may come back to it with a longer reach.
            if not isinstance(error, NoWitness) and len(self._failed) < MAX_PUT_OFF:
                self._failed[key] = error, arguments
            raise

    def _recurs(self, arguments: Arguments) -> bool:
        """Whether a fresh start would come to this call again, not to one with a new closure."""
        first = self._outermost
        return all(
            arguments[i] is first[i] or type(arguments[i]) in _BY_VALUE for i in self._opaque
        )

    def _compute(self, key: Any, arguments: Arguments) -> Value:
        try:
            self._running.add(key)
            value = self._body(*arguments)
        finally:
            self._running.discard(key)
        memory = self._memory
        size = _size(value)
        if size > self._largest:
            # Only multiplying makes a number half as long again, and the next step will cost more.
            spend(3 * arithmetic(value) if 2 * size > 3 * self._largest else 0)
            self._largest = size
        for index in self._plain:
            size += _size(arguments[index])
        spend(STORING + size // BYTES_PER_UNIT)
        memory.bytes += self._overhead + size
        if memory.bytes > MAX_BYTES:
            memory.make_room()
        # An entry keeps its functions alive, so that no other can have their identities.
        self.table[key] = (value, arguments) if self._opaque else value
        return value

    def _outermost_call(self, key: Any, arguments: Arguments) -> Value:
        if self._opaque and len(self.table) > FEW_ENTRIES and not self._recurs(arguments):
            self._memory.bytes = max(0, self._memory.bytes - self._overhead * len(self.table))
            self.table.clear()
        self._outermost = arguments
        waiting = {key: arguments}
        try:
            while True:
                key, arguments = waiting.popitem()
                try:
                    value = self._compute(key, arguments)
                    if not waiting:
                        spend(arithmetic(value))  # the caller will compute with it
                        return value
                except _TooDeep as deep:
                    if deep.owner is not self:
                        raise
                    waiting[key] = arguments
                    self._put_off(deep, waiting)
                except Undecided as error:
                    if not waiting:
                        raise
                    self._failed[key] = error, arguments
        finally:
            self._running.clear()
            self._failed.clear()

    def _put_off(self, deep: _TooDeep, waiting: dict[Any, Arguments]) -> None:
        if len(waiting) > MAX_PUT_OFF:
            raise TooLarge(f"a recursion of more than {MAX_PUT_OFF * STRETCH:,} calls") from None
        if deep.key in waiting:
            self._failed[deep.key] = Circular(), deep.arguments
        else:
            waiting[deep.key] = deep.arguments


def _size(value: Value) -> int:
    kind = type(value)
    if kind is int:
        return value.bit_length() >> 3
    if kind is Fraction:
        return (value.numerator.bit_length() + value.denominator.bit_length()) >> 3
    if isinstance(value, tuple | frozenset) and value:
        last = value[-1] if isinstance(value, tuple) else next(iter(value))
        return getsizeof(value) + len(value) * getsizeof(last)
    return getsizeof(value)


class _Points(dict[Value, Value]):
    __slots__ = ("function",)
    function: Function

    def __missing__(self, point: Value) -> Value:
        value = self.function(point)
        if len(self) < MAX_POINTS:
            self[point] = value
        return value


def remembering(function: Function) -> Function:
    """A function that is evaluated once at each point, for as long as it lives."""
    points = _Points()
    points.function = function
    return points.__getitem__


def keep(cell: list[Value], value: Value) -> Value:
    cell.append(value)
    return value
