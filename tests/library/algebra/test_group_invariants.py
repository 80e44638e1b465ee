"""Ranks, central series and free groups. The values are those of any table of small groups."""

import pytest
from preproof import parser
from preproof.checks.predicates import evaluate

S3, D8 = "Equiv.Perm (Fin 3)", "DihedralGroup 8"
A, B = "FreeGroup.of (0 : Fin 2)", "FreeGroup.of (1 : Fin 2)"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"(Group.rank ({S3}), Group.rank (QuaternionGroup 2))", "(2, 2)"),
        ("(AddGroup.rank (ZMod 1), AddGroup.rank (ZMod 2 × ZMod 3))", "(0, 1)"),
        ("AddGroup.rank (ZMod 2 × ZMod 4 × ZMod 2)", "3"),
        (f"(Group.nilpotencyClass ({D8}), Group.nilpotencyClass ({S3}))", "(3, 0)"),
        (
            f"[0, 1, 2, 3].map fun n => Nat.card (Subgroup.upperCentralSeries ({D8}) n)",
            "[1, 2, 4, 16]",
        ),
        (
            f"[0, 1, 2].map fun n => Nat.card ((⊤ : Subgroup ({D8})).lowerCentralSeries n)",
            "[16, 4, 2]",
        ),
        (f"∑ H : {{H : Subgroup ({S3}) // H.Normal}}, Nat.card H", "10"),
        (f"Group.IsSolvable ({S3})", "true"),
        (f"({A} * {B} * ({A} * {B} * {B})⁻¹).toWord", "[(0, true), (1, false), (0, false)]"),
        (f"(({A} * {B} * ({A})⁻¹) ^ (-3 : ℤ)).norm", "5"),
        ("∀ a b : FreeGroup (Fin 2), a * b = b * a", "false"),
        ("(Nat.card (FreeGroup Empty), Nat.card (FreeGroup Unit))", "(1, 0)"),
        (
            f"orderOf (FreeGroup.lift ![Equiv.swap (0 : Fin 3) 1, Equiv.swap 1 2] ({A} * ({B})⁻¹))",
            "3",
        ),
    ],
)
def test_known_value(text, expected):
    assert evaluate(*parser.read_expression(text), "python", 60) == expected
