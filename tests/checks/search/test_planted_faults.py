"""The rules for stopping that the default budget sets must leave every planted fault in reach."""

import csv
from pathlib import Path

import pytest
from preproof.checks import Options
from preproof.checks.search import search, stopping
from preproof.parser import read

DATA = Path(__file__).parents[2] / "data"
IS_PRIME = "def isPrime (n : Nat) : Bool := decide (Nat.Prime n)\ntheorem t : "
FIRST_CASE = {"divisor_total_a": 6, "twin_product_b": 5}
"""The size of the first case of each correct statement that has none up to size 4."""


def rows(path):
    with path.open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


@pytest.mark.parametrize("row", rows(DATA / "faults/expected.tsv"), ids=lambda row: row["theorem"])
def test_fault(row):
    spec = read(DATA / "faults" / row["file"])
    statement = next(s for s in spec.statements() if s.name == row["theorem"])
    limit = None if row["verdict"] == "refuted" else FIRST_CASE.get(statement.name, 4)
    found = search(spec, statement, Options(stopping.DEFAULT_BUDGET, limit)).result
    assert found.verdict == row["verdict"]
    assert found.cases < stopping.SOME_CASES or row["verdict"] == "confirmed"


@pytest.mark.parametrize("row", rows(DATA / "plausible.tsv"), ids=lambda row: row["name"])
def test_statement_that_random_testing_may_miss(row, result):
    expected = {"false": "refuted", "true": "confirmed", "vacuous": "vacuous"}
    truth = row["truth"].replace(",", ":").partition(":")[0]
    found = result(IS_PRIME + row["statement"], None if truth == "false" else 20)
    assert found.verdict == expected[truth]
    assert found.cases < stopping.SOME_CASES


@pytest.mark.parametrize(
    "row", rows(DATA / "wordle-mutants.tsv"), ids=lambda row: f"{row['check']}: {row['new']}"
)
def test_wordle_mutant(row, shared, tmp_path):
    page = (shared / "inputs/permutation-wordle.txt").read_text(encoding="utf-8")
    edited = next(
        d
        for d in read(shared / "inputs/permutation-wordle.txt").declarations
        if d.name == row["edit in"]
    )
    mutant = tmp_path / "page.txt"
    mutant.write_text(
        page.replace(edited.text, edited.text.replace(row["old"], row["new"], 1)), "utf-8"
    )
    options = Options(600, 7 if row["verdict"] == "refuted" else 5, diagnose="none")
    spec = read(mutant)
    statement = next(s for s in spec.statements() if s.name == row["check"])
    found = search(spec, statement, options).result
    assert found.verdict == row["verdict"]
    assert (found.counterexample or {}).get("n", "-") == row["smallest n"]
