/-! Properties of sets, and of functions on them. -/

namespace Set

def EqOn {α β : Type} (f g : α → β) (s : Set α) : Prop := ∀ ⦃x : α⦄, x ∈ s → f x = g x

def MapsTo {α β : Type} (f : α → β) (s : Set α) (t : Set β) : Prop := ∀ ⦃x : α⦄, x ∈ s → f x ∈ t

def InjOn {α β : Type} (f : α → β) (s : Set α) : Prop :=
  ∀ ⦃x : α⦄, x ∈ s → ∀ ⦃y : α⦄, y ∈ s → f x = f y → x = y

def SurjOn {α β : Type} (f : α → β) (s : Set α) (t : Set β) : Prop :=
  ∀ y : β, y ∈ t → ∃ x : α, x ∈ s ∧ f x = y

def BijOn {α β : Type} (f : α → β) (s : Set α) (t : Set β) : Prop :=
  Set.MapsTo f s t ∧ Set.InjOn f s ∧ Set.SurjOn f s t

def LeftInvOn {α β : Type} (g : β → α) (f : α → β) (s : Set α) : Prop :=
  ∀ ⦃x : α⦄, x ∈ s → g (f x) = x

protected def Pairwise {α : Type} (s : Set α) (r : α → α → Prop) : Prop :=
  ∀ ⦃x : α⦄, x ∈ s → ∀ ⦃y : α⦄, y ∈ s → x ≠ y → r x y

def PairwiseDisjoint {α ι : Type} [PartialOrder α] [OrderBot α] (s : Set ι) (f : ι → α) : Prop :=
  ∀ ⦃i : ι⦄, i ∈ s → ∀ ⦃j : ι⦄, j ∈ s → i ≠ j → Disjoint (f i) (f j)

def Intersecting {α : Type} [SemilatticeInf α] [OrderBot α] (s : Set α) : Prop :=
  ∀ ⦃a : α⦄, a ∈ s → ∀ ⦃b : α⦄, b ∈ s → ¬ Disjoint a b

def Sized {α : Type} (r : ℕ) (A : Set (Finset α)) : Prop :=
  ∀ ⦃s : Finset α⦄, s ∈ A → Finset.card s = r

def OrdConnected {α : Type} [Preorder α] (s : Set α) : Prop :=
  ∀ x : α, x ∈ s → ∀ y : α, y ∈ s → ∀ z : α, x ≤ z → z ≤ y → z ∈ s

def diagonal (α : Type) : Set (α × α) := {p : α × α | p.1 = p.2}

def pi {ι α : Type} (s : Set ι) (t : ι → Set α) : Set (ι → α) :=
  {f : ι → α | ∀ i : ι, i ∈ s → f i ∈ t i}

end Set

def Equiv.Perm.IsCycleOn {α : Type} (f : Equiv.Perm α) (s : Set α) : Prop :=
  Set.BijOn (fun x : α => f x) s s ∧ ∀ x : α, x ∈ s → ∀ y : α, y ∈ s → Equiv.Perm.SameCycle f x y
