"""Reals, complex numbers, polynomials and power series, from Lean text to value.

Each expected value is a textbook fact, or follows from Mathlib's definition.
"""

import pytest
from preproof import parser
from preproof.checks.predicates import evaluate
from preproof.library.values import Undecided

POLYNOMIALS = "open Polynomial\n"
SERIES = "open PowerSeries\n"

CASES = [
    ("", "Real.sqrt 2 ^ 2 = 2", "true"),
    ("", "Real.sqrt (-4)", "0"),
    ("", "Real.log (-1) + Real.log 0", "0"),
    ("", "(8 : ℝ) ^ (1 / 3)", "1"),
    ("", "(8 : ℝ) ^ (1 / 3 : ℝ)", "2"),
    ("", "(0 : ℝ) ^ (0 : ℝ) + (1 : ℝ) / 0", "1"),
    ("", "Real.logb 4 8", "3/2"),
    ("", "Real.tan (Real.pi / 2)", "0"),
    ("", "Real.arccos 2", "0"),
    ("", "Real.Gamma 5 + Real.Gamma (-1)", "24"),
    ("", "3.14 < Real.pi ∧ Real.pi < 22 / 7", "true"),
    ("", "⌊Real.exp 1 * 1000⌋", "2718"),
    ("", "(⌊(-7 : ℚ) / 2⌋, ⌈(-7 : ℚ) / 2⌉, ⌊(-7 : ℝ) / 2⌋₊, ⌈Real.sqrt 2⌉₊)", "(-4, -3, 0, 2)"),
    ("", "(round (5 / 2 : ℚ), round (-5 / 2 : ℚ), Int.fract (-1 / 4 : ℚ))", "(3, -2, 3/4)"),
    ("", "Irrational (Real.sqrt 2 + Real.sqrt 3) ∧ ¬ Irrational (Real.sqrt 4)", "true"),
    ("", "((1 : NNReal) - 2 : NNReal)", "0"),
    ("", "(1 + Complex.I) ^ 4", "-4"),
    ("", "(Complex.sin (Real.pi / 6), Complex.cos Real.pi)", "(1/2, -1)"),
    ("", "Complex.tan (Real.pi / 4) + Complex.tanh (Real.log 2)", "8/5"),
    ("", "Complex.exp (Real.pi * Complex.I)", "-1"),
    ("", "‖(3 + 4 * Complex.I : ℂ)‖", "5"),
    ("", "Complex.arg (-1 - Complex.I) = -3 * Real.pi / 4", "true"),
    (POLYNOMIALS, "((X + 1) ^ 3 : ℤ[X])", "X ^ 3 + 3 * X ^ 2 + 3 * X + 1"),
    (POLYNOMIALS, "((X + 1) ^ 2 : (ZMod 2)[X])", "X ^ 2 + 1"),
    (POLYNOMIALS, "((X + 1 : ℕ[X]) ^ 10).coeff 3", "120"),
    (POLYNOMIALS, "(X ^ 2 - C 3 : ℚ[X]).eval (1 / 2)", "-11/4"),
    (POLYNOMIALS, "((0 : ℤ[X]).natDegree, (0 : ℤ[X]).degree = ⊥)", "(0, true)"),
    (POLYNOMIALS, "derivative ((X ^ 2 : ℤ[X]).comp (X - 1))", "2 * X - 2"),
    (POLYNOMIALS, "((X ^ 3 - 1) / (2 * X - 2) : ℚ[X]) * 2", "X ^ 2 + X + 1"),
    (POLYNOMIALS, "((2 * X : ℤ[X]) ∣ X ^ 2, (2 * X : ℚ[X]) ∣ X ^ 2)", "(false, true)"),
    (POLYNOMIALS, "(cyclotomic 105 ℤ).coeff 7", "-2"),
    (POLYNOMIALS, "((X ^ 2 - 2) * (X - 1) ^ 2 * (X ^ 2 + 1) : ℝ[X]).roots.card", "4"),
    (POLYNOMIALS, "Chebyshev.T ℤ 3", "4 * X ^ 3 - 3 * X"),
    (POLYNOMIALS, "(descPochhammer ℤ 3).eval 5", "60"),
    (SERIES, "coeff 10 (X * (1 - X - X ^ 2 : ℚ⟦X⟧)⁻¹)", "55"),
    (SERIES, "coeff 1 (X : ℚ⟦X⟧)⁻¹", "0"),
    (SERIES, "coeff 4 (catalanSeries ^ 2)", "42"),
    (SERIES, "coeff 5 (subst (exp ℚ - 1) (exp ℚ)) * 120", "52"),
    (SERIES, "coeff 6 (∏ k ∈ Finset.Icc 1 6, invOfUnit (1 - X ^ k : ℤ⟦X⟧) 1)", "11"),
    (SERIES, "(mk fun _ => 1 : ℤ⟦X⟧) = 1 + X", "false"),
]


def value(opening, expression):
    spec = parser.read_text(f"{opening}def it := {expression}")
    assert spec.by_key["it"].problem is None
    return evaluate(spec, spec.by_key["it"], "python", None)


@pytest.mark.parametrize(("opening", "expression", "expected"), CASES)
def test_value(opening, expression, expected):
    assert value(opening, expression) == expected


@pytest.mark.parametrize(
    ("opening", "expression"),
    [
        ("", "Real.sqrt (3 + 2 * Real.sqrt 2) = 1 + Real.sqrt 2"),
        ("", "Irrational (Real.pi + Real.exp 1)"),
        (SERIES, "(mk fun n => if n < 1000 then 0 else 1 : ℤ⟦X⟧) = 0"),
    ],
)
def test_what_cannot_be_seen_is_unknown(opening, expression):
    with pytest.raises(Undecided):
        value(opening, expression)
