import Mathlib
open Finset SimpleGraph

/-! Graphs, against their definitions. -/

variable (n k : ℕ) (G H : SimpleGraph (Fin n)) (u v : Fin n)

theorem complement_means : Gᶜ.Adj u v ↔ u ≠ v ∧ ¬ G.Adj u v := sorry
theorem order_means : G ≤ H ↔ ∀ a b, G.Adj a b → H.Adj a b := sorry
theorem edges_mean : s(u, v) ∈ G.edgeSet ↔ G.Adj u v := sorry
theorem handshake : ∑ w, G.degree w = 2 * #G.edgeFinset := sorry
theorem degrees_bounded : G.minDegree ≤ G.degree u ∧ G.degree u ≤ G.maxDegree := sorry
theorem connected_means : G.Connected ↔ 0 < n ∧ ∀ a b, G.Reachable a b := sorry
theorem tree_by_edges : G.IsTree ↔ G.Connected ∧ #G.edgeFinset + 1 = n := sorry
theorem forest_by_bridges : G.IsAcyclic ↔ ∀ e ∈ G.edgeFinset, G.IsBridge e := sorry
theorem adjacent_at_distance_one : G.dist u v = 1 ↔ G.Adj u v := sorry
theorem eccentricity_means : G.eccent u = ⨆ w, G.edist u w := sorry
theorem diameter_and_radius : G.ediam = ⨆ w, G.eccent w ∧ G.radius = ⨅ w, G.eccent w := sorry
theorem walks_are_no_shorter (p : G.Walk u v) : G.dist u v ≤ p.length := sorry
theorem cycles_are_no_shorter (p : G.Walk u u) (h : p.IsCycle) : G.girth ≤ p.length := sorry
theorem clique_free_means : G.CliqueFree k ↔ ∀ s, ¬ G.IsNClique k s := sorry
theorem independence_means : k ≤ G.indepNum ↔ ∃ s, G.IsNIndepSet k s := sorry
theorem colourable_means :
    G.Colorable k ↔ ∃ c : Fin n → Fin k, ∀ a b, G.Adj a b → c a ≠ c b := sorry
theorem chromatic_means : G.chromaticNumber ≤ k ↔ Nonempty (G.Coloring (Fin k)) := sorry
theorem isomorphic_means :
    Nonempty (G ≃g H) ↔ ∃ σ : Equiv.Perm (Fin n), ∀ a b, H.Adj (σ a) (σ b) ↔ G.Adj a b := sorry
theorem clique_is_a_copy : (⊤ : SimpleGraph (Fin k)).Free G ↔ G.CliqueFree k := sorry
theorem induced_clique (s : Set (Fin n)) : G.IsClique s ↔ G.induce s = ⊤ := sorry
theorem components_of_a_forest (h : G.IsAcyclic) :
    Nat.card G.ConnectedComponent + #G.edgeFinset = n := sorry
theorem matchings_are_even (M : G.Subgraph) (h : M.IsMatching) : Even M.verts.ncard := sorry
theorem walks_split (p : G.Walk u v) : (p.take k).append (p.drop k) = p := sorry
theorem walks_stay_inside (p : G.Walk u v) : p.toSubgraph.degree u ≤ G.degree u := sorry
theorem induced_and_back (s : Set (Fin n)) :
    (G.induce s).spanningCoe.Adj u v ↔ u ∈ s ∧ v ∈ s ∧ G.Adj u v := sorry
theorem colour_classes (C : G.Coloring (Fin 2)) : G.IsIndepSet (C.colorClass 0) := sorry
