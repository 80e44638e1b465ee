"""Formal power series. A coefficient is computed when it is first asked for."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import lru_cache
from random import Random
from typing import Any

from ..base import LeanType
from ..classes import coercion, holds, inherit, instance, rule
from ..combinatorics.counting import choose
from ..core.types import NAT
from ..core.types.algebra import Algebraic, embed
from ..core.types.tiers import atom, has_values
from ..registry import define
from ..sets.big_operators import total
from ..traits import Size, Traits, declare_type
from ..values import PROBES, Function, Undecided, Unsupported, Value, check_items, for_some
from ..work import counted
from ._coefficients import Coefficients, as_text, trimmed
from .polynomials import PolynomialType, coefficient
from .units import UnitsType

TERMS_SHOWN = 8


class Series:
    """`exact` holds the coefficients of a series that is known to be a polynomial."""

    __slots__ = ("_known", "_rule", "exact")

    def __init__(self, rule: Callable[[int], Value], exact: Coefficients | None = None) -> None:
        self._rule = rule
        self._known: dict[int, Value] = {}
        self.exact = exact

    def __getitem__(self, n: int) -> Value:
        if n not in self._known:
            self._known[n] = self._rule(n)
        return self._known[n]

    def __eq__(self, other: Any) -> bool:
        if self is other:
            return True
        if not isinstance(other, Series):
            return NotImplemented
        if self.exact is not None and other.exact is not None:
            return self.exact == other.exact
        if for_some(range(PROBES), lambda n: self[n] != other[n]):
            return False
        raise Undecided(f"two power series agree on their first {PROBES} coefficients")

    def __hash__(self) -> int:
        return 0


class _SeriesType(Algebraic):
    head = "PowerSeries"

    def __init__(self, ring: LeanType) -> None:
        self.ring = ring
        self.polynomials = PolynomialType(ring)
        self.args = (ring,)

    @property
    def infinite(self) -> bool:
        return has_values(self.ring, 2)

    def of_polynomial(self, p: Coefficients) -> Series:
        return Series(lambda n: coefficient(self.ring, p, n), p)

    def tier(self, size: int) -> Iterable[Series]:
        return map(self.of_polynomial, self.polynomials.tier(size))

    def sample(self, random: Random, size: int) -> Series:
        return self.of_polynomial(self.polynomials.sample(random, size))

    def show(self, value: Series) -> str:
        if value.exact is not None:
            return as_text(self.ring, enumerate(value.exact))
        return as_text(self.ring, ((n, value[n]) for n in range(TERMS_SHOWN))) + " + …"

    def of_nat(self, n: int) -> Series:
        return self.of_polynomial(self.polynomials.of_nat(n))

    def default(self) -> Series:
        return self.of_nat(0)

    def cast(self, value: Value, source_type: LeanType) -> Series:
        return self.of_polynomial(embed(source_type, self.polynomials, value))

    def add(self, a: Series, b: Series) -> Series:
        if a.exact is not None and b.exact is not None:
            return self.of_polynomial(self.polynomials.add(a.exact, b.exact))
        return Series(lambda n: self.ring.add(a[n], b[n]))

    def neg(self, a: Series) -> Series:
        if a.exact is not None:
            return self.of_polynomial(self.polynomials.neg(a.exact))
        return Series(lambda n: self.ring.neg(a[n]))

    def mul(self, a: Series, b: Series) -> Series:
        if a.exact is not None and b.exact is not None:
            return self.of_polynomial(self.polynomials.mul(a.exact, b.exact))

        def convolution(n: int) -> Value:
            first = 0 if b.exact is None else max(n - len(b.exact) + 1, 0)
            last = n if a.exact is None else min(n, len(a.exact) - 1)
            products = (self.ring.mul(a[i], b[n - i]) for i in counted(range(first, last + 1), 15))
            return total(self.ring, products)

        return Series(convolution)

    def inv(self, a: Series) -> Series:
        return self.inverse_from(a, self.ring.inv(a[0]))

    def dvd(self, a: Series, b: Series) -> bool:
        """Decided where `a` is a power of `X` times a unit."""
        lowest = order(self.ring, a)
        if lowest is None:
            return b == a
        zero = self.ring.of_nat(0)
        if for_some(range(lowest[0]), lambda n: b[n] != zero):
            return False
        if self.ring.unit_inverse(a[lowest[0]]) is None:
            raise Undecided(f"divisibility in {self}")
        return True

    def unit_inverse(self, a: Series) -> tuple[Series] | None:
        first = self.ring.unit_inverse(a[0])
        return first and (self.inverse_from(a, first[0]),)

    def inverse_from(self, a: Series, first: Value) -> Series:
        """The inverse, given that of the constant coefficient."""
        ring, known = self.ring, [first]

        def term(n: int) -> Value:
            for k in range(len(known), check_items(n) + 1):
                last = k if a.exact is None else min(k, len(a.exact) - 1)
                rest = total(ring, (ring.mul(a[i], known[k - i]) for i in range(1, last + 1)))
                known.append(ring.mul(ring.neg(first), rest))
            return known[n]

        return Series(term)

    def __str__(self) -> str:
        return f"{atom(str(self.ring))}⟦X⟧"


SeriesType = lru_cache(maxsize=64)(_SeriesType)

declare_type(
    "PowerSeries (R : Type) [Operations R]",
    SeriesType,
    traits=Traits(Size.INFINITE, inhabited=True),
)
inherit("PowerSeries R", "CommRing IsDomain", source="R")
instance("PowerSeries R", "Inv", given="Field R")
rule("SMul S (PowerSeries R)", given="SMul S R")
rule("Algebra S (PowerSeries R)", given="Algebra S R")
coercion("Polynomial R", "PowerSeries R")

_R = "{R : Type} [Semiring R]"
_F = "(φ : PowerSeries R)"

define("PowerSeries.mk {R : Type} (f : ℕ → R) : PowerSeries R")(lambda f: Series(f))
define(f"PowerSeries.coeff {_R} (n : ℕ) {_F} : R")(lambda n, φ: φ[n])


@define(f"Polynomial.toPowerSeries {_R} (p : Polynomial R) : PowerSeries R")
def of_polynomial(R: LeanType, p: Coefficients) -> Series:
    return SeriesType(R).of_polynomial(p)


@define(f"PowerSeries.trunc {_R} (n : ℕ) {_F} : Polynomial R")
def truncated(R: LeanType, n: int, φ: Series) -> Coefficients:
    return trimmed(R, (φ[k] for k in range(check_items(n))))


@define(f"PowerSeries.map {_R} {{S : Type}} [Semiring S] (f : RingHom R S) {_F} : PowerSeries S")
def mapped(f: Function, φ: Series) -> Series:
    return Series(lambda n: f(φ[n]))


@define(f"PowerSeries.order {_R} {_F} : ENat", undecidable=True)
def order(R: LeanType, φ: Series) -> tuple[int] | None:
    zero = R.of_nat(0)
    for n in counted(range(PROBES if φ.exact is None else len(φ.exact)), 8):
        if φ[n] != zero:
            return (n,)
    if φ.exact is None:
        raise Undecided(f"the first {PROBES} coefficients of a power series are 0")
    return None


def _inverse(R: LeanType, unit: Value) -> Value:
    one = R.of_nat(1)
    return one if unit == one else UnitsType(R).inv(unit)


@define(
    "PowerSeries.invOfUnit {R : Type} [Ring R] (φ : PowerSeries R) (u : Units R) : PowerSeries R",
    undecidable=True,
)
def inverse_of_unit(R: LeanType, φ: Series, u: Value) -> Series:
    """As in Mathlib, `u` stands in for the constant coefficient, whatever that is."""
    return SeriesType(R).inverse_from(φ, _inverse(R, u))


@define("PowerSeries.invOneSubPow (S : Type) [CommRing S] (d : ℕ) : Units (PowerSeries S)")
def inverse_power_of_one_minus(S: LeanType, d: int) -> Series:
    if d == 0:
        return SeriesType(S).of_nat(1)
    return Series(lambda n: S.of_nat(choose(d - 1 + n, n)))


@define("PowerSeries.HasSubst {S : Type} [CommRing S] (a : PowerSeries S) : Prop", undecidable=True)
def substitutable(S: LeanType, a: Series) -> bool:
    vanishes = a[0] == S.of_nat(0)
    if not vanishes and not holds("IsDomain", S):
        raise Undecided(f"whether an element of {S} is nilpotent")
    return vanishes


def _need_no_constant(R: LeanType, a: Series) -> None:
    """Mathlib's value at a series with a constant term is a limit that may not exist."""
    if a[0] != R.of_nat(0):
        raise Undecided("substituting a power series whose constant coefficient is not 0")


@define(
    "PowerSeries.subst {R T : Type} [CommRing R] (a : T) (f : PowerSeries R) : T", undecidable=True
)
def substituted(R: LeanType, T: LeanType, a: Series, f: Series) -> Series:
    """`f` at `a`.

    Mathlib's `a` is an `MvPowerSeries`, so that `f.subst a` means `subst a f`. Declaring it as a
    `PowerSeries` would make dot notation swap the two.
    """
    if T.head != "PowerSeries":
        raise Unsupported(f"substituting a value of {T} in a power series")
    S = T.args[0]
    if f.exact is None:
        _need_no_constant(S, a)
    series = SeriesType(S)
    power = lru_cache(maxsize=None)(lambda k: series.pow(a, k, NAT))

    def term(n: int) -> Value:
        count = n + 1 if f.exact is None else len(f.exact)
        return total(S, (S.mul(embed(R, S, f[k]), power(k)[n]) for k in range(count)))

    return Series(term)


@define(
    "PowerSeries.substInv {R : Type} [CommRing R] (P : PowerSeries R) : PowerSeries R",
    undecidable=True,
)
def reversion(R: LeanType, P: Series) -> Series:
    """The series `Q` with `P(Q) = X`."""
    _need_no_constant(R, P)
    first = _inverse(R, P[1])
    known = [R.of_nat(0), first]
    # The coefficient of `X ^ n` in `Q ^ k`. For `k > 1` it needs only those of `Q` below `n`.
    powers = {(1, 1): first}

    def term(wanted: int) -> Value:
        for n in range(len(known), check_items(wanted) + 1):
            for k in range(2, n + 1):
                products = (R.mul(known[i], powers[k - 1, n - i]) for i in range(1, n - k + 2))
                powers[k, n] = total(R, products)
            rest = total(R, (R.mul(P[k], powers[k, n]) for k in range(2, n + 1)))
            powers[1, n] = R.mul(R.neg(first), rest)
            known.append(powers[1, n])
        return known[wanted]

    return Series(term)
