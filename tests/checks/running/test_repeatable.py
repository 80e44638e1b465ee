"""Work is counted, so neither the number of workers nor the load changes a result."""

import json
import signal
import subprocess
import sys
import threading
import time

import pytest
from preproof import parser, reports
from preproof.checks import Options, check
from preproof.spec import processes
from preproof.spec.cache import Cache

SOURCE = """import Mathlib
theorem perfect (n : ℕ) (h : 500 < n) (k : ∑ d ∈ n.properDivisors, d = n) : n % 10 = 6 := sorry
theorem abundant (n : ℕ) (h : Odd n) : ∑ d ∈ n.properDivisors, d ≤ n := sorry
-- preproof: budget 0.15
theorem totients (n : ℕ) : ∑ d ∈ n.divisors, d.totient = n := sorry
-- preproof: budget 0.15
theorem totients_again (n : ℕ) : ∑ d ∈ n.divisors, d.totient ≤ n := sorry
-- preproof: budget 0.3
theorem in_machine_code (n : ℕ) : Fintype.card {s : Finset (Fin n) // s.card ≤ n} = 2 ^ n := sorry
-- preproof: budget 0.1
theorem reals (x : ℝ) (l : List ℕ) : 0 ≤ Real.sqrt (x ^ 2 + l.sum) := sorry
"""


@pytest.fixture(scope="module")
def alone():
    return reports.render(check(parser.read_text(SOURCE), jobs=1), "json")


def test_the_verdicts_that_load_could_flip(alone):
    found = {result["name"]: result for result in json.loads(alone)["results"]}
    assert found["perfect"]["counterexample"] == {"n": "8128"}
    assert found["abundant"]["counterexample"] == {"n": "945"}
    assert found["in_machine_code"]["stopped"] == "budget"


def test_two_paused_workers_give_the_same_bytes(alone, monkeypatch):
    run = processes.Worker.ask

    def run_haltingly(worker, *request):
        done = threading.Event()

        def halt():
            while not done.wait(0.01):
                worker._process.send_signal(signal.SIGSTOP)
                time.sleep(0.03)
                worker._process.send_signal(signal.SIGCONT)

        threading.Thread(target=halt).start()
        try:
            return run(worker, *request)
        finally:
            done.set()

    monkeypatch.setattr(processes.Worker, "ask", run_haltingly)
    assert reports.render(check(parser.read_text(SOURCE), jobs=2), "json") == alone


def test_what_the_watchdog_ended_says_so_and_is_not_cached(tmp_path):
    """The model shortens its worker's timer, and then loops without a call to be counted."""
    model = tmp_path / "model.py"
    model.write_text(
        "import signal\nfrom preproof.engine import Engine\nengine = Engine('stuck')\n"
        "@engine.model('double : ℕ → ℕ')\ndef double(n):\n"
        "    signal.setitimer(signal.ITIMER_PROF, 0.05, 0.05)\n    while True: pass\n",
        encoding="utf-8",
    )
    spec = parser.read_text(
        "def double (n : ℕ) := 2 * n\ntheorem t (n : ℕ) : n ≤ double n := sorry"
    )
    options = Options(budget=0.1, engine_files=(str(model),))
    (result,) = check(spec, options, jobs=1, cache=Cache(tmp_path / "cache")).statements()
    assert (result.verdict, result.stopped) == ("confirmed", "watchdog")
    assert any("watchdog" in finding.message for finding in result.findings)
    assert not list(tmp_path.glob("cache/*/*"))


def test_a_program_that_imports_preproof_keeps_its_limits():
    script = """
import gc, signal, sys
from preproof import checks, parser
state = lambda: (sys.getrecursionlimit(), gc.get_threshold(), signal.getsignal(signal.SIGALRM))
before = state()
spec = parser.read_text("theorem t : " + "1 + " * 300 + "1 = 301 := sorry")
print(checks.check(spec, jobs=1).results[0].verdict, state() == before)
"""
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    )
    assert done.stdout == "confirmed True\n"
