import Mathlib

/-!
# Zpordle

The secret is a number from $0$ to $1000$, and there are ten guesses. Each step has a prime $p$, and
its guess is answered with the $p$-adic norm of the distance to the secret.

The claims and the ten games, from May 2022, are those of an essay on Zpordle on the blog
*Polytropy*. One claim is stated as the essay makes it, and is false: `may18_four_candidates`.
-/

/-! ## The game -/

/-- **The usual distance** -/
def gap (a b : ℕ) : ℕ :=
  if a ≤ b then b - a else a - b

/-- **How many times a prime divides a number**

The count is $0$ for the number $0$. -/
def timesDivides (p d : ℕ) : ℕ :=
  if h : 1 < p ∧ 0 < d ∧ d % p = 0 then timesDivides p (d / p) + 1 else 0
termination_by d
decreasing_by exact Nat.div_lt_self h.2.1 h.1

/-- **The answer to a guess**

It is $0$ for a hit, and $1/p^k$ if $p$ divides the distance exactly $k$ times. -/
def zpordleNorm (p a b : ℕ) : ℚ :=
  if a = b then 0 else 1 / ((p ^ timesDivides p (gap a b) : ℕ) : ℚ)

/-- **The candidates**

A history lists the prime, the guess and the norm of each step. The candidates are the numbers up to
`top` that would have given all those norms. -/
def zpordleCandidates (top : ℕ) (history : List (ℕ × ℕ × ℚ)) : List ℕ :=
  (List.range (top + 1)).filter fun x =>
    history.all fun step => zpordleNorm step.1 step.2.1 x == step.2.2

/-- **Guessing the least candidate**

The history of that strategy, given the primes to come and the candidates in increasing order. -/
def zpordleLeastGame (primes pool : List ℕ) (secret : ℕ) : List (ℕ × ℕ × ℚ) :=
  match primes, pool with
  | p :: later, guess :: rest =>
    let answer := zpordleNorm p guess secret
    let left := rest.filter fun x => zpordleNorm p guess x == answer
    (p, guess, answer) :: zpordleLeastGame later left secret
  | _, _ => []

/-- **What a guess tells apart**

The candidates that the guess misses, in groups that get the same answer. -/
def answerGroups (p guess : ℕ) (pool : List ℕ) : List (List ℕ) :=
  let missed := pool.filter fun x => x != guess
  let marked := missed.map fun x => (timesDivides p (gap guess x), x)
  (marked.map fun pair => pair.1).eraseDups.map fun times =>
    (marked.filter fun pair => pair.1 == times).map fun pair => pair.2

/-- **The wins of the least candidate**

For how many of the candidates that strategy wins: the one that it guesses now, and those that it
goes on to find in each group. -/
def zpordleLeastWins (primes pool : List ℕ) : ℕ :=
  match primes, pool with
  | p :: later, guess :: rest =>
    1 + ((answerGroups p guess rest).map fun group => zpordleLeastWins later group).sum
  | _, _ => 0

/-- **The wins of another guess**

For how many of the candidates it wins to make this guess now, and the least from then on. -/
def zpordleWinsAfter (p : ℕ) (later pool : List ℕ) (guess : ℕ) : ℕ :=
  (if guess ∈ pool then 1 else 0) +
    ((answerGroups p guess pool).map fun group => zpordleLeastWins later group).sum

/-! ## The laws of the norm -/

/-- **Only a hit has norm zero** -/
theorem norm_eq_zero_iff_hit (p : ℕ) (hp : Nat.Prime p) (a b : ℕ) :
    zpordleNorm p a b = 0 ↔ a = b := by
  sorry

/-- **The norm is between zero and one** -/
theorem norm_between (p : ℕ) (hp : Nat.Prime p) (a b : ℕ) :
    0 ≤ zpordleNorm p a b ∧ zpordleNorm p a b ≤ 1 := by
  sorry

/-- **The guess and the secret can change places** -/
theorem norm_symmetric (p : ℕ) (hp : Nat.Prime p) (a b : ℕ) :
    zpordleNorm p a b = zpordleNorm p b a := by
  sorry

/-- **Only the difference matters** -/
theorem norm_shift (p : ℕ) (hp : Nat.Prime p) (a b c : ℕ) :
    zpordleNorm p (a + c) (b + c) = zpordleNorm p a b := by
  sorry

/-- **The norm of a product**

Multiplying the distance by $c$ multiplies its norm by the norm of $c$. -/
theorem norm_scale (p : ℕ) (hp : Nat.Prime p) (a b c : ℕ) :
    zpordleNorm p (c * a) (c * b) = zpordleNorm p 0 c * zpordleNorm p a b := by
  sorry

/-- **The strong triangle inequality**

Two steps never lead further than the longer of them. -/
theorem norm_ultrametric (p : ℕ) (hp : Nat.Prime p) (a b c : ℕ) :
    zpordleNorm p a c ≤ max (zpordleNorm p a b) (zpordleNorm p b c) := by
  sorry

/-! ## What an answer says -/

/-- **Norm one rules out a residue** -/
theorem norm_eq_one_iff_residue (p : ℕ) (hp : Nat.Prime p) (guess secret : ℕ) :
    zpordleNorm p guess secret = 1 ↔ guess % p ≠ secret % p := by
  sorry

/-- **Each norm fixes one residue and rules out the next**

The norm $1/p^k$ says that the guess and the secret agree modulo $p^k$, but not modulo $p^{k+1}$. -/
theorem norm_eq_iff_residues (p : ℕ) (hp : Nat.Prime p) (k guess secret : ℕ) :
    zpordleNorm p guess secret = 1 / (p : ℚ) ^ k ↔
      guess % p ^ k = secret % p ^ k ∧ guess % p ^ (k + 1) ≠ secret % p ^ (k + 1) := by
  sorry

/-- **With the prime 2, the next residue is known too**

Only one is left, so after the norm $1/2^k$ the guess to try is $2^k$ higher. -/
theorem norm_two_next_residue (k guess secret : ℕ)
    (h : zpordleNorm 2 guess secret = 1 / (2 : ℚ) ^ k) :
    (guess + 2 ^ k) % 2 ^ (k + 1) = secret % 2 ^ (k + 1) := by
  sorry

/-- **The least norm on the real board**

With the prime $2$, the opening guess $0$ gets a norm of $1/512$ or more from every secret $s$ with
$1 \le s \le 1000$. -/
theorem opening_norm_at_least (s : ℕ) (low : 1 ≤ s) (high : s ≤ 1000) :
    1 / 512 ≤ zpordleNorm 2 0 s := by
  sorry

/-- **The secret stays a candidate**

This is so whatever the steps are. Each is given as its prime and its guess. -/
theorem secret_stays_candidate (top secret : ℕ) (h : secret ≤ top) (moves : List (ℕ × ℕ))
    (hp : ∀ move ∈ moves, Nat.Prime move.1) :
    secret ∈ zpordleCandidates top
      (moves.map fun move => (move.1, move.2, zpordleNorm move.1 move.2 secret)) := by
  sorry

/-! ## Ten days

Each recorded game is the one that guessing the least candidate gives, norms included.
-/

/-- **The primes of May 18** -/
def may18 : List ℕ := [2, 2, 2, 2, 2, 3, 3, 5, 5, 5]

/-- **The primes of May 19** -/
def may19 : List ℕ := [2, 2, 3, 3, 5, 11, 13, 17, 23, 29]

/-- **The primes of May 20** -/
def may20 : List ℕ := [2, 2, 2, 2, 3, 3, 3, 5, 7, 11]

/-- **The primes of May 21** -/
def may21 : List ℕ := [2, 2, 2, 3, 3, 3, 5, 7, 11, 13]

/-- **The primes of May 22** -/
def may22 : List ℕ := [2, 2, 2, 2, 2, 3, 3, 3, 3, 5]

/-- **The primes of May 23** -/
def may23 : List ℕ := [2, 2, 2, 2, 3, 5, 5, 13, 13, 17]

/-- **The primes of May 24** -/
def may24 : List ℕ := [2, 2, 2, 2, 3, 5, 5, 7, 13, 23]

/-- **The primes of May 25** -/
def may25 : List ℕ := [2, 2, 2, 2, 3, 3, 3, 7, 11, 11]

/-- **The primes of May 26** -/
def may26 : List ℕ := [2, 2, 2, 2, 3, 5, 5, 7, 19, 19]

/-- **The primes of May 27** -/
def may27 : List ℕ := [2, 2, 3, 5, 5, 7, 7, 11, 13, 17]

/-- **The game of May 18** -/
theorem game_may18 :
    zpordleLeastGame may18 (List.range 1001) 315 =
      [(2, 0, 1), (2, 1, 1 / 2), (2, 3, 1 / 8), (2, 11, 1 / 16), (2, 27, 1 / 32),
        (3, 59, 1), (3, 123, 1 / 3), (5, 315, 0)] := by
  sorry

/-- **The game of May 19** -/
theorem game_may19 :
    zpordleLeastGame may19 (List.range 1001) 308 =
      [(2, 0, 1 / 4), (2, 4, 1 / 16), (3, 20, 1 / 9), (3, 308, 0)] := by
  sorry

/-- **The game of May 20** -/
theorem game_may20 :
    zpordleLeastGame may20 (List.range 1001) 259 =
      [(2, 0, 1), (2, 1, 1 / 2), (2, 3, 1 / 256), (2, 259, 0)] := by
  sorry

/-- **The game of May 21** -/
theorem game_may21 :
    zpordleLeastGame may21 (List.range 1001) 163 =
      [(2, 0, 1), (2, 1, 1 / 2), (2, 3, 1 / 32), (3, 35, 1), (3, 99, 1), (3, 163, 0)] := by
  sorry

/-- **The game of May 22** -/
theorem game_may22 :
    zpordleLeastGame may22 (List.range 1001) 509 =
      [(2, 0, 1), (2, 1, 1 / 4), (2, 5, 1 / 8), (2, 13, 1 / 16), (2, 29, 1 / 32),
        (3, 61, 1), (3, 125, 1 / 3), (3, 317, 1 / 3), (3, 509, 0)] := by
  sorry

/-- **The game of May 23** -/
theorem game_may23 :
    zpordleLeastGame may23 (List.range 1001) 18 =
      [(2, 0, 1 / 2), (2, 2, 1 / 16), (2, 18, 0)] := by
  sorry

/-- **The game of May 24** -/
theorem game_may24 :
    zpordleLeastGame may24 (List.range 1001) 173 =
      [(2, 0, 1), (2, 1, 1 / 4), (2, 5, 1 / 8), (2, 13, 1 / 32), (3, 45, 1), (5, 109, 1),
        (5, 173, 0)] := by
  sorry

/-- **The game of May 25** -/
theorem game_may25 :
    zpordleLeastGame may25 (List.range 1001) 648 =
      [(2, 0, 1 / 8), (2, 8, 1 / 128), (2, 136, 1 / 512), (2, 648, 0)] := by
  sorry

/-- **The game of May 26** -/
theorem game_may26 :
    zpordleLeastGame may26 (List.range 1001) 531 =
      [(2, 0, 1), (2, 1, 1 / 2), (2, 3, 1 / 16), (2, 19, 1 / 512), (3, 531, 0)] := by
  sorry

/-- **The game of May 27** -/
theorem game_may27 :
    zpordleLeastGame may27 (List.range 1001) 613 =
      [(2, 0, 1), (2, 1, 1 / 4), (3, 5, 1), (5, 13, 1 / 25), (5, 213, 1 / 25), (7, 613, 0)] := by
  sorry

/-! ## Guessing the least candidate -/

/-- **How often it wins**

The number of the $1001$ secrets that it finds, on each of the ten days. -/
theorem least_wins_by_day :
    -- preproof: budget 10
    ([may18, may19, may20, may21, may22, may23, may24, may25, may26, may27].map fun primes =>
      zpordleLeastWins primes (List.range 1001)) =
      [984, 743, 975, 927, 997, 902, 907, 978, 907, 702] := by
  sorry

/-- **The count is of the games won**

Counting by groups agrees with playing a game against every secret. -/
theorem least_wins_counts_games (top : ℕ) (primes : List ℕ) (hp : ∀ p ∈ primes, Nat.Prime p) :
    zpordleLeastWins primes (List.range (top + 1)) =
      ((List.range (top + 1)).filter fun secret =>
        (zpordleLeastGame primes (List.range (top + 1)) secret).any fun step =>
          step.2.1 == secret).length := by
  sorry

/-- **It can lose**

With the primes of May 19, none of its ten guesses hits the secret $95$. -/
theorem least_can_lose :
    ∀ step ∈ zpordleLeastGame may19 (List.range 1001) 95, step.2.1 ≠ 95 := by
  sorry

/-- **Seven candidates**

Of these, only $331$ and $891$ differ by a multiple of $7$. -/
def sevenLeft : List ℕ := [171, 331, 411, 571, 651, 811, 891]

/-- **Another guess can be better**

With the prime $7$ and one more guess to come, the least of those seven wins for two of them.
Guessing $331$ or $891$ wins for three, as the answer tells whether the secret is the other. -/
theorem other_guess_better (p : ℕ) (hp : Nat.Prime p) :
    zpordleLeastWins [7, p] sevenLeft = 2 ∧
      zpordleWinsAfter 7 [p] sevenLeft 331 = 3 ∧ zpordleWinsAfter 7 [p] sevenLeft 891 = 3 := by
  sorry

/-! ## The candidates on May 18 and May 27 -/

/-- **The first seven steps of May 18** -/
def may18Opening : List (ℕ × ℕ × ℚ) :=
  [(2, 0, 1), (2, 1, 1 / 2), (2, 3, 1 / 8), (2, 11, 1 / 16), (2, 27, 1 / 32), (3, 59, 1),
    (3, 123, 1 / 3)]

/-- **Four candidates, as the essay lists them**

The essay counts each of $315$, $507$, $699$ and $891$ as possible after the seventh step. That is
false: $699 - 123$ is a multiple of $9$, so that step's norm would not have been $1/3$. -/
theorem may18_four_candidates (x : ℕ) (hx : x ∈ [315, 507, 699, 891]) :
    x ∈ zpordleCandidates 1000 may18Opening := by
  sorry

/-- **Three candidates**

The corrected list. -/
theorem may18_three_candidates : zpordleCandidates 1000 may18Opening = [315, 507, 891] := by
  sorry

/-- **The eighth step does not tell the other two apart**

Its prime is $5$, where the essay reasons with $3$. -/
theorem may18_eighth_step : zpordleNorm 5 315 507 = 1 ∧ zpordleNorm 5 315 891 = 1 := by
  sorry

/-- **The win was sure all the same** -/
theorem may18_sure_win :
    zpordleLeastWins (may18.drop 7) (zpordleCandidates 1000 may18Opening) = 3 := by
  sorry

/-- **The candidates on May 27**

Three are left after the fourth step, and two after the fifth. -/
theorem may27_candidates :
    zpordleCandidates 1000 ((zpordleLeastGame may27 (List.range 1001) 613).take 4) =
        [213, 613, 813] ∧
      zpordleCandidates 1000 ((zpordleLeastGame may27 (List.range 1001) 613).take 5) =
        [613, 813] := by
  sorry
