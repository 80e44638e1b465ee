"""Finds games in text pasted from the Zpordle website, among any amount of prose.

    Today's Primes: 2, 2, 3, 5

    1. Prime: 2 Guess: 7 Norm: 1/4
    2. Prime: 2 Guess: 3 Norm: 0

The step numbers are optional, since a browser often drops them, and so is the line of primes.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from fractions import Fraction

from ..api import RuleError
from . import rules
from .games import Game
from .rules import Step

_PLAIN = str.maketrans("‘’ʼ`⁄∕", "''''//", "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\u00ad")
_ENTRY = re.compile(
    r"Today'?s\s+Primes\s*:\s*(?P<primes>[0-9]+(?:\s*,\s*[0-9]+| +[0-9]+\b(?![.)]))*)?"
    r"|(?:\b(?P<number>[0-9]{1,3})[.)]\s*)?\bPrime\s*:\s*(?P<prime>[0-9]+)"
    r"(?:[\s,]*Guess\s*:\s*(?P<guess>[^\s,]+)[\s,]*Norm\s*:\s*(?P<norm>[^\s/]+(?: ?/ ?\S+)?))?",
    re.IGNORECASE,
)


def read_games(text: str, top: int = rules.TOP, name: str = "input") -> dict[str, Game]:
    """Every game in the text, checked, under a label that says where it starts."""
    rules.everything(top)
    games: dict[str, Game] = {}
    game = None
    for line, entry in _entries(text):
        is_heading = entry["prime"] is None
        if game is None or is_heading or _starts_another(game, entry):
            with _placed(f"{name}:{line}: game {len(games) + 1}"):
                game = Game(rules.read_primes(entry["primes"] or "") if is_heading else (), top)
            games[f"Game {len(games) + 1}, line {line}"] = game
        if not is_heading:
            number = len(game.steps) + 1
            with _placed(f"{name}:{line}: game {len(games)}, step {number}"):
                game.record(_read_step(entry, number))
    if not games:
        raise RuleError(f"{name}: no game found; a step reads 'Prime: 2 Guess: 7 Norm: 1/4'")
    return games


def _entries(text: str) -> Iterator[tuple[int, re.Match[str]]]:
    text = re.sub(r"\r\n?", "\n", unicodedata.normalize("NFKC", text).translate(_PLAIN))
    line, counted = 1, 0
    for entry in _ENTRY.finditer(text):
        line, counted = line + text.count("\n", counted, entry.start()), entry.start()
        yield line, entry


def _starts_another(game: Game, entry: re.Match[str]) -> bool:
    """Whether a step opens a game that has no line of primes."""
    if entry["number"]:
        return bool(game.steps) and int(entry["number"]) == 1
    return game.won and not game.primes


def _read_step(entry: re.Match[str], number: int) -> Step:
    if entry["number"] and int(entry["number"]) != number:
        raise RuleError(f"this step is numbered {entry['number']}")
    if entry["norm"] is None:
        raise RuleError("the prime is not followed by 'Guess:' and 'Norm:'")
    numerator, slash, denominator = entry["norm"].rstrip(".,;\"'”").partition("/")
    divisor = rules.read_number(denominator.strip()) if slash else 1
    if divisor == 0:
        raise RuleError("the norm divides by zero")
    value = Fraction(rules.read_number(numerator.strip()), divisor)
    return Step(rules.read_number(entry["prime"]), rules.read_number(entry["guess"]), value)


@contextmanager
def _placed(place: str) -> Iterator[None]:
    try:
        yield
    except RuleError as error:
        raise RuleError(f"{place}: {error}") from None
