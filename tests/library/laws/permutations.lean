import Mathlib
open Finset Equiv

/-! Permutations, against their definitions. -/

variable (n k : ℕ) (σ τ : Perm (Fin n)) (i j l : Fin n)

theorem right_factor_first : (σ * τ) i = σ (τ i) ∧ σ.trans τ = τ * σ := sorry
theorem inverse_undoes : σ⁻¹ (σ i) = i ∧ σ.symm = σ⁻¹ := sorry
theorem negative_power (z : ℤ) : σ ^ (z + 1) = σ ^ z * σ := sorry
theorem swap_means : swap i j l = if l = i then j else if l = j then i else l := sorry
theorem support_means : i ∈ σ.support ↔ σ i ≠ i := sorry
theorem same_cycle_means : σ.SameCycle i j ↔ ∃ e ≤ n, (σ ^ e) i = j := sorry
theorem cycle_means : σ.IsCycle ↔ ∃ x, σ x ≠ x ∧ ∀ y, σ y ≠ y → σ.SameCycle x y := sorry
theorem cycle_of_means : σ.cycleOf i j = if σ.SameCycle i j then σ j else j := sorry
theorem cycle_type_sums : σ.cycleType.sum = #σ.support := sorry
theorem sign_by_inversions :
    (Perm.sign σ : ℤ) = (-1) ^ #{p : Fin n × Fin n | p.1 < p.2 ∧ σ p.2 < σ p.1} := sorry
theorem order_means : σ ^ k = 1 ↔ orderOf σ ∣ k := sorry
theorem rotation_adds_one : (finRotate n i).val = (i.val + 1) % n := sorry
theorem derangements_counted : (derangements (Fin n)).ncard = numDerangements n := sorry
theorem injections_counted : #(univ : Finset (Fin k ↪ Fin n)) = n.descFactorial k := sorry
theorem bijection_needs_equal_sizes : Nonempty (Fin k ≃ Fin n) ↔ k = n := sorry
theorem on_the_naturals (f g : Perm ℕ) : (f * g)⁻¹ = g⁻¹ * f⁻¹ := sorry
theorem orbit_sizes : σ.partition.parts.filter (1 < ·) = σ.cycleType ∧ σ.partition.parts.sum = n := sorry
theorem conjugating : σ.permCongr τ = σ * τ * σ⁻¹ ∧ σ.permCongr.symm τ = σ⁻¹ * τ * σ := sorry
theorem signs_of_a_sum : Perm.sign (Perm.sumCongr σ τ) = Perm.sign σ * Perm.sign τ := sorry
theorem pairs_invert : (σ.prodCongr τ).symm (σ i, τ j) = (i, j) := sorry
theorem sums_line_up : (finSumFinEquiv (Sum.inr i : Fin k ⊕ Fin n)).val = k + i.val := sorry
theorem first_image_splits_off (p : Fin (n + 1)) :
    Perm.decomposeFin.symm (p, σ) i.succ = swap 0 p (σ i).succ ∧
      Perm.decomposeFin (Perm.decomposeFin.symm (p, σ)) = (p, σ) := sorry

theorem acts_on_finsets (σ : Equiv.Perm (Finset (Fin 1))) (s : Finset (Fin 1)) : σ • s = σ s := sorry
theorem acts_on_rationals (σ : Equiv.Perm ℚ) (q : ℚ) : σ • q = σ q := sorry
theorem acts_on_booleans (σ : Equiv.Perm Bool) (b : Bool) : σ • b = σ b := sorry
theorem sign_acts (σ : Equiv.Perm (Fin 2)) (p : Polynomial ℚ) :
    Equiv.Perm.sign σ • p = if σ = 1 then p else -p := sorry
