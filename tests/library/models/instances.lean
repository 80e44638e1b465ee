import Mathlib

inductive Klein | e | a | b | c
  deriving DecidableEq, Fintype

def Klein.times : Klein → Klein → Klein
  | .e, x => x
  | x, .e => x
  | .a, .a | .b, .b | .c, .c => .e
  | .a, .b | .b, .a => .c
  | .a, .c | .c, .a => .b
  | .b, .c | .c, .b => .a

instance : Group Klein where
  mul := Klein.times
  one := .e
  inv x := x
  mul_assoc := by decide
  one_mul := by decide
  mul_one := by decide
  inv_mul_cancel := by decide

theorem t_square (x : Klein) : x ^ 2 = 1 ∧ x / x = 1 := sorry
theorem t_subgroups : Nat.card (Subgroup Klein) = 5 := sorry
theorem f_cyclic : IsCyclic Klein := sorry
theorem t_pairs (p : Klein × Klein) : p * p = 1 := sorry

@[ext] structure Dual (R : Type) where
  re : R
  eps : R

instance {R : Type} [Add R] : Add (Dual R) := ⟨fun x y => ⟨x.re + y.re, x.eps + y.eps⟩⟩
instance {R : Type} [Zero R] : Zero (Dual R) := ⟨⟨0, 0⟩⟩
instance {R : Type} [CommRing R] : CommRing (Dual R) where
  mul x y := ⟨x.re * y.re, x.re * y.eps + x.eps * y.re⟩
  one := ⟨1, 0⟩
  neg x := ⟨-x.re, -x.eps⟩
  nsmul := nsmulRec
  zsmul := zsmulRec
  add_assoc := sorry

theorem t_power (x : ℤ) (n : ℕ) : ((⟨x, 1⟩ : Dual ℤ) ^ (n + 1)).eps = (n + 1) * x ^ n := sorry
theorem t_sum (n : ℕ) : (∑ _i ∈ Finset.range n, (2 : Dual ℤ)).re = 2 * n := sorry
theorem f_domain {R : Type} [CommRing R] (x : Dual R) (h : x * x = 0) : x = 0 := sorry

def Clock (n : ℕ) := ZMod n
instance (n : ℕ) : AddCommGroup (Clock n) := inferInstanceAs (AddCommGroup (ZMod n))
theorem t_clock (n : ℕ) (x : Clock n) : n • x = 0 := sorry
theorem f_clock (x : Clock 4) : x + x = 0 := sorry

def Backwards := Fin 3
instance : PartialOrder Backwards where
  le a b := Fin.val b ≤ Fin.val a
  le_refl := sorry
  le_trans := sorry
  le_antisymm := sorry
theorem t_backwards (a b : Backwards) : a < b ↔ Fin.val b < Fin.val a := sorry

structure Slot where
  taken : Bool
instance : MulAction Klein Slot where
  smul g s := if g = .a ∨ g = .b then ⟨!s.taken⟩ else s
  one_smul := sorry
  mul_smul := sorry
theorem t_action (s : Slot) : Nat.card (MulAction.stabilizer Klein s) = 2 := sorry

instance parity : Setoid ℕ := ⟨fun a b => a % 2 = b % 2, sorry⟩
def Parity := Quotient parity
def Parity.flip : Parity → Parity := Quotient.map (· + 1) sorry
theorem t_flip (n : ℕ) : Parity.flip (Parity.flip ⟦n⟧) = ⟦n⟧ := sorry
theorem f_equiv (a b : ℕ) (h : a ≈ b) : a = b := sorry

class Blend (α : Type) where
  mix : α → α → α
  mix_self : ∀ a, mix a a = a
  mix_comm : ∀ a b, mix a b = mix b a
class Pointed (α : Type) extends Blend α where
  pt : α
class Idem (α : Type) extends Mul α where
  idem : ∀ a : α, a * a = a
instance : Blend ℕ where
  mix := max
  mix_self := sorry
  mix_comm := sorry
instance {α β : Type} [Blend α] [Blend β] : Blend (α × β) := ⟨fun a b => (Blend.mix a.1 b.1, Blend.mix a.2 b.2), sorry, sorry⟩
def twice {α} [Blend α] (a b : α) := Blend.mix a (Blend.mix a b)
theorem f_associative {α : Type} [Blend α] (a b c : α) : Blend.mix a (Blend.mix b c) = Blend.mix (Blend.mix a b) c := by sorry
theorem t_absorbs {α : Type} [Blend α] (a b c : α) : Blend.mix a (Blend.mix b b) = Blend.mix b a := by sorry
theorem t_product (a b : ℕ × ℕ) : twice a b = Blend.mix a b := sorry 

section
variable {α : Type} [Pointed α]
theorem f_inherited (a : α) : twice a Pointed.pt = a := sorry
end
theorem f_by_hand (i j : Blend Bool) : @Blend.mix _ i true false = @Blend.mix _ j true false := sorry
theorem t_some_instance : ∃ i : Blend (Fin 3), i.mix 0 1 = 2 := sorry
theorem t_extends_mul {α} [Idem α] (a : α) : a * a * a = a := sorry
theorem t_some_group : ∃ (G : Type) (h : Group G), ∃ a b : G, a * b ≠ b * a := sorry
theorem f_extends_mul {α} [Idem α] (a b : α) : a * b = b * a := sorry
theorem t_local : letI : Blend ℕ := ⟨min, sorry, sorry⟩; Blend.mix 2 5 = 2 := sorry

section
variable {α : Type} [Blend α]
class Selective (α : Type) [Blend α] : Prop where
  picks : ∀ a b : α, Blend.mix a b = a ∨ Blend.mix a b = b
variable [Selective α]
theorem t_section_law (a b : α) (s : Set α) (ha : a ∈ s) (hb : b ∈ s) : Blend.mix a b ∈ s := sorry
end
