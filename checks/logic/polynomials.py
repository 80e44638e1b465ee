"""The one polynomial form of arithmetic terms. Whatever is not a ring operation is an atom.

`(x + 1) * (x + n !)` expands to `x ^ 2 + x * n ! + x + n !`, with the atoms `x` and `n !`. By
powers of `x`, its coefficients are `n !`, `n ! + 1` and `1`.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from ...library.traits import traits_of
from ...spec.terms import INT, NAT, Binder, Num, Term, Var, apply, head, spine
from ...spec.traverse import beta, free_variables

MAX_MONOMIALS = 400
"""A longer polynomial is slower to evaluate than the term that it came from."""
MAX_EXPONENT = 64
"""A higher power stays an atom: expanding it would only find that it is too long."""
MAX_SUMMANDS = 200
"""A sum over a range of known length is written out up to here, within `MAX_MONOMIALS`."""

View: TypeAlias = Callable[[Term], tuple[str | None, tuple[Term, ...]]]
"""Gives the head and arguments of a term, as `spine` does. With no head, the term is an atom."""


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


def is_ring(kind: Term) -> bool:
    """ℤ, ℚ, ℝ and ℂ, and also ℕ, whose subtraction is expanded only where it is exact."""
    traits = traits_of(kind)
    return traits.euclidean or traits.field


def is_arithmetic(kind: Term) -> bool:
    """Whether sums and products in this type can be expanded."""
    return traits_of(kind).whole or is_ring(kind)


def embeds(source: Term, target: Term) -> bool:
    """Whether the first type of numbers is a proper part of the second."""
    return is_arithmetic(source) and is_arithmetic(target) and _extent(source) < _extent(target)


def _extent(kind: Term) -> tuple[int, int]:
    traits = traits_of(kind)
    return traits.system or 0, 1 if traits.least is None else -traits.least


def variable(binder: Binder) -> Atom:
    return Atom(Var(binder.name), binder.type)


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


def by_powers(polynomial: Polynomial, is_unknown: Callable[[Atom], bool]) -> list[Polynomial]:
    """The coefficients, the constant first, where the chosen atoms all stand for one unknown."""
    found: list[Polynomial] = [{}]
    for powers, coefficient in polynomial.items():
        own = frozenset(pair for pair in powers if is_unknown(pair[0]))
        degree = sum(exponent for _, exponent in own)
        while len(found) <= degree:
            found.append({})
        found[degree] = add(found[degree], {powers - own: coefficient})
    return found


def as_line(polynomial: Polynomial, atom: Atom) -> tuple[Fraction, Fraction] | None:
    """The slope and the offset, if the polynomial is a line in one atom with numbers for both."""
    if not polynomial.keys() <= {ONE, monomial(atom)}:
        return None
    return polynomial.get(monomial(atom), Fraction(0)), polynomial.get(ONE, Fraction(0))


def isolate(polynomial: Polynomial, unknown: Binder) -> Polynomial | None:
    """The variable in terms of the rest, where the polynomial is zero."""
    alone = monomial(variable(unknown))
    rest = {powers: c for powers, c in polynomial.items() if powers != alone}
    if alone not in polynomial:
        return None
    if any(unknown.name in free_variables(atom.term) for atom in atoms(rest)):
        return None
    return add({}, rest, -1 / polynomial[alone])


def least_over(polynomial: Polynomial, atom: Atom) -> Polynomial | None:
    """The least value as an atom takes every real value, if it is an upward parabola in that atom.

    By completing the square, that of `a * y ^ 2 + B * y + C` is `C - B ^ 2 / (4 * a)`.
    """
    match by_powers(polynomial, atom.__eq__):
        case [rest, linear, square] if (leading := as_constant(square) or 0) > 0:
            return add(rest, multiply(linear, linear), Fraction(-1, 4) / leading)
        case _:
            return None


def summands(term: Term) -> list[Term]:
    """The parts that `+` joins, as they are written."""
    name, args = spine(term)
    return [*summands(args[1]), *summands(args[2])] if name == "Add.add" else [term]


def expand(term: Term, kind: Term, view: View = spine) -> Polynomial:
    """The polynomial that equals a term of an arithmetic type."""

    def inner(part: Term, type: Term = kind) -> Polynomial:
        return expand(part, type, view)

    if isinstance(term, Num) and (term.value or is_ring(kind)):
        return constant(term.value)
    match view(term):
        case "Add.add", (_, a, b):
            return add(inner(a), inner(b))
        case "Sub.sub", (_, a, b) if is_ring(kind):
            exact = add(inner(a), inner(b), -1)
            if kind != NAT or all(coefficient > 0 for coefficient in exact.values()):
                return exact
        case "Neg.neg", (_, a):
            return add({}, inner(a), -1)
        case "Mul.mul", (_, a, b):
            return multiply(inner(a), inner(b))
        case "HSMul.hSMul", (source, _, a, b) if source == kind or embeds(source, kind):
            return multiply(inner(a, source), inner(b))
        case "Nat.succ", (a,):
            return add(inner(a), constant(1))
        case "Div.div", (_, a, b) if traits_of(kind).field:
            if divisor := as_constant(inner(b)):
                return add({}, inner(a), 1 / divisor)
        case "HPow.hPow", (_, over, a, b) if over == NAT:
            exponent = as_constant(inner(b, NAT))
            if exponent is not None and exponent <= MAX_EXPONENT:
                return power(inner(a), int(exponent))
        case "Coe.coe", (source, _, a) if embeds(source, kind):
            return inner(a, source)
        case "Nat.cast" | "Int.cast" as name, (_, a):
            return inner(a, NAT if name == "Nat.cast" else INT)
        case "Finset.sum", (*_, over, summand) if head(over) == "Finset.range":
            count = as_constant(inner(spine(over)[1][0], NAT))
            if count is not None and count <= MAX_SUMMANDS:
                total: Polynomial = {}
                for index in range(int(count)):
                    total = add(total, inner(beta(summand, [Num(index, NAT)])))
                return total
        case _:
            pass
    return {monomial(Atom(term, kind)): Fraction(1)}


def difference(kind: Term, left: Term, right: Term, view: View = spine) -> Polynomial | None:
    """`left - right`, without truncation; None unless both can be expanded."""
    if not is_arithmetic(kind):
        return None
    try:
        return add(expand(left, kind, view), expand(right, kind, view), -1)
    except TooLong:
        return None


def to_term(polynomial: Polynomial, kind: Term = INT) -> Term:
    """The polynomial as a term of a ring that holds its atoms and coefficients."""
    parts: list[Term] = []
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


def written_sum(weighted: Iterable[tuple[Term, Term]], kind: Term) -> Term:
    """The sum of each weight times its part, as a person would write it: `x ^ 2 - 2 * x + 1`."""
    total: Term | None = None
    one = Num(1, kind)
    for weight, part in weighted:
        is_negative = head(weight) == "Neg.neg"
        size = spine(weight)[1][1] if is_negative else weight
        term = part if size == one else size if part == one else apply("Mul.mul", kind, size, part)
        if total is None:
            total = apply("Neg.neg", kind, term) if is_negative else term
        else:
            total = apply("Sub.sub" if is_negative else "Add.add", kind, total, term)
    return total or Num(0, kind)
