/-! The named power series, and those that are built from others. -/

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

def log (A : Type) [CommRing A] [Algebra ℚ A] : PowerSeries A :=
  mk fun n => algebraMap ℚ A ((-1) ^ (n + 1) / (n : ℚ))

def logOf {A : Type} [CommRing A] [Algebra ℚ A] (f : PowerSeries A) : PowerSeries A :=
  subst (f - 1) (log A)

def sin (A : Type) [Ring A] [Algebra ℚ A] : PowerSeries A :=
  mk fun n => if Even n then 0 else algebraMap ℚ A ((-1) ^ (n / 2) / (n.factorial : ℚ))

def cos (A : Type) [Ring A] [Algebra ℚ A] : PowerSeries A :=
  mk fun n => if Even n then algebraMap ℚ A ((-1) ^ (n / 2) / (n.factorial : ℚ)) else 0

def binomialSeries {R : Type} [CommRing R] (A : Type) [One A] [SMul R A] (r : R) : PowerSeries A :=
  mk fun n => Ring.choose r n • (1 : A)

def invUnitsSub {R : Type} [Ring R] (u : Units R) : PowerSeries R := invOfUnit (C u.val - X) u

def divXPowOrder {R : Type} [Semiring R] (f : PowerSeries R) : PowerSeries R :=
  let k := f.order.toNat
  mk fun n => coeff (n + k) f

def substInvOfIsUnit {R : Type} [CommRing R] (P : PowerSeries R) (h : IsUnit (coeff 1 P)) :
    PowerSeries R := substInv P

def catalanSeries : PowerSeries ℕ := mk catalan

def largeSchroderSeries : PowerSeries ℕ := mk Nat.largeSchroder

end PowerSeries

def bernoulliPowerSeries (A : Type) [CommRing A] [Algebra ℚ A] : PowerSeries A :=
  PowerSeries.mk fun n => algebraMap ℚ A (bernoulli n / (n.factorial : ℚ))

def bernoulli'PowerSeries (A : Type) [CommRing A] [Algebra ℚ A] : PowerSeries A :=
  PowerSeries.mk fun n => algebraMap ℚ A (bernoulli' n / (n.factorial : ℚ))
