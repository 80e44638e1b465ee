"""Names, scopes and the user's notation. Each value is Lean's, and a test asks Lean again."""

import json
import re
import subprocess

import pytest
from preproof.parser import read_text

PAIR = "def A.x := 1\ndef A.y := 2\ndef B.x := 3\n"
CASES = [
    (PAIR + "def x := 4\nnamespace A\ndef it := x", "1"),
    (PAIR + "def x := 4\nnamespace A\ndef it := _root_.x", "4"),
    (PAIR + "def x := 4\ndef A.it := x", "1"),
    (PAIR + "def x := 4\nnamespace A.C\nend A.C\ndef it := x", "4"),
    (PAIR + "namespace B\nopen A\ndef it := x", "3"),
    (PAIR + "open A hiding x\nopen B\ndef it := x + y", "5"),
    (PAIR + "open A (y)\nopen B\ndef it := x + y", "5"),
    (PAIR + "open A renaming x → z\ndef it := z", "1"),
    (PAIR + "section\nopen A\nend\nopen B\ndef it := x", "3"),
    (PAIR + "open A in\ndef w := x\nopen B\ndef it := 10 * w + x", "13"),
    (PAIR + "def it := open B in x", "3"),
    (PAIR + "open scoped A\nopen B\ndef it := x", "3"),
    (PAIR + "export A (x)\ndef it := x", "1"),
    ("def A.C.x := 5\nopen A\nopen C\ndef it := x", "5"),
    ("def x := 1\nprotected def A.x := 2\nnamespace A\ndef it := 10 * x + A.x", "12"),
    ("def x := 1\nnamespace A\ndef w := x\ndef x := 2\ndef it := 10 * w + x", "12"),
    ("def f := 1\nnonrec def A.f := f + 1\ndef it := A.f", "2"),
    ("def Nat.factorial (n : Nat) := n + 100\ndef it := (3 : Nat).factorial", "103"),
    ("def fib (n : Nat) := n + 100\nopen Nat\ndef it := fib 3", "103"),
    ("inductive T | a | b\nopen T\ndef it := match b with | a => 1 | b => 2", "2"),
    (
        "mutual\ndef e : Nat → Bool | 0 => true | n + 1 => o n\n"
        "def o : Nat → Bool | 0 => false | n + 1 => e n\nend\ndef it := e 7",
        "false",
    ),
    ("variable (a b : Nat) {c : Nat}\nvariable (c)\ndef f := c - a\ndef it := f 1 5", "4"),
    ("variable (a : Nat) in\ndef f := a + 1\ndef a := 7\ndef it := f a", "8"),
    ('infixl:65 " ⊖ " => Nat.sub\ndef it := 9 ⊖ 3 ⊖ 2 * 2', "2"),
    ('infixr:65 " ⊖ " => fun a b : Nat => a - b\ndef it := 9 ⊖ 3 ⊖ 2', "8"),
    ('prefix:max "□" => Nat.succ\npostfix:max "²" => fun n : Nat => n * n\ndef it := □3²', "10"),
    ('notation a " ⊖ " b => (a - b : Nat)\ndef it := 2 * 9 ⊖ 3 + 1', "10"),
    ('notation "T(" a ", " b ")" => 10 * a + b\ndef it := T(1 + 1, T(0, 3))', "23"),
    ('notation:50 a " ≋ " b " [by " n "]" => a % n == b % n\ndef it := 7 ≋ 1 + 1 [by 5]', "true"),
    ('def k := 1\nnotation "K" => k\ndef it := let k := 5; K + k', "6"),
    ('notation "F " e:max => (fun x : Nat => x + e) 1\ndef it := let x := 5; F x', "6"),
    ('namespace A\nscoped notation "c" => 1\nend A\ndef c := 2\ndef it := c', "2"),
    ('namespace A\nscoped notation "c" => 1\nend A\nopen scoped A\ndef it := c', "1"),
    ('section\nlocal notation "c" => 1\nend\ndef c := 2\ndef it := c', "2"),
    ('macro "twice " x:term : term => `(2 * $x)\ndef it := 1 + twice 3 + 1', "9"),
    ('macro:70 a:term:70 " ⊠ " b:term:71 : term => `($a + $b)\ndef it := 2 * 3 ⊠ 4 * 5', "50"),
    ('macro "at1 " e:term : term => `((fun x => x + $e) 1)\ndef it := let x := 5; at1 x', "6"),
    ('macro "len(" l:term ")" : term => `($(l).length)\ndef it := len([1] ++ [2])', "2"),
    ('macro "lam " x:ident ", " b:term : term => `(fun $x => $b)\ndef it := (lam y, y + 1) 2', "3"),
    ('notation "S " x ", " b => fun x => b\ndef it := (S y, y * y) 3', "9"),
    ('syntax "⟪" term "⟫" : term\nmacro_rules | `(⟪$a⟫) => `($a + 1)\ndef it := ⟪⟪1⟫⟫ * 2', "6"),
    (
        'syntax "⟪" term "⟫" : term\nmacro_rules | `(⟪$a⟫) => `($a + 1)\n'
        "macro_rules | `(⟪$b⟫) => `($b + 2)\ndef it := ⟪1⟫",
        "3",
    ),
    ("macro_rules | `($a ^ $b) => `($a * $b)\ndef it := 1 + 2 ^ 3 ^ 2", "13"),
    ('notation "P" => 2 ^ 3\nlocal macro_rules | `($a ^ $b) => `($a * $b)\ndef it := P', "6"),
    (
        "variable (i : Fin (2 ^ 3))\nmacro_rules | `($a ^ $b) => `($a * $b)\n"
        "def f := i.val\ndef it := f 7",
        "1",
    ),
    ('notation "D[" "+" a "]" => a + 1\nnotation "D[" a "]" => a\ndef it := D[+ 1] * D[5]', "10"),
    ('notation "d[" a "; " m " # " b "]" => m * (a - b)\ndef it := d[5 ; 1 + 1 # 2]', "6"),
    ('infixl:65 (priority := high) " + " => Nat.mul\ndef it := 2 + 3', "6"),
    (
        'prefix:max "◇" => Nat.succ\nprefix:max "◇" => not\ndef it := (◇(1 : Nat), ◇true)',
        "(2, false)",
    ),
    (
        "def both (f g : Nat → Nat) (n : Nat) := (f n, g n)\n"
        'notation:100 "⟨" f ", " g "⟩" => both f g\n'
        "def it := let p := (⟨id, Nat.succ⟩ : Nat → Nat × Nat) 1; (⟨p.2, p.1⟩ : Nat × Nat)",
        "(2, 1)",
    ),
    ('notation:10000 n "!" => n + 100\ndef it := 3 !', "103"),
    ("macro \"finish\" : tactic => `(tactic| simp)\ndef it := let finish' := 1; finish'", "1"),
]


@pytest.mark.parametrize(("text", "expected"), CASES)
def test_value(text, expected, value):
    assert value(text) == expected


RUN_EACH = """import Lean
open Lean in run_cmd do
  for text in {texts} do
    let (_, log) ← Elab.process text (← getEnv) {{}}
    IO.println (← log.toList.getLast?.mapM (·.data.toString)).get!
"""


def test_lean_gives_these_values(lean):
    texts = [f"{text}\n#eval {'A.it' if 'A.it' in text else 'it'}" for text, _ in CASES]
    script = RUN_EACH.format(texts=json.dumps(texts, ensure_ascii=False))
    done = subprocess.run([lean, "--stdin"], input=script, capture_output=True, encoding="utf-8")
    assert done.stdout.strip().splitlines() == [expected for _, expected in CASES]


@pytest.mark.parametrize(
    ("before", "term", "reason"),
    [
        ("macro_rules | `($a ^ 3) => `($a * 3)", "2 ^ 3", "`^` is affected"),
        ("macro_rules | `($a < $b) => `($a = $b)", "∀ x < 2, x = 2", "`<` is affected"),
        ("macro_rules | `($a ^ $b) => `($b ^ $a)", "2 ^ 3", "expan"),
        ("macro_rules | `($f $x) => `($x)", "2", "every term is affected"),
        ('macro "twice " x:term : term => do `(2 * $x)', "twice 3", "`twice` is affected"),
        ('syntax "‹‹" term "››" : term', "‹‹1››", "`‹‹` is affected"),
        ('infixl:65 " + " => Nat.mul', "2 + 3", "`+` has several meanings"),
        ('notation "[" a "]" => a + 1', "[2]", "`[` is affected"),
        ('notation "S " x ", " b => fun x => b', "S 1, 2", "binds an operand"),
        ("attribute [default_instance] instOfNat", "1 - 2", "default_instance"),
        ("variable (m : A ⊗ B)", "m", "⊗"),
        (
            'notation "n0" => 1\n'
            + "".join(f'notation "n{i + 1}" => n{i} + n{i}\n' for i in range(40)),
            "n40",
            "limit",
        ),
    ],
)
def test_what_could_change_a_meaning_is_declined(before, term, reason, value):
    assert re.match(f"unsupported: .*{re.escape(reason)}", value(f"{before}\ndef it := {term}"))


FOLDS = """
notation3 "L[" (x", "* => foldl (a b => 10 * a + b) 0) "]" => x
notation3 "R[" n "; " (x", "* => foldr (a b => a + n * b) 0) "]" => x
def total (n : Nat) (f : Nat → Nat) : Nat := ((List.range n).map f).sum
notation3 "Σ₃ " (...) ", " r:67:(scoped f => total 3 f) => r
notation3 "Σ₌ " (...) " below " n ", " r:(scoped f => total n f) => r
notation3 "∃₊ " (...) ", " r:(scoped p => Exists p) => r
"""


@pytest.mark.parametrize(
    ("term", "expected"),
    [
        ("(L[1, 2, 1 + 2], L[7], L[])", "(123, 7, 0)"),
        ("R[10; 1, 2, 3]", "321"),
        ("Σ₃ i, i * i + 1", "6"),
        ("Σ₃ (i) (j), i * j", "9"),
        ("Σ₌ i below 2 + 2, i + 1", "10"),
        ("(decide (∃₊ n ∈ [1, 2], n * n = 4), decide (∃₊ n ∈ [1, 3], n * n = 4))", "(true, false)"),
    ],
)
def test_notation3_with_lists_and_binders(term, expected, value):
    assert value(f"import Mathlib\n{FOLDS}def it := {term}") == expected


def test_repeated_commands_do_not_pile_up_and_distinct_ones_have_a_limit(value):
    assert value("open Nat\nset_option maxHeartbeats 0\n" * 300 + "def it := succ 1") == "2"
    many = "".join(f"variable (x{index} : Nat)\n" for index in range(300))
    assert "limit of 200" in value(many + "def it := 1")
    assert value(f"section\n{many}end\ndef it := 1") == "1"


def test_and_spares_the_rest(value):
    before = "variable (m : A ⊗ B) (n : Nat)\nmacro_rules | `($a ^ 2) => `($a * $a)\n"
    assert value(before + "def f := n + 1\ndef it := f 2") == "3"
    assert value("section\nlocal macro_rules | `($a ^ $b) => `($a)\nend\ndef it := 2 ^ 3") == "8"


def test_included_and_omitted_hypotheses():
    spec = read_text(
        "variable (n : Nat) (h : 0 < n)\ntheorem a : n = n := rfl\ninclude h\n"
        "theorem b : n = n := rfl\nomit h in\ntheorem c : n = n := rfl\ntheorem d : n = n := rfl"
    )
    a, b, c, d = (statement.type for statement in spec.statements())
    assert a == c != b == d


def test_statuses_names_and_comments():
    spec = read_text(
        "namespace N\n/-- Prose. -/\n-- preproof: budget 2.5\ntheorem a : 1 = 1 := by sorry\n"
        "theorem b : 1 = 1 := a.symm -- preproof: known\nproof_wanted c : 1 = 1\n"
        "-- preproof: budgit 3\nexample : 1 = 1 := rfl\n"
        "#guard_msgs (error) in\nopen Nat in\ntheorem d : 1 = 2 := rfl\nproblem e : 1 = 1 := rfl"
    )
    assert [(d.name, d.status, d.budget, d.known) for d in spec.statements()] == [
        ("N.a", "ready", 2.5, False),
        ("N.b", "proved", None, True),
        ("N.c", "ready", None, False),
        ("N.example_1", "proved", None, False),
        ("N.e", "proved", None, False),
    ]
    assert (spec.by_key["N.a"].prose, spec.by_key["N.b"].depends_on) == ("Prose.", ("N.a",))
    assert spec.by_key["N.e"].context == ("namespace N",)
    assert [warning.partition(" ")[0] for warning in spec.warnings] == ["<text>:7:"]


def test_a_problem_has_the_position_of_its_cause():
    (statement,) = read_text("\n  theorem t :\n    1 + * 2 = 3 := rfl").statements()
    problem = statement.problem
    assert (problem.kind, problem.line, problem.column) == ("error", 3, 9)


@pytest.mark.parametrize(
    "text",
    ["import data.nat.basic\ntheorem t : 1 = 1 := rfl", "lemma t : 1 = 1 :=\nbegin\n  refl\nend"],
)
def test_lean_3_is_named(text):
    spec = read_text(text)
    assert "Lean 3" in spec.warnings[0]
    assert "Lean 3" in spec.statements()[0].problem.message
