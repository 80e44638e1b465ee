/-! Properties of simple graphs that are best said in Lean. -/

structure Digraph (V : Type) where
  Adj : V → V → Prop

namespace SimpleGraph

def support {V : Type} (G : SimpleGraph V) : Set V := {v : V | ∃ w : V, G.Adj v w}

def commonNeighbors {V : Type} (G : SimpleGraph V) (v w : V) : Set V :=
  G.neighborSet v ∩ G.neighborSet w

def incidenceSet {V : Type} (G : SimpleGraph V) (v : V) : Set (Sym2 V) :=
  G.edgeSet ∩ {e : Sym2 V | v ∈ e}

def center {V : Type} (G : SimpleGraph V) : Set V := {v : V | G.eccent v = G.radius}

def IsRegularOfDegree {V : Type} (G : SimpleGraph V) (d : ℕ) : Prop := ∀ v : V, G.degree v = d

def IsClique {V : Type} (G : SimpleGraph V) (s : Set V) : Prop :=
  ∀ u : V, u ∈ s → ∀ v : V, v ∈ s → u ≠ v → G.Adj u v

def IsNClique {V : Type} (G : SimpleGraph V) (n : ℕ) (s : Finset V) : Prop :=
  s.card = n ∧ G.IsClique (s : Set V)

def cliqueSet {V : Type} (G : SimpleGraph V) (n : ℕ) : Set (Finset V) :=
  {s : Finset V | G.IsNClique n s}

def CliqueFreeOn {V : Type} (G : SimpleGraph V) (s : Set V) (n : ℕ) : Prop :=
  (G.induce s).CliqueFree n

def EdgeDisjointTriangles {V : Type} (G : SimpleGraph V) : Prop :=
  ∀ u v : V, G.Adj u v → (G.commonNeighbors u v).Subsingleton

def LocallyLinear {V : Type} (G : SimpleGraph V) : Prop :=
  G.EdgeDisjointTriangles ∧ ∀ u v : V, G.Adj u v → (G.commonNeighbors u v).Nonempty

def IsIndepSet {V : Type} (G : SimpleGraph V) (s : Set V) : Prop :=
  ∀ u : V, u ∈ s → ∀ v : V, v ∈ s → ¬ G.Adj u v

def IsNIndepSet {V : Type} (G : SimpleGraph V) (n : ℕ) (s : Finset V) : Prop :=
  s.card = n ∧ G.IsIndepSet (s : Set V)

def IndepSetFree {V : Type} (G : SimpleGraph V) (n : ℕ) : Prop := SimpleGraph.CliqueFree Gᶜ n

def IsVertexCover {V : Type} (G : SimpleGraph V) (c : Set V) : Prop :=
  ∀ u v : V, G.Adj u v → u ∈ c ∨ v ∈ c

def IsBipartiteWith {V : Type} (G : SimpleGraph V) (s t : Set V) : Prop :=
  Disjoint s t ∧ ∀ u v : V, G.Adj u v → u ∈ s ∧ v ∈ t ∨ u ∈ t ∧ v ∈ s

def Free {V W : Type} (A : SimpleGraph V) (B : SimpleGraph W) : Prop := ¬ A.IsContained B

def extremalNumber (n : ℕ) {W : Type} (H : SimpleGraph W) : ℕ :=
  Finset.sup (Finset.filter (fun G : SimpleGraph (Fin n) => H.Free G) Finset.univ)
    fun G : SimpleGraph (Fin n) => G.edgeFinset.card

def Coloring.colorClass {V α : Type} {G : SimpleGraph V} (C : G.Coloring α) (c : α) : Set V :=
  {v : V | C v = c}

namespace Subgraph

def neighborSet {V : Type} {G : SimpleGraph V} (H : SimpleGraph.Subgraph G) (v : V) : Set V :=
  {w : V | H.Adj v w}

def IsSpanning {V : Type} {G : SimpleGraph V} (H : SimpleGraph.Subgraph G) : Prop :=
  ∀ v : V, v ∈ H.verts

def IsInduced {V : Type} {G : SimpleGraph V} (H : SimpleGraph.Subgraph G) : Prop :=
  ∀ u : V, u ∈ H.verts → ∀ v : V, v ∈ H.verts → G.Adj u v → H.Adj u v

def IsPerfectMatching {V : Type} {G : SimpleGraph V} (H : SimpleGraph.Subgraph G) : Prop :=
  H.IsMatching ∧ H.IsSpanning

protected def Connected {V : Type} {G : SimpleGraph V} (H : SimpleGraph.Subgraph G) : Prop :=
  H.coe.Connected

end Subgraph

end SimpleGraph
