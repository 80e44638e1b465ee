"""Engines beside Lean definitions."""

from contextlib import closing
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from preproof import examples, parser
from preproof.checks import Options, check
from preproof.checks.engines.binding import bind
from preproof.checks.engines.signatures import read_signature
from preproof.checks.predicates import Program
from preproof.checks.running.pool import Pool
from preproof.engine import wordle
from preproof.library.core.types import NAT, FinType
from preproof.library.sets.equivs import Bijection
from preproof.library.values import Fn
from preproof.spec.errors import InputError
from preproof.spec.terms import Const

WORDLE = examples.path("wordle").read_text(encoding="utf-8")
HEADER = "from preproof.engine import Engine\nengine = Engine('mine')\n"


@pytest.fixture(scope="module")
def pool():
    with closing(Pool(1)) as pool:
        yield pool


@pytest.fixture
def with_model(pool, tmp_path):
    def run(lean, model):
        path = tmp_path / "model.py"
        path.write_text(HEADER + model, encoding="utf-8")
        options = Options(budget=100, max_size=4, engine_files=(str(path),))
        return check(parser.read_text(lean), options, runner=pool)

    return run


def mismatches(results):
    return {
        result.name: finding.message
        for result in results.results
        for finding in result.findings
        if finding.kind == "engine-mismatch"
    }


@pytest.mark.parametrize(
    ("definition", "signature", "model"),
    [
        ("(l : List ℤ) : List ℤ := l.reverse", "List ℤ → List ℤ", "lambda l: list(l)[::-1]"),
        ("(p : ℕ × ℕ × ℚ) : ℚ := p.1 + p.2.2", "ℕ × ℕ × ℚ → ℚ", "lambda p: p[0] + p[2]"),
        ("(n : ℕ) : Option ℕ := if n = 0 then none else some 0", "Nat -> Option Nat",
         "lambda n: 0 if n else None"),
        ("{n : ℕ} (σ : Equiv.Perm (Fin n)) : Finset (Fin n) := σ.support",
         "ℕ → Equiv.Perm (Fin n) → Finset (Fin n)",
         "lambda n, s: {i for i in range(n) if s[i] != i}"),
        ("(n : ℕ) (h : 0 < n) : Fin n → ℕ := fun i => i * i", "ℕ → (Fin → ℕ)",
         "lambda n: [i * i for i in range(n)]"),
        ("(g : ℕ → ℕ) (n : ℕ) : Prop := g n ≤ n", "(ℕ → ℕ) → ℕ → Prop", "lambda g, n: g(n) <= n"),
    ],
)  # fmt: skip
def test_a_right_model_agrees(definition, signature, model, with_model):
    results = with_model(f"def f {definition}", f"engine.model('f : {signature}')({model})")
    assert mismatches(results) == {}
    assert results.results[0].engine.cases >= 3


def test_a_mismatch_shows_the_smallest_input_and_leaves_the_verdict(with_model):
    lean = "def f (n : ℕ) : ℕ := 2 * n\ntheorem t (n : ℕ) : f n = n + n := by sorry"
    results = with_model(lean, "engine.model('f : ℕ → ℕ')(lambda n: 2 * n + (n >= 3))")
    found = mismatches(results)
    assert found["f"] == "at n = 3, Lean gives 6 and mine gives 7"
    assert found["t"].startswith("at n = 3, the statement holds with the Lean definitions")
    assert results.statements()[0].verdict == "confirmed"


def test_lean_answers_where_the_model_does_not_apply(with_model):
    lean = "def f (n : ℕ) : ℕ := 12 / n\ntheorem t (n : ℕ) : f n ≤ 12 := by sorry"
    results = with_model(lean, "engine.model('f : ℕ → ℕ', where=bool)(lambda n: 12 // n)")
    assert mismatches(results) == {}
    assert results.statements()[0].engine.complete == {"n": 4}


@pytest.mark.parametrize(
    ("model", "message"),
    [("lambda n: 1 // n", "ZeroDivisionError"), ("lambda n: n - 1", "-1 is no value of ℕ")],
)
def test_a_failing_model_is_a_mismatch(model, message, with_model):
    results = with_model("def f (n : ℕ) : ℕ := n", f"engine.model('f : ℕ → ℕ')({model})")
    assert message in mismatches(results)["f"]


def test_a_model_that_fits_nothing_is_a_warning(with_model):
    results = with_model("def f (n : ℤ) : ℕ := 0", "engine.model('f : ℕ → ℕ')(abs)")
    assert "has another type in Lean" in results.warnings[0]
    assert results.results[0].engine is None


@pytest.mark.parametrize(
    ("model", "message"),
    [
        ("oops(", r"model\.py:3: SyntaxError"),
        ("\n1 / 0", r"model\.py:4: ZeroDivisionError"),
        ("engine.model('f : ℝ → ℕ')(abs)", "cannot use the type ℝ"),
        ("del engine", "makes no"),
    ],
)
def test_a_broken_engine_file_is_refused(model, message, with_model):
    with pytest.raises(InputError, match=message):
        with_model("def f (n : ℕ) : ℕ := n", model)


@pytest.mark.parametrize("text", ["", "ℕ →", "(ℕ", "ℕ)", "List", "ℕ ℕ"])
def test_a_malformed_signature_is_refused(text):
    with pytest.raises(ValueError):
        read_signature(text)


def test_a_built_in_engine_needs_three_matches():
    two = """
def lucasNumber (n : ℕ) : ℕ := n
def cyclicShiftStrategy (m : ℕ) : Equiv.Perm (Fin m) := 1
"""
    third = "def cyclicShiftLeftStrategy (n m : ℕ) : Equiv.Perm (Fin m) := 1"
    assert bind(parser.read_text(two), ()).engine_names == {}
    assert len(bind(parser.read_text(two + third), ()).engine_names) == 3


def test_a_wrong_definition_is_caught_by_the_built_in_engine(pool):
    spec = parser.read_text(WORDLE.replace("σ⁻¹ (position.symm", "σ (position.symm"))
    results = check(spec, Options(budget=100, max_size=3), keys={"permuteAlong"}, runner=pool)
    assert "k = 3" in mismatches(results)["permuteAlong"]  # smaller ones are their own inverses


def test_an_assumed_definition_never_refutes(pool, tmp_path):
    source = tmp_path / "Main.lean"
    source.write_text(
        "theorem right (n : ℕ) : 0 < lucasNumber n := by sorry\n"
        "theorem wrong (n : ℕ) : lucasNumber n < 7 := by sorry",
        encoding="utf-8",
    )
    right, wrong = check(parser.read(source), Options(60, 6), runner=pool).statements()
    assert (right.verdict, wrong.verdict, wrong.suspect) == (
        "confirmed",
        "inconclusive",
        {"n": "4"},
    )
    assert "assumed" in {finding.kind for finding in right.findings}
    real = tmp_path / "Lucas.lean"
    real.write_text("def lucasNumber (n : ℕ) : ℕ := 2 * n + 1", encoding="utf-8")
    _, wrong = check(parser.read(source, extra=[real]), Options(60, 6), runner=pool).statements()
    assert wrong.counterexample == {"n": "3"}


@pytest.fixture(scope="module")
def definitions():
    program = Program(parser.read_text(WORDLE), "python")
    return lambda name: program.compile(Const(name)).function()


@st.composite
def games(draw):
    n = draw(st.integers(0, 6))
    components = [tuple(draw(st.permutations(range(m)))) for m in range(n + 1)]
    return n, components, tuple(draw(st.permutations(range(n)))), draw(st.integers(0, 5))


@given(games())
def test_compiled_definitions_agree_with_the_engine(definitions, game):
    n, components, secret, r = game
    strategy = Fn(NAT, lambda m: Bijection.of_table(FinType(m), components[m]))
    π = Bijection.of_table(FinType(n), secret)
    rules = (components.__getitem__, secret, r)
    guess = definitions("permWordleGuess")(n)(strategy)(π)(r)
    assert tuple(map(guess, range(n))) == wordle.guess_after(*rules)
    assert definitions("PermWordleSolvedIn")(n)(strategy)(π)(r) == wordle.solved_in(*rules)
    first_hit = definitions("PermWordleFirstCorrectAt")(n)(strategy)(π)(r)
    assert first_hit == wordle.first_right_at(*rules)
    if n <= 4:
        count = sum(wordle.solved_in(rules[0], other, r) for other in permutations(range(n)))
        assert definitions("permWordleCoeff")(strategy)(n)(r) == count
