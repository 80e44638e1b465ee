"""The memory that a running kernel shares with Python."""

from __future__ import annotations

import ctypes
import mmap
from array import array
from collections.abc import Callable, Sequence
from typing import Any

from ...library.work import spend
from .code.ir import EXCHANGE_WORDS, TICKS, TICKS_PER_UNIT, Slot
from .code.memory import ARENA_WORDS, ENTRY_WORDS, MEMO_ENTRIES

_EXCHANGE = Slot.EXCHANGE.value
_MEMO = _EXCHANGE + EXCHANGE_WORDS
_ARENA = _MEMO + MEMO_ENTRIES * ENTRY_WORDS
_REQUEST, _TICKS = Slot.REQUEST.value, Slot.TICKS.value

CROSSING = 30
"""Units of work to pass values between Python and a kernel, either way."""


class DoesNotFit(Exception):
    """A Python value has no packed form, for its size or because it is not rational."""


class Workspace:
    """The shared words, the memo table and the arena. Pages are mapped as they are first used."""

    def __init__(self) -> None:
        size = 8 * (_ARENA + ARENA_WORDS)
        # A copy on write, so that a forked worker does not share it with its parent.
        self._memory = mmap.mmap(-1, size, access=mmap.ACCESS_COPY)
        self.address = ctypes.addressof(ctypes.c_char.from_buffer(self._memory))
        self.words = memoryview(self._memory).cast("q")
        self.arguments: Sequence[Any] = ()
        self.handlers: Sequence[Callable[[Workspace], None]] = ()
        self.on_poll: Callable[[Sequence[Any]], None] | None = None
        self._server = self._serve
        self.words[Slot.SERVER] = id(self._server)
        self.words[Slot.MEMO] = self.address + 8 * _MEMO
        self.words[Slot.ARENA_END] = self.address + size
        self.words[Slot.TICKS] = TICKS
        self.arena = self.address + 8 * _ARENA

    def _serve(self) -> None:
        """Called by the kernel. An exception ends the run, and comes out of the call to it."""
        self.pay()
        if request := self.words[_REQUEST]:
            self.handlers[request](self)
        elif self.on_poll:
            self.on_poll(self.arguments)

    def pay(self) -> None:
        """Spends what the kernel has counted since it last paid."""
        ticks, self.words[_TICKS] = TICKS - self.words[_TICKS], TICKS
        spend(CROSSING + ticks // TICKS_PER_UNIT)

    def read(self, count: int) -> list[int]:
        return self.words[_EXCHANGE : _EXCHANGE + count].tolist()

    def write(self, words: Sequence[int]) -> None:
        self.words[_EXCHANGE : _EXCHANGE + len(words)] = _packed(words)

    def stored(self, address: int, count: int) -> list[int]:
        start = (address - self.address) // 8
        return self.words[start : start + count].tolist()

    def keep(self, words: Sequence[int]) -> int:
        """Copies words into the arena, and gives their address."""
        address = self.words[Slot.ARENA_TOP]
        if address + 8 * len(words) > self.words[Slot.ARENA_END]:
            raise DoesNotFit
        start = (address - self.address) // 8
        self.words[start : start + len(words)] = _packed(words)
        self.words[Slot.ARENA_TOP] = address + 8 * len(words)
        return address


def _packed(words: Sequence[int]) -> Any:
    try:
        return array("q", words)
    except OverflowError:
        raise DoesNotFit from None


idle: list[Workspace] = []
"""Workspaces not in use. A kernel that runs while another waits for Python takes its own."""
