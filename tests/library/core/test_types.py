from itertools import islice
from random import Random

import pytest
from preproof.library.core.types import (
    BOOL,
    CHAR,
    EMPTY,
    INT,
    NAT,
    ORDERING,
    RAT,
    STRING,
    UNIT,
    ArrayType,
    DataType,
    DependentFunctionType,
    FinType,
    FunctionType,
    ListType,
    OptionType,
    ProdType,
    SigmaType,
    SubtypeType,
    SumType,
)
from preproof.library.values import Data, Fn, Undecided

FINITE = [
    (FinType(0), 0),
    (FinType(5), 5),
    (BOOL, 2),
    (UNIT, 1),
    (EMPTY, 0),
    (ORDERING, 3),
    (OptionType(FinType(3)), 4),
    (ProdType(FinType(3), BOOL), 6),
    (ProdType(NAT, EMPTY), 0),
    (SumType(FinType(3), BOOL), 5),
    (ListType(EMPTY), 1),
    (FunctionType(FinType(3), BOOL), 8),
    (FunctionType(EMPTY, NAT), 1),
    (FunctionType(NAT, EMPTY), 0),
    (FunctionType(BOOL, EMPTY), 0),
    (FunctionType(FunctionType(BOOL, BOOL), BOOL), 16),
    (DependentFunctionType(FinType(3), lambda i: FinType(i + 1)), 6),
    (DependentFunctionType(FinType(3), FinType), 0),
    (SigmaType(FinType(4), FinType), 6),
    (SubtypeType(FinType(10), lambda i: i % 3 == 0), 4),
    (SubtypeType(NAT, lambda n: n % 2 == 1, within=range(7)), 3),
    (DataType("P", (), [("P.mk", [("a", lambda: FinType(4)), ("h", lambda a: a > 0)])]), 3),
]

TREE = DataType(
    "Tree",
    (),
    [("Tree.leaf", []), ("Tree.node", [("l", lambda: TREE), ("r", lambda _: TREE)])],
    recursive=True,
)

ENDLESS = [
    NAT,
    INT,
    RAT,
    CHAR,
    STRING,
    ListType(NAT),
    ListType(ListType(BOOL)),
    ArrayType(INT),
    OptionType(RAT),
    ProdType(NAT, INT),
    SumType(NAT, UNIT),
    FunctionType(FinType(2), INT),
    SigmaType(NAT, FinType),
    SubtypeType(NAT, lambda n: n % 2 == 1),
    TREE,
]


@pytest.mark.parametrize(("type", "count"), FINITE, ids=str)
def test_a_finite_type_has_each_value_in_one_tier(type, count):
    in_tiers = [value for size in range(16) for value in type.tier(size)]
    assert type.finite and not type.infinite
    assert type.cardinality() == len(in_tiers) == len(set(type.values)) == count
    assert set(in_tiers) == set(type.values)


@pytest.mark.parametrize("type", ENDLESS, ids=str)
def test_an_endless_type_never_repeats_a_value(type):
    first = list(islice(type.elements(), 150))
    assert not type.finite
    assert len(set(first)) == len(set(map(type.show, first))) == 150


@pytest.mark.parametrize("type", [type for type in ENDLESS if type.head != "Sigma"], ids=str)
def test_shrinking_a_sample_comes_to_an_end(type):
    random = Random(1)
    for _ in range(20):
        value, seen = type.sample(random, 12), set()
        while smaller := list(type.shrink(value)):
            seen.add(value)
            value = random.choice(smaller)
            assert value not in seen


def test_tiers_reach_every_small_rational_and_list():
    rationals = {value for size in range(12) for value in RAT.tier(size)}
    assert all(RAT.div(RAT.of_nat(p), q) in rationals for p in range(-6, 7) for q in range(1, 7))
    assert [len(list(ListType(NAT).tier(size))) for size in range(6)] == [1, 1, 2, 4, 8, 16]


def test_trees_are_counted_by_the_catalan_numbers():
    assert [len(list(TREE.tier(size))) for size in range(6)] == [1, 1, 2, 5, 14, 42]


def test_a_subtype_of_the_naturals_claims_no_size():
    small = SubtypeType(NAT, lambda n: n < 3)
    assert not small.finite and not small.infinite
    with pytest.raises(Undecided):
        list(small.elements())


def test_functions_on_an_infinite_domain_are_never_found_equal():
    assert Fn(NAT, lambda n: n) != Fn(NAT, lambda n: min(n, 5))
    with pytest.raises(Undecided):
        assert Fn(NAT, lambda n: n) == Fn(NAT, lambda n: min(n, 10**9))


@pytest.mark.parametrize(
    ("type", "value", "text"),
    [
        (OptionType(INT), (-3,), "some (-3)"),
        (OptionType(OptionType(NAT)), (None,), "some none"),
        (ProdType(NAT, ProdType(BOOL, NAT)), (1, (True, 2)), "(1, true, 2)"),
        (ProdType(ProdType(NAT, NAT), NAT), ((1, 2), 3), "((1, 2), 3)"),
        (SumType(NAT, INT), Data("Sum.inr", (-1,)), "Sum.inr (-1)"),
        (FunctionType(FinType(2), NAT), lambda i: i + 5, "![5, 6]"),
        (FunctionType(BOOL, NAT), int, "fun | false => 0 | true => 1"),
        (STRING, 'a"\n', '"a\\"\\n"'),
        (NAT, 10**5000, "1" + "0" * 5000),
    ],
    ids=lambda _: "",
)
def test_values_are_shown_as_lean_text(type, value, text):
    assert type.show(value) == text
