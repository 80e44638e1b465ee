def sumTo (n : Nat) : Nat := Id.run do
  let mut s := 0
  for i in [0:n] do
    s := s + i
  return s

def fibLoop (n : Nat) : Nat := Id.run do
  let mut a := 0
  let mut b := 1
  for _ in List.range n do
    (a, b) := (b, a + b)
  a

def firstDivisor (n : Nat) : Option Nat := Id.run do
  for d in [2:n] do
    if n % d = 0 then return some d
  return none

def keepsItsType (n : Nat) : Int := Id.run do
  let mut z : Int := 0
  z := n - 5
  if n = 3 then return n - 4
  return z + (n - 7)

def collatz (n : Nat) : Nat := Id.run do
  let mut m := n
  let mut steps := 0
  while m > 1 do
    if m % 2 = 0 then
      m := m / 2
    else
      m := 3 * m + 1
    steps := steps + 1
  return steps

def jumps (n : Nat) : List Nat := Id.run <| do
  let mut out := []
  for i in [1:n + 4:2] do
    if i = 3 then continue
    for j in [i, 2, 0, 9] do
      if j = 0 then break
      out := j :: out
    if out.length > 6 then break
  pure out

def shadows (n : Nat) : Nat := Id.run do
  let k := 10
  let mut t := 0
  if n < 2 then
    let k := 1
    t := k
  else if n < 4 then
    let k := 2
    if n = 3 then return 77
    t := k
  else t := 3; t := t + 1
  return t + k

def danglingElse (n : Nat) : Nat := Id.run do
  let mut t := 0
  if n > 1 then
    if n > 3 then t := 1
  else
    t := 2
  unless n = 0 do t := t + 10
  return t

def cases (n : Nat) : Nat × Nat := Id.run do
  let mut (p, q) := (0, 1)
  for (i, j) in [(1, n), (2, 3)] do
    match j with
    | 0 | 1 => p := p + i
    | k + 2 =>
      let m ← pure (k * 2)
      q := q + m
  for i in [:n:3] do
    p := p + if i > 0 then 100 else 0
  return (p, q)
