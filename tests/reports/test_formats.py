import json
import os
import re
from pathlib import Path
from xml.etree import ElementTree

import jsonschema
import junitparser
import pytest
from markdown_it import MarkdownIt
from preproof.checks.results import Result, Results, Selection
from preproof.reports import FORMATS, load_results, markdown, merge, render, render_explanation
from preproof.spec.document import Finding, Node
from preproof.spec.errors import InputError


@pytest.fixture(scope="module")
def sarif_schema():
    if path := os.environ.get("PREPROOF_SARIF_SCHEMA"):
        return json.loads(Path(path).read_text(encoding="utf-8"))
    stop = pytest.fail if os.environ.get("PREPROOF_REQUIRE_TOOLS") else pytest.skip
    stop("PREPROOF_SARIF_SCHEMA does not name a copy of the SARIF 2.1.0 schema")


def squeezed(text):
    return " ".join(text.split())


def test_text_leads_with_what_is_ready_and_most_urgent(run):
    run.results.reverse()
    text = squeezed(render(run))
    parts = [
        "6 statements are unproved in Lean: 1 refuted, 1 vacuous, 1 error, 1 inconclusive,",
        "3 of 6 ready statements not decided",
        "2 of the blueprint's 3 entries have no statement to check",
        "Ready to prove",
        "✗ refuted halves Demo/Basic.lean:3",
        "counterexample n = 1 left side 0 right side 1",
        "puts at risk bound, thm:plan",
        "✓ confirmed bound every case up to n = 40 · 1,234 cases",
        "Proved",
        "old exhaustive · 2 cases",
        "thm:gone names Demo.gone",
        "thm:plan has no Lean statement",
        "7 statements: 1 refuted,",
    ]
    assert re.search(".*".join(map(re.escape, parts)), text)
    assert "quiet" not in text and "quiet" in render(run, verbose=True)


def test_colour_adds_nothing_else(run):
    coloured = render(run, color=True)
    assert "\x1b[" in coloured
    assert squeezed(re.sub("\x1b\\[[0-9;]*m", "", coloured)) == squeezed(render(run))


def test_long_lists_are_counted_but_no_refutation_is_hidden():
    verdicts = ["unsupported"] * 500 + ["confirmed"] * 500 + ["refuted"] * 40
    text = render(Results([Result(f"t{i}_", verdict=v) for i, v in enumerate(verdicts)]))
    assert re.findall(r"\bt(\d+)_", text) == [str(i) for i in range(1000, 1040)]
    assert text.count("500 statements") == 2


@pytest.mark.parametrize(
    "format", sorted(set(FORMATS) - {"json", "jsonl", "concise", "badge", "baseline"})
)
def test_a_run_that_decides_nothing_warns(format):
    report = render(Results([Result("a", status="ready", verdict="unsupported")]), format)
    assert "No statement was decided" in report and "1 of 1 ready statement not decided" in report


def test_explanation(run):
    text = render_explanation(run.results[1], conclusion="a = b", predicate="def holds(n): ...")
    for part in ("conclusion a = b", "def holds(n)", "n left side right side 0 0 0 1 0 1"):
        assert part in squeezed(text)


def test_json_round_trip(run, tmp_path):
    (tmp_path / "r.json").write_text(render(run, "json"), encoding="utf-8")
    assert load_results(tmp_path / "r.json") == run


def test_format_1_always_loads(root):
    results = load_results(root / "tests/data/format1/results.json")
    assert [(r.name, r.verdict, r.counterexample) for r in results.statements()][0] == (
        "halves",
        "refuted",
        {"n": "1"},
    )
    assert all("refuted" in render(results, format) for format in FORMATS)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ('{"format": 3, "results": []}', "format 3"),
        ('{"format": 1, "results": [{"name": 3}]}', r"results\[0\].name"),
        ('{"format": 1, "results": [{"name": "a"}]}', "has a verdict"),
        ('{"format": 1}', "results"),
        ("[" * 100_000, "nested too deeply"),
        ("{\n?", ":2: not JSON"),
    ],
    ids=range(6),
)
def test_a_bad_results_file_is_refused_by_name(tmp_path, text, why):
    (tmp_path / "r.json").write_text(text)
    with pytest.raises(InputError, match=f"r.json.*{why}"):
        load_results(tmp_path / "r.json")


def test_shards_merge_into_the_whole(run):
    shards = [Results(run.results[i::3], run.title, run.nodes) for i in (2, 0, 1)]
    assert merge(shards) == run


def test_junit_passes_only_what_is_confirmed(run):
    (suite, *_) = report = list(junitparser.JUnitXml.fromstring(render(run, "junit").encode()))
    outcomes = {case.name: [type(r).__name__ for r in case.result] for s in report for case in s}
    assert outcomes.pop("halves") == ["Failure"]
    assert (outcomes.pop("bound"), outcomes.pop("old")) == ([], [])
    assert list(outcomes.values()) == [["Skipped"]] * 6
    assert (suite.tests, suite.failures, suite.skipped) == (7, 1, 4)


def test_sarif_meets_its_schema(run, hostile, sarif_schema):
    run.results[3].known = True
    for results in (run, hostile, Results()):
        jsonschema.validate(json.loads(render(results, "sarif", verbose=True)), sarif_schema)


def test_sarif_places_each_alert(run):
    results = json.loads(render(run, "sarif"))["runs"][0]["results"]
    places = [result["locations"][0]["physicalLocation"] for result in results]
    assert [
        (r["ruleId"], r["level"], place["artifactLocation"]["uri"], place["region"]["startLine"])
        for r, place in zip(results, places, strict=True)
    ] == [
        ("refuted", "error", "Demo/Basic.lean", 3),
        ("assumed", "warning", "Demo/Basic.lean", 6),
        ("vacuous", "warning", "Demo/Basic.lean", 9),
        ("error", "warning", "Demo/Basic.lean", 18),
        ("missing-declaration", "warning", "blueprint/content.tex", 7),
    ]


def test_only_failures_are_error_annotations(run):
    (error,) = [line for line in render(run, "github").split("\n") if line.startswith("::error")]
    assert error.startswith("::error file=Demo/Basic.lean,line=3,title=refuted%3A halves::")
    assert "::error" not in render(run, "github", failures=[])


@pytest.mark.parametrize(
    ("kept", "message"),
    [(slice(0, 9), "1 refuted"), (slice(2, 9), "1 vacuous"), (slice(4, 7), "nothing decided")]
    + [(slice(4, 9), "1 of 4 confirmed")],
)
def test_badge(run, kept, message):
    badge = ElementTree.fromstring(render(Results(run.results[kept]), "badge"))
    assert badge.get("aria-label") == f"preproof: {message}"


def test_markdown_links_to_the_source(run):
    report = render(run, "markdown", source_url="https://example.org/blob/main")
    assert "[`halves`](https://example.org/blob/main/Demo/Basic.lean#L3)" in report
    with pytest.raises(InputError, match="must start with https"):
        render(run, "markdown", source_url="javascript:x")


def test_the_lean_in_a_message_is_shown_as_code(run):
    table = MarkdownIt("commonmark").enable("table").render(render(run, "markdown"))
    assert "meets <code>h : 2 | n</code></td>" in table
    assert "meets <code>h : 2 | n</code>" in render(run, "html")


def test_markdown_fits_a_job_summary(run, monkeypatch):
    monkeypatch.setattr(markdown, "MAX_BYTES", 5000)
    run.results += [Result(f"t{i}", verdict="confirmed") for i in range(500)]
    report = render(run, "markdown")
    assert len(report.encode()) < 5200 and "Cut short" in report and "Counterexample" in report
    assert report.count("<details>") == report.count("</details>") > 0


@pytest.mark.parametrize("format", FORMATS)
def test_no_format_passes_on_control_characters(hostile, format):
    report = render(hostile, format, verbose=True, source_url="https://example.org")
    assert not re.search("[\x00\x1b\r\u202e\ud800]", report)
    assert not re.search(r"^\s*::error::boom", report, re.MULTILINE) or format in ("html", "junit")


def test_hostile_text_stays_text_in_markdown(hostile):
    html = MarkdownIt("commonmark").enable("table").render(render(hostile, "markdown"))
    assert not {"script", "img", "a", "title"} & set(re.findall(r"<(\w+)", html))
    assert html.count("<h1>") == 1
    assert {row.count("<td>") for row in html.split("<tr>")} == {0, 3}
    assert "<td><code>&lt;/title&gt;" in html and "a|b `c`" in html


def test_hostile_text_stays_text_for_machines(hostile):
    lines = render(hostile, "github").splitlines()
    commands = [re.fullmatch(r"::(error|warning|notice) (?:\w+=[^,:]*,?)+::.*", l) for l in lines]
    assert [command[1] for command in commands].count("error") == 1
    cases = ElementTree.fromstring(render(hostile, "junit")).findall(".//testcase")
    assert len(cases) == 3 and all("<script>" in case.get("name") for case in cases)
    assert json.loads(render(hostile, "json"))["title"] == hostile.title
    assert "<script>" not in render(hostile, "badge")


@pytest.mark.parametrize("width", [80, 100, 140])
def test_long_names_keep_the_terminal_report_within_its_width(width):
    names = ["a" * length for length in (5, 30, 54)]
    rows = [Result(name, verdict="confirmed", cases=1254, complete={"n": 6}) for name in names]
    text = render(Results(rows), width=width)
    columns = [line.index(" 6 · 1,254") for line in text.split("\n") if "1,254" in line]
    assert len(columns) == 3 and len(set(columns)) == 1
    assert max(map(len, text.split("\n"))) <= width


def test_sarif_has_what_github_requires_and_no_alert_for_what_is_known(run):
    run.results[3].known = True
    report = json.loads(render(run, "sarif"))
    (rule, *_), results = report["runs"][0]["tool"]["driver"]["rules"], report["runs"][0]["results"]
    assert "$schema" in report and rule["fullDescription"]["text"] and rule["help"]["text"]
    assert "vacuous" not in [result["ruleId"] for result in results]
    assert len({r["partialFingerprints"]["primaryLocationLineHash"] for r in results}) == 4
    region = results[0]["locations"][0]["physicalLocation"]["region"]
    assert region == {"startLine": 3, "startColumn": 1, "endLine": 3, "endColumn": 36}


def test_the_summary_of_a_change_holds_only_the_change(run):
    run.selection = Selection(changed_since="main", left_out=200)
    run.results = run.results[:3]
    run.nodes += [Node(f"planned{i}") for i in range(200)]
    report = render(run, "markdown")
    assert "halves" in report and "planned" not in report
    assert len(report.splitlines()) < 45


def test_concise_is_a_line_a_problem_as_a_compiler_writes_it(run):
    run.results[2].findings.append(Finding("slip", "look here", line=7, column=12))
    assert render(run, "concise").splitlines()[:3] == [
        "Demo/Basic.lean:3:1: error: halves: false at n = 1: left side 0, right side 1 [refuted]",
        "Demo/Basic.lean:6:1: warning: bound: a stand-in [assumed]",
        "Demo/Basic.lean:7:12: warning: bound: look here [slip]",
    ]


def test_the_manuals_problem_matcher_reads_every_concise_line(run, root):
    manual = (root / "docs/editors.md").read_text(encoding="utf-8")
    (task,) = json.loads(re.search(r'```json title=".vscode/tasks.json"(.*?)```', manual, re.S)[1])[
        "tasks"
    ]
    pattern = task["problemMatcher"]["pattern"]
    lines = render(run, "concise", verbose=True).splitlines()
    found = [re.fullmatch(pattern["regexp"], line) for line in lines]
    assert {each[pattern["severity"]] for each in found} == {"error", "warning", "info"}
    assert (found[0][pattern["file"]], found[0][pattern["line"]]) == ("Demo/Basic.lean", "3")


def test_json_lines_load_again(run, tmp_path):
    (tmp_path / "r.jsonl").write_text(render(run, "jsonl"), encoding="utf-8")
    assert load_results(tmp_path / "r.jsonl").results == run.statements()


def test_sarif_places_a_finding_at_its_words(run):
    (halves,) = (result for result in run.results if result.name == "halves")
    halves.findings = [Finding("fin-wrap", "it wraps", line=4, column=17)]
    (found,) = json.loads(render(run, "sarif"))["runs"][0]["results"][1:2]
    assert found["ruleId"] == "fin-wrap"
    region = found["locations"][0]["physicalLocation"]["region"]
    assert region == {"startLine": 4, "startColumn": 17}
