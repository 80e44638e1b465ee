"""Derived regions never miss a solution. Solutions come from a separate, naive interpreter."""

import itertools
import math
import operator
from fractions import Fraction
from random import Random

import pytest
from preproof.checks.logic.polynomials import to_term, variable
from preproof.checks.predicates import Program
from preproof.library.values import Undecided
from preproof.spec.display import show_term
from preproof.spec.document import Spec
from preproof.spec.terms import INT, NAT, RAT, Binder, Forall, Lam, Num, Var, apply

WINDOW = {NAT: range(26), INT: range(-13, 14)}


def quotient(a, b):
    return 0 if b == 0 else (a - a % abs(b)) // b


BINARY = {
    "Add.add": operator.add,
    "Mul.mul": operator.mul,
    "Sub.sub": operator.sub,
    "Div.div": quotient,
    "Mod.mod": lambda a, b: a - b * quotient(a, b),
    "Max.max": max,
    "Min.min": min,
}
RELATIONS = {
    "Eq": operator.eq,
    "Ne": operator.ne,
    "LT.lt": operator.lt,
    "LE.le": operator.le,
    "GT.gt": operator.gt,
    "GE.ge": operator.ge,
    "Dvd.dvd": lambda a, b: b % a == 0 if a else b == 0,
}
CONNECTIVES = {
    "And": lambda a, b: a and b,
    "Or": lambda a, b: a or b,
    "Iff": operator.eq,
    "→": lambda a, b: not a or b,
}


class Generator:
    """Makes terms together with their meanings, as functions of a dict of values."""

    def __init__(self, seed, names):
        self.random = Random(seed)
        self.names = names
        self.type = self.random.choice([NAT, INT])

    def leaf(self, type):
        if self.random.random() < 0.4:
            value = self.random.choice([0, 1, 2, 2, 3, 5, 12, 30])
            return Num(value, type), lambda values: value
        name = self.random.choice(self.names)
        term = Var(name) if type == self.type else apply("Coe.coe", self.type, type, Var(name))
        return term, lambda values: values[name]

    def number(self, type, depth):
        roll = self.random.random()
        if depth == 0 or roll < 0.2:
            return self.leaf(type)
        a, f = self.number(type, depth - 1)
        if roll < 0.35:
            k = self.random.randint(0, 3)
            return apply("HPow.hPow", type, NAT, a, Num(k, NAT)), lambda v: f(v) ** k
        if roll < 0.45 and type != NAT:
            name, meaning = self.random.choice([("Neg.neg", operator.neg), ("abs", abs)])
            return apply(name, type, a), lambda v: meaning(f(v))
        if roll < 0.45 and self.type == NAT:
            b, g = self.leaf(NAT)
            if roll < 0.38:
                return apply("Nat.factorial", b), lambda v: math.factorial(g(v))
            c, h = self.leaf(NAT)
            return apply("HPow.hPow", NAT, NAT, b, c), lambda v: g(v) ** h(v)
        b, g = self.number(type, depth - 1)
        name = self.random.choice(["Add.add", "Mul.mul", *BINARY])
        meaning = BINARY[name]
        if type == NAT and name == "Sub.sub":
            return apply(name, type, a, b), lambda v: max(0, f(v) - g(v))
        if type == RAT and name in ("Div.div", "Mod.mod"):
            return apply("Div.div", type, a, b), lambda v: Fraction(f(v)) / g(v) if g(v) else 0
        return apply(name, type, a, b), lambda v: meaning(f(v), g(v))

    def claim(self, depth):
        roll = self.random.random()
        if depth == 0 or roll < 0.25:
            type = self.random.choice([self.type, self.type, INT, RAT])
            name = self.random.choice(["Eq", "Eq", *RELATIONS][: 8 if type == RAT else None])
            (a, f), (b, g) = (self.number(type, self.random.randint(0, 2)) for _ in "ab")
            return apply(name, type, a, b), lambda v: RELATIONS[name](f(v), g(v))
        p, f = self.claim(depth - 1)
        if roll < 0.35:
            return apply("Not", p), lambda v: not f(v)
        q, g = self.claim(depth - 1)
        name = self.random.choice(["And", "And", "And", *CONNECTIVES])
        term = Forall(Binder("h", p, "proof"), q) if name == "→" else apply(name, p, q)
        return term, lambda v: CONNECTIVES[name](f(v), g(v))


def check_region(seed):
    """Returns whether the region was finite."""
    generator = Generator(seed, ["x", "x", "n", *["y"] * (seed % 2)])
    claim, holds = generator.claim(2)
    x, y, n = (Binder(name, generator.type) for name in "xyn")
    found = Program(Spec(), "python").candidates(x, [claim], [n], [y])
    if found is None:
        return False
    window = WINDOW[generator.type]
    for known in (window[0], 1, 6, 12):
        region = found.function(known)
        for a, b in itertools.product(window, window if seed % 2 else [0]):
            if a not in region:
                assert not holds({"x": a, "y": b, "n": known}), (show_term(claim), a, b, known)
    return region.finite


def check_search(seed):
    """Returns whether the search was decided without finding a witness."""
    generator = Generator(seed, ["x", "x", "n"])
    claim, holds = generator.claim(2)
    x, n = (Binder(name, generator.type) for name in "xn")
    program = Program(Spec(), "python")
    program.fuel = 30
    universal = seed % 2 == 0
    term = Forall(x, claim) if universal else apply("Exists", x.type, Lam(x, claim))
    function = program.compile(term, [n]).function
    window = range(120) if x.type == NAT else range(-60, 60)
    try:
        exhausted = function(6) == universal
    except Undecided:
        return False
    if exhausted:
        assert all(holds({"x": a, "n": 6}) == universal for a in window), show_term(term)
    return exhausted


@pytest.mark.parametrize("start", range(0, 900, 300))
def test_a_region_holds_every_solution(start):
    assert sum(map(check_region, range(start, start + 300))) > 60


def test_a_search_gives_up_rather_than_miss_a_witness():
    assert sum(map(check_search, range(600))) > 30


def check_ellipse(seed):
    """Returns whether a random quadratic in `x` and `y` gave `x` a finite region."""
    random = Random(seed)
    weights = {(i, j): random.randint(-3, 3) for i in range(3) for j in range(3 - i)}
    weights |= {(2, 0): random.randint(-1, 4), (0, 2): random.randint(-1, 4)}
    x, y, n = (Binder(name, INT) for name in "xyn")
    form = {
        frozenset((variable(v), k) for v, k in zip((x, y), powers, strict=True) if k): Fraction(c)
        for powers, c in weights.items()
        if c
    }
    relation = random.choice(["Eq", "LE.le", "LT.lt", "GE.ge"])
    claim = apply(relation, INT, to_term(form), Var("n"))
    found = Program(Spec(), "python").candidates(x, [claim], [n], [y])
    if found is None:
        return False
    region = found.function(known := random.randint(-5, 40))
    for a, b in itertools.product(range(-25, 26), repeat=2):
        value = sum(c * a**i * b**j for (i, j), c in weights.items())
        assert a in region or not RELATIONS[relation](value, known), (weights, relation, a, b)
    return region.finite


def test_the_region_of_a_quadratic_form_holds_every_solution():
    assert sum(map(check_ellipse, range(150))) > 25
