"""Lists bounded letter by letter, and matrices bounded entry by entry, against brute force."""

from itertools import product

import pytest

COLOURED = "(∀ p ∈ l, 1 ≤ p.2 ∧ p.2 ≤ p.1)"
START = "l.head? = some 0"


def ascents(letters):
    return sum(a < b for a, b in zip(letters, letters[1:], strict=False))


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("∀ i < 4, l.getD i 0 ≤ i", lambda w: all(w[i] <= i for i in range(4))),
        ("∀ i (h : i < l.length), l[i] + i ≤ 4", lambda w: all(w[i] + i <= 4 for i in range(4))),
        ("∀ i : Fin l.length, l.get i ≤ i.val", lambda w: all(w[i] <= i for i in range(4))),
        ("∀ i : Fin l.length, l[i] ≤ i", lambda w: all(w[i] <= i for i in range(4))),
        ("∀ i a : ℕ, l[i]? = some a → a ≤ i", lambda w: all(w[i] <= i for i in range(4))),
        (
            f"{START} ∧ l.IsChain (fun a b => b ≤ a + 2)",
            lambda w: w[0] == 0 and all(w[i + 1] <= w[i] + 2 for i in range(3)),
        ),
        (
            "l[0]! = 3 ∧ l.Pairwise (· ≥ ·)",
            lambda w: w[0] == 3 and list(w) == sorted(w, reverse=True),
        ),
        ("∀ i : Fin 4, l[i.val]! < l.length - i", lambda w: all(w[i] < 4 - i for i in range(4))),
        (
            f"{START} ∧ ∀ i (h : i + 1 < l.length), l[i + 1] ≤ l[i] + 1",
            lambda w: w[0] == 0 and all(w[i + 1] <= w[i] + 1 for i in range(3)),
        ),
        (
            "l[0]! ≤ 2 ∧ ∀ i < 4, 0 < i → l[i]! ≤ l[i - 1]! + 1",
            lambda w: w[0] <= 2 and all(w[i + 1] <= w[i] + 1 for i in range(3)),
        ),
        (
            "∀ i (h : i < l.length), l[i] ≤ ascents (l.take i) + 1",
            lambda w: all(w[i] <= ascents(w[:i]) + 1 for i in range(4)),
        ),
        (
            "(∀ i < 4, l[i]! ≤ i + 2) ∧ ∀ i < 4, i % 2 = 1 → l[i]! ≤ 1",
            lambda w: all(w[i] <= (1 if i % 2 else i + 2) for i in range(4)),
        ),
        (
            "(∀ i < 4, l[i]! ≤ i + 1) ∧ ∀ i < 4, l[i]! ≤ (l.take (i + 2)).sum / 2",
            lambda w: all(w[i] <= min(i + 1, sum(w[: i + 2]) // 2) for i in range(4)),
        ),
        (
            "(∀ i < 4, l[i]! ≤ i + 1) ∧ ∀ i < 4, l[i]! ≤ l[3 - i]! + 1",
            lambda w: all(w[i] <= min(i + 1, w[3 - i] + 1) for i in range(4)),
        ),
        (
            "(∀ i < 4, l[i]! ≤ i + 1) ∧ ¬ ∀ i < 4, l[i]! ≤ 1",
            lambda w: all(w[i] <= i + 1 for i in range(4)) and max(w) > 1,
        ),
        (
            "(∀ i < 4, l[i]! ≤ i + 1) ∧ ∀ i < 4, l[i]! ≤ ∑ i ∈ Finset.range 2, l[i]!",
            lambda w: all(w[i] <= min(i + 1, w[0] + w[1]) for i in range(4)),
        ),
    ],
)
def test_counts_of_words(value, condition, holds):
    definitions = """
def ascents : List ℕ → ℕ
  | a :: b :: rest => (if a < b then 1 else 0) + ascents (b :: rest)
  | _ => 0
"""
    expected = sum(map(holds, product(range(7), repeat=4)))
    assert value(f"{{l : List ℕ | l.length = 4 ∧ {condition}}}.ncard", definitions) == expected


@pytest.mark.parametrize(
    ("term", "expected"),
    [
        ("{l : List ℕ | l.length ≤ 3 ∧ ∀ i < l.length, l[i]! ≤ i}.ncard", 1 + 1 + 2 + 6),
        ("{l : List ℕ | l.length = 3 ∧ ∀ i < 2, l[i]! ≤ i}.ncard", "unknown"),
        ("∀ l : List ℕ, l.length = 3 → (∀ i < 3, l[i]! ≤ i) → l.sum ≤ 3", True),
        ("∀ l : List ℕ, l.length = 3 → (∀ i < 3, l[i]! ≤ i) → l.sum ≤ 2", False),
        # Compositions in which a part k has k colours are counted by every other Fibonacci number.
        (f"Nat.card {{l : List (ℕ × ℕ) // {COLOURED} ∧ (l.map Prod.fst).sum = 5}}", 55),
        # Without order, they are the plane partitions.
        (f"Nat.card {{l : Multiset (ℕ × ℕ) // {COLOURED} ∧ (l.map Prod.fst).sum = 5}}", 24),
        ("{l : List Bool | 6 = (l.map fun b => if b then 1 else 2).sum}.ncard", 13),
        ("{l : List ℕ | (l.map (· + 1)).sum ≤ 4}.ncard", 16),
        ("{l : List Bool | (l.map fun b => if b then 1 else 0).sum = 1}.ncard", "unknown"),
        ("{l : List ℤ | (l : Multiset ℤ) = {-1, 4, 4, 7}}.ncard", 12),
        ("{u : List ℕ | u <+: [7, 7, 9]}.ncard", 4),
        ("{u : List ℕ | u <:+ [7, 7, 9] ∧ u.head? = some 7}.ncard", 2),
        ("{u : List ℕ | u <:+: [7, 7, 9]}.ncard", 6),
        ("{u : List ℕ | ∃ v, u ++ v = [7, 7, 9]}.ncard", 4),
        ("{v : List ℕ | ∃ u w, [7, 7, 9] = u ++ v ++ w}.ncard", 6),
        ("{v : List ℕ | ∃ u, [7, 7, 9] = u ++ 7 :: v}.ncard", 2),
        ("∃ u v : List ℕ, [7, 7, 9] = u ++ [9, 7] ++ v", False),
        ("∀ k, 0 ≤ (([2, -1, -1] : List ℤ).take k).sum", True),
        ("∀ k, 0 ≤ (([2, -1, -2] : List ℤ).take k).sum", False),
        ("∀ k, [1, 2].getD k 0 = [1, 2, 0, 1].getD k 0", False),
        ("∀ k : ℕ, [1, 2][k]? ≠ none", False),
        ("∀ k, ([1, 2].drop k).sum + k < 50", False),
        ("∀ k, [1, 2].getD k k < 50", False),
        ("∀ k, ((List.range k).take k).length < 50", False),
        ("{l : List ℕ | l.length = 3 ∧ l.all (· < 2)}.ncard", 8),
        ("{l : List ℕ | l.length = 3 ∧ l.Forall (· < 3)}.ncard", 27),
        ("{s : Multiset ℕ | (∀ x ∈ s, 0 < x) ∧ s.sup + s.card = 6}.ncard", 16),
        ("∀ i a : ℕ, [5, 6, 9][i]? = some a → i + 5 ≤ a", True),
        ("∀ i a : ℕ, [5, 6, 9000][i]? = some a → a < 9000", False),
        ("∃ a : ℕ, some a = [5, 6][2]?", False),
        ("Nat.card {A : Matrix (Fin 2) (Fin 3) ℤ // ∀ i j, A i j = -1 ∨ A i j = 1}", 64),
        ("Nat.card {A : Matrix (Fin 2) (Fin 0) ℕ // ∀ i j, A i j < 0}", 1),
        ("Nat.card {A : Fin 2 → Fin 3 → ℕ // ∀ i j, A i j ≤ i.val * j.val}", 6),
        ("Nat.card {A : Fin 2 → Fin 2 → ℕ // (∀ i j, A i j ≤ 3) ∧ ∀ i, ∑ j, A i j = 3}", 16),
        ("Nat.card {A : Fin 2 → Fin 2 → ℕ // ∀ i, A i i ≤ 1}", "unknown"),
    ],
)
def test_other_regions(value, term, expected):
    assert value(term) == expected
