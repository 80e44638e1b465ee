"""Sugar, spellings and layout: each form must give the tree of its plain equivalent."""

import re
from fractions import Fraction

import pytest
from preproof.parser.syntax import grammar, tree
from preproof.parser.syntax.operators import Table
from preproof.parser.syntax.outline import outline
from preproof.parser.syntax.parsing import parse_item, parse_term
from preproof.parser.syntax.tree import SyntaxProblem
from preproof.parser.syntax.walking import rewrite


def parse_command(text):
    return parse_item(outline(text)[0])


def shape(node):
    """The tree without parentheses, and with each made-up name spelt `v`."""
    bare = rewrite(node, lambda part: part.inner if isinstance(part, tree.Paren) else part)
    return re.sub(r"[a-z]✝[0-9_]*", "v", repr(bare))


@pytest.mark.parametrize(
    ("written", "plain"),
    [
        ("a -> b /\\ c \\/ d <= e <-> f >= g", "a → b ∧ c ∨ d ≤ e ↔ f ≥ g"),
        ("λ x ↦ x", "fun x => x"),
        ("forall x, exists y, p", "∀ x, ∃ y, p"),
        ("∑ i in s, f i", "∑ i ∈ s, f i"),
        ("∀ᵉ (x > 0) (y : T), p", "∀ (x > 0) (y : T), p"),
        ("f a <| g b $ c", "f a (g b c)"),
        ("a |> f b |>.g c |>.1", "((f b a).g c).1"),
        ("(· + 1)", "fun v => v + 1"),
        ("(f (. * 2) ·.1)", "fun v => f (fun v => v * 2) v.1"),
        ("(·, 1)", "fun v => (v, 1)"),
        ("fun | 0 => a | _ => b", "fun v => match v with | 0 => a | _ => b"),
        ("fun x ⟨a, b⟩ => c", "fun x v => match v with | ⟨a, b⟩ => c"),
        ("fun ((a, b) : T) => c", "fun (v : T) => match v with | (a, b) => c"),
        ("fun x y : T => c", "fun (x : T) (y : T) => c"),
        ("∑ (a, b) ∈ s, c", "∑ v ∈ s, match v with | (a, b) => c"),
        ("let (a, b) := p; c", "match p with | (a, b) => c"),
        ("if let some x := o then a else b", "match o with | some x => a | _ => b"),
        ("if let x := o; p then a else b", "if (let x := o; p) then a else b"),
        ("show T from e", "(e : T)"),
        ("(a b : T) → {c : U} → [C] → V", "∀ (a b : T), ∀ {c : U}, ∀ [C], V"),
        ("(a : T) × U", "Σ a : T, U"),
        ("∀ {{x : T}}, p", "∀ ⦃x : T⦄, p"),
        ("{f x | x ∈ s}", "{v | ∃ x ∈ s, f x = v}"),
        ("{f x y | (x : T) (y < n)}", "{v | ∃ (x : T) (y < n), f x y = v}"),
        ("{(a, b) : T | p a}", "{v : T | match v with | (a, b) => p a}"),
        ("{x | l[x] = 0}", "{x | (l[x]) = 0}"),
        ("{x ∈ s | |x| < 2}", "{x ∈ s | (|x|) < 2}"),
        ("f |x| ‖g ‖y‖‖", "f (|x|) (‖g (‖y‖)‖)"),
        ("f [i] l[j]", "f ([i]) (l[j]'h)"),
        ("f !b n !", "f (!(b (n !)))"),
        ("{ a := 1\n  f x := 2, c }", "{ a := 1, f := fun x => 2, c := c }"),
        ("match a with | 0 | 1 => b", "match a with | 0 => b | 1 => b"),
        ("let a := 1\n-b\nc", "let a := 1 - b; c"),
        ("let a := f\n  b\n|a| = c", "let a := f b; |a| = c"),
        ("have : p := by\n  simp; omega\nq", "have this : p := (by simp); q"),
        ("⟨a, by use 1, 2⟩", "⟨a, by simp⟩"),
        ("⟨by exact ∀ x, p, b⟩", "⟨by simp, b⟩"),
        ("if c then f <| by omega else b", "if c then f (by simp) else b"),
        ("open Classical in by classical exact e", "e"),
        ("«a».«b» /- x /- y -/ -/ c.{u} -- z", "a.b c"),
        ("a\u00a0+\tb\u200b", "a + b"),
        ("0x1F + 0b11 + 1_000", "31 + 3 + 1000"),
        ("Type u → Type (v + 1) → Type*", "Type → Type → Type"),
    ],
)
def test_reads_as(written, plain):
    assert shape(parse_term(written)) == shape(parse_term(plain))


def test_literals():
    assert parse_term("1.25e1") == tree.Number(Fraction(25, 2))
    assert isinstance(parse_term("2.0").value, Fraction)
    assert parse_term(r'"a\n\x41\"--"') == tree.Text('a\nA"--')
    assert parse_term(r'r#"\n"x"#') == tree.Text('\\n"x')
    assert parse_term("f x' '\"'").args == (tree.Ident("x'"), tree.Text('"', is_char=True))
    assert parse_term("n!") == tree.Ident("n!")


def test_tokens_that_need_an_open_namespace():
    assert parse_term("a[X]") == tree.Notation("x[]", (tree.Ident("a"), tree.Ident("X")))
    opened = Table(frozenset(["Polynomial", "Interval"]))
    assert parse_term("a[X]", opened) == tree.Postfix("[X]", tree.Ident("a"))
    assert parse_term("[[a, b]]").op == "[]"
    assert parse_term("[[a, b]]", opened).op == "[[]]"


@pytest.mark.parametrize(
    ("text", "kind", "at"),
    [
        ("a + ∮ x, f x", "unsupported", "∮"),
        ("a ⊗ b", "unsupported", "⊗"),
        ("∑'[L] n, f n", "unsupported", "∑'["),
        ("R →r S", "unsupported", "→r"),
        ("a ⌈/⌉ b", "unsupported", "⌈/⌉"),
        ("n matches 0 | 1", "unsupported", "|"),
        ("x ∈ C(X, Y)", "unsupported", "C("),
        ("a + 1" + "0" * 5000, "unsupported", "10"),
        ("a + 1e999999999", "unsupported", "1e"),
        ("a + * b", "error", "*"),
        ("a = b = c", "error", "= c"),
        ("a ^ -b", "error", "-"),
        ("f (a + b", "error", "("),
        ("f a)", "error", ")"),
        ("f(x)", "error", "("),
        ("∀ x y ∈ s, p", "error", "∀"),
        ("(λ x, x)", "error", ","),
        ("p ∧ 2 | n", "error", "|"),
        ("(a) + ·", "error", "·"),
        ("f · a", "error", "·"),
        ("if a then b", "error", ""),
    ],
)
def test_refusals_say_where(text, kind, at):
    with pytest.raises(SyntaxProblem) as caught:
        parse_term(text)
    assert (caught.value.kind, caught.value.offset) == (kind, text.index(at) if at else len(text))


@pytest.mark.parametrize(
    "text", ["(" * 5000 + "a" + ")" * 5000, "¬" * 50_000 + "a", "a+" * 9000 + "a"]
)
def test_limits(text):
    with pytest.raises(SyntaxProblem, match="limit") as caught:
        parse_term(text)
    assert caught.value.kind == "unsupported"


@pytest.mark.parametrize(
    ("written", "plain"),
    [
        (
            "def f : T\n  | 0 => a\n  |n => b\ntermination_by n",
            "def f : T := fun | 0 => a | n => b",
        ),
        ("def f : T := by\n  classical\n  let a := 1\n  exact g a", "def f : T := let a := 1; g a"),
        ("instance : C where\n  a := 1\n  f x := x", "instance : C := { a := 1, f := fun x => x }"),
        (
            "def f := g\nwhere\n  /-- G. -/\n  @[simp] g := h\n  termination_by n\n  h | 0 => 1",
            "def f := g where g := h; h | 0 => 1",
        ),
        (
            "structure P extends Q where\n  make ::\n  (x y : T)\n  f n (m) : U\n  deriving Repr",
            "structure P extends Q where make ::\n  x : T\n  y : T\n  f : ∀ n m, U",
        ),
        (
            "inductive S\n  |open\n  /-- B. -/\n  | protected b (n : T) : S deriving Repr",
            "inductive S where | «open» | b (n : T) : S",
        ),
    ],
)
def test_declarations_read_as(written, plain):
    assert shape(parse_command(written)) == shape(parse_command(plain))


def test_a_value_out_of_reach_leaves_the_signature():
    command = parse_command("instance : Add T := ⟨fun a b => a ⊗ b⟩")
    assert command.type == parse_term("Add T")
    assert command.value == tree.Unsupported("notation `⊗`")


def test_a_tactic_block_that_is_more_than_a_term_is_no_error():
    assert isinstance(parse_command("def h : P := by exact a <;> b").value, tree.Unsupported)


def test_the_stored_tables_are_those_of_the_grammar():
    """If not: python -m preproof.parser.syntax.grammar"""
    assert grammar.load_tables() is not None


def test_without_its_tables_the_grammar_is_compiled(monkeypatch, tmp_path):
    expected = parse_term("∀ x, f x")
    monkeypatch.setattr(grammar, "TABLES", tmp_path / "missing.json")
    monkeypatch.setattr(grammar, "_parser", grammar._parser.__wrapped__)
    assert parse_term("∀ x, f x") == expected
