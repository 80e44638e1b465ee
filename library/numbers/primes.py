"""Primes, prime factors and divisors."""

from __future__ import annotations

from bisect import bisect_left
from functools import lru_cache
from math import lcm, prod

from ..registry import define, inline
from ..values import check_bits, check_items
from ..work import counted, spend
from ._factoring import factor, is_prime, least_factor, primes_past


@define("Nat.Prime (p : ℕ) : Prop")
def nat_prime(p: int) -> bool:
    return is_prime(p)


@define("Nat.minFac (n : ℕ) : ℕ")
def min_fac(n: int) -> int:
    return least_factor(n) if n > 1 else 2 - n


@define("Nat.primeFactorsList (n : ℕ) : List ℕ")
def prime_factors_list(n: int) -> tuple[int, ...]:
    return tuple(p for p, exponent in factor(n) for _ in range(exponent))


@define("Nat.primeFactors (n : ℕ) : Finset ℕ")
def prime_factors(n: int) -> frozenset[int]:
    return frozenset(p for p, _ in factor(n))


@define("Nat.primeCounting' (n : ℕ) : ℕ")
def count_primes_below(n: int) -> int:
    return bisect_left(primes_past(n), n)


@define("Nat.primeCounting (n : ℕ) : ℕ")
def prime_counting(n: int) -> int:
    return count_primes_below(n + 1)


@define("Nat.primesBelow (n : ℕ) : Finset ℕ")
def primes_below(n: int) -> frozenset[int]:
    return frozenset(primes_past(n)[: check_items(count_primes_below(n))])


@define("Nat.primesLE (n : ℕ) : Finset ℕ")
def primes_up_to(n: int) -> frozenset[int]:
    return primes_below(n + 1)


@define("primorial (n : ℕ) : ℕ", rising="n")
def primorial(n: int) -> int:
    check_bits(2 * n)
    return prod(primes_up_to(n))


@define("Nat.lcmUpto (n : ℕ) : ℕ")
def lcm_up_to(n: int) -> int:
    check_bits(200 * n)
    return lcm(*range(1, n + 1))


@lru_cache(maxsize=1 << 12)
def _divisors(n: int) -> frozenset[int]:
    check_items(prod(exponent + 1 for _, exponent in factor(n)))
    found = [1] if n else []
    for p, exponent in factor(n):
        found = [d * p**k for k in range(exponent + 1) for d in found]
    return frozenset(found)


@define("Nat.divisors (n : ℕ) : Finset ℕ")
def divisors(n: int) -> frozenset[int]:
    return _divisors(n)


@define("Nat.properDivisors (n : ℕ) : Finset ℕ")
def proper_divisors(n: int) -> frozenset[int]:
    return _divisors(n) - {n}


@define("Nat.divisorsAntidiagonal (n : ℕ) : Finset (ℕ × ℕ)")
def divisor_pairs(n: int) -> frozenset[tuple[int, int]]:
    return frozenset((d, n // d) for d in _divisors(n))


@define("Int.divisors (z : ℤ) : Finset ℤ")
def signed_divisors(z: int) -> frozenset[int]:
    return frozenset(sign * d for d in _divisors(abs(z)) for sign in (1, -1))


@define("Int.divisorsAntidiag (z : ℤ) : Finset (ℤ × ℤ)")
def signed_divisor_pairs(z: int) -> frozenset[tuple[int, int]]:
    return frozenset((d, z // d) for d in signed_divisors(z))


@define("Nat.totient (n : ℕ) : ℕ")
def totient(n: int) -> int:
    return prod((p - 1) * p ** (exponent - 1) for p, exponent in factor(n)) if n else 0


@define("Nat.ProbablePrime (n b : ℕ) : Prop")
def probable_prime(n: int, b: int) -> bool:
    return n < 2 or b == 0 or pow(b, n - 1, n) == 1


@define("Nat.fermatNumber (n : ℕ) : ℕ")
def fermat_number(n: int) -> int:
    check_bits(1 << min(n, 64))
    return (1 << (1 << n)) + 1


@define("mersenne (p : ℕ) : ℕ")
def mersenne(p: int) -> int:
    check_bits(p)
    return (1 << p) - 1


@define("Nat.ModEq (n a b : ℕ) : Prop")
@define("Int.ModEq (n a b : ℤ) : Prop")
def congruent(n: int, a: int, b: int) -> bool:
    return (a - b) % n == 0 if n else a == b


@define("jacobiSym (a : ℤ) (b : ℕ) : ℤ")
def jacobi_symbol(a: int, b: int) -> int:
    """Mathlib's product of quadratic characters, in which that of 2 is 1 on odd numbers."""
    if b == 0:
        return 1
    if b % 2 == 0 and a % 2 == 0:
        return 0
    b //= b & -b
    sign, a = 1, a % b
    while a:
        spend(3)
        while a % 2 == 0:
            spend(3)
            a //= 2
            sign = -sign if b % 8 in (3, 5) else sign
        sign = -sign if a % 4 == b % 4 == 3 else sign
        a, b = b % a, a
    return sign if b == 1 else 0


@define("legendreSym (p : ℕ) (a : ℤ) : ℤ")
def legendre_symbol(p: int, a: int) -> int:
    return jacobi_symbol(a, p)


@define("Nat.xgcd (x y : ℕ) : ℤ × ℤ")
def bezout(x: int, y: int) -> tuple[int, int]:
    row, other = (x, 1, 0), (y, 0, 1)
    while row[0]:
        spend(4)
        quotient = other[0] // row[0]
        row, other = (
            tuple(b - quotient * a for a, b in counted(zip(row, other, strict=True), 4)),
            row,
        )
    return other[1], other[2]


inline("Nat.dist (n m : ℕ) : ℕ", "abs({n} - {m})")
