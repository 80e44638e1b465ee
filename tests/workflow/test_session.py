"""A project that stays loaded: the session, `--watch` and the MCP server."""

import gc
import subprocess
import threading
from pathlib import Path

import anyio
import pytest
from preproof.checks import Options
from preproof.parser import read, workspace
from preproof.parser.elaborator import Elaborator
from preproof.spec.document import Declaration
from preproof.spec.errors import InputError
from preproof.workflow.session import Session

QUICK = Options(max_size=4, diagnose="none")
FILES = {
    "lakefile.toml": 'name = "demo"\n[[lean_lib]]\nname = "Demo"\n',
    "Demo/Defs.lean": "def double (n : Nat) : Nat := n + n\n",
    "Demo/Main.lean": """import Demo.Defs
namespace Sums
def four := double 2
theorem doubled (n : Nat) : double n = 2 * n := sorry
theorem same (n : Nat) : n ≤ n + 1 := sorry
end Sums
""",
    "Demo/Other.lean": "def double := 7\ntheorem seven : double = 7 := sorry\n",
}
ENDLESS = "theorem slow : ∀ a b c d : Fin 3000, (a.val * b + c * d) % 7 < 7 + a.val % 2 := sorry"


@pytest.fixture
def project(tmp_path, monkeypatch):
    for name, text in FILES.items():
        (tmp_path / "project" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "project" / name).write_text(text, encoding="utf-8")
    monkeypatch.chdir(tmp_path / "project")


@pytest.fixture
def session(project):
    with Session(".", jobs=1) as session:
        yield session


def verdicts(results):
    return {result.name: result.verdict for result in results}


def test_an_edit_elaborates_and_changes_only_what_it_reaches(session, monkeypatch):
    assert set(verdicts(session.check(None, QUICK)).values()) == {"confirmed"}
    files, declare = set(), Elaborator.declare

    def noting(self, entry):
        files.add(entry.blank.file)
        return declare(self, entry)

    monkeypatch.setattr(Elaborator, "declare", noting)
    changed = session.update("Demo/Defs.lean", "def double (n : Nat) : Nat := n * n\n")
    assert {file for file in files if "Demo" in file} == {"Demo/Defs.lean", "Demo/Main.lean"}
    assert verdicts(session.check(changed, QUICK)) == {"Sums.doubled": "refuted"}
    assert session.update("Demo/Main.lean", "-- Moved.\n" + FILES["Demo/Main.lean"]) == set()
    assert Path("Demo/Defs.lean").read_text() == FILES["Demo/Defs.lean"]


def test_after_any_edits_the_spec_is_that_of_a_fresh_reading(session, monkeypatch):
    monkeypatch.setattr(workspace, "MAX_ADDED", 2)
    edits = [
        ("Demo/Main.lean", FILES["Demo/Main.lean"] + "theorem more : Sums.four = 4 := Sums.same 1"),
        ("Demo/Defs.lean", 'def double (n : Nat) := 3 * n\nnotation "two" => 2\n'),
        ("Demo/New.lean", "import Demo.Main\ntheorem fresh : Sums.four = two := Sums.doubled 2"),
        ("Demo/Defs.lean", 'def double (n : Nat) := n\nnotation "two" => 3\n'),
        ("Demo/Defs.lean", "def double (n : Nat := oops\n"),
        ("Demo/Defs.lean", FILES["Demo/Defs.lean"]),
    ]
    for path, text in edits:
        Path(path).write_text(text, encoding="utf-8")
        session.update(path, text)
        assert session.spec.by_key == read(".").by_key


def test_text_is_read_in_the_scope_of_a_file_and_leaves_no_trace(session):
    text = "def four' := four\ntheorem doubled : four' = 5 := sorry"
    (result,) = session.check_text(text, "Demo/Main.lean", QUICK)
    assert (result.name, result.verdict, result.line) == ("Sums.doubled", "refuted", 2)
    assert session.check_text(text, "Demo/Main.lean", QUICK, line=3)[0].verdict == "unsupported"
    assert session.evaluate("double four", "Demo/Main.lean") == "8"
    assert session.evaluate("double", "Demo/Other.lean") == "7"
    imported = "import Demo.Defs\ntheorem t : double 1 = 2 := sorry"
    assert verdicts(session.check_text(imported, None, QUICK)) == {"t": "confirmed"}
    with pytest.raises(InputError, match="four'"):
        session.evaluate("four'", "Demo/Main.lean")


def test_a_check_can_be_cancelled(session):
    results = session.check(session.update("Slow.lean", ENDLESS), Options(600, backend="python"))
    threading.Timer(0.3, session.cancel).start()
    assert list(results) == []
    assert verdicts(session.check(["seven"], QUICK)) == {"seven": "confirmed"}


def test_watch_reports_each_change(project, preproof):
    command = [*preproof.command, "check", ".", "--watch", "--format", "concise", "--max-size", "4"]
    with subprocess.Popen(
        [*command, "-j1"], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8"
    ) as process:
        deadline = threading.Timer(120, process.kill)
        deadline.start()

        def problems():
            lines = []
            while not (line := next(process.stdout)).startswith("preproof: watching"):
                lines += [line.partition(": false")[0]] * (": error: " in line)
            return lines

        try:
            assert problems() == []
            Path("Demo/Defs.lean").write_text("def double (n : Nat) : Nat := n\n")
            assert problems() == ["Demo/Main.lean:4:1: error: Sums.doubled"]
            Path("draft").write_text("\ntheorem wrong : 1 = 2 := sorry\n")
            Path("draft").rename("Demo/New.lean")
            assert problems()[1:] == ["Demo/New.lean:2:1: error: wrong"]
        finally:
            deadline.cancel()
            process.terminate()


def test_the_server_with_the_sdks_own_client(project, preproof, tmp_path):
    from mcp import Client, StdioServerParameters

    outside = tmp_path / "Outside.lean"
    outside.write_text("def secret := 42\n")
    Path("Link.lean").symlink_to(outside)
    program, *arguments = preproof.command
    flags = ["mcp", "--jobs", "1", "--no-cache", "--backend", "python", "--max-budget", "600"]

    async def converse():
        async with Client(StdioServerParameters(command=program, args=arguments + flags)) as client:

            async def ask(tool, **given):
                answer = await client.call_tool(tool, given, read_timeout_seconds=120)
                return answer.is_error, answer.content[0].text

            tools = (await client.list_tools()).tools
            assert [tool.name for tool in tools] == ["check", "evaluate", "explain"]
            false, main = (
                "theorem t (n : Nat) : double n - 1 + 1 = 2 * n := sorry",
                "Demo/Main.lean",
            )
            failed, text = await ask("check", statement=false, file=main)
            assert not failed and text.startswith("refuted: Sums.t: false at n = 0")
            assert (await ask("check", statement="theorem t : (1 = := sorry"))[1].startswith(
                "error"
            )
            assert (await ask("check", statement="1 = 2"))[0]
            for path in ("../Outside.lean", str(outside), "Link.lean"):
                failed, text = await ask("evaluate", expression="secret", file=path)
                assert failed and "outside the project" in text
            with anyio.move_on_after(1) as scope:
                await ask("check", statement=ENDLESS, budget=600)
            assert scope.cancelled_caught
            # The only worker is free again, and an edit on disk is seen.
            Path("Demo/Defs.lean").write_text("def double (n : Nat) : Nat := 3 * n\n")
            assert await ask("evaluate", expression="four", file=main) == (False, "6")
            _, text = await ask("explain", name="doubled", budget=0.1)
            assert text.startswith("refuted: Sums.doubled: false at n = 1") and "Read as" in text
            text = "theorem t (n : Nat) : n - 1 + 1 = n := sorry"
            assert "repair" in (await ask("explain", statement=text, budget=0.1))[1]

    anyio.run(converse)


def test_edits_leave_no_old_declarations_behind(session, monkeypatch):
    monkeypatch.setattr(workspace, "MAX_ADDED", 4)

    def kept_after(edits):
        for index in edits:
            session.update("Demo/Defs.lean", f"def double (n : Nat) : Nat := n + {index}\n")
        gc.collect()
        return sum(type(each) is Declaration for each in gc.get_objects())

    assert kept_after(range(10)) >= kept_after(range(10, 30))


def test_an_edit_to_markdown_in_a_folder_is_noticed(tmp_path):
    notes = tmp_path / "notes.md"
    notes.write_text("```lean\ntheorem a : 1 = 1 := rfl\n```\n")
    with Session(tmp_path, jobs=1) as session:
        assert [each.name for each in session.spec.statements()] == ["a"]
        notes.write_text("```lean\ntheorem other : 1 = 1 := rfl\n```\n")
        assert session.refresh()
        assert [each.name for each in session.spec.statements()] == ["other"]
