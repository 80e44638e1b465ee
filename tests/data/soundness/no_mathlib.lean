/-! Without Mathlib, its names and symbols are free for other uses. -/

def Nat.factorial (n : Nat) := n + 1
def Even (n : Nat) := n % 2 = 1
def Set (α : Type) := List α
def abs (z : Int) := z + 1
def Nat.Prime (n : Nat) : Prop := n = 4
def List.sum' (l : List Nat) := l.length
notation "ℕ" => Int
postfix:max "!" => Nat.succ
def Finset.range (n : Nat) := n
theorem holds_1 : Nat.factorial 3 = 4 := sorry
theorem holds_2 : (3 : Nat).factorial = 4 := sorry
theorem holds_3 : Even 3 := sorry
theorem holds_4 : abs 3 = 4 := sorry
theorem holds_5 : Nat.Prime 4 := sorry
theorem holds_6 : (2 - 3 : ℕ) < 0 := sorry
theorem holds_8 : 3 ! = 4 := sorry
theorem holds_9 : Finset.range 3 = 3 := sorry
abbrev ℝ := Int
abbrev ℚ := Nat
theorem holds_10 : (1 / 2 : ℝ) = 0 := sorry
theorem holds_11 : (1 - 2 : ℚ) = 0 := sorry
inductive N | zero | succ (n : N)
namespace Hidden
inductive Nat | zero | succ (n : Nat)
def Nat.add : Nat → Nat → Nat | a, .zero => a | a, .succ b => .succ (Nat.add a b)
instance : Add Nat := ⟨Nat.add⟩
instance : OfNat Nat 0 := ⟨.succ .zero⟩
theorem holds_12 : (0 : Nat) ≠ .zero := sorry
theorem holds_13 (a : Nat) : a + 0 ≠ a := sorry
inductive List (α : Type) | nil | cons (a : α) (l : List α)
def List.length {α} : List α → _root_.Nat | .nil => 1 | .cons _ l => l.length + 1
theorem holds_14 : (List.nil : List Bool).length = 1 := sorry
theorem holds_15 : [true].length = 1 := sorry
def And (p q : Prop) := p ∨ q
theorem holds_16 : And True False := sorry
theorem holds_17 : ¬ (True ∧ False) := sorry
def Not (p : Prop) := p
theorem holds_18 : ¬ False := sorry
def id (n : _root_.Nat) := n + 1
theorem holds_19 : id 1 = 2 := sorry
def ite (a : _root_.Nat) := a
theorem holds_20 : (if 1 = 1 then 2 else 3) = 2 := sorry
end Hidden
