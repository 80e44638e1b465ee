"""LeanArchitect: a blueprint whose entries are the declarations marked `@[blueprint]`.

    @[blueprint "thm:sum" (statement := /-- The sum is $n^2$. -/) (proofUses := ["lem:step"])]
    theorem odd_sum …

gives the entry `thm:sum`. It rests on `lem:step`, and on the nearest marked declarations that its
Lean leads to. A LaTeX document places the entries, with `\\inputleannode` and `\\inputleanmodule`.
"""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import PurePath

from ...spec.document import Declaration
from ..project import Source
from ..syntax.lexer import NAME
from ..syntax.masking import Masked, mask
from ..syntax.verso import without_prose
from .attributes import Attribute, Uses, blueprint_attributes, uses_between
from .latex import read_comments
from .latex_text import to_markdown
from .leanblueprint_status import grade
from .model import Blueprint, Entry, Inclusion

_MENTION = re.compile(r"\bblueprint_comment\b|(?:[\[,]|attr\s*:=)\s*blueprint\b")
_COMMAND = re.compile(r"\battribute\s*\[[^\[\]]*$")
_TARGETS = re.compile(rf"[^\[\]]*\]((?:[^\S\n]*(?:\n[^\S\n]+)?{NAME})+)")
_USING = re.compile(r"\b(?:sorry_)?using\s*\[([^\[\]]*)\]")


def mentions_architect(text: str) -> bool:
    return "blueprint" in text and bool(_MENTION.search(text))


@dataclass
class _Mark:
    """One use of the attribute. `declaration` is None if what it marks is not in the input."""

    attribute: Attribute
    name: str
    declaration: Declaration | None
    file: str
    line: int
    in_proof: list[Uses] = field(default_factory=list)

    @property
    def label(self) -> str:
        return self.attribute.label or self.name


def add_marked(
    blueprints: list[Blueprint], sources: Sequence[Source], declarations: Sequence[Declaration]
) -> None:
    """Adds the marked declarations to the blueprint that places them, or else to a new one."""
    files = {
        source.path: mask(without_prose(source.text))
        for source in sources
        if source.origin == "input" and mentions_architect(source.text)
    }
    if not files:
        return
    names = _Names(declarations)
    marks = [mark for file, masked in files.items() for mark in _marks(file, masked, names)]
    home = next((each for each in blueprints if each.inclusions or each.from_lean), None)
    if home is None:
        home = Blueprint(grade=grade, labels={}, from_lean=True)
        blueprints.append(home)
    written = len(home.entries)
    for file, masked in files.items():
        read_comments(list(_comments(masked)), file, home)
    entries = {entry.label: entry for entry in home.entries}
    labels = {mark.declaration.key: mark.label for mark in marks if mark.declaration}
    for mark in marks:
        if mark.label not in entries:
            entries[mark.label] = Entry(mark.label, mark.file, mark.line, from_lean=True)
            home.entries.append(entries[mark.label])
        _fill(entries[mark.label], mark, home, labels, names)
    if home.labels is not None:
        home.labels |= {mark.label: mark.label for mark in marks}
    _arrange(home, written)


class _Names:
    def __init__(self, declarations: Sequence[Declaration]) -> None:
        self.by_key = {declaration.key: declaration for declaration in declarations}
        self.by_file: dict[str, list[Declaration]] = {}
        self._by_ending: dict[str, list[Declaration]] = {}
        for each in sorted(declarations, key=lambda declaration: declaration.line):
            if each.origin == "input":
                self.by_file.setdefault(each.file, []).append(each)
                self._by_ending.setdefault(each.name.rpartition(".")[2], []).append(each)

    def find(self, written: str, file: str) -> Declaration | None:
        """The file's own declaration whose name ends so, or else the shortest such name."""
        ending = "." + written.removeprefix("_root_.")
        found = self._by_ending.get(ending.rpartition(".")[2], ())
        fitting = (each for each in found if f".{each.name}".endswith(ending))
        return min(fitting, key=lambda each: (each.file != file, len(each.name)), default=None)


def _marks(file: str, masked: Masked, names: _Names) -> Iterator[_Mark]:
    starts = [0, *(newline.end() for newline in re.finditer("\n", masked.text))]
    held = names.by_file.get(file, [])
    offsets = [starts[min(each.line, len(starts)) - 1] + each.column - 1 for each in held]
    in_proofs: dict[int, list[Uses]] = {}
    for using in _USING.finditer(masked.code):
        index = bisect_right(offsets, using.start()) - 1
        in_proofs.setdefault(index, []).append(uses_between(masked, *using.span(1)))
    for attribute in blueprint_attributes(masked):
        line, index = (
            bisect_right(starts, attribute.start),
            bisect_right(offsets, attribute.start) - 1,
        )
        if _COMMAND.search(masked.code, max(attribute.start - 200, 0), attribute.start + 1):
            targets = _TARGETS.match(masked.code, attribute.end)
            for written in targets[1].split() if targets else ():
                found = names.find(written, file)
                yield _Mark(attribute, found.name if found else written, found, file, line)
        elif index >= 0 and attribute.start < offsets[index] + len(held[index].text):
            owner = held[index]
            yield _Mark(attribute, owner.name, owner, file, line, in_proofs.get(index, []))


def _comments(masked: Masked) -> Iterator[tuple[int, str]]:
    """The line and the LaTeX of each `blueprint_comment`."""
    for start, end in masked.docs:
        if masked.is_blueprint_comment(start):
            yield masked.text.count("\n", 0, start) + 1, masked.text[start + 3 : end - 2]


def _fill(
    entry: Entry, mark: _Mark, blueprint: Blueprint, labels: dict[str, str], names: _Names
) -> None:
    """Several declarations may share an entry. The first to give a title or prose gives it."""
    attribute, declaration = mark.attribute, mark.declaration
    is_theorem = declaration is None or declaration.kind == "theorem"
    entry.kind = (
        entry.kind or attribute.text("latexEnv") or ("theorem" if is_theorem else "definition")
    )
    title = " ".join(to_markdown(attribute.text("title"), blueprint.macros).split())
    entry.title = entry.title or title
    entry.prose = entry.prose or to_markdown(attribute.text("statement"), blueprint.macros)
    entry.not_ready = entry.not_ready or attribute.text("notReady") == "true"
    entry.has_proof = True
    if declaration:
        entry.keys += (declaration.key,)
    else:
        entry.names += (mark.name,)

    def resolved(lists: Sequence[Uses], inferred: Sequence[str]) -> tuple[str, ...]:
        def keys(written: Sequence[str]) -> list[str]:
            return [found.key for name in written if (found := names.find(name, mark.file))]

        excluded = [each for uses in lists for each in uses.excluded]
        roots = [*inferred, *(key for uses in lists for key in keys(uses.names))]
        nearest = _nearest(roots, labels, names.by_key, keys(excluded))
        given = [label for uses in lists for label in uses.labels]
        return (*given, *(label for label in nearest if label not in (entry.label, *excluded)))

    stating, proving = (declaration.uses, declaration.depends_on) if declaration else ((), ())
    entry.statement_uses += resolved([attribute.uses("uses")], stating)
    entry.proof_uses += resolved([attribute.uses("proofUses"), *mark.in_proof], proving)


def _nearest(
    roots: Sequence[str],
    labels: dict[str, str],
    by_key: dict[str, Declaration],
    excluded: Sequence[str],
) -> list[str]:
    """The labels of the marked declarations that `roots` lead to, through unmarked ones."""
    queue = [key for key in dict.fromkeys(roots) if key not in excluded]
    seen = {*queue, *excluded}
    for key in queue:
        if key not in labels and (found := by_key.get(key)):
            fresh = [each for each in (*found.uses, *found.depends_on) if each not in seen]
            seen.update(fresh)
            queue += fresh
    return [labels[key] for key in queue if key in labels]


def _arrange(blueprint: Blueprint, written: int) -> None:
    """Puts the entries from Lean where the document inputs them, and the rest last."""

    def places(inclusion: Inclusion, entry: Entry) -> bool:
        if not inclusion.is_module:
            return inclusion.name == entry.label
        parts = PurePath(entry.file).with_suffix("").parts
        return f".{'.'.join(parts)}".endswith(f".{inclusion.name}")

    # A rank is the number of written entries before it, then: placed 0, written 1, unplaced 2.
    ranks = {id(entry): (index, 1, 0) for index, entry in enumerate(blueprint.entries[:written])}
    by_nodes_first = sorted(enumerate(blueprint.inclusions), key=lambda pair: pair[1].is_module)
    for entry in blueprint.entries[written:]:
        ranks[id(entry)] = (written, 2, 0)
        for order, inclusion in by_nodes_first:
            if places(inclusion, entry):
                ranks[id(entry)], entry.chapter = (inclusion.after, 0, order), inclusion.chapter
                break
    blueprint.entries.sort(key=lambda entry: (*ranks[id(entry)], entry.file, entry.line))
