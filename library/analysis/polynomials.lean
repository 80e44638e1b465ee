namespace Polynomial

def degree {R : Type} [Semiring R] (p : Polynomial R) : WithBot ℕ :=
  if p = 0 then ⊥ else (p.natDegree : WithBot ℕ)

def leadingCoeff {R : Type} [Semiring R] (p : Polynomial R) : R := p.coeff p.natDegree

def nextCoeff {R : Type} [Semiring R] (p : Polynomial R) : R :=
  if p.natDegree = 0 then 0 else p.coeff (p.natDegree - 1)

def Monic {R : Type} [Semiring R] (p : Polynomial R) : Prop := p.leadingCoeff = 1

def IsRoot {R : Type} [Semiring R] (p : Polynomial R) (a : R) : Prop := p.eval a = 0

def support {R : Type} [Semiring R] (p : Polynomial R) : Finset ℕ :=
  (Finset.range (p.natDegree + 1)).filter fun n => p.coeff n ≠ 0

def coeffs {R : Type} [Semiring R] (p : Polynomial R) : Finset R := p.support.image p.coeff

def eval₂ {R S : Type} [Semiring R] [Semiring S] (f : RingHom R S) (x : S) (p : Polynomial R) : S :=
  (p.map f).eval x

def roots {R : Type} [CommRing R] (p : Polynomial R) : Multiset R := (p.rootList : Multiset R)

def rootMultiplicity {R : Type} [Ring R] (a : R) (p : Polynomial R) : ℕ :=
  if p = 0 ∨ p.eval a ≠ 0 then 0 else rootMultiplicity a (p.divByMonic (X - C a)) + 1

def taylor {R : Type} [Semiring R] (r : R) (p : Polynomial R) : Polynomial R := p.comp (X + C r)

def expand (R : Type) [CommSemiring R] (n : ℕ) (p : Polynomial R) : Polynomial R := p.comp (X ^ n)

def Chebyshev.T (R : Type) [CommRing R] (n : ℤ) : Polynomial R :=
  if n < 0 then Chebyshev.T R (-n) else if n = 0 then 1 else if n = 1 then X
  else 2 * X * Chebyshev.T R (n - 1) - Chebyshev.T R (n - 2)

def Chebyshev.U (R : Type) [CommRing R] (n : ℤ) : Polynomial R :=
  if n < -1 then -Chebyshev.U R (-n - 2) else if n = -1 then 0 else if n = 0 then 1
  else 2 * X * Chebyshev.U R (n - 1) - Chebyshev.U R (n - 2)

def hermite : ℕ → Polynomial ℤ
  | 0 => 1
  | n + 1 => X * hermite n - derivative (hermite n)

end Polynomial

def ascPochhammer (S : Type) [Semiring S] (n : ℕ) : Polynomial S :=
  if n = 0 then 1 else ascPochhammer S (n - 1) * (Polynomial.X + ((n - 1 : ℕ) : Polynomial S))

def descPochhammer (R : Type) [Ring R] (n : ℕ) : Polynomial R :=
  if n = 0 then 1 else descPochhammer R (n - 1) * (Polynomial.X - ((n - 1 : ℕ) : Polynomial R))

namespace PowerSeries

def X {R : Type} [Semiring R] : PowerSeries R := Polynomial.toPowerSeries Polynomial.X

def C {R : Type} [Semiring R] (a : R) : PowerSeries R := Polynomial.toPowerSeries (Polynomial.C a)

def monomial {R : Type} [Semiring R] (n : ℕ) (a : R) : PowerSeries R :=
  Polynomial.toPowerSeries (Polynomial.monomial n a)

def constantCoeff {R : Type} [Semiring R] (φ : PowerSeries R) : R := coeff 0 φ

def rescale {R : Type} [CommSemiring R] (a : R) (φ : PowerSeries R) : PowerSeries R :=
  mk fun n => a ^ n * coeff n φ

def evalNegHom {A : Type} [CommRing A] (φ : PowerSeries A) : PowerSeries A := rescale (-1) φ

def derivativeFun {R : Type} [CommSemiring R] (f : PowerSeries R) : PowerSeries R :=
  mk fun n => coeff (n + 1) f * ((n : R) + 1)

def derivative (R : Type) [CommSemiring R] (f : PowerSeries R) : PowerSeries R := derivativeFun f

def expand {R : Type} [CommRing R] (p : ℕ) (hp : p ≠ 0) (φ : PowerSeries R) : PowerSeries R :=
  mk fun n => if p ∣ n then coeff (n / p) φ else 0

def exp (A : Type) [Ring A] [Algebra ℚ A] : PowerSeries A :=
  mk fun n => algebraMap ℚ A (1 / (n.factorial : ℚ))

def catalanSeries : PowerSeries ℕ := mk catalan

end PowerSeries
