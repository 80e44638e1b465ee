import Mathlib

/-! Reals, suprema and unbounded searches. -/

open Real
theorem holds_1 : Real.sqrt (-1) = 0 := sorry
theorem holds_2 : (-8 : ℝ) ^ ((1:ℝ)/3) = 1 := sorry
theorem holds_3 : (8 : ℝ) ^ (1/3) = 1 := sorry
theorem holds_4 : (8 : ℝ) ^ (1/3 : ℝ) = 2 := sorry
theorem holds_5 : (0:ℝ) ^ (-1 : ℝ) = 0 := sorry
theorem holds_6 : Real.log (-1) = 0 := sorry
theorem holds_7 : Real.logb 1 5 = 0 := sorry
theorem holds_8 : Real.tan (π/2) = 0 := sorry
theorem holds_9 : Real.arccos 2 = 0 := sorry
theorem holds_10 : Real.arcsin (-3) = -(π/2) := sorry
theorem holds_11 : Real.logb 2 8 = 3 := sorry
theorem holds_12 : Real.logb 4 8 = 3/2 := sorry
theorem holds_13 : ⌊Real.logb 2 1024⌋ = 10 := sorry
theorem holds_14 : ⌈√2 * √8⌉ = 4 := sorry
theorem holds_15 : Irrational (√2 + √3) := sorry
theorem true_16 : ¬ Irrational (√(3 + 2*√2) - √2) := sorry
theorem true_17 : ¬ Irrational (√(1009*1009*1013) / √1013) := sorry
theorem true_18 : ¬ Irrational (√(1009*1013) * √1009 * √1013) := sorry
theorem true_19 : ¬ Irrational (cos (π/5) - cos (2*π/5)) := sorry
theorem true_20 : ({√(3 + 2*√2), 1 + √2} : Finset ℝ).card = 1 := sorry
theorem holds_21 : ({√2, √8 / 2} : Set ℝ).ncard = 1 := sorry
theorem true_22 : Real.Gamma (1/2) = √π := sorry
theorem holds_23 : Real.Gamma (-1) = 0 := sorry
theorem holds_24 : round (-1/2 : ℝ) = 0 := sorry
theorem holds_25 : Int.fract (-1/3 : ℝ) = 2/3 := sorry
theorem holds_26 : ⌊(-1/2 : ℝ)⌋₊ = 0 := sorry
theorem holds_27 : (5 : ℝ) % 3 = 0 := sorry
theorem holds_28 : ∃ x : ℝ, x ^ 2 = 2 := sorry
theorem holds_29 : ¬ ∀ x : ℝ, x ^ 2 ≠ 2 := sorry
theorem holds_30 : ∃ x : ℝ, 0 < x ∧ x < 1 ∧ Irrational x := sorry
theorem holds_31 (x : ℝ) (h : x ^ 2 = 2) : x ^ 4 = 4 := sorry
theorem true_32 (x : ℝ) (h : Irrational x) : x ≠ 0 := sorry
theorem true_33 (x : ℝ) (h : Irrational x) : Irrational (x + 1) := sorry
theorem holds_34 (x : ℝ) (h : π < x) (k : x < 3.1416) : 0 < x := sorry
theorem holds_35 (x : ℝ) (h : 1000 < x) (k : x < 1000.001) : 0 < x := sorry
theorem true_36 (x : ℝ) (h : x ^ 2 ≤ 2) (k : 2 ≤ x ^ 2) : x ≠ 0 := sorry
theorem holds_37 (x : ℝ) (h : x ∈ {y : ℝ | y ^ 3 = 2}) : 0 < x := sorry
theorem true_38 (x : ℝ) (h : ∀ q : ℚ, x ≠ q) : x ≠ 0 := sorry
theorem true_39 (z : ℂ) (h : IsPrimitiveRoot z 3) : z ^ 3 = 1 := sorry
theorem true_40 (p : Polynomial ℝ) (x) (h : p = Polynomial.X ^ 2 - 2) (k : p.IsRoot x) : x ≠ 0 := sorry
theorem fails_41 (x : ℝ) : x ^ 2 ≠ 2 := sorry
theorem fails_42 (x : ℝ) (h : x ^ 2 = 2) : x = √2 := sorry
theorem fails_43 (x : ℝ) (h : x ^ 2 = 4) : x = 2 := sorry
theorem fails_44 (x : ℝ) : ¬ Irrational x := sorry
theorem fails_45 (x : ℝ) : √(x^2) = x := sorry
theorem fails_46 (x y : ℝ) : Real.log (x*y) = Real.log x + Real.log y := sorry
theorem fails_47 (x y : ℝ) (h : x < y) : 1 / y < 1 / x := sorry
theorem fails_48 (a b : ℝ) (ha : 0 < a) (hb : 0 < b) : √(a*b) < (a+b)/2 := sorry
theorem holds_49 : {x : ℝ | x ^ 2 = 2}.ncard = 2 := sorry
theorem holds_50 : {x : ℝ | x ^ 2 = 2}.Nonempty := sorry
theorem holds_51 : {x : ℝ | x ^ 2 = 2} ≠ ∅ := sorry
theorem true_52 : {x : ℝ | 0 < x ∧ x < 1}.Infinite := sorry
theorem holds_53 : (Set.Icc (0:ℝ) 1).ncard = 0 := sorry
theorem holds_54 : (Set.Icc (0:ℚ) 1).ncard = 0 := sorry
theorem true_55 : sSup {x : ℝ | x ^ 2 < 2} = √2 := sorry
theorem true_56 : sSup (Set.Ioo (0:ℝ) 1) = 1 := sorry
theorem true_57 : sInf (Set.Ioo (0:ℝ) 1) = 0 := sorry
theorem holds_58 : sInf (∅ : Set ℝ) = 0 := sorry
theorem true_59 : sSup (Set.univ : Set ℝ) = 0 := sorry
theorem holds_60 : sSup (Set.Ici (3:ℕ)) = 0 := sorry
theorem true_61 : sInf (Set.Iic (3:ℤ)) = 0 := sorry
theorem true_62 : sSup (Set.Iio (3:ℤ)) = 2 := sorry
theorem holds_63 : sSup (∅ : Set ℤ) = 0 := sorry
theorem holds_64 : sInf (∅ : Set ℕ∞) = ⊤ := sorry
theorem holds_65 : sSup (Set.univ : Set ℕ∞) = ⊤ := sorry
theorem true_66 : (⨅ n : ℕ, (1:ℝ) / (n+1)) = 0 := sorry
theorem true_67 : (⨆ n : ℕ, n) = 0 := sorry
theorem holds_68 : (⨅ n ∈ ({3,4} : Set ℕ), n) = 0 := sorry
theorem holds_69 : (⨅ n ∈ ({3,4} : Finset ℕ), (n:ℝ)) = 0 := sorry
theorem holds_70 : (⨆ n ∈ ({3,4} : Finset ℕ), (-n:ℝ)) = 0 := sorry
theorem holds_71 : (⨅ n > 3, n) = (0:ℕ) := sorry
theorem true_72 : (⨅ n : {n : ℕ // n > 3}, n.1) = 4 := sorry
theorem holds_73 : (⨅ n ∈ ({3,4} : Finset ℕ), (n:ℕ∞)) = 3 := sorry
theorem holds_74 : (⨆ i : Fin 0, (5:ℝ)) = 0 := sorry
theorem holds_75 : IsLUB (Set.Ioo (0:ℝ) 1) 1 := sorry
theorem holds_76 : ¬ IsGreatest (Set.Ioo (0:ℝ) 1) 1 := sorry
theorem holds_77 : IsLeast {x : ℝ | 0 ≤ x ∧ 2 ≤ x^2} √2 := sorry
theorem holds_78 : ∃! x : ℝ, x ^ 3 = 2 := sorry
theorem holds_79 : ¬ ∃! x : ℝ, x ^ 3 = 2 * x := sorry
theorem holds_80 : Nat.card ℕ = 0 := sorry
theorem true_81 : Nat.card {n : ℕ // n % 2 = 0} = 0 := sorry
theorem holds_82 : Nat.card {n : ℤ // n ^ 2 < 5} = 5 := sorry
theorem holds_83 : {n : ℤ | n ∣ 6}.ncard = 8 := sorry
theorem true_84 : {n : ℕ | n ∣ 0}.ncard = 0 := sorry
theorem holds_85 : {n : ℕ | n - 5 = 0}.ncard = 6 := sorry
theorem holds_86 : {n : ℕ | n / 5 = 2}.ncard = 5 := sorry
theorem true_87 : {n : ℕ | 5 / n = 0}.ncard = 0 := sorry
theorem holds_88 : {n : ℕ | 5 - n ≤ 2}.Infinite := sorry
theorem true_89 : {n : ℕ | n * 0 ≤ 2}.Infinite := sorry
theorem true_90 : {n : ℕ | 1 ^ n ≤ 2}.Infinite := sorry
theorem true_91 : {n : ℕ | 0 ^ n = 0}.Infinite := sorry
theorem holds_92 : {n : ℕ | n ^ 0 ≤ 2}.Infinite := sorry
theorem true_93 : {n : ℕ | 7 % n = 7}.Infinite := sorry
theorem true_94 : {p : ℕ × ℕ | p.1 * p.2 = 0}.Infinite := sorry
theorem holds_95 : {p : ℤ × ℤ | p.1 * p.2 = 6}.ncard = 8 := sorry
theorem true_96 : {p : ℤ × ℤ | p.1 + p.2 = 6}.ncard = 0 := sorry
theorem true_97 : {p : ℤ × ℤ | p.1 ^ 2 - p.2 ^ 2 = 101}.ncard = 4 := sorry
theorem holds_98 : ∃ a b : ℤ, a ^ 3 + b ^ 3 = 91 ∧ a < 0 := sorry
theorem holds_99 : ∃ n : ℕ, 1000 < n ∧ (n : ZMod 7) = 3 := sorry
theorem holds_100 : ∃ n : ℕ, 1000 < n ∧ (n : ℝ)⁻¹ < 1 := sorry
theorem holds_101 : ∃ n : ℕ, 1000 < n ∧ (n - 2000 : ℕ) < 1 := sorry
theorem holds_102 : ∃ n : ℤ, n < -1000 ∧ n.toNat < 1 := sorry
theorem holds_103 : ∃ n : ℤ, n < -1000 ∧ n ^ 3 < 1 := sorry
theorem holds_104 : ∃ n : ℕ, 100 < n ∧ Nat.choose 5 n < 1 := sorry
theorem holds_105 : ∃ n : ℕ, 100 < n ∧ Nat.choose n 0 < 2 := sorry
theorem holds_106 : ∃ n : ℕ, 100 < n ∧ Nat.gcd n 6 < 2 := sorry
theorem holds_107 : ∃ n : ℕ, 100 < n ∧ Nat.lcm n 0 < 2 := sorry
theorem holds_108 : ∃ n : ℕ, 100 < n ∧ Nat.log 1 n < 2 := sorry
theorem holds_109 : ∃ n : ℕ, 100 < n ∧ min n 3 < 4 := sorry
theorem holds_110 : ∃ n : ℕ, 100 < n ∧ ((1:ℚ)/2) ^ n < 1 := sorry
theorem holds_111 : ∃ n : ℕ, 100 < n ∧ (-2:ℤ) ^ n < 1 := sorry
theorem holds_112 : ∃ n : ℕ, 100 < n ∧ (n:ℤ) * (-1) < 1 := sorry
theorem holds_113 : ∃ n : ℕ, 12 < n ∧ n.totient = 12 := sorry
theorem holds_114 : ∃ n : ℕ, Nat.fib n = 3 ∧ 3 < n := sorry
theorem holds_115 : ∃ n : ℕ, Nat.sqrt n = 3 ∧ 14 < n := sorry
theorem holds_116 : ∃ x : ℚ, 0 < x ∧ x < 1 := sorry
theorem holds_117 : ∃ x : ℚ, 2 * x = 1 := sorry
theorem holds_118 : ∃ x : ZMod 6, 2 * x = 0 ∧ x ≠ 0 := sorry
theorem holds_119 : ∃ x : Fin 6, x + 3 < 2 ∧ 3 < x := sorry
theorem holds_120 : ∃ x : ℕ∞, x + 1 = x := sorry
theorem true_121 : ∃ x : ℕ∞, 3 < x ∧ ∀ n : ℕ, n < x := sorry
theorem holds_122 : ∃ x : ℚ, x ∣ 1 ∧ 5 < x := sorry
theorem holds_123 : ∃ l : List ℕ, l.sum = 0 ∧ l.length = 9 := sorry
theorem true_124 : ∃ l : List ℕ, l.prod = 0 ∧ 100 ∈ l := sorry
theorem true_125 : ∃ s : Finset ℤ, s.sum id = 0 ∧ 100 ∈ s := sorry
theorem true_126 : ∃ s : Finset ℕ, ∏ i ∈ s, i = 0 ∧ 100 ∈ s := sorry
theorem true_127 : {l : List ℕ | l.sum = 2}.Infinite := sorry
theorem true_128 : {s : Multiset ℕ | s.sum = 2}.ncard = 0 := sorry
theorem holds_129 : {s : Finset ℕ | s.sum id = 3}.ncard = 4 := sorry
theorem holds_130 : ¬ ∀ n : ℕ, n % 3 = 0 → n / 3 % 1000 ≠ 999 := sorry
theorem holds_131 : ¬ ∀ n : ℕ, 2 ^ n % 4 ≠ 0 := sorry
theorem holds_132 : ¬ ∀ n : ℕ, (n - 5) % 3 = 0 := sorry
theorem holds_133 : ∃ n : ℕ, 2 ^ n % 1024 = 0 := sorry
theorem holds_134 : ∃ n : ℤ, n % 0 = 1000 := sorry
theorem holds_135 : ∃ n : ℕ, n % 4 % 3 = 0 ∧ n % 3 = 1 ∧ n % 4 = 3 := sorry
theorem true_136 : Nat.nth (fun n => n < 3) 5 = 0 := sorry
theorem holds_137 : Nat.find (⟨5, by norm_num⟩ : ∃ n, n > 3) = 4 := sorry
theorem fails_138 : {n : ℕ | n < 10^6}.Infinite := sorry
theorem fails_139 : Function.Surjective (fun n : ℕ => 2 * n) := sorry
theorem fails_140 : Monotone (fun n : ℤ => n ^ 2) := sorry
theorem fails_141 (x : ℝ) : x ^ 2 ≠ 2 := sorry
theorem fails_142 (x : ℝ) : ¬ Irrational x := sorry
theorem fails_143 (x : ℝ) : Real.tan x * Real.cos x = Real.sin x := sorry
theorem fails_144 (x : ℝ) (h : Real.sin x = 0) : x = 0 := sorry
theorem fails_145 (x : ℝ) (h : x ^ 3 = x + 1) : x < 1 := sorry
theorem fails_146 (x y : ℝ) (h : x + y = 10) (k : x * y = 20) : x = 7 := sorry
theorem fails_200 (z : ℂ) (h : z ^ 3 = 1) : z = 1 := sorry
theorem fails_201 (z : ℂ) : z ^ 2 ≠ Complex.I := sorry
theorem holds_202 (x : ℝ) (h : x ^ 3 = x + 1) : x ^ 100 = x ^ 98 + x ^ 97 := sorry
theorem holds_203 : {x : ℝ | x ^ 2 = 2 ∨ x = √2}.ncard = 2 := sorry
theorem true_204 : {x : ℝ | x ^ 4 - 10 * x ^ 2 + 1 = 0 ∨ x = √2 + √3}.ncard = 4 := sorry
theorem true_205 : ∃ z : ℂ, z ^ 3 = z + 1 ∧ z.im ≠ 0 := sorry
theorem empty_206 (x : ℝ) (h : x ^ 2 = 2) (k : 2 < x) : x = 7 := sorry
