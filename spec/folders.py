"""Walking a folder that may be a stranger's checkout, without following a link out of it."""

from __future__ import annotations

import os
from collections.abc import Iterator
from pathlib import Path

_FETCHED = ("lake-packages", "node_modules")
"""Other people's code, which is not hidden as `.lake` is."""


def real(path: Path) -> Path:
    """`path` with its links followed. Unlike `Path.resolve`, it accepts a loop of links."""
    return Path(os.path.realpath(path))


def is_inside(path: Path, folder: Path) -> bool:
    """Whether `path` exists and, with its links followed, lies in `folder`."""
    return os.path.exists(path) and real(path).is_relative_to(real(folder))


def is_file_inside(path: Path, folder: Path) -> bool:
    return os.path.isfile(path) and is_inside(path, folder)


def entries_below(folder: Path, warnings: list[str] | None = None) -> Iterator[os.DirEntry[str]]:
    """All but folders, in a fixed order. Nothing hidden is listed, and no link is entered."""
    waiting = [str(folder)]
    while waiting:
        current = waiting.pop()
        try:
            with os.scandir(current) as listing:
                entries = sorted((e for e in listing if e.name[0] != "."), key=lambda e: e.name)
        except OSError as error:
            if warnings is not None:
                warnings.append(f"{Path(current)}: {error.strerror}; skipped")
            continue
        folders = [entry for entry in entries if entry.is_dir(follow_symlinks=False)]
        yield from (entry for entry in entries if not entry.is_dir(follow_symlinks=False))
        waiting += (entry.path for entry in reversed(folders) if entry.name not in _FETCHED)


def files_below(folder: Path, *suffixes: str) -> Iterator[Path]:
    """The files with these suffixes, but for links that lead out of the folder."""
    paths = (Path(entry.path) for entry in entries_below(folder))
    return (p for p in paths if p.suffix.lower() in suffixes and is_file_inside(p, folder))
