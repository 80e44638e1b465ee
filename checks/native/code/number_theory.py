"""Routines of elementary number theory on natural numbers below 2⁶³."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from math import gcd as python_gcd
from math import isqrt

from . import words as w
from .ir import MAX_WORD, WORD, Builder, Flag, Reg, Word

LARGEST_TRIAL = 1 << 17
"""Beyond this divisor, Python's own factoring is quicker than trial division."""

_TABLE_END = 2048
"""Primes below this are tried from a table, which settles every number up to four million."""
_WITNESSES = (2, 7, 61)
"""Miller-Rabin with these bases is exact below 4,759,123,141 (Jaeschke, 1993)."""
_MORE_WITNESSES = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37)
"""And with these, below 2⁶⁴ (Sorenson and Webster, 2017)."""


def gcd(b: Builder, x: Word, y: Word) -> Word:
    x, y = w.absolute(b, x), w.absolute(b, y)
    if x == 1 or y == 1:
        return 1
    if not isinstance(x, Reg) and not isinstance(y, Reg):
        return python_gcd(x, y)
    return w.within(b.helper(_gcd, x, y), 0, max(w.high(x), w.high(y)))


def _gcd(b: Builder, x: Reg, y: Reg) -> Word:
    first, second = b.cell(x), b.cell(y)
    with b.loop(cost=0) as done:
        dividend, divisor = b.get(first), b.get(second)
        b.jump_if(b.test("eq", divisor, 0), done)
        b.set(first, divisor)
        b.set(second, b.op("urem", dividend, divisor))
    b.spend(400)
    return b.get(first)


def lcm(b: Builder, x: Word, y: Word) -> Word:
    return w.multiply(b, w.divide(b, w.absolute(b, x), gcd(b, x, y)), w.absolute(b, y))


def square_root(b: Builder, x: Word) -> Word:
    """The floor of the square root, and 0 for a negative number."""
    x = w.maximum(b, w.word(x), 0)
    # Rounding moves the estimate by less than 1, and the two tests after it are exact.
    estimate = b.intrinsic("sqrt.f64", "double", b.convert("sitofp", x, "double"))
    root = b.convert("fptosi", estimate, WORD)
    root = b.op("sub", root, w.from_flag(b, b.test("ugt", b.op("mul", root, root), x)))
    above = b.op("add", root, 1)
    root = b.op("add", root, w.from_flag(b, b.test("ule", b.op("mul", above, above), x)))
    return w.within(root, 0, 1 << 32)


def exact_root(b: Builder, x: Word) -> tuple[Word, Flag]:
    """A number, and whether `x` is its square. The estimate is off by far less than a half."""
    estimate = b.intrinsic("sqrt.f64", "double", b.convert("sitofp", w.maximum(b, x, 0), "double"))
    root = b.convert("fptosi", b.pure("double", f"fadd double {estimate.name}, 0.5"), WORD)
    return w.within(root, 0, 1 << 32), b.test("eq", b.op("mul", root, root), x)


def is_prime(b: Builder, n: Word) -> Flag:
    return b.test("ne", b.helper(_is_prime, w.word(n)), 0)


def _is_prime(b: Builder, number: Reg) -> Word:
    n, answer = w.within(number, 0), b.cell(0)
    with b.block() as end:
        b.jump_if(b.test("slt", number, 2), end)
        b.jump_if(b.test("ne", b.helper(_small_factor, n), 0), end)
        with b.when(b.test("sge", n, _TABLE_END**2)):
            is_short = b.test("slt", n, 1 << 32)
            first = w.select(b, is_short, 0, len(_WITNESSES))
            stop = w.select(b, is_short, len(_WITNESSES), len(_WITNESSES + _MORE_WITNESSES))
            with w.counting(b, first, stop) as index:
                base = b.constant_table("witnesses", lambda: _WITNESSES + _MORE_WITNESSES, index)
                b.jump_unless(_is_strong_probable_prime(b, n, w.within(base, 0)), end)
        b.set(answer, 1)
    return b.get(answer)


def _is_strong_probable_prime(b: Builder, n: Word, base: Word) -> Flag:
    last = b.op("sub", n, 1, 0)
    twos = w.lowest_bit(b, last)
    start = power_modulo(b, base, w.shift_right(b, last, twos), n)
    current, passed = b.cell(start), b.cell(w.equal(b, start, 1))
    with w.counting(b, 0, twos):
        value = b.get(current, 0)
        b.set(passed, w.disjoin(b, b.get(passed), w.equal(b, value, last)))
        b.set(current, w.multiply_modulo(b, value, value, n))
    return b.get(passed)


def power_modulo(b: Builder, base: Word, exponent: Word, modulus: Word) -> Word:
    """`base ^ exponent % modulus`, for a positive modulus."""
    base, one = w.within(w.modulo(b, base, modulus), 0), w.modulo(b, 1, modulus)
    return w.repeated_squaring(
        b, base, w.word(exponent), one, lambda x, y: w.multiply_modulo(b, x, y, modulus)
    )


def fibonacci_modulo(b: Builder, n: Word, modulus: Word) -> Word:
    """For a positive modulus. Each bit of `n`, from the highest, doubles the index of a pair."""
    this, following = b.cell(0), b.cell(w.modulo(b, 1, modulus))
    length = w.bit_length(b, n)

    def times(x: Word, y: Word) -> Word:
        return w.multiply_modulo(b, x, y, modulus)

    def plus(x: Word, y: Word) -> Word:
        return w.within(w.modulo(b, w.add(b, x, y), modulus), 0)

    with w.counting(b, 0, length) as step:
        x, y = b.get(this, 0), b.get(following, 0)
        even = times(x, plus(w.add(b, y, y), w.subtract(b, modulus, x)))
        odd = plus(times(x, x), times(y, y))
        is_set = w.has_bit(b, n, w.subtract(b, w.subtract(b, length, 1), step))
        b.set(this, w.select(b, is_set, odd, even))
        b.set(following, w.select(b, is_set, plus(even, odd), odd))
    return b.get(this, 0)


@cache
def _divisibility_tests() -> list[int]:
    """For each odd prime in turn: itself, its inverse modulo 2⁶⁴, and a limit.

    Multiplying by the inverse takes exactly the multiples of the prime to the limit or below.
    """
    odd = range(3, _TABLE_END, 2)
    primes = [p for p in odd if all(p % d for d in range(3, isqrt(p) + 1, 2))]
    return [word for p in primes for word in (p, pow(p, -1, 1 << 64), ((1 << 64) - 1) // p)]


def _small_factor(b: Builder, n: Reg) -> Word:
    """The least prime factor below `_TABLE_END`, other than `n` itself, or else 0."""
    factor, position = b.cell(0), b.cell(0)
    with b.block() as end:
        with b.when(w.negate(b, w.has_bit(b, n, 0))):
            b.set(factor, w.select(b, b.test("eq", n, 2), 0, 2))
            b.jump(end)
        root = square_root(b, n)
        with b.loop(cost=0):
            index = b.get(position)
            b.jump_if(b.test("eq", index, len(_divisibility_tests())), end)
            prime, inverse, limit = (
                b.constant_table("divisibility", _divisibility_tests, b.op("add", index, offset))
                for offset in range(3)
            )
            b.jump_if(b.test("ugt", prime, root), end)
            with b.when(b.test("ule", b.op("mul", n, inverse), limit)):
                b.set(factor, prime)
                b.jump(end)
            b.set(position, b.op("add", index, 3))
    # Some twelve lines for each prime that was tried, of which the table has three words.
    b.spend(b.op("add", b.op("shl", b.get(position), 2), 120))
    return b.get(factor)


def least_factor(b: Builder, n: Word) -> Word:
    """The least prime factor of `n`, which is not 1."""
    return w.within(b.helper(_least_factor, w.word(n)), 2)


def _least_factor(b: Builder, n: Reg) -> Word:
    factor = b.cell(b.helper(_small_factor, n))
    with b.block() as found:
        b.jump_if(b.test("ne", b.get(factor), 0), found)
        b.set(factor, n)
        b.jump_if(b.test("slt", n, _TABLE_END**2), found)
        b.jump_if(is_prime(b, n), found)
        b.set(factor, _TABLE_END + 1)
        with b.loop():
            trial = b.get(factor, 1)
            b.require(b.test("slt", trial, LARGEST_TRIAL))
            b.jump_if(w.divides(b, trial, w.within(n, 0)), found)
            b.set(factor, b.op("add", trial, 2))
    return b.get(factor)


@contextmanager
def each_prime_power(b: Builder, n: Word) -> Iterator[tuple[Word, Word]]:
    """Runs its body for each prime factor and its exponent, in order. 0 has none."""
    rest = b.cell(w.word(n))
    with b.loop() as done:
        remaining = b.get(rest, 0)
        b.jump_if(b.test("sle", remaining, 1), done)
        prime = least_factor(b, remaining)
        exponent, remaining = strip_factor(b, remaining, prime)
        b.set(rest, remaining)
        yield prime, exponent


def strip_factor(b: Builder, n: Word, factor: Word) -> tuple[Word, Word]:
    """How often a factor divides `n`, and what is left. Never, if `n` is 0 or it is below 2."""
    rest, times = b.cell(w.word(n)), b.cell(0)
    with b.when(w.conjoin(b, w.less(b, 1, factor), w.less(b, 0, n))), b.loop() as done:
        remaining, divisor = b.get(rest, 0), w.within(factor, 2)
        b.jump_unless(w.divides(b, divisor, remaining), done)
        b.set(rest, w.divide(b, remaining, divisor))
        b.set(times, b.op("add", b.get(times), 1))
    return b.get(times, 0, 63), b.get(rest, 0, MAX_WORD)


@contextmanager
def each_digit(b: Builder, base: Word, n: Word) -> Iterator[Word]:
    """Runs its body for each digit, lowest first. Only bases from 2 on are handled."""
    b.require(w.less(b, 1, base))
    rest, base = b.cell(w.word(n)), w.within(base, 2)
    with b.loop() as done:
        remaining = b.get(rest, 0)
        b.jump_if(b.test("sle", remaining, 0), done)
        b.set(rest, w.divide(b, remaining, base))
        yield w.modulo(b, remaining, base)
