"""The rules for stopping that the default budget sets must leave every planted fault in reach."""

import csv
from pathlib import Path

import pytest
from preproof.checks.options import Options
from preproof.checks.search import search
from preproof.parser import read

DATA = Path(__file__).parents[2] / "data"
IS_PRIME = """def isPrime (n : Nat) : Bool := decide (Nat.Prime n)\ntheorem t : """


def rows(path):
    with path.open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


@pytest.mark.parametrize("row", rows(DATA / "faults/expected.tsv"), ids=lambda row: row["theorem"])
def test_fault(row, slow_clock):
    spec = read(DATA / "faults" / row["file"])
    options = Options(
        600,
        None
        if row["verdict"] == "refuted"
        else 40
        if "twin" in row["file"] or "divisor" in row["file"]
        else 4,
    )
    statement = next(s for s in spec.statements() if s.name == row["theorem"])
    assert search(spec, statement, options).result.verdict == row["verdict"]


@pytest.mark.parametrize("row", rows(DATA / "plausible.tsv"), ids=lambda row: row["name"])
def test_statement_that_random_testing_may_miss(row, result, slow_clock):
    expected = {"false": "refuted", "true": "confirmed", "vacuous": "vacuous"}
    truth = row["truth"].replace(",", ":").partition(":")[0]
    assert result(IS_PRIME + row["statement"], None).verdict == expected[truth]
