"""A verdict says no more than was shown."""

import csv
from pathlib import Path

import pytest
from preproof.checks import Options
from preproof.checks.search import search
from preproof.parser import read, read_text

DATA = Path(__file__).parents[2] / "data/evidence"
with (DATA / "expected.tsv").open(encoding="utf-8") as file:
    ROWS = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row["theorem"])
def test_a_statement_that_could_mislead(row):
    spec = read(DATA / row["file"])
    statement = next(each for each in spec.statements() if each.name == row["theorem"])
    found, expected = search(spec, statement, Options(0.25)).result, row["expect"]
    if expected.startswith("not-"):
        assert found.verdict not in (expected[4:], "error", "unsupported")
    elif expected.startswith("fails-at"):
        assert found.verdict != "vacuous" and found.complete.get("n", -1) < 60
        assert not found.exhaustive
    elif expected == "doubted":
        assert found.verdict in ("refuted", "inconclusive") or found.thin
    else:
        assert found.verdict == expected


@pytest.mark.parametrize(
    ("text", "evidence", "basis"),
    [
        ("(a b : Fin 3) : a + b = b + a", "exhaustive", ""),
        ("(a b : ℕ) : a + b = b + a", "range", ""),
        ("(l : List ℚ) : l.reverse.length = l.length", "range", ""),
        ("(f : ℕ → ℕ) (n : ℕ) : f n ≤ f n + f 0", "range", ""),
        ("(x : ℝ) (h : x ^ 2 = 4) : |x| = 2", "exhaustive", ""),
        ("(n : ℕ) (x y : ℝ) : x + y + n = n + y + x", "sample", "on chosen values of x and y"),
        ("(s : Set ℕ) : 0 ∈ s ∨ 0 ∉ s", "sample", "on chosen values of s"),
        ("(f : ℕ → ℝ) : f 0 ≤ |f 0|", "sample", "on chosen values of f"),
        ("{G : Type} [Group G] (g : G) : g * g⁻¹ = 1", "sample", "small groups"),
        ("(n : ℕ) (h : ∃ m, (Nat.digits 3 m).sum = n) : 0 ≤ n", "sample", "on the witnesses found"),
        ("(a : Fin 5) (h : 7 < a.val * 2 - 1) : a = 0", "exhaustive", ""),
    ],
)
def test_the_evidence_follows_from_the_generators(result, text, evidence, basis):
    found = result(text, 4, 0.3)
    assert found.evidence == evidence and found.basis.endswith(basis)
    if evidence != "exhaustive":
        assert (found.size is not None) == (evidence == "range")
        assert evidence == "range" or not found.complete


def test_a_case_whose_witness_has_not_come_up_is_not_in_the_range(result):
    """`n = 5` needs `m = 2310`. Where the conclusion holds there anyway, that does not matter."""
    start = "(n : ℕ) (h : ∃ m : ℕ, n ≤ m.primeFactors.card) : "
    assert result(start + "n ≠ 5", 30, 0.5).complete == {"n": 4}
    assert result(start + "n < n + 1", 30, 0.5).complete == {"n": 30}


def test_a_range_of_witnesses_in_machine_code_is_no_range_of_cases():
    """`n = 0` with `m = 2` fails, but its witness is 500,002."""
    spec = read_text(
        "theorem t (n m : ℕ) (h : ∃ k, m * k % 1000003 = n + 1) : n ≠ 0 ∨ m ≠ 2 := sorry"
    )
    found = search(spec, spec.by_key["t"], Options(0.3)).result
    assert "k" not in found.complete and found.complete.get("m", 0) < 2


def test_a_witness_below_its_number_keeps_the_range(result):
    found = result("(n : ℕ) (h : ∃ k, n = k * k + 3 * k) : n % 2 = 0", 9)
    assert (found.evidence, found.complete) == ("range", {"n": 9})


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("(n : ℕ) (h : n.primeFactors.sum id + 1 = n * n) : n < 9", "only 1 case"),
        ("(n : ℕ) (h : n.primeFactors.sum id + 1 = n * n) : n = 1", ""),
        ("(n : ℕ) : (n * n).Prime ↔ (n ^ 3).Prime", "were false in every case"),
        ("(n : ℕ) : n.Prime ↔ n.divisors.card = 2", ""),
        ("(n : ℕ) : n = 10 ^ 9 ↔ n + 1 = 10 ^ 9 + 1", ""),
        ("{α : Type} (h : ∀ a b : α, a = b) (l : List α) : l.reverse = l", "at most one element"),
        (": ¬ ∃ f : ℕ → Bool, ∀ n, f (n + 1) ≠ f n", "infinitely many values of `f`"),
        ("(c : ℕ → Fin 2) : ∃ n, c n = c (n + 1)", "infinitely many values of `c`"),
        (": ¬ ∃ f : ℕ ≃ ℕ, ∀ n, f n ≠ n", "infinitely many values of `f`"),
        ("(f : ℕ → ℕ) : ∃ m, f 0 < m", ""),
        ("(f : ℕ → ℕ) (n : ℕ) : ∃ m ≤ n, ∀ k ≤ n, f k ≤ f m", ""),
        ("(f : ℕ → ℕ) (h : ∀ n, f (n + 1) = f n + 1) : ∃ n, 10 ≤ f n", ""),
    ],
)
def test_thin(result, text, reason):
    found = result(text, None, 0.15)
    messages = [finding.message for finding in found.findings if finding.kind == "thin"]
    assert found.verdict == "confirmed"
    assert [reason in message for message in messages] == [True] * bool(reason)


def test_a_search_that_only_finds_no_case_is_not_vacuous(result):
    found = result("(n : ℕ) (h : 12 ≤ n.primeFactors.card) : 1000 < n", 50, 0.1)
    assert (found.verdict, found.evidence) == ("inconclusive", None)
    assert [finding.kind for finding in found.findings] == ["unreached"]
    assert "n = 50" in found.reason and "`h :" in found.reason
