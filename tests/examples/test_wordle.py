"""The shipped Wordle example, and the real page that it restates."""

import csv
import re
from contextlib import closing

import pytest
from preproof import examples, parser
from preproof.checks import Options, check
from preproof.checks.running.pool import Pool
from preproof.spec.storage import dump_spec, parse_spec

SMALL = Options(max_size=4, diagnose="none")


@pytest.fixture(scope="module")
def pool():
    with closing(Pool(1)) as pool:
        yield pool


@pytest.fixture(scope="module")
def page(shared):
    return (shared / "inputs" / "permutation-wordle.txt").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def read_page(tmp_path_factory):
    def read(text):
        path = tmp_path_factory.mktemp("page") / "page.txt"
        path.write_text(text, encoding="utf-8")
        return parser.read(path)

    return read


@pytest.fixture(scope="module")
def checked(page, read_page, pool):
    return check(read_page(page), SMALL, runner=pool)


def ready(results):
    return {r.name: (r.verdict, r.cases) for r in results.statements() if r.status == "ready"}


def kinds(results):
    return [finding.kind for result in results.results for finding in result.findings]


def test_the_page_is_confirmed_against_lean_and_the_engine(checked):
    assert [result.verdict for result in checked.statements()] == ["confirmed"] * 21
    wanted = [result for result in checked.statements() if result.status == "ready"]
    assert [(r.complete["n"], r.engine.complete["n"]) for r in wanted] == [(4, 4)] * 11
    assert "engine-mismatch" not in kinds(checked)
    assert kinds(checked).count("assumed") == 1


def test_the_example_states_the_same_results(checked, pool):
    example = check(parser.read(examples.path("wordle")), SMALL, runner=pool)
    assert ready(example) == ready(checked)
    assert "engine-mismatch" not in kinds(example)


def test_the_spec_gives_the_same_verdicts(page, read_page, checked, pool):
    stored = parse_spec(dump_spec(read_page(page)))
    assert ready(check(stored, SMALL, status="ready", runner=pool)) == ready(checked)


def test_renaming_everything_changes_no_verdict(page, read_page, checked, pool):
    names = {result.name: f"item{index}" for index, result in enumerate(checked.results)}
    renamed = re.sub(r"\w+", lambda word: names.get(word[0], word[0]), page)
    results = check(read_page(renamed), SMALL, runner=pool)
    assert [r.verdict for r in results.results] == [r.verdict for r in checked.results]
    assert all(result.engine is None for result in results.results)


@pytest.mark.parametrize("row", range(9))
def test_each_edit_gets_its_verdict(row, shared, page, read_page, pool):
    with open(shared / "cases" / "wordle-mutants.tsv", encoding="utf-8") as file:
        edit = list(csv.DictReader(file, delimiter="\t"))[row]
    start = re.search(rf"(def|theorem\w*) {edit['edit in']}\s", page).start()
    spec = read_page(page[:start] + page[start:].replace(edit["old"], edit["new"], 1))
    size = int(edit["smallest n"]) if edit["verdict"] == "refuted" else 4
    options = Options(max_size=max(size, 4), diagnose="none")
    results = check(spec, options, only=[edit["check"]], runner=pool)
    (result,) = results.statements()
    assert result.verdict == edit["verdict"]
    assert (result.counterexample or {"n": "-"})["n"] == edit["smallest n"]
    assert ("engine-mismatch" in kinds(results)) == (edit["edit in"] != edit["check"])


def test_the_committed_spec_is_current(preproof, root):
    """`make examples` writes it again."""
    run = preproof("spec", "examples/wordle/blueprint.lean", cwd=root)
    assert run.stdout == (root / "examples/wordle/spec.yaml").read_text(encoding="utf-8")


def test_the_committed_status_page_is_current(preproof, root):
    """All but its ranges, and the `thin` that a quick run earns."""
    run = preproof("demo", "--max-size", 4, "--budget", 600, "--format", "markdown", cwd=root)
    committed = (root / "examples/wordle/STATUS.md").read_text(encoding="utf-8")
    ranges = re.compile(r"n = \d+ · [\d,]+ cases?( \([\d,]+ sampled\))?| \((\d+ )?thin\)")
    quick = re.sub(r"(?s)## Needs attention\n.*?\n(?=## )", "", run.stdout)
    assert ranges.sub("", quick) == ranges.sub("", committed)
