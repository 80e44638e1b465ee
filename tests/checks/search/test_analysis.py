"""What the search adds to analysis: models, numerical evidence, parts, and open claims."""

import pytest
from preproof.checks.options import Options
from preproof.checks.search import search
from preproof.parser import read_text

SOURCE = """
import Mathlib
open Filter Topology Real Asymptotics PowerSeries

theorem own_slope (y : ℝ → ℝ) (h : deriv y = y) : y 1 = y 0 := sorry
theorem corner (f : ℝ → ℝ) (h : Continuous f) : Differentiable ℝ f := sorry
theorem smooth (f : ℝ → ℝ) (h : Differentiable ℝ f) : Continuous f := sorry
theorem null_terms (u : ℕ → ℝ) (h : Tendsto u atTop (𝓝 0)) : Summable u := sorry
theorem flat_point (f : ℝ → ℝ) (h : StrictMono f) (d : Differentiable ℝ f) : 0 < deriv f 0 := sorry
theorem limited (f : ℝ → ℝ) (h : ∀ x, 0 < f x) (c : Continuous f) : 1 ≤ ∫ x in (0 : ℝ)..1, f x :=
  sorry
theorem ruled (f : ℝ → ℝ) (h : ∀ x > 0, f x = x ^ 2) : ∫ x in (0 : ℝ)..3, f x = 8 := sorry
theorem written (u : ℕ → ℝ) (L : ℝ) (h : ∀ ε > 0, ∃ N, ∀ n ≥ N, |u n - L| < ε) (p : ∀ n, 0 < u n) :
    0 < L := sorry
theorem generic {α : Type} (u : α → ℝ) (h : Tendsto u cofinite (𝓝 0)) : Summable u := sorry
theorem attained (S : Set ℝ) (h : S.Nonempty) (b : BddAbove S) : sSup S ∈ S := sorry
theorem far (x : ℝ) (h : x ∈ Set.Icc (exp 20) (exp 30)) : log x < 30 := sorry
theorem last_point (x : ℝ) (h0 : 1 ≤ x) (h1 : x ≤ exp 1) : log x < 1 := sorry

theorem ratio : Tendsto (fun n : ℕ => (3 * n + 1 : ℝ) / (2 * n + 5)) atTop (𝓝 1) := sorry
theorem ones : HasSum (fun n : ℕ => (1 : ℝ)) 0 := sorry
theorem gauss : ∫ x : ℝ, exp (-x ^ 2) = √π := sorry
theorem gauss_slip : ∫ x : ℝ, exp (-x ^ 2) = 1.7724538 := sorry
theorem fibs : ∑' n : ℕ, (Nat.fib n : ℝ) / 3 ^ n = 3 / 5 := sorry
theorem fibs_slip : ∑' n : ℕ, (Nat.fib n : ℝ) / 3 ^ n = 2 / 3 := sorry
theorem heron (a : ℕ → ℝ) (h0 : a 0 = 1) (h : ∀ n, a (n + 1) = (a n + 2 / a n) / 2) :
    Tendsto a atTop (𝓝 √2) := sorry
theorem no_help (h : ∫ x : ℝ, exp (-x ^ 2) = √π) : 1 = 2 := sorry

theorem let_area : let f := fun x : ℝ => x ^ 2; ∫ x in (0 : ℝ)..1, f x = 1 / 3 := sorry
theorem let_slope : let f := fun x : ℝ => x ^ 2; deriv (fun x => f x + 1) 3 = 5 := sorry
theorem built : (fun x : ℝ => x) ∈ {f : ℝ → ℝ | ∃ d > (0 : ℝ), ∀ x > 0, f x = x ^ d} := sorry

theorem granted (RH : RiemannHypothesis) (n : ℕ) : n < 2 ^ n := sorry
theorem granted_slip (RH : RiemannHypothesis) (n : ℕ) : n ^ 2 ≤ 2 ^ n := sorry
def Mystery (n : ℕ) : Prop := Nowhere.defined n
theorem beside : Mystery 1 ∧ ∀ n : ℕ, n < 2 ^ n := sorry
theorem beside_slip : Mystery 1 ∧ ∀ n : ℕ, n ^ 2 ≤ 2 ^ n := sorry
theorem inside : ∀ n : ℕ, 1 < n → Mystery n ∧ n ^ 2 ≤ 2 ^ n := sorry
theorem untyped : ∀ x, Unknown x ∧ x - 1 + 1 = x := sorry
theorem under_mystery (h : Mystery 1) (n : ℕ) : n ^ 2 ≤ 2 ^ n := sorry
theorem about_mystery (n : ℕ) (h : Mystery n) : n ^ 2 ≤ 2 ^ n := sorry

theorem primes : (fun n : ℕ => (n.primeCounting : ℝ)) ~[atTop] fun n => n / log n := sorry

theorem euler : (∏' n : ℕ, (1 + X ^ (n + 1)) : ℤ⟦X⟧) * ∏' n : ℕ, (1 - X ^ (2 * n + 1)) = 1 := sorry
theorem euler_slip : (∏' n : ℕ, (1 + X ^ (n + 1)) : ℤ⟦X⟧) * ∏' n : ℕ, (1 - X ^ (3 * n + 1)) = 1 :=
  sorry
theorem partitions (n : ℕ) (h : n < 7) :
    coeff n (∏' k : ℕ, ∑' j : ℕ, X ^ ((k + 1) * j) : ℤ⟦X⟧) = Fintype.card (Nat.Partition n) := sorry
theorem stuck : (∑' n : ℕ, X ^ (n % 2 + 1) : ℤ⟦X⟧) = 1 := sorry
"""


@pytest.fixture(scope="module")
def checked():
    spec = read_text(SOURCE)
    options = Options(budget=0.3, backend="python")
    return lambda name: search(spec, spec.by_key[name], options).result


@pytest.mark.parametrize(
    ("name", "variable", "value"),
    [
        ("corner", "f", "|x|"),
        ("null_terms", "u", "1 / "),
        ("flat_point", "f", "x ^ 3"),
        ("limited", "f", "exp"),
        ("ruled", "f", "x ^ 2"),
        ("written", "u", "1 / "),
        ("generic", "u", "1 / "),
        ("attained", "S", "Set.Ioo 0 1"),
        ("far", "x", "exp"),
        ("last_point", "x", "Real.exp 1"),
    ],
)
def test_a_model_refutes(checked, name, variable, value):
    result = checked(name)
    assert result.verdict == "refuted"
    assert set(result.rests_on) <= {"analysis"}
    assert value in result.counterexample[variable]


def test_a_formula_meets_a_differential_equation(checked):
    result = checked("own_slope")
    assert result.verdict == "refuted"
    assert "exp" in result.counterexample["y"]


def test_models_are_a_sample(checked):
    result = checked("smooth")
    assert (result.verdict, result.evidence, result.exhaustive) == ("confirmed", "sample", False)
    assert "formulas" in result.basis


@pytest.mark.parametrize("name", ["gauss", "fibs", "heron"])
def test_agreement_is_numeric_evidence(checked, name):
    result = checked(name)
    assert (result.verdict, result.evidence, result.exhaustive) == ("confirmed", "numeric", False)
    assert "digits" in result.basis


def test_a_refutation_gives_the_true_value(checked):
    assert "the limit is 3/2" in checked("ratio").reason
    assert "there is no sum" in checked("ones").reason


def test_a_function_that_is_named_in_the_statement_keeps_its_formula(checked):
    assert checked("let_area").verdict == checked("built").verdict == "confirmed"
    assert "left side 6" in checked("let_slope").reason


def test_only_a_rigorous_ball_refutes(checked):
    assert checked("gauss_slip").verdict == "refuted"
    result = checked("fibs_slip")
    assert result.verdict == "inconclusive"
    assert [finding.kind for finding in result.findings] == ["numeric-mismatch"]


def test_agreement_meets_no_hypothesis(checked):
    assert checked("no_help").verdict == "inconclusive"


def test_the_rest_is_run_under_a_hypothesis_that_cannot_be_evaluated(checked):
    result = checked("granted")
    assert (result.verdict, result.cases) == ("inconclusive", 0)
    assert "the rest holds" in result.reason
    for name in ("granted_slip", "under_mystery"):
        result = checked(name)
        assert (result.verdict, result.suspect) == ("inconclusive", {"n": "3"})
    assert checked("about_mystery").verdict == "unsupported"


def test_a_conjunct_is_checked_beside_one_that_cannot_be(checked):
    assert checked("beside_slip").counterexample == {"n": "3"}
    assert checked("inside").counterexample == {"n": "3"}
    assert checked("untyped").verdict == "unsupported"
    result = checked("beside")
    assert result.verdict == "unsupported"
    assert "part 2 of 2 held" in result.reason


def test_an_open_claim_shows_both_sides(checked):
    result = checked("primes")
    assert result.verdict == "inconclusive"
    assert {point.place: point.left for point in result.trend}[1000] == 168


def test_formal_products_and_sums(checked):
    verdicts = [checked(name).verdict for name in ("euler", "partitions", "euler_slip", "stuck")]
    assert verdicts == ["confirmed", "confirmed", "refuted", "inconclusive"]
