"""`ℝ≥0∞` and `EReal`. A finite value is a real number, and an infinite one is an `End`."""

from __future__ import annotations

from collections.abc import Iterable
from enum import Enum
from fractions import Fraction
from random import Random

from ..analysis._exact import sign
from ..analysis.reals import NNREAL, REAL
from ..base import LeanType
from ..classes import coercion, instance, rule
from ..core.types.algebra import Algebraic, Ordered
from ..registry import alias, define, internal
from ..traits import Equality, Size, Traits, declare_type
from ..values import Unsupported, Value


class End(Enum):
    BOTTOM = -1
    TOP = 1


TOP, BOTTOM = End.TOP, End.BOTTOM
ZERO, ONE = Fraction(0), Fraction(1)

_INFINITE_SHARE = 0.15
"""The share of samples that are infinite. Most slips about these types are a forgotten `≠ ∞`."""


def _sign(a: Value) -> int:
    return a.value if isinstance(a, End) else sign(a)


class _Extended(Ordered, Algebraic):
    reals: LeanType
    ends: tuple[End, ...]

    @property
    def infinite(self) -> bool:
        return True

    def tier(self, size: int) -> Iterable[Value]:
        yield from self.reals.tier(size)
        yield from self.ends if size == 1 else ()

    def sample(self, random: Random, size: int) -> Value:
        if random.random() < _INFINITE_SHARE:
            return random.choice(self.ends)
        return self.reals.sample(random, size)

    def shrink(self, value: Value) -> Iterable[Value]:
        return () if isinstance(value, End) else self.reals.shrink(value)

    def show(self, value: Value) -> str:
        return "⊤" if value is TOP else "⊥" if value is BOTTOM else REAL.show(value)

    def of_nat(self, n: int) -> Value:
        return Fraction(n)

    def cast(self, value: Value, source_type: LeanType) -> Value:
        if source_type.head == "WithTop":
            return TOP if value is None else REAL.cast(value[0], source_type.args[0])
        return value if isinstance(value, End) else REAL.cast(value, source_type)

    def top(self) -> Value:
        return TOP

    def le(self, a: Value, b: Value) -> bool:
        if isinstance(a, End) or isinstance(b, End):
            return a is BOTTOM or b is TOP
        return a <= b

    def lt(self, a: Value, b: Value) -> bool:
        return not self.le(b, a)

    def add(self, a: Value, b: Value) -> Value:
        if isinstance(a, End) or isinstance(b, End):
            return BOTTOM if a is BOTTOM or b is BOTTOM else TOP
        return a + b

    def mul(self, a: Value, b: Value) -> Value:
        if isinstance(a, End) or isinstance(b, End):
            direction = _sign(a) * _sign(b)
            return End(direction) if direction else ZERO
        return a * b


class ENNRealType(_Extended):
    head = "ENNReal"
    reals, ends = NNREAL, (TOP,)

    def bot(self) -> Value:
        return ZERO

    def default(self) -> Value:
        return ZERO

    def sub(self, a: Value, b: Value) -> Value:
        return ZERO if b is TOP else TOP if a is TOP else NNREAL.sub(a, b)

    def inv(self, a: Value) -> Value:
        return ZERO if a is TOP else TOP if a == 0 else REAL.inv(a)

    def pow(self, base: Value, exponent: Value, exponent_type: LeanType) -> Value:
        direction = _sign(REAL.cast(exponent, exponent_type))
        if direction == 0:
            return ONE
        if base is TOP or base == 0:
            return base if direction > 0 else self.inv(base)
        return REAL.pow(base, exponent, exponent_type)

    def __str__(self) -> str:
        return "ℝ≥0∞"


class ERealType(_Extended):
    head = "EReal"
    reals, ends = REAL, (TOP, BOTTOM)

    def bot(self) -> Value:
        return BOTTOM

    def neg(self, a: Value) -> Value:
        return End(-a.value) if isinstance(a, End) else -a

    def inv(self, a: Value) -> Value:
        return ZERO if isinstance(a, End) else REAL.inv(a)

    def abs(self, a: Value) -> Value:
        raise Unsupported("`|x|` on EReal")


ENNREAL, EREAL = ENNRealType(), ERealType()

_TRAITS = Traits(Size.INFINITE, inhabited=True, equality=Equality.INEXACT, degenerate=(0, "0"))
declare_type("ENNReal", ENNREAL, traits=_TRAITS)
declare_type("EReal", EREAL, traits=_TRAITS)

_BOTH = "CompleteLinearOrder DenselyOrdered CharZero ZeroLEOneClass DivInvMonoid"
instance(
    "ENNReal",
    f"""{_BOTH} CommSemiring Sub OrderedSub InvolutiveInv CanonicallyOrderedAdd IsOrderedRing
    NoZeroDivisors OfScientific""",
)
instance(
    "EReal", f"{_BOTH} AddCommMonoidWithOne CommMonoidWithZero SubNegMonoid IsOrderedAddMonoid"
)
rule("Pow ENNReal Real")
rule("Algebra NNReal ENNReal")
coercion("NNReal", "ENNReal")
coercion("WithTop Nat", "ENNReal")
coercion("Real", "EReal")
coercion("ENNReal", "EReal")


@define("protected ENNReal.toReal (a : ENNReal) : ℝ")
@define("protected ENNReal.toNNReal (a : ENNReal) : NNReal")
@define("EReal.toReal (a : EReal) : ℝ")
def to_real(a: Value) -> Value:
    return ZERO if isinstance(a, End) else a


@define("protected ENNReal.ofReal (a : ℝ) : ENNReal", undecidable=True)
@define("EReal.toENNReal (a : EReal) : ENNReal", undecidable=True)
def positive_part(a: Value) -> Value:
    return EREAL.max(a, ZERO)


define("protected EReal.abs (a : EReal) : ENNReal", undecidable=True)(
    lambda a: TOP if isinstance(a, End) else abs(a)
)
alias("ENNReal.ofNNReal (r : NNReal) : ENNReal", "(r : ENNReal)")
alias("Real.toEReal (r : ℝ) : EReal", "(r : EReal)")
alias("ENNReal.toEReal (r : ENNReal) : EReal", "(r : EReal)")
alias("ENat.toENNReal (n : ENat) : ENNReal", "(n : ENNReal)")
alias("ENNReal.rpow (x : ENNReal) (y : ℝ) : ENNReal", "x ^ y")
alias("ENNReal.infinity : ENNReal", "⊤")
internal("ENNReal.infinity")
