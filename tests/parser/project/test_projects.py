import os
import unicodedata

import pytest
from preproof.parser import project, read, read_expression, reread
from preproof.parser.elaborator import Elaborator
from preproof.parser.project import building, sources
from preproof.spec.cache import Cache
from preproof.spec.errors import InputError

LAKE = {"lakefile.toml": 'name = "p"\n[[lean_lib]]\nname = "P"\n'}
OFF = "leanOptions = {autoImplicit = false}"
FREE = "theorem t : n + 0 = (n : Nat) := rfl"


def test_imports_are_followed_and_only_what_is_used_is_kept(files, value):
    root = files(
        {
            "lakefile.toml": 'name = "p"\n[[lean_lib]]\nname = "P"\nsrcDir = "src"\n',
            "src/P/A.lean": 'def a := 1\ndef unused := 0\ninfixl:65 " ⊞ " => Nat.add',
            "src/P/B.1.lean": "import P.A\nimport Dep\ndef b := a ⊞ d",
            "src/P/C.lean": "import Mathlib\nimport P.«B.1»\ndef it := a ⊞ b",
            ".lake/packages/dep/Dep.lean": "def d := 10",
        }
    )
    spec = read(root / "src/P/C.lean")
    assert value(spec) == "12"
    assert {d.name: d.origin for d in spec.declarations} == {"it": "input"} | dict.fromkeys(
        "abd", "import"
    )
    assert spec.warnings == []


@pytest.mark.parametrize(
    ("library", "importer", "expected"),
    [
        ("def N.x := 2", "import P.A", "2"),
        ("def N.x := 2", "", "1"),
        ("private def N.x := 2", "import P.A", "1"),
        ("module\ndef N.x := 2", "module\nimport P.A", "1"),
        ("module\ndef N.x := 2", "module\nimport all P.A", "2"),
        ("module\npublic def N.x := 2", "module\npublic import P.A", "2"),
        ("module\n@[expose] public section\ndef N.x := 2", "import P.A", "2"),
    ],
)
def test_what_an_import_shows(library, importer, expected, files, value):
    root = files(LAKE | {"P/A.lean": library, "P/B.lean": f"{importer}\ndef x := 1\ndef N.it := x"})
    assert value(read(root)) == expected


def test_files_that_declare_one_name_keep_their_own(files):
    texts = {f"{name}.lean": f"def a := {name == 'B'}\ntheorem t : a := sorry" for name in "AB"}
    spec = read(files(texts))
    assert len(spec.by_key) == len(spec.declarations) == 4
    assert [spec.by_key[t.uses[0]].file for t in spec.statements()] == [
        t.file for t in spec.statements()
    ]


@pytest.mark.parametrize(
    ("others", "header", "allowed"),
    [
        (LAKE, "", True),
        (LAKE, "set_option autoImplicit false\n", False),
        (LAKE, "import P.Missing\n", False),
        (LAKE, "alias n := Nat.zero\n", False),
        (LAKE, "alias long := n\n", True),
        (LAKE | {"P/B.lean": "@[to_additive n] def one := 1"}, "import P.B\n", False),
        ({"lakefile.toml": "[leanOptions]\nautoImplicit = false"}, "", False),
        (
            {"lakefile.toml": OFF},
            "set_option autoImplicit true in\n",
            True,
        ),
        (
            {"lakefile.toml": '[[lean_lib]]\nname = "P"\n' + OFF},
            "",
            False,
        ),
        (
            {"lakefile.toml": '[[lean_lib]]\nname = "Q"\n' + OFF},
            "",
            True,
        ),
        ({"lakefile.toml": "not toml ["}, "", False),
        ({"lakefile.lean": "package p where leanOptions := #[⟨`autoImplicit, false⟩]"}, "", False),
        ({"lakefile.lean": "package p -- ⟨`autoImplicit, false⟩"}, "", True),
    ],
)
def test_auto_implicit(others, header, allowed, files):
    (statement,) = read(files(others | {"P/A.lean": header + FREE})).statements()
    is_bound = any(finding.kind == "auto-bound" for finding in statement.findings)
    assert (statement.problem is None and is_bound) == allowed


def test_leans_own_sources_are_read_against_the_library(files):
    root = files(
        {
            "Init.lean": "prelude\nimport Init.A",
            "Init/A.lean": "prelude\ndef Nat.gcd (a b : Nat) := 0\ndef Nat.two (a : Nat) := a + a",
            "Init/D/B.lean": "prelude\nimport Init.A\ntheorem t : Nat.gcd (Nat.two 2) 6 = 2 := rfl",
        }
    )
    (statement,) = read(root / "Init/D").statements()
    assert statement.uses == ("Nat.two",)


def test_one_input_may_define_what_another_leaves_to_an_engine(files, value):
    assuming = "theorem t : lucasNumber 0 = 2 := sorry"
    defining = "def lucasNumber (n : Nat) := 9\ndef it := lucasNumber 0"
    spec = read(files({"A.lean": assuming, "B.lean": defining}))
    assert value(spec) == "9"
    assert spec.by_key[spec.statements()[0].uses[0]].origin == "assumed"


def test_an_import_cycle_is_reported(files, value):
    root = files(
        LAKE | {"P/A.lean": "import P.B\ndef it := b", "P/B.lean": "import P.A\ndef b := 2"}
    )
    spec = read(root / "P/A.lean")
    assert value(spec) == "2"
    assert "B.lean:1: this import closes a cycle" in spec.warnings[0]


def test_a_long_chain_of_imports(files, value):
    texts = {f"P/M{i + 1}.lean": f"import P.M{i}" for i in range(1500)}
    root = files(
        LAKE | texts | {"P/M0.lean": "def a := 7", "P/Z.lean": "import P.M1500\ndef it := a"}
    )
    assert value(read(root / "P/Z.lean")) == "7"


@pytest.mark.parametrize(
    "name", ["«..».Secret", "«{outside}/Secret»", "Link", "Folder.Secret", "Secret"]
)
def test_nothing_is_read_outside_the_project(name, files, value):
    outside = files({"Secret.lean": "def secret := 42", "p/lakefile.toml": 'srcDir = ".."'})
    (outside / "p/Link.lean").symlink_to(outside / "Secret.lean")
    (outside / "p/Folder").symlink_to(outside)
    files({"p/A.lean": f"import {name.format(outside=outside)}\ndef it := secret"})
    spec = read(outside / "p")
    assert value(spec) == "unsupported: unknown constant `secret`"
    assert [d.name for d in spec.declarations] == ["it"]


def test_a_bad_file_in_a_folder_costs_only_itself(files, monkeypatch):
    monkeypatch.setattr(sources, "MAX_FILE_BYTES", 100)
    root = files(
        {"A.lean": b"\xff\xfd\xfc", "B.lean": " " * 101, "C.lean": FREE, ".hidden/D.lean": FREE}
    )
    os.mkfifo(root / "Pipe.lean")
    warnings = []
    found = project.lean_sources(root, warnings)
    assert [source.file.name for source in found if not source.fault] == ["C.lean"]
    assert (len(found), len(warnings)) == (3, 1)
    with pytest.raises(InputError, match="larger than the limit"):
        read(root / "B.lean")


def test_a_comment_that_never_closes_is_reported(files):
    spec = read(files({"A.lean": f"{FREE}\n/- oops\ntheorem u : 1 = 2 := rfl"}))
    assert "A.lean:2: a comment is never closed" in spec.warnings[0]


CLEAN = """def é (n : ℕ) : ℕ :=
    let m := Nat.succ
        n
    m
theorem t : é 1 ≠ 3 ∧ 1 ∉ [2] := sorry
"""


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", " \r\n").encode(),
        CLEAN.replace("    ", "\t").encode(),
        CLEAN.replace(" ", "\u00a0").encode(),
        unicodedata.normalize("NFD", CLEAN).encode(),
    ],
)
def test_files_as_they_are_really_saved(saved, files):
    root = files({"clean.lean": CLEAN, "a folder/saved.lean": saved})
    clean, other = (
        [(d.name, d.line, d.type, d.value, d.problem) for d in read(root / name).declarations]
        for name in ("clean.lean", "a folder/saved.lean")
    )
    assert other == clean
    assert [problem for *_, problem in clean] == [None, None]


def test_a_decomposed_string_keeps_its_length(value):
    assert value('def it := "e\u0301".length') == "2"


def test_extra_files_lend_definitions_but_get_no_results(files, value):
    root = files({"A.lean": "def it := b + 1", "B.lean": f"def b := 2\n{FREE}"})
    spec = read(root / "A.lean", extra=[root / "B.lean"])
    assert (value(spec), spec.statements()) == ("3", [])


def test_an_expression_can_use_every_namespace(files):
    root = files({"A.lean": "namespace N\nprivate def a := 2\nend N"})
    for text in ("a + 1", "N.a + 1"):
        assert read_expression(text, root)[1].uses == ("N.a",)


def test_a_declaration_is_read_again_with_new_text(files):
    text = "namespace N\ndef a := 2\nvariable (n : Nat)\ntheorem t : {} := sorry\nend N"
    root = files({"A.lean": text.format("n = 1"), "B.lean": text.format("a ≤\n  n")})
    (old,), (expected,) = (read(root / name).statements() for name in ("A.lean", "B.lean"))
    spec, new = reread(old, expected.text, root / "A.lean")
    assert (new.type, new.name, set(spec.by_key)) == (expected.type, "N.t", {"N.t", "N.a"})


def test_the_cache_repeats_a_read_until_an_import_changes(
    files, tmp_path_factory, monkeypatch, value
):
    cache = Cache(tmp_path_factory.mktemp("cache"))
    root = files(LAKE | {"P/A.lean": "def a := 1", "P/B.lean": f"import P.A\ndef it := a\n{FREE}"})
    first = read(root / "P/B.lean", cache=cache)
    with monkeypatch.context() as patch:
        patch.delattr(Elaborator, "declare")
        assert read(root / "P/B.lean", cache=cache) == first
    files({"P/A.lean": "def a := 2"})
    assert value(read(root / "P/B.lean", cache=cache)) == "2"
    files({"lakefile.toml": OFF})
    assert read(root / "P/B.lean", cache=cache).statements()[0].problem is not None


def test_workers_give_the_same_spec(files, monkeypatch):
    texts = {f"P/M{i}.lean": f"import P.A\ntheorem t : a + {i} = 1 := u" for i in range(6)}
    texts |= {"P/Z.lean": "def a := 2\ntheorem z : a = 2 := rfl"}
    root = files(LAKE | texts | {"P/A.lean": "def a := 1\ntheorem u : a = 1 := rfl"})
    alone = read(root)
    monkeypatch.setattr(building, "MIN_DECLARATIONS_PER_WORKER", 1)
    monkeypatch.delattr(Elaborator, "declare")  # so that only a worker can do the work
    assert read(root, jobs=2) == alone
