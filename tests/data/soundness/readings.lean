import Mathlib

/-! Precedence, casts and junk values. -/

open Finset
theorem holds_1 (n : ℕ) : ∑ i ∈ range n, (i : ℤ) - 1 = (∑ i ∈ range n, (i : ℤ)) - 1 := sorry
theorem holds_2 : ∑ i ∈ range 3, i + 1 = 4 := sorry
theorem holds_3 : ∏ i ∈ range 3, i + 1 = 1 := sorry
theorem holds_4 : (∑ i ∈ range 3, 1 / (i + 1) : ℚ) = 11 / 6 := sorry
theorem holds_5 : ∑ i ∈ range 3, 1 / (i + 1) = (1 : ℚ) := sorry
theorem holds_6 : ∑ i ∈ range 3, (1 : ℚ) / (i + 1) = 11 / 6 := sorry
theorem holds_7 : ∑ i ∈ Icc 1 3, (i - 2 : ℤ) = 0 := sorry
theorem holds_8 : ∑ i ∈ Icc (-1) 1, i ^ 2 = 2 := sorry
theorem holds_9 : ∑ i : Fin 3, (i + 1 : ℕ) = 6 := sorry
theorem holds_10 : ∑ i : Fin 3, (i + 1) = 0 := sorry
theorem holds_11 : ∑ i : Fin 3, (i + 1 : ℝ) = 6 := sorry
theorem holds_12 : ∑ i : Fin 3, (2:ℕ) ^ (i + 1 : ℕ) = 14 := sorry
theorem holds_13 : ∑ i : Fin 3, (2:ℕ) ^ (i + 1).val = 7 := sorry
theorem holds_14 : ∑ i : Fin 3, ((i + 1 : Fin 3) : ℕ) = 3 := sorry
theorem holds_15 : ∑ i ∈ range 4 with Even i, i = 2 := sorry
theorem holds_16 : ∑ i ∈ range 2, ∑ j ∈ range 2, i * j + 1 = 2 := sorry
theorem holds_17 : ∑ p ∈ antidiagonal 2, p.1 * p.2 = 1 := sorry
theorem holds_18 : ∑ x ∈ range 3, (-1) ^ x = 1 := sorry
theorem holds_19 : ∑ x ∈ range 4, (-1 : ℤ) ^ (x - 1) * x = 2 := sorry
theorem holds_20 : ∑ x ∈ range 2, (2 : ℚ) ^ (x - 1 : ℤ) = 3/2 := sorry
theorem holds_21 : (2 : ℚ) ^ (-1 : ℤ) = 1/2 := sorry
theorem holds_22 : (2 : ℝ) ^ (-1) = 1/2 := sorry
theorem holds_23 : (4 : ℝ) ^ (2⁻¹ : ℝ) = 2 := sorry
theorem holds_24 (n : ℕ) (x : ℝ) : x ^ (1 / (n + 2)) = 1 := sorry
theorem holds_25 (n : ℕ) (h : n = 2) : (4:ℝ) ^ (1 / n : ℝ) = 2 := sorry
theorem holds_26 : -2 ^ 2 = -4 := sorry
theorem holds_27 : (-7) / 2 = -4 := sorry
theorem holds_28 : -(7 / 2) = -3 := sorry
theorem holds_29 : 2 ^ 3 ^ 2 = 512 := sorry
theorem holds_30 : 10 - 3 - 2 = 5 := sorry
theorem holds_31 : 2 * 7 % 4 = 2 := sorry
theorem holds_32 : |(-3 : ℤ)| - |2 - 5| = 0 := sorry
theorem holds_33 (n : ℕ) : |(n - 5 : ℤ)| = Int.natAbs (n - 5) := sorry
theorem holds_34 (n : ℕ) (h : n = 2) : Int.natAbs (n - 5) = 3 := sorry
theorem holds_35 (n : ℕ) (h : n = 2) : Real.sqrt (n - 1 - 1/4 - 1/2) = 1/2 := sorry
theorem holds_36 (n : ℕ) (h : n = 3) : ⌊(n / 2 : ℚ) * 2⌋ = 3 := sorry
theorem holds_37 (n : ℕ) (h : n = 3) : ⌊(n:ℝ) / 2⌋ - 2 = -1 := sorry
theorem holds_38 (n : ℕ) (h : n = 3) : ⌊(n:ℝ) / 2⌋₊ - 2 = 0 := sorry
theorem holds_39 (n : ℕ) (h : n = 3) : ⌈n / 2⌉₊ = 1 := sorry
theorem holds_40 (n : ℕ) (h : n = 3) : ⌈(n:ℝ) / 2⌉ / 4 = (1/2 : ℝ) := sorry
theorem holds_41 (n : ℕ) (h : n = 3) : n / 2 = (1.5 : ℝ) := sorry
theorem holds_42 (n : ℕ) (h : n = 3) : n / 2 ∈ Set.Ioo (1:ℝ) 2 := sorry
theorem holds_43 (n : ℕ) (h : n = 3) : n - 4 ∈ ({-1} : Set ℤ) := sorry
theorem holds_44 (n : ℕ) (h : n = 3) : n - 4 ≡ -1 [ZMOD 5] := sorry
theorem holds_45 (n : ℕ) (h : n = 3) : n - 4 ≡ 0 [MOD 5] := sorry
theorem holds_46 (n : ℕ) (h : n = 3) : (5:ℤ) ∣ n - 8 ∧ ¬ (5:ℤ) ∣ n - 7 := sorry
theorem holds_47 (n : ℕ) (h : n = 3) : 5 ∣ n - 7 := sorry
theorem holds_48 (n : ℕ) (h : n = 3) : Even (n - 4) := sorry
theorem holds_49 (n : ℕ) (z : ℤ) (h : n = 3) (k : z = 4) : Odd (n - z) := sorry
theorem holds_50 (n : ℕ) (h : n = 3) : (if n = 3 then n - 4 else 0 : ℤ) = -1 := sorry
theorem holds_51 (n : ℕ) (h : n = 3) : ((n - 4 : ℕ) : ℤ) = 0 := sorry
theorem holds_52 (n : ℕ) (h : n = 3) : (↑(n - 4) : ℤ) = 0 := sorry
theorem holds_53 (n : ℕ) (h : n = 3) : (↑n - 4 : ℤ) = -1 := sorry
theorem holds_54 (n : ℕ) (h : n = 3) : (n.choose 2 / 2 : ℚ) = 3/2 := sorry
theorem holds_55 (n : ℕ) (h : n = 3) : (n.factorial / 4 : ℚ) = 3/2 := sorry
theorem holds_56 (n : ℕ) (h : n = 3) : (n % 2 : ℚ) = 0 := sorry
theorem holds_57 (n : ℕ) (h : n = 3) : (n - 4 : ZMod 5) = 4 := sorry
theorem holds_58 (n : ℕ) (h : n = 3) : (n - 4) • (1:ℤ) = 0 := sorry
theorem holds_59 : (2 : ZMod 6)⁻¹ * 2 = 2 := sorry
theorem holds_60 : (2 : ZMod 0)⁻¹ = 1 := sorry
theorem holds_61 : (0 : ZMod 1) = 1 := sorry
theorem holds_62 : (-1 : ZMod 0).val = 1 := sorry
theorem holds_63 : ((7 : ZMod 5).cast : ZMod 3) = 2 := sorry
theorem holds_64 : (5 : Fin 3) = 2 := sorry
theorem holds_65 : (2 : Fin 5) - 3 = 4 := sorry
theorem holds_66 : (4 : Fin 5) / 3 = 1 := sorry
theorem holds_67 : (3 : ℕ+) - 5 = 1 := sorry
theorem holds_68 : (⊤ : ℕ∞) - ⊤ = 0 := sorry
theorem holds_69 : (⊤ : ℕ∞) * 0 = 0 := sorry
theorem holds_70 : (1 : NNReal) - 2 = 0 := sorry
theorem holds_71 : (0 : Polynomial ℤ).degree = ⊥ := sorry
theorem holds_72 : Nat.Coprime 0 1 := sorry
theorem holds_73 : Nat.minFac 1 = 1 := sorry
theorem holds_74 : Nat.primeFactorsList 0 = [] := sorry
theorem holds_75 : Nat.log 0 5 = 0 := sorry
theorem holds_76 : Nat.clog 2 5 = 3 := sorry
theorem holds_77 : Nat.digits 1 3 = [1,1,1] := sorry
theorem holds_78 : Nat.digits 0 3 = [3] := sorry
theorem holds_79 : padicValNat 1 5 = 0 := sorry
theorem holds_80 : padicValNat 4 32 = 2 := sorry
theorem holds_81 : multiplicity 2 24 = 3 := sorry
theorem holds_82 : emultiplicity 2 0 = ⊤ := sorry
theorem holds_83 : (12:ℕ).factorization 4 = 0 := sorry
theorem holds_84 : Prime (-2 : ℤ) := sorry
theorem holds_85 : ¬ Prime (2 : ℚ) := sorry
theorem holds_86 : Irreducible (2 : ℕ) := sorry
theorem holds_87 : IsSquare (2 : ℝ) := sorry
theorem holds_88 : ¬ IsSquare (2 : ℚ) := sorry
theorem holds_89 : IsSquare (-1 : ℂ) := sorry
theorem holds_90 : IsSquare (2 : ZMod 7) := sorry
theorem holds_91 : Even (1 : ℝ) := sorry
theorem holds_92 : Odd (2 : ℚ) := sorry
theorem holds_93 : Even (1 : ZMod 3) := sorry
theorem holds_94 : (2:ℝ) ∣ 3 := sorry
theorem holds_95 : IsCoprime (2:ℝ) 4 := sorry
theorem holds_96 : ¬ IsCoprime (2:ℕ) 3 := sorry
theorem holds_97 : IsUnit (-1 : ℤ) := sorry
theorem holds_98 : gcd (-4 : ℤ) 6 = 2 := sorry
theorem holds_99 : Squarefree (-6 : ℤ) := sorry
theorem holds_100 : ¬ Squarefree (0 : ℕ) := sorry
theorem holds_101 : orderOf (2 : ZMod 4) = 0 := sorry
theorem holds_102 : orderOf (-1 : ℤ) = 2 := sorry
theorem holds_103 : addOrderOf (1 : ℤ) = 0 := sorry
theorem holds_104 : Int.sqrt (-4) = 0 := sorry
theorem holds_105 : Nat.primeCounting 2 = 1 := sorry
theorem holds_106 : Nat.nth Nat.Prime 0 = 2 := sorry
theorem holds_107 : bernoulli 1 = -1/2 := sorry
theorem holds_108 : ({1, 1, 2} : Finset ℕ).card = 2 := sorry
theorem holds_109 : ({1, 1, 2} : Multiset ℕ).card = 3 := sorry
theorem holds_110 : ({1,2} : Finset ℕ) ≤ {1,2,3} := sorry
theorem holds_111 : ¬ ({1,4} : Finset ℕ) < {2,5,6} := sorry
theorem holds_112 : ¬ ({1,4} : Multiset ℕ) ≤ {2,5,6} := sorry
theorem holds_113 : ![1,2] * ![3,4] = ![3,8] := sorry
theorem holds_114 : !![1,2;3,4] * !![1,0;0,0] = !![1,0;3,0] := sorry
theorem holds_115 : (1 : Matrix (Fin 2) (Fin 2) ℤ) 0 1 = 0 := sorry
theorem holds_116 : (1 : Fin 2 → Fin 2 → ℤ) 0 1 = 1 := sorry
theorem holds_117 : (!![1,1;0,1] ^ 2 : Matrix _ _ ℤ) 0 1 = 2 := sorry
theorem holds_118 : (!![2,0;0,1] : Matrix _ _ ℤ)⁻¹ = 0 := sorry
theorem holds_119 (A B : Fin 2 → Fin 2 → ℤ) : A * B = B * A := sorry
theorem fails_120 (A B : Matrix (Fin 2) (Fin 2) ℤ) : A * B = B * A := sorry
theorem holds_121 (f : ℕ → ℕ) : (f ^ 2) 1 = f 1 * f 1 := sorry
theorem holds_122 (f : Equiv.Perm (Fin 3)) : (f ^ 2) 1 = f (f 1) := sorry
theorem holds_123 : ¬ (![1,5] : Fin 2 → ℕ) < ![2,0] := sorry
theorem holds_124 : max (1,5) (2,0) = (2,5) := sorry
theorem holds_125 : (True ∨ False → False) ↔ False := sorry
theorem holds_126 : (∃ n : ℕ, n = 1 → False) → True := sorry
theorem holds_127 : ∀ a b : Bool, (!a && b) = ((!a) && b) := sorry
theorem holds_128 : ∀ a b : Bool, (a ^^ b) = (a != b) := sorry
theorem holds_129 : (false ≤ true) ∧ (False ≤ True) := sorry
theorem holds_130 : (True = (1 = 1)) := sorry
theorem holds_131 : 5 ^^^ 1 + 2 = 6 := sorry
theorem holds_132 : 6 &&& 3 ||| 8 = 10 := sorry
theorem holds_133 : (1 ⊔ 2 + 3 : ℕ) = 5 := sorry
theorem holds_134 : ∀ x ∈ [1,2], ∀ y ∈ [x], x = y := sorry
theorem holds_135 : ∃ x y : ℕ, x > y ∧ y > 3 := sorry
theorem holds_136 : ∀ x > 0, x - 1 + 1 = x := sorry
theorem holds_137 : ∀ x > 0, ∃ y > 0, y < (x : ℝ) := sorry
theorem holds_138 : ∀ x > (0:ℝ), x / 2 > 0 := sorry
theorem holds_139 : ∃! p : ℕ × ℕ, p.1 + p.2 = 0 := sorry
theorem holds_140 : ¬ ∃! x : ℕ, ∃ y : ℕ, x + y = 1 := sorry
theorem holds_141 : ∃! x : Fin 2, ∃! y : Fin 2, y ≤ x := sorry
theorem holds_142 : {x + 1 | x ∈ ({1,2} : Set ℕ)} = {2,3} := sorry
theorem holds_143 : {x * y | (x : ℕ) (y : ℕ) (_ : x < 2) (_ : y < 2)} = {0,1} := sorry
theorem holds_144 : {(x, y) : ℕ × ℕ | x + y = 1}.ncard = 2 := sorry
theorem holds_145 : #{x ∈ range 5 | Even x} = 3 := sorry
theorem holds_146 : #{x : Fin 5 | x < 2} = 2 := sorry
theorem holds_147 : (· - ·) 5 3 = 2 := sorry
theorem holds_148 : ((· + 1) ∘ (· * 2)) 3 = 7 := sorry
theorem holds_149 : (fun x => x * 2)^[3] 1 = 8 := sorry
theorem holds_150 : (let x := 2; let x := x + 1; x) = 3 := sorry
theorem holds_151 : 0x10 + 0b11 + 0o7 + 1_000 = 1026 := sorry
theorem holds_152 : (1e2 : ℚ) = 100 ∧ (2.5e-1 : ℚ) = 1/4 := sorry
theorem holds_153 : "a\n".length = 2 ∧ "é".length = 1 := sorry
theorem holds_154 : (5 : ℤ) / 0 = 0 ∧ (5:ℤ) % 0 = 5 ∧ Int.tdiv (-7) 2 = -3 := sorry

/-! A product that is coerced to a function of unknown type is multiplied first. -/
theorem holds_9001 (σ τ : Equiv.Perm (Fin 3)) : Function.Injective (σ * τ) := sorry
theorem holds_9002 (σ : Equiv.Perm (Fin 3)) : Function.Involutive (σ * σ⁻¹) := sorry
