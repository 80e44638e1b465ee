"""Truth values and the number types, each with its operations under the names of Lean's fields."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction

from ..code import lanes, number_theory
from ..code import words as w
from ..code.ir import LANES, WORD, Builder, Flag, NotLowered, Reg, Word, type_of
from .base import Type, Value, expect
from .streams import Indexed, Interval, Stream


class Scalar(Type):
    """A type whose values are one register, or one lane."""

    @property
    def parts(self) -> tuple[str, ...]:
        return (WORD,)

    def choose(self, flag: Flag, then: Callable[[], Value], other: Callable[[], Value]) -> Value:
        if self.b.in_lanes and isinstance(flag, Reg):
            return w.select(self.b, flag, self.for_lanes(then()), self.for_lanes(other()))
        return super().choose(flag, then, other)

    def for_lanes(self, value: Word) -> Word:
        return value


class BoolType(Scalar):
    """`Bool`, and `Prop` too."""

    @property
    def finite(self) -> bool:
        return True

    def pack(self, value: Flag) -> list[Word]:
        return [w.word(w.from_flag(self.b, value))]

    def unpack(self, parts: Iterator[Word]) -> Flag:
        return w.negate(self.b, w.equal(self.b, next(parts), 0))

    def equal(self, x: Flag, y: Flag) -> Flag:
        return w.negate(self.b, w.differ(self.b, x, y))

    def elements(self) -> Stream:
        return Indexed(self, 2, lambda index: w.equal(self.b, index, 1))


class Integers(Scalar):
    """What ℕ, ℤ and `Fin n` have in common."""

    def pack(self, value: Word) -> list[Word]:
        return [w.word(value)]

    def unpack(self, parts: Iterator[Word]) -> Word:
        return next(parts)

    def equal(self, x: Word, y: Word) -> Flag:
        return w.equal(self.b, x, y)

    def lt(self, x: Word, y: Word) -> Flag:
        return w.less(self.b, x, y)

    def le(self, x: Word, y: Word) -> Flag:
        return w.less_or_equal(self.b, x, y)

    def max(self, x: Word, y: Word) -> Word:
        return w.maximum(self.b, x, y)

    def min(self, x: Word, y: Word) -> Word:
        return w.minimum(self.b, x, y)

    def div(self, x: Word, y: Word) -> Word:
        return w.divide(self.b, x, y)

    def mod(self, x: Word, y: Word) -> Word:
        return w.modulo(self.b, x, y)


class _Unbounded(Integers):
    def numeral(self, value: int | Fraction) -> Word:
        return w.constant(self.b, expect(value, int))

    def of_integer(self, value: Word) -> Word:
        return value

    def add(self, x: Word, y: Word) -> Word:
        return w.add(self.b, x, y)

    def mul(self, x: Word, y: Word) -> Word:
        return w.multiply(self.b, x, y)

    def dvd(self, x: Word, y: Word) -> Flag:
        return w.divides(self.b, x, y)

    def pow(self, x: Word, exponent: Word) -> Word:
        return w.power(self.b, x, exponent)


class NatType(_Unbounded):
    def unpack(self, parts: Iterator[Word]) -> Word:
        return w.within(next(parts), 0)

    def sub(self, x: Word, y: Word) -> Word:
        return w.monus(self.b, x, y)

    def and_op(self, x: Word, y: Word) -> Word:
        return w.bitwise(self.b, "and", x, y)

    def or_op(self, x: Word, y: Word) -> Word:
        return w.bitwise(self.b, "or", x, y)

    def xor_op(self, x: Word, y: Word) -> Word:
        return w.bitwise(self.b, "xor", x, y)


class IntType(_Unbounded):
    def sub(self, x: Word, y: Word) -> Word:
        return w.subtract(self.b, x, y)

    def neg(self, x: Word) -> Word:
        return w.subtract(self.b, 0, x)

    def abs(self, x: Word) -> Word:
        return w.absolute(self.b, x)


class Residues(Integers):
    """Arithmetic modulo `size`, which is worked out again wherever it is needed."""

    @property
    def finite(self) -> bool:
        return True

    def __init__(self, b: Builder, size: Callable[[], Word]) -> None:
        super().__init__(b)
        self._size = size

    def size(self) -> Word:
        return w.word(self._size())

    def _modulus(self) -> Word:
        size = self.size()
        self.b.require(w.less(self.b, 0, size))
        return w.within(size, 1)

    def unpack(self, parts: Iterator[Word]) -> Word:
        return w.within(next(parts), 0)

    def elements(self) -> Stream:
        return Interval(self, 0, self.size())

    def numeral(self, value: int | Fraction) -> Word:
        return self.of_integer(w.constant(self.b, expect(value, int)))

    def of_integer(self, value: Word) -> Word:
        return w.modulo(self.b, value, self._modulus())

    def _wrapped(self, total: Word) -> Word:
        """Reduces a number that is below twice the modulus."""
        b, modulus = self.b, self._modulus()
        if type_of(total) == LANES:
            modulus = lanes.numbers(b, w.at_most(b, modulus, lanes.COUNT))
            reduced = b.intrinsic("umin.v16i8", LANES, total, b.op("sub", total, modulus))
            return w.within(reduced, 0, lanes.COUNT - 1)
        reduced = b.intrinsic("umin.i64", WORD, total, b.op("sub", total, modulus))
        return w.within(reduced, 0, w.high(modulus) - 1)

    def for_lanes(self, value: Word) -> Word:
        w.at_most(self.b, self.size(), lanes.COUNT)
        return w.within(value, 0, lanes.COUNT - 1)

    def add(self, x: Word, y: Word) -> Word:
        if LANES in (type_of(x), type_of(y)):
            x, y = self.for_lanes(x), self.for_lanes(y)
        return self._wrapped(w.add(self.b, x, y))

    def neg(self, x: Word) -> Word:
        return self._wrapped(w.subtract(self.b, self._modulus(), w.word(x)))

    def sub(self, x: Word, y: Word) -> Word:
        return self.add(x, self.neg(y))

    def mul(self, x: Word, y: Word) -> Word:
        return w.multiply_modulo(self.b, w.word(x), w.word(y), self._modulus())

    def pow(self, x: Word, exponent: Word) -> Word:
        return number_theory.power_modulo(self.b, x, exponent, self._modulus())


class FinType(Residues):
    def narrowed(self, limit: int) -> Word:
        """The size, which has to be within a limit for a packed form to hold the values."""
        return w.at_most(self.b, self.size(), limit)


class ZModType(Residues):
    """`ZMod 0` is ℤ, which is left to Python."""

    def size(self) -> Word:
        size = super().size()
        self.b.require(w.less(self.b, 0, size))
        return size

    def unpack(self, parts: Iterator[Word]) -> Word:
        self.size()
        return super().unpack(parts)

    def _unordered(self, x: Word, y: Word) -> Value:
        raise NotLowered("order or division on ZMod")

    lt = le = max = min = div = mod = _unordered


@dataclass(frozen=True)
class Ratio:
    """A fraction in lowest terms, with a positive denominator."""

    top: Word
    bottom: Word = 1


class RatType(Type):
    """ℚ."""

    @property
    def parts(self) -> tuple[str, ...]:
        return (WORD, WORD)

    def pack(self, value: Ratio) -> list[Word]:
        return [w.word(expect(value, Ratio).top), value.bottom]

    def unpack(self, parts: Iterator[Word]) -> Ratio:
        return Ratio(next(parts), w.within(next(parts), 1))

    def numeral(self, value: int | Fraction) -> Ratio:
        return Ratio(w.constant(self.b, value.numerator), w.constant(self.b, value.denominator))

    def of_integer(self, value: Word) -> Ratio:
        return Ratio(w.word(value))

    def equal(self, x: Ratio, y: Ratio) -> Flag:
        b = self.b
        return w.conjoin(b, w.equal(b, x.top, y.top), w.equal(b, x.bottom, y.bottom))

    def lt(self, x: Ratio, y: Ratio) -> Flag:
        b = self.b
        return w.less(b, w.multiply(b, x.top, y.bottom), w.multiply(b, y.top, x.bottom))

    def le(self, x: Ratio, y: Ratio) -> Flag:
        return w.negate(self.b, self.lt(y, x))

    def max(self, x: Ratio, y: Ratio) -> Ratio:
        return self.choose(self.lt(x, y), lambda: y, lambda: x)

    def min(self, x: Ratio, y: Ratio) -> Ratio:
        return self.choose(self.lt(x, y), lambda: x, lambda: y)

    def _cancelled(self, top: Word, bottom: Word) -> Ratio:
        b = self.b
        common = w.within(number_theory.gcd(b, top, bottom), 1)
        return Ratio(w.divide(b, top, common), w.within(w.divide(b, bottom, common), 1))

    def add(self, x: Ratio, y: Ratio) -> Ratio:
        b = self.b
        scales = self._cancelled(x.bottom, y.bottom)
        top = w.add(b, w.multiply(b, x.top, scales.bottom), w.multiply(b, y.top, scales.top))
        bottom = w.multiply(b, x.bottom, scales.bottom)
        return Ratio(top, bottom) if 1 in (x.bottom, y.bottom) else self._cancelled(top, bottom)

    def neg(self, x: Ratio) -> Ratio:
        return Ratio(w.subtract(self.b, 0, x.top), x.bottom)

    def abs(self, x: Ratio) -> Ratio:
        return Ratio(w.absolute(self.b, x.top), x.bottom)

    def sub(self, x: Ratio, y: Ratio) -> Ratio:
        return self.add(x, self.neg(y))

    def mul(self, x: Ratio, y: Ratio) -> Ratio:
        p, q = self._cancelled(x.top, y.bottom), self._cancelled(y.top, x.bottom)
        return Ratio(w.multiply(self.b, p.top, q.top), w.multiply(self.b, p.bottom, q.bottom))

    def inv(self, x: Ratio) -> Ratio:
        b = self.b
        top = w.select(b, w.less(b, x.top, 0), w.subtract(b, 0, x.bottom), x.bottom)
        top = w.select(b, w.equal(b, x.top, 0), 0, top)
        return Ratio(top, w.maximum(b, w.absolute(b, x.top), 1))

    def div(self, x: Ratio, y: Ratio) -> Ratio:
        return self.mul(x, self.inv(y))

    def pow(self, x: Ratio, exponent: Word) -> Ratio:
        b = self.b
        return Ratio(w.power(b, x.top, exponent), w.within(w.power(b, x.bottom, exponent), 1))

    def floor(self, x: Ratio) -> Word:
        return w.divide(self.b, x.top, x.bottom)


class RealType(RatType):
    """ℝ, for as long as its values are rational."""
