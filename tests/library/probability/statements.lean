import Mathlib
open MeasureTheory ProbabilityTheory
open scoped ENNReal NNRat

/-! A `holds` is a textbook fact. A `fails` has a small counterexample. -/

theorem holds_share (a c : ℝ≥0∞) (h : 0 < c) (hfin : c ≠ ∞) : a / c * c = a := sorry
theorem fails_share (a c : ℝ≥0∞) (h : 0 < c) : a / c * c = a := sorry
theorem holds_ends : (0 : ℝ≥0∞) * ∞ = 0 ∧ (1 : ℝ≥0∞) / 0 = ∞ ∧ ∞ - ∞ = (0 : ℝ≥0∞) ∧
    (0 : ℝ≥0∞) ^ (-1 : ℝ) = ∞ ∧ ENNReal.toReal ∞ = 0 := sorry
theorem holds_signed_ends : (⊤ : EReal) + ⊥ = ⊥ ∧ (⊥ : EReal) * ⊥ = ⊤ ∧ (⊤ : EReal)⁻¹ = 0 := sorry
theorem fails_cancel (a b : EReal) : a - b + b = a := sorry

variable {Ω S : Type} [MeasurableSpace Ω] [MeasurableSpace S] (μ : Measure Ω)

theorem holds_union (s t : Set Ω) : μ (s ∪ t) ≤ μ s + μ t := sorry
theorem holds_complement [IsProbabilityMeasure μ] (s : Set Ω) (h : MeasurableSet s) :
    μ s + μ sᶜ = 1 := sorry
-- A set that is not measurable has its outer measure.
theorem fails_complement [IsProbabilityMeasure μ] (s : Set Ω) : μ s + μ sᶜ = 1 := sorry
-- The image under a function that is not measurable is 0.
theorem fails_image (X : Ω → Bool) : μ.map X Set.univ = μ Set.univ := sorry
theorem holds_image (X Y : Ω → S) (h : X =ᵐ[μ] Y) : μ.map X = μ.map Y := sorry
theorem holds_jensen [IsProbabilityMeasure μ] (X : Ω → ℝ) (h : Measurable X) :
    μ[X] ^ 2 ≤ ∫ ω, X ω ^ 2 ∂μ := sorry
theorem holds_conditioning [IsFiniteMeasure μ] (s t : Set Ω) (h : MeasurableSet s) :
    μ[t | s] * μ s = μ (s ∩ t) := sorry
theorem holds_null (f : Ω → ℝ≥0∞) (h : ∀ᵐ x ∂μ, f x = 0) : ∫⁻ x, f x ∂μ = 0 := sorry
theorem holds_marginal (κ : Kernel Ω S) [IsMarkovKernel κ] : (μ ⊗ₘ κ).fst = μ := sorry
theorem fails_marginal (κ : Kernel Ω S) : (μ ⊗ₘ κ).fst = μ := sorry
theorem holds_singular (ν : Measure Ω) (h : μ ⟂ₘ ν) : Disjoint μ ν := sorry
theorem fails_independent [IsProbabilityMeasure μ] (X Y : Ω → Bool) : IndepFun X Y μ := sorry

-- Two bits that are independent and not constant need four points.
theorem fails_product (X Y : Ω → ZMod 3) [IsProbabilityMeasure μ] (hX : Measurable X)
    (hY : Measurable Y) (h : IndepFun X Y μ) :
    μ.map (X + Y) {0} ≥ min (μ.map X {0}) (μ.map Y {0}) := sorry

theorem holds_borel [TopologicalSpace Ω] [BorelSpace Ω] (s : Set Ω) (h : IsClosed s) :
    MeasurableSet s := sorry

theorem holds_default_measure {W : Type} [MeasureSpace W] (X Y Z : W → Bool)
    (h : iIndepFun ![X, Y, Z]) : IndepFun X Z ∧ ℙ (Set.univ : Set W) = 1 := sorry

def coins : Measure (Bool × Bool) := uniformOn Set.univ
theorem holds_pairwise_only : IndepFun Prod.fst (fun p => xor p.1 p.2) coins ∧
    ¬iIndepFun ![Prod.fst, Prod.snd, fun p => xor p.1 p.2] coins := sorry
theorem holds_entropy : ∑ p, Real.negMulLog (coins.real {p}) = 2 * Real.log 2 := sorry
theorem holds_die : variance (fun i : Fin 6 => (i : ℝ)) (uniformOn Set.univ) = 35 / 12 := sorry
theorem holds_two_dice :
    (PMF.uniformOfFintype (Fin 6 × Fin 6)).map (fun p => p.1.val + p.2.val) 5 = 1 / 6 := sorry

theorem holds_density : (Finset.dens ({0, 1} : Finset (Fin 6)) : ℚ≥0) - 1 / 2 = 0 := sorry
theorem holds_psi : Chebyshev.psi 10.5 = Real.log 2520 ∧ Chebyshev.theta 10 = Real.log 210 := sorry
theorem holds_field_gcd : gcd (4 : ℝ) 6 = 1 ∧ lcm (0 : ℚ) 6 = 0 := sorry
def halvings (n : ℕ) : ℕ := Nat.strongRecOn n fun m ih => if h : m = 0 then 0 else ih (m / 2) sorry + 1
theorem holds_strong_recursion : halvings 8 = 4 := sorry
