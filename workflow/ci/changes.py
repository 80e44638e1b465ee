"""Which statements a git change affects.

The earlier commit is exported and read like any input, and the two specs are compared. So whatever
changes a statement's meaning counts: a definition that it uses, a deletion, an `open`, a notation.

Git runs only `rev-parse`, `merge-base`, `ls-tree`, `ls-files --stage` and `cat-file`. None of them
reads the work tree, so a checkout's configuration has no filter, diff driver, hook or file monitor
to trigger.
"""

from __future__ import annotations

import os
import shutil
import subprocess
from collections.abc import Iterable, Sequence
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import Any

from ... import parser
from ...parser.project import project_root
from ...spec.document import Declaration, Spec
from ...spec.errors import InputError
from ...spec.folders import files_below

GIT_TIMEOUT = 120
"""Seconds. Reading local objects takes a fraction of that, unless one of them is a pipe."""
MAX_FILE_BYTES = 32 * 2**20
"""A larger file is data, not source. Leaving it out can only make more statements count."""

_SOURCE_SUFFIXES = {".lean", ".tex", ".md", ".html", ".txt", ".json", ".jsonl", ".toml", ".yaml"}
_REGULAR_FILE_MODES = (b"100644", b"100755")
# A partial clone fetches missing objects with a transport that its configuration chooses.
_NO_TRANSPORT = {"GIT_ALLOW_PROTOCOL": "", "GIT_NO_LAZY_FETCH": "1", "GIT_TERMINAL_PROMPT": "0"}


def affected(
    spec: Spec,
    ref: str,
    paths: Sequence[str | Path],
    *,
    extra: Sequence[str | Path] = (),
    jobs: int = 1,
    cache: Any = None,
    mathlib: str | None = None,
    lean_version: str | None = None,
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
            earlier = parser.read(
                *old_paths,
                extra=old_extra,
                jobs=jobs,
                cache=cache,
                mathlib=mathlib,
                lean_version=lean_version,
            )
        except InputError:
            earlier = Spec()
        return changed_statements(spec, root, earlier, copy)


def changed_statements(
    spec: Spec, root: Path | None, earlier: Spec, earlier_root: Path | None
) -> set[str]:
    """The statements that are new or different, or that use a declaration that is.

    The roots are those of two checkouts, or None for two readings of the same files.
    """
    before: dict[tuple[str, str], list[Declaration]] = {}
    for declaration in earlier.declarations:
        before.setdefault(_place(declaration, earlier_root), []).append(declaration)

    def is_as_before(now: Declaration) -> bool:
        found = before.get(_place(now, root), ())
        return any(then is now or _meaning(then) == _meaning(now) for then in found)

    return statements_using(spec, (d.key for d in spec.declarations if not is_as_before(d)))


def statements_using(spec: Spec, keys: Iterable[str]) -> set[str]:
    """The statements that are among these declarations, or that lead to one."""
    users: dict[str, list[str]] = {}
    for declaration in spec.declarations:
        for used in declaration.uses:
            users.setdefault(used, []).append(declaration.key)
    queue = list(keys)
    changed = set(queue)
    for key in queue:
        queue.extend(user for user in users.get(key, ()) if user not in changed)
        changed.update(users.get(key, ()))
    return {statement.key for statement in spec.statements() if statement.key in changed}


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


def _place(declaration: Declaration, root: Path | None) -> tuple[str, str]:
    if declaration.origin in ("library", "assumed"):
        return "", declaration.name
    if root is None:
        return declaration.file, declaration.name
    file = Path(declaration.file).resolve()
    return str(file.relative_to(root) if file.is_relative_to(root) else file), declaration.name


def _meaning(d: Declaration) -> tuple[Any, ...]:
    """All that bears on a result. Positions, prose and proofs do not."""
    problem = d.problem and (d.problem.kind, d.problem.internal)
    terms = (d.type, d.value, d.parameters, d.constructors, problem)
    return (d.kind, d.status, d.text, d.context, d.budget, d.known, *terms)


def _counterparts(paths: Sequence[str | Path], root: Path, copy: Path) -> list[Path]:
    """The paths' places in the exported commit. Those outside the repository stay as they are."""
    resolved = (Path(path).resolve() for path in paths)
    moved = (copy / p.relative_to(root) if p.is_relative_to(root) else p for p in resolved)
    return [path for path in moved if path.exists()]


def repository_root(folder: Path) -> Path:
    found = _git(folder, "rev-parse", "--show-toplevel")
    if found.returncode:
        raise InputError(f"{folder}: --changed-since needs a git repository: {_complaint(found)}")
    return Path(os.fsdecode(found.stdout.rstrip(b"\r\n"))).resolve()


def base_commit(root: Path, ref: str) -> str:
    """Where HEAD left `ref`, or `ref` itself when a shallow clone has lost that history."""
    found = _git(root, "rev-parse", "--verify", "--quiet", "--end-of-options", f"{ref}^{{commit}}")
    commit = found.stdout.decode(errors="replace").strip()
    if found.returncode or not commit.isalnum():
        raise InputError(f"{root}: no commit {ref!r}; a shallow clone may need to fetch it first")
    return _git(root, "merge-base", commit, "HEAD").stdout.decode().strip() or commit


def blobs(root: Path, commit: str | None = None) -> dict[Path, bytes]:
    """The identity of each file's contents in a commit, or else in the index."""
    arguments = ("ls-tree", "-r", "-z", commit) if commit else ("ls-files", "--stage", "-z")
    entries = (entry.split(b"\t", 1) for entry in _output(root, *arguments).split(b"\0")[:-1])
    return {root / os.fsdecode(name): about.split()[2 if commit else 1] for about, name in entries}


def export(root: Path, commit: str, copy: Path, named: Sequence[Path] = ()) -> None:
    """Writes the commit's source files, and the `named` ones, below `copy`. Links are left out."""
    wanted: list[tuple[Path, bytes, int]] = []
    for entry in _output(root, "ls-tree", "-r", "-l", "-z", commit).split(b"\0")[:-1]:
        description, name = entry.split(b"\t", 1)
        mode, _, blob, size = description.split()
        path = PurePosixPath(os.fsdecode(name))
        source = path.suffix in _SOURCE_SUFFIXES or path.name == "lean-toolchain"
        if mode in _REGULAR_FILE_MODES and (source or root / path in named):
            if not size.isdigit():
                raise InputError(f"{root}: this clone lacks {str(path)!r} of commit {commit[:12]}")
            if int(size) <= MAX_FILE_BYTES and (copy / path).resolve().is_relative_to(copy):
                wanted.append((copy / path, blob, int(size)))
    blobs = _output(root, "cat-file", "--batch", stdin=b"".join(b + b"\n" for _, b, _ in wanted))
    copy.mkdir(parents=True, exist_ok=True)
    offset = 0
    for path, _, size in wanted:
        start = blobs.index(b"\n", offset) + 1
        offset = start + size + 1
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(blobs[start : start + size])
        except OSError as error:
            raise InputError(f"cannot export {path.name!r}: {error.strerror}") from None


def _git(folder: Path, *arguments: str, stdin: bytes = b"") -> subprocess.CompletedProcess[bytes]:
    command = ["git", "--no-pager", "-c", "core.fsmonitor=false", "-C", str(folder), *arguments]
    environment = os.environ | _NO_TRANSPORT
    try:
        return subprocess.run(
            command, input=stdin, capture_output=True, env=environment, timeout=GIT_TIMEOUT
        )
    except (OSError, ValueError, subprocess.TimeoutExpired) as error:
        raise InputError(f"--changed-since cannot run git: {error}") from None


def _output(root: Path, *arguments: str, stdin: bytes = b"") -> bytes:
    done = _git(root, *arguments, stdin=stdin)
    if done.returncode:
        raise InputError(f"{root}: git {arguments[0]} failed: {_complaint(done)}")
    return done.stdout


def _complaint(done: subprocess.CompletedProcess[bytes]) -> str:
    return done.stderr.decode(errors="replace").strip().partition("\n")[0]
