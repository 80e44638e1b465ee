import Mathlib

/-!
# Permutation Wordle

The secret is a permutation of $n$ positions. The player opens with the identity, and after each
guess learns which positions are right. Those are kept. A *strategy* says, for every $m$, how to
shuffle the wrong entries when there are $m$ of them.

The game and the eleven results are from Aurora Hiveley, *Experimenting with Permutation Wordle*,
Journal of Integer Sequences 29 (2026), Article 26.1.7. Positions here count from $0$.

Each result gives its bound and its formula in the prose too, and preproof compares the two.
-/

/-! ## The game -/

/-- **Shuffling some of the entries**

Number the $k$ positions in $I$ from left to right. The entry of $g$ in the $j$-th of them moves
to the $\sigma(j)$-th, and entries elsewhere stay. -/
def permuteAlong {n k : ℕ} (I : Finset (Fin n)) (h : I.card = k) (σ : Equiv.Perm (Fin k))
    (g : Fin n → Fin n) : Fin n → Fin n :=
  let position := I.orderIsoOfFin h
  fun i =>
    if chosen : i ∈ I then
      let source : Fin k := σ⁻¹ (position.symm ⟨i, chosen⟩)
      g (position source).val
    else g i

/-- **The next guess**

The strategy shuffles the entries of the guess $g$ that differ from the secret $\pi$. -/
def permWordleNextGuess {n : ℕ} (S : (m : ℕ) → Equiv.Perm (Fin m)) (π : Equiv.Perm (Fin n))
    (g : Fin n → Fin n) : Fin n → Fin n :=
  let wrong : Finset (Fin n) := Finset.univ.filter fun i => π i ≠ g i
  permuteAlong wrong rfl (S wrong.card) g

/-- **The guess after some rounds**

After no rounds it is the opening guess, so the $r$-th guess is the one after $r - 1$ rounds. -/
def permWordleGuess {n : ℕ} (S : (m : ℕ) → Equiv.Perm (Fin m)) (π : Equiv.Perm (Fin n))
    (rounds : ℕ) : Fin n → Fin n :=
  match rounds with
  | 0 => fun i => i
  | played + 1 => permWordleNextGuess S π (permWordleGuess S π played)

/-- **The length of a game**

The $r$-th guess is right everywhere, and each earlier one is wrong somewhere. -/
def PermWordleSolvedIn {n : ℕ} (S : (m : ℕ) → Equiv.Perm (Fin m)) (π : Equiv.Perm (Fin n))
    (r : ℕ) : Prop :=
  match r with
  | 0 => False
  | last + 1 =>
    (∀ i, permWordleGuess S π last i = π i) ∧
      ∀ earlier < last, ∃ i, permWordleGuess S π earlier i ≠ π i

/-- **The first hit**

The $r$-th guess is right somewhere, and no earlier one is. -/
def PermWordleFirstCorrectAt {n : ℕ} (S : (m : ℕ) → Equiv.Perm (Fin m))
    (π : Equiv.Perm (Fin n)) (r : ℕ) : Prop :=
  match r with
  | 0 => False
  | last + 1 =>
    (∃ i, permWordleGuess S π last i = π i) ∧
      ∀ earlier < last, ¬ ∃ i, permWordleGuess S π earlier i = π i

/-- **How many games have a given length**

The number of secrets on $n$ positions that take $r$ guesses. -/
noncomputable def permWordleCoeff (S : (m : ℕ) → Equiv.Perm (Fin m)) (n r : ℕ) : ℕ :=
  Nat.card {secret : Equiv.Perm (Fin n) // PermWordleSolvedIn S secret r}

/-- **Three-guess games by their first hit**

The number of secrets on $n$ positions that take three guesses, with the first hit at guess
`hit`. -/
noncomputable def threeGuessGames (S : (m : ℕ) → Equiv.Perm (Fin m)) (n hit : ℕ) : ℕ :=
  Nat.card {secret : Equiv.Perm (Fin n) //
    PermWordleSolvedIn S secret 3 ∧ PermWordleFirstCorrectAt S secret hit}

/-- **Secrets that the opening guess misses everywhere**

These are the derangements. -/
def derangedSecrets (n : ℕ) : Finset (Equiv.Perm (Fin n)) :=
  Finset.univ.filter fun secret => ∀ i, secret i ≠ i

/-! ## Strategies -/

/-- **Shift right**

Each wrong entry moves to the next wrong position, and the last goes round to the first. -/
def cyclicShiftStrategy (m : ℕ) : Equiv.Perm (Fin m) :=
  finRotate m

/-- **Shift left, then right**

The entries move left while all $n$ are wrong. From the first hit on, they move right. -/
def cyclicShiftLeftStrategy (n m : ℕ) : Equiv.Perm (Fin m) :=
  if m ≠ n then cyclicShiftStrategy m else (cyclicShiftStrategy m)⁻¹

/-- **Inductive strategies**

They shift right once there is a hit. Until then they take all $n$ entries round one cycle. -/
def IsInductivePermWordleStrategy (n : ℕ) (S : (m : ℕ) → Equiv.Perm (Fin m)) : Prop :=
  (∀ m < n, S m = cyclicShiftStrategy m) ∧ (∀ i, S n i ≠ i) ∧ (S n).IsCycle

/-- **The Lucas numbers**

They start $2, 1, 3, 4, 7$, each the sum of the two before it. -/
def lucasNumber : ℕ → ℕ
  | 0 => 2
  | 1 => 1
  | n + 2 => lucasNumber n + lucasNumber (n + 1)

/-! ## Short games -/

/-- **What the second guess finds**

Let $n \ge 2$. Suppose that the opening guess misses everywhere, and that the strategy then moves
every entry. On average the second guess has $n/(n-1)$ positions right, whatever the strategy.

Hiveley, Proposition 4. -/
theorem avg_card_correct_second_guess_derangements (n : ℕ) (hn : 2 ≤ n)
    (S : (m : ℕ) → Equiv.Perm (Fin m)) (hS : ∀ k, S n k ≠ k) :
    (∑ secret ∈ derangedSecrets n,
        ((Finset.univ.filter fun i => permWordleGuess S secret 1 i = secret i).card : ℚ)) /
      ((derangedSecrets n).card : ℚ) = (n : ℚ) / ((n : ℚ) - 1) := by
  sorry

/-- **Games of one guess and of two**

A strategy that always moves every wrong entry finds one secret at once, and $2^n - n - 1$ with its
second guess.

Hiveley, Theorem 5. -/
theorem permWordleCoeff_one_and_two (n : ℕ) (S : (m : ℕ) → Equiv.Perm (Fin m))
    (hS : ∀ m, 2 ≤ m → m ≤ n → ∀ k : Fin m, S m k ≠ k) :
    permWordleCoeff S n 1 = 1 ∧ permWordleCoeff S n 2 = 2 ^ n - (n + 1) := by
  sorry

/-! ## Games of three guesses -/

/-- **Shifting right is best**

For $n \ge 4$, every other inductive strategy has fewer three-guess games.

Hiveley, Theorem 7. -/
theorem permWordleCoeff_three_lt_cyclicShift (n : ℕ) (hn : 4 ≤ n)
    (S : (m : ℕ) → Equiv.Perm (Fin m)) (hS : IsInductivePermWordleStrategy n S)
    (hne : S n ≠ cyclicShiftStrategy n) :
    permWordleCoeff S n 3 < permWordleCoeff cyclicShiftStrategy n 3 := by
  sorry

/-- **Shifting right after a complete miss**

For $n \ge 3$, shifting right takes three guesses for $2^n - 2n - 1$ of the derangements.

Hiveley, Lemma 9. -/
theorem card_derangements_solvedIn_three_cyclicShift (n : ℕ) (hn : 3 ≤ n) :
    Nat.card {secret : Equiv.Perm (Fin n) //
      (∀ i, secret i ≠ i) ∧ PermWordleSolvedIn cyclicShiftStrategy secret 3} =
      2 ^ n - 2 * n - 1 := by
  sorry

/-- **A hit with the opening guess**

After such a hit, what a strategy does with $n$ wrong entries never matters. So for $n \ge 4$, all
strategies that shift right on fewer have the same number of these three-guess games,
$3^n - (n+2) 2^n + (n^2 + 5n + 2)/2$.

Hiveley, Theorem 10. -/
theorem card_solvedIn_three_firstCorrectAt_one (n : ℕ) (hn : 4 ≤ n)
    (S : (m : ℕ) → Equiv.Perm (Fin m)) (hS : ∀ m < n, S m = cyclicShiftStrategy m) :
    (threeGuessGames S n 1 : ℚ) =
      3 ^ n - ((n : ℚ) + 2) * 2 ^ n + ((n : ℚ) ^ 2 + 5 * (n : ℚ) + 2) / 2 := by
  sorry

/-- **No hit before the win**

Let $n \ge 4$. If a strategy takes all $n$ entries round one cycle, there is just one secret that
it misses everywhere twice and then finds.

Hiveley, Theorem 11. -/
theorem card_solvedIn_three_firstCorrectAt_three (n : ℕ) (hn : 4 ≤ n)
    (S : (m : ℕ) → Equiv.Perm (Fin m)) (hcyc : (S n).IsCycle)
    (hsupp : (S n).support = Finset.univ) :
    threeGuessGames S n 3 = 1 := by
  sorry

/-- **A first hit with the second guess, shifting right**

For $n \ge 4$, shifting right has $2^n - 2(n+1)$ three-guess games of this kind.

Hiveley, Theorem 12. -/
theorem card_solvedIn_three_firstCorrectAt_two_cyclicShift (n : ℕ) (hn : 4 ≤ n) :
    threeGuessGames cyclicShiftStrategy n 2 = 2 ^ n - 2 * (n + 1) := by
  sorry

/-- **The second guess is where shifting right gains**

For $n \ge 4$, every other inductive strategy has fewer than $2^n - 2(n+1)$ three-guess games with
a first hit at the second guess.

Hiveley, Theorem 13. -/
theorem card_solvedIn_three_firstCorrectAt_two_lt (n : ℕ) (hn : 4 ≤ n)
    (S : (m : ℕ) → Equiv.Perm (Fin m)) (hS : IsInductivePermWordleStrategy n S)
    (hne : S n ≠ cyclicShiftStrategy n) :
    threeGuessGames S n 2 < 2 ^ n - 2 * (n + 1) := by
  sorry

/-- **Shifting left is worst**

For $n \ge 4$, every other inductive strategy has more three-guess games.

Hiveley, Theorem 14. -/
theorem permWordleCoeff_three_cyclicShiftLeft_lt (n : ℕ) (hn : 4 ≤ n)
    (S : (m : ℕ) → Equiv.Perm (Fin m)) (hS : IsInductivePermWordleStrategy n S)
    (hne : S n ≠ cyclicShiftLeftStrategy n n) :
    permWordleCoeff (cyclicShiftLeftStrategy n) n 3 < permWordleCoeff S n 3 := by
  sorry

/-- **A first hit with the second guess, shifting left**

For $n \ge 4$, shifting left has $L_n - (n+1)$ three-guess games of this kind, where $L_n$ is a
Lucas number.

Hiveley, Theorem 15. -/
theorem card_solvedIn_three_firstCorrectAt_two_cyclicShiftLeft (n : ℕ) (hn : 4 ≤ n) :
    threeGuessGames (cyclicShiftLeftStrategy n) n 2 = lucasNumber n - (n + 1) := by
  sorry

/-- **The second guess is where shifting left loses**

For $n \ge 4$, every other inductive strategy has more three-guess games with a first hit at the
second guess.

Hiveley, Theorem 16. -/
theorem card_firstCorrectAt_two_cyclicShiftLeft_lt (n : ℕ) (hn : 4 ≤ n)
    (S : (m : ℕ) → Equiv.Perm (Fin m)) (hS : IsInductivePermWordleStrategy n S)
    (hne : S n ≠ cyclicShiftLeftStrategy n n) :
    threeGuessGames (cyclicShiftLeftStrategy n) n 2 < threeGuessGames S n 2 := by
  sorry
