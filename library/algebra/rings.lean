/-! Rings and ideals. -/

abbrev Ideal (R : Type) [Semiring R] : Type := Submodule R R

def Ideal.span {R : Type} [Semiring R] (s : Set R) : Ideal R := Submodule.span R s

def Ideal.comap {R S : Type} [Semiring R] [Semiring S] (f : R →+* S) (I : Ideal S) : Ideal R :=
  ⟨{x | f x ∈ I}, trivial⟩

def Ideal.map {R S : Type} [Semiring R] [Semiring S] (f : R →+* S) (I : Ideal R) : Ideal S :=
  Ideal.span (f '' (I : Set R))

def RingHom.ker {R S : Type} [Semiring R] [Semiring S] (f : R →+* S) : Ideal R :=
  ⟨{x | f x = 0}, trivial⟩

def RingHom.range {R S : Type} [Ring R] [Ring S] (f : R →+* S) : Subring S := Subring.map f ⊤

def Ideal.Quotient.mk {R : Type} [Ring R] (I : Ideal R) : R →+* R ⧸ I :=
  ⟨fun a => HasQuotient.mk I a, trivial⟩

def Ideal.Quotient.lift {R S : Type} [Ring R] [Semiring S] (I : Ideal R) (f : R →+* S) (H : True) :
    R ⧸ I →+* S :=
  ⟨fun q => HasQuotient.lift I f q, trivial⟩

class Ideal.IsTwoSided {R : Type} [Semiring R] (I : Ideal R) : Prop where
  mul_mem_of_left : ∀ a b : R, a ∈ I → a * b ∈ I

def Ideal.radical {R : Type} [CommSemiring R] (I : Ideal R) : Ideal R :=
  ⟨{x | ∃ y ∈ Submonoid.powers x, y ∈ I}, trivial⟩

def Ideal.IsRadical {R : Type} [CommSemiring R] (I : Ideal R) : Prop := I.radical ≤ I

def nilradical (R : Type) [CommSemiring R] : Ideal R := Ideal.radical ⊥

def Ideal.jacobson {R : Type} [Ring R] (I : Ideal R) : Ideal R :=
  sInf {J : Ideal R | I ≤ J ∧ J.IsMaximal}

def Ideal.FG {R : Type} [Semiring R] (I : Ideal R) : Prop := Submodule.FG I

def IsIdempotentElem {M : Type} [Mul M] (a : M) : Prop := a * a = a

def IsLeftRegular {R : Type} [Mul R] (c : R) : Prop := Function.Injective fun x : R => c * x

def IsRightRegular {R : Type} [Mul R] (c : R) : Prop := Function.Injective fun x : R => x * c

structure IsRegular {R : Type} [Mul R] (c : R) : Prop where
  left : IsLeftRegular c
  right : IsRightRegular c

def nonZeroDivisors (M : Type) [MonoidWithZero M] : Submonoid M :=
  ⟨{r | ∀ x : M, r * x = 0 ∨ x * r = 0 → x = 0}, trivial⟩

def nonunits (α : Type) [Monoid α] : Set α := {a | ¬ IsUnit a}

def Subring.center (R : Type) [Ring R] : Subring R := ⟨{z | ∀ g, g * z = z * g}, trivial⟩

def Set.center (M : Type) [Semigroup M] : Set M := {z | ∀ g, g * z = z * g}

def Set.centralizer {M : Type} [Mul M] (S : Set M) : Set M := {c | ∀ m ∈ S, m * c = c * m}

def frobenius (R : Type) [CommSemiring R] (p : ℕ) : R →+* R := ⟨fun x => x ^ p, trivial⟩

def RingHom.fst (R S : Type) : R × S →+* R := ⟨fun x => x.1, trivial⟩

def RingHom.snd (R S : Type) : R × S →+* S := ⟨fun x => x.2, trivial⟩
