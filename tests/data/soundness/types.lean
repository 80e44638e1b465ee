import Mathlib

/-! Structures on types, types as values, and bounds on witnesses. -/

open Finset Function
theorem holds_1 (G : SimpleGraph (Fin 0)) : ¬ G.Connected := sorry
theorem holds_2 (G : SimpleGraph (Fin 0)) : G.Preconnected ∧ G.IsAcyclic ∧ ¬ G.IsTree ∧ G.chromaticNumber = 0 := sorry
theorem holds_3 : (⊥ : SimpleGraph (Fin 2)).dist 0 1 = 0 := sorry
theorem holds_4 : (⊥ : SimpleGraph (Fin 2)).diam = 0 := sorry
theorem holds_5 : (⊥ : SimpleGraph (Fin 2)).girth = 0 := sorry
theorem holds_6 : (⊥ : SimpleGraph (Fin 2)).egirth = ⊤ := sorry
theorem holds_7 : (SimpleGraph.cycleGraph 2).edgeFinset.card = 1 := sorry
theorem holds_8 : (SimpleGraph.cycleGraph 1) = ⊥ := sorry
theorem holds_9 : (⊤ : SimpleGraph (Fin 1)).IsHamiltonian := sorry
theorem holds_10 : ¬ (⊤ : SimpleGraph (Fin 2)).IsHamiltonian := sorry
theorem holds_11 : (SimpleGraph.fromRel (fun a b : Fin 3 => a ≤ b)) = ⊤ := sorry
theorem holds_12 (G : SimpleGraph (Fin 3)) : ¬ G.CliqueFree 0 := sorry
theorem holds_13 {V : Type} [Fintype V] [DecidableEq V] (G : SimpleGraph V) [DecidableRel G.Adj] : ∑ v, G.degree v = 2 * G.edgeFinset.card := sorry
theorem true_14 (G : SimpleGraph ℕ) (h : ∀ a b, G.Adj a b ↔ a + 1 = b ∨ b + 1 = a) : G.Adj 5 6 := sorry
theorem empty_15 (G : SimpleGraph ℕ) (h : ∀ a b, G.Adj a b ↔ a + 1000 = b) : G.Adj 5 6 := sorry
theorem empty_16 (G : SimpleGraph ℕ) (h : G.Adj = fun a b => a + 1000 = b) : G.Adj 5 6 := sorry
theorem empty_17 (σ : Equiv.Perm ℕ) (h : ∀ n, σ n = n + 1) : σ 0 = 5 := sorry
theorem empty_18 (σ : Equiv.Perm ℕ) (h : ⇑σ = fun n => n + 1) : σ 0 = 5 := sorry
theorem empty_19 (p : Polynomial ℝ) (h : ∀ x, p.eval x = |x|) : p = 5 := sorry
theorem empty_20 (p : Polynomial ℕ) (h : ∀ n, p.coeff n = 1) : p = 5 := sorry
theorem empty_21 (f : ℕ →₀ ℕ) (h : ∀ n, f n = 1) : f 0 = 5 := sorry
theorem empty_22 (s : Finset ℕ) (h : ∀ n, n ∈ s ↔ Even n) : s = ∅ := sorry
theorem empty_23 (s : Finset ℕ) (h : ∀ n, n ∈ s ↔ n.Prime) : s = ∅ := sorry
theorem empty_24 (s : Finset ℝ) (h : ∀ n, n ∈ s ↔ 0 ≤ n ∧ n ≤ 1) : s = ∅ := sorry
theorem empty_25 (s : Finset ℚ) (h : ∀ n, n ∈ s ↔ 0 ≤ n ∧ n ≤ 1) : s = ∅ := sorry
theorem empty_26 (s : Finset ℕ) (h : (s : Set ℕ) = Set.univ) : s = ∅ := sorry
theorem empty_27 (s : Set ℕ) [Fintype s] (h : s = Set.univ) : s = ∅ := sorry
theorem empty_28 (s : Set ℕ) (h : s = Set.univ) (k : s.Finite) : k.toFinset.card = 5 := sorry
theorem empty_29 (S : Set ℕ) (h : S = {n | Even n}) [Fintype S] : 1 = 2 := sorry
theorem empty_30 [Fintype ℕ] : 1 = 2 := sorry
theorem empty_31 (h : Fintype ℕ) : 1 = 2 := sorry
theorem empty_32 (h : Fintype {n : ℕ // Even n}) : 1 = 2 := sorry
theorem empty_33 [Finite ℤ] : 1 = 2 := sorry
theorem empty_34 [Inhabited Empty] : 1 = 2 := sorry
theorem true_35 (n : ℕ) [Inhabited (Fin n)] : n ≠ 0 := sorry
theorem holds_36 (n : ℕ) [Nonempty (Fin n)] : n ≠ 0 := sorry
theorem holds_37 (n : ℕ) [Fintype (ZMod n)] : n ≠ 0 := sorry
theorem true_38 (n : ℕ) [Field (ZMod n)] : n ≠ 1 := sorry
theorem holds_39 (n : ℕ) [IsDomain (ZMod n)] : n ≠ 4 := sorry
theorem holds_40 (n : ℕ) [Nontrivial (Fin n)] : 1 < n := sorry
theorem holds_41 (n : ℕ) [Unique (Fin n)] : n = 1 := sorry
theorem holds_42 (n : ℕ) [n.AtLeastTwo] : 1 < n := sorry
theorem true_43 (s : Set ℕ) [Fintype s] : s.Finite := sorry
theorem holds_44 (s : Set ℕ) [Nonempty s] : s ≠ ∅ := sorry
theorem true_45 (s : Set ℕ) [Infinite s] : s ≠ ∅ := sorry
theorem true_46 (s : Set ℕ) [Inhabited s] : s ≠ ∅ := sorry
theorem holds_47 {α : Type} [Inhabited α] : Nonempty α := sorry
theorem holds_48 {α : Type} [Fintype (Option α)] : Finite α := sorry
theorem holds_49 {α β : Type} [Fintype (α × β)] [Nonempty β] : Finite α := sorry
theorem holds_50 {α : Type} [LinearOrder α] [WellFoundedLT α] (s : Set α) (h : s.Nonempty) : ∃ a ∈ s, ∀ b ∈ s, a ≤ b := sorry
theorem holds_51 {α : Type} [LinearOrder α] [LocallyFiniteOrder α] (a b : α) : (Set.Icc a b).Finite := sorry
theorem holds_52 {α : Type} [LinearOrder α] [LocallyFiniteOrderBot α] (a : α) : (Set.Iic a).Finite := sorry
theorem holds_53 {α : Type} [PartialOrder α] [OrderTop α] (a : α) : a ≤ ⊤ := sorry
theorem holds_54 {α : Type} [AddGroup α] [One α] [NeZero (1:α)] : (0:α) ≠ 1 := sorry
theorem holds_55 {α : Type} [MulZeroClass α] [NoZeroDivisors α] (a b : α) (h : a * b = 0) : a = 0 ∨ b = 0 := sorry
theorem holds_56 {α : Type} [Group α] (a : α) : a / a = 1 := sorry
theorem holds_57 {α : Type} [GroupWithZero α] (a : α) (h : a ≠ 0) : a / a = 1 := sorry
theorem holds_58 {α : Type} [DivInvMonoid α] (a b : α) : a / b = a * b⁻¹ := sorry
theorem holds_59 {α : Type} [SubNegMonoid α] (a b : α) : a - b = a + -b := sorry
theorem holds_60 {α : Type} [CommMonoid α] [PartialOrder α] [IsOrderedMonoid α] (a b c : α) (h : a ≤ b) : a * c ≤ b * c := sorry
theorem holds_61 {α : Type} [Monoid α] [Preorder α] [MulLeftMono α] (a b c : α) (h : a ≤ b) : c * a ≤ c * b := sorry
theorem holds_62 {α : Type} [AddMonoid α] [Preorder α] [AddLeftStrictMono α] (a b c : α) (h : a < b) : c + a < c + b := sorry
theorem holds_63 {α : Type} [Zero α] [One α] [LE α] [ZeroLEOneClass α] : (0:α) ≤ 1 := sorry
theorem holds_64 {α : Type} [AddCommMonoid α] [PartialOrder α] [Sub α] [OrderedSub α] (a b c : α) : a - b ≤ c ↔ a ≤ c + b := sorry
theorem holds_65 {α : Type} [LinearOrder α] [SuccOrder α] (a : α) : a ≤ Order.succ a := sorry
theorem holds_66 {α : Type} [EuclideanDomain α] (a b : α) : b * (a / b) + a % b = a := sorry
theorem holds_67 {α : Type} [Ring α] [LinearOrder α] [IsStrictOrderedRing α] [FloorRing α] (a : α) : (⌊a⌋ : α) ≤ a := sorry
theorem holds_68 {α : Type} [ConditionallyCompleteLinearOrder α] (a b : α) : sSup {a, b} = max a b := sorry
theorem holds_69 {α : Type} [CompleteLattice α] : sSup (∅ : Set α) = ⊥ := sorry
theorem holds_70 {α : Type} [GeneralizedBooleanAlgebra α] (a b : α) : a \ b ⊔ b = a ⊔ b := sorry
theorem holds_71 {α : Type} [Lattice α] [AddGroup α] (a : α) : |a| = a ⊔ -a := sorry
theorem holds_72 {α : Type} (inst : Fintype α) : Finite α := sorry
theorem holds_73 {α : Type} {inst : Group α} (a : α) : a * a⁻¹ = 1 := sorry
theorem true_74 (α : Type) (h : α = ℕ) : Infinite α := sorry
theorem true_75 (α : Type) (h : α = Fin 3) [Fintype α] : Fintype.card α = 3 := sorry
theorem true_76 (α : Type) (e : α ≃ Fin 3) [Fintype α] : Fintype.card α = 3 := sorry
theorem true_77 (α : Type) (e : α ≃ ℕ) : Infinite α := sorry
theorem true_78 (α : Type) (e : ℕ ↪ α) : Infinite α := sorry
theorem true_79 (α : Type) (e : ℕ → α) (h : e.Injective) : Infinite α := sorry
theorem holds_80 (α : Type) (e : α → Empty) : IsEmpty α := sorry
theorem holds_81 (α : Sort*) (e : α) : Nonempty α := sorry
theorem true_82 (β : ℕ → Type) (f : ∀ n, β n) : Nonempty (β 0) := sorry
theorem holds_83 : Fin 2 ≠ Fin 3 := sorry
theorem open_84 : Fin 2 = Bool := sorry
theorem true_85 : ZMod 3 = Fin 3 := sorry
theorem true_86 : ZMod 0 = ℤ := sorry
theorem true_87 : HEq (0 : Fin 3) (0 : ZMod 3) := sorry
theorem true_88 : Set ℕ = (ℕ → Prop) := sorry
theorem holds_89 (p : Prop) (h : p) (k : p) : h = k := sorry
theorem holds_90 (p : Prop) (d : Decidable p) : p ∨ ¬ p := sorry
theorem holds_91 (x : Σ n : ℕ, Fin n) : 0 < x.1 := sorry
theorem true_92 (x : Σ' n : ℕ, 3 < n) : 0 < x.1 := sorry
theorem holds_93 (x : Nat.Partition 3) : x.parts.sum = 3 := sorry
theorem holds_94 (x : Composition 3) : x.blocks.sum = 3 := sorry
theorem holds_95 (x : Nat.Primes) : 2 ≤ (x:ℕ) := sorry
theorem holds_96 (x : Set.Icc (0:ℝ) 1) : (x:ℝ) ≤ 1 := sorry
theorem holds_97 (x : Set.Ioo (0:ℝ) 1) : (x:ℝ) < 1 := sorry
theorem holds_98 (x : ℤˣ) : x * x = 1 := sorry
theorem holds_99 (x : ℝˣ) : (x:ℝ) ≠ 0 := sorry
theorem holds_100 (x : Icc 1 3) : x.1 ≠ 0 := sorry
theorem holds_101 (x y : {n : ℕ // 0 < n}) (h : (x:ℕ) + 1 = y) : x < y := sorry
theorem true_102 (x : {n : ℤ // 5 < n}) (z : ℤ) (h : z = x) : 5 < z := sorry
theorem true_103 (x : {n : ℝ // 5 < n}) (z : ℝ) (h : (x:ℝ) = z) : 5 < z := sorry
theorem holds_104 (x : ℕ+) (z : ℕ) (h : (x:ℕ) = z) : 0 < z := sorry
theorem holds_105 (x : NNReal) (z : ℝ) (h : (x:ℝ) = z) : 0 ≤ z := sorry
theorem holds_106 (n : ℕ) (i : Fin n) (z : ℕ) (h : (i:ℕ) = z) : z < n := sorry
theorem holds_107 (z : ℤ) (h : ∃ k : ℕ, z = k) : 0 ≤ z := sorry
theorem holds_108 (z : ℝ) (h : ∃ k : ℕ+, z = k) : 1 ≤ z := sorry
theorem holds_109 (z : ℤ) : (∃ k : ℕ, (k:ℤ) = z) ↔ 0 ≤ z := sorry
theorem holds_110 (z : ℤ) : (∃ k : ℕ+, (k:ℤ) = z) ↔ 0 < z := sorry
theorem holds_111 (z : ℕ) : (∃ k : Fin 3, (k:ℕ) = z) ↔ z < 3 := sorry
theorem holds_112 (z : ℕ) : (∃ k : ℕ, k + 3 = z) ↔ 3 ≤ z := sorry
theorem holds_113 (z : ℚ) : (∃ k : ℤ, (k:ℚ) = z) ↔ z.den = 1 := sorry
theorem holds_114 (z : ℕ) : (∃ k : ℕ, k ∣ z ∧ 100 < k) ↔ z = 0 ∨ 100 < z := sorry
theorem holds_115 (z : ℕ) : (∃ k : ℕ, z = k % 3 ∧ 100 < k) ↔ z < 3 := sorry
theorem holds_116 (z : ℤ) : (∃ k : ℤ, k % z = -200) ↔ z = 0 := sorry
theorem holds_117 (a : ℕ) : (∃ k : ℕ, a * k = 0 ∧ 100 < k) ↔ a = 0 := sorry
theorem holds_118 (a : ℕ) : (∃ k : ℕ, k / a = 0 ∧ 100 < k) ↔ a = 0 ∨ 101 < a := sorry
theorem holds_119 (a : ℕ) : (∃ k : ℕ, a ^ k ≤ 1 ∧ 100 < k) ↔ a ≤ 1 := sorry
theorem holds_120 (a : ℕ) : (∃ k : ℕ, k ^ a ≤ 1 ∧ 100 < k) ↔ a = 0 := sorry
theorem true_121 (a : ℤ) : (∃ k : ℕ, a ^ k = 1 ∧ 100 < k) ↔ a = 1 ∨ a = -1 := sorry
theorem holds_122 (a : ℤ) : (∃ k : ℤ, a * k ≤ 5 ∧ 100 < k) ↔ a ≤ 0 := sorry
theorem holds_123 (a : ℚ) : (∃ k : ℕ, k / a = 0 ∧ 100 < k) ↔ a = 0 := sorry
theorem holds_124 (a : ℚ) : (∃ k : ℚ, a / k = 0 ∧ k < 1 ∧ -1 < k) := sorry
theorem holds_125 (a : ℕ) : (∃ k : ℕ, k.choose a ≤ 1 ∧ 100 < k) ↔ a = 0 ∨ 100 < a := sorry
theorem holds_126 (a : ℕ) : (∃ k : ℕ, k - a = 0 ∧ 3 < k) ↔ 3 < a := sorry
theorem holds_127 (a b : ℤ) : (∃ x y : ℤ, x * y = a * 0 ∧ 100 < x) := sorry
theorem holds_128 (a : ℕ) : ∃ x y : ℕ, x - y = a ∧ 20 < y := sorry
theorem holds_129 (a : ℕ) : ∃ x y : ℤ, x / y = a ∧ y < -20 := sorry
theorem holds_130 (a : ℕ) : ∃ x y : ℤ, x % y = a ∧ y < -20 := sorry
theorem holds_131 : ∃ x y : ℕ, x ^ y = 1 ∧ 20 < y := sorry
theorem holds_132 : ∃ x y : ℕ, x ^ y = 0 ∧ 20 < y := sorry
theorem holds_133 : ∃ x y : ℕ, x ^ y = 1 ∧ 20 < x := sorry
theorem holds_134 : ∃ x y : ℕ, x / y = 0 ∧ 20 < x ∧ y < 5 := sorry
theorem holds_135 : ∃ x y : ℕ, x % y = 30 ∧ y < 5 := sorry
theorem holds_136 : ∃ x y : ℤ, x / y = 3 ∧ x < 0 ∧ -9 < y := sorry
theorem holds_137 : ∃ x y : ℕ, (x:ℚ) / y = 0 ∧ 20 < x := sorry
theorem holds_138 : ∃ x y : ℕ, (1:ℚ) / x + 1 / y = 1/2 ∧ x < 2 := sorry
theorem holds_139 : ∃ x y : ℕ, x.factorial = y.factorial ∧ x < y := sorry
theorem holds_140 : ∃ x y : ℤ, |x| - |y| = 3 ∧ x < -20 := sorry
theorem holds_141 : ∃ x y : ℕ, min x y = 3 ∧ 20 < x := sorry
theorem holds_142 : ∃ x y : ℕ, x ∣ y ∧ y < x := sorry
theorem holds_143 : ∃ x y : ℤ, x ^ 2 + y ^ 3 = 1 ∧ 2 < x := sorry
theorem fails_144 (F : Set ℕ → ℕ → ℕ) : F {1} 0 = 0 := sorry
theorem fails_145 (F : (Fin 2 → ℕ) → (Fin 2 → ℕ) → ℕ) : F ![0, 1] ![1, 1] = 0 := sorry
