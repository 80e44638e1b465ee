"""`ZMod n`, and the characteristic of a ring. Each value is a plain number."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import lru_cache
from math import gcd
from random import Random

from ..base import LeanType
from ..classes import computed_class, holds, instance, small_type
from ..core.types import INT, NAT
from ..core.types.algebra import Algebraic
from ..core.types.tiers import Enumerated
from ..registry import define, inline
from ..traits import Equality, Size, Traits, declare_type, integers
from ..values import Undecided, Value
from ..work import counted
from ._factoring import is_prime
from .primes import bezout


class _ZModType(Enumerated, Algebraic):
    """`ZMod n` for `n > 0`, with values from 0 to `n - 1`."""

    head = "ZMod"

    def __init__(self, n: int) -> None:
        self.n = n
        self.args = (n,)

    def elements(self) -> Iterator[int]:
        return iter(range(self.n))

    def cardinality(self) -> int:
        return self.n

    def sample(self, random: Random, size: int) -> int:
        return random.randrange(self.n)

    def shrink(self, value: int) -> Iterable[int]:
        return NAT.shrink(value)

    def default(self) -> int:
        return 0

    def of_nat(self, n: int) -> int:
        return n % self.n

    def cast(self, value: Value, source_type: LeanType) -> int:
        if isinstance(value, Fraction):
            return self.div(value.numerator % self.n, value.denominator % self.n)
        return value % self.n

    def add(self, a: int, b: int) -> int:
        return (a + b) % self.n

    def sub(self, a: int, b: int) -> int:
        return (a - b) % self.n

    def neg(self, a: int) -> int:
        return -a % self.n

    def mul(self, a: int, b: int) -> int:
        return a * b % self.n

    def inv(self, a: int) -> int:
        """Bézout's coefficient, which is the inverse where there is one."""
        return bezout(a, self.n)[0] % self.n

    def unit_inverse(self, a: int) -> tuple[int] | None:
        return (pow(a, -1, self.n),) if gcd(a, self.n) == 1 else None

    def mod(self, a: int, b: int) -> int:
        return self.sub(a, self.mul(self.div(a, b), b))

    def dvd(self, a: int, b: int) -> bool:
        return b % gcd(a, self.n) == 0

    def pow(self, base: int, exponent: int, exponent_type: LeanType) -> int:
        return pow(self.inv(base) if exponent < 0 else base, abs(exponent), self.n)


class _ZModZero(type(INT)):
    """`ZMod 0` is ℤ."""

    head = "ZMod"
    args = (0,)
    n = 0

    @property
    def traits(self) -> Traits:
        return INT.traits

    def inv(self, a: int) -> int:
        return (a > 0) - (a < 0)

    def __str__(self) -> str:
        return "ZMod 0"


@lru_cache(maxsize=256)
def ZModType(n: int) -> LeanType:  # noqa: N802 (it stands in for a class)
    return _ZModType(n) if n else _ZModZero()


declare_type(
    "ZMod (n : ℕ)",
    ZModType,
    traits=Traits(
        Size.UNLESS_ZERO,
        inhabited=True,
        equality=Equality.PLAIN,
        number=integers(modular=True, ordered=False),
    ),
)
instance("ZMod n", "CommRing Inv Countable IsPrincipalIdealRing")
instance("ZMod n", "Field", when=lambda ring: is_prime(ring.args[0]))
small_type(lambda: ZModType(2), rank=31, needing="NatCast")
small_type(lambda: ZModType(3), rank=32, needing="NatCast")
small_type(lambda: ZModType(4), rank=33, needing="NatCast")
small_type(lambda: ZModType(1), rank=34, needing="NatCast")

inline("ZMod.val {n : ℕ} (a : ZMod n) : ℕ", "abs({a})")
inline(
    "ZMod.unitOfCoprime {n : ℕ} (x : ℕ) (h : Nat.Coprime x n) : Units (ZMod n)",
    "({x} % {n} if {n} else {x})",
)


inline("ZMod.χ₄ (a : ZMod 4) : ℤ", "(0, 1, 0, -1)[{a}]")
inline("ZMod.χ₈ (a : ZMod 8) : ℤ", "(0, 1, 0, -1, 0, -1, 0, 1)[{a}]")
inline("ZMod.χ₈' (a : ZMod 8) : ℤ", "(0, 1, 0, 1, 0, -1, 0, -1)[{a}]")


@define("ZMod.cast {R : Type} [AddGroupWithOne R] {n : ℕ} (a : ZMod n) : R")
def lift_residue(R: LeanType, a: int) -> Value:
    return R.cast(a, INT)


@define("ZMod.valMinAbs {n : ℕ} (a : ZMod n) : ℤ")
def nearest_to_zero(n: int, a: int) -> int:
    return a if a <= n // 2 else a - n


@computed_class("CharP (R : Type) (p : ℕ) : Prop")
def has_characteristic(R: LeanType, p: int) -> bool:
    return characteristic(R) == p


@define("ringChar (R : Type) [NonAssocSemiring R] : ℕ", undecidable=True)
def characteristic(R: LeanType) -> int:
    if R.head == "ZMod":
        return R.args[0]
    if holds("CharZero", R):
        return 0
    if not holds("Ring", R):
        raise Undecided(f"the characteristic of {R} is not known")
    return next(n for n in counted(range(1, R.cardinality() + 1), 6) if R.of_nat(n) == R.of_nat(0))
