"""Mathlib's own source, read a file at a time, for the names that the library lacks.

Say a statement uses `ack`, and so cannot be read with the library alone. It is read once more in a
`MathlibWorld`. There the index says that `Mathlib/Computability/Ackermann` declares `ack`, the
imports say that the statement can see that file, and only then is the file outlined. `ack` is
elaborated like any definition of the user's, in the scope that it has in its file.
"""

from __future__ import annotations

import sys
from collections.abc import Iterator, Sequence

from ...spec.document import Declaration
from ...spec.errors import InputError
from ..index import Index, Name
from ..syntax.entries import Entry, Meaning
from ..syntax.operators import Table
from ..syntax.tree import Command, SyntaxProblem
from .commands import Contents, read_commands
from .environment import Effect, Place, Reading, World
from .lake import toolchain_version
from .mathlib_notation import Notations
from .modules import Module, imported_names, module_of
from .scopes import Scope
from .sources import Source, read_source

_FOLLOWED_SCOPES = frozenset(["Pointwise", "Fin.NatCast", "Fin.IntCast", "Fin.CommRing"])
"""The library knows what the scoped instances of these namespaces do."""

_WRITTEN = ("definition", "maker", "theorem", "type")
"""The kinds of name in the index that have a declaration of their own."""

_FIRST_NUMBER = 1 << 30
"""Mathlib's modules are numbered from here, beyond the `reach` of any module of the project."""


class MathlibWorld(World):
    """A project's world, with Mathlib's files added as they are needed."""

    def __init__(self, index: Index, project: dict[Module, Contents]) -> None:
        super().__init__()
        self.index = index
        self.taken: set[str] = set()
        """The names that the project declares, which are therefore no keys for Mathlib's."""
        self.names.namespaces.update(index.table("namespaces"))
        self.project = project
        self._files: dict[int, tuple[Module, Contents]] = {}
        self._reaches: dict[Module, int] = {}
        self._made: dict[str, Entry] = {}
        self._numbers: dict[Module, int | None] = {}
        self._instances: dict[tuple[Entry, str], list[tuple[int, int]]] = {}
        self.notations = Notations(index, self._place_of_notation)

    def place(self, module: Module, scope: Scope, position: int, namespace: str = "") -> Place:
        kind = Place if module.origin == "library" else _MathlibPlace
        return kind(self, module, scope, position, namespace)

    def file(self, number: int) -> tuple[Module, Contents]:
        """One of Mathlib's files, with its commands read. One that is gone declares nothing."""
        if number not in self._files:
            name, checkout = self.index.modules[number], self.index.checkout
            try:
                text = read_source(checkout.file(name)).text
            except InputError:
                text = ""
            module = module_of(Source(f"{name}.lean", text), "import")
            module.package = name.partition("/")[0]
            module.standard, module.mathlib = True, module.package == "Mathlib"
            module.auto_implicit = not module.mathlib  # as their lakefiles have it
            module.version = toolchain_version(dict(checkout.roots)[module.package])
            module.number = _FIRST_NUMBER + number
            self._files[number] = module, Contents()
            self._files[number] = module, read_commands(self, module)
            contents = self._files[number][1]
            for entry in contents.entries:
                entry.blank.package = module.package
                is_named = entry in contents.items and contents.items[entry].name
                may_recur = entry.kind == "theorem" or not is_named or "private" in entry.modifiers
                if may_recur or self.names.in_library(entry.name):
                    _set_apart(entry)
            self._avoid_taken_keys(contents)
        return self._files[number]

    def adopt_project(self) -> None:
        """Takes note of the project's declarations, once all its commands are read."""
        for module, contents in self.project.items():
            self.taken.update(entry.name for entry in contents.entries)
            if (number := self.number_of(module)) is not None:
                for entry in contents.entries:
                    entry.blank.package = self.index.modules[number].partition("/")[0]
        for _, contents in self._files.values():
            self._avoid_taken_keys(contents)

    def _avoid_taken_keys(self, contents: Contents) -> None:
        for entry in contents.entries:
            if entry.key in self.taken:
                _set_apart(entry)

    def number_of(self, module: Module) -> int | None:
        """Its place in the index, if it is one of Mathlib's files, borrowed or given as input."""
        if module.package:
            return module.number - _FIRST_NUMBER
        if module not in self._numbers:
            file = module.source.file if module.standard else None
            name = file and self.index.checkout.module_at(file.resolve())
            self._numbers[module] = self.index.numbers.get(name or "")
        return self._numbers[module]

    def _place_of_notation(self, number: int, line: int) -> Place:
        module, contents = self.file(number)
        earlier = [place for start, place in contents.notation_places if start <= line]
        return earlier[-1] if earlier else self.place(module, Scope(), 0)

    def instances(self, type: Entry, name: str) -> list[tuple[int, int]]:
        """The file and line of each instance of a class that is in a type's file or names it."""
        if (type, name) not in self._instances:
            spellings = self.notations.spellings(type.name)
            home = self.index.numbers.get(type.blank.file.removesuffix(".lean"))
            self._instances[type, name] = [
                (number, line)
                for number, line, words in self.index.table("instances").get(name, ())
                if number == home or not spellings.isdisjoint(words)
            ]
        return self._instances[type, name]

    def reach(self, module: Module) -> int:
        """A bit for each of Mathlib's files that a module sees. In doubt it sees them all."""
        if module not in self._reaches:
            seen = [module, *(other for other in self.project if module.sees(other))]
            imported = {"/".join(name) for each in seen for name in imported_names(each)}
            libraries = {library for library, _ in self.index.checkout.roots}
            numbers = [
                self.index.numbers.get(name)
                for name in imported
                if name.partition("/")[0] in libraries
            ]
            is_own = self.number_of(module) is not None
            known = self.index.reach((n for n in numbers if n is not None), only_public=is_own)
            in_doubt = module.mathlib is None or None in numbers or module.source.loose
            self._reaches[module] = -1 if in_doubt and not is_own else known
        return self._reaches[module]

    def meaning(self, full_name: str, row: Name) -> Meaning | None:
        """What a row of the index stands for."""
        module, contents = self.file(row.module)
        parent, _, last = full_name.rpartition(".")
        for declared in self.names.visible(full_name, module, sys.maxsize):
            if isinstance(declared.target, Entry):
                return None if declared.private else declared.target
        if row.kind == "field":
            owner = next((entry for entry in contents.entries if entry.name == parent), None)
            is_librarys = self.names.in_library(parent) is not None
            if owner and not is_librarys:
                return self.names.member(owner, last)
        return self._made_by_lean(full_name, row, module, contents)

    def _made_by_lean(self, name: str, row: Name, module: Module, contents: Contents) -> Entry:
        """An entry for a name that has no declaration of its own. Only a twin has a meaning."""
        if name not in self._made:
            near = _entry_at(contents, row.line)
            key = f"{name}@{module.source.path}" if name in self.taken else name
            blank = Declaration(
                name, "definition", key, "import", file=module.source.path, line=row.line
            )
            blank.package = module.package
            place = _MathlibPlace(self, module, Scope(), sys.maxsize)
            source = place.find_in_source(row.source) if row.source else None

            def parse() -> Command:
                how = "is not read" if row.kind in _WRITTEN else (
                    f"is declared by {'a structure' if row.kind == 'field' else f'`{row.kind}`'}"
                )  # fmt: skip
                raise SyntaxProblem(f"`{name}` {how}, which is not followed", 0, "unsupported")

            model = source or (near if row.kind in _WRITTEN else None)
            entry = Entry(blank, "def", model.modifiers if model else frozenset(), place, parse)
            if source and row.kind in ("to_additive", "to_dual"):
                entry.twin, entry.keyword = source, row.kind
                blank.kind, blank.text = source.kind, source.blank.text
            self._made[name] = entry
        return self._made[name]


class _MathlibPlace(Place):
    """Sees what the file's imports bring from Mathlib, after the project and the library."""

    world: MathlibWorld  # pyright: ignore[reportIncompatibleVariableOverride]

    @property
    def reads_mathlib(self) -> bool:
        return True

    def _sees(self, number: int, line: int) -> bool:
        """Whether a line of one of Mathlib's files is imported here, or stands earlier."""
        if number != self.world.number_of(self.module):
            return bool(self.world.reach(self.module) >> number & 1)
        items = self.module.items
        return self.position > len(items) or line < items[max(self.position - 1, 0)].line

    def _rows(self, full_name: str) -> list[Name]:
        rows = self.world.index.declared(full_name)
        return [row for row in rows if self._sees(row.module, row.line)]

    def find(self, full_name: str) -> Meaning | None:
        if found := super().find(full_name):
            return found
        for row in self._rows(full_name):
            if row.kind != "export" and (found := self.world.meaning(full_name, row)):
                return found
        parent, _, last = full_name.rpartition(".")
        if any(row.kind == "type" for row in self._rows(parent)):
            owner = self.find(parent)
            if isinstance(owner, Entry) and owner.blank.package:
                return self.world.names.member(owner, last)
        return None

    def additive_name(self, name: str) -> str | None:
        return self.world.index.table("to_additive").get(name) or super().additive_name(name)

    def dual_name(self, name: str) -> str | None:
        return self.world.index.table("to_dual").get(name)

    def find_in_source(self, full_name: str) -> Entry | None:
        for row in self._rows(full_name):
            if isinstance(found := self.world.meaning(full_name, row), Entry):
                return found
        return None

    def _find_imported(self, full_name: str) -> Meaning | None:
        """As `find`, but without the library's names that Mathlib declares out of sight."""
        rows = [row for row in self.world.index.declared(full_name) if row.kind != "export"]
        in_sight = not rows or self._rows(full_name) or self._declared(full_name)
        return self.find(full_name) if in_sight else None

    def resolve(self, name: str) -> list[Reading]:
        """A name that the imports bring in outranks one that only the library has."""
        if not (self.module.standard or self.mathlib):
            return super().resolve(name)
        found = self._resolve(name, self._find_imported)
        if found and not found[0][1]:
            return found
        lenient = self._resolve(name, self.find)
        return found if found and len(found[0][1]) <= len(lenient[0][1]) else lenient

    def _exported(self, full_name: str) -> Iterator[tuple[str, ...]]:
        yield from super()._exported(full_name)
        for row in self._rows(full_name):
            if row.kind == "export":
                module, _ = self.world.file(row.module)
                for declared in self.world.names.visible(full_name, module, sys.maxsize):
                    yield from [declared.target] if isinstance(declared.target, tuple) else ()

    def _effects(self) -> Iterator[Effect]:
        for row in self.world.notations.mentioned_in(self.module):
            if (not row.scope or self.is_open(row.scope)) and self._sees(row.module, row.line):
                yield from self.world.notations.effects(row)
        own = self.world.number_of(self.module)
        scoped = {
            number: None
            for number, line, scope in self.world.index.table("scoped instances")
            if self.is_open(scope) and scope not in _FOLLOWED_SCOPES and number != own
            if self._sees(number, line)
        }
        for number in scoped:
            effects = self.world.effects.get(self.world.file(number)[0], ())
            yield from (e for e in effects if e.kind == "instance" and e.namespace)
        yield from super()._effects()

    def table(self) -> Table:
        own = self.world.number_of(self.module)
        rows = self.world.notations.mentioned_in(self.module)
        passed = sum(row.module == own and self._sees(row.module, row.line) for row in rows)
        return self._remembered(("table", self._earlier_effects, passed), self._make_table)

    def instances_about(self, type: Entry, classes: Sequence[str]) -> Sequence[Entry]:
        own, found = self.world.number_of(self.module), []
        for number, line in (row for name in classes for row in self.world.instances(type, name)):
            if self._sees(number, line):
                contents = self.world.project.get(self.module) if number == own else None
                entry = _entry_at(contents or self.world.file(number)[1], line)
                found += [entry] if entry and entry.keyword == "instance" else []
        return found


def _set_apart(entry: Entry) -> None:
    """Gives one of Mathlib's declarations a key that no other can have."""
    entry.blank.key = f"{entry.name}@{entry.blank.file}:{entry.blank.line}"


def _entry_at(contents: Contents, line: int) -> Entry | None:
    """The last entry that starts at or before a line."""
    return next((e for e in reversed(contents.entries) if e.blank.line <= line), None)
