"""What must be declined rather than guessed, and where the problem is placed."""

import pytest
from preproof.parser import read_text
from preproof.parser.elaborator import declarations

CLAIM = "theorem t (n : ℕ) : n + n = 2 * n := sorry"

UNSUPPORTED = [
    ("theorem t (n : ℕ) : widget n = n := sorry", "unknown constant `widget`"),
    (
        "theorem t {s : Setoid ℕ} (f : ℕ → ℕ) (h) (x) : Quotient.lift f h (Quotient.mk s x) = f x"
        " := sorry",
        "no type of its own",
    ),
    ("theorem t (n : ℕ) : n.widget = n := sorry", "unknown constant `Nat.widget`"),
    ("theorem t (n : ℕ) : Nat.widget n = n := sorry", "unknown constant `Nat.widget`"),
    ("theorem t (n : ℕ) : Nat.gcd.widget n = n := sorry", "unknown constant `Nat.gcd.widget`"),
    ("theorem t : count + 0 = count := sorry", "unknown constant `count`"),
    ("set_option autoImplicit false\ntheorem t : k + 0 = k := sorry", "unknown constant `k`"),
    ("theorem t (i : Fin 3) (h : i = ⟨k, p⟩) : k < 3 := sorry", "`p` is an undeclared proof"),
    ("theorem t (l : List ℕ) : l.head hl = 0 → l ≠ [] := sorry", "`hl` is an undeclared proof"),
    ("open Ordinal\ntheorem t : ω + 1 = 1 + ω := sorry", "unknown constant `ω`"),
    ("theorem t (α : Type) [Widget α] (a : α) : a = a := sorry", "unknown constant `Widget`"),
    ("theorem t (α : Type) (a : α) : a * a = a := sorry", "no instance of `Mul α`"),
    ("theorem t (α : Type) : ∃ _ : Group α, True := sorry", "instances of `Group α`"),
    ("theorem t (i j : Add α) (a : α) : @Add.add α i a a = a := sorry", "passed explicitly"),
    ("theorem t : letI : Add ℕ := ⟨Nat.mul⟩; 1 + 1 = 2 := sorry", "a local instance"),
    ("theorem t [Inhabited ℕ] : (default : ℕ) = 0 := sorry", "instances of `Inhabited ℕ`"),
    ("theorem t [Add (Fin 2)] : (1 : Fin 2) + 1 = 0 := sorry", "instances of `Add (Fin 2)`"),
    (
        "@[default_instance 10000] instance (n : ℕ) : OfNat ℤ n := ⟨Int.ofNat n⟩\n"
        "theorem t : 2 - 3 < 0 := sorry",
        "default instance",
    ),
    ("open ContDiff in\ntheorem t : ω ≠ 0 := sorry", "may be the notation"),
    (
        "structure U where\n  carrier : Set ℕ\ninstance : Coe U (Set ℕ) := ⟨U.carrier⟩\n"
        "theorem t (a b : U) : a ×ˢ b = b ×ˢ a := sorry",
        "`×ˢ` on `U`",
    ),
    (
        "structure U where\n  n : ℕ\n  same : ∀ x : ℕ, x = x\nvariable {x : ℕ}\n"
        "instance : Add U := ⟨fun a b => ⟨a.n + b.n, fun x => Eq.refl x⟩⟩\n"
        "theorem t (a b : U) : (a + b).n = a.n + b.n := sorry",
        "the `Add` instance",
    ),
    ("theorem t (s t : Set ℕ) : (s <|> t) = s ∪ t := sorry", "`<|>` on `Set ℕ`"),
    (
        "theorem same {r : Type → Type → Prop} (a : Type) : r a a := sorry\n"
        "theorem t (e : Equiv Bool Bool) : e = same Bool := sorry",
        "the theorem `same` stands where a value must",
    ),
    ("theorem t : 0.1 + 0.2 = 0.3 := sorry", "`Float`"),
    ("theorem t : ∀ x, x = x := sorry", "could not be inferred"),
    ("def f : ℕ := sorry\ntheorem t : f = 0 := sorry", "in `f` (<text>:2): a value is `sorry`"),
    ("def f : ℕ := by constructor\ntheorem t : f = 0 := sorry", "built by tactics"),
    ("opaque f : ℕ := 0\ntheorem t : f = 0 := sorry", "`f` is opaque"),
    (f"instance : Add ℕ := ⟨Nat.mul⟩\n{CLAIM}", "`Add` instance"),
    (f"local instance : HMul ℕ ℕ ℕ := ⟨Nat.add⟩\n{CLAIM}", "`HMul` instance"),
    (f"instance : OfNat ℕ 2 := ⟨3⟩\n{CLAIM}", "`OfNat` instance"),
    (f"instance : Monoid ℕ := sorry\n{CLAIM}", "`Monoid` instance"),
    (f"abbrev N := ℕ\ninstance : Add N := ⟨Nat.mul⟩\n{CLAIM}", "`Add` instance"),
    (f"instance {{α}} [Widget α] : Add α := sorry\n{CLAIM}", "`Add` instance"),
    ("instance : Inhabited ℕ := ⟨7⟩\ntheorem t : ([] : List ℕ)[0]! = 0 := sorry", "`Inhabited`"),
    ("instance : BEq ℕ := ⟨fun _ _ => true⟩\ntheorem t : ([1] == [2]) = false := sorry", "`BEq`"),
    ("instance : Coe ℕ ℤ := ⟨fun _ => 0⟩\ntheorem t (n : ℕ) : (n : ℤ) = 0 := sorry", "coercion"),
    (
        "structure V where\n  x : ℕ\ninstance : Add V := ⟨fun a _ => a⟩\n"
        "def twice {α} [Add α] (a : α) := a + a\ntheorem t (v : V) : twice v = v := sorry",
        "`Add` instance",
    ),
    (
        "def A.f (n : ℕ) := n\ndef B.f (n : ℕ) := 0\nopen A B\ntheorem t : f 1 = 1 := sorry",
        "more than one reading",
    ),
]

ERRORS = [
    ("theorem t (n : ℕ) (z : ℤ) : n ∣ z := sorry", "type `ℤ`, where `ℕ` is expected"),
    ("theorem t (n : ℕ) : -n = n := sorry", "cannot be negated"),
    ("theorem t (n : ℕ) : n n = n := sorry", "applied as a function"),
    ("theorem t (n : ℕ) : n + 1 := sorry", "where `Prop` is expected"),
    ("theorem t (n : ℕ) : (match n, n with | 0 => 1) = 1 := sorry", "2 patterns"),
]


def problem(text):
    return read_text(f"import Mathlib\n{text}").statements()[-1].problem


@pytest.mark.parametrize(("text", "reason"), UNSUPPORTED)
def test_what_is_unknown_is_named(text, reason):
    found = problem(text)
    assert (found.kind, found.internal) == ("unsupported", False)
    assert reason in found.message


@pytest.mark.parametrize(("text", "reason"), ERRORS)
def test_what_lean_rejects_is_an_error(text, reason):
    found = problem(text)
    assert (found.kind, found.internal) == ("error", False)
    assert reason in found.message


@pytest.mark.parametrize(
    "instance",
    [
        "instance : Add String := ⟨String.append⟩",
        "instance : Fact (Nat.Prime 2) := ⟨Nat.prime_two⟩",
        "instance : DecidablePred Nat.Prime := sorry",
        "section\nlocal instance : Add ℕ := ⟨Nat.mul⟩\nend",
    ],
)
def test_an_instance_that_cannot_matter_is_ignored(instance):
    assert problem(f"{instance}\n{CLAIM}") is None


def test_a_problem_points_at_the_name():
    found = problem("theorem t (n : ℕ) :\n    n = n ∧\n    n < widget n := sorry")
    assert (found.line, found.column) == (4, 9)


def test_a_fault_of_ours_costs_one_declaration(monkeypatch):
    original = declarations.statement

    def faulty(state, entry, node):
        return original(state, entry, node) if entry.name == "b" else {}["missing"]

    monkeypatch.setattr(declarations, "statement", faulty)
    first, second = read_text("theorem a : 1 = 1 := rfl\ntheorem b : 2 = 2 := rfl").statements()
    assert first.problem.internal
    assert second.problem is None


def test_types_that_double_at_each_step_do_not_hang():
    chain = "".join(f"def f{k + 1} (n : ℕ) := f{k} (f{k} n)\n" for k in range(40))
    text = f"def f0 (n : ℕ) := n + 1\n{chain}theorem t (i : Fin (f40 0)) (j : Fin 3) : i = j"
    assert problem(f"{text} := sorry").kind == "unsupported"


def test_a_remainder_of_rationals_needs_mathlib():
    """Core Lean has no `%` on ℚ, and so casts the remainder of the natural numbers."""
    claim = "theorem t (a b : Nat) (q : Rat) : a % b = q := sorry"
    assert problem(claim) is None
    assert "Mathlib" in read_text(claim).statements()[0].problem.message


def test_nested_overloads_do_not_hang(monkeypatch):
    monkeypatch.setattr("preproof.parser.elaborator.state.MAX_STEPS", 2_000)
    names = "def A.f (n : ℕ) := n\ndef B.f (l : List ℕ) := 0\nopen A B\n"
    found = problem(f"{names}theorem t : {'f (' * 40}0{')' * 40} = 0 := sorry")
    assert "too many steps" in found.message
