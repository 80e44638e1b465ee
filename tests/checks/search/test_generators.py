"""Hypotheses that generate. Expected counts come from brute force in the test itself."""

from itertools import combinations, permutations, product
from math import comb

import pytest


@pytest.mark.parametrize(
    ("text", "counterexample"),
    [
        ("(x : ℕ) (h : x = 10 ^ 12 + 1) : Even x", {"x": "1000000000001"}),
        ("(x y : ℝ) (h : x + y = 25) (k : x - y = 12) : x = 18", {"x": "37/2", "y": "13/2"}),
        ("(x y : ℕ) (h : x + y = 50000) (k : 2 * x = 3 * y) : x < y", {"x": "30000", "y": "20000"}),
        ("(n : ℕ) (h : ∃ k, n = 1000 * k + 7) : n < 2000", {"n": "2007"}),
        ("(p q : ℝ) (h : 1 / p + 1 / q = 1) (k : p = 101) : q = 1", {"q": "101/100"}),
        ("(p q : ℚ) (h : p⁻¹ + 3 * q⁻¹ = 1) (k : p = 1) : q ≠ 0", {"q": "0"}),
        ("(n : ℕ) (h : n ∈ [400, 500]) : n < 450", {"n": "500"}),
        ("(f : ℝ → ℝ) (a : ℝ) (h : ∀ x, f x = a * x) (k : f 2 = 301) : a < 0", {"a": "301/2"}),
        ("(S : Finset ℕ) (h : ∀ n, n ∈ S ↔ n ∣ 91) : S.card = 3", {"S": "{1, 7, 13, 91}"}),
        ("(S : Finset ℕ) (h : (S : Set ℕ) = {n | n ∣ 91}) : S.card = 3", {"S": "{1, 7, 13, 91}"}),
        ("(S : Set ℕ) (h : ∀ n, n ∈ S ↔ Odd n) (n : ℕ) (k : n ∈ S) : n < 3", {"n": "3"}),
        (
            "(a d : ℝ) (h : ∑ k ∈ Finset.range 5, (a + k * d) = 70)"
            " (k : ∑ k ∈ Finset.range 10, (a + k * d) = 210) : a = 8",
            {"a": "42/5", "d": "14/5"},
        ),
    ],
)
def test_far_cases_are_solved_for(result, text, counterexample):
    assert (result(text).counterexample or {}).items() >= counterexample.items()


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("(h : 1 / 100 < α) (k : α < 1 / 99) : ⌊α⁻¹⌋ = 99", "confirmed"),
        ("(h : 1 / 100 < α) (k : α < 1 / 99) : ⌈α⁻¹⌉ = 99", "refuted"),
        ("(h : 4 < α) (k : α < 5) : Irrational (α ^ 2)", "refuted"),
        # Rayleigh's theorem: the two sequences have no term in common.
        ("(h : 1 < α) (β : ℝ) (k : α⁻¹ + β⁻¹ = 1) (m n : ℕ+) : ⌊m * α⌋ ≠ ⌊n * β⌋", "confirmed"),
        ("(h : 1 < α) (β : ℝ) (k : α⁻¹ + β⁻¹ = 1) (m n : ℕ) : ⌊m * α⌋ ≠ ⌊n * β⌋", "refuted"),
    ],
)
def test_an_irrational_number_is_found_between_its_bounds(result, text, verdict):
    assert result(f"(α : ℝ) (i : Irrational α) {text}", None).verdict == verdict


def test_a_case_counts_once_however_many_witnesses_it_has(result):
    assert result("(n : ℕ) (h : ∃ a b : ℕ, n = a * b) : 0 ≤ n", 3).cases == len(
        {a * b for a, b in product(range(4), repeat=2)}
    )


FIBONACCI = "(u : ℕ → ℕ) (a : u 0 = 0) (b : u 1 = 1) (h : ∀ n, u (n + 2) = u (n + 1) + u n)"


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        (f"{FIBONACCI} : u 3000 = Nat.fib 3000", "confirmed"),
        (f"{FIBONACCI} (n : ℕ) : u n ≤ n", "refuted"),
        ("(u : ℕ → ℤ) (h : ∀ n ≥ 1, u n = u (n - 1) + 2) (n : ℕ) : u n = u 0 + 2 * n", "confirmed"),
        ("(u : ℕ → ℤ) (h : ∀ n ≥ 1, u n = u (n - 1) + 2) (n : ℕ) : u n = 2 * n", "refuted"),
        (
            "(u : ℕ → ℕ) (z : u 0 = 1) (h : ∀ n, u (n + 1) = ∑ k ∈ Finset.range (n + 1), u k)"
            " (n : ℕ) : u (n + 1) = 2 ^ n",
            "confirmed",
        ),
        (
            "(u : ℕ → ℕ) (z : u 0 = 0) (e : ∀ n ≥ 1, u (2 * n) = u n)"
            " (o : ∀ n, u (2 * n + 1) = u n + 1) (n : ℕ) : u n = (Nat.digits 2 n).sum",
            "confirmed",
        ),
        (
            "(a b : ℕ → ℤ) (x : a 0 = 1) (y : b 0 = 0) (h : ∀ n, a (n + 1) = 3 * a n + 4 * b n)"
            " (k : ∀ n, b (n + 1) = 2 * a n + 3 * b n) (n : ℕ) : a n ^ 2 - 2 * b n ^ 2 = 1",
            "confirmed",
        ),
        (
            "(u : ℕ → ℕ) (z : u 0 = 6) (e : ∀ n, Even (u n) → u (n + 1) = u n / 2)"
            " (o : ∀ n, ¬ Even (u n) → u (n + 1) = 3 * u n + 1) : u 8 = 1",
            "confirmed",
        ),
        (
            "(f : ℤ → ℤ) (a : ∀ x < 0, f x = -x) (b : ∀ x ≥ 0, f x = x) (x : ℤ) : f x = |x|",
            "confirmed",
        ),
        ("(f : ℕ → ℕ) (h : ∀ n, 0 < f n) (n : ℕ) : n ≤ ∑ i ∈ Finset.range n, f i", "confirmed"),
        ("(f : ℕ → ℕ) (h : ∀ n, 0 < f n) (n : ℕ) : 1 < f n", "refuted"),
        ("(f : ℕ → ℕ) (h : ∀ n, 0 < f n) (z : f 3 = 0) : f 1 = 9", "vacuous"),
        (
            "(c : ℕ → ℚ) (z : c 0 = 1) (h : ∀ n : ℕ, (n + 2) * c (n + 1) = (4 * n + 2) * c n)"
            " (n : ℕ) : c n = catalan n",
            "confirmed",
        ),
        (
            "(c : ℕ → ℕ) (z : c 0 = 1) (h : ∀ n, c (n + 1) = ∑ i : Fin (n + 1), c i * c (n - i))"
            " (n : ℕ) : c n ≤ 2 ^ n",
            "refuted",
        ),
        ("(f : ℕ → ℕ → ℕ) (a b : ℕ) : f a b = f b a", "refuted"),
    ],
)
def test_functions_given_by_rules(result, text, verdict):
    assert result(text, 7 if verdict == "refuted" else 4).verdict == verdict


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("(f : ℚ → ℚ) (h : ∀ x y, f (x + y) = f x + f y) (x : ℚ) : f x = x * f 1", "confirmed"),
        ("(f : ℚ → ℚ) (h : ∀ x y, f (x + y) = f x + f y) (x : ℚ) : f x = x", "refuted"),
        ("(f : ℕ → ℕ) (h : StrictMono f) (n : ℕ) : n ≤ f n", "confirmed"),
        ("(f : ℕ → ℕ) (h : f.Surjective) : f 1 = 1", "refuted"),
        ("(f : ℝ → ℝ) (h : StrictMono f) : 0 < f 1", "refuted"),
        ("(f : ℕ → ℕ) (h : Monotone f) (n : ℕ) : n ≤ f n", "refuted"),
        ("(f : ℕ → ℕ) (h : ∀ n, 2 * f n < f (n + 1)) : 0 < f 1", "inconclusive"),
        ("(a b : ℤ) (h : ∀ x : ℝ, x ^ 2 - 900 = (x - a) * (x - b)) : a = 30", "refuted"),
        (
            "(a : ℕ → ℝ) (h : ∀ n, a (n + 2) - a (n + 1) = a (n + 1) - a n) (n : ℕ) :"
            " a n = a 0 + n * (a 1 - a 0)",
            "confirmed",
        ),
        ("(x : Fin 6 → ℝ) (h : ∀ i, 0 < x i) (s : ∑ i, x i = 100) : x 5 < 90", "refuted"),
        ("(a : ℕ → ℕ) (h : ∀ i, i * i < 2 → a i < a (i + 1)) : a 2 ≤ a 3", "refuted"),
        ("(n : ℕ) (a : ℕ → ℕ) (h : ∀ i < n, a i < n) : a 0 ≤ n ∨ n = 0", "confirmed"),
    ],
)
def test_functions_given_by_laws(result, text, verdict):
    assert result(text, 3).verdict == verdict


def test_a_chosen_function_is_shown_as_a_total_one(result):
    found = result("(f : ℕ → ℕ) : f 5 = 0")
    assert found.counterexample == {"f": "fun x => if x = 5 then 1 else 0"}


def test_a_family_is_chosen_only_where_it_is_read(result):
    family = "(S : (m : ℕ) → Equiv.Perm (Fin m)) (n : ℕ)"
    found = result(f"{family} (h : ∀ m < n, S m = 1) (m : ℕ) (k : m ≤ n) : S m * 1 = S m", 4)
    assert found.complete["n"] == 4
    assert found.cases == sum(n + len(list(permutations(range(n)))) for n in range(5))


def test_long_lists_are_grown_to_length(result):
    text = "(l : List ℕ) (h : l.length = 9) (k : ∀ x ∈ l, 50 ≤ x ∧ x ≤ 51) : l.sum ≤ 459"
    found = result(text, None)
    assert (found.cases, found.exhaustive) == (2**9, True)


def test_rearrangements_of_a_list(result):
    found = result("(l : List ℕ) (h : l.Perm [70, 80, 80, 90]) : l.sum = 320", None)
    assert (found.cases, found.exhaustive) == (len(set(permutations([70, 80, 80, 90]))), True)


def test_partitions_as_sorted_lists(result):
    text = "(l : List ℕ) (h : l.sum = 12) (p : ∀ x ∈ l, 0 < x) (s : l.Pairwise (· ≥ ·)) : l ≠ []"
    assert result(text, None).cases == 77


def test_sum_free_sets(result):
    def sum_free(s):
        return all((a + b) % 13 not in s for a in s for b in s)

    text = "(s : Finset (Fin 13)) (h : ∀ a ∈ s, ∀ b ∈ s, a + b ∉ s) : s.card ≤ 4"
    expected = sum(sum_free(s) for size in range(14) for s in combinations(range(13), size))
    assert result(text, None).cases == expected


def test_matchings_among_two_to_the_twenty_eight_graphs(result):
    text = (
        "(G : SimpleGraph (Fin 8)) [DecidableRel G.Adj] (h : ∀ v, G.degree v = 1) : ∃ v, G.Adj 0 v"
    )
    found = result(text, None)
    assert (found.cases, found.exhaustive) == (comb(8, 2) * comb(6, 2) * comb(4, 2) // 24, True)


def test_permutations_that_move_nothing_far(result):
    text = "(σ : Equiv.Perm (Fin 11)) (h : ∀ i, Nat.dist (σ i) i ≤ 1) : σ * σ = 1"
    found = result(text, None)
    assert (found.cases, found.exhaustive) == (144, True)


def test_monotone_functions_among_eight_to_the_eight(result):
    text = "(f : Fin 8 → Fin 8) (h : ∀ i j : Fin 8, j.val = i.val + 1 → f i < f j) : f 3 = 3"
    found = result(text, None)
    assert (found.cases, found.exhaustive) == (1, True)


def test_the_constants_of_a_statement_are_tried(result):
    found = result("(n : ℕ) (l : List ℕ) : n ≠ 2 ^ 40 + 1 + l.length * 0", None)
    assert found.counterexample == {"n": str(2**40 + 1), "l": "[]"}


def test_a_denied_equation_is_solved(result):
    found = result(": ¬ ∃ x y : ℕ, x * y = 1022117 ∧ 1 < x ∧ x < y", None)
    assert found.counterexample == {"x": "1009", "y": "1013"}


@pytest.mark.parametrize("low", ["3.14159", "Real.pi"])
def test_a_narrow_interval_has_cases(result, low):
    assert result(f"(x : ℝ) (h : {low} < x) (k : x < 3.1416) : 3 < x").verdict == "confirmed"


def test_a_failing_sample_is_shrunk(result):
    found = result("(a b c d e : ℕ) : a * a + b * 0 < 3333 * 3 + c * d * e * 0", None)
    assert found.counterexample == {"a": "100", "b": "0", "c": "0", "d": "0", "e": "0"}


def test_an_easy_statement_stops_early_and_counts_samples_apart(result):
    found = result("(a b : ℕ) : a + b = b + a", None)
    assert (found.stopped, found.samples > 0) == ("enough", True)
    assert found.cases - found.samples == (found.complete["a"] + 1) ** 2
