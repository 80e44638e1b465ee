"""An input that stays loaded while its files are edited.

After an edit to `Defs.lean`, that file and those that import it are read again, into the project
that is already in memory. Every other declaration of the spec stays as it is.
"""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from ..library import ASSUMED
from ..spec.cache import Cache
from ..spec.document import Declaration, Spec
from ..spec.errors import InputError
from ..spec.folders import real
from ..spec.processes import Processes
from . import Reading
from .project import Source, project_root
from .project.assembly import Edit
from .project.building import build_from
from .project.modules import Module, module_of
from .project.passes import Passes, checkout_for
from .readers.annotation import annotate
from .readers.model import Input
from .syntax.masking import has_imports

MAX_ADDED = 32
"""Readings before the project in memory starts afresh, and drops the old texts that it holds."""
SCRATCH = "<statement>"


class Workspace(Reading):
    """Call `open` first. Until `load` is called, only what is asked for is elaborated."""

    current: Spec | None = None
    """The spec of the input as it now stands, once it is loaded."""

    def open(self, texts: Mapping[str, str]) -> None:
        """`texts` replace files of the input, or add to it."""
        self._sources = {real(s.file): s for s in self._found.all_sources() if s.file}
        for path, text in texts.items():
            self._replace_text(path, text)
        self._importers: dict[Path, set[Path]] = {}
        self._owners: dict[str, str] = {}
        self._names: set[str] = set()
        self._checkout = checkout_for(self._found.all_sources(), self._mathlib)
        self._passes: Passes | None = None
        self._added = 0

    def load(self, processes: Processes | int = 1, cache: Cache | None = None) -> Spec:
        self._passes, self._added = Passes(self._found.all_sources(), self._checkout), 0
        self._note_imports(self._passes.project.contents)
        self._built = build_from(self._passes, processes, cache)
        self._note_keys()
        self.current = self._found.spec or self._with_rows(self._annotated(self._built))
        return self.current

    def files(self) -> set[Path]:
        """The Lean files that it has read."""
        return {*self._sources, *self._importers}

    def source(self, path: str | Path) -> Source:
        if found := self._sources.get(real(Path(path))):
            return replace(found, origin="input")
        raise InputError(f"{path}: not one of the project's Lean files")

    def unsaved(self, text: str) -> Source:
        """A source for a text of no file. If it has imports, they lead into the input's project."""
        beside = next(iter(self._sources), None) if has_imports(text) else None
        folder = beside and (project_root(beside) or beside.parent)
        return Source(SCRATCH, text, folder and folder / "_.lean", lean_version=self._version)

    def _replace_text(self, path: str | Path, text: str) -> None:
        file, found = real(Path(path)), self._found
        if old := self._sources.get(file):
            self._sources[file] = new = replace(old, text=text, fault="")
            for sources in (found.sources, found.consulted):
                sources[:] = [new if source is old else source for source in sources]
        else:
            shown = os.path.relpath(file) if file.is_relative_to(Path.cwd()) else str(file)
            self._sources[file] = Source(shown, text, file, lean_version=self._version)
            found.sources.append(self._sources[file])

    def can_edit(self, path: str | Path, text: str) -> bool:
        """Whether `edit` will do. A new file, a lent one or a blueprint needs a fresh workspace."""
        source = self._sources.get(real(Path(path)))
        is_plain = source is not None and source.origin == "input" and Path(path).suffix == ".lean"
        has_others = self._data_sets or any(each.loose for each in self._found.sources)
        return is_plain and "#doc" not in text and not has_others

    def edit(self, path: str | Path, text: str) -> None:
        file = real(Path(path))
        self._replace_text(path, text)
        reached = [file]
        for each in reached:
            reached += sorted(self._importers.get(each, set()).difference(reached))
        sources = [s for f in reached if (s := self._sources.get(f)) and s.origin == "input"]
        passes = self.passes_with(sources if self.current else sources[:1], reached)
        if self.current is None:
            return
        parts: dict[str, list[Declaration]] = {}
        used: dict[str, Declaration] = {}
        for module in passes.project.inputs:
            entries = passes.project.results_of(module)
            found = passes.declarations(module, entries)
            parts[module.source.path] = found[: len(entries)]
            used |= {each.key: as_lent(each) for each in found[len(entries) :]}
        self.current = self._merged(self.current, parts, used, passes.project.warnings, sources)

    def _merged(
        self,
        current: Spec,
        parts: dict[str, list[Declaration]],
        used: dict[str, Declaration],
        warnings: Sequence[str],
        sources: list[Source],
    ) -> Spec:
        """The spec with `parts`, the new declarations of each file, in the place of the old."""
        places = tuple(f"{file}:" for file in parts)
        kept = [warning for warning in self._built.warnings if not warning.startswith(places)]
        warnings = list(dict.fromkeys([*kept, *warnings]))
        order = [source.path for source in self._found.all_sources()]
        self._built = replace(_spliced(self._built, parts, used, order), warnings=warnings)
        self._note_keys()
        fresh = [declaration for part in parts.values() for declaration in part]
        alone = annotate(Spec([*fresh, *used.values()]), Input(sources))
        if self._found.blueprints or current.nodes or alone.nodes:
            return self._annotated(self._built)
        parts = {file: [] for file in parts}  # with no blueprint, each file is annotated by itself
        for declaration in alone.declarations[: len(fresh)]:
            parts[declaration.file].append(declaration)
        spliced = _spliced(current, parts, used, order)
        return replace(spliced, warnings=[*self._found.warnings, *warnings])

    def read_declaring(self, name: str, path: str | Path | None) -> Spec:
        """The declarations of the input, or of one file, whose names end as `name` does."""
        last = name.rpartition(".")[2]
        sources = [self.source(path)] if path else self._found.sources
        found = [s for s in sources if s.origin == "input" and last in s.text]
        found = [
            s for s in found if any(i.name.endswith(last) for i in module_of(s, "input").items)
        ]
        passes = self.passes_with(found, None)
        used: dict[str, Declaration] = {}
        for module in passes.project.inputs:
            entries = [e for e in passes.project.results_of(module) if e.name.endswith(last)]
            used |= {each.key: each for each in passes.declarations(module, entries)}
        return annotate(Spec(list(used.values())), Input(found))

    def passes_with(self, sources: Sequence[Source], outdated: Sequence[Path] | None) -> Passes:
        """The project in memory, with these as its inputs. See `Edit` for `outdated`."""
        given, passes = self._found.all_sources(), self._passes
        self._added += 1
        if passes is None or self._added > MAX_ADDED:
            lent = [source for source in given if source.origin == "import" or source.loose]
            passes = Passes(given, self._checkout, lent, index=passes and passes.index)
            self._passes, self._added = passes, 0
        edit = Edit(sources, outdated, self._tag, self._names)
        self._note_imports(passes.extend(edit, given))
        return passes

    def _note_imports(self, modules: Iterable[Module]) -> None:
        for module in modules:
            for imported in module.imports:
                if module.source.file and imported.source.file:
                    users = self._importers.setdefault(real(imported.source.file), set())
                    users.add(real(module.source.file))

    def _note_keys(self) -> None:
        self._owners = {d.key: d.file for d in self._built.declarations}
        self._names = {d.name for d in self._built.declarations if not d.package}

    def _tag(self, declaration: Declaration) -> str:
        """The ending of a key: its file, if another file has the name or the key had one before."""
        name, file = declaration.name, declaration.file
        is_taken = self._owners.get(name, file) != file or f"{name}@{file}" in self._owners
        return file if is_taken or (name in ASSUMED and len(self._sources) > 1) else ""


def as_lent(declaration: Declaration) -> Declaration:
    """The declaration as an import: it can be used, and gets no result."""
    return replace(declaration, origin="import") if declaration.origin == "input" else declaration


def _spliced(
    spec: Spec, parts: dict[str, list[Declaration]], used: dict[str, Declaration], order: list[str]
) -> Spec:
    """The spec with these files' declarations replaced, and without what nothing uses any more."""
    own: dict[str, list[Declaration]] = {file: [] for file in order}
    others: dict[str, Declaration] = {}
    for declaration in spec.declarations:
        if declaration.origin == "input":
            own.setdefault(declaration.file, []).append(declaration)
        else:
            others[declaration.key] = declaration
    inputs = {each.key: each for part in (own | parts).values() for each in part}
    wanted = (key for each in inputs.values() for key in each.uses if key not in inputs)
    rest = Spec([each for each in (others | used).values() if each.key not in inputs])
    return replace(spec, declarations=[*inputs.values(), *rest.closure(wanted)])
