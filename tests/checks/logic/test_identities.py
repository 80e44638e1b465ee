"""Laws that are shown by expanding both sides. Each false one fails at the values beside it."""

import pytest
from preproof.checks.logic.connectives import quantified
from preproof.checks.logic.identities import is_identity
from preproof.parser import read_text

LAWS = {
    "∀ m n : ℕ, n ≤ m → (m + n) ^ 2 + (m - n) ^ 2 = 2 * m ^ 2 + 2 * n ^ 2": True,
    "∀ m n : ℕ, 0 < n → n < m → ((m ^ 2 - n ^ 2 : ℕ) : ℂ) = m ^ 2 - n ^ 2": True,
    "∀ n : ℕ, n > 2 → n - 3 + 3 = n": True,
    "∀ q s : ℕ, q.Prime → ((q ^ s : ℕ) : ℂ) ^ 2 * q = (q : ℂ) ^ (2 * s + 1)": True,
    "∀ m n : ℕ, m ≤ n → m - n + n = m": False,  # 0, 1
    "∀ n : ℕ, 2 ≤ n → n - 3 + 3 = n": False,  # 2
    "∀ n : ℕ, n ≤ n → n - 1 + 1 = n": False,  # 0
    "∀ m n : ℕ, m - n + n = m": False,  # 0, 1
    "∀ q s t : ℕ, q ^ (s + t) = q ^ s + q ^ t": False,  # 1, 0, 0
    "∀ q s : ℕ, q ^ (s - 1) * q = q ^ s": False,  # 2, 0
}


@pytest.mark.parametrize("law", LAWS)
def test_a_law_is_shown_only_if_it_holds(law):
    spec = read_text(f"import Mathlib\ndef law := {law}")
    assert is_identity(*quantified(spec.by_key["law"].value, set())) == LAWS[law]
