import json
import re

import pytest
from preproof.checks.results import Result, Results
from preproof.reports import render
from preproof.reports.baseline import load_baseline
from preproof.spec.document import Finding, Node
from preproof.spec.errors import InputError
from preproof.workflow.ci.gate import decide, parse_fail_on


def run(**verdicts):
    return Results([Result(name, file="A.lean", verdict=v) for name, v in verdicts.items()])


@pytest.mark.parametrize(
    ("fail_on", "names"),
    [
        ([], "refuted crash mismatch"),
        (["none"], ""),
        (["vacuous, error"], "vacuous typo crash"),
        (["default", "missing-declaration"], "refuted crash mismatch gone"),
    ],
)
def test_fail_on(fail_on, names):
    results = run(refuted="refuted", vacuous="vacuous", typo="error", fine="confirmed")
    results.results += [
        Result("crash", verdict="error", internal=True),
        Result("mismatch", "definition", findings=[Finding("engine-mismatch", "differs")]),
        Result("known", verdict="refuted", known=True),
    ]
    results.nodes = [Node("gone", missing=("x",))]
    decision = decide(results, parse_fail_on(fail_on))
    assert [alert.name for alert in decision.failures] == names.split()
    assert decision.status == bool(names)


def test_an_unknown_kind_is_refused():
    with pytest.raises(InputError, match="cannot fail on 'refutd': choose from refuted"):
        parse_fail_on(["refutd"])


def test_a_baseline_fails_only_what_is_new():
    before = run(old="refuted", fixed="refuted", new="confirmed", lost="refuted", gone="confirmed")
    now = run(old="refuted", fixed="confirmed", new="refuted", lost="unsupported")
    assert decide(now, baseline=before).messages() == [
        "Fixed since the baseline (1):",
        "  - fixed: no longer refuted",
        "No longer checked (2):",
        "  - lost: was refuted, now unsupported",
        "  - gone: was confirmed, now absent",
        "1 failure already in the baseline.",
        "New failures (1):",
        "  - refuted: new A.lean",
    ]
    assert len(decide(now, baseline=before, partial=True).comparison.unchecked) == 1


def test_an_old_failure_covers_no_namesake():
    now = run(a="refuted")
    now.results.append(Result("a", file="B.lean", verdict="refuted"))
    assert [alert.file for alert in decide(now, baseline=run(a="refuted")).failures] == ["B.lean"]


def test_a_format_1_baseline_always_loads(root):
    baseline = load_baseline(root / "tests/data/format1/baseline.json")
    assert decide(run(halves="refuted"), baseline=baseline).status == 0
    assert decide(run(bound="refuted"), baseline=baseline).status == 1


def stored(results, tmp_path):
    (tmp_path / "baseline.json").write_text(render(results, "baseline"), encoding="utf-8")
    return load_baseline(tmp_path / "baseline.json")


def test_a_baseline_is_a_line_a_statement_and_gates_as_the_results_do(tmp_path):
    before = run(old="refuted", odd="unsupported", fine="confirmed", crash="error")
    before.results[2].findings = [Finding("thin", "one case")]
    before.results[3].internal = True
    before.results.append(Result("helper", "definition"))
    before.nodes = [Node("gone", missing=("x",))]
    assert len(render(before, "baseline").splitlines()) == 8
    fail_on = parse_fail_on(["default,unsupported,thin,missing-declaration"])
    decision = decide(before, fail_on, stored(before, tmp_path))
    assert (decision.failures, len(decision.comparison.old)) == ([], 5)


@pytest.mark.parametrize(
    ("text", "status"),
    [("theorem t :\n  1 = 2 -- a slip", 0), ("theorem t : 1 = 3", 1)],
    ids=["laid out anew", "rewritten"],
)
def test_a_statement_rewritten_into_another_false_one_is_new(tmp_path, text, status):
    before = Results([Result("t", verdict="refuted", text="theorem t : 1 = 2")])
    now = Results([Result("t", verdict="refuted", text=text, line=9)])
    assert decide(now, baseline=stored(before, tmp_path)).status == status


def test_every_format_tells_new_failures_from_old():
    now = run(stale="refuted", fresh="refuted")
    decision = decide(now, baseline=run(stale="refuted", fresh="confirmed"))

    def report(format):
        return render(now, format, failures=decision.failures, comparison=decision.comparison)

    assert "stale (old)" in report("text") and "fresh (new)" in report("text")
    assert re.search(r"New failures.*`fresh`.*1 already in the.*`stale`", report("markdown"), re.S)
    assert re.search(r'"d-stale"[^>]*tags="old".*"d-fresh"[^>]*tags="new"', report("html"), re.S)
    assert re.search(r"::error .*fresh \(new\).*\n::notice .*stale \(old\)", report("github"))
    assert re.search(r'stale.*<skipped message="refuted \(old\).*<failure', report("junit"), re.S)
    assert "2 refuted (1 new)" in report("badge")
    alerts = json.loads(report("sarif"))["runs"][0]["results"]
    assert [alert["baselineState"] for alert in alerts] == ["new", "unchanged"]
    changes = json.loads(report("json"))["baseline"]
    assert (changes["new"][0]["name"], changes["old"][0]["name"]) == ("fresh", "stale")
