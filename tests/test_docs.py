"""Runs the manual's examples.

A fence with `title="FILE"` is written to that file. In a `console` fence each `$ preproof` line is
run, and the lines under it must appear in its output in order; `…` stands for any text.
"""

import re
import shlex
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FENCE = re.compile(r'^```(\w+)(?: title="([^"]+)")?\n(.*?)^```$', re.MULTILINE | re.DOTALL)


def has_examples(page):
    return "```console" in page.read_text(encoding="utf-8")


@pytest.mark.parametrize("page", [*filter(has_examples, PAGES)], ids=lambda page: page.name)
def test_the_examples_print_what_the_page_shows(page, preproof, tmp_path):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    for language, title, body in FENCE.findall(page.read_text(encoding="utf-8")):
        if title:
            (tmp_path / title).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / title).write_text(body, encoding="utf-8")
        elif language == "console":
            for example in re.split(r"^\$ ", body, flags=re.MULTILINE)[1:]:
                command, _, shown = example.replace("\\\n", " ").partition("\n")
                program, *arguments = shlex.split(command, comments=True)
                assert program == "preproof", command
                run = preproof(*arguments, cwd=tmp_path)
                assert run.returncode in (0, 1) or shown.strip(), f"{command}\n{run.stderr}"
                assert_shown(shown, (run.stdout + run.stderr).replace(f"{ROOT}/", ""), command)


def assert_shown(shown, output, command):
    rest = " ".join(output.split())
    for piece in re.split(r"\n|…", shown):
        wanted = " ".join(piece.split())
        assert wanted in rest, f"{command}\nexpected: {wanted}\n{output}"
        rest = rest[rest.index(wanted) + len(wanted) :]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    text = FENCE.sub("", page.read_text(encoding="utf-8"))
    for target in re.findall(r"\]\(([^)\s#:]+)(?:#[^)]*)?\)", re.sub(r"`[^`\n]*`", "", text)):
        assert (page.parent / target).exists(), target


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in readme] == []
