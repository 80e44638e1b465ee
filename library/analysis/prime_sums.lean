/-! Elementary functions and relations of analytic number theory. -/

def ArithmeticFunction.vonMangoldt : ArithmeticFunction ℝ :=
  ⟨fun n => if IsPrimePow n then Real.log (Nat.minFac n) else 0, sorry⟩

namespace Chebyshev

def theta (x : ℝ) : ℝ := ∑ p ∈ Nat.primesBelow (⌊x⌋₊ + 1), Real.log p

def psi (x : ℝ) : ℝ := ∑ p ∈ Nat.primesBelow (⌊x⌋₊ + 1), Nat.log p ⌊x⌋₊ * Real.log p

end Chebyshev

def Nat.lcmUpto (n : ℕ) : ℕ := ∏ p ∈ Nat.primesBelow (n + 1), p ^ Nat.log p n

def beattySeq (r : ℝ) : ℤ → ℤ := fun k => ⌊(k : ℝ) * r⌋

def Real.HolderTriple (p q r : ℝ) : Prop := 0 < p ∧ 0 < q ∧ 1 / p + 1 / q = 1 / r

def Real.HolderConjugate (p q : ℝ) : Prop := Real.HolderTriple p q 1
