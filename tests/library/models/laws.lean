import Mathlib

open Pointwise

section Groups
variable {G K : Type} [Group G] [Group K]

theorem lagrange (H : Subgroup G) [Finite G] : H.index * Nat.card H = Nat.card G := sorry
theorem quotient_card (H : Subgroup G) [Finite G] : Nat.card (G ⧸ H) = H.index := sorry
theorem index_two (H : Subgroup G) (h : H.index = 2) : H.Normal := sorry
theorem tower (H L : Subgroup G) (h : H ≤ L) : H.relIndex L * L.index = H.index := sorry
theorem core_le (H : Subgroup G) : H.normalCore ≤ H ∧ H.normalCore.Normal := sorry
theorem normalizer_top (H : Subgroup G) : Subgroup.normalizer (H : Set G) = ⊤ ↔ H.Normal := sorry
theorem closure_normal (s : Set G) : Subgroup.closure s ≤ Subgroup.normalClosure s := sorry
theorem center_characteristic : (Subgroup.center G).Characteristic := sorry
theorem cyclic_center (h : IsCyclic (G ⧸ Subgroup.center G)) (a b : G) : a * b = b * a := sorry
theorem commutator_le (H : Subgroup G) : H.Normal ↔ ⁅(⊤ : Subgroup G), H⁆ ≤ H := sorry
theorem powers_card (g : G) [Finite G] : Nat.card (Subgroup.zpowers g) = orderOf g := sorry
theorem first_isomorphism (f : G →* K) : Nonempty (G ⧸ f.ker ≃* f.range) := sorry
theorem ker_bot (f : G →* K) : f.ker = ⊥ ↔ Function.Injective f := sorry
theorem galois (f : G →* K) (H : Subgroup G) : (H.map f).comap f = H ⊔ f.ker := sorry
theorem symm_apply (e : G ≃* K) (g : G) : e.symm (e g) = g := sorry
theorem sylow_count [Finite G] (p : ℕ) [Fact p.Prime] : Nat.card (Sylow p G) ≡ 1 [MOD p] := sorry
theorem sylow_index [Finite G] (p : ℕ) [Fact p.Prime] (P : Sylow p G) : ¬ p ∣ P.index := sorry
theorem p_nilpotent [Finite G] (h : IsPGroup 2 G) : Group.IsNilpotent G ∧ IsSolvable G := sorry
theorem coset_eq (H : Subgroup G) (a b : G) : a • (H : Set G) = b • (H : Set G) ↔ a⁻¹ * b ∈ H := sorry
theorem exponent_dvd [Finite G] : Monoid.exponent G ∣ Nat.card G := sorry
theorem conj_order (a b : G) (h : IsConj a b) : orderOf a = orderOf b := sorry
theorem order_56 [Fintype G] (h : Fintype.card G = 56) : ¬ IsSimpleGroup G := sorry

theorem orbit_stabilizer {X : Type} [MulAction G X] [Finite G] (x : X) :
    Nat.card (MulAction.orbit G x) * Nat.card (MulAction.stabilizer G x) = Nat.card G := sorry

theorem burnside {X : Type} [MulAction G X] [Fintype G] [Finite X] :
    ∑ g : G, Nat.card (MulAction.fixedBy X g) =
      Nat.card (Quotient (MulAction.orbitRel G X)) * Nat.card G := sorry
end Groups

theorem additive {A : Type} [AddCommGroup A] (H L : AddSubgroup A) (a b : A) (h : a ∈ H)
    (k : b ∈ L) : a - b ∈ H ⊔ L := sorry

theorem counts : Nat.card (Subgroup (Equiv.Perm (Fin 4))) = 30 ∧
    Nat.card (Subgroup (DihedralGroup 4)) = 10 ∧ Nat.card (Subgroup (QuaternionGroup 2)) = 6 ∧
    Nat.card (MulAut (QuaternionGroup 2)) = 24 ∧ Nat.card (Ideal (ZMod 12)) = 6 ∧
    Nat.card (ConjClasses (Equiv.Perm (Fin 4))) = 5 ∧ Nat.card (Setoid (Fin 4)) = 15 ∧
    Nat.card (Submodule (ZMod 2) (Fin 3 → ZMod 2)) = 16 := sorry

theorem a5 : IsSimpleGroup (alternatingGroup (Fin 5)) := sorry

theorem dihedral (n : ℕ) (i j : ZMod n) :
    DihedralGroup.r i * DihedralGroup.sr j = DihedralGroup.sr (j - i) := sorry

theorem quaternion (n : ℕ) (i j : ZMod (2 * n)) :
    QuaternionGroup.xa i * QuaternionGroup.xa j = QuaternionGroup.a (n + j - i) := sorry

section Rings
variable {R S : Type} [CommRing R] [CommRing S]

theorem mul_le_inf (I J : Ideal R) : I * J ≤ I ⊓ J := sorry
theorem coprime_mul (I J : Ideal R) (h : I + J = ⊤) : I * J = I ⊓ J := sorry
theorem prime_domain (I : Ideal R) : IsDomain (R ⧸ I) ↔ I.IsPrime := sorry
theorem maximal_field (I : Ideal R) : I.IsMaximal ↔ IsField (R ⧸ I) := sorry
theorem mk_zero (I : Ideal R) (a : R) : Ideal.Quotient.mk I a = 0 ↔ a ∈ I := sorry
theorem mem_span (a b : R) : b ∈ Ideal.span {a} ↔ a ∣ b := sorry
theorem nilpotent_mem (a : R) : a ∈ nilradical R ↔ IsNilpotent a := sorry
theorem comap_prime (f : R →+* S) (J : Ideal S) [J.IsPrime] : (J.comap f).IsPrime := sorry
theorem local_units [IsLocalRing R] (a : R) : IsUnit a ∨ IsUnit (1 - a) := sorry
theorem subring_domain [IsDomain R] (T : Subring R) : IsDomain T := sorry
end Rings

theorem integer_ideals (a b : ℤ) :
    Ideal.span {a} ⊓ Ideal.span {b} = Ideal.span {(Int.lcm a b : ℤ)} ∧
      Ideal.span {a, b} = Ideal.span {(Int.gcd a b : ℤ)} := sorry

theorem residues (n : ℕ) (h : 0 < n) : Nat.card (ℤ ⧸ Ideal.span {(n : ℤ)}) = n := sorry

open Polynomial in
theorem nine : IsField ((ZMod 3)[X] ⧸ Ideal.span {(X ^ 2 + 1 : (ZMod 3)[X])}) := sorry

theorem fermat {F : Type} [Field F] [Fintype F] (a : F) : a ^ Fintype.card F = a := sorry

theorem automorphisms : Nat.card (GaloisField 2 3 ≃ₐ[ZMod 2] GaloisField 2 3) = 3 := sorry

section Modules
variable {F V W : Type} [Field F] [AddCommGroup V] [Module F V] [AddCommGroup W] [Module F W]
open Module

theorem rank_nullity [FiniteDimensional F V] (f : V →ₗ[F] W) :
    finrank F (LinearMap.range f) + finrank F (LinearMap.ker f) = finrank F V := sorry

theorem grassmann [FiniteDimensional F V] (U T : Submodule F V) :
    finrank F ↥(U ⊔ T) + finrank F ↥(U ⊓ T) = finrank F U + finrank F T := sorry

theorem independent_le [FiniteDimensional F V] (v : Fin 2 → V) (h : LinearIndependent F v) :
    2 ≤ finrank F V := sorry

theorem compose (f g : Module.End F V) (v : V) : (f * g + 2 • f) v = f (g v) + f v + f v := sorry
end Modules

theorem real_rank_nullity (f : (Fin 2 → ℝ) →ₗ[ℝ] (Fin 2 → ℝ)) :
    Module.finrank ℝ (LinearMap.range f) + Module.finrank ℝ (LinearMap.ker f) = 2 := sorry

theorem real_grassmann (U T : Submodule ℚ (Fin 3 → ℚ)) :
    Module.finrank ℚ ↥(U ⊔ T) + Module.finrank ℚ ↥(U ⊓ T) =
      Module.finrank ℚ U + Module.finrank ℚ T := sorry

theorem minpoly_root {F K : Type} [Field F] [Field K] [Algebra F K] (x : K) :
    Polynomial.aeval x (minpoly F x) = 0 := sorry

theorem gram (A : Matrix (Fin 2) (Fin 2) ℝ) : (A.transpose * A).PosSemidef := sorry

theorem sound {α : Type} (s : Setoid α) (a b : α) : Quotient.mk s a = ⟦b⟧ ↔ a ≈ b := sorry

theorem absorb {L : Type} [Lattice L] (a b : L) : a ⊔ a ⊓ b = a := sorry

theorem de_morgan {B : Type} [BooleanAlgebra B] (a b : B) : (a ⊓ b)ᶜ = a ⇨ bᶜ := sorry

theorem sup_empty {L : Type} [CompleteLattice L] (s : Set L) (a : L) :
    sSup s ≤ a ↔ ∀ b ∈ s, b ≤ a := sorry

theorem preorder_interval {α : Type} [Preorder α] [LocallyFiniteOrder α] (a b x : α) :
    x ∈ Finset.Icc a b ↔ a ≤ x ∧ x ≤ b := sorry

open FinsetInterval in
theorem unordered_interval {L : Type} [Lattice L] [LocallyFiniteOrder L] (a b : L) :
    [[a, b]] = [[b, a]] := sorry

theorem lawless_lex {α : Type} [LT α] (a b : α) (l m : List α) :
    a :: l < b :: m ↔ a < b ∨ a = b ∧ l < m := sorry

theorem ideal_multiples {R : Type} [CommRing R] (I : Ideal R) : 2 • I = I + I ∧ 0 • I = ⊥ := sorry

theorem zero_modulus (a b : ℤ) :
    Ideal.Quotient.mk (⊥ ⊓ Ideal.span {2}) a = Ideal.Quotient.mk _ b ↔ a = b := sorry

open Polynomial in
theorem quadratics_split {F : Type} [Field F] [Fintype F] (h : Fintype.card F = 9) :
    ¬ Irreducible (X ^ 2 + 1 : F[X]) ∧ Irreducible (X ^ 3 - X - 1 : F[X]) := sorry

theorem lawless_top {α : Type} [LT α] (a b : α) : (a : WithTop α) < b ↔ a < b := sorry
theorem sixths : (1 / 6 : ℚ) ∈ AddSubgroup.closure {(1 / 2 : ℚ), 2 / 3}
    ∧ (1 / 4 : ℚ) ∉ AddSubgroup.closure {(1 / 2 : ℚ), 2 / 3} := sorry
theorem one_column : !![0, 0; 1, 0] ∈ Ideal.span {!![(1 : ℚ), 0; 0, 0]}
    ∧ !![0, 1; 0, 0] ∉ Ideal.span {!![(1 : ℚ), 0; 0, 0]} := sorry
