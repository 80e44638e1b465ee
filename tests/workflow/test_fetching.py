"""The Action's fetch of Mathlib, against a repository on disk. git may use no other transport."""

import json
import subprocess

import pytest
from preproof.workflow.ci import fetching


@pytest.fixture
def pin(tmp_path, monkeypatch, tool):
    """Writes a project that pins the first of two commits, and returns that commit."""
    origin = tmp_path / "origin"
    (origin / "Mathlib").mkdir(parents=True)

    def git(*arguments):
        identity = ["-c", "user.name=t", "-c", "user.email=t@example.org"]
        command = [tool("git"), "-C", origin, *identity, *arguments]
        return subprocess.check_output(command, text=True).strip()

    git("init", "--quiet")
    for number in "12":
        (origin / "Mathlib/A.lean").write_text(f"def a := {number}")
        git("add", ".")
        git("commit", "--quiet", "--no-verify", "-m", number)
    monkeypatch.setenv("GIT_ALLOW_PROTOCOL", "file")
    monkeypatch.setitem(fetching.OFFICIAL, "mathlib", origin.as_uri())
    (tmp_path / "p").mkdir()
    (tmp_path / "p/lakefile.toml").write_text('name = "p"')
    monkeypatch.chdir(tmp_path / "p")
    monkeypatch.delenv("PATHS", raising=False)

    def write(**changes):
        package = {
            "name": "mathlib",
            "url": f"{origin.as_uri()}.git",
            "rev": git("rev-parse", "@^"),
        }
        manifest = {"packages": [package | changes]}
        (tmp_path / "p/lake-manifest.json").write_text(json.dumps(manifest))
        return package["rev"]

    return write


def test_the_pinned_commit_is_fetched_without_history(pin, tmp_path, capsys):
    commit = pin()
    fetching.main(["key"])
    fetching.main(["fetch", str(tmp_path / "source")])
    assert capsys.readouterr().out == f"commits={commit}\ncomplete=true\n"
    assert (tmp_path / "source/mathlib/Mathlib/A.lean").read_text() == "def a := 1"
    assert [path.name for path in (tmp_path / "source/mathlib").iterdir()] == ["Mathlib"]


@pytest.mark.parametrize(
    "change", [{"url": "file:///a/fork"}, {"rev": "--help"}, {"rev": "0" * 40}]
)
def test_a_fork_or_a_bad_commit_only_warns(change, pin, tmp_path, capsys):
    pin(**change)
    fetching.main(["fetch", str(tmp_path / "source")])
    said = capsys.readouterr()
    assert (said.out, said.err[:11]) == ("", "::warning::")
    assert list((tmp_path / "source").glob("*")) == []


def test_nothing_is_fetched_where_lake_has_the_source(pin, tmp_path, capsys):
    pin()
    (tmp_path / "p/.lake/packages/mathlib/Mathlib").mkdir(parents=True)
    fetching.main(["key"])
    assert capsys.readouterr().out == "commits=\n"
