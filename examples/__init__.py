"""The blueprints that ship with preproof."""

from pathlib import Path

NAMES = ("wordle", "zpordle", "catch", "engine")


def path(name: str) -> Path:
    """The Lean file of the example with this name."""
    if name not in NAMES:
        raise ValueError(f"there is no example {name!r}; the examples are {', '.join(NAMES)}")
    return Path(__file__).parent / name / "blueprint.lean"
