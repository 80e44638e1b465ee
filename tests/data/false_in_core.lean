/-! False statements that need no Mathlib, of as many kinds as possible. -/

theorem sub_add (a b : Nat) : a - b + b = a := by sorry
theorem halves (n : Nat) : n / 2 * 2 = n := by sorry
theorem strict_square {n : Nat} (h : 0 < n) : n < n * n := by sorry
theorem closed : 2 ^ 10 = 1000 := by sorry
theorem inner_binders : ∀ a b : Nat, a ≤ b → a * a < b * b := by sorry
theorem threshold (n : Nat) (h : 150 ≤ n) : n % 7 ≠ 0 := by sorry
theorem gcd_product (a b : Nat) : Nat.gcd a b * Nat.lcm a b = a + b := by sorry
theorem divides_sum (a b c : Nat) (h : a ∣ b + c) : a ∣ b := by sorry
theorem second_conjunct (n : Nat) : n ≤ n + 1 ∧ n ≠ 3 := by sorry
theorem quantified_conjunct : (∀ n : Nat, n ≤ n * n) ∧ ∀ m : Nat, m < 2 * m := by sorry
theorem neither (n : Nat) : n % 3 = 0 ∨ n % 3 = 1 := by sorry
theorem one_way (n : Nat) : n % 4 = 0 ↔ n % 2 = 0 := by sorry
theorem no_root : ¬ ∃ n : Nat, n * n = 49 := by sorry
theorem no_triple : ¬ ∃ a b c : Nat, 0 < a ∧ 0 < b ∧ a * a + b * b = c * c := by sorry
theorem absurd_claim (n : Nat) (h₁ : 2 < n) (h₂ : n < 4) : False := by sorry
theorem witness_given (n : Nat) (h : ∃ k, n = 3 * k + 1) : n % 2 = 1 := by sorry
theorem bounded_exists (n : Nat) : ∃ k, k < n ∧ k * k = n := by sorry
theorem always_even (n : Nat) : ∃ k, n = 2 * k := by sorry
theorem bounded_hypothesis (n : Nat) (h : ∀ d, d < n → 2 ≤ d → n % d ≠ 0) : n % 2 = 1 := by sorry
theorem disjunct_with_forall (n : Nat) : n = 0 ∨ ∀ m : Nat, m ≤ n := by sorry
theorem iff_exists (n : Nat) : (∃ k, k * k = n) ↔ n ≤ 1 := by sorry
theorem with_let (n : Nat) : let m := n + 1; m * m < 10 := by sorry
theorem with_if (n : Nat) : (if n % 2 = 0 then n / 2 else 3 * n + 1) ≤ n := by sorry
theorem bits (a b : Nat) : a ||| b = a + b := by sorry
theorem logarithm (n : Nat) : 2 ^ Nat.log2 n ≤ n := by sorry
theorem strict_implicit ⦃a b : Nat⦄ (h : a ≠ b) : a < b := by sorry
theorem with_default (n : Nat := 3) : n = 3 := by sorry
theorem defined_by_equation (a b : Nat) (h : b = a * a + 1) : b % 5 ≠ 0 := by sorry

theorem int_square (x : Int) (h : x * x = 4) : x = 2 := by sorry
theorem int_division (a b : Int) : -a / b = -(a / b) := by sorry
theorem int_remainder (a b : Int) : a % b = Int.tmod a b := by sorry
theorem cast_inside (a b : Nat) : ((a - b : Nat) : Int) = a - b := by sorry
theorem to_nat (x : Int) : (x.toNat : Int) = x := by sorry
theorem absolute (x y : Int) : (x + y).natAbs = x.natAbs + y.natAbs := by sorry

theorem rat_inverse (q : Rat) : q * q⁻¹ = 1 := by sorry
theorem rat_square (q : Rat) (h : 0 < q) : q ≤ q * q := by sorry
theorem rat_denominator (q : Rat) : (q + q).den = q.den := by sorry

theorem fin_successor (i : Fin 5) : i < i + 1 := by sorry
theorem fin_dependent (n : Nat) (i j : Fin n) : (i + j).val = i.val + j.val := by sorry
theorem fin_function (f : Fin 3 → Fin 3) (h : ∀ i, f (f i) = i) : f 0 = 0 := by sorry
theorem fin_numbers (f : Fin 2 → Nat) : f 0 ≤ f 1 := by sorry

theorem bool_law (a b : Bool) : (!(a && b)) = (!a && !b) := by sorry
theorem bool_function (f : Bool → Bool) : f (f true) = true := by sorry
theorem converse (p q : Prop) (h : p → q) : q → p := by sorry
theorem option_default (o : Option Nat) (h : o.getD 0 = 0) : o = none := by sorry
theorem pair_swap (p : Nat × Int) : (p.1 : Int) ≥ p.2 := by sorry
theorem subtype_value (x : {n : Nat // n % 3 = 1}) : x.val < 7 := by sorry
theorem sum_side (s : Nat ⊕ Bool) : s.isLeft := by sorry

theorem palindromes (l : List Nat) : l.reverse = l := by sorry
theorem append_commutes (a b : List Bool) : a ++ b = b ++ a := by sorry
theorem take_length (l : List Int) (n : Nat) : (l.take n).length = n := by sorry
theorem first_is_least (l : List Nat) (h : 0 < l.length) : ∀ x ∈ l, l[0] ≤ x := by sorry
theorem erase_removes (l : List Nat) (x : Nat) : x ∉ l.erase x := by sorry
theorem range_sum (n : Nat) : (List.range n).sum = n * (n + 1) / 2 := by sorry
theorem no_repeats (l : List Nat) (h : l.Pairwise (· ≤ ·)) : l.Nodup := by sorry
theorem generic_reverse {α : Type} (a b : List α) :
    (a ++ b).reverse = a.reverse ++ b.reverse := by sorry
theorem generic_count {α : Type} [DecidableEq α] (l : List α) (x : α) : l.count x ≤ 1 := by sorry
theorem array_size (a : Array Nat) : a.pop.size < a.size := by sorry
theorem string_length (s : String) : s.length < 2 := by sorry

theorem any_function (f : Nat → Nat) (n : Nat) : f n ≤ f (n + 1) := by sorry
theorem function_by_equation (f : Nat → Nat) (h : ∀ x, f x = 2 * x + 1) : f 3 = 6 := by sorry
theorem equal_functions : (fun n : Nat => n * n) = fun n => n + n := by sorry
theorem family (S : (m : Nat) → Fin (m + 1)) (n : Nat) : (S n).val = 0 := by sorry

namespace Own

def fib : Nat → Nat
  | 0 => 0
  | 1 => 1
  | n + 2 => fib (n + 1) + fib n

def digitSum (n : Nat) : Nat := if h : n = 0 then 0 else n % 10 + digitSum (n / 10)
termination_by n
decreasing_by omega

def IsPrime (p : Nat) : Prop := 2 ≤ p ∧ ∀ d, d < p → 2 ≤ d → p % d ≠ 0
def Conjecture : Prop := ∀ n, IsPrime (n * n + n + 41)

def factorial (n : Nat) : Nat := go n 1
where go : Nat → Nat → Nat
  | 0, total => total
  | k + 1, total => go k (total * (k + 1))

mutual
def even : Nat → Bool
  | 0 => true
  | n + 1 => odd n
def odd : Nat → Bool
  | 0 => false
  | n + 1 => even n
end

structure Point where
  x : Nat
  y : Int

inductive Tree where
  | leaf : Tree
  | node (left right : Tree) : Tree

def Tree.size : Tree → Nat
  | .leaf => 1
  | .node a b => a.size + b.size

abbrev Digit := Fin 10
infixl:65 " ⊞ " => fun (a b : Nat) => a + 2 * b

theorem fib_small (n : Nat) : fib n ≤ n := by sorry
theorem digit_sum_small (n : Nat) : digitSum n < 12 := by sorry
theorem primes_are_odd (p : Nat) (hp : IsPrime p) : p % 2 = 1 := by sorry
theorem euler : Conjecture := by sorry
theorem factorial_beats_powers (n : Nat) (h : 1 ≤ n) : 2 ^ n ≤ factorial n := by sorry
theorem parity (n : Nat) : even (n + n) = odd n := by sorry
theorem point_order (p : Point) : p.y ≤ p.x := by sorry
theorem tree_size (t : Tree) : t.size < 3 := by sorry
theorem digit_double (d : Digit) : d ≤ d + d := by sorry
theorem notation_commutes (a b : Nat) : a ⊞ b = b ⊞ a := by sorry
example (n : Nat) : fib n ≠ 8 := by sorry

section
variable (k : Nat) {l : List Nat} (hk : 2 ≤ k)
include hk
theorem section_variables : l.length < k := by sorry
end

end Own

open Own in
theorem opened (n : Nat) : fib n < 2 * n := by sorry
theorem auto_bound (h : 0 < m) : m + 1 < 2 * m := by sorry
