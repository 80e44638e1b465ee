import pytest
from preproof.parser.syntax.outline import outline


def declared(text):
    return [(item.name, item.text) for item in outline(text) if item.kind]


@pytest.mark.parametrize(
    ("statement", "proof"),
    [
        ("theorem t : p", " := by simp"),
        ("theorem t (n := 2) : f (k := 1) = 1", ":=rfl"),
        ("theorem t : let k := 2; k = 2", " := rfl"),
        ("theorem t :\nlet a := 1\na = 1", " :=\nrfl"),
        ("theorem t :\n  haveI : F := by\n    have h := 1\n    simp\n  p", " := sorry"),
        ("theorem t : ∀ n, p n", "\n  | 0 => rfl\n  | n + 1 => have h := 1; rfl"),
        ("theorem t :\n  |x| ≤ 1", " := sorry"),
        ("theorem t : match n with\n    | 0 => p\n    | _ => q", " := sorry"),
        ("theorem t : p ∧ 2 | n", " := fun _ => sorry"),
        ("theorem t : S", " where\n  a := 1"),
        ("theorem t : s = \":=\" /- := -/ ∧ c = '('", " := rfl"),
        (
            "theorem t : open Nat in p",
            " := by\n  open Nat in open Int in\n  set_option a 1 in simp",
        ),
        ('@[simp, b "]"] private lemma t : p', " := by -- theorem x\n  exact h.end"),
        ("theorem_wanted t : p", ""),
    ],
)
def test_a_statement_ends_where_its_proof_begins(statement, proof):
    found = declared(
        f"{statement}{proof}\n/-- Next. -/\n  theorem u : q := rfl theorem v : r := rfl"
    )
    assert found == [("t", statement), ("u", "theorem u : q"), ("v", "theorem v : r")]


@pytest.mark.parametrize(
    "broken", ["theorem t : (a + := sorry", "def f := [1, (", "theorem t : a) := x"]
)
def test_a_broken_declaration_costs_only_itself(broken):
    assert declared(f"{broken}\n@[simp] theorem u : q := rfl")[1] == ("u", "@[simp] theorem u : q")


@pytest.mark.parametrize(
    "command",
    [
        "#eval f 1",
        "#my_check f",
        "some_command f 1",
        "attribute [instance] f",
        "deriving instance Repr for T",
        "snip end",
        'macro "m" : command => `(\ntheorem x : p := rfl\nend A\n)',
    ],
)
def test_other_commands_do_no_harm(command):
    text = f"def f := g 1\n{command}\ntheorem u : q := rfl"
    assert declared(text) == [("f", "def f := g 1"), ("u", "theorem u : q")]
    assert "end" not in [item.keyword for item in outline(text)]


@pytest.mark.parametrize(
    ("proof", "owed"),
    [
        (":= by\n  cases h\n  · simp\n  · sorry", True),
        (":= by\n  #check f\n  sorry", True),
        (":= by admit", True),
        (":= by sorry_using [a]", True),
        (":= by\nintro x\n\nsorry", True),
        ("", True),
        (':= by simp [not_sorry, sorry_free, "sorry"] -- sorry\n/- sorry -/', False),
    ],
)
def test_a_proof_with_a_hole_is_owed(proof, owed):
    assert outline(f"theorem t : p {proof}")[0].has_hole == owed


def test_what_stands_before_a_declaration():
    text = "/-! Module. -/\n/-- One\n  two. -/\n-- note\n"
    text += "@[a b, c (d := [1, 2])]\nprotected def «x y».z := 1"
    (item,) = outline(text)
    assert (item.name, item.line, item.doc) == ("x y.z", 5, "One\ntwo.")
    assert (item.attributes, item.modifiers) == (("a b", "c (d := [1, 2])"), ("protected",))


def test_words_that_are_commands_only_in_some_projects():
    text = "determine a : ℕ := 1\nproblem p (problem alias : ℕ) :\n  problem = alias := sorry"
    assert [name for name, _ in declared(text)] == ["a", "p"]


def test_nothing_is_read_after_exit():
    assert declared("def a := 1\n#exit\ndef b := 2") == [("a", "def a := 1")]
