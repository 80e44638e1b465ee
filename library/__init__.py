"""Lean's and Mathlib's constants: signature and meaning side by side, a file per area."""

from __future__ import annotations

from functools import cache
from importlib import import_module
from pathlib import Path

from .registry import CONSTANTS, EXPORTS, Constant

__all__ = ["ASSUMED", "Constant", "constants", "exports", "prelude_files"]

_FOLDER = Path(__file__).parent
_AREAS = ("core", "sets", "numbers", "combinatorics", "algebra", "analysis")

ASSUMED = {"lucasNumber": "(n : ℕ) : ℕ"}
"""Signatures of names for which an engine may stand in, where the input does not define them."""


@cache
def constants() -> dict[str, Constant]:
    """Every constant written in Python, by full name. The first call loads the areas."""
    for area in _AREAS:
        for path in sorted((_FOLDER / area).glob("[!_]*.py")):
            import_module(f".{area}.{path.stem}", __name__)
    return CONSTANTS


def exports() -> dict[str, str]:
    constants()
    return EXPORTS


def prelude_files() -> list[Path]:
    """The Lean files that hold the constants written in Lean."""
    return [path for area in _AREAS for path in sorted((_FOLDER / area).glob("*.lean"))]
