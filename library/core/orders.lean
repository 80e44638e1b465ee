/-! Monotone functions, bounds and extremes. -/

def Monotone {α β : Type} [Preorder α] [Preorder β] (f : α → β) : Prop :=
  ∀ ⦃a b : α⦄, a ≤ b → f a ≤ f b

def Antitone {α β : Type} [Preorder α] [Preorder β] (f : α → β) : Prop :=
  ∀ ⦃a b : α⦄, a ≤ b → f b ≤ f a

def StrictMono {α β : Type} [Preorder α] [Preorder β] (f : α → β) : Prop :=
  ∀ ⦃a b : α⦄, a < b → f a < f b

def StrictAnti {α β : Type} [Preorder α] [Preorder β] (f : α → β) : Prop :=
  ∀ ⦃a b : α⦄, a < b → f b < f a

def MonotoneOn {α β : Type} [Preorder α] [Preorder β] (f : α → β) (s : Set α) : Prop :=
  ∀ a : α, a ∈ s → ∀ b : α, b ∈ s → a ≤ b → f a ≤ f b

def AntitoneOn {α β : Type} [Preorder α] [Preorder β] (f : α → β) (s : Set α) : Prop :=
  ∀ a : α, a ∈ s → ∀ b : α, b ∈ s → a ≤ b → f b ≤ f a

def StrictMonoOn {α β : Type} [Preorder α] [Preorder β] (f : α → β) (s : Set α) : Prop :=
  ∀ a : α, a ∈ s → ∀ b : α, b ∈ s → a < b → f a < f b

def StrictAntiOn {α β : Type} [Preorder α] [Preorder β] (f : α → β) (s : Set α) : Prop :=
  ∀ a : α, a ∈ s → ∀ b : α, b ∈ s → a < b → f b < f a

def Monovary {ι α β : Type} [Preorder α] [Preorder β] (f : ι → α) (g : ι → β) : Prop :=
  ∀ ⦃i j : ι⦄, g i < g j → f i ≤ f j

def Antivary {ι α β : Type} [Preorder α] [Preorder β] (f : ι → α) (g : ι → β) : Prop :=
  ∀ ⦃i j : ι⦄, g i < g j → f j ≤ f i

def upperBounds {α : Type} [LE α] (s : Set α) : Set α := {x : α | ∀ a : α, a ∈ s → a ≤ x}

def lowerBounds {α : Type} [LE α] (s : Set α) : Set α := {x : α | ∀ a : α, a ∈ s → x ≤ a}

def BddAbove {α : Type} [LE α] (s : Set α) : Prop := ∃ x : α, ∀ a : α, a ∈ s → a ≤ x

def BddBelow {α : Type} [LE α] (s : Set α) : Prop := ∃ x : α, ∀ a : α, a ∈ s → x ≤ a

-- The order comes before the membership, so that on ℕ only the numbers below `a` are tested.
def IsLeast {α : Type} [LE α] (s : Set α) (a : α) : Prop :=
  a ∈ s ∧ ∀ b : α, ¬ a ≤ b → b ∉ s

def IsGreatest {α : Type} [LE α] (s : Set α) (a : α) : Prop :=
  a ∈ s ∧ ∀ b : α, b ∈ s → b ≤ a

def IsLUB {α : Type} [LE α] (s : Set α) (a : α) : Prop := IsLeast (upperBounds s) a

def IsGLB {α : Type} [LE α] (s : Set α) (a : α) : Prop := IsGreatest (lowerBounds s) a

def Minimal {α : Type} [LE α] (P : α → Prop) (x : α) : Prop :=
  P x ∧ ∀ y : α, y ≤ x → P y → x ≤ y

def Maximal {α : Type} [LE α] (P : α → Prop) (x : α) : Prop :=
  P x ∧ ∀ y : α, x ≤ y → P y → y ≤ x

def MinimalFor {ι α : Type} [LE α] (P : ι → Prop) (f : ι → α) (i : ι) : Prop :=
  P i ∧ ∀ j : ι, P j → f j ≤ f i → f i ≤ f j

def MaximalFor {ι α : Type} [LE α] (P : ι → Prop) (f : ι → α) (i : ι) : Prop :=
  P i ∧ ∀ j : ι, P j → f i ≤ f j → f j ≤ f i

def IsMinOn {α β : Type} [Preorder β] (f : α → β) (s : Set α) (a : α) : Prop :=
  ∀ x : α, x ∈ s → f a ≤ f x

def IsMaxOn {α β : Type} [Preorder β] (f : α → β) (s : Set α) (a : α) : Prop :=
  ∀ x : α, x ∈ s → f x ≤ f a

def IsMin {α : Type} [LE α] (a : α) : Prop := ∀ b : α, b ≤ a → a ≤ b

def IsMax {α : Type} [LE α] (a : α) : Prop := ∀ b : α, a ≤ b → b ≤ a

def IsBot {α : Type} [LE α] (a : α) : Prop := ∀ b : α, a ≤ b

def IsTop {α : Type} [LE α] (a : α) : Prop := ∀ b : α, b ≤ a

def CovBy {α : Type} [LT α] (a b : α) : Prop := a < b ∧ ∀ c : α, a < c → ¬ c < b

def IsChain {α : Type} (r : α → α → Prop) (s : Set α) : Prop :=
  ∀ x : α, x ∈ s → ∀ y : α, y ∈ s → x ≠ y → r x y ∨ r y x

def IsAntichain {α : Type} (r : α → α → Prop) (s : Set α) : Prop :=
  ∀ x : α, x ∈ s → ∀ y : α, y ∈ s → x ≠ y → ¬ r x y

def IsUpperSet {α : Type} [LE α] (s : Set α) : Prop := ∀ a : α, a ∈ s → ∀ b : α, a ≤ b → b ∈ s

def IsLowerSet {α : Type} [LE α] (s : Set α) : Prop := ∀ a : α, a ∈ s → ∀ b : α, b ≤ a → b ∈ s

def IsAtom {α : Type} [Preorder α] [OrderBot α] (a : α) : Prop := a ≠ ⊥ ∧ ∀ b, b < a → b = ⊥

def IsCoatom {α : Type} [Preorder α] [OrderTop α] (a : α) : Prop := a ≠ ⊤ ∧ ∀ b, a < b → b = ⊤

def Codisjoint {α : Type} [PartialOrder α] [OrderTop α] (a b : α) : Prop :=
  ∀ x, a ≤ x → b ≤ x → ⊤ ≤ x

def IsCompl {α : Type} [Lattice α] [BoundedOrder α] (x y : α) : Prop := x ⊓ y = ⊥ ∧ x ⊔ y = ⊤
