/-! Families of finite sets, and what additive combinatorics counts. -/

namespace Finset

def slice {α : Type} (A : Finset (Finset α)) (r : ℕ) : Finset (Finset α) :=
  Finset.filter (fun s : Finset α => Finset.card s = r) A

def shadow {α : Type} (A : Finset (Finset α)) : Finset (Finset α) :=
  Finset.biUnion A fun s : Finset α => Finset.image (fun a : α => Finset.erase s a) s

def Shatters {α : Type} (A : Finset (Finset α)) (s : Finset α) : Prop :=
  ∀ t : Finset α, t ∈ Finset.powerset s → ∃ u : Finset α, u ∈ A ∧ s ∩ u = t

def addEnergy {α : Type} [Add α] (s t : Finset α) : ℕ :=
  ∑ a ∈ s, ∑ b ∈ s, ∑ c ∈ t, Finset.card (Finset.filter (fun d : α => a + c = b + d) t)

def bipartiteAbove {α β : Type} (r : α → β → Prop) (t : Finset β) (a : α) : Finset β :=
  Finset.filter (fun b : β => r a b) t

def bipartiteBelow {α β : Type} (r : α → β → Prop) (s : Finset α) (b : β) : Finset α :=
  Finset.filter (fun a : α => r a b) s

end Finset

def ThreeAPFree {α : Type} [AddMonoid α] (s : Set α) : Prop :=
  ∀ ⦃a : α⦄, a ∈ s → ∀ ⦃b : α⦄, b ∈ s → ∀ ⦃c : α⦄, c ∈ s → a + c = b + b → a = b

def hammingDist {ι β : Type} [Fintype ι] (x y : ι → β) : ℕ :=
  Finset.card (Finset.filter (fun i : ι => x i ≠ y i) Finset.univ)
