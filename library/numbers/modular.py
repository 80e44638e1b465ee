"""`ZMod n`. Each value is a plain number."""

from __future__ import annotations

from fractions import Fraction
from functools import lru_cache

from ..base import LeanType
from ..classes import instance, small_type
from ..core.types import INT
from ..core.types.numbers import IntType, Residues
from ..registry import define, inline
from ..traits import Equality, Size, Traits, declare_type, integers
from ..values import Value
from ._factoring import is_prime
from .gcd import bezout


class _ZModType(Residues):
    """`ZMod n` for `n > 0`."""

    head = "ZMod"

    def cast(self, value: Value, source_type: LeanType) -> int:
        if isinstance(value, Fraction):
            return self.div(value.numerator % self.n, value.denominator % self.n)
        return value % self.n

    def inv(self, a: int) -> int:
        """Bézout's coefficient, which is the inverse where there is one."""
        return bezout(a, self.n)[0] % self.n

    def mod(self, a: int, b: int) -> int:
        return self.sub(a, self.mul(self.div(a, b), b))


class _ZModZero(IntType):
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
