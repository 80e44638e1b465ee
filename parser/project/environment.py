"""What one declaration can see: names by Lean's rules, notation, instances and variables."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise
from typing import Any, Literal, TypeVar

from ...library import Constant
from ..index.twins import translated_word
from ..syntax.entries import Entry, Meaning, Member, Variables
from ..syntax.expansion import expanded
from ..syntax.notation import Extension, table_of
from ..syntax.operators import SCOPES, Table
from ..syntax.versions import Version
from .modules import Module
from .names import Names, hiding, join, prefixes
from .scopes import Open, Scope

Result = TypeVar("Result")
Reading = tuple[Meaning, tuple[str, ...]]

MAX_NOTATIONS = 1000
"""How many of the user's notations may be in force at once."""

_USUAL_NAMESPACES = ("Finset", "Nat", "Equiv", "Function")
"""Tried, for text that has lost its `open` commands, on a name that means nothing otherwise."""


@dataclass(eq=False)
class Effect:
    """A notation or an instance. With a `namespace`, it holds only where that is open.

    A `short name` is one that a command declares unseen, and that must not be auto-bound.
    """

    kind: Literal["notation", "instance", "no instance", "short name"]
    subject: Extension | Entry | str
    """For an instance that the user did not declare, its name as written."""
    namespace: str = ""
    text: str = ""


@dataclass
class World:
    """What all the environments of one project share."""

    names: Names = field(default_factory=Names)
    effects: dict[Module, list[Effect]] = field(default_factory=dict)
    """For each module that has any, those that are not local, in order."""
    declared_namespaces: dict[str, None] = field(default_factory=dict)
    additive_names: dict[str, str] = field(default_factory=dict)
    """The twin of each of the project's definitions that is marked `@[to_additive]`."""
    memo: dict[object, Any] = field(default_factory=dict)

    def place(self, module: Module, scope: Scope, position: int, namespace: str = "") -> Place:
        return Place(self, module, scope, position, namespace)

    def imported_effects(self, module: Module) -> list[Effect]:
        key = ("effects", module.reach)
        if key not in self.memo:
            seen = (each for other, each in self.effects.items() if module.sees(other))
            self.memo[key] = [effect for each in seen for effect in each] if module.reach else []
        return self.memo[key]


class Place:
    """The `Environment` of the command at `position` in a module."""

    def __init__(
        self, world: World, module: Module, scope: Scope, position: int, namespace: str = ""
    ) -> None:
        self.world = world
        self.module = module
        self.scope = scope
        self.position = position
        self.namespace = namespace or scope.namespace
        self._earlier_effects = len(world.effects.get(module, ()))

    @property
    def auto_implicit(self) -> bool:
        return self.scope.auto_implicit and not self._remembered(
            ("short name", self._earlier_effects),
            lambda: any(effect.kind == "short name" for effect in self._effects()),
        )

    @property
    def mathlib(self) -> bool | None:
        return self.module.mathlib

    @property
    def version(self) -> Version | None:
        return self.module.version

    @property
    def reads_mathlib(self) -> bool:
        return False

    @property
    def is_standard(self) -> bool:
        return self.module.standard

    def variables(self) -> Variables:
        found = self.scope.variables.in_force() if self.scope.variables else Variables()
        if not (found.binders and self.table().rewrites):
            return found
        # Lean reads a `variable` again for each declaration, under the macros of that place.
        return replace(found, binders=tuple(expanded(b, self.table()) for b in found.binders))

    def _remembered(self, key: object, compute: Callable[[], Result]) -> Result:
        memo: dict[object, Any] = self.scope.memo
        if key not in memo:
            memo[key] = compute()
        return memo[key]

    # Namespaces

    def is_open(self, namespace: str) -> bool:
        return namespace in self._opened[1]

    @cached_property
    def _opened(self) -> tuple[list[tuple[str, Open]], frozenset[str]]:
        return self._remembered("opened", self._resolve_opens)

    def _resolve_opens(self) -> tuple[list[tuple[str, Open]], frozenset[str]]:
        """The namespaces whose names are usable, and all those that count as open."""
        usable: dict[tuple[str, Open], None] = {}
        bases: dict[str, None] = {}
        active = set(prefixes(self.scope.namespace))
        for command in self.scope.opens:
            name = command.name.removeprefix("_root_.")
            for full in [join(base, name) for base in (*prefixes(command.within), "", *bases)]:
                if command.only is None:
                    active.add(full)
                if full in self.world.names.namespaces and not command.only_scoped:
                    usable[full, command] = None
                    bases |= {full: None} if command.only is None else {}
        return list(usable), frozenset(active)

    def namespaces_called(self, name: str) -> list[str]:
        """All that a namespace's name may stand for, known or not."""
        bases = [*prefixes(self.scope.namespace), "", *(each.name for each in self.scope.opens)]
        return [join(base, name) for base in bases]

    # Names

    def find(self, full_name: str) -> Meaning | None:
        names, declared = self.world.names, self._declared(full_name)
        return names.preferred(declared) if declared else names.in_library(full_name)

    def _declared(self, name: str) -> Meaning | None:
        """The user's declaration, or member of one, that has this full name."""
        names = self.world.names
        for declared in names.visible(name, self.module, self.position):
            if isinstance(declared.target, Entry):
                return declared.target
        parent, _, last = name.rpartition(".")
        for declared in names.visible(parent, self.module, self.position) if parent else ():
            if isinstance(declared.target, Entry):
                return names.member(declared.target, last)
        return None

    def dual_name(self, name: str) -> str | None:
        return None

    def additive_name(self, name: str) -> str | None:
        guess = ".".join(translated_word("to_additive", part) for part in name.split("."))
        twin = self.world.additive_names.get(name, guess)
        return twin if twin != name and self.find(twin) else None

    def resolve(self, name: str) -> list[Reading]:
        found = self._resolve(name, self.find)
        if self.module.standard:
            found = self._in_standard_source(name, found)
        elif not self.mathlib:
            found = self._without_mathlib(name, found)
        if self.module.source.loose and (not found or found[0][1]):
            guessed = self._in_any_namespace(name)
            if guessed and (not found or len(guessed[0][1]) < len(found[0][1])):
                return guessed
        return found

    def set_aside(self, name: str) -> list[Reading]:
        kept = self.resolve(name)
        return [each for each in self._resolve(name, self.find) if each not in kept]

    def _in_standard_source(self, name: str, found: list[Reading]) -> list[Reading]:
        """In Lean's and Mathlib's own files, a name that is declared so far outranks the library's.

        The library has later names too. For a name that both have, its meaning is used.
        """
        own = self._resolve(name, self._declared)
        if not own or (found and len(found[0][1]) < len(own[0][1])):
            return found
        return [(self.world.names.preferred(meaning), fields) for meaning, fields in own]

    def _without_mathlib(self, name: str, found: list[Reading]) -> list[Reading]:
        """The library's names may not exist for such a file, so none of them hides the user's."""
        if all(_is_users(meaning) for meaning, _ in found):
            return found
        own = self._resolve(name, self._declared)
        own = [each for each in own if _is_users(each[0]) and len(each[1]) <= len(found[0][1])]
        return own if own and own[0] in found else found + own

    def _resolve(self, name: str, find: Callable[[str], Meaning | None]) -> list[Reading]:
        parts = name.split(".")
        for length in range(len(parts), 0, -1):
            if found := self._candidates(".".join(parts[:length]), find):
                unique = {id(m) if not isinstance(m, Member) else m: m for m in found}
                return [(meaning, tuple(parts[length:])) for meaning in unique.values()]
        return []

    def _candidates(self, name: str, find: Callable[[str], Meaning | None]) -> list[Meaning]:
        """Lean's `resolveGlobalName`, for one way to split a name from its fields."""
        atomic = "." not in name
        for namespace in prefixes(self.namespace):
            if found := list(self._qualified(f"{namespace}.{name}", atomic, find)):
                return found
            if self._is_hidden(namespace, name):
                return []
        if not atomic and (exact := find(name.removeprefix("_root_."))):
            return [exact]
        found = list(self._qualified(name, False, find))
        first, dot, rest = name.partition(".")
        for namespace, command in self._opened[0]:
            if command.only is not None:
                listed = (real for short, real in command.only if short == first)
                found += filter(None, (find(f"{namespace}.{real}{dot}{rest}") for real in listed))
            elif name not in command.hiding:
                found += self._qualified(f"{namespace}.{name}", atomic, find)
        return found

    def _is_hidden(self, namespace: str, name: str) -> bool:
        """Whether Mathlib declares the name in that namespace, though the library does not."""
        may_exist = self.mathlib is not False and self.module.origin != "library"
        return may_exist and not self.reads_mathlib and namespace in hiding().get(name, ())

    def _qualified(
        self, full_name: str, atomic: bool, find: Callable[[str], Meaning | None]
    ) -> Iterator[Meaning]:
        if (meaning := find(full_name)) and not (atomic and _is_protected(meaning)):
            yield meaning
        for targets in self._exported(full_name):
            yield from list(filter(None, map(find, targets)))[:1]

    def _exported(self, full_name: str) -> Iterator[tuple[str, ...]]:
        """For each `export` that makes this name, the full names that it may stand for."""
        for declared in self.world.names.visible(full_name, self.module, self.position):
            if isinstance(declared.target, tuple):
                yield declared.target

    def _in_any_namespace(self, name: str) -> list[Reading]:
        """For a loose text, whose `open` commands are lost: the name in any namespace in sight."""
        parts = name.split(".")
        opened = [space for space, command in self._opened[0]]
        for spaces in ([*self.world.declared_namespaces, *opened], _USUAL_NAMESPACES):
            for length in range(len(parts), 0, -1):
                short = ".".join(parts[:length])
                found = [self.find(f"{space}.{short}") for space in dict.fromkeys(spaces)]
                usable = [m for m in found if m and (length > 1 or not _is_protected(m))]
                if usable:
                    return [(meaning, tuple(parts[length:])) for meaning in usable]
        return []

    def qualified(self, name: str) -> str:
        first, dot, rest = name.partition(".")
        if first in (binder.name for binder in self.variables().binders):
            return f"{first}✝section{dot}{rest}"  # a spelling that no local variable hides
        match self.resolve(name):
            case [(meaning, fields)]:
                return ".".join(["_root_", meaning.name, *fields])
        return name

    # Notation and instances

    def _effects(self) -> Iterator[Effect]:
        yield from self.world.imported_effects(self.module)
        yield from self.world.effects.get(self.module, [])[: self._earlier_effects]
        yield from self.scope.local_effects

    def table(self) -> Table:
        return self._remembered(("table", self._earlier_effects), self._make_table)

    def _make_table(self) -> Table:
        active = self._opened[1]
        effects = {
            effect.text: effect  # a repeat is no overload
            for effect in self._effects()
            if effect.kind == "notation" and (not effect.namespace or effect.namespace in active)
        }
        key = (active.intersection(SCOPES), *effects.values())
        if len(effects) > MAX_NOTATIONS:
            return Table(refused={"": f"more notations than the limit of {MAX_NOTATIONS}"})
        if key not in self.world.memo:
            subjects = (effect.subject for effect in effects.values())
            self.world.memo[key] = table_of(
                key[0], (s for s in subjects if isinstance(s, Extension))
            )
        return self.world.memo[key]

    def instances(self) -> Sequence[Entry]:
        return self._instances[0]

    def instances_about(self, type: Entry, classes: Sequence[str]) -> Sequence[Entry]:
        return ()

    def foreign_instances(self) -> Sequence[str]:
        return self._instances[1]

    @cached_property
    def _instances(self) -> tuple[list[Entry], list[str]]:
        key = ("instances", self._earlier_effects, self.namespace)
        return self._remembered(key, self._gather_instances)

    def _gather_instances(self) -> tuple[list[Entry], list[str]]:
        active = {"", *self._opened[1], *prefixes(self.namespace)}
        found: dict[object, None] = {}
        for effect in self._effects():
            if effect.kind == "instance" and effect.namespace in active:
                found[effect.subject] = None
            elif effect.kind == "no instance":
                found.pop(effect.subject, None)
                found |= {f"-{effect.subject}": None} if isinstance(effect.subject, str) else {}
        own = [subject for subject in found if isinstance(subject, Entry)]
        return own, [subject for subject in found if isinstance(subject, str)]


def _is_protected(meaning: Meaning) -> bool:
    if isinstance(meaning, Constant):
        return meaning.protected
    if isinstance(meaning, Member):
        words = meaning.owner.blank.text.split()
        return ("protected", meaning.short_name) in pairwise(words)
    return isinstance(meaning, Entry) and "protected" in meaning.modifiers


def _is_users(meaning: Meaning) -> bool:
    entry = meaning.owner if isinstance(meaning, Member) else meaning
    return isinstance(entry, Entry) and entry.blank.origin != "library"
