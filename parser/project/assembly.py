"""A project: the library's preludes, the sources and their imports, ready to be elaborated."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import sha256
from pathlib import Path

from ... import library
from ...spec.cache import digest
from ...spec.document import Declaration
from ..elaborator import Elaborator
from ..index import Index
from ..slips import with_slips
from ..syntax.entries import Entry
from ..syntax.expansion import expanded
from ..syntax.lexer import ANY_NAME, plain_name
from ..syntax.parsing import parse_term
from ..syntax.tree import Definition
from ..syntax.versions import OLDEST
from .borrowing import MathlibWorld
from .commands import Contents, read_commands
from .environment import Place, World
from .loading import Loader
from .modules import Module, module_of
from .scopes import Scope
from .sources import Source
from .twins import declare_twins

Tag = Callable[[Declaration], str]
"""Gives the ending that a declaration's key must have, for a caller that joins several specs."""


@dataclass(frozen=True)
class Edit:
    """Sources to read into a project that is loaded."""

    sources: Sequence[Source]
    outdated: Sequence[Path] | None
    """The files to read afresh. With None the sources are only tried, and replace nothing."""
    tag: Tag
    taken: Collection[str]
    """The names that the whole input declares. Mathlib's declarations get other keys."""


class Project:
    """`wanted` are the sources to load; the others are read only if one of those imports them.

    With an `index`, names that the library lacks are read from Mathlib's source.
    """

    def __init__(
        self,
        sources: Sequence[Source],
        wanted: Sequence[Source] | None = None,
        index: Index | None = None,
        tag: Tag | None = None,
    ) -> None:
        self.warnings: list[str] = []
        self.contents: dict[Module, Contents] = {}
        self.world = MathlibWorld(index, self.contents) if index else World()
        self._loader = Loader(sources, self.warnings)
        self._loader.enters_mathlib = index is None
        for path in library.prelude_files():
            source = Source(f"library/{path.parent.name}/{path.name}", path.read_text("utf-8"))
            self._loader.add(prelude := module_of(source, "library"))
            prelude.auto_implicit, prelude.mathlib = False, True
        loaded = [(s.origin, self._loader.load(s)) for s in (sources if wanted is None else wanted)]
        self.inputs = list(dict.fromkeys(module for origin, module in loaded if origin == "input"))
        for module in self.inputs:
            module.origin = "input"
        self._lent = [module for origin, module in loaded if origin == "import"]
        self._loose = [module for _, module in loaded if module.source.loose]
        self._shared = 0
        self._set_apart: set[Entry] = set()
        self._read_modules(self._loader.ordered)
        self._assign_keys(self._loader.ordered, tag)

    def extend(self, edit: Edit) -> list[Module]:
        """Makes the edit's sources the inputs, and returns the modules that were read for them.

        The modules that they replace stay in memory, where no new module can see them.
        """
        loader, count = self._loader, len(self._loader.ordered)
        loader.warnings = self.warnings = []
        if isinstance(self.world, MathlibWorld):
            self.world.taken.update(edit.taken)
        if edit.outdated is None:
            self.inputs = list(map(loader.try_out, edit.sources))
        else:
            loader.forget(edit.outdated, edit.sources)
            self.inputs = list(map(loader.load, edit.sources))
        added = loader.ordered[count:]
        for module in (*self.inputs, *filter(loader.is_input, added)):
            module.origin = "input"
        self._read_modules(added)
        reach = _reach_of(self.inputs)
        self._assign_keys([each for each in loader.ordered if reach >> each.number & 1], edit.tag)
        vars(self).pop("elaborator", None)  # it remembers declarations by key
        return added

    def _read_modules(self, modules: Sequence[Module]) -> None:
        """Runs their commands. Every module sees the `--with` files, and loose texts each other."""
        for version in sorted({m.version for m in self.inputs if m.version and m.version < OLDEST}):
            self.warnings.append(f"Lean {version} is older than {OLDEST}, and is read as that")
        lent = _reach_of(self._lent)
        loose = _reach_of(self._loose)
        shared = lent | loose
        for module in modules:
            shared |= module.reach
            if module.origin != "library" and not lent >> module.number & 1:
                module.reach |= lent
            if module.source.loose:
                module.reach = (module.reach | loose) & ~(1 << module.number)
        for module in self.contents:  # read earlier, and imported only now
            if (shared & ~self._shared) >> module.number & 1:
                self.world.names.share(module)
        self._shared |= shared
        for module in modules:
            self.contents[module] = read_commands(self.world, module)
            if not module.standard:
                declare_twins(self.world, module, self.contents[module])
            if shared >> module.number & 1:
                self.world.names.share(module)
            if module.origin == "input":
                self.warnings += self.contents[module].warnings
        self.world.memo.clear()  # it may have been filled before every module was read

    def _assign_keys(self, modules: Sequence[Module], tag: Tag | None) -> None:
        """Where a name is declared twice, or the library has it too, keys tell them apart."""
        entries = [
            entry
            for module in modules
            if module.origin != "library"
            for entry in self.contents[module].entries
        ]
        counts = Counter(entry.name for entry in entries)
        if len(self.inputs) > 1:  # one input may define what another leaves to an engine
            counts.update(library.ASSUMED.keys())
        taken: Counter[str] = Counter()
        for entry in entries:
            ending = tag(entry.blank) if tag else ""
            if ending or counts[entry.name] > 1 or self.world.names.in_library(entry.name):
                key = f"{entry.name}@{ending or entry.blank.file}"
                taken[key] += 1
                entry.blank.key = key if taken[key] == 1 else f"{key}#{taken[key]}"
                self._set_apart.add(entry)
            elif entry in self._set_apart:  # for the sake of a module that is no longer there
                entry.blank.key = entry.name
        if isinstance(self.world, MathlibWorld):
            self.world.adopt_project()

    @cached_property
    def elaborator(self) -> Elaborator:
        root = module_of(Source("library", ""), "library")
        root.mathlib = True
        return Elaborator(Place(self.world, root, Scope(auto_implicit=False), 0))

    def results_of(self, module: Module) -> list[Entry]:
        return [entry for entry in self.contents[module].entries if entry.blank.origin == "input"]

    def declarations(self, module: Module, entries: Iterable[Entry]) -> list[Declaration]:
        """These entries of a module, elaborated, and then all that they use."""
        found = []
        for entry in entries:
            declaration = self.elaborator.declare(entry)
            if entry in self.contents[module].items and entry.kind == "theorem":
                declaration = replace(declaration, depends_on=self._theorems_in(entry))
            found.append(declaration)
        seen = {declaration.key for declaration in found}
        for declaration in found:
            for key in declaration.uses:
                if key not in seen and key in self.elaborator.declarations:
                    seen.add(key)
                    found.append(self.elaborator.declarations[key])
        return found

    def with_slips(self, module: Module, entry: Entry, declaration: Declaration) -> Declaration:
        """The declaration of an entry, with the warnings that its text earns."""
        item, place = self.contents[module].items.get(entry), entry.environment
        if item is None or not isinstance(place, Place):
            return declaration
        return with_slips(declaration, entry, item, place.table(), self.elaborator)

    def _theorems_in(self, entry: Entry) -> tuple[str, ...]:
        """The keys of the input's theorems that its proof names."""
        endings = self.world.names.theorem_endings
        keys = {}
        for name in dict.fromkeys(ANY_NAME.findall(entry.proof)):
            if not endings.isdisjoint(name.split(".")):
                for meaning, _ in entry.environment.resolve(plain_name(name)):
                    if isinstance(meaning, Entry) and meaning.kind == "theorem":
                        keys[meaning.key] = meaning.blank.origin
        return tuple(key for key, origin in keys.items() if origin == "input")

    @cached_property
    def cache_keys(self) -> dict[Module, str]:
        """For each module, a digest of all that its declarations depend on."""
        own = {}
        for module, contents in self.contents.items():
            text = sha256(module.text.encode("utf-8", "replace")).hexdigest()
            keys = [entry.key for entry in contents.entries if entry.key != entry.name]
            flags = [module.auto_implicit, module.standard, module.mathlib, module.source.loose]
            flags += [module.lean_3, module.lacks_imports, module.source.fault, str(module.version)]
            own[module] = digest("module", module.source.path, module.origin, text, keys, flags)
        whole: dict[Module, str] = {}
        for module in self.contents:
            whole[module] = digest(own[module], [whole[imported] for imported in module.imports])
        borrowed = digest([whole[module] for module in self._lent + self._loose])
        return {module: digest(whole[module], borrowed) for module in self.inputs}

    def expression(self, text: str) -> tuple[Module, Entry]:
        """A definition whose value is `text`, and which sees all that the sources declare."""
        module = module_of(Source("<expression>", "", loose=True), "input")
        module.imports = module.confidants = self._lent + self.inputs
        module.mathlib = not self.inputs  # alone, it may use all the library
        module.version = next((each.version for each in reversed(self.inputs)), None)
        for imported in module.imports:
            if not self._shared >> imported.number & 1:
                self.world.names.share(imported)
        self._loader.add(module)
        self.contents[module] = Contents()
        last = self.contents[self.inputs[-1]].last_scope if self.inputs else Scope()
        scope = replace(last, variables=None, auto_implicit=False)
        module.text = text
        place = self.world.place(module, scope, 0)
        blank = Declaration("_expression", "definition", file="<expression>", line=1, text=text)

        def parse() -> Definition:
            value = expanded(parse_term(text, place.table()), place.table())
            return Definition(blank.name, (), None, value)

        return module, Entry(blank, "def", frozenset(), place, parse)


def _reach_of(modules: Iterable[Module]) -> int:
    reach = 0
    for module in modules:
        reach |= module.reach | 1 << module.number
    return reach
