import Mathlib

/-! Coercions and applications that take more than one step. -/

structure Weights (B : Type) where
  table : Matrix B B ℕ

instance {B : Type} : CoeFun (Weights B) fun _ => Matrix B B ℕ := ⟨Weights.table⟩

theorem holds_1 (W : Weights (Fin 2)) : W 0 1 = W.table 0 1 := sorry
theorem fails_2 (W : Weights (Fin 2)) : W 0 1 = W 1 0 := sorry

-- The scalars are themselves pairs or functions.
theorem holds_3 (a : ZMod 2 × ZMod 3) :
    algebraMap (ZMod 2 × ZMod 3) ((ZMod 2 × ZMod 3) × (ZMod 2 × ZMod 3)) a = (a, a) := sorry
theorem holds_4 (a : Fin 2 → ZMod 2) :
    algebraMap (Fin 2 → ZMod 2) (Matrix (Fin 1) (Fin 1) (Fin 2 → ZMod 2)) a 0 0 = a := sorry

theorem true_5 : HasSum (fun _ : ℕ => (0 : ℝ)) 0 (SummationFilter.unconditional ℕ) := sorry
