"""`ZMod n`, the positive naturals and groups of units. Each value is a plain number."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import count
from math import gcd, lcm
from random import Random

from ..base import LeanType
from ..classes import coercion, computed_class, holds, instance, rule, small_type
from ..core.types import INT, NAT
from ..core.types.algebra import Algebraic, Linear
from ..core.types.sizes import Countable
from ..core.types.tiers import Enumerated
from ..registry import alias, define, inline
from ..traits import Equality, Size, Traits, declare_type, integers
from ..values import Undecided, Unsupported, Value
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
    return next(n for n in range(1, R.cardinality() + 1) if R.of_nat(n) == R.of_nat(0))


class PNatType(Countable, Linear):
    head = "PNat"

    def tier(self, size: int) -> Iterable[int]:
        return (size + 1,)

    def elements(self) -> Iterator[int]:
        return count(1)

    def sample(self, random: Random, size: int) -> int:
        return random.randint(1, size + 1)

    def shrink(self, value: int) -> Iterable[int]:
        return (smaller + 1 for smaller in NAT.shrink(value - 1))

    def show(self, value: int) -> str:
        return NAT.show(value)

    def of_nat(self, n: int) -> int:
        if n == 0:
            raise Unsupported("the numeral 0 in ℕ+")
        return n

    def bot(self) -> int:
        return 1

    def add(self, a: int, b: int) -> int:
        return a + b

    def sub(self, a: int, b: int) -> int:
        return max(a - b, 1)

    def mul(self, a: int, b: int) -> int:
        return NAT.mul(a, b)

    def dvd(self, a: int, b: int) -> bool:
        return b % a == 0

    def pow(self, base: int, exponent: int, exponent_type: LeanType) -> int:
        return NAT.pow(base, exponent, exponent_type)

    def __str__(self) -> str:
        return "ℕ+"

    default = bot


PNAT = PNatType()
declare_type(
    "PNat",
    PNAT,
    traits=Traits(Size.INFINITE, inhabited=True, equality=Equality.PLAIN, number=integers(least=1)),
)
instance(
    "PNat",
    """LinearOrder OrderBot CancelCommMonoid AddCommSemigroup Distrib Sub Numerals IsCancelAdd
    IsOrderedCancelMonoid LocallyFiniteOrder LocallyFiniteOrderBot WellFoundedLT NoMaxOrder
    Countable""",
)
coercion("PNat", "Nat")

inline("PNat.val (self : PNat) : ℕ", "{self}")
inline("PNat.mk (val : ℕ) (property : 0 < val) : PNat", "{val}")
inline("PNat.natPred (i : PNat) : ℕ", "({i} - 1)")
inline("Nat.toPNat (n : ℕ) (h : 0 < n := by decide) : PNat", "{n}")
inline("Nat.toPNat' (n : ℕ) : PNat", "({n} or 1)")
inline("Nat.succPNat (n : ℕ) : PNat", "({n} + 1)")
inline("PNat.mod (m k : PNat) : PNat", "({m} % {k} or {k})")
inline("PNat.div (m k : PNat) : ℕ", "(({m} - 1) // {k})")
define("PNat.gcd (n m : PNat) : PNat")(lambda n, m: gcd(n, m))
define("PNat.lcm (n m : PNat) : PNat")(lambda n, m: lcm(n, m))
define("PNat.Coprime (n m : PNat) : Prop")(lambda n, m: gcd(n, m) == 1)
define("PNat.Prime (p : PNat) : Prop")(lambda p: is_prime(p))
inline("Nat.Primes.toPNat (p : Nat.Primes) : PNat", "{p}")
alias("Nat.Primes : Type", "{p : ℕ // Nat.Prime p}")

FIELDS = ("Rat", "Real", "Complex", "NNReal")


def unit_inverse(M: LeanType, a: Value) -> tuple[Value] | None:
    """The two-sided inverse of `a`, as an option."""
    if M.head in ("Nat", "PNat", "Int") or ZModType(0) == M:
        return (a,) if abs(a) == 1 else None
    if M.head in ("ZMod", "Fin"):
        modulus = M.cardinality()
        return (pow(a, -1, modulus),) if gcd(a, modulus) == 1 else None
    if M.head in FIELDS:
        return None if a == M.of_nat(0) else (M.inv(a),)
    if M.head in ("Equiv", "Units"):
        return (M.inv(a),)
    if own := getattr(M, "unit_inverse", None):
        return own(a)
    if not M.finite:
        raise Undecided(f"the units of {M} are not known")
    one = M.of_nat(1)
    return next(((b,) for b in M.values if M.mul(a, b) == one == M.mul(b, a)), None)


class UnitsType(Algebraic):
    head = "Units"

    def __init__(self, monoid: LeanType) -> None:
        self.monoid = monoid
        self.args = (monoid,)
        self._integral = monoid.head in ("Nat", "PNat", "Int") or monoid == ZModType(0)

    @property
    def finite(self) -> bool:
        return self._integral or self.monoid.finite

    def _units(self, values: Iterable[Value]) -> Iterator[Value]:
        return (a for a in values if unit_inverse(self.monoid, a))

    def tier(self, size: int) -> Iterable[Value]:
        return self._units(self.monoid.tier(size))

    def elements(self) -> Iterator[Value]:
        if self._integral:
            return iter((1,) if self.monoid.head in ("Nat", "PNat") else (1, -1))
        return self._units(self.monoid.elements())

    def show(self, value: Value) -> str:
        return self.monoid.show(value)

    def of_nat(self, n: int) -> Value:
        if n != 1:
            raise Unsupported(f"a numeral in {self}")
        return self.monoid.of_nat(1)

    def mul(self, a: Value, b: Value) -> Value:
        return self.monoid.mul(a, b)

    def neg(self, a: Value) -> Value:
        return self.monoid.neg(a)

    def inv(self, a: Value) -> Value:
        found = unit_inverse(self.monoid, a)
        if found is None:
            raise Undecided(f"{self.show(a)} is said to be a unit")
        return found[0]


declare_type(
    "Units (α : Type)",
    UnitsType,
    traits=Traits(Size.WITHIN_PARTS, inhabited=True, equality=Equality.PLAIN),
)
instance("Units α", "Group")
instance("Units α", "CommGroup", given="CommMonoid α")
instance("Units α", "InvolutiveNeg", given="Ring α")
rule("SMul (Units α) α", given="Monoid α")
coercion("Units α", "α")
inline("Units.val {α : Type} (self : Units α) : α", "{self}")
small_type(lambda: UnitsType(ZModType(5)), rank=35, needing="Inv")
small_type(lambda: UnitsType(ZModType(8)), rank=36, needing="Inv")
