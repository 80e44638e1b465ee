"""No statement is lost, and what is not known is not skipped."""

import pytest
from preproof.parser import read, read_text

BAD = "theorem bad (n : Nat) : n - 1 + 1 = n := by sorry"
OK = "theorem ok : 1 = 1 := by\n  rfl"


def outcomes(spec):
    return [(d.line, d.problem and d.problem.kind) for d in spec.statements()]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"{OK}\n/-- Never closed.\n{BAD}", [(1, None), (3, "error")]),
        (f'{OK}\ndef s := "open\n{BAD}', [(1, None), (3, "error")]),
        (
            f"{OK}\ntheorm a : 1 = 2 := sorry\nLemma b : 1 = 2",
            [(1, None), (3, "error"), (4, "error")],
        ),
        (f"@[simp] private theorm a : 1 = 2 := sorry\n{OK}", [(1, "error"), (2, None)]),
        ("theorem a : True := by\nskip\nsimp\ntheorm b (n) : q", [(1, None), (4, "error")]),
        (f"{OK}\n\nSome prose\nthat goes on.\n{BAD}", [(1, None), (4, "error"), (6, None)]),
        (f'def s := s!"{{f "\\"" \'}}\'}}"\n{BAD}\ndef t := s!"{{g "\\""}}"', [(2, None)]),
        (f"import Mathlib\nassert_not_exists Foo\n#whatever 1\n{BAD}", [(4, None)]),
        (f"open Nat in\n@[category research open] {BAD}", [(2, None)]),
        (
            'macro "claim " t:term : command => `(example : $t := sorry)\nclaim 1 = 2',
            [(2, "unsupported")],
        ),
    ],
)
def test_text_that_may_hold_a_statement_gets_a_result(text, expected):
    assert outcomes(read_text(text)) == expected


def test_a_file_that_cannot_be_decoded_gets_a_result(files):
    root = files({"A.lean": "import L\ntheorem t : a = 1 := rfl", "L.lean": b"\n-- caf\xe9\n"})
    spec = read(root)
    assert outcomes(spec) == [(2, "unsupported"), (2, "error")]
    assert spec.statements()[1].file.endswith("L.lean")


@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("theorem t : 1 = 1 := by plausible", "ready"),
        ("theorem t : 1 = 1 := by\n  slim_check (config := {})", "ready"),
        ("theorem t : 1 = 1 :=", "ready"),
        ("theorem t : 1 = 1 := by\n  -- later", "ready"),
        ("theorem t : 1 = 1 := by exact plausible_lemma", "proved"),
        ("def t (n : Nat) : n ≤ n := sorry", "ready"),
        ("def t : Fin 2 ≃ Bool := by sorry", "ready"),
        ("def t : Unknown ≃ Bool := sorry", "ready"),
        ("def t : Nat := sorry", None),
        ("def t : Prop := sorry", None),
    ],
)
def test_status(text, status):
    assert [each.status for each in read_text(text).statements()] == [status] * bool(status)


@pytest.mark.parametrize(
    ("text", "known"),
    [
        (f"-- preproof: known\n-- See the paper.\n/-- A\n\nB -/\n{BAD}", [True]),
        (f"-- preproof: known\nopen Nat in\n{BAD}", [True]),
        (f"{BAD} -- preproof: known\n{BAD}", [True, False]),
        (f"theorem a : 1 = 1 := by\n  -- preproof: known\n  sorry\n{BAD}", [True, False]),
        (f"{OK}\n-- preproof: known\n{BAD}", [False, True]),
        (f"-- preproof: known\n\n{BAD}", [False]),
        (f"-- preproof: known\n-- theorem old : 1 = 2 := sorry\n{BAD}", [False]),
        (f"-- preproof: known\nnamespace A\n{BAD}", [False]),
    ],
)
def test_a_comment_binds_only_to_its_own_statement(text, known):
    spec = read_text(text)
    assert [each.known for each in spec.statements()] == known
    assert bool(spec.warnings) == (not any(known))


@pytest.mark.parametrize(
    ("before", "expected"),
    [
        ("@[simp, inline] def one := 1", "2"),
        ("@[mystery] def one := 1", "the attribute `mystery`"),
        ("def one := 1\nattribute [mystery] one", "the attribute `mystery`"),
        ("def one := 1\n@[mystery] def other := 2\n@[mystery] theorem t : True := trivial", "2"),
        ("register_simp_attr mine\n@[mine] def one := 1", "2"),
        ("def one := 1\nattribute [mystery] Nat.succ", "the attribute `mystery`"),
        ("def one := 1\ninstance : Mystery Nat := sorry", "the `Mystery` instance"),
        ("def one := 1\ninstance : Mystery Int := sorry\ninstance : Repr Nat := sorry", "2"),
        ("def one := 1\nabbrev Plus := Add Nat\ninstance : Plus := ⟨Nat.mul⟩", "`Plus` instance"),
        ("import Mathlib\ndef one := 1\nsome_new_command", "the command `some_new_command`"),
        ("def one := 1\nrun_cmd Lean.Elab.Command.elabCommand (← `(open Foo))", "`run_cmd`"),
        ("def one := 1\nrun_cmd Lean.Elab.Command.elabCommand (← `(def $(mkIdent `x) := 1))", "2"),
        ("def one := 1\nsection\nname_poly_vars X over Int\nend", "2"),
        (
            'def one := 1\nelab "#add" : command => liftCoreM (addDecl d)\n#add',
            "the command `#add`",
        ),
        (
            'syntax "tag" : attr\ninitialize register fun | `(attr| tag open) => pure ()\n'
            "@[tag] def one := 1",
            "2",
        ),
        ("def uno := 1\nalias one := uno", "2"),
        ("alias one := Nat.mystery", "unknown constant `Nat.mystery`"),
    ],
)
def test_what_is_not_known_costs_what_it_could_reach(before, expected, value):
    found = value(f"{before}\ndef it := one + 1")
    assert (
        found == "2" if expected == "2" else found.startswith("unsupported") and expected in found
    )


def test_a_hazard_reaches_those_who_import_it(files, value):
    hazard = 'macro "flip" : command => `(instance : Add Nat := ⟨Nat.mul⟩)\nflip'
    root = files({"A.lean": hazard, "B.lean": "import A\ndef it := 1 + 1"})
    assert "the command `flip` at A.lean:2" in value(read(root / "B.lean"))


def test_a_reason_names_the_line_at_fault_in_an_import(files, value):
    root = files(
        {"A.lean": "def a :=\n  1 +\n  mystery", "B.lean": "import A\ndef b := a\ndef it := b"}
    )
    assert "in `a` (A.lean:3): unknown constant" in value(read(root / "B.lean"))


@pytest.mark.parametrize(
    "text",
    [
        "theorem t (x0 : Nat) : "
        + "".join(f"let x{n + 1} := (x{n}, x{n}); " for n in range(30))
        + "x30 = x30 := rfl",
        "abbrev T0 := Nat\n"
        + "".join(f"abbrev T{n + 1} := T{n} × T{n}\n" for n in range(40))
        + "theorem t (x : T40) : x = x := rfl",
    ],
    ids=["let", "abbrev"],
)
def test_a_declaration_that_explodes_costs_only_itself(text):
    first, second = read_text(f"{text}\n{BAD}").statements()
    assert "too many steps" in first.problem.message
    assert second.problem is None


@pytest.mark.parametrize("term", ["sameType ℕ ℕ", "Rat.mk 1 2", "[1].getElem? 0"])
def test_internal_names_cannot_be_called(term, value):
    assert "unknown constant" in value(f"def it := {term}")


def test_a_text_with_no_command_has_no_statement():
    spec = read_text("Dear reader\nthis is prose")
    assert (spec.statements(), len(spec.warnings)) == ([], 1)
