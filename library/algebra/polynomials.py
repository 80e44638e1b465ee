"""Polynomials over any ring, as tuples of coefficients with no zero at the end."""

from __future__ import annotations

from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from itertools import zip_longest
from random import Random

from .. import _flint as flint
from ..base import LeanType
from ..classes import holds, inherit, instance, rule
from ..core.types import INT, RAT
from ..core.types.algebra import Algebraic, embed
from ..core.types.tiers import atom, has_values, list_tier, shrink_tuple
from ..registry import define, inline
from ..traits import Size, Traits, declare_type
from ..values import Fn, Function, Undecided, Value, check_items
from ..work import spend
from ._coefficients import Coefficients, as_text, divided, multiplied, trimmed

MAX_SAMPLED_DEGREE = 6
"""Statements multiply and compose polynomials, so random ones start small."""


class _PolynomialType(Algebraic):
    head = "Polynomial"

    def __init__(self, ring: LeanType) -> None:
        self.ring = ring
        self.args = (ring,)

    @property
    def infinite(self) -> bool:
        return has_values(self.ring, 2)

    @property
    def listable(self) -> bool:
        return self.ring.listable

    def tier(self, size: int) -> Iterable[Coefficients]:
        zero = self.ring.of_nat(0)
        return (p for p in list_tier(self.ring, size) if not p or p[-1] != zero)

    def sample(self, random: Random, size: int) -> Coefficients:
        length = random.randint(0, min(size, MAX_SAMPLED_DEGREE) + 1)
        return trimmed(self.ring, (self.ring.sample(random, size) for _ in range(length)))

    def shrink(self, value: Coefficients) -> Iterable[Coefficients]:
        return (trimmed(self.ring, p) for p in shrink_tuple([self.ring] * len(value), value))

    def show(self, value: Coefficients) -> str:
        return as_text(self.ring, reversed(list(enumerate(value))))

    def constant(self, value: Value) -> Coefficients:
        return trimmed(self.ring, (value,))

    def of_nat(self, n: int) -> Coefficients:
        return self.constant(self.ring.of_nat(n))

    def default(self) -> Coefficients:
        return ()

    def cast(self, value: Value, source_type: LeanType) -> Coefficients:
        return self.constant(embed(source_type, self.ring, value))

    def add(self, a: Coefficients, b: Coefficients) -> Coefficients:
        pairs = zip_longest(a, b, fillvalue=self.ring.of_nat(0))
        return trimmed(self.ring, (self.ring.add(x, y) for x, y in pairs))

    def neg(self, a: Coefficients) -> Coefficients:
        return tuple(map(self.ring.neg, a))

    def mul(self, a: Coefficients, b: Coefficients) -> Coefficients:
        return multiplied(self.ring, a, b)

    def div(self, a: Coefficients, b: Coefficients) -> Coefficients:
        scale = self._to_monic(b)
        return self.mul(scale, divided(self.ring, a, self.mul(b, scale))[0]) if b else ()

    def mod(self, a: Coefficients, b: Coefficients) -> Coefficients:
        return divided(self.ring, a, self.mul(b, self._to_monic(b)))[1] if b else a

    def _to_monic(self, p: Coefficients) -> Coefficients:
        return self.constant(self.ring.inv(p[-1])) if p else ()

    def dvd(self, a: Coefficients, b: Coefficients) -> bool:
        if not a or not b:
            return not b
        if holds("Field", self.ring):
            return not self.mod(b, a)
        if self.ring == INT:
            leading = a[-1]
            quotient, rest = divided(RAT, b, [Fraction(x, leading) for x in a])
            return not rest and all(x % leading == 0 for x in quotient)
        if a[-1] == self.ring.of_nat(1) and holds("CommRing", self.ring):
            return not divided(self.ring, b, a)[1]
        raise Undecided(f"divisibility in {self}")

    def unit_inverse(self, p: Coefficients) -> tuple[Coefficients] | None:
        if len(p) > 1:
            if not holds("IsDomain", self.ring):
                raise Undecided(f"the units of {self} are not known")
            return None
        found = self.ring.unit_inverse(coefficient(self.ring, p, 0))
        return found and (self.constant(found[0]),)

    def coprime(self, a: Coefficients, b: Coefficients) -> bool:
        if not holds("Field", self.ring):
            raise Undecided(f"coprimality in {self}")
        while b:
            spend(40)
            a, b = b, self.mod(a, b)
        return len(a) == 1

    def __str__(self) -> str:
        return f"{atom(str(self.ring))}[X]"


PolynomialType = lru_cache(maxsize=64)(_PolynomialType)

declare_type(
    "Polynomial (R : Type) [Semiring R]",
    PolynomialType,
    traits=Traits(Size.INFINITE, inhabited=True),
)
inherit("Polynomial R", "CommRing IsDomain CharZero", source="R")
instance("Polynomial R", "EuclideanDomain", given="Field R")
rule("SMul S (Polynomial R)", given="SMul S R")
rule("Algebra S (Polynomial R)", given="Algebra S R")

_R = "{R : Type} [Semiring R]"
_P = "(p : Polynomial R)"

inline(f"Polynomial.natDegree {_R} {_P} : ℕ", "max(len({p}) - 1, 0)")
define(f"Polynomial.C {_R} (a : R) : Polynomial R")(lambda R, a: trimmed(R, (a,)))
define(f"Polynomial.X {_R} : Polynomial R")(lambda R: monomial(R, 1, R.of_nat(1)))


@define(f"Polynomial.monomial {_R} (n : ℕ) (a : R) : Polynomial R")
def monomial(R: LeanType, n: int, a: Value) -> Coefficients:
    return trimmed(R, (R.of_nat(0),) * check_items(n) + (a,))


@define(f"Polynomial.coeff {_R} {_P} (n : ℕ) : R")
def coefficient(R: LeanType, p: Coefficients, n: int) -> Value:
    return p[n] if n < len(p) else R.of_nat(0)


@define(f"Polynomial.eval {_R} (x : R) {_P} : R")
def evaluate(R: LeanType, x: Value, p: Coefficients) -> Value:
    result = R.of_nat(0)
    for value in reversed(p):
        result = R.add(R.mul(result, x), value)
    return result


@define(f"Polynomial.map {_R} {{S : Type}} [Semiring S] (f : RingHom R S) {_P} : Polynomial S")
def mapped(S: LeanType, f: Function, p: Coefficients) -> Coefficients:
    return trimmed(S, map(f, p))


@define("Polynomial.evalRingHom {R : Type} [CommSemiring R] (x : R) : RingHom (Polynomial R) R")
def evaluation_at(R: LeanType, x: Value) -> Fn:
    return Fn(PolynomialType(R), lambda p: evaluate(R, x, p))


@define(f"Polynomial.aeval {_R} {{A : Type}} [Algebra R A] (x : A) {_P} : A")
def evaluate_in(R: LeanType, A: LeanType, x: Value, p: Coefficients) -> Value:
    return evaluate(A, x, tuple(embed(R, A, value) for value in p))


@define(f"Polynomial.comp {_R} (p q : Polynomial R) : Polynomial R")
def composed(R: LeanType, p: Coefficients, q: Coefficients) -> Coefficients:
    return evaluate_in(R, PolynomialType(R), q, p)


@define(f"Polynomial.derivative {_R} {_P} : Polynomial R")
def derivative(R: LeanType, p: Coefficients) -> Coefficients:
    return trimmed(R, (R.mul(p[n], R.of_nat(n)) for n in range(1, len(p))))


@define(f"Polynomial.reverse {_R} {_P} : Polynomial R")
def reverse(R: LeanType, p: Coefficients) -> Coefficients:
    return trimmed(R, reversed(p))


@define("Polynomial.divByMonic {R : Type} [Ring R] (p q : Polynomial R) : Polynomial R")
def quotient_by_monic(R: LeanType, p: Coefficients, q: Coefficients) -> Coefficients:
    return divided(R, p, q)[0] if q[-1:] == (R.of_nat(1),) else ()


@define("Polynomial.modByMonic {R : Type} [Ring R] (p q : Polynomial R) : Polynomial R")
def remainder_by_monic(R: LeanType, p: Coefficients, q: Coefficients) -> Coefficients:
    return divided(R, p, q)[1] if q[-1:] == (R.of_nat(1),) else p


@define(
    "Polynomial.Separable {R : Type} [CommSemiring R] (f : Polynomial R) : Prop", undecidable=True
)
def separable(R: LeanType, f: Coefficients) -> bool:
    return PolynomialType(R).coprime(f, derivative(R, f))


@define("Polynomial.cyclotomic (n : ℕ) (R : Type) [Ring R] : Polynomial R")
def cyclotomic(n: int, R: LeanType) -> Coefficients:
    whole = flint.fmpz_poly.cyclotomic(check_items(8 * n) // 8).coeffs() if n else [1]
    return trimmed(R, (embed(INT, R, int(value)) for value in whole))
