"""Certificates, judged by real Lean."""

import re
import subprocess
from dataclasses import replace

import pytest
from preproof import parser
from preproof.checks import Options, check
from preproof.spec.storage import dump_spec
from preproof.workflow.certificates import certify, combined_text, judge

OPTIONS = Options(budget=10, diagnose="none")
FALSE = "theorem t (n : Nat) : n < 3 := by sorry\n"


def certificates_of(spec):
    return certify(spec, check(spec, OPTIONS, jobs=1))


def test_lean_accepts_the_certificates_of_varied_false_statements(root, lean, tmp_path):
    source = root / "tests/data/false_in_core.lean"
    spec = parser.read(source)
    results = check(spec, OPTIONS, jobs=1)
    made = certify(spec, results)
    assert sum(not each.rests_on for each in results.statements()) >= 0.9 * len(made)
    assert len(made) == source.read_text(encoding="utf-8").count("sorry") >= 60
    assert not any(re.search("sorry|native_decide", each.text) for each in made)
    judge(made, jobs=2)
    assert [(each.statement.name, each.why) for each in made if each.standing != "accepted"] == []
    together = tmp_path / "All.lean"
    together.write_text(combined_text(spec, made[-14:]), encoding="utf-8")
    run = subprocess.run([lean, together], capture_output=True, encoding="utf-8")
    assert run.returncode == 0, run.stdout


def test_a_certificate_for_a_true_statement_is_rejected(preproof, lean, tmp_path):
    spec = parser.read_text(FALSE)
    spec.declarations[0].text = "theorem t (n : Nat) : n < n + 3"  # as if it had been misread
    (tmp_path / "spec.yaml").write_text(dump_spec(spec), encoding="utf-8")
    run = preproof("certify", "spec.yaml", "--lean", "-o", "Out.lean", cwd=tmp_path)
    assert run.returncode == 1
    assert run.stdout.startswith("rejected: t: line ")


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("theorem t_refuted : 1 = 2 := sorry\n#print axioms t_refuted", "sorryAx"),
        ("axiom a : False\ntheorem t_refuted : False := a\n#print axioms t_refuted", "rests on a"),
        ("#exit", "did not list"),
    ],
)
def test_a_file_that_only_compiles_is_not_accepted(text, why, lean):
    (made,) = certificates_of(parser.read_text(FALSE))
    forged = replace(made, text=text)
    judge([forged])
    assert forged.standing == "rejected"
    assert why in forged.why


def test_definitions_from_loose_files_are_copied_in(preproof, lean, tmp_path):
    (tmp_path / "Defs.lean").write_text("def twice (n : Nat) := n + n\n")
    (tmp_path / "Main.lean").write_text("import Defs\ntheorem t : ∀ n, twice n ≠ 6 := sorry\n")
    run = preproof("certify", ".", "--lean", cwd=tmp_path)
    assert (run.returncode, run.stderr) == (0, "accepted: t\n")
    assert "def twice" in run.stdout


def test_without_lean_nothing_is_called_accepted(preproof, tmp_path):
    run = preproof("certify", "-", stdin=FALSE, cwd=tmp_path, env={"PATH": ""})
    assert (run.returncode, run.stderr) == (0, "unchecked: t\n")
    assert "theorem t_refuted : ¬ (∀ (n : Nat), n < 3)" in run.stdout
    asked = preproof("certify", "-", "--lean", stdin=FALSE, cwd=tmp_path, env={"PATH": ""})
    assert asked.returncode == 2
    assert "PATH" in asked.stderr


def test_a_refutation_that_cannot_be_written_is_shown_as_missing():
    (made,) = certificates_of(
        parser.read_text("def f (n : Nat) : Fin 3 := ⟨n % 3, sorry⟩\ntheorem t : f 1 = 0 := sorry")
    )
    assert (made.standing, made.text) == ("missing", "")
    assert "gap" in made.why
