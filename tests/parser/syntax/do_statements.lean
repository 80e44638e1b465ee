-- Statements that end in a `do` block with no brackets around it. Lean proves each.
theorem assigns (n : Nat) : n + 1 = Id.run do
    let mut s := n
    s := s + 1
    return s := by
  rfl
theorem swaps (n : Nat) : n = Id.run do
    let mut (a, b) := (0, n)
    (a, b) := (b, a)
    return a := rfl
theorem branches : 5 = Id.run do
    let mut s := 0
    for i in [1, 2, 3] do
      if i = 2 then s := s + 1 else s := s + 2
    return s := by
  conv => lhs; skip
  rfl
theorem binds (n : Nat) : n = Id.run do
    let s ← pure n
    return s := rfl
theorem oneLine (n : Nat) : n + 1 = Id.run do let mut s := n; s := s + 1; return s := rfl
theorem arms (n : Nat) : n + 1 = Id.run do
    let mut s := n
    match n with
    | 0 => s := 1
    | _ + 1 => s := s + 1
    return s := by cases n <;> rfl
theorem arrow (n : Nat) : n + 1 = Id.run do
    let mut s ← pure n
    s ← pure (s + 1)
    return s := rfl
