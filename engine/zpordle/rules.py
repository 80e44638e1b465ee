"""The rules of Zpordle.

The secret is in 0..top. Each step has a prime p, and a guess is answered with the p-adic norm of
its distance from the secret: 1/p^k if p divides that distance exactly k times, and 0 for a hit.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import isqrt
from random import Random
from typing import NamedTuple, TypeAlias

from ..api import RuleError

Pool: TypeAlias = tuple[int, ...]
"""Candidates for the secret, in increasing order."""
Primes: TypeAlias = tuple[int, ...]
"""The primes of the steps that are left, one for each guess."""

TOP = 1000
GUESSES = 10
"""The greatest secret, and the number of guesses, in the daily game."""

DAILY_PRIMES = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29)

MAX_TOP = 100_000
"""Candidates are listed one by one, and advice plays out every one of them many times."""
MAX_GUESSES = 100
"""The searches recurse once per guess."""
MAX_PRIME = 10**9
"""Primes are tested by trial division."""


class Step(NamedTuple):
    prime: int
    guess: int
    norm: Fraction


def is_prime(number: int) -> bool:
    """Whether it is a prime that a step may have: one up to `MAX_PRIME`."""
    return 2 <= number <= MAX_PRIME and all(number % d for d in range(2, isqrt(number) + 1))


def norm(prime: int, guess: int, secret: int) -> Fraction:
    distance, power = abs(guess - secret), 1
    if distance == 0:
        return Fraction(0)
    while distance % (power * prime) == 0:
        power *= prime
    return Fraction(1, power)


def is_norm(prime: int, value: Fraction) -> bool:
    """Whether some distance has this norm."""
    return value == 0 or value == norm(prime, 0, value.denominator)


def narrow(pool: Iterable[int], step: Step) -> Pool:
    """The candidates that would have given this step's norm."""
    prime, guess, value = step
    if value == 0:
        return tuple(number for number in pool if number == guess)
    if not is_norm(prime, value):
        return ()
    power = value.denominator
    return tuple(n for n in pool if (n - guess) % power == 0 and (n - guess) % (power * prime))


def everything(top: int = TOP) -> Pool:
    """The candidates before the first guess."""
    if not 0 <= top <= MAX_TOP:
        raise RuleError(f"the greatest secret is from 0 to {MAX_TOP:,}, not {top}")
    return tuple(range(top + 1))


def candidates(history: Iterable[Step], top: int = TOP) -> Pool:
    pool = everything(top)
    for step in history:
        pool = narrow(pool, step)
    return pool


def split(pool: Sequence[int], prime: int, guess: int) -> list[Pool]:
    """The candidates that a guess misses, grouped by the norm that they give."""
    groups = []
    near, power = [number for number in pool if number != guess], prime
    while near:
        if group := [number for number in near if (number - guess) % power]:
            groups.append(tuple(group))
            near = [number for number in near if (number - guess) % power == 0]
        power *= prime
    return groups


def draw_primes(random: Random, guesses: int = GUESSES) -> Primes:
    """A day's primes: drawn from the first ten, each with weight 1/p, and sorted."""
    _check_guesses(guesses)
    weights = [1 / prime for prime in DAILY_PRIMES]
    return tuple(sorted(random.choices(DAILY_PRIMES, weights, k=guesses)))


def _check_guesses(guesses: int) -> None:
    if not 1 <= guesses <= MAX_GUESSES:
        raise RuleError(f"a game has from 1 to {MAX_GUESSES} guesses, not {guesses}")


def read_number(text: str) -> int:
    if not re.fullmatch("[0-9]{1,30}", text):
        raise RuleError(f"{text[:40]!r} is not a whole number of at most 30 digits")
    return int(text)


def read_numbers(text: str) -> tuple[int, ...]:
    """Reads numbers with commas or spaces between them."""
    return tuple(map(read_number, text.replace(",", " ").strip("[] ").split()))


def check_prime(number: int) -> int:
    if not is_prime(number):
        raise RuleError(f"{number} is not a prime up to {MAX_PRIME:,}")
    return number


def read_primes(text: str) -> Primes:
    primes = read_numbers(text)
    _check_guesses(len(primes))
    return tuple(map(check_prime, primes))


def check_in_range(number: int, top: int) -> int:
    if not 0 <= number <= top:
        raise RuleError(f"{number} is not between 0 and {top}")
    return number


def read_pool(text: str, top: int = TOP) -> Pool:
    pool = tuple(sorted({check_in_range(number, top) for number in read_numbers(text)}))
    if not pool:
        raise RuleError("there are no candidates")
    return pool
