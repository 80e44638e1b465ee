"""Older releases, and Mathlib's types that core Lean cannot be asked about.

Each value follows from the definition in the Mathlib of that release.
"""

import pytest
from preproof.checks import Options, check
from preproof.checks.predicates import evaluate
from preproof.library.values import Undecided
from preproof.parser import read, read_text
from preproof.spec.errors import InputError

MATRIX = "Matrix (Fin 2) (Fin 2) ℤ"
CASES = [
    ("4.9", "((2 : Fin 3) + 1 = (0 : ℕ))", "true"),
    ("4.21", "((2 : Fin 3) + 1 = (0 : ℕ))", None),
    ("4.22", "((2 : Fin 3) + 1 = (0 : ℕ))", "false"),
    ("4.20", "(((7 : ℕ) : Fin 3) : ℕ)", "1"),
    ("4.9", "multiplicity 2 0", "⊤"),
    ("4.33", "multiplicity 2 0", "1"),
    ("4.35", "multiplicity 2 0", "0"),
    (None, "multiplicity 2 0", None),
    (None, "multiplicity 2 8", "3"),
    ("4.9", "(⊥ : SimpleGraph (Fin 2)).girth", "⊤"),
    ("4.33", "(⊥ : SimpleGraph (Fin 2)).girth", "0"),
    ("4.27", "Sym2.mk (1, 2) = s(2, 1)", "true"),
    (None, "Sym2.mk (1, 2) = Sym2.mk (2, 1)", "true"),
    (None, "Sym2.mk 1 2 = s(2, 1)", "true"),
    ("4.9", "Finset.sort (· ≥ ·) {1, 2}", "[2, 1]"),
    ("4.24", "Multiset.sort (· ≥ ·) {1, 2}", "[2, 1]"),
    ("4.9", "List.mergeSort (· ≥ ·) [1, 2]", "[2, 1]"),
    ("4.20", "PowerSeries.coeff ℚ 1 (PowerSeries.monomial ℚ 1 3 + PowerSeries.C ℚ 2)", "3"),
    ("4.20", "PowerSeries.constantCoeff ℚ 1", "1"),
    ("4.20", "(Polynomial.X ^ 2 + 1 : Polynomial ℚ).Splits (RingHom.id ℚ)", "false"),
    (None, "((12 : ℕ).factors, Int.div (-7) 2, Int.mod (-7) 2)", "([2, 2, 3], -3, -1)"),
    (None, "((List.iota 2).bind fun n => [n, n]).groupBy (· == ·)", "[[2, 2], [1, 1]]"),
    (None, "(WithBot.unbot' 4 ⊥, WithTop.untop' 5 ⊤, (Fin.ofNat' 3 4).val)", "(4, 5, 1)"),
    (None, "Matrix.dotProduct ![1, 2] (Matrix.stdBasisMatrix (0 : Fin 1) 1 5 0)", "10"),
    (None, "Complex.abs ⟨3, 4⟩ = 5", "true"),
    (None, f"((![![1, 2], ![0, 1]] : {MATRIX}) ^ 2) 0 1", "4"),
    (None, f"((![![1, 3], ![0, 1]] : {MATRIX}) ^ 2) 0 1", "9"),
    (None, "((!![1, 3; 0, 1] : Fin 2 → Fin 2 → ℤ) ^ 2) 0 1", "6"),
    (None, "![![1, 6], ![0, 1]] = !![1, 3; 0, 1] * !![1, 3; 0, 1]", "true"),
    (None, "((3 : Fin 5) : ZMod 5) + 4 = (7 : ℕ)", "true"),
    (None, "((3 : Fin 5) : ZMod 5) + 4 = (2 : ℕ)", "false"),
    (None, "(ZMod.χ₄ ^ 2 = 1)", None),
    (None, "(Polynomial.derivative ^ 2) (Polynomial.X : Polynomial ℤ) = 0", None),
    (None, "(Nat.succ ^ 2) 2", "9"),
    (None, "([5].getI 0, [5].get! 3)", "(5, 0)"),
]


@pytest.mark.parametrize(("version", "term", "expected"), CASES)
def test_a_value_in_its_release(version, term, expected):
    spec = read_text(f"import Mathlib\ndef it := {term}", lean_version=version)
    if expected is not None:
        assert evaluate(spec, spec.declarations[0], "python") == expected
    elif (problem := spec.declarations[0].problem) is None:
        with pytest.raises(Undecided):
            evaluate(spec, spec.declarations[0], "python")
    else:
        assert problem.kind == "unsupported"


@pytest.mark.parametrize(("release", "assumed"), [("v4.9.0", True), ("v4.11.0-rc2", False)])
def test_the_toolchain_says_whether_a_section_hypothesis_is_assumed(release, assumed, tmp_path):
    (tmp_path / "lean-toolchain").write_text(f"leanprover/lean4:{release}\n")
    (tmp_path / "A.lean").write_text("variable (n : Nat) (h : 0 < n)\ntheorem t : n ≠ 0 := sorry")
    (statement,) = read(tmp_path).statements()
    assert hasattr(statement.type.body, "binder") == assumed


def test_a_version_must_be_one():
    with pytest.raises(InputError, match="no release of Lean 4"):
        read_text("", lean_version="3.51")
    assert "older than 4.9" in read_text("", lean_version="4.2").warnings[0]


def test_a_name_that_mathlib_hides_does_not_fall_back_to_the_root():
    text = "import Mathlib\nnamespace {}\ntheorem t (a : ℤ) : gcd 0 a = a := sorry"
    hidden, plain = (read_text(text.format(n)).statements()[0] for n in ("EuclideanDomain", "Mine"))
    assert "unknown constant `gcd`" in hidden.problem.message
    assert plain.problem is None


def test_a_refutation_that_turns_on_an_unknown_release_says_so():
    text = "import Mathlib\ndef next (i : Fin 3) := i + (1 : ℕ)\n"
    text += "theorem a : next 2 = 0 := sorry\ntheorem b : next 0 = 1 := sorry"
    results = check(read_text(text), Options(diagnose="none"), jobs=1).statements()
    shown = [(r.verdict, [f.kind for f in r.findings if not f.minor]) for r in results]
    assert shown == [("refuted", ["lean-version"]), ("confirmed", [])]
