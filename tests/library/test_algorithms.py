"""The faster algorithms against brute force, on inputs larger than the laws reach."""

from fractions import Fraction
from itertools import combinations, pairwise, permutations, product
from math import prod
from random import Random

import pytest
from preproof.library.algebra import matrices
from preproof.library.algebra._determinants import expanded
from preproof.library.combinatorics import _graph_algorithms as graphs
from preproof.library.combinatorics.graph_type import GraphType
from preproof.library.combinatorics.partitions import CompositionType, PartitionType
from preproof.library.core.types import INT, NAT, RAT, FinType
from preproof.library.numbers._factoring import factor, is_prime, valuation
from preproof.library.numbers.modular import ZModType
from preproof.library.sets.equivs import EmbeddingType, EquivType
from preproof.library.sets.finset_type import FinsetType
from preproof.library.sets.multisets import MultisetType
from preproof.library.sets.set_type import SetType
from preproof.library.sets.unordered_pairs import Sym2Type


def random_graph(seed):
    random = Random(seed)
    n, density = random.randint(0, 6), random.random()
    edges = {pair for pair in combinations(range(n), 2) if random.random() < density}
    edges |= {pair[::-1] for pair in edges}
    return n, edges, [sum(1 << v for v in range(n) if (u, v) in edges) for u in range(n)]


@pytest.mark.parametrize("seed", range(60))
def test_graph_algorithms(seed):
    n, edges, masks = random_graph(seed)
    routes = [
        route
        for size in range(1, n + 1)
        for route in permutations(range(n), size)
        if edges.issuperset(pairwise(route))
    ]
    cycles = [len(route) for route in routes if len(route) > 2 and (route[-1], route[0]) in edges]
    assert graphs.girth(masks) == min(cycles, default=None)
    assert graphs.has_hamiltonian_cycle(masks) == (n in cycles)
    for u, v in product(range(n), repeat=2):
        lengths = (len(route) - 1 for route in routes if (route[0], route[-1]) == (u, v))
        assert graphs.distance(masks, u, v) == min(lengths, default=None)
    cliques = [route for route in routes if edges.issuperset(combinations(route, 2))]
    assert graphs.clique_number(masks) == max(map(len, cliques), default=0)
    for k in range(5):
        proper = (all(c[u] != c[v] for u, v in edges) for c in product(range(k), repeat=n))
        assert graphs.colourable(masks, k) == any(proper)


@pytest.mark.parametrize("seed", range(40))
def test_determinants_follow_leibniz(seed):
    random = Random(seed)
    n = random.randint(0, 5)
    rows = [
        [Fraction(random.randint(-1, 2), random.randint(1, 2)) for _ in range(n)] for _ in range(n)
    ]
    expected = sum(
        (-1) ** sum(a > b for a, b in combinations(p, 2)) * prod(rows[i][p[i]] for i in range(n))
        for p in permutations(range(n))
    )
    assert matrices.determinant(FinType(n), RAT, lambda i: rows[i].__getitem__) == expected
    assert expanded(RAT, rows, signed=True) == expected


def test_factoring():
    random = Random(0)
    for n in [*range(2, 600), *(random.getrandbits(bits) + 2 for bits in range(15, 36))]:
        factors = factor(n)
        assert prod(p**e for p, e in factors) == n
        assert all(p % d for p, _ in factors for d in range(2, int(p**0.5) + 1))
        assert is_prime(n) == (factors == ((n, 1),))
    assert factor(3**500 * (2**127 - 1)) == ((3, 500), (2**127 - 1, 1))
    assert [valuation(6, 6**k * 4) for k in range(40)] == list(range(40))


FINITE = [
    (FinsetType(FinType(4)), 16),
    (SetType(FinType(3)), 8),
    (EquivType(FinType(4), FinType(4)), 24),
    (EquivType(FinType(2), FinType(3)), 0),
    (EmbeddingType(FinType(2), FinType(4)), 12),
    (GraphType(FinType(4)), 64),
    (Sym2Type(FinType(4)), 10),
    (PartitionType(8), 22),
    (CompositionType(5), 16),
    (ZModType(6), 6),
]


@pytest.mark.parametrize(("type", "size"), FINITE, ids=str)
def test_tiers_give_each_value_once(type, size):
    listed = [value for tier in range(12) for value in type.tier(tier)]
    assert len(listed) == len(set(listed)) == type.cardinality() == size
    assert set(listed) == set(type.values)


@pytest.mark.parametrize("make", [FinsetType, MultisetType, Sym2Type, GraphType, SetType])
@pytest.mark.parametrize("element", [NAT, INT], ids=str)
def test_tiers_of_infinite_types_do_not_repeat(make, element):
    type = make(element)
    shown = [type.show(value) for tier in range(7) for value in type.tier(tier)]
    assert len(shown) == len(set(shown)) > 20
