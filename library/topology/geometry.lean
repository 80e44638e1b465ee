/-! Segments. -/

def Sbtw (R : Type) {P : Type} [Operations P] (x y z : P) : Prop :=
  Wbtw R x y z ∧ y ≠ x ∧ y ≠ z

def segment (k : Type) {E : Type} [Operations E] (x y : E) : Set E := {z : E | Wbtw k x z y}

def affineSegment (R : Type) {P : Type} [Operations P] (x y : P) : Set P :=
  {z : P | Wbtw R x z y}

def openSegment (k : Type) {E : Type} [Operations E] (x y : E) : Set E :=
  {z : E | InOpenSegment k x z y}
