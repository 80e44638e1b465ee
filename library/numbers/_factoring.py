"""Primality, factoring and the list of primes: a sieve for small numbers, FLINT beyond it."""

from __future__ import annotations

from functools import lru_cache
from itertools import compress
from math import isqrt

from .. import _flint as flint
from ..values import TooLarge, Undecided
from ..work import multiplication, spend

MAX_SIEVE = 60_000_000
"""The largest sieve, at a byte a number."""
MAX_FAST_TEST_BITS = 10_000
"""FLINT's compositeness test cannot be interrupted, and takes about a second at this size."""
MAX_PROOF_BITS = 700
"""A primality proof of this size takes about a second."""
MAX_FACTOR_BITS = 170
"""A number of this size is factored completely in about a second."""
MAX_SMOOTH_BITS = 200_000
"""Up to this size, small factors are split off in the hope that little remains."""

_TRIAL_LIMIT = 1 << 20
"""Up to here, trial division is quicker than FLINT."""

_SMALL = 1 << 16
"""The size of the first sieve."""


class _Sieve:
    def __init__(self) -> None:
        self.flags = bytearray()
        self.primes: list[int] = []


@lru_cache(maxsize=1)
def _sieve() -> _Sieve:
    """The one sieve. Like every cache with a size, it is dropped between statements."""
    return _Sieve()


def primes_past(limit: int) -> list[int]:
    """An increasing list of primes that holds all those up to `limit`, and maybe more."""
    known = _sieve()
    if limit >= len(known.flags):
        if limit > MAX_SIEVE:
            raise TooLarge(f"the primes beyond {MAX_SIEVE:,}")
        size = min(max(2 * limit, _SMALL), MAX_SIEVE) + 1
        spend(size // 4 if size > 2 * _SMALL + 1 else 0)  # a fixed table may have made the first
        sieve = bytearray(b"\0\0" + b"\1" * (size - 2))
        for p in range(2, isqrt(size) + 1):
            if sieve[p]:
                sieve[p * p :: p] = bytes(len(range(p * p, size, p)))
        known.primes, known.flags = list(compress(range(size), sieve)), sieve
    return known.primes


def nth_prime(index: int) -> int:
    primes = primes_past(2)
    while index >= len(primes):
        primes = primes_past(max(len(_sieve().flags), index * index.bit_length() // 2))
    return primes[index]


def is_prime(n: int) -> bool:
    flags = _sieve().flags
    if n < len(flags):
        return flags[n] == 1
    if n < _SMALL:
        primes_past(n)
        return is_prime(n)
    return _is_large_prime(n)


@lru_cache(maxsize=1 << 14)
def _is_large_prime(n: int) -> bool:
    bits = n.bit_length()
    spend(15)
    if bits > 64:
        spend(bits // 20)
        if any(n % p == 0 for p in primes_past(2)[:100]):
            return False
        spend(bits**3 // 100_000 + bits)
        # Python's own arithmetic is slower, but the watchdog can stop it.
        if not (
            flint.fmpz(n).is_probable_prime()
            if bits <= MAX_FAST_TEST_BITS
            else pow(3, n - 1, n) == 1
        ):
            return False
        if n & (n + 1) == 0:
            return _lucas_lehmer(n)
        if bits > MAX_PROOF_BITS:
            raise TooLarge(f"a primality proof for a probable prime of {bits:,} bits")
        spend(bits**3 // 30)
    return bool(flint.fmpz(n).is_prime())


def _lucas_lehmer(mersenne: int) -> bool:
    residue = 4
    for _ in range(mersenne.bit_length() - 2):
        residue = (residue * residue - 2) % mersenne
    return residue == 0


@lru_cache(maxsize=1 << 16)
def factor(n: int) -> tuple[tuple[int, int], ...]:
    """The primes of `n` in increasing order, with their exponents. Empty for 0 and 1."""
    if n > _TRIAL_LIMIT:
        return _factor_large(n)
    found = []
    spend(20 + isqrt(n) // 10)
    for p in primes_past(2):
        if p * p > n:
            break
        if n % p == 0:
            exponent = valuation(p, n)
            found.append((p, exponent))
            n //= p**exponent
    return (*found, (n, 1)) if n > 1 else tuple(found)


def _factor_large(n: int) -> tuple[tuple[int, int], ...]:
    if n.bit_length() <= MAX_FACTOR_BITS:
        spend(60 + int(2 ** (n.bit_length() / 8 + 2)))
        exponents: dict[int, int] = {}
        for p, exponent in flint.fmpz(n).factor():  # FLINT may list a prime twice
            exponents[int(p)] = exponents.get(int(p), 0) + int(exponent)
        return tuple(sorted(exponents.items()))
    if n.bit_length() > MAX_SMOOTH_BITS:
        raise TooLarge(f"the factors of a number of {n.bit_length():,} bits")
    found = []
    spend(4_000 + 2 * n.bit_length())
    for p in primes_past(_SMALL):
        if p > _SMALL or n == 1:
            break
        if n % p == 0:
            found.append((p, valuation(p, n)))
            n //= p ** found[-1][1]
    if n.bit_length() <= MAX_FACTOR_BITS:
        return (*found, *factor(n))
    if is_prime(n):
        return (*found, (n, 1))
    raise TooLarge(f"the factors of a number of {n.bit_length():,} bits")


def least_factor(n: int) -> int:
    """The least prime factor of `n > 1`, found where it can be even if `n` cannot be factored."""
    for p in primes_past(2):
        if p > _SMALL:
            break
        spend(1)
        if p * p > n:
            return n
        if n % p == 0:
            return p
    return factor(n)[0][0]


def valuation(base: int, n: int) -> int:
    """The exponent of the largest power of `base > 1` that divides `n ≠ 0`."""
    if base < 2 or n == 0:
        raise Undecided("every power divides")
    if n % base:
        return 0
    spend(3 + 4 * multiplication(n.bit_length()))
    exponent = 2 * valuation(base * base, n)
    return exponent + (n // base**exponent % base == 0)
