import Mathlib

/-! Type variables, and instances as hypotheses. -/

theorem holds_1 {G : Type*} [Group G] (a b : G) : (a * b)⁻¹ = b⁻¹ * a⁻¹ := sorry
theorem fails_2 {G : Type*} [Group G] (a b : G) : a * b = b * a := sorry
theorem holds_3 {G : Type*} [Group G] (h : ∀ a : G, a * a = 1) (a b : G) : a * b = b * a := sorry
theorem holds_4 {R : Type*} [CommRing R] [IsDomain R] (a b : R) (h : a * b = 0) : a = 0 ∨ b = 0 := sorry
theorem fails_5 {R : Type*} [CommRing R] (a b : R) (h : a * b = 0) : a = 0 ∨ b = 0 := sorry
theorem fails_6 {R : Type*} [Ring R] (a b : R) : a * b = b * a := sorry
theorem holds_7 {R : Type*} [CommRing R] [CharP R 2] (a : R) : a + a = 0 := sorry
theorem holds_8 {R : Type*} [Field R] [CharZero R] (a : R) (h : a + a = 0) : a = 0 := sorry
theorem fails_9 {R : Type*} [Field R] (a : R) (h : a + a = 0) : a = 0 := sorry
theorem fails_10 {R : Type*} [CommRing R] : (0 : R) ≠ 1 := sorry
theorem holds_11 {R : Type*} [Field R] [LinearOrder R] [IsStrictOrderedRing R] (a : R) : 0 ≤ a * a := sorry
theorem fails_12 {α : Type*} [PartialOrder α] (a b : α) : a ≤ b ∨ b ≤ a := sorry
theorem holds_13 {α : Type*} [LinearOrder α] [NoMaxOrder α] (a : α) : ∃ b, a < b := sorry
theorem holds_14 {α : Type*} [LinearOrder α] [DenselyOrdered α] (a b : α) (h : a < b) : ∃ c, a < c ∧ c < b := sorry
theorem holds_15 {α : Type*} [Infinite α] (s : Finset α) : ∃ a, a ∉ s := sorry
theorem holds_16 {α : Type*} [IsEmpty α] (l : List α) : l = [] := sorry
theorem holds_17 {α : Type*} [Unique α] (a b : α) : a = b := sorry
theorem true_18 {α : Type*} [Fintype α] (h : Fintype.card α = 7) : Nonempty α := sorry
theorem true_19 {α : Type*} [Fintype α] (h : 10 < Fintype.card α) : Nonempty α := sorry
theorem true_20 {G : Type*} [Group G] [Fintype G] (h : Fintype.card G = 15) (a b : G) : a * b = b * a := sorry
theorem holds_21 {G : Type*} [Monoid G] [IsLeftCancelMul G] (a b c : G) (h : a * b = a * c) : b = c := sorry
theorem holds_22 {α : Type*} [Mul α] [Std.Commutative (α := α) (· * ·)] (a b : α) : a * b = b * a := sorry
theorem holds_23 {α : Type*} (r : α → α → Prop) [IsTrans α r] (a b c) (h : r a b) (k : r b c) : r a c := sorry
theorem holds_24 {α : Type*} [Finite α] (f : α → α) (h : f.Injective) : f.Surjective := sorry
theorem fails_25 {α : Type*} : Nonempty α := sorry
theorem true_26 : ∃ (α : Type) (_ : Fintype α), Fintype.card α = 100 := sorry
theorem true_27 : ¬ ∀ (α : Type) [Fintype α], Fintype.card α < 100 := sorry
theorem true_28 : ¬ ∀ (G : Type) [Group G] (a : G), a ^ 720720 = 1 := sorry
theorem holds_29 {α : Type*} [AddCommMonoid α] [PartialOrder α] [CanonicallyOrderedAdd α] (a : α) : 0 ≤ a := sorry
theorem holds_30 {α : Type*} [Ring α] [LinearOrder α] [IsOrderedRing α] (a b c : α) (h : a ≤ b) : a + c ≤ b + c := sorry
theorem holds_31 {α : Type*} [AddGroup α] [LinearOrder α] [AddLeftMono α] (a b c : α) (h : a ≤ b) : c + a ≤ c + b := sorry
theorem holds_32 {α : Type*} [BooleanAlgebra α] (a : α) : a ⊔ aᶜ = ⊤ := sorry
theorem true_33 {K V : Type*} [Field K] [AddCommGroup V] [Module K V] (a : K) (v : V) (h : a • v = 0) : a = 0 ∨ v = 0 := sorry
theorem holds_34 {α : Type} [BEq α] [LawfulBEq α] (a : α) : (a == a) = true := sorry
theorem fails_35 (a b : Bool) {α : Type} [Inhabited α] (x : α) : x = default := sorry
theorem open_36 [Inhabited ℕ] : (default : ℕ) = 0 := sorry
theorem true_37 [inst : Inhabited ℕ] (h : (default : ℕ) = 3) : (default : ℕ) ≠ 0 := sorry
theorem true_38 [inst : Group (Fin 3)] (a : Fin 3) : a * a⁻¹ = 1 := sorry
theorem true_39 [LinearOrder (ℕ × ℕ)] (a b : ℕ × ℕ) : a ≤ b ∨ b ≤ a := sorry
theorem empty_40 (h : ∀ (α : Type) [Fintype α], Fintype.card α < 1000) : 1 = 2 := sorry
theorem empty_41 (h : ∃ (α : Type) (_ : Inhabited α), IsEmpty α) : 1 = 2 := sorry
