"""Mathlib's notation, against what its macros expand to. Both sides must give one core term."""

import pytest
from preproof.parser import read_text
from preproof.spec.notation import write_term

CONTEXT = "(n m : ℕ) (z : ℤ) (q : ℚ) (s : Finset ℕ) (t : Set ℕ) (σ : Equiv.Perm (Fin n))"

EXPANSIONS = [
    ("∑ i ∈ s, i = n", "Finset.sum s (fun i => i) = n"),
    ("∑ i < n, i = n", "Finset.sum (Finset.Iio n) (fun i => i) = n"),
    ("∏ i : Fin n, i.val = n", "Finset.prod Finset.univ (fun i : Fin n => i.val) = n"),
    (
        "∑ i ∈ s with 1 < i, i = n",
        "Finset.sum (Finset.filter (fun i => 1 < i) s) (fun i => i) = n",
    ),
    ("∑ i ∈ Set.Icc 1 n, i = n", "∑ i ∈ (Set.Icc 1 n).toFinset, i = n"),
    ("z = ∑ i ∈ s, (i - 1)", "z = ((∑ i ∈ s, (i - (1 : ℕ)) : ℕ) : ℤ)"),
    ("(∑ i ∈ s, (i - 1) : ℤ) = z", "∑ i ∈ s, (((i : ℕ) : ℤ) - (1 : ℤ)) = z"),
    ("q = ∑ i ∈ s, 1 / (i + 1)", "q = ((∑ i ∈ s, (1 : ℕ) / (i + (1 : ℕ)) : ℕ) : ℚ)"),
    ("q = ∑ i ∈ s, 1 / 2 ^ i", "q = ∑ i ∈ s, (1 : ℚ) / (2 : ℚ) ^ i"),
    ("|z - n| = m", "abs (z - (n : ℤ)) = (m : ℤ)"),
    ("{i ∈ s | 1 < i} = s", "Finset.filter (fun i => 1 < i) s = s"),
    ("{i ∈ t | 1 < i} = t", "setOf (fun i => i ∈ t ∧ 1 < i) = t"),
    ("{i | i < n} = s", "setOf (fun i : ℕ => i < n) = (s : Set ℕ)"),
    ("({i | σ i = i} : Finset _) = ∅", "Finset.filter (fun i => σ i = i) Finset.univ = ∅"),
    (
        "@Finset.filter _ (fun i => 1 < i) (Classical.decPred _) s = s",
        "Finset.filter (fun i => 1 < i) s = s",
    ),
    ("![z, n - 1] 0 = z", "Matrix.vecCons (n := 1) z ![(n : ℤ) - 1] (0 : Fin 2) = z"),
    ("s = {1, n}", "s = insert 1 (singleton n)"),
    ("Nat.card s = n", "Nat.card {x // x ∈ s} = n"),
    ("σ.symm ∘ σ = id", "Function.comp (⇑(Equiv.symm σ)) (⇑σ) = id"),
    ("z ≡ n - 1 [ZMOD m]", "Int.ModEq (m : ℤ) z ((n : ℤ) - 1)"),
    ("∃ h : 0 < n, σ ⟨0, h⟩ = ⟨0, h⟩", "0 < n ∧ σ (Fin.mk 0 sorry) = Fin.mk 0 sorry"),
    ("[n].any Nat.Prime", "List.any [n] (fun x => decide (Nat.Prime x)) = true"),
    (
        "[n].map (fun i => (i : ℤ) - 1) = [z]",
        "List.map (fun i : ℤ => i - 1) (List.map (fun x : ℕ => (x : ℤ)) [n]) = [z]",
    ),
]


def reading(proposition, preamble=""):
    text = f"import Mathlib\n{preamble}\ntheorem claim {CONTEXT} : {proposition} := sorry"
    (declaration,) = read_text(text).statements()
    assert declaration.problem is None
    return write_term(declaration.type, [])


@pytest.mark.parametrize(("written", "expanded"), EXPANSIONS)
def test_notation_reads_as_its_expansion(written, expanded):
    assert reading(written) == reading(expanded)


def test_an_overloaded_name_is_told_by_its_type():
    opened = reading("sqrt z = n", "open Nat Int")
    assert opened == reading("Int.sqrt z = n")


def test_scoped_notation_needs_its_namespace():
    assert reading("φ n = m", "open Nat") == reading("Nat.totient n = m")


def test_the_scoped_cast_to_fin_changes_the_greatest_type():
    claim = "∀ i : Fin 3, i + n = i"
    assert reading(claim) == reading("∀ i : Fin 3, (i : ℕ) + n = (i : ℕ)")
    opened = "open Fin.NatCast"
    assert reading(claim, opened) == reading("∀ i : Fin 3, i + (n : Fin 3) = i", opened)
