"""Selection, shards, the cache and lost workers."""

import json
import os
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from preproof import parser, reports
from preproof.checks import Options, check
from preproof.checks.running import jobs
from preproof.checks.running.pool import Pool
from preproof.parser import read_text
from preproof.spec.cache import Cache
from preproof.spec.document import Obstacle

SOURCE = """
namespace Demo
def double (n : ℕ) : ℕ := n + n
def square (n : ℕ) : ℕ := n * n
theorem double_even (n : ℕ) : double n % 2 = 0 := by sorry
theorem square_big (n : ℕ) : n < square n := by simp
theorem plain (a b : ℕ) : a - b + b = a := by sorry
theorem strange (n : ℕ) : Unheard.of n = n := by sorry
end Demo
"""
VERDICTS = {
    "Demo.double_even": "confirmed",
    "Demo.square_big": "refuted",
    "Demo.plain": "refuted",
    "Demo.strange": "unsupported",
}
OPTIONS = Options(budget=60, max_size=6)


class Counting:
    """A runner that notes which declarations really ran."""

    slots = 1

    def __init__(self, pool):
        self.pool, self.names = pool, []

    def run(self, job):
        self.names.append(json.loads(job.declarations[0])["name"])
        return self.pool.run(job)


@pytest.fixture(scope="module")
def pool():
    with closing(Pool(1)) as pool:
        yield pool


def verdicts(results):
    return {result.name: result.verdict for result in results.statements()}


def ran(pool, cache, source, options=OPTIONS):
    runner = Counting(pool)
    return check(parser.read_text(source), options, cache=cache, runner=runner), set(runner.names)


def test_every_declaration_gets_one_result_in_source_order(pool):
    results = check(parser.read_text(SOURCE), OPTIONS, runner=pool)
    assert verdicts(results) == VERDICTS
    assert [(r.line, r.kind) for r in results.results] == [
        *((line, "definition") for line in (3, 4)),
        *((line, "theorem") for line in (5, 6, 7, 8)),
    ]
    conflicts = [r.name for r in results.results for f in r.findings if f.kind == "proof-conflict"]
    assert conflicts == ["Demo.square_big"]
    assert "line 8" in results.results[-1].reason


@pytest.mark.parametrize(
    ("selection", "names"),
    [
        ({"only": ["double_*"]}, ["double", "double_even"]),
        ({"only": ["Demo.pl*", "strange"]}, ["plain", "strange"]),
        ({"only": ["s*"], "status": "ready"}, ["strange"]),
    ],
)
def test_a_selection_brings_its_definitions(selection, names, pool):
    results = check(parser.read_text(SOURCE), OPTIONS, runner=pool, **selection)
    assert [result.name for result in results.results] == [f"Demo.{name}" for name in names]


def test_shards_cover_every_statement_once(pool):
    spec = parser.read_text(SOURCE)
    shards = [check(spec, OPTIONS, shard=(index, 3), runner=pool) for index in (1, 2, 3)]
    assert sum(len(shard.statements()) for shard in shards) == len(VERDICTS)
    assert reports.merge(shards) == check(spec, OPTIONS, runner=pool)


def test_an_edit_checks_only_what_uses_it(pool, tmp_path):
    cache = Cache(tmp_path)
    first, _ = ran(pool, cache, SOURCE)
    assert ran(pool, cache, SOURCE) == (first, set())
    edited, names = ran(pool, cache, SOURCE.replace("n + n", "n + 1"))
    assert names == {"Demo.double", "Demo.double_even"}
    assert verdicts(edited)["Demo.double_even"] == "refuted"
    assert len(ran(pool, cache, SOURCE, Options(budget=60, max_size=5))[1]) == 5


def test_moved_statements_keep_their_verdicts_and_get_their_new_lines(pool, tmp_path):
    cache = Cache(tmp_path)
    ran(pool, cache, SOURCE)
    moved, names = ran(pool, cache, "\n\n" + SOURCE)
    assert "Demo.double_even" not in names
    assert moved == ran(pool, None, "\n\n" + SOURCE)[0]


def test_a_damaged_cache_is_computed_again(pool, tmp_path):
    cache = Cache(tmp_path)
    first, names = ran(pool, cache, SOURCE)
    for path in filter(os.path.isfile, tmp_path.rglob("*")):
        path.write_bytes(path.read_bytes().replace(b'"result"', b'"result" '))
    assert ran(pool, cache, SOURCE) == (first, names)


def test_concurrent_runs_share_a_cache(tmp_path):
    spec = parser.read_text(SOURCE)
    with ThreadPoolExecutor(2) as threads:
        runs = threads.map(lambda _: check(spec, OPTIONS, jobs=1, cache=Cache(tmp_path)), range(2))
        assert list(map(verdicts, runs)) == [VERDICTS] * 2


@pytest.mark.parametrize(
    ("misdeed", "reason"),
    [
        (f"os.kill(os.getpid(), {signal.SIGKILL})", "died"),
        (f"os.kill(os.getpid(), {signal.SIGSTOP})", "out of time"),
    ],
)
def test_a_lost_worker_costs_one_statement(misdeed, reason, tmp_path, monkeypatch):
    hangs = property(lambda job: 8.0 if job.bound else 120.0)
    monkeypatch.setattr(jobs.Job, "patience", hangs)
    model = tmp_path / "model.py"
    model.write_text(
        "import os\nfrom preproof.engine import Engine\nengine = Engine('bad')\n"
        f"engine.model('double : ℕ → ℕ')(lambda n: {misdeed})\n",
        encoding="utf-8",
    )
    options = Options(budget=60, max_size=6, engine_files=(str(model),))
    spec = parser.read_text(SOURCE)
    results = check(spec, options, jobs=2, cache=Cache(tmp_path / "cache"))
    assert verdicts(results) == VERDICTS | {"Demo.double_even": "inconclusive"}
    assert reason in results.statements()[0].reason
    assert "killed" not in "".join(p.read_text() for p in tmp_path.glob("cache/*/*"))


def test_the_counterexample_does_not_depend_on_the_number_of_parts(monkeypatch):
    monkeypatch.setattr("preproof.checks.running.splitting.PROBE", 1e-9)
    spec = parser.read_text(
        "theorem t (a b : ℕ) : a < 5 ∨ b < 5 ∨ (a * a + b * b) % 7 ≠ 0 := by sorry"
    )
    found = [
        check(spec, Options(budget=60, parts=n), jobs=2).results[0].counterexample for n in (1, 3)
    ]
    assert found == [{"a": "7", "b": "7"}] * 2  # -1 is no square modulo 7


def test_a_result_says_what_stands_in_its_way_and_where_it_starts():
    text = "  theorem a : Mystery.x = 1 := sorry\n"
    text += "theorem b (h : ∃ n : ℕ, n > 0) : Classical.choose h > 0 := sorry"
    first, second = check(read_text(text), Options(0.1), jobs=1).results
    assert (first.obstacle, first.column) == (Obstacle("constant", "Mystery.x"), 3)
    assert second.obstacle == Obstacle("uncomputable", "Classical.choose")
