/-! The σ-algebra of a topology. -/

def borel (α : Type) [TopologicalSpace α] : MeasurableSpace α :=
  MeasurableSpace.generateFrom {s : Set α | IsOpen s}

def OpensMeasurableSpace (α : Type) [TopologicalSpace α] [h : MeasurableSpace α] : Prop :=
  ∀ s : Set α, IsOpen s → MeasurableSet s

def BorelSpace (α : Type) [TopologicalSpace α] [m : MeasurableSpace α] : Prop := m = borel α
