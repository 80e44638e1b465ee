"""Makes the entries of a module: its declarations, and stand-ins for what cannot be read."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Literal, NoReturn
from weakref import WeakKeyDictionary

from ...spec.document import Declaration
from ..syntax.entries import Entry
from ..syntax.expansion import expanded
from ..syntax.lexer import ANY_NAME, NAME, SHORT_NAME
from ..syntax.outline import Item, Kind
from ..syntax.parsing import parse_item
from ..syntax.tree import Command, Definition, Ident, SyntaxProblem
from . import deriving, unknowns
from .directives import obey
from .environment import Effect, Place, World
from .modules import Module
from .names import Declared, join
from .scopes import MAX_IN_FORCE, Scope, names_in, with_inner_opens

LEAN_3 = "this is Lean 3 source, and preproof reads Lean 4"

_DERIVING = re.compile(r"\bderiving\s+([\w.\s,]+)$")
INSTANCE_ATTRIBUTE = re.compile(r"(?:^|[\[,])\s*(local\s+|scoped\s+|-\s*)?instance\b")
TWIN = re.compile(rf"to_(?:additive|dual)\s*+(?:\([^()]*+\)\s*+)*+({NAME})")
"""An attribute that declares a second constant, with the name that it gives."""

FOLLOWED_ATTRIBUTES = ("reducible", "match_pattern")
"""These join an entry's modifiers."""

_MAX_SHOWN = 400
"""The characters that a result shows of text that is no Lean, which may run to the file's end."""

_HAZARDS: WeakKeyDictionary[Module, str] = WeakKeyDictionary()
"""Why nothing that imports a module can be read."""


@dataclass
class Contents:
    """What a module declares."""

    entries: list[Entry] = field(default_factory=list)
    items: dict[Entry, Item] = field(default_factory=dict)
    last_scope: Scope = field(default_factory=Scope)
    warnings: list[str] = field(default_factory=list)
    notation_places: list[tuple[int, Place]] = field(default_factory=list)
    """In Lean's and Mathlib's own files, the line and the place of each notation command."""


class Declarer:
    """The state of a run through a module. `commands.py` adds the commands that change it."""

    def __init__(self, world: World, module: Module) -> None:
        self.world = world
        self.module = module
        self.contents = Contents()
        self.scope = Scope(auto_implicit=module.auto_implicit)
        self.outer: list[Scope] = []
        self.imports: list[str] = []
        self.position = 0
        self.mutual: list[Entry] | None = None
        self.guarded = False
        """Whether the command stands under `#guard_msgs`, and so may be meant to fail."""
        self.unnamed = 0
        self.unread = 0
        """How many pieces of text have got a stand-in."""
        self.hazard = next((_HAZARDS[each] for each in module.imports if each in _HAZARDS), "")
        if self.hazard:
            _HAZARDS[module] = self.hazard

    def _place(self) -> Place:
        return self.world.place(self.module, self.scope, self.position)

    def _add_effect(self, effect: Effect, words: tuple[str, ...]) -> None:
        """`words` are the command's modifiers, among them any `local` or `scoped[N]`."""
        scoped = next((word for word in words if word.startswith("scoped")), None)
        if "local" in words or effect.kind == "no instance":
            self.scope = replace(self.scope, local_effects=(*self.scope.local_effects, effect))
        elif scoped or not self.module.standard:
            effect.namespace = (scoped[7:-1] or self.scope.namespace) if scoped else ""
            self.world.effects.setdefault(self.module, []).append(effect)

    def _endanger(self, item: Item, what: str, local: bool = False) -> None:
        """From here on, to the end of the section if `local`, every declaration is unsupported."""
        where = f"{self.module.source.path.rpartition('/')[2]}:{item.line}"
        hazard = f"{what} at {where} is not followed, and could change the meaning"
        if local:
            self.scope = replace(self.scope, hazard=self.scope.hazard or hazard)
        elif not self.hazard:
            self.hazard = _HAZARDS[self.module] = hazard

    def _note_unseen_names(self, text: str) -> None:
        """A short name that a command declares out of our sight must never be auto-bound."""
        for name in ANY_NAME.findall(text):
            if SHORT_NAME.fullmatch(name.rpartition(".")[2]):
                self._add_effect(Effect("short name", name), ())

    def _declare(self, item: Item) -> None:
        if item.kind is None or (self.guarded and item.kind == "theorem"):
            return
        written = item.name or self._invent_name(item)
        rooted = written.startswith("_root_.")
        name = self._full_name(written)
        # Only a definition or a type can name itself.
        recursive = item.kind != "theorem" and "nonrec" not in item.modifiers
        recursive = recursive and item.keyword != "instance"
        place = self.world.place(
            self.module,
            with_inner_opens(self.scope, item),
            self.position,
            "" if rooted else name.rpartition(".")[0],
        )
        clause = _DERIVING.search(item.bare[-300:]) if item.kind != "theorem" else None
        words = map(unknowns.attribute_word, item.attributes)
        entry = Entry(
            self._blank(item, name, item.kind),
            item.keyword,
            frozenset(item.modifiers).union(w for w in words if w in FOLLOWED_ATTRIBUTES),
            place,
            partial(_parse, item, place, self.hazard or self.scope.hazard),
            tuple(ANY_NAME.findall(clause[1])) if clause else (),
            proof=item.proof or "",
        )
        self.contents.entries.append(entry)
        self.contents.items[entry] = item
        if self.mutual is not None:
            self.mutual.append(entry)
        if item.name:
            self._publish(entry, item, self.position + (not recursive))
        for attribute in item.attributes:
            if twin := TWIN.match(attribute):
                self._note_unseen_names(twin[1])
            if item.kind != "theorem":  # on a theorem, an attribute can only bear on proofs
                self._judge_attribute(item, attribute, entry)
        if "BEq" in entry.deriving:
            self._derive(item, "BEq", entry)
        marked = next(filter(None, map(INSTANCE_ATTRIBUTE.match, item.attributes)), None)
        if marked or item.keyword.startswith("instance"):
            reach = (*item.modifiers, (marked and marked[1] or "").strip())
            self._add_effect(Effect("instance", entry), reach)

    def _publish(self, entry: Entry, item: Item, position: int) -> None:
        """Makes a name visible to the commands from `position` on, and to importers."""
        public = self.scope.public or "public" in item.modifiers
        private = "private" in item.modifiers or not public
        self.world.names.declare(entry.name, Declared(self.module, position, entry, private))

    def _judge_attribute(self, item: Item, attribute: str, entry: Entry) -> None:
        """An unknown attribute costs those who use its subject, which it may make an instance."""
        if unknowns.is_harmless(self.module, attribute):
            return
        what = f"the attribute `{unknowns.attribute_word(attribute)}`"
        if unknowns.changes_syntax(attribute):
            self._endanger(item, what)
        else:
            entry.doubt = f"`{entry.name}` has {what}, which is not followed"
            self._add_effect(Effect("instance", entry), ())

    def _derive(self, item: Item, name: str, type: Entry) -> None:
        """Declares a derived instance where it could rest on one of the user's.

        With none of those in force, what the library does is what Lean would derive.
        """
        if self.module.standard or not any(name in e.blank.text for e in self._place().instances()):
            return
        entry = self._implied(
            item, f"{type.name}.inst{name}", partial(deriving.derived, name, type)
        )
        entry.keyword, entry.blank.text = "instance", f"deriving instance {name} for {type.name}"
        self._add_effect(Effect("instance", entry), ())

    def _implied(self, item: Item, name: str, parse: Callable[[], Command]) -> Entry:
        """A definition that a command declares by the way. It gets no result."""
        blank = self._blank(replace(item, directives=()), name, "definition")
        blank.origin = "import" if blank.origin == "input" else blank.origin
        place = self.world.place(self.module, replace(self.scope, variables=None), self.position)
        self.contents.entries.append(Entry(blank, "def", frozenset(item.modifiers), place, parse))
        return self.contents.entries[-1]

    def _full_name(self, written: str) -> str:
        rooted = written.startswith("_root_.")
        return written.removeprefix("_root_.") if rooted else join(self.scope.namespace, written)

    def _alias(self, item: Item) -> None:
        """`alias a := b` defines `a` as `@b`. The form with `⟨…⟩` declares two theorems."""
        names = names_in(item)
        if len(names) == 2 and "⟨" not in item.bare:
            tree = Definition(names[0], (), None, Ident(names[1], explicit=True))
            entry = self._implied(item, self._full_name(names[0]), lambda: tree)
            self._publish(entry, item, self.position + 1)

    def _declare_unseen(self, item: Item, names: Iterable[str]) -> None:
        """Declares the names that an unknown command may define, so that using one is declined."""
        for name in names:
            message = (
                f"`{self._full_name(name)}` is declared by `{item.keyword}`, which is not followed"
            )
            entry = self._implied(
                item, self._full_name(name), partial(_fail, message, "unsupported")
            )
            self._publish(entry, item, self.position + 1)

    def _stand_in(self, item: Item, kind: Literal["unsupported", "error"], message: str) -> None:
        """A statement with no reading, for text that may hold one. So it gets a result."""
        self.unread += 1
        blank = self._blank(item, f"unread_{self.unread}", "theorem")
        blank.status, blank.text = "ready", item.text[:_MAX_SHOWN]
        parse = partial(_fail, message, kind)
        self.contents.entries.append(Entry(blank, "theorem", frozenset(), self._place(), parse))

    def _invent_name(self, item: Item) -> str:
        self.unnamed += 1
        return f"{item.keyword.split('_')[0].split()[0]}_{self.unnamed}"

    def _blank(self, item: Item, name: str, kind: Kind) -> Declaration:
        origin = self.module.origin
        blank = Declaration(
            name,
            kind,
            origin="import" if self.guarded and origin == "input" else origin,
            status="ready" if item.has_hole else "proved",
            file=self.module.source.path,
            line=item.line,
            column=item.column + 1,
            prose=item.doc,
            attributes=item.attributes,
            text=item.text,
            context=(*self.imports, *self.scope.context),
        )
        for line, words in item.directives:
            if fault := obey(words, blank):
                self.contents.warnings.append(f"{blank.file}:{line}: {fault}")
        return blank


def _fail(message: str, kind: Literal["unsupported", "error"]) -> NoReturn:
    raise SyntaxProblem(message, 0, kind)


def _parse(item: Item, place: Place, hazard: str) -> Command:
    if hazard:
        _fail(hazard, "unsupported")
    if place.module.lean_3:
        raise SyntaxProblem(LEAN_3)
    if place.scope.overfull:
        message = f"more `open`, `variable` and like commands than the limit of {MAX_IN_FORCE}"
        raise SyntaxProblem(message, 0, "unsupported")
    if not item.name and not item.keyword.startswith(("example", "instance")):
        raise SyntaxProblem(f"expected a name after `{item.keyword}`", item.rest)
    return expanded(parse_item(item, place.table()), place.table())
