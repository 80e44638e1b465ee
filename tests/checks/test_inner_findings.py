"""Warnings that take a search. Each fault is argued beside it."""

import pytest
from preproof import parser
from preproof.checks import Options, check

SOURCE = """import Mathlib
-- In `Fin 4` the numeral 4 is 0, and nothing is below 0.
theorem idle : ∃ f : Fin 4 → Fin 4, ∀ i, i + 1 < 4 → f i < f (i + 1) := sorry
theorem busy : ∃ f : Fin 4 → Fin 4, ∀ i : Fin 4, i.val + 1 < 4 → f i < f (i + 1) := sorry
-- No divisor of a positive number is above it.
theorem idle_hypothesis (n : ℕ) (p : 0 < n) (h : ∀ d ∈ n.divisors, n < d → d = 7) : 0 < n := sorry
theorem meant_idle (n : ℕ) : 0 ≤ n ∧ ∀ d ∈ n.divisors, n < d → False := sorry

noncomputable def largest (n : ℕ) : ℕ := sSup {k : ℕ | n ≤ k}
noncomputable def bounded (n : ℕ) : ℕ := sSup {k : ℕ | k ≤ n}
theorem unbounded : sSup {k : ℕ | 5 < k} ≤ 7 := sorry

-- No square is 2 modulo 4, so at n = 2 the set is empty and the value 0.
noncomputable def root (n : ℕ) : ℕ := sInf {k : ℕ | 0 < k ∧ (k * k + Nat.sqrt k * 4) % 4 = n}
theorem found (n : Fin 3) : 0 < root n := sorry
theorem harmless (n : Fin 3) : root n < 5 := sorry

/-- The first values are 1, 1, 2, 5, 14, 42. -/
def catalan' (n : ℕ) : ℕ := (2 * n).choose n / (n + 1)
/-- The first values are 1, 1, 2, 5, 14, 42. -/
def slipped (n : ℕ) : ℕ := (2 * n).choose n / (n + 2)
/-- Squares: 1, 4, 9, 15, 25, 36. -/
def squares (n : ℕ) : ℕ := n * n
/-- Compare the primes 2, 3, 5, 7, 11. -/
def cubes (n : ℕ) : ℕ := n ^ 3
/-- The first ones are 3, 6, 9, 12. -/
def Threefold (n : ℕ) : Prop := n % 3 = 0
/-- The first ones are 2, 3, 5, 9. -/
def Special (n : ℕ) : Prop := n.Prime
"""
KINDS = {"idle-guard", "unbounded-sup", "empty-search", "prose-mismatch"}


@pytest.fixture(scope="module")
def found():
    results = check(parser.read_text(SOURCE), Options(budget=0.5), jobs=1).results
    return {
        result.name: {f.kind: f.message for f in result.findings if f.kind in KINDS and not f.minor}
        for result in results
    }


def test_only_the_faulty_are_warned_of(found):
    assert {name: [*kinds] for name, kinds in found.items() if kinds} == {
        "idle": ["idle-guard"],
        "idle_hypothesis": ["idle-guard"],
        "largest": ["unbounded-sup"],
        "unbounded": ["unbounded-sup"],
        "found": ["empty-search"],
        "slipped": ["prose-mismatch"],
        "squares": ["prose-mismatch"],
        "Special": ["prose-mismatch"],
    }


def test_each_says_where(found):
    assert found["found"]["empty-search"].startswith("at n = 2,")
    assert found["squares"]["prose-mismatch"].endswith("they first differ at 4")
    assert "leaves out 7, where the definition is true" in found["Special"]["prose-mismatch"]
