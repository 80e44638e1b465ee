"""Lean's and Mathlib's constants: signature and meaning side by side, a file per area."""

from __future__ import annotations

import sys
from functools import cache
from importlib import import_module
from pathlib import Path

from .base import LISTED
from .registry import CONSTANTS, EXPORTS, Constant

__all__ = ["ASSUMED", "Constant", "constants", "exports", "prelude_files"]

_FOLDER = Path(__file__).parent
_AREAS = (
    "core",
    "sets",
    "numbers",
    "combinatorics",
    "algebra",
    "models",
    "analysis",
    "topology",
    "probability",
)

ASSUMED = {"lucasNumber": "(n : ℕ) : ℕ"}
"""Signatures of names for which an engine may stand in, where the input does not define them."""


@cache
def constants() -> dict[str, Constant]:
    """Every constant written in Python, by full name. The first call loads the areas."""
    for area in _AREAS:
        for path in sorted((_FOLDER / area).glob("[!_]*.py")):
            import_module(f".{area}.{path.stem}", __name__)
    return CONSTANTS


def forget() -> None:
    """Empties each cache that has a `maxsize`, so that no statement's work depends on another's.

    A cache without one is for a fixed table. It stays, and is filled under `work.uncounted`.
    """
    while LISTED:
        kept = vars(LISTED.popitem()[1])
        kept.pop("values", None)
        kept.pop("_tiers", None)
    modules = [module for name, module in sys.modules.items() if name.startswith(f"{__name__}.")]
    for value in (value for module in modules for value in vars(module).values()):
        if isinstance(value, _CACHED) and value.cache_parameters()["maxsize"]:
            value.cache_clear()


_CACHED = type(constants)


def exports() -> dict[str, str]:
    constants()
    return EXPORTS


def prelude_files() -> list[Path]:
    """The Lean files that hold the constants written in Lean."""
    return [path for area in _AREAS for path in sorted((_FOLDER / area).glob("*.lean"))]
