import Mathlib

/-!
# Two statements that are not worth proving

Both look right, and Lean accepts both as statements.
-/

/-- **The sum of the first numbers**

The numbers from $0$ to $n$ add up to $n(n+1)/2$. The statement is false as written, because it
halves $n$ first, and division on `ℕ` rounds down. -/
theorem sum_up_to (n : ℕ) : ∑ i ∈ Finset.range (n + 1), i = n / 2 * (n + 1) := by
  sorry

/-- **A sum of two squares is not prime**

No sum of two squares leaves the remainder $3$ on division by $4$, so the hypothesis never holds,
and a proof would say nothing about primes. -/
theorem sum_of_squares_not_prime (a b : ℕ) (h : (a ^ 2 + b ^ 2) % 4 = 3) :
    ¬ Nat.Prime (a ^ 2 + b ^ 2) := by
  sorry
