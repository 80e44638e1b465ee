"""The generators of models, against the published counts and against the laws written out anew."""

from itertools import islice, permutations, product

import pytest
from preproof import library
from preproof.library.classes import holds, implied
from preproof.library.models import groups, orders, rings
from preproof.library.models.catalogue import Wanted, models
from preproof.library.models.searched import searched

library.constants()

GROUPS = [1, 1, 1, 2, 1, 2, 1, 5, 2, 2, 1, 5, 1, 2, 1, 14]
GROUPS += [1, 5, 1, 5, 2, 2, 1, 15, 2, 2, 5, 4, 1, 4, 1]
"""OEIS A000001."""


def test_there_are_as_many_groups_as_there_should_be():
    assert [len(groups.groups(order)) for order in range(1, 32)] == GROUPS
    assert sum(GROUPS[:16]) == 42


@pytest.mark.parametrize("order", [8, 12, 16, 18, 21, 27])
def test_each_group_is_one(order):
    for G in groups.groups(order):
        one, points = G.of_nat(1), G.values
        assert all(G.mul(one, a) == a and G.mul(G.inv(a), a) == one for a in points)
        triples = product(points, repeat=3)
        assert all(G.mul(G.mul(a, b), c) == G.mul(a, G.mul(b, c)) for a, b, c in triples)


def test_there_are_as_many_orders_as_there_should_be():
    """OEIS A000112, A001930 and A006966."""
    assert [len(orders.posets(size)) for size in range(6)] == [1, 1, 2, 5, 16, 63]
    assert [len(orders.preorders(size)) for size in range(5)] == [1, 1, 3, 9, 33]
    assert [len(orders.lattices(size)) for size in range(1, 8)] == [1, 1, 1, 2, 5, 15, 53]


@pytest.mark.parametrize("shapes, count", [(orders.posets, 219), (orders.preorders, 355)])
def test_the_labelled_orders_on_four_points(shapes, count):
    names = list(permutations(range(4)))
    assert len({orders.relabelled(shape, each) for shape in shapes(4) for each in names}) == count


@pytest.mark.parametrize(
    "name, size, count",
    [("Mul", 2, 10), ("Semigroup", 2, 5), ("Semigroup", 3, 24), ("Monoid", 3, 7), ("Group", 4, 2)],
)
def test_the_search_finds_every_small_table_once(name, size, count):
    """OEIS A001329, A027851, A058129 and A000001."""
    assert len(list(searched(size, implied([name])))) == count


@pytest.mark.parametrize("order", [4, 8, 9, 12, 16])
def test_each_ring_is_one(order):
    for R in rings.rings(order):
        zero, one, add, mul = R.of_nat(0), R.of_nat(1), R.add, R.mul
        assert R.cardinality() == order
        for a, b, c in product(R.values, repeat=3):
            assert add(a, R.neg(a)) == zero and mul(one, a) == a == mul(a, one) == add(a, zero)
            assert mul(mul(a, b), c) == mul(a, mul(b, c))
            assert mul(a, add(b, c)) == add(mul(a, b), mul(a, c))
            assert mul(add(a, b), c) == add(mul(a, c), mul(b, c))
        commutes = all(mul(a, b) == mul(b, a) for a, b in product(R.values, repeat=2))
        assert holds("CommRing", R) == commutes


def test_there_is_one_field_of_each_prime_power():
    found = (model for _, model in models(Wanted(("Field", "Finite"))))
    assert [F.cardinality() for F in islice(found, 10)] == [2, 3, 4, 5, 7, 8, 9, 11, 13, 16]


def test_a_class_whose_laws_are_not_written_gets_no_made_up_model():
    found = [model for _, model in models(Wanted(("CommRing", "GCDMonoid")))]
    assert [str(model) for model in found] == ["ℤ"]
