"""Where the source of Mathlib lies, and that of Batteries, which it builds on."""

from __future__ import annotations

import os
import stat
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from ...spec.errors import InputError
from ...spec.folders import entries_below


@dataclass(frozen=True)
class Checkout:
    """For each library, such as `Mathlib`, the folder that holds the folder of that name."""

    roots: tuple[tuple[str, Path], ...]

    @staticmethod
    def at(path: str | Path) -> Checkout:
        """The checkout that `--mathlib` names. Batteries is taken from inside it or beside it."""
        root = Path(os.path.realpath(path))
        if root.name == "Mathlib" and not _has(root, "Mathlib"):
            root = root.parent
        if not _has(root, "Mathlib"):
            lacks = "it has no folder `Mathlib`" if os.path.isdir(root) else "no such folder"
            raise InputError(f"{path}: not a checkout of Mathlib: {lacks}")
        places = (root / ".lake" / "packages" / "batteries", root.parent / "batteries")
        beside = [("Batteries", place) for place in places if _has(place, "Batteries")]
        return Checkout((("Mathlib", root), *beside[:1]))

    @staticmethod
    def of_project(root: Path) -> Checkout | None:
        """What Lake has fetched for a project. A link that leads out of it is not followed."""
        found = []
        for library in ("Mathlib", "Batteries"):
            place = Path(os.path.realpath(root / ".lake" / "packages" / library.lower()))
            if place.is_relative_to(root) and _has(place, library):
                found.append((library, place))
        return Checkout(tuple(found)) if found else None

    def file(self, module: str) -> Path:
        return dict(self.roots)[module.partition("/")[0]] / f"{module}.lean"

    def module_at(self, file: Path) -> str | None:
        """`Mathlib/Data/Nat/Log` for that file of this checkout. `file` has no links in it."""
        for library, root in self.roots:
            if file.is_relative_to(root / library):
                return file.relative_to(root).as_posix().removesuffix(".lean")
        return None

    def listing(self) -> list[tuple[str, int, int]]:
        """Each module with the size and the time of its file, which tell checkouts apart."""
        return sorted(row for library, root in self.roots for row in _files(root, library))


def _has(root: Path, library: str) -> bool:
    return os.path.isdir(root / library) and not os.path.islink(root / library)


def _files(root: Path, library: str) -> Iterator[tuple[str, int, int]]:
    """The modules in a library's folder, and the one of the library's own name beside it."""
    below = (entry.path for entry in entries_below(root / library))
    start = len(os.path.join(root, ""))
    for path in (str(root / f"{library}.lean"), *below):
        with suppress(OSError):
            if path.endswith(".lean") and stat.S_ISREG((status := os.lstat(path)).st_mode):
                name = path[start:-5].replace(os.sep, "/")
                yield name, status.st_size, int(status.st_mtime)
