"""Works out a costly term once per run of a loop in which its value cannot change.

It is worked out when it is first reached, never before, so that no point of a function is asked
for needlessly.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable

from .code import words as w
from .code.ir import Builder, Loop, NotLowered, Reg, Slot, Word
from .values.base import Type, Value
from .values.data import TupleType
from .values.numbers import IntType, NatType, Ratio
from .values.streams import Array


class Hoisting:
    def __init__(self, b: Builder) -> None:
        self._b = b
        self._seen: dict[Hashable, tuple[Value, tuple[Loop, ...]]] = {}
        self._settled: tuple[Loop, ...] = ()

    def note(self, value: Value) -> None:
        """Records that a value exists here, and so cannot change in any loop that starts later."""
        self._seen.setdefault(_identity(value), (value, self._b.loops))

    def _level(self, value: Value) -> int:
        """How many of the open loops a value may change in."""
        loops = self._b.loops
        if value is None or isinstance(value, int):
            return 0
        _, known_in = self._seen.get(_identity(value), (value, loops))
        return sum(loop in known_in for loop in loops)

    def once(self, inputs: Iterable[Value], emit: Callable[[], Value]) -> Value:
        """The value that `emit` gives, which depends on these values alone."""
        b, settled = self._b, self._settled
        level = max([sum(loop in settled for loop in b.loops), *map(self._level, inputs)])
        if level >= len(b.loops):
            return emit()
        self._settled = b.loops
        try:
            kept = b.attempt(lambda: self._kept(b.loops[level], emit))
            return emit() if kept is None else kept
        finally:
            self._settled = settled

    def _kept(self, loop: Loop, emit: Callable[[], Value]) -> Value:
        b = self._b
        # This holds the top of the arena once the value is there, and until then 0.
        end = b.cell_before(loop, 0)
        with b.when(w.equal(b, b.get(end), 0)):
            value = emit()
            parts, rebuild = _taken_apart(value)
            cells = [b.cell(part) for part in parts]
            b.set(end, b.load(None, Slot.ARENA_TOP))
        if isinstance(value, Array):
            b.kept.append((loop, end))
        pairs = zip(cells, parts, strict=True)
        return rebuild(*(b.get(cell, w.low(part), w.high(part)) for cell, part in pairs))


def _identity(value: Value) -> Hashable:
    return value.name if isinstance(value, Reg) else id(value)


def _taken_apart(value: Value) -> tuple[list[Word], Callable[..., Value]]:
    if isinstance(value, int | Reg):
        return [value], lambda part: part
    if isinstance(value, Ratio):
        return [value.top, value.bottom], Ratio
    if isinstance(value, Array) and _is_closed(element := value.element):
        index = [] if value.index is None else [value.index]
        return [value.rows, value.count, *index], lambda *parts: Array(element, *parts)
    raise NotLowered("a value that cannot be kept")


def _is_closed(type: Type) -> bool:
    """Whether a type refers to no register."""
    if isinstance(type, TupleType):
        return all(map(_is_closed, type.fields))
    return isinstance(type, NatType | IntType)
