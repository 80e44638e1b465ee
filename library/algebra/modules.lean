/-! Submodules, linear maps and eigenvalues. -/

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
