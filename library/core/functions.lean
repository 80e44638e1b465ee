/-! Properties of functions. -/

def Function.Injective {α β : Type} (f : α → β) : Prop :=
  ∀ ⦃a₁ a₂ : α⦄, f a₁ = f a₂ → a₁ = a₂

def Function.Injective2 {α β γ : Type} (f : α → β → γ) : Prop :=
  ∀ ⦃a₁ a₂ : α⦄ ⦃b₁ b₂ : β⦄, f a₁ b₁ = f a₂ b₂ → a₁ = a₂ ∧ b₁ = b₂

def Function.Surjective {α β : Type} (f : α → β) : Prop := ∀ b : β, ∃ a : α, f a = b

def Function.Bijective {α β : Type} (f : α → β) : Prop :=
  Function.Injective f ∧ Function.Surjective f

def Function.LeftInverse {α β : Type} (g : β → α) (f : α → β) : Prop := ∀ x : α, g (f x) = x

def Function.RightInverse {α β : Type} (g : β → α) (f : α → β) : Prop := ∀ x : β, f (g x) = x

def Function.Involutive {α : Type} (f : α → α) : Prop := ∀ x : α, f (f x) = x

def Function.IsFixedPt {α : Type} (f : α → α) (x : α) : Prop := f x = x

def Function.IsPeriodicPt {α : Type} (f : α → α) (n : ℕ) (x : α) : Prop := Nat.iterate f n x = x

def Function.Periodic {α β : Type} [Add α] (f : α → β) (c : α) : Prop := ∀ x : α, f (x + c) = f x

def Function.Antiperiodic {α β : Type} [Add α] [Neg β] (f : α → β) (c : α) : Prop :=
  ∀ x : α, f (x + c) = -f x

def Function.Semiconj {α β : Type} (f : α → β) (ga : α → α) (gb : β → β) : Prop :=
  ∀ x : α, f (ga x) = gb (f x)

protected def Function.Commute {α : Type} (f g : α → α) : Prop := ∀ x : α, f (g x) = g (f x)

protected def Function.Even {α β : Type} [Neg α] (f : α → β) : Prop := ∀ a : α, f (-a) = f a

protected def Function.Odd {α β : Type} [Neg α] [Neg β] (f : α → β) : Prop :=
  ∀ a : α, f (-a) = -f a

def Function.fixedPoints {α : Type} (f : α → α) : Set α := {x : α | f x = x}

def Function.periodicPts {α : Type} (f : α → α) : Set α := {x : α | 0 < Function.minimalPeriod f x}

def Function.support {ι M : Type} [Zero M] (f : ι → M) : Set ι := {x : ι | f x ≠ 0}

def Commute {S : Type} [Mul S] (a b : S) : Prop := a * b = b * a
