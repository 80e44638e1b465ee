"""Causes and findings. Each expected value can be checked by hand."""

import pytest
from preproof import parser
from preproof.checks import Options
from preproof.checks.declaration import check_declaration
from preproof.checks.engines.binding import bind


def checked(text, name="t", diagnose="default", spec=None, max_size=8):
    spec = spec or parser.read_text(text, "A.lean")
    options = Options(budget=60, max_size=max_size, diagnose=diagnose)
    assumed = {k: v for k, v in bind(spec, ()).engine_names.items() if k.startswith("lucas")}
    result = check_declaration(spec, spec.by_key[name], options, assumed)
    assert "unfinished" not in findings(result)
    return result


def findings(result, minor=True):
    return {f.kind: f.message for f in result.findings if minor or not f.minor}


@pytest.mark.parametrize(
    ("statement", "kind", "source", "message"),
    [
        ("(n : ℕ) : n - 1 + 1 = n", "truncated-subtraction", "n - 1", "0 - 1 is 0"),
        ("(n : ℕ) : n / 2 * 2 = n", "rounded-division", "n / 2", "1 / 2 is 0"),
        ("(q : ℚ) : q / q = 1", "division-by-zero", "q / q", "0 / 0 is 0"),
        ("(i : Fin 3) : i < i + 1", "fin-wrap-around", "i + 1", "2 + 1 is 0"),
        (
            "(n : ℕ) : 0 < sInf {k | 0 < k ∧ k < n}",
            "empty-infimum",
            "sInf {k | 0 < k ∧ k < n}",
            "∅",
        ),
        ("(l : List ℕ) : l[0]! ∈ l", "index-out-of-range", "l[0]!", "index 0"),
        ("(n : ℕ) : n < n + 1 ∧ n * n ≠ 9", "false-part", "n * n ≠ 9", "left side 9, right side 9"),
    ],
)
def test_a_cause_points_at_the_source(statement, kind, source, message):
    text = f"\ntheorem t {statement} := sorry"
    (cause,) = [cause for cause in checked(text).causes if cause.kind == kind]
    assert (cause.source, cause.file, cause.line) == (source, "A.lean", 2)
    assert text[cause.column :].startswith(source)
    assert message in cause.message


def test_causes_reach_into_definitions():
    result = checked(
        "def before (n : ℕ) : ℕ := n - 1\ntheorem t (n : ℕ) : before n + 1 = n := sorry"
    )
    assert [(c.kind, c.source, c.line) for c in result.causes] == [
        ("truncated-subtraction", "n - 1", 1),
        ("value", "before n", 2),
    ]


@pytest.mark.parametrize(
    ("statement", "kind"),
    [
        ("(n k : ℕ) (h : n * n < n + 1) (h' : n % 2 = 0) : n ≤ k", "degenerate"),
        ("(l : List ℕ) (h : l.length * 2 < 2) : l.reverse.sum < 5", "degenerate"),
        ("(n : ℕ) : 0 ≤ n - 3", "trivial"),
        ("(n : ℕ) (h : Even n) : Even n", "trivial"),
        ("(n : ℕ) : n ^ 2 = n ^ 2", "trivial"),
    ],
)
def test_a_weak_statement_is_confirmed_with_a_default_finding(statement, kind):
    result = checked(f"theorem t {statement} := sorry")
    kinds = [kind, "thin"] if kind == "degenerate" else [kind]
    assert (result.verdict, list(findings(result, minor=False))) == ("confirmed", kinds)


@pytest.mark.parametrize(
    "statement",
    [
        "(n : ℕ) (h : n + n = n) : n = 0",
        "(n k : ℕ) (h : n = 0) : n ≤ k",
        "(n : ℕ) : ∃ N, ∀ m, N ≤ m → m < N + 3 → n ≤ m",
        "(a b : ℕ) (h : a ≤ b) : a * a ≤ b * b",
    ],
)
def test_a_sound_statement_gets_no_default_finding(statement):
    result = checked(f"theorem t {statement} := sorry")
    assert (result.verdict, findings(result, minor=False)) == ("confirmed", {})


@pytest.mark.parametrize(
    ("hypothesis", "kind", "message"),
    [
        ("5 ≤ n", "needed-hypothesis", "fails at n = 4"),
        ("n > 7", "loose-bound", "holds from n = 5, and fails at n = 4"),
        ("n % 8 = 7", "needed-hypothesis", "fails at n = 2"),
    ],
)
def test_what_a_hypothesis_does(hypothesis, kind, message):
    text = f"theorem t (n : ℕ) (h : {hypothesis}) : n ^ 2 < 2 ^ n := sorry"
    assert message in findings(checked(text, diagnose="full"))[kind]
    assert kind not in findings(checked(text))


def test_a_hypothesis_that_is_never_needed():
    text = "theorem t (a b : ℕ) (odd : Odd a) (h : b ≤ a) : a - b + b = a := sorry"
    found = findings(checked(text, diagnose="full"))
    assert found["unused-hypothesis"].startswith("`Odd a` was never needed")
    assert found["needed-hypothesis"].startswith("`b ≤ a` is needed")


def test_a_proof_of_vacuity_names_a_smallest_set_of_hypotheses():
    result = checked(
        "theorem t (a b : ℕ) (h₁ : a < b) (h₂ : Even b) (h₃ : 2 < a) (h₄ : b % 4 = 1) :"
        " a = b := sorry"
    )
    assert (result.verdict, result.evidence) == ("vacuous", "proof")
    assert result.reason == "no case meets `h₂ : Even b` and `h₄ : b % 4 = 1` together"


def test_an_exhausted_search_names_a_smallest_set_of_hypotheses():
    result = checked(
        "theorem t (a b : ℕ) (h₀ : b < 4) (h₁ : a < b) (h₂ : Even b) (h₃ : 0 < a)"
        " (h₄ : b % 4 = 1) : a = b := sorry"
    )
    assert (result.verdict, result.evidence) == ("vacuous", "exhaustive")
    assert result.causes[0].message.startswith("no case meets `Even b` and `b % 4 = 1` together")


def test_a_definition_shows_its_first_values():
    text = "def f : ℕ → ℕ\n | 0 => 1\n | n + 1 => (n + 1) * f n\ndef g (n : ℕ) : ℕ := n / (n + 1)"
    f, g = (checked(text, name, max_size=None) for name in "fg")
    assert [row.left for row in f.table[:6]] == ["1", "1", "2", "6", "24", "120"]
    assert findings(f) == {}
    assert findings(g, minor=False)["constant-definition"].startswith("it is 0 on all")


def test_a_bound_that_leaves_only_the_empty_game_is_reported(shared, tmp_path):
    page = (shared / "inputs/permutation-wordle.txt").read_text(encoding="utf-8")
    (tmp_path / "page.txt").write_text(page.replace("m, 2 ≤ m →", "m, 1 ≤ m →"), encoding="utf-8")
    spec = parser.read(tmp_path / "page.txt")
    result = checked("", "permWordleCoeff_one_and_two", spec=spec, max_size=4)
    assert findings(result, minor=False)["degenerate"].endswith("n = 0")


@pytest.mark.parametrize(
    ("name", "kind", "message"),
    [
        ("permWordleCoeff_three_lt_cyclicShift", "needed-hypothesis", "fails at n = 3"),
        ("card_solvedIn_three_firstCorrectAt_two_lt", "needed-hypothesis", "fails at n = 3"),
        ("permWordleCoeff_three_cyclicShiftLeft_lt", "needed-hypothesis", "fails at n = 3"),
        ("card_firstCorrectAt_two_cyclicShiftLeft_lt", "needed-hypothesis", "fails at n = 3"),
        ("card_solvedIn_three_firstCorrectAt_one", "loose-bound", "from n = 3, and fails at n = 2"),
        ("card_solvedIn_three_firstCorrectAt_three", "loose-bound", "n = 3, and fails at n = 2"),
        ("card_solvedIn_three_firstCorrectAt_two_cyclicShift", "unused-hypothesis", "never needed"),
        ("card_solvedIn_three_firstCorrectAt_two_cyclicShiftLeft", "loose-bound", "from n = 1"),
    ],
)
def test_which_bounds_of_the_wordle_page_are_needed(name, kind, message, shared):
    spec = parser.read(shared / "inputs/permutation-wordle.txt")
    result = checked("", name, "full", spec, max_size=4)
    (finding,) = [each for each in result.findings if each.message.startswith("`4 ≤ n`")]
    assert finding.kind == kind
    assert message in finding.message
