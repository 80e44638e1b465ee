"""Mathlib's small additions to the arithmetic of ℕ."""

from __future__ import annotations

from math import isqrt

from ..registry import define, inline

inline("Nat.dist (n m : ℕ) : ℕ", "abs({n} - {m})")


@define("Nat.pair (a b : ℕ) : ℕ")
def pair(a: int, b: int) -> int:
    return b * b + a if a < b else a * a + a + b


@define("Nat.unpair (n : ℕ) : ℕ × ℕ")
def unpair(n: int) -> tuple[int, int]:
    root = isqrt(n)
    rest = n - root * root
    return (rest, root) if rest < root else (root, rest - root)


@define("CeilDiv.ceilDiv (b a : ℕ) : ℕ")
def divide_rounding_up(b: int, a: int) -> int:
    return -(-b // a) if a else 0
