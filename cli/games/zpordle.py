"""What the `zpordle` commands read and print."""

from __future__ import annotations

import sys
from collections.abc import Iterable
from pathlib import Path

from typer import echo

from ...engine import RuleError
from ...engine.zpordle import pasted, rules, strategy
from ...engine.zpordle.games import Game, deal
from ...engine.zpordle.rules import Pool, Primes
from ...spec.errors import InputError
from ...spec.files import decode_pasted
from .errors import refusing

SHOWN_CANDIDATES = 8
"""As many as fit on a line after a step."""


def replay(file: str, top: int) -> None:
    games = _read_games(file, top)
    for label, game in games.items():
        echo(f"{label}: primes {_listed(game.primes) or 'not given'}")
        for index in range(len(game.steps)):
            echo(_step_line(game, index))
        least = ", always guessing the least candidate" if game.steps and game.follows_least else ""
        ending = "Won" if game.won else "Lost" if game.over else "Unfinished"
        echo(f"  {ending} after {_counted(len(game.steps), 'step')}{least}.\n")
    echo(f"{_counted(len(games), 'game')}, every step valid.")


def advise(file: str | None, primes_text: str | None, candidates: str | None, top: int) -> None:
    if file is not None and candidates is not None:
        raise InputError("give a pasted game or --candidates, not both")
    primes = _read_primes(primes_text)
    if file is not None:
        label, game = _read_games(file, top).popitem()
        if game.over:
            raise InputError(f"{file}: the last game ({label.lower()}) is over")
        primes, pool = primes or game.primes_left, game.candidates
    elif candidates is not None:
        with refusing("--candidates"):
            pool = rules.read_pool(candidates, top)
    else:
        pool = _everything(top)
    if not primes:
        raise InputError("give a pasted game with its line of primes, or --primes")
    _show_advice(primes, pool)


def odds(primes_text: str, player: str, top: int) -> None:
    with refusing("PRIMES"):
        primes = rules.read_primes(primes_text)
    pool = _everything(top)
    for name, wins in strategy.STRATEGIES.items():
        if player in (name, "both"):
            echo(f"{name}: wins for {_share(wins(primes, pool), pool)}")


def play(seed: int | None, primes_text: str | None, guesses: int, top: int) -> None:
    with refusing():
        game, secret = deal(seed, top, guesses, _read_primes(primes_text))
    echo(f"Today's Primes: {_listed(game.primes)}")
    echo(f"Find the number from 0 to {top}. Type a guess, hint or quit.")
    while not game.over:
        echo(f"Step {len(game.steps) + 1}, prime {game.primes_left[0]}> ", nl=False)
        line = sys.stdin.buffer.readline()
        word = decode_pasted(line).strip().lower()
        if not line or word == "quit":
            break
        _take_turn(game, secret, word)
    echo(f"Won in {_counted(len(game.steps), 'step')}." if game.won else f"It was {secret}.")


def _take_turn(game: Game, secret: int, word: str) -> None:
    if word == "hint":
        _show_advice(game.primes_left, game.candidates)
        return
    try:
        step = game.answer(rules.read_number(word), secret)
    except RuleError as error:
        echo(f"{error}; try again.")
    else:
        echo(f"{len(game.steps)}. Prime: {step.prime} Guess: {step.guess} Norm: {step.norm}")


def _show_advice(primes: Primes, pool: Pool) -> None:
    advice = strategy.advise(primes, pool)
    echo(f"{_left(pool)}; primes to come: {_listed(primes)}")
    if advice.exact:
        echo(f"Guess {advice.guess}: wins for {_share(advice.wins, pool)}. Exact: none is better.")
    else:
        echo(
            f"Guess {advice.guess}: wins for at least {_share(advice.wins, pool)}. "
            "Heuristic: the position is too large to search."
        )
    echo(f"Always guessing the least wins for {_share(strategy.least_wins(primes, pool), pool)}.")


def _read_games(file: str, top: int) -> dict[str, Game]:
    try:
        data = sys.stdin.buffer.read() if file == "-" else Path(file).read_bytes()
    except OSError as error:
        raise InputError(f"{file}: {error.strerror}") from None
    with refusing():
        return pasted.read_games(decode_pasted(data), top, "stdin" if file == "-" else file)


def _read_primes(text: str | None) -> Primes:
    with refusing("--primes"):
        return () if text is None else rules.read_primes(text)


def _everything(top: int) -> Pool:
    with refusing("--top"):
        return rules.everything(top)


def _step_line(game: Game, index: int) -> str:
    prime, guess, norm = game.steps[index]
    move = f"{index + 1:>3}. prime {prime:<2}  guess {guess:<4}  norm {norm!s:<5}"
    return f"{move}  {_left(game.pools[index + 1])}"


def _left(pool: Pool) -> str:
    more = ", ..." if len(pool) > SHOWN_CANDIDATES else ""
    return f"{len(pool)} left: {_listed(pool[:SHOWN_CANDIDATES])}{more}"


def _share(wins: int, pool: Pool) -> str:
    return f"{wins} of {len(pool)} ({wins / len(pool):.1%})"


def _listed(numbers: Iterable[int]) -> str:
    return ", ".join(map(str, numbers))


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
