"""A quick, seeded run of benchmarks/fuzz.py."""

import runpy
from itertools import islice

import pytest


@pytest.fixture(scope="module")
def fuzz(root):
    return runpy.run_path(str(root / "benchmarks" / "fuzz.py"))


def test_damaged_input_gives_a_result_or_a_message(fuzz, tmp_path):
    cases = list(islice(fuzz["inputs"](1), 200))
    assert {".lean", ".yaml"} <= {suffix for suffix, _ in cases}
    assert [(kind, case) for case in cases if (kind := fuzz["failure"](tmp_path, *case))] == []


@pytest.mark.parametrize("text", ["inductive E : Nat → Prop\n  | a"])
def test_inputs_that_once_failed(text, fuzz, tmp_path):
    assert fuzz["failure"](tmp_path, ".lean", text) is None


def test_a_crash_is_noticed(fuzz, tmp_path, monkeypatch):
    monkeypatch.setattr("preproof.parser.syntax.parsing.lay_out", lambda *_: 1 // 0)
    assert "ZeroDivisionError" in fuzz["failure"](tmp_path, ".lean", "def a := 1")
