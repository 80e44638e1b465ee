"""Lean core's functions on ℤ. There are four divisions, and each makes `a / 0` zero."""

from __future__ import annotations

from .. import junk
from ..registry import Matcher, alias, define, inline
from .naturals import quick_gcd, quick_lcm

inline("Int.ofNat (n : ℕ) : ℤ", "{n}", matcher=Matcher("{0} >= 0", ("{0}",)))
inline("Int.negSucc (n : ℕ) : ℤ", "(~{n})", matcher=Matcher("{0} < 0", ("(~{0})",)))
inline("Int.negOfNat (n : ℕ) : ℤ", "(-{n})")
inline("Int.subNatNat (m n : ℕ) : ℤ", "({m} - {n})")
inline("Int.natAbs (m : ℤ) : ℕ", "abs({m})")
inline("Int.toNat (m : ℤ) : ℕ", "max({m}, 0)", junk=junk.CLAMPED)
define("Int.toNat? (m : ℤ) : Option ℕ")(lambda m: (m,) if m >= 0 else None)
define("Int.sign (m : ℤ) : ℤ")(lambda m: (m > 0) - (m < 0))
define("Int.gcd (m n : ℤ) : ℕ")(quick_gcd)
define("Int.lcm (m n : ℤ) : ℕ")(quick_lcm)

for _name, _symbol in {"add": "+", "sub": "-", "mul": "*"}.items():
    alias(f"protected Int.{_name} (m n : ℤ) : ℤ", f"m {_symbol} n")
alias("protected Int.neg (n : ℤ) : ℤ", "-n")
alias("protected Int.pow (m : ℤ) (n : ℕ) : ℤ", "m ^ n")
alias("protected Int.le (a b : ℤ) : Prop", "a ≤ b")
alias("protected Int.lt (a b : ℤ) : Prop", "a < b")
alias("Int.NonNeg (a : ℤ) : Prop", "0 ≤ a")
alias("Int.succ (a : ℤ) : ℤ", "a + 1")
alias("Int.pred (a : ℤ) : ℤ", "a - 1")
alias("Int.ediv (a b : ℤ) : ℤ", "a / b")
alias("Int.emod (a b : ℤ) : ℤ", "a % b")
alias("protected Int.divExact (x y : ℤ) (h : y ∣ x) : ℤ", "x / y")
alias("protected Int.shiftLeft (m : ℤ) (n : ℕ) : ℤ", "m <<< n")
alias("protected Int.shiftRight (m : ℤ) (n : ℕ) : ℤ", "m >>> n")
inline("protected Int.not (m : ℤ) : ℤ", "(~{m})")
inline("Int.land (m n : ℤ) : ℤ", "({m} & {n})")
inline("Int.lor (m n : ℤ) : ℤ", "({m} | {n})")
inline("protected Int.xor (m n : ℤ) : ℤ", "({m} ^ {n})")
inline("Int.testBit (m : ℤ) (n : ℕ) : Bool", "({m} >> {n} & 1 == 1)")

define("Int.fdiv (a b : ℤ) : ℤ")(lambda a, b: a // b if b else 0)
define("Int.fmod (a b : ℤ) : ℤ")(lambda a, b: a % b if b else a)


@define("Int.tdiv (a b : ℤ) : ℤ")
def truncated_div(a: int, b: int) -> int:
    size = abs(a) // abs(b) if b else 0
    return size if (a < 0) == (b < 0) else -size


@define("Int.tmod (a b : ℤ) : ℤ")
def truncated_mod(a: int, b: int) -> int:
    return a - b * truncated_div(a, b)


@define("Int.bmod (x : ℤ) (m : ℕ) : ℤ")
def balanced_mod(x: int, m: int) -> int:
    return (x + m // 2) % m - m // 2 if m else x


@define("Int.bdiv (x : ℤ) (m : ℕ) : ℤ")
def balanced_div(x: int, m: int) -> int:
    return (x + m // 2) // m if m else 0
