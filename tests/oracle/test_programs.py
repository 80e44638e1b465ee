"""Whole programs against Lean. `benchmarks/lean_agreement.py programs` tries many more."""

from lean_oracle.comparing import Comparison, ask_lean, compare, read_programs
from lean_oracle.programs import generate


def test_generated_programs_agree(lean):
    programs = {seed: generate(seed) for seed in range(40)}
    found = compare(programs, ask_lean(lean, programs), Comparison())
    assert found.wrong == []
    assert found.programs > 30
    assert found.agreed > 3 * len(found.declined)


def test_programs_that_are_meant_to_be_misread(root):
    found = compare(*read_programs(root / "tests/data/misreadings.lean"), Comparison())
    assert found.wrong == []
    assert found.agreed >= 270
