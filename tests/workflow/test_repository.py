"""A project's life in a real git repository: the gate, the Action's script and the hook."""

import json
import os
import shlex
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest
import yaml
from preproof.parser import read
from preproof.spec.errors import InputError
from preproof.workflow.ci.changes import affected

DEFINITIONS = "def double (n : Nat) : Nat := n + n\n"
THEOREMS = """import Demo.Defs

theorem old_mistake (n : Nat) : n - 1 + 1 = n := by sorry

theorem double_eq (n : Nat) : double n = 2 * n := by sorry

theorem apart (n : Nat) : n ≤ n + 1 := by sorry
"""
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
    first = command(PREPROOF, "check", ".", *QUICK, "--format", "json", "-o", "baseline.json")
    assert first.returncode == 1
    gate = [PREPROOF, "check", ".", *QUICK, "--baseline", "baseline.json", "--format", "github"]
    assert command(*gate).returncode == 0

    commit({"Demo/Defs.lean": DEFINITIONS.replace("n + n", "n * n")})
    for broken in (command(*gate), command(*gate, "--changed-since", "HEAD~1")):
        (error,) = [line for line in broken.stdout.splitlines() if line.startswith("::error")]
        assert error.startswith("::error file=Demo/Main.lean,line=5,title=refuted%3A double_eq::")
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
    ],
    ids=["lines move", "statement", "definition", "deletion", "new file"],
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
    words = [PREPROOF, *shlex.split(hook["entry"])[1:], *hook["args"], *QUICK]
    assert command(*words).returncode == 0
    Path("Demo/Defs.lean").write_text(DEFINITIONS.replace("n + n", "n"), encoding="utf-8")
    assert command(*words).returncode == 1
