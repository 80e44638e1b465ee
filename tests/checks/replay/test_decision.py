"""No fault in an optimisation can refute a true statement, and a refutation says what it trusts."""

import pytest
from preproof import parser
from preproof.checks import Options
from preproof.checks.bounds.regions import solving
from preproof.checks.bounds.regions.region import Region
from preproof.checks.logic.claims import read_shape
from preproof.checks.predicates.forms import numbers
from preproof.checks.replay import Candidate, Disagreement, Lemma, Method, Unfinished, decide
from preproof.checks.search import search
from preproof.checks.search.planning import function_rules, rewriting
from preproof.library.work import Work


def spec_of(header):
    return parser.read_text(f"import Mathlib\ntheorem t {header} := sorry")


def result_of(header, backend="python", budget=0.1):
    spec = spec_of(header)
    return search(spec, spec.statements()[0], Options(budget, backend=backend)).result


def no_roots(*_):
    return Region(items=())


def short_period(*_):
    return Region(0, 1)


def wrong_power(base, exponent, modulus):
    return pow(base, exponent + 1, modulus)


def yes(*_):
    return True


CLASH = "(f : ℕ → ℕ) (h : ∀ n, f (n + 1) = f n + 1) (k : ∀ n, f (n + 2) = f n + 3) : f 0 = 9"
FAULTS = [
    (solving, "integer_roots", no_roots, "(n : ℕ) : ∃ k, k * k + k = n * (n + 1)"),
    (solving, "one_period", short_period, ": ∃ n : ℕ, 11 ∣ 2 ^ n + 1"),
    (numbers, "power_modulo", wrong_power, "(n : ℕ) : 2 ^ (3 * n) % 7 = 1"),
    (rewriting, "proves", yes, "(c : ℕ) (h : ∀ k : ℕ, k < 100 + c) : c = 5"),
    (function_rules._Finder, "never_meet", yes, CLASH),
]


@pytest.mark.parametrize(("owner", "name", "fault", "header"), FAULTS, ids=[f[1] for f in FAULTS])
def test_a_planted_fault_is_an_internal_error(owner, name, fault, header, monkeypatch):
    assert result_of(header).verdict not in ("refuted", "error")
    monkeypatch.setattr(owner, name, fault)
    result = result_of(header)
    assert (result.verdict, result.internal) == ("error", True)
    assert "the interpreter finds" in result.reason


@pytest.mark.parametrize(
    ("header", "methods"),
    [
        ("(n : ℕ) (h : 2 ≤ n) : ∃ k < n, n = 2 * k", []),
        ("(l : List ℕ) : ∃ m, m <+: l ∧ m.length = 1", ["bounds", "compiled"]),
        ("(c : ℝ) (h : ∀ x : ℝ, c ≤ Real.exp x) : c = 5", ["analysis"]),
        (": ∃ n : ℕ, 7 ∣ 2 ^ n + 1", ["bounds", "compiled", "period"]),
        ("(c : ℕ) (h : ∀ j k : ℕ, j - k ≤ j + c) : c = 5", ["smt"]),
        ("(f : ℕ → ℕ) (h : ∀ n, f (n + 1) = 2 * f n) : f 2 = f 1", ["construction"]),
    ],
)
def test_what_a_refutation_rests_on(header, methods):
    result = result_of(header)
    assert (result.verdict, result.rests_on) == ("refuted", methods)


def test_a_count_that_is_too_costly_for_the_interpreter_rests_on_compiled_code(monkeypatch):
    monkeypatch.setattr("preproof.checks.search.refuting.confirming.REPLAY_SECONDS", 0.2)
    derangements = "(Finset.univ.filter fun σ : Equiv.Perm (Fin 9) => ∀ i, σ i ≠ i).card"
    result = result_of(f": {derangements} = 133497", backend="auto", budget=1.5)
    assert (result.verdict, result.rests_on) == ("refuted", ["compiled"])
    assert result.sides.left == "133496"  # the subfactorial of 9


def decided(header, values, method=None):
    spec = spec_of(header)
    (claim,) = read_shape(spec, spec.statements()[0].type).claims
    lemmas = (Lemma(claim.conclusion, method),) if method else ()
    return decide(spec, Candidate(claim, values, lemmas), Work.of_seconds(0.05))


def test_a_part_that_no_lemma_covers_leaves_it_unfinished():
    header = "(n : ℕ) : ∃ k, n.choose k = 435"
    assert isinstance(decided(header, {"n": 3}), Unfinished)
    assert decided(header, {"n": 3}, Method.BOUNDS).rests_on == ["bounds"]
    assert isinstance(decided(header, {"n": 30}, Method.BOUNDS), Disagreement)


@pytest.mark.parametrize(
    ("header", "value"),
    [
        ("(x : ℕ) : 0 ≤ x", -1),
        ("(x : Fin 3) : x.val < 3", 3),
        ("(x : List ℕ+) : 0 ∉ x.map PNat.val", (1, 0)),
        ("(x : {n : ℕ // n ≠ 2}) : x.val ≠ 2", 2),
    ],
)
def test_a_value_outside_its_type_refutes_nothing(header, value):
    assert "outside its type" in decided(header, {"x": value}).reason
