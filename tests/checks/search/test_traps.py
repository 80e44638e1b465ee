"""True statements that a careless search would refute, and empty ones that it would confirm."""

import pytest

DIGITS = "def weight (k : ℕ) : ℕ := (Nat.digits 10 k).sum\ntheorem t "

TRUE = [
    DIGITS + ": ∃ k, weight k = 200",
    DIGITS + "(n : ℕ) : ∃ k, weight k = n + 200",
    DIGITS + ": ¬ ∀ k, weight k < 200",
    DIGITS + ": (∀ k, weight k < 200) ↔ 1 = 2",
    DIGITS + "(n : ℕ) : (∃ k, weight k = n + 200) ↔ n = n",
    DIGITS + "(h : ∀ k, weight k < 200) : 1 = 2",
    DIGITS + "(n : ℕ) (h : ∀ k, weight k < 200 + n) : n < 0",
    DIGITS + "(n : ℕ) (h : ¬ ∃ k, weight k = 200) : n < 0",
    DIGITS + ": 0 < sInf {k | weight k = 200}",
    DIGITS + "(S : Finset ℕ) (h : ∀ k, k ∈ S ↔ weight k = 200) : S ≠ ∅",
    DIGITS + "(f : ℕ → ℕ) (h : ∀ k, f k + weight k = 200) : f 0 = 1",
    DIGITS + "(f : ℕ → ℕ) (a : ∀ k ≥ 1, f k = 0) (b : ∀ k, weight k = 200 → f k = 1) : f 1 = 1",
    "(f : (m : ℕ) → Fin m) : 1 = 2",
    "(f : (m : ℕ) → Fin (1000 - m)) : (f 0).val = 7",
    "(f : ℕ → Empty) (n : ℕ) : n < 0",
    ": Real.sqrt 2 ^ 2 = 2",
    "(x : ℝ) (h : 0 ≤ x) : Real.exp (Real.log (x + 1)) = x + 1",
    "(u : ℕ → ℕ) (z : u 0 = 10 ^ 9) (h : ∀ n, u (n + 1) + 1 = u n) : u 1 = 0",
    "(u : ℕ → ℕ) (h : ∀ n, u n = u (n + 1) + 1) : u 0 = 5",
    "(u : ℕ → ℕ) (h : ∀ n, u n = u (n - 1) + 1) : u 3 = 0",
    "(u : ℕ → ℕ) (h : ∀ n, u n = u (n / 2) + 1) : u 3 = 0",
    "(u v : ℕ → ℕ) (h : ∀ n ≥ 9, u n = v n + 1) (k : ∀ n ≥ 9, v n = u n) : u 0 = 1",
    "(u : ℕ → ℕ) (h : ∀ n, u (n + 1) = u n + 1) (k : ∀ n, u n < 10 ^ 9) : u 0 = 1",
    "(u : ℕ → ℕ) (h : ∀ n ≥ 10 ^ 9, u n < 0) : u 0 = 1",
    "(u : ℕ → ℕ) (h : ∀ n, 0 < u n) (k : u (10 ^ 9) = 0) : u 0 = 7",
    "(u : ℕ → ℕ) (h : ∀ a b, u (a + b) = a) : u 0 = 7",
    "(u : ℕ → ℕ) (h : ∀ n, u (n / 2) = n) : u 0 = 7",
    "(u : ℕ → ℚ) (h : ∀ n : ℕ, (n - 1000) * u (n + 1) = 1) : u 0 = 7",
    "(x y : ℕ) (h : x + 3 = y) (k : y = 1) : x = 7",
    "(x y : ℝ) (h : x * y = 1) : x ≠ 0",
    "(x : ℤ) (h : 2 * x = 1) : x = 7",
    "(l : List ℕ) (i : ℕ) (h : i < l.length) (x : ℕ) (k : x = l[i]) : x ∈ l",
]


@pytest.mark.parametrize("text", TRUE)
def test_never_refuted(result, text):
    found = result(text, 2, 0.5)
    assert found.verdict in ("confirmed", "inconclusive", "vacuous"), found.reason


def test_shrinking_keeps_the_hypotheses_that_hold_by_construction(result):
    found = result(
        "(c : ℕ) (f : ℕ → ℕ) (h : ∀ i, f i ≤ c / 40) (a b : ℕ) : f 0 < 5 + a * b * 0", None
    )
    assert int(found.counterexample["c"]) >= 200


@pytest.mark.parametrize(
    "text",
    [
        "(f : (m : ℕ) → Fin m) : 1 = 1",
        "(u : ℕ → ℕ) (h : ∀ n, u n = u (n + 1) + 1) : u 0 = u 0",
        DIGITS + "(n : ℕ) (h : ∀ k, weight k < 200) : n = n",
    ],
)
def test_never_confirmed_without_a_case(result, text):
    found = result(text, 2, 0.5)
    assert (found.verdict in ("inconclusive", "vacuous"), found.cases) == (True, 0)
