"""Sixteen bytes side by side: a function on `Fin n` as a vector, for `n` up to 16.

The body of `fun i : Fin n => …` is run once, with all of `0, …, 15` for `i`. Applying a table is
then one byte shuffle, and a filter or a quantifier is one comparison. Lanes from `n` on hold
rubbish, which every reader masks off.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TypeVar

from .ir import (
    FLAG,
    LANE_FLAGS,
    LANES,
    WORD,
    Builder,
    Flag,
    NotLowered,
    Reg,
    Word,
    text,
    type_of,
    typed,
)

Result = TypeVar("Result")

COUNT = 16
LARGEST = 254
"""No lane holds 255, which in a comparison stands for every larger number."""
_EACH_BYTE = 0x0101010101010101


def literal(values: Iterable[int]) -> Reg:
    listed = list(values)
    return Reg(f"<{', '.join(f'i8 {v}' for v in listed)}>", LANES, min(listed), max(listed))


INDICES = literal(range(COUNT))


def side_by_side(b: Builder, emit: Callable[[], Result]) -> Result | None:
    """The result of `emit` run without branches, or None if it needs one."""
    if b.width != COUNT or b.in_lanes:
        return None
    b.in_lanes = True
    try:
        return b.attempt(emit)
    finally:
        b.in_lanes = False


def _spread(b: Builder, x: Word, type: str) -> Reg:
    first = b.pure(type, f"insertelement {type} poison, {typed(x)}, i32 0")
    return b.pure(type, f"shufflevector {typed(first)}, {type} poison, <16 x i32> zeroinitializer")


def low_bytes(b: Builder, x: Word) -> Reg:
    """The lowest byte of a word in every lane, or the lanes themselves."""
    if not isinstance(x, Reg):
        return literal([x & 255] * COUNT)
    if x.type == LANES:
        return x
    return Reg(_spread(b, b.convert("trunc", x, "i8"), LANES).name, LANES, x.low, x.high)


def numbers(b: Builder, x: Word) -> Reg:
    """A number in every lane. It must be known to fit."""
    least, most = (x.low, x.high) if isinstance(x, Reg) else (x, x)
    if type_of(x) != LANES and (type_of(x) != WORD or least < 0 or most > LARGEST):
        raise NotLowered("a number too large for a lane")
    return low_bytes(b, x)


def flags(b: Builder, x: Word) -> Reg:
    if isinstance(x, bool):
        return Reg(f"splat (i1 {text(x)})", LANE_FLAGS)
    if not isinstance(x, Reg) or x.type not in (FLAG, LANE_FLAGS):
        raise NotLowered("a value that is not a truth value")
    return x if x.type == LANE_FLAGS else _spread(b, x, LANE_FLAGS)


def to_mask(b: Builder, x: Flag) -> Reg:
    """Bit `i` is the flag in lane `i`."""
    packed = b.convert("bitcast", flags(b, x), "i16")
    return Reg(b.convert("zext", packed, WORD).name, WORD, 0, 0xFFFF)


def has_bit(b: Builder, mask: Word, index: Word) -> Reg:
    bits = b.convert("bitcast", b.convert("trunc", mask, "i16"), LANE_FLAGS)
    if text(index) == INDICES.name:
        return bits
    return b.test("ne", look_up(b, b.convert("sext", bits, LANES), index), low_bytes(b, 0))


def look_up(b: Builder, table: Reg, index: Word, most: int = COUNT - 1) -> Reg:
    """The entry at an index, or at each lane's index. No index can reach outside the table."""
    if type_of(index) == WORD:
        position = b.op("and", index, COUNT - 1)
        byte = b.pure("i8", f"extractelement {typed(table)}, {typed(position)}")
        return Reg(b.convert("zext", byte, WORD).name, WORD, 0, most)
    if not isinstance(index, Reg) or index.type != LANES:
        raise NotLowered("an index that is not a number")
    if index.name == INDICES.name:
        found = table
    elif table.name == INDICES.name:
        found = index
    elif b.has_byte_shuffle:
        found = b.intrinsic("x86.ssse3.pshuf.b.128", LANES, table, index)
    else:
        found = _portable_shuffle(b, table, index)
    return Reg(found.name, LANES, 0, most)


def _portable_shuffle(b: Builder, table: Reg, index: Reg) -> Reg:
    """Lane by lane, in the form that LLVM turns into the machine's own table instruction."""
    positions, found = b.op("and", index, low_bytes(b, COUNT - 1)), table
    for lane in range(COUNT):
        position = b.pure("i8", f"extractelement {typed(positions)}, i32 {lane}")
        byte = b.pure("i8", f"extractelement {typed(table)}, {typed(position)}")
        found = b.pure(LANES, f"insertelement {typed(found)}, {typed(byte)}, i32 {lane}")
    return found


def with_entry(b: Builder, table: Reg, index: Word, value: Word) -> Reg:
    here = b.test("eq", INDICES, low_bytes(b, index))
    return blend(b, here, low_bytes(b, value), table)


def blend(b: Builder, choice: Reg, x: Reg, y: Reg) -> Reg:
    return b.pure(LANES, f"select {typed(choice)}, {typed(x)}, {typed(y)}")


def below(b: Builder, size: Word) -> Reg:
    """Which lanes are in use."""
    return b.test("ult", INDICES, low_bytes(b, size))


def from_halves(b: Builder, first: Word, second: Word) -> Reg:
    pair = b.pure("<2 x i64>", f"insertelement <2 x i64> zeroinitializer, {typed(first)}, i32 0")
    pair = b.pure(pair.type, f"insertelement {typed(pair)}, {typed(second)}, i32 1")
    return b.convert("bitcast", pair, LANES)


def as_word(entries: Iterable[int]) -> int:
    """Up to eight bytes, the first lowest."""
    return int.from_bytes(bytes(entries), "little")


def _halves(b: Builder, mask: Word) -> tuple[Reg, Reg, Reg]:
    first = b.op("and", mask, 255)
    return first, b.op("and", b.op("lshr", mask, 8), 255), b.intrinsic("ctpop.i64", WORD, first)


def _ranks() -> list[int]:
    return [as_word((m % (1 << i)).bit_count() for i in range(8)) for m in range(256)]


def _positions() -> list[int]:
    return [as_word(i for i in range(8) if m >> i & 1) for m in range(256)]


def ranks(b: Builder, mask: Word) -> Reg:
    """Lane `i` counts the set bits below bit `i`."""
    first, second, count = _halves(b, mask)
    later = b.op("add", b.constant_table("ranks", _ranks, second), b.op("mul", count, _EACH_BYTE))
    return from_halves(b, b.constant_table("ranks", _ranks, first), later)


def positions(b: Builder, mask: Word) -> Reg:
    """Lane `j` is the index of set bit number `j`."""
    first, second, count = _halves(b, mask)
    later = b.op("add", b.constant_table("positions", _positions, second), 8 * _EACH_BYTE)
    both = from_halves(b, b.constant_table("positions", _positions, first), later)
    moved = b.op("add", INDICES, low_bytes(b, b.op("sub", 8, count)))
    return look_up(b, both, blend(b, below(b, count), INDICES, moved))


def inverse(b: Builder, table: Reg, size: Word) -> Reg:
    """The inverse of a permutation, without a loop, so that LLVM drops it where it is unused.

    The order of a permutation of at most 16 points divides 720720, so this is a power of it.
    """
    square, result = blend(b, below(b, size), table, INDICES), INDICES
    exponent = 720720 - 1
    while exponent:
        if exponent % 2:
            result = look_up(b, result, square)
        exponent //= 2
        square = look_up(b, square, square) if exponent else square
    return result
