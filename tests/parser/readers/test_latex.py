import pytest
from preproof.parser import read
from preproof.parser.readers.latex import MAX_INPUT_DEPTH
from preproof.parser.readers.latex_text import MAX_PROSE, Macro, to_markdown
from preproof.spec.errors import InputError

WEB = r"""\documentclass{report}
\usepackage[dep_graph]{blueprint}
\newcommand{\N}{\mathbb{N}}
\title{Doubles}
\begin{document}
\input{content}
\end{document}
"""
CONTENT = r"""
\begin{definition}[Doubling]\label{double}\lean{Demo.double}\leanok
  For $n \in \N$, \emph{add} it to itself. % a comment
\end{definition}
\begin{lemma}\label{done}\lean{Demo.done}\uses{double}\leanok Clear. \end{lemma}
\begin{proof}\leanok\end{proof}
\begin{theorem}\label{next}\lean{Demo.next}\uses{double}\leanok \end{theorem}
\begin{proof}\uses{done}\end{proof}
\begin{theorem}\label{idea}\uses{double} No Lean yet. \end{theorem}
\begin{theorem}\label{gone}\lean{Demo.gone}\leanok \end{theorem}
"""


@pytest.fixture
def blueprint(project):
    def write(content, **more):
        project({"blueprint/src/web.tex": WEB, "blueprint/src/content.tex": content, **more})
        return read("blueprint")

    return write


def statuses(spec):
    return {node.label: node.status for node in spec.nodes}


def node(label, marks="", proof=None, kind="lemma"):
    text = rf"\begin{{{kind}}}\label{{{label}}}{marks}\end{{{kind}}}" + "\n\n"
    return text if proof is None else text + rf"\begin{{proof}}{proof}\end{{proof}}" + "\n\n"


def test_names_resolve_into_the_project(blueprint):
    spec = blueprint(CONTENT)
    assert spec.title == "Doubles"
    assert [(s.name, s.status, s.file, s.line) for s in spec.statements()] == [
        ("Demo.done", "proved", "Demo/Basic.lean", 3),
        ("Demo.next", "ready", "Demo/Basic.lean", 4),
    ]
    double = spec.by_key["Demo.double"]
    assert (double.title, double.prose) == (
        "Doubling",
        r"For \(n \in \mathbb{N}\), *add* it to itself.",
    )
    assert spec.by_key["Demo.next"].depends_on == ("Demo.double", "Demo.done")
    assert [(n.label, n.line, n.missing) for n in spec.nodes if not n.declarations] == [
        ("idea", 9, ()),
        ("gone", 10, ("Demo.gone",)),
    ]
    assert not any(d.findings for d in spec.declarations) and not spec.warnings


@pytest.mark.parametrize(
    "path", ["blueprint/src", "blueprint/src/web.tex", "blueprint/src/content.tex"]
)
def test_any_part_of_the_blueprint_may_be_named(blueprint, path):
    assert statuses(blueprint(CONTENT)) == statuses(read(path))


def test_the_project_folder_gives_every_statement(blueprint):
    blueprint(CONTENT)
    for spec in (read("."), read("blueprint", "Demo")):
        assert [s.name for s in spec.statements()] == ["Demo.done", "Demo.next", "Demo.later"]
        assert spec.by_key["Demo.double"].title == "Doubling"


def test_leanblueprints_rule(blueprint):
    """Each expected status is the one whose colours leanblueprint gives this document."""
    spec = blueprint(
        node("def", r"\leanok", kind="definition")
        + node("no-proof", r"\leanok")
        + node("rests-on-unproved", r"\leanok", r"\uses{no-proof}")
        + node("unstated", r"\uses{def}")
        + node("rests-on-unstated", r"\leanok", r"\uses{unstated}")
        + node("planned", r"\uses{unstated}")
        + node("held", r"\notready")
        + node("proved", r"\leanok", r"\leanok\uses{no-proof}")
        + node("whole", r"\leanok\uses{def}", r"\leanok")
        + node("upstream", r"\mathlibok\lean{Nat.elsewhere}")
        + node("replaced", r"\leanok", r"\uses{unstated}\uses{def}")
        + node("far", r"\leanok")
        + node("near", r"\leanok")
        + r"\begin{proof}\proves{far}\leanok\end{proof}"
    )
    assert statuses(spec) == {
        "def": "defined",
        "no-proof": "stated",
        "rests-on-unproved": "can_prove",
        "unstated": "can_state",
        "rests-on-unstated": "stated",
        "planned": "planned",
        "held": "not_ready",
        "proved": "proved",
        "whole": "fully_proved",
        "upstream": "mathlib",
        "replaced": "can_prove",
        "far": "fully_proved",
        "near": "stated",
    }
    assert not any(each.missing for each in spec.nodes)


def test_statuses_that_contradict_the_lean(blueprint):
    spec = blueprint(
        node("a", r"\lean{Demo.next}\leanok", r"\leanok")
        + node("b", r"\lean{Demo.done}\leanok", "")
        + node("c", r"\lean{Demo.later}")
    )
    found = {s.name: finding for s in spec.statements() for finding in s.findings}
    assert {finding.kind for finding in found.values()} == {"status-conflict"}
    assert "as proved (blueprint/src/content.tex:1)" in found["Demo.next"].message
    assert "as not yet proved" in found["Demo.done"].message
    assert "as not yet stated" in found["Demo.later"].message


def test_what_latex_skips_is_no_node(blueprint):
    hidden = node("hidden").strip()
    spec = blueprint(
        f"% {hidden}\n\\iffalse \\ifx a b \\fi {hidden} \\fi\n"
        f"\\begin{{verbatim}}{hidden}\\end{{verbatim}}\\newcommand{{\\unused}}{{{hidden}}}\n"
        f"100\\% {node('shown')}\\endinput {hidden}"
    )
    assert list(statuses(spec)) == ["shown"]


def test_an_input_cycle_is_read_once(blueprint):
    spec = blueprint(node("a") + r"\input{other}", **{"blueprint/src/other.tex": r"\input content"})
    assert list(statuses(spec)) == ["a"]
    assert "other.tex:1: \\input{content} names a file that was read already" in spec.warnings[0]


def test_inputs_nest_only_so_deep(blueprint):
    chain = {f"blueprint/src/{i}.tex": rf"\input{{{i + 1}}}" for i in range(MAX_INPUT_DEPTH + 1)}
    with pytest.raises(InputError, match="nests deeper than the limit"):
        blueprint(r"\input{0}", **chain)


@pytest.mark.parametrize(
    ("content", "why"),
    [("\n\\lean{a", r"2: the \{ after \\lean"), (r"\begin{lemma}" * 101, "1: over 100 env")],
    ids=["brace", "nesting"],
)
def test_latex_that_never_closes_is_refused(blueprint, content, why):
    with pytest.raises(InputError, match=f"content.tex:{why}"):
        blueprint(content)


def test_nothing_outside_the_project_is_read(blueprint, project):
    folder = project({"../outside.tex": node("outside"), "notes.txt": node("notes")})
    (folder / "link.tex").symlink_to(folder.parent / "outside.tex")
    (folder / "notes.tex").symlink_to(folder / "notes.txt")
    (folder / "loop.tex").symlink_to(folder / "loop.tex")
    names = [
        "../../../outside",
        folder.parent / "outside",
        "../../link",
        "../../notes",
        "../../loop",
    ]
    spec = blueprint("".join(f"\\input{{{name}}}\n" for name in [*names, "a\0b"]))
    assert spec.nodes == []
    assert len(spec.warnings) == 6


@pytest.mark.parametrize(
    ("latex", "markdown"),
    [
        (r"$\abs{x} \leq \abs y$", r"\(|x| \leq |y|\)"),
        (r"by~\Cref{a} -- \textbf{so}", "by `a` – **so**"),
        (r"\begin{equation}\label{e} x \end{equation}", r"\[x\]"),
        ("\\begin{itemize}\n\\item[(i)] a\n\\item b\\end{itemize}", "- (i) a\n- b"),
    ],
)
def test_prose(latex, markdown):
    assert to_markdown(latex, {r"\abs": Macro("|#1|", 1)}) == markdown


def test_a_macro_that_calls_itself_ends():
    assert len(to_markdown(r"\a{x}", {r"\a": Macro(r"\a{#1#1#1}" * 9, 1)})) <= MAX_PROSE
