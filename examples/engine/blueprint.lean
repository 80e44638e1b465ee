import Mathlib

/-!
# A definition that is well-typed but wrong

Check this file with `--engine model.py`, the model beside it.
-/

/-- **Ways to climb a staircase**

The number of ways to climb $n$ stairs, one or two at a time. The definition has a slip: it gives
no way to climb no stairs, where there is one. -/
def climbs : ℕ → ℕ
  | 0 => 0
  | 1 => 1
  | n + 2 => climbs (n + 1) + climbs n

/-- **More stairs, no fewer ways**

This holds with the slip and without it, so checking the statement alone does not find the slip. -/
theorem climbs_le_succ (n : ℕ) : climbs n ≤ climbs (n + 1) := by
  sorry
