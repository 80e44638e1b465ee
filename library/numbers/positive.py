"""`ℕ+` and `Nat.Primes`. Each value is a plain number."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import count
from math import gcd, lcm
from random import Random

from ..base import LeanType
from ..classes import coercion, instance
from ..core.types import NAT
from ..core.types.algebra import Linear
from ..core.types.sizes import Countable
from ..registry import alias, define, inline, internal
from ..traits import Equality, Size, Traits, declare_type, integers
from ..values import Unsupported
from ._factoring import is_prime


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

internal("PNat.mk")
