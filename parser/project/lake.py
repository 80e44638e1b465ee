"""Lake projects: where their modules lie, and which options they set. A lakefile is never run."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ...spec.errors import InputError
from ...spec.files import read_file
from ..syntax.masking import mask
from .sources import is_inside

_MAX_LAKEFILE_BYTES = 1 << 20
_LAKEFILES = ("lakefile.lean", "lakefile.toml")
_AUTO_IMPLICIT = re.compile(r"`autoImplicit\s*,\s*\.?(?:ofBool\s+)?(true|false)")
_AUTO_IMPLICIT_FLAG = re.compile(r"-D\s*autoImplicit=(true|false)")
_SOURCE_FOLDER = re.compile(r'\bsrcDir\s*:=\s*"([^"]*)"')


@dataclass
class Lake:
    root: Path
    source_folders: list[Path] = field(default_factory=list)
    auto_implicit: dict[str, bool] = field(default_factory=dict)
    """The option by name of library; under the empty name, that of the package."""

    def allows_auto_implicit(self, file: Path) -> bool:
        default = self.auto_implicit.get("", True)
        return self.auto_implicit.get(self.library_of(file), default)

    def library_of(self, file: Path) -> str:
        """The first component of a file's module name."""
        for folder in sorted(self.source_folders, key=lambda path: -len(path.parts)):
            if file.is_relative_to(folder) and file != folder:
                return file.relative_to(folder).parts[0].removesuffix(".lean")
        return ""


def project_root(path: Path) -> Path | None:
    """The nearest folder at or above `path` that holds a lakefile."""
    path = Path(os.path.realpath(path))
    return next((folder for folder in (path, *path.parents) if _lakefile(folder)), None)


def _lakefile(folder: Path) -> Path | None:
    return next((folder / name for name in _LAKEFILES if os.path.isfile(folder / name)), None)


def read_lake(root: Path, warnings: list[str]) -> Lake:
    """A lakefile that cannot be read turns `autoImplicit` off, so that nothing is guessed."""
    lake = Lake(root)
    file = _lakefile(root) or root / _LAKEFILES[0]
    folders: list[str] = []
    try:
        if not is_inside(file, root):
            raise InputError(f"{file}: a link that leads out of the project")
        text = read_file(file, _MAX_LAKEFILE_BYTES)
        folders = _read_toml(text, lake) if file.suffix == ".toml" else _read_lean(text, lake)
    except (InputError, ValueError, RecursionError) as error:
        where = "" if isinstance(error, InputError) else f"{file}: "
        warnings.append(f"{where}{error}; `autoImplicit` is taken to be off")
        lake.auto_implicit = {"": False}
    packages = root / ".lake" / "packages"
    candidates = [root, *(root / name for name in folders if "\0" not in name)]
    candidates += sorted(packages.glob("*")) if os.path.isdir(packages) else []
    real = (Path(os.path.realpath(folder)) for folder in candidates)
    lake.source_folders = list(dict.fromkeys(path for path in real if path.is_relative_to(root)))
    return lake


def _read_lean(text: str, lake: Lake) -> list[str]:
    """Options here are Lean expressions, so one setting is taken for the whole package."""
    settings = _AUTO_IMPLICIT.findall(mask(text).code) + _AUTO_IMPLICIT_FLAG.findall(text)
    lake.auto_implicit[""] = "false" not in settings
    return _SOURCE_FOLDER.findall(text)


def _read_toml(text: str, lake: Lake) -> list[str]:
    import tomllib

    package = tomllib.loads(text)
    base = str(package.get("srcDir", "."))
    folders = [base]
    listed = package.get("lean_lib")
    libraries = [each for each in listed if isinstance(each, dict)] if type(listed) is list else []
    for name, table in [("", package), *((str(each.get("name")), each) for each in libraries)]:
        if (setting := _toml_setting(table)) is not None:
            lake.auto_implicit[name] = setting
        if name and "srcDir" in table:
            folders.append(f"{base}/{table['srcDir']}")
    return folders


def _toml_setting(table: dict[str, Any]) -> bool | None:
    options = table.get("leanOptions")
    if isinstance(options, dict) and "autoImplicit" in options:
        return options["autoImplicit"] is True
    flag = _AUTO_IMPLICIT_FLAG.search(str(table.get("moreLeanArgs")))
    return flag[1] == "true" if flag else None
