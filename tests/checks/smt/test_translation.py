"""The translation, held to the reference interpreter on random terms, at junk values too.

The solver sees variables, so that nothing is evaluated on the way. Once it is told their values, it
must admit the interpreter's answer, and no other unless some part was left unknown.
"""

import math
import re
from fractions import Fraction
from random import Random

import pytest
from preproof import parser
from preproof.checks.logic.unfolding import Unfolder
from preproof.checks.replay import Interpreter
from preproof.checks.smt.solver import solve
from preproof.checks.smt.syntax import call, equal, negated
from preproof.checks.smt.translation import Translation
from preproof.checks.smt.variables import Table
from preproof.library.combinatorics.graph_type import Graph
from preproof.library.core.types import FinType
from preproof.library.values import Fn
from preproof.spec.terms import Lam

SEEDS = range(120)
HEADER = """(a b : ℕ) (z : ℤ) (q : ℚ) (r : ℝ) (p : ℕ+) (i : Fin 3) (m : ZMod 4) (s : Finset (Fin 3))
    (g : Fin 3 → Fin 3) (G : SimpleGraph (Fin 3))"""
TYPES = {"N": "ℕ", "Z": "ℤ", "Q": "ℚ", "R": "ℝ", "U": "ℕ+", "I": "Fin 3", "M": "ZMod 4"}
TYPES |= {"S": "Finset (Fin 3)", "P": "Prop"}
LEAVES = {"N": "a b 0 2", "Z": "z z -2 0", "Q": "q q 0", "R": "r r 0 1.5", "U": "p 2", "I": "i 2"}
LEAVES |= {"M": "m 3", "S": "s s ∅", "P": "a<b z=0"}
RING = "<T> + <T>; <T> - <T>; <T> * <T>; <T> ^ 2; if <P> then <T> else <T>"
ORDER = "max <T> <T>; min <T> <T>"
FIELD = f"{RING}; {ORDER}; <T> / <T>; <T>⁻¹; -<T>; |<T>|; ↑<Z>; ↑<N>"
FORMS = {
    "N": f"""{RING}; {ORDER}; <T> / <T>; <T> % <T>; <Z>.natAbs; <Z>.toNat; <I>.val; ↑<U>; <T>.pred;
        ⌊<Q>⌋₊; ⌈<Q>⌉₊; <S>.card; ∑ j ∈ <S>, j.val * <T>; ∏ j ∈ Finset.range 2, (j + <T>);
        Nat.gcd <T> <T>; a ^ b; a.factorial; G.degree <I>""",
    "Z": f"{RING}; {ORDER}; <T> / <T>; <T> % <T>; -<T>; |<T>|; ↑<N>; ⌊<Q>⌋; ⌈<Q>⌉; ↑<I>",
    "Q": FIELD,
    "R": f"{FIELD}; ↑<Q>; √<T>; Real.exp r; Real.log r; r ^ z; r ^ r",
    "U": f"{RING}; {ORDER}",
    "I": f"<T> + <T>; <T> - <T>; <T> * <T>; -<T>; {ORDER}; g <T>",
    "M": f"{RING}; -<T>; ↑<N>; ↑<Z>",
    "S": "<T> ∪ <T>; <T> ∩ <T>; <T> \\ <T>; <T>ᶜ; insert <I> <T>; <T>.filter (· < <I>); {<I>}",
    "P": """<P> ∧ <P>; <P> ∨ <P>; ¬ <P>; <P> → <P>; <P> ↔ <P>; <N> ∣ <N>; <Z> ∣ <Z>; <U> ∣ <U>;
        Even <N>; Odd <Z>; <Z> ≡ <Z> [ZMOD <Z>]; <I> ∈ <S>; <S> ⊆ <S>; <S> = <S>; <S>.Nonempty;
        <N> ∈ Finset.Ico <N> <N>; <Q> ∈ Set.Ioc <Q> <Q>; <Z> ∈ Set.Iio <Z>; <I> > <I>; <Q> ≥ <Q>;
        ∀ j : Fin 3, g j ≤ <I>; ∃ k < 3, k + <N> = <N>; ∀ k < a, k ≠ <N>; a.Prime; G.Adj <I> <I>;
        Gᶜ.CliqueFree 2; G.Colorable 2; Function.Injective g; ∃ x : ℤ, z ≤ x ∧ x < 2 ∧ <Z> < x""",
}


def random_term(random, type, depth):
    if depth == 0:
        return f"({random.choice(LEAVES[type].split())} : {TYPES[type]})"
    form = random.choice(FORMS[type].replace("<T>", f"<{type}>").split(";")).strip()
    text = re.sub("<([A-Z])>", lambda hole: random_term(random, hole[1], depth - 1), form)
    return f"({text} : {TYPES[type]})"


def random_values(random):
    three, pairs = FinType(3), [(0, 1), (0, 2), (1, 2)]
    edges = [pair for pair in pairs if random.random() < 0.6]
    values = {name: random.choice([0, 0, 1, 2, 5]) for name in "ab"}
    values |= {name: Fraction(random.randint(-3, 3), random.choice([1, 2])) for name in "qr"}
    values |= {"z": random.randint(-3, 3), "p": random.randint(1, 3), "i": random.randrange(3)}
    values |= {
        "m": random.randrange(4),
        "s": frozenset(random.sample(range(3), random.randrange(4))),
    }
    values["g"] = Fn.of_table(three, random.choices(range(3), k=3))
    values["G"] = Graph.of_edges(three, map(frozenset, edges))
    cells = {"s": values["s"].__contains__, "g": values["g"], "G": lambda *pair: pair in edges}
    return values, cells


@pytest.fixture(scope="module")
def spec():
    def definition(seed):
        random = Random(seed)
        type = random.choice("NNZZQRRUIMPPPP")
        return f"noncomputable def f{seed} {HEADER} := {random_term(random, type, 2 + seed % 2)}"

    return parser.read_text("\n".join(["import Mathlib\nopen Classical", *map(definition, SEEDS)]))


@pytest.mark.parametrize("seed", SEEDS)
def test_the_solver_agrees_with_the_interpreter(spec, seed):
    definition = spec.by_key[f"f{seed}"]
    assert definition.problem is None, definition.text
    t, body, type = Translation(Unfolder(spec)), definition.value, definition.type
    values, cells = random_values(Random(seed))
    while isinstance(body, Lam):
        t.declare(body.binder)
        symbol, name = t.symbols[body.binder.name], body.binder.name
        if isinstance(symbol, Table):
            for point, cell in symbol.cells.items():
                t.require(equal(cell, cells[name](*point)))
        else:
            t.require(equal(symbol, values[name]))
        body, type = body.body, type.body
    expected = Interpreter(spec).value(body, values)
    if not isinstance(expected, int | Fraction):  # an irrational number lies above its floor
        low = Fraction(math.floor(expected * 1000), 1000)
        agrees = call("<", low, t.value(body, type), low + Fraction(1, 1000))
    else:
        agrees = equal(t.value(body, type), expected)
    for claim, wanted in [(agrees, "sat"), *[(negated(agrees), "unsat")] * t.exact]:
        answer = solve([*t.commands, call("assert", claim)], 10**7)
        assert answer.verdict == wanted, (definition.text, values)
