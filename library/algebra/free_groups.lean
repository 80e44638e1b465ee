/-! Maps out of a free group. -/

def FreeGroup.lift {α β : Type} [Group β] (f : α → β) : FreeGroup α →* β :=
  ⟨fun w => ((FreeGroup.toWord w).map fun x => if x.2 then f x.1 else (f x.1)⁻¹).prod, trivial⟩

def FreeGroup.map {α β : Type} (f : α → β) : FreeGroup α →* FreeGroup β :=
  FreeGroup.lift fun x : α => FreeGroup.of (f x)
