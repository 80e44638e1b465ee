"""Factorials, binomial coefficients and the classical counting sequences."""

from __future__ import annotations

import math
from fractions import Fraction
from functools import lru_cache

from .. import _flint as flint
from ..base import LeanType
from ..registry import define
from ..values import Function, TooLarge, Unsupported, Value, check_bits
from ..work import counted, spend

MAX_TRIANGLE_ROW = 3_000
"""Rows of Stirling's triangles cost a cubic number of bit operations."""
MAX_BERNOULLI = 20_000
"""FLINT cannot be interrupted, and takes a fraction of a second here."""
MAX_FACTORS = 100_000
"""Python multiplies this many small factors in a fraction of a second, without interruption."""


def _check_product(factors: int, largest: int) -> None:
    if factors > MAX_FACTORS:
        raise TooLarge(f"a product of more than {MAX_FACTORS:,} factors")
    check_bits(4 * factors * largest.bit_length())


@define("Nat.factorial (n : ℕ) : ℕ", rising="n")
def factorial(n: int) -> int:
    if n > 1000:
        _check_product(n, n)
    spend(n >> 1)
    return math.factorial(n)


@define("Nat.choose (n k : ℕ) : ℕ", rising="n")
def choose(n: int, k: int) -> int:
    if n > 1000 and k <= n:
        _check_product(min(k, n - k), n)
    spend(max(min(k, n - k), 0))
    return math.comb(n, k)


@define("Nat.descFactorial (n k : ℕ) : ℕ")
def descending_factorial(n: int, k: int) -> int:
    if k <= n:
        _check_product(k, n)
    return math.perm(n, k)


@define("Nat.ascFactorial (n k : ℕ) : ℕ")
def ascending_factorial(n: int, k: int) -> int:
    return descending_factorial(n + k - 1, k) if k else 1


@define("Nat.doubleFactorial (n : ℕ) : ℕ")
def double_factorial(n: int) -> int:
    _check_product(2 * n, n)
    return math.prod(range(n, 0, -2))


@define("Nat.superFactorial (n : ℕ) : ℕ")
def super_factorial(n: int) -> int:
    _check_product(n * n // 2, n)
    return math.prod(map(math.factorial, range(n + 1)))


@define("Nat.multichoose (n k : ℕ) : ℕ")
def multichoose(n: int, k: int) -> int:
    return choose(n + k - 1, k) if k else 1


@define("Ring.choose {R : Type} [Ring R] (r : R) (n : ℕ) : R")
def generalised_choose(R: LeanType, r: Value, n: int) -> Value:
    if R.head == "Int":
        return choose(r, n) if r >= 0 else (-1) ** (n % 2) * multichoose(-r, n)
    if not R.traits.field:
        raise Unsupported(f"a binomial coefficient in {R}")
    result = R.of_nat(1)
    for k in counted(range(n), 15):
        result = R.div(R.mul(result, R.sub(r, R.of_nat(k))), R.of_nat(k + 1))
    return result


@define("Ring.multichoose {R : Type} [Semiring R] (r : R) (n : ℕ) : R")
def generalised_multichoose(R: LeanType, r: Value, n: int) -> Value:
    if R.head == "Nat":
        return multichoose(r, n)
    return generalised_choose(R, R.sub(R.add(r, R.of_nat(n)), R.of_nat(1)), n)


@define("Nat.centralBinom (n : ℕ) : ℕ", rising="n")
def central_binomial(n: int) -> int:
    return choose(2 * n, n)


@define("Nat.multinomial {α : Type} (s : Finset α) (f : α → ℕ) : ℕ")
def multinomial(s: frozenset[Value], f: Function) -> int:
    result, total = 1, 0
    for part in map(f, s):
        total += part
        result *= choose(total, part)
    return result


@define("catalan (n : ℕ) : ℕ")
def catalan(n: int) -> int:
    return central_binomial(n) // (n + 1)


@define("Nat.largeSchroder (n : ℕ) : ℕ")
def large_schroder(n: int) -> int:
    return sum(choose(n + k, 2 * k) * catalan(k) for k in counted(range(n + 1), 10))


@define("Nat.smallSchroder (n : ℕ) : ℕ")
def small_schroder(n: int) -> int:
    return large_schroder(n - 1) // 2 if n > 1 else 1


@define("numDerangements (n : ℕ) : ℕ")
def count_derangements(n: int) -> int:
    _check_product(n, n)
    count = 1
    for size in counted(range(1, n + 1), 4):
        count = size * count + (-1 if size % 2 else 1)
    return count


@define("Nat.fib (n : ℕ) : ℕ", rising="n")
def fibonacci(n: int) -> int:
    check_bits(4 * n)
    a, b = 0, 1
    for bit in bin(n)[2:]:
        a, b = a * (2 * b - a), a * a + b * b
        if bit == "1":
            a, b = b, a + b
    return a


@define("Int.fib (n : ℤ) : ℤ")
def signed_fibonacci(n: int) -> int:
    return -fibonacci(-n) if n < 0 and n % 2 == 0 else fibonacci(abs(n))


@define("Nat.greatestFib (n : ℕ) : ℕ")
def greatest_fibonacci(n: int) -> int:
    index, following, after = 0, 1, 1
    while following <= n:
        spend(3)
        index, following, after = index + 1, after, following + after
    return index


@define("Nat.zeckendorf (n : ℕ) : List ℕ")
def zeckendorf(n: int) -> tuple[int, ...]:
    indices = []
    while n:
        spend(3)
        indices.append(greatest_fibonacci(n))
        n -= fibonacci(indices[-1])
    return tuple(indices)


@lru_cache(maxsize=256)
def _stirling_row(n: int, cycles: bool) -> list[int]:
    """A row of `T (n + 1) k = w * T n k + T n (k - 1)`, where `w` is `n` for cycles, else `k`."""
    if n > MAX_TRIANGLE_ROW:
        raise TooLarge(f"Stirling numbers beyond row {MAX_TRIANGLE_ROW:,}")
    spend(n * n + n**3 // 500)
    entries = [1]
    for m in range(n):
        pairs = enumerate(zip([*entries, 0], [0, *entries], strict=True))
        entries = [(m if cycles else k) * above + left for k, (above, left) in pairs]
    return entries


@define("Nat.stirlingFirst (n k : ℕ) : ℕ")
def stirling_first(n: int, k: int) -> int:
    return _stirling_row(n, True)[k] if k <= n else 0


@define("Nat.stirlingSecond (n k : ℕ) : ℕ")
def stirling_second(n: int, k: int) -> int:
    return _stirling_row(n, False)[k] if k <= n else 0


@define("protected Nat.bell (n : ℕ) : ℕ")
def bell(n: int) -> int:
    return sum(_stirling_row(n, False))


@define("bernoulli (n : ℕ) : ℚ")
def bernoulli(n: int) -> Fraction:
    if n > MAX_BERNOULLI:
        raise TooLarge(f"Bernoulli numbers beyond index {MAX_BERNOULLI:,}")
    spend(30 if n % 2 else 30 + n + n * n // 300)
    return flint.to_fraction(flint.fmpq.bernoulli(n))


@define("bernoulli' (n : ℕ) : ℚ")
def positive_bernoulli(n: int) -> Fraction:
    return Fraction(1, 2) if n == 1 else bernoulli(n)


@define("harmonic (n : ℕ) : ℚ")
def harmonic(n: int) -> Fraction:
    _check_product(n, n)
    return flint.to_fraction(flint.fmpq.harmonic(n))
