"""The prover lets a hypothesis pass untested, so it must never prove a false one."""

import pytest
from preproof.checks.logic.claims import read_shape
from preproof.checks.logic.unfolding import Unfolder
from preproof.checks.smt import solver
from preproof.checks.smt.proving import proves
from preproof.checks.vacuity import why_empty
from preproof.library.work import Work
from preproof.parser import read_text


def is_proved(text):
    spec = read_text(f"import Mathlib\ntheorem t : {text} := sorry")
    return proves(spec.statements()[0].type, Unfolder(spec))


@pytest.mark.parametrize(
    "text",
    [
        "∀ x y : ℝ, (x + y) ^ 2 = x ^ 2 + 2 * x * y + y ^ 2",
        "∀ a b : ℕ, a < b → 2 * a + 1 < 2 * b",
        "∀ x : ℝ, x < -5 → ¬ x ≥ -5",
        "∀ n : ℤ, Even n → ¬ Odd n",
        "Function.Bijective fun x : ℤ => x - 1",
        "StrictMono fun n : ℕ+ => n + 1",
        "∀ x y : ℂ, (x + y) * (x - y) = x ^ 2 - y ^ 2",
        "∀ (f : ℕ → ℕ) (a b : ℕ), a ≤ b → b ≤ a → f a = f b",
    ],
)
def test_proved(text):
    assert is_proved(text)


@pytest.mark.parametrize(
    "text",
    [
        "∀ a b : ℚ, a < b → a + 1 ≤ b",
        "∀ a b : ℕ, a - b + b = a",
        "∀ a b : ℕ+, a - b + b = a",
        "∀ a : ℤ, a / 2 * 2 = a",
        "∀ x : ℝ, x / x = 1",
        "∀ x : ℝ, 0 ≤ x ^ 3",
        "∀ x : ℂ, x ^ 2 ≠ -1",
        "∀ x : Fin 3, x < x + 1",
        "∀ x : ℕ, 0 < x → ∀ x : ℕ, 0 < x",
        "Function.Surjective fun n : ℕ => n + 1",
        "∃ q : ℚ, q * q = 2",
        "∀ α : Type, ∃ a : α, a = a",
        "∀ n : ℕ, ∃ i : Fin n, i = i",
        "∀ n : ℕ, ∃ x : {k : ℕ // k < n}, x = x",
        "∀ (n : ℕ) (x : ZMod n), x ≠ x + 1",
        "∀ x : ℝ, √x ^ 2 = x",
        "∀ a b : List ℕ, 1 ∈ a \\ b → 1 ∉ b",
        "∀ a b : ℕ, (∑ i ∈ Finset.range a, i * b) = ∑ i ∈ Finset.range a, i * a",
        "∀ n : ℕ, (∀ k : ℕ, (∑ i ∈ Finset.range n, k) = n) ∨ (∑ i ∈ Finset.range n, 1) ≠ n",
        "∀ (M : Type) [Monoid M] (a b : M), a * b = b * a",
    ],
)
def test_false_and_not_proved(text):
    assert not is_proved(text)


def emptiness(header):
    spec = read_text(f"import Mathlib\ntheorem t {header} : 0 = 1 := sorry")
    (claim,) = read_shape(spec, spec.statements()[0].type).claims
    found = why_empty(claim, Unfolder(spec), Work.of_seconds(0.2))
    return found and (found.basis, " ".join(each.name for each in found.hypotheses))


@pytest.mark.parametrize(
    ("header", "basis", "needed"),
    [
        ("(a b c k : ℤ) (p : 0 < a) (h : a^2 + b^2 + c^2 = 8 * k + 7)", "residues modulo 8", "h"),
        ("(n : ℕ) (h : 7 ∣ 2 ^ n + 1)", "residues modulo 7", "h"),
        ("(n : ℕ) (h : n % 6 = 1) (k : Even n ∨ 3 ∣ n)", "residues modulo 6", "h k"),
        ("(x y : ℝ) (p : x ≠ 5) (h : x ^ 2 + y ^ 2 = 1) (k : x + y = 3 / 2)", "Z3", "h k"),
        ("(x : ℝ) (h : Real.pi < x) (k : x < 3.14)", "Z3", "h k"),
        ("(p : ℕ) (h : p.Prime) (k : 2 < p) (e : Even p)", "Z3", "h k e"),
        ("(l : List ℕ) (k : l ≠ []) (h : ∀ i < l.length, l[i - 1]! < l[i]!)", "Z3", "k h"),
        ("(V : Type) (G : SimpleGraph V) (v : V) (h : ∀ a b, G.Adj a b)", "Z3", "h"),
        ("(G : SimpleGraph (Fin 6)) (h : G.CliqueFree 3) (k : Gᶜ.CliqueFree 3)", "Z3", "h k"),
        ("(n : ℕ) (i : Fin (n - n))", "Z3", ""),
    ],
)
def test_hypotheses_with_no_case(header, basis, needed):
    assert emptiness(header) == (f"by {basis}", needed)


@pytest.mark.parametrize(
    "header",
    [
        "(a b : ℕ) (h : a - b = 0) (k : (a + b) % 2 = 1)",
        "(a : ℕ) (h : a / 2 * 2 + 1 = a)",
        "(n : ℕ) (h : 2 ^ n % 4 = 1)",
        "(n : ℕ) (h : n % 0 = 5)",
        "(a : ℤ) (h : a % 4 = 3) (k : a % 8 ≠ 3)",
        "(x : ℝ) (h : x / x = 0) (k : Real.log x = 0) (s : √(x - 1) = 0)",
        "(α : Type) (h : ∀ a : α, a ≠ a)",
        "(n : ℕ) (h : ∀ i : Fin n, i ≠ i)",
        "(G : SimpleGraph (Fin 5)) (h : G.CliqueFree 3) (k : Gᶜ.CliqueFree 3)",
    ],
)
def test_hypotheses_that_have_a_case(header):
    assert emptiness(header) is None


def test_a_solver_that_does_not_stop_is_ended_and_replaced(monkeypatch):
    cubes = [f"(declare-const {name} Int)" for name in "abc"]
    cubes.append("(assert (= (+ (* a a a) (* b b b) (* c c c)) 114))")
    before = solver.times_ended()
    monkeypatch.setattr(solver, "PATIENCE", 0)
    monkeypatch.setattr(solver, "SPARE_SECONDS", 0.05)
    assert solver.solve(cubes, 10**10).verdict == "unknown"
    assert solver.times_ended() == before + 1
    monkeypatch.undo()
    assert is_proved("∀ n : ℕ, n < n + 1")


def test_a_question_costs_the_same_work_each_time():
    def cost():
        with Work() as work:
            assert is_proved("∀ a b : ℝ, 2 * a * b ≤ a ^ 2 + b ^ 2")
        return work.used

    assert cost() == cost() > solver.QUESTION_UNITS
