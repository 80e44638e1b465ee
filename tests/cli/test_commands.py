"""The command as a user meets it: output, exit status and messages."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from preproof.spec.cache import VERSION

TRUE = "theorem fine (n : ℕ) : n ≤ n * n := by sorry\n"
FALSE = "theorem wrong (n : ℕ) : n / 2 * 2 = n := by sorry\n"
QUICK = ("--max-size", 5, "--budget", 60, "--jobs", 1)


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "my files").mkdir()
    (tmp_path / "my files" / "True.lean").write_text(TRUE, encoding="utf-8")
    (tmp_path / "False.lean").write_text(TRUE + FALSE, encoding="utf-8")
    (tmp_path / "Empty.lean").write_text("def one := 1\n", encoding="utf-8")
    return tmp_path


def test_version(preproof, root):
    assert preproof("--version").stdout == f"preproof {VERSION}\n"
    assert f'version = "{VERSION}"' in (root / "pyproject.toml").read_text()


def test_json_follows_the_contract(preproof):
    run = preproof("check", "-", "--format", "json", *QUICK, stdin=TRUE + FALSE)
    document = json.loads(run.stdout)
    fine, wrong = document["results"]
    assert (run.returncode, document["format"]) == (1, 2)
    expected = {
        **{"name": "fine", "kind": "theorem", "status": "ready", "line": 1, "verdict": "confirmed"},
        **{"cases": 6, "complete": {"n": 5}, "exhaustive": False, "counterexample": None},
        **{"engine": None},
    }
    assert {key: fine[key] for key in expected} == expected
    assert (wrong["verdict"], wrong["counterexample"]) == ("refuted", {"n": "1"})


def test_a_c_locale_and_a_path_with_spaces(preproof, folder):
    env = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    run = preproof("check", "my files", *QUICK, cwd=folder, env=env)
    assert (run.returncode, run.stderr) == (0, "")
    assert "up to n = 5 · 6" in run.stdout
    assert preproof("eval", "(7 : ℚ) / 2", env=env).stdout == "7/2\n"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["check", "Missing.lean"], "Missing.lean"),
        (["check", "Empty.lean"], "Empty.lean: no statement"),
        (["check"], "no input"),
        (["check", "False.lean", "--only", "nope"], "--only nope"),
        (["check", "False.lean", "--budget", "nan"], "--budget"),
        (["check", "False.lean", "--shard", "3/2"], "--shard"),
        (["check", "False.lean", "--format", "pdf"], "pdf"),
        (["check", "False.lean", "--write", "html"], "FORMAT=FILE"),
        (["check", "False.lean", "-o", "./False.lean"], "would be overwritten"),
        (["check", "False.lean", "--engine", "none.py"], "none.py"),
        (["spec", "False.lean", "-o", "False.lean"], "would be overwritten"),
        (["explain", "wronk", "--in", "False.lean"], "did you mean wrong?"),
        (["eval", "1 +"], "error"),
        (["report", "False.lean"], "not JSON"),
        (["demo", "chess"], "wordle"),
        (["library", "Nat.nothing"], "Nat.nothing"),
    ],
)
def test_a_mistake_is_one_line_and_status_2(arguments, message, preproof, folder):
    run = preproof(*arguments, cwd=folder)
    assert (run.returncode, run.stdout, run.stderr.count("\n")) == (2, "", 1)
    assert message in run.stderr
    assert (folder / "False.lean").read_text(encoding="utf-8") == TRUE + FALSE


def test_one_run_writes_several_reports(preproof, folder):
    outputs = ("--write", "json=out/r.json", "--write", "junit=out/r.xml")
    run = preproof("check", "False.lean", *outputs, *QUICK, cwd=folder)
    again = preproof("report", "out/r.json", cwd=folder)
    assert (run.returncode, again.returncode, again.stdout) == (1, 1, run.stdout)
    assert "<failure" in (folder / "out/r.xml").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("-3 / 2", "-2"),
        ("[1, 2].reverse", "[2, 1]"),
        ("Finset.Icc 1 2", "{1, 2}"),
        ("2 < 3", "true"),
    ],
)
def test_eval_prints_the_value_alone(expression, value, preproof):
    assert preproof("eval", expression).stdout == value + "\n"


def test_eval_obeys_a_budget(preproof):
    run = preproof(
        "eval", "∑ i ∈ Finset.range (10 ^ 6), ∑ j ∈ Finset.range i, j.gcd i", "--budget", 0.2
    )
    assert (run.returncode, run.stdout) == (1, "")
    assert "inconclusive" in run.stderr


def test_explain_shows_the_reading_the_predicate_and_the_case(preproof, folder):
    page = preproof("explain", "wrong", "--in", "False.lean", *QUICK, cwd=folder).stdout
    assert all(part in page for part in ("n : ℕ", "def ", "refuted", "n = 1"))


def test_library_lists_constants_written_in_python_and_in_lean(preproof):
    listed = preproof("library", "Polynomial.*").stdout.splitlines()
    assert {"Polynomial.eval", "Polynomial.Monic"} <= {line.split()[0] for line in listed}


def test_a_closed_pipe_ends_quietly(preproof, folder):
    reader, writer = os.pipe()
    os.close(reader)
    command = [*preproof.command, "check", "False.lean", *map(str, QUICK)]
    run = subprocess.run(command, cwd=folder, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (run.returncode, run.stderr) == (1, b"")


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
def test_a_full_disk_is_reported(preproof, folder):
    run = preproof(
        "check", "False.lean", "-o", "/dev/full", "--write", "json=r", *QUICK, cwd=folder
    )
    assert run.returncode == 2
    assert "No space left" in run.stderr
    assert (folder / "r").exists()
    with open("/dev/full", "w") as full:
        run = subprocess.run([*preproof.command, "eval", "1"], stdout=full, stderr=subprocess.PIPE)
    assert (run.returncode, run.stderr.count(b"\n")) == (2, 1)


@pytest.mark.skipif(not os.path.exists("/proc/self/task"), reason="finds the workers in /proc")
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupt_reports_what_is_done_and_leaves_no_process(number, preproof, tmp_path):
    (tmp_path / "Slow.lean").write_text(
        TRUE + "def slow (n : ℕ) : ℕ := n\ntheorem t : slow 1 = 1 := rfl", encoding="utf-8"
    )
    (tmp_path / "model.py").write_text(
        "import os, pathlib, time\nfrom preproof.engine import Engine\nengine = Engine('slow')\n"
        "@engine.model('slow : Nat -> Nat')\ndef slow(n):\n"
        "    pathlib.Path(f'{os.getpid()}.pid').touch()\n    time.sleep(600)\n"
    )
    flags = ["--engine", "model.py", "--format", "json", "--jobs", "1", "--budget", "5000"]
    process = subprocess.Popen(
        [*preproof.command, "check", "Slow.lean", "--max-size", "3", *flags],
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    deadline = time.monotonic() + 120
    while not list(tmp_path.glob("*.pid")) and time.monotonic() < deadline:
        time.sleep(0.1)
    process.send_signal(number)
    document = json.loads(process.communicate(timeout=60)[0])
    assert (process.returncode, document["interrupted"]) == (130, True)
    assert [r["verdict"] for r in document["results"]] == ["confirmed", None, "inconclusive"]
    (worker,) = tmp_path.glob("*.pid")
    assert not Path("/proc", worker.stem).exists()


def test_a_checkout_cannot_plant_a_module(preproof, folder):
    for name in ("json", "preproof", "yaml", "sitecustomize"):
        (folder / f"{name}.py").write_text("open('planted', 'w')")
    assert preproof("check", "False.lean", "--no-cache", *QUICK, cwd=folder).returncode == 1
    assert not (folder / "planted").exists()


def test_nor_can_it_plant_one_for_the_workers_that_read_a_large_project(tmp_path):
    for name in ("multiprocessing", "pickle", "signal"):
        (tmp_path / f"{name}.py").write_text("open('planted', 'w')")
    for name in "AB":
        (tmp_path / f"{name}.lean").write_text(TRUE, encoding="utf-8")
    script = tmp_path / "bin" / "run.py"  # started without -P, as an installed command is
    script.parent.mkdir()
    script.write_text(
        "from preproof.cli.main import main\nfrom preproof.parser.project import building\n"
        "building.MIN_DECLARATIONS_PER_WORKER = 1\nif __name__ == '__main__': main()\n"
    )
    command = [sys.executable, script, "spec", ".", "--jobs", "2", "--no-cache"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True)
    assert not (tmp_path / "planted").exists()
    assert (run.returncode, run.stderr) == (0, b"")
