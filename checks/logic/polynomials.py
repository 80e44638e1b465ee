"""Arithmetic terms as polynomials. Whatever is not a ring operation is an atom."""

from __future__ import annotations

from collections import Counter
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from ...spec.terms import INT, NAT, Num, Term, apply, spine
from ...spec.traverse import beta

FIELDS = ("Rat", "Real", "Complex")
RINGS = ("Nat", "Int", *FIELDS)
"""Each embeds in those after it."""

MAX_MONOMIALS = 400
MAX_EXPONENT = 64
MAX_SUMMANDS = 200


class Atom(NamedTuple):
    term: Term
    type: Term


Monomial: TypeAlias = frozenset[tuple[Atom, int]]
Polynomial: TypeAlias = dict[Monomial, Fraction]
"""No coefficient is zero."""

ONE: Monomial = frozenset()
UNIT = Fraction(1)


class TooLong(Exception):
    """The expansion has too many monomials to be of use."""


def ring(kind: Term) -> str | None:
    name = spine(kind)[0]
    return name if name in RINGS else None


def is_arithmetic(kind: Term) -> bool:
    """Whether sums and products in this type can be expanded."""
    return ring(kind) is not None or spine(kind)[0] == "PNat"


def embeds(source: Term, target: Term) -> bool:
    chain = ("PNat", *RINGS)
    names = spine(source)[0], spine(target)[0]
    return all(name in chain for name in names) and chain.index(names[0]) < chain.index(names[1])


def constant(value: int | Fraction) -> Polynomial:
    return {ONE: Fraction(value)} if value else {}


def monomial(atom: Atom) -> Monomial:
    return frozenset({(atom, 1)})


def as_constant(polynomial: Polynomial) -> Fraction | None:
    return polynomial.get(ONE, Fraction(0)) if polynomial.keys() <= {ONE} else None


def atoms(polynomial: Polynomial) -> set[Atom]:
    return {atom for powers in polynomial for atom, _ in powers}


def add(a: Polynomial, b: Polynomial, factor: int | Fraction = 1) -> Polynomial:
    """`a + factor * b`."""
    total = dict(a)
    for powers, coefficient in b.items():
        total[powers] = total.get(powers, 0) + factor * coefficient
    return {powers: coefficient for powers, coefficient in total.items() if coefficient}


def multiply(a: Polynomial, b: Polynomial) -> Polynomial:
    if len(a) * len(b) > 16 * MAX_MONOMIALS:
        raise TooLong
    total: Polynomial = {}
    for left, x in a.items():
        for right, y in b.items():
            powers = frozenset((Counter(dict(left)) + Counter(dict(right))).items())
            total[powers] = total.get(powers, 0) + x * y
    if len(total) > MAX_MONOMIALS:
        raise TooLong
    return {powers: coefficient for powers, coefficient in total.items() if coefficient}


def power(base: Polynomial, exponent: int) -> Polynomial:
    result = constant(1)
    for _ in range(exponent):
        result = multiply(result, base)
    if any(abs(c.numerator).bit_length() > 64 * MAX_EXPONENT for c in result.values()):
        raise TooLong
    return result


def replace_atom(polynomial: Polynomial, atom: Atom, value: Polynomial) -> Polynomial:
    total: Polynomial = {}
    for powers, coefficient in polynomial.items():
        rest = frozenset(pair for pair in powers if pair[0] != atom)
        part = multiply({rest: coefficient}, power(value, dict(powers).get(atom, 0)))
        total = add(total, part)
    return total


def expand(term: Term, kind: Term) -> Polynomial:
    """The polynomial that equals a term of an arithmetic type."""
    if isinstance(term, Num) and (term.value or ring(kind)):
        return constant(term.value)
    match spine(term):
        case "Add.add", (_, a, b):
            return add(expand(a, kind), expand(b, kind))
        case "Sub.sub", (_, a, b) if ring(kind) not in (None, "Nat"):
            return add(expand(a, kind), expand(b, kind), -1)
        case "Sub.sub", (_, a, b) if kind == NAT:
            exact = add(expand(a, kind), expand(b, kind), -1)
            if all(coefficient > 0 for coefficient in exact.values()):
                return exact
        case "Neg.neg", (_, a):
            return add({}, expand(a, kind), -1)
        case "Mul.mul", (_, a, b):
            return multiply(expand(a, kind), expand(b, kind))
        case "Nat.succ", (a,):
            return add(expand(a, kind), constant(1))
        case "Div.div", (_, a, b) if ring(kind) in FIELDS:
            if divisor := as_constant(expand(b, kind)):
                return add({}, expand(a, kind), 1 / divisor)
        case "HPow.hPow", (_, over, a, b) if over == NAT:
            exponent = as_constant(expand(b, NAT))
            if exponent is not None and exponent <= MAX_EXPONENT:
                return power(expand(a, kind), int(exponent))
        case "Coe.coe", (source, _, a) if embeds(source, kind):
            return expand(a, source)
        case "Finset.sum", (*_, over, summand) if spine(over)[0] == "Finset.range":
            count = as_constant(expand(spine(over)[1][0], NAT))
            if count is not None and count <= MAX_SUMMANDS:
                total: Polynomial = {}
                for index in range(int(count)):
                    total = add(total, expand(beta(summand, [Num(index, NAT)]), kind))
                return total
    return {monomial(Atom(term, kind)): Fraction(1)}


def difference(kind: Term, left: Term, right: Term) -> Polynomial | None:
    """`left - right`, without truncation; None unless both can be expanded."""
    try:
        return add(expand(left, kind), expand(right, kind), -1) if is_arithmetic(kind) else None
    except TooLong:
        return None


def to_term(polynomial: Polynomial, kind: Term = INT) -> Term:
    """The polynomial as a term of a ring that holds its atoms and coefficients."""
    parts = []
    for powers, coefficient in polynomial.items():
        product = numeral(coefficient, kind)
        for atom, exponent in sorted(powers, key=repr):
            factor = (
                atom.term if atom.type == kind else apply("Coe.coe", atom.type, kind, atom.term)
            )
            if exponent > 1:
                factor = apply("HPow.hPow", kind, NAT, factor, Num(exponent, NAT))
            product = factor if product == Num(1, kind) else apply("Mul.mul", kind, product, factor)
        parts.append(product)
    total = parts[0] if parts else Num(0, kind)
    for part in parts[1:]:
        total = apply("Add.add", kind, total, part)
    return total


def numeral(value: int | Fraction, kind: Term) -> Term:
    if value < 0:
        return apply("Neg.neg", kind, numeral(-value, kind))
    top = Num(value.numerator, kind)
    if value.denominator == 1:
        return top
    return apply("Div.div", kind, top, Num(value.denominator, kind))
