"""Lean core's functions on ℕ."""

from __future__ import annotations

from math import gcd, isqrt, lcm

from .. import _flint as flint
from ..classes import computed_class
from ..registry import Matcher, alias, define, inline
from ..values import Function, Value, check_bits
from ..work import counted

MAX_SLOW_BITS = 1 << 19
"""The most bits for an operation that takes quadratic time, such as a gcd or a square root."""

inline("Nat.zero : ℕ", "0", matcher=Matcher("{0} == 0", ()))
inline("Nat.succ (n : ℕ) : ℕ", "({n} + 1)", matcher=Matcher("{0} > 0", ("({0} - 1)",)), rising="n")
alias("Nat.pred (n : ℕ) : ℕ", "n - 1")

for _name, _symbol in {"add": "+", "sub": "-", "mul": "*", "div": "/", "mod": "%"}.items():
    alias(f"protected Nat.{_name} (m n : ℕ) : ℕ", f"m {_symbol} n")
alias("protected Nat.pow (m n : ℕ) : ℕ", "m ^ n")
alias("protected Nat.le (n m : ℕ) : Prop", "n ≤ m")
alias("protected Nat.lt (n m : ℕ) : Prop", "n < m")
alias("protected Nat.max (n m : ℕ) : ℕ", "Max.max n m")
alias("protected Nat.min (n m : ℕ) : ℕ", "Min.min n m")
alias("protected Nat.divExact (x y : ℕ) (h : y ∣ x) : ℕ", "x / y")
inline("Nat.beq (a b : ℕ) : Bool", "({a} == {b})")
inline("Nat.ble (a b : ℕ) : Bool", "({a} <= {b})")
inline("Nat.blt (a b : ℕ) : Bool", "({a} < {b})")


def quick_gcd(m: int, n: int) -> int:
    if min(m.bit_length(), n.bit_length()) <= MAX_SLOW_BITS:
        return gcd(m, n)
    return int(flint.fmpz(m).gcd(n))


def quick_lcm(m: int, n: int) -> int:
    if m.bit_length() + n.bit_length() <= MAX_SLOW_BITS:
        return lcm(m, n)
    check_bits(m.bit_length() + n.bit_length())
    return int(flint.fmpz(m).lcm(n))


define("Nat.gcd (m n : ℕ) : ℕ")(quick_gcd)
define("Nat.lcm (m n : ℕ) : ℕ")(quick_lcm)
alias("Nat.Coprime (m n : ℕ) : Prop", "Nat.gcd m n = 1")


@define("Nat.sqrt (n : ℕ) : ℕ", rising="n")
def square_root(n: int) -> int:
    if n.bit_length() <= MAX_SLOW_BITS:
        return isqrt(n)
    return int(flint.fmpz(n).isqrt())


inline("Nat.land (m n : ℕ) : ℕ", "({m} & {n})")
inline("Nat.lor (m n : ℕ) : ℕ", "({m} | {n})")
inline("Nat.xor (m n : ℕ) : ℕ", "({m} ^ {n})")
alias("Nat.shiftLeft (m n : ℕ) : ℕ", "m <<< n")
alias("Nat.shiftRight (m n : ℕ) : ℕ", "m >>> n")
inline("Nat.testBit (m n : ℕ) : Bool", "({m} >> {n} & 1 == 1)")
inline("Nat.log2 (n : ℕ) : ℕ", "(({n} | 1).bit_length() - 1)")
inline("Nat.isPowerOfTwo (n : ℕ) : Prop", "(({n}).bit_count() == 1)")
inline("Nat.nextPowerOfTwo (n : ℕ) : ℕ", "(1 << (({n} or 1) - 1).bit_length())")


@define("Nat.bitwise (f : Bool → Bool → Bool) (n m : ℕ) : ℕ")
def bitwise(f: Function, n: int, m: int) -> int:
    """Bits that are clear in both count only below the end of the shorter number."""
    shorter = (1 << min(n.bit_length(), m.bit_length())) - 1
    masks = {
        (True, True): n & m,
        (True, False): n & ~m,
        (False, True): m & ~n,
        (False, False): shorter & ~(n | m),
    }
    return sum(mask for (a, b), mask in masks.items() if f(a)(b))


@define("Nat.iterate {α : Type} (op : α → α) (n : ℕ) (a : α) : α")
def iterate(op: Function, n: int, a: Value) -> Value:
    for _ in counted(range(n), 1):
        a = op(a)
    return a


alias("Nat.repeat {α : Type} (f : α → α) (n : ℕ) (a : α) : α", "Nat.iterate f n a")


@define("Nat.fold {α : Type} (n : ℕ) (f : (i : ℕ) → i < n → α → α) (init : α) : α")
def fold(n: int, f: Function, init: Value) -> Value:
    for i in counted(range(n), 1):
        init = f(i)(None)(init)
    return init


@define("Nat.foldRev {α : Type} (n : ℕ) (f : (i : ℕ) → i < n → α → α) (init : α) : α")
def fold_down(n: int, f: Function, init: Value) -> Value:
    for i in counted(reversed(range(n)), 1):
        init = f(i)(None)(init)
    return init


@define("Nat.any (n : ℕ) (f : (i : ℕ) → i < n → Bool) : Bool")
def any_below(n: int, f: Function) -> bool:
    return any(f(i)(None) for i in range(n))


@define("Nat.all (n : ℕ) (f : (i : ℕ) → i < n → Bool) : Bool")
def all_below(n: int, f: Function) -> bool:
    return all(f(i)(None) for i in range(n))


computed_class("Nat.AtLeastTwo (n : ℕ) : Prop")(lambda n: n >= 2)
