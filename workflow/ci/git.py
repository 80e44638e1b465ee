"""Reads commits from a repository that may be a stranger's.

Git runs only `rev-parse`, `merge-base`, `ls-tree`, `ls-files --stage` and `cat-file`. None of them
reads the work tree, so a checkout's configuration has no filter, diff driver, hook or file monitor
to trigger.
"""

from __future__ import annotations

import os
import subprocess
from collections.abc import Sequence
from pathlib import Path, PurePosixPath

from ...parser.project.sources import MAX_FILE_BYTES
from ...spec.errors import InputError

GIT_TIMEOUT = 120
"""Seconds. Reading local objects takes a fraction of that, unless one of them is a pipe."""

_SOURCE_SUFFIXES = {".lean", ".tex", ".md", ".html", ".txt", ".json", ".jsonl", ".toml", ".yaml"}
_REGULAR_FILE_MODES = (b"100644", b"100755")
# A partial clone fetches missing objects with a transport that its configuration chooses.
_NO_TRANSPORT = {"GIT_ALLOW_PROTOCOL": "", "GIT_NO_LAZY_FETCH": "1", "GIT_TERMINAL_PROMPT": "0"}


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
    """Writes the commit's source files, and the `named` ones, below `copy`.

    Links and oversized files are left out, which can only make more statements count as changed.
    """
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
