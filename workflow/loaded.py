"""A session's input: what was read, the texts that replace its files, and changes on disk."""

from __future__ import annotations

import os
from collections.abc import Iterator
from pathlib import Path
from threading import RLock

from ..parser.project.sources import read_source
from ..parser.workspace import Workspace
from ..spec.cache import Cache
from ..spec.document import Spec
from ..spec.errors import InputError
from ..spec.processes import Processes
from .run import Request

_WATCHED = (".lean", ".tex", "lakefile.toml", "lean-toolchain")

_Stamp = tuple[int, int] | None


class Loaded:
    """Nothing is elaborated until `spec` is asked for. Hold `lock` to use `workspace`."""

    def __init__(self, request: Request, processes: Processes, cache: Cache | None) -> None:
        if "-" in request.paths:
            raise InputError("standard input cannot be read again, so name files or folders")
        self.lock = RLock()
        self._request = request
        self._processes = processes
        self._cache = cache
        self._texts: dict[str, str] = {}
        self._folders: dict[str, _Stamp] = {}
        self._files: dict[str, _Stamp] = {}
        self._list()
        self.workspace = self._opened()

    def _opened(self) -> Workspace:
        request = self._request
        workspace = Workspace(
            *request.paths,
            extra=request.extra,
            mathlib=request.mathlib,
            lean_version=request.lean_version,
            fields=request.fields,
        )
        workspace.open(self._texts)
        return workspace

    @property
    def spec(self) -> Spec:
        with self.lock:
            if self.workspace.current is None:
                spec = self.workspace.load(self._processes, self._cache)
                documents = {each.file for each in (*spec.nodes, *spec.statements())}
                read = [*map(str, self.workspace.files()), *documents]
                for file in map(os.path.realpath, read):
                    self._files.setdefault(file, _stamp(file))
            assert self.workspace.current is not None
            return self.workspace.current

    def update(self, path: str, text: str) -> None:
        with self.lock:
            self._texts[os.path.realpath(path)] = text
            if self.workspace.can_edit(path, text):
                self.workspace.edit(path, text)
            else:
                self.workspace = self._opened()

    def refresh(self) -> bool:
        """Takes in what has changed on disk, and says whether anything has."""
        with self.lock:
            known = dict(self._files)
            if any(_stamp(folder) != stamp for folder, stamp in self._folders.items()):
                self._list()
            self._files = {file: _stamp(file) for file in self._files}
            changed = [file for file, stamp in self._files.items() if stamp != known.get(file)]
            for file in changed:
                self._texts.pop(file, None)
            texts = {file: _text(file) for file in changed}
            edits = {f: t for f, t in texts.items() if t and self.workspace.can_edit(f, t)}
            if len(edits) < len(changed):
                self.workspace = self._opened()
            else:
                for file, text in edits.items():
                    self.workspace.edit(file, text)
            return bool(changed)

    def _list(self) -> None:
        """Finds the files to watch. Each is stamped before it is read, so no edit is missed."""
        self._folders = {}
        for path in map(os.path.realpath, (*self._request.paths, *self._request.extra)):
            for file in self._below(path) if os.path.isdir(path) else [path]:
                self._files.setdefault(file, _stamp(file))

    def _below(self, folder: str) -> Iterator[str]:
        for parent, folders, names in os.walk(folder):
            self._folders[parent] = _stamp(parent)
            folders[:] = [name for name in folders if name[0] != "." and name != "node_modules"]
            wanted = (name for name in names if name.endswith(_WATCHED) and name[0] != ".")
            yield from (os.path.join(parent, name) for name in wanted)


def _stamp(path: str) -> _Stamp:
    try:
        found = os.stat(path)
    except OSError:
        return None
    return found.st_mtime_ns, found.st_size


def _text(file: str) -> str | None:
    """None for what only a fresh reading can judge: a link, or a file that is gone or not text."""
    try:
        is_plain = os.path.isfile(file) and not os.path.islink(file)
        return read_source(Path(file)).text if is_plain else None
    except InputError:
        return None
