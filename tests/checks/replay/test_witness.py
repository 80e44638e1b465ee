"""A value that is written as a term, and evaluated again, is the same value."""

from itertools import islice

import pytest
from preproof import parser
from preproof.checks.logic.claims import read_shape
from preproof.checks.replay import Candidate, Interpreter, decide
from preproof.checks.replay.witness import SpecQuoter
from preproof.library.quoting import Unquotable
from preproof.library.work import Work
from preproof.spec.display import show_term
from preproof.spec.notation import read_term, write_term
from preproof.spec.terms import spine

TYPES = """ℕ; ℤ; ℚ; ℝ; ℂ; NNReal; ℕ+; Bool; Prop; Unit; Char; String; Ordering; Fin 3; ZMod 4; ℕ∞;
    WithBot ℤ; GaussianInt; SignType; List (Option ℤ); Array ℕ; Multiset ℕ; Finset (ℕ × Bool);
    Set (Fin 3); ℕ ⊕ Bool; (n : ℕ) × Fin n; {n : ℕ // n % 3 = 1}; Sym2 (Fin 3); Fin 0 → ℕ;
    Fin 2 → Bool → ℤ; (i : Fin 3) → Fin (i + 1); Equiv.Perm (Fin 3); Fin 2 ↪ Fin 3;
    SimpleGraph (Fin 3); Polynomial ℚ; Nat.Partition 4; Composition 3; YoungDiagram; DyckWord;
    Matrix (Fin 2) (Fin 2) ℤ; Tree ℤ; Pair; Table"""
NAMED = {f"type{index}": text.strip() for index, text in enumerate(TYPES.split(";"))}
SOURCE = """import Mathlib
inductive Tree (α : Type) | leaf | node : Tree α → α → Tree α → Tree α
structure Pair where
  size : ℕ
  place : Fin size
  odd : size % 2 = 1
def Table := List ℕ
noncomputable def irrational : ℝ := 2 * √3 - Real.pi / 3 + Real.sin 1 + 2 ^ (1 / 3 : ℝ)
def series : PowerSeries ℕ := 1
theorem steps (f : ℕ → ℕ → ℕ) : f 0 7 + f 2 0 + f 2 1 = 0 := sorry
"""


@pytest.fixture(scope="module")
def spec():
    return parser.read_text(SOURCE + "\n".join(f"def {n} := {t}" for n, t in NAMED.items()))


def round_trip(spec, type, value):
    interpreter = Interpreter(spec)
    term = SpecQuoter(spec, interpreter, {}).term(type, value)
    return interpreter.value(read_term(write_term(term, [])), {})


@pytest.mark.parametrize("name", NAMED, ids=NAMED.values())
def test_the_first_values_of_a_type(spec, name):
    type = spec.by_key[name].value
    values = list(islice(Interpreter(spec).type(type, {}).elements(), 12))
    assert values
    assert [round_trip(spec, type, value) for value in values] == values


def test_an_irrational_number(spec):
    found = spec.by_key["irrational"]
    value = Interpreter(spec).value(found.value, {})
    assert round_trip(spec, found.type, value) == value


def test_a_type_that_says_nothing_has_no_terms(spec):
    found = spec.by_key["series"]
    with pytest.raises(Unquotable, match="ℕ⟦X⟧"):
        round_trip(spec, found.type, Interpreter(spec).value(found.value, {}))


def test_a_function_is_written_as_far_as_it_was_read(spec):
    (claim,) = read_shape(spec, spec.by_key["steps"].type).claims
    refutation = decide(spec, Candidate(claim, {"f": lambda a: lambda b: a * b}), Work())
    _, term = spine(read_term(refutation.terms["f"]))[1]
    assert (
        show_term(term) == "fun x => if x = 0 then fun x => 0 else fun x => if x = 0 then 0 else 2"
    )
