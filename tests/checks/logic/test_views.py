"""What `logic/` reads off a term, against the term's own values at small points."""

import itertools

import pytest
from preproof.checks.logic.callgraph import CallGraph
from preproof.checks.logic.connectives import necessary
from preproof.checks.logic.guards import Guards
from preproof.checks.logic.monotonicity import Monotonicity
from preproof.checks.logic.symbols import parameters
from preproof.checks.logic.unfolding import Unfolder
from preproof.checks.native.rules.table import rule
from preproof.checks.predicates import Program
from preproof.checks.predicates.forms.table import form
from preproof.parser import read_text
from preproof.spec.display import show_term
from preproof.spec.terms import Var, apply

NEVER_FALLS = {
    "x ^ 2 + 3 * y": True,
    "2 ^ (x * y) / n": True,
    "(x + y).choose n - 4": True,
    "Nat.log 2 x + Nat.sqrt y + x.factorial": True,
    "n - x": False,
    "n / x": False,
    "0 ^ x": False,
    "n.choose x": False,
    "Nat.log x 9": False,
    "x % 3": False,
    "List.count x [1, 1, 2]": False,
}
PROPOSITIONS = [
    "x < n → ¬ (y ≥ x ∨ x = 2) → x ∣ n",
    "(decide (x > 1) && !(x == y)) = true",
    "∃ _ : 0 < x, x ≠ y ∧ (x ≤ n ∨ y ≤ n)",
]
DEFINITIONS = """
def count : ℕ → ℕ → ℕ | 0, s => s | k + 1, s => if s > 9 then s else count k (s + 1)
def total : ℕ → ℕ | 0 => 0 | k + 1 => total k + k
def twice (k : ℕ) : ℕ := 2 * total k
def chain (x n : ℕ) : Prop := ∀ y, x < y → y < n → 2 < x → n % x ≠ 0
"""


@pytest.fixture(scope="module")
def spec():
    texts = [*NEVER_FALLS, *PROPOSITIONS]
    lines = [f"def t{index} (x y n : ℕ) := {text}" for index, text in enumerate(texts)]
    return read_text("\n".join(["import Mathlib", *lines, DEFINITIONS]))


def opened(spec, key):
    return parameters(spec.by_key[key].value)


@pytest.mark.parametrize(("index", "text"), [*enumerate(NEVER_FALLS)])
def test_a_term_never_falls_just_if_its_values_show_it(spec, index, text):
    binders, body = opened(spec, f"t{index}")
    value = Program(spec, "python").compile(body, binders).function
    rises = all(
        value(x, y, n) <= min(value(x + 1, y, n), value(x, y + 1, n))
        for x, y, n in itertools.product(range(5), repeat=3)
    )
    assert Monotonicity("xy").never_falls(body) == rises == NEVER_FALLS[text]


@pytest.mark.parametrize("index", range(len(PROPOSITIONS)))
@pytest.mark.parametrize("holds", [True, False])
def test_the_necessary_parts_are_so_just_when_the_whole_is(spec, index, holds):
    binders, body = opened(spec, f"t{len(NEVER_FALLS) + index}")
    program = Program(spec, "python")
    whole = program.compile(body, binders).function
    parts = [(program.compile(t, binders).function, truth) for t, truth in necessary(body, holds)]
    assert (len(parts) > 1) == (holds == (index > 0))
    for point in itertools.product(range(5), repeat=3):
        assert all(part(*point) == truth for part, truth in parts) == (whole(*point) == holds)


def test_guards_reach_a_variable_by_way_of_a_later_one(spec):
    guards = Guards.of("x", opened(spec, "chain")[1], holds=False)
    ends = [(show_term(e.term), e.shift) for upper in (False, True) for e in guards.ends(upper)]
    assert ends == [("2", 1), ("n", -2)]
    assert (guards.least(), guards.multiple()) == (3, Var("n"))


def test_a_recursive_definition_is_known_and_stays_folded(spec):
    keys = ("count", "total", "twice")
    assert [CallGraph(spec).is_recursive(key) for key in keys] == [True, True, False]
    assert Unfolder(spec).step(apply("total", Var("k"))) is None
    assert show_term(Unfolder(spec).step(apply("twice", Var("m")))) == "2 * total m"


def test_only_a_call_that_ends_the_work_is_a_tail_call(spec):
    graph = CallGraph(spec)
    assert len(graph.tail_calls("count", 2, opened(spec, "count")[1])) == 1
    assert graph.tail_calls("total", 1, opened(spec, "total")[1]) is None


@pytest.mark.parametrize("register", [rule, form])
def test_a_rule_table_refuses_a_second_entry(register):
    with pytest.raises(ValueError, match="Not has two"):
        register("Not")(lambda owner, claim: None)
