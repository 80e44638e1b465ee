/-! Matrices that are built from others. -/

def Matrix.charpoly {n R : Type} [CommRing R] (M : Matrix n n R) : Polynomial R :=
  Matrix.det (Matrix.of fun i j : n =>
    (if i = j then (Polynomial.X : Polynomial R) else 0) - Polynomial.C (M i j))

def Matrix.updateRow {m n α : Type} (M : Matrix m n α) (i : m) (b : n → α) : Matrix m n α :=
  Matrix.of fun (r : m) (c : n) => if r = i then b c else M r c

def Matrix.updateCol {m n α : Type} (M : Matrix m n α) (j : n) (b : m → α) : Matrix m n α :=
  Matrix.of fun (r : m) (c : n) => if c = j then b r else M r c

def Matrix.vecMulVec {m n α : Type} [Mul α] (w : m → α) (v : n → α) : Matrix m n α :=
  Matrix.of fun (i : m) (j : n) => w i * v j

def Matrix.IsDiag {n α : Type} [Zero α] (A : Matrix n n α) : Prop := ∀ i j : n, i ≠ j → A i j = 0

def SimpleGraph.degMatrix {V : Type} (R : Type) (G : SimpleGraph V) [AddMonoidWithOne R] :
    Matrix V V R :=
  Matrix.diagonal fun v : V => (G.degree v : R)

def SimpleGraph.lapMatrix {V : Type} (R : Type) (G : SimpleGraph V) [AddGroupWithOne R] :
    Matrix V V R :=
  SimpleGraph.degMatrix R G - SimpleGraph.adjMatrix R G

abbrev Matrix.GeneralLinearGroup (n R : Type) [CommRing R] : Type := (Matrix n n R)ˣ
