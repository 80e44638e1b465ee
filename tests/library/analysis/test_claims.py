"""Closed claims of analysis, in the compiled code and in the reference interpreter.

Each row of `claims.tsv` is a textbook fact or follows from one of Mathlib's junk values. `agrees`
and `disagrees` are what a numerical value says where nothing rigorous decides, and `open` is where
not even that may be said.
"""

from pathlib import Path

import pytest
from flint import ctx
from preproof.checks.predicates import Program
from preproof.checks.replay.interpreter import Interpreter
from preproof.library.analysis.numerics import Unsettled, compare
from preproof.library.values import Undecided
from preproof.parser import read_text
from preproof.spec.terms import REAL, spine

LINES = Path(__file__).with_name("claims.tsv").read_text(encoding="utf-8").splitlines()
ROWS = [line.split("\t") for line in LINES]
HEADER = "import Mathlib\nopen Filter Topology Real MeasureTheory Asymptotics Set\n"


@pytest.fixture(scope="module")
def spec():
    theorems = (f"theorem t{n} : {claim} := sorry\n" for n, (_, claim) in enumerate(ROWS))
    return read_text(HEADER + "".join(theorems))


@pytest.fixture(scope="module")
def program(spec):
    return Program(spec, "python")


def outcome(claim, evaluate):
    try:
        return "true" if evaluate(claim) else "false"
    except Unsettled as error:
        pairs = error.sides() if error.sides else []
    except Undecided:
        name, args = spine(claim)
        is_real = name == "Eq" and args[0] == REAL
        pairs = [map(evaluate, args[1:])] if is_real else []
    found = [compare(*pair) for pair in pairs]
    if not found or not all(found):
        return "open"
    return "disagrees" if any(each.sign for each in found) else "agrees"


@pytest.mark.parametrize("n", range(len(ROWS)), ids=[claim for _, claim in ROWS])
def test_compiled(n, spec, program):
    statement, precision = spec.by_key[f"t{n}"], ctx.prec
    assert statement.problem is None
    assert outcome(statement.type, lambda term: program.compile(term).function()) == ROWS[n][0]
    assert ctx.prec == precision


def test_the_interpreter_decides_the_same(spec):
    interpreter = Interpreter(spec)
    interpreter.quantifiers.reads_formulas = True
    decided = [(n, want) for n, (want, _) in enumerate(ROWS) if want in ("true", "false")]
    found = {
        n: outcome(spec.by_key[f"t{n}"].type, lambda t: interpreter.value(t, {}))
        for n, _ in decided
    }
    assert [(ROWS[n][1], found[n]) for n, want in decided if found[n] != want] == []


def test_a_bare_comparison_is_not_taken_for_a_monotone_function():
    """Searching comes first and would hide it, so this one tries no points."""
    spec = read_text("import Mathlib\ntheorem t : ∀ a b : ℝ, a ≤ b := sorry")
    interpreter = Interpreter(spec)
    interpreter.quantifiers.reads_formulas, interpreter.quantifiers.reach = True, 0
    assert outcome(spec.by_key["t"].type, lambda term: interpreter.value(term, {})) != "true"
