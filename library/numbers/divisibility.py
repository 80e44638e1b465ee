"""Mathlib's algebraic notions of divisibility, on the types where they can be decided."""

from __future__ import annotations

from math import gcd, isqrt, prod

from ..algebra._irreducibility import is_irreducible
from ..base import LeanType
from ..registry import define
from ..values import Undecided, Value
from ..work import arithmetic, spend
from ._factoring import factor, is_prime
from .logarithms import integer_root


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
        return is_irreducible(M.args[0], p)
    if M.traits.whole or M.traits.divisible:
        return prime(M, p)
    others = [a for a in _listed(M, "irreducibility") if not is_unit(M, a)]
    return p in others and not any(M.mul(a, b) == p for a in others for b in others)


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


def need_integers(α: LeanType, what: str) -> None:
    if not α.traits.euclidean:
        raise Undecided(f"{what} is computed only in ℕ and ℤ, not in {α}")


@define("UniqueFactorizationMonoid.radical {M : Type} [CommMonoidWithZero M] (a : M) : M")
def radical(M: LeanType, a: int) -> int:
    need_integers(M, "a radical")
    return prod(p for p, _ in factor(abs(a)))
