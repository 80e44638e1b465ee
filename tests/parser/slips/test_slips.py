"""Each kind of slip is found, also beside an unknown constant or notation, and not in its cure."""

import re

import pytest
from preproof import parser
from preproof.checks import Options, check

# The kind, a faulty statement, and its correction. Lean 4.33 agrees with each reading that needs
# no Mathlib; the others follow from Mathlib's `Pi.lt_def`, `tsum` and `GCDMonoid` on a field.
SLIPS = [
    ("auto-bound", "(n : ℕ) : n + 1 = k", "(n k : ℕ) : n + 1 = k"),
    (
        "lone-variable",
        "(a b c d : ℝ) (h : a ≤ b) (h' : b ≤ c) : a ≤ d",
        "(a b c : ℝ) (h : a ≤ b) (h' : b ≤ c) : a ≤ c",
    ),
    ("exists-implies", "(n : ℕ) : ∃ p, n < p → p.Prime", "(n : ℕ) : ∃ p, n < p ∧ p.Prime"),
    ("exists-implies", ": ∃ a b : ℕ, (a < b → a = b)", ": ∃ a : ℕ, ∀ b, a < b → 0 < b"),
    (
        "stray-conjunct",
        ": ∃ (n : ℕ) (s : Fin n → ℕ), ∀ i, s i = 3 ∧ n = 7",
        ": ∃ (n : ℕ) (s : Fin (n + 1) → ℕ), ∀ i, s i = 3 ∧ n = 7",
    ),
    (
        "stray-conjunct",
        "(m : ℕ) : ∃ s : Finset ℕ, ∀ x ∈ s, 2 < x ∧ s.card = m",
        "(m : ℕ) : ∃ s : Finset ℕ, (∀ x ∈ s, 2 < x) ∧ s.card = m",
    ),
    (
        "same-operand",
        "(a b : ℕ) (h : a < b ∨ a < b) : a ≠ b",
        "(a b : ℕ) (h : a < b ∨ b < a) : a ≠ b",
    ),
    ("same-operand", "(a b : ℤ) (h : a ≠ a) : a < b", "(a b : ℤ) (h : a ≠ b) : a < b"),
    ("same-operand", "(f : ℕ → ℝ) (n : ℕ) : |f n - f n| < 1", "(A : Set ℕ) : 0 ∈ A - A"),
    (
        "same-operand",
        "(a b : ℕ) (ha : 0 < a) (hb : 0 < a) : 0 < a * b",
        "(f : ℕ → ℕ) : 0 ∈ {f x | x > 0}",
    ),
    ("negated-power", "(k : ℕ) : (-1 ^ k : ℤ) ≤ 1", "(k : ℕ) : ((-1) ^ k : ℤ) ≤ 1"),
    ("function-order", "(f : ℕ → ℝ) (h : 0 < f) : 0 < f 1", "(f : ℕ → ℝ) (h : 0 ≤ f) : 0 ≤ f 1"),
    (
        "real-index",
        "(c : ℝ) : ∑' k, Real.exp (c * k) = 0",
        "(c : ℝ) : ∑' k : ℕ, Real.exp (c * k) = 0",
    ),
    ("real-index", "(f : ℝ → ℝ) : Summable f", "(f : ℕ → ℝ) : Summable f"),
    ("field-gcd", "(a b : ℕ) : (gcd a b : ℚ) ≤ a + b", "(a b : ℕ) : (Nat.gcd a b : ℚ) ≤ a + b"),
    ("zero-quotient", "(x : ℝ) : x ^ (1 / 3) ≤ x + 1", "(x : ℝ) : x ^ (1 / 3 : ℝ) ≤ x + 1"),
    ("zero-quotient", "(x : ℝ) : x ^ (3 / 2) ≤ x + 1", "(x : ℝ) : x * (1 / 2) ≤ x + 1"),
    ("zero-quotient", "(x : ℝ) (n : ℕ) : x ^ (1 / n) ≤ 2", "(x : ℝ) (n : ℕ) : 1 / n ≤ x"),
    ("zero-quotient", "(n : ℕ) : 1 / 2 * n ≤ n", "(n : ℕ) : 1 / 2 = 0 ∧ n / 2 ≤ n"),
    ("fin-wrap", "(i : Fin 4) (h : i < 4) : i = 0", "(i : Fin 4) (h : i.val < 4) : i ≤ 3"),
    ("default-type", ": ∀ x > 0, 2 ≤ x * x + 1", ": ∀ x > (0 : ℝ), 2 ≤ x * x + 1"),
]
BESIDE = ["", "(u : Mystery 3)", "(u : Mystery →ₛ[ℝ] ⟪Other, 3⟫) (v : ∀ᵐ y ∂ν, H[y ; ν] ≪ yᵒᵖ)"]


def kinds(declaration):
    return {finding.kind for finding in declaration.findings if not finding.minor}


def read(statements, prose="For real numbers."):
    lines = (f"/-- {prose} -/\ntheorem t{n} {text} := sorry" for n, text in enumerate(statements))
    return parser.read_text("import Mathlib\nopen Topology\n" + "\n".join(lines)).statements()


@pytest.mark.parametrize("beside", BESIDE, ids=["alone", "unknown constant", "unknown notation"])
def test_each_slip_is_found_and_its_correction_is_quiet(beside):
    faulty = read([f"{beside} {text}" for _, text, _ in SLIPS])
    corrected = read([f"{beside} {text}" for _, _, text in SLIPS])
    assert [kinds(each) for each in faulty] == [{kind} for kind, _, _ in SLIPS]
    assert [kinds(each) for each in corrected] == [set()] * len(SLIPS)
    assert not beside or all(each.problem for each in faulty)


@pytest.mark.parametrize(
    "statement",
    [
        "(n : ℕ) : mystery (1 / 2) = n",
        "(n : ℕ) : n * mystery n * (1 / 2) = 3",
        "(n : ℕ) : 1 / n ∈ mystery",
        ": mystery (fun n : ℕ => 1 / n)",
        "(n : ℕ) : n.mystery = 1 / 3",
        ": ∀ x, mystery x ∧ x < 1 / 2",
        ": ∀ x > 0, ⟪x, x⟫ = 1",
        "(a b : Mystery) : a ⊗ b - b ⊗ a = 0",
        "(x : ℝ) : B x = H[x]",
        "(X : Type) [TopologicalSpace X] (s : Set X) : IsOpen s ∧ mystery (1 / 2)",
        "(n : ℕ) (h : n = n := rfl) : mystery (rfl : n + 1 = n + 1)",
        "(s t : ℕ) (hs : Mystery s) : hs.lift t",
        ": ∀ᵐ y ∂mystery, y = 1 / 2",
    ],
)
def test_nothing_is_claimed_of_what_an_unknown_constant_may_type(statement):
    (declaration,) = read([statement])
    assert declaration.problem
    assert declaration.findings == ()


def test_a_redefined_operator_is_not_second_guessed():
    text = "import Mathlib\nelab_rules : term | `($x ^ $y) => mystery x y\n"
    (found,) = parser.read_text(text + "theorem t (x : ℝ) : x ^ (1 / 2) = 1 := sorry").statements()
    assert found.findings == ()


def test_a_definition_is_looked_over_too():
    spec = parser.read_text(
        "import Mathlib\nnoncomputable def r (x : ℝ) := mystery x + x ^ (1 / 3)"
    )
    assert kinds(spec.declarations[0]) == {"zero-quotient"}


def test_a_warning_has_its_place():
    text = "theorem t (i : Fin 4)\n    (h : i < 4) : i = j := sorry"
    (declaration,) = parser.read_text(text).statements()
    places = {finding.kind: (finding.line, finding.column) for finding in declaration.findings}
    assert places == {"fin-wrap": (2, 14), "auto-bound": (2, 23)}


def test_a_comment_silences_one_kind_on_one_statement():
    statement = "(i : Fin 4) (h : i < 4 ∨ i < 4) : mystery i := sorry"
    text = f"-- preproof: allow fin-wrap\ntheorem a {statement}\n\ntheorem b {statement}"
    results = check(parser.read_text(text), Options(budget=0.05), jobs=1).statements()
    assert [kinds(each) for each in results] == [{"same-operand"}, {"same-operand", "fin-wrap"}]


def test_the_manuals_table_is_true(root):
    page = (root / "docs/warnings.md").read_text("utf-8").partition("These take a search")[0]
    rows = re.findall(r"(?m)^\| `([a-z-]+)` \| `(.*?)` \| .* \| `(.*)` \|$", page)
    assert {kind for kind, _, _ in rows} == {kind for kind, _, _ in SLIPS}
    assert [kinds(each) for each in read(row[1] for row in rows)] == [{row[0]} for row in rows]
    assert [kinds(each) for each in read(row[2] for row in rows)] == [set()] * len(rows)


def test_a_comment_may_allow_several_kinds_and_an_unknown_one_is_reported():
    comments = ["allow thin, fin-wrap, budget 3 as it is slow", "allow fin_wrap", "allow refuted"]
    spec = parser.read_text(
        "".join(f"-- preproof: {c}\nexample : 1 = 1 := rfl\n" for c in comments)
    )
    found = [(each.allowed, each.budget) for each in spec.statements()]
    assert found == [(("thin", "fin-wrap"), 3), ((), None), ((), None)]
    misspelt, verdict = spec.warnings
    assert misspelt.startswith("<text>:3:") and "did you mean `fin-wrap`?" in misspelt
    assert verdict.startswith("<text>:5:") and "`known`" in verdict
