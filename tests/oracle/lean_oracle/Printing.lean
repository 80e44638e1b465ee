import Lean
/-! Lets Lean print a type and a value in the form that preproof does. -/

notation "ℕ" => Nat
notation "ℤ" => Int
notation "ℚ" => Rat

class Printed (α : Type) where
  text : α → String
  /-- The text where it is an argument. -/
  atom : α → String := text
  /-- The text where it ends a tuple. -/
  rest : α → String := text

namespace Printed

def signed {α} (f : α → String) : Printed α :=
  { text := f, atom := fun a => if (f a).any (fun c => c == '-' || c == '/') then s!"({f a})" else f a }

def applied {α} (f : α → String) : Printed α :=
  { text := f, atom := fun a => if f a == "none" then "none" else s!"({f a})" }

def listed {α} [Printed α] (l : List α) : String := "[" ++ ", ".intercalate (l.map text) ++ "]"

instance : Printed Nat := signed toString
instance : Printed Int := signed toString
instance : Printed Rat := signed toString
instance : Printed Bool := signed toString
instance {n} : Printed (Fin n) := signed (toString ·.val)
instance : Printed Unit := { text := fun _ => "()" }
instance : Printed Ordering := { text := reprStr }
instance : Printed Char := { text := reprStr }
instance : Printed String := { text := reprStr }
instance {α} [Printed α] : Printed (List α) := { text := listed }
instance {α} [Printed α] : Printed (Array α) := { text := fun a => "#" ++ listed a.toList }
instance {α} {p : α → Prop} [Printed α] : Printed (Subtype p) :=
  { text := (text ·.val), atom := (atom ·.val) }
instance {α} [Printed α] : Printed (Option α) := applied (·.elim "none" ("some " ++ atom ·))
instance {α β} [Printed α] [Printed β] : Printed (α ⊕ β) :=
  applied (Sum.elim ("Sum.inl " ++ atom ·) ("Sum.inr " ++ atom ·))
instance {α β} [Printed α] [Printed β] : Printed (α × β) :=
  { text := fun p => s!"({text p.1}, {rest p.2})", rest := fun p => s!"{text p.1}, {rest p.2}" }

end Printed

open Lean Elab Meta Command in
/-- Prints the value of a term on one line. The term is read first, with no expected type. -/
elab "#ask " index:num source:str : command => liftTermElabM do
  try
    let .ok stx := Parser.runParserCategory (← getEnv) `term source.getString | return
    let value ← Term.withoutErrToSorry (Term.elabTermAndSynthesize stx none)
    if (← MonadLog.hasErrors) || value.hasSorry then return
    let value ← if ← isProp value then mkDecide value else pure value
    let text ← instantiateMVars (← mkAppM ``Printed.text #[value])
    let answer ← withoutModifyingEnv (unsafe evalExpr String (mkConst ``String) text)
    IO.println s!"answer\t{index.getNat}\t{answer}"
  catch _ => pure ()

open Lean Elab Meta Command in
/-- Says whether a constant has this type, with the same brackets and optional parameters. -/
elab "#signature " name:str source:str : command => liftTermElabM do
  let constant := name.getString.toName
  unless (← getEnv).contains constant do return
  let real ← inferType (← mkConstWithFreshMVarLevels constant)
  let shape (type : Expr) := forallTelescope type fun xs _ => xs.mapM fun x => do
    let declared ← x.fvarId!.getDecl
    pure (declared.binderInfo, declared.type.isOptParam || declared.type.isAutoParam)
  let .ok stx := Parser.runParserCategory (← getEnv) `command source.getString
    | throwError "unreadable"
  let signature := stx[1][2]
  let ours ← Term.elabBinders signature[0].getArgs fun xs => do
    let result ← Term.elabType signature[1][1]
    Term.synthesizeSyntheticMVarsNoPostponing
    instantiateMVars (← mkForallFVars xs result)
  let same := (← shape ours) == (← shape real) && (← isDefEq ours real)
  IO.println s!"signature\t{constant}\t{same}\t{isProtected (← getEnv) constant}"
