"""Quantifiers over functions on ℕ. The Schur and van der Waerden numbers are the published ones."""

import pytest

DEFINITIONS = """
open Finset
def Schur (k N : ℕ) : Prop :=
  ∀ χ : ℕ → Fin k, ∃ x ∈ Icc 1 N, ∃ y ∈ Icc 1 N, x + y ≤ N ∧ χ x = χ y ∧ χ y = χ (x + y)
def Progression (χ : ℕ → ℕ) (N : ℕ) : Prop :=
  ∃ a < N, ∃ d ∈ Icc 1 N, a + 2 * d < N ∧ χ a = χ (a + d) ∧ χ a = χ (a + 2 * d)
"""


@pytest.mark.parametrize(
    ("claim", "expected"),
    [
        ("sInf {N | Schur 2 N}", 5),
        ("(⨅ N ∈ {N | Schur 2 N}, (N : ℕ∞)) = 5", True),
        ("(⨅ (N : ℕ) (_ : N < 4 ∧ Schur 2 N), (N : ℕ∞)) = ⊤", True),
        ("⨅ N ∈ {N | Schur 2 N}, N", 0),
        ("Schur 0 0", True),
        ("sInf {N | ∀ χ : ℕ → ℕ, (∀ i, χ i < 2) → Progression χ N}", 9),
        ("∀ a : ℕ → ℕ, (∀ i < 3, a i < 2) → ∑ i ∈ range 3, a i ≤ 3", True),
        ("∀ a : ℕ → ℕ, (∀ i < 3, a i ≤ i) → ∑ i ∈ range 3, a i ≤ 2", False),
        ("∀ a : Fin 3 → ℕ, (∀ i, i ≠ 0 → a i ∈ ({1, 5} : Finset ℕ)) → a 1 + a 2 ≠ 4", True),
        ("∀ r : ℕ → ℕ → Bool, r 0 1 = r 1 2 ∨ r 1 2 = r 2 0 ∨ r 2 0 = r 0 1", True),
        ("∃ a : ℕ → ℤ, (∀ i, -1 ≤ a i) ∧ (∀ i, a i ≤ 1) ∧ a 7 - a 90 = 2", True),
        ("∃ a : ℕ → ℤ, (∀ i, -1 ≤ a i) ∧ (∀ i, a i ≤ 1) ∧ a 7 - a 90 = 3", False),
        # A value that is read has no bound.
        ("∀ a : ℕ → ℕ, (∀ i < 3, a i < 2) → a 3 < 10 ^ 9", "unknown"),
        # No value is allowed at 0: where it is read, and where it is not.
        ("∃ a : ℕ → ℕ, (∀ i, a i < i) ∧ a 0 = a 0", False),
        ("∃ a : ℕ → ℕ, (∀ i, a i < i) ∧ a 5 = 4", "unknown"),
        # Every point is read.
        ("∀ χ : ℕ → Bool, (∃ n, χ n) ∨ ∀ n, ¬ χ n", "unknown"),
    ],
)
def test_only_the_values_that_are_read_are_chosen(value, claim, expected):
    assert value(claim, DEFINITIONS) == expected
