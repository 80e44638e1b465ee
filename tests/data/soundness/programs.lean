import Lean

/-! A name that a program declares is no variable. -/

run_cmd Lean.Elab.Command.elabCommand (← `(def $(Lean.mkIdent `k) : Nat := 3))
theorem true_1 : k + 1 = 4 := sorry
