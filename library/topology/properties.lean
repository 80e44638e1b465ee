/-! Properties of sets, spaces and maps, in terms of those in `open_sets.py`. -/

def IsClopen {X : Type} [TopologicalSpace X] (s : Set X) : Prop := IsClosed s ∧ IsOpen s

def frontier {X : Type} [TopologicalSpace X] (s : Set X) : Set X := closure s \ interior s

def Dense {X : Type} [TopologicalSpace X] (s : Set X) : Prop := ∀ x : X, x ∈ closure s

def DenseRange {X α : Type} [TopologicalSpace X] (f : α → X) : Prop := Dense (Set.range f)

def IsNowhereDense {X : Type} [TopologicalSpace X] (s : Set X) : Prop :=
  ∀ x : X, x ∉ interior (closure s)

def IsConnected {X : Type} [TopologicalSpace X] (s : Set X) : Prop :=
  s.Nonempty ∧ IsPreconnected s

def Inseparable {X : Type} [TopologicalSpace X] (x y : X) : Prop :=
  Specializes x y ∧ Specializes y x

def Preperfect {X : Type} [TopologicalSpace X] (C : Set X) : Prop := C ⊆ derivedSet C

def Perfect {X : Type} [TopologicalSpace X] (C : Set X) : Prop := IsClosed C ∧ Preperfect C

def SeparatedNhds {X : Type} [TopologicalSpace X] (s t : Set X) : Prop :=
  ∃ U : Set X, IsOpen U ∧ s ⊆ U ∧ Disjoint (closure U) t

def IsOpenMap {X Y : Type} [TopologicalSpace X] [TopologicalSpace Y] (f : X → Y) : Prop :=
  ∀ U : Set X, IsOpen U → IsOpen (f '' U)

def IsClosedMap {X Y : Type} [TopologicalSpace X] [TopologicalSpace Y] (f : X → Y) : Prop :=
  ∀ C : Set X, IsClosed C → IsClosed (f '' C)

def TopologicalSpace.IsTopologicalBasis {X : Type} [TopologicalSpace X] (s : Set (Set X)) : Prop :=
  (∀ B ∈ s, IsOpen B) ∧ ∀ U : Set X, IsOpen U → ∀ x ∈ U, ∃ B ∈ s, x ∈ B ∧ B ⊆ U

namespace Topology

def IsInducing {X Y : Type} [a : TopologicalSpace X] [b : TopologicalSpace Y] (f : X → Y) : Prop :=
  a = TopologicalSpace.induced f b

def IsEmbedding {X Y : Type} [TopologicalSpace X] [TopologicalSpace Y] (f : X → Y) : Prop :=
  Function.Injective f ∧ IsInducing f

def IsQuotientMap {X Y : Type} [a : TopologicalSpace X] [b : TopologicalSpace Y] (f : X → Y) :
    Prop :=
  Function.Surjective f ∧ b = TopologicalSpace.coinduced f a

end Topology

def IsHomeomorph {X Y : Type} [TopologicalSpace X] [TopologicalSpace Y] (f : X → Y) : Prop :=
  Function.Bijective f ∧ Continuous f ∧ IsOpenMap f

class CompactSpace (X : Type) [TopologicalSpace X] : Prop where
  isCompact_univ : IsCompact (Set.univ : Set X)

class PreconnectedSpace (X : Type) [TopologicalSpace X] : Prop where
  isPreconnected_univ : IsPreconnected (Set.univ : Set X)

class ConnectedSpace (X : Type) [TopologicalSpace X] : Prop where
  isConnected_univ : IsConnected (Set.univ : Set X)

class TotallyDisconnectedSpace (X : Type) [TopologicalSpace X] : Prop where
  alone : ∀ x y : X, y ∈ connectedComponent x → y = x

class ContinuousAdd (M : Type) [TopologicalSpace M] [Add M] : Prop where
  continuous_add : Continuous fun p : M × M => p.1 + p.2

class ContinuousMul (M : Type) [TopologicalSpace M] [Mul M] : Prop where
  continuous_mul : Continuous fun p : M × M => p.1 * p.2

class IsTopologicalGroup (G : Type) [TopologicalSpace G] [Group G] : Prop where
  continuous_div : Continuous fun p : G × G => p.1 * p.2⁻¹

class IsTopologicalAddGroup (G : Type) [TopologicalSpace G] [AddGroup G] : Prop where
  continuous_sub : Continuous fun p : G × G => p.1 + -p.2

class OrderTopology (α : Type) [t : TopologicalSpace α] [Preorder α] : Prop where
  by_rays : t = TopologicalSpace.generateFrom {s | ∃ a : α, s = Set.Ioi a ∨ s = Set.Iio a}
