"""Known values, Mathlib's junk values, and questions that must stay open."""

import pytest
from preproof import parser
from preproof.checks.predicates import evaluate
from preproof.library.values import Undecided

KNOWN = [
    ("(Nat.minFac 0, Nat.minFac 1, Nat.totient 0, Nat.log 1 5)", "(2, 1, 0, 0)"),
    ("(Nat.digits 0 7, Nat.digits 1 3, Nat.digits 10 0)", "([7], [1, 1, 1], [])"),
    ("(Nat.divisors 0, Nat.primeFactors 0)", "(∅, ∅)"),
    ("(padicValNat 1 8, padicValNat 4 32, padicValNat 2 0, multiplicity 2 24)", "(0, 2, 0, 3)"),
    ("(Nat.factorization 32 4, Nat.factorization 32 2)", "(0, 5)"),
    ("padicNorm 3 (5 / 18)", "9"),
    ("Nat.primeFactorsList (2 ^ 32 + 1)", "[641, 6700417]"),
    ("(Nat.Prime (2 ^ 127 - 1), Nat.Prime 3215031751)", "(true, false)"),
    ("(Nat.nth Nat.Prime 9999, Nat.primeCounting 1000000)", "(104729, 78498)"),
    ("(IsCoprime (2 : ℕ) 3, IsCoprime (2 : ℤ) 3)", "(false, true)"),
    ("(IsPrimePow (-8 : ℤ), IsPrimePow (-4 : ℤ), IsPrimePow (3 ^ 100))", "(true, false, true)"),
    (
        "(Nat.Perfect 0, Nat.Perfect 496, Nat.Weird 70, Nat.FermatPsp 341 2)",
        "(false, true, true, true)",
    ),
    ("Irreducible (Polynomial.X ^ 2 + 1 : Polynomial (ZMod 3))", "true"),
    ("Irreducible (Polynomial.X ^ 4 + 4 : Polynomial ℚ)", "false"),
    ("Irreducible (2 * Polynomial.X + 2 : Polynomial ℤ)", "false"),
    ("Nat.find (Nat.exists_infinite_primes 90)", "97"),
    ("Nat.find (Infinite.exists_notMem_finset ({0, 1, 3} : Finset ℕ))", "2"),
    ("jacobiSym 1001 9907", "-1"),
    ("((2 : ZMod 6)⁻¹, (3 : ZMod 7)⁻¹, (-5 : ZMod 0).val)", "(1, 5, 5)"),
    ("(orderOf (2 : ZMod 6), orderOf (10 : ZMod 7), orderOf (-1 : ℤ))", "(0, 6, 2)"),
    ("(bernoulli 1, bernoulli' 1, bernoulli 12)", "(-1/2, 1/2, -691/2730)"),
    ("(Nat.bell 10, Nat.largeSchroder 5, numDerangements 7)", "(115975, 394, 1854)"),
    ("Fintype.card (Nat.Partition 100)", "190569292"),
    ("(Nat.card ℕ, Nat.card (ZMod 0), Nat.card (Sym2 (Fin 4)))", "(0, 0, 10)"),
    ("(sInf (∅ : Set ℕ), sSup (Set.univ : Set ℕ), sSup (∅ : Set ℤ))", "(0, 0, 0)"),
    ("(sInf (∅ : Set ℕ∞), (⊤ : ℕ∞) - ⊤, (⊤ : ℕ∞) * 0, (⊤ : ℕ∞).toNat)", "(⊤, 0, 0, 0)"),
    ("(1 : Equiv.Perm (Fin 3)).IsCycle", "false"),
    ("(Equiv.swap 0 1 : Equiv.Perm (Fin 3)).IsCycle", "true"),
    ("List.formPerm ([0, 2, 1] : List (Fin 3))", "![2, 0, 1]"),
    ("(!![1, 1; 1, 0] : Matrix (Fin 2) (Fin 2) ℕ) ^ 10", "!![89, 55; 55, 34]"),
    ("(Matrix.of fun i j : Fin 4 => (1 : ℚ) / (i.val + j.val + 1)).det", "1/6048000"),
    ("Fintype.card {G : SimpleGraph (Fin 5) // G.IsTree}", "125"),
    ("Fintype.card {G : SimpleGraph (Fin 4) // G.Connected}", "38"),
    ("(SimpleGraph.cycleGraph 5).chromaticNumber", "3"),
    ("((SimpleGraph.pathGraph 4).girth, (⊥ : SimpleGraph (Fin 2)).diam)", "(0, 0)"),
    ("SimpleGraph.extremalNumber 5 (⊤ : SimpleGraph (Fin 3))", "6"),
    ("starRingEnd ℂ (2 + Complex.I) * (2 + Complex.I) = 5", "true"),
    ("(star (⟨1, 2⟩ : GaussianInt), star (-3 : ℚ))", "(⟨1, -2⟩, -3)"),
    ("star !![0, Complex.I; 2, 1] = !![0, 2; -Complex.I, 1]", "true"),
    ("(!![1, 2] : Matrix (Fin 1) (Fin 2) ℤ).conjTranspose", "!![1; 2]"),
    (
        "[(1, 1), (2, 2), (2, 3), (-1, 0)].map fun p : ℝ × ℝ =>"
        " decide (p ∈ convexHull ℝ {(0, 0), (2, 0), (4, 0), (0, 4)})",
        "[true, true, false, false]",
    ),
    ("(1, 2) ∈ convexHull ℝ ({(0, 0), (1, 1), (3, 3)} : Set (ℝ × ℝ))", "false"),
    ("(√2 ∈ convexHull ℝ {1, (2 : ℝ)}, 0 ∈ convexHull ℝ (∅ : Set ℝ))", "(true, false)"),
]

OPEN = [
    "(1 / 2 : ℝ) ∈ convexHull ℝ (Set.range fun n : ℕ => (n : ℝ) ^ 2 + Nat.fib n)",
    "{p | Nat.Prime p ∧ Nat.Prime (p + 2)}.Infinite",
    "{n | Nat.Perfect n ∧ n % 2 = 1}.ncard",
    "sSup {n : ℕ | Nat.Prime (Nat.fib n)}",
    "({1, 2} : Finset ℕ).toList",
    "(2 : Fin 3) ∈ Set.range fun n : ℕ => if Nat.totient n = 14 then (2 : Fin 3) else 0",
    "Nat.factorial (10 ^ 9)",
    "(Finset.range 100).powerset",
    "Nat.primeFactors (2 ^ 1277 - 1)",
]


def value_of(text):
    return evaluate(*parser.read_expression(text), "python", 60)


@pytest.mark.parametrize(("text", "expected"), KNOWN)
def test_known_value(text, expected):
    assert value_of(text) == expected


@pytest.mark.parametrize("text", OPEN)
def test_no_value_is_guessed(text):
    with pytest.raises(Undecided):
        value_of(text)
