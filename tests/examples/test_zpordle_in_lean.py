"""The Zpordle blueprint needs almost nothing of Mathlib, so Lean itself can check it."""

import re
import subprocess

from preproof import examples

STAND_INS = """
notation "ℕ" => Nat
notation "ℚ" => Rat
def Nat.Prime (p : Nat) : Prop := 2 ≤ p ∧ ∀ d < p, 2 ≤ d → p % d ≠ 0
set_option linter.unusedVariables false
"""
INSTANCES = {
    "zpordleCandidates 1000 may18Opening": "[315, 507, 891]",
    "zpordleLeastWins [7, 11] sevenLeft": "2",
    "sevenLeft.map (zpordleWinsAfter 7 [11] sevenLeft)": "[2, 3, 2, 2, 2, 2, 3]",
}


def test_lean_accepts_the_blueprint_and_decides_its_closed_statements(lean, tmp_path):
    text = examples.path("zpordle").read_text(encoding="utf-8").replace("import Mathlib", STAND_INS)
    text, closed = re.subn(r"(theorem \w+ :.*?:= by\s+)sorry", r"\1native_decide", text, flags=re.S)
    guards = "".join(f"#guard {term} == {value}\n" for term, value in INSTANCES.items())
    path = tmp_path / "Zpordle.lean"
    path.write_text(text + guards, encoding="utf-8")
    run = subprocess.run([lean, path], capture_output=True, encoding="utf-8", timeout=300)
    assert run.returncode == 0, run.stdout
    assert closed == 16
