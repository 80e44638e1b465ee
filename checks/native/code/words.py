"""Exact arithmetic on signed 64-bit words, and logic on flags.

A result that does not fit ends the kernel. Constants are folded, and each register carries
bounds, so that most checks are left out. Memory safety never rests on those bounds.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from . import lanes
from .ir import (
    FLAG,
    LANE_FLAGS,
    LANES,
    MAX_WORD,
    MIN_WORD,
    WORD,
    Builder,
    Flag,
    NotLowered,
    Reg,
    Status,
    TooWide,
    Word,
    type_of,
    typed,
)

DIVISION_LINES = 25
"""A division by a number that is not known beforehand takes as long as so many other lines."""


def word(value: Any) -> Word:
    if type_of(value) != WORD:
        raise NotLowered("a value that is not one number")
    return value


def flag(value: Any) -> Flag:
    if type_of(value) not in (FLAG, LANE_FLAGS):
        raise NotLowered("a value that is not a truth value")
    return value


def _known(value: Any) -> int:
    type_of(value)
    return value


def low(x: Word) -> int:
    return x.low if isinstance(x, Reg) else _known(x)


def high(x: Word) -> int:
    return x.high if isinstance(x, Reg) else _known(x)


def within(x: Word, least: int = MIN_WORD, most: int = MAX_WORD) -> Word:
    """The same value, now known to lie within these bounds."""
    if isinstance(x, Reg):
        least, most = max(least, x.low), min(most, x.high)
        return Reg(x.name, x.type, min(least, most), most)
    return x


def constant(b: Builder, value: int) -> Word:
    if MIN_WORD <= value <= MAX_WORD:
        return value
    b.require(False)
    return 1


def at_most(b: Builder, size: Word, limit: int) -> Word:
    """A size that has to be within a limit for a packed form to hold it."""
    if low(word(size)) > limit or limit > b.width:
        raise TooWide(f"a type of more than {min(limit, b.width)} values")
    if isinstance(size, Reg):
        b.require(b.test("ule", size, limit), Status.TOO_WIDE)
    return within(size, 0, limit)


# Logic


def negate(b: Builder, x: Flag) -> Flag:
    if isinstance(x, Reg):
        return b.op("xor", flag(x), lanes.flags(b, True) if x.type == LANE_FLAGS else True)
    return not flag(x)


def _logic(b: Builder, name: str, x: Flag, y: Flag) -> Flag:
    if LANE_FLAGS in (type_of(flag(x)), type_of(flag(y))):
        x, y = lanes.flags(b, x), lanes.flags(b, y)
    return b.op(name, x, y)


def conjoin(b: Builder, x: Flag, y: Flag) -> Flag:
    if isinstance(x, bool):
        return flag(y) if x else False
    return conjoin(b, y, x) if isinstance(y, bool) else _logic(b, "and", x, y)


def disjoin(b: Builder, x: Flag, y: Flag) -> Flag:
    if isinstance(x, bool):
        return True if x else flag(y)
    return disjoin(b, y, x) if isinstance(y, bool) else _logic(b, "or", x, y)


def differ(b: Builder, x: Flag, y: Flag) -> Flag:
    if isinstance(x, bool):
        return negate(b, y) if x else flag(y)
    return differ(b, y, x) if isinstance(y, bool) else _logic(b, "xor", x, y)


def and_then(b: Builder, first: Flag, second: Callable[[], Flag]) -> Flag:
    """A conjunction whose second part runs only if the first holds."""
    if first is False:
        return False
    if first is True or b.in_lanes:
        return conjoin(b, first, second())
    result = b.cell(False)
    with b.when(flag(first)):
        b.set(result, flag(second()))
    return b.get(result)


def or_else(b: Builder, first: Flag, second: Callable[[], Flag]) -> Flag:
    return negate(b, and_then(b, negate(b, first), lambda: negate(b, second())))


def select(b: Builder, choice: Flag, x: Word, y: Word) -> Word:
    if isinstance(choice, bool):
        return x if choice else y
    types = {choice.type, type_of(x), type_of(y)}
    if types & {LANES, LANE_FLAGS}:
        spread = lanes.flags if type_of(x) in (FLAG, LANE_FLAGS) else lanes.numbers
        x, y = spread(b, x), spread(b, y)
    instruction = f"select {typed(choice)}, {typed(x)}, {typed(y)}"
    return b.pure(type_of(x), instruction, min(low(x), low(y)), max(high(x), high(y)))


def from_flag(b: Builder, x: Flag) -> Word:
    return select(b, flag(x), 1, 0)


# Order


def _compare(b: Builder, relation: str, x: Word, y: Word) -> Flag:
    if LANES in (type_of(x), type_of(y)):
        x, y = (side if type_of(side) == LANES else _saturated(b, side) for side in (x, y))
        return b.test(relation.replace("s", "u"), x, y)
    return b.test(relation, word(x), word(y))


def _saturated(b: Builder, x: Word) -> Word:
    """Lanes that compare with any others as the number does."""
    if low(word(x)) < 0:
        raise NotLowered("a negative number in a lane")
    return lanes.low_bytes(b, minimum(b, x, lanes.LARGEST + 1))


def equal(b: Builder, x: Word, y: Word) -> Flag:
    if type_of(x) == type_of(y) == WORD:
        if high(x) < low(y) or high(y) < low(x):
            return False
        if x == y:
            return True
    return _compare(b, "eq", x, y)


def less(b: Builder, x: Word, y: Word) -> Flag:
    if type_of(x) == type_of(y) == WORD and (high(x) < low(y) or high(y) <= low(x)):
        return high(x) < low(y)
    return _compare(b, "slt", x, y)


def less_or_equal(b: Builder, x: Word, y: Word) -> Flag:
    return negate(b, less(b, y, x))


def minimum(b: Builder, x: Word, y: Word) -> Word:
    return within(select(b, less(b, y, x), y, x), most=min(high(x), high(y)))


def maximum(b: Builder, x: Word, y: Word) -> Word:
    return within(select(b, less(b, x, y), y, x), least=max(low(x), low(y)))


# Arithmetic


def _checked(b: Builder, name: str, x: Word, y: Word, least: int, most: int) -> Word:
    if LANES in (type_of(x), type_of(y)):
        if least < 0 or most > lanes.LARGEST:
            raise NotLowered("a number too large for a lane")
        return b.op(name, lanes.numbers(b, x), lanes.numbers(b, y), least, most)
    if not isinstance(word(x), Reg) and not isinstance(word(y), Reg):
        return constant(b, least)
    if least >= MIN_WORD and most <= MAX_WORD:
        return b.op(name, x, word(y), least, most)
    pair = typed(b.intrinsic(f"s{name}.with.overflow.i64", "{i64, i1}", x, word(y)))
    b.require(negate(b, b.pure(FLAG, f"extractvalue {pair}, 1")))
    return within(b.pure(WORD, f"extractvalue {pair}, 0"), least, max(most, MIN_WORD))


def add(b: Builder, x: Word, y: Word) -> Word:
    if x == 0 or y == 0:
        return y if x == 0 else x
    return _checked(b, "add", x, y, low(x) + low(y), high(x) + high(y))


def subtract(b: Builder, x: Word, y: Word) -> Word:
    return x if y == 0 else _checked(b, "sub", x, y, low(x) - high(y), high(x) - low(y))


def monus(b: Builder, x: Word, y: Word) -> Word:
    """Subtraction that stops at zero."""
    return maximum(b, subtract(b, x, y), 0)


def multiply(b: Builder, x: Word, y: Word) -> Word:
    if x == 1 or y == 1:
        return y if x == 1 else x
    corners = [p * q for p in (low(x), high(x)) for q in (low(y), high(y))]
    product = _checked(b, "mul", x, y, min(corners), max(corners))
    return within(product, least=0) if x == y else product


def absolute(b: Builder, x: Word) -> Word:
    return x if low(word(x)) >= 0 else within(maximum(b, x, subtract(b, 0, x)), least=0)


def _unsigned(b: Builder, name: str, x: Word, y: Word) -> Reg:
    """`udiv` or `urem`, with 1 in place of a divisor of 0, which would trap."""
    b.surcharge(DIVISION_LINES if isinstance(y, Reg) else 0)
    divisor = b.intrinsic("umax.i64", WORD, y, 1) if isinstance(y, Reg) else y or 1
    return b.op(name, x, divisor, 0)


def divide(b: Builder, x: Word, y: Word) -> Word:
    """Euclidean division. Division by zero gives zero."""
    x, y = word(x), word(y)
    if y == 0 or y == 1:
        return x if y == 1 else 0
    if not isinstance(x, Reg) and not isinstance(y, Reg):
        return constant(b, x // y if y > 0 else -(x // -y))
    size = absolute(b, y)
    if low(x) >= 0:
        floor = within(_unsigned(b, "udiv", x, size), most=high(x) // max(low(size), 1))
    else:
        # For negative x, the floor of x / d is the complement of (complement of x) / d.
        sign = b.op("ashr", x, 63)
        floor = b.op("xor", _unsigned(b, "udiv", b.op("xor", x, sign), size), sign)
    signed = floor if low(y) >= 0 else select(b, less(b, y, 0), subtract(b, 0, floor), floor)
    return select(b, equal(b, y, 0), 0, signed)


def modulo(b: Builder, x: Word, y: Word) -> Word:
    """The Euclidean remainder. Modulo zero a number is itself."""
    x, y = word(x), word(y)
    if y == 0:
        return x
    if not isinstance(x, Reg) and not isinstance(y, Reg):
        return x % abs(y)
    size = absolute(b, y)
    if low(x) >= 0:
        rest = within(_unsigned(b, "urem", x, size), most=high(x))
    else:
        sign = b.op("ashr", x, 63)
        flipped = b.op("xor", _unsigned(b, "urem", b.op("xor", x, sign), size), sign)
        rest = b.op("add", flipped, b.op("and", size, sign))
    return select(b, equal(b, y, 0), x, within(rest, 0, max(high(size) - 1, 0)))


def divides(b: Builder, x: Word, y: Word) -> Flag:
    return equal(b, modulo(b, y, x), 0)


def multiply_modulo(b: Builder, x: Word, y: Word, modulus: Word) -> Word:
    """`x * y % modulus` for natural numbers and a positive modulus, whatever the product."""
    if low(x) >= 0 and low(y) >= 0 and high(x) * high(y) <= MAX_WORD:
        return modulo(b, multiply(b, x, y), modulus)
    return within(b.helper(_multiply_modulo, word(x), word(y), word(modulus)), 0)


def _multiply_modulo(b: Builder, x: Reg, y: Reg, modulus: Reg) -> Word:
    result = b.cell(0)
    with b.block() as end:
        with b.when(b.test("ult", b.op("or", x, y), 1 << 32)):
            b.set(result, _unsigned(b, "urem", b.op("mul", x, y), modulus))
            b.jump(end)
        # Shift and add: a 128-bit division would need a run-time library.
        rest, addend = b.cell(y), b.cell(_unsigned(b, "urem", x, modulus))

        def added(p: Word, q: Word) -> Word:
            total = b.op("add", p, q)
            return b.intrinsic("umin.i64", WORD, total, b.op("sub", total, modulus))

        with b.loop() as done:
            bits, step, total = b.get(rest), b.get(addend), b.get(result)
            b.jump_if(equal(b, bits, 0), done)
            b.set(result, select(b, has_bit(b, bits, 0), added(total, step), total))
            b.set(addend, added(step, step))
            b.set(rest, b.op("lshr", bits, 1))
    return b.get(result)


def repeated_squaring(
    b: Builder, base: Word, exponent: Word, one: Word, times: Callable[[Word, Word], Word]
) -> Word:
    """A power by the given product. No square is taken that the result does not need."""
    if not isinstance(exponent, Reg) and exponent <= 64:
        if exponent <= 1:
            return times(one, base) if exponent == 1 else one
        root = repeated_squaring(b, base, exponent // 2, one, times)
        square = times(root, root)
        return times(square, base) if exponent % 2 else square
    least = 0 if low(base) >= 0 else MIN_WORD
    result, square, rest = b.cell(one), b.cell(base), b.cell(exponent)
    with b.loop() as done:
        bits, factor = b.get(rest), b.get(square, least)
        with b.when(has_bit(b, bits, 0)):
            b.set(result, times(b.get(result, least), factor))
        b.jump_if(b.test("ule", bits, 1), done)
        b.set(square, times(factor, factor))
        b.set(rest, b.op("lshr", bits, 1))
    return b.get(result, least)


def power(b: Builder, base: Word, exponent: Word) -> Word:
    exponent = word(exponent)
    if base == 1:
        return 1
    if base == -1:
        return select(b, has_bit(b, exponent, 0), -1, 1)
    if base == 2:
        b.require(less(b, exponent, 63))
        return within(bit(b, exponent), 1)
    return repeated_squaring(b, word(base), exponent, 1, lambda x, y: multiply(b, x, y))


def choose(b: Builder, n: Word, k: Word) -> Word:
    total = b.cell(from_flag(b, less_or_equal(b, k, n)))
    with counting(b, 0, minimum(b, k, monus(b, n, k))) as index:
        product = multiply(b, b.get(total, 0), subtract(b, n, index))
        b.set(total, divide(b, product, add(b, index, 1)))
    return b.get(total, 0)


def factorial(b: Builder, n: Word) -> Word:
    total = b.cell(1)
    with counting(b, 0, n) as index:
        b.set(total, multiply(b, b.get(total, 1), add(b, index, 1)))
    return b.get(total, 1)


# Arithmetic on natural numbers that stops at the largest word, which stands for all larger ones


def _capped(b: Builder, unsigned: Word) -> Word:
    return within(b.intrinsic("umin.i64", WORD, unsigned, MAX_WORD), 0)


def capped_sum(b: Builder, x: Word, y: Word) -> Word:
    return add(b, x, y) if high(x) + high(y) <= MAX_WORD else _capped(b, b.op("add", x, y))


def capped_product(b: Builder, x: Word, y: Word) -> Word:
    if min(low(x), low(y)) >= 0 and high(x) * high(y) <= MAX_WORD:
        return multiply(b, x, y)
    pair = typed(b.intrinsic("smul.with.overflow.i64", "{i64, i1}", x, y))
    overflows, product = b.pure(FLAG, f"extractvalue {pair}, 1"), f"extractvalue {pair}, 0"
    return within(select(b, overflows, MAX_WORD, b.pure(WORD, product)), 0)


def capped_power(b: Builder, base: Word, exponent: Word) -> Word:
    if base == 2:
        return within(select(b, less(b, exponent, 63), bit(b, exponent), MAX_WORD), 1)
    return repeated_squaring(b, within(base, 0), exponent, 1, partial(capped_product, b))


def capped_factorial(b: Builder, n: Word) -> Word:
    def table() -> list[int]:
        return [min(math.factorial(k), MAX_WORD) for k in range(22)]

    return within(
        b.constant_table("capped_factorials", table, b.intrinsic("umin.i64", WORD, n, 21)), 1
    )


# Bits


def bitwise(b: Builder, name: str, x: Word, y: Word) -> Word:
    x, y = word(x), word(y)
    if not isinstance(x, Reg) and not isinstance(y, Reg):
        return {"and": x & y, "or": x | y, "xor": x ^ y}[name]
    if low(x) < 0 or low(y) < 0:
        return b.op(name, x, y)
    most = (1 << max(high(x), high(y)).bit_length()) - 1
    return b.op(name, x, y, 0, min(high(x), high(y)) if name == "and" else most)


def bit(b: Builder, index: Word) -> Word:
    """The word with one bit set. The index is taken modulo 64."""
    if not isinstance(word(index), Reg) and 0 <= low(index) < 63:
        return 1 << low(index)
    return b.op("shl", 1, b.op("and", index, 63))


def bits_below(b: Builder, count: Word) -> Word:
    """The mask of the lowest bits, up to 63 of them."""
    return b.op("sub", bit(b, count), 1, 0, (1 << min(max(high(count), 0), 63)) - 1)


def has_bit(b: Builder, mask: Word, index: Word) -> Flag:
    if type_of(index) == LANES:
        return lanes.has_bit(b, word(mask), index)
    return b.test("ne", b.op("and", word(mask), bit(b, index)), 0)


def count_bits(b: Builder, mask: Word) -> Word:
    most = high(mask).bit_length() if low(mask) >= 0 else 64
    return within(b.intrinsic("ctpop.i64", WORD, mask), 0, most)


def lowest_bit(b: Builder, mask: Word) -> Word:
    return within(b.intrinsic("cttz.i64", WORD, mask, False), 0, 64)


def bit_length(b: Builder, x: Word) -> Word:
    return b.op("sub", 64, b.intrinsic("ctlz.i64", WORD, x, False), 0, 64)


def shift_right(b: Builder, x: Word, places: Word) -> Word:
    places = b.intrinsic("umin.i64", WORD, word(places), 63)
    return b.op("ashr", word(x), places, min(low(x), 0), max(high(x), 0))


# Loops


@contextmanager
def counting(b: Builder, start: Word, stop: Word) -> Iterator[Word]:
    """Runs its body for each number from `start` up to but not including `stop`."""
    counter = b.cell(word(start))
    with b.loop() as done:
        index = b.get(counter)
        b.jump_unless(b.test("slt", index, word(stop)), done)
        yield within(index, low(start), max(high(stop) - 1, low(start)))
        b.set(counter, b.op("add", index, 1))


@contextmanager
def each_bit(b: Builder, mask: Word) -> Iterator[Word]:
    """Runs its body for the index of each set bit, lowest first."""
    rest = b.cell(word(mask))
    with b.loop() as done:
        bits = b.get(rest)
        b.jump_if(equal(b, bits, 0), done)
        yield within(lowest_bit(b, bits), 0, 63)
        b.set(rest, b.op("and", bits, b.op("sub", bits, 1)))
