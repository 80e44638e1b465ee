"""Polynomials in several variables.

A value is a frozenset of pairs of a monomial and its coefficient, which is never zero. A monomial
is the multiset of its variables.
"""

from __future__ import annotations

from collections.abc import Iterable
from itertools import combinations, combinations_with_replacement
from typing import TypeAlias

from ..base import LeanType
from ..classes import inherit, rule
from ..combinatorics.counting import choose, multichoose
from ..core.types import NAT, ListType
from ..core.types.algebra import Algebraic, embed
from ..core.types.tiers import atom
from ..registry import define
from ..sets import big_operators
from ..sets.finset_type import in_order
from ..sets.multiset_operations import erase
from ..sets.multisets import Bag, MultisetType
from ..traits import Size, Traits, declare_type
from ..values import Function, Value, check_items
from ..work import counted
from .finsupp import Sparse

Terms: TypeAlias = frozenset[tuple[Bag, Value]]


def collect(R: LeanType, terms: Iterable[tuple[Bag, Value]]) -> Terms:
    sums: dict[Bag, Value] = {}
    for monomial, value in counted(terms, 12):
        sums[monomial] = R.add(sums[monomial], value) if monomial in sums else value
    zero = R.of_nat(0)
    return frozenset(term for term in counted(sums.items(), 12) if term[1] != zero)


class MvPolynomialType(Algebraic):
    head = "MvPolynomial"

    def __init__(self, variables: LeanType, ring: LeanType) -> None:
        self.variables, self.ring = self.args = (variables, ring)
        self._monomials = MultisetType(variables)

    def tier(self, size: int) -> Iterable[Value]:
        """A list of coefficients goes with the first monomials."""
        for values in counted(ListType(self.ring).tier(size), 10 + 4 * size):
            terms = list(zip(values, self._monomials.elements(), strict=False))
            if len(terms) == len(values) and values[-1:] != (self.ring.of_nat(0),):
                yield collect(self.ring, ((monomial, value) for value, monomial in terms))

    def show(self, value: Terms) -> str:
        coefficients = dict(value)

        def term(monomial: Bag) -> str:
            factors = [
                f"X {atom(self.variables.show(x))}"
                + (f" ^ {e}" if (e := monomial.counts[x]) > 1 else "")
                for x in in_order(self.variables, monomial.counts)
            ]
            scale = atom(self.ring.show(coefficients[monomial]))
            return " * ".join(factors if factors and scale == "1" else [scale, *factors])

        return " + ".join(map(term, in_order(self._monomials, coefficients))) or "0"

    def of_nat(self, n: int) -> Terms:
        return constant(self.ring, self.ring.of_nat(n))

    def cast(self, value: Value, source_type: LeanType) -> Terms:
        return constant(self.ring, embed(source_type, self.ring, value))

    def add(self, a: Terms, b: Terms) -> Terms:
        return collect(self.ring, (*a, *b))

    def neg(self, a: Terms) -> Terms:
        return frozenset((monomial, self.ring.neg(value)) for monomial, value in a)

    def mul(self, a: Terms, b: Terms) -> Terms:
        check_items(4 * len(a) * len(b))
        times, join = self.ring.mul, self._monomials.add
        return collect(self.ring, ((join(m, n), times(x, y)) for m, x in a for n, y in b))


declare_type(
    "MvPolynomial (σ R : Type) [CommSemiring R]",
    MvPolynomialType,
    traits=Traits(Size.INFINITE, inhabited=True),
)
inherit("MvPolynomial σ R", "CommRing IsDomain CharZero", source="R")
rule("SMul S (MvPolynomial σ R)", given="SMul S R")
rule("Algebra S (MvPolynomial σ R)", given="Algebra S R")

_OVER = "{σ R : Type} [CommSemiring R]"
_P = "(p : MvPolynomial σ R)"


@define(f"MvPolynomial.C {_OVER} (a : R) : MvPolynomial σ R")
def constant(R: LeanType, a: Value) -> Terms:
    return collect(R, [(Bag(), a)])


@define(f"MvPolynomial.X {_OVER} (n : σ) : MvPolynomial σ R")
def variable(R: LeanType, n: Value) -> Terms:
    return collect(R, [(Bag([n]), R.of_nat(1))])


@define(f"MvPolynomial.monomial {_OVER} (s : Finsupp σ ℕ) (a : R) : MvPolynomial σ R")
def monomial(R: LeanType, s: Sparse, a: Value) -> Terms:
    return collect(R, [(Bag(s.entries), a)])


@define(f"MvPolynomial.coeff {_OVER} (m : Finsupp σ ℕ) {_P} : R")
def coefficient(R: LeanType, m: Sparse, p: Terms) -> Value:
    return dict(p).get(Bag(m.entries), R.of_nat(0))


@define(f"MvPolynomial.support {_OVER} {_P} : Finset (Finsupp σ ℕ)")
def support(σ: LeanType, p: Terms) -> frozenset[Value]:
    return frozenset(Sparse.of(σ, 0, monomial.counts) for monomial, _ in p)


@define(f"MvPolynomial.totalDegree {_OVER} {_P} : ℕ")
def total_degree(p: Terms) -> int:
    return max((len(monomial) for monomial, _ in p), default=0)


@define(f"MvPolynomial.degreeOf {_OVER} (n : σ) {_P} : ℕ")
def degree_in(n: Value, p: Terms) -> int:
    return max((monomial.counts[n] for monomial, _ in p), default=0)


@define(f"MvPolynomial.IsHomogeneous {_OVER} {_P} (n : ℕ) : Prop")
def is_homogeneous(p: Terms, n: int) -> bool:
    return all(len(monomial) == n for monomial, _ in p)


@define(f"MvPolynomial.aeval {_OVER} {{S : Type}} [CommSemiring S] (f : σ → S) {_P} : S")
def substitute(R: LeanType, S: LeanType, f: Function, p: Terms) -> Value:
    def term(monomial: Bag, value: Value) -> Value:
        powers = (
            S.pow(f(x), exponent, NAT) for x, exponent in counted(monomial.counts.items(), 30)
        )
        return S.mul(value if R == S else S.cast(value, R), big_operators.product(S, powers))

    return big_operators.total(S, (term(*pair) for pair in counted(p, 30)))


@define(f"MvPolynomial.eval {_OVER} (f : σ → R) {_P} : R")
def evaluate(R: LeanType, f: Function, p: Terms) -> Value:
    return substitute(R, R, f, p)


@define(f"MvPolynomial.rename {_OVER} {{τ : Type}} (f : σ → τ) {_P} : MvPolynomial τ R")
def rename(R: LeanType, f: Function, p: Terms) -> Terms:
    return collect(R, ((Bag(map(f, monomial)), value) for monomial, value in p))


@define(f"MvPolynomial.pderiv {_OVER} (i : σ) {_P} : MvPolynomial σ R")
def partial_derivative(R: LeanType, i: Value, p: Terms) -> Terms:
    terms = ((erase(m, i), R.mul(R.of_nat(m.counts[i]), value)) for m, value in p if i in m)
    return collect(R, terms)


@define("MvPolynomial.esymm (σ R : Type) [CommSemiring R] (n : ℕ) : MvPolynomial σ R")
def elementary_symmetric(σ: LeanType, R: LeanType, n: int) -> Terms:
    check_items(8 * choose(σ.cardinality(), n))
    chosen = combinations(σ.values, min(n, σ.cardinality() + 1))
    return collect(R, ((Bag(variables), R.of_nat(1)) for variables in chosen))


@define("MvPolynomial.hsymm (σ R : Type) [CommSemiring R] (n : ℕ) : MvPolynomial σ R")
def complete_symmetric(σ: LeanType, R: LeanType, n: int) -> Terms:
    check_items((8 + n) * multichoose(σ.cardinality(), n))
    chosen = combinations_with_replacement(σ.values, n)
    return collect(R, ((Bag(variables), R.of_nat(1)) for variables in chosen))


@define("MvPolynomial.psum (σ R : Type) [CommSemiring R] (n : ℕ) : MvPolynomial σ R")
def power_sum(σ: LeanType, R: LeanType, n: int) -> Terms:
    check_items(n)
    return collect(R, ((Bag({x: n}), R.of_nat(1)) for x in σ.values))
