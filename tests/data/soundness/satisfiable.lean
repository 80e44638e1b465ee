import Mathlib

/-! Hypotheses that can be met, but not by any value that a short search reaches. -/

theorem met_1 (x : ℝ) (h : 1000 < x) (k : x < 1000.001) : 0 < x := sorry
theorem met_2 (x : ℝ) (h : Real.pi < x) (k : x < 3.1416) : 0 < x := sorry
theorem met_4 {G : Type*} [Group G] [Fintype G] (h : Fintype.card G = 15) (a b : G) : a * b = b * a := sorry
theorem met_5 (G : SimpleGraph ℕ) (h : ∀ a b, G.Adj a b ↔ a + 1 = b ∨ b + 1 = a) : G.Adj 5 6 := sorry
theorem met_6 (f : ℕ ≃ ℕ) (h : ∀ n, f n ≠ n) : f 1 ≠ 1 := sorry
theorem met_7 (s : String) (h : s.length = 20) : s ≠ "" := sorry
theorem met_8 (G : SimpleGraph (Fin 100)) (h : ∀ v, G.degree v = 56) : G ≠ ⊥ := sorry
theorem met_9 (A : Finset ℕ) (h : (A : Set ℕ) = {n | 1 ≤ n ∧ n ≤ 2021}) : A.Nonempty := sorry
theorem met_10 [Inhabited ℕ] (h : (default : ℕ) = 3) : (default : ℕ) ≠ 0 := sorry
