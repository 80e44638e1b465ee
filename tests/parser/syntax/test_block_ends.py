"""Where blocks and statements end. Lean proves the statements, so a refutation is a misreading."""

import subprocess
from pathlib import Path

import pytest
from preproof.checks import Options, check
from preproof.parser import read

FILES = [Path(__file__).with_name(name) for name in ("block_ends.lean", "do_statements.lean")]


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_each_statement_is_read_whole_or_declined(path):
    results = check(read(path), Options(budget=0.02)).statements()
    assert len(results) == path.read_text("utf-8").count("theorem ")
    for result in results:
        expected = "unsupported" if result.name.startswith("Declined.") else "confirmed"
        assert result.verdict == expected, result.name


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_lean_proves_them(lean, path):
    done = subprocess.run([lean, path], capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout
    assert "sorry" not in done.stdout
