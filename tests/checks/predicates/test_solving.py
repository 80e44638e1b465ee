"""Witnesses that are solved for, where a search would never end."""

import pytest
from preproof.checks.predicates import Program
from preproof.parser import read_text

DEFINITIONS = """
open Polynomial
inductive Glue : ℕ → ℕ → Prop
  | leaf : Glue 1 1
  | join {a b x y : ℕ} : Glue a x → Glue b y → Glue (a + b) (x + 2 * y)
inductive Reach (r : Fin 4 → Fin 4 → Prop) : Fin 4 → Fin 4 → Prop
  | refl (a) : Reach r a a
  | step {a b c} : Reach r a b → r b c → Reach r a c
def Spaced {α : Type} [AddCommMonoid α] (s : Set α) (l : ℕ∞) : Prop :=
  ∃ a d : α, s = {a + n • d | (n : ℕ) (_ : n < l)}
def Cell : ℤ × ℤ × Bool → Prop
  | (i, j, false) => 0 ≤ i ∧ 0 ≤ j ∧ i + j ≤ 3
  | (i, j, true) => 0 ≤ i ∧ 0 ≤ j ∧ i + j ≤ 2
"""

VALUES = {
    # A divisor, an affine map, a real end.
    "∃ a b : ℤ, a ^ 2 + 2 * a * b = 6": False,
    "∃ a b : ℤ, a ^ 2 + 2 * a * b = -20": True,
    "∃ a b : ℤ, ({-7, 8, 38} : Finset ℤ) = ({0, 1, 3} : Finset ℤ).image fun s => a * s + b": True,
    "∃ a b : ℤ, ({0, 1, 4} : Finset ℤ) = ({0, 1, 3} : Finset ℤ).image fun s => a * s + b": False,
    "∃ k : ℕ, 9 < k ∧ (k : ℝ) ≤ Real.pi ^ 2": False,
    "∃ k : ℕ, 8 < k ∧ (k : ℝ) ≤ Real.pi ^ 2": True,
    "∃ k : ℤ, Real.pi * k < -6 ∧ -3 < k": True,
    "∃ k : ℤ, Real.pi * k < -7 ∧ -3 < k": False,
    "∃ k : ℤ, 4 < k ∧ (k : ℝ) ^ 2 < Real.exp 3": False,
    # Through rounding. The values of `⌊k * √2⌋` are 1, 2, 4, 5, 7, … (A001951).
    "∃ k : ℤ, ⌊k * √2⌋ = 3": False,
    "∃ k : ℤ, ⌊k * √2⌋ = 1414213": True,
    "{n : ℕ | ⌊(n : ℚ) / 7⌋₊ = 2}.ncard": 7,
    "{k : ℤ | -2 ≤ ⌈(k : ℝ) / 3⌉ ∧ round ((k : ℝ) / 4) < 1}.ncard": 10,
    "∃ k : ℤ, k < -50 ∧ ⌊(k : ℝ) / 2⌋₊ = 0": True,
    "∃ k : ℕ, 50 < k ∧ ⌊k * (0 : ℝ)⌋ = 0": True,
    # Powers whose base and exponent are both unknown.
    "∃ p k : ℕ, p.Prime ∧ 12 = p ^ k": False,
    "∃ p k : ℕ, p.Prime ∧ 1 = p ^ k ∧ 100 < p": True,
    "∃ a : ℤ, ∃ k : ℕ, 1 < k ∧ -4 = a ^ k": False,
    "∃ a : ℤ, ∃ k : ℕ, 4 < k ∧ -243 = a ^ k": True,
    "∃ a : ℤ, ∃ k : ℕ, 9 < k ∧ -1 = a ^ k": True,
    # A period begins only where the subtraction is exact.
    "∃ n : ℕ, 0 < n ∧ 6 ∣ 2 ^ n - 1": False,
    "∃ n : ℕ, ¬ 2 ∣ n - 40": True,
    "∃ n : ℕ, ¬ 2 ∣ (n - 40) - 40": True,
    "∀ b : ℕ, Nat.Coprime 561 b → 561 ∣ b ^ 560 - 1": True,
    # Representations by positive definite forms, by the formulas of Dirichlet and Jacobi.
    "{p : ℤ × ℤ | p.1 ^ 2 + p.1 * p.2 + p.2 ^ 2 = 91}.ncard": 24,
    "{p : ℤ × ℤ | 49 = p.1 * p.1 + (-1) * p.1 * p.2 + p.2 * p.2}.ncard": 18,
    "∃ a b : ℤ, a ^ 2 + 3 * a * b + b ^ 2 = 1 ∧ 10 < a": True,
    "{(x, y, z, w) : ℤ × ℤ × ℤ × ℤ | x ^ 2 + y ^ 2 + z ^ 2 + w ^ 2 = 6}.ncard": 96,
    "{x : Fin 4 → ℤ | ∑ i, x i ^ 2 = 7}.ncard": 64,
    "∃ x : Fin 2 → ℤ, ∑ i, x i ^ 3 = 7": True,
    # 25 and 9 + 16, each with 0 and without.
    "{s : Finset ℕ | ∑ a ∈ s, a ^ 2 = 25}.ncard": 4,
    "∃ f : ℕ → ℕ, (Set.range f).ncard = 2": True,
    # A triangle of side 4 is cut into 4 ^ 2 cells.
    "{t | Cell t}.ncard": 16,
    # The first two terms fix a progression, if it has two.
    "Spaced ({-3, 4, 11} : Set ℤ) 3": True,
    "Spaced ({-3, 4, 12} : Set ℤ) 3": False,
    "Spaced ({500} : Set ℕ) 1 ∧ Spaced (∅ : Set ℕ) 0 ∧ Spaced ({7} : Set ℤ) 5": True,
    "Spaced ({0, 1, 3} : Set (ZMod 7)) 3": False,
    "∃ a d : ℚ, ({1, 2, 4} : Finset ℚ) = (Finset.Iio 3).image fun n : ℕ => a + n * d": False,
    "∃ a d : ℚ, ({1, 2, 3} : Finset ℚ) = (Finset.Ioc 4 7).image fun n : ℕ => a + n * d": True,
    "∃ n : ℕ, (n : ℕ∞) < ⊤ ∧ 20 < n": True,
    # Roots and coefficients.
    "∃ x : ℝ, (X ^ 2 + 1 : ℝ[X]).IsRoot x": False,
    "∃ x : ℝ, (X ^ 2 - 2 : ℝ[X]).IsRoot x ∧ x < 0": True,
    "∃ x : ℝ, (0 : ℝ[X]).IsRoot x": True,
    "∃ a b : ℝ, (X ^ 2 - X - 1 : ℝ[X]) = (X - C a) * (X + C b)": True,
    "∃ r : Fin 2 → ℚ, (X ^ 2 - 2 : ℚ[X]) = ∏ i, (X - C (r i))": False,
    "∃ w : ℕ → ℤ, (X ^ 2 : ℚ[X]) = ∑ k ∈ Finset.range 3, C (w k : ℚ) * (X + 1) ^ k": True,
    "∃ w : ℕ → ℕ, (X ^ 2 : ℚ[X]) = ∑ k ∈ Finset.range 3, C (w k : ℚ) * (X + 1) ^ k": False,
    "∃ w : ℕ → ℚ, (X ^ 2 : ℚ[X]) = ∑ k ∈ Finset.range 2, C (w k) * (X + 1) ^ k": False,
    # Subsets of a finite set: each of two members lies in one set, the other, or both.
    "{p : Set ℤ × Set ℤ | p.1 ∪ p.2 = Set.Icc 1 2}.ncard": 9,
    "{l : List (List ℕ) | l.length = 2 ∧ ∀ r ∈ l, r.length = 2 ∧ r.sum = 3}.ncard": 16,
    # 9 * 7 * 5 * 3 perfect matchings among 2 ^ 45 spanning subgraphs; A000085 counts them all.
    "{M : (⊤ : SimpleGraph (Fin 10)).Subgraph | M.IsPerfectMatching}.ncard": 945,
    "Nat.card {M : (⊤ : SimpleGraph (Fin 8)).Subgraph // M.IsMatching}": 764,
    "(Finset.univ.filter fun M : (⊤ : SimpleGraph (Fin 8)).Subgraph => M.IsMatching).card": 764,
    "∃ k, Nat.nth (fun n => n % 3 = 1) k = 9": False,
    "∃ k, Nat.nth (fun n => n % 3 = 1) k = 10": True,
    # Three leaves give 3 + 2 * 1 or 1 + 2 * 3.
    "Glue 3 5 ∧ Glue 3 7": True,
    "Glue 3 9 ∨ Glue 0 0 ∨ Glue 2 5": False,
    "Reach (fun x y => y = x + 2) 1 3": True,
    "Reach (fun x y => y = x + 2) 1 2": False,
}


@pytest.fixture(scope="module")
def spec():
    lines = [f"def t{index} := {text}" for index, text in enumerate(VALUES)]
    return read_text("\n".join(["import Mathlib", DEFINITIONS, *lines]))


@pytest.mark.parametrize(("index", "text"), [*enumerate(VALUES)])
def test_a_witness_is_solved_for(spec, index, text):
    assert (
        Program(spec, "python").compile(spec.by_key[f"t{index}"].value).function() == VALUES[text]
    )
