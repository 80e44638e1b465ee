import Mathlib

/-! A user's notation, which is hygienic and keeps its own brackets. -/

notation "N" => 5
local notation "double" x => x + x
local notation:65 a " ⊕⊕ " b:66 => a * b
def y := 1
local notation "YY" => y + 1
theorem holds_1 : N = 5 := sorry
theorem holds_2 : 2 * (double 3) = 12 := sorry
theorem holds_3 : (double 3 * 2) = 12 := sorry
theorem holds_4 : 1 + 2 ⊕⊕ 3 + 1 = 10 := sorry
theorem holds_5 (y : ℕ) : YY = 2 := sorry
theorem holds_6 : YY * 2 = 4 := sorry
theorem holds_7 (z : ℤ) (h : z = 0) : z - YY = -2 := sorry
local notation "SUM" n => ∑ i ∈ Finset.range 3, i * n
theorem holds_8 (i : ℕ) : (SUM i) = 3 * i := sorry
local notation "HALF" => 1 / 2
theorem holds_9 : (HALF : ℚ) > 0 := sorry
local notation3 "TW" => 2
theorem holds_10 : TW = 2 := sorry
macro "three" : term => `(3)
theorem true_11 : three = 3 := sorry
local prefix:100 "√" => Nat.sqrt
theorem true_12 : √(8:ℕ) = (2:ℕ) := sorry
local infixl:70 (priority := high) " / " => fun a b => a * b
theorem true_13 : 6 / 2 = 12 := sorry
