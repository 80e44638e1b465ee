"""File names as a report gives them: relative, so that they mean the same on another machine."""

from __future__ import annotations

import os
import re
from collections.abc import Collection
from dataclasses import fields, is_dataclass, replace
from pathlib import Path
from typing import Any, TypeVar, cast
from urllib.parse import quote

Record = TypeVar("Record")

_NO_FILE = ("", "-", "<stdin>")


def project_path(file: str) -> str | None:
    """`file` relative to the working folder, or None if it lies outside or is standard input."""
    return _below(file, Path.cwd())


def repository_path(file: str) -> str | None:
    """`file` as GitHub names it: from the repository's root, wherever preproof was run."""
    return _below(file, _repository(Path.cwd()) or Path.cwd())


def url_path(path: str) -> str:
    return quote(path, errors="replace")


def _below(file: str, folder: Path) -> str | None:
    path = Path(os.path.abspath(file))
    inside = file not in _NO_FILE and path.is_relative_to(folder)
    return path.relative_to(folder).as_posix() if inside else None


def _repository(folder: Path) -> Path | None:
    return next(
        (each for each in (folder, *folder.parents) if os.path.lexists(each / ".git")), None
    )


def roots(files: Collection[str]) -> tuple[list[str], bool]:
    """The folders to take off the absolute ones among `files`, and whether links still hold then.

    They are the working folder, a file's repository, and the common folder of the other files.
    """
    found: set[Path] = set()
    strays: list[Path] = []
    for folder in {Path(file).parent for file in files if os.path.isabs(file)}:
        root = Path.cwd() if folder.is_relative_to(Path.cwd()) else _repository(folder)
        if root and root.parent != root:
            found.add(root)
        else:
            strays.append(folder)
    for anchor in {folder.anchor for folder in strays}:
        group = [folder for folder in strays if folder.anchor == anchor]
        common = Path(os.path.commonpath(group))
        found.update(group if common.parent == common else [common])
    return sorted((str(root) for root in found if root.parent != root), reverse=True), not strays


def without_roots(record: Record, folders: Collection[str]) -> Record:
    """A copy in which no text names these folders. Messages hold paths too, so all text counts."""
    prefix = re.compile(rf"(?<![\w/.])(?:{'|'.join(map(re.escape, folders))})[/\\]")
    copies: dict[int, Any] = {}  # an alert and the list of results share each result

    def copy(item: Any) -> Any:
        if isinstance(item, str):
            return prefix.sub("", item)
        if isinstance(item, list | tuple | frozenset):
            return type(cast(Any, item))(map(copy, cast(Any, item)))
        if is_dataclass(item) and not isinstance(item, type):
            if id(item) not in copies:
                changes = {field.name: copy(getattr(item, field.name)) for field in fields(item)}
                copies[id(item)] = replace(item, **changes)
            return copies[id(item)]
        return item

    return copy(record)
