import Mathlib

/-! Functions that hypotheses describe, and hypotheses that cannot all hold. -/

theorem holds_1 (f : ℕ → ℕ) (h : ∀ n, f (f n) = n + 2) (k : ∀ n, f n = n + 1) : f 0 = 1 := sorry
theorem empty_2 (f : ℕ → ℕ) (h : ∀ n, f (f n) = n + 1987) : f 0 = 5 := sorry
theorem holds_3 (f : ℝ → ℝ) (h : ∀ x y, f (x + y) = f x + f y) : f 0 = 0 := sorry
theorem fails_4 (f : ℝ → ℝ) (h : ∀ x y, f (x + y) = f x + f y) : f 1 = 1 := sorry
theorem holds_5 (f : ℝ → ℝ) (h : ∀ x, x * f x = x) : f 1 = 1 := sorry
theorem empty_6 (f : ℝ → ℝ) (h : ∀ x, x * f x = 1) : f 1 = 5 := sorry
theorem empty_7 (f : ℝ → ℝ) (h : ∀ x, f x / x = 1) : f 1 = 5 := sorry
theorem empty_8 (f : ℝ → ℝ) (h : ∀ x, f (x^2) = x) : f 1 = 5 := sorry
theorem empty_9 (f : ℕ → ℕ) (h : ∀ x, f (x - 1) = x) : f 1 = 5 := sorry
theorem empty_10 (f : ℕ → ℕ) (h : ∀ x, f (x / 2) = x) : f 1 = 5 := sorry
theorem empty_11 (f : ℕ → ℕ) (h : ∀ x, f (0 * x) = x) : f 1 = 5 := sorry
theorem empty_12 (f : ℕ → ℕ) (h : ∀ x y, f (x + y) = x) : f 1 = 5 := sorry
theorem empty_13 (f : ℕ → ℕ) (h : ∀ x y : ℕ, f x = y) : f 1 = 5 := sorry
theorem empty_14 (f : ℤ → ℤ) (h : ∀ x, 2 * f x = x) : f 0 = 5 := sorry
theorem empty_15 (f : ℕ → ℕ) (h : ∀ x, f x + 1 = x) : f 1 = 5 := sorry
theorem empty_16 (f : ℕ → ℕ) (h : ∀ x, (f x : ℤ) = 1000000 - x) : f 1 = 5 := sorry
theorem empty_17 (f : ℕ → ℕ) (h : ∀ x, (f (x+1) : ℤ) = f x - 1) : f 1 = 5 := sorry
theorem empty_18 (f : ℕ → ℕ+) (h : ∀ x, (f x : ℕ) = x) : f 1 = 5 := sorry
theorem empty_19 (f : ℕ → NNReal) (h : ∀ x, f (x+1) + 1 = f x) : f 1 = 5 := sorry
theorem empty_20 (f : ℕ → ℕ+) (h : ∀ x, f (x+1) + 1 = f x) : f 1 = 5 := sorry
theorem empty_21 (f : ℕ+ → ℕ) (h : ∀ x, f (x+1) + 1 = f x) : f 1 = 5 := sorry
theorem empty_22 (f : ZMod 5 → ℕ) (h : ∀ x, f (x+1) = f x + 1) : f 1 = 5 := sorry
theorem empty_23 (f : Fin 500 → ℕ) (h : ∀ x, f (x+1) = f x + 1) : f 1 = 5 := sorry
theorem empty_24 (f : ℕ∞ → ℕ) (h : ∀ x, f (x+1) = f x + 1) : f 1 = 5 := sorry
theorem empty_25 (f : ℕ → ℕ) (h : ∀ x, f (2*x) = f x + 1) : f 1 = 5 := sorry
theorem empty_26 (f : ℕ → ℕ) (h : ∀ x, f (2*x) = 1) (k : ∀ x, f (3*x+100000) = 2) : f 1 = 5 := sorry
theorem empty_27 (f : ℤ → ℕ) (h : ∀ x, f (x+1) = f x + 1) : f 1 = 5 := sorry
theorem empty_28 (f : ℝ → ℝ) (h : ∀ x, f (-x) = f x + 1) : f 1 = 5 := sorry
theorem empty_29 (f : ℕ → ℕ → ℕ) (h : ∀ x y, f x y = f y x + 1) : f 1 1 = 5 := sorry
theorem empty_30 (f : ℕ → ℕ → ℕ) (h : ∀ x y, f (x+1) y = f x (y+1) + 1) (k : ∀ x y, f x (y+1) = f (x+1) y + 1) : f 1 1 = 5 := sorry
theorem empty_31 (f g : ℕ → ℕ) (h : ∀ x, f x = g x + 1) (k : ∀ x, g x = f x) : f 1 = 5 := sorry
theorem empty_32 (f g : ℕ → ℕ) (h : ∀ x ≥ 1, f x = g (x+1) + 1) (k : ∀ x ≥ 1, g (x+1) = f (x+1)) : f 0 = 5 := sorry
theorem empty_33 (f : ℕ → ℕ) (h : ∀ x, f x < 1000) (k : f.Injective) : f 1 = 5 := sorry
theorem empty_34 (f : ℕ → ℕ) (h : StrictAnti f) : f 1 = 5 := sorry
theorem empty_35 (f : ℕ → ℕ) (h : ∀ x, f x < x) : f 1 = 5 := sorry
theorem empty_36 (f : ℕ → ℕ) (h : ∀ x > 1000, f x < 3) (k : ∀ x > 2000, f x > 3) : f 1 = 5 := sorry
theorem empty_37 (f : ℕ → ℕ) (h : ∀ x > 1000, f x < 3) (k : f 5000 = 7) : f 1 = 5 := sorry
theorem empty_38 (f : ℕ → ℕ) (k : f 5000 = 7) (h : ∀ x > 1000, f x = 3)  : f 1 = 5 := sorry
theorem empty_39 (f : ℕ → ℕ) (h : ∀ x, f x < 3) (k : ∃ x, f x = 7) : f 1 = 5 := sorry
theorem empty_40 (f : ℕ → ℕ) (h : ∀ x, 0 < f x) (k : ∀ x > 9000, f x = 9500 - x) : f 1 = 5 := sorry
theorem empty_41 (f : ℕ → ℕ) (k : ∀ x > 9000, f x = 9500 - x) (h : ∀ x, 0 < f x) : f 1 = 5 := sorry
theorem empty_42 (f g : ℕ → ℕ) (h : ∀ x, 0 < f x) (k : ∀ x, f x = g x * 0) : g 1 = 5 := sorry
theorem empty_43 (f : ℕ → ℕ) (h : ∀ x, f x ∈ (∅ : Finset ℕ)) : 1 = 5 := sorry
theorem empty_44 (f : ℝ → ℕ) (h : ∀ x, x^2 = 2 → f x < 0) : 1 = 5 := sorry
theorem empty_45 (f : ℝ → ℕ) (h : ∀ x, x^2 = 2 → f x = 0) (k : ∀ x, x^4 = 4 → f x = 1) : 1 = 5 := sorry
theorem empty_46 (f : ℝ → ℕ) (h : ∀ x, 0 < x ∧ x < 1 → f x = 0) (k : ∀ x, 0 < x ∧ x < 2 → f x = 1) : 1 = 5 := sorry
theorem holds_47 (f : ℝ → ℕ) : f (√2 * √2) = f 2 := sorry
theorem true_48 (f : ℝ → ℕ) : f (√(3 + 2 * √2)) = f (1 + √2) := sorry
theorem holds_49 (f : Set ℕ → ℕ) : f {n | n < 2} = f {0, 1} := sorry
theorem holds_50 (f : Set ℕ → ℕ) : f {n | n + 0 ≥ 2} = f {n | n > 1} := sorry
theorem true_51 (F : (ℕ → ℕ) → ℕ) : F (fun n => n + 0) = F id := sorry
theorem holds_52 (F : (Fin 2 → ℕ) → ℕ) : F (fun n => n + 0) = F ![0,1] := sorry
theorem holds_53 (F : Prop → ℕ) : F (1 = 1) = F True := sorry
theorem holds_54 (F : Multiset ℕ → ℕ) : F {1,2} = F {2,1} := sorry
theorem holds_55 (F : ZMod 3 → ℕ) : F (-1) = F 2 := sorry
theorem holds_56 (F : ℚ → ℕ) : F (2/4) = F (1/2) := sorry
theorem holds_57 (F : Polynomial ℤ → ℕ) : F (Polynomial.X - Polynomial.X) = F 0 := sorry
theorem holds_58 (F : PowerSeries ℤ → ℕ) : F (PowerSeries.X - PowerSeries.X) = F 0 := sorry
theorem holds_59 (F : Sym2 ℕ → ℕ) : F s(1,2) = F s(2,1) := sorry
theorem true_60 (f g : ℕ → ℕ) (h : f ≠ g) : ∃ n, f n ≠ g n := sorry
theorem holds_61 (f g : ℕ → ℕ) (h : ∀ n, f n = g n) : f = g := sorry
theorem fails_62 (f g : ℕ → ℕ) (h : f 0 = g 0) : f = g := sorry
theorem fails_63 (S : Set ℕ) : S.Finite := sorry
theorem fails_64 (S : Set ℕ) : S.Finite ∨ Sᶜ.Finite := sorry
theorem holds_65 (S : Set ℕ) (h : S.Infinite) (k : Sᶜ.Infinite) : S.Nonempty := sorry
theorem true_66 (S : Set ℝ) (h : S.Infinite) (k : S ⊆ Set.Icc 0 1) : S.Nonempty := sorry
theorem true_67 (S : Set ℕ) (h : 0 ∈ S) (k : ∀ n ∈ S, n + 2 ∈ S) (l : 1 ∉ S) (m : ∀ n ∉ S, n + 2 ∉ S) : 4 ∈ S := sorry
theorem true_68 (S : Set ℕ) (h : S.Infinite) (k : ∀ n ∈ S, Even n) : S.Nonempty := sorry
theorem true_69 (S : Set ℕ) (h : S.Infinite) (k : S ⊆ {n | n.Prime}) : S.Nonempty := sorry
theorem true_70 (f : ℕ → ℕ) (h : f.Bijective) (k : f 0 = 1) : f 1 ≠ 1 := sorry
theorem true_71 (f : ℕ ≃ ℕ) (k : ∀ n, f n ≠ n) : f 1 ≠ 1 := sorry
theorem true_72 (f : ℕ ≃ ℤ) : f 1 ≠ f 0 := sorry
theorem empty_73 (f : ℕ ≃ ℝ) : f 1 = f 0 := sorry
theorem empty_74 (f : ℕ ↪ Fin 1000) : f 1 = f 0 := sorry
theorem true_75 (f : ℕ →+ ℕ) : f 2 = 2 * f 1 := sorry
theorem true_76 (f : ℤ →+* ℤ) : f 2 = 2 := sorry
theorem holds_77 (f : ℕ →₀ ℕ) : ∃ n, f n = 0 := sorry
theorem holds_78 (f : ArithmeticFunction ℕ) : f 0 = 0 := sorry
theorem empty_79 (x : ℕ) (h : x + 1 = 0) : x = 5 := sorry
theorem holds_80 (x : ℕ) (h : x - 3 = 0) : x ≤ 3 := sorry
theorem holds_81 (x y : ℤ) (h : 2 * x = y) : Even y := sorry
theorem holds_82 (x y : ℝ) (h : x * y = 1) : y ≠ 0 := sorry
theorem holds_83 (x y : ℝ) (h : x / y = 1) : y ≠ 0 := sorry
theorem holds_84 (x y : NNReal) (h : x + y = 1) : x ≤ 1 := sorry
theorem holds_85 (x y : NNReal) (h : x + y = 1) : 0 ≤ (y:ℝ) := sorry
theorem holds_86 (x : ℝ) (n : ℕ) (h : n = x) : 0 ≤ x := sorry
theorem holds_87 (x : ℝ) (q : ℚ) (h : q = x) : ¬ Irrational x := sorry
theorem holds_88 (x y : ZMod 4) (h : 2 * x = y) : y ≠ 1 := sorry
theorem holds_89 (x : ℂ) (y : ℝ) (h : x = y) : x.im = 0 := sorry
theorem empty_90 (a b : ℕ) (h : ∀ x : ℕ, a * x + b = x - 1) : a = 7 := sorry
theorem holds_91 (a b : ZMod 2) (h : ∀ x : ZMod 2, a * x ^ 2 + b * x = 0) : a = b := sorry
theorem fails_92 (a b : ZMod 2) (h : ∀ x : ZMod 2, a * x ^ 2 + b * x = 0) : a = 0 := sorry
theorem fails_93 (a b : ZMod 2) (h : ∀ x : ℕ, a * x ^ 2 + b * x = 0) : a = 0 := sorry
theorem empty_94 (h : ∀ x : ℕ, x - 1 + 1 = x) : 1 = 2 := sorry
theorem empty_95 (h : ∀ x : ℝ, x / x = 1) : 1 = 2 := sorry
theorem empty_96 (h : ∀ x : ℝ, x * x⁻¹ = 1) : 1 = 2 := sorry
theorem empty_97 (h : ∀ x : ℤ, x / 2 * 2 = x) : 1 = 2 := sorry
theorem empty_98 (h : ∀ x : ℕ, ((x / 2 : ℕ) : ℝ) * 2 = x) : 1 = 2 := sorry
theorem empty_99 (h : ∀ x : ℕ, ((x - 2 : ℕ) : ℝ) + 2 = x) : 1 = 2 := sorry
theorem empty_100 (h : ∀ x : ℝ, x / 0 * 0 = x) : 1 = 2 := sorry
theorem empty_101 (h : ∀ x : ℝ, (x ^ (1/2:ℝ)) ^ 2 = x) : 1 = 2 := sorry
theorem empty_102 (h : ∀ x : ℝ, 0 < x → 1 ≤ x * 1000000) : 1 = 2 := sorry
theorem empty_103 (h : ∀ x : ℕ, ∀ y : ℝ, x < y → x + 1 ≤ y) : 1 = 2 := sorry
theorem empty_104 (h : ∀ x : ℕ, (x:ℝ) < 1/2 → (x:ℝ) + 1 ≤ 1/2) : 1 = 2 := sorry
theorem empty_105 (h : ∀ x : ℂ, x ^ 2 + 1 ≠ 0) : 1 = 2 := sorry
theorem empty_106 (h : ∀ x : ℂ, x ^ 2 + 2 ≠ 0) : 1 = 2 := sorry
theorem empty_107 (h : ∀ x : ℝ, x ^ 2 ≠ 2) : 1 = 2 := sorry
theorem empty_108 (h : ∀ x : ℕ∞, x < x + 1) : 1 = 2 := sorry
theorem empty_109 (h : ∀ x : ℕ+, x - 1 + 1 = x) : 1 = 2 := sorry
theorem empty_110 (h : ∀ x : ℕ+, ((x - 1 : ℕ+):ℕ) + 1 = x) : 1 = 2 := sorry
theorem empty_111 (h : ∀ x : NNReal, x - 1 + 1 = x) : 1 = 2 := sorry
theorem empty_112 (h : ∀ x : ℤ, ((x.toNat : ℕ) : ℤ) = x) : 1 = 2 := sorry
theorem empty_113 (h : ∀ x : ℕ, ((x : ZMod 1000000).val) = x) : 1 = 2 := sorry
theorem empty_114 (h : ∀ x : ℕ, ∃ y : ℕ, y + 1 = x) : 1 = 2 := sorry
theorem empty_115 (h : ∀ A B : Matrix (Fin 2) (Fin 2) ℤ, A * B = B * A) : 1 = 2 := sorry
theorem empty_116 (h : ∀ x : ℕ, (∀ y : ℕ, y ≤ x → y < 10^9) ) : 1 = 2 := sorry
theorem empty_117 (n : ℕ) (h : ∀ m : ℕ, ∃ n : ℕ, n < m) : 1 = 2 := sorry
theorem holds_118 (n : ℕ) (h : ∃ n : ℕ, n > 5) : n = n := sorry
theorem holds_119 (n : ℕ) (h : n = 3) : ∀ n : ℕ, n + 0 = n := sorry
theorem fails_120 (n : ℕ) (h : n = 3) : ∀ n : ℕ, n = 3 := sorry
theorem holds_121 (n m : ℕ) (h : m = n + 1) : ∃ n, m = n + 1 ∧ ∑ n ∈ Finset.range m, 1 = m := sorry
theorem holds_122 (k : ℕ) (f : ℕ → ℕ) (h : ∀ n, f n = n + k) : ∀ n k', f n - n + k' = k + k' := sorry
theorem holds_123 (k : ℕ) (f : ℕ → ℕ) (h : ∀ n, f n = n + k) : ∑ k ∈ Finset.range 3, f k = 3 + 3 * k := sorry
theorem holds_124 (point0 output : ℕ) (f : ℕ → ℕ) (h0 : f 0 = output) (h : ∀ n, f (n+1) = f n + point0) : f 2 = output + 2 * point0 := sorry
theorem holds_125 (a : ℕ → ℕ) (h : ∀ n, a (n+1) = ∑ n ∈ Finset.range (n+1), a n) (h0 : a 0 = 1) : a 3 = 4 := sorry
theorem empty_126 (a : ℕ → ℕ) (h : ∀ n, a n = ∑ i ∈ Finset.range (n+1), a i + 1) : a 3 = 4 := sorry
theorem empty_127 (a : ℕ → ℕ) (h : ∀ n ≥ 1000, a n = a (n % 1001) + 1) : a 3 = 4 := sorry
theorem empty_128 (a : ℕ → ℕ) (h : ∀ n ≥ 1000, a n = (fun n => a (n - 1)) (n+1) + 1) : a 3 = 4 := sorry
theorem empty_129 (a : ℕ → ℕ) (h : ∀ n ≥ 1000, a n = a^[1] n + 1) : a 3 = 4 := sorry
theorem empty_130 (a : ℕ → ℕ) (h : ∀ n ≥ 1000, a (n+1) = a (a n) + 1) (k : a 1000 = 1001) : a 3 = 4 := sorry
theorem empty_131 (a : ℕ → ℕ) (h : ∀ n ≥ 1000, a n = 0 → a n = 1) (k : ∀ n ≥ 1000, a n ≠ 0 → a n = 0) : a 3 = 4 := sorry
theorem holds_132 (n : ℕ) (h : n = 1000003) (i : Fin n) : i.val < 1000003 := sorry
theorem holds_133 (n : ℕ) (h : 10^6 < n) (k : n.Prime) : Odd n := sorry
theorem holds_134 (n : ℕ) (h : n % 1009 = 5) (k : n % 1013 = 7) : 0 < n := sorry
theorem true_135 (a : Fin 100 → ℕ) (h : StrictMono a) : 0 < a 1 := sorry
theorem true_136 (a : Fin 30 → ℕ) (h : a.Injective) : a 0 ≠ a 1 := sorry
theorem holds_137 (a b c : ℝ) (ha : 0 < a) (hb : 0 < b) (hc : 0 < c) (h : a * b * c = 1) : 3 ≤ a + b + c := sorry
theorem holds_138 (a b c : ℝ) (ha : 0 < a) (hb : 0 < b) (hc : 0 < c) (h : a^2 + b^2 + c^2 = 3) : a + b + c ≤ 3 := sorry
theorem true_139 (a b c d e : ℕ) (h : a < b) (h2 : b < c) (h3 : c < d) (h4 : d < e) (h5 : 50 < a) : 54 < e := sorry
theorem true_140 (s : String) (h : s.length = 20) : s ≠ "" := sorry
theorem true_141 (c : Char) (h : c.toNat = 955) : c ≠ 'a' := sorry
theorem fails_142 (n : ℕ) : (2^2^n + 1).Prime := sorry
theorem fails_143 (p : ℕ) (h : p.Prime) : (2^p - 1).Prime := sorry
theorem fails_144 (a b c : ℕ) (h : a ∣ b * c) : a ∣ b ∨ a ∣ c := sorry
theorem fails_145 (p q : Prop) (h : p ∨ q) : p := sorry
theorem fails_146 (P : ℕ → Prop) (h : P 0) : P 1 := sorry
theorem fails_147 (P : ℕ → Prop) (h : ∃ n, P n) : ∀ n, P n := sorry
theorem true_148 (P : ℕ → Prop) (h : P 0) (k : ∀ n, P n → P (n+1)) : P 100 := sorry
