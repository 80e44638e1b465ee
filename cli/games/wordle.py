"""What the `wordle` commands print."""

from __future__ import annotations

from typer import echo

from ...engine import wordle
from ...spec.errors import InputError
from .errors import refusing


def trace(secret_text: str, base: str, components: list[str]) -> None:
    with refusing("SECRET"):
        secret, first = wordle.read_arrangement(secret_text)
        game = wordle.trace(_strategy(base, components, len(secret)), secret)
    for number, guess in enumerate(game.guesses, 1):
        right = wordle.right_positions(secret, guess)
        cells = (f"[{e + first}]" if i in right else f" {e + first} " for i, e in enumerate(guess))
        echo(f"{number:>3}. {' '.join(cells)}  {len(right)} right")
    count = len(game.guesses)
    if game.repeats:
        echo(f"Loops for ever: guess {count + 1} would repeat guess {game.repeats}.")
    else:
        echo(f"Solved in {count} {'guess' if count == 1 else 'guesses'}.")


def table(length: int, base: str, components: list[str]) -> None:
    with refusing("LENGTH"):
        counts = wordle.table(_strategy(base, components, length), length)
    echo("guesses  secrets")
    for guesses in sorted(key for key in counts if key is not None):
        echo(f"{guesses:>7}  {counts[guesses]:>7}")
    if None in counts:
        echo(f"{'never':>7}  {counts[None]:>7}")


def _strategy(base: str, texts: list[str], length: int) -> wordle.Strategy:
    with refusing("--component"):
        components = [wordle.read_arrangement(text)[0] for text in texts]
    sizes = [len(component) for component in components]
    if len(set(sizes)) < len(sizes):
        raise InputError("--component: two components have the same length")
    if sizes and max(sizes) > length:
        raise InputError(f"--component: {max(sizes)} places, but the secret has only {length}")
    shift = wordle.left_shift_strategy(length) if base == "left" else wordle.right_shift
    return wordle.with_components(shift, *components)
