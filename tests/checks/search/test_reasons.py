"""Every refutation says which part fails and at what values, in names that the user wrote."""

import pytest

GOOD = "def Good (n : ℕ) : Prop := ∀ d < n, d * d ≠ n + 2\ntheorem t "


@pytest.mark.parametrize(
    ("statement", "case", "reason"),
    [
        (
            "(n : ℕ) : Nat.Prime (2 * n + 3)",
            "n",
            "`Nat.Prime (2 * n + 3)` is false: `2 * n + 3` is 9",
        ),
        ("(n : ℕ) : n < 9 ∧ n % 3 = 0", "n", "`n % 3 = 0` is false: left side 1, right side 0"),
        ("(n : ℕ) : let m := n + 1; m < 3", "n", "`n + 1 < 3` is false: left side 3"),
        ("(l : List ℕ) : (l ++ l).Nodup", "l", "`l ++ l` is [0, 0]"),
        ("(n : ℕ) : ∃ k, n + 1 = 2 * k", "n", "no `k : ℕ` has `n + 1 = 2 * k`: `n + 1` is 1"),
        ("(n : ℕ) : Even n ∨ n = 3", "n", "`Even n` is false; and `n = 3` is false"),
        (f"{GOOD} (n : ℕ) : Good n ∨ n = 0", "n", "at d = 3, `d * d ≠ n + 2` is false"),
        (": IsLeast {n : ℕ | 5 < n * n} 4", "n", "`5 < n * n` is true: left side 5, right side 9"),
        (": IsLeast (Set.Icc 2 9) 3", "member", "though `¬ 3 ≤ member`"),
        (": Function.Surjective fun n : ℕ => 2 * n", "value", "no `n : ℕ` has `2 * n = value`"),
        (": Function.Injective fun z : ℤ => z * z", "z z'", "left side 1, right side -1"),
    ],
)
def test_the_reason(statement, case, reason, result):
    found = result(statement, max_size=8)
    assert [*found.counterexample] == case.split()
    assert reason in found.reason
