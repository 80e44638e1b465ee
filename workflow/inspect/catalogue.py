"""The list of known constants."""

from __future__ import annotations

from ... import library
from ...checks.running.selection import matches
from ...library.registry import INTERNAL
from ...parser.signatures import written_in_lean


def known_constants(pattern: str = "*") -> list[str]:
    """A line for each constant that the glob fits: its name and its signature."""
    lines = dict(written_in_lean())
    for name, constant in library.constants().items():
        evaluable = constant.meaning or constant.template or constant.alias
        lines[name] = constant.signature + ("" if evaluable else "  -- read, but not evaluated")
    return [
        " ".join(f"{name} {signature}".split())
        for name, signature in sorted(lines.items())
        if matches(name, [pattern]) and name not in INTERNAL
    ]
