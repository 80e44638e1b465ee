"""Constants that Lean core lacks, so that Lean cannot be asked about them.

Values are worked out from Mathlib's definitions. Where only the order of a result could be wrong,
the constant is compared with a recursion written here.
"""

import pytest
from preproof import library, parser
from preproof.checks import Options, check
from preproof.checks.predicates import evaluate

VALUES = {
    "[1, 2, 3].permutations": "[[1, 2, 3], [2, 1, 3], [3, 2, 1], [2, 3, 1], [3, 1, 2], [1, 3, 2]]",
    "[1, 2, 3].permutations'": "[[1, 2, 3], [2, 1, 3], [2, 3, 1], [1, 3, 2], [3, 1, 2], [3, 2, 1]]",
    "[1, 2, 3].sublists'": "[[], [3], [2], [2, 3], [1], [1, 3], [1, 2], [1, 2, 3]]",
    "[1, 0, 2, 2, 1].dedup": "[0, 2, 1]",
    "[1, 2, 5, 2, 3, 4, 9].destutter (· < ·)": "[1, 2, 5, 9]",
    "[0, 1, 5, 2, 6, 3, 4].pwFilter (· < ·)": "[0, 1, 2, 3, 4]",
    "[(1, 0), (0, 1), (1, 2)].insertionSort (·.1 ≤ ·.1)": "[(0, 1), (1, 0), (1, 2)]",
    "[[1, 2], [3, 4]].sections": "[[1, 3], [2, 3], [1, 4], [2, 4]]",
    "[1, 2, 3].rotate 7": "[2, 3, 1]",
    "([] : List ℕ).cyclicPermutations": "[[]]",
    "[1, 2, 3].toChunks 2": "[[1, 2], [3]]",
    "[1, 2, 3].toChunks 0": "[[1, 2, 3]]",
    "[1, 2, 1, 3].diff [1, 4]": "[2, 1, 3]",
    "[1, 2, 1] ∪ [3, 2]": "[1, 3, 2]",
    "[3, 1, 5, 7].argmax (· % 4)": "some 3",
    "[3, 1, 5, 7].argmin (· % 4)": "some 1",
    "([1, 2, 4] : List ℤ).alternatingSum": "3",
    "([] : List ℕ).headI + [4, 5].getLastI": "5",
    "List.iterate (2 * ·) 1 3 ++ List.iterate id 1 0": "[1, 2, 4]",
    "[1, 2, 2].Sorted (· < ·)": "false",
    "[1, 2, 1].Chain' (· ≠ ·)": "true",
    "[1, 2, 1].Pairwise (· ≠ ·)": "false",
    "[3, 3, 1].SortedGE ∧ ¬ [3, 3, 1].SortedGT": "true",
    "[2, 1].Subperm [1, 3, 2] ∧ ¬ [1, 1].Subperm [1, 3]": "true",
    "[1, 2, 3].IsRotated [3, 1, 2] ∧ ¬ [1, 2, 3].IsRotated [3, 2, 1]": "true",
    "(Fin.snoc ![1, 2] 3 : Fin 3 → ℕ)": "![1, 2, 3]",
    "(Fin.insertNth 1 9 ![1, 2] : Fin 3 → ℕ)": "![1, 9, 2]",
    "Fin.append ![1, 2] ![3]": "![1, 2, 3]",
    "(1 : Fin 3).succAbove": "![0, 2]",
    "(1 : Fin 2).predAbove": "![0, 1, 1]",
    "Function.update ![1, 2, 3] 1 9": "![1, 9, 3]",
    "Function.minimalPeriod (fun x : Fin 7 => 2 * x) 1": "3",
    "Function.minimalPeriod (fun x : Fin 8 => 2 * x) 1": "0",
    "[[1, 2], [3, 4], [5, 6]].transpose": "[[1, 3, 5], [2, 4, 6]]",
    "#[3, 1, 2, 1].qsort (· > ·)": "#[3, 2, 1, 1]",
    "(toString 120).all Char.isDigit && !(toString 120).contains '3'": "true",
    "IsStrictTotalOrder (Fin 3) (· < ·) ∧ ¬ IsLinearOrder (Fin 4) (·.val ∣ ·.val)": "true",
    "((1 : {x : ℚ // 0 < x}) / (1 + 1) ^ 2).val": "1/4",
    "Even (⊤ : ℕ∞) ∧ Odd (⊤ : ℕ∞) ∧ Odd (3 : ℕ∞) ∧ ¬ Even (3 : ℕ∞)": "true",
    '"ab1".startsWith "ab" && "ab1".endsWith Char.isDigit && !"".endsWith Char.isDigit': "true",
    "(2 * ·)^[5] 1": "32",
    "Even (-4 : ℤ) ∧ Odd (-3 : ℤ) ∧ Even (1 : ℚ) ∧ Even (1 : ZMod 3) ∧ ¬ Even (1 : Fin 4)": "true",
    "Function.Bijective ![(1 : Fin 2), 0] ∧ ¬ Function.Injective ![4, 4]": "true",
    "Monotone ![1, 1, 2] ∧ ¬ StrictMono ![1, 1, 2] ∧ StrictAnti ![3, 1]": "true",
    "IsLeast {n : ℕ | 50 < n ^ 2} 8 ∧ ¬ IsLeast {n : ℕ | 50 < n ^ 2} 9": "true",
    "IsGreatest {n : ℕ | n ∣ 12 ∧ n < 12} 6": "true",
    "Relation.TransGen (fun a b : Fin 6 => b = a + 2) 1 1": "true",
    "Relation.ReflTransGen (fun a b : Fin 6 => b = a + 2) 1 2": "false",
    "Nat.rec 1 (fun n product => (n + 1) * product) 5 + 0": "120",
}

RECURSIONS = """
def parts : List ℕ → List (List ℕ)
  | [] => [[]]
  | a :: l => (parts l).flatMap fun x => [x, a :: x]

def sized : ℕ → List ℕ → List (List ℕ)
  | 0, _ => [[]]
  | _ + 1, [] => []
  | n + 1, a :: l => sized (n + 1) l ++ (sized n l).map (a :: ·)

def moved : List ℕ → List ℕ → List (List ℕ)
  | [], _ => []
  | t :: ts, seen =>
    (seen :: moved seen []).flatMap (fun y => (List.range y.length).map (y.insertIdx · t ++ ts))
      ++ moved ts (t :: seen)

theorem a (n : Fin 7) : (List.range n).sublists = parts (List.range n) := sorry
theorem b (n k : Fin 7) : (List.range n).sublistsLen k = sized k (List.range n) := sorry
theorem c (n : Fin 7) : (List.range n).permutations.tail = moved (List.range n) [] := sorry
"""


@pytest.mark.parametrize("expression", VALUES)
def test_value(expression):
    assert evaluate(*parser.read_expression(expression), "python", 60) == VALUES[expression]


def test_parts_and_arrangements_come_in_the_order_of_their_recursions():
    results = check(parser.read_text(RECURSIONS), Options(budget=60)).statements()
    assert [(each.verdict, each.exhaustive) for each in results] == [("confirmed", True)] * 3


@pytest.mark.parametrize(
    "statement",
    [
        "¬ Relation.ReflTransGen (fun a b : ℕ => b = a + 1) 0 (10 ^ 9) → False",
        "Function.Injective (fun n : ℕ => min n (10 ^ 9)) → False",
        "Monotone (fun n : ℕ => n % 10 ^ 9) → False",
        "IsGreatest {n : ℕ | n % 10 ^ 9 = 0} 0 → False",
        "Std.Commutative (fun a b : ℕ => a / 10 ^ 9) → False",
    ],
)
def test_what_shows_only_far_out_is_never_refuted(statement):
    spec = parser.read_text(f"theorem t : {statement} := sorry")
    (result,) = check(spec, Options(budget=0.2)).statements()
    assert result.verdict in ("inconclusive", "confirmed", "vacuous")


def test_every_definition_in_the_preludes_can_be_read():
    for path in library.prelude_files():
        if path.parent.name == "core":
            declarations = parser.read(path).declarations
            assert len(declarations) == path.read_text("utf-8").count("def ")
            assert [(each.name, each.problem) for each in declarations if each.problem] == []


@pytest.mark.parametrize(
    "statement",
    [
        "(l : List ℕ) (i : ℕ) : l[i]'sorry ∈ l",
        "(l : List ℕ) : l.head sorry ∈ l ∧ l.min sorry ∈ l",
        "(f : Fin 2 → Bool) (k : ℕ) : ∃ i, f i = f ⟨k, sorry⟩",
        "(n : ℤ) (d : ℕ) : (Rat.mk' n d sorry sorry).den = d",
        "(x : Σ' n : ℕ, 3 < n) : 0 < x.1 ∧ (Fin.mk x.1 sorry : Fin 6).val < 6",
        "(i : Fin 3) : (i.pred sorry).succ = i",
    ],
)
def test_a_false_proof_leaves_the_case_undecided(statement):
    (result,) = check(
        parser.read_text(f"theorem t {statement} := sorry"), Options(budget=0.2)
    ).statements()
    assert result.verdict in ("inconclusive", "confirmed")
