"""Runs through a module's commands in order, keeping its scopes and declaring its entries."""

from __future__ import annotations

import math
import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial

from ...spec.document import Declaration
from ..syntax.entries import Entry
from ..syntax.expansion import expanded
from ..syntax.lexer import NAME
from ..syntax.notation import MACROS, NOTATIONS, extensions
from ..syntax.outline import Item
from ..syntax.parsing import parse_item
from ..syntax.tree import Command, SyntaxProblem
from .environment import Effect, Place, World
from .modules import Module
from .names import Declared, join
from .scopes import (
    MAX_IN_FORCE,
    Scope,
    VariableCommand,
    names_in,
    opened,
    opens_of,
    with_inner_opens,
)

LEAN_3 = "this is Lean 3 source, and preproof reads Lean 4"

_DERIVING = re.compile(r"\bderiving\s+([\w.\s,]+)$")
_INSTANCE_ATTRIBUTE = re.compile(r"(?:^|[\[,])\s*(local\s+|scoped\s+|-\s*)?instance\b")
_NAME = re.compile(NAME)
_SHORT_NAME = re.compile(r"[^\W\d_][0-9'_₀-₉ₐ-ₜᵢ-ᵪⱼ]*")
_TWIN = re.compile(rf"to_(?:additive|dual)\s*+(?:\([^()]*+\)\s*+)*+({NAME})")
"""An attribute that declares a second constant, with the name that it gives."""


@dataclass
class Contents:
    """What a module declares."""

    entries: list[Entry] = field(default_factory=list)
    items: dict[Entry, Item] = field(default_factory=dict)
    last_scope: Scope = field(default_factory=Scope)
    warnings: list[str] = field(default_factory=list)
    notation_places: list[tuple[int, Place]] = field(default_factory=list)
    """In Lean's and Mathlib's own files, the line and the place of each notation command."""


def read_commands(world: World, module: Module) -> Contents:
    return _Reader(world, module).run()


class _Reader:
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

    def run(self) -> Contents:
        if self.module.lean_3:
            self.contents.warnings.append(f"{self.module.source.path}: {LEAN_3}")
        before_in: Scope | None = None
        for item in self.module.items:
            self.position += self.mutual is None
            if item.prefixes_next:
                before_in = before_in or self.scope
            if item.kind:
                self._declare(item)
            elif item.fault:
                where = f"{self.module.source.path}:{item.line}"
                self.contents.warnings.append(f"{where}: {item.fault}, so the rest is not read")
            elif handler := _HANDLERS.get(item.keyword):
                handler(self, item)
            if before_in and not item.prefixes_next and self.mutual is None:
                self.scope, before_in, self.guarded = before_in, None, False
        self.contents.last_scope = self.scope
        return self.contents

    def _place(self) -> Place:
        return self.world.place(self.module, self.scope, self.position)

    def _change(self, command: Item | str, **changes: object) -> None:
        """Changes the scope, which remembers the command that did so."""
        if isinstance(command, Item):
            command = command.text[: command.rest + len(command.bare)].rstrip()
        context = self.scope.context
        if command.startswith("set_option"):
            context = tuple(earlier for earlier in context if earlier != command)
        if len(context) >= MAX_IN_FORCE:
            self.scope = replace(self.scope, overfull=True)
        else:
            self.scope = replace(self.scope, context=(*context, command), **changes)

    # Sections

    def _enter(self, item: Item) -> None:
        outside, path = self.scope, ""
        for component in _label(item).split("."):
            self.outer.append(self.scope)
            path = join(path, component)
            if item.keyword == "namespace":
                self.scope = outside
                self._change(f"namespace {_quoted(path)}", namespace=join(outside.namespace, path))
                if self.module.origin != "library" and not self.module.package:
                    self.world.declared_namespaces[self.scope.namespace] = None
        if "public" in item.modifiers:
            self.scope = replace(self.scope, public=True)

    def _end(self, item: Item) -> None:
        if self.mutual is not None:
            for entry in self.mutual:
                entry.mutual = tuple(self.mutual)
            self.mutual = None
            return
        for _ in _label(item).split("."):
            self.scope = self.outer.pop() if self.outer else self.scope

    def _mutual(self, item: Item) -> None:
        self.mutual = []

    # Commands that change the scope

    def _module(self, item: Item) -> None:
        self.scope = replace(self.scope, public=bool(item.bare.strip()) or self.position > 1)

    def _import(self, item: Item) -> None:
        self.imports.append(item.text.split("\n")[0])

    def _open(self, item: Item) -> None:
        opens = opens_of(names_in(item), "(" in item.bare, self.scope.namespace)
        if not set(opens) <= set(self.scope.opens):
            self.scope = opened(self.scope, opens)
            self._change(item)

    def _variable(self, item: Item) -> None:
        command = VariableCommand(item, self._place().table, self.scope.variables)
        self._change(item, variables=command)

    def _set_option(self, item: Item) -> None:
        match names_in(item):
            case ["autoImplicit", setting]:
                self._change(item, auto_implicit=setting == "true")
            case _:
                self._change(item)

    def _guard(self, item: Item) -> None:
        self.guarded = item.prefixes_next

    def _export(self, item: Item) -> None:
        namespace, *names = names_in(item) or [""]
        spaces = self._place().namespaces_called(namespace)
        for name in names:
            declared = Declared(self.module, self.position, tuple(f"{s}.{name}" for s in spaces))
            self.world.names.declare(join(self.scope.namespace, name), declared)

    # Notation and instances

    def _add_effect(self, effect: Effect, words: tuple[str, ...]) -> None:
        """`words` are the command's modifiers, among them any `local` or `scoped[N]`."""
        scoped = next((word for word in words if word.startswith("scoped")), None)
        if "local" in words or effect.kind == "no instance":
            self.scope = replace(self.scope, local_effects=(*self.scope.local_effects, effect))
        elif scoped or not self.module.standard:
            effect.namespace = (scoped[7:-1] or self.scope.namespace) if scoped else ""
            self.world.effects.setdefault(self.module, []).append(effect)

    def _notation(self, item: Item) -> None:
        if self.module.standard and "local" not in item.modifiers:
            self.contents.notation_places.append((item.line, self._place()))
            return  # the operator table has it, or the index of Mathlib, or else it is refused
        where = f"{self.module.source.path}:{item.line}"
        found = extensions(item, self._place(), where)
        text = f"{self.scope.namespace} {item.text[item.rest :]}"
        for number, extension in enumerate(found):
            effect = Effect("notation", extension, text=f"{number} {text}")
            self._add_effect(effect, item.modifiers)
        if found:
            self._change(item)

    def _attribute(self, item: Item) -> None:
        attributes, _, names = item.bare.partition("]")
        if twin := _TWIN.search(attributes):
            self._note_unseen_names(twin[1])
        if "default_instance" in attributes:  # it changes how numerals and operators are typed
            words = (*_NAME.findall(attributes), *item.modifiers)
            self._add_effect(Effect("instance", "default_instance"), words)
        if not (found := _INSTANCE_ATTRIBUTE.search(attributes)):
            return
        word = (found[1] or "").strip()
        place = self.world.place(self.module, replace(self.scope), self.position)
        for name in _NAME.findall(names):
            own = [m for m, _ in place.resolve(name) if isinstance(m, Entry)]
            effect = Effect("no instance" if word == "-" else "instance", own[0] if own else name)
            self._add_effect(effect, (word, *item.modifiers))
        self._change(item)

    def _alias(self, item: Item) -> None:
        self._note_unseen_names(item.bare.partition(":=")[0])

    def _program(self, item: Item) -> None:
        """A program that runs as the file is read can declare any name."""
        self._add_effect(Effect("short name", item.keyword), ())

    def _note_unseen_names(self, text: str) -> None:
        for name in _NAME.findall(text):
            if _SHORT_NAME.fullmatch(name.rpartition(".")[2]):
                self._add_effect(Effect("short name", name), ())

    # Declarations

    def _declare(self, item: Item) -> None:
        if self.guarded and item.kind == "theorem":
            return
        written = item.name or self._invent_name(item)
        rooted = written.startswith("_root_.")
        name = written.removeprefix("_root_.") if rooted else join(self.scope.namespace, written)
        # Only a definition or a type can name itself.
        recursive = item.kind != "theorem" and "nonrec" not in item.modifiers
        recursive = recursive and item.keyword != "instance"
        place = self.world.place(
            self.module,
            with_inner_opens(self.scope, item),
            self.position,
            "" if rooted else name.rpartition(".")[0],
        )
        deriving = _DERIVING.search(item.bare[-300:]) if item.kind != "theorem" else None
        entry = Entry(
            self._blank(item, name),
            item.keyword,
            frozenset(item.modifiers),
            place,
            partial(_parse, item, place),
            tuple(_NAME.findall(deriving[1])) if deriving else (),
        )
        self.contents.entries.append(entry)
        self.contents.items[entry] = item
        if self.mutual is not None:
            self.mutual.append(entry)
        if item.name:
            public = self.scope.public or "public" in item.modifiers
            private = "private" in item.modifiers or not public
            position = self.position + (not recursive)
            self.world.names.declare(name, Declared(self.module, position, entry, private))
        for attribute in item.attributes:
            if twin := _TWIN.match(attribute):
                self._note_unseen_names(twin[1])
        marked = next(filter(None, map(_INSTANCE_ATTRIBUTE.match, item.attributes)), None)
        if marked or item.keyword.startswith("instance"):
            words = (*item.modifiers, (marked and marked[1] or "").strip())
            self._add_effect(Effect("instance", entry), words)

    def _invent_name(self, item: Item) -> str:
        self.unnamed += 1
        return f"{item.keyword.split('_')[0].split()[0]}_{self.unnamed}"

    def _blank(self, item: Item, name: str) -> Declaration:
        assert item.kind is not None
        origin = self.module.origin
        blank = Declaration(
            name,
            item.kind,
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
            if not _obey(words, blank):
                self.contents.warnings.append(
                    f"{blank.file}:{line}: expected `-- preproof: known`, `allow KIND` or "
                    f"`budget SECONDS`, not `{words[:40]}`"
                )
        return blank


def _label(item: Item) -> str:
    """The name after `namespace`, `section` or `end`. A word at the margin is another command."""
    return "" if re.match(r"\s*\n\S", item.bare) else next(iter(names_in(item)), "")


def _parse(item: Item, place: Place) -> Command:
    if place.module.lean_3:
        raise SyntaxProblem(LEAN_3)
    if place.scope.overfull:
        message = f"more `open`, `variable` and like commands than the limit of {MAX_IN_FORCE}"
        raise SyntaxProblem(message, 0, "unsupported")
    if not item.name and not item.keyword.startswith(("example", "instance")):
        raise SyntaxProblem(f"expected a name after `{item.keyword}`", item.rest)
    return expanded(parse_item(item, place.table()), place.table())


def _obey(directive: str, blank: Declaration) -> bool:
    """Applies a `-- preproof: …` comment. A remark may follow its words."""
    match directive.replace(",", " ").replace(":", " ").split():
        case ["known", *rest]:
            blank.known = True
        case ["allow", kind, *rest]:
            blank.allowed += (kind,)
        case ["budget", number, *rest] if re.fullmatch(r"[0-9]*\.?[0-9]+s?", number):
            seconds = float(number.removesuffix("s"))
            if not 0 < seconds < math.inf:
                return False
            blank.budget = seconds
        case _:
            return False
    return rest[:1] not in (["known"], ["budget"], ["allow"]) or _obey(" ".join(rest[:20]), blank)


def _quoted(name: str) -> str:
    return ".".join(part if _NAME.fullmatch(part) else f"«{part}»" for part in name.split("."))


_HANDLERS: dict[str, Callable[[_Reader, Item], None]] = {
    "namespace": _Reader._enter,
    "section": _Reader._enter,
    "end": _Reader._end,
    "mutual": _Reader._mutual,
    "module": _Reader._module,
    "import": _Reader._import,
    "open": _Reader._open,
    "alias": _Reader._alias,
    "export": _Reader._export,
    **dict.fromkeys(["run_cmd", "run_meta", "run_elab"], _Reader._program),
    "set_option": _Reader._set_option,
    "attribute": _Reader._attribute,
    "universe": _Reader._change,
    "#guard_msgs": _Reader._guard,
    **dict.fromkeys(["variable", "include", "omit"], _Reader._variable),
    **dict.fromkeys(NOTATIONS | MACROS, _Reader._notation),
}
