import pytest
from preproof.checks.predicates import Program
from preproof.checks.predicates.runtime import memory
from preproof.library.core.types import NAT
from preproof.library.values import Fn, Undecided
from preproof.library.work import OutOfWork, Work
from preproof.spec.terms import Const

FIB = """
def fib : ℕ → ℕ
  | 0 => 0
  | 1 => 1
  | n + 2 => fib (n + 1) + fib n
"""


def fibonacci(n):
    a, b = 0, 1
    for _ in range(n):
        a, b = b, a + b
    return a


def test_naive_fibonacci(value):
    assert value("fib 5000", FIB) == fibonacci(5000)


def test_depth_of_a_hundred_thousand(value):
    definitions = "def total : ℕ → ℕ\n  | 0 => 0\n  | n + 1 => total n + (n + 1)"
    assert value("total 100000", definitions) == 100000 * 100001 // 2


def test_deep_recursion_through_library_functions(value):
    definitions = "def steps : ℕ → ℕ\n  | 0 => 0\n  | n + 1 => ([n].map fun _ => steps n).sum + 2"
    assert value("steps 20000", definitions) == 40000


def test_deep_recursion_with_a_function_as_argument(value):
    definitions = "def add (f : ℕ → ℕ) : ℕ → ℕ\n  | 0 => 0\n  | n + 1 => add f n + f n"
    assert value("add (fun k => 2 * k + 1) 30000", definitions) == 30000**2


def test_mutual_recursion(value):
    definitions = """
mutual
def even : ℕ → Bool
  | 0 => true
  | n + 1 => odd n
def odd : ℕ → Bool
  | 0 => false
  | n + 1 => even n
end
"""
    assert value("(even 20001, odd 20001)", definitions) == (False, True)


def test_a_deep_unknown_does_not_spoil_its_callers(value):
    definitions = """
def P : ℕ → Prop
  | 0 => ∃ n : ℕ, n.sqrt.log2 = 40
  | n + 1 => P n ∨ n = 500
"""
    assert value("P 1000", definitions) is True
    assert value("P 400", definitions) == "unknown"


def test_an_inductive_predicate_holds_only_by_a_finite_derivation(value):
    definitions = """
inductive Linked : ℕ → Prop
  | round (n : ℕ) : Linked ((n + 2) % 400) → Linked n
  | start : Linked 398
"""
    assert value("Linked 0", definitions) is True
    assert value("Linked 1", definitions) is False  # odd numbers only ever lead to odd ones


def test_a_function_of_a_proof(value):
    assert value("∃ p : Bool → Prop, ∀ _ : (a : Bool) → p a → Fin 0, False") is True


def test_functions_that_are_built_by_recursion_remember_their_points(value):
    definitions = """
def row : ℕ → ℕ → ℕ
  | 0 => fun k => if k = 0 then 1 else 0
  | n + 1 => let last := row n; fun k => if k = 0 then 1 else last (k - 1) + last k
"""
    assert value("row 60 30", definitions) == 118264581564861424


def test_a_closure_passed_to_a_tail_call_keeps_its_own_variables(value):
    definitions = """
def chain : ℕ → (ℕ → ℕ) → ℕ
  | 0, f => f 0
  | n + 1, f => chain n (fun k => f k * 10 + n)
"""
    assert value("chain 4 (fun _ => 9)", definitions) == 93210


def test_tables_are_bounded(value, monkeypatch):
    monkeypatch.setattr(memory, "MAX_BYTES", 100_000)
    assert value("fib 3000", FIB) == fibonacci(3000)
    tables = memory.Memory()
    calls = []
    double = tables.memoised()(lambda n: calls.append(n) or 2 * n)
    assert [double(n) for n in (*range(5000), 4999, 0)][-2:] == [9998, 0]
    assert calls[-2:] == [4999, 0] and len(calls) == 5001


def test_different_functions_do_not_share_results(load):
    spec, _ = load("def it (f : ℕ → ℕ) : ℕ → ℕ\n  | 0 => 0\n  | n + 1 => it f n + f n")
    total = Program(spec, "python").compile(Const("it")).function()
    assert [total(Fn(NAT, lambda _, c=c: c))(3) for c in range(50)] == list(range(0, 150, 3))


def test_a_failure_is_not_remembered(load):
    spec, _ = load("def it (n : ℕ) : Prop := ∃ k : ℕ, k.sqrt.log2 = n")
    program = Program(spec, "python")
    function = program.compile(Const("it")).function()
    program.fuel = 10
    with pytest.raises(Undecided):
        function(4)
    program.fuel = 1000
    assert function(4) is True


@pytest.mark.parametrize(
    "text",
    [
        "def it := 2 ^ 2 ^ 2 ^ 100",
        "def it := (Finset.range (10 ^ 12)).image (· + 1)",
        "def it := ∑ i ∈ Finset.range (10 ^ 12), i % 7",
        "def it := (Finset.range (10 ^ 12)).filter (· % 2 = 0)",
        "def spin (n : ℕ) : ℕ := spin (n + 1)\ndecreasing_by sorry\ndef it := spin 0",
        "def dive (n : ℕ) : ℕ := dive (n + 1) + 1\ndecreasing_by sorry\ndef it := dive 0",
        "def same (n : ℕ) : ℕ := same n + 1\ndecreasing_by sorry\ndef it := same 0",
        "def w (f : ℕ → ℕ) : ℕ := w (fun n => f n + 1) + 1\ndecreasing_by sorry\ndef it := w id",
        "def sq : ℕ → ℕ\n  | 0 => 3\n  | n + 1 => sq n * sq n\ndef it := sq 100",
        """
def ack : ℕ → ℕ → ℕ
  | 0, n => n + 1
  | m + 1, 0 => ack m 1
  | m + 1, n + 1 => ack m (ack (m + 1) n)
def it := ack 4 4
""",
    ],
)
def test_what_cannot_be_computed_ends(load, text):
    spec, term = load(text)
    function = Program(spec, "python").compile(term).function
    with pytest.raises((Undecided, OutOfWork)), Work.of_seconds(0.3):
        function()
