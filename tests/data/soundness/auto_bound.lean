import Mathlib

/-! Short names that look like variables, but have a meaning. -/

alias w := Nat.zero
theorem true_1 : w = 0 := sorry

@[to_additive q] def r := 1
theorem holds_2 : q = 1 := sorry

open ContDiff in
theorem true_3 : ω ≠ 0 := sorry

open scoped goldenRatio in
theorem holds_4 : ψ < 0 := sorry
