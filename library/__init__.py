"""Lean's and Mathlib's constants: signature and meaning side by side, a file per area."""

from __future__ import annotations

import sys
from collections.abc import Callable
from functools import cache, cached_property, partial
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
    for clear in _clearers(len(sys.modules)):
        clear()


@cache
def _clearers(modules_loaded: int) -> list[Callable[[], object]]:
    """One for each cache with a size, and for each property that a module's own object keeps."""
    modules = [module for name, module in sys.modules.items() if name.startswith(f"{__name__}.")]
    values = {id(value): value for module in modules for value in vars(module).values()}
    found: list[Callable[[], object]] = []
    for value in values.values():
        if isinstance(value, type(constants)):
            found += [value.cache_clear] if value.cache_parameters()["maxsize"] else []
        else:
            kept = (k for k, own in vars(type(value)).items() if isinstance(own, cached_property))
            found += [partial(vars(value).pop, name, None) for name in kept]
    return found


def exports() -> dict[str, str]:
    constants()
    return EXPORTS


def prelude_files() -> list[Path]:
    """The Lean files that hold the constants written in Lean."""
    return [path for area in _AREAS for path in sorted((_FOLDER / area).glob("*.lean"))]
