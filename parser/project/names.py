"""Every full name of a project and of the library, and which of them a place can see."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from ... import library
from ..syntax.entries import Entry, Meaning, Member
from ..syntax.tree import (
    Apply,
    Definition,
    Ident,
    Inductive,
    Infix,
    LetRec,
    Paren,
    Structure,
    SyntaxProblem,
)
from ..syntax.walking import walk
from .modules import Module


@dataclass(frozen=True, slots=True)
class Declared:
    """A name, visible in its own module from the command at `position` on."""

    module: Module
    position: int
    target: Entry | tuple[str, ...]
    """For a name that `export` made, the full names that it may stand for."""
    private: bool = False


def prefixes(name: str) -> list[str]:
    """`A.B.C`, `A.B` and `A`."""
    found = []
    while name:
        found.append(name)
        name = name.rpartition(".")[0]
    return found


def join(namespace: str, name: str) -> str:
    return f"{namespace}.{name}" if namespace else name


@cache
def hiding() -> dict[str, list[str]]:
    """For a short name, the namespaces in which a definition of Mathlib's hides an outer one.

    `gcd` is `EuclideanDomain.gcd` in that namespace, and so must not be read as the root's. The
    table has each definition of Mathlib at Lean 4.33 that is not protected, and whose last
    component is also declared in an enclosing namespace; but for category theory and metaprograms.
    """
    lines = Path(__file__).with_name("hiding.tsv").read_text("utf-8").splitlines()
    return {name: namespaces for name, *namespaces in map(str.split, lines)}


class Names:
    def __init__(self) -> None:
        self.constants = library.constants()
        self.exports = library.exports()
        self.preludes: dict[str, Entry] = {}
        self.namespaces: set[str] = set()
        self.theorem_endings: set[str] = set()
        """The last component of each theorem's name."""
        self._own: dict[Module, dict[str, list[Declared]]] = {}
        self._shared: dict[str, list[Declared]] = {}
        self._standard: set[Entry] = set()
        self._members: dict[Entry, dict[str, Member]] = {}
        for name in (*self.constants, *self.exports):
            self._note_namespaces(name)

    def declare(self, name: str, declared: Declared) -> None:
        self._note_namespaces(name)
        target = declared.target
        if isinstance(target, Entry):
            if target.kind != "theorem":
                self.namespaces.add(name)
            else:
                self.theorem_endings.add(name.rpartition(".")[2])
            if declared.module.standard:
                self._standard.add(target)
            if declared.module.origin == "library":
                self.preludes[name] = target
                return
        self._own.setdefault(declared.module, {}).setdefault(name, []).append(declared)

    def share(self, module: Module) -> None:
        """Lets those who import a module find its names."""
        for name, declared in self._own.get(module, {}).items():
            self._shared.setdefault(name, []).extend(declared)

    def _note_namespaces(self, name: str) -> None:
        while (name := name.rpartition(".")[0]) and name not in self.namespaces:
            self.namespaces.add(name)

    def preferred(self, meaning: Meaning) -> Meaning:
        """For a declaration of Lean's or Mathlib's own sources, the library's, if it has one."""
        entry = meaning.owner if isinstance(meaning, Member) else meaning
        standard = isinstance(entry, Entry) and entry in self._standard
        return (self.in_library(meaning.name) if standard else None) or meaning

    def in_library(self, name: str) -> Meaning | None:
        """What the library calls so, directly or by another name."""
        for full in (name, self.exports.get(name)):
            if full and (found := self.constants.get(full) or self.preludes.get(full)):
                return found
        parent, _, last = self.exports.get(name, name).rpartition(".")
        owner = self.preludes.get(parent)
        return self.member(owner, last) if owner else None

    def visible(self, name: str, module: Module, position: int) -> Iterator[Declared]:
        """The user's declarations of this name that a place can see, nearest first.

        A copied page may show a definition below its use, so there later ones count too.
        """
        own = self._own.get(module, {}).get(name, ())
        yield from (declared for declared in reversed(own) if declared.position <= position)
        for declared in reversed(self._shared.get(name, ())):
            other = declared.module
            hidden = declared.private and other not in module.confidants
            if other is not module and module.sees(other) and not hidden:
                yield declared
        if module.source.loose:
            yield from (declared for declared in own if declared.position > position + 1)

    def member(self, owner: Entry, name: str) -> Member | None:
        if owner not in self._members:
            try:
                self._members[owner] = {each.short_name: each for each in _members(owner)}
            except SyntaxProblem:
                # Whatever it is, using it will report why its owner cannot be read.
                return Member(owner, name, "field") if owner.kind == "type" else None
        return self._members[owner].get(name)


_PARENTS = {"↪": "Embedding", "≃": "Equiv", "×": "Prod", "→o": "OrderHom"}
"""The types behind the notation by which a structure may name its parent."""


def _members(owner: Entry) -> Iterator[Member]:
    text = owner.blank.text
    if owner.kind != "type" and (owner.kind == "theorem" or not ("where" in text or "rec" in text)):
        return
    match owner.tree():
        case Structure() as structure:
            yield Member(owner, structure.constructor, "constructor")
            yield from (Member(owner, field.name, "field") for field in structure.fields)
            for parent in structure.parents:
                parent = parent.inner if isinstance(parent, Paren) else parent
                head = parent.function if isinstance(parent, Apply) else parent
                if isinstance(head, Infix) and head.op in _PARENTS:
                    yield Member(owner, f"to{_PARENTS[head.op]}", "field")
                if isinstance(head, Ident):
                    yield Member(owner, "to" + head.name.rpartition(".")[2], "field")
        case Inductive(constructors=constructors):
            yield from (Member(owner, each.name, "constructor") for each in constructors)
        case Definition() as definition:
            nested = [node for node in walk(definition) if isinstance(node, LetRec)]
            for holder in (definition, *nested):
                yield from (Member(owner, helper.name, "helper") for helper in holder.helpers)
