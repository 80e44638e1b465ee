import Mathlib
open Finset

/-! Who is a member of each finite set, and what the operations on them come to. -/

variable (s t : Finset ℕ) (a b n : ℕ) (x y z : ℤ)

theorem in_range : a ∈ range n ↔ a < n := sorry
theorem in_erase : a ∈ s.erase b ↔ a ≠ b ∧ a ∈ s := sorry
theorem in_insert : a ∈ insert b s ↔ a = b ∨ a ∈ s := sorry
theorem in_union_inter : (a ∈ s ∪ t ↔ a ∈ s ∨ a ∈ t) ∧ (a ∈ s ∩ t ↔ a ∈ s ∧ a ∈ t) := sorry
theorem in_difference : a ∈ s \ t ↔ a ∈ s ∧ a ∉ t := sorry
theorem in_symmDiff : a ∈ symmDiff s t ↔ (a ∈ s ↔ a ∉ t) := sorry
theorem in_complement (u : Finset (Fin n)) (i : Fin n) : i ∈ uᶜ ↔ i ∉ u := sorry
theorem in_filter : a ∈ s.filter (· < b) ↔ a ∈ s ∧ a < b := sorry
theorem in_image : a ∈ s.image (· / 2) ↔ ∃ k ∈ s, k / 2 = a := sorry
theorem in_biUnion : a ∈ s.biUnion range ↔ ∃ k ∈ s, a < k := sorry
theorem in_image₂ : a ∈ image₂ (· - ·) s t ↔ ∃ i ∈ s, ∃ j ∈ t, i - j = a := sorry
theorem in_product : (a, b) ∈ s ×ˢ t ↔ a ∈ s ∧ b ∈ t := sorry
theorem in_offDiag : (a, b) ∈ s.offDiag ↔ a ∈ s ∧ b ∈ s ∧ a ≠ b := sorry
theorem in_diag : (a, b) ∈ s.diag ↔ a ∈ s ∧ a = b := sorry
theorem in_powerset : t ∈ s.powerset ↔ ∀ k ∈ t, k ∈ s := sorry
theorem in_powersetCard : t ∈ powersetCard n s ↔ t ⊆ s ∧ t.card = n := sorry
theorem in_ssubsets : t ∈ s.ssubsets ↔ t ⊂ s := sorry
theorem in_antidiagonal : (a, b) ∈ antidiagonal n ↔ a + b = n := sorry
theorem in_piFinset (f : Fin 2 → ℕ) : f ∈ Fintype.piFinset ![s, t] ↔ f 0 ∈ s ∧ f 1 ∈ t := sorry
theorem in_tuples (f : Fin a → ℕ) : f ∈ Finset.Nat.antidiagonalTuple a n ↔ ∑ i, f i = n := sorry
theorem in_closed : z ∈ Icc x y ↔ x ≤ z ∧ z ≤ y := sorry
theorem in_open : z ∈ Ioo x y ↔ x < z ∧ z < y := sorry
theorem in_half_open : (z ∈ Ico x y ↔ x ≤ z ∧ z < y) ∧ (z ∈ Ioc x y ↔ x < z ∧ z ≤ y) := sorry
theorem in_unordered : z ∈ uIcc x y ↔ min x y ≤ z ∧ z ≤ max x y := sorry
theorem in_rays (i j : Fin n) : (i ∈ Ioi j ↔ j < i) ∧ (i ∈ Iic j ↔ i ≤ j) := sorry
theorem in_box (p q r : ℕ × ℕ) : r ∈ Ico p q ↔ p ≤ r ∧ r ≤ q ∧ r ≠ q := sorry
theorem in_positive_ray (i j : ℕ+) : i ∈ Iio j ↔ (i : ℕ) < j := sorry

theorem disjoint_means : Disjoint s t ↔ ∀ k ∈ s, k ∉ t := sorry
theorem extremes (h : s.Nonempty) :
    s.min' h ∈ s ∧ s.max' h ∈ s ∧ ∀ k ∈ s, s.min' h ≤ k ∧ k ≤ s.max' h := sorry
theorem no_extremes : (s.max = ⊥ ↔ s = ∅) ∧ (s.min = ⊤ ↔ s = ∅) := sorry
theorem sup_is_least_bound : s.sup (· % 3) ≤ a ↔ ∀ k ∈ s, k % 3 ≤ a := sorry
theorem sorted_upward : s.sort (· ≤ ·) = (List.range (s.sup id + 1)).filter (· ∈ s) := sorry
theorem sorted_downward : s.sort (· ≥ ·) = (s.sort (· ≤ ·)).reverse := sorry
theorem numbered_in_order (i : Fin s.card) :
    s.orderEmbOfFin rfl i ∈ s ∧ (s.filter (· < s.orderEmbOfFin rfl i)).card = i := sorry
theorem numbering_inverts (i : Fin s.card) :
    (s.orderIsoOfFin rfl).symm (s.orderIsoOfFin rfl i) = i := sorry
theorem gcd_of_all : a ∣ s.gcd id ↔ ∀ k ∈ s, a ∣ k := sorry
theorem lcm_of_all : s.lcm id ∣ a ↔ ∀ k ∈ s, k ∣ a := sorry

theorem telescoping_sum : ∑ k ∈ range (20 * n), (1 : ℚ) / ((k + 1) * (k + 2)) = 1 - 1 / (20 * n + 1) :=
  sorry
theorem long_product : ∏ k ∈ Icc 1 (11 * n), k = Nat.factorial (11 * n) := sorry
theorem sum_of_residues : ∑ k ∈ s, (k : ZMod n) = ((∑ k ∈ s, k : ℕ) : ZMod n) := sorry
theorem sum_over_pairs : ∑ p ∈ s.sigma range, p.2 = ∑ k ∈ s, k.choose 2 := sorry

open Pointwise in
theorem in_sumset : a ∈ s + t ↔ ∃ i ∈ s, ∃ j ∈ t, i + j = a := sorry
open Pointwise in
theorem doubling_is_adding : 2 • s = s + s := sorry

variable (u v : Multiset ℕ)

theorem counts_add : (u + v).count a = u.count a + v.count a := sorry
theorem counts_subtract : (u - v).count a = u.count a - v.count a := sorry
theorem counts_of_union : (u ∪ v).count a = max (u.count a) (v.count a) := sorry
theorem counts_of_inter : (u ∩ v).count a = min (u.count a) (v.count a) := sorry
theorem counts_of_erase : (u.erase b).count a = u.count a - if a = b then 1 else 0 := sorry
theorem order_by_counts : u ≤ v ↔ ∀ k ∈ u, u.count k ≤ v.count k := sorry
theorem lists_up_to_order (k l : List ℕ) : (k : Multiset ℕ) = l ↔ k.Perm l := sorry
theorem map_keeps_repeats : (u.map (· / 2)).card = u.card := sorry
theorem parts_of_a_multiset : u.powerset.card = 2 ^ u.card ∧ (v ∈ u.powerset ↔ v ≤ u) := sorry
theorem without_repeats : u.Nodup ↔ u.dedup = u := sorry
theorem below_a_multiset : v ∈ Finset.Iic u ↔ v ≤ u := sorry
