/-! Rings, ideals, modules and linear maps. -/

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

def LinearMap.ker {R M N : Type} [Module R M] [Module R N] (f : M →ₗ[R] N) : Submodule R M :=
  Submodule.comap f ⊥

def LinearMap.range {R M N : Type} [Module R M] [Module R N] (f : M →ₗ[R] N) : Submodule R N :=
  Submodule.map f ⊤

def LinearMap.domRestrict {R M N : Type} [Module R M] [Module R N] (f : M →ₗ[R] N)
    (p : Submodule R M) : p →ₗ[R] N :=
  f.comp p.subtype

def Submodule.mkQ {R M : Type} [Module R M] (p : Submodule R M) : M →ₗ[R] M ⧸ p :=
  ⟨fun a => HasQuotient.mk p a, trivial⟩

def Submodule.Quotient.mk {R M : Type} [Module R M] {p : Submodule R M} (a : M) : M ⧸ p :=
  HasQuotient.mk p a

def Submodule.annihilator {R M : Type} [Semiring R] [Module R M] (N : Submodule R M) : Ideal R :=
  ⟨{r | ∀ x ∈ N, r • x = 0}, trivial⟩

structure IsLinearMap (R : Type) {M N : Type} [Module R M] [Module R N] (f : M → N) : Prop where
  map_add : ∀ x y, f (x + y) = f x + f y
  map_smul : ∀ (c : R) (x : M), f (c • x) = c • f x

abbrev Module.End (R M : Type) [Module R M] : Type := M →ₗ[R] M

abbrev Module.Dual (R M : Type) [Module R M] : Type := M →ₗ[R] R

def Module.End.eigenspace {R M : Type} [CommRing R] [Module R M] (f : Module.End R M) (μ : R) :
    Submodule R M :=
  LinearMap.ker (f - μ • (1 : Module.End R M))

def Module.End.HasEigenvalue {R M : Type} [CommRing R] [Module R M] (f : Module.End R M) (a : R) :
    Prop :=
  f.eigenspace a ≠ ⊥

def Module.End.HasEigenvector {R M : Type} [CommRing R] [Module R M] (f : Module.End R M) (μ : R)
    (x : M) : Prop :=
  f x = μ • x ∧ x ≠ 0

def Module.End.Eigenvalues {R M : Type} [CommRing R] [Module R M] (f : Module.End R M) : Type :=
  {μ : R // f.HasEigenvalue μ}

def Matrix.mulVecLin {R m n : Type} [CommSemiring R] (A : Matrix m n R) : (n → R) →ₗ[R] m → R :=
  ⟨fun v => A.mulVec v, trivial⟩

def IsAtom {α : Type} [Preorder α] [OrderBot α] (a : α) : Prop := a ≠ ⊥ ∧ ∀ b, b < a → b = ⊥

def IsCoatom {α : Type} [Preorder α] [OrderTop α] (a : α) : Prop := a ≠ ⊤ ∧ ∀ b, a < b → b = ⊤

def Codisjoint {α : Type} [PartialOrder α] [OrderTop α] (a b : α) : Prop :=
  ∀ x, a ≤ x → b ≤ x → ⊤ ≤ x
