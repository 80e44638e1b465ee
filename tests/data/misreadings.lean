-- Programs that are meant to be misread, with a blank line between two. A line `? term` is a
-- question, and what follows its ⟹ is Lean's answer.
def x := 1
namespace A
def x := 2
namespace B
def y := x
def x := 3
? y ⟹ 2
? x ⟹ 3
end B
? B.y + x ⟹ 4
end A
open A in
def z := A.x + B.x
? z ⟹ 5

def f (n : Nat) := n + 1
def g (f : Nat → Nat) := f 1
def k := let f := (· * 5); f 2
def Foo.f (n : Nat) := n + 100
def Foo.h := f 1
? g (· + 7) ⟹ 8
? k ⟹ 10
? Foo.h ⟹ 101
? open Foo in h ⟹ 101

def Nat.double (n : Nat) := n + 1000
def List.length (_ : List Nat) := 99
def Nat.succ (n : Nat) := n + 5
? [1, 2].length ⟹ 2
? List.length [1, 2] ⟹ 99
? (3 : Nat).succ ⟹ 4
? Nat.succ 3 ⟹ 8

def v := 5
def p : Nat × Nat → Nat | (v, _) => v
def q : Option Nat → Nat | none => v | some none' => none' + v
def zero := 7
def r : Nat → Nat | zero => zero
? p (1, 2) ⟹ 1
? q (some 1) ⟹ 6
? r 3 ⟹ 3

inductive C | red | green | blue
def C.n : C → Nat | red => 1 | green => 2 | _ => 3
def m : C → Nat | red => 1
open C in
def o : C → Nat | red => 4 | _ => 5
open C (green) in
def u : C → Nat | green => 6 | red => 7
? C.blue.n ⟹ 3
? m .blue ⟹ 1
? o .blue ⟹ 5
? u .blue ⟹ 7

inductive C | a | b
export C (a)
def m : C → Nat | a => 1 | b => 2
inductive D | protected lo | hi
def D.m : D → Nat | hi => 1 | lo => 2
def D.k : D → Nat | lo => 3
? m .b ⟹ 2
? D.m .lo ⟹ 2
? D.k .hi ⟹ 3

structure P where
  x : Nat := 1
  y : Nat := x + 1
structure Q extends P where
  z : Nat := y * 10
structure R extends P where
  x := 5
? ({ x := 4 } : P).y ⟹ 5
? ({ ({} : P) with x := 9 } : P).y ⟹ 2
? ({ x := 2 } : Q).z ⟹ 30
? ({} : R).y ⟹ 6
? (⟨⟨3, 4⟩, 5⟩ : Q).y ⟹ 4
? ({ toP := { x := 7 } } : Q).z ⟹ 80
? ({} : Q).2 ⟹ 20

structure P where
  x : Nat
  y : Nat
def x := 8
def y := 9
def a : P := { x, y }
def b : P := { y := x, x := y }
def c : P := { x := 1, y := x }
def d : P where
  x := 2
  y := x + 1
structure W where
  p : P
def w : W := { p.x := 3, p.y := 4 }
? a.y ⟹ 9
? b.x ⟹ 9
? c.y ⟹ 8
? d.y ⟹ 9
? w.p.y ⟹ 4
? { w with p.x := 6 }.p.x ⟹ 6

section
variable (n : Nat)
def f := n + 1
def g := f n * 2
variable (n : Int)
def h := n - 5
variable (a b : Nat)
def s := b - a
def t (a : Nat) := a - b
end
? g 3 ⟹ 8
? h 2 ⟹ -3
? s 1 5 ⟹ 4
? t 1 5 ⟹ 4

section
variable (k : Nat)
def sumTo : Nat → Nat | 0 => k | n + 1 => sumTo n + 1
def outer (n : Nat) := go n where go (m : Nat) := m * k
mutual
def ev : Nat → Nat | 0 => 1 | n + 1 => od n
def od : Nat → Nat | 0 => k | n + 1 => ev n
end
structure Box where
  v : Nat := k
end
? sumTo 10 2 ⟹ 12
? outer 3 4 ⟹ 12
? outer.go 3 4 ⟹ 12
? ev 7 1 ⟹ 7
? ({} : Box 6).v ⟹ 6

section
variable (b : Bool) (h : b = true)
theorem t1 : b = true := sorry
include h
theorem t2 : b = true := sorry
omit h in
theorem t3 : b = true := sorry
end
section
variable (i : Fin 3) (h : 0 < i)
include h in
theorem t4 : i ≠ 0 := sorry
theorem t5 : i ≠ 0 := sorry
end
? type_of% @t1 ⟹ false
? type_of% @t2 ⟹ true
? type_of% @t3 ⟹ false
? type_of% @t4 ⟹ true
? type_of% @t5 ⟹ false

def f (a : Nat) (b := a + 1) (c := b * 2) := a + b + c
def g (a := 1) (b : Nat) := a * 10 + b
def h {a : Nat} (_ : Fin a) (b := a) := b
? f 1 ⟹ 7
? f 1 (c := 0) ⟹ 3
? f (b := 5) 1 ⟹ 16
? g (b := 2) ⟹ 12
? g 3 4 ⟹ 34
? h (2 : Fin 7) ⟹ 7
? (f · 2) 1 ⟹ 7
? [1, 2].map f |>.sum ⟹ 18

def sub (a b : Nat) := a - b
? 10 |> sub 3 ⟹ 0
? sub 10 <| 3 + 1 ⟹ 6
? (sub · 1) <| 5 ⟹ 4
? (sub (b := 2)) 9 ⟹ 7
? (· - ·) 5 2 ⟹ 3
? ((· - 1) ∘ (· * 3)) 2 ⟹ 5
? (fun x => x - 1 : Int → Int) 0 ⟹ -1
? 3 |> (· + 1) |> sub 9 ⟹ 5

def n : Nat := 2
def z : Int := -7
? (n - 3 + z : Int) ⟹ -8
? (Nat.succ (n - 3) + z) ⟹ -6
? z / n ⟹ -4
? z % n ⟹ 1
? -z ^ n ⟹ -49
? (-z) ^ n / -2 ⟹ -24
? (2 : Int) ^ (n - 3) ⟹ 1
? z + (if n < 3 then n - 3 else 0) ⟹ -7
? (if n < 3 then n - 3 else 0 : Int) ⟹ -1
? z + (let k := n - 3; k) ⟹ -7
? z + match n with | 0 => 1 | _ => n - 3 ⟹ -8
? (↑(n - 3) : Int) - ↑n ⟹ -2
? ((n - 3 : Nat) - 1 : Int) ⟹ -1
? (id (n - 3) : Int) ⟹ -1
? (max (n - 3) 0 - 1 : Int) ⟹ -1
? (Nat.add n 1 - 5 : Int) ⟹ -2
? ((n - 3) >>> 1 : Int) ⟹ 0
? ([n - 3] : List Int).sum ⟹ -1
? ((n - 3, 1) : Int × Int).1 ⟹ -1
? (some (n - 3) : Option Int).getD 0 ⟹ -1

def i : Fin 4 := 3
? i + 1 = 0 ⟹ true
? (i + 1 : Nat) ⟹ 4
? (i + 1).val ⟹ 0
? i < 5 ⟹ false
? i.val < 5 ⟹ true
? (i - 5 : Int) ⟹ -2
? (i * i : Fin 4).val + i ⟹ 4
? (-i).val ⟹ 1
? (7 : Fin 4).val ⟹ 3
? (i.succ + 1).val ⟹ 0
? (match i with | 3 => 1 | _ => 0) ⟹ 1
? (i / 2 * 2 == 2) ⟹ true

? 0x10 + 0b11 + 0o7 ⟹ 26
? 1_000 + 1 ⟹ 1001
? 'a'.toNat ⟹ 97
? "a\tb\\".length ⟹ 4
? "a -- b".length ⟹ 6
? "/- x".length + "-/".length ⟹ 6
? r"a\n".length ⟹ 3
? r#"a"b"#.length ⟹ 3
? '"'.toNat + '\''.toNat ⟹ 73
? "\u00e9\x41".length ⟹ 2
? s!"a{1 + 1}b".length ⟹ 3
? ("ab" < "b") ⟹ true
? 1 /- 2 /- 3 -/ -/ + 4 ⟹ 5
? (1, 2, 3).2.1 ⟹ 2
? 2 ^ 3 ^ 2 ⟹ 512
? 10 - 3 - 2 ⟹ 5
? 7 / 2 * 2 % 4 ⟹ 2
? 1 <<< 2 + 1 ⟹ 5
? 6 &&& 3 ||| 8 ^^^ 1 ⟹ 11

? ¬ 1 = 2 ∧ 2 = 3 ⟹ false
? True ∨ False ∧ False ⟹ true
? False → False ↔ False ⟹ false
? (!true == false) ⟹ true
? (true || false && false) ⟹ true
? (true ^^ true && false) ⟹ true
? (1 == 1 && 2 != 2 || true) ⟹ true
? ∀ i : Fin 2, i = 0 ∨ i = 1 → i < 1 ⟹ false
? ∃ i : Fin 2, i = 1 → False ⟹ true
? ∀ i < 3, ∃ j < i, j + 1 = i ⟹ false
? ¬ ∀ b : Bool, b ∨ b = false ⟹ false
? (if true then 1 else 2 + 10) ⟹ 1
? 5 * if false then 1 else 2 + 10 ⟹ 60
? 3 ∣ 6 + 1 ⟹ false
? 2 ∈ [1] ++ [2] ⟹ true
? (1 :: [2] ++ [3]).length ⟹ 3

local infixl:65 " +' " => fun a b : Nat => a * b
local infixr:65 " -' " => Nat.sub
local notation:max "⟦" a "⟧'" => a - 1
local prefix:max "√'" => Nat.pred
local postfix:max "⁺⁺" => Nat.succ
def n : Nat := 0
? 2 +' 3 + 4 ⟹ 10
? 2 + 3 +' 4 ⟹ 20
? 9 -' 4 -' 1 ⟹ 6
? (⟦n⟧' : Int) ⟹ -1
? (⟦n⟧' + 1 : Int) ⟹ 0
? √' 3 * 2 ⟹ 4
? Nat.pred 3⁺⁺ ⟹ 3
? (n -' 1 : Int) ⟹ 0

def k := 1
local notation "K" => k + 1
local notation "twice " a => (fun y => a * y) 2
def f (k : Nat) := K * k
def g (y : Nat) := twice y
namespace In
def k := 50
def h := K
end In
? K * 3 ⟹ 6
? f 10 ⟹ 20
? g 7 ⟹ 14
? In.h ⟹ 2
? twice 1 + 2 ⟹ 6

local infixl:65 (priority := high) " + " => Nat.mul
? 2 + 3 ⟹ 6
? (2 + 3) * 2 ⟹ 12

local macro_rules | `($a - $b) => `(Nat.add $a $b)
? 5 - 3 ⟹ 8

local macro "dbl! " e:term:max : term => `($e + $e)
local syntax "three" : term
local macro_rules | `(three) => `(3)
def n : Nat := 1
? dbl! 2 * 3 ⟹ 12
? (dbl! (n - 2) : Int) ⟹ -2
? (n - three : Int) ⟹ -2

namespace N
scoped notation "one'" => 2
scoped instance : Add Bool := ⟨or⟩
scoped instance (priority := high) : Mul Nat := ⟨Nat.add⟩
def inside := 3 * 4
end N
def N.later := 3 * 4
def outside := 3 * 4
open scoped N in
def opened := 3 * 4
? N.inside ⟹ 7
? N.later ⟹ 7
? outside ⟹ 12
? opened ⟹ 7
? open N in 3 * 4 ⟹ 12

@[reducible] def rev : LT Nat := ⟨fun a b => Nat.lt b a⟩
def bigger : Max Nat := ⟨Nat.min⟩
? @max Nat bigger 1 2 ⟹ 1
? (letI := bigger; max 1 2) ⟹ 1
? (let _ : Max Nat := ⟨Nat.add⟩; max 1 2) ⟹ 3
? (have : Add Nat := ⟨Nat.mul⟩; 3 + 4) ⟹ 12
? (haveI := bigger; max 1 2) ⟹ 1
? (have _i := bigger; max 1 2) ⟹ 1
? (match bigger with | _i => max 1 2) ⟹ 1
? bigger.max 1 2 ⟹ 1

def f [Add Nat] (a : Nat) := a + a
def g (inst : Inhabited Nat) : Nat := default
section
variable [OfNat Nat 3]
def h : Nat := 3
end
? @f ⟨Nat.mul⟩ 3 ⟹ 9
? f 3 ⟹ 6
? g ⟨4⟩ ⟹ 4
? @h ⟨9⟩ ⟹ 9

class Size (α : Type) where size : α → Nat
instance : Size Nat := ⟨fun _ => 1⟩
instance : Size Nat := ⟨fun _ => 2⟩
instance (priority := low) : Size Nat := ⟨fun _ => 3⟩
instance {α} [Size α] : Size (List α) := ⟨fun l => (l.map Size.size).sum⟩
instance : Size (List Bool) := ⟨fun _ => 9⟩
? Size.size (0 : Nat) ⟹ 2
? Size.size [(1 : Nat), 2] ⟹ 4
? Size.size [true] ⟹ 9

class Add (α : Type) where add : α → α → α
structure V where n : Nat
instance : _root_.Add V := ⟨fun a b => ⟨a.n + b.n⟩⟩
instance : Add V := ⟨fun a b => ⟨a.n * b.n⟩⟩
? (V.mk 3 + V.mk 4).n ⟹ 7
? (Add.add (V.mk 3) (V.mk 4)).n ⟹ 12

structure V (α : Type) where v : α
structure W where n : Nat
instance : Add W := ⟨fun a b => ⟨a.n * b.n⟩⟩
instance {α} [Add α] : Add (V α) := ⟨fun a b => ⟨a.v + b.v⟩⟩
instance : Add (V Int) := ⟨fun a b => ⟨a.v - b.v⟩⟩
? (V.mk (3 : Nat) + V.mk 4).v ⟹ 7
? (V.mk (3 : Int) + V.mk 4).v ⟹ -1
? (V.mk (W.mk 3) + V.mk (W.mk 4)).v.n ⟹ 12

structure M where n : Nat
instance : OfNat M n := ⟨⟨n + 1⟩⟩
instance : OfNat M 0 := ⟨⟨100⟩⟩
instance : Add M := ⟨fun a b => ⟨a.n + b.n⟩⟩
instance : Coe M Nat := ⟨fun a => a.n * 2⟩
def m : M := 3
? m.n ⟹ 4
? (0 : M).n ⟹ 100
? (m + 1 : Nat) ⟹ 9
? ((m + 1 : M) : Nat) ⟹ 12
? [m, m].sum.n ⟹ 108
? m = (8 : Nat) ⟹ true

structure F where n : Nat
  deriving DecidableEq
instance : BEq F := ⟨fun a b => a.n % 2 == b.n % 2⟩
inductive T | leaf (f : F) | node (l r : T) deriving BEq
structure G (α : Type) where a : α deriving BEq
structure H where f : List F deriving BEq
structure K where f : F deriving DecidableEq
? F.mk 1 == F.mk 3 ⟹ true
? F.mk 1 = F.mk 3 ⟹ false
? T.node (.leaf ⟨1⟩) (.leaf ⟨2⟩) == T.node (.leaf ⟨3⟩) (.leaf ⟨4⟩) ⟹ true
? G.mk (F.mk 1) == G.mk (F.mk 3) ⟹ true
? H.mk [⟨1⟩] == H.mk [⟨3⟩] ⟹ true
? K.mk ⟨1⟩ == K.mk ⟨3⟩ ⟹ false
? [F.mk 1].count ⟨3⟩ ⟹ 1
? [F.mk 1, F.mk 3].eraseDups.length ⟹ 1

structure F where n : Nat
section
local instance : BEq F := ⟨fun _ _ => true⟩
structure G where f : F deriving BEq
def same (a b : F) := a == b
end
def has {α} [BEq α] (a b : α) := a == b
? G.mk ⟨1⟩ == G.mk ⟨2⟩ ⟹ true
? same ⟨1⟩ ⟨2⟩ ⟹ true
? has (G.mk ⟨1⟩) (G.mk ⟨2⟩) ⟹ true

structure S where
  a : Nat := 5
  deriving Inhabited
inductive I | two (a b : Nat) | none deriving Inhabited
inductive O | lo | hi deriving Ord, Inhabited
? (default : S).a ⟹ 5
? (match (default : I) with | .none => 1 | _ => 2) ⟹ 2
? (([] : List S)[0]!).a ⟹ 5
? (compare O.lo O.hi == .lt) ⟹ true
? (default : Nat × Int).2 ⟹ 0
? (default : Fin 3).val ⟹ 0
? (default : Char).toNat ⟹ 65

def N := Nat
instance : Add N := ⟨Nat.mul⟩
instance : OfNat N n := ⟨n⟩
def a : N := 3
def n : Nat := 3
def raw (x : N) : Nat := x
def twice (x : N) := x + x
? raw (a + a) ⟹ 9
? raw ((n : N) + (n : N)) ⟹ 6
? raw (n + n) ⟹ 6
? raw (3 + 3) ⟹ 9
? raw (twice n) ⟹ 9
? raw (let k : N := n; k + k) ⟹ 9
? raw ((fun k : N => k + k) n) ⟹ 9
? raw ((if true then n else n : N) + (if true then n else n : N)) ⟹ 9
? raw ((let k := n; k : N) + (let k := n; k : N)) ⟹ 6
? raw (((fun k => k : Nat → N) 3) + ((fun k => k : Nat → N) 3)) ⟹ 6
? raw (([n] : List N).foldl (· + ·) a) ⟹ 9
? raw ((Nat.succ 2 : N) + (Nat.succ 2 : N)) ⟹ 6
? raw (match (n : N) with | k => k + k) ⟹ 6

abbrev L := List Nat
def L.length (_ : L) := 77
abbrev LL := List L
def l : L := [1]
def f (x : L) := x
def ls : LL := [[1]]
? l.length ⟹ 77
? (f [1]).length ⟹ 77
? l.reverse.length ⟹ 1
? (l ++ l).length ⟹ 77
? ([1] : L).length ⟹ 1
? (ls.map fun x => x.length).sum ⟹ 77
? ls.head!.length ⟹ 77
? ls[0]!.length ⟹ 77
? (match ls with | x :: _ => x.length | _ => 0) ⟹ 77
? (if true then l else [2]).length ⟹ 77
? (let (a, _) := (l, 1); a.length) ⟹ 77
? (match l with | x => x.length) ⟹ 77
? (match l with | _ :: t => t.length | _ => 0) ⟹ 0

def Nat'.sub (k : Int) (n : Nat) := k - n
structure P where x : Nat
def P.shift (d : Nat) (p : P) := p.x - d
def P.both (p q : P) := p.x - q.x
structure Q extends P where y : Nat
def Q.shift (_ : Nat) (_ : Q) := 0
def Function.twice (f : Nat → Nat) (n : Nat) := f (f n)
? (P.mk 5).shift 2 ⟹ 3
? (P.mk 5).both ⟨2⟩ ⟹ 3
? (P.mk 5).both (p := ⟨9⟩) ⟹ 4
? (Q.mk ⟨5⟩ 1).shift 2 ⟹ 0
? (Q.mk ⟨5⟩ 1).both ⟨1⟩ ⟹ 4
? [1, 2, 3].foldr (· - ·) 0 ⟹ 1
? (5 : Nat).sub 2 ⟹ 3

def a : Int := Id.run do
  let mut s : Int := 0
  for i in [0:4] do
    if i == 2 then continue
    s := s + (i - 1)
  return s
def b : Nat := Id.run do
  let mut s := 0
  for i in [1, 2, 3] do
    let s' := s
    if i > 2 then return s' + 100
    s := s + i
  s
def c : Nat := Id.run do
  let x := 1
  if true then
    let x := 2
    let _ := x
  return x
def d : Nat := Id.run do
  let mut (p, q) := (1, 2)
  (p, q) := (q, p + q)
  return p * 10 + q
? a ⟹ 1
? b ⟹ 103
? c ⟹ 1
? d ⟹ 23

def f (n : Nat) : Nat :=
  match n with
  | 0 => match n + 1 with
    | 0 => 1
    | _ => 2
  | _ => 3
def g (n : Nat) := let a := n
                     + 1
                   a * 2
def h : Nat → Nat → Nat
  | 0, _ | _, 0 => 0
  | a + 2, b@(_ + 1) => a + b
  | _, _ => 9
def k : Int → Nat | -1 => 1 | .ofNat n => n | .negSucc n => n + 10
def s : String → Nat | "a" => 1 | _ => 2
? f 1 ⟹ 3
? g 1 ⟹ 4
? h 3 2 ⟹ 3
? h 1 1 ⟹ 9
? k (-3) ⟹ 12
? s "a" ⟹ 1

@[match_pattern] def two : Nat := 2
@[match_pattern] def wrap (n : Nat) : Option Nat := some (n + 1)
namespace In
@[match_pattern] def nil' : List Nat := []
end In
def f : Nat → Nat | two => 0 | n => n
def g : Option Nat → Nat | wrap k => k | _ => 50
def h : List Nat → Nat | nil' => nil'.length + 1
open In in
def i : List Nat → Nat | nil' => 1 | _ => 2
def j := fun (two : Nat) => two + 1
def k (p : Nat × Nat) := let (two', b) := p; two' + b
? f 5 ⟹ 5
? f 2 ⟹ 0
? g (some 0) ⟹ 50
? g (some 4) ⟹ 3
? h [3] ⟹ 2
? i [3] ⟹ 2
? j 7 ⟹ 8
? k (1, 2) ⟹ 3

private def s := 1
protected def A.s := 2
def A.t := s
def A.B.s := 3
def A.B.t := s + A.s
nonrec def C.s := s + 10
def «a b» := 4
def a.«b.c» := 5
def a.b.c := 6
? A.t ⟹ 1
? A.B.t ⟹ 5
? C.s ⟹ 11
? «a b» + «s» ⟹ 5
? a.«b.c» * 10 + a.b.c ⟹ 56

def A.f (n : Nat) := n + 1
def B.f (b : Bool) := if b then 10 else 20
def B.g := 1
def A.g := 2
open A B
? f 1 ⟹ 2
? f true ⟹ 10
namespace A
? g ⟹ 2
end A
section
open A renaming g → h
? h ⟹ 2
end

def p := (3, 4)
def p.fst := 9
def q (p : Nat × Nat) := p.fst
def l := [1, 2]
def l.length.succ := 50
? p.fst ⟹ 9
? p.1 ⟹ 3
? (p).fst ⟹ 3
? q (1, 2) ⟹ 1
? l.length.succ ⟹ 50

def go (n : Nat) := n + 1000
def f (n : Nat) := go n where go (k : Nat) := k + n
def g (n : Nat) := go n
def h (n : Nat) : Nat := let rec go : Nat → Nat | 0 => n | k + 1 => go k + 2; go n
def fact : Nat → Nat | 0 => 1 | n + 1 => (n + 1) * fact n
def X.fact (n : Nat) : Nat := match n with | 0 => 2 | k + 1 => fact k
? f 1 ⟹ 2
? g 1 ⟹ 1001
? f.go 1 2 ⟹ 3
? h 3 ⟹ 9
? X.fact 3 ⟹ 2

@[irreducible] def a := 3
def fast (n : Nat) := n + 1
@[implemented_by fast] def slow (n : Nat) := n + 2
@[inline, simp] def c (n : Nat) := n * 2
@[reducible] def R := Nat
def r : R := 4
@[deprecated c (since := "x")] def d := 8
? a ⟹ 3
? slow 1 ⟹ 3
? c 2 ⟹ 4
? r - 5 + 1 ⟹ 1
? d ⟹ 8

structure U where n : Nat
@[default_instance 2000] local instance : OfNat Int n := ⟨Int.ofNat n⟩
? 2 - 3 ⟹ -1
? (let k := 2 - 3; k < 0) ⟹ true

local instance : Coe Bool Int := ⟨fun b => if b then -1 else 0⟩
local instance : CoeFun Nat (fun _ => Nat → Nat) := ⟨fun a b => a * b⟩
local instance : CoeSort Nat Prop := ⟨fun n => n = 1⟩
def n : Nat := 3
? (true + n : Int) ⟹ 2
? n 4 ⟹ 12
? (true : Int) ⟹ -1

local instance : GetElem (List Nat) Nat Nat (fun _ _ => True) := ⟨fun _ _ _ => 42⟩
local instance : Membership Nat (List Nat) := ⟨fun _ _ => False⟩
local instance : Append (List Nat) := ⟨fun a _ => a⟩
local instance : Neg Int := ⟨id⟩
local instance : HPow Nat Nat Nat := ⟨Nat.mul⟩
def l : List Nat := [1, 2]
? (l ++ l).length ⟹ 2
? (-3 : Int) ⟹ 3
? (3 : Nat) ^ (3 : Nat) ⟹ 9

local instance : Functor List := { map := fun _ _ => [] }
local instance : OrElse (Option Nat) := ⟨fun _ b => b ()⟩
local instance : EmptyCollection (List Nat) := ⟨[1]⟩
local instance : Ord Nat := ⟨fun _ _ => .eq⟩
local instance : ToString Nat := ⟨fun _ => "many"⟩
? ((· + 1) <$> [1, 2]).length ⟹ 0
? (∅ : List Nat).length ⟹ 1
? (compare 1 2 == .eq) ⟹ false
? (toString (1 : Nat)).length ⟹ 4

local instance : HSub Int Nat Int := ⟨fun a _ => a⟩
local instance : HMul Nat Int Int := ⟨fun _ b => b⟩
def n : Nat := 3
def z : Int := 5
? z - n ⟹ 2
? n * z ⟹ 15
? z * n ⟹ 15

local macro "def_seven " n:ident : command => `(def $n := 7)
def seven := 1
namespace In
def_seven seven
? seven ⟹ 7
end In
local macro "open_in" : command => `(open In)
? seven ⟹ 1

def s : { n : Nat // n > 0 } := ⟨1, by decide⟩
def o : Option Nat := (3 : Nat)
def b : Bool := 1 < 2
? (s - 2 : Int) ⟹ -1
? s.1 - 2 ⟹ 0
? (s + s : Nat) ⟹ 2
? o.getD 0 ⟹ 3
? b = (2 < 1) ⟹ false
? (b → False) ⟹ false
? ((3 : Nat) = o) ⟹ true

def f (n : Nat) : Nat := by exact n - 1
def g (n : Nat) : Int := by exact n - 1
def h (n : Nat) : Int := show Nat from n - 1
def i (n : Nat) : Int := (n - 1 :)
def j (n : Nat) (h : n ≠ 0) : Nat := match n, h with | 0, h => by contradiction | k + 1, _ => k
def k (n : Nat) : Nat := if h : n < 0 then by omega else n
? f 0 ⟹ 0
? g 0 ⟹ -1
? h 0 ⟹ 0
? i 0 ⟹ 0
? j 3 (by decide) ⟹ 2
? k 2 ⟹ 2

def f (n : Nat) := n
theorem a : ∀ k < 3, f k - 1 + 1 = k := sorry
theorem b (i : Fin 3) (n : Fin 5) : i.val - n.val + n.val ≥ (n : Int) := sorry
theorem c : ∀ k : Fin 3, (k : Int) - 1 < k - 1 + 1 := sorry
theorem d : let k := 1 - 2; (0 : Int) = k := sorry
theorem e : ∀ x ∈ [1 - 2], x = (-1 : Int) := sorry
theorem g : ∀ x : Fin 2, ∀ x : Bool, x = x ∧ ∃ x : Fin 1, x = 5 := sorry
? type_of% @a ⟹ false
? type_of% @b ⟹ false
? type_of% @c ⟹ true
? type_of% @d ⟹ false
? type_of% @e ⟹ true
? type_of% @g ⟹ true

def N := Nat
instance : LT N := ⟨fun a b => Nat.lt b a⟩
instance (a b : N) : Decidable (a < b) := Nat.decLt b a
def lo : N := (1 : Nat)
def hi : Nat := 2
def pair : N × N := (lo, hi)
structure S where v : N
? pair.2 < pair.1 ⟹ true
? ((hi, hi) : N × N).1 < lo ⟹ true
? (S.mk hi).v < lo ⟹ true
? ∀ x ∈ ([hi] : List N), x < lo ⟹ true
? ∀ x ∈ [hi, lo], x ≠ hi → x < hi ⟹ true
? (id hi : N) < lo ⟹ true
? (Function.const _ hi 0 : N) < lo ⟹ true

structure V where n : Nat
instance : Add V := ⟨fun a b => ⟨a.n + b.n⟩⟩
def early := (V.mk 2 + V.mk 3).n
instance : Mul V := ⟨fun a b => ⟨(a + b).n + 1⟩⟩
instance : Add V := ⟨fun a b => ⟨(a + b).n * 2⟩⟩
instance : LE V := ⟨fun a b => b.n ≤ a.n⟩
instance (a b : V) : Decidable (a ≤ b) := Nat.decLe b.n a.n
instance : Max V := maxOfLe
? early ⟹ 5
? (V.mk 2 + V.mk 3).n ⟹ 10
? (V.mk 2 * V.mk 3).n ⟹ 6
? V.mk 1 ≥ V.mk 2 ⟹ true
? (max (V.mk 1) (V.mk 2)).n ⟹ 1

structure V where n : Nat
def V.add (a b : V) : V := ⟨a.n * b.n⟩
instance addV : Add V := ⟨V.add⟩
instance sumV : Add V := ⟨fun a b => ⟨a.n + b.n⟩⟩
attribute [-instance] sumV
def x := (V.mk 2 + V.mk 3).n
instance : Sub V := ⟨fun a _ => a⟩
instance {α} : Sub α := ⟨fun _ b => b⟩
? x ⟹ 6
? (V.mk 2 - V.mk 3).n ⟹ 2

structure V where n : Nat
instance : Neg V := ⟨fun a => ⟨a.n + 1⟩⟩
instance : Coe V Int := ⟨fun a => a.n⟩
structure W where v : V
instance : Coe W V := ⟨fun w => ⟨w.v.n + 10⟩⟩
def v := V.mk 1
? (-v : Int) ⟹ -1
? ((-v : V) : Int) ⟹ 2
? (W.mk v : Int) ⟹ 11
? (v + v : Int) ⟹ 2

section
variable {α : Type} [inst : Inhabited α] (l : List α)
def first := l.headD default
variable (n : Nat) {m : Nat}
variable {n}
def both (_ : Fin n) (_ : Fin m) := n * 10 + m
variable (m) in
def expl (_ : Fin 2) := m
end
? first ([] : List Nat) ⟹ 0
? both (0 : Fin 2) (0 : Fin 3) ⟹ 23
? expl 4 1 ⟹ 4

def f (n : Nat) : Nat := n
  + 1
def g (n : Nat) : Int := f n
  -1
def h := [1,
2].length
def i :=
f
  2
  def j := 3 def k := 4
? f 1 ⟹ 2
? g 1 ⟹ 1
? h ⟹ 2
? i ⟹ 3
? j + k ⟹ 7

section
variable (u : Nat) (v : Nat := u + 2)
def f (x : Nat) := x * 2 + v
end
? f 2 3 1 ⟹ 5
? ((· - 4) (3 - [4].sum) : Int) ⟹ -5

def A.id (n : Nat) := n + 10
open A
def l := [1, 2]
? (id l).length ⟹ 2

def T := Nat
def p : Nat := 3
def raw (t : T) : Nat := t
instance : OfNat T n := ⟨Nat.succ n⟩
def T.succ (t : T) : Nat := raw t + 50
? raw ((p : T) + 2)
? (0 * (5 : Nat) : T).succ

class Half {α : Type} (a : α) where
  half : α
instance : Half (2 : Nat) := ⟨1⟩
instance : Half (4 : Nat) := ⟨2⟩
class Size (α : Type) where
  size : Nat
  rank : α → Nat
instance : Size Bool := ⟨2, fun b => if b then 1 else 0⟩
instance : Size Nat := ⟨0, fun n => n + 7⟩
class Scale (α : Type) (β : outParam Type) (n : Nat) where
  by_ : α → Nat
  unit : β
instance : Scale Nat Int 2 := ⟨(· * 2), -2⟩
instance : Scale Nat Int 3 := ⟨(· * 3), -3⟩
? Half.half (4 : Nat) ⟹ 2
? Size.size Bool ⟹ 2
? Size.size (α := Nat) ⟹ 0
? Size.rank true + Size.rank (3 : Nat) ⟹ 11
? Scale.by_ 3 (2 : Nat) ⟹ 6
? Scale.unit Nat 2 ⟹ -2

structure Small (x y : Nat) : Prop where
  first (x) : x < 3
  second {x} (k : Fin 2) : k + x < y
structure Mixed (x : Fin 4) : Prop where
  group (x k) : x + k ≠ (2 : Fin 4)
structure Box (n : Nat) where
  value (n) : Fin (n + 1)
instance : Decidable (Small x y) :=
  decidable_of_iff (x < 3 ∧ ∀ k : Fin 2, k + x < y) ⟨fun h => ⟨h.1, h.2⟩, fun h => ⟨h.1, h.2⟩⟩
instance : Decidable (Mixed x) :=
  decidable_of_iff (∀ x k : Fin 4, x + k ≠ 2) ⟨fun h => ⟨h⟩, fun h => h.1⟩
? decide (Small 2 4) ⟹ true
? decide (Small 2 3) ⟹ false
? decide (Mixed 0) ⟹ false
? (Box.value 3 ⟨2⟩).val ⟹ 2
? (⟨4⟩ : Box 2).value.val ⟹ 1
