"""Finds the files that imports name, and numbers the modules so that imports come first."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from ...spec.errors import InputError
from ...spec.folders import is_inside, real
from ..syntax.outline import Item
from ..syntax.versions import Version
from .lake import Lake, project_root, read_lake, toolchain_version
from .modules import TOOLCHAIN, Module, imports_in, module_of
from .sources import Source, read_source

_COMMUNITY = frozenset(["Mathlib", "Batteries", "Aesop", "Qq", "Plausible", "ProofWidgets"])
"""Imports of these are not followed, since the library stands in for them."""
_BLUEPRINT_TOOLS = frozenset(["Architect", "Verso", "VersoManual", "VersoBlueprint"])
"""These declare no mathematics, so nothing is lost where they are not checked out."""

_LEAN_3_IMPORTS = frozenset(
    ["data", "tactic", "algebra", "analysis", "number_theory", "combinatorics", "order", "logic"]
)


class Loader:
    """Follows imports, and never out of the project that a file belongs to."""

    def __init__(self, sources: Sequence[Source], warnings: list[str]) -> None:
        self.warnings = warnings
        self.enters_mathlib = True
        """Whether the imports of Mathlib's own files are followed, as they are without an index."""
        self.ordered: list[Module] = []
        self._given = {real(s.file): s for s in reversed(sources) if s.file and _is_lean(s)}
        self._by_file: dict[Path, Module | None] = {}
        self._lakes: dict[Path, Lake | None] = {}
        self._located: dict[tuple[Path, tuple[str, ...]], Path | None] = {}
        self._missing: set[str] = set()
        self._versions: dict[Path, Version | None] = {}

    def load(self, source: Source) -> Module:
        """The module of a source. It and all that it imports are added to `ordered`."""
        file = real(source.file) if source.file and _is_lean(source) else None
        module = self._by_file.get(file) if file else None
        if module is None:
            module = module_of(source, "import")
            if file:
                self._by_file[file] = module
            self._follow(module)
        return module

    def try_out(self, source: Source) -> Module:
        """As `load`, but an import of its file still means the file."""
        module = module_of(source, "import")
        self._follow(module)
        return module

    def forget(self, files: Sequence[Path], edited: Sequence[Source]) -> None:
        """The files will be read again when they are next loaded, some with a new text."""
        self._given |= {real(source.file): source for source in edited if source.file}
        self._missing.clear()
        for file in files:
            self._by_file.pop(file, None)

    def is_input(self, module: Module) -> bool:
        given = self._given.get(real(module.source.file)) if module.source.file else None
        return given is not None and given.origin == "input"

    def add(self, module: Module) -> None:
        """Numbers a module whose imports have their numbers."""
        module.number = len(self.ordered)
        self.ordered.append(module)
        for imported in module.imports:
            bit, public = 1 << imported.number, imported not in module.private_imports
            module.whole_reach |= imported.whole_reach | bit
            module.lacks_imports |= imported.lacks_imports
            module.public_reach |= imported.public_reach | bit if public else 0
            if not module.is_module:
                module.reach |= imported.whole_reach | bit
                module.note_mathlib(imported.mathlib, public)
            elif imported in module.confidants:
                module.reach |= imported.reach | bit
                module.note_mathlib(imported.mathlib, False)
            else:
                module.reach |= imported.public_reach | bit
                module.note_mathlib(imported.public_mathlib, public)

    def _follow(self, root: Module) -> None:
        stack = [(root, self._imported(root))]
        active = {root}
        while stack:
            module, imports = stack[-1]
            item, imported = next(imports, (None, None))
            if item is None or imported is None:
                active.remove(stack.pop()[0])
                self.add(module)
            elif imported in active:
                where = f"{module.source.path}:{item.line}"
                self.warnings.append(f"{where}: this import closes a cycle, and is left out")
            else:
                module.imports.append(imported)
                if imported.number < 0:
                    active.add(imported)
                    stack.append((imported, self._imported(imported)))

    def _imported(self, module: Module) -> Iterator[tuple[Item, Module]]:
        source = module.source
        file = real(source.file) if source.file else None
        lake = self._lake(file.parent) if file else None
        if file and lake:
            module.auto_implicit = lake.allows_auto_implicit(file)
            module.standard |= lake.library_of(file) in _COMMUNITY
            module.note_mathlib(lake.library_of(file) == "Mathlib", public=True)
        if file and module.version is None:
            module.version = self._version(lake.root if lake else file.parent)
        imports = list(imports_in(module.items))
        if source.loose or not (imports or lake or module.standard):
            module.note_mathlib(None, public=True)
        for _, name, _ in imports:  # a Lean 4 library may be called `logic`, too
            if name[0] in _LEAN_3_IMPORTS:
                module.lean_3 |= not (file and lake and self._locate(file.parent, tuple(name)))
        for item, name, everything in imports:
            standard = name[0] in TOOLCHAIN or name[0] in _COMMUNITY
            module.note_mathlib(name[0] == "Mathlib", module.passes_on(item))
            if module.lean_3 or (standard and not (module.standard and self.enters_mathlib)):
                continue
            found = self._locate(file.parent, tuple(name)) if file else None
            if found and (imported := self._read(found, source)):
                module.confidants += [imported] if everything else []
                module.private_imports += [] if module.passes_on(item) else [imported]
                yield item, imported
            elif not standard and name[0] not in _BLUEPRINT_TOOLS:
                self._report_missing(module, item, ".".join(name))

    def _report_missing(self, module: Module, item: Item, name: str) -> None:
        module.note_mathlib(None, module.passes_on(item))
        module.lacks_imports = True
        module.auto_implicit = False  # a short name may be one of the missing module's constants
        if name not in self._missing:
            self._missing.add(name)
            where = f"{module.source.path}:{item.line}"
            self.warnings.append(f"{where}: cannot find the imported module {name} in the project")

    def _read(self, file: Path, importer: Source) -> Module | None:
        if file in self._given and self._given[file].fault:
            return None
        if file not in self._by_file:
            try:
                shown = str(file) if os.path.isabs(importer.path) else os.path.relpath(file)
                source = self._given.get(file) or replace(
                    read_source(file), path=shown, lean_version=importer.lean_version
                )
                self._by_file[file] = module_of(source, "import")
            except InputError as error:
                self.warnings.append(f"{error}; skipped")
                self._by_file[file] = None
        return self._by_file[file]

    def _lake(self, folder: Path) -> Lake | None:
        """The project that a folder belongs to. A package belongs to the one that requires it."""
        if folder not in self._lakes:
            root = project_root(folder)
            if root != folder:
                self._lakes[folder] = root and self._lake(root)
            else:
                outer = self._lake(folder.parent) if folder.parent != folder else None
                is_required = outer is not None and folder in outer.packages
                self._lakes[folder] = outer if is_required else read_lake(folder, self.warnings)
        return self._lakes[folder]

    def _version(self, folder: Path) -> Version | None:
        if folder not in self._versions:
            self._versions[folder] = toolchain_version(folder)
        return self._versions[folder]

    def _locate(self, folder: Path, name: tuple[str, ...]) -> Path | None:
        lake = self._lake(folder)
        key = (lake.root if lake else folder, name)
        if key not in self._located:
            self._located[key] = next(self._candidates(folder, lake, name), None)
        return self._located[key]

    def _candidates(self, folder: Path, lake: Lake | None, name: tuple[str, ...]) -> Iterator[Path]:
        """With no lakefile: beside the file, in a library `A/` that has an `A.lean`, or given."""
        relative = "/".join(name) + ".lean"
        if "\0" in relative:
            return
        if lake:
            places = [(base, lake.root) for base in lake.source_folders]
        else:
            ancestors = (folder, *folder.parents)
            yield from (path for base in ancestors if (path := base / relative) in self._given)
            places = [(folder, folder)] + [
                (base.parent, base)
                for base in ancestors
                if base.name == name[0] and os.path.isfile(f"{base}.lean")
            ]
        for base, boundary in places:
            if os.path.isfile(base / relative) and is_inside(base / relative, boundary):
                yield real(base / relative)


def _is_lean(source: Source) -> bool:
    """False for code taken from a document, of which one file may give several sources."""
    return source.file is not None and source.file.suffix == ".lean"
