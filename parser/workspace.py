"""An input that stays loaded while its files are edited.

After an edit to `Defs.lean`, that file and those that import it are read again, into the project
that is already in memory. Every other declaration of the spec stays as it is.
"""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from ..library import ASSUMED
from ..spec.cache import Cache
from ..spec.document import Declaration, Spec
from ..spec.errors import InputError
from ..spec.processes import Processes
from . import Reading
from .project import Source
from .project.assembly import Edit
from .project.building import build_from
from .project.modules import Module, module_of
from .project.passes import Passes, checkout_for
from .readers.annotation import annotate
from .readers.model import Input

MAX_ADDED = 32
"""Readings before the project in memory starts afresh, and drops the old texts that it holds."""
SCRATCH = "<statement>"


class Workspace(Reading):
    """`current` is the spec of the input as it now stands."""

    def load(self, processes: Processes | int = 1, cache: Cache | None = None) -> None:
        """Reads everything. Call it once, first."""
        self._importers: dict[Path, set[Path]] = {}
        self._sources = {_real(s.file): s for s in self._found.all_sources() if s.file}
        self._added = 0
        sources = self._found.all_sources()
        self._passes = Passes(sources, checkout_for(sources, self._mathlib))
        self._note_imports(self._passes.project.contents)
        self._built = build_from(self._passes, processes, cache)
        self._note_keys()
        self.current = self._found.spec or self._annotated(self._built)

    def files(self) -> set[Path]:
        """The Lean files that it has read."""
        return {*self._sources, *self._importers}

    def replace_text(self, path: str | Path, text: str) -> None:
        """Before `load`, puts a text in the place of the file's, or adds a file to the input."""
        found, file = self._found, _real(path)
        for sources in (found.sources, found.consulted):
            for index, source in enumerate(sources):
                if source.file and _real(source.file) == file:
                    sources[index] = replace(source, text=text, fault="")
                    return
        found.sources.append(Source(str(path), text, Path(path), lean_version=self._version))

    def can_edit(self, path: str | Path, text: str) -> bool:
        """Whether `edit` will do. A new file, a lent one or a blueprint needs a fresh workspace."""
        source = self._sources.get(_real(path))
        is_plain = source is not None and source.origin == "input" and Path(path).suffix == ".lean"
        return is_plain and "#doc" not in text and not any(s.loose for s in self._found.sources)

    def edit(self, path: str | Path, text: str) -> None:
        file = _real(path)
        self.replace_text(path, text)
        self._sources[file] = replace(self._sources[file], text=text, fault="")
        reached = [file]
        for each in reached:
            reached += sorted(self._importers.get(each, set()).difference(reached))
        sources = [s for f in reached if (s := self._sources.get(f)) and s.origin == "input"]
        passes = self._passes_with(sources, reached)
        parts: dict[str, list[Declaration]] = {}
        used: dict[str, Declaration] = {}
        for module in passes.project.inputs:
            entries = passes.project.results_of(module)
            found = passes.declarations(module, entries)
            parts[module.source.path] = found[: len(entries)]
            used |= {each.key: _lent(each) for each in found[len(entries) :]}
        self._merge(parts, used, passes.project.warnings, sources)

    def _merge(
        self,
        parts: dict[str, list[Declaration]],
        used: dict[str, Declaration],
        warnings: Sequence[str],
        sources: list[Source],
    ) -> None:
        places = tuple(f"{file}:" for file in parts)
        kept = [warning for warning in self._built.warnings if not warning.startswith(places)]
        warnings = list(dict.fromkeys([*kept, *warnings]))
        order = [source.path for source in self._found.all_sources()]
        self._built = replace(_spliced(self._built, parts, used, order), warnings=warnings)
        self._note_keys()
        fresh = [declaration for part in parts.values() for declaration in part]
        alone = annotate(Spec([*fresh, *used.values()]), Input(sources))
        if self._found.blueprints or self.current.nodes or alone.nodes:
            self.current = self._annotated(self._built)
        else:  # with no blueprint, each declaration is annotated by itself
            parts = {file: [] for file in parts}
            for declaration in alone.declarations[: len(fresh)]:
                parts[declaration.file].append(declaration)
            spliced = _spliced(self.current, parts, used, order)
            self.current = replace(spliced, warnings=[*self._found.warnings, *warnings])

    def read_in(self, text: str, path: str | Path | None, line: int | None = None) -> Spec:
        """The declarations of `text`, as if it stood in a file, and then all that they use.

        It stands before the command at `line`, or else after the file's last declaration. Lines
        are counted in `text`. With no file, it stands alone.
        """
        if path is None:
            source, before = Source(SCRATCH, "", lean_version=self._version), ""
        elif found := self._sources.get(_real(path)):
            source = replace(found, origin="input")
            before = _text_before(module_of(source, "input"), line) + "\n"
        else:
            raise InputError(f"{path}: not one of the Lean files that were read")
        passes = self._passes_with([replace(source, text=before + text)], None)
        (module,) = passes.project.inputs
        first = before.count("\n") + 1
        entries = [each for each in passes.project.results_of(module) if each.blank.line >= first]
        found = passes.declarations(module, entries)
        own = [_moved(each, first - 1) for each in found[: len(entries)]]
        rest = [_lent(each) for each in found[len(entries) :]]
        return annotate(Spec([*own, *rest]), Input([Source(SCRATCH, text)]))

    def _passes_with(self, sources: Sequence[Source], outdated: Sequence[Path] | None) -> Passes:
        given, passes = self._found.all_sources(), self._passes
        self._added += 1
        if self._added > MAX_ADDED:
            lent = [source for source in given if source.origin == "import" or source.loose]
            self._passes = passes = Passes(given, passes.checkout, lent, index=passes.index)
            self._added = 0
        self._note_imports(passes.extend(Edit(sources, outdated, self._tag), given))
        return passes

    def _note_imports(self, modules: Iterable[Module]) -> None:
        for module in modules:
            for imported in module.imports:
                if module.source.file and imported.source.file:
                    users = self._importers.setdefault(_real(imported.source.file), set())
                    users.add(_real(module.source.file))

    def _note_keys(self) -> None:
        self._owners = {d.key: d.file for d in self._built.declarations}

    def _tag(self, declaration: Declaration) -> str:
        """Keeps a declaration's key, and gives a new one none that another file has."""
        name, file = declaration.name, declaration.file
        is_taken = self._owners.get(name, file) != file or f"{name}@{file}" in self._owners
        return file if is_taken or (name in ASSUMED and len(self._sources) > 1) else ""


def _real(path: str | Path) -> Path:
    return Path(os.path.realpath(path))


def _lent(declaration: Declaration) -> Declaration:
    """As one that is there only to be used."""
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


def _text_before(module: Module, line: int | None) -> str:
    items = module.items
    if line is None:
        count = 1 + max((n for n, item in enumerate(items) if item.kind), default=len(items))
    else:
        count = max((n for n, item in enumerate(items) if item.line <= line), default=0)
        count += bool(items[count:]) and not items[count].kind and items[count].line < line
    while 0 < count < len(items) and items[count - 1].prefixes_next and line is None:
        count -= 1
    return module.text[: items[count].start] if count < len(items) else module.text


def _moved(declaration: Declaration, lines: int) -> Declaration:
    """As if it stood at the top of a text of its own."""
    problem = declaration.problem and replace(
        declaration.problem, line=max(declaration.problem.line - lines, 0)
    )
    findings = tuple(replace(each, line=max(each.line - lines, 0)) for each in declaration.findings)
    line = declaration.line - lines
    return replace(declaration, file=SCRATCH, line=line, problem=problem, findings=findings)
