"""`preproof.toml`. It may come from a stranger's pull request, so it can run and write nothing."""

from __future__ import annotations

import os
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Literal

from ..spec.errors import InputError
from ..spec.files import read_file
from ..spec.folders import is_file_inside, real
from ..spec.records import from_plain

FILE_NAME = "preproof.toml"
MAX_BYTES = 1 << 20

_FLAGS_ONLY = ("engine", "lean", "scheduler", "output", "write")
_LISTS = ("paths", "with_", "only", "fail_on")


@dataclass
class Configuration:
    """Each field is the default of the flag of that name."""

    paths: list[str] | None = None
    with_: list[str] | None = None
    mathlib: str | None = None
    lean_version: str | None = None
    only: list[str] | None = None
    status: Literal["ready", "all"] | None = None
    budget: float | None = None
    max_budget: float | None = None
    max_size: int | None = None
    parts: int | None = None
    seed: int | None = None
    backend: Literal["auto", "python", "native"] | None = None
    diagnose: Literal["none", "default", "full"] | None = None
    jobs: int | None = None
    format: str | None = None
    fail_on: list[str] | None = None
    baseline: str | None = None
    source_url: str | None = None
    verbose: bool | None = None


def find_configuration(paths: Sequence[str]) -> Configuration:
    """The nearest file at or above the first input, else the working folder's, else none."""
    start = Path(os.path.abspath(paths[0] if paths and paths[0] != "-" else "."))
    for folder in (start, *start.parents):
        if os.path.lexists(folder / FILE_NAME):
            return load_configuration(Path(os.path.relpath(folder / FILE_NAME)), found=True)
        if os.path.lexists(folder / ".git"):
            break
    if os.path.lexists(FILE_NAME):
        return load_configuration(Path(FILE_NAME), found=True)
    return Configuration()


def load_configuration(path: Path, *, found: bool = False) -> Configuration:
    """A file that was `found`, not named by the user, must be an ordinary file of its project."""
    if found and not is_file_inside(path, path.parent):
        raise InputError(f"{path}: not a file inside the project")
    text = read_file(path, MAX_BYTES)
    try:
        return _configuration(tomllib.loads(text), path.parent)
    except tomllib.TOMLDecodeError as error:
        hint = "; it holds a non-breaking space" if "\u00a0" in text else ""
        raise InputError(f"{path}: not valid TOML: {error}{hint}") from None
    except (RecursionError, ValueError):
        raise InputError(f"{path}: nested too deeply, or holds an impossible value") from None
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def _configuration(table: dict[str, object], folder: Path) -> Configuration:
    known = {
        field.name.rstrip("_").replace("_", "-"): field.name for field in fields(Configuration)
    }
    data = {}
    for written, value in table.items():
        key = written.replace("_", "-")
        if key in _FLAGS_ONLY:
            raise InputError(f"`{key}` runs code or writes files, so only --{key} can set it")
        if key not in known:
            raise InputError(f"unknown key `{written}`; the keys are {', '.join(known)}")
        data[known[key]] = [value] if known[key] in _LISTS and isinstance(value, str) else value
    found = from_plain(Configuration, data)
    if found.budget is not None and found.budget <= 0:
        raise InputError("`budget` must be above 0")
    if found.max_budget is not None and found.max_budget <= 0:
        raise InputError("`max-budget` must be above 0")
    if found.parts is not None and found.parts < 1:
        raise InputError("`parts` must be 1 or more")
    if found.max_size is not None and found.max_size < 0:
        raise InputError("`max-size` must be 0 or more")
    if found.jobs is not None:
        if found.jobs < 1:
            raise InputError("`jobs` must be 1 or more")
        found.jobs = min(found.jobs, os.cpu_count() or 1)
    found.paths = found.paths and [_project_path(name, folder) for name in found.paths]
    found.with_ = found.with_ and [_project_path(name, folder) for name in found.with_]
    found.mathlib = found.mathlib and _project_path(found.mathlib, folder)
    found.baseline = found.baseline and _project_path(found.baseline, folder)
    return found


def _project_path(name: str, folder: Path) -> str:
    path = folder / name
    if not real(path).is_relative_to(real(folder)):
        raise InputError(f"{name!r} lies outside the project")
    return str(path)
