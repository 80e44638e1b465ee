"""The `zpordle` and `wordle` commands. The engines load only when one of them runs."""

from __future__ import annotations

from enum import StrEnum
from typing import Annotated

import typer

zpordle_app = typer.Typer(help="Explore Zpordle, the p-adic guessing game.", no_args_is_help=True)
wordle_app = typer.Typer(help="Explore Permutation Wordle's strategies.", no_args_is_help=True)


class Player(StrEnum):
    least = "least"
    advised = "advised"
    both = "both"


class Shift(StrEnum):
    cyclic = "cyclic"
    left = "left"


Top = Annotated[int, typer.Option("--top", help="The greatest possible secret.")]
BaseStrategy = Annotated[
    Shift,
    typer.Option("--strategy", help="cyclic shifts right; left shifts left while all are wrong."),
]
Components = Annotated[
    list[str] | None,
    typer.Option(
        "--component",
        metavar="PERM",
        help="How to move the wrong entries when there are this many, such as 2,1,4,3. Repeatable.",
    ),
]


@zpordle_app.command()
def replay(
    file: Annotated[str, typer.Argument(help="Text with pasted games; - is standard input.")],
    top: Top = 1000,
) -> None:
    """Check each step of pasted games, and show the candidates left."""
    from . import zpordle

    zpordle.replay(file, top)


@zpordle_app.command()
def advise(
    file: Annotated[
        str | None, typer.Argument(help="A pasted game in progress; - is standard input.")
    ] = None,
    primes: Annotated[
        str | None, typer.Option(help="The primes of the guesses that are left, such as 7,11.")
    ] = None,
    candidates: Annotated[
        str | None, typer.Option(help="The numbers still possible, in place of a pasted game.")
    ] = None,
    top: Top = 1000,
) -> None:
    """Give the best next guess, with its odds."""
    from . import zpordle

    zpordle.advise(file, primes, candidates, top)


@zpordle_app.command()
def odds(
    primes: Annotated[list[str], typer.Argument(help="A day's primes, such as 2,2,3,5,7.")],
    strategy: Annotated[Player, typer.Option(help="Whose wins to count.")] = Player.both,
    top: Top = 1000,
) -> None:
    """Count the secrets for which a strategy wins."""
    from . import zpordle

    zpordle.odds(" ".join(primes), strategy.value, top)


@zpordle_app.command()
def play(
    seed: Annotated[int | None, typer.Option(help="Deal the same game again.")] = None,
    primes: Annotated[str | None, typer.Option(help="Use these primes, one a guess.")] = None,
    guesses: Annotated[int, typer.Option(help="How many primes to draw.")] = 10,
    top: Top = 1000,
) -> None:
    """Play in the terminal."""
    from . import zpordle

    zpordle.play(seed, primes, guesses, top)


@wordle_app.command()
def trace(
    secret: Annotated[str, typer.Argument(help="Such as 3,1,4,2, or counted from 0.")],
    strategy: BaseStrategy = Shift.cyclic,
    component: Components = None,
) -> None:
    """Show a strategy's guesses against a secret."""
    from . import wordle

    wordle.trace(secret, strategy.value, component or [])


@wordle_app.command()
def table(
    length: Annotated[int, typer.Argument(help="The length of the secrets.")],
    strategy: BaseStrategy = Shift.cyclic,
    component: Components = None,
) -> None:
    """Count the secrets by the number of guesses that a strategy needs."""
    from . import wordle

    wordle.table(length, strategy.value, component or [])
