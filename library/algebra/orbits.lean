/-! Group actions: orbits, stabilisers and fixed points. -/

def MulAction.orbit (M : Type) {α : Type} [SMul M α] (a : α) : Set α := Set.range fun m : M => m • a

def AddAction.orbit (M : Type) {α : Type} [VAdd M α] (a : α) : Set α :=
  Set.range fun m : M => m +ᵥ a

def MulAction.stabilizer (G : Type) {α : Type} [Group G] [MulAction G α] (a : α) : Subgroup G :=
  ⟨{g | g • a = a}, trivial⟩

def AddAction.stabilizer (G : Type) {α : Type} [AddGroup G] [AddAction G α] (a : α) :
    AddSubgroup G :=
  ⟨{g | g +ᵥ a = a}, trivial⟩

def MulAction.fixedPoints (M α : Type) [Monoid M] [MulAction M α] : Set α :=
  {a | ∀ m : M, m • a = a}

def MulAction.fixedBy {M : Type} (α : Type) [Monoid M] [MulAction M α] (m : M) : Set α :=
  {a | m • a = a}

def MulAction.orbitRel (G α : Type) [Group G] [MulAction G α] : Setoid α :=
  ⟨fun a b => a ∈ MulAction.orbit G b, trivial⟩

abbrev MulAction.orbitRel.Quotient (G α : Type) [Group G] [MulAction G α] : Type :=
  _root_.Quotient (MulAction.orbitRel G α)

class MulAction.IsPretransitive (M α : Type) [SMul M α] : Prop where
  exists_smul_eq : ∀ x y : α, ∃ g : M, g • x = y

class FaithfulSMul (M α : Type) [SMul M α] : Prop where
  eq_of_smul_eq_smul : ∀ m n : M, (∀ a : α, m • a = n • a) → m = n
