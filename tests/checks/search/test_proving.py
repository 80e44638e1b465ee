"""The prover lets a hypothesis pass untested, so it must never prove a false one."""

from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from preproof.checks.logic.connectives import implies
from preproof.checks.logic.proving import proves
from preproof.checks.logic.unfolding import Unfolder
from preproof.checks.predicates import Program
from preproof.parser import read_text
from preproof.spec.document import Spec
from preproof.spec.terms import INT, NAT, RAT, Binder, Num, Var, apply


def is_proved(text):
    spec = read_text(f"import Mathlib\ntheorem t : {text} := sorry")
    return proves(spec.statements()[0].type, Unfolder(spec))


@pytest.mark.parametrize(
    "text",
    [
        "∀ x y : ℝ, (x + y) ^ 2 = x ^ 2 + 2 * x * y + y ^ 2",
        "∀ a b : ℕ, a < b → 2 * a + 1 < 2 * b",
        "∀ x : ℝ, x < -5 → ¬ x ≥ -5",
        "∀ n : ℤ, Even n → ¬ Odd n",
        "Function.Bijective fun x : ℤ => x - 1",
        "StrictMono fun n : ℕ+ => n + 1",
    ],
)
def test_proved(text):
    assert is_proved(text)


@pytest.mark.parametrize(
    "text",
    [
        "∀ a b : ℚ, a < b → a + 1 ≤ b",
        "∀ a b : ℕ, a - b + b = a",
        "∀ a b : ℕ+, a - b + b = a",
        "∀ a : ℤ, a / 2 * 2 = a",
        "∀ x : ℝ, x / x = 1",
        "∀ x : ℝ, 0 ≤ x ^ 3",
        "∀ x : ℂ, x ^ 2 ≠ -1",
        "∀ x : Fin 3, x < x + 1",
        "∀ x : ℕ, 0 < x → ∀ x : ℕ, 0 < x",
        "Function.Surjective fun n : ℕ => n + 1",
    ],
)
def test_false_and_not_proved(text):
    assert not is_proved(text)


def implications(kind):
    leaves = st.sampled_from([Var("x"), Var("y"), *(Num(n, kind) for n in range(4))])
    operators = st.sampled_from(["Add.add", "Sub.sub", "Mul.mul", "Div.div"])
    terms = st.recursive(
        leaves, lambda t: st.builds(apply, operators, st.just(kind), t, t), max_leaves=3
    )
    relations = st.sampled_from(["Eq", "Ne", "LT.lt", "LE.le", "GT.gt", "GE.ge"])
    atoms = st.builds(apply, relations, st.just(kind), terms, terms)
    literals = atoms | st.builds(apply, st.just("Not"), atoms)
    return st.tuples(st.just(kind), st.builds(implies, literals, literals))


@settings(max_examples=150)
@given(st.sampled_from([NAT, INT, RAT]).flatmap(implications))
def test_whatever_is_proved_holds_at_small_values(drawn):
    kind, proposition = drawn
    if proves(proposition, Unfolder(Spec())):
        program = Program(Spec(), "python")
        holds = program.compile(proposition, [Binder("x", kind), Binder("y", kind)]).function
        type = program.compile(kind).function()
        values = [value for size in range(6) for value in type.tier(size)]
        assert all(holds(x, y) for x, y in product(values, repeat=2))
