/-! Groups and their homomorphisms. -/

def MonoidHom.ker {G M : Type} [Group G] [MulOneClass M] (f : G →* M) : Subgroup G :=
  ⟨{g | f g = 1}, trivial⟩

def AddMonoidHom.ker {G M : Type} [AddGroup G] [AddZeroClass M] (f : G →+ M) : AddSubgroup G :=
  ⟨{g | f g = 0}, trivial⟩

def MonoidHom.range {G N : Type} [Group G] [Group N] (f : G →* N) : Subgroup N :=
  Subgroup.map f ⊤

def AddMonoidHom.range {G N : Type} [AddGroup G] [AddGroup N] (f : G →+ N) : AddSubgroup N :=
  AddSubgroup.map f ⊤

def MonoidHom.mker {M N : Type} [MulOneClass M] [MulOneClass N] (f : M →* N) : Submonoid M :=
  Submonoid.comap f ⊥

def MonoidHom.mrange {M N : Type} [MulOneClass M] [MulOneClass N] (f : M →* N) : Submonoid N :=
  Submonoid.map f ⊤

def MonoidHom.mk' {M G : Type} [Group G] [MulOneClass M] (f : M → G) (map_mul : True) : M →* G :=
  ⟨f, trivial⟩

def AddMonoidHom.mk' {M G : Type} [AddGroup G] [AddZeroClass M] (f : M → G) (map_add : True) :
    M →+ G :=
  ⟨f, trivial⟩

def MonoidHom.fst (M N : Type) : M × N →* M := ⟨fun x => x.1, trivial⟩

def MonoidHom.snd (M N : Type) : M × N →* N := ⟨fun x => x.2, trivial⟩

def Submonoid.powers {M : Type} [Monoid M] (n : M) : Submonoid M := Submonoid.closure {n}

def Submonoid.center (M : Type) [Monoid M] : Submonoid M := ⟨{z | ∀ g, g * z = z * g}, trivial⟩

abbrev MulAut (M : Type) [Mul M] : Type := M ≃* M

def MulAut.conj {G : Type} [Group G] : G →* MulAut G :=
  ⟨fun g => ⟨fun x => g * x * g⁻¹, fun x => g⁻¹ * x * g, trivial⟩, trivial⟩

def SemiconjBy {M : Type} [Mul M] (a x y : M) : Prop := a * x = y * a

def AddCommute {S : Type} [Add S] (a b : S) : Prop := a + b = b + a

class IsMulCommutative (M : Type) [Mul M] : Prop where
  is_comm : ∀ a b : M, a * b = b * a

class IsAddCommutative (M : Type) [Add M] : Prop where
  is_comm : ∀ a b : M, a + b = b + a

def commutatorSet (G : Type) [Group G] : Set G := {g | ∃ a b : G, ⁅a, b⁆ = g}

def conjugatesOf {α : Type} [Monoid α] (a : α) : Set α := {b | IsConj a b}

def IsConj.setoid (α : Type) [Monoid α] : Setoid α := ⟨IsConj, trivial⟩

def ConjClasses (α : Type) [Monoid α] : Type := Quotient (IsConj.setoid α)

protected def ConjClasses.mk {α : Type} [Monoid α] (a : α) : ConjClasses α :=
  Quotient.mk (IsConj.setoid α) a

def ConjClasses.carrier {α : Type} [Monoid α] (c : ConjClasses α) : Set α :=
  Quotient.lift conjugatesOf trivial c

def Subgroup.IsComplement {G : Type} [Group G] (S T : Set G) : Prop :=
  ∀ g : G, ∃! s : G, s ∈ S ∧ s⁻¹ * g ∈ T

def Subgroup.IsComplement' {G : Type} [Group G] (H K : Subgroup G) : Prop :=
  Subgroup.IsComplement (H : Set G) (K : Set G)

def alternatingGroup (α : Type) [Fintype α] : Subgroup (Equiv.Perm α) :=
  ⟨{σ | Equiv.Perm.sign σ = 1}, trivial⟩
