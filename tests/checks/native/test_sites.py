"""When machine code is used, and how it gives way to Python, to the budget and to Ctrl-C."""

import signal
import subprocess
import sys
import threading
from fractions import Fraction
from math import comb, factorial

import pytest
from preproof import parser
from preproof.checks.native import kernel, sites
from preproof.checks.native.code.ir import NotLowered
from preproof.checks.predicates import Program, evaluate
from preproof.library.combinatorics.graph_type import Graph
from preproof.library.core.types import NAT, RAT, FinType
from preproof.library.sets.equivs import Bijection
from preproof.library.values import Fn, Undecided
from preproof.library.work import OutOfWork, Work

ENDLESS = "def f (n : ℕ) := ∑ i ∈ range n, i * i % 1000003 % 2"


def all_sites(f):
    return f.program._linker.native.sites


def answered(f):
    return sum(site.kernels.answered for site in all_sites(f) if site.kernels)


@pytest.mark.parametrize(("n", "count"), [(0, 0), (3, 1), (4, 11), (7, 1191), (9, 14608)])
def test_the_three_guess_count(root, n, count):
    text = f"permWordleCoeff cyclicShiftStrategy {n} 3"
    spec, declaration = parser.read_expression(text, root / "examples/wordle/blueprint.lean")
    compiled = kernel.Kernel(spec, declaration.value, [])
    compiled.load()
    assert compiled([]) == count


def test_the_count_without_a_byte_shuffle(root, monkeypatch):
    monkeypatch.setattr(kernel.platform, "machine", lambda: "aarch64")
    text = "threeGuessGames (cyclicShiftLeftStrategy 8) 8 2"
    spec, declaration = parser.read_expression(text, root / "examples/wordle/blueprint.lean")
    compiled = kernel.Kernel(spec, declaration.value, [])
    compiled.load()
    assert "x86" not in compiled.text
    assert compiled([]) == 38


def test_overflow_goes_back_to_python(subject):
    f = subject("def f (n : ℕ) := ∏ i ∈ range n, (i + 1)")
    native = f.on("native")
    assert [native(n) for n in (20, 21, 40, 5)] == [factorial(n) for n in (20, 21, 40, 5)]
    assert answered(f) == 2


def test_deep_recursion_gives_up_and_a_tail_call_does_not(subject):
    f = subject("def g : ℕ → ℕ | 0 => 0 | n + 1 => (g n * 3 + n) % 1000\ndef f (n : ℕ) := g n")
    assert f.native(10**7) == f.GAVE_UP
    assert f.native(100) == f.python(100)
    f = subject("def g (s : ℕ) : ℕ → ℕ | 0 => s | n + 1 => g (s + n) n\ndef f (n : ℕ) := g 0 n")
    assert f.native(10**7) == comb(10**7, 2)


def test_a_full_arena_gives_up_and_a_reused_one_does_not_fill(subject):
    f = subject("def f (n : ℕ) := ((List.range n).map (· % 7)).reverse.headD 0")
    assert f.native(10**12) == f.GAVE_UP
    f = subject("def f (n : ℕ) := ∑ i ∈ range n, (Nat.digits 2 i).reverse.length")
    assert f.native(2**20) == 19 * 2**20 + 1


def test_an_index_that_a_false_proof_lets_through_is_not_followed(subject):
    f = subject("def f (n : ℕ) := ∑ i ∈ range 2, ((Nat.digits 2 9).reverse[n + i]'sorry)")
    assert [f.native(n) for n in (2, 3, 2**60)] == [1, f.GAVE_UP, f.GAVE_UP]


def test_no_name_from_the_input_reaches_the_code(subject):
    f = subject(
        'def «ret "void» : ℕ → ℕ | 0 => 1 | n + 1 => «ret "void» n + 2\n'
        'def f (zebra : ℕ) := ∑ «i64 %x» ∈ range zebra, «ret "void» «i64 %x»'
    )
    assert f.native(9) == 81
    assert not any(part in f.kernel().text for part in ("zebra", "%x", '"void'))


def test_the_inputs_own_definition_outranks_a_library_name(subject):
    f = subject(
        "def padicValNat (p n : ℕ) := p + n\ndef f (n : ℕ) := ∑ i ∈ range n, padicValNat 2 i"
    )
    assert f.native(4) == 14


def test_a_replaced_definition_is_not_lowered(subject):
    f = subject("def g (n : ℕ) := n\ndef f (n : ℕ) := ∑ i ∈ range n, g i")
    program = Program(f.spec, "native", {"g": lambda n: 100})
    assert program.compile(f.body, f.binders).function(3) == 300


def test_arguments_of_each_kind(subject):
    f = subject(
        """def f (n : ℕ) (σ : Equiv.Perm (Fin n)) (g : Fin n → Fin n) (s : Finset (Fin n))
          (t : Finset ℕ) (l : List (ℕ × Option ℤ)) (q : ℚ) (G : SimpleGraph (Fin n)) (p : Bool) :=
        (∑ i ∈ s, ((σ⁻¹ (g i)).val + G.degree i + if i.val ∈ t ∧ p then q else 0 : ℚ))
          + ((l.map fun x => x.1 * x.2.getD 7 : List ℤ).sum : ℚ)"""
    )
    points = FinType(3)
    arguments = [
        3,
        Bijection.of_table(points, [1, 2, 0]),
        Fn(points, lambda i: 2 - i),
        frozenset({0, 2}),
        frozenset({2, 99}),
        ((2, None), (3, (-5,))),
        Fraction(1, 3),
        Graph.of_edges(points, [frozenset({0, 1})]),
        True,
    ]
    assert f.native(*arguments) == (1 + 1) + (2 + Fraction(1, 3)) + 14 - 15
    arguments[4] = frozenset({2**64})
    assert f.native(*arguments) == f.GAVE_UP


def test_a_type_variable_is_lowered_where_it_is_fin(subject):
    f = subject("def f (V : Type) [Fintype V] := Fintype.card {p : V × V // p.1 ≠ p.2}")
    assert f.native(FinType(20)) == 380
    assert f.native(NAT) == f.GAVE_UP
    f = subject("def f (α : Type) [Add α] (a : α) := ∀ i < 2, a + a ≠ a")
    assert f.native(FinType(1), 0) is False
    assert f.native(NAT, 1) == f.native(RAT, Fraction(1, 2)) == f.GAVE_UP


def test_a_function_is_asked_once_and_only_where_needed(subject):
    f = subject(
        "def f (g : ℕ → ℕ) (n : ℕ) :="
        " ∑ i ∈ range n, if i % 2 = 1 then g (i % 6) else if i > 999 then ∑ j ∈ range 9, g j else 0"
    )
    asked = []
    assert f.native(Fn(NAT, lambda x: asked.append(x) or x), 60) == 90
    assert asked == [1, 3, 5]
    assert f.native(Fn(NAT, lambda x: 1), 60) == 30


def test_a_functions_exception_passes_through(subject):
    class Choice(BaseException):
        pass

    def choose(_):
        raise Choice

    f = subject("def f (g : ℕ → ℕ) := ∑ i ∈ range 9, g i")
    with pytest.raises(Choice):
        f.on("native")(Fn(NAT, choose))


def test_an_unknown_point_is_left_to_python(subject):
    def partly_known(x):
        if x == 1:
            raise Undecided("not known")
        return x

    f = subject("def f (g : ℕ → ℕ) (n : ℕ) := ∀ i < n, g i ≠ 3")
    native = f.on("native")
    assert native(Fn(NAT, partly_known), 1) is True
    with pytest.raises(Undecided, match="not known"):
        native(Fn(NAT, partly_known), 3)
    assert all_sites(f)[-1].kernels.given_up == 1


def test_a_kernel_may_be_called_from_within_itself(subject):
    f = subject("def f (g : ℕ → ℕ) (n : ℕ) := ((List.range n).map g).reverse.sum")
    inner = Fn(NAT, lambda x: f.native(Fn(NAT, lambda y: y + 1), x))
    assert f.native(inner, 30) == comb(31, 3)


def test_counted_work_does_not_depend_on_what_ran_before(subject):
    """The remembered calls of `g` and `h` do not all fit, so their places decide the work."""
    f = subject(
        "def g (n : ℕ) := ∑ i ∈ range 9, n % (i + 2)\ndef h (n : ℕ) := ∑ i ∈ range 8, n / (i + 2)\n"
        "def f (n : ℕ) := ∑ i ∈ range (2 * n), (g (i % n) + h (i % n))"
    )
    used = set()
    for _ in range(2):
        function = f.on("native")
        with Work() as work:
            function(60_000)
        used.add(work.used)
    assert len(used) == 1


def test_the_budget_stops_a_kernel(subject):
    f = subject(ENDLESS)
    assert f.native(4) == 2
    with pytest.raises(OutOfWork), Work.of_seconds(0.05):
        f.native(10**18)
    assert f.native(4) == 2


def test_the_budget_stops_a_kernel_on_another_thread(subject):
    f, outcome = subject(ENDLESS), []
    f.kernel()

    def work():
        try:
            with Work.of_seconds(0.05):
                f.native(10**18)
        except OutOfWork:
            outcome.append("stopped")

    thread = threading.Thread(target=work, daemon=True)
    thread.start()
    thread.join(60)
    assert outcome == ["stopped"]


def test_ctrl_c_stops_a_kernel(subject):
    f = subject(ENDLESS)
    f.kernel()
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            threading.Timer(0.05, signal.raise_signal, [signal.SIGINT]).start()
            f.native(10**18)
    finally:
        signal.signal(signal.SIGINT, previous)


def test_auto_compiles_the_outer_loop_of_one_long_call(subject):
    f = subject("def f (n : ℕ) := ∑ i ∈ range n, #{j ∈ range n | (i + j) % 2 = 0}")
    assert f.on("auto")(8000) == 8000 * 4000
    assert [site.term.function.name for site in all_sites(f) if site.kernels] == ["Finset.sum"]
    assert answered(f) == 1


def test_auto_compiles_an_inner_loop_where_the_outer_is_not_lowered(subject):
    f = subject("def f (n : ℕ) := ∑ i ∈ range 50, (toString (∑ j ∈ range n, j * i % 2)).length")
    assert f.on("auto")(10**6) == 25 * 1 + 25 * 6
    assert any(site.refusal for site in all_sites(f))
    assert answered(f) > 0


def test_python_overtakes_a_kernel_where_it_knows_a_shortcut(subject, monkeypatch):
    for name in ("LOWERING", "COMPILING"):
        monkeypatch.setattr(sites, name, 0)
    f = subject(ENDLESS)
    accelerator = sites.Accelerator(f.spec, "auto", (), lambda: 0)
    site = accelerator.site(f.body, f.binders, lambda n: "by a formula")
    assert [site(n) for n in (4, 10**18, 4)] == [2, "by a formula", 2]


def test_auto_leaves_cheap_loops_alone(subject, monkeypatch):
    monkeypatch.setattr(sites, "LOWERING", 10**9)
    f = subject(ENDLESS)
    assert f.on("auto")(100) == 50
    assert not any(site.kernels for site in all_sites(f))


def test_what_is_not_lowered_is_named(subject):
    with pytest.raises(NotLowered, match="Real.sqrt"):
        subject("noncomputable def f (n : ℕ) := ∑ i ∈ range n, ⌊Real.sqrt i⌋").kernel()


def test_the_python_backend_never_loads_llvm():
    script = """
import sys
from preproof import parser
from preproof.checks.predicates import evaluate
print(evaluate(*parser.read_expression("∑ i ∈ Finset.range 1000000, i % 2"), "python"))
print("llvmlite" in sys.modules)
"""
    done = subprocess.run([sys.executable, "-P", "-c", script], capture_output=True, text=True)
    assert done.stdout.split() == ["500000", "False"], done.stderr


def test_eval_prints_the_same_on_every_backend():
    read = parser.read_expression("∑ i ∈ Finset.Icc (1 : ℕ) 60, (1 : ℚ) / i")
    expected = str(sum(Fraction(1, i) for i in range(1, 61)))
    assert [evaluate(*read, backend) for backend in ("python", "auto", "native")] == [expected] * 3
