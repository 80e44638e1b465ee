"""Runs through a module's commands in order, keeping its scopes and declaring its entries."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cached_property
from itertools import chain

from ..syntax.entries import Entry
from ..syntax.lexer import ANY_NAME, NAME
from ..syntax.margins import is_misspelt_statement
from ..syntax.notation import MACROS, NOTATIONS, Refusal, extensions
from ..syntax.operators import Operator
from ..syntax.outline import Item
from . import allowed, deriving, unknowns
from .declaring import FOLLOWED_ATTRIBUTES, INSTANCE_ATTRIBUTE, LEAN_3, TWIN, Contents, Declarer
from .environment import Effect, World
from .modules import Module
from .names import Declared, join
from .scopes import MAX_IN_FORCE, Scope, VariableCommand, names_in, opened, opens_of
from .unknowns import Power

__all__ = ["Contents", "read_commands"]

_MADE_NAME = re.compile(rf"mkIdent\s*`({NAME})")
_NESTED = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_MAY_BE_META = re.compile(r"`\(|Elab|Meta|Core|Env|Decl")


def read_commands(world: World, module: Module) -> Contents:
    return _Reader(world, module).run()


class _Reader(Declarer):
    def run(self) -> Contents:
        if self.module.lean_3:
            self.contents.warnings.append(f"{self.module.source.path}: {LEAN_3}")
        if fault := self.module.source.fault:
            self._undecoded(fault)
        before_in: Scope | None = None  # the scope to return to after `open … in` and its command
        previous: Item | None = None
        for item in self.module.items:
            self.position += self.mutual is None
            if item.prefixes_next:
                before_in = before_in or self.scope
            if item.kind:
                self._declare(item)
            elif item.fault:
                where = f"{self.module.source.path}:{item.line}"
                self.contents.warnings.append(f"{where}: {item.fault}, so the rest is not read")
                self._stand_in(item, "error", f"{item.fault}, so the rest of the file is not read")
            elif item.unknown and item.keyword not in allowed.LOCAL_HAZARDS:
                self._unknown(item, previous)
            elif not item.keyword:
                self._loose_directive(item)
            elif handler := _HANDLERS.get(item.keyword):
                handler(self, item)
            previous = item
            if before_in and not item.prefixes_next and self.mutual is None:
                self.scope, before_in, self.guarded = before_in, None, False
        self.contents.last_scope = self.scope
        return self.contents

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

    # What is not known

    def _undecoded(self, fault: str) -> None:
        """A file whose text could not be had gets one `error`. `fault` is `path[:line]: why`."""
        self.contents.warnings.append(f"{fault}; skipped")
        line, _, why = fault.removeprefix(f"{self.module.source.path}:").partition(" ")
        item = Item("", 0, int(line.strip(":") or 1) if line[:-1].isdigit() else 1, 0, "", 0, "")
        self._stand_in(item, "error", f"the file is not read: {why}")

    def _unknown(self, item: Item, previous: Item | None) -> None:
        judgement, word = unknowns.judge_command(self.module, item), item.keyword
        if not judgement.is_error:
            first, *others = names_in(item) or [""]
            fresh = (name for name in others if not self._place().resolve(name))
            self._run(item, judgement.power, chain([first], fresh))
        elif is_misspelt_statement(word, item.bare) or not self._is_junk(previous):
            message = f"`{word}` is no command, so this text is not read"
            if is_misspelt_statement(word, item.bare) or self._has_commands:
                self._stand_in(item, "error", message)
            else:  # it is no Lean at all, and a run of nothing else finds no statement
                self.contents.warnings.append(f"{self.module.source.path}:{item.line}: {message}")

    @cached_property
    def _has_commands(self) -> bool:
        return any(item.keyword and not item.unknown for item in self.module.items)

    def _is_junk(self, item: Item | None) -> bool:
        """Whether an item is text that is no command. A run of such lines gets one result."""
        return bool(item and item.unknown and unknowns.judge_command(self.module, item).is_error)

    def _run(self, item: Item, power: Power, names: Iterable[str]) -> None:
        """Allows for all that a command may do. If it defines anything, that is among `names`."""
        if Power.STATES in power:
            message = f"the command `{item.keyword}` may state a theorem, and is not followed"
            self._stand_in(item, "unsupported", message)
        if Power.ANYTHING in power:
            self._endanger(item, f"the command `{item.keyword}`")
        elif Power.DEFINES in power:
            self._declare_unseen(item, dict.fromkeys(filter(None, names)))

    def _program(self, item: Item) -> None:
        """A program that runs as the file is read."""
        if item.keyword != "#eval":
            self._add_effect(Effect("short name", item.keyword), ())
        if not self.module.standard and _MAY_BE_META.search(item.bare):
            self._run(item, unknowns.power_of(self.module, [item]), _MADE_NAME.findall(item.bare))

    def _not_followed(self, item: Item) -> None:
        if not self.module.standard:
            is_local = item.keyword in allowed.LOCAL_HAZARDS or "local" in item.modifiers
            self._endanger(item, f"the command `{item.keyword}`", is_local)

    def _loose_directive(self, item: Item) -> None:
        self.contents.warnings.append(
            f"{self.module.source.path}:{item.line}: this `-- preproof:` comment is neither in a "
            "declaration nor directly above one, so it has no effect"
        )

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
        """After the header `module`, declarations are private unless they say otherwise."""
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
            case [name, setting] if allowed.OPTIONS_THAT_MATTER.get(name) == setting:
                self._change(item)
                if not self.module.standard:
                    self._endanger(item, f"the option `{name}`", local=True)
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

    def _notation(self, item: Item) -> None:
        if self.module.standard and "local" not in item.modifiers:
            self.contents.notation_places.append((item.line, self._place()))
            return  # the operator table has it, or the index of Mathlib, or else it is refused
        where = f"{self.module.source.path}:{item.line}"
        found = extensions(item, self._place(), where)
        if hazard := self.scope.hazard:
            found = [Refusal(e.tokens[0], hazard) if isinstance(e, Operator) else e for e in found]
        text = f"{self.scope.namespace} {item.text[item.rest :]}"
        for number, extension in enumerate(found):
            effect = Effect("notation", extension, text=f"{number} {text}")
            self._add_effect(effect, item.modifiers)
        if found:
            self._change(item)

    def _attribute(self, item: Item) -> None:
        attributes, _, names = item.bare.partition("]")
        if twin := TWIN.search(attributes):
            self._note_unseen_names(twin[1])
        if "default_instance" in attributes:  # it changes how numerals and operators are typed
            words = (*ANY_NAME.findall(attributes), *item.modifiers)
            self._add_effect(Effect("instance", "default_instance"), words)
        self._other_attributes(item)
        if not (found := INSTANCE_ATTRIBUTE.search(attributes)):
            return
        word = (found[1] or "").strip()
        place = self.world.place(self.module, replace(self.scope), self.position)
        for name in ANY_NAME.findall(names):
            own = [m for m, _ in place.resolve(name) if isinstance(m, Entry)]
            effect = Effect("no instance" if word == "-" else "instance", own[0] if own else name)
            self._add_effect(effect, (word, *item.modifiers))
        self._change(item)

    def _other_attributes(self, item: Item) -> None:
        """An `attribute` command, but for `instance`: follows it, or declines what it reaches."""
        listed, _, names = item.bare.rpartition("]")
        for attribute in _NESTED.sub("", listed.partition("[")[2]).split(","):
            word = unknowns.attribute_word(attribute)
            if word not in FOLLOWED_ATTRIBUTES and unknowns.is_harmless(self.module, attribute):
                continue
            for meaning, fields in (
                m for n in ANY_NAME.findall(names) for m in self._place().resolve(n)
            ):
                is_here = isinstance(meaning, Entry) and meaning in self.contents.items
                if fields or (isinstance(meaning, Entry) and meaning.kind == "theorem"):
                    continue
                if isinstance(meaning, Entry) and is_here and word in FOLLOWED_ATTRIBUTES:
                    meaning.modifiers |= {word}
                elif isinstance(meaning, Entry) and is_here:
                    self._judge_attribute(item, attribute, meaning)
                elif not self.module.standard:
                    self._endanger(item, f"the attribute `{word}`", "local" in attribute.split())

    def _deriving(self, item: Item) -> None:
        classes, _, types = re.sub(r"\s", " ", item.bare).partition(" for ")
        for name in set(ANY_NAME.findall(classes)).intersection(deriving.CLASSES):
            for meaning, fields in (
                m for t in ANY_NAME.findall(types) for m in self._place().resolve(t)
            ):
                if isinstance(meaning, Entry) and not fields:
                    self._derive(item, name, meaning)


def _label(item: Item) -> str:
    """The name after `namespace`, `section` or `end`. A word at the margin is another command."""
    return "" if re.match(r"\s*\n\S", item.bare) else next(iter(names_in(item)), "")


def _quoted(name: str) -> str:
    return ".".join(part if ANY_NAME.fullmatch(part) else f"«{part}»" for part in name.split("."))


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
    **dict.fromkeys(["run_cmd", "run_meta", "run_elab", "#eval"], _Reader._program),
    **dict.fromkeys(["unif_hint", *allowed.LOCAL_HAZARDS], _Reader._not_followed),
    "deriving instance": _Reader._deriving,
    "set_option": _Reader._set_option,
    "attribute": _Reader._attribute,
    "universe": _Reader._change,
    "#guard_msgs": _Reader._guard,
    **dict.fromkeys(["variable", "include", "omit"], _Reader._variable),
    **dict.fromkeys(NOTATIONS | MACROS, _Reader._notation),
}
