"""Cases that only the solver reaches, and hypotheses that only a proof shows to be empty."""

import pytest

WEIGHTS = "3 * a + 7 * b + 11 * c + 19 * d + 31 * e = 16000"
VASC = "(a ^ 2 + b ^ 2 + c ^ 2) ^ 2 = 3 * (a ^ 3 * b + b ^ 3 * c + c ^ 3 * a)"


@pytest.mark.parametrize(
    "statement",
    [
        f"(a b c d e : ℕ) (h : a + b + c + d + e = 1000) (k : {WEIGHTS}) : a ≤ 150 ∨ e ≤ d",
        "(x y : ℝ) (h : 0 ≤ x) (k : 0 ≤ y) (s : x + y = 1) : x * x * y < 4 / 27 - 1 / 10 ^ 12",
        # Equality in Vasc's inequality: three irrational numbers of one cubic field.
        f"(a b c : ℝ) (p : 0 < a ∧ 0 < b ∧ 0 < c) (s : a + b + c = 3) (h : {VASC}) : a = b",
        # R(4, 4) = 18.
        "(G : SimpleGraph (Fin 14)) (h : G.CliqueFree 4) : ¬ Gᶜ.CliqueFree 4",
        # Schur's number S(3) is 13.
        """(c : Fin 14 → Fin 3) : ∃ a b : Fin 14,
            0 < a ∧ 0 < b ∧ a.val + b.val < 14 ∧ c a = c b ∧ c b = c (a + b)""",
    ],
)
def test_the_solver_finds_the_counterexample(statement, result):
    found = result(statement, max_size=None, budget=0.3)
    assert (found.verdict, found.rests_on) == ("refuted", [])


@pytest.mark.parametrize(
    ("statement", "basis"),
    [
        ("(a b c : ℤ) (h : a ^ 2 + b ^ 2 + c ^ 2 = 8 * a * b + 7) : a = 0", "by residues modulo 8"),
        ("(f : ℝ → ℝ) (h : ∀ x y, f (x + y) = f x + f y) (k : f 3 ≠ 3 * f 1) : f 5 = 0", "by Z3"),
        (
            "(G : Type) [Group G] (a : G) (h : a ^ 2 = 1) (k : a ^ 3 = 1) (n : a ≠ 1) : 0 = 1",
            "by Z3",
        ),
    ],
)
def test_vacuous_by_proof(statement, basis, result):
    found = result(statement, max_size=None, budget=0.3)
    assert (found.verdict, found.evidence, found.basis) == ("vacuous", "proof", basis)
