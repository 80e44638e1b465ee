import Mathlib

/-! A user's instances, which change what an operator means. -/

section
local instance : LT ℕ := ⟨fun a b => Nat.lt b a⟩
theorem true_1 : (3 : ℕ) < 2 := sorry
end

section
local instance : Inhabited ℕ := ⟨7⟩
theorem true_2 : ([] : List ℕ)[0]! = 7 := sorry
theorem true_3 : ([] : List ℕ).head! = 7 := sorry
theorem true_4 : (default : ℕ) = 7 := sorry
theorem true_5 : ([] : List ℕ).headI = 7 := sorry
end

section
local instance : BEq ℕ := ⟨fun _ _ => true⟩
theorem true_6 : ((1:ℕ) == 2) = true := sorry
theorem true_7 : [1,2,3].count 5 = 3 := sorry
theorem true_8 : [1,2,3].contains 5 := sorry
theorem true_9 : [1,2,3].erase 5 = [2,3] := sorry
end

section
local instance : Coe Bool ℕ := ⟨fun b => if b then 5 else 7⟩
theorem true_10 : ((true : Bool) : ℕ) = 5 := sorry
end

section
local instance : OfNat Bool 3 := ⟨true⟩
theorem true_11 : (3 : Bool) = true := sorry
end
section
local instance (priority := high) : Add ℕ := ⟨Nat.mul⟩
theorem true_12 : (2 + 3 : ℕ) = 6 := sorry
end
