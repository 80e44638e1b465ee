"""A quick, seeded run of benchmarks/fuzz.py."""

import runpy
from itertools import islice

import pytest


@pytest.fixture(scope="module")
def fuzz(root):
    return runpy.run_path(str(root / "benchmarks" / "fuzz.py"))


@pytest.mark.parametrize(
    ("target", "count", "readers"),
    [
        ("documents", 150, {".lean", ".yaml"}),
        ("jsonl", 10, {".jsonl"}),
        ("verso", 15, {".lean"}),
        ("index", 40, {"indexed", "borrowed"}),
        ("prose", 100, {"prose"}),
    ],
)
def test_damaged_input_gives_a_result_or_a_message(target, count, readers, fuzz, tmp_path):
    cases = list(islice(fuzz["inputs"](1, [target]), count))
    assert readers <= {reader for reader, _ in cases}
    assert [(kind, case) for case in cases if (kind := fuzz["failure"](tmp_path, *case))] == []


@pytest.mark.parametrize("text", ["inductive E : Nat → Prop\n  | a"])
def test_inputs_that_once_failed(text, fuzz, tmp_path):
    assert fuzz["failure"](tmp_path, ".lean", text) is None


@pytest.mark.parametrize(
    ("broken", "reader", "text"),
    [
        ("syntax.parsing.lay_out", ".lean", "def a := 1"),
        ("syntax.parsing.lay_out", ".jsonl", '{"lean4_code": "example : 1 = 1"}'),
        ("index.indexing.scan", "indexed", "def a := 1"),
        ("project.borrowing.read_commands", "borrowed", "def unheard := 1"),
        ("slips.prose.variables_of", "prose", "/-- $n > 1$ -/ theorem t (n : ℕ) : 1 < n"),
    ],
)
def test_a_crash_is_noticed(broken, reader, text, fuzz, tmp_path, monkeypatch):
    monkeypatch.setattr(f"preproof.parser.{broken}", lambda *_: 1 // 0)
    assert "ZeroDivisionError" in fuzz["failure"](tmp_path, reader, text)
