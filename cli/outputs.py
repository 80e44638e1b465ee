"""Keeps a command from writing over what it reads."""

from __future__ import annotations

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Protocol

from ..spec.errors import InputError

_SOURCE_SUFFIXES = (".lean", ".tex")
_PROJECT_FILES = ("lakefile.toml", "lake-manifest.json", "lean-toolchain", "preproof.toml")


class Placed(Protocol):
    @property
    def file(self) -> str: ...


def files_of(*groups: Iterable[Placed]) -> set[str]:
    """The files that declarations, results or a blueprint's entries were read from."""
    return {each.file for group in groups for each in group}


def refuse_inputs(output: str | None, inputs: Iterable[str]) -> None:
    """Fails if `output` is one of these files by any name, links included."""
    for name in set(inputs) if output and os.path.isfile(output) else ():
        with suppress(OSError, ValueError):
            if os.path.samefile(str(output), name):
                raise InputError(f"{output}: is an input, and would be overwritten")


def refuse_sources(output: str) -> None:
    """Fails for a file of a kind that folders and imports lead to, whether or not they do."""
    path = Path(os.path.realpath(output))
    if os.path.isfile(path) and (path.suffix in _SOURCE_SUFFIXES or path.name in _PROJECT_FILES):
        raise InputError(f"{output}: may be an input, and would be overwritten")
