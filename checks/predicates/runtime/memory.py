"""Remembered calls, in bounded memory, and recursion that is deeper than Python's stack.

A call that is nested too deeply is put off: the stack unwinds to the outermost call of the same
definition, which evaluates the deep call first and then starts again, now finding its value stored.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import islice
from sys import getsizeof
from typing import Any

from ....library.values import Function, Undecided, Value

MAX_BYTES = 200_000_000
"""What one program's tables may hold, by a rough estimate. Past it the older half is dropped."""
ENTRY_BYTES = 160
OPAQUE_BYTES = 800
"""The guess for a function or set that an entry keeps alive."""
FEW_ENTRIES = 100
"""More are dropped when the functions passed in change: old closures slow the garbage collector."""
STRETCH = 60
"""Nested calls between unwindings. Each may take several frames of the C stack."""
MAX_PUT_OFF = 200_000
"""So recursion ends at a depth of twelve million."""
MAX_POINTS = 50_000

_MISSING = object()
_BY_VALUE = (int, Fraction, str)


class _TooDeep(BaseException):
    def __init__(self, table: object, key: Any, arguments: tuple[Value, ...]) -> None:
        self.table = table
        self.call = key, arguments


class Memory:
    """The tables of one program."""

    def __init__(self) -> None:
        self._tables: list[dict[Any, Any]] = []
        self._bytes = 0

    def forget(self) -> None:
        for table in self._tables:
            table.clear()
        self._bytes = 0

    def _make_room(self) -> None:
        for table in self._tables:
            newer = list(islice(table.items(), len(table) // 2, None))
            table.clear()
            table.update(newer)
        self._bytes //= 2

    def memoised(self, *opaque: int) -> Callable[[Callable[..., Value]], Callable[..., Value]]:
        """A decorator. The arguments at the `opaque` positions are told apart by identity.

        Comparing two functions would evaluate them, and might never end.
        """
        return lambda body: self._memoise(body, opaque)

    def _memoise(self, body: Callable[..., Value], opaque: Sequence[int]) -> Callable[..., Value]:
        table: dict[Any, Any] = {}
        self._tables.append(table)
        failed: dict[Any, Undecided] = {}
        overhead = ENTRY_BYTES + OPAQUE_BYTES * len(opaque)
        by_value = [index for index in range(body.__code__.co_argcount) if index not in opaque]
        outermost: tuple[Value, ...] = ()
        depth = 0

        def call(*arguments: Value) -> Value:
            key = _key(arguments, opaque) if opaque else arguments
            value = table.get(key, _MISSING)
            if value is not _MISSING:
                return value[0] if opaque else value
            if not depth:
                return begin(key, arguments)
            if failed and key in failed:
                raise failed[key].with_traceback(None)
            if depth >= STRETCH and _recurs(arguments, outermost, opaque):
                raise _TooDeep(table, key, arguments)
            return compute(key, arguments)

        def compute(key: Any, arguments: tuple[Value, ...]) -> Value:
            nonlocal depth
            level = depth
            try:
                depth = level + 1
                value = body(*arguments)
            finally:
                depth = level
            self._bytes += overhead + (0 if opaque and callable(value) else _size(value))
            for index in by_value:
                self._bytes += _size(arguments[index])
            if self._bytes > MAX_BYTES:
                self._make_room()
            table[key] = (value, arguments) if opaque else value
            return value

        def begin(key: Any, arguments: tuple[Value, ...]) -> Value:
            nonlocal outermost, depth
            if opaque and len(table) > FEW_ENTRIES and not _recurs(arguments, outermost, opaque):
                self._bytes = max(0, self._bytes - overhead * len(table))
                table.clear()
            outermost = arguments
            try:
                return compute(key, arguments)
            except _TooDeep as deep:
                if deep.table is not table:
                    raise
                waiting = dict([(key, arguments), deep.call])
            finally:
                depth = 0
            try:
                return resume(waiting)
            finally:
                depth = 0
                failed.clear()

        def resume(waiting: dict[Any, tuple[Value, ...]]) -> Value:
            while True:
                key, arguments = waiting.popitem()
                try:
                    value = compute(key, arguments)
                    if not waiting:
                        return value
                except _TooDeep as deep:
                    if deep.table is not table:
                        raise
                    waiting[key] = arguments
                    if deep.call[0] in waiting or len(waiting) > MAX_PUT_OFF:
                        raise Undecided("a recursion does not seem to end") from None
                    waiting.update([deep.call])
                except Undecided as error:
                    if not waiting:
                        raise
                    # Its caller may have a value all the same, as `unknown ∨ True` has.
                    failed[key] = error

        return call


def _key(arguments: tuple[Value, ...], opaque: Sequence[int]) -> tuple[Any, ...]:
    key = list(arguments)
    for index in opaque:
        if type(key[index]) not in _BY_VALUE:
            key[index] = (id(key[index]),)
    return tuple(key)


def _recurs(arguments: Sequence[Value], outermost: Sequence[Value], opaque: Sequence[int]) -> bool:
    """Whether a fresh start would come to this call again, and not to one with a new closure."""
    return all(arguments[i] is outermost[i] or type(arguments[i]) in _BY_VALUE for i in opaque)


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
