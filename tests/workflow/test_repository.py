"""A project's life in a real git repository: the gate, the Action's script and the hook."""

import json
import os
import re
import shlex
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest
import yaml
from preproof.checks import Result, Results
from preproof.parser import read
from preproof.reports import render
from preproof.spec.errors import InputError
from preproof.workflow.ci.changes import affected
from preproof.workflow.ci.hook import being_committed

DEFINITIONS = "def double (n : Nat) : Nat := n + n\n"
THEOREMS = """import Demo.Defs

theorem old_mistake (n : Nat) : n - 1 + 1 = n := by sorry

theorem double_eq (n : Nat) : double n = 2 * n := by sorry

theorem apart (n : Nat) : n ≤ n + 1 := by sorry
"""
ALLOW = "-- preproof: allow thin"
QUICK = ["--max-size", "4", "--budget", "60", "--jobs", "1"]
PREPROOF = Path(sysconfig.get_path("scripts"), "preproof")


def command(*words, **options):
    return subprocess.run(words, capture_output=True, encoding="utf-8", timeout=600, **options)


@pytest.fixture
def commit(tmp_path, monkeypatch, tool):
    folder = tmp_path / "a repository"
    (folder / "Demo").mkdir(parents=True)
    monkeypatch.chdir(folder)
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    git = [tool("git"), "-c", "user.name=Test", "-c", "user.email=test@example.org"]

    def write_and_commit(files):
        for name, text in files.items():
            Path(name).write_text(text, encoding="utf-8")
        command(*git, "add", ".", check=True)
        command(*git, "commit", "-m", "Change", check=True)

    command(*git, "init", check=True)
    lakefile = 'name = "demo"\n[[lean_lib]]\nname = "Demo"\n'
    write_and_commit(
        {"lakefile.toml": lakefile, "Demo/Defs.lean": DEFINITIONS, "Demo/Main.lean": THEOREMS}
    )
    return write_and_commit


def test_baseline_then_a_false_theorem_then_the_fix(commit):
    first = command(PREPROOF, "check", ".", *QUICK, "--format", "baseline", "-o", "baseline.json")
    assert first.returncode == 1
    gate = [PREPROOF, "check", ".", *QUICK, "--baseline", "baseline.json", "--format", "github"]
    assert command(*gate).returncode == 0

    commit({"Demo/Defs.lean": DEFINITIONS.replace("n + n", "n * n")})
    for broken in (command(*gate), command(*gate, "--changed-since", "HEAD~1")):
        (error,) = [line for line in broken.stdout.splitlines() if line.startswith("::error")]
        assert error.startswith(
            "::error file=Demo/Main.lean,line=5,title=refuted%3A double_eq (new)::"
        )
        assert broken.returncode == 1

    commit(
        {"Demo/Defs.lean": DEFINITIONS, "Demo/Main.lean": THEOREMS.replace("- 1 + 1", "+ 1 - 1")}
    )
    fixed = command(*gate)
    assert fixed.returncode == 0
    assert "old_mistake: no longer refuted" in fixed.stderr


@pytest.mark.parametrize(
    ("change", "names"),
    [
        ({"Demo/Main.lean": "-- Moved down.\n" + THEOREMS}, set()),
        ({"Demo/Main.lean": THEOREMS.replace("n ≤ n", "n < n")}, {"apart"}),
        ({"Demo/Defs.lean": DEFINITIONS.replace("n + n", "2 * n")}, {"double_eq"}),
        ({"Demo/Defs.lean": ""}, {"double_eq"}),
        ({"Demo/New.lean": "theorem fresh : 1 = 1 := rfl\n"}, {"fresh"}),
        (
            {"Demo/Main.lean": THEOREMS.replace("theorem apart", f"{ALLOW}\ntheorem apart")},
            {"apart"},
        ),
    ],
    ids=["lines move", "statement", "definition", "deletion", "new file", "comment"],
)
def test_what_a_change_affects(commit, change, names):
    commit(change)
    assert affected(read("."), "HEAD~1", ["."]) == names


@pytest.mark.parametrize("ref", ["nowhere", "--all"])
def test_an_unknown_ref_is_refused(commit, ref):
    with pytest.raises(InputError, match="no commit"):
        affected(read("."), ref, ["."])


def test_the_actions_script(commit, root, tmp_path, tool):
    """Runs the step as a runner would, with this environment's preproof in place of its own."""
    step = yaml.safe_load((root / "action.yml").read_text(encoding="utf-8"))["runs"]["steps"][-1]
    (tmp_path / "preproof/bin").mkdir(parents=True)
    (tmp_path / "preproof/bin/preproof").symlink_to(PREPROOF)
    environment = dict.fromkeys(step["env"], "") | {
        "ARGUMENTS": " ".join(QUICK),
        "RUNNER_TEMP": str(tmp_path),
        "GITHUB_OUTPUT": str(tmp_path / "output"),
        "GITHUB_STEP_SUMMARY": str(tmp_path / "summary"),
        "GITHUB_SERVER_URL": "https://example.org",
        "GITHUB_REPOSITORY": "a/b",
        "GITHUB_SHA": "abc",
    }
    script = [tool("bash"), "-e", "-o", "pipefail", "-c", step["run"]]
    done = command(*script, env=os.environ | environment)
    assert done.returncode == 1
    assert "::error file=Demo/Main.lean,line=3," in done.stdout
    summary = (tmp_path / "summary").read_text(encoding="utf-8")
    assert "https://example.org/a/b/blob/abc/Demo/Main.lean#L3" in summary
    reports = Path((tmp_path / "output").read_text().strip().removeprefix("reports="))
    assert json.loads((reports / "results.json").read_bytes())["summary"]["refuted"] == 1
    assert (reports / "index.html").is_file()
    chosen = {"PATHS": "Demo/Main.lean\nDemo/Defs.lean\n", "FAIL_ON": "vacuous"}
    assert command(*script, env=os.environ | environment | chosen).returncode == 0


def test_the_workflow_and_its_use_of_the_action_pass_actionlint(root, tool):
    done = command(tool("actionlint"), ".github/workflows/ci.yml", cwd=root)
    assert (done.returncode, done.stdout) == (0, "")


def test_the_hook_is_valid_and_stops_only_a_new_mistake(commit, root):
    manifest = root / ".pre-commit-hooks.yaml"
    command(sys.executable, "-m", "pre_commit", "validate-manifest", manifest, check=True)
    (hook,) = yaml.safe_load(manifest.read_text(encoding="utf-8"))
    entry = shlex.join([str(PREPROOF), *shlex.split(hook["entry"])[1:], *QUICK])
    local = {"repo": "local", "hooks": [hook | {"language": "system", "entry": entry}]}
    commit({".pre-commit-config.yaml": json.dumps({"repos": [local]})})
    Path("Scratch.lean").write_text("theorem scratch : 1 = 2 := sorry\n", encoding="utf-8")
    environment = os.environ | {"PRE_COMMIT_HOME": str(Path.cwd().parent / "hooks")}

    def refuted(*flags):
        done = command(sys.executable, "-m", "pre_commit", "run", *flags, env=environment)
        return done.returncode, re.findall(r"✗ refuted +(\w+)", done.stdout)

    assert refuted("--all-files") == (1, ["old_mistake"])
    Path("Demo/Defs.lean").write_text(DEFINITIONS.replace("n + n", "n"), encoding="utf-8")
    command("git", "add", "Demo", check=True)
    assert refuted() == (1, ["double_eq"])


def test_which_commit_the_hook_compares_with(commit):
    files = ["Demo/Defs.lean", "Demo/Main.lean"]
    for name in files:
        Path(name).write_text("-- Edited.\n", encoding="utf-8")
    command("git", "add", "Demo", check=True)
    assert being_committed(files, None, {"GIT_INDEX_FILE": ".git/index"}).since == "HEAD"
    assert being_committed(files, None, {}).since is None
    assert being_committed(files, None, {"PRE_COMMIT_FROM_REF": "abc"}).since == "abc"


def test_a_definition_from_a_package_has_not_changed(commit):
    package = Path(".lake/packages/dep")
    package.mkdir(parents=True)
    (package / "Dep.lean").write_text("def triple (n : Nat) := 3 * n\n", encoding="utf-8")
    uses = "import Dep\ntheorem thrice (n : Nat) : triple n = n := sorry\n"
    manifest = json.dumps({"packages": [{"name": "dep", "rev": "a"}]})
    commit({".gitignore": ".lake\n", "Demo/Uses.lean": uses, "lake-manifest.json": manifest})
    assert read(".").by_key["thrice"].problem is None
    assert affected(read("."), "HEAD", ["."]) == set()
    Path("lake-manifest.json").write_text(manifest.replace('"a"', '"b"'), encoding="utf-8")
    assert affected(read("."), "HEAD", ["."]) == {"thrice"}


def test_github_gets_paths_from_the_root_of_the_repository(commit, monkeypatch):
    monkeypatch.chdir("Demo")
    results = Results([Result("t", file="Main.lean", line=3, verdict="refuted")])
    assert "file=Demo/Main.lean," in render(results, "github")
    assert '"uri": "Demo/Main.lean"' in render(results, "sarif")
