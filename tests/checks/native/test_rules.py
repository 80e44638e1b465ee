"""Every kind of term that is lowered gives what the library gives, with no help from Python."""

import pytest
from preproof.checks.native.kernel import WIDTHS
from preproof.checks.native.loops import LOOPS
from preproof.checks.native.rules import FORMS, RULES
from preproof.library import constants

ON_NUMBERS = """
#{m ∈ range n | m ∣ 1 + ∑ i ∈ Ioo 0 m, i ^ (m - 1) ∨ (m * 5).fib ≡ 3 ^ (7 * m) - 9 [MOD m]}
∑ m ∈ range n, ((3 * m).factorial + ∏ i ∈ range m, (i + 99)) % (m * n) + (2 ^ n - 9) % (n + 1)
∑ m ∈ Ico (-3 : ℤ) n, (-(m - 5) ^ (9 * m.natAbs) - (m.natAbs ^ 40 : ℕ)) % m
#{m ∈ range (4 * n) | n * 10 ^ 17 < m % 3 * m.factorial + (m % 4) ^ m ∨ 5 ^ m ∣ n ∨ 2 ^ m = n}
∑ m ∈ range (4 * n), (n / 3 ^ m + (n - 2 ^ m) + n % 7 ^ m + #{k ∈ range 99 | 2 ^ m + 3 ^ k < n})
(∃ m : ℕ, (n : ℚ) / 3 - 2 = m) ∨ ∃ z : ℤ, (n : ℝ) / -7 < z ∧ z ≤ (n : ℝ) / -9
∑ i ∈ range n, {a : ℕ | a % 3 = 1}.indicator (· + 2) i
∑ i ∈ Icc 2 n, ∏ j ∈ Ioo 0 (i % 6), (j + 1)
∑ i ∈ Ico (-3 : ℤ) n, i ^ 3 - ∑ i ∈ Ioc (n : ℤ) 9, |i - 4|
∑ i ∈ Iic (n % 20), (1 : ℚ) / (i + 1) + ∑ i ∈ Iio n, (i : ℚ)
∑ i ∈ range (n % 12), ((-1 : ℝ) / 2) ^ i
∑ d ∈ n.divisors, d.totient * d.minFac + ∑ d ∈ n.properDivisors, d
ArithmeticFunction.sigma 2 n + ArithmeticFunction.cardFactors n + ∑ p ∈ n.primeFactors, p
ArithmeticFunction.moebius n + ArithmeticFunction.cardDistinctFactors n
n.primeFactorsList.foldl (fun a p => 3 * a + p) 0 + padicValNat 2 n + padicValNat n 64
#{i ∈ range n | Squarefree i ∨ Prime (-Int.ofNat i) ∨ i ≡ n [MOD 5]}
∑ i ∈ range n, (Nat.choose (n % 40) i + Nat.fib (i % 50) + (i % 9).factorial)
#{i ∈ range n | IsPrimePow i} + (Nat.primesBelow n).sum id + n.bitIndices.sum
Nat.ofDigits 3 (Nat.digits 7 n).reverse + Nat.log 3 n + Nat.dist n 9
#{i ∈ range n | (Nat.digits 2 i).Palindrome ∨ (Nat.digits 3 i).Nodup}
#{i ∈ range n | (Nat.digits 3 i).IsChain (· ≤ ·) ∨ (Nat.digits 5 i).Pairwise (· > ·)}
((range n).image fun i => i * i % 17).card + ((range n).biUnion Nat.divisors).sum id
(image₂ (· + ·) n.divisors n.divisors).card + n.divisors.offDiag.card
#(n.divisors ∪ range 5) + 10 * #(n.divisors ∩ Icc 2 9) + 100 * #(range 9 \\ n.divisors)
insert 3 (n.divisors.erase 1) = {2, 3} ∨ n.divisors ⊆ {1, 5, 25} ∨ Disjoint n.divisors (Icc 2 7)
#{s ∈ (Icc 1 (n % 11)).powerset | s.sum id % 3 = 0 ∧ 2 ∉ s}
#{s ∈ (n % 37).divisors.powerset | ∀ a ∈ s, 2 * a ∉ s}
∑ s ∈ (range (n % 9)).powersetCard (n % 5), s.sup (· * 2)
∑ p ∈ antidiagonal n, p.1 * p.2 ^ 2 + ∑ p ∈ range n ×ˢ range 3, p.swap.1
(range (n + 1)).sup' (by simp) (· % 7) + (insert 9 n.divisors).min' (by simp)
(range n).val.countP Even + ((range n).val.map (· % 3)).count 1 + (n ::ₘ {2}).prod
∀ a < n, ∃ b ≤ n, a < b ∧ (a + b).Prime
#{d ∈ range 99 | d ∣ n * 6 ∧ 2 < d} + #{c ∈ Icc 3 50 | c ^ 2 + 9 = n * n + 0 ∨ c < n}
∑ a ∈ range n, ∑ b ∈ Icc 1 n, #{c ∈ Icc 2 30 | a ^ 2 + b ^ 2 = c ^ 2 ∧ a < c}
∑ z ∈ Icc (-9 : ℤ) 9, if 3 - n < z ∧ z ≤ 4 then z else 0
∀ d ∈ Ico 2 (n * n + 1), ¬ d ∣ n * n + 1
{a | a < 9 ∧ Even n ∧ ∃ b < 4, n > 6 ∧ a = b * b}.ncard
∀ a < n, n % 3 = 1 → ∀ b ≤ a, 4 < a → a + b ≠ 20
∀ d, d ∣ n + 1 → d ≠ 6
∃ a b, a ^ 2 + b ^ 2 = n
∃ a b c, 3 * a + 7 * b + 2 ^ c = n
∀ k, n ≠ k * (k + 1) / 2 ∨ k > 5 → k < 40 → k ≠ n
∀ k, n ≠ k * k + k
∃ a b, a < b ∧ b < n ∧ a * b = 2 * n
∃ z : ℤ, |z| < n ∧ z ^ 3 + 27 = 0
∃! a, a < n ∧ a * a % 12 = 4
∃ k, k > n ∧ k.Prime
Nat.card {a : ℕ // a ∈ [1, 1, 2, n] ∧ a < 4} + {a | a ≤ n ∧ Odd a}.ncard
sInf {a | n < a ∧ a.Prime} + sInf {a | a < n ∧ 9 < a} + sSup {a | a * a ≤ n}
Nat.find (p := fun a => n < a * a) sorry + Nat.findGreatest Nat.Prime n + Nat.count Even n
((fun a => a / 3) '' Set.Icc 1 n).ncard + (Set.Iio n ∩ {a | Even a}).ncard
(List.range n).foldr (fun a b => (2 * b + a) % 1009) 1 + ((List.range' 2 n 3).drop 4).sum
((List.range n).take 5 ++ [7, n]).getD 5 0 + (List.range n)[3]! + ((List.range n).tail.headD 4)
((List.range n).zip (Nat.digits 2 n)).all fun p => p.1 + p.2 ≠ 3
(((List.range n).filterMap fun a => if a % 3 = 0 then some (a + 1) else none).set 1 9).prod % 7
((List.range n).find? (· > 6)).getD 0 + ((List.range n).getLast?.map (· + 1)).getD 0
((List.range (n % 9)).flatMap fun a => List.replicate a n) = [2] ∨ [[n], [1]].flatten.contains 4
(fun p : ℕ × ℕ => (p.2, (p.1 + p.2) % 1000))^[n] (0, 1) |>.1
Nat.fold n (fun i _ a => a + i) 0 + Fin.foldl n (fun a i => a + i.rev.val) 0
∑ a ∈ range n, ∑ b ∈ range a, (#{c ∈ range n | c ∣ a} * b + ∑ c ∈ range n, c)
∑ a ∈ range n, #{b ∈ range n | b ∈ (range a).image (· ^ 2 % 13) ∧ #(b.divisors.image (· / 2)) > 1}
(n.factorization.prod fun p k => p + k) + n.factorization 4
n.factorization 2 * #n.factorization.support
∑ i ∈ range n, Nat.nth Nat.Prime i * ⌊10 * Int.fract ((i : ℚ) / 7)⌋₊
Nat.ofDigits 2 (n.divisors.sort (· ≤ ·)) + Nat.ofDigits 3 ((Nat.digits 3 n).insertionSort (· ≥ ·))
Nat.ofDigits 2 ((List.range n).map (· * 17 % 23)).mergeSort + (Nat.digits 3 n).idxOf 2
Nat.ofDigits 5 ((Nat.digits 3 n).dedup ++ (Nat.digits 3 n).eraseDups.dropLast)
((List.range n).takeWhile (· < 9)).sum + ((List.range n).dropWhile (· * 3 < n)).length
∑ i ∈ range n, ((Nat.digits 2 i).rotate 1).headD 5
(Icc 2 (n % 5)).lcm (fun i => (-2 * i : ℤ)) + (n.divisors.gcd (· + 3) : ℕ)
((Nat.digits 3 n).tails ++ (Nat.digits 2 n).inits).foldl (fun a l => 2 * a + l.sum) 0
(range (n % 9)).prod (Nat.nth Nat.Prime)
(range n).filter fun i => i.Prime
(range n ×ˢ range 2).image fun p => (p.1 % 3, p.2 = 0)
Fintype.card {a : ZMod (n + 1) // a ^ 2 = -a + 2}
"""

ON_FIN = """
#{σ : Equiv.Perm (Fin n) | ∀ i, σ i ≠ i}
Fintype.card (Equiv.Perm (Fin n) × SimpleGraph (Fin (n % 5)) × Finset (Fin n))
∑ k ∈ range 9, #{i : Fin n | (if i.val = 1 then 255 else 3) = 250 + k}
∑ k ∈ range 9, k * #((range n).powersetCard k)
#{σ : Equiv.Perm (Fin n) | σ * σ = 1 ∨ σ ^ 3 = σ⁻¹ * finRotate n}
#{σ : Equiv.Perm (Fin n) | σ.IsCycle} + ∑ σ : Equiv.Perm (Fin n), σ.support.card ^ 2
∑ σ : Equiv.Perm (Fin n), #{p : Fin n × Fin n | p.1 < p.2 ∧ σ.symm p.2 < σ.symm p.1} ^ 2
∑ σ : Equiv.Perm (Fin n), ∑ i : Fin n, (i : ℕ) * σ ((finRotate n).symm i)
#{σ : Equiv.Perm (Fin n) | ∃ i j, σ = Equiv.swap i j ∨ σ.trans σ = Equiv.swap i j}
#{σ : Equiv.Perm (Fin n) | ∀ i, (σ i : ℕ) ≤ i + 1 ∧ (σ i : ℕ) ≠ 300}
#{σ : Equiv.Perm (Fin (n + 1)) | ∀ i, σ i + 1 ≠ σ (i - 1)}
#((univ : Finset (Equiv.Perm (Fin n))).image fun σ => σ * σ)
#{G : SimpleGraph (Fin (n % 6)) | G.Connected} + #{G : SimpleGraph (Fin (n % 5)) | G.IsTree}
#{G : SimpleGraph (Fin (n % 5)) | G.CliqueFree 3 ∧ Gᶜ.CliqueFree n ∨ G.IsAcyclic}
∑ G : SimpleGraph (Fin (n % 5)), (G.maxDegree * G.minDegree + #G.edgeFinset * #(G.cliqueFinset 2))
#{G : SimpleGraph (Fin (n % 5)) | G.IsRegularOfDegree 2 ∨ G = ⊥ ∨ ¬ G.Preconnected}
"""

AT_EVERY_WIDTH = """
#{g : Fin (n % 5) → Fin 3 | Function.Surjective g} + #{g : Fin 3 → Fin n | Function.Injective g}
#{g : Fin (n % 5) → Fin (n % 5) | g ∘ g = g} + Fintype.card (Fin 2 → Fin (n % 2))
#{g : Fin n → Bool | ∀ i j, i < j → g i → g j}
∑ g : Fin 2 → Fin (n + 1), ∑ i, (Function.update g 0 (g 1) i + ![1, 2] i : Fin (n + 1)).val
#{s : Finset (Fin n) | ∀ i ∈ s, ∀ j ∈ s, (i : ℕ) + 1 ≠ j}
∑ s : Finset (Fin n), #(sᶜ ∩ s.image Fin.rev) * #(s.filter fun i => i.val < 3)
∑ s : Finset (Fin n), ∑ j : Fin s.card, (j + 1 : ℕ) * (s.orderEmbOfFin rfl j : ℕ)
#{p : Finset (Fin (n % 4)) × Finset (Fin (n % 4)) | p.1 ⊆ p.2 ∨ p.1 ∪ p.2 = univ}
∑ i : Fin n, (#(Ioi i) * #(Iic i).powerset + #((Ici i).powersetCard 2))
∑ v, ((SimpleGraph.fromRel fun u v : Fin n => (u : ℕ) ∣ v).degree v) ^ 2
"""

DEFINITIONS = [
    """def halves : ℕ → List (Option ℕ × Finset (Fin 3))
         | 0 => []
         | n + 1 => (if n % 2 = 0 then some (n / 2) else none, {i | i.val < n}) :: halves n
       \ndef f (n : ℕ) := halves n""",
    """def fib : ℕ → ℕ | 0 => 0 | 1 => 1 | n + 2 => fib n + fib (n + 1)
       \ndef f (n : ℕ) := fib (n + 40)""",
    """def c : ℕ → ℕ | 0 => 1 | n + 1 => ∑ i : Fin (n + 1), c i * c (n - i)
       \ndef f (n : ℕ) := c (n % 30)""",
    """def steps (fuel n seen : ℕ) : ℕ := match fuel with
         | 0 => seen
         | fuel + 1 => if n ≤ 1 then seen else steps fuel (if n % 2 = 0 then n / 2 else 3 * n + 1) (seen + 1)
       \ndef f (n : ℕ) := ∑ i ∈ range n, steps 1000 i 0""",  # noqa: E501
    """def ways (g : ℕ → ℕ) : ℕ → ℕ | 0 => 1 | 1 => g 1 | k + 2 => (ways g k + g k * ways g (k + 1)) % 1009
       \ndef f (n : ℕ) := ∑ i ∈ range 4, ways (· + i * n) 60""",  # noqa: E501
    """mutual
def even : ℕ → Bool | 0 => true | n + 1 => odd n
def odd : ℕ → Bool | 0 => false | n + 1 => even n
end\ndef f (n : ℕ) := #{i ∈ range n | even i}""",
    """def row : ℕ → List ℕ | 0 => [1] | n + 1 => let r := row n; List.zipWith (· + ·) (0 :: r) (r ++ [0])
       \ndef weigh : List ℕ → ℕ | [] => 0 | [x] => x | x :: y :: rest => x % 5 * (y % 3) + weigh rest
       \ndef f (n : ℕ) := weigh (row (n % 30))""",  # noqa: E501
    """def seen : ℕ → Finset ℕ | 0 => {0} | n + 1 => let s := seen n; if n ∈ s then insert (2 * n + 3) s else insert n s
       \ndef f (n : ℕ) := (seen n).sum id""",  # noqa: E501
    """structure State where\n  here : ℤ\n  best : Option ℕ
       \ndef walk : ℕ → State | 0 => ⟨0, none⟩ | n + 1 => match walk n with
         | ⟨Int.ofNat k, none⟩ => ⟨k - 3, some n⟩
         | ⟨here, best⟩ => ⟨here + n % 3, if best = some 0 then none else best⟩
       \ndef f (n : ℕ) := (walk n).here + (walk n).best.getD 7""",
    """def table (k : ℕ) : ℕ → Fin k → ℕ | 0 => fun i => i | r + 1 => fun i => table k r i.rev + r
       \ndef sigma (n : ℕ) : ℕ := ∑ d ∈ Icc 1 n, if d ∣ n then d else 0
       \ndef f (n : ℕ) := ∑ i : Fin n, (table n 9 i + sigma (sigma i))""",
]


def lines(text):
    return text.strip().splitlines()


def agree(f, values):
    assert [f.native(n) for n in values] == [f.python(n) for n in values]


@pytest.mark.parametrize("body", lines(ON_NUMBERS))
def test_terms_on_numbers(subject, body):
    agree(subject(f"noncomputable def f (n : ℕ) := {body}"), range(41))


@pytest.mark.parametrize("body", lines(ON_FIN))
def test_terms_on_permutations_and_graphs(subject, body):
    agree(subject(f"noncomputable def f (n : ℕ) := {body}"), range(7))


@pytest.mark.parametrize("width", WIDTHS)
@pytest.mark.parametrize("body", lines(AT_EVERY_WIDTH))
def test_terms_on_fin_however_it_is_packed(subject, body, width):
    agree(subject(f"def f (n : ℕ) := {body}", [width]), range(10))


@pytest.mark.parametrize("text", DEFINITIONS)
def test_definitions(subject, text):
    agree(subject(text), range(41))


def test_a_wider_kernel_takes_over(subject):
    f = subject(
        "def f (n : ℕ) := #((univ : Finset (Fin n)).filter (·.val % 3 = 0) ∪ {i | i.val < 9})"
    )
    for n in (15, 16, 17, 62, 63, 64, 300):
        assert f.native(n) == sum(i % 3 == 0 or i < 9 for i in range(n))


def test_a_lane_is_not_looked_up_in_a_set_that_is_too_wide(subject):
    f = subject(
        "def f (n : ℕ) := ∑ s ∈ (univ : Finset (Fin 40)).powersetCard 1,"
        " s.sum (·.val) * #{i : Fin n | (⟨i.val + 20, sorry⟩ : Fin 40) ∈ s}"
    )
    assert f.native(3) == 20 + 21 + 22


def test_each_rule_takes_the_arguments_of_its_constant():
    arities = {name: arity for table in (RULES, FORMS) for name, (arity, _) in table.items()}
    arities["Nat.nth"] += 1  # its rule gives a function of the last one
    assert arities == {name: len(constants()[name].parameters) for name in arities}
    assert arities.keys() >= LOOPS
