"""ℕ, ℤ, ℚ and `Fin n`, with Lean's values for division by zero and the like."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from itertools import count
from math import gcd
from random import Random

from ...base import LeanType
from ...classes import coercion, instance, rule, small_type
from ...traits import Equality, Number, Size, System, Traits, declare_type, integers
from ...values import Undecided, Unsupported, Value, check_bits
from ...work import spend
from .algebra import Algebraic, Linear
from .sizes import Countable
from .tiers import Enumerated


def power(base: int, exponent: int) -> int:
    if -1 <= base <= 1:
        return base ** (exponent and 2 - exponent % 2)
    bits = (base.bit_length() - 1) * exponent
    check_bits(bits)
    spend(bits >> 7)
    return base**exponent


def shift_left(value: int, places: int) -> int:
    if value == 0:
        return 0
    check_bits(places + value.bit_length())
    return value << places


def euclidean_div(a: int, b: int) -> int:
    return a // b if b > 0 else -(a // -b) if b else 0


def euclidean_mod(a: int, b: int) -> int:
    return a % abs(b) if b else a


def show_integer(value: int) -> str:
    """`str` refuses a number of more than 4,300 digits."""
    return str(Decimal(int(value)))


class _Number(Countable, Linear, Algebraic):
    """An infinite type whose ring operations are Python's."""

    def default(self) -> Value:
        return self.of_nat(0)

    def add(self, a: Value, b: Value) -> Value:
        return a + b

    def sub(self, a: Value, b: Value) -> Value:
        return a - b

    def mul(self, a: Value, b: Value) -> Value:
        return a * b

    def scale(self, scalar: Value, value: Value, scalar_type: LeanType) -> Value:
        return self.cast(scalar, scalar_type) * value


class _Integer(_Number):
    def shrink(self, value: int) -> Iterable[int]:
        sign = -1 if value < 0 else 1
        if value < 0:
            yield -value
        step = abs(value)
        while step:
            yield value - sign * step
            step //= 2

    def show(self, value: int) -> str:
        return show_integer(value)

    def of_nat(self, n: int) -> int:
        return n

    def cast(self, value: Value, source_type: LeanType) -> int:
        if not isinstance(value, int):
            raise Unsupported(f"a cast from {source_type} to {self}")
        return value

    def mul(self, a: int, b: int) -> int:
        check_bits(a.bit_length() + b.bit_length())
        return a * b

    def div(self, a: int, b: int) -> int:
        return euclidean_div(a, b)

    def mod(self, a: int, b: int) -> int:
        return euclidean_mod(a, b)

    def dvd(self, a: int, b: int) -> bool:
        return euclidean_mod(b, a) == 0

    def pow(self, base: int, exponent: int, exponent_type: LeanType) -> int:
        return power(base, exponent)

    def shift_left(self, a: int, b: int) -> int:
        return shift_left(a, b) if b >= 0 else a >> -b

    def shift_right(self, a: int, b: int) -> int:
        return self.shift_left(a, -b)


class NatType(_Integer):
    head = "Nat"

    def tier(self, size: int) -> Iterable[int]:
        return (size,)

    def elements(self) -> Iterator[int]:
        return count()

    def sample(self, random: Random, size: int) -> int:
        return random.randint(0, size)

    def sub(self, a: int, b: int) -> int:
        return a - b if a > b else 0

    def bot(self) -> int:
        return 0

    def and_op(self, a: int, b: int) -> int:
        return a & b

    def or_op(self, a: int, b: int) -> int:
        return a | b

    def xor_op(self, a: int, b: int) -> int:
        return a ^ b

    def __str__(self) -> str:
        return "ℕ"


class IntType(_Integer):
    head = "Int"

    def tier(self, size: int) -> Iterable[int]:
        return (size, -size) if size else (0,)

    def sample(self, random: Random, size: int) -> int:
        return random.randint(-size, size)

    def neg(self, a: int) -> int:
        return -a

    def complement(self, a: int) -> int:
        return ~a

    def __str__(self) -> str:
        return "ℤ"


class RatType(_Number):
    head = "Rat"

    def tier(self, size: int) -> Iterable[Fraction]:
        """The size of `p/q` is `|p| + q - 1`."""
        if size == 0:
            yield Fraction(0)
        for denominator in range(1, size + 1):
            numerator = size + 1 - denominator
            if gcd(numerator, denominator) == 1:
                yield Fraction(numerator, denominator)
                yield Fraction(-numerator, denominator)

    def sample(self, random: Random, size: int) -> Fraction:
        denominator = random.randint(1, random.choice((1, 4, size + 1)))
        return Fraction(random.randint(-size, size), denominator)

    def shrink(self, value: Fraction) -> Iterable[Fraction]:
        if value.denominator > 1:
            yield Fraction(int(value))
        for numerator in INT.shrink(value.numerator):
            yield Fraction(numerator, value.denominator)
        for denominator in NAT.shrink(value.denominator - 1):
            yield Fraction(value.numerator, denominator + 1)

    def show(self, value: Fraction) -> str:
        top = show_integer(value.numerator)
        return top if value.denominator == 1 else f"{top}/{show_integer(value.denominator)}"

    def of_nat(self, n: int) -> Fraction:
        return Fraction(n)

    def cast(self, value: Value, source_type: LeanType) -> Fraction:
        return Fraction(value)

    def neg(self, a: Fraction) -> Fraction:
        return -a

    def inv(self, a: Fraction) -> Fraction:
        return 1 / a if a else a

    def div(self, a: Fraction, b: Fraction) -> Fraction:
        return a / b if b else b

    def mod(self, a: Fraction, b: Fraction) -> Fraction:
        """As in any field: division leaves no remainder."""
        return Fraction(0) if b else a

    def dvd(self, a: Fraction, b: Fraction) -> bool:
        return a != 0 or b == 0

    def pow(self, base: Fraction, exponent: int, exponent_type: LeanType) -> Fraction:
        spend(12)
        if exponent < 0:
            base, exponent = self.inv(base), -exponent
        if base.denominator == 1:
            return Fraction(power(base.numerator, exponent))
        check_bits((max(abs(base.numerator), base.denominator).bit_length() - 1) * exponent)
        return base**exponent

    def __str__(self) -> str:
        return "ℚ"


class Residues(Enumerated, Algebraic):
    """The numbers from 0 to `n - 1`, with arithmetic modulo `n`: `Fin n` and `ZMod n`."""

    def __init__(self, n: int) -> None:
        self.n = n
        self.args = (n,)

    def elements(self) -> Iterator[int]:
        return iter(range(self.n))

    def cardinality(self) -> int:
        return self.n

    def sample(self, random: Random, size: int) -> int:
        return self.of_nat(random.randrange(self.n or 1))

    def shrink(self, value: int) -> Iterable[int]:
        return NAT.shrink(value)

    def of_nat(self, n: int) -> int:
        if self.n == 0:
            raise Undecided(f"{self} has no values")
        return n % self.n

    def default(self) -> int:
        return self.of_nat(0)

    def add(self, a: int, b: int) -> int:
        return (a + b) % self.n

    def sub(self, a: int, b: int) -> int:
        return (a - b) % self.n

    def neg(self, a: int) -> int:
        return -a % self.n

    def mul(self, a: int, b: int) -> int:
        return a * b % self.n

    def pow(self, base: int, exponent: int, exponent_type: LeanType) -> int:
        return pow(self.inv(base) if exponent < 0 else base, abs(exponent), self.n)

    def dvd(self, a: int, b: int) -> bool:
        return b % gcd(a, self.n) == 0

    def unit_inverse(self, a: int) -> tuple[int] | None:
        return (pow(a, -1, self.n),) if gcd(a, self.n) == 1 else None


class _FinType(Linear, Residues):
    head = "Fin"

    def bot(self) -> int:
        return self.of_nat(0)

    def top(self) -> int:
        return self.of_nat(-1)

    def div(self, a: int, b: int) -> int:
        return euclidean_div(a, b)

    def mod(self, a: int, b: int) -> int:
        return euclidean_mod(a, b)

    def and_op(self, a: int, b: int) -> int:
        return a & b

    def or_op(self, a: int, b: int) -> int:
        return (a | b) % self.n

    def xor_op(self, a: int, b: int) -> int:
        return (a ^ b) % self.n

    def shift_left(self, a: int, b: int) -> int:
        return a * pow(2, b, self.n) % self.n

    def shift_right(self, a: int, b: int) -> int:
        return a >> b


NAT = NatType()
INT = IntType()
RAT = RatType()
FinType = lru_cache(maxsize=256)(_FinType)
"""`Fin n`. Instances are shared, so that each lists its values once."""

declare_type(
    "Nat",
    NAT,
    traits=Traits(
        Size.INFINITE,
        inhabited=True,
        equality=Equality.PLAIN,
        number=integers(least=0),
        degenerate=(0, "0"),
    ),
)
declare_type(
    "Int",
    INT,
    traits=Traits(
        Size.INFINITE,
        inhabited=True,
        equality=Equality.PLAIN,
        number=integers(),
        degenerate=(0, "0"),
    ),
)
declare_type(
    "Rat",
    RAT,
    traits=Traits(
        Size.INFINITE,
        inhabited=True,
        equality=Equality.PLAIN,
        number=Number(System.RATIONALS),
        degenerate=(0, "0"),
    ),
)
declare_type(
    "Fin (n : ℕ)",
    FinType,
    traits=Traits(Size.FINITE, equality=Equality.PLAIN, number=integers(least=0, modular=True)),
)

_NUMBER = "LinearOrder IsStrictOrderedRing IsDomain Archimedean Countable OrderedSub ExistsAddOfLE"
_INTEGER = """Div Mod CancelCommMonoidWithZero NormalizedGCDMonoid UniqueFactorizationMonoid
    LocallyFiniteOrder SuccOrder PredOrder ConditionallyCompleteLinearOrder"""
instance(
    "Nat",
    f"""{_NUMBER} {_INTEGER} CommSemiring LinearOrderedSemiring AddCancelCommMonoid Sub AndOp OrOp
    XorOp ConditionallyCompleteLinearOrderBot CanonicallyOrderedAdd WellFoundedLT IsOrderedMonoid
    LocallyFiniteOrderBot FloorSemiring""",
)
instance(
    "Int",
    f"""{_NUMBER} {_INTEGER} LinearOrderedCommRing EuclideanDomain Complement NoMinOrder FloorRing
    IsPrincipalIdealRing""",
)
instance("Rat", f"{_NUMBER} LinearOrderedField DenselyOrdered NoMinOrder FloorRing")

# `Fin n` is no `NatCast`, and so no ring: Lean does not cast a natural number to it unasked.
instance(
    "Fin n",
    """LinearOrder AddCommSemigroup CommSemigroup Distrib Sub Neg Div Mod AndOp OrOp XorOp Countable
    LocallyFiniteOrder LocallyFiniteOrderBot LocallyFiniteOrderTop WellFoundedLT WellFoundedGT""",
)
instance(
    "Fin n",
    "AddCommGroup CommMonoidWithZero NonUnitalRing Numerals BoundedOrder",
    when=lambda fin: fin.args[0] > 0,
)

for _operands in ("Nat Nat", "Int Nat", "Int Int", "(Fin n) (Fin m)"):
    rule(f"HShiftLeft {_operands}")
    rule(f"HShiftRight {_operands}")

coercion("Fin n", "Nat")

small_type(lambda: FinType(1), rank=1)
small_type(lambda: FinType(2), rank=2)
small_type(lambda: FinType(0), rank=3)
small_type(lambda: FinType(3), rank=4)
small_type(lambda: NAT, rank=10)
small_type(lambda: INT, rank=20, needing="Add Mul Neg LE LT Max Min")
small_type(lambda: RAT, rank=30, needing="Div Inv DenselyOrdered")
