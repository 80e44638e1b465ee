"""Ways to play Zpordle, and for how many secrets they win.

Only candidates are worth guessing. Take any other guess, and the candidate that is p-adically
nearest to it. That candidate tells apart all the secrets that the guess does, and may also hit.
"""

from __future__ import annotations

from dataclasses import dataclass

from ..api import RuleError
from .rules import Pool, Primes, Step, narrow, norm, split

EXACT_CANDIDATES = 64
"""Above this many candidates, a search more than two guesses deep is seldom worth starting."""
EXACT_WORK = 150_000
"""How many candidates an exact search may sort into groups. A count, so that advice repeats."""
SHORTLIST = 12
"""How many guesses the heuristic plays out. More cost time and gain almost nothing."""


def least_game(primes: Primes, pool: Pool, secret: int) -> list[Step]:
    """The steps of a player who always guesses the least candidate."""
    steps = []
    for prime in primes:
        if not pool:
            break
        steps.append(Step(prime, pool[0], norm(prime, pool[0], secret)))
        pool = narrow(pool[1:], steps[-1])
    return steps


def least_wins(primes: Primes, pool: Pool) -> int:
    """For how many of the candidates the least-candidate strategy wins."""
    if len(pool) <= len(primes):
        return len(pool)
    return wins_after(primes, pool, pool[0]) if primes else 0


def wins_after(primes: Primes, pool: Pool, guess: int) -> int:
    """The wins of making this guess now, and guessing the least candidate from then on."""
    later = primes[1:]
    return (guess in pool) + sum(least_wins(later, part) for part in split(pool, primes[0], guess))


@dataclass(frozen=True)
class Advice:
    """A guess, and for how many candidates following the advice from here wins.

    If `exact`, no play wins for more. Otherwise `wins` is a lower bound.
    """

    guess: int
    wins: int
    exact: bool


def advise(primes: Primes, pool: Pool) -> Advice:
    """The best next guess, by exhaustive search where that is affordable."""
    if not primes or not pool:
        raise RuleError("no guess is left" if pool else "no candidate is left")
    if least_wins(primes, pool) == len(pool):
        return Advice(pool[0], len(pool), exact=True)
    if len(pool) <= EXACT_CANDIDATES or len(primes) <= 2:
        try:
            return _ExactSearch().best(primes, pool)
        except _TooMuchWork:
            pass
    return _best_played_out(primes, pool)


def advised_wins(primes: Primes, pool: Pool) -> int:
    """For how many of the candidates a player wins who takes the advice at every step."""
    if not primes or not pool:
        return 0
    advice = advise(primes, pool)
    if advice.exact:
        return advice.wins
    return 1 + sum(advised_wins(primes[1:], part) for part in split(pool, primes[0], advice.guess))


def _best_played_out(primes: Primes, pool: Pool) -> Advice:
    """Plays out a spread of guesses. The least is one of them, so the best is never worse."""
    count = min(SHORTLIST, len(pool))
    shortlist = {*pool[: count // 2], *(pool[i * len(pool) // count] for i in range(count))}
    wins = {guess: wins_after(primes, pool, guess) for guess in sorted(shortlist)}
    guess = max(wins, key=wins.__getitem__)
    return Advice(guess, wins[guess], exact=wins[guess] == len(pool))


class _TooMuchWork(Exception):
    pass


class _ExactSearch:
    """Tries every candidate at every step, and remembers the positions that it has solved."""

    def __init__(self) -> None:
        self._solved: dict[tuple[int, Pool], int] = {}
        self._work = 0

    def best(self, primes: Primes, pool: Pool) -> Advice:
        best_guess, most = pool[0], 0
        for guess in pool:
            self._work += len(pool)
            if self._work > EXACT_WORK:
                raise _TooMuchWork
            wins = self._wins_after(primes, pool, guess, to_beat=most)
            if wins > most:
                best_guess, most = guess, wins
            if most == len(pool) or len(primes) == 1:
                break
        return Advice(best_guess, most, exact=True)

    def _wins_after(self, primes: Primes, pool: Pool, guess: int, to_beat: int) -> int:
        """The wins after this guess, or anything up to `to_beat` once they cannot exceed it."""
        wins = len(pool)
        for part in split(pool, primes[0], guess):
            wins -= len(part) - self._wins(primes[1:], part)
            if wins <= to_beat:
                break
        return wins

    def _wins(self, primes: Primes, pool: Pool) -> int:
        if len(pool) <= len(primes) or len(primes) <= 1:
            return min(len(pool), len(primes))
        position = (len(primes), pool)
        if position not in self._solved:
            self._solved[position] = self.best(primes, pool).wins
        return self._solved[position]


STRATEGIES = {"least": least_wins, "advised": advised_wins}
