"""Lean core's functions on ℚ."""

from __future__ import annotations

from fractions import Fraction

from ..registry import Matcher, alias, define, inline, internal
from ._proofs import false_proof
from .naturals import quick_gcd
from .types.numbers import power


@define("mkRat (num : ℤ) (den : ℕ) : ℚ")
def quotient(num: int, den: int) -> Fraction:
    return Fraction(num, den) if den else Fraction(0)


define("Rat.divInt (num den : ℤ) : ℚ")(quotient)


@define("Rat.normalize (num : ℤ) (den : ℕ := 1) (den_nz : den ≠ 0 := by decide) : ℚ")
def normalize(num: int, den: int) -> Fraction:
    if den == 0:
        raise false_proof()
    return Fraction(num, den)


def in_lowest_terms(num: int, den: int) -> Fraction:
    if quick_gcd(num, den) != 1:
        raise false_proof()
    return normalize(num, den)


for _constructor in ("Rat.mk'", "Rat.mk"):  # `⟨…⟩` looks for the second name
    define(
        f"{_constructor} (num : ℤ) (den : ℕ) (den_nz : den ≠ 0 := by decide) "
        "(reduced : Nat.Coprime (Int.natAbs num) den := by decide) : ℚ",
        matcher=Matcher("True", ("{0}.numerator", "{0}.denominator", "None", "None")),
    )(in_lowest_terms)
define("Rat.ofInt (num : ℤ) : ℚ")(lambda num: Fraction(num))
inline("Rat.num (self : ℚ) : ℤ", "({self}).numerator")
inline("Rat.den (self : ℚ) : ℕ", "({self}).denominator")
inline("protected Rat.isInt (a : ℚ) : Bool", "(({a}).denominator == 1)")
inline("protected Rat.floor (a : ℚ) : ℤ", "({a} // 1)")
inline("protected Rat.ceil (a : ℚ) : ℤ", "(-(-{a} // 1))")
inline("protected Rat.abs (a : ℚ) : ℚ", "abs({a})")
inline("protected Rat.blt (a b : ℚ) : Bool", "({a} < {b})")
alias("protected Rat.neg (a : ℚ) : ℚ", "-a")
alias("protected Rat.inv (a : ℚ) : ℚ", "a⁻¹")
for _name, _symbol in {"add": "+", "sub": "-", "mul": "*", "div": "/"}.items():
    alias(f"protected Rat.{_name} (a b : ℚ) : ℚ", f"a {_symbol} b")


@define("protected Rat.ofScientific (m : ℕ) (s : Bool) (e : ℕ) : ℚ")
def scientific(m: int, s: bool, e: int) -> Fraction:
    return Fraction(m, power(10, e)) if s else Fraction(m * power(10, e))


internal("Rat.mk")
