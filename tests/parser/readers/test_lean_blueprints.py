"""Blueprints that are written in Lean files: Verso's and LeanArchitect's."""

import pytest
from preproof.parser import read

CHAPTER = """import VersoBlueprint
open Informal

tex_prelude r#"\\providecommand{\\half}[1]{\\frac{#1}{2}}"#

#doc (Manual) "Halving" =>

A theorem about an instance: this is prose, with a " and a /- that never close.

:::group "basics"
The basics.
:::

:::definition "step" (parent := "basics")
The *step* sends $`n` to $`\\half{n}`, or else up.
:::

```lean "step"
def step (n : Nat) : Nat := if n % 2 == 0 then n / 2 else 3 * n + 1
```

:::theorem "falls"
  (lean := "Demo.outside")
No {uses "step"}[] goes up, see {bpref "later"}[the sequel].
:::

```tex "falls"
theorem in_tex : False
:::theorem "in_tex"
```

:::proof "falls" (uses := "later")
Clear.
:::

```lean "falls"
theorem falls (n : Nat) : step n ≤ n := by sorry
```

```lean +error
theorem rejected : 1 = 2 := rfl
```

:::lemma_ "later"
Not yet in Lean.
:::
"""
MAIN = """import Book.Zeta
import Book.Halving
/-
#doc (Manual) "In a comment" =>
-/
#doc (Manual) "A book" =>

{include 0 Book.Zeta}
{include 0 Book.Halving}
"""
ZETA = '#doc (Manual) "First" =>\n:::corollary "tagged"\nTagged in Lean.\n:::\n'
OUTSIDE = """theorem Demo.outside : 1 = 1 := rfl
@[blueprint "tagged"] theorem by_tag : 2 = 2 := sorry
"""
MARKED = r"""import Architect
blueprint_comment /--
\begin{lemma}[Informal]\label{lem:informal} Only in words.\end{lemma}
-/
theorem unmarked : 0 = 0 := rfl

namespace Sums
@[blueprint "def:double" (statement := /-- Twice $n \in \N$. % a remark

  See Erd\H{o}s \cite[p. 3]{E}. -/)]
def double (n : Nat) := n + n

def helper (n : Nat) := double n

@[simp, blueprint "thm:even"
  (proof := /-- (title := "Not the title") ] -/)
  (title := "\\texorpdfstring{$2n$}{2n} is even") (latexEnv := "lemma")
  (proofUses := ["lem:informal", -"def:other"])]
theorem even (n : Nat) : helper n % 2 = 0 := by sorry_using [tagged_later]

@[blueprint "thm:even"] theorem even_too : double 1 = 2 := rfl

theorem tagged_later : 1 = 1 := rfl
attribute [blueprint (title := "Late")] tagged_later
end Sums
"""
CONTENT = r"""\input{../../.lake/build/blueprint/library/Demo}
\newcommand{\N}{\mathbb{N}}
\chapter{Sums}
\inputleanmodule{Demo.Sums}
\chapter{Aims}
\inputleannode{Sums.tagged_later}
\begin{theorem}\label{goal}\uses{thm:even} The goal.\end{theorem}
"""


@pytest.fixture
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(files):
        for name, text in {"lakefile.toml": 'name = "demo"\n', **files}.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text, encoding="utf-8")

    return write


@pytest.fixture
def book(project):
    chapters = {"Book/Halving.lean": CHAPTER, "Book/Zeta.lean": ZETA}
    project({"Book.lean": MAIN, "Outside.lean": OUTSIDE, **chapters})


def test_a_verso_blueprint_has_its_nodes_and_no_prose_is_lean(book):
    spec = read(".")
    assert (spec.title, spec.warnings) == ("A book", [])
    assert {d.name: d.problem for d in spec.statements()} == dict.fromkeys(
        ["falls", "Demo.outside", "by_tag"]
    )
    assert [(n.label, n.kind, n.chapter, n.declarations, n.depends_on) for n in spec.nodes] == [
        ("tagged", "corollary", "First", ("by_tag",), ()),
        ("step", "definition", "Halving", ("step",), ()),
        ("falls", "theorem", "Halving", ("falls", "Demo.outside"), ("step", "later")),
        ("later", "lemma", "Halving", (), ()),
    ]
    falls = spec.by_key["falls"]
    assert CHAPTER.split("\n")[falls.line - 1].startswith("theorem falls")
    assert (falls.status, spec.by_key["Demo.outside"].status) == ("stated", "proved")
    assert falls.prose == "No `step` goes up, see the sequel."
    assert spec.by_key["step"].prose == r"The **step** sends \(n\) to \(\frac{n}{2}\), or else up."


def test_one_verso_chapter_finds_what_it_names_in_the_project(book):
    assert [d.name for d in read("Book/Halving.lean").statements()][:2] == ["falls", "Demo.outside"]


@pytest.mark.parametrize("path", [".", "blueprint"])
def test_leanarchitect_gives_nodes_and_a_graph(project, path):
    project({"Demo/Sums.lean": MARKED, "blueprint/src/web.tex": CONTENT})
    spec = read(path)
    assert spec.warnings == []
    assert [
        (n.label, n.kind, n.chapter, len(n.declarations), n.depends_on) for n in spec.nodes
    ] == [
        ("lem:informal", "lemma", "Sums", 0, ()),
        ("def:double", "definition", "Sums", 1, ()),
        ("thm:even", "lemma", "Sums", 2, ("def:double", "lem:informal", "Sums.tagged_later")),
        ("Sums.tagged_later", "theorem", "Aims", 1, ()),
        ("goal", "theorem", "Aims", 0, ("thm:even",)),
    ]
    found = spec.by_key
    assert found["Sums.even"].title == r"\(2n\) is even"
    assert found["Sums.tagged_later"].title == "Late"
    assert found["Sums.double"].prose == "Twice \\(n \\in \\mathbb{N}\\).\n\nSee Erdős [E, p. 3]."
    assert (found["Sums.even"].status, found["Sums.even_too"].status) == ("stated", "proved")
    assert [d.prose for d in spec.statements() if d.name == "unmarked"] == [""] * (path == ".")


def test_a_cycle_of_uses_is_a_finding_on_each_of_its_entries(project):
    lean = "".join(
        f'@[blueprint "{label}" (uses := ["{used}"])] theorem {label} : 1 = 1 := sorry\n'
        for label, used in ("ab", "bc", "ca", "da")
    )
    latex = r"\begin{lemma}\label{x}\uses{x}\lean{d}\end{lemma}\begin{lemma}\label{y}\uses{y}"
    project({"A.lean": lean, "B.tex": latex.replace(r"\uses{x}", "") + r"\end{lemma}"})
    assert {d.name: [f.message for f in d.findings] for d in read("A.lean").statements()} == {
        "a": ["it rests on itself: a → b → c → a"],
        "b": ["it rests on itself: b → c → a → b"],
        "c": ["it rests on itself: c → a → b → c"],
        "d": [],
    }
    nodes = {node.label: [f.kind for f in node.findings] for node in read("B.tex").nodes}
    assert (nodes["x"], nodes["y"]) == ([], ["cycle"])


@pytest.mark.parametrize(("proof", "minor"), [("rfl", True), ("sorry", False)])
def test_a_cycle_is_minor_where_all_of_it_is_proved(project, proof, minor):
    first = '@[blueprint "a" (uses := ["b"])] theorem a : 1 = 1 := rfl\n'
    project({"A.lean": f'{first}@[blueprint "b" (uses := ["a"])] theorem b : 1 = 1 := {proof}'})
    found = [(f.kind, f.minor) for d in read("A.lean").statements() for f in d.findings]
    assert found == [("cycle", minor)] * 2


def test_a_second_lean_macro_adds_to_the_first(project):
    lean = "theorem bad : 1 = 2 := sorry\ntheorem good : 1 = 1 := rfl\n"
    project({"A.lean": lean, "B.tex": r"\begin{lemma}\label{x}\lean{bad}\lean{good}\end{lemma}"})
    spec = read("B.tex")
    assert [(d.name, d.lean_status) for d in spec.statements()] == [("bad", ""), ("good", "")]
    assert spec.nodes[0].declarations == ("bad", "good")
