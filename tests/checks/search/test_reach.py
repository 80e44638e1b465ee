"""Counterexamples that no enumeration reaches. Each is checked again here, in plain Python."""

import math
from fractions import Fraction

import pytest
from preproof.checks.options import Options
from preproof.checks.search import merge, search
from preproof.parser import read_text

SOURCE = """import Mathlib
theorem taxicab (a b c d : ℕ) (h : a ^ 4 + b ^ 4 = c ^ 4 + d ^ 4) : a = c ∨ a = d := sorry
theorem fifths (a b c d e : ℕ) (ha : 0 < a) (hb : 0 < b) (hc : 0 < c) (hd : 0 < d) :
    a ^ 5 + b ^ 5 + c ^ 5 + d ^ 5 ≠ e ^ 5 := sorry
theorem far (n : ℕ) (h : 1000000 ≤ n) : n % 123457 ≠ 5 ∨ n % 2 = 0 := sorry
theorem ordered (a b : ℕ) (h : a < b) : a * a < b * b := sorry
theorem subsets (n : ℕ) (s : Finset ℕ) (h : s ⊆ Finset.Icc 1 n) : s.card ≤ n := sorry
theorem overflowing (n : ℕ) : n ^ 8 ≤ n ^ 9 := sorry
theorem pseudoprime (n : ℕ) (h : 200000 < n) (k : n ∣ 2 ^ (n - 1) - 1) (l : n ∣ 3 ^ (n - 1) - 1) :
    n.Prime := sorry
theorem sliver (a b c : ℝ) (ha : 0 ≤ a) (hb : 0 ≤ b) (hc : 0 ≤ c) (h : a + b + c = 1) :
    (a - b) * (b - c) * (c - a) ≤ 962 / 10000 := sorry
theorem on_a_curve (x y : ℝ) (hx : 0 < x) (h : x * y * y = 7) (hy : 0 < y) : 3.6153 ≤ x + y := sorry
theorem in_a_type (r : ℝ) (c : {x : ℝ // 0 ≤ x ∧ x ≤ r}) : 0 ≤ r := sorry
theorem in_a_limit (S : Multiset ℕ) (f : ℕ → ℝ) (c : ℝ) (h : ∀ s ∈ S, f s ≤ c) :
    (S.map f).sum ≤ c * S.card := sorry
theorem updated (x y : Fin 2 → ℝ) (h : ∃ i j, x i < x j ∧ y = Function.update x i (x j)) :
    x 0 + x 1 ≤ y 0 + y 1 := sorry
theorem in_a_tuple (x : Fin 3 → ℝ) (h : ∀ i, 0 ≤ x i) :
    (x 0 - x 1) * (x 1 - x 2) * (x 2 - x 0) ≤ 0.0961 * (x 0 + x 1 + x 2) ^ 3 := sorry
theorem tight (x y : ℝ) : 2 * x * y ≤ x ^ 2 + y ^ 2 := sorry
theorem pause (f : ℕ → ℕ) (h0 : f 0 = 0) (h : ∀ m, 1 ≤ m → f (m - 1) ≤ f m ∧ f m ≤ f (m - 1) + 2)
    (x : ℕ) (hx : f x < f (x + 1)) : x ≤ f x + 2 := sorry
theorem no_tail (f : ℕ → ℕ) (h : ∀ n, f (n + 1) < f n) : f 0 = 0 := sorry
theorem at_four (f : ArithmeticFunction ℤ) (h : f.IsMultiplicative) : f 4 = f 2 * f 2 := sorry
theorem at_four_complete (f : ℕ → ℤ) (h : ∀ m n, f (m * n) = f m * f n) : f 4 = f 2 * f 2 := sorry
theorem twisted (f : ℝ → ℝ) (h : ∀ x y, f (x * y) = f x * f y + f x + f y) (h2 : f 2 = 7) :
    f 4 = 49 := sorry
theorem never_injective (f : ℕ → ℕ) : ¬ Function.Injective f := sorry
theorem no_climb : ¬ ∃ a : ℕ → ℕ, StrictMono a ∧ ∀ i, 0 < a i := sorry
theorem no_half_step : ¬ ∃ f : ℕ → ℕ, ∀ n, f (f n) = n + 4 := sorry
theorem some_miss (f : ℕ → ℕ) : ∃ n, f (f n) ≠ n + 4 := sorry
theorem no_slope : ¬ ∃ f : ℚ → ℚ, f 1 = 5 ∧ ∀ x y, f (x + y) = f x + f y := sorry
theorem both_ways (f : ℤ → ℚ) (h : ∀ n, f (n + 1) = 2 * f n) (h0 : f 0 = 1) (n : ℤ) :
    1 ≤ f n := sorry
theorem multiplier (k q d n : ℕ) (hn : 40 < n) (hk : 3 < k) (h : (n + 1) ^ k = 1 + d ^ k + q * n) :
    d = 0 := sorry
theorem signs (f : ℕ → ℝ) (h : Set.range f ⊆ {1, -1}) (n : ℕ) : f n ^ 2 = 1 := sorry
theorem of_a_proof (n : ℕ) (f : n < 3 → ℕ) (h : Set.range f ⊆ ∅) : 3 ≤ n := sorry
theorem shapes (G : SimpleGraph (Fin 6)) : G.Connected ∨ Gᶜ.Connected := sorry
theorem labelled (G : SimpleGraph (Fin 5)) (h : G.Adj 3 4) : G.Adj 0 1 := sorry
"""


@pytest.fixture(scope="module")
def checked():
    spec = read_text(SOURCE)
    return lambda name, part=(0, 1), **options: search(
        spec, spec.by_key[name], Options(**options), part=part
    )


def numbers(outcome):
    assert outcome.result.verdict == "refuted"
    return outcome.case.values.values()


def test_sums_meet_in_the_middle(checked):
    a, b, c, d = numbers(checked("taxicab"))
    assert (a**4 + b**4, max(a, b, c, d)) == (c**4 + d**4, 158)  # Euler's, the least
    assert a not in (c, d)
    assert sorted(numbers(checked("fifths"))) == [27, 84, 110, 133, 144]  # Lander and Parkin


def test_a_sweep_starts_where_the_hypotheses_do_and_finds_the_least(checked):
    least = next(n for n in range(10**6, 10**7) if n % 123457 == 5 and n % 2)
    outcome = checked("far")
    assert [*numbers(outcome)] == [least]
    assert outcome.result.complete == {"n": least - 1}


@pytest.mark.parametrize("parts", [1, 2])
def test_a_sweep_counts_each_case_of_its_range_once(checked, parts):
    results = [checked("ordered", (part, parts), max_size=4000).result for part in range(parts)]
    result = merge(results) if parts > 1 else results[0]
    assert (result.cases, result.complete) == (math.comb(4001, 2), {"a": 4000, "b": 4000})


def test_a_sweep_takes_every_subset_of_a_known_set(checked):
    result = checked("subsets", max_size=20).result
    assert (result.cases, result.complete) == (2**21 - 1, {"n": 20})


def test_a_sweep_needs_only_the_residue_of_a_large_power(checked):
    (n,) = numbers(checked("pseudoprime"))
    passes = (m for m in range(200_001, n + 1) if pow(2, m - 1, m) == pow(3, m - 1, m) == 1)
    assert [m for m in passes if any(m % d == 0 for d in range(2, math.isqrt(m) + 1))] == [n]


def test_the_enumeration_takes_over_where_words_overflow(checked):
    result = checked("overflowing", max_size=3000).result
    assert (result.cases, result.complete) == (3001, {"n": 3000})


def test_descent_finds_an_exact_case_that_meets_the_constraints(checked):
    a, b, c = numbers(checked("sliver"))
    assert (a + b + c, min(a, b, c) >= 0) == (1, True)
    assert (a - b) * (b - c) * (c - a) > Fraction(962, 10000)
    x, y = numbers(checked("on_a_curve"))  # the least sum is 3 * (7 / 4) ^ (1 / 3) = 3.61521…
    assert x * y * y == 7
    assert 0 < x + y < Fraction(36153, 10000)


def test_descent_keeps_to_a_limit_on_every_entry_of_a_tuple(checked):
    a, b, c = map(*numbers(checked("in_a_tuple", budget=0.8)), range(3))
    assert min(a, b, c) >= 0
    assert (a - b) * (b - c) * (c - a) > Fraction(961, 10000) * (a + b + c) ** 3


@pytest.mark.parametrize("name", ["in_a_type", "in_a_limit", "updated"])
def test_descent_keeps_what_other_variables_are_built_from(checked, name):
    assert checked(name).result.verdict == "confirmed"


def test_rounding_errors_at_a_case_of_equality_refute_nothing(checked):
    assert checked("tight").result.verdict == "confirmed"


def test_a_table_with_a_tail_obeys_the_law_everywhere(checked):
    f, x = numbers(checked("pause"))
    assert all(f(m - 1) <= f(m) <= f(m - 1) + 2 for m in range(1, 50))
    assert (f(0), f(x) < f(x + 1), x > f(x) + 2) == (0, True, True)


def test_a_law_that_no_tail_can_keep_gives_no_case(checked):
    result = checked("no_tail", budget=0.5).result
    assert (result.verdict != "refuted", result.cases) == (True, 0)


def test_a_multiplicative_function_is_free_at_prime_powers_only(checked):
    (f,) = numbers(checked("at_four"))
    pairs = [(m, n) for m in range(20) for n in range(20) if math.gcd(m, n) == 1]
    assert all(f(m * n) == f(m) * f(n) for m, n in pairs)
    assert f(4) != f(2) ** 2
    assert checked("at_four_complete", budget=0.5).result.verdict == "confirmed"


def test_a_formula_is_fitted_to_a_functional_equation(checked):
    assert checked("twisted").result.counterexample == {"f": "fun x => x ^ 3 - 1"}


def test_a_denied_law_is_proved_of_a_formula(checked):
    result = checked("never_injective", budget=0.5).result
    assert (result.counterexample, "smt" in result.rests_on) == ({"f": "fun x => x"}, True)


@pytest.mark.parametrize(
    ("name", "formula"),
    [
        ("no_climb", "x + 1"),
        ("no_half_step", "x + 2"),
        ("some_miss", "x + 2"),
        ("no_slope", "5 * x"),
    ],
)
def test_a_formula_is_found_for_a_law_that_is_denied(checked, name, formula):
    assert [*checked(name).result.counterexample.values()] == [f"fun x => {formula}"]


def test_a_recurrence_on_the_integers_runs_backwards_too(checked):
    f, n = numbers(checked("both_ways"))
    assert (n, f(n), f(-30), f(30)) == (-1, Fraction(1, 2), Fraction(1, 2**30), 2**30)


def test_a_variable_that_dwarfs_the_others_is_solved_for(checked):
    k, q, d, n = numbers(checked("multiplier"))
    assert ((n + 1) ** k, d > 0) == (1 + d**k + q * n, True)


def test_one_graph_of_each_shape_is_enough_unless_vertices_are_named(checked):
    result = checked("shapes", backend="python").result
    assert (result.cases, result.exhaustive) == (156, True)  # A000088
    assert checked("labelled", backend="python").result.verdict == "refuted"


def test_a_condition_on_the_range_limits_each_value(checked):
    assert checked("signs").result.verdict == "confirmed"
    assert checked("of_a_proof", budget=0.1).result.verdict in ("confirmed", "inconclusive")
