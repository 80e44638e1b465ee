import Mathlib

theorem squares_central {G : Type} [Group G] (h : ∀ a b : G, a ^ 2 * b = b * a ^ 2) (a b : G) :
    a * b = b * a := sorry

theorem normal_in_normal {G : Type} [Group G] (H K : Subgroup G) (h : H ≤ K)
    [(H.subgroupOf K).Normal] [K.Normal] : H.Normal := sorry

theorem lagrange_converse {G : Type} [Group G] [Fintype G] (n : ℕ) (h : n ∣ Fintype.card G) :
    ∃ H : Subgroup G, Nat.card H = n := sorry

theorem sixty {G : Type} [Group G] [Fintype G] (h : Fintype.card G = 60) : IsSolvable G := sorry

theorem torsion {G : Type} [Group G] (g : G) : 0 < orderOf g := sorry

theorem frobenius_trivial {F : Type} [Field F] [CharP F 2] (a : F) : a ^ 2 = a := sorry

theorem principal {R : Type} [CommRing R] [Finite R] (I : Ideal R) : I.IsPrincipal := sorry

theorem distributive {L : Type} [Lattice L] (a b c : L) : a ⊓ (b ⊔ c) = a ⊓ b ⊔ a ⊓ c := sorry

theorem antisymmetric {α : Type} [Preorder α] (a b : α) (h : a ≤ b) (k : b ≤ a) : a = b := sorry

theorem untied {K : Type} [Field K] [LinearOrder K] (a b c : K) (h : a ≤ b) : a + c ≤ b + c := sorry

theorem magma {α : Type} [Mul α] (a : α) : a * a * a = a * (a * a) := sorry

theorem groupoid {G : Type} [Mul G] (h : ∀ x y z : G, (x * y) * (y * z) = y) (x : G) :
    x * x = x := sorry

theorem torsion_free {M R : Type} [CommRing R] [AddCommGroup M] [Module R M] [Module.Finite R M] :
    Module.Free R M := sorry

theorem maps_commute {F V : Type} [Field F] [AddCommGroup V] [Module F V] (f g : V →ₗ[F] V) :
    f * g = g * f := sorry

theorem stabilizer_normal {G X : Type} [Group G] [MulAction G X] (x : X) :
    (MulAction.stabilizer G x).Normal := sorry

theorem three_colours {V : Type} (G : SimpleGraph V) : G.Colorable 3 := sorry

theorem needs_finite {α : Type} (f : α → α) (h : Function.Injective f) : Function.Surjective f :=
  sorry
theorem rational_subgroup (H : AddSubgroup ℚ) : H = ⊥ ∨ H = ⊤ := sorry
theorem left_ideal (I : Ideal (Matrix (Fin 2) (Fin 2) ℚ)) : I = ⊥ ∨ I = ⊤ := sorry
