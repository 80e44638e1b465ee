"""Types that are equal only by computation, as Lean accepts them."""

import subprocess

import pytest
from preproof.parser import read_text

PREAMBLE = "def size : Nat := 2 * 3\nabbrev Square (n : Nat) := Fin n × Fin n\n"

EQUAL = [
    ("Fin (n + 1)", "Fin n.succ"),
    ("Fin (n + 2)", "Fin (n + 1 + 1)"),
    ("Fin (n + m + 1)", "Fin (n + (m + 1))"),
    ("Fin (2 ^ 3 - 2)", "Fin size"),
    ("Fin [1, 2].length", "Fin 2"),
    ("Square 6", "Fin size × Fin (5 + 1)"),
    ("{k // k < n}", "{j // j < n + 0}"),
]
DIFFERENT = [
    ("Fin n", "Fin 0"),
    ("Fin (n + 1)", "Fin m"),
    ("Fin (n + m)", "Fin (m + n)"),
    ("Fin size", "Fin 5"),
    ("{k // k < n}", "{k // k < m}"),
]


def claim(first, second):
    return f"example (n m : Nat) (a : {first}) (b : {second}) : Eq a b := sorry\n"


@pytest.mark.parametrize("pair", EQUAL + DIFFERENT)
def test_types_unify_only_if_equal(pair):
    (statement,) = read_text(PREAMBLE + claim(*pair)).statements()
    assert (statement.problem is None) == (pair in EQUAL)


def test_lean_agrees(lean, tmp_path):
    source = tmp_path / "Types.lean"
    source.write_text(PREAMBLE + "".join(claim(*pair) for pair in EQUAL + DIFFERENT))
    output = subprocess.run([lean, source], capture_output=True, text=True, check=False).stdout
    rejected = [int(line.split(":")[1]) - 3 for line in output.splitlines() if ": error" in line]
    assert rejected == list(range(len(EQUAL), len(EQUAL) + len(DIFFERENT)))
