/-! Polynomials that are built from others, and the named families. -/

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

def aroots {T : Type} [CommRing T] (p : Polynomial T) (S : Type) [CommRing S] [Algebra T S] :
    Multiset S := (p.map (algebraMap T S)).roots

def rootSet {T : Type} [CommRing T] (p : Polynomial T) (S : Type) [CommRing S] [Algebra T S] :
    Set S := ((p.aroots S).toFinset : Set S)

def sum {R S : Type} [Semiring R] [AddCommMonoid S] (p : Polynomial R) (f : ℕ → R → S) : S :=
  ∑ n ∈ p.support, f n (p.coeff n)

def smeval {R S : Type} [Semiring R] (p : Polynomial R) [Semiring S] [SMul R S] (x : S) : S :=
  ∑ n ∈ p.support, p.coeff n • x ^ n

def natTrailingDegree {R : Type} [Semiring R] (p : Polynomial R) : ℕ :=
  ((List.range (p.natDegree + 1)).filter fun n => p.coeff n ≠ 0).headD 0

def trailingDegree {R : Type} [Semiring R] (p : Polynomial R) : ENat :=
  if p = 0 then ⊤ else (p.natTrailingDegree : ENat)

def trailingCoeff {R : Type} [Semiring R] (p : Polynomial R) : R := p.coeff p.natTrailingDegree

def coeffList {R : Type} [Semiring R] (p : Polynomial R) : List R :=
  if p = 0 then [] else (List.range (p.natDegree + 1)).reverse.map p.coeff

def signVariations {R : Type} [Semiring R] [LinearOrder R] (p : Polynomial R) : ℕ :=
  (((p.coeffList.filter fun a => a ≠ 0).map fun a => decide (0 < a)).destutter (· ≠ ·)).length - 1

def ofFn {R : Type} [Semiring R] (n : ℕ) (v : Fin n → R) : Polynomial R :=
  ∑ i : Fin n, monomial i.val (v i)

def erase {R : Type} [Semiring R] (n : ℕ) (p : Polynomial R) : Polynomial R :=
  ∑ i ∈ p.support.erase n, monomial i (p.coeff i)

def eraseLead {R : Type} [Semiring R] (p : Polynomial R) : Polynomial R := p.erase p.natDegree

def divX {R : Type} [Semiring R] (p : Polynomial R) : Polynomial R :=
  ∑ i ∈ Finset.range p.natDegree, monomial i (p.coeff (i + 1))

def reflect {R : Type} [Semiring R] (N : ℕ) (p : Polynomial R) : Polynomial R :=
  ∑ i ∈ p.support, monomial (if i ≤ N then N - i else i) (p.coeff i)

def mirror {R : Type} [Semiring R] (p : Polynomial R) : Polynomial R :=
  p.reverse * X ^ p.natTrailingDegree

def contract {R : Type} [CommSemiring R] (n : ℕ) (p : Polynomial R) : Polynomial R :=
  ∑ i ∈ Finset.range (p.natDegree + 1), monomial i (p.coeff (i * n))

def scaleRoots {R : Type} [Semiring R] (p : Polynomial R) (s : R) : Polynomial R :=
  ∑ i ∈ p.support, monomial i (p.coeff i * s ^ (p.natDegree - i))

def hasseDeriv {R : Type} [Semiring R] (k : ℕ) (p : Polynomial R) : Polynomial R :=
  ∑ i ∈ p.support, monomial (i - k) ((i.choose k : R) * p.coeff i)

def content {R : Type} [CommRing R] [GCDMonoid R] (p : Polynomial R) : R := p.support.gcd p.coeff

def IsPrimitive {R : Type} [CommRing R] [GCDMonoid R] (p : Polynomial R) : Prop := IsUnit p.content

def sylvester {R : Type} [Semiring R] (f g : Polynomial R) (m n : ℕ) :
    Matrix (Fin (m + n)) (Fin (m + n)) R :=
  Matrix.of fun i j =>
    if j.val < m then (if j.val ≤ i.val ∧ i.val ≤ j.val + n then g.coeff (i.val - j.val) else 0)
    else if j.val ≤ i.val + m ∧ i.val ≤ j.val then f.coeff (i.val + m - j.val) else 0

def resultant {R : Type} [CommRing R] (f g : Polynomial R) (m : ℕ := f.natDegree)
    (n : ℕ := g.natDegree) : R := (sylvester f g m n).det

def discr {R : Type} [CommRing R] (f : Polynomial R) : R :=
  let n := f.natDegree
  (-1) ^ (n * (n - 1) / 2) * Matrix.det (Matrix.of fun i j : Fin (n - 1 + n) =>
    if i.val < 2 * n - 2 then sylvester (derivative f) f (n - 1) n i j
    else if j.val = n - 2 then (1 : R) else if j.val = 2 * n - 2 then (n : R) else 0)

def bernoulli (n : ℕ) : Polynomial ℚ :=
  ∑ i ∈ Finset.range (n + 1), monomial (n - i) (_root_.bernoulli i * (n.choose i : ℚ))

def shiftedLegendre (n : ℕ) : Polynomial ℤ :=
  ∑ k ∈ Finset.range (n + 1), monomial k ((-1) ^ k * (n.choose k : ℤ) * ((n + k).choose n : ℤ))

def dickson {R : Type} [CommRing R] (k : ℕ) (a : R) (n : ℕ) : Polynomial R :=
  if n = 0 then 3 - (k : Polynomial R) else if n = 1 then X
  else X * dickson k a (n - 1) - C a * dickson k a (n - 2)

def Chebyshev.C (R : Type) [CommRing R] (n : ℤ) : Polynomial R := dickson 1 (1 : R) n.natAbs

def Chebyshev.S (R : Type) [CommRing R] (n : ℤ) : Polynomial R :=
  if n < -1 then -dickson 2 (1 : R) (n.natAbs - 2) else if n = -1 then 0
  else dickson 2 (1 : R) n.natAbs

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

def bernsteinPolynomial (R : Type) [CommRing R] (n ν : ℕ) : Polynomial R :=
  (n.choose ν : Polynomial R) * Polynomial.X ^ ν * (1 - Polynomial.X) ^ (n - ν)

def ascPochhammer (S : Type) [Semiring S] (n : ℕ) : Polynomial S :=
  if n = 0 then 1 else ascPochhammer S (n - 1) * (Polynomial.X + ((n - 1 : ℕ) : Polynomial S))

def descPochhammer (R : Type) [Ring R] (n : ℕ) : Polynomial R :=
  if n = 0 then 1 else descPochhammer R (n - 1) * (Polynomial.X - ((n - 1 : ℕ) : Polynomial R))
