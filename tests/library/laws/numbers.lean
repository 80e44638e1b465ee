import Mathlib
open Finset ArithmeticFunction

/-! Number theory and counting, against definitions and recurrences. -/

variable (n k a b : ℕ) (x y : ℤ)

theorem prime_means : n.Prime ↔ 2 ≤ n ∧ ∀ d < n, d ∣ n → d = 1 := sorry
theorem prime_in_int : (Prime x ↔ x.natAbs.Prime) ∧ (Irreducible x ↔ Prime x) := sorry
theorem divisors_mean : a ∈ n.divisors ↔ a ∣ n ∧ n ≠ 0 := sorry
theorem proper_divisors_mean : a ∈ n.properDivisors ↔ a ∣ n ∧ a < n := sorry
theorem prime_factors_mean : a ∈ n.primeFactors ↔ a.Prime ∧ a ∣ n ∧ n ≠ 0 := sorry
theorem factors_multiply (h : n ≠ 0) : n.primeFactorsList.prod = n := sorry
theorem factorization_multiplies (h : n ≠ 0) : n.factorization.prod (· ^ ·) = n := sorry
theorem factorization_adds (ha : a ≠ 0) (hb : b ≠ 0) :
    (a * b).factorization = a.factorization + b.factorization := sorry
theorem least_factor (h : n ≠ 1) : n.minFac = sInf {d | 2 ≤ d ∧ d ∣ n} := sorry
theorem totient_counts : n.totient = #{d ∈ range n | n.Coprime d} := sorry
theorem primes_counted : n.primeCounting = #{p ∈ range (n + 1) | p.Prime} := sorry
theorem primorial_means : primorial n = ∏ p ∈ range (n + 1) with p.Prime, p := sorry
theorem squarefree_means : Squarefree n ↔ n ≠ 0 ∧ ∀ d ≤ n, d * d ∣ n → d = 1 := sorry
theorem square_means : IsSquare x ↔ ∃ r ∈ Icc 0 x, x = r * r := sorry
theorem square_residue (r : ZMod (n + 1)) : IsSquare r ↔ ∃ s, r = s * s := sorry
theorem prime_power_means : IsPrimePow n ↔ ∃ p ≤ n, ∃ e ≤ n, p.Prime ∧ 0 < e ∧ p ^ e = n := sorry
theorem coprime_in_int : IsCoprime x y ↔ Int.gcd x y = 1 := sorry
theorem valuation_means (h : 1 < b) (hn : n ≠ 0) : b ^ k ∣ n ↔ k ≤ padicValNat b n := sorry
theorem multiplicity_means : x ^ k ∣ y ↔ k ≤ emultiplicity x y := sorry
theorem congruent_means : a ≡ b [MOD n] ↔ a % n = b % n := sorry
theorem congruent_in_int (m : ℤ) : x ≡ y [ZMOD m] ↔ x % m = y % m := sorry
theorem bezout : (Nat.gcd a b : ℤ) = a * Nat.gcdA a b + b * Nat.gcdB a b := sorry
theorem legendre_means (p : ℕ) [Fact p.Prime] :
    legendreSym p x = if (x : ZMod p) = 0 then 0 else if IsSquare (x : ZMod p) then 1 else -1 := sorry
theorem jacobi_multiplies (ha : a ≠ 0) (hb : b ≠ 0) :
    jacobiSym x (a * b) = jacobiSym x a * jacobiSym x b := sorry

theorem sigma_means : sigma k n = ∑ d ∈ n.divisors, d ^ k := sorry
theorem moebius_sums : ∑ d ∈ n.divisors, moebius d = if n = 1 then 1 else 0 := sorry
theorem factors_counted :
    cardFactors n = n.primeFactorsList.length ∧ cardDistinctFactors n = #n.primeFactors := sorry
theorem convolution : (zeta * zeta) n = #n.divisors := sorry
theorem carmichael_means :
    carmichael (n + 1) = univ.lcm fun u : (ZMod (n + 1))ˣ => orderOf u := sorry

theorem residues_mean : (x : ZMod n) = y ↔ (n : ℤ) ∣ y - x := sorry
theorem inverse_gives_gcd (r : ZMod n) : r * r⁻¹ = Nat.gcd r.val n := sorry
theorem order_means (r : ZMod n) : r ^ k = 1 ↔ orderOf r ∣ k := sorry
theorem additive_order_means (r : ZMod n) : k • r = 0 ↔ addOrderOf r ∣ k := sorry
theorem units_counted : Nat.card (ZMod (n + 1))ˣ = (n + 1).totient := sorry
theorem positive_subtraction (p q : ℕ+) : ((p - q : ℕ+) : ℕ) = if q < p then (p : ℕ) - q else 1 :=
  sorry

theorem digits_rebuild : Nat.ofDigits b (Nat.digits b n) = n := sorry
theorem log_means (h : 1 < b) (hn : n ≠ 0) : b ^ k ≤ n ↔ k ≤ Nat.log b n := sorry
theorem clog_means (h : 1 < b) : n ≤ b ^ k ↔ Nat.clog b n ≤ k := sorry
theorem root_means (h : k ≠ 0) : a ≤ Nat.nthRoot k n ↔ a ^ k ≤ n := sorry
theorem pairing_inverts : Nat.unpair (Nat.pair a b) = (a, b) := sorry

theorem choose_counts : n.choose k = #(powersetCard k (range n)) := sorry
theorem falling : n.descFactorial k = ∏ i ∈ range k, (n - i) := sorry
theorem rising : n.ascFactorial k = ∏ i ∈ range k, (n + i) := sorry
theorem double_steps : (n + 2).doubleFactorial = (n + 2) * n.doubleFactorial := sorry
theorem fibonacci_steps : Nat.fib (n + 2) = Nat.fib n + Nat.fib (n + 1) := sorry
theorem catalan_steps : catalan (n + 1) = ∑ p ∈ antidiagonal n, catalan p.1 * catalan p.2 := sorry
theorem harmonic_means : harmonic n = ∑ i ∈ range n, (1 : ℚ) / (i + 1) := sorry
theorem bernoulli_steps :
    ∑ i ∈ range n, (n.choose i : ℚ) * bernoulli i = if n = 1 then 1 else 0 := sorry
theorem stirling_counts :
    Nat.stirlingSecond n k = Fintype.card {P : Finpartition (range n) // #P.parts = k} := sorry
theorem stirling_expands : ∑ i ∈ range (n + 1), n.stirlingFirst i * a ^ i = a.ascFactorial n := sorry
theorem partitions_sum (p : n.Partition) : p.parts.sum = n ∧ ∀ i ∈ p.parts, 0 < i := sorry
theorem partitions_counted : #(univ : Finset n.Partition) = Fintype.card n.Partition := sorry
theorem euler_partitions : #(Nat.Partition.odds n) = #(Nat.Partition.distincts n) := sorry
theorem compositions_sum (c : Composition n) : c.blocks.sum = n ∧ 0 ∉ c.blocks := sorry
theorem compositions_counted : #(univ : Finset (Composition n)) = 2 ^ (n - 1) := sorry
theorem characteristic_means (R : Type) [CommRing R] : (n : R) = 0 ↔ ringChar R ∣ n := sorry
theorem multinomial_theorem :
    ∑ f ∈ piAntidiag (range k) n, Nat.multinomial (range k) f = k ^ n := sorry
theorem inversion (f : ArithmeticFunction ℤ) : (f * zeta * moebius) n = f n := sorry
theorem supplements (h : Odd n) :
    jacobiSym (-1) n = ZMod.χ₄ n ∧ jacobiSym 2 n = ZMod.χ₈ n ∧ jacobiSym (-2) n = ZMod.χ₈' n := sorry
