import Mathlib

/-! Sets, their sizes and their bounds, with the values that Mathlib gives where there is none. -/

variable (n a b : ℕ) (s t : Set (Fin n)) (i j : Fin n) (u : Finset ℕ)

theorem algebra : (i ∈ s \ t ↔ i ∈ s ∧ i ∉ t) ∧ (s ∪ t)ᶜ = sᶜ ∩ tᶜ := sorry
theorem strict_subset : s ⊂ t ↔ (∀ k ∈ s, k ∈ t) ∧ ∃ k ∈ t, k ∉ s := sorry
theorem in_image (f : Fin n → Fin n) : i ∈ f '' s ↔ ∃ k ∈ s, f k = i := sorry
theorem in_preimage (f : Fin n → Fin n) : i ∈ f ⁻¹' s ↔ f i ∈ s := sorry
theorem in_indexed (f : Fin a → Set (Fin n)) :
    (i ∈ ⋃ k, f k ↔ ∃ k, i ∈ f k) ∧ (i ∈ ⋂ k, f k ↔ ∀ k, i ∈ f k) := sorry
theorem sizes : (s ×ˢ t).ncard = s.ncard * t.ncard ∧ s.ncard + sᶜ.ncard = n := sorry
theorem size_of_powerset : (𝒫 s).ncard = 2 ^ s.ncard := sorry
theorem injective_keeps_size (f : Fin n → Fin n) : Set.InjOn f s ↔ (f '' s).ncard = s.ncard := sorry
theorem size_as_a_type : Nat.card s = s.ncard ∧ s.encard = s.ncard := sorry
theorem at_most_one : s.Subsingleton ↔ s.ncard ≤ 1 := sorry

theorem size_of_interval : (Set.Ioc a b).ncard = b - a := sorry
theorem size_of_ray : (Set.Ici a).ncard = 0 ∧ (Set.Ici a).encard = ⊤ := sorry
theorem ray_is_cofinite : (Set.Ici a)ᶜ.ncard = a := sorry
theorem size_of_divisors (h : 0 < n) : {d | d ∣ n}.ncard = n.divisors.card := sorry
theorem rational_interval (p q : ℚ) : (Set.Icc p q).Finite ↔ q ≤ p := sorry

theorem least_member (h : u.Nonempty) : sInf (u : Set ℕ) = u.min' h := sorry
theorem greatest_member : sSup (u : Set ℕ) = u.sup id := sorry
theorem unbounded_supremum : sSup (Set.Ioi a) = 0 ∧ sInf (Set.Ioi a) = a + 1 := sorry
theorem least_multiple (h : 0 < a) : sInf {k | b < k ∧ a ∣ k} = (b / a + 1) * a := sorry
theorem supremum_over_fin (f : Fin n → ℕ) : ⨆ k, f k = Finset.univ.sup f := sorry
theorem infimum_in_enat (f : Fin n → ℕ∞) : ⨅ k, f k = Finset.univ.inf f := sorry
theorem greatest_found : Nat.findGreatest (· ∈ u) n = (u.filter (· ≤ n)).sup id := sorry
theorem nth_multiple (h : 0 < a) : Nat.nth (a ∣ ·) n = a * n := sorry
theorem count_inverts_nth : Nat.count Nat.Prime (Nat.nth Nat.Prime n) = n := sorry

variable (x y z : ℕ∞)

theorem enat_subtraction : x - y ≤ z ↔ x ≤ z + y := sorry
theorem enat_distributes : x * (y + z) = x * y + x * z := sorry
theorem enat_powers : x ^ (n + 1) = x ^ n * x := sorry
theorem enat_cast : ((a : ℕ∞) < b ↔ a < b) ∧ (a : ℕ∞).toNat = a ∧ (a : ℕ∞) < ⊤ := sorry
theorem bottom_absorbs (w : WithBot ℕ) : ⊥ + w = ⊥ ∧ ⊥ ≤ w := sorry

/-! These are tried on finite sets, on their complements and on residue classes. -/

theorem finite_union (A B : Set ℕ) : (A ∪ B).Finite ↔ A.Finite ∧ B.Finite := sorry
theorem sizes_add (A B : Set ℤ) : (A \ B).encard + (A ∩ B).encard = A.encard := sorry
theorem de_morgan (A B : Set ℤ) : (A ∩ B)ᶜ = Aᶜ ∪ Bᶜ ∧ (A ⊆ B ↔ A \ B = ∅) := sorry
theorem rays (p q : ℤ) : (Set.Ici p ⊆ Set.Ioi q ↔ q < p) ∧ sInf (Set.Ioi p) = p + 1 := sorry

theorem ray_of_nonnegative_reals : (Set.Ici (1 : NNReal)).Nonempty := sorry
