import pytest
from preproof.checks.results import Result, Results
from preproof.reports import load_results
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
    baseline = load_results(root / "tests/data/format1/baseline.json")
    assert decide(run(halves="refuted"), baseline=baseline).status == 0
    assert decide(run(bound="refuted"), baseline=baseline).status == 1
