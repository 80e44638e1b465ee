"""Definitions read on demand from a small tree shaped like Mathlib. Values are worked out."""

import json
import os

import pytest
from preproof import parser
from preproof.checks.predicates import evaluate
from preproof.parser.index import Checkout, Index
from preproof.parser.index.twins import twin_name
from preproof.parser.workspace import Workspace
from preproof.spec.cache import Cache
from preproof.spec.errors import InputError
from preproof.spec.storage import dump_spec, parse_spec

HEAD = "module\n{}\n@[expose] public section\n"
TREE = {
    "Mathlib.lean": "module\n"
    + "".join(f"public import Mathlib.{n}\n" for n in ["Steps", "Other", "Twins", "Gauge"]),
    "Mathlib/Base.lean": HEAD.format("")
    + """
/-- A comment that holds
def decoy := 0 -/
def Nat.factorial (n : ℕ) : ℕ := 0
namespace Ladder
variable (k : ℕ)
private def rung := 3
def climb : ℕ → ℕ
  | 0 => k
  | n + 1 => climb n + rung
@[inherit_doc] scoped notation:max "⇈" n:max => climb 0 n
protected def top := 9
@[simps] def pair : ℕ × ℕ := (1, 2)
irreducible_def sealed (n : ℕ) : ℕ := n + 4
end Ladder
export Ladder (sealed)
""",
    "Mathlib/Steps.lean": HEAD.format("public import Mathlib.Base")
    + """
open scoped Ladder
def Up.step (n : ℕ) : ℕ := ⇈n + n.factorial
def gcd₃ (a : ℕ) : ℕ := a
namespace Up
def before := gcd₃ 5
def gcd₃ (a : ℕ) : ℕ := 2 * a
def after := gcd₃ 5
end Up
def pick : ℕ := Quot.out (Quot.mk (fun _ _ => True) 0)
def backwards : Add ℕ := ⟨fun a b => a * b⟩
attribute [local instance] backwards in
def twisted (n : ℕ) : ℕ := n + n
namespace Odd
scoped instance : Mul ℤ := ⟨fun a _ => a⟩
end Odd
""",
    "Mathlib/Other.lean": HEAD.format("public import Mathlib.Base")
    + """
def Down.step (n : ℕ) : ℕ := n - 1
variable {M : Type*} [Monoid M] [Unheard M]
def thrice (a : M) : M := a * a * a
def unheardOf (a : M) : M := -a
""",
    "Mathlib/Twins.lean": HEAD.format("")
    + """
variable {M : Type*} [CommMonoid M]
@[to_additive /-- Twice the sum. -/]
def List.prodTwice (l : List M) : M := if l.length * 2 = 0 then 1 else (l.prod) ^ 2
@[to_additive (attr := simp) List.fourfold]
def List.fourth (l : List M) : M := l.prodTwice * l.prodTwice
@[to_dual] def aboveAll {α : Type*} [Preorder α] (l : List α) (a : α) : Prop :=
  ∀ b ∈ l, b ≤ a ∧ 0 < l.length
@[to_dual] def supAboveAll {α : Type*} [Lattice α] (l : List α) (a b : α) := aboveAll l (a ⊔ b)
alias oldTwice := List.prodTwice
@[to_additive (dont_translate := M)] def mulKept (a : M) : M := a * a
@[to_additive] theorem List.prodTwice_mul_one (l : List M) : l.prodTwice * 1 = l.prodTwice := sorry
""",
    "Mathlib/Gauge.lean": HEAD.format("public import Mathlib.Steps")
    + """
structure Gauge where
  toFun : ℕ → ℕ
  zero : toFun 0 = 0
scoped[Gauge] notation "𝔾" => Gauge
open Gauge
instance : CoeFun 𝔾 (fun _ => ℕ → ℕ) := ⟨Gauge.toFun⟩
instance : Add 𝔾 := ⟨fun f g => ⟨fun n => f n + g n, by simp⟩⟩
instance : Inhabited 𝔾 := inferInstance
@[simps] def Gauge.square : 𝔾 where
  toFun n := n * n
  zero := rfl
structure Shift (α : Type u) (β : outParam (Type v)) : Type max u v extends α ↪ β where
  moves : toFun = toFun
instance {α β} : FunLike (Shift α β) α β where
  coe f := f.toFun
def Shift.one : Shift ℕ ℕ where
  __ := (⟨Nat.succ, sorry⟩ : ℕ ↪ ℕ)
  moves := rfl
notation "∂" a "/∂" b:100 => a + b
def area : ℝ := ∫ x, x ∂MeasureTheory.Measure.dirac (2 : ℝ)
structure Patch where
  protected carrier : Set ℕ
instance : SetLike Patch ℕ where
  coe := Patch.carrier
irreducible_def Patch.small (lemma := small_eq) : Patch := ⟨{1, 2}⟩
open scoped Odd in
def oddSquare (a : ℤ) : ℤ := a * a
def Leftmost := ZMod 3
instance : Add Leftmost := ⟨fun a _ => a⟩
structure Boxed (α : Type) where
  item : α
instance {α : Type} [Add α] : Add (Boxed α) := ⟨fun a b => ⟨a.item + b.item⟩⟩
""",
}

VALUES = {
    "Ladder.climb 1 2": "7",
    "Nat.factorial 3 + Up.step 3": "21",  # the library's factorial wins, in the source too
    "(Up.before, Up.after)": "(5, 10)",
    "open scoped Ladder in ⇈4": "12",
    "sealed 1 + Ladder.pair.2": "7",
    "([1, 2] : List ℤ).sumTwice": "6",
    "([] : List ℤ).sumTwice": "0",
    "([1, 2] : List ℤ).fourfold": "12",
    "([1, 2] : List ℤ).fourth": "16",
    "oldTwice [2, 3]": "36",
    "(decide (infBelowAll [2, 3] 5 2), decide (infBelowAll [2, 3] 5 3))": "(true, false)",
    "area": "2",
    "((⟨2⟩ : Boxed ℕ) + ⟨3⟩).item": "5",
    "thrice 2": "8",  # beside an instance that cannot be read, and that it does not use
    "Shift.one 4": "5",
    "(decide (2 ∈ Patch.small), (Patch.small : Set ℕ).ncard, Nat.card Patch.small)": "(true, 2, 2)",
    "(Gauge.square + Gauge.square) 3": "18",
}
DECLINED = {
    "decoy": "unknown constant `decoy`",
    "Ladder.rung": "unknown constant `Ladder.rung`",
    "open Ladder in top": "unknown constant `top`",
    "open Patch in carrier": "unknown constant `carrier`",
    "⇈4": "⇈",
    "pick": "in `pick`",
    "twisted 3": "in `twisted`",
    "unheardOf (2 : ℤ)": "in `unheardOf`",
    "oddSquare 3": "in `oddSquare`",
    "addKept (3 : ℤ)": "has options",
    "(default : Gauge) 1": "Inhabited",
    "Nat.card (AddHom Leftmost Leftmost)": "the operations that Mathlib gives `Leftmost`",
    "IsRightCancelMul (Multiplicative Leftmost)": "the operations that Mathlib gives `Leftmost`",
    "fun a : Boxed Leftmost => a + a": "the operations that Mathlib gives `Leftmost`",
    "open Up Down in step 3": "more than one reading",
}


def write(folder, texts):
    for name, text in texts.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    return folder


@pytest.fixture(scope="module")
def mathlib(tmp_path_factory):
    return write(tmp_path_factory.mktemp("source") / "mathlib", TREE)


@pytest.fixture(scope="module")
def outcomes(mathlib):
    terms = [*VALUES, *DECLINED]
    text = "".join(f"def it{n} := {term}\n" for n, term in enumerate(terms))
    spec = parser.read_text(f"import Mathlib\n{text}", mathlib=mathlib)
    return {
        term: found.problem or evaluate(spec, found, "python", None)
        for term, found in zip(terms, spec.declarations, strict=False)
    }


@pytest.mark.parametrize("term", VALUES)
def test_a_definition_is_read_as_its_file_means_it(term, outcomes):
    assert outcomes[term] == VALUES[term]


@pytest.mark.parametrize("term", DECLINED)
def test_what_is_hidden_or_rests_on_a_choice_is_declined(term, outcomes):
    assert outcomes[term].kind == "unsupported"
    assert DECLINED[term] in outcomes[term].message


def test_imports_decide_what_a_name_means(mathlib, value):
    text = "import Mathlib.Other\nopen Up Down\ndef it := step 3"
    assert value(parser.read_text(text, mathlib=mathlib)) == "2"
    unseen = parser.read_text("import Mathlib.Other\ndef it := Up.step 3", mathlib=mathlib)
    assert value(unseen) == "unsupported: unknown constant `Up.step`"


def test_the_spec_lists_and_holds_what_it_took(mathlib, value):
    spec = parser.read_text("import Mathlib\ndef it := Up.step 2", mathlib=mathlib)
    (finding,) = spec.declarations[0].findings
    assert finding.kind == "from-source"
    assert "`Up.step` (Mathlib/Steps.lean:6), `Ladder.climb` (Mathlib/Base.lean:" in finding.message
    assert value(parse_spec(dump_spec(spec))) == "8"


def test_without_the_source_the_reason_says_how_to_supply_it(value):
    assert "--mathlib" in value("import Mathlib\ndef it := Up.step 2")


def test_a_folder_that_is_no_checkout_is_refused(tmp_path):
    with pytest.raises(InputError, match="not a checkout of Mathlib"):
        parser.read_text("def it := 1", mathlib=tmp_path)


def test_the_projects_own_packages_are_found_and_indexed_only_on_need(tmp_path, monkeypatch, value):
    monkeypatch.setenv("PREPROOF_CACHE", str(tmp_path / "cache"))
    source = write(tmp_path / "p/.lake/packages/mathlib", TREE)
    batteries = {"Batteries/Cell.lean": "def volts := 12"}
    write(tmp_path / "p/.lake/packages/batteries", batteries)
    project = write(
        tmp_path / "p",
        {
            "lakefile.toml": 'name = "p"',
            "A.lean": "import Mathlib\ndef it := Nat.factorial 3",
            "B.lean": "import Mathlib\nimport Batteries.Cell\ndef it := Down.step volts",
        },
    )
    cache = Cache(tmp_path / "specs")
    assert value(parser.read(project / "A.lean", cache=cache)) == "6"
    assert not (tmp_path / "cache").exists()
    assert value(parser.read(project / "B.lean", cache=cache)) == "11"
    for part in (tmp_path / "cache").rglob("*"):
        if part.is_file():
            part.write_text("damaged")
    assert value(parser.read(project / "B.lean")) == "11"
    write(source, {"Mathlib/Other.lean": HEAD.format("") + "def Down.step (n : ℕ) := n - 10"})
    assert value(parser.read(project / "B.lean", cache=cache)) == "2"


def test_a_file_of_mathlib_itself_is_read_through_the_index(mathlib):
    write(mathlib, {"lakefile.lean": ""})
    spec = parser.read(mathlib / "Mathlib/Steps.lean", mathlib=mathlib)
    assert evaluate(spec, spec.by_key["Up.after"], "python", None) == "10"
    assert "Ladder.climb" in spec.by_key["Up.step"].uses


def test_a_blueprint_may_name_mathlibs_declarations_and_additive_twins(mathlib, tmp_path):
    names = ["Up.step", "List.sumTwice_add_zero", "Gauge.square_toFun", "own_add", "Up.stpe"]
    entries = "".join(
        f"\\begin{{lemma}}\\label{{l{n}}}\\lean{{{name}}}\\leanok x\\end{{lemma}}\n"
        for n, name in enumerate(names)
    )
    files = {
        "lakefile.toml": 'name = "p"',
        "P.lean": "import Mathlib\n@[to_additive] theorem own_mul (a : ℕ) : a = a := rfl",
        "blueprint/src/content.tex": entries,
    }
    spec = parser.read(write(tmp_path, files) / "blueprint", mathlib=mathlib)
    assert [name for node in spec.nodes for name in node.missing] == ["Up.stpe"]
    assert spec.nodes[3].declarations == ("own_mul",)


def test_the_users_own_twin_can_be_used(value):
    source = "@[to_additive] def mulCube {M : Type} [Monoid M] (a : M) : M := a ^ 3 * 1"
    assert value(f"import Mathlib\n{source}\ndef it := (mulCube 2, addCube 2)") == "(8, 6)"


@pytest.mark.parametrize(
    ("source", "twin"),
    [
        ("Finset.prod_mul_distrib", "Finset.sum_add_distrib"),
        ("one_le_mul", "nonneg_add"),
        ("inv_lt_one'", "neg_neg'"),
        ("IsLeftCancelMul", "IsLeftCancelAdd"),
        ("CancelCommMonoid", "AddCancelCommMonoid"),
        ("Function.mulSupport", "Function.support"),
        ("zpow_natCast", "zsmul_natCast"),
        ("Subgroup.orderOf_dvd", "AddSubgroup.addOrderOf_dvd"),
    ],
)
def test_additive_names_are_made_as_mathlib_makes_them(source, twin):
    assert twin_name("to_additive", source, "", {"Subgroup": "AddSubgroup"}) == twin


def test_the_index_follows_no_link(tmp_path):
    root = write(tmp_path / "m", {"Mathlib/A.lean": "def a := 1"})
    write(tmp_path, {"outside/B.lean": "def b := 1"})
    os.symlink(tmp_path / "outside", root / "Mathlib/Linked")
    assert Index(Checkout.at(root)).modules == ["Mathlib/A"]


def test_the_flag_and_the_configuration(preproof, tmp_path):
    write(tmp_path / "vendor", TREE)
    statement = "import Mathlib\ntheorem t (n : ℕ) : Down.step n < n := sorry"
    write(tmp_path, {"A.lean": statement, "preproof.toml": 'mathlib = "vendor"'})
    done = preproof("check", "A.lean", "-j1", "--diagnose=none", "--format=json", cwd=tmp_path)
    assert json.loads(done.stdout)["results"][0]["counterexample"] == {"n": "0"}
    assert preproof("eval", "Up.step 1", "--mathlib", tmp_path / "vendor").stdout == "4\n"


def test_an_edit_never_takes_another_files_definition_for_mathlibs(mathlib, tmp_path):
    own = "def Up.step (n : Nat) := 99\ntheorem own : Up.step 1 = 99 := rfl\n"
    write(tmp_path, {"Own.lean": own, "Uses.lean": "import Mathlib\n"})
    workspace = Workspace(tmp_path, mathlib=mathlib)
    workspace.open({})
    workspace.load()
    workspace.edit(tmp_path / "Uses.lean", "import Mathlib\ntheorem t : Up.step 1 = 99 := sorry\n")
    spec = workspace.current
    assert [spec.by_key[key].package for key in spec.by_key["t"].uses] == ["Mathlib"]
