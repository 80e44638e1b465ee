"""Every format says the same things about a result, and about the run."""

import html
import json
import re

import pytest
from preproof.checks.results import Result, Results, Selection
from preproof.reports import FORMATS, blocks, load_results, merge, render
from preproof.spec.document import Finding, Node, Obstacle
from preproof.spec.records import to_plain

FOR_PEOPLE = ["text", "markdown", "html", "junit", "sarif", "github"]


def words(results, format, **options):
    """The report without its markup."""
    report = render(results, format, **options)
    if format == "html":
        report = re.sub(r"<[^>]*>", "", report[report.index("<body>") : report.index("<script>")])
    report = html.unescape(report).replace("%0A", " ").replace("\\n", " ")
    return " ".join(re.sub(r"[`\\]", "", report).split())


@pytest.mark.parametrize("format", FOR_PEOPLE)
def test_one_new_source_of_blocks_shows_in_every_format(run, monkeypatch, format):
    def colour(result):
        yield blocks.Block("colour", f"{result.name} is teal", ("hue 180",))

    monkeypatch.setattr(blocks, "_SOURCES", (*blocks._SOURCES, colour))
    assert re.search("halves is teal.{,6}hue 180", words(run, format))


@pytest.mark.parametrize("format", FOR_PEOPLE)
def test_what_a_verdict_stands_on_is_shown(format):
    results = Results(
        [
            Result("a", verdict="refuted", rests_on=["compiled", "novel"]),
            Result("b", verdict="vacuous", evidence="proof", basis="by residues modulo 4"),
            Result("c", verdict="inconclusive", findings=[Finding("unreached", "none below 9")]),
            Result("d", verdict="confirmed", findings=[Finding("thin", "two cases only")]),
            Result("e", verdict="confirmed"),
        ]
    )
    report = words(results, format)
    for part in (
        "the compiled evaluator (compiled), novel",
        "by residues modulo 4",
        "none below 9",
        "two cases only",
        "1 inconclusive (1 unreached), 2 confirmed (1 thin)",
    ):
        assert part in report


@pytest.mark.parametrize("format", ["text", "markdown", "html", "junit"])
def test_samples_are_not_called_a_range(format):
    sampled = Result("a", verdict="confirmed", evidence="sample", basis="on 14 small groups")
    numeric = Result("b", verdict="confirmed", evidence="numeric", size=3)
    report = words(Results([sampled, numeric]), format)
    assert "on 14 small groups" in report and "no rigorous bound" in report
    assert "up to size" not in report


def test_an_unreached_statement_is_never_cut_from_the_terminal():
    finding = [Finding("unreached", "no case")]
    many = [
        Result(f"t{i}_", verdict="inconclusive", findings=finding * (i < 40)) for i in range(99)
    ]
    assert re.findall(r"\bt(\d+)_", render(Results(many))) == [str(i) for i in range(40)]
    assert "40 unreached" in render(Results(many), "badge")


@pytest.mark.parametrize("format", FOR_PEOPLE)
def test_the_head_counts_what_is_unproved_and_why_it_is_unsupported(format):
    lacking = [Obstacle("constant", "volume")] * 7 + [Obstacle("constant", "entropy")] * 2
    rows = [
        Result(f"t{i}", status="stated", verdict="unsupported", reason=f"line {i}", obstacle=each)
        for i, each in enumerate([*lacking, Obstacle("notation", "∠")])
    ]
    rows += [
        Result("done", status="ready", lean_status="proved", verdict="confirmed"),
        Result("claimed", status="proved", lean_status="ready", verdict="confirmed"),
        Result("f", "definition"),
    ]
    nodes = [Node("a", declarations=("done",)), Node("b", declarations=("f",)), Node("c")]
    report = words(Results(rows, nodes=nodes), format)
    assert "11 statements are unproved in Lean: 10 unsupported, 1 confirmed." in report
    assert "2 of the blueprint's 3 entries have no statement to check" in report
    assert re.search(r"[ \"]9\D{,60}volume \(7\), entropy \(2\).{,30}--mathlib PATH", report)


@pytest.mark.parametrize("format", [*FOR_PEOPLE, "badge"])
def test_every_format_says_what_was_left_out(run, format):
    run.selection = Selection(only=["ha*"], shards=[2], of=3, left_out=12)
    report = words(run, format)
    assert "12 other statements were left out, by only ha*" in report
    assert "only shard 2 of 3" in report


def test_merged_shards_say_which_they_are():
    shards = [Results(selection=Selection(shards=[index], of=3)) for index in (3, 1, 2)]
    assert merge(shards[:2]).selection.shards == [1, 3]
    assert "shard" not in render(merge(shards))


@pytest.mark.parametrize("format", ["text", "markdown", "html", "junit"])
def test_a_statement_at_risk_names_the_cause(run, format):
    assert "rests on the refuted halves" in words(run, format)


@pytest.mark.parametrize("format", ["markdown", "html", "junit"])
def test_a_published_report_holds_no_absolute_path(run, tmp_path, format):
    for result in run.results:
        result.file = str(tmp_path / "my_project" / result.file)
    run.nodes = [Node("plan", file=str(tmp_path / "my_project/blueprint/content.tex"), line=2)]
    run.warnings = [f"{run.nodes[0].file}:2: odd"]
    report = render(run, format)
    assert "Demo/Basic.lean" in report and "project" not in report
    assert ("<failure" in report) == (format == "junit")


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ('@[blueprint "a"\n  (title := "]")]\ntheorem t', "theorem t"),
        ('@[simp, blueprint "a" (title := "]")] theorem t', "@[simp] theorem t"),
        ('@[blueprint "a" (title := "]"), simp] theorem t', "@[simp] theorem t"),
    ],
)
def test_lean_is_shown_without_the_blueprint_attribute(text, shown):
    result = Result("t", verdict="refuted", text=text, attributes=['blueprint "a" (title := "]")'])
    assert f"```lean\n{shown}\n```" in render(Results([result]), "markdown")


def test_format_1_loads_whole(root, tmp_path):
    """`whole.json` was written by the first release."""
    path = root / "tests/data/format1/whole.json"
    stored, results = json.loads(path.read_bytes()), load_results(path)
    for old, new in zip(stored["results"], to_plain(results.results), strict=True):
        assert {key: new[key] for key in old} == old
    assert {r.name: r.obstacle or r.evidence for r in results.statements()} == {
        "halves": None,
        "bound": "range",
        "flags": "exhaustive",
        "far": "exhaustive",
        "strange": Obstacle("constant", "Mystery.width"),
    }
    assert all(render(results, format) for format in FORMATS)
    (tmp_path / "new.json").write_text(render(results, "json"), encoding="utf-8")
    assert load_results(tmp_path / "new.json") == results
