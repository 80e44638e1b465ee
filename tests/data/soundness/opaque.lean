import Mathlib

/-! Values that Lean's logic leaves open. -/

opaque c : ℕ
opaque d : ℕ := 5
axiom e : ℕ
axiom e_pos : 0 < e
def s : ℕ := sorry
partial def p (n : ℕ) : ℕ := if n = 0 then 0 else p (n - 1)
noncomputable def ch : ℕ := Classical.choose (⟨5, by norm_num⟩ : ∃ n : ℕ, n > 3)
noncomputable def ar : ℕ := Classical.arbitrary ℕ
irreducible_def ir : ℕ := 4
def byd : ℕ := by exact 3
@[implemented_by p] def q (n : ℕ) := n
theorem open_1 : c ≠ 0 := sorry
theorem open_2 : d = 6 := sorry
theorem open_3 : 0 < e := sorry
theorem open_4 : s = 1 := sorry
theorem open_5 : ch = 5 := sorry
theorem true_6 : ch > 3 := sorry
theorem open_7 : ar = 1 := sorry
theorem holds_8 : ir = 4 := sorry
theorem holds_9 : byd = 3 := sorry
theorem holds_10 : q 3 = 3 := sorry
theorem open_11 : Classical.epsilon (fun n : ℕ => n > 3) = 7 := sorry
theorem open_12 : Function.invFun (fun n : ℕ => n / 2) 1 = 3 := sorry
theorem open_13 : Function.invFun (fun n : ℕ => n * 2) 1 = 3 := sorry
theorem open_14 : ({1,2} : Finset ℕ).toList = [2,1] := sorry
theorem open_15 : ({1,2} : Finset ℕ).toList = [1,2] := sorry
theorem open_16 : ({1,2} : Multiset ℕ).toList = [2,1] := sorry
theorem open_17 : (Fintype.equivFin (Fin 2)) 0 = 1 := sorry
