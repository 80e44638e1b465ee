"""A run passes only on what it has read, and loses nothing that it was given."""

import json
import os
import subprocess

import pytest
from preproof import reports
from preproof.checks import Options
from preproof.checks.results import Result, Results, Selection
from preproof.checks.running.selection import select_statements
from preproof.cli.settings import Settings
from preproof.parser import read_text
from preproof.spec.errors import InputError

TEXT = "theorem ok : 1 = 1 := rfl\ntheorem open_one : 2 = 2 := sorry\n"


def test_report_fails_on_a_missing_shard(preproof, tmp_path):
    for index in (1, 2):
        run = {"format": 2, "results": [], "selection": {"shards": [index], "of": 2}}
        (tmp_path / f"{index}.json").write_text(json.dumps(run))
    half = preproof("report", "2.json", cwd=tmp_path)
    assert (half.returncode, "lack shard 1 of 2" in half.stderr) == (1, True)
    assert preproof("report", "1.json", "2.json", cwd=tmp_path).returncode == 0


@pytest.mark.parametrize(
    "flags",
    [
        {"paths": ["."], "output": "A.lean"},
        {"paths": ["."], "write": ["html=link.html"]},
        {"paths": ["old.json"], "output": "./old.json"},
        {"paths": ["."], "baseline": "old.json", "write": ["json=old.json"]},
        {"files": ["old.json"], "write": ["html=old.json"]},
        {"paths": ["."], "output": "new", "write": ["html=new"]},
    ],
)
def test_an_output_is_never_an_input(flags, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "A.lean").write_text(TEXT)
    (tmp_path / "old.json").write_text("{}")
    (tmp_path / "link.html").symlink_to("A.lean")
    with pytest.raises(InputError, match="overwritten|two reports"):
        Settings(flags, configured=False).delivery()


def test_a_blueprint_in_a_folder_is_not_overwritten(preproof, tmp_path):
    page = f"```lean\n{TEXT}```\n"
    (tmp_path / "notes.md").write_text(page)
    run = preproof("check", ".", "--format", "markdown", "-o", "notes.md", "-j1", cwd=tmp_path)
    assert (run.returncode, (tmp_path / "notes.md").read_text()) == (2, page)


@pytest.mark.parametrize(
    ("options", "asked", "given"),
    [
        (Options(), 10, 10),
        (Options(), 99999, 60),
        (Options(budget=100), 99999, 100),
        (Options(max_budget=2), 10, 2),
        (Options(budget=5, max_budget=2), None, 5),
    ],
)
def test_a_budget_in_the_source_is_capped(options, asked, given):
    assert options.budget_for(asked) == given


@pytest.mark.skipif(os.name != "posix", reason="it closes a descriptor before the start")
def test_a_closed_standard_output_is_named(preproof):
    command = [*preproof.command, "eval", "1 + 1"]
    run = subprocess.run(command, stderr=subprocess.PIPE, text=True, preexec_fn=lambda: os.close(1))
    assert (run.returncode, "standard output: it is closed" in run.stderr) == (2, True)


def test_the_selection_takes_a_lone_pattern_and_refuses_a_wrong_status():
    spec = read_text(TEXT)
    assert [each.name for each in select_statements(spec, "open*")] == ["open_one"]
    with pytest.raises(InputError, match="no status 'redy'"):
        select_statements(spec, status="redy")


def test_ready_is_all_that_is_not_proved():
    spec = read_text(TEXT)
    spec.declarations[1].status = "stated"
    assert [each.name for each in select_statements(spec, status="ready")] == ["open_one"]


@pytest.mark.parametrize("format", sorted(set(reports.FORMATS) - {"baseline"}))
def test_every_format_says_that_statements_were_left_out(format):
    selection = Selection(only=["ok"], left_out=3)
    text = reports.render(Results([Result("ok", verdict="confirmed")], selection=selection), format)
    assert "3 other statements were left out" in text or '"left_out": 3' in text
