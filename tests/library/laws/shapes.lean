import Mathlib
open Finset

/-! Dyck words, Young diagrams, signs, quadratic integers and polynomials in several variables. -/

variable (n k i j : ℕ) (p : DyckWord) (μ : YoungDiagram)

theorem dyck_stays_up : (p.toList.take i).count .D ≤ (p.toList.take i).count .U := sorry
theorem semilength_counts : p.semilength = p.toList.count .U := sorry
theorem dyck_splits (h : p ≠ 0) : p.insidePart.nest + p.outsidePart = p := sorry
theorem transpose_means : (i, j) ∈ μ.transpose ↔ (j, i) ∈ μ.cells := sorry
theorem rows_and_columns : j < μ.rowLen i ↔ i < μ.colLen j := sorry
theorem stars_and_bars : #(univ : Finset (Sym (Fin n) k)) = (n + k - 1).choose k := sorry
theorem sign_times_size (x : ℤ) : (SignType.sign x : ℤ) * |x| = x := sorry
theorem norm_multiplies (d : ℤ) (z w : Zsqrtd d) : (z * w).norm = z.norm * w.norm := sorry
theorem factor_divides (z w : GaussianInt) : z ∣ z * w := sorry
theorem pascal_for_integers (x : ℤ) :
    Ring.choose (x + 1) (k + 1) = Ring.choose x k + Ring.choose x (k + 1) := sorry
theorem pascal_for_rationals (x : ℚ) :
    Ring.choose (x + 1) (k + 1) = Ring.choose x k + Ring.choose x (k + 1) := sorry
theorem esymm_means (s : Multiset ℤ) : s.esymm k = ((s.powersetCard k).map Multiset.prod).sum := sorry
theorem evaluation_multiplies (f g : MvPolynomial (Fin 2) ℤ) (x : Fin 2 → ℤ) :
    MvPolynomial.eval x (f * g) = MvPolynomial.eval x f * MvPolynomial.eval x g := sorry
theorem binomial_coefficients :
    MvPolynomial.coeff (Finsupp.single 0 i + Finsupp.single 1 j)
      ((MvPolynomial.X 0 + MvPolynomial.X 1 : MvPolynomial (Fin 2) ℕ) ^ (i + j)) =
      (i + j).choose i := sorry
theorem recurrence_is_solved (c init : Fin 2 → ℤ) :
    let E : LinearRecurrence ℤ := ⟨2, c⟩
    E.mkSol init (n + 2) = c 0 * E.mkSol init n + c 1 * E.mkSol init (n + 1) := sorry
open MvPolynomial in
theorem newton : psum (Fin n) ℤ 2 = esymm (Fin n) ℤ 1 ^ 2 - 2 * esymm (Fin n) ℤ 2 := sorry
open MvPolynomial in
theorem leibniz_rule (f g : MvPolynomial (Fin 2) ℤ) :
    pderiv 0 (f * g) = pderiv 0 f * g + f * pderiv 0 g := sorry
