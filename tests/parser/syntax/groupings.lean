import Lean
open Lean

/-! Reads a JSON list of terms, and prints for each the byte ranges of its nodes, or null.
The notation below has the precedences that Mathlib gives it. -/

syntax "∑ " ident " ∈ " term ", " term:67 : term
syntax "⋃ " ident ", " term:60 : term
syntax:max atomic("|" noWs) term noWs "|" : term
syntax:10000 term "!" : term
syntax:arg "#" term:arg : term
syntax:max "√" term:max : term
syntax:50 term " ≡ " term " [MOD " term "]" : term
syntax:max term "^[" term "]" : term
syntax:1024 term:1024 "ᶜ" : term
syntax:68 term:68 " ⊔ " term:69 : term
syntax:82 term:83 " ×ˢ " term:82 : term
syntax "⌊" term "⌋₊" : term
syntax "{" ident " | " term "}" : term

partial def ranges (stx : Syntax) : Array (Nat × Nat) :=
  let own := match stx.getPos?, stx.getTailPos? with
    | some a, some b => if stx.isOfKind nullKind then #[] else #[(a.byteIdx, b.byteIdx)]
    | _, _ => #[]
  own ++ stx.getArgs.flatMap ranges

run_cmd do
  let env ← getEnv
  let terms : Array String ← IO.ofExcept (Json.parse (← IO.FS.readFile "terms.json") >>= fromJson?)
  let answers := terms.map fun text => (Parser.runParserCategory env `term text).toOption.map ranges
  IO.FS.writeFile "answers.json" (toJson answers).compress
