"""Statements about structures, from the text to the verdict."""

from pathlib import Path

import pytest
from preproof import parser
from preproof.checks import Options
from preproof.checks.declaration import check_declaration
from preproof.spec.terms import Forall

HERE = Path(__file__).parent
BRIEF, LONG = 0.02, 1.5


def results(name, budget):
    spec = parser.read(str(HERE / name))
    statements = [each for each in spec.declarations if each.kind == "theorem"]
    assert len(statements) == (HERE / name).read_text("utf-8").count("\ntheorem ")
    assert {each.name: each.problem.message for each in statements if each.problem} == {}
    return {
        each.name: check_declaration(
            spec, each, Options(budget(each), backend="python", diagnose="none"), {}
        )
        for each in statements
    }


def test_what_mathlib_proves_is_confirmed():
    found = results("laws.lean", lambda each: BRIEF if isinstance(each.type, Forall) else LONG)
    assert {name: r.reason for name, r in found.items() if r.verdict != "confirmed"} == {}
    assert found["lagrange"].evidence == "sample" and not found["lagrange"].complete
    assert "DihedralGroup 4" in found["lagrange"].models["G"]
    assert "Fin 4 ordered by …" in found["absorb"].models["L"]


def test_a_users_classes_and_instances_mean_what_they_say():
    """A name starts with `t` if the statement is true, and with `f` if it is false."""
    found = results("instances.lean", lambda each: LONG if each.name[0] == "f" else 2 * BRIEF)
    expected = {name: "confirmed" if name[0] == "t" else "refuted" for name in found}
    assert {name: result.verdict for name, result in found.items()} == expected


@pytest.fixture(scope="module")
def slips():
    return results("slips.lean", lambda _: LONG)


def test_every_slip_is_refuted(slips):
    assert [name for name, result in slips.items() if result.verdict != "refuted"] == []


@pytest.mark.parametrize(
    "name, variable, model",
    [
        ("squares_central", "G", "DihedralGroup 4"),
        ("normal_in_normal", "G", "DihedralGroup 4"),
        ("normal_in_normal", "H", "closure {sr "),
        ("lagrange_converse", "G", "alternatingGroup (Fin 4)"),
        ("sixty", "G", "alternatingGroup (Fin 5)"),
        ("torsion", "G", "Multiplicative ℤ"),
        ("frobenius_trivial", "F", "GaloisField 2 2"),
        ("principal", "R", "(ZMod 2)[X, Y] ⧸"),
        ("distributive", "L", "Fin 5 ordered by"),
        ("groupoid", "G", "Fin 4 with mul := !!["),
        ("maps_commute", "V", "Fin 2 → "),
        ("stabilizer_normal", "G", "Equiv.Perm (Fin 3)"),
        ("three_colours", "V", "Fin 4"),
        ("needs_finite", "f", "fun x => x + 1"),
    ],
)
def test_a_counterexample_names_a_smallest_model(slips, name, variable, model):
    assert slips[name].counterexample[variable].startswith(model)
