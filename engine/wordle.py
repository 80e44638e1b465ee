"""Permutation Wordle, from its rules (Hiveley, Experimenting with Permutation Wordle).

The secret is an arrangement of 0..n-1, and the first guess is 0, 1, ..., n-1. After each guess the
player learns which positions are right. Those stay. If m are wrong, the strategy's component on m
places moves them: the entry in the j-th wrong position goes to the `component[j]`-th.
"""

from __future__ import annotations

import re
from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice, permutations
from typing import TypeAlias

from .api import RuleError

Arrangement: TypeAlias = tuple[int, ...]
Strategy: TypeAlias = Callable[[int], Arrangement]

MAX_TABLE_LENGTH = 10
"""A table plays all n! secrets: 3.6 million games at this length, and eleven times more next."""
MAX_TRACE_GUESSES = 10_000
"""A component on a few hundred places can take billions of rounds to come back to its start."""


def right_shift(places: int) -> Arrangement:
    """The cyclic shift strategy: each wrong entry moves to the next wrong position."""
    return tuple((place + 1) % places for place in range(places))


def left_shift(places: int) -> Arrangement:
    return tuple((place - 1) % places for place in range(places))


def with_components(base: Strategy, *components: Arrangement) -> Strategy:
    """`base`, except on as many places as one of the components has."""
    chosen = {len(component): component for component in components}
    return lambda places: chosen[places] if places in chosen else base(places)


def left_shift_strategy(length: int) -> Strategy:
    """Shifts left while all `length` positions are wrong, and right from then on."""
    return lambda places: left_shift(places) if places == length else right_shift(places)


def is_full_cycle(component: Arrangement) -> bool:
    """Whether it takes two or more places round in a single cycle."""
    if len(component) < 2:
        return False
    place, length = component[0], 1
    while place != 0:
        place, length = component[place], length + 1
    return length == len(component)


def is_inductive(length: int, strategy: Strategy) -> bool:
    """Whether it is a full cycle on `length` places and the cyclic shift on fewer."""
    shifts_below = all(strategy(places) == right_shift(places) for places in range(length))
    return shifts_below and is_full_cycle(strategy(length))


def move_entries(guess: Arrangement, positions: Sequence[int], move: Arrangement) -> Arrangement:
    moved = list(guess)
    for position, target in zip(positions, move, strict=True):
        moved[positions[target]] = guess[position]
    return tuple(moved)


def next_guess(strategy: Strategy, secret: Arrangement, guess: Arrangement) -> Arrangement:
    wrong = [position for position, entry in enumerate(guess) if entry != secret[position]]
    return move_entries(guess, wrong, strategy(len(wrong))) if wrong else guess


def right_positions(secret: Arrangement, guess: Arrangement) -> list[int]:
    return [position for position, entry in enumerate(guess) if entry == secret[position]]


def guesses(strategy: Strategy, secret: Arrangement) -> Iterator[Arrangement]:
    """The guesses up to the winning one. It never ends for a strategy that loops."""
    guess = tuple(range(len(secret)))
    yield guess
    while guess != secret:
        guess = next_guess(strategy, secret, guess)
        yield guess


def _first_guesses(
    strategy: Strategy, secret: Arrangement, count: int
) -> Iterator[tuple[int, Arrangement]]:
    """At most `count` guesses, numbered from 1."""
    return zip(range(1, count + 1), guesses(strategy, secret), strict=False)


def guess_after(strategy: Strategy, secret: Arrangement, rounds: int) -> Arrangement:
    """The guess after that many rounds. Once the game is won, it stays the secret."""
    return deque(_first_guesses(strategy, secret, rounds + 1), maxlen=1)[0][1]


def solved_in(strategy: Strategy, secret: Arrangement, count: int) -> bool:
    """Whether the game takes exactly `count` guesses."""
    for number, guess in _first_guesses(strategy, secret, count):
        if guess == secret:
            return number == count
    return False


def first_right_at(strategy: Strategy, secret: Arrangement, count: int) -> bool:
    """Whether guess number `count` is the first that has a position right."""
    for number, guess in _first_guesses(strategy, secret, count):
        if right_positions(secret, guess):
            return number == count
    return False


def count_solved_in(strategy: Strategy, length: int, count: int) -> int:
    strategy = cache(strategy)
    return sum(solved_in(strategy, secret, count) for secret in permutations(range(length)))


@dataclass(frozen=True)
class Trace:
    """A whole game. If the strategy loops, the next guess would be number `repeats` again."""

    guesses: tuple[Arrangement, ...]
    repeats: int | None = None


def trace(strategy: Strategy, secret: Arrangement) -> Trace:
    """Plays until the secret is found or a guess comes back, after which it never is."""
    numbers: dict[Arrangement, int] = {}
    for guess in islice(guesses(strategy, secret), MAX_TRACE_GUESSES):
        if guess in numbers:
            return Trace(tuple(numbers), numbers[guess])
        numbers[guess] = len(numbers) + 1
    if secret not in numbers:
        raise RuleError(f"the game neither ends nor repeats within {MAX_TRACE_GUESSES:,} guesses")
    return Trace(tuple(numbers))


def table(strategy: Strategy, length: int) -> Counter[int | None]:
    """How many secrets take each number of guesses. None counts those that are never found."""
    if not 0 <= length <= MAX_TABLE_LENGTH:
        raise RuleError(f"a table's length is from 0 to {MAX_TABLE_LENGTH}, not {length}")
    strategy = cache(strategy)
    games = (trace(strategy, secret) for secret in permutations(range(length)))
    return Counter(None if game.repeats else len(game.guesses) for game in games)


def lucas(index: int) -> int:
    """The Lucas numbers: 2, 1, 3, 4, 7, ..."""
    current, following = 2, 1
    for _ in range(index):
        current, following = following, current + following
    return current


def read_arrangement(text: str) -> tuple[Arrangement, int]:
    """Reads `2,3,1`, `231` or `![1, 2, 0]`. Returns it counted from 0, and what it counted from."""
    inner = text.strip().removeprefix("!").strip("[]() ")
    words = re.split(r"[,\s]+", inner)
    if len(words) == 1:
        words = list(inner)
    if words and all(re.fullmatch("[0-9]{1,6}", word) for word in words):
        first = min(map(int, words))
        entries = tuple(int(word) - first for word in words)
        if first <= 1 and sorted(entries) == list(range(len(entries))):
            return entries, first
    raise RuleError(f"{text!r} is not an arrangement of 1..n or of 0..n-1, such as 2,3,1")
