"""The arena, which holds lists and sets while a kernel runs, and the table of remembered calls.

A row is a sequence of parts, each a word or a vector of two words.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import accumulate

from . import words as w
from .ir import LANES, WORD, Builder, Flag, NotLowered, Reg, Slot, Word, type_of, typed
from .tags import PLACING, lasting_tag

ARENA_WORDS = 1 << 24
"""128 MB, of which only the pages that are used are mapped."""
MEMO_ENTRIES = 1 << 18
"""16 MB. A new entry takes the place of an old one, so the table never fills."""
ENTRY_WORDS = 8
"""An entry of the memo table is a tag, a key and a result, and fills one cache line."""
MISS_TICKS = 40
"""A look into a large table misses the nearest cache, and takes as long as so many lines."""

_MIXER = -0x61C8864680B583EB


def row_words(parts: Sequence[str]) -> int:
    return sum(2 if part == LANES else 1 for part in parts)


def _offsets(parts: Sequence[str]) -> Iterator[int]:
    return accumulate((row_words([part]) for part in parts), initial=0)


def load_row(b: Builder, base: Word | None, start: Word, parts: Sequence[str]) -> list[Reg]:
    places = zip(_offsets(parts), parts, strict=False)
    return [b.load(base, b.op("add", start, offset), part) for offset, part in places]


def store_row(b: Builder, base: Word | None, start: Word, row: Sequence[Word]) -> None:
    for offset, part in zip(_offsets([type_of(part) for part in row]), row, strict=False):
        b.store(base, b.op("add", start, offset), part)


def allocate(b: Builder, count: Word, each: int = 1) -> Reg:
    """The address of `count * each` fresh words."""
    if b.in_lanes:
        raise NotLowered("an allocation within lanes")
    b.allocations += 1
    b.require(b.test("ule", count, ARENA_WORDS))
    start = b.load(None, Slot.ARENA_TOP)
    end = b.op("add", start, b.op("mul", count, 8 * each))
    b.require(b.test("ule", end, b.load(None, Slot.ARENA_END)))
    b.store(None, Slot.ARENA_TOP, end)
    return start


@contextmanager
def scratch(b: Builder) -> Iterator[None]:
    """Frees what its body allocates. No value that refers to the arena may leave it."""
    before = b.allocations
    top: Word = b.load(None, Slot.ARENA_TOP)
    yield
    if b.allocations != before:
        for loop, end in b.kept:
            if loop in b.loops:
                top = b.intrinsic("umax.i64", WORD, top, b.get(end))
        b.store(None, Slot.ARENA_TOP, top)


def _bulk(b: Builder, name: str, target: Word, operand: Reg, words: Word) -> None:
    b.declare(f"declare void @llvm.{name}(ptr, {operand.type}, i64, i1)")
    start, size = b.convert("inttoptr", target, "ptr"), b.op("mul", words, 8)
    b.line(f"call void @llvm.{name}({typed(start)}, {typed(operand)}, {typed(size)}, i1 false)")
    b.spend(words)


def copy(b: Builder, target: Word, source: Word, words: Word) -> None:
    _bulk(b, "memcpy.p0.p0.i64", target, b.convert("inttoptr", source, "ptr"), words)


def zeroed(b: Builder, words: Word) -> Reg:
    start = allocate(b, words)
    _bulk(b, "memset.p0.i64", start, Reg("0", "i8"), words)
    return start


def _regrown(b: Builder, start: Reg, words: Reg) -> Word:
    larger = allocate(b, words, 2)
    copy(b, larger, start, words)
    return larger


class Rows:
    """Rows of one width, added one at a time."""

    def __init__(self, b: Builder, width: int, capacity: Word | None) -> None:
        self._b, self._width = b, width
        room = 16 if capacity is None else w.maximum(b, capacity, 1)
        self._start, self._room = b.cell(allocate(b, room, width)), b.cell(room)
        self._count = b.cell(0)

    def add(self, row: Sequence[Word]) -> None:
        b = self._b
        count, room = b.get(self._count), b.get(self._room)
        with b.when(b.test("uge", count, room)):
            words = b.op("mul", room, self._width)
            b.set(self._start, b.helper(_regrown, b.get(self._start), words))
            b.set(self._room, b.op("mul", room, 2))
        store_row(b, b.get(self._start), b.op("mul", count, self._width), row)
        b.set(self._count, b.op("add", count, 1))

    def done(self) -> tuple[Reg, Reg]:
        """The address of the rows, and their number."""
        return self._b.get(self._start), self._b.get(self._count, 0)


def _as_words(b: Builder, row: Sequence[Word]) -> list[Word]:
    found: list[Word] = []
    for part in row:
        if type_of(part) == LANES:
            pair = typed(b.convert("bitcast", part, "<2 x i64>"))
            found += [b.pure(WORD, f"extractelement {pair}, i32 {half}") for half in (0, 1)]
        else:
            found.append(part)
    return found


def _hash(b: Builder, key: Sequence[Word]) -> Word:
    mixed: Word = 0
    for part in key:
        product = b.op("mul", b.op("xor", mixed, part), _MIXER)
        mixed = b.op("xor", product, b.op("lshr", product, 32))
    return mixed


def _matches(b: Builder, base: Word, start: Word, key: Sequence[Word]) -> Flag:
    same: Flag = True
    for stored, part in zip(load_row(b, base, start, [WORD] * len(key)), key, strict=True):
        same = w.conjoin(b, same, b.test("eq", stored, part))
    return same


# An index finds rows by their contents. Its first word is a mask, and then come that many slots
# and one more, each 0 or a row's number plus 1. It is never more than half full.


def _slot(b: Builder, index: Word, rows: Word, key: Sequence[Word]) -> Reg:
    """The slot that has this row, or else the empty one where it belongs."""
    mask, probe, slot = b.load(index, 0), b.cell(_hash(b, key)), b.cell(0)
    with b.loop() as done:
        position = b.op("add", b.op("and", b.get(probe), mask), 1)
        b.set(slot, position)
        entry = b.load(index, position)
        b.jump_if(b.test("eq", entry, 0), done)
        b.jump_if(_matches(b, rows, b.op("mul", b.op("sub", entry, 1), len(key)), key), done)
        b.set(probe, position)
    return b.get(slot)


def index_rows(b: Builder, rows: Word, count: Word, width: int) -> tuple[Reg, Reg]:
    """Drops repeated rows in place. Gives the number that is left, and an index of them."""
    slots = w.bit(b, b.op("add", w.bit_length(b, count), 1))
    index = zeroed(b, b.op("add", slots, 1))
    b.store(index, 0, b.op("sub", slots, 1))
    kept = b.cell(0)
    with w.counting(b, 0, count) as number:
        key = load_row(b, rows, b.op("mul", number, width), [WORD] * width)
        slot = _slot(b, index, rows, key)
        with b.when(b.test("eq", b.load(index, slot), 0)):
            place = b.get(kept)
            store_row(b, rows, b.op("mul", place, width), key)
            b.store(index, slot, b.op("add", place, 1))
            b.set(kept, b.op("add", place, 1))
    return b.get(kept, 0), index


def find_row(b: Builder, index: Word, rows: Word, row: Sequence[Word]) -> Word:
    """The number of a row, or -1."""
    return b.op("sub", b.load(index, _slot(b, index, rows, _as_words(b, row))), 1, -1)


class Buckets:
    """Rows that are found by a key, which many may share.

    A row is its key, the address of the next row in its bucket, and then `size` words of its own.
    """

    @staticmethod
    def width(size: int) -> int:
        return 2 + size

    def __init__(self, b: Builder, rows: Word, count: Word, size: int) -> None:
        self._b, self._size = b, size
        bits = b.op("add", w.bit_length(b, count), 1)
        self._shift = b.op("sub", 64, bits)
        self._heads = zeroed(b, w.bit(b, bits))
        with w.counting(b, 0, count) as number:
            row = b.op("add", rows, b.op("mul", number, 8 * self.width(size)))
            bucket = self._bucket(b.load(row, 0))
            b.store(row, 1, b.load(self._heads, bucket))
            b.store(self._heads, bucket, row)

    def _bucket(self, key: Word) -> Word:
        return self._b.op("lshr", self._b.op("mul", key, _MIXER), self._shift)

    @contextmanager
    def matches(self, key: Word) -> Iterator[list[Reg]]:
        """Runs its body with the words of each row that has this key."""
        b = self._b
        following = b.cell(b.load(self._heads, self._bucket(key)))
        b.spend(MISS_TICKS)
        with b.loop() as done:
            row = b.get(following)
            b.jump_if(b.test("eq", row, 0), done)
            b.set(following, b.load(row, 1))
            with b.when(b.test("eq", b.load(row, 0), key)):
                yield load_row(b, row, 2, [WORD] * self._size)


def sort_words(b: Builder, start: Reg, count: Reg) -> Word:
    """Shell sort, in place. For use with `Builder.helper`."""
    gap = b.cell(count)
    with b.loop() as sorted_:
        step = b.op("or", b.op("udiv", b.op("mul", b.get(gap), 5), 11), 1)
        with w.counting(b, step, count) as number:
            moving, hole = b.load(start, number), b.cell(number)
            with b.loop() as placed:
                before = b.op("sub", b.get(hole), step)
                b.jump_if(b.test("slt", before, 0), placed)
                other = b.load(start, before)
                b.jump_if(b.test("sle", other, moving), placed)
                b.store(start, b.get(hole), other)
                b.set(hole, before)
            b.store(start, b.get(hole), moving)
        b.jump_if(b.test("eq", step, 1), sorted_)
        b.set(gap, step)
    return 0


def fresh_tag(b: Builder) -> Reg:
    """A tag that no entry has yet, each time that this code runs."""
    epoch = b.op("add", b.load(None, Slot.EPOCH), PLACING + 1)
    b.store(None, Slot.EPOCH, epoch)
    return b.op("or", epoch, lasting_tag() & PLACING)


def fits_memo(key: Sequence[str], results: Sequence[str]) -> bool:
    return 1 + row_words(key) + row_words(results) <= ENTRY_WORDS


def remembered(
    b: Builder,
    tag: Word,
    key: Sequence[Word],
    results: Sequence[str],
    compute: Callable[[], Sequence[Word]],
) -> list[Reg]:
    """The row that `compute` gives, unless the memo table still has it under this tag and key."""
    label = [tag, *_as_words(b, key)]
    # Neighbouring keys get neighbouring entries, which are quick to reach and never collide.
    *first, last = b.op("and", tag, PLACING), *label[1:]
    place = b.op("add", _hash(b, [*first, b.op("lshr", last, 16)]), last)
    start = b.op("mul", b.op("and", place, MEMO_ENTRIES - 1), ENTRY_WORDS)
    table, after = b.load(None, Slot.MEMO), b.op("add", start, len(label))
    with b.when(w.negate(b, _matches(b, table, start, label))):
        store_row(b, table, start, [*label, *compute()])
    return load_row(b, table, after, results)
