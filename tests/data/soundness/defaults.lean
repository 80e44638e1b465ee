import Mathlib

/-! A default instance, which changes the type of a bare numeral. -/

@[default_instance 10000] instance foo (n : ℕ) : OfNat ℤ n := ⟨Int.ofNat n⟩
theorem true_1 : 2 - 3 < 0 := sorry
