/-! Properties of relations, and their closures. -/

def Pairwise {α : Type} (r : α → α → Prop) : Prop := ∀ ⦃i j : α⦄, i ≠ j → r i j

def Reflexive {α : Type} (r : α → α → Prop) : Prop := ∀ x : α, r x x

def Irreflexive {α : Type} (r : α → α → Prop) : Prop := ∀ x : α, ¬ r x x

def Symmetric {α : Type} (r : α → α → Prop) : Prop := ∀ ⦃x y : α⦄, r x y → r y x

def AntiSymmetric {α : Type} (r : α → α → Prop) : Prop := ∀ ⦃x y : α⦄, r x y → r y x → x = y

def Transitive {α : Type} (r : α → α → Prop) : Prop := ∀ ⦃x y z : α⦄, r x y → r y z → r x z

def Equivalence {α : Type} (r : α → α → Prop) : Prop := Reflexive r ∧ Symmetric r ∧ Transitive r

def Subrelation {α : Type} (q r : α → α → Prop) : Prop := ∀ {x y : α}, q x y → r x y

def Relation.ReflGen {α : Type} (r : α → α → Prop) (a b : α) : Prop := a = b ∨ r a b

def Relation.EqvGen {α : Type} (r : α → α → Prop) (a b : α) : Prop :=
  Relation.ReflTransGen (fun x y : α => r x y ∨ r y x) a b
