"""A game of Zpordle, step by step, with every step checked against the rules."""

from __future__ import annotations

from dataclasses import dataclass, field
from random import Random

from ..api import RuleError
from . import rules
from .rules import Pool, Primes, Step


@dataclass
class Game:
    """What the player knows. `primes` is empty if the day's primes were not recorded."""

    primes: Primes = ()
    top: int = rules.TOP
    steps: list[Step] = field(default_factory=list, init=False)
    pools: list[Pool] = field(init=False)
    """The candidates at the start, and after each step."""

    def __post_init__(self) -> None:
        self.pools = [rules.everything(self.top)]

    @property
    def candidates(self) -> Pool:
        return self.pools[-1]

    @property
    def primes_left(self) -> Primes:
        return self.primes[len(self.steps) :]

    @property
    def won(self) -> bool:
        return bool(self.steps) and self.steps[-1].norm == 0

    @property
    def over(self) -> bool:
        return self.won or len(self.steps) == (len(self.primes) or rules.MAX_GUESSES)

    @property
    def follows_least(self) -> bool:
        """Whether every guess was the least candidate."""
        return all(s.guess == pool[0] for s, pool in zip(self.steps, self.pools, strict=False))

    def record(self, step: Step) -> None:
        """Adds a step, if some secret could have given it."""
        if self.over:
            raise RuleError("the game is already won" if self.won else "no guess is left")
        if self.primes and step.prime != self.primes_left[0]:
            raise RuleError(f"this step's prime is {self.primes_left[0]}, not {step.prime}")
        rules.check_prime(step.prime)
        rules.check_in_range(step.guess, self.top)
        if not rules.is_norm(step.prime, step.norm):
            raise RuleError(f"the norm {step.norm} is neither 0 nor a power of 1/{step.prime}")
        pool = rules.narrow(self.candidates, step)
        if not pool:
            possible = {rules.norm(step.prime, step.guess, secret) for secret in self.candidates}
            raise RuleError(
                f"the norm {step.norm} is impossible: after the steps before it, "
                f"guessing {step.guess} gives {' or '.join(map(str, sorted(possible)))}"
            )
        self.steps.append(step)
        self.pools.append(pool)

    def answer(self, guess: int, secret: int) -> Step:
        """Plays a guess against the secret."""
        if not self.primes_left:
            raise RuleError("no guess is left")
        prime = self.primes_left[0]
        self.record(Step(prime, guess, rules.norm(prime, guess, secret)))
        return self.steps[-1]


def deal(seed: int | None, top: int, guesses: int, primes: Primes = ()) -> tuple[Game, int]:
    """A new game and its secret. The primes are drawn unless they are given."""
    random = Random(seed)
    game = Game(primes or rules.draw_primes(random, guesses), top)
    return game, random.choice(game.candidates)
