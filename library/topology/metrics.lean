/-! Balls, and maps that respect distances. -/

def Metric.ball {α : Type} [PseudoMetricSpace α] (x : α) (ε : ℝ) : Set α := {y : α | dist y x < ε}

def Metric.closedBall {α : Type} [PseudoMetricSpace α] (x : α) (ε : ℝ) : Set α :=
  {y : α | dist y x ≤ ε}

def Metric.sphere {α : Type} [PseudoMetricSpace α] (x : α) (ε : ℝ) : Set α := {y : α | dist y x = ε}

def Isometry {α β : Type} [PseudoMetricSpace α] [PseudoMetricSpace β] (f : α → β) : Prop :=
  ∀ x y : α, dist (f x) (f y) = dist x y

def LipschitzOnWith {α β : Type} [PseudoMetricSpace α] [PseudoMetricSpace β] (K : NNReal)
    (f : α → β) (s : Set α) : Prop :=
  ∀ x ∈ s, ∀ y ∈ s, dist (f x) (f y) ≤ (K : ℝ) * dist x y

def LipschitzWith {α β : Type} [PseudoMetricSpace α] [PseudoMetricSpace β] (K : NNReal)
    (f : α → β) : Prop :=
  ∀ x y : α, dist (f x) (f y) ≤ (K : ℝ) * dist x y
