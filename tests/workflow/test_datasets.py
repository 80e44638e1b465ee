"""JSON Lines in and out, and answers in comments."""

import json
import subprocess
import threading

import pytest
from preproof.checks import Options
from preproof.parser import Reading, read, read_text
from preproof.spec.errors import InputError
from preproof.spec.storage import dump_spec, parse_spec
from preproof.workflow.run import Request
from preproof.workflow.streaming import stream

HEADER = "import Mathlib\nopen Nat\n"
ROWS = [
    {"name": "a", "header": HEADER + "def c := 1", "formal_statement": "theorem t : c = 1 := by\n"},
    {
        "id": 7,
        "lean4_src_header": HEADER + "def c := 2",
        "lean4_formalization": "theorem t : c = 1 :=",
    },
    {"lean4_code": f"```lean4\n{HEADER}theorem t : 3! = 6 := by sorry\n```", "header": "oops ("},
    "{not json",
    "",
    "[1]",
    {"name": "numbers", "formal_statement": 3},
    {"name": "prose", "formal_statement": "Show that 1 = 1."},
    {"name": "other", "code": "theorem t : 1 = 1"},
    {"name": "data", "formal_statement": "def least : ℕ :="},
]
TEXT = "".join((row if isinstance(row, str) else json.dumps(row)) + "\n" for row in ROWS)
EXPECTED = {
    "a": (1, "confirmed"),
    7: (2, "refuted"),
    3: (3, "confirmed"),
    4: (4, "error"),
    6: (6, "error"),
    "numbers": (7, "error"),
    "prose": (8, "error"),
    "other": (9, "error"),
    "data": (10, "unsupported"),
}


@pytest.fixture
def rows(tmp_path):
    (tmp_path / "rows.jsonl").write_text(TEXT, encoding="utf-8")
    return tmp_path / "rows.jsonl"


@pytest.mark.parametrize("format", ["jsonl", "json"])
def test_every_row_gets_its_result(preproof, rows, format):
    run = preproof("check", rows, "--format", format, "-j1")
    lines = run.stdout.splitlines()
    found = json.loads(run.stdout)["results"] if format == "json" else list(map(json.loads, lines))
    assert {r["row"]: (r["line"], r["verdict"]) for r in found if r["verdict"]} == EXPECTED
    assert all(r["status"] == "ready" for r in found if r["verdict"])
    assert run.returncode == 1 and "rows.jsonl:2" in run.stderr


@pytest.mark.parametrize("format", ["jsonl", "json"])
def test_what_was_skipped_in_a_row_is_said(preproof, rows, format):
    cut_short = "theorem s : 1 = 1 := rfl\n/- never closed\ntheorem t : 1 = 2 := sorry"
    rows.write_text("\n" + json.dumps({"formal_statement": cut_short}), encoding="utf-8")
    run = preproof("check", rows, "--format", format, "-j1")
    assert run.stderr.count("so the rest is not read") == 1
    assert f"warning: {rows}:2: " in run.stderr


def test_a_row_on_standard_input_is_answered_before_the_next_is_written(preproof):
    command = [
        *preproof.command,
        "check",
        "-",
        "--format",
        "jsonl",
        "--field",
        "statement=code",
        "-j1",
    ]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, encoding="utf-8", **pipes) as process:
        deadline = threading.Timer(120, process.kill)
        deadline.start()
        for number, verdict in ((1, "confirmed"), (2, "refuted")):
            print(json.dumps({"code": f"theorem t : 1 = {number}"}), file=process.stdin, flush=True)
            result = json.loads(process.stdout.readline())
            assert (result["row"], result["verdict"]) == (number, verdict)
        deadline.cancel()
    assert process.returncode == 1


def test_shards_hold_each_row_once_and_a_second_run_needs_no_worker(rows, monkeypatch):
    def checked(**more):
        found = []
        stream(Request([str(rows)], options=Options(diagnose="none"), jobs=1, **more), found.append)
        return [(result.row, result.verdict) for result in found if result.verdict]

    first, second = checked(shard=(1, 2)), checked(shard=(2, 2))
    assert first and second and len(first + second) == len(EXPECTED)
    monkeypatch.delattr("preproof.checks.running.pool.Pool.run")
    assert set(checked()) == {*first, *second}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_rows_as_windows_saves_them(rows, encoding):
    clean = read(rows)
    rows.write_bytes(TEXT.replace("\n", "\r\n").encode(encoding))
    assert [d.type for d in read(rows).statements()] == [d.type for d in clean.statements()]


def test_equal_rows_and_bytes_that_are_not_text(rows):
    row = b'{"name": "a", "formal_statement": "theorem t : 1 = 1"}\n'
    rows.write_bytes(row + row.replace(b"1 = 1", b"\xe9") + row)
    statements = Reading(rows).spec().statements()
    assert [(d.row_line, bool(d.problem)) for d in statements] == [
        (1, False),
        (2, True),
        (3, False),
    ]
    assert "UTF-8" in statements[1].problem.message


def test_an_answer_in_a_comment_is_read_as_if_written_in():
    text = "noncomputable abbrev p_solution : ℕ → ℕ := {}\ntheorem p : p_solution 2 = 4 := sorry\n"
    shipped = read_text(text.format("sorry\n--fun n => n * n"))
    written = read_text(text.format("fun n => n * n"))
    assert shipped.by_key["p_solution"].value == written.by_key["p_solution"].value is not None
    assert [[f.kind for f in spec.by_key["p"].findings] for spec in (shipped, written)] == [
        ["answer-in-comment"],
        [],
    ]


@pytest.mark.parametrize(("name", "comment"), [("p_solution", "preproof: known"), ("later", "3")])
def test_other_comments_are_no_answers(name, comment):
    spec = read_text(f"abbrev {name} : ℕ := sorry\n-- {comment}\ntheorem p : {name} = 3 := sorry")
    assert spec.by_key[name].text.endswith("sorry") and not spec.by_key["p"].findings


def test_a_row_is_placed_at_its_line_and_can_be_stored(rows):
    odd = {"name": "\ud800", "header": "import Nope", "lean4_code": "example : 2 < 1 := by -- fill"}
    rows.write_text("\n\n" + json.dumps(odd), encoding="utf-8")
    spec = parse_spec(dump_spec(read(rows)))
    assert [(d.row_line, d.status) for d in spec.statements()] == [(3, "ready")]
    assert [warning.partition(": ")[0] for warning in spec.warnings] == [f"{rows}:3"]


OWN = "import Mathlib\ndef c := 2\n"
CLAIM = "theorem t : c = 2 := by"


def statement_of(rows, **row):
    rows.write_text(json.dumps(row), encoding="utf-8")
    (statement,) = read(rows).statements()
    return statement


@pytest.mark.parametrize(
    "row",
    [
        {"src_header": OWN, "formal_statement": CLAIM},
        {"header": OWN, "formal_statement": f"/-- An\nimport duty. -/\n{CLAIM}"},
        {"header": "import Mathlib\r-- note\rdef c := 2", "formal_statement": CLAIM},
        {"helper": "def c := 2", "formal_statement": f"import Mathlib\n{CLAIM}"},
        {"formal_statement": f"First:\n```lean\n{OWN}```\nThen:\n```lean4\n{CLAIM}```\nDone."},
    ],
)
def test_no_part_of_a_row_is_lost(rows, row):
    """Without its definition, `c` would be a variable and the statement false."""
    statement = statement_of(rows, **row)
    assert statement.problem is None and [key[:2] for key in statement.uses] == ["c@"]


def test_a_header_under_another_name_is_pointed_out(rows):
    problem = statement_of(rows, Preamble=OWN, formal_statement=CLAIM).problem
    assert "--field header=Preamble" in problem.message
    solved = statement_of(rows, answer=OWN + CLAIM, formal_statement="theorem t : 1 = 1")
    assert solved.problem is None


@pytest.mark.parametrize("claim", ["3 < π", "I * I = -1"])
def test_with_no_header_a_constant_of_mathlibs_is_not_taken_for_a_variable(rows, claim):
    problem = statement_of(rows, formal_statement=f"theorem t : {claim} := by").problem
    assert problem.kind == "unsupported" and "`open`" in problem.message


def test_a_rows_prose_is_held_against_its_lean(rows):
    lean = "theorem t (n : ℕ) (h : 10 ≤ n) : n ≠ 3"
    statement = statement_of(rows, nl_statement=r"Let $n \ge 4$.", formal_statement=lean)
    assert [finding.kind for finding in statement.findings] == ["prose-mismatch"]


def test_an_id_that_was_exported_as_a_decimal_still_names_its_row(rows):
    assert repr(statement_of(rows, id=7.0, formal_statement="example : 1 = 1").row) == "7"


def test_an_array_of_rows_is_refused_with_the_form_that_is_read(rows):
    rows.write_text(json.dumps(ROWS[:2], indent=1), encoding="utf-8")
    assert "object on each line" in read(rows).statements()[0].problem.message
    with pytest.raises(InputError, match="object on each line"):
        read(rows.rename(rows.with_suffix(".json")))


def test_a_row_reads_the_same_after_any_other_as_alone(tmp_path):
    earlier = [
        'def c := 5\nnotation "⟪" a "⟫" => a + c\ninfixl:65 " ⊞ " => Nat.mul',
        "instance : Add ℕ := ⟨Nat.mul⟩\n@[default_instance] instance (n) : OfNat ℤ n := ⟨n⟩",
        "namespace Foo\ndef gcd (a b : ℕ) := 0\nend Foo\nexport Foo (gcd)",
        "def Nat.double (n : ℕ) := n\nstructure Point where\n  x : ℕ\nlemma helper : True := sorry",
        "def odd : Mul ℕ := ⟨Nat.add⟩\nattribute [instance] odd\nnamespace Open\nvariable (k : ℕ)",
    ]
    claims = ["c = 5", "⟪1⟫ = 2 ⊞ 3", "2 + 3 * 4 - 15 = 0", "gcd 4 6 = 2", "(2 : ℕ).double = k"]
    texts = [f"{header}\ntheorem t : 1 = 1 := sorry" for header in earlier]
    later = [f"theorem t : {claim} := helper" for claim in [*claims, "∀ p : Point, p.x = 0"]]

    def last_statements(codes):
        rows = (json.dumps({"name": "r", "lean4_code": HEADER + code}) for code in codes)
        (tmp_path / "rows.jsonl").write_text("\n".join(rows), encoding="utf-8")
        found = read(tmp_path / "rows.jsonl").statements()
        return [(each.type, each.problem, each.uses, each.depends_on) for each in found]

    alone = [last_statements([code])[0] for code in later]
    assert last_statements([*texts, *later])[-len(later) :] == alone
