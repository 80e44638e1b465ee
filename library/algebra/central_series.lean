/-! The central series of a group. -/

def Subgroup.lowerCentralSeries {G : Type} [Group G] (S : Subgroup G) : ℕ → Subgroup G
  | 0 => S
  | n + 1 => ⁅Subgroup.lowerCentralSeries S n, S⁆

def Subgroup.upperCentralSeriesStep {G : Type} [Group G] (N : Subgroup G) : Subgroup G :=
  ⟨{x | ∀ y : G, x * y * x⁻¹ * y⁻¹ ∈ N}, trivial⟩

def Subgroup.upperCentralSeries (G : Type) [Group G] : ℕ → Subgroup G
  | 0 => ⊥
  | n + 1 => Subgroup.upperCentralSeriesStep (Subgroup.upperCentralSeries G n)

def Group.nilpotencyClass (G : Type) [Group G] : ℕ :=
  if Group.IsNilpotent G then sInf {n : ℕ | Subgroup.lowerCentralSeries (⊤ : Subgroup G) n = ⊥}
  else 0

abbrev Group.IsSolvable (G : Type) [Group G] : Prop := _root_.IsSolvable G
