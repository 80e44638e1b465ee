"""A nest of loops meets exactly the cases that plain nested `for` loops do."""

from itertools import combinations, permutations, product
from math import gcd

import networkx
import pytest
from preproof.checks.logic.claims import read_shape
from preproof.checks.logic.symmetry import ignores_labels
from preproof.checks.logic.unfolding import Unfolder
from preproof.checks.native.sweep import GaveUp, Sweep, lay_out
from preproof.library.combinatorics.graph_shapes import edges, generate, shapes
from preproof.parser import read_text
from preproof.spec.terms import INT, NAT, spine

REACH = 9
N, Z = range(REACH + 1), range(-REACH, REACH + 1)
WIDE = range(-200, 201)


def count(holds, *ranges):
    return sum(holds(*values) for values in product(*ranges))


COUNTS = {
    "(a b : ℕ) (h : Nat.gcd a b = 1) : a < a + 1": count(lambda a, b: gcd(a, b) == 1, N, N),
    "(a b : ℕ) (h : Nat.gcd a b = 1) : 0 < a + b": count(
        lambda a, b: b <= a and gcd(a, b) == 1, N, N
    ),
    "(a b : ℤ) (h : a ∣ b) (k : a < 4) : a < 5": count(
        lambda a, b: a < 4 and (b % a == 0 if a else b == 0), Z, Z
    ),
    "(n d : ℕ) (h : d ∣ n) (k : d ≤ n) : d < n + 1": count(
        lambda n, d: d <= n and (n % d == 0 if d else n == 0), N, N
    ),
    "(a b c : ℤ) (h : a * a + 2 * b = c * c - c) : b < b + 1": count(
        lambda a, b, c: a * a + 2 * b == c * c - c, Z, WIDE, Z
    ),
    "(a c : ℤ) (h : a * a + 24 = c * c + 2 * c) : a < a + 1": count(
        lambda a, c: a * a + 24 == c * c + 2 * c, Z, WIDE
    ),
    "(a b : ℕ) (h : a * b + 6 = 3 * b + 2 * a) : a < a + 1": count(
        lambda a, b: a * b + 6 == 3 * b + 2 * a, N, N
    ),
    "(a b c d : ℕ) (h : a ^ 2 + 2 * b ^ 2 = c ^ 2 + 3 * d ^ 3) : a < a + 1": count(
        lambda a, b, c, d: a**2 + 2 * b**2 == c**2 + 3 * d**3, N, N, N, N
    ),
    "(s : Finset ℕ) (h : 3 ∈ s) : 0 < s.card": 2**REACH,
    "(n : ℕ) (s : Finset ℕ) (h : s ⊆ Finset.range n) (k : s.card = 3) : 2 < n": sum(
        len([*combinations(range(n), 3)]) for n in N
    ),
}

BLIND = {
    "G.CliqueFree 3 → ∑ v, G.degree v ≤ n * n": True,
    "∀ s : Finset (Fin n), G.IsClique s → Gᶜ.Connected → s.card < n": True,
    "∀ u v, u < v → G.Adj u v": False,
    "∀ v, G.degree v ≤ v.val": False,
    "G ≠ SimpleGraph.pathGraph n": False,
    "∀ s : Finset (Fin n), s.max ≠ ⊥ → G.IsClique s": False,
}

OTHERS = [
    "(a b : ℕ) (h : a < 5) (k : b ≤ a) : b < 5",
    "(n : ℕ) : n ^ 30 ≤ n ^ 31",
    "(σ : Equiv.Perm (Fin 4)) (f : Fin 4 → Fin 3) : ∃ i, σ (σ i) = i ∨ f i ≠ 2",
    "(G : SimpleGraph (Fin 8)) (h : G.CliqueFree 3) : ¬ Gᶜ.CliqueFree 4",
    *(f"(n : ℕ) (G : SimpleGraph (Fin n)) : {text}" for text in BLIND),
]


@pytest.fixture(scope="module")
def read():
    texts = [*COUNTS, *OTHERS]
    lines = (f"theorem t{index} {text} := sorry" for index, text in enumerate(texts))
    spec = read_text("\n".join(["import Mathlib", *lines]))
    return lambda text: (
        spec,
        read_shape(spec, spec.statements()[texts.index(text)].type).claims[0],
    )


def sweep_of(spec, claim):
    origins = {v.name: 0 for v in claim.variables if v.type in (NAT, INT)}
    conditions = [hypothesis.type for hypothesis in claim.hypotheses]
    unfolder = Unfolder(spec)
    return Sweep(
        spec, lay_out(claim.variables, conditions, claim.conclusion, origins, unfolder, counts=True)
    )


@pytest.mark.parametrize("text", COUNTS)
def test_the_shells_together_hold_each_case_once(read, text):
    sweep = sweep_of(*read(text))
    shells = [sweep.run(done, reach) for done, reach in [(-1, 0), (0, 1), (1, 4), (4, REACH)]]
    assert sum(shell.cases for shell in shells) == COUNTS[text]
    assert not any(shell.failure or shell.is_last for shell in shells)


def test_a_shell_is_the_last_only_once_no_value_is_left(read):
    sweep = sweep_of(*read(OTHERS[0]))
    assert [sweep.run(-1, reach).is_last for reach in (3, 4)] == [False, True]


def test_overflow_gives_up(read):
    with pytest.raises(GaveUp):
        sweep_of(*read(OTHERS[1])).run(-1, 5)


def test_a_failing_case_comes_back_as_python_values(read):
    failure = sweep_of(*read(OTHERS[2])).run(-1, 0).failure
    σ, f = failure["σ"], failure["f"]
    assert tuple(map(σ, range(4))) in permutations(range(4))
    assert all(σ(σ(i)) != i and f(i) == 2 for i in range(4))


def test_graphs_are_taken_one_of_each_shape(read):
    shell = sweep_of(*read(OTHERS[3])).run(-1, 0)
    graph = networkx.Graph(map(tuple, shell.failure["G"].edges()))
    assert shell.cases < 410  # the triangle-free graphs on eight vertices: A006785
    assert (len(graph), max(map(len, networkx.find_cliques(graph)))) == (8, 2)
    assert max(map(len, networkx.find_cliques(networkx.complement(graph)))) == 3


@pytest.mark.parametrize("text", BLIND)
def test_a_claim_is_blind_to_labels_only_if_it_uses_none(read, text):
    spec, claim = read(f"(n : ℕ) (G : SimpleGraph (Fin n)) : {text}")
    terms = [*(binder.type for binder in claim.binders), claim.conclusion]
    vertices = spine(claim.variables[1].type)[1][0]
    assert ignores_labels(vertices, terms, Unfolder(spec)) == BLIND[text]


def test_the_table_has_each_shape_once():
    assert [len(shapes(n)) for n in range(9)] == [1, 1, 2, 4, 11, 34, 156, 1044, 12346]  # A000088
    assert shapes(6) == generate(6)
    atlas = [graph for graph in networkx.graph_atlas_g() if len(graph) == 7]
    ours = [networkx.Graph(edges(mask, 7)) for mask in shapes(7)]

    def profile(graph):
        triangles = networkx.triangles(graph)
        return sorted((degree, triangles[v]) for v, degree in graph.degree if degree)

    assert sorted(map(profile, ours)) == sorted(map(profile, atlas))
