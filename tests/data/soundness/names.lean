import Mathlib

/-! A user's names, which hide the library's. -/

def f (n : ℕ) : ℕ := n + 1
namespace A
def f (n : ℕ) : ℕ := n + 2
theorem holds_1 : f 0 = 2 := sorry
theorem holds_2 : _root_.f 0 = 1 := sorry
theorem holds_3 (f : ℕ → ℕ) (h : f 0 = 7) : f 0 = 7 := sorry
end A
theorem holds_4 : f 0 = 1 := sorry
namespace Nat
def sq (n : ℕ) := n + 5
def dist2 (n : ℕ) := n
theorem holds_5 : (3:ℕ).sq = 8 := sorry
theorem holds_6 : sq 3 = 8 := sorry
end Nat
namespace Foo
def gcd (a b : ℕ) := a + b
def Even (n : ℕ) : Prop := n % 2 = 1
def max (a b : ℕ) := a * b
def range (n : ℕ) : Finset ℕ := Finset.Icc 1 n
def π : ℕ := 3
open Finset Real
theorem holds_7 : gcd 2 3 = 5 := sorry
theorem holds_8 : Even 3 := sorry
theorem holds_9 : max 2 3 = 6 := sorry
theorem holds_10 : ∑ i ∈ range 3, i = 6 := sorry
def Nat.Prime (n : ℕ) : Prop := n = 4
theorem holds_11 : Nat.Prime 4 := sorry
end Foo
namespace A
def v := 1
protected def w := 1
private def u := 1
scoped notation "⟪" x "⟫" => x + 1
scoped infixl:70 " ⋆ " => fun a b => a + b
scoped instance : Mul Bool := ⟨or⟩
end A
namespace B
def v := 2
def w := 2
def z := 2
scoped notation "⟪" x "⟫" => x + 2
scoped infixr:60 " ⋆ " => fun a b => a - b
end B
section
open A hiding v
open B
theorem holds_12 : v = 2 := sorry
theorem holds_13 : w = 2 := sorry
end
section
open A renaming v → z
theorem holds_14 : z = 1 := sorry
end
section
open scoped A
theorem holds_15 : ⟪1⟫ * 2 = 4 := sorry
theorem holds_16 : 2 * 3 ⋆ 4 * 2 = 20 := sorry
theorem true_17 : true * false = true := sorry
end
section
open B
theorem holds_18 : ⟪1⟫ = 3 := sorry
theorem holds_19 : 9 ⋆ 4 ⋆ 1 + 1 = 7 := sorry
end
namespace C
export A (v)
theorem holds_20 : v = 1 := sorry
end C
theorem holds_21 : C.v = 1 := sorry
namespace A.B
theorem holds_22 : v = 1 := sorry
theorem holds_23 : B.v = 2 := sorry
def v := 3
theorem holds_24 : v = 3 := sorry
theorem holds_25 : B.v = 3 := sorry
end A.B
namespace D
def k := 1
namespace E
theorem holds_26 : k = 1 := sorry
def k := 2
theorem holds_27 : k = 2 := sorry
end E
theorem holds_28 : k = 1 := sorry
end D
