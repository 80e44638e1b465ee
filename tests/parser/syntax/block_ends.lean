-- Layouts at which a part of the text is easily cut off, or joined to the wrong block.
-- Lean proves each statement.

namespace OperatorAfterDo
def f (n : Nat) : Nat := Id.run do
    if n = 0 then return 7
    return n
  + 1
theorem t : f 0 = 7 := by decide
end OperatorAfterDo

namespace PipeAfterDo
def g (xs : List Nat) : List Nat :=
  Id.run do
    let mut r := []
    for x in xs do
      if x = 0 then return r
      r := x :: r
    return r
  |>.reverse
theorem t : g [1,2,0] = [2,1] := by decide
end PipeAfterDo

namespace SecondMatch
theorem t (n : Nat) :
    let a := match n with | 0 => 1 | _ => 2
    match a with
    | 0 => False
    | _ => True := by cases n <;> simp
end SecondMatch

namespace StepChanges
def g (n : Nat) : Nat := Id.run do
  let mut s := 0
  let mut k := 1
  for i in [0:n:k] do
    if i > 100 then break
    k := k + 1
    s := s + 1
  return s
theorem t : g 4 = 4 := by native_decide
end StepChanges

namespace StepIsShadowed
def g (n : Nat) : Nat := Id.run do
  let mut s := 0
  let d := 2
  for i in [0:n:d] do
    let d := i + 5
    if d > 100 then break
    s := s + 1
  return s
theorem t : g 4 = 2 := by native_decide
end StepIsShadowed

namespace DocOnTheLine
def add (a : Nat) (b : Nat := 1) := a + b
/-- Twice. -/ def g (n : Nat) := add n
  n
theorem t : g 0 = 0 := rfl
end DocOnTheLine

namespace HelpersAtTheMargin
def k := 100
def g (n : Nat) := go n + k
where
go (n : Nat) : Nat := if n = 0 then 0 else go (n - 1)
termination_by n
k := 2
theorem t : g 0 = 2 := by native_decide
end HelpersAtTheMargin

namespace HelperAfterSemicolon
def k := 1
def g (n : Nat) := go n where
  go (n : Nat) : Nat := if h : n = 0 then k else go (n - 1) termination_by n; k := 2
theorem t : g 0 = 2 := by native_decide
end HelperAfterSemicolon

namespace HelperAfterComma
def k := 1
def g (n : Nat) :=
  let rec go (n : Nat) : Nat := if h : n = 0 then k else go (n - 1)
    termination_by n,
    k := 2
  go n
theorem t : g 0 = 2 := by native_decide
end HelperAfterComma

namespace UnindentedThen
def g (n : Nat) : Nat := Id.run do
  let mut s := 0
  for i in [0:n] do
    if i = 0 then
    s := s + 2
    s := s + 10
  return s
theorem t : g 2 = 12 := by native_decide
end UnindentedThen

namespace UnindentedFor
def g (n : Nat) : Nat := Id.run do
  let mut s := 0
  for i in [0:n] do
    for j in [0:n] do
    s := s + 1
  return s
theorem t : g 2 = 4 := by native_decide
end UnindentedFor

namespace UnindentedElse
def g (xs : List Nat) : Nat := Id.run do
  let mut s := 0
  for x in xs do
    if x = 0 then pure () else
    s := s + 1
  return s
theorem t : g [0] = 0 := by decide
end UnindentedElse

namespace UnindentedArm
def g (xs : List Nat) : Nat := Id.run do
  let mut s := 0
  for x in xs do
    match x with
    | 0 => pure ()
    | _ =>
    s := s + 1
  return s
theorem t : g [0] = 0 := by decide
end UnindentedArm

namespace UnindentedUnless
def g (xs : List Nat) : Nat := Id.run do
  let mut s := 0
  for x in xs do
    unless x = 0 do
    s := s + 1
  return s
theorem t : g [0] = 0 := by decide
end UnindentedUnless

namespace OuterElse
def g (n : Nat) : Nat := Id.run do
  let mut s := 0
  if n < 2 then
    for x in [1] do
      if n = 0 then s := x
    else s := 10
  return s
theorem t : g 2 = 10 ∧ g 1 = 0 := by decide
end OuterElse

namespace InnerElseFurtherLeft
def g (n : Nat) : Nat := Id.run do
  let mut s := 0
  if n < 3 then if n = 0 then s := 1 else
    if n = 1 then s := 2
    else s := 3
  return s
theorem t : g 2 = 3 ∧ g 3 = 0 := by decide
end InnerElseFurtherLeft

namespace TupleOnTwoLines
def g (n : Nat) : Nat := Id.run do
  let mut a := 0
  let mut b := 1
  for _ in List.range n do
    (a,
     b) := (b, a + b)
  return a
theorem t : g 5 = 5 := by decide
end TupleOnTwoLines

namespace Declined.OperatorAfterExact
def g (n : Nat) : Nat := by exact 2 + n
  * 3
theorem t : g 0 = 2 := rfl
end Declined.OperatorAfterExact

namespace Declined.UnindentedBranches
def g (n : Nat) : Nat := Id.run do
  if n = 0 then
  return 1
  else
  return 2
theorem t : g 1 = 2 := by decide
end Declined.UnindentedBranches

namespace Declined.Matches
theorem t (n : Nat) : n matches 0 | 1 → (List.range n).all (fun i => i == 0) := by
  rcases n with _ | _ | n <;> simp
end Declined.Matches

namespace Declined.MatchesBeforeMatch
theorem t (n : Nat) (h : n < 2) : n matches 0 | 1 ∧ match n with | 0 => True | _ => True := by
  rcases n with _ | _ | n <;> simp; omega
end Declined.MatchesBeforeMatch
