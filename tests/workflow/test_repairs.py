"""Repairs: the edit that a person would make, offered only once it is confirmed."""

import re
import subprocess
from contextlib import closing

import pytest
from preproof.checks import Options, Result, Results, check
from preproof.checks.running.pool import Pool
from preproof.parser import Reading, read_text
from preproof.workflow.repairs import add_repairs
from preproof.workflow.repairs.edits import Kind
from preproof.workflow.repairs.evidence import Trial, is_worth_offering

OPTIONS = Options(budget=60, max_size=12)


@pytest.fixture(scope="module")
def repairs(tmp_path_factory):
    def run(statement):
        path = tmp_path_factory.mktemp("repairs") / "A.lean"
        source = f"import Mathlib\n\ntheorem t {statement} := by sorry\n"
        path.write_text(source, encoding="utf-8")
        reading = Reading(path)
        spec = reading.spec()
        results = check(spec, OPTIONS, runner=pool)
        add_repairs(results, spec, reading, OPTIONS, pool)
        assert path.read_text(encoding="utf-8") == source
        assert results.results[0].verdict == "refuted"
        assert "unfinished" not in [finding.kind for finding in results.results[0].findings]
        return results.results[0].repairs

    with closing(Pool(1)) as pool:
        yield run


@pytest.mark.parametrize(
    ("statement", "repaired"),
    [
        ("(n : ℕ) : n.factorial = n * (n - 1).factorial", "(n : ℕ) (hn : 1 ≤ n) :"),
        ("(n : ℕ) (h : 1 < n) : n ^ 2 < 2 ^ n", "(h : 4 < n)"),
        (": ∀ n : ℕ, 2 * n < n * n", ": ∀ n : ℕ, 3 ≤ n → 2 * n < n * n"),
        ("(x : ℤ) : 0 < x * x", "0 ≤ x * x"),
        ("(l : List ℕ) : l.tail.length + 1 = l.length", "(hl : l ≠ [])"),
        ("(q : ℚ) : (q * q - 1) / (q - 1) = q + 1", "(hq : q - 1 ≠ 0)"),
        ("(x : ℝ) : (x * x - 1) / (x - 1) = x + 1", "(hx : x - 1 ≠ 0)"),
        ("(n : Nat) : n / 2 * 2 = n", "(n / 2 : Rat)"),
        ("(n : ℕ) : ((n / 2 : ℕ) : ℚ) * 2 = n", "((n / 2 : ℚ) : ℚ)"),
        ("(n : ℕ) : ∑ i ∈ Finset.range n, 2 * i + 1 = n ^ 2", "n, (2 * i + 1) ="),
        ("(n : ℕ) : 2 * ∑ i ∈ Finset.range n, i = n * (n + 1)", "Finset.range (n + 1)"),
        ("(n : ℕ) : (n + 1) ^ 2 = n ^ 2 + 3 * n + 1", "n ^ 2 + 2 * n + 1"),
        ("(n : ℕ) (h : ∃ k, 0 < k → n = 2 * k) : Even n", "0 < k ∧ n = 2 * k"),
    ],
)
def test_the_repair(statement, repaired, repairs):
    (repair,) = repairs(statement)
    assert "@@ -3 +3 @@" in repair.diff
    assert repaired in repair.diff.splitlines()[-1]
    assert repair.cases >= 3


def test_a_raised_bound_says_where_it_fails_and_holds(repairs):
    (repair,) = repairs("(n : ℕ) : n.factorial ≠ 1")
    assert "fails only at n = 0, 1; holds for 2 ≤ n ≤ 12" in repair.description


def test_a_range_is_stated_with_all_its_bounds(repairs):
    (repair,) = repairs("(n m : ℕ) : (n + m).factorial ≠ 1 + m * m * m - m * m * m")
    assert repair.description.endswith("holds for 2 ≤ n ≤ 12, m ≤ 12")


@pytest.mark.parametrize(
    "statement",
    [
        "(n : ℕ) : Even n",
        "(a b : ℕ) : a.gcd b = a.lcm b",
        # With `x ≠ 1` it still fails, at `e`.
        "(x : ℝ) (h : 1 ≤ x) (k : x ≤ Real.exp 1) : 0 < Real.log x * (1 - Real.log x)",
        # With `k < 3`, `h` would no longer fit its place.
        "(k : ℕ) (h : k < 4) : (⟨k, h⟩ : Fin 4).val * k < 9",
    ],
)
def test_no_repair_is_invented(statement, repairs):
    assert repairs(statement) == []


def test_a_range_does_not_vouch_for_a_fault_that_lay_outside_it():
    spec = read_text("theorem t (n : Nat) : n < 10 ^ 30 + 1 := sorry")
    ranged = Result("t", verdict="confirmed", cases=500, evidence="range", complete={"n": 499})
    trial = Trial(spec, spec.by_key["t"], ranged)
    assert is_worth_offering(trial, Kind.ADJUSTMENT, [Result("t", verdict="refuted")])
    assert not is_worth_offering(
        trial, Kind.ADJUSTMENT, [Result("t", verdict="refuted", samples=1)]
    )


def test_lean_accepts_every_repair(root, lean, tmp_path):
    reading = Reading(source := root / "tests/data/false_in_core.lean")
    spec, options = reading.spec(), Options(budget=10, max_size=5, backend="python")
    with closing(Pool(1)) as pool:
        results = check(spec, options, runner=pool)
        for result in results.statements():
            add_repairs(Results([result]), spec, reading, options, pool)
    text = source.read_text(encoding="utf-8")
    repaired = [result for result in results.statements() if result.repairs]
    for result in repaired:
        assert result.text in text
        text = text.replace(result.text, patched(result, result.repairs[0].diff))
    assert len(repaired) > 20
    path = tmp_path / "Repaired.lean"
    path.write_text(text, encoding="utf-8")
    run = subprocess.run([lean, path], capture_output=True, encoding="utf-8")
    assert [line for line in run.stdout.splitlines() if "error" in line] == []
    assert run.returncode == 0


def patched(result, diff):
    lines = result.text.split("\n")
    for start, length, body in re.findall(r"(?m)^@@ -(\d+)(?:,(\d+))? .*\n((?:[-+].*\n)*)", diff)[
        ::-1
    ]:
        first = int(start) - result.line
        lines[first : first + int(length or 1)] = re.findall(r"(?m)^\+(.*)", body)
    return "\n".join(lines)
