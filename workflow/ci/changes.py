"""Which statements a git change affects.

The earlier commit is exported and read like any input, and the two specs are compared. So whatever
changes a statement's meaning counts: a definition that it uses, a deletion, an `open`, a notation.
"""

from __future__ import annotations

import shutil
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from ...parser import Reading
from ...parser.project import project_root
from ...spec.cache import Cache
from ...spec.document import Spec
from ...spec.errors import InputError
from ...spec.folders import files_below
from ..differences import changed_statements
from .git import base_commit, export, repository_root


def affected(
    spec: Spec,
    ref: str,
    paths: Sequence[str | Path],
    *,
    extra: Sequence[str | Path] = (),
    jobs: int = 1,
    cache: Cache | None = None,
    mathlib: str | None = None,
    lean_version: str | None = None,
    fields: Sequence[str] = (),
) -> set[str]:
    """The keys of the statements in `spec`, read from `paths`, that differ from those at `ref`.

    The comparison is with the commit at which the current branch left `ref`.
    """
    if not paths or "-" in map(str, paths):
        raise InputError("--changed-since needs files in a git repository, not standard input")
    first = Path(paths[0]).resolve()
    root = repository_root(first if first.is_dir() else first.parent)
    with TemporaryDirectory(prefix="preproof-") as folder:
        copy = Path(folder).resolve() / root.name
        export(root, base_commit(root, ref), copy, [Path(p).resolve() for p in (*paths, *extra)])
        old_paths, old_extra = (_counterparts(group, root, copy) for group in (paths, extra))
        project = project_root(first) or root
        lent = (d for d in spec.declarations if ".lake" in Path(d.file).parts and not d.package)
        if project.is_relative_to(root) and any(lent):
            _lend_packages(project, copy / project.relative_to(root))
        fetched = project / ".lake" / "packages" / "mathlib"
        if mathlib is None and any(each.package == "Mathlib" for each in spec.declarations):
            mathlib = str(fetched)  # the exported commit has no packages of its own
        try:
            earlier = Reading(
                *old_paths,
                extra=old_extra,
                mathlib=mathlib,
                lean_version=lean_version,
                fields=fields,
            ).spec(jobs, cache)
        except InputError:
            earlier = Spec()
        return changed_statements(spec, root, earlier, copy)


def _lend_packages(project: Path, earlier: Path) -> None:
    """Copies the sources of Lake's packages, which no commit holds, if no version changed."""
    packages = project / ".lake" / "packages"
    manifests = [folder / "lake-manifest.json" for folder in (project, earlier)]
    if len({path.read_bytes() if path.is_file() else None for path in manifests}) > 1:
        return
    for file in files_below(packages, ".lean", ".toml"):
        if not file.is_relative_to(packages / "mathlib"):  # that is read where it lies
            target = earlier / file.relative_to(project)
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, target)


def _counterparts(paths: Sequence[str | Path], root: Path, copy: Path) -> list[Path]:
    """The paths' places in the exported commit. Those outside the repository stay as they are."""
    resolved = (Path(path).resolve() for path in paths)
    moved = (copy / p.relative_to(root) if p.is_relative_to(root) else p for p in resolved)
    return [path for path in moved if path.exists()]
