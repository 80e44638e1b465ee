import io
import unicodedata

import pytest
from preproof.parser import read, read_expression, reread

BODY = r"""DefinitionDoubling#✓fully proved

Add \(n\) to itself, à la Gödel.

def double (n : ℕ) : ℕ :=
  n + n
Sources
  • A. Author, A Paper, Section 1.
  • Folklore.
Used by 2

TheoremDoubles are even#✓fully proved

Every double is even.

theorem double_even (n : ℕ) : double n % 2 = 0
Uses 1
Statement usesDoubling

TheoremIssue #3: doubles differ#●ready to prove

A double is not odd.

A second paragraph.

public theorem_wanted double_ne (n m : ℕ) :
    double n ≠ 2 * m + 1
Sources
  • Folklore.
Uses 2

LemmaStill to come#●planned

Nothing is stated yet.
2 fully proved1 ready to prove

The dependency explorer needs JavaScript and its graph data.
"""
PAGE = "Doubles\n\n" + BODY


def contents(spec):
    inputs = [d for d in spec.declarations if d.origin == "input"]
    return [(d.name, d.status, d.title, d.prose, d.sources, d.type, d.problem) for d in inputs]


def test_titles_prose_statuses_sources_and_lines(files):
    spec = read(files({"page.txt": PAGE}) / "page.txt")
    double, even, wanted = (spec.by_key[name] for name in ("double", "double_even", "double_ne"))
    assert spec.title == "Doubles"
    assert (double.title, double.prose) == ("Doubling", r"Add \(n\) to itself, à la Gödel.")
    assert double.sources == ("A. Author, A Paper, Section 1.", "Folklore.")
    assert (even.status, even.depends_on, even.problem) == ("proved", ("double",), None)
    assert (wanted.status, wanted.title) == ("ready", "Issue #3: doubles differ")
    assert wanted.prose == "A double is not odd.\n\nA second paragraph."
    assert PAGE.split("\n")[wanted.line - 1].startswith("public theorem_wanted double_ne")
    assert [(node.status, node.declarations) for node in spec.nodes] == [
        ("fully_proved", ("double",)),
        ("fully_proved", ("double_even",)),
        ("can_prove", ("double_ne",)),
        ("planned", ()),
    ]


@pytest.mark.parametrize(
    "saved",
    [
        BODY.encode(),
        ("Skip to content\nHome\nIndex\nDoubles¶\nAn introduction.\n" + BODY).encode(),
        PAGE.encode("utf-8-sig"),
        PAGE.encode("utf-16"),
        PAGE.replace("\n", "\r\n").encode(),
        PAGE.replace("\n", "  \n").replace("  \n  \n", "\n\n").encode(),
        PAGE.replace(" ", "\u00a0").encode(),
        PAGE.replace("\n  ", "\n\t").encode(),
        PAGE.replace("#✓", " # ✓ ").replace("#●", " # ● ").encode(),
        unicodedata.normalize("NFD", PAGE).encode(),
    ],
    ids=["bare", "menus", "bom", "utf16", "crlf", "trailing", "nbsp", "tabs", "spaced", "nfd"],
)
def test_a_page_as_really_saved(files, saved):
    files({"clean.txt": PAGE, "a saved page": saved})
    assert contents(read("a saved page")) == contents(read("clean.txt"))


@pytest.mark.parametrize("name", ["page.md", "page.lean", "page"])
def test_a_page_is_known_under_any_name(files, name):
    files({"clean.txt": PAGE, name: PAGE})
    assert contents(read(name)) == contents(read("clean.txt"))


def test_sources_copied_without_bullets(files):
    files({"clean.txt": PAGE, "page.txt": PAGE.replace("  • ", "    ")})
    assert contents(read("page.txt")) == contents(read("clean.txt"))


def test_a_copy_that_starts_inside_an_entry(files):
    files({"page.txt": BODY.partition("\n")[2]})
    assert [s.problem for s in read("page.txt").statements()] == [None, None]


def test_a_misspelt_keyword_costs_one_statement(files):
    files({"page.txt": PAGE.replace("theorem double_even", "theorm double_even")})
    spec = read("page.txt")
    broken, intact = sorted(spec.statements(), key=lambda statement: statement.line)
    assert (broken.problem.kind, broken.problem.line) == ("error", 18)
    assert intact.problem is None
    assert spec.by_key["double"].problem is None


def test_an_unknown_status_is_kept(files):
    files({"page.txt": PAGE.replace("#●ready to prove", "#●under review")})
    assert read("page.txt").by_key["double_ne"].status == "under_review"


def test_a_wanted_theorem_marked_proved_is_a_conflict(files):
    files({"page.txt": PAGE.replace("#●ready to prove", "#✓fully proved")})
    found = {s.name: [f.kind for f in s.findings] for s in read("page.txt").statements()}
    assert found == {"double_even": [], "double_ne": ["status-conflict"]}


def test_standard_input_can_be_read_again(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(PAGE.encode())))
    statement = read("-").by_key["double_even"]
    _, edited = reread(statement, statement.text.replace("= 0", "= 1"), "-")
    assert statement.file == "<stdin>"
    assert edited.problem is None and edited.type != statement.type
    assert read_expression("double 2", "-")[1].uses == ("double",)


def test_the_real_page(shared):
    spec = read(shared / "inputs" / "permutation-wordle.txt")
    statuses = [statement.status for statement in spec.statements()]
    assert (statuses.count("proved"), statuses.count("ready"), len(spec.nodes)) == (10, 11, 30)
    assert all(s.title and s.prose and len(s.sources) == 1 for s in spec.statements())
