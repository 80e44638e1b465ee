"""Layouts that Lake accepts, and what a file can see of its imports."""

import pytest
from preproof.parser import read
from preproof.parser.project.assembly import Project
from preproof.parser.project.sources import read_source

TOML = 'name = "p"\n[[lean_lib]]\nname = "P"\n'
OFF = "#[⟨`autoImplicit, false⟩]"
FREE = "theorem t : n + 0 = (n : Nat) := rfl"

LAYOUTS = {
    "required by path": {
        "lakefile.toml": TOML + '[[require]]\nname = "dep"\npath = "vendor/dep"',
        "vendor/dep/lakefile.toml": 'name = "dep"',
        "vendor/dep/Dep.lean": "import Far\ndef d := far",
        ".lake/packages/far/Far.lean": "def far := 10",
    },
    "required by path, in Lean": {
        "lakefile.lean": 'package p\nrequire dep from "vendor" / "dep"\nlean_lib P',
        "vendor/dep/Dep.lean": "def d := 10",
    },
    "a package's own folder": {
        "lakefile.toml": TOML,
        ".lake/packages/dep/lakefile.toml": 'name = "dep"\nsrcDir = "src"',
        ".lake/packages/dep/src/Dep.lean": "def d := 10",
    },
    "a package in a part of its repository": {
        "lakefile.toml": TOML,
        "lake-manifest.json": '{"packages": [{"name": "dep", "subDir": "lean"}]}',
        ".lake/packages/dep/lean/Dep.lean": "def d := 10",
    },
    "a folder for the package and one for a library": {
        "lakefile.lean": 'package p where\n  srcDir := "a"\nlean_lib Dep where\n  srcDir := "b"',
        "a/b/Dep.lean": "def d := 10",
    },
    "a joined path": {
        "lakefile.lean": 'package «p» { srcDir := "src" / "lean", testDriver := "x" }',
        "src/lean/Dep.lean": "def d := 10",
    },
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_an_import_is_found(layout, files, value):
    root = files(LAYOUTS[layout] | {"P/A.lean": "import Dep\ndef it := d + 1"})
    spec = read(root / "P/A.lean")
    assert (value(spec), spec.warnings) == ("11", [])


def test_a_library_may_have_a_name_from_lean_3(files, value):
    texts = {"logic/basic.lean": "def d := 1", "A.lean": "import logic.basic\ndef it := d"}
    root = files(texts | {"lakefile.toml": TOML, "B.lean": "import data.nat.basic\ndef it := 1"})
    assert value(read(root / "A.lean")) == "1"
    assert "Lean 3" in value(read(root / "B.lean"))


@pytest.mark.parametrize(
    ("name", "text", "allowed"),
    [
        ("toml", 'leanOptions = [{name = "autoImplicit", value = false}]', False),
        (
            "toml",
            '[[lean_lib]]\nname = "Q"\nroots = ["P"]\nleanOptions.autoImplicit = false',
            False,
        ),
        ("toml", '[[lean_lib]]\nname = "P"\nroots = ["Q"]\nleanOptions.autoImplicit = false', True),
        (
            "toml",
            '[[lean_lib]]\nname = "Q"\nglobs = "P.+"\nleanOptions.autoImplicit = false',
            False,
        ),
        ("lean", f"package p\nlean_lib P\nlean_lib Q where\n  leanOptions := {OFF}", True),
        ("lean", f"package p\nlean_lib Q where\n  roots := #[`P]\n  leanOptions := {OFF}", False),
        ("lean", f"def a := {OFF}\nabbrev b := a\nlean_lib «P» where leanOptions := b", False),
        ("lean", 'def a := #["-DautoImplicit=false"]\npackage p where moreLeanArgs := a', False),
    ],
)
def test_options_hold_for_their_library(name, text, allowed, files):
    (statement,) = read(files({f"lakefile.{name}": text, "P/A.lean": FREE})).statements()
    assert (statement.problem is None) == allowed


@pytest.mark.parametrize(
    ("middle", "last", "expected"),
    [
        ("module\nimport P.A", "module\nimport P.B", "1"),
        ("module\npublic import P.A", "module\nimport P.B", "2"),
        ("module\nimport P.A", "module\nimport all P.B", "2"),
        ("module\nimport P.A", "import P.B", "2"),
    ],
)
def test_only_a_public_import_is_passed_on_to_a_module(middle, last, expected, files, value):
    texts = {"P/A.lean": "module\npublic def N.x := 2", "P/B.lean": middle}
    root = files(texts | {"lakefile.toml": TOML, "P/C.lean": f"{last}\ndef x := 1\ndef N.it := x"})
    assert value(read(root / "P/C.lean")) == expected


@pytest.mark.parametrize(
    ("header", "in_project", "answer"),
    [
        ("import Mathlib.Tactic", False, True),
        ("import P.WithIt", True, True),
        ("import P.Missing\nimport Mathlib", True, True),
        ("import P.Plain\nimport Batteries", True, False),
        ("", True, False),
        ("import Std", False, False),
        ("import P.Missing", True, None),
        ("", False, None),
    ],
)
def test_whether_mathlib_is_imported(header, in_project, answer, files):
    texts = {"P/WithIt.lean": "import Mathlib", "P/Plain.lean": "", "A.lean": header}
    root = files(texts | ({"lakefile.toml": TOML} if in_project else {}))
    assert Project([read_source(root / "A.lean")]).inputs[0].mathlib is answer


def test_a_remainder_in_the_rationals_depends_on_mathlib(files, value):
    """Core Lean has none, and casts the whole. In a field, as Mathlib has it, it is 0."""
    it = "\ndef it : Rat := (7 : Nat) % (4 : Nat)"
    root = files({"A.lean": "import Std" + it, "B.lean": "import Mathlib" + it, "C.lean": it})
    first, second, third = (value(read(root / f"{name}.lean")) for name in "ABC")
    assert (first, second) == ("3", "0")
    assert third.startswith("unsupported")
