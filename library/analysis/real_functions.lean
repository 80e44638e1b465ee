/-! Beatty sequences and Hölder exponents. -/

def beattySeq (r : ℝ) : ℤ → ℤ := fun k => ⌊(k : ℝ) * r⌋

def Real.HolderTriple (p q r : ℝ) : Prop := 0 < p ∧ 0 < q ∧ 1 / p + 1 / q = 1 / r

def Real.HolderConjugate (p q : ℝ) : Prop := Real.HolderTriple p q 1
