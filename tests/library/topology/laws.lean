import Mathlib

/-! A name that ends in `_false` has a counterexample. The rest are textbook laws. -/

open Topology EuclideanGeometry InnerProductSpace

section Spaces
variable {X Y : Type} [TopologicalSpace X] [TopologicalSpace Y] (s t : Set X) (f : X → Y)

theorem closure_of_union : closure (s ∪ t) = closure s ∪ closure t := sorry
-- Two points that no open set tells apart, one in each set.
theorem closure_of_inter_false : closure (s ∩ t) = closure s ∩ closure t := sorry
theorem interior_by_closure : interior s = (closure sᶜ)ᶜ := sorry
theorem closed_by_complement : IsClosed s ↔ IsOpen sᶜ := sorry
theorem open_by_interior : IsOpen s ↔ interior s = s := sorry
theorem frontier_is_closed : IsClosed (frontier s) := sorry
theorem continuous_by_preimages : Continuous f ↔ ∀ u, IsOpen u → IsOpen (f ⁻¹' u) := sorry
-- The identity from the discrete topology to the indiscrete one.
theorem image_of_open_false (h : Continuous f) (o : IsOpen s) : IsOpen (f '' s) := sorry
theorem image_of_connected (h : Continuous f) (c : IsConnected s) : IsConnected (f '' s) := sorry
theorem connected_by_covers : IsPreconnected s ↔ ∀ u v, IsOpen u → IsOpen v → s ⊆ u ∪ v →
    (s ∩ u).Nonempty → (s ∩ v).Nonempty → (s ∩ (u ∩ v)).Nonempty := sorry
theorem neighbourhood_by_opens (x : X) : s ∈ 𝓝 x ↔ ∃ u ⊆ s, IsOpen u ∧ x ∈ u := sorry
theorem product_of_opens (u : Set Y) (a : IsOpen s) (b : IsOpen u) : IsOpen (s ×ˢ u) := sorry
theorem subspace_opens (u : Set s) : IsOpen u ↔ ∃ v, IsOpen v ∧ u = Subtype.val ⁻¹' v := sorry
theorem component_in_a_subspace (x : s) : (↑) '' connectedComponent x ⊆ s := sorry
theorem normal_by_opens : NormalSpace X ↔ ∀ a b : Set X, IsClosed a → IsClosed b → Disjoint a b →
    ∃ u v, IsOpen u ∧ IsOpen v ∧ a ⊆ u ∧ b ⊆ v ∧ Disjoint u v := sorry
theorem regular_by_opens : RegularSpace X ↔ ∀ (a : Set X) (x), IsClosed a → x ∉ a →
    ∃ u v, IsOpen u ∧ IsOpen v ∧ a ⊆ u ∧ x ∈ v ∧ Disjoint u v := sorry
theorem t0_by_points : T0Space X ↔ ∀ x y : X, Inseparable x y → x = y := sorry
-- Sierpiński's space.
theorem t0_is_t1_false [T0Space X] : T1Space X := sorry
-- One point of the indiscrete space on two.
theorem compact_is_closed_false (h : IsCompact s) : IsClosed s := sorry
end Spaces

theorem join_of_topologies {X : Type} (a b : TopologicalSpace X) (s : Set X) :
    @IsOpen X (a ⊔ b) s ↔ @IsOpen X a s ∧ @IsOpen X b s := sorry

theorem intervals (a b : ℝ) : IsOpen (Set.Ioo a b) ∧ IsCompact (Set.Icc a b) := sorry
-- 1 is in it, and nothing above.
theorem half_open_false : IsOpen (Set.Ioc (0 : ℝ) 1) := sorry
theorem ray_compact_false : IsCompact (Set.Ici (0 : ℝ)) := sorry
theorem end_in_closure : (0 : ℝ) ∈ closure (Set.Ioo 0 1) ∧ (0 : ℝ) ∉ interior (Set.Icc 0 1) := sorry

section Metrics
variable {M : Type} [PseudoMetricSpace M] (x y z : M)

theorem triangle : dist x z ≤ dist x y + dist y z := sorry
-- Two points at distance 0.
theorem apart_false (h : dist x y = 0) : x = y := sorry
theorem apart {N : Type} [MetricSpace N] (a b : N) (h : dist a b = 0) : a = b := sorry
-- On two points at distance 1, the open ball of radius 1 is closed.
theorem closed_ball_false (r : ℝ) (h : 0 < r) (m : y ∈ Metric.closedBall x r) :
    y ∈ closure (Metric.ball x r) := sorry
end Metrics

-- Pairs have the greater of the two distances.
theorem pairs_false (p q : ℝ × ℝ) : dist p q = √((p.1 - q.1) ^ 2 + (p.2 - q.2) ^ 2) := sorry

section Plane
variable (a b c : EuclideanSpace ℝ (Fin 2))

theorem by_coordinates : dist a b ^ 2 = (a 0 - b 0) ^ 2 + (a 1 - b 1) ^ 2 := sorry
theorem collinear_by_area : Collinear ℝ {a, b, c} ↔
    (b 0 - a 0) * (c 1 - a 1) = (c 0 - a 0) * (b 1 - a 1) := sorry
theorem between_by_distance (h : Wbtw ℝ a b c) : dist a b + dist b c = dist a c := sorry
theorem median : 4 * dist a (midpoint ℝ b c) ^ 2 + dist b c ^ 2 =
    2 * (dist a b ^ 2 + dist a c ^ 2) := sorry
theorem right_angle (h : ⟪a - b, c - b⟫_ℝ = 0) : ∠ a b c = Real.pi / 2 := sorry
theorem three_four_five : dist !₂[(3 : ℝ), 0] !₂[0, 4] = 5 := sorry
end Plane

theorem parallelogram {E : Type} [NormedAddCommGroup E] [InnerProductSpace ℝ E] (x y : E) :
    ‖x + y‖ ^ 2 + ‖x - y‖ ^ 2 = 2 * (‖x‖ ^ 2 + ‖y‖ ^ 2) := sorry
-- (1, 0) and (0, 1) in ℝ × ℝ.
theorem parallelogram_false {E : Type} [NormedAddCommGroup E] [NormedSpace ℝ E] (x y : E) :
    ‖x + y‖ ^ 2 + ‖x - y‖ ^ 2 = 2 * (‖x‖ ^ 2 + ‖y‖ ^ 2) := sorry
