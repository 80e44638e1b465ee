import Mathlib

/-! Definitions that `to_additive` makes, where a constant's signature names no multiplication. -/

@[to_additive HasOpposite] def HasInverse {M : Type} [Monoid M] (a : M) : Prop := ∃ u : Mˣ, ↑u = a
theorem true_1 : HasOpposite (0 : ℤ) := sorry

@[to_additive addUnitCount] noncomputable def unitCount (M : Type) [Monoid M] : ℕ := Nat.card Mˣ
theorem true_2 : addUnitCount (ZMod 4) = 4 := sorry

@[to_additive doubles] def squares {M : Type} [Monoid M] (l : List (M × M)) : List M :=
  l.map fun p => p.1 * p.1
theorem holds_3 : doubles [((3 : ℕ), (1 : ℕ))] = [6] := sorry
