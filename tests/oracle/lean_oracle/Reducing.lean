import Lean
/-! Lets Lean's kernel give the value of a term. That takes less time than compiling it. -/

set_option genSizeOf false
set_option genInjectivity false
set_option linter.unusedVariables false

open Lean Elab Meta Command in
/-- Prints the value of a natural number, an integer, a Boolean or a decidable proposition. -/
elab "#ask " index:num source:str : command => liftTermElabM do
  try
    let .ok stx := Parser.runParserCategory (← getEnv) `term source.getString | return
    let value ← Term.withoutErrToSorry (Term.elabTermAndSynthesize stx none)
    if (← MonadLog.hasErrors) || value.hasSorry || value.hasMVar then return
    let value ← if ← isProp value then mkDecide value else pure value
    let env ← getEnv
    let reduced (e : Expr) : MetaM Expr := ofExceptKernelException (Kernel.whnf env {} e)
    let natural (e : Expr) : MetaM Nat := do
      let some n := (← reduced (mkNatAdd e (mkRawNatLit 0))).rawNatLit? | throwError "stuck"
      return n
    let answer ← match (← reduced value).getAppFnArgs with
      | (``Bool.true, _) => pure "true"
      | (``Bool.false, _) => pure "false"
      | (``Int.ofNat, #[n]) => toString <$> natural n
      | (``Int.negSucc, #[n]) => (fun n => s!"-{n + 1}") <$> natural n
      | _ => do
        unless ← isDefEq (← inferType value) (mkConst ``Nat) do return
        toString <$> natural value
    IO.println s!"answer\t{index.getNat}\t{answer}"
  catch _ => pure ()
