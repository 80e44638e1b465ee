"""The list of known constants."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ... import library
from ...checks.running.selection import matches
from ...library.registry import INTERNAL

_COMMAND = re.compile(
    r"^namespace (?P<opened>\S+)|^end (?P<closed>\S+)"
    r"|^(?:protected |noncomputable |partial )*(?:def|abbrev|structure|inductive) "
    r"(?P<name>\S+)(?P<signature>.*?)(?: :=(?![^(]*\))| where|\n *\|)",
    re.MULTILINE | re.DOTALL,
)


def known_constants(pattern: str = "*") -> list[str]:
    """A line for each constant that the glob fits: its name and its signature."""
    lines = dict(_written_in_lean())
    for name, constant in library.constants().items():
        evaluable = constant.meaning or constant.template or constant.alias
        lines[name] = constant.signature + ("" if evaluable else "  -- read, but not evaluated")
    return [
        " ".join(f"{name} {signature}".split())
        for name, signature in sorted(lines.items())
        if matches(name, [pattern]) and name not in INTERNAL
    ]


def _written_in_lean() -> Iterator[tuple[str, str]]:
    for path in library.prelude_files():
        scopes: list[str] = []
        for found in _COMMAND.finditer(path.read_text(encoding="utf-8")):
            if found["opened"]:
                scopes.append(found["opened"])
            elif found["name"]:
                full = ".".join([*scopes, found["name"]])
                yield full.rpartition("_root_.")[2], found["signature"]
            elif scopes[-1:] == [found["closed"]]:
                scopes.pop()
