structure Point where
  x : Nat
  y : Int := 3
  positive : 0 < x := by decide

structure Labelled extends Point where
  label : String
  twice : Nat := 2 * x

structure Counted extends Labelled where
  count : Nat := x + twice

def counted : Counted := { x := 4, label := "b" }

def Point.gap (p : Point) := p.x - p.y
def origin : Point := { x := 2 }
def named : Labelled := { x := 5, y := 1, label := "a" }

inductive Tree (α : Type) where
  | leaf
  | node (left : Tree α) (value : α) (right : Tree α)

def Tree.size {α : Type} : Tree α → Nat
  | .leaf => 0
  | node l _ r => l.size + r.size + 1

def Tree.insert (t : Tree Nat) (k : Nat) : Tree Nat :=
  match t with
  | leaf => .node .leaf k .leaf
  | whole@(node l v r) =>
    if k < v then node (l.insert k) v r else if v < k then node l v (r.insert k) else whole

def fib : Nat → Nat
  | 0 => 0
  | 1 => 1
  | n + 2 => fib (n + 1) + fib n

def sumTo (n unused : Nat) : Nat := go n 0
where
  go : Nat → Nat → Nat
    | 0, total => total + n
    | k + 1, total => go k (total + k)

def nested (a : Nat) : Nat :=
  let b := a + 1
  let rec outer : Nat → Nat
    | 0 => b
    | k + 1 =>
      let rec inner : Nat → Nat
        | 0 => k
        | j + 1 => inner j + a
      inner 2 + outer k
  outer 3

mutual
  def isEven : Nat → Bool
    | 0 => true
    | n + 1 => isOdd n
  def isOdd : Nat → Bool
    | 0 => false
    | n + 1 => isEven n
end

section
variable (skipped : Nat) (step : Nat) {α : Type} [Add α]

def climb : Nat → Nat
  | 0 => 0
  | n + 1 => climb n + step

def double (a : α) : α := a + a
end

def scale (n : Nat) (factor : Nat := 10) (shift : Int := -1) : Int := n * factor + shift

def lastOf : (n : Nat) → Fin (n + 1)
  | 0 => 0
  | k + 1 => (lastOf k).succ

def sign : Int → Int
  | 0 => 0
  | -1 => -10
  | (n : Nat) => n - 5
  | .negSucc n => n

def pairs : List Nat → Option (Nat × Nat)
  | [a] => some (a, a)
  | a :: b :: _ => (a, b)
  | [] => none

abbrev Grid := Fin 2 → Fin 3 → Int
def grid : Grid := fun i j => i - j

def Positive := { n : Nat // 0 < n }
def three : Positive := ⟨3, by decide⟩

def resize {n k : Nat} (l : List Nat) (_ : l.length = k) (i : Fin n) : Nat := k * 10 + n + i

namespace Inner
def fib (n : Nat) : Nat := n + 100
def hidden : Nat := fib 1 + _root_.fib 10
end Inner

namespace A
def Nat.tripled (n : Nat) : Nat := 3 * n
def pick (n : Nat) : Nat := n + 1
end A
namespace B
def pick (l : List Nat) : Nat := l.length
end B
open A B
def overloaded : Nat := pick 4 * pick [7, 7]

structure Vec where
  (a b : Int)

instance : Add Vec := ⟨fun u v => ⟨u.a + v.a, u.b * v.b⟩⟩
instance : Neg Vec where
  neg u := ⟨u.b, u.a⟩
instance : OfNat Vec n := ⟨⟨n, 7⟩⟩
instance : LT Vec := { lt := fun u v => u.b < v.b }
instance (u v : Vec) : Decidable (u < v) := inferInstanceAs (Decidable (u.b < v.b))
instance : Membership Int Vec := ⟨fun u k => k = u.a⟩
instance (k : Int) (u : Vec) : Decidable (k ∈ u) := inferInstanceAs (Decidable (k = u.a))
instance : CoeFun Vec (fun _ => Int → Int) := ⟨fun u k => u.a * k + u.b⟩
instance : Coe Vec Int := ⟨Vec.b⟩

def Reversed := Nat
instance : Sub Reversed := ⟨fun (a b : Nat) => (b - a : Nat)⟩
def reversed (n : Nat) : Reversed := n
def Reversed.value (r : Reversed) : Nat := r

namespace Whole
abbrev ℝ := Int
def half : ℝ := (1 / 2 : ℝ)
end Whole

section
variable (r : Nat → Nat → Bool)
local infixl:50 " ≼ " => r
def atMost (r' : Nat) (l : List Nat) : List Nat := l.filter fun r => r ≼ r'
end
