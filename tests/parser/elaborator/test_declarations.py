"""Definitions and types of every form, by the values that Lean gives to `Programs.lean`."""

import subprocess
from pathlib import Path

import pytest
from preproof.checks.predicates import evaluate
from preproof.parser import read_expression

PROGRAMS = Path(__file__).with_name("Programs.lean")
LINES = Path(__file__).with_name("values.tsv").read_text().splitlines()
ROWS = [line.split("\t") for line in LINES[1:]]


@pytest.mark.parametrize(("expression", "value"), ROWS)
def test_the_value_is_leans(expression, value):
    spec, declaration = read_expression(expression, PROGRAMS)
    assert declaration.problem is None
    assert evaluate(spec, declaration, "python", None) == value


def test_lean_prints_these_values(lean, tmp_path):
    source = tmp_path / "Programs.lean"
    commands = "".join(f"#eval {expression}\n" for expression, _ in ROWS)
    options = "set_option linter.unusedVariables false\n"
    source.write_text(options + PROGRAMS.read_text() + commands)
    done = subprocess.run([lean, source], capture_output=True, text=True, check=False)
    assert done.stdout.splitlines() == [value for _, value in ROWS]
