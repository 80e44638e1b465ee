"""The divisors of a natural number, from its factorisation."""

from __future__ import annotations

from ..code import memory, number_theory
from ..code import words as w
from ..code.ir import Builder, Flag, Reg, Word
from .base import Type
from .streams import Array, Interval, Stream, Visit


def divisors(element: Type, n: Word) -> Stream:
    """In no particular order. 0 has none."""
    b = element.b

    def contains(d: Word) -> Flag:
        return w.conjoin(b, w.less(b, 0, n), w.divides(b, d, n))

    return Stream(element, lambda visit: _listed(element, n).each(visit), contains=contains)


def possible_divisors(interval: Interval, n: Word) -> Stream:
    """Some numbers of an interval, among them all that divide `n`: whichever way is quicker."""
    b = interval.b

    def each(visit: Visit) -> None:
        root = number_theory.square_root(b, n)
        long = w.less(b, w.add(b, w.shift_right(b, root, 2), 24), interval.count)
        easy = w.conjoin(b, w.less(b, 0, n), w.less(b, root, number_theory.LARGEST_TRIAL))
        factored = w.conjoin(b, long, easy)
        rows, count = b.cell(0), b.cell(interval.count)
        with b.when(factored):
            listed = _listed(interval.element, n)
            b.set(rows, listed.rows)
            b.set(count, listed.count)
        listed = Array(interval.element, b.get(rows), b.get(count))
        with w.counting(b, 0, listed.count) as index:
            number = interval.element.choose(
                factored, lambda: listed.at(index), lambda: interval.at(index)
            )
            with b.when(interval(number)):
                visit(number)

    return Stream(interval.element, each)


def _listed(element: Type, n: Word) -> Array:
    b = element.b
    header = b.helper(_divisors, w.word(n))
    b.allocations += 1
    return Array(element, b.load(header, 0), w.within(b.load(header, 1), 0))


def _divisors(b: Builder, n: Reg) -> Word:
    """The address of two words: the address of the divisors, and their number."""
    header, found = memory.allocate(b, 2), memory.Rows(b, 1, 64)
    with b.when(w.less(b, 0, n)):
        found.add([1])
    with number_theory.each_prime_power(b, n) as (prime, exponent):
        # Each new divisor is the prime times the one that stands a block's length before it.
        block = found.done()[1]
        with w.counting(b, 0, b.op("mul", block, exponent)) as index:
            found.add([b.op("mul", b.load(found.done()[0], index), prime)])
    memory.store_row(b, header, 0, found.done())
    return header
