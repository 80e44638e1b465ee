"""Primes, prime factors and divisors."""

from __future__ import annotations

from bisect import bisect_left
from functools import lru_cache
from math import lcm, prod

from ..registry import define
from ..values import check_bits, check_items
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
