"""Repairs: the edit that a person would make, offered only once it is confirmed."""

from contextlib import closing

import pytest
from preproof.checks import Options, check
from preproof.checks.running.pool import Pool
from preproof.parser import Reading
from preproof.workflow.repairs import add_repairs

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


@pytest.mark.parametrize("statement", ["(n : ℕ) : Even n", "(a b : ℕ) : a.gcd b = a.lcm b"])
def test_no_repair_is_invented(statement, repairs):
    assert repairs(statement) == []
