import Mathlib
open Finset Equiv

/-! Matrices, against their definitions. -/

variable (n : ℕ) (i j : Fin n) (A B : Matrix (Fin n) (Fin n) ℤ)

theorem product_means : (A * B) i j = ∑ m, A i m * B m j := sorry
theorem leibniz : A.det = ∑ p : Perm (Fin n), (Perm.sign p : ℤ) * ∏ m, A (p m) m := sorry
theorem permanent_means : A.permanent = ∑ p : Perm (Fin n), ∏ m, A (p m) m := sorry
theorem adjugate_means : A * A.adjugate = A.det • (1 : Matrix (Fin n) (Fin n) ℤ) := sorry
theorem transpose_reverses : (A * B).transpose = B.transpose * A.transpose := sorry
theorem inverse_or_zero (M : Matrix (Fin 2) (Fin 2) ℚ) : M * M⁻¹ = if M.det = 0 then 0 else 1 := sorry
theorem full_rank (M : Matrix (Fin 2) (Fin 2) ℚ) : M.rank = 2 ↔ M.det ≠ 0 := sorry
theorem charpoly_at_zero : A.charpoly.coeff 0 = (-1) ^ n * A.det ∧ A.charpoly.natDegree = n := sorry
theorem row_update (b : Fin n → ℤ) : (A.updateRow i b).transpose = A.transpose.updateCol i b := sorry
theorem laplacian_rows (G : SimpleGraph (Fin n)) : ∑ m, G.lapMatrix ℤ i m = 0 := sorry
theorem unit_acts (U : (Matrix (Fin 1) (Fin 1) (ZMod 3))ˣ) (M : Matrix (Fin 1) (Fin 1) (ZMod 3)) :
    U • M = U.val * M := sorry
