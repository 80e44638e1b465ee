"""Each row of `readings.tsv` is one proposition, as written and spelt out. Lean vouches for it."""

import subprocess
from pathlib import Path

import pytest
from preproof.parser import read_text
from preproof.spec.notation import write_term

CONTEXT = (
    "(n m : Nat) (z : Int) (q : Rat) (i : Fin 3) (f : Nat → Nat) (l : List Nat) (b : Bool)"
    " (s : {k : Nat // 0 < k})"
)
LINES = Path(__file__).with_name("readings.tsv").read_text().splitlines()
ROWS = [line.split("\t") for line in LINES[1:]]


def reading(proposition):
    (declaration,) = read_text(f"theorem t {CONTEXT} : {proposition} := sorry").statements()
    assert declaration.problem is None
    return write_term(declaration.type, [])


@pytest.mark.parametrize(("written", "spelt_out"), ROWS)
def test_both_forms_have_one_reading(written, spelt_out):
    assert reading(written) == reading(spelt_out)


def test_lean_reads_both_forms_alike(lean, tmp_path):
    source = tmp_path / "Readings.lean"
    source.write_text(
        "set_option linter.unusedVariables false\n"
        + "".join(
            f"def a{row} {CONTEXT} : Prop := {written}\n"
            f"def b{row} {CONTEXT} : Prop := {spelt_out}\n"
            f"example : a{row} = b{row} := by delta a{row} b{row}; with_reducible rfl\n"
            for row, (written, spelt_out) in enumerate(ROWS)
        )
    )
    done = subprocess.run([lean, source], capture_output=True, text=True, check=False)
    assert (done.returncode, done.stdout) == (0, "")
