"""The built-in engines: which definition each rule of the two games stands for."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from . import wordle
from .api import Engine
from .zpordle import rules, strategy

MAX_LUCAS_INDEX = 50_000
"""The model adds its way up, which takes some tens of milliseconds here."""


def _wordle() -> Engine:
    engine = Engine("permutation-wordle")
    model = engine.model
    plan, guess = "(ℕ → Perm)", "(Fin → Fin)"
    model(f"permuteAlong : ℕ → ℕ → Finset Fin → Perm → {guess} → {guess}")(
        lambda n, k, positions, move, entries: wordle.move_entries(entries, sorted(positions), move)
    )
    for name, last_types, rule in (
        ("permWordleNextGuess", f"{guess} → {guess}", wordle.next_guess),
        ("permWordleGuess", f"ℕ → {guess}", wordle.guess_after),
        ("PermWordleSolvedIn", "ℕ → Prop", wordle.solved_in),
        ("PermWordleFirstCorrectAt", "ℕ → Prop", wordle.first_right_at),
    ):
        model(f"{name} : ℕ → {plan} → Perm → {last_types}")(
            lambda n, plan, secret, last, rule=rule: rule(plan, secret, last)
        )
    model(
        f"permWordleCoeff : {plan} → ℕ → ℕ → ℕ",
        where=lambda plan, length, count: length <= wordle.MAX_TABLE_LENGTH,
    )(wordle.count_solved_in)
    model("cyclicShiftStrategy : ℕ → Perm")(wordle.right_shift)
    model("cyclicShiftLeftStrategy : ℕ → (ℕ → Perm)")(wordle.left_shift_strategy)
    model(f"IsInductivePermWordleStrategy : ℕ → {plan} → Prop")(wordle.is_inductive)
    model("lucasNumber : ℕ → ℕ", where=lambda index: index <= MAX_LUCAS_INDEX)(wordle.lucas)
    return engine


def _is_position(primes: Sequence[int], pool: Sequence[int], *_: int) -> bool:
    """Whether the primes are primes and the candidates are listed in increasing order."""
    return all(map(rules.is_prime, primes)) and list(pool) == sorted(set(pool))


def _zpordle() -> Engine:
    engine = Engine("zpordle")
    model = engine.model
    history = "List (ℕ × ℕ × ℚ)"
    model("zpordleNorm : ℕ → ℕ → ℕ → ℚ", where=lambda p, a, b: rules.is_prime(p))(rules.norm)

    @model(
        f"zpordleCandidates : ℕ → {history} → List ℕ",
        where=lambda top, steps: top <= rules.MAX_TOP and all(rules.is_prime(s[0]) for s in steps),
    )
    def candidates(top: int, steps: Sequence[tuple[int, int, Fraction]]) -> Any:
        return rules.candidates([rules.Step(*step) for step in steps], top)

    model(f"zpordleLeastGame : List ℕ → List ℕ → ℕ → {history}", where=_is_position)(
        strategy.least_game
    )
    model("zpordleLeastWins : List ℕ → List ℕ → ℕ", where=_is_position)(strategy.least_wins)
    model(
        "zpordleWinsAfter : ℕ → List ℕ → List ℕ → ℕ → ℕ",
        where=lambda prime, later, pool, guess: _is_position((prime, *later), pool),
    )(lambda prime, later, pool, guess: strategy.wins_after((prime, *later), pool, guess))
    return engine


ENGINES = (_wordle(), _zpordle())
