"""Lake projects: which packages they hold, where modules lie, and which options hold there."""

from __future__ import annotations

import json
import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from ...spec.errors import InputError
from ...spec.files import read_file
from ...spec.folders import is_inside, real
from ..syntax.versions import Version, version_in
from .lakefiles import Lakefile, from_lean, from_toml

_MAX_LAKEFILE_BYTES = 1 << 20
_LAKEFILES = ("lakefile.lean", "lakefile.toml")
_PACKAGE_FOLDERS = (".lake/packages", "lake-packages")


@dataclass
class Lake:
    """A project with the packages that lie inside it."""

    root: Path
    packages: dict[Path, Lakefile] = field(default_factory=dict)
    """By folder, the project's own first."""
    source_folders: list[Path] = field(default_factory=list)

    def allows_auto_implicit(self, file: Path) -> bool:
        home = max(filter(file.is_relative_to, self.packages), key=lambda path: len(path.parts))
        package = self.packages[home]
        for target in reversed(package.targets):  # Lake takes the last that holds the module
            folder = _joined(home, package.folder, target.folder)
            if file.is_relative_to(folder) and target.holds(_module_name(file, folder)):
                if target.auto_implicit is not None:
                    return target.auto_implicit
                break
        return package.auto_implicit is not False

    def library_of(self, file: Path) -> str:
        """The first component of a file's module name."""
        for folder in sorted(self.source_folders, key=lambda path: -len(path.parts)):
            if file.is_relative_to(folder) and file != folder:
                return _module_name(file, folder).partition(".")[0]
        return ""


def project_root(path: Path) -> Path | None:
    """The nearest folder at or above `path` that holds a lakefile."""
    path = _joined(path)
    return next((folder for folder in (path, *path.parents) if _lakefile(folder)), None)


def toolchain_version(folder: Path) -> Version | None:
    """The release in the nearest `lean-toolchain`, which is the one that `elan` would run."""
    for place in (folder, *folder.parents):
        if os.path.isfile(file := place / "lean-toolchain"):
            with suppress(InputError):
                return version_in(read_file(file, _MAX_LAKEFILE_BYTES))
            break
    return None


def read_lake(root: Path, warnings: list[str]) -> Lake:
    lake = Lake(root)
    homes = [root, *_fetched_packages(root)]
    for home in homes:
        if home.is_relative_to(root) and home not in lake.packages and os.path.isdir(home):
            package = lake.packages[home] = _read_lakefile(home, root, warnings)
            homes += [_joined(home, path) for path in package.required]
    folders = (
        _joined(home, *parts)
        for home, package in lake.packages.items()
        for parts in [*((package.folder, t.folder) for t in package.targets), (package.folder,), ()]
    )
    lake.source_folders = list(dict.fromkeys(path for path in folders if path.is_relative_to(root)))
    return lake


def _fetched_packages(root: Path) -> Iterator[Path]:
    """The manifest tells of a package in a subfolder of its repository, or in another place."""
    with suppress(InputError, ValueError, RecursionError, AttributeError, TypeError, KeyError):
        if os.path.isfile(file := root / "lake-manifest.json"):
            manifest = json.loads(read_file(file, _MAX_LAKEFILE_BYTES))
            base = manifest.get("packagesDir") or _PACKAGE_FOLDERS[0]
            for package in manifest["packages"]:
                fetched = (base, package["name"].strip("«»"), package.get("subDir") or ".")
                yield (
                    _joined(root, package["dir"]) if "dir" in package else _joined(root, *fetched)
                )
    for name in _PACKAGE_FOLDERS:
        yield from map(
            _joined, sorted((root / name).glob("*")) if os.path.isdir(root / name) else []
        )


def _read_lakefile(home: Path, root: Path, warnings: list[str]) -> Lakefile:
    """A lakefile that cannot be read turns `autoImplicit` off, so that nothing is guessed."""
    file = _lakefile(home)
    if file is None:
        return Lakefile()
    try:
        if not is_inside(file, root):
            raise InputError(f"{file}: a link that leads out of the project")
        text = read_file(file, _MAX_LAKEFILE_BYTES)
        return from_toml(text) if file.suffix == ".toml" else from_lean(text)
    except (InputError, ValueError, TypeError, RecursionError) as error:
        where = "" if isinstance(error, InputError) else f"{file}: "
        warnings.append(f"{where}{error}; `autoImplicit` is taken to be off")
        return Lakefile(auto_implicit=False)


def _lakefile(folder: Path) -> Path | None:
    return next((folder / name for name in _LAKEFILES if os.path.isfile(folder / name)), None)


def _module_name(file: Path, folder: Path) -> str:
    return ".".join(file.relative_to(folder).parts).removesuffix(".lean")


def _joined(base: Path, *parts: str) -> Path:
    """With its links followed. The parts come from a lakefile, and may hold anything."""
    return real(base.joinpath(*(part for part in parts if "\0" not in part)))
