/-! The sums over primes of analytic number theory. -/

def ArithmeticFunction.vonMangoldt : ArithmeticFunction ℝ :=
  ⟨fun n => if IsPrimePow n then Real.log (Nat.minFac n) else 0, sorry⟩

namespace Chebyshev

def theta (x : ℝ) : ℝ := ∑ p ∈ Nat.primesBelow (⌊x⌋₊ + 1), Real.log p

def psi (x : ℝ) : ℝ := ∑ p ∈ Nat.primesBelow (⌊x⌋₊ + 1), Nat.log p ⌊x⌋₊ * Real.log p

end Chebyshev
