"""Markdown with fenced Lean, rendered HTML, and telling the formats apart."""

import contextlib
import io
import re
from html import escape

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from preproof import examples
from preproof.checks import Options, check
from preproof.parser import read, read_expression, read_text
from preproof.parser.readers.detection import gather
from preproof.spec.errors import InputError
from preproof.spec.storage import dump_spec

MARKDOWN = """# Doubles

## Doubling

Add $n$ to itself.

```lean
def double (n : Nat) : Nat := n + n
```

```python
theorem = "not Lean"
```

## Twice

1. In a list:

   ~~~lean4
   theorem twice (n : Nat) :
       double n = 2 * n := by sorry
   ~~~
"""


def entry(label, code="", status="can_prove", name="", more=""):
    link = f'<a class="bp-code-link" title="Lean source of {name}" href="x"></a>' * bool(name)
    return (
        f'<div class="bp-thmwrapper bp-{status}" data-autoform-node-id="{label}">'
        f'<h4 class="bp-thmheading" id="at-{label}"><span class="bp-thmcaption">Theorem</span>'
        f'<span class="bp-thmtitle">About {label}</span>{link}</h4>\n'
        r'<div class="bp-thmcontent"><p>If \(a &lt; b\),<br>then <em>so</em>.</p></div>'
        + "\n"
        + f'<pre class="bp-lean"><code>{code}</code></pre>\n' * bool(code)
        + f"{more}</div>\n"
    )


def ref(name):
    return f'<a class="bp-lean-ref" data-lean-name="{name}">{name.rpartition(".")[2]}</a>'


def previews(*codes):
    blocks = "".join(f'<pre class="bp-lean"><code>{code}</code></pre>\n' for code in codes)
    return f'<div class="bp-lean-names" hidden>{blocks}</div>'


def verdicts(*paths, size=3):
    results = check(
        read(*paths), Options(budget=120, max_size=size, backend="python", diagnose="none")
    )
    return {r.name: (r.verdict, r.status, r.cases) for r in results.statements()}


def test_markdown(files):
    files({"notes.md": MARKDOWN})
    spec = read("notes.md")
    (twice,) = spec.statements()
    assert (spec.title, spec.by_key["double"].prose) == ("Doubles", "Add $n$ to itself.")
    assert (twice.title, twice.status, twice.line, twice.problem) == ("Twice", "ready", 20, None)
    assert [s.name for s in read(".").statements()] == ["twice"]


def test_markdown_imports_from_its_project(project):
    project({"notes.md": "```lean\nimport Demo.Basic\nexample : Demo.double 1 = 2 := sorry\n```\n"})
    assert read("notes.md").statements()[0].uses == ("Demo.double",)


def test_html(files):
    uses = (
        '<div class="bp-thmnotes"><ul><li>A paper.</li></ul></div><div class="bp-row">'
        '<span class="bp-key">Proof uses</span><a class="bp-ref" href="#at-a">a</a></div>'
    )
    first = entry("a", "theorem a : 1 &lt; 2", "fully_proved")
    files({"a.html": f"<h1>Page¶</h1>\n{first}{entry('b', 'theorem b : 2 &lt; 3', more=uses)}"})
    spec = read("a.html")
    a, b = spec.statements()
    assert (spec.title, a.status, a.line, a.problem) == ("Page", "proved", 4, None)
    assert (b.title, b.prose) == ("About b", "If \\(a < b\\),\nthen *so*.")
    assert (b.status, b.sources, b.depends_on) == ("ready", ("A paper.",), ("a",))


def test_html_names_keep_their_namespaces(files):
    """Two definitions are both shown as `f`, and mixing them up would refute a true statement."""
    library = '<a class="bp-lean-doc" title="Nat.factorial">factorial</a>'
    files(
        {
            "a.html": entry("one", "def f : ℕ := 1", name="A.f")
            + entry("two", "def f : ℕ := 2", name="B.f")
            + entry("t", f"theorem t : {ref('A.f')} + 1 = {library} {ref('B.f')}", name="C.t")
        }
    )
    assert verdicts("a.html") == {"C.t": ("confirmed", "ready", 1)}


def test_html_previews_lend_only_whole_definitions(files):
    page = entry("a", f"theorem a : {ref('X.whole')} = 1") + entry(
        "b", f"theorem b : {ref('X.cut')} = 1"
    )
    hidden = previews("def whole : ℕ := 1", "def cut : ℕ := 0\n⋯", "theorem elsewhere : 1 = 2")
    files({"a.html": page + hidden})
    assert verdicts("a.html") == {"a": ("confirmed", "ready", 1), "b": ("unsupported", "ready", 0)}


def test_html_without_code_resolves_into_the_project(project):
    project({"site/index.html": entry("next", name="Demo.next")})
    assert [(s.name, s.title) for s in read("site").statements()] == [("Demo.next", "About next")]


def test_doc_comments_give_titles():
    spec = read_text(
        "/-! # A file -/\n/-- **One**\n\nProse. -/\ntheorem a : 1 = 1 := rfl\n"
        '@[blueprint "b" (title := /-- Two -/) (statement := /-- More $x$. -/)]\n'
        "theorem b : 2 = 2 := rfl\n"
    )
    assert spec.title == "A file"
    assert [(s.title, s.prose) for s in spec.statements()] == [
        ("One", "Prose."),
        ("Two", r"More \(x\)."),
    ]


@pytest.mark.parametrize(
    "text",
    [
        MARKDOWN,
        entry("a", "theorem twice : 1 = 1"),
        "/-- Use it so:\n```lean\nexample : 2 = 2 := rfl\n```\n-/\ntheorem twice : 1 = 1 := rfl\n",
        "/-\n\\begin{lemma}\\lean{x}\\end{lemma}\nUses 2\n-/\ntheorem twice : 1 = 1 := rfl\n",
    ],
    ids=["markdown", "html", "lean with a fence", "lean with latex"],
)
def test_standard_input_is_told_by_its_content(monkeypatch, text):
    monkeypatch.setattr("sys.stdin", io.StringIO(text))
    assert [(s.name, s.problem) for s in read("-").statements()] == [("twice", None)]


def test_a_spec_is_an_input(files):
    files({"notes.md": MARKDOWN})
    files({"spec.yaml": dump_spec(read("notes.md"))})
    assert verdicts("spec.yaml") == verdicts("notes.md")
    assert read_expression("double 2", "spec.yaml")[1].uses == ("double",)
    with pytest.raises(InputError, match="give it alone"):
        read("spec.yaml", "notes.md")


@pytest.mark.parametrize(
    ("name", "why"), [("a.html", "not an autoform page"), ("b.txt", "No such")]
)
def test_refusals_name_the_file(files, name, why):
    files({"a.html": "<p>Hello</p>"})
    with pytest.raises(InputError, match=f"{name}: {why}"):
        read(name)


def test_wordle_has_the_same_verdicts_in_every_format(files):
    lean = examples.path("wordle")
    declarations = [d for d in read(lean).declarations if d.origin == "input"]
    latex = markdown = html = page = ""
    articles = {}
    for d in declarations:
        theorem = d.kind == "theorem"
        kind, status = ("theorem", "can_prove") if theorem else ("definition", "fully_proved")
        latex += (
            rf"\begin{{{kind}}}\label{{{d.name}}}\lean{{{d.name}}}\leanok {d.prose}\end{{{kind}}}"
        )
        latex += "\n\\begin{proof}\\end{proof}\n" * theorem
        markdown += (
            f"## {d.title}\n\n{d.prose}\n\n```lean\n{d.text}{' := sorry' * theorem}\n```\n\n"
        )
        html += entry(d.name, escape(d.text), status)
        mark = "●ready to prove" if theorem else "✓fully proved"
        page += f"{kind.title()}{d.title}#{mark}\n\n{d.prose}\n\n{d.text}\nUses 1\n\n"
        articles[f"b/blueprint/roadmap/{d.name}.md"] = (
            f"---\ndeclaration: {kind}\nlean: {d.name}\nstatement: formalized\n---\n# {d.title}\n"
        )
    documents = {
        "a/blueprint/src/content.tex": latex,
        "w.md": markdown,
        "w.html": html,
        "w.txt": page,
    }
    files({"a/W.lean": lean.read_bytes(), "b/W.lean": lean.read_bytes(), **documents, **articles})
    expected = verdicts(lean, size=0)  # the least n that each statement allows
    assert [verdict[:2] for verdict in expected.values()] == [("confirmed", "ready")] * 11
    for path in ("a/blueprint", "b/blueprint", "w.md", "w.html", "w.txt"):
        assert verdicts(path, size=0) == expected, path


PIECES = re.split(
    r"\|",
    r"\begin{lemma}|\end{lemma}|\begin{proof}|\end{proof}|\label{a}|\uses{a}|\lean{|}|{|[|]|$|\(|%"
    r"|\input{a}|\newcommand{\a}[1]{\a#1#2}|\a|\iffalse|\proves{|```lean|---|lean: a|# "
    "|## Depends on"
    r'|[a](a.md)|<div class="bp-thmwrapper">|<pre class="bp-lean">|</div>|<![|<!--|&#|def a|/-|'
    "TheoremA#●planned|Sources|Uses 1|Proof usesA|\n|\n\n| |\0",
)


@settings(max_examples=150)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_no_text_crashes_a_reader(tmp_path_factory, text):
    folder = tmp_path_factory.mktemp("soup")
    for name in ("a.tex", "a.md", "a.html", "a.txt"):
        (folder / name).write_text(text, encoding="utf-8")
        with contextlib.suppress(InputError):
            for blueprint in gather([folder / name]).blueprints:
                assert all(0 < entry.line <= text.count("\n") + 1 for entry in blueprint.entries)
