/-! Kinds of numbers, and the classical equations. -/

namespace Nat

def Perfect (n : ℕ) : Prop := ∑ d ∈ Nat.properDivisors n, d = n ∧ 0 < n

def Abundant (n : ℕ) : Prop := n < ∑ d ∈ Nat.properDivisors n, d

def Deficient (n : ℕ) : Prop := ∑ d ∈ Nat.properDivisors n, d < n

def Pseudoperfect (n : ℕ) : Prop :=
  0 < n ∧ ∃ s : Finset ℕ, s ∈ Finset.powerset (Nat.properDivisors n) ∧ ∑ d ∈ s, d = n

def Weird (n : ℕ) : Prop := Nat.Abundant n ∧ ¬ Nat.Pseudoperfect n

def FermatPsp (n b : ℕ) : Prop := Nat.ProbablePrime n b ∧ ¬ Nat.Prime n ∧ 1 < n

def IsAlmostPrime (k n : ℕ) : Prop := n ≠ 0 ∧ (Nat.primeFactorsList n).length = k

def IsAtMostAlmostPrime (k n : ℕ) : Prop := n ≠ 0 ∧ (Nat.primeFactorsList n).length ≤ k

def IsSemiprime (n : ℕ) : Prop := Nat.IsAlmostPrime 2 n

def floorRoot (n a : ℕ) : ℕ :=
  if n = 0 ∨ a = 0 then 0 else ∏ p ∈ Nat.primeFactors a, p ^ (padicValNat p a / n)

def ceilRoot (n a : ℕ) : ℕ :=
  if n = 0 ∨ a = 0 then 0 else ∏ p ∈ Nat.primeFactors a, p ^ ((padicValNat p a + n - 1) / n)

def digitsAppend (b l n : ℕ) : List ℕ :=
  Nat.digits b n ++ List.replicate (l - (Nat.digits b n).length) 0

def smoothNumbers (n : ℕ) : Set ℕ := {m : ℕ | m ≠ 0 ∧ ∀ p ∈ Nat.primeFactors m, p < n}

def factoredNumbers (s : Finset ℕ) : Set ℕ := {m : ℕ | m ≠ 0 ∧ Nat.primeFactors m ⊆ s}

def smoothNumbersUpTo (N k : ℕ) : Finset ℕ :=
  Finset.filter (fun n : ℕ => n ∈ Nat.smoothNumbers k) (Finset.range (N + 1))

def roughNumbersUpTo (N k : ℕ) : Finset ℕ := Finset.Icc 1 N \ Nat.smoothNumbersUpTo N k

def gcdA (x y : ℕ) : ℤ := (Nat.xgcd x y).1

def gcdB (x y : ℕ) : ℤ := (Nat.xgcd x y).2

def maxPowDiv (p n : ℕ) : ℕ := padicValNat p n

def divMaxPow (n p : ℕ) : ℕ := n / p ^ padicValNat p n

end Nat

def Int.gcdA (x y : ℤ) : ℤ :=
  if x < 0 then -Nat.gcdA x.natAbs y.natAbs else Nat.gcdA x.natAbs y.natAbs

def Int.gcdB (x y : ℤ) : ℤ :=
  if y < 0 then -Nat.gcdB x.natAbs y.natAbs else Nat.gcdB x.natAbs y.natAbs

def discrim {R : Type} [Ring R] (a b c : R) : R := b ^ 2 - 4 * a * c

def PythagoreanTriple (x y z : ℤ) : Prop := x * x + y * y = z * z

def FermatLastTheoremWith (R : Type) [Semiring R] (n : ℕ) : Prop :=
  ∀ a b c : R, a ≠ 0 → b ≠ 0 → c ≠ 0 → a ^ n + b ^ n ≠ c ^ n

def FermatLastTheoremFor (n : ℕ) : Prop := FermatLastTheoremWith ℕ n

def FermatLastTheorem : Prop := ∀ n : ℕ, 3 ≤ n → FermatLastTheoremFor n

def ArithmeticFunction.IsMultiplicative {R : Type} [MonoidWithZero R]
    (f : ArithmeticFunction R) : Prop :=
  f 1 = 1 ∧ ∀ m n : ℕ, Nat.Coprime m n → f (m * n) = f m * f n

structure LinearRecurrence (R : Type) [CommSemiring R] where
  order : ℕ
  coeffs : Fin order → R

namespace LinearRecurrence

def IsSolution {R : Type} [CommSemiring R] (E : LinearRecurrence R) (u : ℕ → R) : Prop :=
  ∀ n : ℕ, u (n + E.order) = ∑ i : Fin E.order, E.coeffs i * u (n + i.val)

def mkSol {R : Type} [CommSemiring R] (E : LinearRecurrence R) (init : Fin E.order → R)
    (n : ℕ) : R :=
  if h : n < E.order then init ⟨n, h⟩
  else ∑ i : Fin E.order, E.coeffs i * mkSol E init (n - E.order + i.val)

end LinearRecurrence
