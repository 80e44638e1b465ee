"""Mathlib's algebraic notions of divisibility, on the types where they can be decided."""

from __future__ import annotations

from collections.abc import Iterable
from functools import reduce
from itertools import product
from math import gcd, isqrt, lcm, prod

from ..algebra._coefficients import divided
from ..base import LeanType
from ..classes import holds, instance
from ..registry import define, export
from ..values import Function, TooLarge, Undecided, Value, check_bits
from ..work import arithmetic, counted, spend
from ._factoring import factor, is_prime, valuation
from .digits import integer_root

MAX_FACTORED_DEGREE = 200
"""FLINT cannot be interrupted, and factors a polynomial of this degree well within a second."""


def _listed(α: LeanType, what: str) -> tuple[Value, ...]:
    if not α.finite:
        raise Undecided(f"{what} cannot be decided in {α}")
    return α.values


@define("IsUnit {M : Type} [Monoid M] (a : M) : Prop")
def is_unit(M: LeanType, a: Value) -> bool:
    return M.unit_inverse(a) is not None


@define("Prime {M : Type} [CommMonoidWithZero M] (p : M) : Prop")
def prime(M: LeanType, p: Value) -> bool:
    if M.traits.whole:
        return is_prime(abs(p))
    if M.traits.divisible or p == M.of_nat(0) or is_unit(M, p):
        return False
    others = [a for a in _listed(M, "primality") if not M.dvd(p, a)]
    return not any(M.dvd(p, M.mul(a, b)) for a in others for b in others)


@define("Irreducible {M : Type} [Monoid M] (p : M) : Prop")
def irreducible(M: LeanType, p: Value) -> bool:
    if M.head == "Polynomial":
        return _irreducible_polynomial(M.args[0], p)
    if M.traits.whole or M.traits.divisible:
        return prime(M, p)
    others = [a for a in _listed(M, "irreducibility") if not is_unit(M, a)]
    return p in others and not any(M.mul(a, b) == p for a in others for b in others)


def _irreducible_polynomial(R: LeanType, coefficients: tuple[Value, ...]) -> bool:
    from flint import fmpq, fmpq_poly, nmod_poly

    if len(coefficients) > MAX_FACTORED_DEGREE:
        raise TooLarge(f"the factors of a polynomial of degree above {MAX_FACTORED_DEGREE}")
    if R.head in ("Int", "Rat"):
        if len(coefficients) < 2:
            return bool(coefficients) and irreducible(R, coefficients[0])
        if R.head == "Int" and gcd(*coefficients) != 1:
            return False
        factors = fmpq_poly([fmpq(x.numerator, x.denominator) for x in coefficients]).factor()[1]
    elif R.head == "ZMod" and R.args[0] < 1 << 63 and is_prime(R.args[0]):
        factors = nmod_poly(list(coefficients), R.args[0]).factor()[1]
    elif holds("Field", R) and (R.finite or len(coefficients) <= 2):
        return len(coefficients) > 1 and not _has_monic_factor(R, coefficients)
    else:
        raise Undecided(f"irreducibility cannot be decided for polynomials over {R}")
    return [exponent for _, exponent in factors] == [1]


def _has_monic_factor(K: LeanType, p: tuple[Value, ...]) -> bool:
    """Of positive degree, and at most half that of `p`."""
    degrees = range(1, (len(p) - 1) // 2 + 1)
    lower = (each for degree in degrees for each in product(K.values, repeat=degree))
    tries = counted(lower, 10 * len(p) ** 2)
    return any(not divided(K, p, (*each, K.of_nat(1)))[1] for each in tries)


@define("Squarefree {R : Type} [Monoid R] (r : R) : Prop")
def squarefree(R: LeanType, r: Value) -> bool:
    if R.traits.whole:
        if any(r % (p * p) == 0 for p in (2, 3, 5, 7)):
            return False
        return all(exponent == 1 for _, exponent in factor(abs(r)))
    if R.traits.divisible:
        return r != R.of_nat(0)
    return all(is_unit(R, x) for x in _listed(R, "`Squarefree`") if R.dvd(R.mul(x, x), r))


@define("IsSquare {α : Type} [Mul α] (a : α) : Prop")
def is_square(α: LeanType, a: Value) -> bool:
    if α.traits.whole or α.traits.rational:
        spend(8 + 4 * arithmetic(a))
        return a >= 0 and all(isqrt(part) ** 2 == part for part in (a.numerator, a.denominator))
    if α.head == "Real":
        return α.le(α.of_nat(0), a)
    if α.traits.divisible:
        return True
    if α.head == "ZMod" and is_prime(α.cardinality()):
        return a < 2 or pow(a, α.cardinality() // 2, α.cardinality()) == 1
    return any(α.mul(root, root) == a for root in _listed(α, "`IsSquare`"))


@define("IsPrimePow {R : Type} [CommMonoidWithZero R] (n : R) : Prop")
def is_prime_power(R: LeanType, n: Value) -> bool:
    if R.traits.divisible:
        return False
    if not R.traits.whole:
        raise Undecided(f"`IsPrimePow` cannot be decided in {R}")
    if abs(n).bit_length() <= 64:
        factors = factor(abs(n))
        return len(factors) == 1 and (n > 0 or factors[0][1] % 2 == 1)
    exponents = range(1, abs(n).bit_length(), 1 if n > 0 else 2)
    return any(
        (root := integer_root(k, abs(n))) ** k == abs(n) and is_prime(root) for k in exponents
    )


@define("IsCoprime {R : Type} [CommSemiring R] (x y : R) : Prop")
def coprime(R: LeanType, x: Value, y: Value) -> bool:
    """In ℕ, `a * x + b * y = 1` needs one of the two to be 1."""
    if R.head == "Nat":
        return 1 in (x, y)
    if R.head in ("Int", "ZMod"):
        return gcd(x, y, *R.args) == 1
    if R.traits.divisible:
        return x != R.of_nat(0) or y != R.of_nat(0)
    return R.coprime(x, y)


@define("IsRelPrime {α : Type} [Monoid α] (x y : α) : Prop")
def relatively_prime(α: LeanType, x: Value, y: Value) -> bool:
    if α.traits.whole:
        return gcd(x, y) == 1
    if α.traits.divisible:
        return coprime(α, x, y)
    return all(is_unit(α, d) for d in _listed(α, "`IsRelPrime`") if α.dvd(d, x) and α.dvd(d, y))


@define("Associated {M : Type} [Monoid M] (x y : M) : Prop")
def associated(M: LeanType, x: Value, y: Value) -> bool:
    if M.traits.whole:
        return abs(x) == abs(y)
    if M.traits.divisible:
        return is_unit(M, x) == is_unit(M, y)
    return any(M.mul(x, u) == y and is_unit(M, u) for u in _listed(M, "`Associated`"))


def _need_integers(α: LeanType, what: str) -> None:
    if not α.traits.euclidean:
        raise Undecided(f"{what} is computed only in ℕ and ℤ, not in {α}")


@define("emultiplicity {α : Type} [Monoid α] (a b : α) : ENat")
def extended_multiplicity(α: LeanType, a: int, b: int) -> tuple[int] | None:
    _need_integers(α, "a multiplicity")
    if b == 0 or abs(a) == 1:
        return None
    return (valuation(abs(a), abs(b)) if a else 0,)


@define("multiplicity {α : Type} [Monoid α] (a b : α) : ℕ")
def multiplicity(α: LeanType, a: int, b: int) -> int:
    return (extended_multiplicity(α, a, b) or (1,))[0]


@define("multiplicity? {α : Type} [Monoid α] (a b : α) : ℕ", undecidable=True)
def multiplicity_in_any_release(α: LeanType, a: int, b: int) -> int:
    found = extended_multiplicity(α, a, b)
    if found is None:
        raise Undecided("an infinite `multiplicity` is 1 up to Lean 4.33, and 0 from 4.35")
    return found[0]


@define("FiniteMultiplicity {α : Type} [Monoid α] (a b : α) : Prop")
def finite_multiplicity(α: LeanType, a: int, b: int) -> bool:
    return extended_multiplicity(α, a, b) is not None


@define("UniqueFactorizationMonoid.radical {M : Type} [CommMonoidWithZero M] (a : M) : M")
def radical(M: LeanType, a: int) -> int:
    _need_integers(M, "a radical")
    return prod(p for p, _ in factor(abs(a)))


@define("GCDMonoid.gcd {α : Type} [GCDMonoid α] (a b : α) : α")
def greatest_common_divisor(α: LeanType, a: int, b: int) -> int:
    if α.traits.divisible:  # every other number is a unit, and is normalized to 1
        return α.of_nat(int(a != α.of_nat(0) or b != α.of_nat(0)))
    _need_integers(α, "`gcd`")
    return gcd(a, b)


@define("GCDMonoid.lcm {α : Type} [GCDMonoid α] (a b : α) : α")
def least_common_multiple(α: LeanType, a: int, b: int) -> int:
    if α.traits.divisible:
        return α.of_nat(int(a != α.of_nat(0) and b != α.of_nat(0)))
    _need_integers(α, "`lcm`")
    check_bits(8 * (a.bit_length() + b.bit_length()))
    return lcm(a, b)


for _field in ("Rat", "Real", "Complex", "NNReal"):
    instance(_field, "NormalizedGCDMonoid")

export("GCDMonoid.gcd", "gcd")
export("GCDMonoid.lcm", "lcm")


@define("Multiset.gcd {α : Type} [GCDMonoid α] (s : Multiset α) : α")
def gcd_of_all(α: LeanType, s: Iterable[int]) -> int:
    return reduce(lambda a, b: greatest_common_divisor(α, a, b), s, α.of_nat(0))


@define("Multiset.lcm {α : Type} [GCDMonoid α] (s : Multiset α) : α")
def lcm_of_all(α: LeanType, s: Iterable[int]) -> int:
    return reduce(lambda a, b: least_common_multiple(α, a, b), s, α.of_nat(1))


@define("Finset.gcd {α β : Type} [GCDMonoid α] (s : Finset β) (f : β → α) : α")
def gcd_over(α: LeanType, s: Iterable[Value], f: Function) -> int:
    return gcd_of_all(α, map(f, s))


@define("Finset.lcm {α β : Type} [GCDMonoid α] (s : Finset β) (f : β → α) : α")
def lcm_over(α: LeanType, s: Iterable[Value], f: Function) -> int:
    return lcm_of_all(α, map(f, s))
