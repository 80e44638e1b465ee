"""Lean texts to be read, and how to find them in files and folders."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from ...spec.errors import InputError
from ...spec.files import read_file
from ...spec.folders import entries_below, is_inside
from ..syntax.versions import Version

MAX_FILE_BYTES = 32 << 20
"""The largest file of Lean or of a blueprint. Real ones stay under 1 MB."""


@dataclass(frozen=True)
class Source:
    """One Lean text.

    `path` is the name that results show. `file` is where the text lies on disk, if it is a real
    Lean file: its imports are then followed, and its lakefile is obeyed. An `input` gets results.
    An `import` lends its definitions to every input, without being imported: that is `--with`.
    A `loose` text has lost its namespaces and `open` commands, as a copied page has.
    """

    path: str
    text: str
    file: Path | None = None
    origin: Literal["input", "import"] = "input"
    loose: bool = False
    lean_version: Version | None = None
    """The release that the user names, which outranks any `lean-toolchain`."""
    fault: str = ""
    """For a file whose text could not be had, why, after its path and any line."""


def lean_sources(path: str | Path, warnings: list[str] | None = None) -> list[Source]:
    """A Lean file, or all those below a folder. A bad file in a folder costs only itself."""
    path = Path(path)
    if not path.is_dir():
        return [read_source(path)]
    warnings = [] if warnings is None else warnings
    sources = []
    files = (Path(entry.path) for entry in entries_below(path, warnings))
    for file in (each for each in files if each.suffix == ".lean" and each.name != "lakefile.lean"):
        try:
            if file.is_symlink() and not is_inside(file, path):
                raise InputError(f"{file}: a link that leads out of {path}")
            if not file.is_file():
                raise InputError(f"{file}: not a regular file")
            sources.append(_source_or_fault(file))
        except (InputError, OSError) as error:
            warnings.append(f"{error}; skipped")
    return sources


def read_source(file: Path) -> Source:
    return Source(str(file), read_file(file, MAX_FILE_BYTES), file)


def _source_or_fault(file: Path) -> Source:
    try:
        return read_source(file)
    except InputError as error:
        return Source(str(file), "", file, fault=str(error))
