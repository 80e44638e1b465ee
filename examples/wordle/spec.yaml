# A preproof spec. `preproof check` reads `type`, `value`, `parameters` and `constructors`;
# `text`, `variables`, `hypotheses` and `conclusion` repeat them for people.
format: 2
title: Permutation Wordle
declarations:
- name: permuteAlong
  kind: definition
  file: examples/wordle/blueprint.lean
  line: 22
  title: Shuffling some of the entries
  prose: |-
    Number the $k$ positions in $I$ from left to right. The entry of $g$ in the $j$-th of them moves
    to the $\sigma(j)$-th, and entries elsewhere stay.
  text: |-
    def permuteAlong {n k : ℕ} (I : Finset (Fin n)) (h : I.card = k) (σ : Equiv.Perm (Fin k))
        (g : Fin n → Fin n) : Fin n → Fin n :=
      let position := I.orderIsoOfFin h
      fun i =>
        if chosen : i ∈ I then
          let source : Fin k := σ⁻¹ (position.symm ⟨i, chosen⟩)
          g (position source).val
        else g i
  context:
  - import Mathlib
  type: |-
    (Π (n : Nat data implicit)
     (Π (k : Nat data implicit)
      (Π (I : (Finset (Fin n)))
       (Π (h : (Eq Nat (Finset.card (Fin n) I) k) proof)
        (Π (σ : (Equiv (Fin k) (Fin k)))
         (Π (g : (Π ("_" : (Fin n)) (Fin n))) (Π ("_" : (Fin n)) (Fin n))))))))
  value: |-
    (λ (n : Nat data implicit)
     (λ (k : Nat data implicit)
      (λ (I : (Finset (Fin n)))
       (λ (h : (Eq Nat (Finset.card (Fin n) I) k) proof)
        (λ (σ : (Equiv (Fin k) (Fin k)))
         (λ (g : (Π ("_" : (Fin n)) (Fin n)))
          (let
            (position :
              (OrderIso (Fin k)
                (Subtype (Fin n) (λ (x : (Fin n)) (Membership.mem (Fin n) (Finset (Fin n)) I x)))))
            (Finset.orderIsoOfFin (Fin n) I k _)
            (λ (i : (Fin n))
             (ite (Fin n) (Membership.mem (Fin n) (Finset (Fin n)) I i)
               (let (source : (Fin k))
                 (Coe.coe (Equiv (Fin k) (Fin k)) (Π ("_" : (Fin k)) (Fin k))
                   (Inv.inv (Equiv (Fin k) (Fin k)) σ)
                   (Coe.coe
                     (OrderIso
                       (Subtype (Fin n)
                         (λ (x : (Fin n)) (Membership.mem (Fin n) (Finset (Fin n)) I x)))
                       (Fin k))
                     (Π
                      ("_" :
                        (Subtype (Fin n)
                          (λ (x : (Fin n)) (Membership.mem (Fin n) (Finset (Fin n)) I x))))
                      (Fin k))
                     (OrderIso.symm (Fin k)
                       (Subtype (Fin n)
                         (λ (x : (Fin n)) (Membership.mem (Fin n) (Finset (Fin n)) I x)))
                       position)
                     (Subtype.mk (Fin n)
                       (λ (x : (Fin n)) (Membership.mem (Fin n) (Finset (Fin n)) I x)) i _)))
                 (g
                   (Subtype.val (Fin n)
                     (λ (x : (Fin n)) (Membership.mem (Fin n) (Finset (Fin n)) I x))
                     (Coe.coe
                       (OrderIso (Fin k)
                         (Subtype (Fin n)
                           (λ (x : (Fin n)) (Membership.mem (Fin n) (Finset (Fin n)) I x))))
                       (Π ("_" : (Fin k))
                        (Subtype (Fin n)
                          (λ (x : (Fin n)) (Membership.mem (Fin n) (Finset (Fin n)) I x))))
                       position source))))
               (g i))))))))))
  spans: 18-19 20-21 28-29 32-46 40-45 49-50 53-63 53-59 40-45 66-67 70-88 82-87 82-87 95-96 99-104 99-104
    107-112 116-121 116-121 124-129 18-19 20-21 28-29 32-46 40-45 49-50 53-63 53-59 40-45 66-67 70-88
    82-87 82-87 95-96 99-104 99-104 107-112 135-309 . . . 40-45 . 40-45 . 40-45 . 40-45 151-168 40-45
    175-176 116-121 184-309 124-129 196-201 40-45 32-46 40-45 213-296 226-231 235-266 . 82-87 82-87 .
    82-87 82-87 235-238 70-88 82-87 82-87 240-265 . . 40-45 . 40-45 . 40-45 . 40-45 . . . 40-45 . 40-45
    . 40-45 . 40-45 . 240-265 . . 40-45 . 40-45 . 40-45 . 40-45 254-265 40-45 . 40-45 . 40-45 . 40-45
    273-296 275-296 40-45 . 40-45 . 40-45 . 40-45 276-291 . . . 40-45 . 40-45 . 40-45 . 40-45 . . . 40-45
    . 40-45 . 40-45 . 40-45 306-309
- name: permWordleNextGuess
  kind: definition
  file: examples/wordle/blueprint.lean
  line: 34
  title: The next guess
  prose: The strategy shuffles the entries of the guess $g$ that differ from the secret $\pi$.
  text: |-
    def permWordleNextGuess {n : ℕ} (S : (m : ℕ) → Equiv.Perm (Fin m)) (π : Equiv.Perm (Fin n))
        (g : Fin n → Fin n) : Fin n → Fin n :=
      let wrong : Finset (Fin n) := Finset.univ.filter fun i => π i ≠ g i
      permuteAlong wrong rfl (S wrong.card) g
  context:
  - import Mathlib
  uses:
  - permuteAlong
  type: |-
    (Π (n : Nat data implicit)
     (Π (S : (Π (m : Nat) (Equiv (Fin m) (Fin m))))
      (Π (π : (Equiv (Fin n) (Fin n)))
       (Π (g : (Π ("_" : (Fin n)) (Fin n))) (Π ("_" : (Fin n)) (Fin n))))))
  value: |-
    (λ (n : Nat data implicit)
     (λ (S : (Π (m : Nat) (Equiv (Fin m) (Fin m))))
      (λ (π : (Equiv (Fin n) (Fin n)))
       (λ (g : (Π ("_" : (Fin n)) (Fin n)))
        (let (wrong : (Finset (Fin n)))
          (Finset.filter (Fin n)
            (λ (i : (Fin n))
             (Ne (Fin n) (Coe.coe (Equiv (Fin n) (Fin n)) (Π ("_" : (Fin n)) (Fin n)) π i) (g i)))
            (Finset.univ (Fin n)))
          (permuteAlong n (Finset.card (Fin n) wrong) wrong _ (S (Finset.card (Fin n) wrong)) g))))))
  spans: 25-26 33-34 38-39 47-65 59-64 59-64 68-69 72-90 84-89 84-89 97-98 101-106 101-106 109-114 118-123
    118-123 126-131 25-26 33-34 38-39 47-65 59-64 59-64 68-69 72-90 84-89 84-89 97-98 101-106 101-106
    109-114 137-246 149-163 157-162 167-204 157-162 190-191 157-162 195-204 84-89 195-198 . 84-89 84-89
    . 84-89 84-89 201-204 167-204 157-162 207-246 . . 231-243 233-243 157-162
- name: permWordleGuess
  kind: definition
  file: examples/wordle/blueprint.lean
  line: 42
  title: The guess after some rounds
  prose: After no rounds it is the opening guess, so the $r$-th guess is the one after $r - 1$ rounds.
  text: |-
    def permWordleGuess {n : ℕ} (S : (m : ℕ) → Equiv.Perm (Fin m)) (π : Equiv.Perm (Fin n))
        (rounds : ℕ) : Fin n → Fin n :=
      match rounds with
      | 0 => fun i => i
      | played + 1 => permWordleNextGuess S π (permWordleGuess S π played)
  context:
  - import Mathlib
  uses:
  - permWordleNextGuess
  type: |-
    (Π (n : Nat data implicit)
     (Π (S : (Π (m : Nat) (Equiv (Fin m) (Fin m))))
      (Π (π : (Equiv (Fin n) (Fin n))) (Π (rounds : Nat) (Π ("_" : (Fin n)) (Fin n))))))
  value: |-
    (λ (n : Nat data implicit)
     (λ (S : (Π (m : Nat) (Equiv (Fin m) (Fin m))))
      (λ (π : (Equiv (Fin n) (Fin n)))
       (λ (rounds : Nat)
        (match (rounds) (Π ("_" : (Fin n)) (Fin n)) (() ((= (0 : Nat))) (λ (i : (Fin n)) i))
          (((played : Nat)) ((+ played 1))
            (permWordleNextGuess n S π (permWordleGuess n S π played))))))))
  spans: 21-22 29-30 34-35 43-61 55-60 55-60 64-65 68-86 80-85 80-85 93-99 107-112 107-112 115-120 21-22
    29-30 34-35 43-61 55-60 55-60 64-65 68-86 80-85 80-85 93-99 107-112 107-112 115-120 148-149 157-158
    107-112 . 182-234 207-233
- name: PermWordleSolvedIn
  kind: definition
  file: examples/wordle/blueprint.lean
  line: 51
  title: The length of a game
  prose: The $r$-th guess is right everywhere, and each earlier one is wrong somewhere.
  text: |-
    def PermWordleSolvedIn {n : ℕ} (S : (m : ℕ) → Equiv.Perm (Fin m)) (π : Equiv.Perm (Fin n))
        (r : ℕ) : Prop :=
      match r with
      | 0 => False
      | last + 1 =>
        (∀ i, permWordleGuess S π last i = π i) ∧
          ∀ earlier < last, ∃ i, permWordleGuess S π earlier i ≠ π i
  context:
  - import Mathlib
  uses:
  - permWordleGuess
  type: |-
    (Π (n : Nat data implicit)
     (Π (S : (Π (m : Nat) (Equiv (Fin m) (Fin m))))
      (Π (π : (Equiv (Fin n) (Fin n))) (Π (r : Nat) Prop))))
  value: |-
    (λ (n : Nat data implicit)
     (λ (S : (Π (m : Nat) (Equiv (Fin m) (Fin m))))
      (λ (π : (Equiv (Fin n) (Fin n)))
       (λ (r : Nat)
        (match (r) Prop (() ((= (0 : Nat))) False)
          (((last : Nat)) ((+ last 1))
            (And
              (∀ (i : (Fin n))
               (Eq (Fin n) (permWordleGuess n S π last i)
                 (Coe.coe (Equiv (Fin n) (Fin n)) (Π ("_" : (Fin n)) (Fin n)) π i)))
              (∀ (earlier : Nat)
               (∀ ("_" : (LT.lt Nat earlier last) proof)
                (Exists (Fin n)
                  (λ (i : (Fin n))
                   (Ne (Fin n) (permWordleGuess n S π earlier i)
                     (Coe.coe (Equiv (Fin n) (Fin n)) (Π ("_" : (Fin n)) (Fin n)) π i)))))))))))))
  spans: 24-25 32-33 37-38 46-64 58-63 58-63 67-68 71-89 83-88 83-88 96-97 24-25 32-33 37-38 46-64 58-63
    58-63 67-68 71-89 83-88 83-88 96-97 132-133 . 163-269 166-167 . 169-201 . 169-195 198-201 . 83-88
    83-88 . 83-88 83-88 213-220 213-220 213-220 229-269 . 231-232 . 234-269 . 234-263 266-269 . 83-88
    83-88 . 83-88 83-88
- name: PermWordleFirstCorrectAt
  kind: definition
  file: examples/wordle/blueprint.lean
  line: 62
  title: The first hit
  prose: The $r$-th guess is right somewhere, and no earlier one is.
  text: |-
    def PermWordleFirstCorrectAt {n : ℕ} (S : (m : ℕ) → Equiv.Perm (Fin m))
        (π : Equiv.Perm (Fin n)) (r : ℕ) : Prop :=
      match r with
      | 0 => False
      | last + 1 =>
        (∃ i, permWordleGuess S π last i = π i) ∧
          ∀ earlier < last, ¬ ∃ i, permWordleGuess S π earlier i = π i
  context:
  - import Mathlib
  uses:
  - permWordleGuess
  type: |-
    (Π (n : Nat data implicit)
     (Π (S : (Π (m : Nat) (Equiv (Fin m) (Fin m))))
      (Π (π : (Equiv (Fin n) (Fin n))) (Π (r : Nat) Prop))))
  value: |-
    (λ (n : Nat data implicit)
     (λ (S : (Π (m : Nat) (Equiv (Fin m) (Fin m))))
      (λ (π : (Equiv (Fin n) (Fin n)))
       (λ (r : Nat)
        (match (r) Prop (() ((= (0 : Nat))) False)
          (((last : Nat)) ((+ last 1))
            (And
              (Exists (Fin n)
                (λ (i : (Fin n))
                 (Eq (Fin n) (permWordleGuess n S π last i)
                   (Coe.coe (Equiv (Fin n) (Fin n)) (Π ("_" : (Fin n)) (Fin n)) π i))))
              (∀ (earlier : Nat)
               (∀ ("_" : (LT.lt Nat earlier last) proof)
                (Not
                  (Exists (Fin n)
                    (λ (i : (Fin n))
                     (Eq (Fin n) (permWordleGuess n S π earlier i)
                       (Coe.coe (Equiv (Fin n) (Fin n)) (Π ("_" : (Fin n)) (Fin n)) π i))))))))))))))
  spans: 30-31 38-39 43-44 52-70 64-69 64-69 77-78 81-99 93-98 93-98 102-103 30-31 38-39 43-44 52-70 64-69
    64-69 77-78 81-99 93-98 93-98 102-103 138-139 . 169-277 170-207 . 172-173 . 175-207 . 175-201 204-207
    . 93-98 93-98 . 93-98 93-98 219-226 219-226 219-226 235-277 237-277 . 239-240 . 242-277 . 242-271
    274-277 . 93-98 93-98 . 93-98 93-98
- name: permWordleCoeff
  kind: definition
  file: examples/wordle/blueprint.lean
  line: 73
  title: How many games have a given length
  prose: The number of secrets on $n$ positions that take $r$ guesses.
  text: |-
    noncomputable def permWordleCoeff (S : (m : ℕ) → Equiv.Perm (Fin m)) (n r : ℕ) : ℕ :=
      Nat.card {secret : Equiv.Perm (Fin n) // PermWordleSolvedIn S secret r}
  context:
  - import Mathlib
  uses:
  - PermWordleSolvedIn
  type: '(Π (S : (Π (m : Nat) (Equiv (Fin m) (Fin m)))) (Π (n : Nat) (Π (r : Nat) Nat)))'
  value: |-
    (λ (S : (Π (m : Nat) (Equiv (Fin m) (Fin m))))
     (λ (n : Nat)
      (λ (r : Nat)
       (Nat.card
         (Subtype (Equiv (Fin n) (Fin n))
           (λ (secret : (Equiv (Fin n) (Fin n))) (PermWordleSolvedIn n S secret r)))))))
  spans: 35-36 40-41 49-67 61-66 61-66 70-71 72-73 35-36 40-41 49-67 61-66 61-66 70-71 72-73 88-159 97-159
    107-125 119-124 119-124 98-104 107-125 119-124 119-124 129-158
- name: threeGuessGames
  kind: definition
  file: examples/wordle/blueprint.lean
  line: 80
  title: Three-guess games by their first hit
  prose: |-
    The number of secrets on $n$ positions that take three guesses, with the first hit at guess
    `hit`.
  text: |-
    noncomputable def threeGuessGames (S : (m : ℕ) → Equiv.Perm (Fin m)) (n hit : ℕ) : ℕ :=
      Nat.card {secret : Equiv.Perm (Fin n) //
        PermWordleSolvedIn S secret 3 ∧ PermWordleFirstCorrectAt S secret hit}
  context:
  - import Mathlib
  uses:
  - PermWordleSolvedIn
  - PermWordleFirstCorrectAt
  type: '(Π (S : (Π (m : Nat) (Equiv (Fin m) (Fin m)))) (Π (n : Nat) (Π (hit : Nat) Nat)))'
  value: |-
    (λ (S : (Π (m : Nat) (Equiv (Fin m) (Fin m))))
     (λ (n : Nat)
      (λ (hit : Nat)
       (Nat.card
         (Subtype (Equiv (Fin n) (Fin n))
           (λ (secret : (Equiv (Fin n) (Fin n)))
            (And (PermWordleSolvedIn n S secret (3 : Nat))
              (PermWordleFirstCorrectAt n S secret hit))))))))
  spans: 35-36 40-41 49-67 61-66 61-66 70-71 72-75 35-36 40-41 49-67 61-66 61-66 70-71 72-75 90-205 99-205
    109-127 121-126 121-126 100-106 109-127 121-126 121-126 135-204 135-164 163-164 167-204
- name: derangedSecrets
  kind: definition
  file: examples/wordle/blueprint.lean
  line: 87
  title: Secrets that the opening guess misses everywhere
  prose: These are the derangements.
  text: |-
    def derangedSecrets (n : ℕ) : Finset (Equiv.Perm (Fin n)) :=
      Finset.univ.filter fun secret => ∀ i, secret i ≠ i
  context:
  - import Mathlib
  type: '(Π (n : Nat) (Finset (Equiv (Fin n) (Fin n))))'
  value: |-
    (λ (n : Nat)
     (Finset.filter (Equiv (Fin n) (Fin n))
       (λ (secret : (Equiv (Fin n) (Fin n)))
        (∀ (i : (Fin n))
         (Ne (Fin n) (Coe.coe (Equiv (Fin n) (Fin n)) (Π ("_" : (Fin n)) (Fin n)) secret i) i)))
       (Finset.univ (Equiv (Fin n) (Fin n)))))
  spans: 21-22 30-57 38-56 50-55 50-55 21-22 63-113 38-56 50-55 50-55 86-92 38-56 50-55 50-55 98-99 50-55
    101-113 50-55 101-109 . 50-55 50-55 . 50-55 50-55 63-113 38-56 50-55 50-55
- name: cyclicShiftStrategy
  kind: definition
  file: examples/wordle/blueprint.lean
  line: 95
  title: Shift right
  prose: Each wrong entry moves to the next wrong position, and the last goes round to the first.
  text: |-
    def cyclicShiftStrategy (m : ℕ) : Equiv.Perm (Fin m) :=
      finRotate m
  context:
  - import Mathlib
  type: '(Π (m : Nat) (Equiv (Fin m) (Fin m)))'
  value: '(λ (m : Nat) (finRotate m))'
  spans: 25-26 34-52 46-51 46-51 25-26 58-69
- name: cyclicShiftLeftStrategy
  kind: definition
  file: examples/wordle/blueprint.lean
  line: 101
  title: Shift left, then right
  prose: The entries move left while all $n$ are wrong. From the first hit on, they move right.
  text: |-
    def cyclicShiftLeftStrategy (n m : ℕ) : Equiv.Perm (Fin m) :=
      if m ≠ n then cyclicShiftStrategy m else (cyclicShiftStrategy m)⁻¹
  context:
  - import Mathlib
  uses:
  - cyclicShiftStrategy
  type: '(Π (n : Nat) (Π (m : Nat) (Equiv (Fin m) (Fin m))))'
  value: |-
    (λ (n : Nat)
     (λ (m : Nat)
      (ite (Equiv (Fin m) (Fin m)) (Ne Nat m n) (cyclicShiftStrategy m)
        (Inv.inv (Equiv (Fin m) (Fin m)) (cyclicShiftStrategy m)))))
  spans: 29-30 31-32 40-58 52-57 52-57 29-30 31-32 64-130 40-58 52-57 52-57 67-72 78-99 105-130 40-58
    52-57 52-57 106-127
- name: IsInductivePermWordleStrategy
  kind: definition
  file: examples/wordle/blueprint.lean
  line: 107
  title: Inductive strategies
  prose: They shift right once there is a hit. Until then they take all $n$ entries round one cycle.
  text: |-
    def IsInductivePermWordleStrategy (n : ℕ) (S : (m : ℕ) → Equiv.Perm (Fin m)) : Prop :=
      (∀ m < n, S m = cyclicShiftStrategy m) ∧ (∀ i, S n i ≠ i) ∧ (S n).IsCycle
  context:
  - import Mathlib
  uses:
  - cyclicShiftStrategy
  type: '(Π (n : Nat) (Π (S : (Π (m : Nat) (Equiv (Fin m) (Fin m)))) Prop))'
  value: |-
    (λ (n : Nat)
     (λ (S : (Π (m : Nat) (Equiv (Fin m) (Fin m))))
      (And
        (∀ (m : Nat)
         (∀ ("_" : (LT.lt Nat m n) proof)
          (Eq (Equiv (Fin m) (Fin m)) (S m) (cyclicShiftStrategy m))))
        (And
          (∀ (i : (Fin n))
           (Ne (Fin n) (Coe.coe (Equiv (Fin n) (Fin n)) (Π ("_" : (Fin n)) (Fin n)) (S n) i) i))
          (Equiv.Perm.IsCycle (Fin n) (S n))))))
  spans: 35-36 43-44 48-49 57-75 69-74 69-74 35-36 43-44 48-49 57-75 69-74 69-74 89-162 92-93 92-93 92-93
    99-126 57-75 69-74 69-74 99-102 105-126 130-162 133-134 69-74 136-145 69-74 136-141 . 69-74 69-74
    . 69-74 69-74 136-141 149-162 69-74 150-153
- name: lucasNumber
  kind: definition
  file: examples/wordle/blueprint.lean
  line: 113
  title: The Lucas numbers
  prose: They start $2, 1, 3, 4, 7$, each the sum of the two before it.
  text: |-
    def lucasNumber : ℕ → ℕ
      | 0 => 2
      | 1 => 1
      | n + 2 => lucasNumber n + lucasNumber (n + 1)
  context:
  - import Mathlib
  type: '(Π ("_" : Nat) Nat)'
  value: |-
    (λ (a : Nat)
     (match (a) Nat (() ((= (0 : Nat))) (2 : Nat)) (() ((= (1 : Nat))) (1 : Nat))
       (((n : Nat)) ((+ n 2))
         (Add.add Nat (lucasNumber n) (lucasNumber (Add.add Nat n (1 : Nat)))))))
  spans: 18-19 28-94 28-29 33-34 39-40 44-45 . 59-94 59-72 75-94 88-93 92-93
- name: avg_card_correct_second_guess_derangements
  kind: theorem
  status: ready
  file: examples/wordle/blueprint.lean
  line: 126
  title: What the second guess finds
  prose: |-
    Let $n \ge 2$. Suppose that the opening guess misses everywhere, and that the strategy then moves
    every entry. On average the second guess has $n/(n-1)$ positions right, whatever the strategy.

    Hiveley, Proposition 4.
  text: |-
    theorem avg_card_correct_second_guess_derangements (n : ℕ) (hn : 2 ≤ n)
        (S : (m : ℕ) → Equiv.Perm (Fin m)) (hS : ∀ k, S n k ≠ k) :
        (∑ secret ∈ derangedSecrets n,
            ((Finset.univ.filter fun i => permWordleGuess S secret 1 i = secret i).card : ℚ)) /
          ((derangedSecrets n).card : ℚ) = (n : ℚ) / ((n : ℚ) - 1)
  context:
  - import Mathlib
  uses:
  - derangedSecrets
  - permWordleGuess
  variables:
  - 'n : ℕ'
  - 'S : (m : ℕ) → Equiv.Perm (Fin m)'
  hypotheses:
  - 2 ≤ n
  - '∀ k : Fin n, (S n) k ≠ k'
  conclusion: '(∑ secret ∈ derangedSecrets n, (↑(Finset.filter (fun i => permWordleGuess n S secret 1
    i = secret i) (Finset.univ (Fin n))).card : ℚ)) / (↑(derangedSecrets n).card : ℚ) = (↑n : ℚ) / ((↑n
    : ℚ) - 1)'
  type: |-
    (∀ (n : Nat)
     (∀ (hn : (LE.le Nat (2 : Nat) n) proof)
      (∀ (S : (Π (m : Nat) (Equiv (Fin m) (Fin m))))
       (∀
        (hS :
          (∀ (k : (Fin n))
           (Ne (Fin n) (Coe.coe (Equiv (Fin n) (Fin n)) (Π ("_" : (Fin n)) (Fin n)) (S n) k) k))
          proof)
        (Eq Rat
          (Div.div Rat
            (Finset.sum (Equiv (Fin n) (Fin n)) Rat (derangedSecrets n)
              (λ (secret : (Equiv (Fin n) (Fin n)))
               (Coe.coe Nat Rat
                 (Finset.card (Fin n)
                   (Finset.filter (Fin n)
                     (λ (i : (Fin n))
                      (Eq (Fin n) (permWordleGuess n S secret (1 : Nat) i)
                        (Coe.coe (Equiv (Fin n) (Fin n)) (Π ("_" : (Fin n)) (Fin n)) secret i)))
                     (Finset.univ (Fin n)))))))
            (Coe.coe Nat Rat (Finset.card (Equiv (Fin n) (Fin n)) (derangedSecrets n))))
          (Div.div Rat (Coe.coe Nat Rat n) (Sub.sub Rat (Coe.coe Nat Rat n) (1 : Rat))))))))
  spans: 52-53 60-62 65-70 65-66 77-78 82-83 91-109 103-108 103-108 112-114 119-120 103-108 122-131 103-108
    122-127 . 103-108 103-108 . 103-108 103-108 122-127 139-324 139-298 140-258 . . . 151-168 142-148
    . . . 179-253 179-253 . 180-247 . 203-204 . 208-247 . 208-236 233-234 239-247 . . . . . . 180-247
    . 269-293 269-293 . . . 270-287 301-324 302-303 312-323 313-314 322-323
- name: permWordleCoeff_one_and_two
  kind: theorem
  status: ready
  file: examples/wordle/blueprint.lean
  line: 139
  title: Games of one guess and of two
  prose: |-
    A strategy that always moves every wrong entry finds one secret at once, and $2^n - n - 1$ with its
    second guess.

    Hiveley, Theorem 5.
  text: |-
    theorem permWordleCoeff_one_and_two (n : ℕ) (S : (m : ℕ) → Equiv.Perm (Fin m))
        (hS : ∀ m, 2 ≤ m → m ≤ n → ∀ k : Fin m, S m k ≠ k) :
        permWordleCoeff S n 1 = 1 ∧ permWordleCoeff S n 2 = 2 ^ n - (n + 1)
  context:
  - import Mathlib
  uses:
  - permWordleCoeff
  variables:
  - 'n : ℕ'
  - 'S : (m : ℕ) → Equiv.Perm (Fin m)'
  hypotheses:
  - '∀ m : ℕ, 2 ≤ m → m ≤ n → (∀ k : Fin m, (S m) k ≠ k)'
  conclusion: permWordleCoeff S n 1 = 1 ∧ permWordleCoeff S n 2 = 2 ^ n - (n + 1)
  type: |-
    (∀ (n : Nat)
     (∀ (S : (Π (m : Nat) (Equiv (Fin m) (Fin m))))
      (∀
       (hS :
         (∀ (m : Nat)
          (∀ ("_" : (LE.le Nat (2 : Nat) m) proof)
           (∀ ("_" : (LE.le Nat m n) proof)
            (∀ (k : (Fin m))
             (Ne (Fin m) (Coe.coe (Equiv (Fin m) (Fin m)) (Π ("_" : (Fin m)) (Fin m)) (S m) k) k)))))
         proof)
       (And (Eq Nat (permWordleCoeff S n (1 : Nat)) (1 : Nat))
         (Eq Nat (permWordleCoeff S n (2 : Nat))
           (Sub.sub Nat (HPow.hPow Nat Nat (2 : Nat) n) (Add.add Nat n (1 : Nat))))))))
  spans: 37-38 45-46 50-51 59-77 71-76 71-76 84-86 91-92 94-99 94-99 94-95 102-107 102-107 112-113 116-121
    123-132 71-76 123-128 . 71-76 71-76 . 71-76 71-76 123-128 140-207 140-165 140-161 160-161 164-165
    168-207 168-189 188-189 192-207 192-197 192-193 201-206 205-206
- name: permWordleCoeff_three_lt_cyclicShift
  kind: theorem
  status: ready
  file: examples/wordle/blueprint.lean
  line: 151
  title: Shifting right is best
  prose: |-
    For $n \ge 4$, every other inductive strategy has fewer three-guess games.

    Hiveley, Theorem 7.
  text: |-
    theorem permWordleCoeff_three_lt_cyclicShift (n : ℕ) (hn : 4 ≤ n)
        (S : (m : ℕ) → Equiv.Perm (Fin m)) (hS : IsInductivePermWordleStrategy n S)
        (hne : S n ≠ cyclicShiftStrategy n) :
        permWordleCoeff S n 3 < permWordleCoeff cyclicShiftStrategy n 3
  context:
  - import Mathlib
  uses:
  - IsInductivePermWordleStrategy
  - cyclicShiftStrategy
  - permWordleCoeff
  variables:
  - 'n : ℕ'
  - 'S : (m : ℕ) → Equiv.Perm (Fin m)'
  hypotheses:
  - 4 ≤ n
  - IsInductivePermWordleStrategy n S
  - S n ≠ cyclicShiftStrategy n
  conclusion: permWordleCoeff S n 3 < permWordleCoeff cyclicShiftStrategy n 3
  type: |-
    (∀ (n : Nat)
     (∀ (hn : (LE.le Nat (4 : Nat) n) proof)
      (∀ (S : (Π (m : Nat) (Equiv (Fin m) (Fin m))))
       (∀ (hS : (IsInductivePermWordleStrategy n S) proof)
        (∀ (hne : (Ne (Equiv (Fin n) (Fin n)) (S n) (cyclicShiftStrategy n)) proof)
         (LT.lt Nat (permWordleCoeff S n (3 : Nat))
           (permWordleCoeff cyclicShiftStrategy n (3 : Nat))))))))
  spans: 46-47 54-56 59-64 59-60 71-72 76-77 85-103 97-102 97-102 106-108 111-144 151-154 157-184 85-103
    97-102 97-102 157-160 163-184 192-255 192-213 212-213 216-255 254-255
- name: card_derangements_solvedIn_three_cyclicShift
  kind: theorem
  status: ready
  file: examples/wordle/blueprint.lean
  line: 162
  title: Shifting right after a complete miss
  prose: |-
    For $n \ge 3$, shifting right takes three guesses for $2^n - 2n - 1$ of the derangements.

    Hiveley, Lemma 9.
  text: |-
    theorem card_derangements_solvedIn_three_cyclicShift (n : ℕ) (hn : 3 ≤ n) :
        Nat.card {secret : Equiv.Perm (Fin n) //
          (∀ i, secret i ≠ i) ∧ PermWordleSolvedIn cyclicShiftStrategy secret 3} =
          2 ^ n - 2 * n - 1
  context:
  - import Mathlib
  uses:
  - PermWordleSolvedIn
  - cyclicShiftStrategy
  variables:
  - 'n : ℕ'
  hypotheses:
  - 3 ≤ n
  conclusion: 'Nat.card {secret : Equiv.Perm (Fin n) // (∀ i : Fin n, secret i ≠ i) ∧ PermWordleSolvedIn
    n cyclicShiftStrategy secret 3} = 2 ^ n - 2 * n - 1'
  type: |-
    (∀ (n : Nat)
     (∀ (hn : (LE.le Nat (3 : Nat) n) proof)
      (Eq Nat
        (Nat.card
          (Subtype (Equiv (Fin n) (Fin n))
            (λ (secret : (Equiv (Fin n) (Fin n)))
             (And
               (∀ (i : (Fin n))
                (Ne (Fin n)
                  (Coe.coe (Equiv (Fin n) (Fin n)) (Π ("_" : (Fin n)) (Fin n)) secret i) i))
               (PermWordleSolvedIn n cyclicShiftStrategy secret (3 : Nat))))))
        (Sub.sub Nat (Sub.sub Nat (HPow.hPow Nat Nat (2 : Nat) n) (Mul.mul Nat (2 : Nat) n))
          (1 : Nat)))))
  spans: 54-55 62-64 67-72 67-68 80-223 80-197 89-197 99-117 111-116 111-116 90-96 99-117 111-116 111-116
    127-196 130-131 111-116 133-145 111-116 133-141 . 111-116 111-116 . 111-116 111-116 149-196 195-196
    206-223 206-219 206-211 206-207 214-219 214-215 222-223
- name: card_solvedIn_three_firstCorrectAt_one
  kind: theorem
  status: ready
  file: examples/wordle/blueprint.lean
  line: 175
  title: A hit with the opening guess
  prose: |-
    After such a hit, what a strategy does with $n$ wrong entries never matters. So for $n \ge 4$, all
    strategies that shift right on fewer have the same number of these three-guess games,
    $3^n - (n+2) 2^n + (n^2 + 5n + 2)/2$.

    Hiveley, Theorem 10.
  text: |-
    theorem card_solvedIn_three_firstCorrectAt_one (n : ℕ) (hn : 4 ≤ n)
        (S : (m : ℕ) → Equiv.Perm (Fin m)) (hS : ∀ m < n, S m = cyclicShiftStrategy m) :
        (threeGuessGames S n 1 : ℚ) =
          3 ^ n - ((n : ℚ) + 2) * 2 ^ n + ((n : ℚ) ^ 2 + 5 * (n : ℚ) + 2) / 2
  context:
  - import Mathlib
  uses:
  - cyclicShiftStrategy
  - threeGuessGames
  variables:
  - 'n : ℕ'
  - 'S : (m : ℕ) → Equiv.Perm (Fin m)'
  hypotheses:
  - 4 ≤ n
  - ∀ m < n, S m = cyclicShiftStrategy m
  conclusion: '(↑(threeGuessGames S n 1) : ℚ) = 3 ^ n - ((↑n : ℚ) + 2) * 2 ^ n + ((↑n : ℚ) ^ 2 + 5 * (↑n
    : ℚ) + 2) / 2'
  type: |-
    (∀ (n : Nat)
     (∀ (hn : (LE.le Nat (4 : Nat) n) proof)
      (∀ (S : (Π (m : Nat) (Equiv (Fin m) (Fin m))))
       (∀
        (hS :
          (∀ (m : Nat)
           (∀ ("_" : (LT.lt Nat m n) proof)
            (Eq (Equiv (Fin m) (Fin m)) (S m) (cyclicShiftStrategy m))))
          proof)
        (Eq Rat (Coe.coe Nat Rat (threeGuessGames S n (1 : Nat)))
          (Add.add Rat
            (Sub.sub Rat (HPow.hPow Rat Nat (3 : Rat) n)
              (Mul.mul Rat (Add.add Rat (Coe.coe Nat Rat n) (2 : Rat))
                (HPow.hPow Rat Nat (2 : Rat) n)))
            (Div.div Rat
              (Add.add Rat
                (Add.add Rat (HPow.hPow Rat Nat (Coe.coe Nat Rat n) (2 : Nat))
                  (Mul.mul Rat (5 : Rat) (Coe.coe Nat Rat n)))
                (2 : Rat))
              (2 : Rat))))))))
  spans: 48-49 56-58 61-66 61-62 73-74 78-79 87-105 99-104 99-104 108-110 115-116 115-116 115-116 122-149
    87-105 99-104 99-104 122-125 128-149 157-260 158-179 158-179 178-179 193-260 193-222 193-198 193-194
    201-222 202-213 203-204 212-213 217-222 217-218 225-260 226-255 226-251 226-237 227-228 236-237 240-251
    240-241 245-246 254-255 259-260
- name: card_solvedIn_three_firstCorrectAt_three
  kind: theorem
  status: ready
  file: examples/wordle/blueprint.lean
  line: 187
  title: No hit before the win
  prose: |-
    Let $n \ge 4$. If a strategy takes all $n$ entries round one cycle, there is just one secret that
    it misses everywhere twice and then finds.

    Hiveley, Theorem 11.
  text: |-
    theorem card_solvedIn_three_firstCorrectAt_three (n : ℕ) (hn : 4 ≤ n)
        (S : (m : ℕ) → Equiv.Perm (Fin m)) (hcyc : (S n).IsCycle)
        (hsupp : (S n).support = Finset.univ) :
        threeGuessGames S n 3 = 1
  context:
  - import Mathlib
  uses:
  - threeGuessGames
  variables:
  - 'n : ℕ'
  - 'S : (m : ℕ) → Equiv.Perm (Fin m)'
  hypotheses:
  - 4 ≤ n
  - Equiv.Perm.IsCycle (S n)
  - Equiv.Perm.support (S n) = Finset.univ (Fin n)
  conclusion: threeGuessGames S n 3 = 1
  type: |-
    (∀ (n : Nat)
     (∀ (hn : (LE.le Nat (4 : Nat) n) proof)
      (∀ (S : (Π (m : Nat) (Equiv (Fin m) (Fin m))))
       (∀ (hcyc : (Equiv.Perm.IsCycle (Fin n) (S n)) proof)
        (∀
         (hsupp : (Eq (Finset (Fin n)) (Equiv.Perm.support (Fin n) (S n)) (Finset.univ (Fin n)))
           proof)
         (Eq Nat (threeGuessGames S n (3 : Nat)) (1 : Nat)))))))
  spans: 50-51 58-60 63-68 63-64 75-76 80-81 89-107 101-106 101-106 110-114 117-130 101-106 118-121 137-142
    145-172 . 101-106 145-158 101-106 146-149 161-172 101-106 180-205 180-201 200-201 204-205
- name: card_solvedIn_three_firstCorrectAt_two_cyclicShift
  kind: theorem
  status: ready
  file: examples/wordle/blueprint.lean
  line: 198
  title: A first hit with the second guess, shifting right
  prose: |-
    For $n \ge 4$, shifting right has $2^n - 2(n+1)$ three-guess games of this kind.

    Hiveley, Theorem 12.
  text: |-
    theorem card_solvedIn_three_firstCorrectAt_two_cyclicShift (n : ℕ) (hn : 4 ≤ n) :
        threeGuessGames cyclicShiftStrategy n 2 = 2 ^ n - 2 * (n + 1)
  context:
  - import Mathlib
  uses:
  - threeGuessGames
  - cyclicShiftStrategy
  variables:
  - 'n : ℕ'
  hypotheses:
  - 4 ≤ n
  conclusion: threeGuessGames cyclicShiftStrategy n 2 = 2 ^ n - 2 * (n + 1)
  type: |-
    (∀ (n : Nat)
     (∀ (hn : (LE.le Nat (4 : Nat) n) proof)
      (Eq Nat (threeGuessGames cyclicShiftStrategy n (2 : Nat))
        (Sub.sub Nat (HPow.hPow Nat Nat (2 : Nat) n)
          (Mul.mul Nat (2 : Nat) (Add.add Nat n (1 : Nat)))))))
  spans: 60-61 68-70 73-78 73-74 86-147 86-125 124-125 128-147 128-133 128-129 136-147 136-137 141-146
    145-146
- name: card_solvedIn_three_firstCorrectAt_two_lt
  kind: theorem
  status: ready
  file: examples/wordle/blueprint.lean
  line: 208
  title: The second guess is where shifting right gains
  prose: |-
    For $n \ge 4$, every other inductive strategy has fewer than $2^n - 2(n+1)$ three-guess games with
    a first hit at the second guess.

    Hiveley, Theorem 13.
  text: |-
    theorem card_solvedIn_three_firstCorrectAt_two_lt (n : ℕ) (hn : 4 ≤ n)
        (S : (m : ℕ) → Equiv.Perm (Fin m)) (hS : IsInductivePermWordleStrategy n S)
        (hne : S n ≠ cyclicShiftStrategy n) :
        threeGuessGames S n 2 < 2 ^ n - 2 * (n + 1)
  context:
  - import Mathlib
  uses:
  - IsInductivePermWordleStrategy
  - cyclicShiftStrategy
  - threeGuessGames
  variables:
  - 'n : ℕ'
  - 'S : (m : ℕ) → Equiv.Perm (Fin m)'
  hypotheses:
  - 4 ≤ n
  - IsInductivePermWordleStrategy n S
  - S n ≠ cyclicShiftStrategy n
  conclusion: threeGuessGames S n 2 < 2 ^ n - 2 * (n + 1)
  type: |-
    (∀ (n : Nat)
     (∀ (hn : (LE.le Nat (4 : Nat) n) proof)
      (∀ (S : (Π (m : Nat) (Equiv (Fin m) (Fin m))))
       (∀ (hS : (IsInductivePermWordleStrategy n S) proof)
        (∀ (hne : (Ne (Equiv (Fin n) (Fin n)) (S n) (cyclicShiftStrategy n)) proof)
         (LT.lt Nat (threeGuessGames S n (2 : Nat))
           (Sub.sub Nat (HPow.hPow Nat Nat (2 : Nat) n)
             (Mul.mul Nat (2 : Nat) (Add.add Nat n (1 : Nat))))))))))
  spans: 51-52 59-61 64-69 64-65 76-77 81-82 90-108 102-107 102-107 111-113 116-149 156-159 162-189 90-108
    102-107 102-107 162-165 168-189 197-240 197-218 217-218 221-240 221-226 221-222 229-240 229-230 234-239
    238-239
- name: permWordleCoeff_three_cyclicShiftLeft_lt
  kind: theorem
  status: ready
  file: examples/wordle/blueprint.lean
  line: 219
  title: Shifting left is worst
  prose: |-
    For $n \ge 4$, every other inductive strategy has more three-guess games.

    Hiveley, Theorem 14.
  text: |-
    theorem permWordleCoeff_three_cyclicShiftLeft_lt (n : ℕ) (hn : 4 ≤ n)
        (S : (m : ℕ) → Equiv.Perm (Fin m)) (hS : IsInductivePermWordleStrategy n S)
        (hne : S n ≠ cyclicShiftLeftStrategy n n) :
        permWordleCoeff (cyclicShiftLeftStrategy n) n 3 < permWordleCoeff S n 3
  context:
  - import Mathlib
  uses:
  - IsInductivePermWordleStrategy
  - cyclicShiftLeftStrategy
  - permWordleCoeff
  variables:
  - 'n : ℕ'
  - 'S : (m : ℕ) → Equiv.Perm (Fin m)'
  hypotheses:
  - 4 ≤ n
  - IsInductivePermWordleStrategy n S
  - S n ≠ cyclicShiftLeftStrategy n n
  conclusion: permWordleCoeff (cyclicShiftLeftStrategy n) n 3 < permWordleCoeff S n 3
  type: |-
    (∀ (n : Nat)
     (∀ (hn : (LE.le Nat (4 : Nat) n) proof)
      (∀ (S : (Π (m : Nat) (Equiv (Fin m) (Fin m))))
       (∀ (hS : (IsInductivePermWordleStrategy n S) proof)
        (∀ (hne : (Ne (Equiv (Fin n) (Fin n)) (S n) (cyclicShiftLeftStrategy n n)) proof)
         (LT.lt Nat (permWordleCoeff (cyclicShiftLeftStrategy n) n (3 : Nat))
           (permWordleCoeff S n (3 : Nat))))))))
  spans: 50-51 58-60 63-68 63-64 75-76 80-81 89-107 101-106 101-106 110-112 115-148 155-158 161-194 89-107
    101-106 101-106 161-164 167-194 202-273 202-249 219-244 248-249 252-273 272-273
- name: card_solvedIn_three_firstCorrectAt_two_cyclicShiftLeft
  kind: theorem
  status: ready
  file: examples/wordle/blueprint.lean
  line: 231
  title: A first hit with the second guess, shifting left
  prose: |-
    For $n \ge 4$, shifting left has $L_n - (n+1)$ three-guess games of this kind, where $L_n$ is a
    Lucas number.

    Hiveley, Theorem 15.
  text: |-
    theorem card_solvedIn_three_firstCorrectAt_two_cyclicShiftLeft (n : ℕ) (hn : 4 ≤ n) :
        threeGuessGames (cyclicShiftLeftStrategy n) n 2 = lucasNumber n - (n + 1)
  context:
  - import Mathlib
  uses:
  - threeGuessGames
  - cyclicShiftLeftStrategy
  - lucasNumber
  variables:
  - 'n : ℕ'
  hypotheses:
  - 4 ≤ n
  conclusion: threeGuessGames (cyclicShiftLeftStrategy n) n 2 = lucasNumber n - (n + 1)
  type: |-
    (∀ (n : Nat)
     (∀ (hn : (LE.le Nat (4 : Nat) n) proof)
      (Eq Nat (threeGuessGames (cyclicShiftLeftStrategy n) n (2 : Nat))
        (Sub.sub Nat (lucasNumber n) (Add.add Nat n (1 : Nat))))))
  spans: 64-65 72-74 77-82 77-78 90-163 90-137 107-132 136-137 140-163 140-153 157-162 161-162
- name: card_firstCorrectAt_two_cyclicShiftLeft_lt
  kind: theorem
  status: ready
  file: examples/wordle/blueprint.lean
  line: 241
  title: The second guess is where shifting left loses
  prose: |-
    For $n \ge 4$, every other inductive strategy has more three-guess games with a first hit at the
    second guess.

    Hiveley, Theorem 16.
  text: |-
    theorem card_firstCorrectAt_two_cyclicShiftLeft_lt (n : ℕ) (hn : 4 ≤ n)
        (S : (m : ℕ) → Equiv.Perm (Fin m)) (hS : IsInductivePermWordleStrategy n S)
        (hne : S n ≠ cyclicShiftLeftStrategy n n) :
        threeGuessGames (cyclicShiftLeftStrategy n) n 2 < threeGuessGames S n 2
  context:
  - import Mathlib
  uses:
  - IsInductivePermWordleStrategy
  - cyclicShiftLeftStrategy
  - threeGuessGames
  variables:
  - 'n : ℕ'
  - 'S : (m : ℕ) → Equiv.Perm (Fin m)'
  hypotheses:
  - 4 ≤ n
  - IsInductivePermWordleStrategy n S
  - S n ≠ cyclicShiftLeftStrategy n n
  conclusion: threeGuessGames (cyclicShiftLeftStrategy n) n 2 < threeGuessGames S n 2
  type: |-
    (∀ (n : Nat)
     (∀ (hn : (LE.le Nat (4 : Nat) n) proof)
      (∀ (S : (Π (m : Nat) (Equiv (Fin m) (Fin m))))
       (∀ (hS : (IsInductivePermWordleStrategy n S) proof)
        (∀ (hne : (Ne (Equiv (Fin n) (Fin n)) (S n) (cyclicShiftLeftStrategy n n)) proof)
         (LT.lt Nat (threeGuessGames (cyclicShiftLeftStrategy n) n (2 : Nat))
           (threeGuessGames S n (2 : Nat))))))))
  spans: 52-53 60-62 65-70 65-66 77-78 82-83 91-109 103-108 103-108 112-114 117-150 157-160 163-196 91-109
    103-108 103-108 163-166 169-196 204-275 204-251 221-246 250-251 254-275 274-275
