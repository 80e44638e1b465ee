"""The generated code: what it shares, what it refuses, and that input never becomes code."""

import ast
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from preproof.checks.predicates import CannotEvaluate, Program, evaluate
from preproof.checks.predicates.code import BUILTINS, identifier
from preproof.checks.predicates.templates import template
from preproof.spec.document import Constructor, Declaration, Spec
from preproof.spec.terms import (
    NAT,
    PROOF,
    TYPE,
    Binder,
    Const,
    Lam,
    Num,
    Pi,
    Proj,
    Text,
    Var,
    apply,
)

COUNTED = "def f (n : ℕ) : ℕ := 0\n"
HOSTILE = [
    "x); __import__('os').system('exit 1'); (",
    '\'\n"""\\',
    "lambda",
    "__builtins__",
    "len",
    "{0}",
    "ﬁ²₁\x00\ud800",
    "",
]


def counting():
    calls = []
    return calls, {"f": lambda n: calls.append(n) or n + 1}


@pytest.mark.parametrize(
    ("term", "expected", "arguments"),
    [
        ("∑ i ∈ Finset.range 4, i * f 9", 60, [9]),
        ("∑ i ∈ Finset.range 2, ∑ j ∈ Finset.range 3, j * f i", 9, [0, 1]),
        ("∑ i ∈ Finset.range 2, (f i + f i * f i)", 8, [0, 1]),
        ("∑ i ∈ Finset.range 0, f 9", 0, []),
        ("∑ i ∈ Finset.range 2, ∑ j ∈ Finset.range 3, if 5 < j then f i else 1", 6, []),
        (
            "((List.range 3).map fun i => (List.range 2).map fun j => j + f i).flatten.sum",
            15,
            [0, 1, 2],
        ),
    ],
)
def test_calls_are_shared_and_made_only_if_needed(value, term, expected, arguments):
    calls, replaced = counting()
    assert value(term, COUNTED, replaced=replaced) == expected
    assert calls == arguments


def test_a_term_is_remembered_across_cases(load):
    spec, term = load(COUNTED + "def it (n k : ℕ) := k + ∑ i ∈ Finset.range n, f i")
    calls, replaced = counting()
    compiled = Program(spec, "python", replaced).compile(
        term.body.body, [term.binder, term.body.binder]
    )
    assert [compiled.function(2, k) for k in range(3)] == [3, 4, 5]
    assert calls == [0, 1]


@pytest.mark.parametrize(
    ("term", "expected"),
    [
        ("(7 : ℤ) / -2", -3),
        ("(7 : ℤ) % -2", 1),
        ("(-7 : ℤ) / 2", -4),
        ("(7 / 0, 7 % 0, 2 - 5)", (0, (7, 0))),
        ("(0 ∣ 0, 0 ∣ 3)", (True, False)),
        ("(2 : Fin 3) - 1 + 2 * 2", 2),
        ("(1 : ℚ) / 3 + 0.5", Fraction(5, 6)),
        ("3 ^ 10 ^ 30 % 1000", pow(3, 10**30, 1000)),
        ("(2 ^ 10 ^ 30 - 1) % 7", (pow(2, 10**30, 7) - 1) % 7),
        ("(2 ^ 9 - 1000) % 7", 0),
        ("2 ^ 20 % 0", 2**20),
        ("(-2 : ℤ) ^ 11 % -7", 3),
        ("let x := 2; let x := x * x; (fun x => x + 1) x", 5),
        ("({Fin.rev, fun i => 1 - i, id} : Finset (Fin 2 → Fin 2)).card", 2),
        ("({Fin.elim0, ![]} : Finset (Fin 0 → ℕ)).card", 1),
        ("1 = 2 ∧ (1 = 2 ∨ 1 = 1)", False),
        ("Fin 2 ≠ Fin 3", True),
        ("Fin 2 = Bool", "unknown"),
        ("[1, 2].map Nat.succ", (2, 3)),
        ("(fun i : Fin 2 => i + 1) = fun i => 1 - i", True),
        ("(fun n : ℕ => n + 1) = fun n => 1 + n", "unknown"),
        ("match (3, [4, 5]) with | (0, _) => 0 | (n + 1, a :: _) => n * a | _ => 1", 8),
        (" + ".join(["1"] * 250), 250),
    ],
)
def test_operators_keep_leans_values(value, term, expected):
    assert value(term) == expected


@pytest.mark.parametrize(
    ("term", "expected"),
    [
        ("".join(f"∑ x{i} : Fin 1, " for i in range(25)) + "(1 + x0.val + x24.val)", 1),
        ("∀ n < 5, " + "".join(f"n ≠ {i + 9} → " for i in range(120)) + "n < 4", False),
        ("∃ a : ℕ, " + "let a := a + a; " * 40 + "a = 5", False),
        (f"![{', '.join(map(str, range(5, 60)))}] 50", 55),
        ("![![1, 2], ![3, 4]] 1 0", 3),
    ],
    ids=["loops", "implications", "lets", "vector", "matrix"],
)
def test_terms_that_nest_deeply(value, term, expected):
    assert value(term) == expected


def test_a_partial_application_does_its_own_work_once(value):
    calls, replaced = counting()
    definitions = COUNTED + "def shifted (n : ℕ) : ℕ → ℕ := fun i => i + f n"
    assert value("(List.range 3).map (shifted 9)", definitions, replaced=replaced) == (10, 11, 12)
    assert calls == [9]


def test_an_applied_proof_is_a_proof():
    assert Program(Spec()).compile(apply(PROOF, Num(1, NAT))).function() is None


def test_user_types(load):
    spec, _ = load("""
inductive Tree | leaf | node (left : Tree) (label : ℕ) (right : Tree)
structure Point where
  x : Fin 2
  y : Bool
def Tree.mirror : Tree → Tree
  | .leaf => .leaf
  | .node l a r => .node r.mirror a l.mirror
def it := (Tree.mirror (.node (.node .leaf 1 .leaf) 2 .leaf), decide (∃ p : Point, p.x = 1 ∧ p.y))
""")
    expected = "(Tree.node Tree.leaf 2 (Tree.node Tree.leaf 1 Tree.leaf), true)"
    assert evaluate(spec, spec.by_key["it"], "python") == expected


def test_the_source_is_plain_python(load):
    spec, term = load("def it (n : ℕ) := ∑ i ∈ Finset.Icc 1 n, i ^ 2")
    assert Program(spec).compile(term.body, [term.binder]).source == (
        "def predicate(n):\n"
        "    total = 0\n"
        "    for i in range(1, n + 1):\n"
        "        total += i ** 2\n"
        "    return total"
    )


def test_what_has_no_meaning_is_named_with_its_place(load):
    spec, term = load(
        "def pick (h : ∃ n : ℕ, 0 < n) : ℕ := 1 + Classical.choose h\ndef it := pick ⟨1, by simp⟩"
    )
    with pytest.raises(CannotEvaluate, match="Classical.choose") as caught:
        Program(spec).compile(term)
    start, end = caught.value.span
    assert caught.value.declaration.text[start:end] == "Classical.choose h"


@pytest.mark.parametrize("name", HOSTILE)
def test_names_and_text_are_never_code(name):
    binder = Binder(name, NAT)
    spec = Spec(
        [
            Declaration(
                f"d{name}", "definition", type=Pi(binder, NAT), value=Lam(binder, Var(name))
            ),
            Declaration(
                f"T{name}", "type", type=TYPE, constructors=(Constructor(name, (binder,)),)
            ),
        ]
    )
    program = Program(spec, "python")
    built = apply(name, apply(f"d{name}", Var(name)))
    assert program.compile(Proj(built, 0), [binder]).function(7) == 7
    assert program.compile(Text(name)).function() == name
    assert program.compile(Const(f"T{name}")).function().head == f"T{name}"


@settings(max_examples=300)
@given(st.text())
def test_any_name_becomes_one_harmless_identifier(name):
    found = identifier(name)
    parsed = ast.parse(found, mode="eval").body
    assert isinstance(parsed, ast.Name) and parsed.id == found
    assert not found.startswith("_") and found not in BUILTINS


@pytest.mark.parametrize("term", [Var("print"), Const("eval"), Const("__import__")])
def test_python_names_are_out_of_reach(term):
    with pytest.raises(CannotEvaluate):
        Program(Spec()).compile(apply(term, Num(1, NAT)))


def test_a_template_does_not_capture_its_arguments():
    pattern = template("sum(x * {k} for x in {l})", ("k", "l"))
    assert eval(pattern.fill({"k": "x", "l": "[1, 2]"}, 0), {"x": 10}) == 30
