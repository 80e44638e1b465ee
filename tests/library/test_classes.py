from itertools import islice, product

import pytest
from preproof import library
from preproof.library.classes import Instances, holds, small_types
from preproof.library.core.types import (
    BOOL,
    INT,
    NAT,
    RAT,
    FinType,
    FunctionType,
    ListType,
    OptionType,
    ProdType,
)
from preproof.spec import terms
from preproof.spec.terms import Num, Term, Var, apply

library.constants()

TYPES = [NAT, INT, RAT, BOOL, FinType(1), FinType(4), ListType(NAT), OptionType(INT)]
TYPES += [ProdType(INT, FinType(3)), ProdType(NAT, NAT), FunctionType(FinType(2), INT)]
TYPES += small_types() + small_types(["Monoid"]) + small_types(["Semiring"])

LAWS = {
    "Semigroup": lambda t, a, b, c: t.mul(t.mul(a, b), c) == t.mul(a, t.mul(b, c)),
    "AddSemigroup": lambda t, a, b, c: t.add(t.add(a, b), c) == t.add(a, t.add(b, c)),
    "CommMagma": lambda t, a, b, c: t.mul(a, b) == t.mul(b, a),
    "MulOneClass": lambda t, a, b, c: t.mul(a, t.of_nat(1)) == a,
    "MulZeroClass": lambda t, a, b, c: t.mul(a, t.of_nat(0)) == t.of_nat(0),
    "Distrib": lambda t, a, b, c: t.mul(a, t.add(b, c)) == t.add(t.mul(a, b), t.mul(a, c)),
    "AddGroup": lambda t, a, b, c: t.add(t.sub(a, b), b) == a == t.neg(t.neg(a)),
    "Group": lambda t, a, b, c: t.mul(t.div(a, b), b) == a,
    "GroupWithZero": lambda t, a, b, c: b == t.of_nat(0) or t.mul(t.div(a, b), b) == a,
    "IsCancelAdd": lambda t, a, b, c: (t.add(a, b) == t.add(a, c)) == (b == c),
    "IsCancelMul": lambda t, a, b, c: (t.mul(a, b) == t.mul(a, c)) == (b == c),
    "NoZeroDivisors": lambda t, a, b, c: (t.mul(a, b) == t.of_nat(0)) == (t.of_nat(0) in (a, b)),
    "Preorder": lambda t, a, b, c: t.lt(a, b) == (t.le(a, b) and not t.le(b, a)),
    "PartialOrder": lambda t, a, b, c: (t.le(a, b) and t.le(b, a)) == (a == b),
    "LinearOrder": lambda t, a, b, c: (
        t.compare(a, b) == t.le(b, a) - t.le(a, b) and (t.le(a, b) or t.le(b, a))
    ),
    "SemilatticeSup": lambda t, a, b, c: t.le(t.max(a, b), c) == (t.le(a, c) and t.le(b, c)),
    "SemilatticeInf": lambda t, a, b, c: t.le(c, t.min(a, b)) == (t.le(c, a) and t.le(c, b)),
    "OrderBot": lambda t, a, b, c: t.le(t.bot(), a),
    "OrderTop": lambda t, a, b, c: t.le(a, t.top()),
    "BooleanAlgebra": lambda t, a, b, c: t.max(a, t.compl(a)) == t.top(),
    "AddLeftMono": lambda t, a, b, c: not t.le(a, b) or t.le(t.add(c, a), t.add(c, b)),
    "MulLeftMono": lambda t, a, b, c: not t.le(a, b) or t.le(t.mul(c, a), t.mul(c, b)),
    "OrderedSub": lambda t, a, b, c: t.le(t.sub(a, b), c) == t.le(a, t.add(c, b)),
    "CanonicallyOrderedAdd": lambda t, a, b, c: t.le(a, t.add(a, b)),
}


@pytest.mark.parametrize("name", LAWS)
def test_a_type_that_claims_a_class_obeys_its_law(name):
    claimants = {type for type in TYPES if holds(name, type)}
    if not claimants:
        pytest.skip(f"no small type has {name}")
    for type in claimants:
        for case in product(islice(type.elements(), 5), repeat=3):
            assert LAWS[name](type, *case), (str(type), case)


def test_type_variables_are_tried_only_at_types_with_their_classes():
    assert FinType(0) in small_types()
    assert FinType(0) not in small_types(["Nonempty"])
    assert NAT not in small_types(["Fintype"])
    assert RAT in small_types(["Field"]) and INT not in small_types(["Field"])
    ordered_rings = small_types(["CommRing", "LinearOrder", "IsStrictOrderedRing"])
    assert INT in ordered_rings and not any(type.finite for type in ordered_rings)
    assert any(not holds("LinearOrder", type) for type in small_types(["PartialOrder"]))


def test_no_type_is_offered_for_an_unknown_class():
    assert small_types(["Monoid", "NoSuchClass"]) == []


def test_instances_follow_the_hierarchy_and_the_binders_in_scope():
    α = Var("α")
    local = Instances([apply("Field", α)])
    assert local.has("Mul", α) and local.has("HPow", α, terms.INT)
    assert local.has("LE", α) is False
    assert local.has("Neg", terms.NAT) is False
    assert local.has("Add", apply("Prod", α, terms.NAT))


def test_a_hole_leaves_the_answer_open():
    class Hole(Term):
        pass

    assert Instances().has("Add", Hole()) is None
    assert Instances().has("LT", apply("List", Hole())) is None


def test_casts_go_up_and_never_down():
    fin = apply("Fin", Num(3, terms.NAT))
    assert Instances().coercion(fin, terms.RAT) == [terms.NAT, terms.RAT]
    assert Instances().coercion(terms.INT, terms.NAT) is None
    assert Instances().coercion(terms.NAT, fin) is None
