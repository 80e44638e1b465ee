# A preproof spec. `preproof check` reads `type`, `value`, `parameters` and `constructors`;
# `text`, `variables`, `hypotheses` and `conclusion` repeat them for people.
format: 1
title: Every kind of term
declarations:
- name: Fixture.Point
  kind: type
  file: Format1.lean
  line: 3
  text: |-
    structure Point where
      x : ℕ
      y : ℤ
  context:
  - namespace Fixture
  type: Type
  constructors:
  - name: Fixture.Point.mk
    fields:
    - '(x : Nat)'
    - '(y : Int)'
  spans: 24-25 32-33
- name: Fixture.Tree
  kind: type
  file: Format1.lean
  line: 6
  text: |-
    inductive Tree (α : Type) where
      | leaf
      | node (left : Tree α) (value : α) (right : Tree α)
  context:
  - namespace Fixture
  type: '(Π (α : Type type) Type)'
  parameters:
  - '(α : Type type)'
  constructors:
  - name: Fixture.Tree.leaf
    fields: []
  - name: Fixture.Tree.node
    fields:
    - '(left : (Fixture.Tree $α))'
    - '(value : $α)'
    - '(right : (Fixture.Tree $α))'
  spans: 16-17 16-17 51-55 58-64 67-72 79-84 87-93
- name: Fixture.Tree.size
  kind: definition
  file: Format1.lean
  line: 9
  text: |-
    def Tree.size {α : Type} : Tree α → ℕ
      | .leaf => 0
      | .node l _ r => l.size + 1 + r.size
  context:
  - namespace Fixture
  uses:
  - Fixture.Tree
  type: '(Π (α : Type type implicit) (Π ("_" : (Fixture.Tree α)) Nat))'
  value: |-
    (λ (α : Type type implicit)
     (λ (a : (Fixture.Tree α))
      (match (a) Nat (() ((Fixture.Tree.leaf)) (0 : Nat))
        (((l : (Fixture.Tree α)) (r : (Fixture.Tree α))) ((Fixture.Tree.node l _ r))
          (Add.add Nat (Add.add Nat (Fixture.Tree.size α l) (1 : Nat)) (Fixture.Tree.size α r))))))
  spans: 15-16 27-33 27-33 15-16 42-91 27-33 51-52 . . . . 72-91 72-82 72-78 81-82 85-91
- name: Fixture.fib
  kind: definition
  file: Format1.lean
  line: 12
  text: |-
    def fib : ℕ → ℕ
      | 0 => 0
      | 1 => 1
      | n + 2 => fib (n + 1) + fib n
  context:
  - namespace Fixture
  type: '(Π ("_" : Nat) Nat)'
  value: |-
    (λ (a : Nat)
     (match (a) Nat (() ((= (0 : Nat))) (0 : Nat)) (() ((= (1 : Nat))) (1 : Nat))
       (((n : Nat)) ((+ n 2))
         (Add.add Nat (Fixture.fib (Add.add Nat n (1 : Nat))) (Fixture.fib n)))))
  spans: 10-11 20-70 20-21 25-26 31-32 36-37 . 51-70 51-62 56-61 60-61 65-70
- name: Fixture.fib_le
  kind: theorem
  status: proved
  file: Format1.lean
  line: 17
  prose: '**Growth** It has `prose`.'
  text: 'theorem fib_le (n : ℕ) (h : 1 ≤ n) : let m := fib n; m ≤ 2 ^ n'
  context:
  - namespace Fixture
  uses:
  - Fixture.fib
  variables:
  - 'n : ℕ'
  hypotheses:
  - 1 ≤ n
  conclusion: 'let m : ℕ := Fixture.fib n; m ≤ 2 ^ n'
  type: |-
    (∀ (n : Nat)
     (∀ (h : (LE.le Nat (1 : Nat) n) proof)
      (let (m : Nat) (Fixture.fib n) (LE.le Nat m (HPow.hPow Nat Nat (2 : Nat) n)))))
  spans: 16-17 24-25 28-33 28-29 37-62 46-51 53-62 57-62 57-58
- name: Fixture.halves
  kind: theorem
  status: ready
  file: Format1.lean
  line: 19
  text: 'theorem halves (n : ℕ) : ((n / 2 : ℕ) : ℚ) = 0.5 * n'
  context:
  - namespace Fixture
  budget: 20.0
  variables:
  - 'n : ℕ'
  hypotheses: []
  conclusion: '(↑(n / 2) : ℚ) = 1/2 * (↑n : ℚ)'
  type: |-
    (∀ (n : Nat)
     (Eq Rat (Coe.coe Nat Rat (Div.div Nat n (2 : Nat)))
       (Mul.mul Rat (1/2 : Rat) (Coe.coe Nat Rat n))))
  spans: 16-17 25-52 26-37 27-32 31-32 45-52 45-48 51-52
- name: Fixture.point
  kind: theorem
  status: ready
  file: Format1.lean
  line: 21
  text: 'theorem point (p : Point) : (p.x : ℤ) ≠ p.y'
  context:
  - namespace Fixture
  uses:
  - Fixture.Point
  known: true
  variables:
  - 'p : Fixture.Point'
  hypotheses: []
  conclusion: '(↑p.1 : ℤ) ≠ p.2'
  type: '(∀ (p : Fixture.Point) (Ne Int (Coe.coe Nat Int (proj 0 p)) (proj 1 p)))'
  spans: 15-16 28-43 29-32
- name: Fixture.trees
  kind: theorem
  status: ready
  file: Format1.lean
  line: 22
  text: 'theorem trees {α : Type} [DecidableEq α] (t : Tree α) : t.size < 3 * t.size + 1'
  context:
  - namespace Fixture
  uses:
  - Fixture.Tree
  - Fixture.Tree.size
  variables:
  - 'α : Type'
  - 't : Fixture.Tree α'
  hypotheses:
  - DecidableEq α
  conclusion: Fixture.Tree.size t < 3 * Fixture.Tree.size t + 1
  type: |-
    (∀ (α : Type type implicit)
     (∀ ("_" : (DecidableEq α) instance instance)
      (∀ (t : (Fixture.Tree α))
       (LT.lt Nat (Fixture.Tree.size α t)
         (Add.add Nat (Mul.mul Nat (3 : Nat) (Fixture.Tree.size α t)) (1 : Nat))))))
  spans: 15-16 25-40 26-39 42-43 46-52 56-79 56-62 65-79 65-75 65-66 69-75 78-79
- name: Fixture.text
  kind: theorem
  status: ready
  file: Format1.lean
  line: 23
  text: 'theorem text : "ab".length = [''a'', ''b''].length'
  context:
  - namespace Fixture
  variables: []
  hypotheses: []
  conclusion: String.length "ab" = ['a', 'b'].length
  type: |-
    (Eq Nat (String.length "ab")
      (List.length Char (List.cons Char (char "a") (List.cons Char (char "b") (List.nil Char)))))
  spans: 15-46 15-26 29-46 29-39 29-39 29-39
- name: Fixture.no_case
  kind: theorem
  status: ready
  file: Format1.lean
  line: 24
  text: 'theorem no_case (n : ℕ) (h : n * n % 4 = 2) : Function.Injective fun k : Fin n => k'
  context:
  - namespace Fixture
  uses:
  - Function.Injective
  variables:
  - 'n : ℕ'
  hypotheses:
  - n * n % 4 = 2
  conclusion: Function.Injective (fun k => k)
  type: |-
    (∀ (n : Nat)
     (∀ (h : (Eq Nat (Mod.mod Nat (Mul.mul Nat n n) (4 : Nat)) (2 : Nat)) proof)
      (Function.Injective (Fin n) (Fin n) (λ (k : (Fin n)) k))))
  spans: 17-18 25-26 29-42 29-38 29-34 37-38 41-42 46-83 73-78 73-78 69-70 73-78
- name: Fixture.unknown
  kind: theorem
  status: ready
  file: Format1.lean
  line: 25
  text: 'theorem unknown : Unheard.of 1 = 1'
  context:
  - namespace Fixture
  problem:
    kind: unsupported
    message: unknown constant `Unheard.of`
    line: 25
    column: 19
- name: Function.Injective
  kind: definition
  origin: library
  file: library/core/functions.lean
  line: 3
  text: |-
    def Function.Injective {α β : Type} (f : α → β) : Prop :=
      ∀ ⦃a₁ a₂ : α⦄, f a₁ = f a₂ → a₁ = a₂
  type: '(Π (α : Type type implicit) (Π (β : Type type implicit) (Π (f : (Π ("_" : α) β)) Prop)))'
  value: |-
    (λ (α : Type type implicit)
     (λ (β : Type type implicit)
      (λ (f : (Π ("_" : α) β))
       (∀ (a₁ : α data strict)
        (∀ (a₂ : α data strict) (∀ ("_" : (Eq β (f a₁) (f a₂)) proof) (Eq α a₁ a₂)))))))
  spans: 24-25 26-27 37-38 41-42 24-25 26-27 37-38 41-42 63-65 66-68 75-86 75-86 75-79 82-86 89-96
