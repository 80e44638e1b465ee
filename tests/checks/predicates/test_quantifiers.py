"""Three-valued logic, bounds and witnesses. Each expected value is worked out by hand."""

import pytest
from preproof.checks.predicates import NoWitness, Program
from preproof.library.work import Work

FAR = "(∃ n : ℕ, n.sqrt.log2 = 40)"
"""True, with a first witness that is out of reach."""
LATE = "(∀ n : ℕ, n.sqrt.log2 < 40)"
"""False, but only far out."""


@pytest.mark.parametrize(
    ("claim", "expected"),
    [
        (f"{FAR} ∧ 1 = 2", False),
        (f"1 = 2 ∧ {FAR}", False),
        (f"{FAR} ∧ 1 = 1", "unknown"),
        (f"{FAR} ∨ 1 = 1", True),
        (f"{FAR} ∨ 1 = 2", "unknown"),
        (f"{FAR} → 1 = 1", True),
        (f"{LATE} → 1 = 2", "unknown"),
        (f"1 = 2 → {FAR}", True),
        (f"¬ {FAR}", "unknown"),
        (f"¬ {LATE}", "unknown"),
        (f"{LATE} ↔ 1 = 2", "unknown"),
        (f"{FAR} ↔ 1 = 1", "unknown"),
        (f"∃ k < 3, k = 2 ∨ {FAR}", True),
        (f"∀ k < 3, k < 2 ∧ {FAR}", False),
        (f"∀ k < 3, k < 2 ∨ {FAR}", "unknown"),
        (f"∃! k : Fin 3, k = 0 ∨ {FAR}", "unknown"),
        (f"∃! k : Fin 4, k ≠ 0 ∨ {FAR}", False),
        (f"(if {FAR} then 1 else 2) = 2", "unknown"),
    ],
)
def test_kleene_logic(value, claim, expected):
    assert value(claim) == expected


@pytest.mark.parametrize(
    ("claim", "expected"),
    [
        ("∃ p : ℕ, 143 = p * (p + 2)", True),
        ("∃ p : ℕ, 144 = p * (p + 2)", False),
        ("∃ a b : ℤ, a ^ 2 + b ^ 2 = 1003", False),
        ("∃ a b : ℤ, a < 0 ∧ a ^ 2 + b ^ 2 = 1009", True),
        ("∃ p q : ℕ, p.Prime ∧ q.Prime ∧ p + q = 27", False),
        ("∃ k : ℕ, 10 ^ 30 + 1 = 2 * k", False),
        ("∃ k : ℕ, 10 ^ 30 + 1 = 2 * k + 1", True),
        ("∃ k : ℕ, 2 ^ k = 3 ^ 50", False),
        ("∃ k : ℕ, k.factorial = 721", False),
        ("∃ k : ℕ, k * (k + 1) / 2 = 10 ^ 20 * (2 * 10 ^ 20 + 1)", True),
        ("∃ a b : ℕ, 1 < a ∧ 1 < b ∧ a ^ b = 1001", False),
        ("∃ a b : ℕ, 1 < a ∧ 1 < b ∧ a * b = 101", False),
        ("∀ d : ℕ, d ∣ 1000003 → d = 1 ∨ d = 1000003", True),
        ("∀ d : ℤ, d ∣ 7 → 0 < d", False),
        ("∀ d : ℕ, d ∣ 0 → d.sqrt.log2 < 40", "unknown"),
        ("∀ k : ℕ, k ^ 2 ≤ 99 → k < 10", True),
        ("∀ k : ℤ, |k - 3| < 4 → -1 < k", True),
        ("∃ k : ℕ, 5 - k = 0 ∧ 70 < k", True),
        ("∃ k : ℕ, k / 3 = 4 ∧ k % 3 = 2", True),
        ("∃! k : ℕ, k ^ 2 = 49", True),
        ("∃! k : ℤ, k ^ 2 = 49", False),
        ("∃ q : ℚ, q ^ 2 = 2", False),
        ("∃ q : ℚ, 1001 * q = 3", True),
        ("∃ x : ℝ, x ^ 2 = 2", True),
        ("∃ x : ℝ, 3 < x ∧ x < 3.0001", True),
        ("∀ x : ℚ, x ≤ 1000", False),
        ("∃ x : ℝ, 3 < x ∧ x < 3", False),
        ("∃ x : ℝ, x ^ 2 + 1 = 0", False),
        ("∃ p : ℕ × ℕ, p.1 + p.2 = 9 ∧ p.1 * p.2 = 19", False),
        ("∃ s : Finset ℕ, s ⊆ {2, 4, 8} ∧ ∑ i ∈ s, i = 7", False),
        ("∃ n : ℕ, 7 ∣ 2 ^ n + 1", False),
        ("∃ x : ℤ, x ^ 2 % 7 = 3", False),
        ("∀ n : ℕ, 2 ^ n % 8 ≠ 0", False),
        ("∃ n : ℕ, 100 < n ∧ 2 ^ n % 1024 = 512", False),
        ("∃ n : ℕ, 10 ^ 9 < n ∧ n % 1000 = 7", True),
        ("∀ b : ℕ, Nat.Coprime b 561 → b ^ 560 % 561 = 1", True),
        ("∃ k : ℤ, 2005 * Real.pi = (2 * k + 1) * Real.pi", True),
        ("∃ k : ℤ, 1 = k * Real.pi", False),
        ("∃ N : ℕ, ∀ n ≥ N, 3 < n.sqrt", True),
        ("∃ N : ℕ, ∀ n ≥ N, 3 < n.log2", "unknown"),
        ("∃ f : ℕ → ℕ, f = (fun n => n + 1) ∧ f 3 = 4", True),
    ],
)
def test_bounds(value, claim, expected):
    assert value(claim) == expected


def test_bounds_see_through_definitions(value):
    definitions = """
def Triangular (n : ℕ) : Prop := ∃ k, 2 * n = k * (k + 1)
def Small (k : ℕ) : Prop := k < 12
def square (k : ℕ) : ℕ := k * k
"""
    assert value("∃ n, Small n ∧ Triangular n ∧ 10 < n", definitions) is False
    assert value("∃ a b, square a + square b = 21", definitions) is False


@pytest.mark.parametrize(
    ("term", "expected"),
    [
        ("{d : ℕ | d ∣ 360}.ncard", 24),
        ("{d : ℤ | d ∣ 6}.ncard", 8),
        ("{p : ℤ × ℤ | p.1 ^ 2 + p.2 ^ 2 = 25}.ncard", 12),
        ("{n : ℕ | ∃ a < 4, ∃ b < 4, n = a * b}.ncard", 7),
        ("{n : ℕ | 3 < n}.ncard", 0),
        ("{n : ℕ | n.sqrt.log2 = 40}.ncard", "unknown"),
        ("Nat.card {n : ℕ // n ^ 2 < 50 ∧ n % 2 = 1}", 4),
        ("sSup {n : ℕ | n ^ 2 ≤ 1000}", 31),
        ("sInf {n : ℕ | 10 ^ 12 < n ∧ 7 ∣ n}", 10**12 + 6),
        ("sInf {n : ℕ | n < 5 ∧ 9 < n}", 0),
        ("sInf {n : ℕ | n.sqrt.log2 = 40}", "unknown"),
        ("IsLeast {n : ℕ | 50 < n ^ 2} 8", True),
        ("IsLeast {n : ℕ | 50 < n ^ 2} 9", False),
        ("IsGreatest {n : ℕ | n ∣ 91 ∧ n < 91} 13", True),
        ("{n : ℕ | n ^ 2 + 6 = 5 * n} = {2, 3}", True),
        ("{n : ℤ | n ^ 2 = 4} = {2}", False),
        ("{l : List ℕ | l.sum = 10 ∧ ∀ a ∈ l, 0 < a}.ncard", 512),
        ("{l : List ℕ | l.sum = 4 ∧ l.length = 3}.ncard", 15),
        ("{l : List ℕ | l.sum = 4}.ncard", "unknown"),
        ("{l : List ℕ | l.length < 2 ∧ ∀ a ∈ l, a < 0}.ncard", 1),
        ("{l : List ℕ | l.length = 2 ∧ ((∀ a ∈ l, a < 2) ∨ l = [7, 7])}.ncard", 5),
        ("{l : List ℕ | l.length = 1 ∧ ¬ ∀ a ∈ l, a < 2}.ncard", "unknown"),
        ("{l : List Bool | l.length ≤ 3}.ncard", 15),
        ("{m : Multiset ℕ | m.sum = 20 ∧ ∀ a ∈ m, 0 < a}.ncard", 627),
        ("{m : Multiset ℕ | m.prod = 36 ∧ ∀ a ∈ m, 1 < a}.ncard", 9),
        ("{s : Finset ℕ | ∑ i ∈ s, i = 20 ∧ ∀ a ∈ s, 0 < a}.ncard", 64),
        ("{s : Finset ℕ | ↑s ⊆ Set.Icc 1 5 ∧ s.card = 2}.ncard", 10),
        ("{f : Fin 3 → ℕ | ∑ i, f i = 5}.ncard", 21),
        ("Nat.card {f : Fin 3 → ℤ // ∀ i, |f i| ≤ i}", 15),
        ("Nat.find (sorry : ∃ n, 10 ^ 12 < n ∧ Nat.Prime n)", 1000000000039),
        ("Nat.card {m : Multiset ℕ // m.sum = 6 ∧ 0 ∉ m}", 11),
        ("Nat.card {l : List (Fin 3) // l.Nodup}", 16),
        ("{l : List ℕ | l.Perm [1, 2, 2, 9]}.ncard", 12),
        ("Nat.card {p : DyckWord // p.semilength = 4}", 14),
        ("Nat.card {μ : YoungDiagram // μ.card = 5}", 7),
        ("∀ k ∈ ({4, 4, 6} : Multiset ℕ), k % 2 = 0", True),
        ("⨆ (k : ℕ) (_ : k ∣ 12), k % 7", 6),
        ("⨅ k ∈ Finset.Icc 3 5, k", 0),
        ("finsum fun k : ℕ => finsum fun _ : k ^ 2 < 30 => k", 15),
        ("(⋃ k < 3, Set.Icc (5 * k) (5 * k + 1)).ncard", 6),
        ("{n : ℕ | (Nat.digits 10 n).length = 2 ∧ (Nat.digits 10 n).sum = 5}.ncard", 5),
        ("{n : ℕ | Nat.log 2 n = 3}.ncard", 8),
        ("{n : ℕ | Nat.lcm n 6 = 12}.ncard", 2),
        ("{n : ℤ | n - 1 ∣ 10 ^ 12}.ncard", 338),
        ("{x : ℝ | |x - 1| = 2}.ncard", 2),
        ("{x : ℝ | x ^ 3 = 2 * x}.ncard", 3),
        ("{n : ℕ | n % 4 = 1}.Infinite", True),
        ("{n : ℕ | 2 ^ n % 8 = 4}.Infinite", "unknown"),
        ("sInf {m : ℕ | m % 1009 = 1008 ∧ m % 1013 = 1012 ∧ m % 2026 = 2025}", 1009 * 2026 - 1),
        ("{m : ℕ | m % 4 = 1 ∧ m % 6 = 2}.ncard", 0),
        ("Nat.nth (fun n => n % 5 = 2) 3", 17),
        ("Nat.nth Nat.Prime 10000", 104743),
    ],
)
def test_sets(value, term, expected):
    assert value(term) == expected


def test_a_witness_from_a_type_that_turns_out_finite(value):
    definitions = "def sizes (α : Type) : Set ℕ := {k | ∃ s : Finset α, s.card = k}"
    assert value("sSup (sizes (Fin 3))", definitions) == 3
    assert value("sSup (sizes ℕ)", definitions) == "unknown"


@pytest.mark.parametrize(
    ("term", "expected"),
    [
        ("Nat.card {p : K.Walk 0 1 // p.IsPath}", 5),
        ("Nat.card {p : K.Walk 0 0 // p.length = 3}", 6),
        ("{n | ∃ (a : Fin 4) (p : K.Walk a a), p.IsCycle ∧ p.length = n} = {3, 4}", True),
        ("∃ p : K.Walk 0 1, p.IsEulerian", False),
    ],
)
def test_walks(value, term, expected):
    assert value(term, "def K : SimpleGraph (Fin 4) := ⊤") == expected


@pytest.mark.parametrize(
    ("claim", "expected"),
    [
        ("∃ (V : Type) (_ : Fintype V), Fintype.card V = 3", True),
        ("∀ (V : Type) [Fintype V], Fintype.card V < 1000", "unknown"),
        ("∀ (R : Type) [CommRing R] (a b : R), a * b = 0 → a = 0 ∨ b = 0", False),
        ("∀ (R : Type) [Field R] (a b : R), a * b = 0 → a = 0 ∨ b = 0", "unknown"),
    ],
)
def test_a_quantifier_over_types_is_a_search_among_small_ones(value, claim, expected):
    assert value(claim) == expected


def test_a_field_is_bounded_by_later_proofs(value):
    definitions = """
structure Cell (n : ℕ) where
  row : ℕ
  column : ℕ
  inside : row < n
  below : column ≤ row
"""
    assert value("Nat.card (Cell 4)", definitions) == 10


def test_the_search_is_fair_between_variables(value):
    # No value of `b` goes with `a = 0`, so a search that finished with it first would never end.
    assert value("∃ a b c : ℕ, a.gcd 6 = 3 ∧ b.gcd 10 = 5 ∧ c.gcd 14 = 7") is True


def test_a_search_that_cannot_succeed_is_not_started(value):
    calls = []
    replaced = {"f": lambda n: calls.append(n) or n}
    claim = "∃ C : ℕ, ∀ n : ℕ, f n ≤ C"
    assert value(claim, "def f (n : ℕ) := n", replaced=replaced) == "unknown"
    assert calls == []


def test_a_function_type_with_no_values(value):
    assert value("∃ f : ℕ → Fin 0, True") in (False, "unknown")
    assert value("∀ f : Fin 2 → Fin 0, False") is True


def test_a_bound_is_not_computed_where_its_guard_fails(value):
    term = "∀ h : 5 < [1, 2].length, ∃ k : ℕ, k = [1, 2][5]'h"
    assert value(term) is True


@pytest.mark.parametrize(
    ("claim", "expected"),
    [
        ("∀ p : ℕ, p.Prime → ∀ P : Sylow p S₃, IsCyclic P", True),
        ("∀ (p : ℕ) [Fact p.Prime] (P : Sylow p S₃), (P : Subgroup S₃) ≠ ⊥", False),
        ("∃ p : ℕ, p.Prime ∧ IsPGroup p S₃", False),
        ("∃ p : ℕ, p.Prime ∧ IsPGroup p (DihedralGroup 4)", True),
        ("∀ p : ℕ, p.Prime → ∀ H : Subgroup S₃, IsPGroup p H → Nat.card H ≤ 3", True),
        ("∀ p : ℕ, p.Prime → ∀ P : Sylow p S₃, p.sqrt.log2 < 40", "unknown"),
    ],
)
def test_primes_beyond_the_order_of_a_group_are_alike(value, claim, expected):
    assert value(claim, "abbrev S₃ := Equiv.Perm (Fin 3)") == expected


def test_a_search_among_values_that_stay_unknown_is_given_up(load):
    """Any `c` makes the sets agree as far as they are compared, which shows nothing."""
    spec, claim = load("def it := ∃ c : ℕ, {n : ℕ | (n + c).totient ≤ n + c} = Set.univ")
    function, work = Program(spec, "python").compile(claim).function, Work.of_seconds(1)
    with pytest.raises(NoWitness), work:
        function()
