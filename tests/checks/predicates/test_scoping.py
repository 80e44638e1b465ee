"""Hoisting, sharing and bounds never change a value, however names hide one another."""

from random import Random

from preproof.checks.predicates import Program
from preproof.spec.display import show_term
from preproof.spec.document import Declaration, Spec
from preproof.spec.terms import (
    NAT,
    Arm,
    Bind,
    Binder,
    Equal,
    Forall,
    Lam,
    Let,
    Match,
    Num,
    Offset,
    Pi,
    Var,
    apply,
)

NAMES = ["a", "b", "total"]
FUNCTION = Pi(Binder("_", NAT), NAT)
SPEC = Spec([Declaration("f", "definition", origin="assumed", type=FUNCTION)])


def f(n):
    return (3 * n + 1) % 5


class Generator:
    """Makes terms, each with its meaning as a function of a dict. It reuses them, to share."""

    def __init__(self, seed):
        self.random = Random(seed)
        self.made = []

    def number(self, depth):
        if self.made and self.random.random() < 0.3:
            return self.random.choice(self.made)
        if depth == 0:
            name = self.random.choice(NAMES)
            return self.random.choice([(Var(name), lambda v: v[name]), (Num(2, NAT), lambda v: 2)])
        self.made.append(self.compound(depth - 1))
        return self.made[-1]

    def small(self, depth):
        a, g = self.number(depth)
        return apply("Mod.mod", NAT, a, Num(4, NAT)), lambda v: g(v) % 4

    def compound(self, depth):
        x = self.random.choice(NAMES)
        binder = Binder(x, NAT)
        (a, g), (b, h) = self.small(depth), self.number(depth)
        below = apply("Finset.range", a)
        match self.random.randrange(10):
            case 0:
                return apply("f", b), lambda v: f(h(v))
            case 1:
                return apply("Sub.sub", NAT, b, apply("f", a)), lambda v: max(h(v) - f(g(v)), 0)
            case 2:
                return Let(binder, a, b), lambda v: h(v | {x: g(v)})
            case 3:
                term = apply("Finset.sum", NAT, NAT, below, Lam(binder, b))
                return term, lambda v: sum(h(v | {x: i}) for i in range(g(v)))
            case 4:
                mapped = apply("List.map", NAT, NAT, Lam(binder, b), apply("List.range", a))
                term = apply("List.sum", NAT, mapped)
                return term, lambda v: sum(h(v | {x: i}) for i in range(g(v)))
            case 5:
                zero = Arm((), (Equal(Num(0, NAT)),), a)
                term = Match((a,), (zero, Arm((binder,), (Offset(Bind(x), 1),), b)), NAT)
                return term, lambda v: h(v | {x: g(v) - 1}) if g(v) else 0
            case 6:
                twice = apply(Var("g"), apply(Var("g"), a))
                term = Let(Binder("g", FUNCTION), Lam(binder, b), twice)
                return term, lambda v: h(v | {x: h(v | {x: g(v)})})
        p, holds = self.claim(depth)
        if self.random.random() < 0.5:
            return apply("ite", NAT, p, a, b), lambda v: g(v) if holds(v) else h(v)
        term = apply("Finset.card", NAT, apply("Finset.filter", NAT, Lam(binder, p), below))
        return term, lambda v: sum(holds(v | {x: i}) for i in range(g(v)))

    def claim(self, depth):
        roll = self.random.randrange(10) if depth else 0
        if roll < 2:
            (a, g), (b, h) = self.number(depth), self.number(0)
            if self.random.random() < 0.5:
                return apply("Eq", NAT, a, b), lambda v: g(v) == h(v)
            return apply("LE.le", NAT, a, b), lambda v: g(v) <= h(v)
        (p, g), (q, h) = self.claim(depth - 1), self.claim(depth - 1)
        if roll in (2, 6):
            return apply("Or", p, q), lambda v: g(v) or h(v)
        if roll in (7, 8):
            return apply("And", p, q), lambda v: g(v) and h(v)
        if roll == 9:
            return Forall(Binder("h", p, "proof"), q), lambda v: not g(v) or h(v)
        x = self.random.choice(NAMES)
        binder, guard = Binder(x, NAT), apply("LT.lt", NAT, Var(x), Num(3, NAT))
        if roll == 3:
            term = Forall(binder, Forall(Binder("h", guard, "proof"), p))
            return term, lambda v: all(g(v | {x: i}) for i in range(3))
        term = apply("Exists", NAT, Lam(binder, apply("And", p, apply("And", guard, q))))
        return term, lambda v: any(g(v | {x: i}) and h(v | {x: i}) for i in range(3))


def check(seed):
    term, meaning = Generator(seed).compound(3) if seed % 2 else Generator(seed).claim(3)
    variables = [Binder(name, NAT) for name in NAMES]
    function = Program(SPEC, "python", {"f": f}).compile(term, variables).function
    for values in [(0, 1, 2), (3, 1, 2), (3, 2, 7)]:
        assert function(*values) == meaning(dict(zip(NAMES, values, strict=True))), show_term(term)


def test_compiled_terms_agree_with_their_meanings():
    for seed in range(250):
        check(seed)
