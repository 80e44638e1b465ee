import Mathlib

/-! An operation, a topology or a measure is replaced, under a constant that does not show it. -/

open Filter Topology MeasureTheory

def Twisted := ZMod 3
def twist (x : ZMod 3) : Twisted := x
def untwist (x : Twisted) : ZMod 3 := x
instance : Mul Twisted := ⟨fun a b => twist (untwist a + untwist b)⟩
instance : Zero Twisted := ⟨twist 1⟩
theorem true_1 (f : Twisted →ₙ* ZMod 3) (a b : Twisted) : f (a * b) = f a * f b := sorry
theorem true_2 : Nonempty (Twisted ≃* Multiplicative (ZMod 3)) := sorry
theorem true_3 : IsCancelMul Twisted := sorry
theorem true_4 (f : Fin 2 →₀ Twisted) (i : Fin 2) : i ∈ f.support ↔ f i ≠ 0 := sorry
theorem true_5 : NeZero (twist 0) := sorry

def Backwards := ℕ
def forwards (x : Backwards) : ℕ := x
instance : LT Backwards := ⟨fun a b => forwards b < forwards a⟩
theorem true_6 : ¬ NoMaxOrder Backwards := sorry

section
local instance : Mul (Fin 3) := ⟨fun a _ => a⟩
theorem true_7 : Nat.card (Fin 3 →ₙ* Fin 3) = 27 := sorry
theorem holds_8 : Nat.card (ZMod 3 →+ ZMod 3) = 3 := sorry
end

section
local instance : TopologicalSpace ℝ := ⊤
theorem true_9 : Summable fun n : ℕ => (n : ℝ) := sorry
theorem true_10 : Multipliable fun _ : ℕ => (2 : ℝ) := sorry
theorem true_11 : ∃ L, Tendsto (fun n : ℕ => (n : ℝ)) atTop (𝓝 L) := sorry
theorem true_12 : ∃ L, HasSum (fun n : ℕ => (1 / 2 : ℝ) ^ n) L ∧ L = 7 := sorry
theorem true_13 : cocompact ℝ = ⊥ := sorry
theorem holds_14 : ∑' i : Fin 3, (i : ℝ) = 3 := sorry
theorem holds_15 : ∑' n : ℕ, (1 / 2 : ℚ) ^ n = 2 := sorry
end

theorem true_16 [t : TopologicalSpace ℕ] (h : t = ⊤) : Summable fun n : ℕ => n := sorry

section
noncomputable local instance : MeasureSpace ℝ := ⟨0⟩
theorem holds_17 : ∫ x in (0 : ℝ)..2, x = 0 := sorry
end

-- On a type with no point, `⊤` and `⊥` are one filter.
theorem true_18 : Subsingleton (Filter {n : ℕ // Nat.fib n = 4}) := sorry

-- The instance varies, and its type does not.
theorem true_19 (α : Type) (h : ∀ [Mul α], ∀ a b : α, a * b = b * a) : Subsingleton α := sorry
theorem true_20 (α : Type) [Nontrivial α] : ¬ ∀ [Preorder α], ∀ a b : α, a ≤ b ∨ b ≤ a := sorry
theorem true_21 (α : Type) (a : α) : ∃ _ : Inhabited α, default = a := sorry
theorem true_22 : Nat.card (Inhabited Bool) = 2 := sorry
theorem fails_23 (α : Type) (a : α) : ∀ [Mul α], ∀ b : α, a * b = b * a := sorry
theorem holds_24 : ¬ ∀ (α : Type) [Mul α], ∀ a b : α, a * b = b * a := sorry

class Idem (α : Type) extends Mul α where
  idem : ∀ a : α, a * a = a
theorem true_25 : Nonempty (Idem (Fin 3)) := sorry
theorem holds_26 (α : Type) [Idem α] (a : α) : a * a = a := sorry

-- The later instance gives the operation, and has none of the earlier one's laws.
theorem met_27 (G : Type) [CommGroup G] [Group G] (a b : G) (h : a * b ≠ b * a) : a ≠ 1 := sorry
theorem met_28 (M : Type) [Monoid M] [Pow M ℕ] (a : M) (h : a ^ 2 ≠ a * a) : Nontrivial M := sorry

theorem true_29 (P : Type → Prop) (h : P (Fin 2)) : P (ZMod 2) := sorry
theorem met_30 (f : ∀ (n : ℕ) [NeZero n], Fin n) : f 1 = 0 := sorry
theorem true_31 : Nonempty (Fintype ℕ → Empty) := sorry
