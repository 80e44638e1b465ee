"""Answers that Lean 4.33 gave. These tests need no Lean."""

import csv

import pytest
from lean_oracle.asking import disagreements, read_answers


def test_every_known_value(root):
    with (root / "tests/data/semantics.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    assert len(rows) > 250
    assert disagreements({row["expression"]: row["value"] for row in rows}) == []


@pytest.mark.parametrize("name", ["lean_expressions.tsv", "lean_constants.tsv"])
def test_stored_answers(root, name):
    answers = read_answers(root / "tests/data" / name)
    assert len(answers) > 500
    assert disagreements(answers) == []


def test_a_wrong_value_or_an_unread_expression_is_a_disagreement():
    assert len(disagreements({"2 - 3": "-1", "noSuchName 1": "1", "1 + 1": "2"})) == 2
