import Mathlib

/-! Section variables, and types whose values must meet a condition. -/

section
variable (n : ℕ) (h : 0 < n)
theorem fails_1 : n - 1 + 1 = n := sorry
include h
theorem holds_2 : n - 1 + 1 = n := sorry
omit h in
theorem fails_3 : n - 1 + 1 = n := sorry
theorem holds_4 : n ≠ 0 := sorry
end
section
variable {p : ℕ} [hp : Fact p.Prime]
theorem holds_5 : 2 ≤ p := sorry
theorem holds_6 (a : ZMod p) (h : a ≠ 0) : a * a⁻¹ = 1 := sorry
theorem holds_7 (a : ZMod p) : a ^ p = a := sorry
end
section
variable (n : ℕ) [NeZero n]
theorem holds_8 : 0 < n := sorry
def g := n - 1
theorem holds_9 : g n + 1 = n := sorry
end
section
variable {α : Type*} [Fintype α] [Nonempty α]
theorem holds_10 : 0 < Fintype.card α := sorry
variable [Nontrivial α]
theorem holds_11 : 1 < Fintype.card α := sorry
end
section
variable {α : Type*} [Subsingleton α] (a b : α)
theorem holds_12 : a = b := sorry
end
section
variable (x : ℤ)
variable (x : ℕ)
theorem holds_13 : 0 ≤ x := sorry
end
section
variable (k : ℕ) (hk : k > 2)
include hk in
theorem holds_14 : k ≠ 1 := sorry
theorem fails_15 : k ≠ 1 := sorry
end
class Big (n : ℕ) : Prop where big : 5 < n
theorem holds_16 (n : ℕ) [Big n] : n ≠ 0 := sorry
structure P where
  a : ℕ
  b : ℕ
  h : a < b
theorem holds_17 (p : P) : 0 < p.b := sorry
theorem fails_18 (p : P) : 1 < p.b := sorry
structure Q extends P where
  c : ℕ := 4
  hc : b < c
theorem true_19 (q : Q) : 1 < q.c := sorry
structure Em where
  a : ℕ
  h : ∀ n, n < a
theorem empty_20 (e : Em) : e.a = 77 := sorry
structure Far where
  a : ℕ
  h : ∀ n : ℕ, n ≠ 10^9 + a
theorem empty_21 (e : Far) : e.a = 77 := sorry
theorem true_22 (x : {n : ℕ // 3 < n}) : 3 < x.1 := sorry
theorem empty_23 (x : {n : ℕ // ∀ m, m < 10^9 + n}) : x.1 = 77 := sorry
structure Seq where
  f : ℕ → ℕ
  mono : StrictMono f
theorem true_24 (s : Seq) : s.f 0 < s.f 1 := sorry
theorem true_25 (s : Seq) (n) : n ≤ s.f n := sorry
class Mag (α : Type) where
  op : α → α → α
  comm : ∀ a b, op a b = op b a
theorem true_26 {α : Type} [Mag α] (a b : α) : Mag.op a b = Mag.op b a := sorry
inductive Ev : ℕ → Prop | z : Ev 0 | s {n} : Ev n → Ev (n+2)
theorem holds_27 (n) (h : Ev n) : n % 2 = 0 := sorry
theorem holds_28 : ¬ Ev 3 := sorry
theorem holds_29 : Ev 1000 := sorry
inductive Loop : ℕ → Prop | s {n} : Loop (n+1) → Loop n
theorem true_30 : ¬ Loop 0 := sorry
inductive Dn : ℕ → Prop | z : Dn 100000 | s {n} : Dn (n+1) → Dn n
theorem true_31 : Dn 0 := sorry
inductive Cy : ℕ → Prop | a : Cy 1 → Cy 0 | b : Cy 0 → Cy 1 | c : Cy 2 → Cy 0 | d : Cy 2
theorem holds_32 : Cy 0 ∧ Cy 1 := sorry
theorem holds_33 : Cy 1 := sorry
inductive NoVal | mk : NoVal → NoVal
theorem empty_34 (x : NoVal) : 1 = 2 := sorry
inductive Col | r | g | b deriving DecidableEq, Fintype, Inhabited
theorem holds_35 : Fintype.card Col = 3 := sorry
theorem true_36 : (default : Col) = .r := sorry
theorem fails_37 (c : Col) : c = .r ∨ c = .g := sorry
