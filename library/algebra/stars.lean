/-! Conjugation, as a map of rings and on matrices. -/

def starRingEnd (R : Type) [CommSemiring R] [StarRing R] : R →+* R := ⟨fun r => star r, trivial⟩

def ComplexConjugate.conj {R : Type} [CommSemiring R] [StarRing R] : R →+* R := starRingEnd R

def Matrix.conjTranspose {m n α : Type} [Star α] (M : Matrix m n α) : Matrix n m α :=
  Matrix.of fun (i : n) (j : m) => star (M j i)
